//! The tui-realm application: which components are mounted for a Model, and which has the focus.

use std::rc::Rc;
use std::sync::mpsc;
use std::time::Duration;

use tuirealm::application::{Application, ApplicationError, PollStrategy};
use tuirealm::event::Event;
use tuirealm::listener::{EventListenerCfg, Poll, PortError, PortResult};
use tuirealm::ratatui::Frame;
use tuirealm::subscription::{EventClause, Sub, SubClause};

use super::components::{Herald, Layer, TooSmall};
use super::kit::theme;
use crate::app::model::Model;
use crate::app::msg::Msg;

/// The way in for keys, signals and the answers of slow work.
pub type Inbox = mpsc::Sender<Event<Msg>>;

/// Blocks until there is an event, so that an idle program never wakes.
struct Port(mpsc::Receiver<Event<Msg>>);

impl Poll<Msg> for Port {
    fn poll(&mut self) -> PortResult<Option<Event<Msg>>> {
        self.0.recv().map(Some).map_err(|why| PortError::PermanentError(why.to_string()))
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
enum Id {
    Screen,
    Overlay,
    Herald,
}

pub struct Stage {
    app: Application<Id, Msg, Msg>,
}

impl Stage {
    pub fn new() -> (Self, Inbox) {
        let (inbox, events) = mpsc::channel();
        let listener = EventListenerCfg::default().add_port(
            Box::new(Port(events)),
            Duration::ZERO,
            usize::MAX,
        );
        (Self { app: Application::init(listener) }, inbox)
    }

    /// Mounts the components of a Model for as long as `scene` takes, and then hands the Model back.
    pub fn with<T>(
        &mut self,
        model: Model,
        scene: impl FnOnce(&mut Mounted) -> T,
    ) -> Result<(Model, T), ApplicationError> {
        let model = Rc::new(model);
        let everything = vec![Sub::new(EventClause::Any, SubClause::Always)];
        self.app.mount(Id::Herald, Box::new(Herald(model.clone())), everything)?;
        if TooSmall::is_needed(&model) {
            self.app.mount(Id::Screen, Box::new(TooSmall(model.clone())), Vec::new())?;
        } else {
            self.app.mount(Id::Screen, Box::new(Layer::screen(model.clone())), Vec::new())?;
            if model.overlay.is_some() {
                self.app.mount(Id::Overlay, Box::new(Layer::overlay(model.clone())), Vec::new())?;
            }
        }
        self.app.active(if self.app.mounted(&Id::Overlay) { &Id::Overlay } else { &Id::Screen })?;
        let result = scene(&mut Mounted { app: &mut self.app, model: &model });
        self.app.umount_all();
        Ok((Rc::unwrap_or_clone(model), result))
    }
}

pub struct Mounted<'a> {
    app: &'a mut Application<Id, Msg, Msg>,
    model: &'a Model,
}

impl Mounted<'_> {
    pub fn draw(&mut self, frame: &mut Frame) {
        let area = frame.area();
        for id in [Id::Screen, Id::Overlay, Id::Herald] {
            self.app.view(&id, frame, area);
        }
        theme::apply(frame.buffer_mut(), &self.model.session);
    }

    /// The message of the next event. One event at a time, so that each meets a fresh Model.
    pub fn listen(&mut self, patience: Option<Duration>) -> Result<Option<Msg>, ApplicationError> {
        let strategy = patience.map_or(PollStrategy::BlockCollectUpTo(1), PollStrategy::Once);
        Ok(self.app.tick(strategy)?.pop())
    }
}
