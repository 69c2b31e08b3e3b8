//! The computer players, and the crawls' options for `scoundrel simulate`.

use clap::Args;
use itertools::Itertools;
use serde_json::json;

use super::bot::{Crawler, Style};
use super::rules::{Crawling, Move, Setup};
use crate::engine::{Rng, Seed, Status};
use crate::play::{
    Bots, NoOptions, Played, Report, Series, Simulation, Tactics, play_out, random_move,
    simulation_with, totals,
};

#[derive(Debug, Default, PartialEq, Args)]
#[group(skip)]
pub struct KeepOptions {
    /// Close no door, throw no bait and keep away from no pack
    #[arg(long)]
    ignore_scent: bool,
}

/// One run of a series.
pub struct Crawled {
    played: Played,
    /// In the Caverns: the turns in which any monster fought, and those in which several did.
    fighting_turns: usize,
    crowded_turns: usize,
    deaths: i32,
    /// Sorted, since it does not matter which hand holds which.
    weapons: [Option<usize>; 2],
}

/// What differs between the realms' simulations.
pub trait Simulated {
    type Options: Args + Default + PartialEq;

    const REPORT: fn(&str, &[Crawled]) -> Report;

    fn style(_options: Self::Options) -> Style {
        Style::default()
    }
}

impl Simulated for Crawling<false> {
    type Options = NoOptions;

    const REPORT: fn(&str, &[Crawled]) -> Report = report_crowds;
}

impl Simulated for Crawling<true> {
    type Options = KeepOptions;

    const REPORT: fn(&str, &[Crawled]) -> Report = report_deaths;

    fn style(options: KeepOptions) -> Style {
        Style { ignores_scent: options.ignore_scent, ..Style::default() }
    }
}

impl<const IS_KEEP: bool> Bots for Crawling<IS_KEEP>
where
    Self: Simulated,
{
    type Player = Tactics;
    type Options = <Self as Simulated>::Options;

    fn bot(player: Tactics, seed: Seed) -> impl FnMut(&Self) -> Option<Move> {
        bot_with(Style::default(), player, seed)
    }

    fn simulation(series: Series<Tactics>, options: Self::Options) -> Result<Simulation, String> {
        let (style, player) = (Self::style(options), series.player);
        let play = move |game: Self, seed| crawl(game, bot_with(style, player, seed));
        Ok(simulation_with(Setup::default(), &series, play, Self::REPORT))
    }
}

fn crawl<const IS_KEEP: bool>(
    start: Crawling<IS_KEEP>,
    mut bot: impl FnMut(&Crawling<IS_KEEP>) -> Option<Move>,
) -> Crawled {
    let (mut fighting_turns, mut crowded_turns) = (0, 0);
    let (end, _) = play_out(start, |game| {
        let mv = bot(game)?;
        if !IS_KEEP && !game.0.sight().monsters().is_empty() {
            let fighters = game.0.fighters_in(mv);
            fighting_turns += usize::from(fighters > 0);
            crowded_turns += usize::from(fighters > 1);
        }
        Some(mv)
    });
    let hero = end.0.sight().hero();
    let mut weapons = hero.hands;
    weapons.sort_unstable();
    Crawled {
        played: Played::of(&end),
        fighting_turns,
        crowded_turns,
        deaths: hero.deaths,
        weapons,
    }
}

fn bot_with<const IS_KEEP: bool>(
    style: Style,
    player: Tactics,
    seed: Seed,
) -> impl FnMut(&Crawling<IS_KEEP>) -> Option<Move> {
    let style = Style {
        rushes: player == Tactics::Greedy,
        is_careless: player == Tactics::Careless,
        ..style
    };
    let mut rng = Rng::new(seed);
    let mut crawler = Crawler::default();
    move |game| match player {
        Tactics::Random => random_move(game, &mut rng),
        Tactics::Greedy | Tactics::Careless | Tactics::Best => {
            crawler.choose(game.0.sight(), style)
        }
    }
}

fn report_crowds(player: &str, runs: &[Crawled]) -> Report {
    let crowded: usize = runs.iter().map(|run| run.crowded_turns).sum();
    let fighting: usize = runs.iter().map(|run| run.fighting_turns).sum();
    let share = crowded as f64 / fighting.max(1) as f64;
    let mut report = totals(player, &runs.iter().map(|run| run.played).collect_vec());
    report.json["crowded_rate"] = json!(share);
    let percent = share * 100.0;
    report
        .lines
        .push(format!("{percent:.1}% of {fighting} fighting turns had two monsters or more."));
    report
}

fn report_deaths(player: &str, runs: &[Crawled]) -> Report {
    let deaths = runs.iter().map(|run| f64::from(run.deaths)).sum::<f64>() / runs.len() as f64;
    let wins = runs.iter().filter(|run| run.played.status == Status::Won);
    let commonest = wins.map(|run| run.weapons).counts().into_values().max().unwrap_or(0);
    let mut report = totals(player, &runs.iter().map(|run| run.played).collect_vec());
    report.json["mean_deaths"] = json!(deaths);
    report.json["commonest_pair_wins"] = json!(commonest);
    report
        .lines
        .push(format!("{deaths:.2} deaths a run. The commonest pair of weapons won {commonest}."));
    report
}
