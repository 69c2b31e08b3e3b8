//! The forecast of a move, with the reply to it.

use super::field::Field;
use super::moves::{Cause, Lane, Placement, Refusal};
use super::state::Duel;
use super::tables::Tables;
use super::turn::{Happenings, Turn};
use crate::engine::{Rng, Seed, Word};

/// A move, and what the other side's creatures will then do.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Exchange {
    pub turn: Turn,
    pub reply: Turn,
    /// False if the other side will first equip a card, which can change its attacks.
    pub is_reply_sure: bool,
    /// After both. Only the lanes and the sizes of the discard piles mean anything.
    pub field: Field,
}

impl Exchange {
    /// Why a seat discards because of a lane, a card at a time.
    pub fn discards(&self, seat: usize, lane: Lane) -> Vec<Cause> {
        [&self.turn, &self.reply].map(|turn| &turn.at(seat, lane).discards[..]).concat()
    }

    fn add_reply(&mut self, tables: &Tables) {
        let Self { field, reply, .. } = self;
        let seat = field.turn;
        let lanes = field.sides[seat].lanes;
        let mut watch = |step, _: &Field| reply.note(step);
        let Some(&lane) = Lane::ALL.iter().find(|&&lane| lanes[lane as usize].is_none()) else {
            self.is_reply_sure = false;
            return field.fight(None, tables, &mut watch);
        };
        // They must fill a lane. Whichever card they choose will not fight yet, but it has room for
        // a fallen friend, so any card stands in for it and is then taken away.
        field.play(Placement { card: 0, lane }, tables, &mut watch).ok();
        field.sides[seat].lanes[lane as usize] = None;
        *reply.at_mut(seat, lane) = Happenings::default();
    }
}

impl Duel {
    /// The hidden cards are dealt again first, so the forecast cannot reveal them.
    pub fn forecast(&self, placement: Placement) -> Result<Exchange, Refusal> {
        let mut field = self.field.redeal_hidden(self.field.turn, &mut Rng::new(Seed(0)));
        let mut turn = Turn::default();
        field.play(placement, &self.tables, &mut |step, _| turn.note(step))?;
        let mut exchange = Exchange { turn, reply: Turn::default(), is_reply_sure: true, field };
        if !exchange.field.is_over() {
            exchange.add_reply(&self.tables);
        }
        Ok(exchange)
    }
}
