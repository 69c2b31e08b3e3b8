//! A way through one room, and what it leaves the player with.

use crate::engine::Chance;
use crate::rules::{Card, Dungeon, Kind, Move, Weapon};
use crate::solver::{CompactHero, CompactRoom};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Way {
    /// Up to the next room, the end of the game or a merchant. There is at least one.
    pub moves: Vec<Move>,
    pub chance: Option<Chance>,
    /// The card that stays for the next room.
    pub carried: Option<Card>,
    /// For each move, the life that it costs or heals.
    amounts: Vec<u8>,
    /// Its unseen cards were dealt in sorted order, so its room may not be the true one.
    pub(super) end: Dungeon,
}

impl Way {
    /// Moves after a merchant are left out, since they depend on what the merchant does.
    pub(super) fn new(
        start: &Dungeon,
        mut moves: Vec<Move>,
        chance: Option<Chance>,
    ) -> Option<Self> {
        let is_merchant = |mv: &Move| mv.card().map(Card::kind) == Some(Kind::Merchant);
        if let Some(at) = moves.iter().position(is_merchant) {
            moves.truncate(at + 1);
        }
        let (mut end, mut amounts) = (start.clone(), Vec::new());
        for &mv in &moves {
            let next = end.play(mv).ok()?.0;
            amounts.push(next.life().abs_diff(end.life()) as u8);
            end = next;
        }
        let goes_on = end.life() > 0 && *moves.first()? != Move::Skip;
        let is_faced = |card| moves.iter().any(|mv| mv.card() == Some(card));
        let carried = if goes_on { start.room().find(|&card| !is_faced(card)) } else { None };
        Some(Self { moves, chance, carried, amounts, end })
    }

    /// Every way through the room that begins with one of these moves.
    pub(super) fn all(start: &Dungeon, firsts: Vec<Move>, chance: Option<Chance>) -> Vec<Self> {
        let mut lines: Vec<_> = firsts.into_iter().map(|mv| vec![mv]).collect();
        let mut ways = Vec::new();
        while let Some(line) = lines.pop() {
            let Some(way) = Self::new(start, line, chance) else { continue };
            let is_out = way.end.room_number() != start.room_number();
            if is_out || way.end.outcome().is_some() || way.meets_merchant() {
                ways.push(way);
            } else {
                let next_moves = way.end.legal_moves().into_iter().rev();
                lines.extend(next_moves.map(|mv| [&way.moves[..], &[mv]].concat()));
            }
        }
        ways
    }

    pub fn first(&self) -> Move {
        self.moves[0]
    }

    pub fn is_skip(&self) -> bool {
        self.first() == Move::Skip
    }

    pub fn life(&self) -> i32 {
        self.end.life()
    }

    pub fn is_deadly(&self) -> bool {
        self.life() <= 0
    }

    pub fn weapon(&self) -> Option<&Weapon> {
        self.end.weapon()
    }

    pub fn cards(&self) -> impl Iterator<Item = Card> {
        self.moves.iter().filter_map(|mv| mv.card())
    }

    /// The cards of one kind that it faces.
    pub fn faced(&self, kind: Kind) -> impl Iterator<Item = Card> {
        self.cards().filter(move |card| card.kind() == kind)
    }

    pub fn meets_merchant(&self) -> bool {
        self.faced(Kind::Merchant).next().is_some()
    }

    /// The life that a card costs or heals, if the way faces it.
    pub fn amount(&self, card: Card) -> Option<u8> {
        let at = self.moves.iter().position(|mv| mv.card() == Some(card))?;
        Some(self.amounts[at])
    }

    /// The life that all its monsters cost, or that all its potions heal.
    pub fn total(&self, kind: Kind) -> u8 {
        self.faced(kind).filter_map(|card| self.amount(card)).sum()
    }

    /// The healing that a potion could not give. A potion that is not drunk wastes none.
    pub fn waste_of(&self, potion: Card) -> u8 {
        self.amount(potion).map_or(0, |healed| potion.value() - healed)
    }

    /// The healing that all its potions could not give.
    pub fn wasted(&self) -> u8 {
        self.faced(Kind::Potion).map(|potion| self.waste_of(potion)).sum()
    }

    /// The position in which it faces a card.
    pub(super) fn before(&self, start: &Dungeon, card: Card) -> Dungeon {
        let earlier = self.moves.iter().take_while(|mv| mv.card() != Some(card));
        earlier.fold(start.clone(), |at, &mv| at.play(mv).map_or(at, |(next, _)| next))
    }

    /// Whether it fights this monster with a weapon.
    pub(super) fn strikes(&self, monster: Card) -> bool {
        self.amount(monster).is_some_and(|cost| cost < monster.value())
            && monster.kind() == Kind::Monster
    }

    /// What a card does to the player's life. A card that is not faced does nothing.
    pub(super) fn life_from(&self, card: Card) -> i32 {
        let amount = i32::from(self.amount(card).unwrap_or(0));
        if card.kind() == Kind::Monster { -amount } else { amount }
    }

    /// What a monster would cost with the weapon that this way leaves.
    pub(super) fn cost_of(&self, monster: Card) -> u8 {
        let weapon = self.weapon().filter(|weapon| weapon.can_strike(monster, self.end.rules()));
        monster.value().saturating_sub(weapon.map_or(0, Weapon::value))
    }

    /// Whether it leaves a weapon that reaches less far than before, or than when it was taken up.
    pub(super) fn wears_weapon(&self, start: &Dungeon) -> bool {
        let reach = |dungeon| CompactRoom::of(dungeon).hero.reach;
        let is_new = self.faced(Kind::Weapon).next().is_some();
        reach(&self.end) < if is_new { CompactHero::FULL_REACH } else { reach(start) }
    }
}

/// Whether it is a barehanded fight that engaging would be too, since no weapon can strike.
pub(super) fn is_engaging_anyway(dungeon: &Dungeon, mv: Move) -> bool {
    let Move::Barehanded(monster) = mv else { return false };
    dungeon.weapon().is_none_or(|weapon| !weapon.can_strike(monster, dungeon.rules()))
}
