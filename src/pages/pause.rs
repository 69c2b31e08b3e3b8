//! The pause, which hides the board and stops the clock.

use crate::ui::action::{EXIT, HELP, PAUSE};
use crate::ui::widgets::{Canvas, Rect, Tone, below, dialog, middle, row, rows};
use crate::ui::{Keys, Route, Session};

/// The pause has no Model, so its keys lead straight to a route.
pub fn keys() -> Keys<Route> {
    Keys::on(
        "the pause screen",
        [(PAUSE, "play on", Route::Back), (EXIT, "", Route::Back), (HELP, "help", Route::Help)],
    )
}

pub fn view(session: &Session, canvas: &mut Canvas<Route>, area: Rect) {
    canvas.clear(area);
    let picture_height = match area.height {
        ..17 => 0,
        17..34 => 9,
        34.. => 17,
    };
    let width = if picture_height > 9 { 56 } else { 40 };
    let inside = dialog(canvas, middle(area, width, picture_height + 7), Tone::Dim, "Paused");
    canvas.illustration(rows(inside, 1, picture_height.saturating_sub(1)), Tone::Accent, "Pause");
    let inside = below(inside, picture_height);
    let key = session.key(&keys(), PAUSE);
    canvas.centered(row(inside, 1), Tone::Plain.span("The dungeon waits."));
    canvas.centered(row(inside, 2), Tone::Plain.span("The clock is stopped."));
    canvas.centered(row(inside, 4), Tone::Dim.span(format!("Press {key} to play on.")));
    canvas.select(inside);
    canvas.on_click(area, Route::Back);
}
