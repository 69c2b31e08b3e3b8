//! The choice before a crawl.

use super::rules::{Crawling, Difficulty, Setup};
use crate::engine::Word;
use crate::play::{Form, Row};
use crate::shell::Session;
use crate::widgets::Nav;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct SetupForm<const IS_KEEP: bool>(Difficulty);

impl<const IS_KEEP: bool> Form for SetupForm<IS_KEEP> {
    type Game = Crawling<IS_KEEP>;
    type Field = ();

    fn new(_: &Session) -> Self {
        Self::default()
    }

    fn setup(&self) -> Setup {
        Setup { difficulty: self.0 }
    }

    fn rows(&self) -> Vec<Row<()>> {
        let about = "How many monsters there are. Each difficulty has its own high scores.";
        vec![Row::new((), "Difficulty", self.0.word(), about)]
    }

    fn change(self, (): (), nav: Nav) -> Self {
        Self(nav.cycle(Difficulty::ALL, self.0))
    }
}
