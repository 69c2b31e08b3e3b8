//! Drawing an event or a reward: a picture, a few words, and the choices.

use super::{Cursor, Msg};
use crate::engine::count;
use crate::games::expedition::rules::{Expedition, Move, Phase};
use crate::games::expedition::text::scene;
use crate::ui::widgets::Constraint::{Fill, Length};
use crate::ui::widgets::{
    Canvas, Glow, Layout, Nav, Rect, Tone, below, beyond, dialog, inset, middle, row, rows,
};

/// The most columns and rows that the words and the choices take beside a picture.
const TEXT_SIZE: (u16, u16) = (60, 15);

/// A choice's effects are indented to stand under its label.
const EFFECTS_INDENT: u16 = 4;

/// The measures of the box in one class of window.
struct Size {
    width: u16,
    height: u16,
    picture_width: u16,
    /// The empty rows over and under the words.
    margin: u16,
}

impl Size {
    fn of(area: Rect) -> Self {
        match (area.width, area.height) {
            (120.., 26..) => Self { width: 116, height: 24, picture_width: 50, margin: 1 },
            (74.., 15..) => Self { width: 78, height: 15, picture_width: 26, margin: 0 },
            _ => Self { width: 60, height: 15, picture_width: 0, margin: 0 },
        }
    }
}

pub fn draw(cursor: Option<Cursor>, game: &Expedition, canvas: &mut Canvas<Msg>, area: Rect) {
    let (title, picture, tone, text) = setting(game);
    let size = Size::of(area);
    let mut inside = dialog(canvas, middle(area, size.width, size.height), tone, title);
    if size.picture_width > 0 {
        let [frame, beside] =
            Layout::horizontal([Length(size.picture_width), Fill(1)]).spacing(1).areas(inside);
        canvas.glow(frame, if tone == Tone::Bad { Glow::DANGER } else { Glow::TORCH });
        if !canvas.illustration(frame, Tone::Accent, picture) {
            canvas.illustration(frame, Tone::Accent, "Encounter");
        }
        let (width, height) = TEXT_SIZE;
        inside = inset(middle(beside, width, height), 0, size.margin);
    }
    let choices = game.choices();
    // Each choice gets up to two more rows, if that still leaves two for the words.
    let most = if size.picture_width > 0 { 4 } else { 3 };
    let step = (inside.height.saturating_sub(2) / choices.len().max(1) as u16).clamp(2, most);
    let [words, list] =
        Layout::vertical([Fill(1), Length(step * choices.len() as u16)]).areas(inside);
    canvas.paragraph(words, Tone::Plain, &text);
    for ((label, effects), at) in choices.iter().zip(0..) {
        let place = rows(list, at as u16 * step, step);
        let note = if game.check(Move::Choose(at)).is_ok() { "" } else { " (you cannot pay)" };
        let is_selected = cursor.is_some_and(|cursor| cursor.at(choices.len()) == at);
        canvas.choice(row(place, 0), is_selected, format!("{} {label}{note}", at + 1));
        canvas.paragraph(beyond(below(place, 1), EFFECTS_INDENT), Tone::Dim, effects);
        canvas.on_click(place, Msg::Nav(Nav::To(at)));
    }
}

/// The title, the picture, the tone and the words.
fn setting(game: &Expedition) -> (&str, &str, Tone, String) {
    match game.state.phase {
        Phase::Event(kind) => {
            let event = &game.tables.events[kind];
            let tone = if event.hazard { Tone::Bad } else { Tone::Magic };
            (&event.name, &event.name, tone, scene(game, kind))
        }
        Phase::Reward { boss: true, .. } => (
            "The boss is slain",
            "Hoard",
            Tone::Accent,
            "Choose one thing to carry home with your loot.".to_owned(),
        ),
        _ => {
            let (hand, fatigue) = (game.hand_size(), game.state.fatigue);
            let text = format!(
                "Choose one. You have {fatigue} fatigue, and draw {} a turn.",
                count(hand, "card")
            );
            ("The fight is won", "Spoils", Tone::Good, text)
        }
    }
}
