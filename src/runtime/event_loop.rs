//! One step of the Elm loop. The real terminal and the headless driver both take their steps here.

use std::time::Duration;

use tuirealm::application::ApplicationError;
use tuirealm::ratatui::Frame;
use tuirealm::ratatui::layout::Position;

use super::components::Components;
use super::program::Program;
use crate::shell::{AppMsg, Source};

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
        let Some(mut input) = self.components.next_input(timeout)? else { return Ok(false) };
        // A press that was held back goes first, and may change what this key means.
        if let Source::Key(key) = input.source
            && self.program.model().repeat.holds_back_another(key)
        {
            self.send(AppMsg::ReleaseKey)?;
            input = self.components.input_for(key).unwrap_or(input);
        }
        self.send(AppMsg::Input(input)).map(|()| true)
    }

    pub fn send(&mut self, msg: AppMsg) -> Result<(), ApplicationError> {
        self.program.send(msg);
        self.components.show(self.program.model())
    }

    /// Returns the place of the selection.
    pub fn draw(&mut self, frame: &mut Frame) -> Option<Position> {
        self.components.draw(frame);
        self.program.model().session.look().apply(frame.buffer_mut());
        self.components.selection()
    }
}
