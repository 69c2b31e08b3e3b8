//! The tui-realm application around the `Program`. The real terminal and the tests' driver both take
//! their steps here: an event goes to a component, its message to `update`, and the Model back.

use std::sync::mpsc;
use std::time::Duration;

use tuirealm::application::{Application, ApplicationError, PollStrategy};
use tuirealm::event::Event;
use tuirealm::listener::{EventListenerCfg, Poll, PortError, PortResult};
use tuirealm::ratatui::Frame;
use tuirealm::ratatui::layout::Position;

use super::program::{Inbox, Program};
use crate::app::Msg;
use crate::app::component::{
    Global, MODEL, SESSION, ScreenComponent, UserEvent, property, selection,
};
use crate::app::screen::Screen;

/// Blocks until there is an event, so that only the clock wakes an idle program.
struct Port(mpsc::Receiver<Event<UserEvent>>);

impl Poll<UserEvent> for Port {
    fn poll(&mut self) -> PortResult<Option<Event<UserEvent>>> {
        self.0.recv().map(Some).map_err(|why| PortError::PermanentError(why.to_string()))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
enum Id {
    Page,
    Overlay,
    Global,
}

pub struct EventLoop {
    pub program: Program,
    app: Application<Id, Msg, UserEvent>,
}

impl EventLoop {
    pub fn new(program: Program) -> Result<(Self, Inbox), ApplicationError> {
        let (inbox, events) = mpsc::channel();
        let listener = EventListenerCfg::default().add_port(
            Box::new(Port(events)),
            Duration::ZERO,
            usize::MAX,
        );
        let mut app = Application::init(listener);
        app.mount(Id::Global, Box::new(Global::default()), Global::subscriptions())?;
        let mut events = Self { program, app };
        events.show_model()?;
        Ok((events, inbox))
    }

    /// Waits for an event, and updates the Model with its message. Returns whether there was one.
    /// It takes one event at a time, so that fast keys never meet a stale Model.
    pub fn step(&mut self, timeout: Option<Duration>) -> Result<bool, ApplicationError> {
        let strategy = timeout.map_or(PollStrategy::BlockCollectUpTo(1), PollStrategy::Once);
        let Some(msg) = self.app.tick(strategy)?.pop() else { return Ok(false) };
        self.send(msg)?;
        Ok(true)
    }

    pub fn send(&mut self, msg: Msg) -> Result<(), ApplicationError> {
        self.program.send(msg);
        self.show_model()
    }

    /// Returns the place of the selection.
    pub fn draw(&mut self, frame: &mut Frame) -> Option<Position> {
        let area = frame.area();
        for id in [Id::Page, Id::Overlay, Id::Global] {
            self.app.view(&id, frame, area);
        }
        self.program.model().session.look().apply(frame.buffer_mut());
        selection(&self.app.state(self.app.focus()?).ok()?)
    }

    /// Gives each component its part of the Model, and the focus to the uppermost.
    fn show_model(&mut self) -> Result<(), ApplicationError> {
        let model = self.program.model();
        let (page, overlay) = model.screens();
        let notice = if matches!(page, Screen::TooSmall) { None } else { model.notice.clone() };
        let focus = if overlay.is_some() { Id::Overlay } else { Id::Page };
        for (id, screen) in [(Id::Page, Some(page)), (Id::Overlay, overlay)] {
            match screen {
                Some(screen) => {
                    if !self.app.mounted(&id) {
                        self.app.mount(id, Box::new(ScreenComponent::default()), Vec::new())?;
                    }
                    self.app.attr(&id, MODEL, property(screen))?;
                    self.app.attr(&id, SESSION, property(model.session.clone()))?;
                }
                None if self.app.mounted(&id) => self.app.umount(&id)?,
                None => {}
            }
        }
        self.app.attr(&Id::Global, MODEL, property(notice))?;
        if self.app.focus() != Some(&focus) {
            self.app.active(&focus)?;
        }
        Ok(())
    }
}
