//! After a run: its score, and what to do next.

use crate::app::intent::{Consent, Intent, Order, Question, Route};
use crate::app::nav::Nav;
use crate::app::session::History;
use crate::engine::any::GameId;
use crate::engine::record::{Practice, Record};
use crate::engine::run::Run;
use crate::engine::standings::high_scores;
use crate::players::review::Review;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct End {
    pub run: Run,
    pub record: Record,
    /// Its place in the high scores and their number, once the history has been read.
    pub rank: Option<(usize, usize)>,
    /// None at first, so that one Enter too many does not sweep the result away.
    pub cursor: Option<usize>,
    opened: u64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    NewDeal,
    SameDeal,
    Share,
    Review,
    Replay,
    Undo,
    Scores,
    Menu,
}

impl End {
    pub fn new(run: Run, record: Record, opened: u64) -> Self {
        Self { run, record, rank: None, cursor: None, opened }
    }

    /// In a duel or a crawl the letters that choose here also play, and one may still be coming.
    pub fn is_settling(&self, millis: u64) -> bool {
        const SETTLING: u64 = 700;
        matches!(self.record.game, GameId::Duel | GameId::Caverns | GameId::Keep)
            && millis.saturating_sub(self.opened) < SETTLING
    }

    pub fn choices(&self) -> Vec<Choice> {
        let all = [
            Choice::Share,
            Choice::NewDeal,
            Choice::SameDeal,
            Choice::Review,
            Choice::Replay,
            Choice::Undo,
            Choice::Scores,
            Choice::Menu,
        ];
        let offered = |choice: &Choice| match choice {
            Choice::Share => self.record.daily.is_some(),
            Choice::Undo => self.run.forbids_undo().is_none(),
            Choice::Review => Review::is_possible(&self.run),
            _ => true,
        };
        all.into_iter().filter(offered).collect()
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
            Choice::NewDeal if self.record.game == GameId::Expedition => Intent::Open(Route::Town),
            Choice::NewDeal => Intent::Start(Order::new(header.setup.clone().shuffled(), None)),
            Choice::SameDeal => {
                let order = Order::new(header.setup.clone(), Some(header.seed));
                Intent::Start(Order {
                    practice: Some(Practice::Repeat),
                    daily: header.daily,
                    ..order
                })
            }
            Choice::Scores => {
                Intent::Open(Route::Scores(Some((self.record.game, self.record.mode.clone()))))
            }
            Choice::Share => Intent::Open(Route::Daily { play: false }),
            Choice::Replay => Intent::Open(Route::Replay(Box::new(self.run.clone()), 0)),
            Choice::Review => Intent::Open(Route::Review(Box::new(self.run.clone()))),
            Choice::Undo => self.undo(),
            Choice::Menu => Intent::Back,
        }]
    }

    /// The result is already in the history, so play goes on in a run of its own.
    fn undo(&self) -> Intent {
        let mut run = self.run.clone();
        if let Err(why) = run.undo() {
            return Intent::warn(why);
        }
        let order = Order::from_here(run);
        if self.record.practice.is_some() {
            return Intent::Start(order);
        }
        let text = "This result stays in your history. You can take back the last move and play on, as practice.";
        Intent::Ask(Question {
            title: "Play on as practice?".into(),
            text: text.into(),
            on_yes: Consent::Start(Box::new(order)),
        })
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
