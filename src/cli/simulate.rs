//! `scoundrel simulate`.

use std::io::Write;

use serde_json::json;

use super::args::Simulate;
use super::batch::read_decks;
use super::output::{self, Done, Failure};
use crate::players::simulation::{self, Played, interval};
use crate::rules::any::AnySetup;
use crate::rules::game::Status;
use crate::rules::scoundrel::Setup;
use crate::rules::text::joined;

pub fn run(out: &mut dyn Write, args: &Simulate) -> Done {
    let play = |setup: &AnySetup, number: usize| -> Result<Played, Failure> {
        let (seed, whim) = simulation::seeds(args.deal.seed.unwrap_or_default(), number as u64);
        let game = setup.start(seed, &setup.content()).map_err(Failure::bad_input)?;
        Ok(simulation::play(game, args.player, whim))
    };
    if let Some(path) = &args.batch.decks {
        let decks = read_decks(path)?;
        let work = |at: usize| {
            let setup = Setup { deck: Some(decks[at].clone()), ..args.deal.setup() };
            let Played { moves, game } = play(&AnySetup::Scoundrel(setup), at)?;
            let status = game.outcome().map_or("playing", |ending| ending.status.word());
            Ok(
                json!({"deck": decks[at], "moves": joined(moves, " "), "status": status, "score": game.score()}),
            )
        };
        return args.batch.spread(decks.len(), work, |line| output::json(out, &line));
    }

    let setup = AnySetup::Scoundrel(args.deal.setup());
    let (mut statuses, mut total) = ([0; Status::ALL.len()], 0);
    let work =
        |number| play(&setup, number).map(|played| (played.game.outcome(), played.game.score()));
    args.batch.spread(args.games as usize, work, |(ending, score)| {
        statuses[ending.map_or(Status::Abandoned, |ending| ending.status) as usize] += 1;
        total += score;
        Ok(())
    })?;
    let [wins, losses, draws, retreats, unfinished] = statuses;
    let (games, mean) = (args.games as usize, total as f64 / f64::from(args.games));
    let (rate, (low, high)) = (wins as f64 / games as f64, interval(wins, games));
    if args.json {
        let all = json!({
            "games": games, "wins": wins, "losses": losses, "draws": draws, "retreats": retreats,
            "unfinished": unfinished, "win_rate": rate, "interval": [low, high], "mean_score": mean,
        });
        return output::json(out, &all);
    }
    let [rate, low, high] = [rate, low, high].map(|fraction| format!("{:.1}", fraction * 100.0));
    writeln!(
        out,
        "{} won {wins} of {games}: {rate}% (95% interval {low} to {high}). Mean score {mean:.1}.",
        args.player
    )?;
    for (number, what) in [(draws, "drawn"), (retreats, "retreated"), (unfinished, "unfinished")] {
        if number > 0 {
            writeln!(out, "{number} {what}.")?;
        }
    }
    Ok(())
}
