//! The solver, the coach and the review.

use std::fs;

use proptest::prelude::*;
use proptest::sample::{Index, subsequence};
use scoundrel::{
    Card, Coach, Deck, Dungeon, Move, Outcome, RuleSet, Setup, Solution, Solver, View,
};
use serde_json::Value;

use crate::screens::{midgame, picture};
use crate::support::{Home, any_rules, hides, play_out, seeded, shows, snapshot};

fn brute_force(dungeon: &Dungeon) -> i64 {
    let scores =
        dungeon.legal_moves().into_iter().map(|mv| brute_force(&dungeon.play(mv).unwrap().0));
    scores.max().or(dungeon.score()).unwrap()
}

fn replayed(dungeon: &Dungeon, solution: &Solution) -> Option<i64> {
    solution.line().iter().fold(dungeon.clone(), |dungeon, &mv| dungeon.play(mv).unwrap().0).score()
}

fn advance(mut dungeon: Dungeon, choices: &[Index]) -> (Dungeon, Vec<Move>) {
    let mut moves = Vec::new();
    for choice in choices {
        if dungeon.outcome().is_none() {
            moves.push(*choice.get(&dungeon.legal_moves()));
            dungeon = dungeon.play(moves[moves.len() - 1]).unwrap().0;
        }
    }
    (dungeon, moves)
}

#[test]
fn the_solver_finds_every_proved_answer() {
    let mut solver = Solver::new();
    for line in include_str!("cases/solver.tsv").lines().skip(1) {
        let [rules, deck, score] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let dungeon =
            Dungeon::new(&Setup::new(rules.parse().unwrap()).with_deck(deck.parse().unwrap()), 0);
        let (score, best) = (score.parse::<i64>().unwrap(), solver.best(&dungeon).unwrap());
        assert_eq!((best.score(), replayed(&dungeon, &best)), (Some(score), Some(score)), "{line}");
        assert_eq!(solver.verdict(&dungeon).unwrap().is_winnable(), score > 0, "{line}");
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_solver_agrees_with_brute_force(
        rules in any_rules(),
        cards in subsequence(Card::dungeon().collect::<Vec<_>>(), 1..=8).prop_shuffle(),
        choices in proptest::collection::vec(any::<Index>(), 0..3),
    ) {
        let (dungeon, _) = advance(Dungeon::new(&Setup::new(rules).with_deck(Deck::new(cards).unwrap()), 0), &choices);
        let (truth, mut solver) = (brute_force(&dungeon), Solver::new());
        let (verdict, best) = (solver.verdict(&dungeon).unwrap(), solver.best(&dungeon).unwrap());
        prop_assert_eq!((best.score(), replayed(&dungeon, &best)), (Some(truth), Some(truth)));
        prop_assert_eq!((verdict.is_winnable(), verdict.score()), (truth > 0, replayed(&dungeon, &verdict)));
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
        let other = moves.iter().fold(other, |dungeon, &mv| dungeon.play(mv).unwrap().0);
        prop_assert_eq!(View::from(&dungeon), View::from(&other));
        let mut used = Coach::new();
        used.advise(&View::from(&start));
        prop_assert_eq!(Coach::new().advise(&View::from(&dungeon)), used.advise(&View::from(&other)));
    }
}

#[test]
fn the_coach_wins_most_games_and_always_has_a_reason() {
    let mut coach = Coach::new();
    let won = (0..6).filter(|&seed| {
        let mut dungeon = Dungeon::new(&Setup::new(RuleSet::Classic), seed);
        while let Some(advice) = coach.advise(&View::from(&dungeon)) {
            assert!(coach.explain(&View::from(&dungeon)).unwrap().ends_with('.'));
            dungeon = dungeon.play(advice.best()).unwrap().0;
        }
        dungeon.outcome() == Some(Outcome::Won)
    });
    assert!(won.count() >= 5);
}

#[test]
fn a_hint_gives_chances_and_a_reason_from_the_line() {
    let hint = Home::new().json(&["hint", "--deck", "9D 2C KS AS", "--moves", "9D"]);
    assert!(
        hint["moves"]
            .as_array()
            .unwrap()
            .iter()
            .any(|mv| mv["move"] == "2C" && mv["win_chance"] == 0.0)
    );
    let hint = Home::new().json(&["hint", "--deck", "9D 2C 8S 3C KS AS QS", "--moves", "9D"]);
    assert!(
        hint["reason"].as_str().unwrap().contains("Bare hands keep your 9D sharp for the"),
        "{hint}"
    );
}

#[test]
fn variants_are_refused_by_the_solver_and_get_a_hint_without_chances() {
    let home = Home::new();
    for variant in ["--endless", "--merchants"] {
        assert_eq!(home.run(&["solve", "--seed", "1", variant]).code, 2);
        let hint = home.json(&["hint", "--seed", "1", variant]);
        assert!(hint["best"].is_string() && hint["moves"][0]["win_chance"].is_null());
    }
}

#[test]
fn batches_come_out_in_order_whatever_the_threads() {
    let home = Home::new();
    let file = home.path().join("decks.txt");
    fs::write(&file, "My decks\r\n\r\nAS KS\r\n5d;8s;2h\r\n\"2S, 3S\"\r\n").unwrap();
    for command in [
        &["solve", "--best"][..],
        &["simulate", "--player", "best"],
        &["simulate", "--player", "random"],
    ] {
        let [one, two] = ["1", "2"].map(|threads| {
            home.run(
                &[command, &["--decks", file.to_str().unwrap(), "--threads", threads]].concat(),
            )
            .out
        });
        let decks: Vec<_> =
            one.lines().map(|line| line.parse::<Value>().unwrap()["deck"].clone()).collect();
        assert_eq!((decks, &one), (["AS KS", "5D 8S 2H", "2S 3S"].map(Value::from).to_vec(), &two));
    }
    fs::write(&file, "AS KS\nAS ZZ\n").unwrap();
    assert!(home.run(&["solve", "--decks", file.to_str().unwrap()]).err.contains("line 2, card 2"));
}

#[test]
fn a_hint_asks_once_and_makes_the_run_practice() {
    let home = Home::new();
    picture("hint", midgame(&home).press("h"));
    let mut game = home.open(2);
    shows(game.press("n Enter h"), "Make this practice?");
    shows(game.press("y"), "to win)");
    hides(game.press("s"), "to win)");
    shows(game.press("h"), "to win)");
    play_out(&mut game);
    assert_eq!(home.history("practice"), ["hint"]);
}

#[test]
fn a_review_finds_the_slips_and_the_winning_line() {
    let home = Home::new();
    let mut game = home.open(4);
    play_out(game.press("n Down Down Down Right Enter"));
    assert_eq!(home.history("practice"), [Value::Null]);
    picture("review", game.press("v"));
    shows(game.press("w End"), "The end, with a score of");
    hides(&mut game, "score of -");
    shows(game.press("Esc t"), "practice");
    picture("stats_with_accuracy", game.press("Esc h Shift+Tab"));
    shows(game.press("Shift+Tab v"), "Accuracy");

    snapshot("cli_review", &home.run(&["review"]).out);
    let review = home.json(&["review"]);
    assert!(
        ["start", "play", "luck"]
            .map(|part| review[part].as_f64().unwrap())
            .iter()
            .sum::<f64>()
            .abs()
            < 1e-9
    );
}
