//! The coach with merchants, in an endless game, and once a win is certain.

use itertools::Itertools;
use proptest::prelude::*;
use proptest::sample::subsequence;
use scoundrel::{Bot, Card, Coach, Deck, Dungeon, Event, Move, RuleSet, Setup, Solver, View};
use serde_json::Value;

use crate::support::{Home, any_rules, play_out, played, seeded, shows};

fn cards(text: &str) -> Vec<Card> {
    text.split(' ').map(|card| card.parse().unwrap()).collect()
}

fn deal(rules: RuleSet, cards: Vec<Card>, life: i32) -> Dungeon {
    Dungeon::new(&Setup::new(rules).with_deck(Deck::new(cards).unwrap()).with_life(life), 0)
}

/// The chance after a move with the best play, by the rules alone. The order must be known.
fn true_chance(dungeon: &Dungeon, mv: Move) -> f64 {
    let best = |next: &Dungeon| match next.score() {
        Some(score) => f64::from(score > 0),
        None => next.legal_moves().into_iter().map(|mv| true_chance(next, mv)).fold(0.0, f64::max),
    };
    let (next, events) = dungeon.play(mv).unwrap();
    if !matches!(events[0], Event::Traded { .. }) {
        return best(&next);
    }
    let view = View::from(dungeon);
    let outcomes = dungeon.bargains().map(|(wanted, percent)| {
        let mut rolls = (0..).map(|seed| view.sample(seed).play(mv).unwrap());
        let is_wanted =
            |it: &Event| matches!(it, Event::Traded { bargain, .. } if bargain == wanted);
        best(&rolls.find(|(_, events)| is_wanted(&events[0])).unwrap().0) * f64::from(percent)
    });
    outcomes.sum::<f64>() / 100.0
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn a_short_ending_with_a_merchant_gets_its_exact_chances(
        rules in any_rules(),
        others in subsequence(cards("5C 8C 10C QC KS 4D 7D 3H"), 4).prop_shuffle(),
        place in 0..5usize,
        life in 5..16,
    ) {
        let mut deck = others;
        deck.insert(place, "X1".parse().unwrap());
        let dungeon = deal(rules, deck, life);
        let advice = Coach::new().advise(&View::from(&dungeon)).unwrap();
        for mv in dungeon.legal_moves() {
            let error = advice.win_chance(mv).unwrap() - true_chance(&dungeon, mv);
            prop_assert!(error.abs() < 1e-4, "{}", mv);
        }
    }

    #[test]
    fn a_certain_win_is_played_for_the_best_score(
        rules in any_rules(),
        deck in subsequence(cards("2S 3C 4S 5C 6S 5D 8D 4H 6H 9H"), 7).prop_shuffle(),
    ) {
        // With three cards unseen, the next room shows them all.
        let orders = deck[4..].iter().copied().permutations(3);
        let alike = orders.map(|unseen| deal(rules, [&deck[..4], &unseen].concat(), 20));
        let alike = alike.collect_vec();
        let mut coach = Coach::new();
        let mut dungeon = alike[0].clone();
        let mut moves = Vec::new();
        while dungeon.room_number() == 1 {
            moves.push(coach.choose(&View::from(&dungeon)));
            dungeon = played(&alike[0], &moves);
        }
        let total = |moves: &[Move]| alike.iter().map(|it| best_score(&played(it, moves))).sum();
        let best: i64 = ways_out(&alike[0]).iter().map(|way| total(way)).max().unwrap();
        prop_assert_eq!(total(&moves), best);

        let promised = best_score(&dungeon);
        while dungeon.outcome().is_none() {
            dungeon = played(&dungeon, &[coach.choose(&View::from(&dungeon))]);
        }
        prop_assert_eq!(dungeon.score(), Some(promised));
    }
}

fn best_score(dungeon: &Dungeon) -> i64 {
    Solver::new().best(dungeon).unwrap().score().unwrap()
}

/// Every line to the end of the first room.
fn ways_out(dungeon: &Dungeon) -> Vec<Vec<Move>> {
    if dungeon.room_number() > 1 || dungeon.outcome().is_some() {
        return vec![Vec::new()];
    }
    let through = |mv| {
        let rests = ways_out(&played(dungeon, &[mv]));
        rests.into_iter().map(move |rest| [vec![mv], rest].concat())
    };
    dungeon.legal_moves().into_iter().flat_map(through).collect()
}

#[test]
fn a_merchant_is_met_only_after_the_weapon_has_done_its_work() {
    let dungeon = played(&deal(RuleSet::Classic, cards("10D X1 KS"), 4), &["10D".parse().unwrap()]);
    let advice = Coach::new().advise(&View::from(&dungeon)).unwrap();
    assert_eq!(advice.best().to_string(), "KS");
    assert_eq!(advice.win_chance(advice.best()), Some(1.0));
    assert_eq!(advice.win_chance("X1".parse().unwrap()), Some(0.6));
}

/// A coach that takes merchants to do nothing wins 32 of these.
#[test]
fn the_coach_wins_nine_merchant_games_in_ten() {
    let setup = Setup::new(RuleSet::Classic).with_merchants(true);
    let results = scoundrel::evaluate(&mut Coach::new(), &setup, 0..40).unwrap();
    assert!(results.wins >= 36, "{results}");
}

#[test]
fn one_coach_can_serve_games_of_every_kind_in_turn() {
    let plain = Setup::new(RuleSet::Classic);
    let mut used = Coach::new();
    for deck in ["9D KS 4C 3C 5H 8S", "9D KS 4C X1 5H 8S"] {
        for endless in [true, false] {
            let setup = plain.clone().with_deck(deck.parse().unwrap()).with_endless(endless);
            let view = View::from(&Dungeon::new(&setup, 0));
            assert_eq!(used.advise(&view), Coach::new().advise(&view));
        }
    }
}

#[test]
fn an_endless_hint_plays_for_the_next_lap() {
    let hint = Home::new().json(&["hint", "--endless", "--deck", "10D KS 4C 3C"]);
    let reason = hint["reason"].as_str().unwrap();
    assert!(
        reason.contains("to last this lap and the next") && reason.contains("17 life"),
        "{reason}"
    );
    let chance = |mv: &str| {
        let entry = hint["moves"].as_array().unwrap().iter().find(|it| it["move"] == mv).unwrap();
        assert!(entry["win_chance"].is_null());
        entry["lap_chance"].as_f64().unwrap()
    };
    assert_eq!(hint["best"], "10D");
    assert!(chance("KS") < chance("10D") && chance("10D") < 1.0);
}

#[test]
fn a_hint_names_the_best_score_and_a_review_the_move_that_lost_it() {
    let home = Home::new();
    let hint = home.json(&["hint", "--deck", "9S 8D 2C"]);
    assert_eq!(hint["best"], "8D");
    assert!(hint["reason"].as_str().unwrap().contains("score: 8D leads to 19"), "{hint}");

    let args = ["review", "--deck", "9S 8D 2C", "--moves", "9S 8D 2C"];
    let first = &home.json(&args)["decisions"][0];
    assert_eq!((&first["grade"], &first["score_lost"]), (&"lost score".into(), &8.0.into()));
    assert!(home.run(&args).out.contains("move 1 lowered the best score from 19 to 11."));
}

#[test]
fn a_review_of_a_variant_claims_nothing_that_the_solver_cannot_prove() {
    let home = Home::new();
    let merchants =
        home.json(&["review", "--deck", "10D X1 KS", "--life", "4", "--moves", "10D X1"]);
    assert_eq!(merchants["decisions"][1]["kind"], "merchant_room");
    let moves = "KS 4C 10D 3C";
    let endless = home.json(&["review", "--endless", "--deck", "10D KS 4C 3C", "--moves", moves]);
    assert_eq!([&merchants["winnable"], &endless["winnable"], &endless["luck"]], [&Value::Null; 3]);
}

#[test]
fn a_variant_is_reviewed_from_the_end_screen_and_in_plain_mode() {
    let home = Home::new();
    let setup = Setup::new(RuleSet::Classic).with_deck("2D AS X1 KS QS".parse().unwrap());
    let mut game = home.start(setup.with_endless(true));
    play_out(&mut game);
    shows(game.press("v Tab"), "Each chance is that of clearing");
    let told = home.plain(&["play", "--deck", "10D X1 KS"], "KS\n10D\nX1\nreview\n");
    assert!(told.contains("You won it, but move 1 lowered the best score"), "{told}");
}
