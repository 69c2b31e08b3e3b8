//! Reading that is too slow to stand between a key and its frame.

use std::sync::Arc;

use jiff::tz::TimeZone;

use crate::engine::RunId;
use crate::games::scoundrel::review::Review;
use crate::shell::{AnyMsg, AppMsg, History, Notice, Reply};
use crate::store::accuracy;
use crate::store::folder::Folder;

pub fn load_history(folder: &Folder, reply: Reply<History>) -> Vec<AnyMsg> {
    let (records, error) = folder.history().unwrap_or_else(|error| (Vec::new(), Some(error)));
    let history = History { records: Arc::new(records), zone: TimeZone::system() };
    let warning = error.map(|error| AppMsg::Notice(Notice::Warning(format!("History: {error}."))));
    [reply.with(history)].into_iter().chain(warning.map(AnyMsg::new)).collect()
}

pub fn load_accuracy(folder: &Folder, runs: Vec<RunId>) -> Vec<Option<u8>> {
    let known = accuracy::read(folder);
    let review = |id| {
        let percent = Review::of(folder.replay(id).ok()?.0.of_game()?).ok()?.accuracy();
        accuracy::remember(folder, id, percent);
        percent
    };
    runs.into_iter().map(|id| known.get(&id).copied().unwrap_or_else(|| review(id))).collect()
}
