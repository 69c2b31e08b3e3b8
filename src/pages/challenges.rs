//! The list of challenges: the stakes, the puzzles, the dailies and the player's own mistakes.

use std::collections::BTreeSet;

use jiff::civil::Date;
use strum::VariantArray;

use crate::progress::mistakes::MOST_OFFERED;
use crate::progress::puzzles::Puzzle;
use crate::progress::stakes::Ladder;
use crate::ui::widgets::{Canvas, Gallery, Nav, Rect};
use crate::ui::{Challenge, Keys, Out, Route, Session, Wanted};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Challenges {
    cursor: usize,
    /// How many mistakes are waiting. Absent while the coach looks for them.
    mistakes: Option<usize>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, derive_more::From)]
pub enum Msg {
    #[from]
    Nav(Nav),
    Back,
    Help,
    MistakesCounted(usize),
}

pub fn keys() -> Keys<Msg> {
    Keys::of_menu("the challenges", "choose", Msg::Back, Msg::Help)
}

impl Challenges {
    pub fn new(session: &Session) -> Self {
        Self::at(Challenge::next(&session.progress, session.today()).0)
    }

    pub fn at(challenge: Challenge) -> Self {
        Self { cursor: challenge as usize, mistakes: None }
    }

    pub fn update(mut self, msg: Msg, session: &Session) -> (Self, Out<Msg>) {
        let out = match msg {
            Msg::Nav(nav) => {
                self.cursor = nav.in_menu(self.cursor, Challenge::VARIANTS.len());
                let selected = Challenge::VARIANTS[self.cursor];
                if nav.chooses() { Out::go(route(selected, session.today())) } else { Out::none() }
            }
            Msg::Back => Out::go(Route::Back),
            Msg::Help => Out::go(Route::Help),
            Msg::MistakesCounted(count) => {
                self.mistakes = Some(count);
                Out::none()
            }
        };
        (self, out)
    }

    pub fn view(&self, session: &Session, canvas: &mut Canvas<Msg>, area: Rect) {
        let label = |&it: &Challenge| (text(it).0.to_owned(), self.note(it, session));
        let labels: Vec<_> = Challenge::VARIANTS.iter().map(label).collect();
        let (_, picture, about) = text(Challenge::VARIANTS[self.cursor]);
        let cursor = self.cursor;
        Gallery { title: "Challenges", rows: &labels, list_width: 44, cursor, picture, about }
            .draw(canvas, area);
    }

    fn note(&self, challenge: Challenge, session: &Session) -> String {
        let progress = &session.progress;
        let daily = |done: &BTreeSet<Date>| {
            if done.contains(&session.today()) { "done today" } else { "new today" }
        };
        match challenge {
            _ if !progress.is_known() => "looking…".to_owned(),
            Challenge::Stakes => {
                format!("{} of {} won", progress.stakes_won(), Ladder::built_in().stakes().len())
            }
            Challenge::Puzzles => match progress.puzzle_rating {
                Some(rating) => format!("puzzle rating {rating}"),
                None => "none tried yet".to_owned(),
            },
            Challenge::DailyDeal => daily(&progress.daily_deals).to_owned(),
            Challenge::DailyPuzzle => daily(&progress.daily_puzzles).to_owned(),
            Challenge::Mistakes => match self.mistakes {
                None => "looking…".to_owned(),
                Some(0) => "none waiting".to_owned(),
                Some(MOST_OFFERED) => format!("{MOST_OFFERED} or more"),
                Some(count) => format!("{count} to put right"),
            },
        }
    }
}

fn route(challenge: Challenge, today: Date) -> Route {
    match challenge {
        Challenge::Stakes => Route::Stakes,
        Challenge::Puzzles => Route::Deal(Wanted::NextPuzzle),
        Challenge::DailyDeal => Route::Daily(today),
        Challenge::DailyPuzzle => Route::Deal(Wanted::Puzzle(Puzzle::daily_number(today))),
        Challenge::Mistakes => Route::Deal(Wanted::NextMistake),
    }
}

/// A challenge's label, the name of its picture, and a line about it.
fn text(challenge: Challenge) -> (&'static str, &'static str, &'static str) {
    match challenge {
        Challenge::Stakes => (
            "Stakes",
            "Dragon",
            "Ten games, each with one more hardship. Win one to unlock the next.",
        ),
        Challenge::Puzzles => {
            ("Puzzles", "Lich", "Endings with every card shown, picked to suit your skill.")
        }
        Challenge::DailyDeal => {
            ("Daily deal", "Grail", "One deal for everyone, each day. The first try counts.")
        }
        Challenge::DailyPuzzle => ("Daily puzzle", "Gambler", "One puzzle for everyone, each day."),
        Challenge::Mistakes => (
            "Your mistakes",
            "Skull",
            "Mistakes from your own games come back until you get them right.",
        ),
    }
}
