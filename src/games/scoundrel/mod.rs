//! Scoundrel, the main game. `table/update.rs` is the place to start reading.

pub mod bot;
pub mod coach;
pub mod daily;
mod form;
mod help;
pub mod laps;
pub mod lessons;
pub mod options;
pub mod players;
mod recap;
pub mod review;
pub mod rules;
pub mod solver;
pub mod table;
mod text;
pub mod tutorial;

use self::daily::Daily;
use self::lessons::Lesson;
use self::review::{Review, ReviewScreen};
use self::rules::{Dungeon, Setup};
use self::table::Table;
use crate::engine::{Content, Faults, Record, Rules, Run, Seed};
use crate::play::{EndText, Finding, Game, MenuEntry, Recap};
use crate::shell::{AnyScreen, Cmd, NewRun, Session};

impl Game for Dungeon {
    type Board = Table;
    type Form = form::SetupForm;

    const MENU: MenuEntry = MenuEntry {
        picture: "Title",
        note: "the card dungeon",
        about: "44 cards, rooms of four, 20 life.",
    };

    fn new_game(setup: &Setup, _: &Session) -> Cmd {
        if let Some(lesson) = tutorial::next_lesson(setup) {
            return Cmd::start(lesson.new_run());
        }
        let shuffled = Setup { merchants: setup.has_merchants(), deck: None, ..*setup };
        Cmd::start(NewRun::new::<Self>(&shuffled, None))
    }

    fn all_content() -> Content {
        Self::content(&Setup::default().with_merchants(true))
    }

    fn check_content(content: &Content) -> Result<(), Faults> {
        Self::start(&Setup::default().with_merchants(true), Seed(0), content).map(drop)
    }

    fn unwinnable_modes() -> Vec<String> {
        Setup::every_mode().filter(|setup| setup.endless).map(|setup| setup.mode()).collect()
    }

    fn end_text(run: &Run<Self>, record: &Record) -> EndText {
        let lesson = Lesson::of(run.setup());
        let has_next = tutorial::next_lesson(run.setup()).is_some();
        EndText {
            deal: match lesson {
                Some(lesson) => format!("{}: {}", lesson.place(), lesson.title),
                None => format!("Deal: {}", run.deal()),
            },
            new_game: if has_next { "Next lesson" } else { "New deal" },
            same_again: if lesson.is_some() { "This lesson again" } else { "Same deal again" },
            ..EndText::usual(record)
        }
    }

    fn recap(run: &Run<Self>) -> Option<Recap> {
        recap::of(run)
    }

    fn assess(run: &Run<Self>) -> Vec<Finding> {
        recap::assess(run)
    }

    fn review(run: &Run<Self>) -> Option<AnyScreen> {
        Review::is_possible(run.setup()).then(|| AnyScreen::new(ReviewScreen::new(run.clone())))
    }

    fn share(record: &Record, _: &Session) -> Option<AnyScreen> {
        record.daily.map(|date| AnyScreen::new(Daily::new(date)))
    }
}
