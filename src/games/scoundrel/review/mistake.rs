//! The kinds of mistake.

use serde::{Deserialize, Serialize};
use strum::Display;

use crate::coach::{Reason, Way};
use crate::rules::{Dungeon, Kind, Weapon};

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
}

impl MistakeKind {
    /// What is wrong with the worse way of a reason. The first kind that fits is taken.
    pub fn of(dungeon: &Dungeon, reason: &Reason) -> Option<Self> {
        let Reason::Comparison { better, worse, .. } = reason else { return None };
        let is_order_known = dungeon.unseen().len() <= 1;
        let first_kind = |way: &Way| way.first().card().map(|card| card.kind());
        let takes_weapon = |way| first_kind(way) == Some(Kind::Weapon);
        let fights = |way| first_kind(way) == Some(Kind::Monster);
        let value = |way: &Way| way.weapon.as_ref().map(Weapon::value);
        let rating = |way: &Way| way.weapon.as_ref().and_then(Weapon::rating).unwrap_or(u8::MAX);
        let is_duller = value(worse) == value(better) && rating(worse) < rating(better);
        let kinds = [
            (worse.life <= 0, Self::NeedlessDamage),
            (is_order_known, Self::MiscountedEnding),
            (better.is_skip(), Self::MissedSkip),
            (worse.is_skip(), Self::NeedlessSkip),
            (worse.wasted > better.wasted, Self::WastedPotion),
            (takes_weapon(worse) && dungeon.weapon().is_some(), Self::ReplacedWeapon),
            (is_duller && !takes_weapon(worse), Self::DulledWeapon),
            (takes_weapon(better) && fights(worse), Self::NeedlessDamage),
            (worse.carried == better.carried || worse.damage > better.damage, Self::NeedlessDamage),
        ];
        Some(kinds.into_iter().find(|(fits, _)| *fits).map_or(Self::WrongCardCarried, |it| it.1))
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
        }
    }
}
