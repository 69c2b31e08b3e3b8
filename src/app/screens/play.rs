//! A run in play, of whichever game.

use crate::app::boards::{Act, Boards, table};
use crate::app::effect::Effect;
use crate::app::intent::{Consent, Intent, Question};
use crate::app::nav::Nav;
use crate::rules::any::AnyMove;
use crate::rules::run::Run;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Play {
    pub run: Run,
    pub boards: Boards,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Msg {
    Nav(Nav),
    Table(table::Msg),
    /// A move that needs no confirming, or has had it.
    Commit(AnyMove),
}

impl Play {
    pub fn new(run: Run) -> Self {
        Self { run, boards: Boards::default() }
    }

    pub fn update(mut self, msg: Msg) -> (Self, Vec<Intent>) {
        let game = self.run.game();
        let (boards, act) = match msg {
            Msg::Commit(mv) => return self.commit(mv),
            Msg::Nav(nav) => self.boards.navigate(game, nav),
            Msg::Table(msg) => self.boards.at_table(game, msg),
        };
        self.boards = boards;
        match act {
            Act::Nothing => (self, Vec::new()),
            Act::Refuse(why) => (self, vec![Intent::warn(why)]),
            Act::Move(mv) => self.attempt(mv),
        }
    }

    fn attempt(self, mv: AnyMove) -> (Self, Vec<Intent>) {
        match Boards::doubt(self.run.game(), mv) {
            Some((title, text)) => {
                (self, vec![Intent::Ask(Question { title, text, on_yes: Consent::Move(mv) })])
            }
            None => self.commit(mv),
        }
    }

    fn commit(mut self, mv: AnyMove) -> (Self, Vec<Intent>) {
        let mut intents = match self.run.play(mv) {
            Ok(entries) => vec![Intent::Do(Effect::Journal(entries))],
            Err(why) => return (self, vec![Intent::warn(why)]),
        };
        self.boards = self.boards.after(self.run.last_events());
        intents.extend(self.run.game().outcome().map(|_| Intent::Finish));
        (self, intents)
    }
}
