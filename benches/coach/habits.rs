//! How the coach plays while some of the order is unknown, for the strategy page.

use std::collections::BTreeMap;

use rayon::prelude::*;
use scoundrel::{Card, Dungeon, Event, Kind, Move, Setup};

use crate::players::{percent, player, run};

/// A situation, and whether the coach did what is named.
type Observation = (&'static str, bool);

pub fn measure(setup: &Setup, games: u64) {
    let seen: Vec<_> = (0..games).into_par_iter().flat_map(|seed| observe(setup, seed)).collect();
    let mut counts = BTreeMap::<_, [usize; 2]>::new();
    for (what, did) in seen {
        let [times, of] = counts.entry(what).or_default();
        *times += usize::from(did);
        *of += 1;
    }
    for (what, [times, of]) in counts {
        let a_game = times as f64 / games as f64;
        println!("  {what}: {:.0}% of {of}, {a_game:.1} a game", percent(times, of));
    }
}

fn observe(setup: &Setup, seed: u64) -> Vec<Observation> {
    let (mut dungeon, mut seen) = (Dungeon::new(setup, seed), Vec::new());
    let mut room = Vec::new();
    for &mv in run(setup, seed, player("best")).moves() {
        if dungeon.deck_size() - dungeon.skipped().len() <= 1 {
            break;
        }
        if dungeon.room().count() == 4 {
            room = dungeon.room().collect();
        }
        if dungeon.check(Move::Skip).is_ok() {
            seen.extend(skip(&dungeon).map(|what| (what, mv == Move::Skip)));
        }
        let (next, events) = dungeon.play(mv).unwrap();
        seen.extend(face(&dungeon, &events[0]));
        if dungeon.room().count() == 2 {
            let carried = dungeon.room().find(|&card| Some(card) != mv.card()).unwrap();
            seen.extend(room.iter().map(|&card| (carry(card), card == carried)));
        }
        dungeon = next;
    }
    seen
}

fn is_big_weapon(card: Card) -> bool {
    card.kind() == Kind::Weapon && card.value() >= 7
}

fn skip(dungeon: &Dungeon) -> impl Iterator<Item = &'static str> {
    let total = |kind| -> i32 {
        dungeon.room().filter(|it| it.kind() == kind).map(|it| i32::from(it.value())).sum()
    };
    let holds_big = dungeon.weapon().is_some_and(|it| it.value() >= 7 && it.rating() >= Some(10));
    let situations = [
        ("skip any room", true),
        ("skip monsters of 30 or more", total(Kind::Monster) >= 30),
        ("skip monsters of 15 or less", total(Kind::Monster) <= 15),
        ("skip potions that would overflow by 5", dungeon.life() + total(Kind::Potion) >= 25),
        ("skip a weapon of 7 or more", dungeon.room().any(is_big_weapon)),
        ("skip such a weapon while holding one", holds_big && dungeon.room().any(is_big_weapon)),
        ("skip four monsters while holding one", holds_big && dungeon.room().all(is_monster)),
    ];
    situations.into_iter().filter_map(|(what, applies)| applies.then_some(what))
}

fn is_monster(card: Card) -> bool {
    card.kind() == Kind::Monster
}

fn face(dungeon: &Dungeon, event: &Event) -> Option<Observation> {
    match *event {
        Event::Fought { monster, weapon, .. } => {
            let rating = dungeon.weapon()?.rating().unwrap_or(14);
            let what = match rating.checked_sub(monster.value())? {
                0..=2 => "bare, where a strike would lower the rating by 2 or less",
                3..=5 => "bare, where a strike would lower the rating by 3 to 5",
                6.. => "bare, where a strike would lower the rating by 6 or more",
            };
            Some((what, weapon.is_none()))
        }
        Event::Drank { potion, healed, .. } => {
            Some(("drink with nothing wasted", healed == potion.value()))
        }
        _ => None,
    }
}

fn carry(card: Card) -> &'static str {
    match (card.kind(), card.value()) {
        (Kind::Weapon, 7..) => "carry a weapon of 7 or more",
        (Kind::Weapon, _) => "carry a lesser weapon",
        (Kind::Potion, 7..) => "carry a potion of 7 or more",
        (Kind::Potion, _) => "carry a lesser potion",
        (_, 11..) => "carry a court card or an ace",
        (_, _) => "carry a lesser monster",
    }
}
