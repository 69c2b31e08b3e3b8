//! The whole state of the program.

use std::time::Duration;

use super::repeat::{Place, Repeat};
use crate::play::Games;
use crate::screens::menu::Menu;
use crate::shell::{AnyMsg, AnyScreen, Notice, ScreenEvent, Session};

/// Milliseconds between the frames of an animation.
const FRAME: u64 = 20;

#[derive(Debug, Clone, PartialEq)]
pub struct Model {
    pub games: Games,
    pub session: Session,
    pub screen: AnyScreen,
    /// The screens to go back to, the nearest last.
    pub previous: Vec<AnyScreen>,
    pub overlay: Option<AnyScreen>,
    pub notice: Option<Notice>,
    /// How often the screen or its overlay has changed.
    pub changes: u64,
    pub repeat: Repeat,
}

impl Model {
    /// At the menu.
    pub fn new(games: Games, session: Session) -> Self {
        let screen = AnyScreen::new(Menu::new(games));
        Self {
            games,
            session,
            screen,
            previous: Vec::new(),
            overlay: None,
            notice: None,
            changes: 0,
            repeat: Repeat::default(),
        }
    }

    /// The overlay, or else the screen.
    pub fn focused(&self) -> &AnyScreen {
        self.overlay.as_ref().unwrap_or(&self.screen)
    }

    pub fn place(&self) -> Place {
        (self.changes, self.focused().scope().place)
    }

    pub fn is_at_menu(&self) -> bool {
        self.screen.get::<Menu>().is_some()
    }

    pub fn is_in_a_run(&self) -> bool {
        self.screen.on(ScreenEvent::Leave).is_some()
    }

    /// The clock of the run in play, unless an overlay has stopped it.
    pub fn running_clock(&self) -> Option<u64> {
        let is_stopped = self.overlay.as_ref().is_some_and(|overlay| overlay.stops_the_clock());
        self.screen.clock_millis().filter(|_| !is_stopped)
    }

    /// The message for the next frame, while something moves. Nothing does under an overlay.
    pub fn frame_message(&self) -> Option<AnyMsg> {
        self.screen.on(ScreenEvent::Frame(&self.session)).filter(|_| self.overlay.is_none())
    }

    /// How long until the picture changes by itself. With no answer, the program may sleep.
    pub fn next_change(&self) -> Option<Duration> {
        let next_second = self.running_clock().map(|millis| 1000 - millis % 1000);
        let waits = [
            self.frame_message().map(|_| FRAME),
            next_second,
            self.repeat.wait(self.session.now.millis),
        ];
        waits.into_iter().flatten().min().map(Duration::from_millis)
    }
}
