//! The whole state of the program.

use std::time::Duration;

use super::intent::Notice;
use super::overlay::Overlay;
use super::screen::Screen;
use super::screens::play::Play;
use super::session::Session;
use crate::engine::rng::{Rng, Seed};

/// Milliseconds between the frames of an animation.
const FRAME: u64 = 20;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Model {
    pub session: Session,
    pub screen: Screen,
    /// The screens to go back to, the nearest last.
    pub trail: Vec<Screen>,
    pub overlay: Option<Overlay>,
    pub notice: Option<Notice>,
    /// The source of fresh seeds and run ids.
    pub luck: Rng,
}

impl Model {
    pub fn new(session: Session, luck: Seed) -> Self {
        Self {
            session,
            screen: Screen::default(),
            trail: Vec::new(),
            overlay: None,
            notice: None,
            luck: Rng::new(luck),
        }
    }

    pub fn play(&self) -> Option<&Play> {
        if let Screen::Play(play) = &self.screen { Some(play) } else { None }
    }

    /// Changes the screen and those behind it, since an answer may come after the player has moved on.
    pub fn with_screens(self, change: impl Fn(Screen) -> Screen) -> Self {
        Self {
            screen: change(self.screen),
            trail: self.trail.into_iter().map(change).collect(),
            ..self
        }
    }

    /// A run's clock stops while its board is hidden.
    pub fn clock_runs(&self) -> bool {
        self.play().is_some()
            && matches!(self.overlay, None | Some(Overlay::Question(_) | Overlay::Picker(_)))
    }

    /// How long until the picture changes by itself. With no answer, the program may sleep.
    pub fn next_change(&self) -> Option<Duration> {
        let play = self.play().filter(|_| self.clock_runs())?;
        let next_second = 1000 - play.run.millis() % 1000;
        Some(Duration::from_millis(
            if play.motion(&self.session).is_some() || (play.is_busy() && self.overlay.is_none()) {
                FRAME
            } else {
                next_second
            },
        ))
    }
}
