//! The component that is always mounted and never focused. It subscribes to whatever is for no one
//! screen, and draws the notice.

use std::hash::Hash;

use tuirealm::command::{Cmd, CmdResult};
use tuirealm::component::{AppComponent, Component};
use tuirealm::event::Event;
use tuirealm::props::{AttrValue, Attribute, Props, QueryResult};
use tuirealm::ratatui::Frame;
use tuirealm::state::State;
use tuirealm::subscription::{EventClause, Sub, SubClause};

use crate::shell::{
    AnyMsg, AppMsg, Input, Key, MODEL, Notice, SessionChange, Source, UserEvent, read_property,
};
use crate::widgets::{Look, Painter, Rect, Surface, Tone, inset, last_rows, rows, wrap};

const MOST_NOTICE_LINES: usize = 6;

/// Its part of the Model is an `Option<Notice>`.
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
            EventClause::Discriminant(UserEvent::Message(AnyMsg::new(()))),
        ];
        events.into_iter().map(|event| Sub::new(event, SubClause::Always)).collect()
    }
}

impl AppComponent<Input, UserEvent> for Global {
    fn on(&mut self, event: &Event<UserEvent>) -> Option<Input> {
        if let Some(key) = event.as_keyboard().copied().map(Key::from) {
            let msg = if key == Key::QUIT { AppMsg::Quit } else { AppMsg::Suspend };
            return Some(Input::new(Source::OtherInput, msg));
        }
        let msg = if let Event::WindowResize(columns, rows) = *event {
            AnyMsg::new(AppMsg::Session(SessionChange::Resized(columns, rows)))
        } else {
            let UserEvent::Message(msg) = event.as_user()?;
            msg.clone()
        };
        Some(Input { source: Source::Runtime, msg: Some(msg) })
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
