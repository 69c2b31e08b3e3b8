//! The computer players, and the hint.

use super::bot::greedy;
use super::coach::Coach;
use super::rules::{Dungeon, Move, View};
use crate::engine::{Rng, Seed};
use crate::play::{Adviser, Bots, Hint, NoOptions, Skill, random_move};

impl Bots for Dungeon {
    type Player = Skill;
    type Options = NoOptions;

    const ADVISER: Option<Adviser<Self>> = Some(Self::hint);

    fn bot(player: Skill, seed: Seed) -> impl FnMut(&Self) -> Option<Move> {
        let mut rng = Rng::new(seed);
        let mut coach = Coach::new();
        move |dungeon| match player {
            Skill::Random => random_move(dungeon, &mut rng),
            Skill::Greedy => greedy(&View::from(dungeon)),
            Skill::Best => coach.advise(&View::from(dungeon)).map(|advice| advice.best()),
        }
    }
}

impl Dungeon {
    pub(crate) fn hint(&self) -> Option<Hint<Move>> {
        let view = View::from(self);
        let mut coach = Coach::new();
        let advice = coach.advise(&view)?;
        let best = advice.best();
        let chance =
            advice.chance(best).map(|chance| format!(" ({chance} to win)")).unwrap_or_default();
        let words = format!("Best: {}{chance}. {}", best.describe(), coach.explain(&view)?);
        Some(Hint { best, words, chances: advice.chances().to_vec() })
    }
}
