//! The solver's speed, and the time that Duel's computer takes, on one core:
//! `cargo bench --bench engines -- [solver|duel] [RULES] [DEALS]`.

use std::time::{Duration, Instant};

use scoundrel::internal::games::{Bots, Duel, Rules};
use scoundrel::internal::{Seed, Word};
use scoundrel::{Dungeon, RuleSet, Setup, Solver};

const ENGINES: &[&str] = &["solver", "duel"];

fn main() {
    let words: Vec<String> =
        std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let deals = words.iter().find_map(|word| word.parse().ok()).unwrap_or(10_000);
    let wanted = |name: &str, kind: &[&str]| {
        words.iter().any(|word| word == name)
            || !words.iter().any(|word| kind.contains(&word.as_str()))
    };
    for &rules in
        RuleSet::ALL.iter().filter(|rules| wanted(rules.word(), &["classic", "official", "strict"]))
    {
        if wanted("solver", ENGINES) {
            solver(rules, deals);
        }
    }
    if wanted("duel", ENGINES) {
        duel(deals.min(500));
    }
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    status.lines().filter(|line| line.starts_with("VmHWM")).for_each(|line| println!("{line}"));
}

fn millis(time: Duration) -> f64 {
    time.as_secs_f64() * 1000.0
}

fn solver(rules: RuleSet, deals: u64) {
    let mut solver = Solver::new();
    for (what, solve) in
        [("verdict", Solver::verdict as fn(&mut _, &_) -> _), ("best", Solver::best)]
    {
        let (mut total, mut worst, mut winnable) = (Duration::ZERO, Duration::ZERO, 0);
        for seed in 0..deals {
            let (dungeon, began) = (Dungeon::new(&Setup::new(rules), seed), Instant::now());
            winnable += u64::from(solve(&mut solver, &dungeon).unwrap().is_winnable());
            (total, worst) = (total + began.elapsed(), worst.max(began.elapsed()));
        }
        let mean = millis(total) / deals as f64;
        println!(
            "{rules} {what}: mean {mean:.3} ms, worst {:.0} ms; {winnable} of {deals} winnable",
            millis(worst)
        );
    }
}

fn duel(duels: u64) {
    let mut times = Vec::new();
    for seed in (0..duels).map(Seed) {
        let mut game =
            Duel::start(&Default::default(), seed, &Duel::content(&Default::default())).unwrap();
        let mut bot = Duel::bot(Word::read("best").unwrap(), Seed(0));
        while game.outcome().is_none() {
            let began = Instant::now();
            let mv = bot(&game).unwrap();
            times.push(millis(began.elapsed()));
            game = game.play(mv).unwrap().0;
        }
    }
    let mean = times.iter().sum::<f64>() / times.len() as f64;
    let worst = times.into_iter().fold(0.0, f64::max);
    println!("duel, a move of the hard computer: mean {mean:.1} ms, worst {worst:.1} ms");
}
