//! The coach: it sees only what the player sees, and plays to win. `docs/coach.md` explains it.

mod cause;
mod choice;
mod exits;
mod explanation;
pub mod features;
#[cfg(feature = "app")]
pub mod hint;
pub mod lookahead;
pub mod network;
mod reason;
mod scales;
mod way;

use std::sync::LazyLock;

use self::choice::Chooser;
use self::network::Network;
use self::scales::Scales;
use crate::engine::Chance;
use crate::rules::{Dungeon, Kind, Move, View};

pub use self::cause::{Cause, Swing};
pub use self::exits::{CardCodes, Exit, KnownDeck, exits};
pub use self::explanation::{Explanation, plan};
pub use self::reason::{Comparison, Reason};
pub use self::way::Way;

/// Raise it whenever the advice changes, so that stored reviews are worked out again.
pub(crate) const VERSION: u32 = 4;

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

    /// Why the best move beats the most tempting other: the difference that counts most, and what
    /// each leaves.
    pub fn explain(&mut self, view: &View) -> Option<String> {
        let advice = self.advise(view)?;
        Some(self.reason(view, &advice, None)?.to_string())
    }

    /// The move that [`advise`](Self::advise) calls best, found without weighing the poor ones.
    pub(crate) fn best_move(&mut self, view: &View) -> Option<Move> {
        self.chooser.best_move(&NETWORK, &view.single_lap_dungeon())
    }

    /// Compares the best move with `played` if that is worse, or else with the most tempting other.
    #[doc(hidden)]
    pub fn reason(&mut self, view: &View, advice: &Advice, played: Option<Move>) -> Option<Reason> {
        let dungeon = view.single_lap_dungeon();
        let rival = match played {
            Some(mv) if advice.is_worse(mv) => Some(mv),
            _ => advice.most_tempting(&dungeon),
        };
        let better = self.way_out(&dungeon, advice, advice.best)?;
        let worse = rival.and_then(|rival| self.way_out(&dungeon, advice, rival));
        let lookahead = &mut self.chooser.lookahead;
        let mut scales = Scales { network: &NETWORK, lookahead, rules: dungeon.rules() };
        Some(Reason::new(&dungeon, better, worse, &mut scales))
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

/// The best move, and the chance of winning after each.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Advice {
    best: Move,
    estimates: Vec<(Move, Chance)>,
    /// In an endless game or before a merchant, the estimates can only rank the moves.
    are_chances: bool,
}

impl Advice {
    /// A difference in chance, in hundredths of a point, below which the coach's figures are noise.
    pub(crate) const NEGLIGIBLE: i32 = 100;

    /// The move that the coach would make.
    pub fn best(&self) -> Move {
        self.best
    }

    /// The chance, from 0 to 1, that the coach would win after this move. There is none for an
    /// illegal move, in an endless game, or while a merchant is still to be faced.
    pub fn win_chance(&self, mv: Move) -> Option<f64> {
        self.chance(mv).map(Chance::fraction)
    }

    pub(crate) fn chance(&self, mv: Move) -> Option<Chance> {
        if self.are_chances { self.estimate(mv) } else { None }
    }

    pub(crate) fn chances(&self) -> &[(Move, Chance)] {
        if self.are_chances { &self.estimates } else { &[] }
    }

    fn is_worse(&self, mv: Move) -> bool {
        self.estimate(mv) < self.estimate(self.best)
    }

    /// The worse move that a player is likeliest to consider. The reason argues against it.
    ///
    /// If the best move is a skip, that is the best way to play the room. If it is a barehanded
    /// fight, it is the strike. Otherwise it is the clearly worse move that looks best at a glance.
    /// Deadly moves are left out, since the table already warns of them.
    fn most_tempting(&self, dungeon: &Dungeon) -> Option<Move> {
        let best = self.estimate(self.best)?;
        let worse = self.estimates.iter().rev().filter(|&&(mv, chance)| {
            chance < best && dungeon.preview(mv).is_ok_and(|preview| !preview.is_deadly())
        });
        let tempting = if self.best == Move::Skip {
            worse.max_by_key(|&&(mv, chance)| (chance, Self::appeal(dungeon, mv)))
        } else {
            worse.max_by_key(|&&(mv, chance)| {
                let is_same_card = mv.card() == self.best.card();
                (is_same_card, best.less(chance) >= Self::NEGLIGIBLE, Self::appeal(dungeon, mv))
            })
        };
        tempting.map(|&(mv, _)| mv)
    }

    /// How good a move looks at a glance: engaging comes first, and then the life that it leaves.
    fn appeal(dungeon: &Dungeon, mv: Move) -> (bool, i32) {
        (matches!(mv, Move::Face(_)), dungeon.play(mv).map_or(0, |(next, _)| next.life()))
    }

    fn estimate(&self, mv: Move) -> Option<Chance> {
        self.estimates.iter().find(|(other, _)| *other == mv).map(|&(_, chance)| chance)
    }
}
