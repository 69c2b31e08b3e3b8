//! The tutorial, and five lessons that are each won by one idea of the strategy page. They keep no
//! state: a run is known for one by its deck, so it is saved, resumed and undone like any other.

use std::sync::LazyLock;

use super::puzzles::question;
use crate::engine::{Practice, Run};
use crate::rules::{Dungeon, Move, Setup};
use crate::solver::Solver;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Lesson {
    pub number: usize,
    pub title: &'static str,
    pub text: &'static str,
    deck: &'static str,
}

pub const LESSONS: [Lesson; 5] = [
    Lesson {
        number: 1,
        title: "Keep your weapon sharp",
        text: "A weapon cannot strike above its last kill, and court cards are coming. Fight the small monsters barehanded, and the big from the strongest down.",
        deck: "9D 3C 2S KS QC JS 10C",
    },
    Lesson {
        number: 2,
        title: "Waste no potion",
        text: "Life stops at 20, so a potion drunk too early is lost. Take your blows first and drink after, or carry the potion into the next room.",
        deck: "10H 9S 8C 2D 10S 6C 3S",
    },
    Lesson {
        number: 3,
        title: "Use up the old weapon",
        text: "A new weapon is at its best on its first kills. Spend the old one on all that it can strike, and keep the new one for the court cards.",
        deck: "6D 9C 2H 7S 10D 6C 5S AS KC QS",
    },
    Lesson {
        number: 4,
        title: "Skip good rooms too",
        text: "A skip is not only for fleeing. At full life these potions would be wasted; from under the deck they come back when you need them.",
        deck: "10H 9H 8H 2S 9S 7C 3S 8C 6S",
    },
    Lesson {
        number: 5,
        title: "Count the ending",
        text: "Skip, and you will know the whole order. Then add up both rooms before you move: only one card is the right one to carry.",
        deck: "QS AC 4C 9C 10D QC 4S 2C",
    },
];

impl Lesson {
    pub fn of(setup: &Setup) -> Option<Self> {
        // Every frame asks, so the decks are read only once.
        static SETUPS: LazyLock<[Setup; LESSONS.len()]> =
            LazyLock::new(|| LESSONS.map(Lesson::setup));
        setup.deck.as_ref()?;
        Some(LESSONS[SETUPS.iter().position(|lesson| lesson == setup)?])
    }

    /// Counted from 1.
    pub fn numbered(number: usize) -> Option<Self> {
        LESSONS.into_iter().find(|lesson| lesson.number == number)
    }

    pub fn setup(self) -> Setup {
        Setup { deck: self.deck.parse().ok(), ..Setup::default() }
    }

    pub fn place(self) -> String {
        format!("Lesson {} of {}", self.number, LESSONS.len())
    }
}

const TUTORIAL_DECK: &str = "5S 5H 7D JC 2C 9S QS KC AS 10C 10D 8H 4C 9H";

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

pub fn tutorial_setup() -> Setup {
    Setup { deck: TUTORIAL_DECK.parse().ok(), ..Setup::default() }
}

/// The lesson that follows a game of this setup.
pub fn next_lesson(after: &Setup) -> Option<Lesson> {
    let done = if *after == tutorial_setup() { 0 } else { Lesson::of(after)?.number };
    Lesson::numbered(done + 1)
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
