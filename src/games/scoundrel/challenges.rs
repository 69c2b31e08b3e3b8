//! The screen of all that there is to come back for, and which of it is next.

use strum::VariantArray;

use super::daily::Daily;
use super::dealer::{Dealer, Wanted};
use super::progress::Progress;
use super::puzzles::collection::Puzzle;
use super::puzzles::mistakes::MOST_OFFERED;
use super::stakes::ladder::Ladder;
use super::stakes::screen::Stakes;

use crate::shell::{Cmd, Keys, NewRun, Reply, Screen, Session};
use crate::widgets::{Canvas, Gallery, Nav, Rect};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Challenges {
    cursor: usize,
    /// How many blunders are waiting. Absent while the coach looks for them.
    mistakes: Option<usize>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, VariantArray)]
pub enum Challenge {
    Stakes,
    Puzzles,
    DailyDeal,
    DailyPuzzle,
    Mistakes,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, derive_more::From)]
pub enum Msg {
    #[from]
    Nav(Nav),
    Back,
    Help,
    Shown,
    Counted(usize),
}

pub fn keys() -> Keys<Msg> {
    Keys::of_menu("the challenges", "choose", Msg::Back, Msg::Help)
}

impl Challenge {
    /// The next thing worth doing, and a few words for it.
    pub fn next(session: &Session) -> (Self, String) {
        let (progress, today) = (Progress::of(session), Some(session.today()));
        let stake = progress.stakes_won().saturating_add(1);
        if progress.last_daily_deal < today {
            (Self::DailyDeal, "Today's deal".to_owned())
        } else if progress.last_daily_puzzle < today {
            (Self::DailyPuzzle, "Today's puzzle".to_owned())
        } else if Ladder::built_in().get(stake).is_ok() {
            (Self::Stakes, format!("Stake {stake} is open"))
        } else {
            (Self::Puzzles, "A rated puzzle".to_owned())
        }
    }

    fn open(self, session: &Session) -> Cmd {
        match self {
            Self::Stakes => Cmd::open(Stakes::new(session)),
            Self::Puzzles => Dealer::deal(Wanted::NextPuzzle),
            Self::DailyDeal => Cmd::open(Daily::new(session.today())),
            Self::DailyPuzzle => {
                Dealer::deal(Wanted::Puzzle(Puzzle::daily_number(session.today())))
            }
            Self::Mistakes => Dealer::deal(Wanted::NextMistake),
        }
    }

    /// Its label, its picture and what it is.
    fn text(self) -> (&'static str, &'static str, &'static str) {
        match self {
            Self::Stakes => (
                "Stakes",
                "Dragon",
                "Ten games, each with one more hardship. Win one to unlock the next.",
            ),
            Self::Puzzles => {
                ("Puzzles", "Lich", "Endings with every card shown, picked to suit your rating.")
            }
            Self::DailyDeal => {
                ("Daily deal", "Grail", "One deal for everyone, each day. The first try counts.")
            }
            Self::DailyPuzzle => ("Daily puzzle", "Gambler", "One puzzle for everyone, each day."),
            Self::Mistakes => (
                "Your mistakes",
                "Skull",
                "Blunders from your own games come back until you get them right.",
            ),
        }
    }
}

impl Challenges {
    pub fn new(session: &Session) -> Self {
        Self::at(Challenge::next(session).0)
    }

    pub fn at(challenge: Challenge) -> Self {
        Self { cursor: challenge as usize, mistakes: None }
    }

    fn note(&self, challenge: Challenge, progress: &Progress, session: &Session) -> String {
        let daily = |last| if last >= Some(session.today()) { "done today" } else { "new today" };
        match challenge {
            Challenge::Stakes => {
                format!("{} of {} won", progress.stakes_won(), Ladder::built_in().stakes().len())
            }
            Challenge::Puzzles => match progress.puzzle_rating {
                Some(rating) => format!("your rating is {rating}"),
                None => "earn a rating".to_owned(),
            },
            Challenge::DailyDeal => daily(progress.last_daily_deal).to_owned(),
            Challenge::DailyPuzzle => daily(progress.last_daily_puzzle).to_owned(),
            Challenge::Mistakes => match self.mistakes {
                None => "looking…".to_owned(),
                Some(0) => "none waiting".to_owned(),
                Some(MOST_OFFERED) => format!("{MOST_OFFERED} or more"),
                Some(count) => format!("{count} to put right"),
            },
        }
    }
}

impl Screen for Challenges {
    type Msg = Msg;

    fn update(mut self, msg: Msg, session: &Session) -> (Self, Vec<Cmd>) {
        let cmds = match msg {
            Msg::Nav(nav) => {
                self.cursor = nav.in_menu(self.cursor, Challenge::VARIANTS.len());
                Vec::from_iter(
                    nav.chooses().then(|| Challenge::VARIANTS[self.cursor].open(session)),
                )
            }
            Msg::Back => vec![Cmd::back()],
            Msg::Help => vec![Cmd::help()],
            Msg::Shown => {
                let count = Reply::new(|runs: Vec<NewRun>| Msg::Counted(runs.len()));
                vec![Cmd::UpdateProgress, Cmd::LoadMistakes(count)]
            }
            Msg::Counted(count) => {
                self.mistakes = Some(count);
                Vec::new()
            }
        };
        (self, cmds)
    }

    fn view(&self, session: &Session, canvas: &mut Canvas<Msg>, area: Rect) {
        let progress = Progress::of(session);
        let label = |&it: &Challenge| (it.text().0.to_owned(), self.note(it, &progress, session));
        let labels: Vec<_> = Challenge::VARIANTS.iter().map(label).collect();
        let (_, picture, about) = Challenge::VARIANTS[self.cursor].text();
        let cursor = self.cursor;
        Gallery { title: "Challenges", rows: &labels, list_width: 44, cursor, picture, about }
            .draw(canvas, area);
    }

    fn keys(&self) -> Keys<Msg> {
        keys()
    }

    fn on_show(&self) -> Option<Msg> {
        Some(Msg::Shown)
    }
}
