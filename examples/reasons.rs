//! Prints 100 of the coach's reasons, each with all that the player knew, for a judge who has not
//! read the code: `cargo run --release --example reasons -- FIRST_SEED`.
//!
//! Each is from a game of its own, at a move drawn at random. The rule sets take turns, and so do
//! hints and reviews.

use itertools::Itertools;
use scoundrel::internal::games::{Bots, play_out};
use scoundrel::internal::{Comparison, Reason, Rng, Seed, Way, Word, plan};
use scoundrel::{Card, Coach, Dungeon, Move, RuleSet, Setup, View};

const CASES: usize = 100;

fn main() {
    let first: u64 = std::env::args().nth(1).and_then(|it| it.parse().ok()).unwrap_or(0);
    let cases = (first..).filter_map(case).take(CASES);
    for (case, number) in cases.zip(1..) {
        println!("## {number}. {case}\n");
    }
}

/// A hint is asked for in a game of the coach's, and a review is of a move that `student` made.
/// Only a reason that compares two moves has a cause to judge.
fn case(seed: u64) -> Option<String> {
    let is_review = seed % 2 == 1;
    let rules = RuleSet::ALL[seed as usize % RuleSet::ALL.len()];
    let mut turns = turns(rules, seed, if is_review { "student" } else { "best" });
    Rng::stream(Seed(seed), &[1]).shuffle(&mut turns);
    let mut coach = Coach::new();
    turns.into_iter().find_map(|(view, played)| {
        let advice = coach.advise(&view)?;
        if is_review && advice.win_chance(played) == advice.win_chance(advice.best()) {
            return None;
        }
        let reason = coach.reason(&view, &advice, is_review.then_some(played))?;
        let Reason::Comparison(comparison) = &reason else { return None };
        let Comparison { better, worse, .. } = &**comparison;
        let percent = |way: &Way| advice.win_chance(way.first()).unwrap_or_default() * 100.0;
        let (kind, other) = if is_review { ("Review", "Played") } else { ("Hint", "Other") };
        let sentences = reason.sentences();
        let lines = [
            format!("{kind}, {rules} rules, seed {seed}\n"),
            position(&view),
            format!("- Best: {}, {:.2}% to win. {}", name(better), percent(better), line(better)),
            format!("- {other}: {}, {:.2}% to win. {}", name(worse), percent(worse), line(worse)),
            format!("\n> **{}** {}", sentences[0], sentences[1..].join(" ")),
        ];
        Some(lines.join("\n"))
    })
}

/// What the player saw at each turn of a game, and the move that it made.
fn turns(rules: RuleSet, seed: u64, player: &str) -> Vec<(View, Move)> {
    let mut dungeon = Dungeon::new(&Setup::new(rules), seed);
    let player = Dungeon::bot(Word::read(player).unwrap(), Seed(0));
    let mut turns = Vec::new();
    for mv in play_out(dungeon.clone(), player).1 {
        turns.push((View::from(&dungeon), mv));
        dungeon = dungeon.play(mv).unwrap().0;
    }
    turns
}

fn position(view: &View) -> String {
    let weapon = view.weapon().map_or("none".to_owned(), ToString::to_string);
    let skip = if view.check(Move::Skip).is_ok() { "may" } else { "may not" };
    let drank = if view.drank_here() { " A potion has been drunk in this room." } else { "" };
    [
        format!("- Life {}. Weapon: {weapon}. You {skip} skip.{drank}", view.life()),
        format!("- Room: {}", cards(view.room())),
        format!("- Unseen, in any order: {}", cards(view.unseen().iter().copied())),
        format!("- Skipped, coming after those in this order: {}", cards(view.skipped().to_vec())),
    ]
    .join("\n")
}

fn name(way: &Way) -> String {
    plan(&[way.first()])
}

fn line(way: &Way) -> String {
    let weapon = way.weapon().map_or("none".to_owned(), ToString::to_string);
    let (moves, life) = (plan(&way.moves), way.life());
    format!("Line: {moves}. Then life {life}, weapon {weapon}, carried {}.", cards(way.carried))
}

fn cards(cards: impl IntoIterator<Item = Card>) -> String {
    let names = cards.into_iter().map(|card| format!("{card:#}")).join(" ");
    if names.is_empty() { "none".to_owned() } else { names }
}
