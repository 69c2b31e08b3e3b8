//! The coach: it sees only what the player sees, and plays to win. `docs/coach-internals.md` says how.

mod advice;
mod aim;
mod cause;
mod choice;
mod exits;
mod explanation;
pub mod features;
mod finish;
#[cfg(feature = "app")]
pub mod hint;
mod judge;
mod laps;
pub mod lookahead;
mod merchants;
pub mod network;
mod reason;
mod scales;
mod way;

use self::choice::Choice;
use self::finish::Finish;
use self::judge::Judge;
use self::network::NETWORK;
use self::scales::Scales;
use crate::rules::{Dungeon, Move, View};

pub use self::advice::Advice;
pub use self::aim::{Aim, Score};
pub use self::cause::{Cause, Swing};
pub use self::exits::{CardCodes, Exit, KnownDeck, exits};
pub use self::explanation::{Explanation, plan};
pub use self::reason::{Comparison, Reason};
pub use self::way::Way;

/// Raise it whenever the advice changes, so that stored reviews are worked out again.
pub(crate) const VERSION: u32 = 7;

/// Gives advice. The same view always gets the same advice, whatever was asked before.
#[derive(Default)]
pub struct Coach {
    judge: Judge,
}

impl Coach {
    /// Makes a coach. Its network is loaded at the first advice.
    pub fn new() -> Self {
        Self::default()
    }

    /// Weighs every legal move. There is no advice once the game is over.
    pub fn advise(&mut self, view: &View) -> Option<Advice> {
        Advice::weigh(&mut self.judge, view)
    }

    /// Why the best move beats the most tempting other: the difference that counts most, and what
    /// each leaves.
    pub fn explain(&mut self, view: &View) -> Option<String> {
        let advice = self.advise(view)?;
        Some(self.reason(view, &advice, None)?.to_string())
    }

    /// The move that [`advise`](Self::advise) calls best, found without weighing the poor ones.
    pub(crate) fn best_move(&mut self, view: &View) -> Option<Move> {
        self.judge.prepare_for(view);
        Choice::new(&mut self.judge, &view.single_lap_dungeon())?.best_move()
    }

    /// Compares the best move with `played` if that is worse, or else with the most tempting other.
    #[doc(hidden)]
    pub fn reason(&mut self, view: &View, advice: &Advice, played: Option<Move>) -> Option<Reason> {
        let dungeon = view.single_lap_dungeon();
        let rival = match played {
            Some(mv) if advice.is_worse(mv) => Some(mv),
            _ => advice.most_tempting(&dungeon).or_else(|| advice.lower_scoring(&dungeon)),
        };
        if let Some(finish) =
            rival.and_then(|rival| Finish::of(&mut self.judge, &dungeon, advice, rival))
        {
            return Some(Reason::Finish(finish));
        }
        let better = self.way_out(&dungeon, advice, advice.best())?;
        let worse = rival.and_then(|rival| self.way_out(&dungeon, advice, rival));
        let lookahead = &mut self.judge.lookahead;
        let mut scales = Scales { network: &NETWORK, lookahead, rules: dungeon.rules() };
        Some(Reason::new(&dungeon, better, worse, &mut scales))
    }

    /// A move, and the coach's moves after it up to the end of the room.
    fn way_out(&mut self, start: &Dungeon, advice: &Advice, first: Move) -> Option<Way> {
        let mut moves = vec![first];
        let mut dungeon = start.play(first).ok()?.0;
        while dungeon.room_number() == start.room_number()
            && let Some(next) =
                Choice::new(&mut self.judge, &dungeon).and_then(|mut it| it.best_move())
        {
            moves.push(next);
            dungeon = dungeon.play(next).ok()?.0;
        }
        Way::new(start, moves, advice.chance(first))
    }
}
