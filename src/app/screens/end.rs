//! After a run: its score, and what to do next.

use crate::app::intent::{Intent, Order, Route};
use crate::app::nav::Nav;
use crate::app::session::History;
use crate::rules::any::AnySetup;
use crate::rules::record::{Practice, Record};
use crate::rules::run::Run;
use crate::rules::standings::high_scores;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct End {
    pub run: Run,
    pub record: Record,
    /// Its place in the high scores and their number, once the history has been read.
    pub rank: Option<(usize, usize)>,
    /// None at first, so that one Enter too many does not sweep the result away.
    pub cursor: Option<usize>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    NewDeal,
    SameDeal,
    Scores,
    Menu,
}

impl End {
    pub fn new(run: Run, record: Record) -> Self {
        Self { run, record, rank: None, cursor: None }
    }

    pub fn choices(&self) -> Vec<Choice> {
        vec![Choice::NewDeal, Choice::SameDeal, Choice::Scores, Choice::Menu]
    }

    pub fn update(self, nav: Nav) -> (Self, Vec<Intent>) {
        let choices = self.choices();
        let cursor = match (self.cursor, nav) {
            (None, Nav::To(_)) => nav.in_menu(0, choices.len()),
            (None, _) => return (Self { cursor: Some(0), ..self }, Vec::new()),
            (Some(at), _) => nav.in_menu(at, choices.len()),
        };
        let intents = if matches!(nav, Nav::Choose | Nav::To(_)) {
            self.choose(choices[cursor])
        } else {
            Vec::new()
        };
        (Self { cursor: Some(cursor), ..self }, intents)
    }

    pub fn choose(&self, choice: Choice) -> Vec<Intent> {
        let header = self.run.header();
        vec![match choice {
            Choice::NewDeal => {
                let mut setup = header.setup.clone();
                let AnySetup::Scoundrel(scoundrel) = &mut setup;
                scoundrel.merchants = scoundrel.has_merchants();
                scoundrel.deck = None;
                Intent::Start(Order::new(setup, None))
            }
            Choice::SameDeal => {
                let order = Order::new(header.setup.clone(), Some(header.seed));
                Intent::Start(Order { practice: Some(Practice::Repeat), ..order })
            }
            Choice::Scores => {
                Intent::Open(Route::Scores(Some((self.record.game, self.record.mode.clone()))))
            }
            Choice::Menu => Intent::Back,
        }]
    }

    pub fn with_history(self, history: &History) -> Self {
        let rank = high_scores(&history.records)
            .get(&(self.record.game, &self.record.mode))
            .and_then(|table| {
                Some((table.iter().position(|other| other.id == self.record.id)? + 1, table.len()))
            });
        Self { rank, ..self }
    }
}
