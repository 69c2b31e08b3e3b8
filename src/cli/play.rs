//! `scoundrel play`.

use clap::ArgMatches;

use super::launch::Opening;
use super::output::Failure;
use super::position;
use crate::engine::{Content, GameId, Rules, Seed};
use crate::games::ALL;
use crate::games::scoundrel::dealer::Wanted;
use crate::games::scoundrel::options::Deal;
use crate::rules::{Dungeon, Setup};
use crate::shell::{AppMsg, NewRun};

/// `given` holds the options that the games have added.
pub fn opening(
    game: GameId,
    deal: &Deal,
    is_daily: bool,
    given: &ArgMatches,
    edited: &Content,
) -> Result<Opening, Failure> {
    position::check_deal(deal, &game)?;
    let setup = deal.setup(edited).map_err(Failure::BadInput)?;
    let chosen = chosen_run(&game, given, deal.seed, edited)?;
    let start = |run| Opening::With(AppMsg::Start(Box::new(run)));
    if is_daily {
        let is_usual = game == Dungeon::ID && setup == Setup::default() && deal.seed.is_none();
        let why = "the daily deal is classic Scoundrel, on a seed of its own";
        return is_usual.then_some(Opening::Daily).ok_or_else(|| Failure::bad_input(why));
    }
    if let Some(run) = chosen {
        return Ok(start(run));
    }
    if !deal.has_choices() {
        return Ok(Opening::With(AppMsg::NewGame(game, deal.seed)));
    }
    // A deal that cannot be made is bad input, and not a notice on the menu.
    position::deal(deal, edited)?;
    Ok(match setup.stake {
        Some(number) => Opening::dealing(Wanted::Stake(number, deal.seed)),
        None if setup.winnable => Opening::dealing(Wanted::Game(setup, deal.seed)),
        None => start(NewRun::new::<Dungeon>(&setup, deal.seed)),
    })
}

/// The run that a game's own options ask for. Another game's options are refused.
fn chosen_run(
    wanted: &GameId,
    given: &ArgMatches,
    seed: Option<Seed>,
    edited: &Content,
) -> Result<Option<NewRun>, Failure> {
    match ALL.iter().find_map(|game| Some((game.id(), game.chosen_run(given, seed, edited)?))) {
        None => Ok(None),
        Some((owner, run)) if owner == *wanted => run.map(Some).map_err(Failure::BadInput),
        Some((owner, _)) => {
            Err(Failure::BadInput(format!("some of these options are for {owner}, not {wanted}")))
        }
    }
}
