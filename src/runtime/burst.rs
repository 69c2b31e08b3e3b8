//! Making sense of the events that a Windows console delivers together. It has no paste event, and
//! reports every release of a key and every motion of the mouse.

use crossterm::event::{Event, KeyCode, MouseEventKind};
use itertools::Itertools;

/// Events with less than this between them came together.
#[cfg(not(unix))]
pub const GAP: std::time::Duration = std::time::Duration::from_millis(2);

/// Fingers can land on two keys at once, but not on three.
const SHORTEST_PASTE: usize = 3;

pub fn meant(mut events: Vec<Event>) -> Vec<Event> {
    events.retain(|event| match event {
        Event::Key(key) => !key.is_release(),
        Event::Mouse(mouse) => {
            !matches!(mouse.kind, MouseEventKind::Moved | MouseEventKind::Drag(_))
        }
        _ => true,
    });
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
    use crossterm::event::{KeyEvent, KeyEventKind, KeyModifiers, MouseEvent};

    use super::*;

    fn keys(text: &str, kinds: &[KeyEventKind]) -> Vec<Event> {
        let key = |(c, &kind)| KeyEvent::new_with_kind(KeyCode::Char(c), KeyModifiers::NONE, kind);
        text.chars().cartesian_product(kinds).map(key).map(Event::Key).collect()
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
