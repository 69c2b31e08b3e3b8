//! Expedition's own options: which dungeon, or whole campaigns.

use std::io::Write;
use std::sync::Arc;

use serde_json::json;

use crate::cli::args::{self, Simulate};
use crate::cli::output::{self, Done, Failure};
use crate::engine::any::AnySetup;
use crate::games::expedition::bot::{Style, career, seasoned};
use crate::games::expedition::rules::{self as expedition, Tables};
use crate::players::simulation::{self, Player};

pub fn setup(args: &args::Expedition, tables: &Arc<Tables>) -> Result<AnySetup, Failure> {
    let rank = args.rank.unwrap_or(1);
    if !(1..=tables.ranks.len()).contains(&rank) {
        return Err(Failure::BadInput(format!("--rank runs from 1 to {}", tables.ranks.len())));
    }
    let smallest = tables.rank(rank).smallest;
    let size = args.size.unwrap_or(smallest);
    if size < smallest {
        return Err(Failure::BadInput(format!(
            "a dungeon of rank {rank} comes no smaller than {smallest}"
        )));
    }
    let unequipped =
        expedition::Setup { rank, size, player_rank: rank, ..expedition::Setup::default() };
    Ok(AnySetup::Expedition(if args.starting_deck {
        unequipped
    } else {
        seasoned(tables, rank, size)
    }))
}

pub fn campaigns(out: &mut dyn Write, args: &Simulate, tables: &Arc<Tables>, style: Style) -> Done {
    if args.player != Player::Best {
        return Err(Failure::bad_input(
            "only the player `best` knows how to shop, and so to play a campaign",
        ));
    }
    let mut lengths = Vec::new();
    let work = |number| {
        Ok(career(
            tables,
            style,
            simulation::seeds(args.deal.seed.unwrap_or_default(), number as u64).0,
        ))
    };
    args.batch.spread(args.games as usize, work, |career| {
        lengths.extend(career.finished.then_some(f64::from(career.expeditions)));
        Ok(())
    })?;
    let (games, wins) = (args.games as usize, lengths.len());
    let mean = (wins > 0).then(|| lengths.iter().sum::<f64>() / wins as f64);
    if args.json {
        return output::json(
            out,
            &json!({"games": games, "wins": wins, "unfinished": games - wins, "mean_expeditions": mean}),
        );
    }
    let length =
        mean.map(|mean| format!(", in {mean:.1} expeditions on average")).unwrap_or_default();
    Ok(writeln!(out, "best finished {wins} of {games} campaigns{length}.")?)
}
