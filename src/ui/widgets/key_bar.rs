//! The line at the foot of every screen that names its keys.

use tuirealm::ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use super::area::{columns, middle};
use super::canvas::Canvas;
use super::theme::{Surface, Tone};

const GAP: u16 = 2;
const NARROW: u16 = 60;

pub struct Item {
    pub keys: String,
    pub label: &'static str,
    /// The row of the screen's key table whose message a click sends.
    pub binding: Option<usize>,
}

impl Item {
    fn width(&self) -> u16 {
        (self.keys.width() + 1 + self.label.width()) as u16
    }
}

pub fn draw(canvas: &mut Canvas<usize>, area: Rect, mut items: Vec<Item>) {
    let width = |items: &[Item]| {
        items.iter().map(|item| item.width() + GAP).sum::<u16>().saturating_sub(GAP)
    };
    // Everyone tries the arrows, so a narrow bar names other keys first.
    if area.width < NARROW && width(&items) > area.width {
        items.retain(|item| !item.keys.chars().all(|it| "←→↑↓".contains(it)));
    }
    // The last item stays whatever else must go: it leads to the help, or out.
    while items.len() > 1 && width(&items) > area.width {
        items.remove(items.len() - 2);
    }
    canvas.fill(area, Surface::Panel);
    let bar = middle(area, width(&items), 1);
    let mut x = 0;
    for item in items {
        let place = columns(bar, x, item.width());
        x += item.width() + GAP;
        canvas.text(
            place,
            vec![Tone::Accent.bold(item.keys), " ".into(), Tone::Dim.span(item.label)],
        );
        if let Some(binding) = item.binding {
            canvas.on_click(place, binding);
        }
    }
}
