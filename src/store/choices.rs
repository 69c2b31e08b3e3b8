//! The setup that each game's form was last left at. Without it, a form only starts afresh.

use std::collections::BTreeMap;

use super::file::{MEGABYTE, is_padding, read_bytes, text_of, write_whole};
use super::folder::Folder;
use crate::engine::{Game, Json, Word, words};
use crate::games::duel::options::deck_named;
use crate::games::duel::rules::{self as duel, Contest, Level};
use crate::games::run::GameSetup;
use crate::rules::{MAX_LIFE, Setup};
use crate::ui::Edited;

/// A form as it was once stored: the text of each row, by its label.
type Labels = BTreeMap<String, String>;

fn name(game: Game) -> String {
    format!("choices/{game}.json")
}

/// `edited` may hold Duel's decks, which the labels name.
pub fn read(folder: &Folder, edited: Option<&Edited>) -> BTreeMap<Game, GameSetup> {
    Game::ALL.iter().filter_map(|&game| Some((game, read_one(folder, game, edited)?))).collect()
}

/// A folder that cannot be written is reported by the run that begins next.
pub fn write(folder: &Folder, setup: &GameSetup) {
    folder
        .path(&name(setup.game()))
        .and_then(|path| write_whole(&path, setup.to_json().text()))
        .ok();
}

fn read_one(folder: &Folder, game: Game, edited: Option<&Edited>) -> Option<GameSetup> {
    let bytes = read_bytes(&folder.path(&name(game)).ok()?, MEGABYTE).ok()?;
    let stored: Json = serde_json::from_str(text_of(&bytes).trim_matches(is_padding)).ok()?;
    match GameSetup::read(game, &stored) {
        // The form could neither show nor undo these.
        Ok(GameSetup::Scoundrel(setup)) => {
            Some(Setup { deck: None, stake: None, task: None, ..setup }.into())
        }
        Ok(setup) => Some(setup),
        Err(_) => {
            let setup = from_labels(game, &stored.read().ok()?, edited);
            write(folder, &setup);
            Some(setup)
        }
    }
}

/// A row that is missing or not understood keeps its usual value.
fn from_labels(game: Game, labels: &Labels, edited: Option<&Edited>) -> GameSetup {
    let text = |label: &str| labels.get(label).map_or("", String::as_str);
    let mut chosen = GameSetup::usual(game);
    match &mut chosen {
        GameSetup::Scoundrel(setup) => {
            *setup = Setup::new(text("Rules").parse().unwrap_or_default())
                .with_endless(text("Endless") == "on")
                .with_merchants(text("Merchants") == "on")
                .with_life(text("Life").parse().unwrap_or(MAX_LIFE))
                .without(words(text("Without")).flat_map(str::parse));
            setup.winnable = text("Winnable") == "proved";
        }
        GameSetup::Duel(setup) => {
            setup.contest = match text("Opponent") {
                "the gauntlet" => Contest::Gauntlet,
                "a friend" => Contest::Friend,
                "a friend, best of three" => Contest::Match,
                level => Level::read(level).map_or(setup.contest, Contest::Computer),
            };
            let own_tables = edited.map(|it| it.tables.clone()).unwrap_or_default();
            if let Ok(tables) =
                duel::Tables::read(&duel::Tables::built_in_content().edited(&own_tables))
            {
                for (deck, label) in setup.decks.iter_mut().zip(["Your deck", "Their deck"]) {
                    *deck = deck_named(text(label), &tables).unwrap_or(*deck);
                }
            }
        }
        GameSetup::Crawl(setup) => {
            setup.difficulty = text("Difficulty").parse().unwrap_or_default()
        }
        GameSetup::Delve(_) | GameSetup::Expedition(_) => {}
    }
    chosen
}
