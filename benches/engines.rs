//! The solver's speed, the coach's strength, speed and honesty, and the time that Duel's computer
//! takes, on one core: `cargo bench --bench engines -- [solver|coach|duel] [RULES] [DEALS [FIRST_SEED]]`.

use std::time::{Duration, Instant};

use scoundrel::internal::{Bots, Duel, Game, Rules, Seed, Word, interval};
use scoundrel::{Coach, Dungeon, Outcome, RuleSet, Setup, Solver, View};

const ENGINES: &[&str] = &["solver", "coach", "duel"];

fn main() {
    let words: Vec<String> =
        std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let mut numbers = words.iter().filter_map(|word| word.parse().ok());
    let (deals, first) = (numbers.next().unwrap_or(10_000), numbers.next().unwrap_or(0));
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
        if wanted("coach", ENGINES) {
            coach(rules, deals, first);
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

fn coach(rules: RuleSet, deals: u64, first: u64) {
    let (mut wins, mut thought) = (0, Duration::ZERO);
    // For each tenth of the range: positions, predicted wins and actual wins.
    let mut tenths = [[0.0; 3]; 10];
    for seed in first..first + deals {
        let (mut dungeon, mut coach, mut predicted) =
            (Dungeon::new(&Setup::new(rules), seed), Coach::new(), Vec::new());
        while dungeon.outcome().is_none() {
            let began = Instant::now();
            let advice = coach.advise(&View::from(&dungeon)).unwrap();
            thought += began.elapsed();
            predicted.push(advice.win_chance(advice.best()).unwrap());
            dungeon = dungeon.play(advice.best()).unwrap().0;
        }
        let won = dungeon.outcome() == Some(Outcome::Won);
        wins += usize::from(won);
        for chance in predicted {
            let [positions, expected, actual] = &mut tenths[((chance * 10.0) as usize).min(9)];
            (*positions, *expected, *actual) =
                (*positions + 1.0, *expected + chance, *actual + f64::from(won));
        }
    }
    let (low, high) = interval(wins, deals as usize);
    let game = millis(thought) / deals as f64;
    println!(
        "{rules}: won {wins} of {deals} ({:.1} to {:.1}%), {game:.1} ms a game",
        low * 100.0,
        high * 100.0
    );
    println!(
        "  a hint with its reason, from cold: {:.1} ms at the 99th percentile",
        millis(cold_hints(rules))
    );
    for [positions, expected, actual] in tenths.into_iter().filter(|tenth| tenth[0] >= 1000.0) {
        println!(
            "  {positions} positions: predicted {:.1}%, won {:.1}%",
            expected / positions * 100.0,
            actual / positions * 100.0
        );
    }
}

fn cold_hints(rules: RuleSet) -> Duration {
    let mut times = Vec::new();
    for seed in 0..100 {
        let mut dungeon = Dungeon::new(&Setup::new(rules), seed);
        while dungeon.outcome().is_none() {
            let (began, mut coach, view) = (Instant::now(), Coach::new(), View::from(&dungeon));
            let (advice, _) = (coach.advise(&view).unwrap(), coach.explain(&view));
            times.push(began.elapsed());
            dungeon = dungeon.play(advice.best()).unwrap().0;
        }
    }
    times.sort();
    times[times.len() * 99 / 100]
}

fn duel(duels: u64) {
    let mut times = Vec::new();
    for seed in (0..duels).map(Seed) {
        let mut game = Duel::start(&Default::default(), seed, &Duel::all_content()).unwrap();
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
