//! The figures of `docs/coach.md` and `docs/coach-internals.md`:
//! `cargo bench --bench coach -- [strength|speed|calibration|habits|titles] [RULES] [GAMES]`.
//! `strength`, `speed` and `calibration` also take the words `merchants` and `endless`.

mod calibration;
mod habits;
mod players;
mod speed;
mod strength;
mod titles;

use scoundrel::{RuleSet, Setup};

/// Its name, itself, and how many games it plays unless it is told.
type Measure = (&'static str, fn(&Setup, u64), u64);

const MEASURES: [Measure; 5] = [
    ("strength", strength::measure, 10_000),
    ("speed", speed::measure, 100),
    ("calibration", calibration::measure, 10_000),
    ("habits", habits::measure, 2_000),
    ("titles", titles::measure, 200),
];

fn main() {
    let words: Vec<String> = std::env::args().skip(1).collect();
    let games = words.iter().find_map(|word| word.parse().ok());
    let is_named = |name: &str| words.iter().any(|word| word == name);
    let all_measures = !MEASURES.iter().any(|measure| is_named(measure.0));
    let all_rules = !RuleSet::ALL.iter().any(|rules| is_named(rules.word()));
    for (name, measure, usual) in MEASURES.into_iter().filter(|it| all_measures || is_named(it.0)) {
        for &rules in RuleSet::ALL.iter().filter(|rules| all_rules || is_named(rules.word())) {
            println!("{name}, {rules}:");
            let setup = Setup::new(rules).with_merchants(is_named("merchants"));
            measure(&setup.with_endless(is_named("endless")), games.unwrap_or(usual));
        }
    }
}
