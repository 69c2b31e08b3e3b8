//! Small, copyable forms of a card, the hero and a room, for the searches.

use arrayvec::ArrayVec;

use crate::rules::{Card, Dungeon, Kind, MAX_LIFE, Move, ROOM_SIZE, RuleSet};

/// A card in five bits: monsters from 0, weapons from 13, potions from 22, and a merchant at 31.
/// A spade and a club of the same value play alike, so they share a code.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CardCode(pub u8);

impl CardCode {
    pub const COUNT: usize = 32;

    pub fn kind(self) -> Kind {
        match self.0 {
            0..13 => Kind::Monster,
            13..22 => Kind::Weapon,
            22..31 => Kind::Potion,
            _ => Kind::Merchant,
        }
    }

    pub fn value(self) -> u8 {
        match self.0 {
            0..13 => self.0 + 2,
            13..22 => self.0 - 11,
            22..31 => self.0 - 20,
            _ => 0,
        }
    }

    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

impl From<Card> for CardCode {
    fn from(card: Card) -> Self {
        Self(match card.kind() {
            Kind::Monster => card.value() - 2,
            Kind::Weapon => card.value() + 11,
            Kind::Potion => card.value() + 20,
            Kind::Merchant | Kind::Helper => 31,
        })
    }
}

/// Life and weapon. With no weapon, `weapon` and `reach` are both 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct CompactHero {
    pub life: i8,
    pub weapon: u8,
    /// The strongest monster that the weapon can strike.
    pub reach: u8,
}

impl CompactHero {
    pub const FULL_REACH: u8 = 14;

    /// Whether this hero dominates the other, with as much life, weapon and reach. More of each is
    /// never worse, because the player can always fight barehanded.
    pub fn is_at_least(self, other: Self) -> bool {
        self.life >= other.life && self.weapon >= other.weapon && self.reach >= other.reach
    }

    /// The hero after striking a monster of this value, if it is within the weapon's reach.
    pub fn struck(self, monster: u8, rules: RuleSet) -> Option<Self> {
        let life = self.life - monster.saturating_sub(self.weapon) as i8;
        (monster <= self.reach).then(|| Self { life, reach: rules.reach(monster), ..self })
    }

    /// Faces a card without striking. A merchant is taken to do nothing.
    pub fn faced(self, card: CardCode, potion_heals: bool) -> Self {
        let value = card.value();
        match card.kind() {
            Kind::Monster => Self { life: self.life - value as i8, ..self },
            Kind::Weapon => Self { weapon: value, reach: Self::FULL_REACH, ..self },
            Kind::Potion if potion_heals => {
                Self { life: (self.life + value as i8).min(MAX_LIFE as i8), ..self }
            }
            Kind::Potion | Kind::Merchant | Kind::Helper => self,
        }
    }
}

/// Heroes of which none dominates another. Three cards leave at most four pairs of weapon and
/// reach, and each pair has one best life.
pub type Heroes = ArrayVec<CompactHero, 4>;

/// All of a position but the deck.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct CompactRoom {
    pub rules: RuleSet,
    pub hero: CompactHero,
    /// From left to right.
    pub cards: ArrayVec<CardCode, ROOM_SIZE>,
    pub drank: bool,
    pub may_skip: bool,
}

impl CompactRoom {
    pub fn of(dungeon: &Dungeon) -> Self {
        let rules = dungeon.rules();
        let (weapon, reach) = match dungeon.weapon() {
            Some(weapon) => {
                let reach =
                    weapon.rating().map_or(CompactHero::FULL_REACH, |rating| rules.reach(rating));
                (weapon.value(), reach)
            }
            None => (0, 0),
        };
        Self {
            rules,
            hero: CompactHero { life: dungeon.life() as i8, weapon, reach },
            cards: dungeon.room().map(CardCode::from).collect(),
            drank: dungeon.drank_here(),
            may_skip: dungeon.check(Move::Skip).is_ok(),
        }
    }

    /// The rest of the room after a move. A skip leaves none.
    pub fn after_move(&self, mv: Move) -> Option<Self> {
        Some(self.after(mv.card()?.into(), matches!(mv, Move::Barehanded(_))))
    }

    /// The rest of the room after one card, whether or not the hero lives.
    pub fn after(&self, card: CardCode, barehanded: bool) -> Self {
        let strikes = card.kind() == Kind::Monster && !barehanded;
        let struck = if strikes { self.hero.struck(card.value(), self.rules) } else { None };
        let heals = !(self.drank && self.rules.one_potion_a_room());
        let mut cards = self.cards.clone();
        if let Some(place) = cards.iter().position(|&other| other == card) {
            cards.remove(place);
        }
        Self {
            rules: self.rules,
            hero: struck.unwrap_or(self.hero.faced(card, heals)),
            cards,
            drank: self.drank || card.kind() == Kind::Potion,
            may_skip: false,
        }
    }
}
