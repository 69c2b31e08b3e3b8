//! Scoundrel, the main game. `table/update.rs` is the place to start reading.

pub mod challenges;
pub mod daily;
pub mod dealer;
pub mod feats;
mod form;
mod help;
pub mod laps;
pub mod lessons;
pub mod options;
pub mod players;
pub mod progress;
pub mod puzzles;
mod recap;
pub mod review;
pub mod stakes;
pub mod table;
mod text;
pub mod tutorial;

use jiff::tz::TimeZone;

use self::daily::Daily;
use self::dealer::{Dealer, Wanted};
use self::lessons::Lesson;
use self::progress::Progress;
use self::puzzles::end::PuzzleEnd;
use self::review::{Review, ReviewScreen};
use self::stakes::ladder::Ladder;
use self::table::Table;
use crate::engine::{Content, Faults, Practice, Record, Rules, Run, Seed, Status};
use crate::play::{EndText, Finding, Game, MenuEntry, Recap};
use crate::rules::{Dungeon, Mode, Setup};
use crate::shell::{AnyScreen, Cmd, Session};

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
        let shuffled = Setup { merchants: setup.has_merchants(), deck: None, ..setup.clone() };
        Dealer::deal(match Mode::of(&shuffled) {
            Mode::Chosen(setup) => Wanted::Game(setup, None),
            Mode::Stake(number) => Wanted::Stake(number, None),
            Mode::Puzzle(_) => Wanted::NextPuzzle,
            Mode::Mistake(_) => Wanted::NextMistake,
        })
    }

    fn all_content() -> Content {
        Self::content(&Setup::default().with_merchants(true)).with(Ladder::built_in_content())
    }

    fn check_content(content: &Content) -> Result<(), Faults> {
        let mut faults = Faults::default();
        faults.keep(Self::start(&Setup::default().with_merchants(true), Seed(0), content));
        faults.keep(Ladder::read(content));
        faults.or(())
    }

    fn can_be_won(mode: &str) -> bool {
        !Mode::read(mode).is_some_and(|mode| mode.is_endless())
    }

    fn early_end(run: &Run<Self>) -> Option<Status> {
        puzzles::result::of(run)
    }

    fn own_end_screen(run: &Run<Self>, record: &Record) -> Option<AnyScreen> {
        PuzzleEnd::new(run, record).map(AnyScreen::new)
    }

    fn arguments(run: &Run<Self>, record: &Record) -> Option<String> {
        if record.daily == Some(record.day(&TimeZone::UTC)) {
            return Some("--daily".to_owned());
        }
        let is_taught =
            record.practice == Some(Practice::Tutorial) || Lesson::of(run.setup()).is_some();
        (!is_taught).then(|| options::arguments(run.setup(), record.seed))
    }

    fn honours(record: &Record, session: &Session) -> Vec<String> {
        Progress::of(session).honours(record.id)
    }

    fn end_text(run: &Run<Self>, record: &Record) -> EndText {
        let lesson = Lesson::of(run.setup());
        let has_next = tutorial::next_lesson(run.setup()).is_some();
        let is_won = record.status == Status::Won && record.is_ranked();
        let next_stake =
            run.setup().stake.filter(|_| is_won).map(|number| number.saturating_add(1));
        let next_stake = next_stake.filter(|&number| Ladder::built_in().get(number).is_ok());
        EndText {
            deal: match lesson {
                Some(lesson) => format!("{}: {}", lesson.place(), lesson.title),
                None => format!("Deal: {}", run.deal()),
            },
            new_game: match next_stake {
                Some(_) => "Next stake",
                None if has_next => "Next lesson",
                None => "New deal",
            },
            next: next_stake.map(|number| AnyScreen::new(Dealer::new(Wanted::Stake(number, None)))),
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
