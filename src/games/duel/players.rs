//! The computer players, and Duel's options for `scoundrel simulate`.

use std::sync::Arc;

use clap::Args;
use strum::{IntoStaticStr, VariantArray};

use super::bot::{choose, simple, simulated_duel};
use super::options::deck_named;
use super::report::{self, Counts};
use super::rules::{Contest, Duel, Level, Move, Setup, Tables};
use crate::engine::{
    Bots, Played, Request, Rng, Rules, Seed, Simulation, play_out, random_move, seeds,
    simulation_with,
};
use crate::games::one_of;

#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Player {
    Random,
    Greedy,
    Best,
    Easy,
    Normal,
    Hard,
    Simple,
}

#[derive(Debug, Clone, Default, PartialEq, Args)]
#[group(skip)]
#[command(next_help_heading = "Duel")]
pub struct Options {
    /// The other player; random if left out. Seats alternate
    #[arg(long, ignore_case = true, value_parser = one_of::<Player>())]
    opponent: Option<Player>,
    /// The player's deck and the opponent's, as in Fang,Shell; every pairing if left out
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    pairing: Vec<String>,
    /// Play gauntlets with this deck; one that beats every opponent is a win
    #[arg(long, value_name = "DECK", conflicts_with_all = ["opponent", "pairing"])]
    gauntlet: Option<String>,
    /// In the gauntlet, make each swap at random
    #[arg(long, requires = "gauntlet")]
    random_draft: bool,
}

impl Player {
    fn choose(self, duel: &Duel, rng: &mut Rng) -> Option<Move> {
        match self {
            Self::Random => random_move(duel, rng),
            Self::Simple => simple(duel),
            Self::Greedy | Self::Easy => choose(duel, Level::Easy, rng),
            Self::Normal => choose(duel, Level::Normal, rng),
            Self::Best | Self::Hard => choose(duel, Level::Hard, rng),
        }
    }
}

impl Bots for Duel {
    type Player = Player;

    fn bot(player: Player, seed: Seed) -> impl FnMut(&Self) -> Option<Move> {
        let mut rng = Rng::new(seed);
        move |duel| player.choose(duel, &mut rng)
    }
}

pub fn simulation(request: Request<Player>, options: Options) -> Result<Simulation, String> {
    let content = Tables::built_in_content().edited(&request.edited);
    let tables = Arc::new(Tables::read(&content).map_err(|faults| faults.to_string())?);
    if let Some(deck) = &options.gauntlet {
        let setup = Setup { contest: Contest::Gauntlet, decks: [deck_named(deck, &tables)?, 0] };
        let (player, drafts_at_random) = (request.player, options.random_draft);
        let play =
            move |start, seed| play_out(start, gauntlet_bot(player, drafts_at_random, seed)).0;
        return Ok(simulation_with::<Duel, _>(setup, &request, play, report::on_gauntlets));
    }
    let pairing = match &options.pairing[..] {
        [] => None,
        [ours, theirs] => Some([deck_named(ours, &tables)?, deck_named(theirs, &tables)?]),
        _ => return Err("--pairing takes two decks, as in Fang,Shell".to_owned()),
    };
    let seats = [request.player, options.opponent.unwrap_or(Player::Random)];
    let play = move |number| {
        let (game_seed, bot_seed) = seeds(request.seed, number);
        let mut rng = Rng::new(bot_seed);
        let start = simulated_duel(&tables, pairing, game_seed, number);
        let mut counts = Counts::default();
        let (end, _) = play_out(start, |duel| {
            let mv = seats[duel.field.turn].choose(duel, &mut rng)?;
            counts.note(duel, mv);
            Some(mv)
        });
        Ok((Played::of(&end), counts))
    };
    Ok(Simulation::new(play, report::on_duels))
}

pub fn computer_move(duel: &Duel, seed: Seed) -> Option<Move> {
    choose(duel, duel.computer_to_move()?, &mut Rng::new(seed))
}

/// Plays both seats: each opponent keeps its own level.
fn gauntlet_bot(
    player: Player,
    drafts_at_random: bool,
    seed: Seed,
) -> impl FnMut(&Duel) -> Option<Move> {
    let mut rng = Rng::new(seed);
    move |duel| match duel.computer_to_move() {
        Some(level) => choose(duel, level, &mut rng),
        None if drafts_at_random && !duel.offers().is_empty() => {
            let mut swaps = duel.legal_moves();
            swaps.retain(|&mv| mv != Move::Next);
            rng.pick(&swaps).copied()
        }
        None => player.choose(duel, &mut rng),
    }
}
