//! The computer players, and the crawls' options for `scoundrel simulate`.

use clap::Args;
use itertools::Itertools;
use serde_json::json;

use super::bot::{Crawler, Style};
use super::rules::{Crawl, Event, Move, Realm, Setup};
use crate::engine::{
    Bots, Played, Report, Request, Rng, Seed, Simulation, Status, Tactics, play_out, random_move,
    simulation_with, totals,
};

#[derive(Debug, Clone, Default, PartialEq, Args)]
#[group(skip)]
#[command(next_help_heading = "Keep")]
pub struct KeepOptions {
    /// Close no door, throw no bait and keep away from no pack
    #[arg(long)]
    ignore_scent: bool,
}

/// One run of a series.
struct CrawlResult {
    played: Played,
    /// In the Caverns: the turns in which any monster fought, and those in which several did.
    fighting_turns: usize,
    crowded_turns: usize,
    deaths: i32,
    turns: u32,
    kills: u32,
    /// The monsters that died of another's marked attack.
    crossfire_kills: u32,
    /// Sorted, since it does not matter which hand holds which.
    weapons: [Option<usize>; 2],
}

impl Bots for Crawl {
    type Player = Tactics;

    fn bot(player: Tactics, seed: Seed) -> impl FnMut(&Self) -> Option<Move> {
        bot_with(Style::default(), player, seed)
    }
}

pub fn simulation(realm: Realm, request: &Request<Tactics>, options: &KeepOptions) -> Simulation {
    let style = Style { ignores_scent: options.ignore_scent, ..Style::default() };
    let player = request.player;
    let play = move |game: Crawl, seed| crawl(game, bot_with(style, player, seed));
    let report = match realm {
        Realm::Caverns => report_crowds,
        Realm::Keep => report_deaths,
    };
    simulation_with(Setup::new(realm), request, play, report)
}

fn crawl(start: Crawl, mut bot: impl FnMut(&Crawl) -> Option<Move>) -> CrawlResult {
    let (mut fighting_turns, mut crowded_turns) = (0, 0);
    let mut crossfire_kills = 0;
    let (end, _) = play_out(start, |game| {
        let mv = bot(game)?;
        let sight = game.sight();
        if !sight.is_keep() && !sight.monsters().is_empty() {
            let fighters = game.fighters_in(mv);
            fighting_turns += usize::from(fighters > 0);
            crowded_turns += usize::from(fighters > 1);
        }
        if !sight.marks().is_empty() {
            crossfire_kills += kills_by_crossfire(&game.make(mv).ok()?.1);
        }
        Some(mv)
    });
    let hero = end.sight().hero();
    let mut weapons = hero.hands;
    weapons.sort_unstable();
    CrawlResult {
        played: Played::of(&end),
        fighting_turns,
        crowded_turns,
        deaths: hero.deaths,
        turns: end.sight().turn(),
        kills: hero.kills.iter().sum(),
        crossfire_kills,
        weapons,
    }
}

fn kills_by_crossfire(events: &[Event]) -> u32 {
    let is_one = |pair: &&[Event]| matches!(pair, [Event::Crossfire { .. }, Event::Slew { .. }]);
    events.windows(2).filter(is_one).count() as u32
}

fn bot_with(style: Style, player: Tactics, seed: Seed) -> impl FnMut(&Crawl) -> Option<Move> {
    let style = Style {
        rushes: player == Tactics::Greedy,
        is_careless: player == Tactics::Careless,
        ..style
    };
    let mut rng = Rng::new(seed);
    let mut crawler = Crawler::default();
    move |game| match player {
        Tactics::Random => random_move(game, &mut rng),
        Tactics::Greedy | Tactics::Careless | Tactics::Best => crawler.choose(game.sight(), style),
    }
}

/// What both realms report: the totals, how long a win takes, and what crossfire kills.
fn report_either(player: &str, runs: &[CrawlResult]) -> Report {
    let mut report = totals(player, &runs.iter().map(|run| run.played).collect_vec());
    let wins = runs.iter().filter(|run| run.played.status == Status::Won);
    let turns = wins.map(|run| run.turns).sorted().collect_vec();
    let (median, longest) = (turns.get(turns.len() / 2), turns.last());
    report.json["median_win_turns"] = json!(median);
    report.json["longest_win_turns"] = json!(longest);
    if let (Some(median), Some(longest)) = (median, longest) {
        report
            .lines
            .push(format!("The median win took {median} turns, and the longest {longest}."));
    }
    let kills: u32 = runs.iter().map(|run| run.kills).sum();
    let crossfire_kills: u32 = runs.iter().map(|run| run.crossfire_kills).sum();
    let share = f64::from(crossfire_kills) / f64::from(kills.max(crossfire_kills).max(1));
    report.json["crossfire_rate"] = json!(share);
    let percent = share * 100.0;
    report.lines.push(format!("{percent:.1}% of the monsters slain fell to another's marks."));
    report
}

fn report_crowds(player: &str, runs: &[CrawlResult]) -> Report {
    let crowded: usize = runs.iter().map(|run| run.crowded_turns).sum();
    let fighting: usize = runs.iter().map(|run| run.fighting_turns).sum();
    let share = crowded as f64 / fighting.max(1) as f64;
    let mut report = report_either(player, runs);
    report.json["crowded_rate"] = json!(share);
    let percent = share * 100.0;
    report
        .lines
        .push(format!("{percent:.1}% of {fighting} fighting turns had two monsters or more."));
    report
}

fn report_deaths(player: &str, runs: &[CrawlResult]) -> Report {
    let deaths = runs.iter().map(|run| f64::from(run.deaths)).sum::<f64>() / runs.len() as f64;
    let wins = runs.iter().filter(|run| run.played.status == Status::Won);
    let commonest = wins.map(|run| run.weapons).counts().into_values().max().unwrap_or(0);
    let mut report = report_either(player, runs);
    report.json["mean_deaths"] = json!(deaths);
    let median = runs.iter().map(|run| run.deaths).sorted().nth(runs.len() / 2).unwrap_or(0);
    report.json["median_deaths"] = json!(median);
    report.json["commonest_pair_wins"] = json!(commonest);
    report.lines.push(format!("{deaths:.2} deaths a run, and {median} in the median run."));
    report.lines.push(format!("The commonest pair of weapons won {commonest}."));
    report
}
