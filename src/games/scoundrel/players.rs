//! The computer players, and the hint.

use strum::{IntoStaticStr, VariantArray};

use crate::bot::{greedy, student};
use crate::coach::Reason;
use crate::coach::{Advice, Coach};
use crate::engine::{Rng, Seed};
use crate::play::{Adviser, Bots, Hint, NoOptions, random_move};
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
    type Options = NoOptions;

    const ADVISER: Option<Adviser<Self>> = Some(Self::hint);

    fn seed_to_play(setup: &Setup, drawn: Seed) -> Seed {
        seed_to_deal(setup, drawn).unwrap_or(drawn)
    }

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

impl Dungeon {
    pub(crate) fn hint(&self) -> Option<Hint<Move>> {
        let (view, mut coach) = (View::from(self), Coach::new());
        let advice = coach.advise(&view)?;
        Some(hint(&advice, &coach.reason(&view, &advice, None)?))
    }
}

pub fn hint(advice: &Advice, reason: &Reason) -> Hint<Move> {
    let best = advice.best();
    let chance = advice.chance(best).map(|it| format!(" ({it} to win)")).unwrap_or_default();
    Hint {
        best,
        words: format!("Best: {}{chance}. {reason}", best.describe()),
        chances: advice.chances().to_vec(),
        explanation: reason.explanation(),
    }
}
