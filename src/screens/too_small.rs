//! What stands in for any screen while the terminal is too small, so that no move is played blind.

use crate::shell::action::EXIT;
use crate::shell::{AppMsg, Cmd, Keys, Screen, Session};
use crate::widgets::{Canvas, Rect, Tone};

const SMALLEST: (u16, u16) = (40, 12);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct TooSmall;

impl TooSmall {
    pub fn is_needed(session: &Session) -> bool {
        let (columns, rows) = session.size;
        columns < SMALLEST.0 || rows < SMALLEST.1
    }
}

/// It is no part of the Model, so it speaks to the root directly.
impl Screen for TooSmall {
    type Msg = AppMsg;

    fn update(self, msg: AppMsg, _: &Session) -> (Self, Vec<Cmd>) {
        (self, vec![Cmd::send(msg)])
    }

    fn view(&self, _: &Session, canvas: &mut Canvas<AppMsg>, area: Rect) {
        let text = format!("Too small: Scoundrel needs {}x{}.", SMALLEST.0, SMALLEST.1);
        canvas.paragraph(area, Tone::Plain, &text);
    }

    fn keys(&self) -> Keys<AppMsg> {
        Keys::on("a small terminal", [(EXIT, "", AppMsg::Back)])
    }
}
