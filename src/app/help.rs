//! What the help says on each page.

use super::Model;
use super::keys::key_tables_of;
use super::page::Page;
use crate::engine::Game;
use crate::games::crawl::rules::Realm;
use crate::games::run::GameSetup;
use crate::games::{crawl, delve, duel, expedition};
use crate::pages::help::Help;
use crate::pages::table;
use crate::ui::Chapter;

/// The rules, the game's keys, and the keys of this page if they are others.
pub fn help(model: &Model) -> Help {
    let (game, mut chapters) = rules(model);
    let mut key_tables = key_tables_of(game);
    let here = model.page.keys().without_messages();
    if here.help_title.is_none() {
        key_tables.push(here.in_help_as("Keys here"));
    }
    for key_table in key_tables {
        if let Some(title) = key_table.help_title {
            chapters.push(Chapter::of_keys(title, &key_table, &model.session.settings.keys));
        }
    }
    Help::new(chapters)
}

/// The game that the page is about, and its rules. A page that is about none has Scoundrel's.
pub fn rules(model: &Model) -> (Game, Vec<Chapter>) {
    let run = match &model.page {
        Page::End(end) => Some(end.finished.run.clone()),
        Page::Replay(replay) => Some(replay.run.clone()),
        Page::CampaignEnd(end) => Some(end.run.clone().into()),
        page => page.run(),
    };
    let setup = match &model.page {
        _ if let Some(run) = &run => run.setup(),
        Page::NewGame(form) => form.setup.clone(),
        Page::Stakes(stakes) => stakes.setup(&model.session).clone().into(),
        Page::PuzzleEnd(end) => end.setup().clone().into(),
        Page::MoreGames(list) => GameSetup::usual(list.game(&model.session)),
        Page::Entrance(_) => GameSetup::usual(Game::Delve),
        Page::Town(_) => GameSetup::usual(Game::Expedition),
        _ => GameSetup::usual(Game::Scoundrel),
    };
    let mut chapters = match &setup {
        GameSetup::Scoundrel(setup) => table::help::chapters(setup),
        GameSetup::Delve(_) => delve::help::chapters(),
        GameSetup::Expedition(_) => expedition::help::chapters(),
        GameSetup::Duel(_) => duel::help::chapters(),
        GameSetup::Crawl(setup) if setup.realm == Realm::Keep => crawl::help::keep(),
        GameSetup::Crawl(_) => crawl::help::caverns(),
    };
    // The help tells of the built-in tables, so a run that has others says so first.
    if run.is_some_and(|run| **run.content() != setup.content())
        && let Some(first) = chapters.first_mut()
    {
        let note = "It has edited tables, or those of an earlier version, so its rules may differ from these.";
        first.rows.insert(0, ("This run".to_owned(), note.to_owned()));
    }
    (setup.game(), chapters)
}
