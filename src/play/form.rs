//! The choices that a game offers before a run.

use std::convert::Infallible;
use std::marker::PhantomData;

use super::text::Text;
use crate::engine::{Data, Rules, Seed};
use crate::shell::{Cmd, NewRun, Session};
use crate::widgets::Nav;

/// The rows of the new-game screen that are the game's own. The screen adds the seed.
pub trait Form: Data {
    type Game: Text;
    type Field: Data + Copy;

    fn new(session: &Session) -> Self;

    fn setup(&self) -> <Self::Game as Rules>::Setup;

    fn rows(&self) -> Vec<Row<Self::Field>>;

    /// Gives a field the value before or after its present one.
    fn change(self, field: Self::Field, nav: Nav) -> Self;

    fn start(&self, seed: Option<Seed>) -> Cmd {
        Cmd::start(NewRun::new::<Self::Game>(&self.setup(), seed))
    }
}

/// A field in words.
pub struct Row<Field> {
    pub field: Field,
    pub label: &'static str,
    pub value: String,
    pub about: String,
}

impl<Field> Row<Field> {
    pub fn new(field: Field, label: &'static str, value: &str, about: &str) -> Self {
        Self { field, label, value: value.into(), about: about.into() }
    }
}

/// The form of a game that offers no choices.
#[derive(Debug, Clone, PartialEq)]
pub struct NoChoices<G>(PhantomData<G>);

impl<G: Text> Form for NoChoices<G> {
    type Game = G;
    type Field = Infallible;

    fn new(_: &Session) -> Self {
        Self(PhantomData)
    }

    fn setup(&self) -> G::Setup {
        G::Setup::default()
    }

    fn rows(&self) -> Vec<Row<Infallible>> {
        Vec::new()
    }

    fn change(self, field: Infallible, _: Nav) -> Self {
        match field {}
    }
}
