//! Why one move is better than another. A reason is data, so that tests can check it against the
//! rules. `explanation.rs` puts it into words.

use std::cmp::Reverse;

use itertools::Itertools;

use super::cause::{Cause, Comparer, Swing};
use super::exits::{KnownDeck, exits};
use super::finish::Finish;
use super::scales::{Landing, Scales};
use super::way::{Way, is_engaging_anyway};
use crate::engine::Chance;
use crate::rules::{Dungeon, Kind, Move};
use crate::solver::{CompactRoom, Solver};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Reason {
    Comparison(Box<Comparison>),
    /// No move is worse than this way, unless it kills at once. In a known ending it goes on to
    /// the win.
    AllEqual {
        way: Box<Way>,
        options: Options,
    },
    /// Every move loses, if no merchant helps.
    Hopeless {
        has_merchant: bool,
    },
    /// This way or its rival meets a merchant, so what they leave cannot be compared.
    Gamble(Box<Gamble>),
    /// Both moves are likely to clear the dungeon, and one finishes it better.
    Finish(Finish),
}

/// Two ways out of the room, and what most speaks for the better.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Comparison {
    pub better: Way,
    pub worse: Way,
    pub cause: Cause,
    /// The better way played on to a win, if the order is known.
    pub win: Option<Way>,
    pub(super) start: Dungeon,
}

/// Two ways, of which at least one stops at a merchant. Only what comes before that is compared.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Gamble {
    pub better: Way,
    pub worse: Option<Way>,
    /// The card that most makes the worse way poorer in life, if the cards that both face do so.
    pub swing: Option<Swing>,
    pub options: Options,
}

/// What there is to choose from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Options {
    /// How many different moves do not kill at once.
    pub safe: usize,
    pub can_kill: bool,
}

impl Options {
    fn of(dungeon: &Dungeon) -> Self {
        let is_deadly = |&mv: &Move| dungeon.preview(mv).is_ok_and(|preview| preview.is_deadly());
        let moves =
            dungeon.legal_moves().into_iter().filter(|&mv| !is_engaging_anyway(dungeon, mv));
        let (deadly, safe): (Vec<_>, Vec<_>) = moves.partition(is_deadly);
        Self { safe: safe.len(), can_kill: !deadly.is_empty() }
    }
}

impl Reason {
    pub(super) fn new(
        start: &Dungeon,
        better: Way,
        worse: Option<Way>,
        scales: &mut Scales,
    ) -> Self {
        let has_no_exit = start.deck_size() > 0 && exits(&CompactRoom::of(start)).is_empty();
        if better.is_deadly() || better.chance == Some(Chance::NONE) || has_no_exit {
            // A chance of none has counted every bargain already.
            let has_merchant = better.chance != Some(Chance::NONE)
                && start.room().chain(start.deck()).any(|it| it.kind() == Kind::Merchant);
            return Self::Hopeless { has_merchant };
        }
        let worse = worse.map(|worse| best_try(start, worse, &better, scales));
        let options = Options::of(start);
        if better.meets_merchant() || worse.as_ref().is_some_and(Way::meets_merchant) {
            let swing = worse.as_ref().and_then(|worse| Swing::of_net_gain(&better, worse));
            return Self::Gamble(Box::new(Gamble { better, worse, swing, options }));
        }
        let win = played_to_a_win(start, &better);
        let Some(worse) = worse else {
            return Self::AllEqual { way: Box::new(win.unwrap_or(better)), options };
        };
        let cause =
            Comparer { start, better: &better, worse: &worse, win: win.as_ref() }.cause(scales);
        Self::Comparison(Box::new(Comparison { better, worse, cause, win, start: start.clone() }))
    }
}

/// The coach plays a lost position anyhow, and a reason must not blame the first move for that.
/// So a lost way gives place to the one most like the better way, which leaves only what the first
/// move forces. If none survives the room, it is the one that lives longest.
fn best_try(start: &Dungeon, way: Way, better: &Way, scales: &Scales) -> Way {
    if !way.is_deadly() && way.chance != Some(Chance::NONE) {
        return way;
    }
    let ways = Way::all(start, vec![way.first()], way.chance).into_iter().rev();
    let (deadly, living): (Vec<_>, Vec<_>) = ways.partition(Way::is_deadly);
    let likeness = |way: &Way| {
        let is_odd = |mv: &&Move| matches!(mv, Move::Barehanded(_)) && !better.moves.contains(mv);
        (Reverse(way.moves.iter().filter(is_odd).count()), way.carried == better.carried)
    };
    let rated = (living.into_iter().max_set_by_key(likeness).into_iter())
        .map(|way| (scales.at_a_glance(&Landing::after(start, &way)), way));
    let promising = rated.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, way)| way);
    let longest = deadly.into_iter().max_by_key(|way| (way.moves.len(), way.life()));
    promising.or(longest).unwrap_or(way)
}

fn played_to_a_win(start: &Dungeon, way: &Way) -> Option<Way> {
    if way.chance != Some(Chance::SURE) || !KnownDeck::of(start).is_order_known() {
        return None;
    }
    let rest = Solver::new().verdict(&way.end).ok()?;
    Way::new(start, [&way.moves, rest.line()].concat(), way.chance)
}
