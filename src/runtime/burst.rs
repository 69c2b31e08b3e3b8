//! Making sense of the events that a Windows console delivers together. It has no paste event, and
//! reports every release of a key and every motion of the mouse.

use crossterm::event::{Event, KeyCode, KeyEvent, MouseEventKind};
use itertools::Itertools;

/// Events with less than this between them came together.
#[cfg(not(unix))]
pub const GAP: std::time::Duration = std::time::Duration::from_millis(2);

/// Fingers can land on two keys at once, but not on three.
const SHORTEST_PASTE: usize = 3;

/// A dead key, like an Alt code, may be reported only when it is released.
const DEAD_KEYS: &str = "´¨¸¯°ˇ˘˙˚˛˝΄΅";

/// The characters whose keys are down, the earliest first.
#[derive(Default)]
pub struct Keyboard(Vec<char>);

impl Keyboard {
    pub fn meant(&mut self, events: Vec<Event>) -> Vec<Event> {
        let kept = events.into_iter().filter_map(|event| match event {
            Event::Key(key) => self.typed(key).map(Event::Key),
            Event::Mouse(mouse) => match mouse.kind {
                MouseEventKind::Moved | MouseEventKind::Drag(_) => None,
                _ => Some(event),
            },
            _ => Some(event),
        });
        with_paste(kept.collect())
    }

    /// A press types its key. So does a release that had no press, which is how a character
    /// arrives that was typed by its number, as in Alt+0233.
    fn typed(&mut self, key: KeyEvent) -> Option<KeyEvent> {
        let KeyCode::Char(c) = key.code else { return (!key.is_release()).then_some(key) };
        let place = self.0.iter().position(|&down| down == c);
        if !key.is_release() {
            if place.is_none() {
                self.0.push(c);
            }
            return Some(key);
        }
        if !self.0.is_empty() {
            // A key comes up as another character if Shift came up first.
            self.0.remove(place.unwrap_or(0));
            return None;
        }
        let is_alt_code = !c.is_ascii() && !DEAD_KEYS.contains(c);
        is_alt_code.then(|| key.code.into())
    }
}

fn with_paste(mut events: Vec<Event>) -> Vec<Event> {
    let typed = |event: &Event| match event.as_key_event()?.code {
        KeyCode::Char(c) => Some(c),
        KeyCode::Enter => Some('\n'),
        KeyCode::Tab => Some('\t'),
        _ => None,
    };
    let text: String = events.iter().filter_map(typed).collect();
    // A held key can pile up too, but as one character.
    if text.chars().count() >= SHORTEST_PASTE && !text.chars().all_equal() {
        events.retain(|event| typed(event).is_none());
        events.push(Event::Paste(text));
    }
    events
}

#[cfg(test)]
mod tests {
    use crossterm::event::{KeyEventKind, KeyModifiers, MouseEvent};

    use super::*;

    fn keys(text: &str, kinds: &[KeyEventKind]) -> Vec<Event> {
        let key = |(c, &kind)| KeyEvent::new_with_kind(KeyCode::Char(c), KeyModifiers::NONE, kind);
        text.chars().cartesian_product(kinds).map(key).map(Event::Key).collect()
    }

    fn meant(events: Vec<Event>) -> Vec<Event> {
        Keyboard::default().meant(events)
    }

    #[test]
    fn an_alt_code_types_its_character_and_no_other_release_does() {
        let down = |text| keys(text, &[KeyEventKind::Press]);
        let up = |text| keys(text, &[KeyEventKind::Release]);
        for (events, typed) in [
            (vec![up("é")], "é"),
            (vec![down("ééé"), up("é"), up("é")], "éééé"),
            (vec![down("Ы"), up("ы")], "Ы"),
            (vec![down("éè"), up("éè")], "éè"),
            (vec![up("´"), down("é"), up("e")], "é"),
            (vec![up("l")], ""),
        ] {
            let mut keyboard = Keyboard::default();
            let one_by_one = events.into_iter().flatten();
            let meant = one_by_one.flat_map(|event| keyboard.meant(vec![event])).collect_vec();
            assert_eq!(meant, down(typed));
        }
    }

    #[test]
    fn a_paste_is_text_and_typing_is_keys() {
        let both = [KeyEventKind::Press, KeyEventKind::Release];
        assert_eq!(meant(keys("sb s", &both)), [Event::Paste("sb s".into())]);
        for typed in ["s", "sb", "ssss"] {
            assert_eq!(meant(keys(typed, &both)), keys(typed, &both[..1]));
        }
    }

    #[test]
    fn a_moving_mouse_is_no_event() {
        let at = |kind| {
            Event::Mouse(MouseEvent { kind, column: 1, row: 1, modifiers: KeyModifiers::NONE })
        };
        let events = [MouseEventKind::Moved, MouseEventKind::ScrollUp].map(at);
        assert_eq!(meant(events.to_vec()), events[1..]);
    }
}
