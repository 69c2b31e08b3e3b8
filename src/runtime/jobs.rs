//! Reading that is too slow to stand between a key and its frame.

use std::sync::Arc;

use jiff::tz::TimeZone;

use crate::engine::{Json, RunId};
use crate::games::scoundrel::coach;
use crate::games::scoundrel::review::Review;
use crate::shell::{AnyMsg, AppMsg, History, Notice, Reply};
use crate::store::folder::Folder;
use crate::store::reviews;

pub fn load_history(folder: &Folder, reply: Reply<History>) -> Vec<AnyMsg> {
    let (records, error) = folder.history().unwrap_or_else(|error| (Vec::new(), Some(error)));
    let history = History { records: Arc::new(records), zone: TimeZone::system() };
    let warning = error.map(|error| AppMsg::Notice(Notice::Warning(format!("History: {error}."))));
    [reply.with(history)].into_iter().chain(warning.map(AnyMsg::new)).collect()
}

pub fn load_assessments(folder: &Folder, runs: Vec<RunId>) -> Vec<(RunId, Option<Json>)> {
    let mut known = reviews::read(folder, coach::VERSION);
    let review = |id| {
        let assessment =
            Json::of(&Review::of(folder.replay(id).ok()?.0.of_game()?).ok()?.assessment());
        reviews::remember(folder, id, coach::VERSION, assessment.clone());
        Some(assessment)
    };
    runs.into_iter().map(|id| (id, known.remove(&id).or_else(|| review(id)))).collect()
}
