//! The forecast of a move, with the reply to it.

use super::creature::{Fate, LONGEST_FIGHT};
use super::field::Field;
use super::moves::{Cause, Lane, Placement, Refusal};
use super::state::Duel;
use super::tables::Tables;
use super::turn::{Destination, Happenings, Turn};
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

/// How the fight in a lane ends if no card is played after an exchange.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Outlook {
    pub fate: Fate,
    /// How many turns after the exchange it ends. A turn is a move and the reply to it.
    pub turns: usize,
}

impl Exchange {
    /// `field` is as the move left it.
    fn after(turn: Turn, field: Field, tables: &Tables) -> Self {
        let mut exchange = Self { turn, reply: Turn::default(), is_reply_sure: true, field };
        if !exchange.field.is_over() {
            exchange.add_reply(tables);
        }
        exchange
    }

    /// Where a seat's creature goes, if it falls.
    pub fn destination(&self, seat: usize, lane: Lane) -> Option<Destination> {
        self.turn.destination(seat, lane).or(self.reply.destination(seat, lane))
    }

    /// For the seat that moved. All three lanes fight on, so every piece that is handed on counts.
    pub fn outlook(&self, seat: usize, lane: Lane, tables: &Tables) -> Outlook {
        let mut field = self.field.clone();
        for attacks in 0..LONGEST_FIGHT {
            let turns = attacks.div_ceil(2);
            match [seat, 1 - seat].map(|seat| field.sides[seat].lanes[lane as usize].is_some()) {
                [true, false] => return Outlook { fate: Fate::Wins, turns },
                [false, true] => return Outlook { fate: Fate::Loses, turns },
                [false, false] => return Outlook { fate: Fate::BothFall, turns },
                [true, true] => {}
            }
            // Raids on lanes that would have been filled must not end the duel first.
            for side in &mut field.sides {
                side.discards.clear();
            }
            field.turn = (seat + attacks) % 2;
            field.fight(None, tables, &mut |_, _| {});
        }
        Outlook { fate: Fate::Stalls, turns: LONGEST_FIGHT / 2 }
    }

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
        Ok(Exchange::after(turn, field, &self.tables))
    }

    /// The exchange if the seat to move could pass, to tell what a card changes.
    pub fn forecast_without_a_card(&self) -> Exchange {
        let mut field = self.field.redeal_hidden(self.field.turn, &mut Rng::new(Seed(0)));
        let mut turn = Turn::default();
        field.fight(None, &self.tables, &mut |step, _| turn.note(step));
        field.turn = 1 - field.turn;
        field.sides[field.turn].draw(1);
        Exchange::after(turn, field, &self.tables)
    }
}
