//! The tui-realm component of a screen: it draws the screen, and turns events into its messages.

use std::marker::PhantomData;
use std::sync::Arc;

use tuirealm::command::{Cmd, CmdResult};
use tuirealm::component::{AppComponent, Component};
use tuirealm::event::Event;
use tuirealm::props::{AttrValue, Attribute, PropBound, PropPayload, Props, QueryResult};
use tuirealm::ratatui::Frame;
use tuirealm::ratatui::layout::Position;
use tuirealm::state::State;

use super::any_msg::{AnyMsg, Input, Source};
use super::bindings::{Binding, Scope};
use super::key::Key;
use super::keymap::KeyMap;
use super::screen::Screen;
use super::session::Session;
use crate::engine::Data;
use crate::widgets::{Canvas, Rect, key_bar, last_rows, rows};

/// The property that holds a component's own part of the Model.
pub const MODEL: Attribute = Attribute::Value;
/// The property that holds the `Session`.
pub const SESSION: Attribute = Attribute::Custom("session");

/// What threads of the runtime send to the event loop.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum UserEvent {
    Message(AnyMsg),
}

pub fn property(value: impl Data) -> AttrValue {
    AttrValue::Payload(PropPayload::Any(value.to_any_prop()))
}

pub fn read_property<T: Data>(props: &Props, attribute: Attribute) -> Option<&T> {
    props.get(attribute)?.as_payload()?.as_any()?.downcast_ref()
}

/// It is mounted for as long as its screen is up, and is given new properties after each update.
pub struct ScreenComponent<S> {
    props: Props,
    /// Where the selection was last drawn.
    selection: Option<Position>,
    screen: PhantomData<S>,
}

impl<S> Default for ScreenComponent<S> {
    fn default() -> Self {
        Self { props: Props::default(), selection: None, screen: PhantomData }
    }
}

impl<S: Screen> ScreenComponent<S> {
    fn model(&self) -> Option<(&S, &Session)> {
        let screen: &Arc<S> = read_property(&self.props, MODEL)?;
        Some((screen, read_property(&self.props, SESSION)?))
    }
}

impl<S: Screen> AppComponent<Input, UserEvent> for ScreenComponent<S> {
    fn on(&mut self, event: &Event<UserEvent>) -> Option<Input> {
        let (screen, session) = self.model()?;
        if let Event::Keyboard(key) = *event {
            let key = Some(Key::from(key)).filter(|key| !key.is_reserved())?;
            let table = screen.keys();
            let meaning =
                |key| screen.on_key(key).or_else(|| session.settings.keys.message(&table, key));
            let msg = meaning(key)
                .or_else(|| meaning(key.fallback()?))
                .or_else(|| screen.on_unbound_key(key));
            return Some(Input { source: Source::Key(key), msg: msg.map(AnyMsg::new) });
        }
        let msg = if let Event::Paste(text) = event {
            screen.on_paste(text)
        } else {
            let mouse = *event.as_mouse().filter(|_| session.settings.mouse)?;
            let area = Rect::new(0, 0, session.size.0, session.size.1);
            Canvas::message_for(mouse, area, |canvas| draw(screen, session, canvas, area))
        };
        Some(Input::new(Source::OtherInput, msg?))
    }
}

impl<S: Screen> Component for ScreenComponent<S> {
    fn view(&mut self, frame: &mut Frame, area: Rect) {
        if let Some((screen, session)) = self.model() {
            let mut canvas = Canvas::new(frame.buffer_mut(), session.look());
            draw(screen, session, &mut canvas, area);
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

fn draw<S: Screen>(screen: &S, session: &Session, canvas: &mut Canvas<S::Msg>, area: Rect) {
    screen.view(session, canvas, rows(area, 0, area.height.saturating_sub(1)));
    let table = screen.keys();
    let items = bar_items(&table.scope(), &session.settings.keys);
    let message = |row: usize| table.bindings[row].msg.clone();
    canvas.nest(message, |canvas| key_bar::draw(canvas, last_rows(area, 1), items));
}

fn bar_items(table: &Scope, map: &KeyMap) -> Vec<key_bar::Item> {
    let mut rows = 0;
    let item = |group: &[Binding<()>]| {
        rows += group.len();
        let label = Some(group[0].label).filter(|label| !label.is_empty())?;
        let first_keys = group.iter().filter_map(|it| map.keys(table, it.action).first().copied());
        let names: Vec<_> = first_keys.map(Key::label).collect();
        let are_arrows = names.iter().all(|name| "←→↑↓".contains(name.as_str()));
        let keys = names.join(if are_arrows { "" } else { "/" });
        (!keys.is_empty()).then_some(key_bar::Item { keys, label, binding: Some(rows - 1) })
    };
    let fixed = table.fixed_bar.iter();
    let fixed =
        fixed.map(|&(keys, label)| key_bar::Item { keys: keys.into(), label, binding: None });
    table.bindings.chunk_by(|a, b| a.label == b.label).filter_map(item).chain(fixed).collect()
}
