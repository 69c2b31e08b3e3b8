//! What a card would do. It is played on the player's view, so nothing hidden can show.

use itertools::Itertools;

use super::effect::Verb;
use super::moves::Move;
use super::state::{Card, Expedition};
use crate::engine::Seed;

/// An outcome that is the same in this many tries is taken to be certain.
const TRIES: u64 = 8;

impl Expedition {
    fn tried(&self, mv: Move, seed: u64) -> Option<Self> {
        self.player_view(Seed(seed)).make(mv).ok().map(|(next, _)| next)
    }

    /// The health that each enemy would lose to a card in the hand.
    pub fn preview(&self, place: usize) -> Vec<i32> {
        let (Some(fight), Some(next)) = (self.fight(), self.tried(Move::Play(place), 0)) else {
            return Vec::new();
        };
        let survivors = next.fight().map_or(&[][..], |fight| &fight.enemies);
        let health_left = |number| {
            survivors.iter().find(|enemy| enemy.number == number).map_or(0, |enemy| enemy.health)
        };
        fight.enemies.iter().map(|enemy| enemy.health - health_left(enemy.number)).collect()
    }

    /// The least and the most that ending the turn would cost after a card in the hand.
    pub fn incoming_after(&self, place: usize) -> Option<(i32, i32)> {
        let tries = (0..TRIES).filter_map(|seed| self.tried(Move::Play(place), seed));
        tries.map(|next| next.incoming()).minmax().into_option()
    }

    /// The consumable that a move would use up for less than a third of its effect.
    pub fn wasted_by(&self, mv: Move) -> Option<Card> {
        let card = match mv {
            Move::Play(place) => *self.fight()?.hand.get(place)?,
            Move::Cast(place) => *self.state.deck.get(place)?,
            _ => return None,
        };
        let Card::Kind(kind) = card else { return None };
        let health = |game: &Self| -> i32 {
            game.fight().iter().flat_map(|fight| &fight.enemies).map(|enemy| enemy.health).sum()
        };
        let next = self.tried(mv, 0).filter(|_| self.tables.cards[kind].consumable)?;
        let is_wasted = self.effects(kind).into_iter().all(|effect| {
            let gained = match effect.verb {
                Verb::Heal => next.state.health - self.state.health,
                Verb::Rest => self.state.fatigue - next.state.fatigue,
                Verb::Near | Verb::Far | Verb::Sweep => health(self) - health(&next),
                _ => effect.amount,
            };
            gained * 3 < effect.amount
        });
        is_wasted.then_some(card)
    }
}
