//! The solver, and batches of decks.

use std::fs;

use proptest::prelude::*;
use proptest::sample::{Index, subsequence};
use scoundrel::{Card, Deck, Dungeon, Setup, Solution, Solver};
use serde_json::Value;

use crate::support::{Home, advance, any_rules, played, seeded};

fn brute_force(dungeon: &Dungeon) -> i64 {
    let scores =
        dungeon.legal_moves().into_iter().map(|mv| brute_force(&dungeon.play(mv).unwrap().0));
    scores.max().or(dungeon.score()).unwrap()
}

fn replayed(dungeon: &Dungeon, solution: &Solution) -> Option<i64> {
    played(dungeon, solution.line()).score()
}

#[test]
fn the_solver_finds_every_proved_answer() {
    let mut solver = Solver::new();
    for line in include_str!("../cases/solver.tsv").lines().skip(1) {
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

#[test]
fn variants_are_refused_by_the_solver() {
    let home = Home::new();
    for variant in ["--endless", "--merchants"] {
        assert_eq!(home.run(&["solve", "--seed", "1", variant]).code, 2);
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
