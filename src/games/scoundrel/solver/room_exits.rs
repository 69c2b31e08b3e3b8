//! The ways to face all but one card of a room and live.

use arrayvec::ArrayVec;

use super::position::{Kit, Room, Token};
use crate::games::scoundrel::rules::{Kind, ROOM_SIZE};

/// Three cards leave at most four pairs of weapon and reach, and each pair has one best life.
type Kits = ArrayVec<Kit, 4>;

/// Gives each kit with the card that is carried on, less those that another with that card outdoes.
pub fn each_exit(room: &Room, mut found: impl FnMut(Kit, Token)) {
    let is_potion = |&place: &usize| room.cards[place].kind() == Kind::Potion;
    let potions: usize = (0..room.cards.len()).filter(is_potion).map(|place| 1 << place).sum();
    let all = (1 << room.cards.len()) - 1;
    // The best kits after each set of cards, whatever the order in which they were faced.
    let mut after: [Kits; 1 << ROOM_SIZE] = Default::default();
    after[0].push(room.kit);
    for faced in 0..all {
        let (done, later) = after.split_at_mut(faced + 1);
        let mut left: usize = all - faced;
        if left.is_power_of_two() {
            let carried = room.cards[left.ilog2() as usize];
            done[faced].iter().for_each(|&kit| found(kit, carried));
            continue;
        }
        let heals = !(room.rules.one_potion_a_room() && (room.drank || faced & potions != 0));
        while left != 0 {
            let place = left.trailing_zeros() as usize;
            left &= left - 1;
            let (card, kits) = (room.cards[place], &mut later[(1 << place) - 1]);
            for kit in &done[faced] {
                if card.kind() == Kind::Monster
                    && let Some(struck) = kit.struck(card.value(), room.rules)
                {
                    keep(kits, struck);
                }
                keep(kits, kit.faced(card, heals));
            }
        }
    }
}

fn keep(kits: &mut Kits, kit: Kit) {
    if kit.life > 0 && !kits.iter().any(|other| other.is_at_least(kit)) {
        kits.retain(|other| !kit.is_at_least(*other));
        kits.push(kit);
    }
}
