//! Skill, which is the chance that a player gives up for each real decision, and the kinds of mistake.

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use strum::Display;

use crate::coach::{Cause, Comparison, Reason, Way};
use crate::rules::{Dungeon, Kind, Weapon};

/// A title needs this many real decisions, which is about two games.
const FEWEST_DECISIONS: u32 = 40;
/// Skill is taken over this many of the latest games.
pub const RECENT_GAMES: usize = 10;

/// The best first. `cargo bench --bench coach -- titles` measures the players.
pub const TITLES: [Title; 6] = [
    Title { name: "Master", at_most: 60, player: "the coach, with 1 move in 50 made at random" },
    Title { name: "Expert", at_most: 110, player: "a player who keeps to the strategy page" },
    Title { name: "Adept", at_most: 260, player: "the coach, with 1 move in 10 made at random" },
    Title {
        name: "Journeyman",
        at_most: 340,
        player: "the strategy page, with 1 move in 10 at random",
    },
    Title { name: "Apprentice", at_most: 520, player: "a player who looks only at the next move" },
    Title { name: "Novice", at_most: i32::MAX, player: "a player who has only begun" },
];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Title {
    pub name: &'static str,
    /// What the computer player gives up for each real decision, in hundredths of a point.
    pub at_most: i32,
    pub player: &'static str,
}

/// What the records keep of a review.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Assessment {
    pub real_decisions: u32,
    /// By all the real decisions together, in hundredths of a point.
    pub given_up: i32,
    pub mistakes: Vec<Mistake>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mistake {
    pub moves_made: usize,
    pub kind: MistakeKind,
    /// In hundredths of a point.
    pub cost: i32,
    /// Whether it was graded a mistake or a blunder, and not only an inaccuracy.
    #[serde(default)]
    pub is_serious: bool,
}

/// The mistakes of one kind.
pub struct Habit {
    pub kind: MistakeKind,
    pub times: usize,
    /// The mean, in hundredths of a point.
    pub cost: i32,
}

/// Hundredths of a point, as in `5.4 points`.
pub fn points(hundredths: i32) -> String {
    format!("{:.1} points", f64::from(hundredths) / 100.0)
}

impl Assessment {
    /// Several games as one.
    pub fn total<'a>(games: impl IntoIterator<Item = &'a Self>) -> Self {
        games.into_iter().fold(Self::default(), |mut total, game| {
            total.real_decisions = total.real_decisions.saturating_add(game.real_decisions);
            total.given_up = total.given_up.saturating_add(game.given_up);
            total.mistakes.extend(&game.mistakes);
            total
        })
    }

    /// In hundredths of a point.
    pub fn given_up_a_decision(&self) -> Option<i32> {
        self.given_up.checked_div(self.real_decisions.try_into().ok()?)
    }

    /// The percentage of the real decisions that were no mistake.
    pub fn accuracy(&self) -> Option<u8> {
        let real = self.real_decisions as usize;
        (real.saturating_sub(self.mistakes.len()) * 100).checked_div(real).map(|it| it as u8)
    }

    /// The title earned, and the next one up.
    pub fn title(&self) -> Option<(Title, Option<Title>)> {
        let mean =
            self.given_up_a_decision().filter(|_| self.real_decisions >= FEWEST_DECISIONS)?;
        let place = TITLES.iter().position(|title| mean <= title.at_most)?;
        Some((TITLES[place], TITLES[..place].last().copied()))
    }

    /// The commonest first.
    pub fn habits(&self) -> Vec<Habit> {
        let mistakes = self.mistakes.iter().sorted_by_key(|it| it.kind).collect_vec();
        let habits = mistakes.chunk_by(|a, b| a.kind == b.kind).map(|same| {
            let total: i64 = same.iter().map(|it| i64::from(it.cost)).sum();
            Habit {
                kind: same[0].kind,
                times: same.len(),
                cost: (total / same.len() as i64) as i32,
            }
        });
        habits.sorted_by_key(|habit| (habit.times, habit.cost)).rev().collect()
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Display, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MistakeKind {
    #[strum(serialize = "miscounted ending")]
    MiscountedEnding,
    #[strum(serialize = "missed skip")]
    MissedSkip,
    #[strum(serialize = "needless skip")]
    NeedlessSkip,
    #[strum(serialize = "wasted potion")]
    WastedPotion,
    #[strum(serialize = "weapon replaced too soon")]
    ReplacedWeapon,
    #[strum(serialize = "dulled weapon")]
    DulledWeapon,
    #[strum(serialize = "needless damage")]
    NeedlessDamage,
    #[strum(serialize = "wrong card carried")]
    WrongCardCarried,
    #[strum(serialize = "misplayed merchant room")]
    MerchantRoom,
    #[strum(serialize = "weak finish")]
    WeakFinish,
}

impl MistakeKind {
    /// What is wrong with the worse way of a reason. It agrees with the cause that the reason gives.
    pub fn of(dungeon: &Dungeon, reason: &Reason) -> Option<Self> {
        let comparison = match reason {
            Reason::Comparison(comparison) => comparison,
            Reason::Gamble(_) => return Some(Self::MerchantRoom),
            Reason::Finish(_) => return Some(Self::WeakFinish),
            Reason::AllEqual { .. } | Reason::Hopeless { .. } => return None,
        };
        let Comparison { better, worse, cause, win, .. } = &**comparison;
        let replaces = dungeon.weapon().is_some() && worse.faced(Kind::Weapon).next().is_some();
        let value = |way: &Way| way.weapon().map(Weapon::value);
        let cause = if let Cause::Mixed(Some(greatest)) = cause { greatest } else { cause };
        Some(match cause {
            _ if win.is_some() => Self::MiscountedEnding,
            _ if better.is_skip() => Self::MissedSkip,
            _ if worse.is_skip() => Self::NeedlessSkip,
            Cause::Life(swing) if swing.card.kind() == Kind::Potion => Self::WastedPotion,
            Cause::Life(_) | Cause::Death(_) => Self::NeedlessDamage,
            Cause::Weapon(_) if value(worse) == value(better) => Self::DulledWeapon,
            Cause::Weapon(_) if worse.faced(Kind::Weapon).next().is_some() => Self::ReplacedWeapon,
            Cause::Keeps(card) if card.kind() == Kind::Weapon && replaces => Self::ReplacedWeapon,
            Cause::Keeps(card) if card.kind() == Kind::Potion && worse.wasted() > 0 => {
                Self::WastedPotion
            }
            _ if worse.carried == better.carried => Self::NeedlessDamage,
            _ => Self::WrongCardCarried,
        })
    }

    /// How to make it less often.
    pub fn remedy(self) -> &'static str {
        match self {
            Self::MiscountedEnding => "Once the order is known, add up each room before you move.",
            Self::MissedSkip => "Skip a room that costs much, or that would waste good cards.",
            Self::NeedlessSkip => "Play a cheap room, so that you can still skip a bad one.",
            Self::WastedPotion => "Take your blows before you drink, or carry the potion on.",
            Self::ReplacedWeapon => "Spend the old weapon before you take up the new one.",
            Self::DulledWeapon => "Strike the strongest first, and fight the small barehanded.",
            Self::NeedlessDamage => "Arm yourself first, and strike when the weapon loses little.",
            Self::WrongCardCarried => "Choose the card to carry first: a good weapon or a potion.",
            Self::MerchantRoom => "Use your weapon before a merchant, and keep life to spare.",
            Self::WeakFinish => "Once you are safe, play for the life that you end with.",
        }
    }
}
