//! The pause, which hides the board and stops the clock.

use crate::shell::action::{EXIT, HELP, PAUSE};
use crate::shell::{Cmd, Keys, Screen, Session};
use crate::widgets::{Canvas, Rect, Tone, below, dialog, middle, row, rows};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Pause;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Msg {
    PlayOn,
    Help,
}

impl Screen for Pause {
    type Msg = Msg;

    const STOPS_THE_CLOCK: bool = true;

    fn keys(&self) -> Keys<Msg> {
        Keys::on(
            "the pause screen",
            [(PAUSE, "play on", Msg::PlayOn), (EXIT, "", Msg::PlayOn), (HELP, "help", Msg::Help)],
        )
    }

    fn update(self, msg: Msg, _: &Session) -> (Self, Vec<Cmd>) {
        match msg {
            Msg::PlayOn => (self, vec![Cmd::back()]),
            Msg::Help => (self, vec![Cmd::help()]),
        }
    }

    fn view(&self, session: &Session, canvas: &mut Canvas<Msg>, area: Rect) {
        canvas.clear(area);
        let picture_height = match area.height {
            ..17 => 0,
            17..34 => 9,
            34.. => 17,
        };
        let width = if picture_height > 9 { 56 } else { 40 };
        let inside = dialog(canvas, middle(area, width, picture_height + 7), Tone::Dim, "Paused");
        canvas.illustration(
            rows(inside, 1, picture_height.saturating_sub(1)),
            Tone::Accent,
            "Pause",
        );
        let inside = below(inside, picture_height);
        let key = session.key(&self.keys(), PAUSE);
        canvas.centered(row(inside, 1), Tone::Plain.span("The dungeon waits."));
        canvas.centered(row(inside, 2), Tone::Plain.span("The clock is stopped."));
        canvas.centered(row(inside, 4), Tone::Dim.span(format!("Press {key} to play on.")));
        canvas.select(inside);
        canvas.on_click(area, Msg::PlayOn);
    }
}
