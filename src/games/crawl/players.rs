//! The computer players.

use super::bot::Crawler;
use super::rules::{Crawling, Move};
use crate::engine::{Rng, Seed};
use crate::play::{Bots, NoOptions, Skill, random_move};

impl<const IS_KEEP: bool> Bots for Crawling<IS_KEEP> {
    type Player = Skill;
    type Options = NoOptions;

    fn bot(player: Skill, seed: Seed) -> impl FnMut(&Self) -> Option<Move> {
        let mut rng = Rng::new(seed);
        let mut crawler = Crawler::default();
        move |game| match player {
            Skill::Random => random_move(game, &mut rng),
            Skill::Greedy | Skill::Best => crawler.choose(game.0.sight(), player == Skill::Greedy),
        }
    }
}
