//! The pause, which hides the board and stops the clock.

use crate::ui::action::{EXIT, HELP, PAUSE};
use crate::ui::widgets::Constraint::{Fill, Length};
use crate::ui::widgets::{Canvas, Layout, Rect, Tone, below, dialog, middle, row};
use crate::ui::{Keys, Route, Session};

/// The height of the box without its picture.
const WORDS_HEIGHT: u16 = 7;

/// The pause has no Model, so its keys lead straight to a route.
pub fn keys() -> Keys<Route> {
    Keys::on(
        "the pause screen",
        [(PAUSE, "play on", Route::Back), (EXIT, "", Route::Back), (HELP, "help", Route::Help)],
    )
}

pub fn view(session: &Session, canvas: &mut Canvas<Route>, area: Rect) {
    canvas.clear(area);
    let (width, picture_height) = match area.height {
        ..17 => (40, 0),
        17..34 => (40, 9),
        34.. => (56, 17),
    };
    let inside =
        dialog(canvas, middle(area, width, picture_height + WORDS_HEIGHT), Tone::Dim, "Paused");
    let [picture, words] = Layout::vertical([Length(picture_height), Fill(1)]).areas(inside);
    canvas.illustration(below(picture, 1), Tone::Accent, "Pause");
    let key = session.key(&keys(), PAUSE);
    canvas.centered(row(words, 1), Tone::Plain.span("The dungeon waits."));
    canvas.centered(row(words, 2), Tone::Plain.span("The clock is stopped."));
    canvas.centered(row(words, 4), Tone::Dim.span(format!("Press {key} to play on.")));
    canvas.select(words);
    canvas.on_click(area, Route::Back);
}
