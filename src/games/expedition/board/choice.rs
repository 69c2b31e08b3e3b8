//! Drawing an event or a reward: a picture, a few words, and the choices.

use super::update::{Cursor, Msg};
use crate::games::expedition::rules::{Expedition, Holds, Move, Phase};
use crate::widgets::{
    Canvas, Glow, Nav, Rect, Tone, below, beyond, columns, dialog, inset, last_rows, middle, row,
    rows,
};

pub fn draw(cursor: Option<Cursor>, game: &Expedition, canvas: &mut Canvas<Msg>, area: Rect) {
    let (title, picture, tone, text) = setting(game);
    let (width, height, picture_width) = match (area.width, area.height) {
        (120.., 26..) => (116, 24, 50),
        (74.., 15..) => (78, 15, 26),
        _ => (60, 15, 0),
    };
    let mut inside = dialog(canvas, middle(area, width, height), tone, title);
    if picture_width > 0 {
        let frame = columns(inside, 0, picture_width);
        canvas.glow(frame, if tone == Tone::Bad { Glow::DANGER } else { Glow::TORCH });
        if !canvas.illustration(frame, Tone::Accent, picture) {
            canvas.illustration(frame, Tone::Accent, "Encounter");
        }
        inside =
            inset(middle(beyond(inside, picture_width + 1), 60, 15), 0, u16::from(height > 15));
    }
    let choices = game.choices();
    let step = (inside.height.saturating_sub(2) / choices.len().max(1) as u16).clamp(2, 3);
    let list = last_rows(inside, step * choices.len() as u16);
    canvas.paragraph(rows(inside, 0, inside.height - list.height), Tone::Plain, &text);
    for ((label, effects), at) in choices.iter().zip(0..) {
        let place = rows(list, at as u16 * step, step);
        let open = if game.check(Move::Choose(at)).is_ok() { "" } else { " (you cannot pay)" };
        let is_selected = cursor.is_some_and(|cursor| cursor.at(choices.len()) == at);
        canvas.choice(row(place, 0), is_selected, format!("{} {label}{open}", at + 1));
        canvas.paragraph(beyond(below(place, 1), 4), Tone::Dim, effects);
        canvas.on_click(place, Msg::Nav(Nav::To(at)));
    }
}

/// The title, the picture, the tone and the words.
fn setting(game: &Expedition) -> (&str, &str, Tone, String) {
    match game.state.phase {
        Phase::Event(event) => {
            let event = &game.tables.events[event];
            let guarded = matches!(game.room().holds, Holds::Enemies(_) | Holds::Boss(_));
            let warning = if guarded { " Either way, a fight waits in this room." } else { "" };
            let tone = if event.hazard { Tone::Bad } else { Tone::Magic };
            (&event.name, &event.name, tone, format!("{}{warning}", event.text))
        }
        Phase::Reward { boss: true, .. } => (
            "The boss is slain",
            "Hoard",
            Tone::Accent,
            "Choose one thing to carry home with your loot.".to_owned(),
        ),
        _ => {
            let (hand, fatigue) = (game.hand_size(), game.state.fatigue);
            let text = format!("Choose one. Your hand is {hand}, with {fatigue} fatigue.");
            ("The fight is won", "Spoils", Tone::Good, text)
        }
    }
}
