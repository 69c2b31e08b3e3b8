//! The tutorial: a stacked deck, and a step for each move. It has no state of its own, so it is
//! saved, resumed and undone like any run. The lessons follow it.

use super::lessons::{LESSONS, Lesson};
use super::puzzles::result::question;
use crate::engine::{Practice, Run};
use crate::overlays::{Item, List, Picker};
use crate::rules::{Dungeon, Move, Setup};
use crate::shell::{AnyMsg, AppMsg, NewRun};
use crate::solver::Solver;

const DECK: &str = "5S 5H 7D JC 2C 9S QS KC AS 10C 10D 8H 4C 9H";

/// Each with the move that it waits for.
const SCRIPT: &[(&str, &str)] = &[
    ("5S", "Spades and clubs are monsters. With bare hands, one costs its whole value in life."),
    ("5H", "Hearts are potions. They heal their value, but never above 20."),
    ("7D", "Diamonds are weapons. Take it, and the card left over follows you to the next room."),
    ("JC", "A weapon takes its value off the blow: a J is 11, so this Troll will cost only 4."),
    (
        "bare:2C",
        "[11] is your sword's rating. Its last kill was a J, so it strikes nothing higher. Don't waste that on a Rat!",
    ),
    ("9S", "You paid 2 life to keep the rating at 11, so your sword can still strike this 9."),
    (
        "skip",
        "The rating fell to 9, and all of these are too strong. You may skip a room, but not two in a row.",
    ),
    (
        "10D",
        "Those monsters went under the deck: they return after the cards that are still unseen. A new weapon strikes anything.",
    ),
];

const ON_YOUR_OWN: &str = "Now finish alone. Save your 10♦ for the strongest monsters, and fight small ones barehanded. If they become too strong, undo your way back.";

const LESSON_LOST: &str = "The lesson cannot be won from here. Undo until its advice comes back, and try another move or ask for a hint.";

/// What the tutorial, a lesson or a puzzle has to say at this point.
pub struct Guidance {
    /// As in `Step 3 of 9`.
    pub place: String,
    pub text: String,
    /// The only move that is accepted.
    pub awaited: Option<Move>,
    /// Whether it may take the place of the cards to come, in a window too small for both.
    pub comes_first: bool,
}

fn setup() -> Setup {
    Setup { deck: DECK.parse().ok(), ..Setup::default() }
}

pub fn new_run() -> NewRun {
    NewRun { practice: Some(Practice::Tutorial), ..NewRun::new::<Dungeon>(&setup(), None) }
}

/// The lesson that follows a game of this setup.
pub fn next_lesson(after: &Setup) -> Option<Lesson> {
    let done = if *after == setup() { 0 } else { Lesson::of(after)?.number };
    Lesson::numbered(done + 1)
}

/// A list from which to start the tutorial or any lesson.
pub fn contents() -> Picker {
    let item = |label: String, note, run| Item {
        detail: String::new(),
        mv: Some(AnyMsg::new(AppMsg::Start(Box::new(run)))),
        ..Item::new(label, note)
    };
    let rules = item("The rules".into(), "The tutorial, in three minutes.", new_run());
    let lessons = LESSONS.map(|it| item(it.title.into(), it.text, it.new_run()));
    Picker::new(vec![List::new("Lessons", lessons.into_iter().chain([rules]))], 0)
}

impl Guidance {
    pub fn of(run: &Run<Dungeon>) -> Option<Self> {
        if let Some((place, text)) = question(run.setup()) {
            return Some(Self { place, text, awaited: None, comes_first: false });
        }
        let is_unread = run.moves().is_empty();
        if let Some(lesson) = Lesson::of(run.setup()) {
            let is_lost = Solver::new().verdict(run.game()).is_ok_and(|it| !it.is_winnable());
            let text = if is_lost { LESSON_LOST } else { lesson.text }.to_owned();
            return Some(Self {
                place: lesson.place(),
                text,
                awaited: None,
                comes_first: is_unread,
            });
        }
        let made = run.moves().len().min(SCRIPT.len());
        let (mv, text) = SCRIPT.get(made).copied().unwrap_or(("", ON_YOUR_OWN));
        (run.practice() == Some(Practice::Tutorial)).then(|| Self {
            place: format!("Step {} of {}", made + 1, SCRIPT.len() + 1),
            text: text.to_owned(),
            awaited: mv.parse().ok(),
            comes_first: made < SCRIPT.len(),
        })
    }

    pub fn allows(&self, mv: Move) -> bool {
        self.awaited.is_none_or(|awaited| mv == awaited)
    }
}
