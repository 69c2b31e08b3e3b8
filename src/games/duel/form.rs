//! The choices before a duel.

use super::rules::{Duel, Level, Setup, Tables};
use crate::engine::Word;
use crate::play::{Form, Row};
use crate::shell::Session;
use crate::widgets::Nav;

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
        let about = "The computer sees only what you would. A friend shares your keyboard, and you hand it over each turn.";
        let opponent = self.setup.computer.map_or("a friend", Level::word);
        let deck = |(seat, label): (usize, _)| {
            let place = self.setup.decks[seat];
            let (name, about) = self.decks.get(place.checked_rem(self.decks.len())?)?;
            Some(Row::new(Field::Deck(seat), label, name, about))
        };
        let decks = ["Your deck", "Their deck"].into_iter().enumerate().filter_map(deck);
        [Row::new(Field::Opponent, "Opponent", opponent, about)].into_iter().chain(decks).collect()
    }

    fn change(mut self, field: Field, nav: Nav) -> Self {
        match field {
            Field::Opponent => {
                let opponents = [Some(Level::Easy), Some(Level::Normal), Some(Level::Hard), None];
                self.setup.computer = nav.cycle(&opponents, self.setup.computer);
            }
            Field::Deck(seat) => {
                let places: Vec<_> = (0..self.decks.len()).collect();
                self.setup.decks[seat] = nav.cycle(&places, self.setup.decks[seat]);
            }
        }
        self
    }
}
