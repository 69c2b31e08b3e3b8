//! From the arguments that describe a deal to a game.

use super::args::{Deal, Position};
use super::output::Failure;
use crate::rules::scoundrel::{Dungeon, Event, Move, Setup};
use crate::rules::text::{excerpt, words};

impl Deal {
    pub fn setup(&self) -> Setup {
        Setup { rules: self.rules.unwrap_or_default(), deck: self.deck.clone(), ..Setup::default() }
    }

    pub fn dungeon(&self) -> Result<Dungeon, Failure> {
        if self.seed.is_none() && self.deck.is_none() {
            return Err(Failure::bad_input(
                "name a deal with --seed N or --deck \"7D QS 10H ...\"",
            ));
        }
        Ok(Dungeon::new(&self.setup(), self.seed.unwrap_or_default().0))
    }
}

impl Position {
    /// Plays the moves, showing each to `watch` with the position that it led to.
    pub fn play(
        &self,
        mut watch: impl FnMut(Move, &[Event], &Dungeon),
    ) -> Result<Dungeon, Failure> {
        let mut dungeon = self.deal.dungeon()?;
        for (word, number) in words(self.moves.as_deref().unwrap_or("")).zip(1..) {
            let fail = |why: &dyn std::fmt::Display| {
                Failure::BadInput(format!("move {number} ({}): {why}", excerpt(word)))
            };
            let mv = word.parse().map_err(|why| fail(&why))?;
            let (next, events) = dungeon.play(mv).map_err(|why| fail(&why))?;
            watch(mv, &events, &next);
            dungeon = next;
        }
        Ok(dungeon)
    }
}
