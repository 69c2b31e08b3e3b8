//! The choices before a duel.

use super::rules::{Contest, Duel, Level, Setup, Tables};
use crate::engine::Word;
use crate::play::{Form, Row};
use crate::shell::Session;
use crate::widgets::Nav;

const CONTESTS: [Contest; 6] = [
    Contest::Computer(Level::Easy),
    Contest::Computer(Level::Normal),
    Contest::Computer(Level::Hard),
    Contest::Gauntlet,
    Contest::Friend,
    Contest::Match,
];

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SetupForm {
    setup: Setup,
    /// The name of each deck, with what it is made of.
    decks: Vec<(String, String)>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Field {
    Opponent,
    /// Of this seat.
    Deck(usize),
}

impl Form for SetupForm {
    type Game = Duel;
    type Field = Field;

    fn new(session: &Session) -> Self {
        let tables = Tables::read(&session.content(Tables::built_in_content()));
        Self {
            setup: Setup::default(),
            decks: tables.map(|tables| tables.summaries()).unwrap_or_default(),
        }
    }

    fn setup(&self) -> Setup {
        self.setup.clone()
    }

    fn rows(&self) -> Vec<Row<Field>> {
        let (opponent, about) = match self.setup.contest {
            Contest::Computer(level) => (
                level.word(),
                "One duel against the computer, which sees only what you would. Further to the right are the gauntlet, and games with a friend.",
            ),
            Contest::Gauntlet => (
                "the gauntlet",
                "Five opponents, each stronger than the last. After each win you swap a new creature into your deck. One loss ends it.",
            ),
            Contest::Friend => ("a friend", "One duel. You hand the keyboard over each turn."),
            Contest::Match => (
                "a friend, best of three",
                "The first to win two duels takes the match. You take turns to start.",
            ),
        };
        let deck = |(seat, label): (usize, _)| {
            let place = self.setup.decks[seat];
            let (name, about) = self.decks.get(place.checked_rem(self.decks.len())?)?;
            Some(Row::new(Field::Deck(seat), label, name, about))
        };
        let seats = if self.setup.contest == Contest::Gauntlet { 1 } else { 2 };
        let decks =
            ["Your deck", "Their deck"].into_iter().take(seats).enumerate().filter_map(deck);
        [Row::new(Field::Opponent, "Opponent", opponent, about)].into_iter().chain(decks).collect()
    }

    fn change(mut self, field: Field, nav: Nav) -> Self {
        match field {
            Field::Opponent => self.setup.contest = nav.cycle(&CONTESTS, self.setup.contest),
            Field::Deck(seat) => {
                let places: Vec<_> = (0..self.decks.len()).collect();
                self.setup.decks[seat] = nav.cycle(&places, self.setup.decks[seat]);
            }
        }
        self
    }
}
