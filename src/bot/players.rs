//! The players that `scoundrel simulate` offers for Scoundrel.

use strum::{IntoStaticStr, VariantArray};

use crate::bot::{greedy, student};
use crate::coach::Coach;
use crate::engine::{
    Bots, Played, Request, Rng, Rules, Seed, Simulation, play_out, random_move, seeds, totals,
};
use crate::rules::{Dungeon, Move, Setup, View};
use crate::solver::seed_to_deal;

#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Player {
    Random,
    Greedy,
    Student,
    Best,
}

impl Bots for Dungeon {
    type Player = Player;

    fn bot(player: Player, seed: Seed) -> impl FnMut(&Self) -> Option<Move> {
        let mut rng = Rng::new(seed);
        let mut coach = Coach::new();
        move |dungeon| match player {
            Player::Random => random_move(dungeon, &mut rng),
            Player::Greedy => greedy(&View::from(dungeon)),
            Player::Student => student(&View::from(dungeon)),
            Player::Best => coach.best_move(&View::from(dungeon)),
        }
    }
}

/// A series of games. A setup that asks for winnable deals gets only those.
pub fn simulation(setup: Setup, request: &Request<Player>) -> Simulation {
    let content = Dungeon::content(&setup).edited(&request.edited);
    let (player, series) = (request.player, request.seed);
    let play = move |number| {
        let (drawn, bot_seed) = seeds(series, number);
        let seed = seed_to_deal(&setup, drawn).unwrap_or(drawn);
        let start = Dungeon::start(&setup, seed, &content)?;
        let (end, _) = play_out(start, Dungeon::bot(player, bot_seed));
        Ok(Played::of(&end))
    };
    Simulation::new(play, totals)
}
