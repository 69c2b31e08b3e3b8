//! `scoundrel simulate`.

mod duel;
mod expedition;
mod totals;

use std::io::Write;
use std::sync::Arc;

use serde_json::json;

use super::args::{self, Simulate};
use super::batch::read_decks;
use super::output::{self, Done, Failure};
use crate::engine::any::{AnyGame, AnySetup, GameId};
use crate::engine::content::Content;
use crate::engine::rules::Status;
use crate::engine::text::{Word, joined};
use crate::games::duel::bot::bout;
use crate::games::expedition::bot::Style;
use crate::games::expedition::rules::Tables;
use crate::games::scoundrel::rules::Setup;
use crate::players::simulation::{self, Mind, Played, Player};
use totals::Totals;

pub fn run(out: &mut dyn Write, args: &Simulate, edited: &Content) -> Done {
    let mut setup = args.deal.setup_of(args.game)?;
    check_options(args)?;
    let style = Style {
        greed: args.expedition.greed.unwrap_or_default(),
        cautious: args.expedition.cautious,
    };
    if args.game == GameId::Expedition {
        let tables =
            Arc::new(Tables::read(&setup.content().edited(edited)).map_err(Failure::bad_input)?);
        if args.expedition.campaign {
            return expedition::campaigns(out, args, &tables, style);
        }
        setup = expedition::setup(&args.expedition, &tables)?;
    }
    let duels = (args.game == GameId::Duel)
        .then(|| duel::decks(&args.pairing, &setup.content().edited(edited)))
        .transpose()?;
    let play = |setup: &AnySetup, number: usize| -> Result<Played, Failure> {
        let (seed, whim) = simulation::seeds(args.deal.seed.unwrap_or_default(), number as u64);
        let game = match &duels {
            Some((tables, pairing)) => AnyGame::Duel(bout(tables, *pairing, seed, number)),
            None => {
                setup.start(seed, &setup.content().edited(edited)).map_err(Failure::bad_input)?
            }
        };
        let mut mind = Mind::new(args.player, whim);
        (mind.style, mind.opponent) = (style, args.opponent.unwrap_or(Player::Random));
        Ok(mind.play(game))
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

    let mut totals = Totals::default();
    let work = |number| play(&setup, number).map(|it| (it.game.outcome(), it.game.score()));
    args.batch.spread(args.games as usize, work, |(ending, score)| {
        totals.add(ending.map_or(Status::Abandoned, |ending| ending.status), score);
        Ok(())
    })?;
    totals.print(out, args)
}

fn check_options(args: &Simulate) -> Done {
    let has_duel_options =
        args.opponent.is_some() || !args.pairing.is_empty() || args.player.is_duel_level();
    let owners = [
        (GameId::Scoundrel, args.batch.decks.is_some()),
        (GameId::Duel, has_duel_options),
        (GameId::Expedition, args.expedition != args::Expedition::default()),
    ];
    match owners.into_iter().find(|&(game, given)| given && game != args.game) {
        Some((game, _)) => Err(Failure::BadInput(format!(
            "some of these options are for {game}, not {}",
            args.game
        ))),
        None => Ok(()),
    }
}
