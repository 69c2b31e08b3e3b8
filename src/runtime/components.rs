//! The tui-realm application: which components are mounted for a Model, and which has the focus.

use std::any::TypeId;
use std::collections::HashMap;
use std::sync::mpsc;
use std::time::Duration;

use tuirealm::application::{Application, ApplicationError, PollStrategy};
use tuirealm::event::Event;
use tuirealm::listener::{EventListenerCfg, Poll, PortError, PortResult};
use tuirealm::ratatui::Frame;
use tuirealm::ratatui::layout::Position;
use tuirealm::state::State;

use crate::app::global::Global;
use crate::app::model::Model;
use crate::screens::too_small::TooSmall;
use crate::shell::{AnyScreen, Input, Key, MODEL, SESSION, Session, UserEvent, property};

/// The way in for keys, signals and the answers of slow work.
pub type Inbox = mpsc::Sender<Event<UserEvent>>;

/// Blocks until there is an event, so that an idle program never wakes.
struct Port(mpsc::Receiver<Event<UserEvent>>);

impl Poll<UserEvent> for Port {
    fn poll(&mut self) -> PortResult<Option<Event<UserEvent>>> {
        self.0.recv().map(Some).map_err(|why| PortError::PermanentError(why.to_string()))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
enum Id {
    Screen,
    Overlay,
    Global,
}

pub struct Components {
    app: Application<Id, Input, UserEvent>,
    /// The type of the screen that each component was mounted for.
    mounted: HashMap<Id, TypeId>,
}

impl Components {
    pub fn new() -> Result<(Self, Inbox), ApplicationError> {
        let (inbox, events) = mpsc::channel();
        let port = Box::new(Port(events));
        let mut app = Application::init(EventListenerCfg::default().add_port(
            port,
            Duration::ZERO,
            usize::MAX,
        ));
        app.mount(Id::Global, Box::new(Global::default()), Global::subscriptions())?;
        Ok((Self { app, mounted: HashMap::new() }, inbox))
    }

    /// Gives each component its part of the Model.
    pub fn show(&mut self, model: &Model) -> Result<(), ApplicationError> {
        let fits = !TooSmall::is_needed(&model.session);
        let screen = if fits { model.screen.clone() } else { AnyScreen::new(TooSmall) };
        let overlay = model.overlay.as_ref().filter(|_| fits);
        self.place(Id::Screen, Some(&screen), &model.session)?;
        self.place(Id::Overlay, overlay, &model.session)?;
        self.app.attr(&Id::Global, MODEL, property(model.notice.clone().filter(|_| fits)))?;
        let focus = if overlay.is_some() { Id::Overlay } else { Id::Screen };
        if self.app.focus() != Some(&focus) {
            self.app.active(&focus)?;
        }
        Ok(())
    }

    /// Mounts a component when its screen comes up, and unmounts it when that goes.
    fn place(
        &mut self,
        id: Id,
        screen: Option<&AnyScreen>,
        session: &Session,
    ) -> Result<(), ApplicationError> {
        let has_changed = self.mounted.get(&id).copied() != screen.map(|screen| screen.kind());
        if has_changed && self.mounted.remove(&id).is_some() {
            self.app.umount(&id)?;
        }
        let Some(screen) = screen else { return Ok(()) };
        if has_changed {
            self.app.mount(id, screen.component(), Vec::new())?;
            self.mounted.insert(id, screen.kind());
        }
        self.app.attr(&id, MODEL, screen.to_property())?;
        self.app.attr(&id, SESSION, property(session.clone()))
    }

    pub fn draw(&mut self, frame: &mut Frame) {
        let area = frame.area();
        for id in [Id::Screen, Id::Overlay, Id::Global] {
            self.app.view(&id, frame, area);
        }
    }

    /// What the focused component makes of a key.
    pub fn input_for(&mut self, key: Key) -> Option<Input> {
        let focus = *self.app.focus()?;
        self.app.get_component_mut(&focus)?.on(&Event::Keyboard(key.into()))
    }

    /// Where the focused component last drew its selection.
    pub fn selection(&self) -> Option<Position> {
        let State::Any(place) = self.app.state(self.app.focus()?).ok()? else { return None };
        place.as_any().downcast_ref().copied()
    }

    /// What the components make of the next event. One event at a time, so that fast keys never
    /// meet a stale Model.
    pub fn next_input(
        &mut self,
        timeout: Option<Duration>,
    ) -> Result<Option<Input>, ApplicationError> {
        let strategy = timeout.map_or(PollStrategy::BlockCollectUpTo(1), PollStrategy::Once);
        Ok(self.app.tick(strategy)?.pop())
    }
}
