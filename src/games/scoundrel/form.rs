//! The choices before a game.

use super::help::rule_set_summary;
use super::rules::{Dungeon, RuleSet, Setup};
use super::solver::deals::first_winnable;
use crate::engine::{Rng, Seed};
use crate::play::new_game::Msg;
use crate::play::{Form, Row};
use crate::shell::{Cmd, NewRun, Session};
use crate::widgets::Nav;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct SetupForm {
    setup: Setup,
    must_be_winnable: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Field {
    Rules,
    Endless,
    Merchants,
    Winnable,
}

impl Form for SetupForm {
    type Game = Dungeon;
    type Field = Field;

    fn new(_: &Session) -> Self {
        Self::default()
    }

    fn setup(&self) -> Setup {
        self.setup.clone()
    }

    fn rows(&self) -> Vec<Row<Field>> {
        let setup = &self.setup;
        let switch = |on| if on { "on" } else { "off" };
        vec![
            Row::new(Field::Rules, "Rules", setup.rules.word(), rule_set_summary(setup.rules)),
            Row::new(
                Field::Endless,
                "Endless",
                switch(setup.endless),
                "A cleared dungeon is reshuffled, until you die. The score is the value of the monsters that you slew.",
            ),
            Row::new(
                Field::Merchants,
                "Merchants",
                switch(setup.merchants),
                "Two jokers join the deck. Each gives a boon or a bane, and shows you the odds first.",
            ),
            Row::new(
                Field::Winnable,
                "Winnable",
                if self.must_be_winnable { "proved" } else { "any deal" },
                "About one deal in a hundred cannot be won. The solver can make sure that yours is not that one.",
            ),
        ]
    }

    fn change(mut self, field: Field, nav: Nav) -> Self {
        match field {
            Field::Rules => self.setup.rules = nav.cycle(RuleSet::ALL, self.setup.rules),
            Field::Endless => self.setup.endless = !self.setup.endless,
            Field::Merchants => self.setup.merchants = !self.setup.merchants,
            Field::Winnable => self.must_be_winnable = !self.must_be_winnable,
        }
        self
    }

    fn start(&self, seed: Option<Seed>) -> Cmd {
        let run = NewRun::new::<Dungeon>(&self.setup, seed);
        if !self.must_be_winnable {
            return Cmd::start(run);
        }
        if !self.setup.is_solvable() || seed.is_some() {
            return Cmd::warn("A proved deal cannot be endless, have merchants, or use your seed.");
        }
        let setup = self.setup();
        Cmd::random(move |rng| {
            let mut seeds = Rng::new(Seed(rng.number()));
            Cmd::compute(move || {
                let seed = first_winnable(&setup, std::iter::repeat_with(|| seeds.seed()))?;
                Some(Msg::Found(Box::new(NewRun { seed: Some(seed), ..run })))
            })
        })
    }
}
