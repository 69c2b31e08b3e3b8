//! The coach: it sees only what the player sees, and plays to win. `docs/coach.md` explains it.

#![warn(missing_docs)]

mod advice;
mod choice;
mod exact;
pub(crate) mod exits;
mod features;
pub(crate) mod known_deck;
mod lookahead;
mod network;
mod ranking;
#[expect(missing_docs, reason = "it is no part of the API")]
pub(crate) mod reason;
pub(crate) mod training;

use std::sync::LazyLock;

pub use self::advice::Advice;
use self::choice::Chooser;
use self::network::Network;
use self::reason::{Reason, Way};
use super::rules::{Dungeon, Kind, Move, View};

/// Raise it whenever the advice changes, so that stored reviews are worked out again.
pub(crate) const VERSION: u32 = 2;

/// The weights are read at the first hint, so that they do not slow the start of the program.
static NETWORK: LazyLock<Network> =
    LazyLock::new(|| Network::from_bytes(include_bytes!("weights.bin")));

/// Gives advice. The same view always gets the same advice, whatever was asked before.
#[derive(Default)]
pub struct Coach {
    chooser: Chooser,
}

impl Coach {
    /// Makes a coach. Its network is loaded at the first advice.
    pub fn new() -> Self {
        Self::default()
    }

    /// Weighs every legal move. There is no advice once the game is over.
    pub fn advise(&mut self, view: &View) -> Option<Advice> {
        let dungeon = view.single_lap_dungeon();
        let has_merchant =
            dungeon.room().chain(dungeon.deck()).any(|card| card.kind() == Kind::Merchant);
        Some(Advice {
            best: self.chooser.best_move(&NETWORK, &dungeon)?,
            estimates: self.chooser.chances(&NETWORK, &dungeon),
            are_chances: !view.is_endless() && !has_merchant,
        })
    }

    /// Why the best move beats the most tempting other: what each leaves, and which of the cards
    /// to come make the difference.
    pub fn explain(&mut self, view: &View) -> Option<String> {
        let advice = self.advise(view)?;
        Some(self.reason(view, &advice, None)?.to_string())
    }

    /// The move that [`advise`](Self::advise) calls best, found without weighing the poor ones.
    pub(crate) fn best_move(&mut self, view: &View) -> Option<Move> {
        self.chooser.best_move(&NETWORK, &view.single_lap_dungeon())
    }

    /// Sets the best move beside `played` if that is worse, or else beside the most tempting other.
    #[doc(hidden)]
    pub fn reason(&mut self, view: &View, advice: &Advice, played: Option<Move>) -> Option<Reason> {
        let dungeon = view.single_lap_dungeon();
        let rival = played.filter(|&mv| advice.is_worse(mv)).or(advice.most_tempting(&dungeon));
        let better = self.way_out(&dungeon, advice, advice.best)?;
        let worse = rival.and_then(|rival| self.way_out(&dungeon, advice, rival));
        Some(Reason::new(&dungeon, better, worse))
    }

    /// A move, and the coach's moves after it up to the end of the room.
    fn way_out(&mut self, start: &Dungeon, advice: &Advice, first: Move) -> Option<Way> {
        let mut moves = vec![first];
        let mut dungeon = start.play(first).ok()?.0;
        while dungeon.room_number() == start.room_number()
            && let Some(next) = self.chooser.best_move(&NETWORK, &dungeon)
        {
            moves.push(next);
            dungeon = dungeon.play(next).ok()?.0;
        }
        Way::new(start, moves, advice.chance(first))
    }
}
