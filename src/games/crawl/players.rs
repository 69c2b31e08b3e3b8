//! The computer players, and the crawls' options for `scoundrel simulate`.

use clap::Args;
use itertools::Itertools;
use serde_json::json;

use super::bot::{Crawler, Style};
use super::rules::{Crawling, Move, Setup};
use crate::engine::{Rng, Rules, Seed, Status};
use crate::play::{
    Bots, NoOptions, Played, Report, Series, Simulation, Tactics, play_out, random_move, seeds,
    totals,
};

#[derive(Debug, Default, PartialEq, Args)]
#[group(skip)]
pub struct KeepOptions {
    /// Close no door, throw no bait and keep away from no pack
    #[arg(long)]
    ignore_scent: bool,
}

/// What differs between the realms' simulations.
pub trait Simulated {
    type Options: Args + Default + PartialEq;

    const REPORT: fn(&str, &[Played]) -> Report;

    fn style(_options: Self::Options) -> Style {
        Style::default()
    }
}

impl Simulated for Crawling<false> {
    type Options = NoOptions;

    const REPORT: fn(&str, &[Played]) -> Report = report_crowds;
}

impl Simulated for Crawling<true> {
    type Options = KeepOptions;

    const REPORT: fn(&str, &[Played]) -> Report = report_deaths;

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
        let style = Self::style(options);
        let content = Self::content(&Setup::default()).edited(&series.edited);
        let start = move |seed| Self::start(&Setup::default(), seed, &content);
        start(series.seed).map_err(|faults| faults.to_string())?;
        let play = move |number| {
            let (game_seed, bot_seed) = seeds(series.seed, number);
            let Ok(game) = start(game_seed) else {
                return Played { status: Status::Abandoned, score: 0, counts: [0; 2] };
            };
            let mut bot = bot_with(style, series.player, bot_seed);
            let mut fighting = [0; 2];
            let (end, _) = play_out(game, |game| {
                let mv = bot(game)?;
                if !IS_KEEP && !game.0.sight().monsters().is_empty() {
                    let fighters = game.0.fighters_in(mv);
                    fighting = [
                        fighting[0] + usize::from(fighters > 1),
                        fighting[1] + usize::from(fighters > 0),
                    ];
                }
                Some(mv)
            });
            let counts = if IS_KEEP {
                [end.0.sight().hero().deaths as usize, pair_of(&end)]
            } else {
                fighting
            };
            Played { counts, ..Played::of(&end) }
        };
        Ok(Simulation { play: Box::new(play), report: Self::REPORT })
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

/// One number for the two weapons in hand, whichever hand holds which.
fn pair_of<const IS_KEEP: bool>(game: &Crawling<IS_KEEP>) -> usize {
    let sight = game.0.sight();
    let hands = sight.hero().hands.map(|hand| hand.map_or(0, |weapon| weapon + 1));
    hands[0].min(hands[1]) * (sight.tables().weapons.len() + 1) + hands[0].max(hands[1])
}

fn report_crowds(player: &str, runs: &[Played]) -> Report {
    let [crowded, fighting] = Played::total_counts(runs);
    let share = crowded as f64 / fighting.max(1) as f64;
    let mut report = totals(player, runs);
    report.json["crowded_rate"] = json!(share);
    let percent = share * 100.0;
    report
        .lines
        .push(format!("{percent:.1}% of {fighting} fighting turns had two monsters or more."));
    report
}

fn report_deaths(player: &str, runs: &[Played]) -> Report {
    let deaths = Played::total_counts(runs)[0] as f64 / runs.len() as f64;
    let wins = runs.iter().filter(|run| run.status == Status::Won);
    let commonest = wins.map(|run| run.counts[1]).counts().into_values().max().unwrap_or(0);
    let mut report = totals(player, runs);
    report.json["mean_deaths"] = json!(deaths);
    report.json["commonest_pair_wins"] = json!(commonest);
    report
        .lines
        .push(format!("{deaths:.2} deaths a run. The commonest pair of weapons won {commonest}."));
    report
}
