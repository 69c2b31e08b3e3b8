//! The coach's chances and its strength, against the rules.

use itertools::Itertools;
use proptest::prelude::*;
use proptest::sample::{Index, subsequence};
use scoundrel::{Card, Coach, Deck, Dungeon, Move, Outcome, Setup, View};
use serde_json::Value;

use crate::support::{Home, advance, any_rules, played, seeded};

#[test]
fn every_ending_gets_its_exact_chances() {
    let cases =
        include_str!("../cases/endings.jsonl").lines().map(|it| it.parse::<Value>().unwrap());
    let mut coach = Coach::new();
    assert_eq!(cases.clone().count(), 30);
    for case in cases {
        let [rules, deck, moves] = ["rules", "deck", "moves"].map(|it| case[it].as_str().unwrap());
        let setup = Setup::new(rules.parse().unwrap()).with_deck(deck.parse().unwrap());
        let moves = moves.split(' ').map(|mv| mv.parse().unwrap()).collect_vec();
        let advice = coach.advise(&View::from(&played(&Dungeon::new(&setup, 0), &moves))).unwrap();
        for (mv, truth) in case["chances"].as_object().unwrap() {
            let chance = advice.win_chance(mv.parse().unwrap()).unwrap();
            assert!((chance - truth.as_f64().unwrap()).abs() < 1e-4, "{mv}: {chance} in {case}");
        }
    }
}

#[test]
fn a_move_that_loses_for_sure_is_given_no_chance() {
    let moves = "8D JC 3H bare:3C bare:6C 6H skip 8C 2H 5H 8S 5S 3D 9D QS 10C 7S 3S 2C 2D 7C 10H 9C 9H 4S 10D KS QC JS bare:2S 8H skip 6S 5C";
    let hint = Home::new().json(&["hint", "--seed", "969229152", "--moves", moves]);
    let potion = hint["moves"].as_array().unwrap().iter().find(|it| it["move"] == "7H").unwrap();
    assert_eq!(potion["win_chance"], 0.0);
}

/// The share of these games, which all look alike, that a move and the best play after it win.
fn brute_force(alike: &[Dungeon], mv: Move) -> f64 {
    let mut groups: Vec<(View, Vec<Dungeon>)> = Vec::new();
    for next in alike.iter().map(|dungeon| dungeon.play(mv).unwrap().0) {
        let view = View::from(&next);
        match groups.iter_mut().find(|group| group.0 == view) {
            Some(group) => group.1.push(next),
            None => groups.push((view, vec![next])),
        }
    }
    let wins = groups.iter().map(|(view, group)| {
        let mut best = f64::from(view.outcome() == Some(Outcome::Won));
        for mv in view.legal_moves() {
            if best < 1.0 {
                best = best.max(brute_force(group, mv));
            }
        }
        best * group.len() as f64
    });
    wins.sum::<f64>() / alike.len() as f64
}

/// Cards among which the choice of move often decides the game.
pub fn hard_cards() -> Vec<Card> {
    let cards = "3S 5C 7S 8C 9S 10C JS QC 4D 7D 3H 6H".split(' ');
    cards.map(|card| card.parse().unwrap()).collect()
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn the_chances_of_a_short_deck_agree_with_brute_force(
        rules in any_rules(),
        cards in subsequence(hard_cards(), 6..=8).prop_shuffle(),
    ) {
        let deal = |unseen: Vec<Card>| {
            let deck = Deck::new([&cards[..4], &unseen].concat()).unwrap();
            Dungeon::new(&Setup::new(rules).with_deck(deck), 0)
        };
        let alike = cards[4..].iter().copied().permutations(cards.len() - 4).map(deal).collect_vec();
        let advice = Coach::new().advise(&View::from(&alike[0])).unwrap();
        for mv in alike[0].legal_moves() {
            prop_assert!((advice.win_chance(mv).unwrap() - brute_force(&alike, mv)).abs() < 1e-4, "{}", mv);
        }
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn the_coach_gives_the_same_advice_whatever_the_hidden_order(
        rules in any_rules(), seed: u64, turn in 1..30usize, choices in proptest::collection::vec(any::<Index>(), 0..5),
    ) {
        let start = Dungeon::new(&Setup::new(rules), seed);
        let (dungeon, moves) = advance(start.clone(), &choices);
        let mut cards: Vec<_> = start.room().chain(start.deck()).collect();
        let seen = cards.len() - (dungeon.deck_size() - dungeon.skipped().len());
        cards[seen..].reverse();
        cards[seen..].rotate_left(turn.min(44 - seen));
        let other = Dungeon::new(&Setup::new(rules).with_deck(Deck::new(cards).unwrap()), !seed);
        let other = played(&other, &moves);
        prop_assert_eq!(View::from(&dungeon), View::from(&other));
        let mut used = Coach::new();
        used.advise(&View::from(&start));
        prop_assert_eq!(Coach::new().advise(&View::from(&dungeon)), used.advise(&View::from(&other)));
    }
}

#[test]
fn the_coach_wins_most_games_the_student_half_and_greedy_almost_none() {
    let wins = |player, games| {
        let report = Home::new().json(&["simulate", "--player", player, "--games", games]);
        report["wins"].as_u64().unwrap()
    };
    assert!(wins("best", "10") >= 8);
    assert!(wins("student", "200") >= 100);
    assert!(wins("greedy", "200") <= 10);
}
