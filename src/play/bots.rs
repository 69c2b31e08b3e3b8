//! A game's computer players.

use clap::Args;
use strum::{IntoStaticStr, VariantArray};

use super::hint::Hint;
use super::simulation::{Played, Report, Series, Simulation, play_out, seeds, totals};
use crate::engine::{Data, Rng, Rules, Seed, Word};

/// The players that most games have. `Careless` is `Best` without its tactics.
#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Tactics {
    Random,
    Greedy,
    Careless,
    Best,
}

#[derive(Debug, Default, PartialEq, Args)]
#[group(skip)]
pub struct NoOptions {}

/// Works out a hint, away from the keys. There is none once the game is over.
pub type Adviser<R> = fn(&R) -> Option<Hint<<R as Rules>::Move>>;

/// Effort is counted in positions and never in seconds, so the same seed gives the same moves.
pub trait Bots: Rules {
    /// What `--player` can name. One of its words is `best`.
    type Player: Word + Data;
    /// The game's own options for `scoundrel simulate`.
    type Options: Args + Default + PartialEq;

    /// Absent in a game that gives no hints.
    const ADVISER: Option<Adviser<Self>> = None;

    /// A player who uses only what a person in its seat would know. The seed drives its own
    /// choices, and has nothing to do with the game's.
    fn bot(player: Self::Player, seed: Seed) -> impl FnMut(&Self) -> Option<Self::Move>;

    /// The seed that a series deals in place of one that the setup would not have.
    fn seed_to_play(_setup: &Self::Setup, drawn: Seed) -> Seed {
        drawn
    }

    /// The computer's move in a position that awaits it.
    fn computer_move(&self, _rng: &mut Rng) -> Option<Self::Move> {
        None
    }

    fn simulation(
        series: Series<Self::Player>,
        _options: Self::Options,
    ) -> Result<Simulation, String> {
        let player = series.player;
        Ok(simulation_of(Self::Setup::default(), &series, move |seed| Self::bot(player, seed)))
    }
}

/// A series in which every game has the same setup, with the usual report.
pub fn simulation_of<G: Bots, Bot: FnMut(&G) -> Option<G::Move>>(
    setup: G::Setup,
    series: &Series<G::Player>,
    bot: impl Fn(Seed) -> Bot + Send + Sync + 'static,
) -> Simulation {
    let play = move |game, seed| Played::of(&play_out(game, bot(seed)).0);
    simulation_with(setup, series, play, totals)
}

/// The same with a report of the game's own. `play` is given a new game and its player's seed.
pub fn simulation_with<G: Bots, Game: Send + Sync + 'static>(
    setup: G::Setup,
    series: &Series<G::Player>,
    play: impl Fn(G, Seed) -> Game + Send + Sync + 'static,
    report: fn(&str, &[Game]) -> Report,
) -> Simulation {
    let content = G::content(&setup).edited(&series.edited);
    let series_seed = series.seed;
    let play_one = move |number| {
        let (game_seed, bot_seed) = seeds(series_seed, number);
        Ok(play(G::start(&setup, G::seed_to_play(&setup, game_seed), &content)?, bot_seed))
    };
    Simulation::new(play_one, report)
}

pub fn random_move<R: Rules>(game: &R, rng: &mut Rng) -> Option<R::Move> {
    rng.pick(&game.legal_moves()).copied()
}
