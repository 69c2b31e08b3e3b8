//! Five short games, each of which is won by one idea of the strategy page. A run is known for a
//! lesson by its deck, so it stays one when it is repeated.

use std::sync::LazyLock;

use crate::engine::Practice;
use crate::rules::{Dungeon, Setup};
use crate::shell::NewRun;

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

    pub fn new_run(self) -> NewRun {
        NewRun { practice: Some(Practice::Tutorial), ..NewRun::new::<Dungeon>(&self.setup(), None) }
    }

    pub fn place(self) -> String {
        format!("Lesson {} of {}", self.number, LESSONS.len())
    }
}
