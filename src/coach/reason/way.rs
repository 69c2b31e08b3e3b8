//! A way out of a room, and what it leaves.

use crate::engine::Chance;
use crate::rules::{Card, Dungeon, Event, Kind, Move, RuleSet, Weapon};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Way {
    /// Up to the next room, or to the end of the game. There is at least one.
    pub moves: Vec<Move>,
    pub chance: Option<Chance>,
    pub life: i32,
    pub weapon: Option<Weapon>,
    /// The card that stays for the next room.
    pub carried: Option<Card>,
    /// The life that its monsters cost.
    pub damage: u8,
    /// The healing that its potions could not give.
    pub wasted: u8,
}

impl Way {
    pub fn new(start: &Dungeon, moves: Vec<Move>, chance: Option<Chance>) -> Option<Self> {
        let (mut dungeon, mut damage, mut wasted) = (start.clone(), 0, 0);
        for &mv in &moves {
            let events;
            (dungeon, events) = dungeon.play(mv).ok()?;
            match events.first()? {
                Event::Fought { damage: blow, .. } => damage += blow,
                Event::Drank { potion, healed, .. } => wasted += potion.value() - healed,
                _ => {}
            }
        }
        let goes_on = dungeon.life() > 0 && moves != [Move::Skip];
        let is_faced = |card| moves.iter().any(|mv| mv.card() == Some(card));
        let carried = start.room().find(|&card| goes_on && !is_faced(card));
        let (life, weapon) = (dungeon.life(), dungeon.weapon().cloned());
        Some(Self { moves, chance, life, weapon, carried, damage, wasted })
    }

    pub fn first(&self) -> Move {
        self.moves[0]
    }

    pub fn is_skip(&self) -> bool {
        self.first() == Move::Skip
    }

    /// The cards of one kind that it faces.
    pub fn faced(&self, kind: Kind) -> impl Iterator<Item = Card> {
        self.moves.iter().filter_map(|mv| mv.card()).filter(move |card| card.kind() == kind)
    }

    pub fn meets_merchant(&self) -> bool {
        self.faced(Kind::Merchant).next().is_some()
    }

    /// The least that a monster would cost with the weapon that this way leaves.
    pub fn cost_of(&self, monster: Card, rules: RuleSet) -> u8 {
        let weapon = self.weapon.as_ref().filter(|weapon| weapon.can_strike(monster, rules));
        monster.value().saturating_sub(weapon.map_or(0, Weapon::value))
    }
}
