//! The ways out of a room that are worth comparing.

use arrayvec::ArrayVec;

use crate::players::position::{Kit, Room, Token};
use crate::rules::scoundrel::Kind;

/// Three cards give at most 48 orders and choices, and far fewer that are not outdone.
type Kits = ArrayVec<Kit, 48>;

/// What the player takes into the next room. After a skip, no card is carried.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Exit {
    pub kit: Kit,
    pub carried: Option<Token>,
}

/// Every way to face all but one of the cards and live, less those that another outdoes.
pub fn exits(room: &Room, mut found: impl FnMut(Exit)) {
    let size = room.cards.len();
    let is_potion = |place: &usize| room.cards[*place].kind() == Kind::Potion;
    let potions: usize = (0..size).filter(is_potion).map(|place| 1 << place).sum();
    // The best kits after each set of cards, whatever the order in which they were faced.
    let mut after: [Kits; 15] = Default::default();
    after[0].push(room.kit);
    for faced in 0..(1usize << size) - 1 {
        let mut left = (0..size).filter(|place| faced & 1 << place == 0);
        let (done, later) = after.split_at_mut(faced + 1);
        if faced.count_ones() as usize + 1 == size {
            let carried = left.next().map(|place| room.cards[place]);
            done[faced].iter().for_each(|&kit| found(Exit { kit, carried }));
            continue;
        }
        let heals = !(room.rules.one_potion_a_room() && (room.drank || faced & potions != 0));
        for place in left {
            let (token, kits) = (room.cards[place], &mut later[(1 << place) - 1]);
            for kit in &done[faced] {
                if token.kind() == Kind::Monster
                    && let Some(struck) = kit.struck(token.value(), room.rules)
                {
                    keep(kits, struck);
                }
                keep(kits, kit.faced(token, heals));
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
