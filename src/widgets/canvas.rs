//! A painter that knows what the mouse points at.

use derive_more::{Deref, DerefMut};
use tuirealm::event::{MouseButton, MouseEvent, MouseEventKind};
use tuirealm::ratatui::buffer::Buffer;
use tuirealm::ratatui::layout::{Position, Rect};

use super::nav::Nav;
use super::painter::Painter;
use super::theme::Look;

/// A view says, while it draws, which `Msg` a click on each part would send.
#[derive(Deref, DerefMut)]
pub struct Canvas<'a, Msg> {
    #[deref]
    #[deref_mut]
    painter: Painter<'a>,
    /// The event to find a message for, if the drawing is done for that.
    mouse: Option<MouseEvent>,
    message: Option<Msg>,
}

impl<'a, Msg> Canvas<'a, Msg> {
    pub fn new(buffer: &'a mut Buffer, look: Look) -> Self {
        Self { painter: Painter::new(buffer, look), mouse: None, message: None }
    }

    /// Draws a view out of sight, and returns the message that it gives to this event.
    pub fn message_for(
        mouse: MouseEvent,
        area: Rect,
        view: impl FnOnce(&mut Canvas<Msg>),
    ) -> Option<Msg> {
        let mut buffer = Buffer::empty(area);
        // Every theme has the same layout.
        let mut canvas = Canvas { mouse: Some(mouse), ..Canvas::new(&mut buffer, Look::BARE) };
        view(&mut canvas);
        canvas.message
    }

    /// Draws a view that has messages of its own, which `wrap` turns into ours.
    pub fn nest<Inner>(
        &mut self,
        wrap: impl FnOnce(Inner) -> Msg,
        view: impl FnOnce(&mut Canvas<Inner>),
    ) {
        let look = self.look();
        let mut inner = Canvas { mouse: self.mouse, ..Canvas::new(self.painter.buffer, look) };
        view(&mut inner);
        self.painter.selection = inner.selection.or(self.painter.selection);
        self.message = inner.message.map(wrap).or(self.message.take());
    }

    /// Whatever is drawn later at the same place takes the click instead.
    pub fn on_click(&mut self, area: Rect, msg: Msg) {
        if let Some(MouseEvent { kind, column, row, .. }) = self.mouse
            && kind == MouseEventKind::Down(MouseButton::Left)
            && area.contains(Position::new(column, row))
        {
            self.message = Some(msg);
        }
    }

    /// Lets the wheel move up and down, wherever the pointer is.
    pub fn on_wheel(&mut self, wrap: impl FnOnce(Nav) -> Msg) {
        let kind = self.mouse.map(|mouse| mouse.kind);
        if kind == Some(MouseEventKind::ScrollUp) {
            self.message = Some(wrap(Nav::Up));
        } else if kind == Some(MouseEventKind::ScrollDown) {
            self.message = Some(wrap(Nav::Down));
        }
    }
}
