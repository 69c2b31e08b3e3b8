//! Reading that is too slow to stand between a key and its frame.

use std::sync::Arc;

use jiff::tz::TimeZone;

use crate::coach;
use crate::engine::{Json, Run, RunId};
use crate::games::scoundrel::progress::Progress;
use crate::games::scoundrel::puzzles::mistakes;
use crate::games::scoundrel::review::Review;
use crate::games::scoundrel::review::skill::Assessment;
use crate::rules::Dungeon;
use crate::shell::{AnyMsg, AppMsg, History, NewRun, Notice, Reply, SessionChange};
use crate::store::folder::Folder;
use crate::store::{progress, reviews};

pub fn load_history(folder: &Folder, reply: Reply<History>) -> Vec<AnyMsg> {
    let (records, error) = folder.history().unwrap_or_else(|error| (Vec::new(), Some(error)));
    let history = History { records: Arc::new(records), zone: TimeZone::system() };
    let warning = error.map(|error| AppMsg::Notice(Notice::Warning(format!("History: {error}."))));
    [reply.with(history)].into_iter().chain(warning.map(AnyMsg::new)).collect()
}

pub fn load_assessments(folder: &Folder, runs: Vec<RunId>) -> Vec<(RunId, Option<Json>)> {
    let mut known = reviews::read(folder, coach::VERSION);
    runs.into_iter().map(|id| (id, known.remove(&id).or_else(|| assess(folder, id)))).collect()
}

pub fn load_mistakes(folder: &Folder) -> Vec<NewRun> {
    let (records, _) = folder.history().unwrap_or_default();
    let mut known = reviews::read(folder, coach::VERSION);
    let assessment = |id, is_recent: bool| {
        let json = known.remove(&id).or_else(|| is_recent.then(|| assess(folder, id))?);
        json?.read::<Assessment>().ok()
    };
    mistakes::outstanding(&records, assessment, |id| finished_run(folder, id))
}

/// Whoever reads the history for the player's eyes reports what is wrong with it.
pub fn update_progress(folder: &Folder) -> Vec<AnyMsg> {
    let Ok((records, _)) = folder.history() else { return Vec::new() };
    let before = Progress::read(progress::read(folder).as_ref());
    let after = before.updated(&records, |id| finished_run(folder, id));
    if after != before {
        progress::remember(folder, &Json::of(&after));
    }
    vec![AnyMsg::new(AppMsg::Session(SessionChange::Progress(Json::of(&after))))]
}

fn assess(folder: &Folder, id: RunId) -> Option<Json> {
    let assessment = Json::of(&Review::of(&finished_run(folder, id)?).ok()?.assessment());
    reviews::remember(folder, id, coach::VERSION, assessment.clone());
    Some(assessment)
}

fn finished_run(folder: &Folder, id: RunId) -> Option<Run<Dungeon>> {
    folder.peek_at(id)?.of_game().cloned()
}
