//! Keeping a key that is held or tapped from carrying over to the next screen. Terminals report
//! no key's release, so a repeat is known only by its timing.

use crate::shell::{AnyMsg, Key};

/// In milliseconds: the longest that a keyboard waits before its first repeat.
pub const LONGEST_GAP: u64 = 700;
/// A later press belongs to the series if it comes within this, or keeps the series' rhythm.
const TAPPING_GAP: u64 = 400;
/// Once a keyboard repeats, it does so at least this often.
const REPEAT_GAP: u64 = 100;

/// Tells screens apart: how many have been shown, and the name of the keys in force.
pub type Place = (u64, &'static str);

/// The presses of one key in a row, each soon after the last.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Repeat(Option<Series>);

#[derive(Debug, Clone, PartialEq)]
struct Series {
    key: Key,
    began_on: Place,
    presses: u32,
    last_at: u64,
    /// The next press is a new series if it comes at this time or later.
    ends_at: u64,
    /// A second press that may be the keyboard's first repeat.
    held_back: Option<(AnyMsg, Place)>,
}

pub enum Verdict {
    Meant(AnyMsg),
    /// It counts unless a repeat follows at once.
    HeldBack,
    Repeat,
}

impl Repeat {
    pub fn may_carry_over(&self, key: Key, now: u64, place: Place) -> bool {
        self.0.as_ref().is_some_and(|it| it.key == key && now < it.ends_at && it.began_on != place)
    }

    pub fn press(&mut self, key: Key, msg: AnyMsg, now: u64, place: Place) -> Verdict {
        let Some(series) = self.0.as_mut().filter(|it| it.key == key && now < it.ends_at) else {
            let ends_at = now + LONGEST_GAP;
            self.0 = Some(Series {
                key,
                began_on: place,
                presses: 1,
                last_at: now,
                ends_at,
                held_back: None,
            });
            return Verdict::Meant(msg);
        };
        series.ends_at = now + ((now - series.last_at) * 3 / 2).clamp(TAPPING_GAP, LONGEST_GAP);
        series.last_at = now;
        series.presses = series.presses.saturating_add(1);
        series.held_back = None;
        match series.presses {
            _ if series.began_on == place => Verdict::Meant(msg),
            2 => {
                series.held_back = Some((msg, place));
                Verdict::HeldBack
            }
            _ => Verdict::Repeat,
        }
    }

    /// The milliseconds until a press that was held back is known to have been meant.
    pub fn wait(&self, now: u64) -> Option<u64> {
        let series = self.0.as_ref().filter(|series| series.held_back.is_some())?;
        Some((series.last_at + REPEAT_GAP).saturating_sub(now))
    }

    pub fn holds_back_another(&self, key: Key) -> bool {
        self.0.as_ref().is_some_and(|series| series.held_back.is_some() && series.key != key)
    }

    pub fn release(&mut self) -> Option<AnyMsg> {
        let series = self.0.as_mut()?;
        let (msg, place) = series.held_back.take()?;
        // On one screen whose keys have changed, as when looking round a map, tapping may go on.
        if place.0 == series.began_on.0 {
            series.began_on = place;
        }
        Some(msg)
    }
}
