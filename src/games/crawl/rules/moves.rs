//! What the hero can do.

use std::fmt;
use std::str::FromStr;

use strum::{Display, IntoStaticStr, VariantArray};

use crate::engine::{Direction, UnknownMove, Word, place_of};

/// What a bonus gives, or a level buys.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Boon {
    Health,
    Damage,
    Armour,
    Regeneration,
    Aura,
    Ghost,
    Healing,
    Bait,
}

impl Boon {
    pub const POWERS: [Self; 3] = [Self::Regeneration, Self::Aura, Self::Ghost];

    /// Whether an item of this kind goes into a pocket, where the hero has pockets.
    pub fn is_pocketed(self) -> bool {
        self == Self::Bait || Self::POWERS.contains(&self)
    }

    pub fn is_lasting(self) -> bool {
        matches!(self, Self::Health | Self::Damage | Self::Armour)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Hand {
    Left,
    Right,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Slot {
    Hand(Hand),
    /// The index counts from 0 here, and from 1 in a move's text form.
    Pack(usize),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Move {
    /// A step into a monster attacks it.
    Step(Direction),
    Wait,
    Stairs,
    Upgrade(Boon),
    Take,
    /// Swaps a weapon of the pack with what the hand holds.
    Wield(usize, Hand),
    Drop(Slot),
    /// Swaps the weapon underfoot with what the hand holds.
    Trade(Hand),
    /// Spends a level on the perk that it offers.
    Perk,
    /// Uses what is in this pocket.
    Use(usize),
    /// Closes a door beside the hero.
    Close,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Step(way) => f.write_str(&way.word()[..1]),
            Self::Wait => f.write_str("wait"),
            Self::Stairs => f.write_str("stairs"),
            Self::Upgrade(boon) => write!(f, "upgrade:{boon}"),
            Self::Take => f.write_str("take"),
            Self::Trade(hand) => write!(f, "trade:{hand}"),
            Self::Perk => f.write_str("upgrade:perk"),
            Self::Use(pocket) => write!(f, "use:{}", pocket + 1),
            Self::Close => f.write_str("close"),
            Self::Wield(place, hand) => write!(f, "wield:{}:{hand}", place + 1),
            Self::Drop(Slot::Hand(hand)) => write!(f, "drop:{hand}"),
            Self::Drop(Slot::Pack(place)) => write!(f, "drop:{}", place + 1),
        }
    }
}

const ADVICE: &str = "one such as n, e, s, w, wait, stairs, upgrade:damage, use:1, close, take, trade:left, wield:1:left or drop:right";

impl FromStr for Move {
    type Err = UnknownMove;

    fn from_str(text: &str) -> Result<Self, UnknownMove> {
        let lower = text.trim().to_lowercase();

        let mv = match lower.split([':', ' ']).collect::<Vec<_>>()[..] {
            ["wait"] => Some(Self::Wait),
            ["stairs"] => Some(Self::Stairs),
            ["take"] => Some(Self::Take),
            ["close"] => Some(Self::Close),
            ["trade", hand] => Hand::read(hand).ok().map(Self::Trade),
            ["use", pocket] => place_of(pocket).map(Self::Use),
            ["upgrade", "perk"] => Some(Self::Perk),
            ["upgrade", boon] => Boon::read(boon).ok().map(Self::Upgrade),
            ["wield", weapon, hand] => place_of(weapon)
                .zip(Hand::read(hand).ok())
                .map(|(place, hand)| Self::Wield(place, hand)),
            ["drop", slot] => Hand::read(slot)
                .ok()
                .map(Slot::Hand)
                .or(place_of(slot).map(Slot::Pack))
                .map(Self::Drop),
            _ => Direction::from_name(&lower).map(Self::Step),
        };
        mv.ok_or_else(|| UnknownMove::new(text, ADVICE))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("The run is over.")]
    Over,
    #[error("A wall is in the way.")]
    Wall,
    #[error("There are no stairs here.")]
    NoStairs,
    #[error("That cannot be bought here.")]
    NotForSale,
    #[error("The next level costs {0} experience.")]
    Experience(i32),
    #[error("There is no weapon here.")]
    NothingToTake,
    #[error("It is too heavy: you can carry {0} more. Drop something first.")]
    TooHeavy(i32),
    #[error("You have no such weapon.")]
    NoWeapon,
    #[error("You carry nothing in that pocket.")]
    EmptyPocket,
    #[error("There is no empty, open door beside you.")]
    NoDoor,
    #[error("The stairs are barred while their guardian lives.")]
    Guarded,
    #[error("Only a ghost can pass the bars.")]
    Bars,
}
