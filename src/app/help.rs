//! What the help says on each page, and the key tables of all the pages together.

use super::Model;
use super::page::Page;
use crate::engine::{Game, Word};
use crate::games::crawl::rules::Realm;
use crate::games::expedition::{ending, town};
use crate::games::run::GameSetup;
use crate::games::{crawl, duel, expedition};
use crate::pages::help::{self, Help};
use crate::pages::{
    challenges, daily, end, menu, more_games, new_game, pause, puzzle_end, records, replay, review,
    settings, stakes, table,
};
use crate::ui::{Chapter, KeyMap, RecordsTab, Scope, picker, question};

/// The default keys, with every screen on which two of them could clash.
pub fn default_key_map() -> KeyMap {
    let mut scopes = key_tables(Game::Scoundrel);
    scopes.extend([
        menu::keys().scope(),
        new_game::keys().scope(),
        end::keys().scope(),
        help::keys().scope(),
        pause::keys().scope(),
        question::keys().scope(),
        more_games::keys().scope(),
        records::keys(RecordsTab::History, true).scope(),
        replay::keys(true).scope(),
        settings::keys(settings::Tab::Keys).scope(),
        picker::keys().scope(),
        challenges::keys().scope(),
        stakes::keys().scope(),
        puzzle_end::keys(true, false).scope(),
    ]);
    let other_games = Game::ALL.iter().filter(|&&game| game != Game::Scoundrel);
    scopes.extend(other_games.flat_map(|&game| key_tables(game)));
    KeyMap::new(scopes)
}

fn key_tables(game: Game) -> Vec<Scope> {
    match game {
        Game::Scoundrel => vec![
            table::keys("menu").scope(),
            daily::keys().scope(),
            review::keys(review::Tab::Table, true).scope(),
        ],
        Game::Expedition => {
            [expedition::board::keys::all(), town::all_keys(), vec![ending::keys().scope()]]
                .concat()
        }
        Game::Duel => duel::board::keys::all(),
        Game::Caverns => crawl::board::keys::all(Realm::Caverns),
        Game::Keep => crawl::board::keys::all(Realm::Keep),
    }
}

/// The rules, the game's keys, and the keys of this page if they are others.
pub fn help(model: &Model) -> Help {
    let (game, mut chapters) = rules(model);
    let mut scopes = key_tables(game);
    let here = model.page.keys().scope();
    if here.help_title.is_none() {
        scopes.push(here.in_help_as("Keys here"));
    }
    for scope in scopes {
        if let Some(title) = scope.help_title {
            chapters.push(Chapter::of_keys(title, &scope, &model.session.settings.keys));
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
        Page::Town(_) => GameSetup::usual(Game::Expedition),
        _ => GameSetup::usual(Game::Scoundrel),
    };
    let mut chapters = match &setup {
        GameSetup::Scoundrel(setup) => table::help::chapters(setup),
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
