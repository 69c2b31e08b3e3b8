//! Small games with known results, and deals that must never change.

use scoundrel::{Dungeon, Setup};
use serde_json::Value;

use crate::support::Home;

#[test]
fn every_small_game_comes_out_as_written() {
    let home = Home::new();
    let cases: Vec<Value> =
        include_str!("../cases/rules.jsonl").lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!(cases.len(), 31);
    for case in cases {
        let [name, rules, deck, moves] =
            ["case", "rules", "deck", "moves"].map(|field| case[field].as_str().unwrap());
        let args = ["replay", "--rules", rules, "--deck", deck, "--moves", moves];
        if let Some(expected) = case["expect"].as_object() {
            let state = home.json(&args);
            for (field, value) in expected {
                assert_eq!(&state[field], value, "{name}: {field}");
            }
        } else {
            let (ran, last) = (home.run(&args), moves.split(' ').count());
            assert_eq!((ran.code, ran.out.as_str()), (2, ""), "{name}");
            assert!(ran.err.contains(&format!("move {last} ")), "{name}: {}", ran.err);
        }
    }
}

#[test]
fn a_seed_means_the_same_deal_for_ever() {
    let deal = |setup: &Setup, seed| {
        let dungeon = Dungeon::new(setup, seed);
        let cards: Vec<_> =
            dungeon.room().chain(dungeon.deck()).map(|card| card.to_string()).collect();
        format!("{seed}: {}\n", cards.join(" "))
    };
    let plain = [0, 1, 4821, u64::MAX].map(|seed| deal(&Setup::default(), seed));
    crate::support::snapshot(
        "pinned_deals",
        &(plain.concat() + &deal(&Setup::default().with_merchants(true), 1)),
    );
}
