//! The list of challenges: the stakes, the puzzles, the dailies and the player's own mistakes.

use std::collections::BTreeSet;

use jiff::civil::Date;
use strum::VariantArray;

use crate::progress::daily_puzzle::share_line;
use crate::progress::mistakes::MOST_OFFERED;
use crate::progress::puzzles::Puzzle;
use crate::progress::rating::Standing;
use crate::progress::stakes::Ladder;
use crate::progress::streak::Streak;
use crate::progress::themes::weakest;
use crate::ui::widgets::{Canvas, Gallery, Nav, Rect};
use crate::ui::{Challenge, History, Keys, Out, Route, Session, Wanted};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Challenges {
    cursor: usize,
    /// How many mistakes are waiting. Absent while the coach looks for them.
    mistakes: Option<usize>,
    /// Absent until the history has been read.
    puzzles: Option<Puzzles>,
}

/// What the history says of the puzzles.
#[derive(Debug, Clone, PartialEq, Eq)]
struct Puzzles {
    standing: Standing,
    streak: Streak,
    /// Today's result, if there is one.
    daily: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Eq, derive_more::From)]
pub enum Msg {
    #[from]
    Nav(Nav),
    Back,
    Help,
    MistakesCounted(usize),
    History(History),
}

pub fn keys() -> Keys<Msg> {
    Keys::of_menu("the challenges", "choose", Msg::Back, Msg::Help)
}

impl Challenges {
    pub fn new(session: &Session) -> Self {
        Self::at(Challenge::next(&session.progress, session.today()).0)
    }

    pub fn at(challenge: Challenge) -> Self {
        Self { cursor: challenge as usize, mistakes: None, puzzles: None }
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
            Msg::History(History { records, .. }) => {
                self.puzzles = Some(Puzzles {
                    standing: Standing::of(&records),
                    streak: Streak::of(&records),
                    daily: share_line(&records, session.today()),
                });
                Out::none()
            }
        };
        (self, out)
    }

    pub fn view(&self, session: &Session, canvas: &mut Canvas<Msg>, area: Rect) {
        let label = |&it: &Challenge| (text(it).0.to_owned(), self.note(it, session));
        let labels: Vec<_> = Challenge::VARIANTS.iter().map(label).collect();
        let selected = Challenge::VARIANTS[self.cursor];
        let (_, picture, usual) = text(selected);
        let news = self.puzzles.as_ref().and_then(|it| it.news(selected, session));
        let about = news.as_deref().unwrap_or(usual);
        let cursor = self.cursor;
        Gallery { title: "Challenges", rows: &labels, list_width: 44, cursor, picture, about }
            .draw(canvas, area);
    }

    fn note(&self, challenge: Challenge, session: &Session) -> String {
        let progress = &session.progress;
        let daily = |done: &BTreeSet<Date>| {
            if done.contains(&session.today()) { "done today" } else { "new today" }
        };
        let looking = || "looking…".to_owned();
        match challenge {
            _ if !progress.is_known() => looking(),
            Challenge::Stakes => {
                format!("{} of {} won", progress.stakes_won(), Ladder::built_in().stakes().len())
            }
            Challenge::Puzzles => match progress.puzzle_rating {
                Some(rating) => format!("puzzle rating {rating}"),
                None => "none tried yet".to_owned(),
            },
            Challenge::Themes => self.puzzles.as_ref().map_or_else(looking, Puzzles::themes_note),
            Challenge::Streak => self.puzzles.as_ref().map_or_else(looking, Puzzles::streak_note),
            Challenge::DailyDeal => daily(&progress.daily_deals).to_owned(),
            Challenge::DailyPuzzle => daily(&progress.daily_puzzles).to_owned(),
            Challenge::Mistakes => match self.mistakes {
                None => looking(),
                Some(0) => "none waiting".to_owned(),
                Some(MOST_OFFERED) => format!("{MOST_OFFERED} or more"),
                Some(count) => format!("{count} to put right"),
            },
        }
    }
}

impl Puzzles {
    fn themes_note(&self) -> String {
        match weakest(&self.standing) {
            Some(theme) => format!("← {}", theme.title()),
            None => "practise one idea".to_owned(),
        }
    }

    fn streak_note(&self) -> String {
        match (self.streak.length(), self.streak.best) {
            (_, 0) => "no best yet".to_owned(),
            (0, best) => format!("best {best}"),
            (length, best) => format!("{length} so far, best {best}"),
        }
    }

    /// What takes the place of the usual line about a challenge.
    fn news(&self, challenge: Challenge, session: &Session) -> Option<String> {
        match challenge {
            Challenge::Puzzles if !self.standing.tries.is_empty() => Some(format!(
                "Your puzzle rating is {}, give or take {}.",
                self.standing.rating(),
                self.standing.deviation(session.now.date)
            )),
            Challenge::Themes => weakest(&self.standing).map(|theme| {
                format!("Unrated practice. Your weakest theme is \"{}\".", theme.title())
            }),
            Challenge::DailyPuzzle => self.daily.clone(),
            _ => None,
        }
    }
}

fn route(challenge: Challenge, today: Date) -> Route {
    match challenge {
        Challenge::Stakes => Route::Stakes,
        Challenge::Puzzles => Route::Deal(Wanted::NextPuzzle),
        Challenge::Themes => Route::Themes,
        Challenge::Streak => Route::Deal(Wanted::StreakPuzzle),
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
        Challenge::Themes => ("Puzzle themes", "Medusa", "Unrated practice at one kind of puzzle."),
        Challenge::Streak => (
            "Puzzle streak",
            "Minotaur",
            "Puzzles that get harder until your first miss. They are unrated.",
        ),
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
