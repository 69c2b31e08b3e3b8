//! One step of the Elm loop. The real terminal and the headless driver both take their steps here.

use std::time::Duration;

use tuirealm::application::ApplicationError;
use tuirealm::ratatui::Frame;

use super::components::Components;
use super::program::Program;
use crate::shell::AppMsg;
use crate::widgets::theme;

pub struct EventLoop {
    pub program: Program,
    components: Components,
}

impl EventLoop {
    pub fn new(program: Program, mut components: Components) -> Result<Self, ApplicationError> {
        components.show(program.model())?;
        Ok(Self { program, components })
    }

    /// Waits for one event, and updates the Model with its message. Returns whether there was one.
    pub fn step(&mut self, timeout: Option<Duration>) -> Result<bool, ApplicationError> {
        let Some(input) = self.components.next_input(timeout)? else { return Ok(false) };
        self.send(AppMsg::Input(input)).map(|()| true)
    }

    pub fn send(&mut self, msg: AppMsg) -> Result<(), ApplicationError> {
        self.program.send(msg);
        self.components.show(self.program.model())
    }

    pub fn draw(&mut self, frame: &mut Frame) {
        let session = &self.program.model().session;
        self.components.draw(frame);
        theme::apply(frame.buffer_mut(), session.theme(), session.is_ascii());
    }
}
