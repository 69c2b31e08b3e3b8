//! A run of any game, for the store and the command line.

use std::any::Any;

use jiff::Timestamp;

use super::game::{Game, record_of};
use super::replay::Replay;
use super::screen::Play;
use super::text::story;
use crate::engine::{Ending, Header, Journal, Record, Rules, Run, export};
use crate::shell::AnyScreen;

pub trait AnyRun: Any {
    fn run_header(&self) -> &Header;
    /// The journal of a new run that stands where this one does.
    fn to_journal(&self) -> Journal;
    fn to_record(&self, date: Timestamp) -> Record;
    fn to_replay_file(&self) -> Result<String, String>;
    /// The whole run in words.
    fn to_story(&self) -> Vec<String>;
    /// How it ended and with what score, if it is over.
    fn result(&self) -> Option<(Ending, i64)>;
    fn drop_undone(&mut self);
    fn play_screen(&self) -> AnyScreen;
    fn trial_screen(&self) -> AnyScreen;
    fn replay_screen(&self) -> AnyScreen;
    fn review_screen(&self) -> Option<AnyScreen>;
}

impl dyn AnyRun {
    /// The run itself, if it is of this game.
    pub fn of_game<R: Rules>(&self) -> Option<&Run<R>> {
        (self as &dyn Any).downcast_ref()
    }
}

impl<G: Game> AnyRun for Run<G> {
    fn run_header(&self) -> &Header {
        self.header()
    }

    fn to_journal(&self) -> Journal {
        Journal {
            header: self.header().clone(),
            content: self.content().clone(),
            entries: self.opening(),
        }
    }

    fn to_record(&self, date: Timestamp) -> Record {
        record_of(self, date)
    }

    fn to_replay_file(&self) -> Result<String, String> {
        export::write(self)
    }

    fn to_story(&self) -> Vec<String> {
        story(self)
    }

    fn result(&self) -> Option<(Ending, i64)> {
        self.game().outcome().map(|ending| (ending, self.game().total()))
    }

    fn drop_undone(&mut self) {
        self.forget_undone();
    }

    fn play_screen(&self) -> AnyScreen {
        AnyScreen::new(Play::new(self.clone()))
    }

    fn trial_screen(&self) -> AnyScreen {
        AnyScreen::new(Play::trial(self.clone()))
    }

    fn replay_screen(&self) -> AnyScreen {
        AnyScreen::new(Replay::new(self.clone(), 0))
    }

    fn review_screen(&self) -> Option<AnyScreen> {
        G::review(self)
    }
}
