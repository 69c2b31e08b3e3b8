//! What holds on every floor, under any charms, edges, helpers and twists.

use std::sync::Arc;

use itertools::Itertools;
use proptest::prelude::*;
use proptest::sample::{Index, subsequence};
use proptest::test_runner::RngSeed;

use crate::engine::{Rng, Seed};
use crate::games::delve::rules::{
    Effect, Event, Floor, Log, MOST_SHIELD, Powers, Tables, red_cards,
};
use crate::rules::{self, Card, Dungeon, Kind, MAX_LIFE, Move, Setup, Weapon};

/// Any rules at all, in greater numbers than a run allows.
fn powers() -> impl Strategy<Value = Powers> {
    let tables = Tables::built_in();
    let charms = tables.charms.iter().map(|charm| &charm.rule).collect_vec();
    let of_floors =
        tables.twists.iter().map(|twist| &twist.rule).chain(&tables.depths).collect_vec();
    let edges = prop::collection::vec(any::<(Index, Index)>(), 0..8);
    (subsequence(charms, 0..=9), subsequence(of_floors, 0..=3), edges).prop_map(
        |(charms, of_floor, edges)| {
            let mut powers = Powers::none(tables.numbers.longest_paid_chain);
            for rule in of_floor.into_iter().chain(charms) {
                powers.add(rule, None);
            }
            for (edge, card) in edges {
                let edge = edge.get(&tables.edges);
                let cards = red_cards().filter(|card| card.kind() == edge.kind()).collect_vec();
                powers.add(&edge.rule, Some(*card.get(&cards)));
            }
            for (card, rule) in &tables.helpers {
                powers.add(rule, Some(*card));
            }
            powers
        },
    )
}

/// With so many red cards that random play goes far.
fn cards(reds: Vec<Card>) -> impl Strategy<Value = Vec<Card>> {
    let monsters = Card::dungeon().filter(|card| card.kind() == Kind::Monster).collect_vec();
    let both = (subsequence(monsters, 3..=12), subsequence(reds, 10..=16));
    both.prop_map(|(monsters, reds)| [monsters, reds].concat()).prop_shuffle()
}

fn floors() -> impl Strategy<Value = Floor> {
    let deal =
        |(cards, powers)| Floor::deal(cards, 10, Arc::new(powers), &mut Log::ignored()).unwrap();
    (cards(red_cards().collect()), powers()).prop_map(deal)
}

struct Step {
    before: Floor,
    mv: Move,
    events: Vec<Event>,
    after: Floor,
}

fn random_play(mut floor: Floor, seed: u64) -> Vec<Step> {
    let (mut rng, mut steps) = (Rng::new(Seed(seed)), Vec::new());
    while let Some(&mv) = rng.pick(&floor.legal_moves()) {
        let (before, mut log) = (floor.clone(), Log::kept());
        floor.play(mv, &mut log).unwrap();
        steps.push(Step { before, mv, events: log.events(), after: floor.clone() });
    }
    assert!(floor.outcome().is_some(), "a floor that is not over has a move");
    steps
}

fn all_cards(floor: &Floor) -> Vec<Card> {
    let dungeon = floor.dungeon();
    dungeon.room().chain(dungeon.deck()).chain(dungeon.faced().iter().copied()).sorted().collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(27),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn life_never_exceeds_twenty(floor in floors(), seed: u64) {
        for Step { after, .. } in random_play(floor, seed) {
            prop_assert!(after.dungeon().life() <= MAX_LIFE);
            prop_assert!((0..=MOST_SHIELD).contains(&after.extras().shield));
        }
    }

    #[test]
    fn no_two_rooms_are_skipped_in_a_row(floor in floors(), seed: u64) {
        for step in random_play(floor, seed).iter().filter(|step| step.mv == Move::Skip) {
            prop_assert!(step.after.check(Move::Skip).is_err());
        }
    }

    #[test]
    fn a_weapons_rating_only_falls(floor in floors(), seed: u64) {
        let makes_a_new_weapon = |event: &Event| match event {
            Event::Table(rules::Event::Equipped { .. }) => true,
            Event::Fired(firing) => firing.effect == Effect::Reforge,
            _ => false,
        };
        for Step { before, events, after, .. } in random_play(floor, seed) {
            if let Some(old) = before.dungeon().weapon().and_then(Weapon::rating)
                && let Some(weapon) = after.dungeon().weapon()
                && !events.iter().any(makes_a_new_weapon)
            {
                prop_assert!(weapon.rating().is_some_and(|new| new <= old));
            }
        }
    }

    #[test]
    fn no_card_is_made_or_lost(floor in floors(), seed: u64) {
        for Step { before, after, .. } in random_play(floor, seed) {
            prop_assert_eq!(all_cards(&before), all_cards(&after));
        }
    }

    /// The preview is taken with the hidden cards in another order, so it cannot have looked at them.
    #[test]
    fn a_preview_equals_its_result(floor in floors(), seed: u64) {
        let shows_cards = |event: &Event| {
            matches!(event, Event::TurnedUp(_) | Event::Table(rules::Event::Entered { .. }))
        };
        for Step { before, mv, mut events, after } in random_play(floor, seed) {
            let preview = before.sample(&mut Rng::new(Seed(seed))).preview(mv).unwrap();
            events.retain(|event| !shows_cards(event));
            prop_assert_eq!(preview.events, events);
            prop_assert_eq!(preview.after, after.delver());
        }
    }

    /// So nothing changes life or gold without the card naming it.
    #[test]
    fn the_events_add_up_to_the_change(floor in floors(), seed: u64) {
        for Step { before, events, after, .. } in random_play(floor, seed) {
            let (mut life, mut gold) = (before.dungeon().life(), before.extras().gold);
            for event in events {
                match event {
                    Event::Table(rules::Event::Fought { damage, .. }) => life -= i32::from(damage),
                    Event::Table(rules::Event::Drank { healed, .. }) => life += i32::from(healed),
                    Event::Fired(it) if matches!(it.effect, Effect::Life | Effect::Trade) => life += it.amount,
                    Event::Fired(it) if it.effect == Effect::Gold => gold += it.amount,
                    Event::ChainPaid(pay) => gold += pay,
                    _ => {}
                }
            }
            prop_assert_eq!((life, gold), (after.dungeon().life(), after.extras().gold));
        }
    }

    /// Each move uses up a card, but for the porter's one and a skip before each room.
    #[test]
    fn a_floor_ends_and_its_gold_is_bounded(floor in floors(), seed: u64) {
        const MOST_GOLD_A_MOVE: i32 = 30;
        let cards = all_cards(&floor).len();
        let steps = random_play(floor, seed);
        prop_assert!(steps.len() <= cards + 1 + cards.div_ceil(3));
        for Step { before, after, .. } in steps {
            prop_assert!(after.extras().gold - before.extras().gold <= MOST_GOLD_A_MOVE);
            prop_assert!(after.extras().gold >= 0);
        }
    }

    #[test]
    fn without_powers_a_floor_is_plain_scoundrel(
        cards in cards(red_cards().filter(|card| card.kind() != Kind::Helper).collect()),
        seed: u64,
    ) {
        let deck = rules::Deck::new(cards.clone()).unwrap();
        let mut plain = Dungeon::new(&Setup::default().with_deck(deck), 0);
        let floor = Floor::deal(cards, 0, Arc::new(Powers::none(0)), &mut Log::ignored()).unwrap();
        for Step { before, mv, after, .. } in random_play(floor, seed) {
            prop_assert_eq!(before.legal_moves(), plain.legal_moves());
            (plain, _) = plain.play(mv).unwrap();
            prop_assert_eq!(after.dungeon().hero(), plain.hero());
            prop_assert_eq!(after.dungeon().places(), plain.places());
            prop_assert_eq!(after.outcome(), plain.outcome());
        }
    }
}
