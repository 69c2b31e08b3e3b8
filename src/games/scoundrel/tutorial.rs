//! The tutorial: a stacked deck, and a lesson for each move. It has no state of its own, so it is
//! saved, resumed and undone like any run.

use super::rules::{Dungeon, Move, Setup};
use crate::engine::{Practice, Run};
use crate::shell::action::{BAREHANDED, ENGAGE, LEFT, RIGHT, SKIP};
use crate::shell::{Action, NewRun};

const DECK: &str = "5S 5H 7D JC 2C 9S QS KC AS 10C 10D 8H 4C 9H";

/// Each with the move that it waits for.
const SCRIPT: &[(&str, &str)] = &[
    ("5S", "Spades and clubs are monsters. With bare hands, one costs its whole value in life."),
    ("5H", "Hearts are potions. They heal their value, but never above 20."),
    ("7D", "Diamonds are weapons. Take it, and the card left over follows you to the next room."),
    ("JC", "A weapon takes its value off the blow: this Troll is 11, and will cost only 4."),
    (
        "bare:2C",
        "[11] is your sword's rating: it can strike nothing above its last kill. Don't waste that on a Rat!",
    ),
    ("9S", "You paid 2 life to keep the rating at 11, so your sword can still strike this 9."),
    (
        "skip",
        "The rating fell to 9, and all of these are too strong. You may skip a room, but not two in a row.",
    ),
    ("10D", "Those monsters went under the deck, and will return. A new weapon strikes anything."),
];

const ON_YOUR_OWN: &str = "Now finish alone. Save your 10♦ for the strongest monsters, and fight small ones barehanded. If they become too strong, undo your way back.";

pub struct Lesson {
    pub number: usize,
    pub of: usize,
    pub text: &'static str,
    /// The only move that the lesson accepts.
    pub awaited: Option<Move>,
}

pub fn new_run() -> NewRun {
    let setup = Setup { deck: DECK.parse().ok(), ..Setup::default() };
    NewRun { practice: Some(Practice::Tutorial), ..NewRun::new::<Dungeon>(&setup, None) }
}

impl Lesson {
    pub fn of(run: &Run<Dungeon>) -> Option<Self> {
        let made = run.moves().len().min(SCRIPT.len());
        let (mv, text) = SCRIPT.get(made).copied().unwrap_or(("", ON_YOUR_OWN));
        let lesson =
            Self { number: made + 1, of: SCRIPT.len() + 1, text, awaited: mv.parse().ok() };
        (run.practice() == Some(Practice::Tutorial)).then_some(lesson)
    }

    pub fn allows(&self, mv: Move) -> bool {
        self.awaited.is_none_or(|awaited| mv == awaited)
    }

    /// What to press, given the name of each action's key.
    pub fn instruction(&self, key: impl Fn(Action) -> String) -> Option<String> {
        let select = |card| format!("Select {card:#} with {} {}", key(LEFT), key(RIGHT));
        Some(match self.awaited? {
            Move::Face(card) => format!("{} and press {}.", select(card), key(ENGAGE)),
            Move::Barehanded(card) => {
                format!("{} and press {} for bare hands.", select(card), key(BAREHANDED))
            }
            Move::Skip => format!("Press {} to skip.", key(SKIP)),
        })
    }
}
