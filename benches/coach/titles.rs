//! Whether accuracy orders computer players as their win rates do, and which titles they earn.

use itertools::Itertools;
use rayon::prelude::*;
use scoundrel::internal::games::Run;
use scoundrel::internal::{Assessment, Bearing, Losses, Review, Skill, TITLE_GAMES};
use scoundrel::{Dungeon, Outcome, RuleSet, Setup};

use crate::players::{Style, percent, run};

const PLAYERS: [Style; 13] = [
    Style::Careless("best", 0),
    Style::Careless("best", 1),
    Style::Careless("best", 3),
    Style::Careless("best", 10),
    Style::Careless("best", 25),
    Style::Lapsing("student", 25),
    Style::Lapsing("student", 60),
    Style::Lapsing("greedy", 15),
    Style::Split("student", "best"),
    Style::Split("best", "student"),
    Style::Careless("student", 0),
    Style::Careless("student", 10),
    Style::Careless("greedy", 0),
];

/// Win rates that are closer than this many points may be in either order by chance.
const CLEAR_GAP: f64 = 10.0;

struct Figures {
    wins: f64,
    /// On all the deals, on the easier half, on the harder half, and at the seventh stake.
    accuracy: [u8; 4],
}

pub fn measure(setup: &Setup, games: u64) {
    let lacking = ["4H", "5D", "5H"].map(|card| card.parse().unwrap());
    let stake = Setup::new(RuleSet::Strict).with_life(14).without(lacking);
    let hardest_first = hardest_first(setup, games);
    let (hard, easy) = hardest_first.split_at(hardest_first.len() / 2);
    let mut all = Vec::new();
    for style in PLAYERS {
        let runs = play(setup, style, games);
        let wins = runs.iter().filter(|run| run.game().outcome() == Some(Outcome::Won)).count();
        let assessed = assess(&runs);
        let on = |deals: &[usize]| accuracy(deals.iter().map(|&deal| &assessed[deal]));
        let at_stake = accuracy(assess(&play(&stake, style, games * 3 / 10)).iter());
        let accuracy = [on(&hardest_first), on(easy), on(hard), at_stake];
        let wins = percent(wins, runs.len());
        println!("  {style}: won {wins:.0}%, accuracy {accuracy:?}, {}", titles(&assessed));
        all.push(Figures { wins, accuracy });
    }
    let pairs = all.iter().cartesian_product(&all).filter(|(a, b)| a.wins >= b.wins + CLEAR_GAP);
    let same = pairs.clone().map(|(a, b)| a.accuracy[0] > b.accuracy[0]).collect_vec();
    let any = pairs.flat_map(|(a, b)| a.accuracy[1..].iter().cartesian_product(&b.accuracy[1..]));
    let any = any.map(|(better, worse)| better > worse).collect_vec();
    for (deals, in_order) in [("the same deals", same), ("any two kinds of deal", any)] {
        let right = in_order.iter().filter(|&&is_right| is_right).count();
        println!("  on {deals}, {right} of {} pairs are in order", in_order.len());
    }
}

/// The deals, by the lowest chance that the coach has in its own game.
fn hardest_first(setup: &Setup, games: u64) -> Vec<usize> {
    let runs = play(setup, Style::Careless("best", 0), games);
    let lowest = |run| Review::of(run).unwrap().decisions.iter().map(|it| it.before).min();
    let lowest: Vec<_> = runs.par_iter().map(lowest).collect();
    (0..lowest.len()).sorted_by_key(|&deal| lowest[deal]).collect()
}

fn play(setup: &Setup, style: Style, games: u64) -> Vec<Run<Dungeon>> {
    (0..games).into_par_iter().map(|seed| run(setup, seed, style.player(seed))).collect()
}

fn assess(runs: &[Run<Dungeon>]) -> Vec<Assessment> {
    runs.par_iter().map(|run| Review::assess(run).unwrap()).collect()
}

fn accuracy<'a>(games: impl Iterator<Item = &'a Assessment>) -> u8 {
    games.map(|game| game.losses).sum::<Losses>().accuracy().unwrap_or(0)
}

/// How often each title is held, after the tenth game and each later one.
fn titles(games: &[Assessment]) -> String {
    let title = |ten: &[Assessment]| Skill::of(ten.iter().map(|it| (Bearing::Whole, it)))?.title();
    let held = games.windows(TITLE_GAMES).filter_map(title).collect_vec();
    let best_first = held.iter().sorted_by_key(|title| title.least).rev().dedup_with_count();
    let share = |times| percent(times, held.len());
    best_first.map(|(times, title)| format!("{} {:.0}%", title.name, share(times))).join(", ")
}
