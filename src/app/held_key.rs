//! The one guard against keys that are held down or tapped on. Terminals do not report the release of
//! a key, so a repeat is known only by its timing. All times are in milliseconds.

use std::ops::RangeInclusive;

use super::page::PageMsg;
use crate::ui::Key;

/// A keyboard waits this long before its first repeat.
const FIRST_REPEAT: RangeInclusive<u64> = 180..=700;
/// After that it repeats at least this often.
const REPEAT_GAP: u64 = 100;
/// The same, with room for a slow terminal.
const SLOWEST_REPEAT: u64 = 110;
/// No finger taps this fast.
const FASTEST_TAP: u64 = 60;
/// A press belongs to the ones before it if it comes within this, or keeps their rhythm.
const TAPPING_GAP: u64 = 400;
/// Nobody has read a result this soon.
const SETTLING: u64 = 700;

/// Where a key is pressed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Focus {
    /// How often the page or its overlay has changed.
    pub changes: u64,
    /// The name of the key table in force, since one page may have several.
    pub keys: &'static str,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct KeyGuard {
    presses: Option<Presses>,
    settling: Option<Settling>,
}

/// A run has just ended, and the keys that played it may still be on their way.
#[derive(Debug, Clone, PartialEq)]
struct Settling {
    keys: Vec<Key>,
    end_screen: Focus,
    until: u64,
}

/// The presses of one key in a row, each soon after the last.
#[derive(Debug, Clone, PartialEq)]
struct Presses {
    key: Key,
    began_in: Focus,
    count: u32,
    last_at: u64,
    /// A press at this time or later is a fresh one.
    ends_at: u64,
    /// Whether the last slow gap was as long as a keyboard's wait before it repeats.
    has_waited: bool,
    /// A second press, which may be the keyboard's first repeat.
    held_back: Option<(PageMsg, Focus)>,
}

pub enum Verdict {
    /// The key counts. A board may still refuse one that is held down.
    Meant { msg: PageMsg, is_held: bool },
    /// It does not count, or not unless a pause follows.
    Ignored,
    /// It has been repeating since an earlier page.
    CarriedOver,
}

impl KeyGuard {
    pub fn press(&mut self, key: Key, msg: PageMsg, now: u64, focus: Focus) -> Verdict {
        let is_too_soon =
            |it: &Settling| it.end_screen == focus && now < it.until && it.keys.contains(&key);
        if self.settling.as_ref().is_some_and(is_too_soon) {
            return Verdict::Ignored;
        }
        let Some(presses) = self.presses.as_mut().filter(|it| it.key == key && now < it.ends_at)
        else {
            let ends_at = now + FIRST_REPEAT.end();
            self.presses = Some(Presses {
                key,
                began_in: focus,
                count: 1,
                last_at: now,
                ends_at,
                has_waited: false,
                held_back: None,
            });
            return Verdict::Meant { msg, is_held: false };
        };
        let gap = now - presses.last_at;
        let is_quick = gap < SLOWEST_REPEAT;
        if !is_quick {
            presses.has_waited = FIRST_REPEAT.contains(&gap);
        }
        presses.ends_at = now + (gap * 3 / 2).clamp(TAPPING_GAP, *FIRST_REPEAT.end());
        presses.last_at = now;
        presses.count = presses.count.saturating_add(1);
        presses.held_back = None;
        if presses.began_in == focus {
            Verdict::Meant { msg, is_held: gap < FASTEST_TAP || (is_quick && presses.has_waited) }
        } else if presses.count == 2 {
            presses.held_back = Some((msg, focus));
            Verdict::Ignored
        } else if key == Key::ESC && gap >= *FIRST_REPEAT.start() {
            // Too slow for a keyboard, so the player is backing out page by page.
            Verdict::Meant { msg, is_held: false }
        } else {
            Verdict::CarriedOver
        }
    }

    /// A run has ended under the player's fingers, so the keys that played it are ignored for a moment.
    pub fn settle(&mut self, keys: Vec<Key>, end_screen: Focus, now: u64) {
        self.settling = Some(Settling { keys, end_screen, until: now + SETTLING });
    }

    /// Another key, which means nothing, has come between.
    pub fn interrupt(&mut self) {
        self.presses = None;
    }

    /// How long until a press that was held back is known to have been meant.
    pub fn wait(&self, now: u64) -> Option<u64> {
        let presses = self.presses.as_ref().filter(|it| it.held_back.is_some())?;
        Some((presses.last_at + REPEAT_GAP).saturating_sub(now))
    }

    pub fn holds_back_another(&self, key: Key) -> bool {
        self.presses.as_ref().is_some_and(|it| it.held_back.is_some() && it.key != key)
    }

    /// Gives up the message of the press that was held back.
    pub fn release(&mut self) -> Option<PageMsg> {
        let presses = self.presses.as_mut()?;
        let (msg, focus) = presses.held_back.take()?;
        // On one page whose keys have changed, as when looking round a map, tapping may go on.
        if focus.changes == presses.began_in.changes {
            presses.began_in = focus;
        }
        Some(msg)
    }

    /// How long to wait before a press of this key, so that it is sure to be taken as meant.
    pub fn pause_before(&self, key: Key, now: u64, focus: Focus) -> u64 {
        let is_doubtful = |it: &Presses| it.key == key && now < it.ends_at && it.began_in != focus;
        if self.presses.as_ref().is_some_and(is_doubtful) { *FIRST_REPEAT.end() } else { 0 }
    }
}
