//! Playing one room: its exits, its best ending, and the cards to face on the way to either.

use std::ops::Range;

use arrayvec::ArrayVec;
use rustc_hash::FxHashMap;

use super::compact::{CardCode, CompactHero, CompactRoom, Heroes};
use crate::rules::{Kind, MAX_LIFE, ROOM_SIZE, RuleSet};

/// The most rooms remembered at once: few enough to stay in the processor's cache.
const CACHED_ROOMS: usize = 28_000;

/// What the player takes out of a room that is played and not skipped.
#[derive(Debug, Clone, Copy)]
pub struct PlayedExit {
    pub hero: CompactHero,
    pub carried: CardCode,
}

/// Searches meet the same few rooms again and again. Exits depend only on the room, so what one
/// search leaves in the cache cannot change the next one's answer.
#[derive(Debug, Default)]
pub struct ExitCache {
    known: FxHashMap<u64, Range<u32>>,
    exits: Vec<PlayedExit>,
}

impl ExitCache {
    /// The room's exits, grouped by carried card. Dominated ones are left out.
    pub fn of(&mut self, room: &CompactRoom) -> &[PlayedExit] {
        if self.known.len() >= CACHED_ROOMS {
            self.known.clear();
            self.exits.clear();
        }
        let cards = sorted(room);
        let range = self.known.entry(key(room, cards)).or_insert_with(|| {
            let start = self.exits.len() as u32;
            let cards = cards.into_iter().take(room.cards.len()).map(CardCode).collect();
            each_exit(&CompactRoom { cards, ..room.clone() }, |hero, carried| {
                self.exits.push(PlayedExit { hero, carried })
            });
            start..self.exits.len() as u32
        });
        &self.exits[range.start as usize..range.end as usize]
    }
}

/// The cards in rising order, then any gaps. Their places on the table matter only to a skip.
fn sorted(room: &CompactRoom) -> [u8; ROOM_SIZE] {
    let mut cards =
        std::array::from_fn(|place| room.cards.get(place).map_or(u8::MAX, |card| card.0));
    // This is a sorting network for four items, which needs no branches.
    for (a, b) in [(0, 1), (2, 3), (0, 2), (1, 3), (1, 2)] {
        let lower = cards[a].min(cards[b]);
        cards[b] = cards[a].max(cards[b]);
        cards[a] = lower;
    }
    cards
}

/// Packs all that the exits depend on, so that equal keys mean equal exits.
fn key(room: &CompactRoom, [a, b, c, d]: [u8; ROOM_SIZE]) -> u64 {
    let CompactHero { life, weapon, reach } = room.hero;
    let rules = (room.rules as u8) << 1 | u8::from(room.drank);
    u64::from_le_bytes([a, b, c, d, life as u8, weapon, reach, rules])
}

/// Finds the ways to face all but one card and live, and calls `found` with the hero and the
/// carried card of each. An exit is left out if another with the same card dominates it.
pub fn each_exit(room: &CompactRoom, mut found: impl FnMut(CompactHero, CardCode)) {
    let is_potion = |&place: &usize| room.cards[place].kind() == Kind::Potion;
    let potions: usize = (0..room.cards.len()).filter(is_potion).map(|place| 1 << place).sum();
    let all = (1 << room.cards.len()) - 1;
    // The best heroes after each set of cards, faced in any order. Each place is one index bit.
    let mut after: [Heroes; 1 << ROOM_SIZE] = Default::default();
    after[0].push(room.hero);
    for faced in 0..all {
        let (done, later) = after.split_at_mut(faced + 1);
        let mut left: usize = all - faced;
        if left.is_power_of_two() {
            let carried = room.cards[left.ilog2() as usize];
            for &hero in &done[faced] {
                found(hero, carried);
            }
            continue;
        }
        let heals = !(room.rules.one_potion_a_room() && (room.drank || faced & potions != 0));
        while left != 0 {
            let place = left.trailing_zeros() as usize;
            left &= left - 1;
            let card = room.cards[place];
            // This is `after[faced | 1 << place]`.
            let heroes = &mut later[(1 << place) - 1];
            for hero in &done[faced] {
                if card.kind() == Kind::Monster
                    && let Some(struck) = hero.struck(card.value(), room.rules)
                {
                    add_undominated(heroes, struck);
                }
                add_undominated(heroes, hero.faced(card, heals));
            }
        }
    }
}

/// Adds a living hero unless one in the list dominates it, and drops those that it dominates.
fn add_undominated(heroes: &mut Heroes, hero: CompactHero) {
    if hero.life > 0 && !heroes.iter().any(|other| other.is_at_least(hero)) {
        heroes.retain(|other| !hero.is_at_least(*other));
        heroes.push(hero);
    }
}

/// A card faced, with the weapon or without.
#[derive(Debug, Clone, Copy)]
pub struct Facing {
    pub card: CardCode,
    pub strikes: bool,
}

pub type Facings = ArrayVec<Facing, ROOM_SIZE>;

/// The score of a game that ends on this card with this life and no monster left.
pub fn final_score(life: i8, last: CardCode, rules: RuleSet) -> i32 {
    let life = i32::from(life);
    let bonus = life == MAX_LIFE && last.kind() == Kind::Potion && rules.last_potion_scores();
    if bonus { life + i32::from(last.value()) } else { life }
}

/// The best score from facing the one card left of the last room.
pub fn score_after(room: &CompactRoom, PlayedExit { hero, carried }: PlayedExit) -> i32 {
    let potions = room.cards.iter().filter(|card| card.kind() == Kind::Potion).count();
    let heals = !(room.rules.one_potion_a_room() && (room.drank || potions > 1));
    let end = struck(hero, carried, room.rules).unwrap_or_else(|| hero.faced(carried, heals));
    final_score(end.life, carried, room.rules)
}

/// The best way to end the game in this room, if there is one, with its score. `monsters` is the
/// total value of those in the room and the deck.
pub fn best_ending(room: &CompactRoom, is_last: bool, monsters: i32) -> Option<(i32, Facings)> {
    if !is_last && room.cards.len() <= 1 {
        return None;
    }
    let endings = choices(room).filter_map(|(facing, next)| {
        let slain = if facing.card.kind() == Kind::Monster { facing.card.value() } else { 0 };
        let monsters = monsters - i32::from(slain);
        let (score, mut facings) = if next.hero.life <= 0 || next.cards.is_empty() {
            (final_score(next.hero.life, facing.card, room.rules) - monsters, Facings::new())
        } else {
            best_ending(&next, is_last, monsters)?
        };
        facings.insert(0, facing);
        Some((score, facings))
    });
    endings.max_by_key(|&(score, _)| score)
}

/// A way to leave the room by this exit. It may end with a better weapon than the exit has,
/// because the search drops strength and reach that it cannot use.
pub fn way_to(room: &CompactRoom, exit: PlayedExit) -> Option<Facings> {
    if room.cards.len() <= 1 {
        let arrived = room.hero.life == exit.hero.life && room.hero.is_at_least(exit.hero);
        return arrived.then(Facings::new);
    }
    choices(room)
        .filter(|(_, next)| next.hero.life > 0 && next.cards.contains(&exit.carried))
        .find_map(|(facing, next)| {
            let mut facings = way_to(&next, exit)?;
            facings.insert(0, facing);
            Some(facings)
        })
}

/// Every way to face one card, with the room that it leaves.
fn choices(room: &CompactRoom) -> impl Iterator<Item = (Facing, CompactRoom)> {
    room.cards.iter().enumerate().flat_map(move |(place, &card)| {
        let heals = !(room.drank && room.rules.one_potion_a_room());
        let outcome = move |strikes, hero| {
            let drank = room.drank || card.kind() == Kind::Potion;
            let mut next = CompactRoom { hero, drank, may_skip: false, ..room.clone() };
            next.cards.remove(place);
            (Facing { card, strikes }, next)
        };
        let armed = struck(room.hero, card, room.rules).map(|hero| outcome(true, hero));
        let unarmed = outcome(false, room.hero.faced(card, heals));
        armed.into_iter().chain([unarmed])
    })
}

fn struck(hero: CompactHero, card: CardCode, rules: RuleSet) -> Option<CompactHero> {
    if card.kind() == Kind::Monster { hero.struck(card.value(), rules) } else { None }
}
