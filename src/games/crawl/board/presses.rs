//! Telling a key that is held down from one that is tapped fast.

use crate::games::crawl::rules::Move;

/// In milliseconds. No finger taps this fast.
const FASTEST_TAP: u64 = 60;
/// A keyboard repeats at least this often, after a pause of this length.
const SLOWEST_REPEAT: u64 = 110;
const PAUSE: std::ops::RangeInclusive<u64> = 180..=700;

/// The presses in a row that asked for one move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Presses {
    mv: Move,
    last_at: u64,
    /// Whether the quick presses, if there are any, came after a pause as a keyboard's do.
    follows_pause: bool,
    pub is_held: bool,
}

impl Presses {
    pub fn after(last: Option<Self>, mv: Move, now: u64) -> Self {
        let first = Self { mv, last_at: now, follows_pause: false, is_held: false };
        let Some(last) = last.filter(|last| last.mv == mv) else { return first };
        match now.saturating_sub(last.last_at) {
            gap @ ..SLOWEST_REPEAT => {
                Self { is_held: gap < FASTEST_TAP || last.follows_pause, last_at: now, ..last }
            }
            gap => Self { follows_pause: PAUSE.contains(&gap), ..first },
        }
    }
}
