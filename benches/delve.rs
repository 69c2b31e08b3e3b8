//! Delve's balance, and the time that its computer player takes:
//! `cargo bench --bench delve -- [players|heroes|depths|builds|charms|hints] [RUNS]`.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use rayon::prelude::*;
use scoundrel::Move;
use scoundrel::internal::games::{
    Change, Delve, DelveBot, DelveMove, DelveSetup, DelveTables, Family, Shopping, Stage,
    delve_hint,
};
use scoundrel::internal::{Player, Rng, Seed, Word};

/// The tables were tuned on other seeds than this series has.
const SERIES: Seed = Seed(2029);

fn main() {
    let words: Vec<String> =
        std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let runs = words.iter().find_map(|word| word.parse().ok()).unwrap_or(500);
    let parts = [
        ("players", players as fn(usize)),
        ("heroes", heroes),
        ("depths", depths),
        ("builds", builds),
        ("charms", charms),
        ("hints", hints),
    ];
    let is_named = |name: &str| words.iter().any(|word| word == name);
    let wants_all = !parts.iter().any(|(name, _)| is_named(name));
    for (name, measure) in parts {
        if wants_all || is_named(name) {
            measure(runs);
        }
    }
}

/// A finished run, and how it was played.
struct Played {
    end: Delve,
    time: Duration,
    fights: u32,
    bare_fights: u32,
    skips: u32,
}

fn start(setup: &DelveSetup, number: usize) -> (Delve, Seed) {
    let mut rng = Rng::stream(SERIES, &[number as u64]);
    let delve = Delve::new(setup, Seed(rng.number()), Arc::new(DelveTables::built_in().clone()));
    (delve.unwrap(), Seed(rng.number()))
}

fn play(mut delve: Delve, mut choose: impl FnMut(&Delve) -> Option<DelveMove>) -> Played {
    let (began, mut fights, mut bare_fights, mut skips) = (Instant::now(), 0, 0, 0);
    while let Some(mv) = choose(&delve) {
        if let (DelveMove::Table(mv), Some(floor)) = (mv, delve.floor()) {
            let (before, after) =
                (floor.extras().done, floor.preview(mv).unwrap().after.extras.done);
            fights += u32::from(after.fights - before.fights);
            bare_fights += u32::from(after.bare_fights - before.bare_fights);
            skips += u32::from(mv == Move::Skip);
        }
        (delve, _) = delve.after(mv).unwrap();
    }
    Played { end: delve, time: began.elapsed(), fights, bare_fights, skips }
}

/// Plays a series, and prints a line about it.
fn series(
    label: &str,
    setup: &DelveSetup,
    player: Player,
    shopping: Shopping,
    runs: usize,
) -> Vec<Played> {
    let play_one = |number| {
        let (delve, seed) = start(setup, number);
        let mut bot = DelveBot::new(player, shopping, seed);
        play(delve, |delve| bot.choose(delve))
    };
    let played: Vec<_> = (0..runs).into_par_iter().with_max_len(1).map(play_one).collect();
    let mut deaths = [0; 6];
    for run in played.iter().filter(|run| !run.end.is_won()) {
        deaths[run.end.floor_number() - 1] += 1;
    }
    let time: Duration = played.iter().map(|run| run.time).sum();
    println!(
        "{label}: {:.1}% won, deaths by floor {deaths:?}, {:.2} s a run",
        win_percent(&played),
        time.as_secs_f64() / runs as f64
    );
    played
}

fn win_percent(played: &[Played]) -> f64 {
    100.0 * played.iter().filter(|run| run.end.is_won()).count() as f64 / played.len() as f64
}

fn players(runs: usize) {
    let usual = DelveSetup::default();
    let best = series("best", &usual, Player::Best, Shopping::Best, runs);
    let wins: Vec<_> = best.iter().filter(|run| run.end.is_won()).collect();
    let mut held = BTreeMap::new();
    for &charm in wins.iter().flat_map(|run| &run.end.build.charms) {
        *held.entry(&DelveTables::built_in().charms[charm].rule.name).or_insert(0) += 1;
    }
    let mut shares: Vec<_> =
        held.into_iter().map(|(name, count)| (100 * count / wins.len(), name)).collect();
    shares.sort_by(|a, b| b.cmp(a));
    println!("  percent of its wins that hold each charm: {shares:?}");
    series("student", &usual, Player::Student, Shopping::Best, runs);
    series("best, buying at random", &usual, Player::Best, Shopping::Random, runs);
    series("best, buying nothing", &usual, Player::Best, Shopping::Nothing, runs);
}

fn heroes(runs: usize) {
    for hero in &DelveTables::built_in().heroes[1..] {
        let setup = DelveSetup { hero: hero.id.clone(), ..DelveSetup::default() };
        series(&hero.name, &setup, Player::Best, Shopping::Best, runs);
    }
}

fn depths(runs: usize) {
    for depth in 2..=DelveTables::built_in().deepest() {
        let setup = DelveSetup { depth, ..DelveSetup::default() };
        series(&format!("depth {depth}"), &setup, Player::Best, Shopping::Best, runs);
    }
}

/// The first hero, who buys charms of one family only.
fn builds(runs: usize) {
    for &family in Family::ALL.iter().filter(|&&family| family != Family::Any) {
        let played = series(
            family.word(),
            &DelveSetup::default(),
            Player::Best,
            Shopping::Only(family),
            runs,
        );
        let sum = |count: fn(&Played) -> u32| f64::from(played.iter().map(count).sum::<u32>());
        let floors = sum(|run| run.end.cleared.len() as u32 + u32::from(run.end.is_dead()));
        let weapons = sum(|run| {
            run.end.build.cards().filter(|card| card.kind() == scoundrel::Kind::Weapon).count()
                as u32
        });
        println!(
            "  {:.0}% of fights bare, {:.1} skips and {:.0} gold a floor, {:.1} weapons in the last pack",
            100.0 * sum(|run| run.bare_fights) / sum(|run| run.fights),
            sum(|run| run.skips) / floors,
            sum(|run| run.end.cleared.iter().map(|floor| floor.gold.max(0) as u32).sum()) / floors,
            weapons / runs as f64,
        );
    }
}

/// Each charm is worn from the start by the hero of its family. The player is a quick one, so that
/// there can be many runs: the student at the first door, who never bets and buys at random.
fn charms(runs: usize) {
    let tables = DelveTables::built_in();
    let won = |hero: usize, charm: Option<usize>| {
        let setup = DelveSetup { hero: tables.heroes[hero].id.clone(), ..DelveSetup::default() };
        let play_one = |number| {
            let (mut delve, seed) = start(&setup, number);
            if let Some(charm) = charm {
                delve.build = delve.build.changed(Change::AddCharm(charm), tables).unwrap();
            }
            let mut bot = DelveBot::new(Player::Student, Shopping::Random, seed);
            play(delve, |delve| match delve.stage {
                Stage::Doors(_) => Some(DelveMove::Door(0)),
                Stage::Gambler(_) => Some(DelveMove::Pass),
                _ => bot.choose(delve),
            })
        };
        win_percent(&(0..runs).into_par_iter().map(play_one).collect::<Vec<_>>())
    };
    let without: Vec<_> = (0..tables.heroes.len()).map(|hero| won(hero, None)).collect();
    for (place, charm) in tables.charms.iter().enumerate().filter(|(_, charm)| charm.set.is_some())
    {
        let of_family =
            tables.heroes.iter().position(|hero| tables.charms[hero.charm].family == charm.family);
        // The last hero has a helper, which one of the charms without a family needs.
        let hero = of_family.unwrap_or(tables.heroes.len() - 1);
        let (name, with) = (&tables.heroes[hero].name, won(hero, Some(place)));
        println!(
            "{}, {name}: {:.1}% won without it, {with:.1}% with",
            charm.rule.name, without[hero]
        );
    }
}

/// Follows the hints through a run for every hundred that were asked for.
fn hints(runs: usize) {
    let mut times = Vec::new();
    for number in 0..runs.div_ceil(100) {
        play(start(&DelveSetup::default(), number).0, |delve| {
            let began = Instant::now();
            let hint = if delve.is_won() { None } else { delve_hint(delve) };
            times.push(began.elapsed());
            hint.map(|hint| hint.best)
        });
    }
    times.sort();
    let at = |percent: usize| times[(times.len() - 1) * percent / 100];
    println!(
        "{} hints: median {:.1?}, 99th percentile {:.1?}, slowest {:.1?}",
        times.len(),
        at(50),
        at(99),
        at(100)
    );
}
