//! A list of games, and what is asked of them together.

use std::fmt;

use super::any_game::AnyGame;
use crate::engine::{
    ByMode, Content, Faults, GameId, Practice, Record, Statistics, UnknownWord, by_mode, same_word,
};

/// The games of a program, in the order of the menu. The first is the main game.
#[derive(Clone, Copy)]
pub struct Games(pub &'static [&'static dyn AnyGame]);

/// Something that belongs to one mode of one game.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct OfMode<T> {
    pub game: GameId,
    pub mode: String,
    /// Names the mode among those of all the games.
    pub title: String,
    pub value: T,
}

impl Games {
    pub fn iter(self) -> impl Iterator<Item = &'static dyn AnyGame> {
        self.0.iter().copied()
    }

    pub fn main(self) -> &'static dyn AnyGame {
        self.0[0]
    }

    pub fn get(self, id: &GameId) -> Option<&'static dyn AnyGame> {
        self.iter().find(|game| game.id() == *id)
    }

    /// The game that a player has named.
    pub fn named(self, word: &str) -> Result<&'static dyn AnyGame, UnknownWord> {
        let found = self.iter().find(|game| same_word(word, game.id().word()));
        found.ok_or_else(|| UnknownWord::new(word, self.iter().map(|game| game.id())))
    }

    pub fn all_content(self) -> Content {
        self.iter().map(AnyGame::all_content).fold(Content::default(), Content::with)
    }

    pub fn check_content(self, content: &Content) -> Result<(), Faults> {
        let mut faults = Faults::default();
        for game in self.iter() {
            faults.keep(game.check_content(content));
        }
        faults.or(())
    }

    /// Names a mode among those of all the games.
    pub fn mode_title(self, game: &GameId, mode: &str) -> String {
        match self.get(game).filter(|_| *game != self.main().id()) {
            Some(game) => format!("{} {mode}", game.title()),
            None => mode.to_owned(),
        }
    }

    /// Each mode's records, turned into a value, in the order of the games.
    pub fn in_order<'a, T>(
        self,
        modes: ByMode<'a>,
        value: impl Fn(Vec<&'a Record>) -> T,
    ) -> Vec<OfMode<T>> {
        let of_mode = |((game, mode), records): ((&GameId, &str), _)| OfMode {
            game: game.clone(),
            mode: mode.to_owned(),
            title: self.mode_title(game, mode),
            value: value(records),
        };
        let mut all: Vec<_> = modes.into_iter().map(of_mode).collect();
        all.sort_by_key(|mode| self.iter().position(|game| game.id() == mode.game));
        all
    }

    pub fn statistics<'a>(self, records: impl IntoIterator<Item = &'a Record>) -> Statistics {
        Statistics::of(records.into_iter().filter(is_game), |record| {
            self.get(&record.game).is_some_and(|game| game.can_be_won(&record.mode))
        })
    }

    /// Scores of different modes do not compare, so each mode has statistics of its own.
    pub fn statistics_by_mode(self, history: &[Record]) -> Vec<OfMode<Statistics>> {
        self.in_order(by_mode(history.iter().filter(is_game)), |records| self.statistics(records))
    }
}

/// Puzzles have a rating, and no statistics.
fn is_game(record: &&Record) -> bool {
    record.practice != Some(Practice::Puzzle)
}

impl fmt::Debug for Games {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter().map(AnyGame::id)).finish()
    }
}

impl PartialEq for Games {
    fn eq(&self, other: &Self) -> bool {
        self.iter().map(AnyGame::id).eq(other.iter().map(AnyGame::id))
    }
}
