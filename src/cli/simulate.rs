//! `scoundrel simulate`.

use std::io::Write;
use std::path::Path;

use serde_json::json;

use super::args::Simulate;
use super::batch::progress_bar;
use super::output::{self, Done, Failure};
use super::position::{check_deal, deal};
use crate::engine::{Content, Rules, Word, joined};
use crate::games::ALL;
use crate::games::scoundrel::options::Deal;
use crate::games::scoundrel::players::Player;
use crate::play::{Bots, Series, play_out, seeds, simulation_of};
use crate::rules::{Deck, Dungeon};

pub fn run(out: &mut dyn Write, args: &Simulate, edited: Content) -> Done {
    let player = args.player.to_lowercase();
    check_deal(&args.deal, &args.game)?;
    check_options(args, &player)?;
    let seed = args.deal.seed.unwrap_or_default();
    let simulation = if args.game == Dungeon::ID {
        let skill = Player::read(&player).map_err(Failure::bad_input)?;
        let series = Series { player: skill, seed, edited };
        if let Some(path) = &args.batch.decks {
            return play_decks(out, args, &series, path);
        }
        let setup = deal(&args.deal, &series.edited)?.setup().clone();
        simulation_of::<Dungeon, _>(setup, &series, move |seed| Dungeon::bot(skill, seed))
    } else {
        let game = ALL.named(args.game.word()).map_err(Failure::bad_input)?;
        let series = Series { player: player.as_str(), seed, edited };
        game.simulation(series, &args.game_options.0).map_err(Failure::BadInput)?
    };
    let games = args.games as usize;
    let (pool, progress) = (args.batch.pool()?, progress_bar(games));
    let report = pool.install(|| simulation.run(&player, games, &|| progress.inc(1)));
    drop(progress);
    let report = report.map_err(Failure::bad_input)?;
    if args.json {
        output::json(out, &report.json)
    } else {
        Ok(writeln!(out, "{}", report.lines.join("\n"))?)
    }
}

fn play_decks(out: &mut dyn Write, args: &Simulate, series: &Series<Player>, path: &Path) -> Done {
    let work = |at, deck: Deck| {
        let chosen = Deal { deck: Some(deck.clone()), ..args.deal.clone() };
        let setup = deal(&chosen, &series.edited)?.setup().clone();
        let (game_seed, bot_seed) = seeds(series.seed, at);
        let content = Dungeon::content(&setup).edited(&series.edited);
        let start = Dungeon::start(&setup, game_seed, &content).map_err(Failure::bad_input)?;
        let (end, moves) = play_out(start, Dungeon::bot(series.player, bot_seed));
        let status = Rules::outcome(&end).map_or("playing", |ending| ending.status.word());
        Ok(
            json!({"deck": deck, "moves": joined(moves, " "), "status": status, "score": end.total()}),
        )
    };
    args.batch.answer_decks(out, path, work)
}

/// Refuses an option or a player that belongs to another game.
fn check_options(args: &Simulate, player: &str) -> Done {
    let is_known = ALL.get(&args.game).is_some_and(|game| game.players().contains(&player));
    let owner = ALL.iter().filter(|game| game.id() != args.game).find(|game| {
        game.has_options(&args.game_options.0)
            || (game.id() == Dungeon::ID && args.batch.decks.is_some())
            || (!is_known && game.players().contains(&player))
    });
    owner.map_or(Ok(()), |owner| {
        Err(Failure::BadInput(format!(
            "some of these options are for {}, not {}",
            owner.id(),
            args.game
        )))
    })
}
