//! The pause, which hides the board and stops the clock.

use crate::shell::action::{EXIT, HELP, PAUSE};
use crate::shell::{Cmd, Keys, Screen, Session};
use crate::widgets::{Canvas, Rect, Tone, dialog, middle, row};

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
        let inside = dialog(canvas, middle(area, 40, 7), Tone::Dim, "Paused");
        let key = session.key(&self.keys(), PAUSE);
        canvas.centered(row(inside, 1), Tone::Plain.span("The dungeon waits."));
        canvas.centered(row(inside, 2), Tone::Plain.span("The clock is stopped."));
        canvas.centered(row(inside, 4), Tone::Dim.span(format!("Press {key} to play on.")));
        canvas.select(inside);
        canvas.on_click(area, Msg::PlayOn);
    }
}
