//! Starting a run, and making room for it.

use std::sync::Arc;

use super::model::Model;
use crate::engine::{Header, Journal, Practice, RunId, Seed, Slot};
use crate::overlays::Question;
use crate::shell::{AppMsg, Cmd, NewRun, SessionChange};

/// Asks for the run's id, and for a seed unless it has one.
pub fn draw(run: Box<NewRun>) -> Cmd {
    Cmd::random(|rng| {
        let id = RunId(rng.number());
        let seed = run.seed.unwrap_or_else(|| rng.seed());
        Cmd::send(AppMsg::Drawn { run, id, seed })
    })
}

pub fn begin(model: &Model, new: NewRun, id: RunId, seed: Seed) -> Vec<Cmd> {
    let Some(game) = model.games.get(&new.game) else { return Vec::new() };
    let session = &model.session;
    let fresh = || (Arc::new(session.content(game.content(&new.setup))), Vec::new());
    let (content, entries) = new.branch.clone().unwrap_or_else(fresh);
    let has_edited_tables = session.edited.is_some() && content.hash().is_some();
    let header = Header {
        format: Header::FORMAT,
        id,
        game: game.id(),
        setup: new.setup.clone(),
        seed,
        rules_version: game.rules_version(),
        content: content.hash(),
        name: session.settings.name.to_string(),
        started: session.now.date,
        practice: new.practice.or(has_edited_tables.then_some(Practice::Content)),
        daily: new.daily,
    };
    let slot = header.slot();
    let old = session.saves.iter().find(|save| save.header.slot() == slot);
    if let Some(old) = old.filter(|_| !slot.is_replaced_unasked()) {
        let text = format!(
            "You have an unfinished run: {}. Starting anew records it as abandoned. Abandon it?",
            old.summary()
        );
        let on_yes = AppMsg::Abandon { old: old.header.id, new: Box::new(new) };
        return vec![Cmd::overlay(Question::new(
            "Abandon your run?",
            &text,
            ["Abandon it", "Keep it"],
            on_yes,
        ))];
    }
    let mut cmds = old.map_or_else(Vec::new, |old| abandon(model, old.header.id));
    match game.restore(Journal { header, content, entries }) {
        Ok(run) => cmds.extend([
            Cmd::Begin(Box::new(run.to_journal())),
            Cmd::send(match new.is_trial {
                true => AppMsg::Open(run.trial_screen()),
                false => AppMsg::Replace(run.play_screen()),
            }),
        ]),
        Err(why) => cmds.push(Cmd::warn(why)),
    }
    let Some(date) = new.daily.filter(|_| slot == Slot::Daily) else { return cmds };
    let otherwise = vec![
        Cmd::start(NewRun { practice: Some(Practice::Repeat), ..new }),
        Cmd::inform("This deal has had its first try, so this one is practice."),
    ];
    vec![Cmd::ClaimDaily { date, if_first: cmds, otherwise }]
}

pub fn abandon(model: &Model, id: RunId) -> Vec<Cmd> {
    vec![
        Cmd::session(SessionChange::RunTaken(id)),
        Cmd::Abandon { id, date: model.session.now.date },
    ]
}
