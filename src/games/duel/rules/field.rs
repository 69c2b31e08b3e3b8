//! The cards of both players, and the rules that move them. It allocates nothing, since the
//! computer plays it out thousands of times a move.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::creature::Creature;
use super::moves::{Cause, Lane, Placement, Refusal, Step};
use super::tables::{Kind, LARGEST_DECK, Tables};
use crate::engine::{Rng, Word, require};

pub const DISCARDS_TO_LOSE: usize = 10;

pub type Pile = ArrayVec<Kind, LARGEST_DECK>;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Side {
    /// The top card is the last.
    pub deck: Pile,
    pub hand: Pile,
    pub discards: Pile,
    pub lanes: [Option<Creature>; 3],
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Field {
    /// Indexed by seat. The player at the keyboard has seat 0.
    pub sides: [Side; 2],
    /// The seat whose turn it is, which has already drawn.
    pub turn: usize,
    /// Moves made so far. The first two are the opening.
    pub moves: u32,
}

impl Side {
    /// Moves cards from the top of the deck to the hand, for as long as the deck has any.
    pub(super) fn draw(&mut self, cards: usize) {
        for _ in 0..cards {
            if let Some(card) = self.deck.pop() {
                self.hand.push(card);
            }
        }
    }
}

impl Field {
    /// `turn` is the seat that starts.
    pub fn deal(decks: [&[Kind]; 2], turn: usize, tables: &Tables, rng: &mut Rng) -> Self {
        let sides = [0, 1].map(|seat| {
            let mut deck: Pile = decks[seat].iter().copied().collect();
            rng.shuffle(&mut deck);
            let size = tables.hands[usize::from(seat != turn)];
            let mut side = Side { deck, ..Side::default() };
            side.draw(size);
            side
        });
        Self { sides, turn, moves: 0 }
    }

    /// Every card that a seat owns, sorted.
    pub fn cards(&self, seat: usize) -> Vec<Kind> {
        let side = &self.sides[seat];
        let mut cards = [&side.deck[..], &side.hand[..], &side.discards[..]].concat();
        cards.extend(side.lanes.iter().flatten().map(|creature| creature.kind));
        for (holder, side) in self.sides.iter().enumerate() {
            let hosts = side.lanes.iter().flatten();
            let hosts = hosts.filter(|host| host.owner_of_equipment(holder) == seat);
            cards.extend(hosts.filter_map(|host| host.equipment));
        }
        cards.sort_unstable();
        cards
    }

    pub fn discards(&self) -> [usize; 2] {
        self.sides.each_ref().map(|side| side.discards.len())
    }

    /// The field as a seat knows it: its own deck, and the other's deck and hand, are dealt afresh
    /// from the cards that could be there. Nothing of their true order is left.
    pub fn redeal_hidden(&self, seat: usize, rng: &mut Rng) -> Self {
        let mut field = self.clone();
        for (at, side) in field.sides.iter_mut().enumerate() {
            let hidden = if at == seat { 0 } else { side.hand.len() };
            side.deck.extend(side.hand.drain(..hidden));
            side.deck.sort_unstable();
            rng.shuffle(&mut side.deck);
            side.draw(hidden);
        }
        field
    }

    pub fn has_lost(&self, seat: usize) -> bool {
        self.sides[seat].discards.len() >= DISCARDS_TO_LOSE
    }

    pub fn is_over(&self) -> bool {
        self.has_lost(0) || self.has_lost(1)
    }

    pub fn is_opening(&self) -> bool {
        self.moves < 2
    }

    pub fn check(&self, placement: Placement) -> Result<(), Refusal> {
        let side = &self.sides[self.turn];
        require(!self.is_over(), Refusal::Over)?;
        require(placement.card < side.hand.len(), Refusal::NoCard)?;
        require(!self.is_opening() || placement.lane == Lane::Left, Refusal::Opening)?;
        let equips = side.lanes[placement.lane as usize].is_some();
        require(!equips || !side.lanes.contains(&None), Refusal::LaneIsFree)
    }

    pub fn legal_moves(&self) -> impl Iterator<Item = Placement> {
        let cards = 0..self.sides[self.turn].hand.len();
        cards
            .flat_map(|card| Lane::ALL.iter().map(move |&lane| Placement { card, lane }))
            .filter(|&placement| self.check(placement).is_ok())
    }

    /// Plays a turn, and calls `watch` after each step with the field as it then stands.
    pub fn play(
        &mut self,
        placement: Placement,
        tables: &Tables,
        watch: &mut impl FnMut(Step, &Self),
    ) -> Result<(), Refusal> {
        self.check(placement)?;
        let seat = self.turn;
        let side = &mut self.sides[self.turn];
        let kind = side.hand.remove(placement.card);
        let enters = side.lanes[placement.lane as usize].is_none();
        if enters {
            side.lanes[placement.lane as usize] = Some(Creature::new(kind, tables));
            watch(Step::Entered { seat, kind, lane: placement.lane }, self);
        } else {
            self.equip(seat, placement.lane, kind, tables, watch);
        }
        watch(Step::Settled(None), self);
        self.fight(enters.then_some(placement.lane), tables, watch);
        self.turn = 1 - seat;
        self.moves = self.moves.saturating_add(1);
        if !self.is_opening() && !self.is_over() {
            self.sides[self.turn].draw(1);
            watch(Step::Drew { seat: self.turn }, self);
        }
        Ok(())
    }

    /// The attacks of the seat to move, except that of a creature which has just entered.
    pub(super) fn fight(
        &mut self,
        newcomer: Option<Lane>,
        tables: &Tables,
        watch: &mut impl FnMut(Step, &Self),
    ) {
        for &lane in Lane::ALL {
            if !self.is_opening() && !self.is_over() && newcomer != Some(lane) {
                self.attack(lane, tables, watch);
            }
        }
    }

    fn attack(&mut self, lane: Lane, tables: &Tables, watch: &mut impl FnMut(Step, &Self)) {
        let seat = self.turn;
        let foe = 1 - self.turn;
        let at = lane as usize;
        let Some(attacker) = &mut self.sides[seat].lanes[at] else { return };
        if !attacker.gets_ready(tables) {
            watch(Step::Stayed { seat, lane }, self);
            return watch(Step::Settled(Some(lane)), self);
        }
        let attacker = *attacker;
        if let Some(defender) = self.sides[foe].lanes[at] {
            let defender_after = attacker.strike(defender, tables);
            let attacker_after = defender.strike(attacker, tables);
            self.sides[seat].lanes[at] = Some(attacker_after);
            self.sides[foe].lanes[at] = Some(defender_after);
            let clash = Step::Clashed {
                seat,
                lane,
                attacker: attacker.kind,
                defender: defender.kind,
                dealt: defender.health - defender_after.health,
                taken: attacker.health - attacker_after.health,
            };
            watch(clash, self);
            for side in [foe, seat] {
                self.remove_if_fallen(side, lane, tables, watch);
            }
        } else if let Some(lost) = self.sides[foe].deck.pop() {
            self.sides[foe].discards.push(lost);
            watch(Step::Raided { seat, lane, attacker: attacker.kind, lost }, self);
        }
        watch(Step::Settled(Some(lane)), self);
    }

    fn remove_if_fallen(
        &mut self,
        seat: usize,
        lane: Lane,
        tables: &Tables,
        watch: &mut impl FnMut(Step, &Self),
    ) {
        let at = lane as usize;
        let Some(fallen) = self.sides[seat].lanes[at].take_if(|creature| creature.health <= 0)
        else {
            return;
        };
        watch(Step::Fell { seat, kind: fallen.kind, lane }, self);
        self.discard_equipment(seat, fallen, lane, Cause::Dropped, watch);
        if tables.binds(fallen.kind)
            && let Some(slayer) = self.sides[1 - seat].lanes[at].filter(|it| it.health > 0)
        {
            self.sides[1 - seat].lanes[at] =
                Some(Creature { equipment: Some(fallen.kind), is_bound: true, ..slayer });
            watch(Step::Bound { seat, kind: fallen.kind, slayer: slayer.kind, lane }, self);
            self.discard_equipment(1 - seat, slayer, lane, Cause::Binding, watch);
            return;
        }
        let has_room = |&&other: &&Lane| {
            self.sides[seat].lanes[other as usize].is_some_and(|friend| friend.equipment.is_none())
        };
        // On a tie `min_by_key` takes the first lane, which is the leftmost.
        match Lane::ALL.iter().filter(has_room).min_by_key(|&&other| at.abs_diff(other as usize)) {
            Some(&nearest) => self.equip(seat, nearest, fallen.kind, tables, watch),
            None => self.discard(seat, fallen.kind, lane, Cause::Fall, watch),
        }
    }

    fn equip(
        &mut self,
        seat: usize,
        lane: Lane,
        kind: Kind,
        tables: &Tables,
        watch: &mut impl FnMut(Step, &Self),
    ) {
        let Some(host) = &mut self.sides[seat].lanes[lane as usize] else { return };
        let before = *host;
        *host = before.equipped_with(kind, tables);
        watch(Step::Equipped { seat, kind, host: before.kind, lane }, self);
        self.discard_equipment(seat, before, lane, Cause::Replaced, watch);
    }

    /// What `host`, a creature of `seat`, held goes to the discards of the side that owns it.
    fn discard_equipment(
        &mut self,
        seat: usize,
        host: Creature,
        lane: Lane,
        cause: Cause,
        watch: &mut impl FnMut(Step, &Self),
    ) {
        let Some(kind) = host.equipment else { return };
        let cause = if host.is_bound { Cause::Released } else { cause };
        self.discard(host.owner_of_equipment(seat), kind, lane, cause, watch);
    }

    fn discard(
        &mut self,
        seat: usize,
        kind: Kind,
        lane: Lane,
        cause: Cause,
        watch: &mut impl FnMut(Step, &Self),
    ) {
        self.sides[seat].discards.push(kind);
        watch(Step::Discarded { seat, kind, lane, cause }, self);
    }
}
