//! Going over a finished game with the coach, a move at a time.

mod view;

use crate::engine::{Run, RunId, joined, place_of};
use crate::progress::review::Review;
use crate::rules::Dungeon;
use crate::ui::action::{
    CHOOSE, DOWN, EXIT, FIRST, HELP, LAST, LEFT, NEXT_TAB, PAGE_DOWN, PAGE_UP, PREVIOUS_TAB, RIGHT,
    TAKE_OVER, UP, WINNING_LINE,
};
use crate::ui::widgets::Nav;
use crate::ui::{Effect, Job, Keys, NewRun, Out, Reply, Route, Session};

#[derive(Debug, Clone, PartialEq)]
pub struct ReviewPage {
    /// Once the review has come, it stands just before the move that is shown.
    run: Run<Dungeon>,
    /// Absent while the coach thinks.
    review: Option<Review>,
    tab: Tab,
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
    Reviewed(RunId, Review),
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

impl ReviewPage {
    pub fn new(mut run: Run<Dungeon>) -> Self {
        run.forget_undone();
        Self { run, review: None, tab: Tab::Totals }
    }

    pub fn load(&self) -> Vec<Effect> {
        match self.review {
            Some(_) => Vec::new(),
            None => vec![Effect::Compute(Job::Review(Box::new(self.run.clone())))],
        }
    }

    pub fn update(mut self, msg: Msg, session: &Session) -> (Self, Out<Msg>) {
        let cursor = self.cursor();
        let out = match msg {
            Msg::Back => Out::go(Route::Back),
            Msg::Help => Out::go(Route::Help),
            Msg::Reviewed(id, review) if id == self.run.header().id && self.review.is_none() => {
                let worst = review.worst();
                self.tab = if worst.is_some() { Tab::Table } else { Tab::Totals };
                self.review = Some(review);
                self.go_to(worst.unwrap_or(0))
            }
            Msg::Reviewed(..) => Out::none(),
            _ if self.review.is_none() => Out::warn("The coach is still thinking."),
            Msg::Nav(nav) => self.go_to(nav.in_list(cursor, self.run.line().len())),
            Msg::PreviousMistake => match self.mistakes().into_iter().rfind(|&at| at < cursor) {
                Some(at) => self.go_to(at),
                None => Out::inform("No mistake before this."),
            },
            Msg::NextMistake => match self.mistakes().into_iter().find(|&at| at > cursor) {
                Some(at) => self.go_to(at),
                None => Out::inform("No mistake after this."),
            },
            Msg::Open(tab) => {
                self.tab = tab;
                Out::none()
            }
            Msg::TryAgain => self.try_again(session),
            Msg::TryAgainAfter(moves) => match self.run.seek(moves) {
                Ok(()) => self.try_again(session),
                Err(why) => Out::warn(why),
            },
            Msg::WinningLine => self.show_winning_line(),
        };
        (self, out)
    }

    pub fn keys(&self) -> Keys<Msg> {
        keys(self.tab, self.review.as_ref().and_then(Review::winning_line).is_some())
    }

    /// How many moves come before the one that is shown.
    fn cursor(&self) -> usize {
        self.run.moves().len()
    }

    fn mistakes(&self) -> Vec<usize> {
        let mistakes = self.review.iter().flat_map(|review| review.assessment().mistakes);
        mistakes.map(|mistake| mistake.moves_made).collect()
    }

    fn go_to(&mut self, moves: usize) -> Out<Msg> {
        self.run.seek(moves).map_or_else(Out::warn, |()| Out::none())
    }

    fn try_again(&self, session: &Session) -> Out<Msg> {
        let trial = NewRun { is_trial: true, ..NewRun::continuing(&self.run.clone().into()) };
        let mut notice =
            format!("Move {} again, as practice. A hint checks your idea.", self.cursor() + 1);
        if !session.terminal.is_plain {
            notice += &format!(" {} goes back.", session.key(&self.keys(), EXIT));
        }
        Out::go(Route::start(trial)).and(Out::inform(notice))
    }

    fn show_winning_line(&self) -> Out<Msg> {
        let Some(last) = self.review.as_ref().and_then(Review::winning_line) else {
            return Out::inform("There is no other winning line to show.");
        };
        let mut run = self.run.clone();
        run.rename("winning line");
        match run.seek(last.moves_made).and_then(|()| run.play_line(&last.line)) {
            Ok(()) => Out::go(Route::Replay(Box::new(run.into()), last.moves_made)),
            Err(why) => Out::warn(why),
        }
    }

    pub fn read_line(&self, line: &str) -> Reply<Msg> {
        let Some(number) = line.strip_prefix("try") else { return Reply::no_game(line) };
        let length = self.run.line().len();
        match place_of(number) {
            Some(moves) if moves < length => Reply::Send(Msg::TryAgainAfter(moves)),
            _ => Reply::say(format!("Type try and a move from 1 to {length}.")),
        }
    }

    pub fn tell(&self) -> Option<Vec<String>> {
        let review = self.review.as_ref()?;
        let line = review.winning_line().map(|it| format!("From there: {}", joined(&it.line, " ")));
        let offer =
            review.worst().map(|at| format!("Type try {} to play that move again.", at + 1));
        let findings = review.summary().into_iter().chain(line);
        Some(findings.chain(review.mistakes_in_words()).chain(offer).collect())
    }
}
