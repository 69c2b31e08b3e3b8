//! The choices before a game.

use itertools::Itertools;

use super::dealer::{Dealer, Wanted};
use super::help::rule_set_summary;
use super::stakes::ladder::Ladder;
use crate::engine::{Seed, joined};
use crate::play::{Form, Row};
use crate::rules::{Card, Dungeon, MAX_LIFE, RuleSet, Setup};
use crate::shell::{Cmd, Session};
use crate::widgets::Nav;

/// What can be taken out of the deck, besides what each stake takes.
const REMOVALS: [&str; 4] = ["", "10H", "10D", "10D 10H"];

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct SetupForm {
    setup: Setup,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Field {
    Rules,
    Endless,
    Merchants,
    Life,
    Without,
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
        let removed = match setup.removed() {
            [] => "-".to_owned(),
            cards => joined(cards.iter().map(|card| format!("{card:#}")), " "),
        };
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
                Field::Life,
                "Life",
                &setup.starting_life().to_string(),
                "A house rule: the life that you start with. Potions still heal up to 20.",
            ),
            Row::new(
                Field::Without,
                "Without",
                &removed,
                "A house rule: take a potion or a weapon out of the deck, or several.",
            ),
            Row::new(
                Field::Winnable,
                "Winnable",
                if setup.winnable { "proved" } else { "any deal" },
                "One deal in a hundred cannot be won, and more under house rules. The solver can make sure that yours can.",
            ),
        ]
    }

    fn change(mut self, field: Field, nav: Nav) -> Self {
        match field {
            Field::Rules => self.setup.rules = nav.cycle(RuleSet::ALL, self.setup.rules),
            Field::Endless => self.setup.endless = !self.setup.endless,
            Field::Merchants => self.setup.merchants = !self.setup.merchants,
            Field::Life => {
                let life = nav.cycle(&Vec::from_iter(1..=MAX_LIFE), self.setup.starting_life());
                self.setup = self.setup.with_life(life);
            }
            Field::Without => {
                let all = removals();
                let all: Vec<_> = all.iter().map(Vec::as_slice).collect();
                let cards = nav.cycle(&all, self.setup.removed()).to_vec();
                self.setup = self.setup.without(cards);
            }
            Field::Winnable => self.setup.winnable = !self.setup.winnable,
        }
        self
    }

    fn start(&self, seed: Option<Seed>) -> Cmd {
        Dealer::deal(Wanted::Game(self.setup(), seed))
    }
}

fn removals() -> Vec<Vec<Card>> {
    let own = REMOVALS.map(|cards| cards.split(' ').flat_map(str::parse).collect());
    let ladder = Ladder::built_in();
    let of_stakes = ladder.stakes().iter().map(|stake| stake.setup.removed().to_vec());
    own.into_iter().chain(of_stakes).unique().collect()
}
