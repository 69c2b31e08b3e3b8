//! The review screen's Model, its messages and the keys that send them.

use super::grading::Review;
use crate::engine::{Run, RunId};
use crate::rules::Dungeon;
use crate::shell::Keys;
use crate::shell::action::{
    CHOOSE, DOWN, EXIT, FIRST, HELP, LAST, LEFT, NEXT_TAB, PAGE_DOWN, PAGE_UP, PREVIOUS_TAB, RIGHT,
    TAKE_OVER, UP, WINNING_LINE,
};
use crate::widgets::Nav;

#[derive(Debug, Clone, PartialEq)]
pub struct ReviewScreen {
    /// Once the review has come, it stands just before the move that is shown.
    pub(super) run: Run<Dungeon>,
    /// Absent while the coach thinks.
    pub(super) review: Option<Review>,
    pub(super) tab: Tab,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tab {
    /// One move, on the table where it was made.
    Table,
    Totals,
}

#[derive(Debug, Clone, PartialEq, Eq, derive_more::From)]
pub enum Msg {
    #[from]
    Nav(Nav),
    PreviousMistake,
    NextMistake,
    Open(Tab),
    TryAgain,
    /// In plain mode, which has no cursor: the move after so many others.
    TryAgainAfter(usize),
    WinningLine,
    Back,
    Help,
    Shown,
    Reviewed(RunId, Review),
    /// A click on the table, which cannot be played on.
    Ignore,
}

pub fn keys(tab: Tab, has_winning_line: bool) -> Keys<Msg> {
    let on = |shown_on: Tab, label| if tab == shown_on { label } else { "" };
    let (vertical, up, down, other, title) = match tab {
        Tab::Table => ("mistake", Msg::PreviousMistake, Msg::NextMistake, Tab::Totals, "totals"),
        Tab::Totals => ("move", Nav::Up.into(), Nav::Down.into(), Tab::Table, ""),
    };
    Keys::on(
        "a review",
        [
            (UP, vertical, up),
            (DOWN, vertical, down),
            (LEFT, on(Tab::Table, "move"), Nav::Up.into()),
            (RIGHT, on(Tab::Table, "move"), Nav::Down.into()),
            (CHOOSE, on(Tab::Totals, "see it"), Msg::Open(other)),
            (TAKE_OVER, "try again", Msg::TryAgain),
            (NEXT_TAB, title, Msg::Open(other)),
            (PREVIOUS_TAB, "", Msg::Open(other)),
            (WINNING_LINE, if has_winning_line { "winning line" } else { "" }, Msg::WinningLine),
            (PAGE_UP, "", Nav::PageUp.into()),
            (PAGE_DOWN, "", Nav::PageDown.into()),
            (FIRST, "", Nav::First.into()),
            (LAST, "", Nav::Last.into()),
            (EXIT, "back", Msg::Back),
            (HELP, "help", Msg::Help),
        ],
    )
}

impl ReviewScreen {
    pub fn new(mut run: Run<Dungeon>) -> Self {
        run.forget_undone();
        Self { run, review: None, tab: Tab::Totals }
    }

    /// How many moves come before the one that is shown.
    pub(super) fn cursor(&self) -> usize {
        self.run.moves().len()
    }

    pub(super) fn mistakes(&self) -> Vec<usize> {
        let mistakes = self.review.iter().flat_map(|review| review.assessment().mistakes);
        mistakes.map(|mistake| mistake.moves_made).collect()
    }
}
