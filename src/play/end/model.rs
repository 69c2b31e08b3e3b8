//! The end screen's Model, messages and keys.

use strum::VariantArray;

use crate::engine::{Record, Run, RunId};
use crate::play::game::{EndText, Game};
use crate::play::recap::{Finding, Recap};
use crate::shell::action::{
    AGAIN, CHOOSE, COPY, DAILY, DOWN, EXIT, HELP, NEW_GAME, REPLAY, REVIEW, SCORES, UNDO, UP,
};
use crate::shell::{AnyScreen, History, Keys, Session};
use crate::widgets::Nav;

#[derive(Debug, Clone, PartialEq)]
pub struct End<G: Game> {
    pub(super) run: Run<G>,
    pub(super) record: Record,
    pub(super) text: EndText,
    pub(super) recap: Option<Recap>,
    pub(super) review: Option<AnyScreen>,
    pub(super) share: Option<AnyScreen>,
    /// With which a friend plays the same deal.
    pub(super) command: Option<String>,
    /// Its place in the high scores and their number, once the history has been read.
    pub(super) rank: Option<(usize, usize)>,
    /// None at first, so that one Enter too many does not sweep the result away.
    pub(super) cursor: Option<usize>,
    pub(super) opened_at: u64,
    /// The messages of the keys that made moves on the board. One may still be on its way.
    pub(super) also_moves: Vec<Msg>,
}

#[derive(Debug, Clone, PartialEq, Eq, derive_more::From)]
pub enum Msg {
    #[from]
    Nav(Nav),
    Choose(Choice),
    Help,
    Shown,
    Loaded(History),
    Assessed(RunId, Vec<Finding>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, VariantArray)]
pub enum Choice {
    Share,
    NewGame,
    SameAgain,
    Review,
    Replay,
    Undo,
    CopyCommand,
    Scores,
    Menu,
}

pub fn keys() -> Keys<Msg> {
    Keys::on(
        "the end screen",
        [
            (UP, "move", Msg::Nav(Nav::Up)),
            (DOWN, "move", Msg::Nav(Nav::Down)),
            (CHOOSE, "choose", Msg::Nav(Nav::Choose)),
            (NEW_GAME, "", Msg::Choose(Choice::NewGame)),
            (AGAIN, "", Msg::Choose(Choice::SameAgain)),
            (REVIEW, "", Msg::Choose(Choice::Review)),
            (REPLAY, "", Msg::Choose(Choice::Replay)),
            (UNDO, "", Msg::Choose(Choice::Undo)),
            (DAILY, "", Msg::Choose(Choice::Share)),
            (COPY, "", Msg::Choose(Choice::CopyCommand)),
            (SCORES, "", Msg::Choose(Choice::Scores)),
            (EXIT, "menu", Msg::Choose(Choice::Menu)),
            (HELP, "help", Msg::Help),
        ],
    )
}

impl<G: Game> End<G> {
    pub(super) fn choices(&self) -> Vec<Choice> {
        let is_offered = |choice: &Choice| match choice {
            Choice::Share => self.share.is_some(),
            Choice::Review => self.review.is_some(),
            Choice::CopyCommand => self.command.is_some(),
            Choice::Undo => self.run.forbids_undo().is_none(),
            Choice::NewGame
            | Choice::SameAgain
            | Choice::Replay
            | Choice::Scores
            | Choice::Menu => true,
        };
        Choice::VARIANTS.iter().copied().filter(is_offered).collect()
    }

    /// A row of the menu, with its key.
    pub(super) fn label(&self, choice: Choice, session: &Session) -> (String, String) {
        let (label, action) = match choice {
            Choice::Share => ("Share your result", DAILY),
            Choice::NewGame => (self.text.new_game, NEW_GAME),
            Choice::SameAgain => (self.text.same_again, AGAIN),
            Choice::Review => ("Review your play", REVIEW),
            Choice::Replay => ("Watch the replay", REPLAY),
            Choice::Undo => ("Undo the last move", UNDO),
            Choice::CopyCommand => ("Copy this deal", COPY),
            Choice::Scores => ("High scores", SCORES),
            Choice::Menu => ("Menu", EXIT),
        };
        (label.to_owned(), session.key(&keys(), action))
    }
}
