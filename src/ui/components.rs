//! The tui-realm components. Each holds the Model and nothing else.

use std::rc::Rc;

use tuirealm::command::{Cmd, CmdResult};
use tuirealm::component::{AppComponent, Component};
use tuirealm::event::{Event, MouseButton, MouseEvent, MouseEventKind};
use tuirealm::props::{AttrValue, Attribute, QueryResult};
use tuirealm::ratatui::Frame;
use tuirealm::ratatui::buffer::Buffer;
use tuirealm::ratatui::layout::{Position, Rect};
use tuirealm::state::State;

use super::kit::canvas::{Canvas, inset, last_rows, rows, wrap};
use super::kit::key_bar;
use super::kit::theme::Tone;
use super::kit::view::{View, message};
use super::screens;
use crate::app::command::{Command, Scope};
use crate::app::intent::Notice;
use crate::app::key::Key;
use crate::app::model::Model;
use crate::app::msg::{Msg, News};
use crate::app::nav::{Edit, Nav};
use crate::app::screen::Screen;

const SMALLEST: (u16, u16) = (40, 12);

/// The Model is the only state, so tui-realm's properties and commands have nothing to hold.
macro_rules! without_state {
    () => {
        fn query(&self, _: Attribute) -> Option<QueryResult<'_>> {
            None
        }

        fn attr(&mut self, _: Attribute, _: AttrValue) {}

        fn state(&self) -> State {
            State::None
        }

        fn perform(&mut self, cmd: Cmd) -> CmdResult {
            CmdResult::Invalid(cmd)
        }
    };
}

/// A screen or an overlay: its view, with the key bar at its foot.
pub struct Layer {
    model: Rc<Model>,
    is_overlay: bool,
}

impl Layer {
    pub fn screen(model: Rc<Model>) -> Self {
        Self { model, is_overlay: false }
    }

    pub fn overlay(model: Rc<Model>) -> Self {
        Self { model, is_overlay: true }
    }

    fn content(&self) -> (&dyn View, Scope) {
        match &self.model.overlay {
            Some(overlay) if self.is_overlay => screens::of_overlay(overlay),
            _ => screens::of_screen(&self.model.screen),
        }
    }

    fn paint(&self, canvas: &mut Canvas, area: Rect) {
        let ((view, scope), session) = (self.content(), &self.model.session);
        view.draw(session, canvas, rows(area, 0, area.height.saturating_sub(1)));
        key_bar::draw(view, scope, &session.settings.keys, canvas, last_rows(area, 1));
    }

    fn press(&self, key: Key) -> Option<Msg> {
        let (view, scope) = self.content();
        if matches!(&self.model.screen, Screen::End(end) if end.is_settling(self.model.session.now.millis))
        {
            return None;
        }
        let command = || {
            self.model
                .session
                .settings
                .keys
                .command(scope, key)
                .filter(|_| view.fixed_keys().is_none())
        };
        view.key(key).or_else(|| message(view, command()?))
    }

    /// Draws the layer once more, unseen, to learn what lies under the pointer.
    fn point(&self, mouse: &MouseEvent) -> Option<Msg> {
        match mouse.kind {
            MouseEventKind::ScrollUp => Some(Msg::Nav(Nav::Up)),
            MouseEventKind::ScrollDown => Some(Msg::Nav(Nav::Down)),
            MouseEventKind::Down(MouseButton::Left) => {
                let (columns, rows) = self.model.session.size;
                let area = Rect::new(0, 0, columns, rows);
                let mut unseen = Buffer::empty(area);
                let mut canvas = Canvas::new(&mut unseen);
                self.paint(&mut canvas, area);
                canvas.clicked(Position::new(mouse.column, mouse.row))
            }
            _ => None,
        }
    }
}

impl Component for Layer {
    fn view(&mut self, frame: &mut Frame, area: Rect) {
        self.paint(&mut Canvas::new(frame.buffer_mut()), area);
    }

    without_state!();
}

impl AppComponent<Msg, Msg> for Layer {
    fn on(&mut self, event: &Event<Msg>) -> Option<Msg> {
        match event {
            Event::Keyboard(key) if [Key::QUIT, Key::SUSPEND].contains(&(*key).into()) => None,
            Event::Keyboard(key) => self.press((*key).into()),
            Event::Mouse(mouse) if self.model.session.settings.mouse => self.point(mouse),
            Event::Paste(text) if self.content().0.takes_text() => {
                Some(Msg::Edit(Edit::Insert(text.clone())))
            }
            _ => None,
        }
    }
}

/// Stands in for the screen while the terminal is too small, so that no move is played blind.
pub struct TooSmall(pub Rc<Model>);

impl TooSmall {
    pub fn is_needed(model: &Model) -> bool {
        let (columns, rows) = model.session.size;
        columns < SMALLEST.0 || rows < SMALLEST.1
    }
}

impl Component for TooSmall {
    fn view(&mut self, frame: &mut Frame, area: Rect) {
        let text = format!("Too small: Scoundrel needs {}x{}.", SMALLEST.0, SMALLEST.1);
        Canvas::new(frame.buffer_mut()).paragraph(area, Tone::Plain, &text);
    }

    without_state!();
}

impl AppComponent<Msg, Msg> for TooSmall {
    fn on(&mut self, event: &Event<Msg>) -> Option<Msg> {
        let command =
            self.0.session.settings.keys.command(Scope::Menu, (*event.as_keyboard()?).into());
        (command == Some(Command::Exit)).then_some(Msg::Back)
    }
}

/// Always mounted and never focused. It hears what is for no screen, and shows the notice.
pub struct Herald(pub Rc<Model>);

impl Component for Herald {
    fn view(&mut self, frame: &mut Frame, area: Rect) {
        let (tone, text) = match &self.0.notice {
            Some(_) if TooSmall::is_needed(&self.0) => return,
            Some(Notice::News(text)) => (Tone::Good, text.clone()),
            Some(Notice::Warning(text)) => (Tone::Accent, format!("! {text}")),
            None => return,
        };
        let mut canvas = Canvas::new(frame.buffer_mut());
        let above_bar = rows(area, 0, area.height.saturating_sub(1));
        let lines = wrap(&text, inset(area, 1, 0).width);
        let place = last_rows(above_bar, lines.len().min(6) as u16);
        canvas.clear(place);
        for (line, row) in lines.into_iter().zip(place.rows()) {
            canvas.centered(row, tone.bold(line));
        }
    }

    without_state!();
}

impl AppComponent<Msg, Msg> for Herald {
    fn on(&mut self, event: &Event<Msg>) -> Option<Msg> {
        match event {
            Event::Keyboard(key) if Key::from(*key) == Key::QUIT => Some(Msg::Quit),
            Event::Keyboard(key) if Key::from(*key) == Key::SUSPEND => Some(Msg::Suspend),
            Event::WindowResize(columns, rows) => Some(Msg::Heard(News::Resized(*columns, *rows))),
            Event::User(msg) => Some(msg.clone()),
            _ => None,
        }
    }
}
