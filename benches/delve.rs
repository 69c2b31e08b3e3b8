//! Delve's balance, and the time that its computer player takes:
//! `cargo bench --bench delve -- [players|heroes|depths|builds|charms|hints] [RUNS]`.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use rayon::prelude::*;
use scoundrel::Move;
use scoundrel::internal::games::{
    Change, Delve, DelveBot, DelveMove, DelveSetup, DelveTables, Effect, Family, Shop, Shopping,
    Stage, Ware, delve_hint,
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
    moves: u32,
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
    let (began, mut moves, mut fights, mut bare_fights, mut skips) = (Instant::now(), 0, 0, 0, 0);
    while let Some(mv) = choose(&delve) {
        moves += 1;
        if let (DelveMove::Table(mv), Some(floor)) = (mv, delve.floor()) {
            let (before, after) =
                (floor.extras().done, floor.preview(mv).unwrap().after.extras.done);
            fights += u32::from(after.fights - before.fights);
            bare_fights += u32::from(after.bare_fights - before.bare_fights);
            skips += u32::from(mv == Move::Skip);
        }
        (delve, _) = delve.after(mv).unwrap();
    }
    Played { end: delve, time: began.elapsed(), moves, fights, bare_fights, skips }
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
    let mut lengths: Vec<_> = wins.iter().map(|run| run.moves).collect();
    lengths.sort();
    println!("  moves in its median win: {}", lengths[lengths.len() / 2]);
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

/// The same runs with and without each charm, worn from the start by the hero of its family.
fn charms(runs: usize) {
    let tables = DelveTables::built_in();
    let wins = |hero: usize, charms: &[usize]| -> Vec<bool> {
        (0..runs).into_par_iter().map(|number| wear(hero, charms, number).end.is_won()).collect()
    };
    let percent = |count: f64| 100.0 * count / runs as f64;
    let won = |wins: &[bool]| percent(wins.iter().filter(|&&won| won).count() as f64);
    let mut known = BTreeMap::new();
    for (place, charm) in tables.charms.iter().enumerate().filter(|(_, charm)| charm.set.is_some())
    {
        let of_family =
            tables.heroes.iter().position(|hero| tables.charms[hero.charm].family == charm.family);
        // The last hero has a helper, which one of the charms without a family needs.
        let hero = of_family.unwrap_or(tables.heroes.len() - 1);
        for others in builds_for(hero, place) {
            let with = wins(hero, &[others.as_slice(), &[place]].concat());
            let without =
                known.entry((hero, others.clone())).or_insert_with(|| wins(hero, &others));
            let changed = with.iter().zip(without.iter()).filter(|(a, b)| a != b).count();
            let error = percent((changed as f64).sqrt());
            println!(
                "{}, {} with {} more charms: {:.1}% won without it and {:.1}% with, give or take {error:.1}",
                charm.rule.name,
                tables.heroes[hero].name,
                others.len(),
                won(without),
                won(&with),
            );
            if won(&with) - won(without) > 2.0 * error {
                break;
            }
        }
    }
}

/// The other charms with which one is tried, until it clearly helps: two of other heroes, first with
/// and then without the charm that pays gold to this hero's family.
fn builds_for(hero: usize, tried: usize) -> Vec<Vec<usize>> {
    let tables = DelveTables::built_in();
    let own = tables.heroes[hero].charm;
    let borrowed = tables.heroes.iter().rev().map(|hero| hero.charm).filter(|&charm| charm != own);
    let borrowed: Vec<_> = borrowed.take(2).collect();
    let purse = tables.charms.iter().position(|charm| {
        charm.family == tables.charms[own].family && charm.rule.power.effect == Effect::Gold
    });
    match purse {
        Some(purse) if purse != tried => vec![[borrowed.as_slice(), &[purse]].concat(), borrowed],
        Some(_) | None => vec![borrowed],
    }
}

/// A quick run in these charms. The student takes the first door, never bets, and buys no other charm.
fn wear(hero: usize, charms: &[usize], number: usize) -> Played {
    let tables = DelveTables::built_in();
    let setup = DelveSetup { hero: tables.heroes[hero].id.clone(), ..DelveSetup::default() };
    let (mut delve, seed) = start(&setup, number);
    for &charm in charms {
        delve.build = delve.build.changed(Change::AddCharm(charm), tables).unwrap();
    }
    let mut bot = DelveBot::new(Player::Student, Shopping::Nothing, seed);
    play(delve, |delve| match &delve.stage {
        Stage::Doors(_) => Some(DelveMove::Door(0)),
        Stage::Peddler(shop) => Some(strengthen_pack(delve, shop)),
        _ => bot.choose(delve),
    })
}

/// Spends all the gold on edges and strong cards, and sells a weak card when the pack is full.
fn strengthen_pack(delve: &Delve, shop: &Shop) -> DelveMove {
    const STRONG: u8 = 7;
    let is_full = delve.build.pack.len() == delve.tables().numbers.most_cards;
    let is_wanted = |mv: &DelveMove| match *mv {
        DelveMove::Buy(place) => {
            matches!(shop.offers[place].ware, Ware::Card(card) if card.value() >= STRONG)
        }
        DelveMove::BuyFor(_, card) => card.value() >= STRONG,
        DelveMove::Sell(card) => is_full && card.value() < STRONG,
        _ => false,
    };
    let moves = delve.allowed_moves();
    match moves.iter().copied().find(is_wanted) {
        Some(mv) => mv,
        None if moves.contains(&DelveMove::Restock) && delve.build.gold > 20 => DelveMove::Restock,
        None => DelveMove::Leave,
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
