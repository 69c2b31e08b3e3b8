//! One move of a game, beside the coach's.

use serde::Serialize;
use strum::{Display, IntoStaticStr, VariantArray};

use super::mistake::MistakeKind;
use crate::coach::{Advice, Coach};
use crate::engine::Chance;
use crate::games::scoundrel::players::hint;
use crate::play::Hint;
use crate::rules::{Dungeon, Move, View};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Decision {
    pub room: u32,
    pub played: Move,
    /// It sets the best move beside the one played, if that was worse.
    pub hint: Hint<Move>,
    /// With the best move, and with the one played.
    pub before: Chance,
    pub after: Chance,
    /// Only a move that gave up a point or more has one.
    pub mistake: Option<MistakeKind>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[derive(Display, IntoStaticStr, VariantArray, Serialize)]
#[strum(serialize_all = "lowercase")]
#[serde(into = "&str")]
pub enum Grade {
    Best,
    /// Not the coach's move, but it kept the chance as it was.
    #[strum(serialize = "same odds")]
    Even,
    /// Nothing could have saved the game.
    #[strum(serialize = "too late")]
    TooLate,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Decision {
    /// The least that each gives up, in hundredths of a point.
    pub const MISTAKE: i32 = 400;
    pub const BLUNDER: i32 = 1200;

    /// There is none for an illegal move, or where the coach can give no chances.
    pub fn of(coach: &mut Coach, dungeon: &Dungeon, played: Move) -> Option<Self> {
        let view = View::from(dungeon);
        let advice = coach.advise(&view)?;
        let (before, after) = advice.chance(advice.best()).zip(advice.chance(played))?;
        let reason = coach.reason(&view, &advice, Some(played))?;
        let is_mistake = before.less(after) >= Advice::NEGLIGIBLE;
        Some(Self {
            room: dungeon.room_number(),
            played,
            hint: hint(&advice, &reason),
            before,
            after,
            mistake: MistakeKind::of(dungeon, &reason).filter(|_| is_mistake),
        })
    }

    /// In hundredths of a point.
    pub fn given_up(&self) -> i32 {
        self.before.less(self.after)
    }

    /// Whether some move would have given up a point or more.
    pub fn is_real(&self) -> bool {
        self.hint.chances.iter().any(|&(_, it)| self.before.less(it) >= Advice::NEGLIGIBLE)
    }

    pub fn grade(&self) -> Grade {
        match self.given_up() {
            _ if self.before == Chance::NONE => Grade::TooLate,
            ..=0 if self.played == self.hint.best => Grade::Best,
            ..=0 => Grade::Even,
            1..Advice::NEGLIGIBLE => Grade::Good,
            Advice::NEGLIGIBLE..Self::MISTAKE => Grade::Inaccuracy,
            Self::MISTAKE..Self::BLUNDER => Grade::Mistake,
            _ => Grade::Blunder,
        }
    }
}
