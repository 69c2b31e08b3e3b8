//! Choosing how to play, before a run.

use crate::app::intent::{Intent, Order};
use crate::app::manual::rule_set_summary;
use crate::app::nav::{Edit, Nav};
use crate::app::session::Session;
use crate::engine::any::{AnySetup, GameId};
use crate::engine::text::Word;
use crate::games::crawl::rules::Difficulty;
use crate::games::duel::rules::{self as duel, Level};
use crate::games::scoundrel::rules::RuleSet;

const SEED_DIGITS: usize = 20;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct NewGame {
    pub setup: AnySetup,
    /// Empty for a fresh deal.
    pub seed: String,
    pub winnable: bool,
    /// The names of Duel's decks, each with what it is made of.
    decks: Vec<(String, String)>,
    pub cursor: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Field {
    Rules,
    Endless,
    Merchants,
    Winnable,
    Opponent,
    Difficulty,
    Deck(usize),
    Seed,
    Start,
}

/// A field in words.
pub struct Row {
    pub field: Field,
    pub label: &'static str,
    pub value: String,
    pub about: String,
}

impl NewGame {
    pub fn new(game: GameId, session: &Session) -> Self {
        let setup = AnySetup::usual(game);
        let decks = duel::Tables::read(&session.content(&setup))
            .map(|tables| tables.summaries())
            .unwrap_or_default();
        Self { setup, seed: String::new(), winnable: false, decks, cursor: 0 }
    }

    pub fn rows(&self) -> Vec<Row> {
        let row = |field, label, value: &str, about: &str| Row {
            field,
            label,
            value: value.into(),
            about: about.into(),
        };
        let switch = |on| if on { "on" } else { "off" };
        let mut rows = match &self.setup {
            AnySetup::Scoundrel(setup) => {
                vec![
                    row(Field::Rules, "Rules", setup.rules.word(), rule_set_summary(setup.rules)),
                    row(
                        Field::Endless,
                        "Endless",
                        switch(setup.endless),
                        "A cleared dungeon is reshuffled, until you die. The score is the value of the monsters that you slew.",
                    ),
                    row(
                        Field::Merchants,
                        "Merchants",
                        switch(setup.merchants),
                        "Two jokers join the deck. Each gives a boon or a bane, and shows you the odds first.",
                    ),
                    row(
                        Field::Winnable,
                        "Winnable",
                        if self.winnable { "proved" } else { "any deal" },
                        "About one deal in a hundred cannot be won. The solver can make sure that yours is not that one.",
                    ),
                ]
            }
            AnySetup::Duel(setup) => {
                let about = "The computer sees only what you would. A friend shares your keyboard, and you hand it over each turn.";
                let decks = ["Your deck", "Their deck"].into_iter().enumerate().filter_map(
                    |(seat, label)| {
                        let (name, about) =
                            self.decks.get(setup.decks[seat].checked_rem(self.decks.len())?)?;
                        Some(row(Field::Deck(seat), label, name, about))
                    },
                );
                [row(
                    Field::Opponent,
                    "Opponent",
                    setup.computer.map_or("a friend", Level::word),
                    about,
                )]
                .into_iter()
                .chain(decks)
                .collect()
            }
            AnySetup::Caverns(setup) | AnySetup::Keep(setup) => vec![row(
                Field::Difficulty,
                "Difficulty",
                setup.difficulty.word(),
                "How many monsters there are. Each difficulty has its own high scores.",
            )],
            AnySetup::Expedition(_) => Vec::new(),
        };
        let about = "Type a number to play that game again. A chosen seed is practice, and stays out of the high scores.";
        rows.push(row(Field::Seed, "Seed", &self.seed, about));
        rows.push(row(Field::Start, "Start", "", ""));
        rows
    }

    pub fn field(&self) -> Field {
        self.rows().get(self.cursor).map_or(Field::Start, |row| row.field)
    }

    pub fn update(self, nav: Nav) -> (Self, Vec<Intent>) {
        let form = Self { cursor: nav.in_menu(self.cursor, self.rows().len()), ..self };
        match (nav, form.field()) {
            (Nav::Choose, _) | (Nav::To(_), Field::Start) => {
                let intent = form.start();
                (form, vec![intent])
            }
            (Nav::Left | Nav::Right | Nav::To(_), field) => (form.change(field, nav), Vec::new()),
            _ => (form, Vec::new()),
        }
    }

    /// Digits go to the seed from anywhere on the form.
    pub fn edit(self, edit: Edit) -> (Self, Vec<Intent>) {
        let seed = edit.apply(&self.seed, SEED_DIGITS + 1).trim().to_owned();
        if seed.len() > SEED_DIGITS || !seed.bytes().all(|byte| byte.is_ascii_digit()) {
            return (
                self,
                vec![Intent::warn(format!("A seed is a number of up to {SEED_DIGITS} digits."))],
            );
        }
        let cursor =
            self.rows().iter().position(|row| row.field == Field::Seed).unwrap_or(self.cursor);
        (Self { seed, cursor, ..self }, Vec::new())
    }

    fn change(mut self, field: Field, nav: Nav) -> Self {
        match (field, &mut self.setup) {
            (Field::Rules, AnySetup::Scoundrel(setup)) => {
                setup.rules = nav.cycle(RuleSet::ALL, setup.rules)
            }
            (Field::Endless, AnySetup::Scoundrel(setup)) => setup.endless = !setup.endless,
            (Field::Merchants, AnySetup::Scoundrel(setup)) => setup.merchants = !setup.merchants,
            (Field::Opponent, AnySetup::Duel(setup)) => {
                setup.computer = nav.cycle(
                    &[Some(Level::Easy), Some(Level::Normal), Some(Level::Hard), None],
                    setup.computer,
                )
            }
            (Field::Deck(seat), AnySetup::Duel(setup)) => {
                setup.decks[seat] =
                    nav.cycle(&(0..self.decks.len()).collect::<Vec<_>>(), setup.decks[seat])
            }
            (Field::Difficulty, AnySetup::Caverns(setup) | AnySetup::Keep(setup)) => {
                setup.difficulty = nav.cycle(Difficulty::ALL, setup.difficulty)
            }
            (Field::Winnable, _) => self.winnable = !self.winnable,
            _ => {}
        }
        self
    }

    fn start(&self) -> Intent {
        if let (true, AnySetup::Scoundrel(setup)) = (self.winnable, &self.setup) {
            return match self.setup.is_solvable() && self.seed.is_empty() {
                true => Intent::StartWinnable(setup.clone()),
                false => Intent::warn(
                    "A proved deal cannot be endless, have merchants, or use your seed.",
                ),
            };
        }
        match (!self.seed.is_empty()).then(|| self.seed.parse()).transpose() {
            Ok(seed) => Intent::Start(Order::new(self.setup.clone(), seed)),
            Err(why) => Intent::warn(format!("Not started: {why}.")),
        }
    }
}
