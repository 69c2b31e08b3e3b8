//! Advice in any game.

use crate::engine::any::{AnyGame, AnyMove};
use crate::engine::rng::{Rng, Seed};
use crate::games::duel::bot as duel;
use crate::games::duel::rules::Level;
use crate::games::scoundrel::coach::Coach;
use crate::games::scoundrel::coach::chance::Chance;
use crate::games::scoundrel::rules::View;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Hint {
    pub best: AnyMove,
    /// What to do and why.
    pub words: String,
    /// Empty where no honest figure can be given.
    pub chances: Vec<(AnyMove, Chance)>,
}

impl Hint {
    pub fn of(game: &AnyGame) -> Option<Self> {
        match game {
            AnyGame::Scoundrel(dungeon) => {
                let (mut coach, view) = (Coach::new(), View::from(dungeon));
                let advice = coach.advise(&view)?;
                let chance = advice
                    .chance(advice.best())
                    .map(|chance| format!(" ({chance} to win)"))
                    .unwrap_or_default();
                Some(Self {
                    best: AnyMove::Scoundrel(advice.best()),
                    words: format!(
                        "Best: {}{chance}. {}",
                        advice.best().describe(),
                        coach.explain(&view)?
                    ),
                    chances: advice
                        .chances()
                        .iter()
                        .map(|&(mv, chance)| (AnyMove::Scoundrel(mv), chance))
                        .collect(),
                })
            }
            AnyGame::Duel(game) if game.computer_to_move().is_none() => {
                let best = duel::choose(game, Level::Hard, &mut Rng::new(Seed(0)))?;
                let side = &game.field.sides[game.field.turn];
                let name = &game.tables.species(*side.hand.get(best.card)?).name;
                let verb = if side.lanes.contains(&None) { "place" } else { "equip" };
                let words = format!("The computer would {verb} {name} in the {} lane.", best.lane);
                Some(Self { best: AnyMove::Duel(best), words, chances: Vec::new() })
            }
            _ => None,
        }
    }

    pub fn chance(&self, mv: AnyMove) -> Option<Chance> {
        self.chances.iter().find(|(other, _)| *other == mv).map(|&(_, chance)| chance)
    }
}
