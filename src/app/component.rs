//! The bridge to tui-realm. A component holds its part of the Model as a property, draws it, and
//! turns events into messages. tui-realm's properties are untyped, so only here is anything downcast.

use std::hash::Hash;

use tuirealm::command::{Cmd, CmdResult};
use tuirealm::component::{AppComponent, Component};
use tuirealm::event::Event;
use tuirealm::props::{AttrValue, Attribute, PropBound, PropPayload, Props, QueryResult};
use tuirealm::ratatui::Frame;
use tuirealm::ratatui::layout::Position;
use tuirealm::state::State;
use tuirealm::subscription::{EventClause, Sub, SubClause};

use super::Msg;
use super::page::PageMsg;
use super::screen::Screen;
use crate::engine::Data;
use crate::ui::widgets::{
    Canvas, Look, Painter, Rect, Surface, Tone, inset, last_rows, rows, wrap,
};
use crate::ui::{Key, Notice, Route, Session};

/// The property that holds a component's own part of the Model.
pub const MODEL: Attribute = Attribute::Value;
/// The property that holds the `Session`.
pub const SESSION: Attribute = Attribute::Custom("session");

const MOST_NOTICE_LINES: usize = 6;

/// A message from one of the runtime's threads.
#[derive(Debug, Clone, PartialEq)]
pub struct UserEvent(pub Box<Msg>);

/// tui-realm asks for this. No message holds a value that differs from itself.
impl Eq for UserEvent {}

pub fn property(value: impl Data) -> AttrValue {
    AttrValue::Payload(PropPayload::Any(value.to_any_prop()))
}

fn read_property<T: Data>(props: &Props, attribute: Attribute) -> Option<&T> {
    props.get(attribute)?.as_payload()?.as_any()?.downcast_ref()
}

/// Where a `ScreenComponent` in this state last drew its selection.
pub fn selection(state: &State) -> Option<Position> {
    let State::Any(place) = state else { return None };
    place.as_any().downcast_ref().copied()
}

/// Shows a page or an overlay. It is given new properties after each update.
#[derive(Default)]
pub struct ScreenComponent {
    props: Props,
    /// Where the selection was last drawn.
    selection: Option<Position>,
}

impl ScreenComponent {
    fn model(&self) -> Option<(&Screen, &Session)> {
        Some((read_property(&self.props, MODEL)?, read_property(&self.props, SESSION)?))
    }
}

impl AppComponent<Msg, UserEvent> for ScreenComponent {
    fn on(&mut self, event: &Event<UserEvent>) -> Option<Msg> {
        let (screen, session) = self.model()?;
        match event {
            Event::Keyboard(key) => {
                let key = Key::from(*key);
                // The reserved keys are `Global`'s.
                if key.is_reserved() {
                    None
                } else {
                    Some(Msg::Key(key, screen.message_for_key(key, session)))
                }
            }
            Event::Paste(text) => screen.paste(text).map(Msg::Input),
            Event::Mouse(mouse) if session.settings.mouse => {
                let area = Rect::new(0, 0, session.size.0, session.size.1);
                Canvas::message_for(*mouse, area, |canvas| screen.view(session, canvas, area))
                    .map(Msg::Input)
            }
            _ => None,
        }
    }
}

impl Component for ScreenComponent {
    fn view(&mut self, frame: &mut Frame, area: Rect) {
        if let Some((screen, session)) = self.model() {
            let mut canvas = Canvas::new(frame.buffer_mut(), session.look());
            screen.view(session, &mut canvas, area);
            self.selection = canvas.selection();
        }
    }

    fn attr(&mut self, attribute: Attribute, value: AttrValue) {
        self.props.set(attribute, value);
    }

    fn query(&self, attribute: Attribute) -> Option<QueryResult<'_>> {
        self.props.get_for_query(attribute)
    }

    fn state(&self) -> State {
        self.selection.map_or(State::None, |place| State::Any(place.to_any_prop()))
    }

    /// Only `update` changes the Model, so no command is performed on a component.
    fn perform(&mut self, cmd: Cmd) -> CmdResult {
        CmdResult::Invalid(cmd)
    }
}

/// Always mounted and never focused. It takes whatever is for no one screen, and draws the notice.
#[derive(Default)]
pub struct Global {
    props: Props,
}

impl Global {
    pub fn subscriptions<Id: Eq + Clone + Hash>() -> Vec<Sub<Id, UserEvent>> {
        let events = [
            EventClause::Keyboard(Key::QUIT.into()),
            EventClause::Keyboard(Key::SUSPEND.into()),
            EventClause::WindowResize,
            // Any user event at all.
            EventClause::Discriminant(UserEvent(Box::new(Msg::Frame))),
        ];
        events.into_iter().map(|event| Sub::new(event, SubClause::Always)).collect()
    }
}

impl AppComponent<Msg, UserEvent> for Global {
    fn on(&mut self, event: &Event<UserEvent>) -> Option<Msg> {
        match event {
            Event::Keyboard(key) if Key::from(*key) == Key::QUIT => {
                Some(Msg::Input(PageMsg::Go(Route::Quit)))
            }
            Event::Keyboard(_) => Some(Msg::Input(PageMsg::Go(Route::Suspend))),
            Event::WindowResize(columns, rows) => Some(Msg::Resized(*columns, *rows)),
            Event::User(UserEvent(msg)) => Some((**msg).clone()),
            _ => None,
        }
    }
}

impl Component for Global {
    fn view(&mut self, frame: &mut Frame, area: Rect) {
        let (tone, text) = match read_property(&self.props, MODEL).and_then(Option::as_ref) {
            Some(Notice::Info(text)) => (Tone::Good, text.clone()),
            Some(Notice::Warning(text)) => (Tone::Accent, format!("! {text}")),
            None => return,
        };
        let mut canvas = Painter::new(frame.buffer_mut(), Look::BARE);
        let above_bar = rows(area, 0, area.height.saturating_sub(1));
        let lines = wrap(&text, inset(area, 1, 0).width);
        let place = last_rows(above_bar, lines.len().min(MOST_NOTICE_LINES) as u16);
        canvas.fill(place, Surface::Panel);
        for (line, row) in lines.into_iter().zip(place.rows()) {
            canvas.centered(row, tone.bold(line));
        }
    }

    fn attr(&mut self, attribute: Attribute, value: AttrValue) {
        self.props.set(attribute, value);
    }

    fn query(&self, attribute: Attribute) -> Option<QueryResult<'_>> {
        self.props.get_for_query(attribute)
    }

    fn state(&self) -> State {
        State::None
    }

    fn perform(&mut self, cmd: Cmd) -> CmdResult {
        CmdResult::Invalid(cmd)
    }
}
