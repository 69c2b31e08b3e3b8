//! The computer player of the Caverns and the Keep. It is handed only the hero's sight.

mod caverns;
mod keep;
mod loadout;
mod navigator;
mod route;
mod tactics;

use crate::games::crawl::rules::{Move, Sight};
use navigator::Navigator;

#[derive(Debug, Clone, Copy, Default)]
pub struct Style {
    /// Goes straight down, and takes no gear.
    pub rushes: bool,
    /// Never dodges, seeks a narrow place or uses a power.
    pub is_careless: bool,
    /// Closes no door, throws no bait, and walks past sleeping packs as if they were not there.
    pub ignores_scent: bool,
}

#[derive(Default)]
pub struct Crawler(Navigator);

impl Crawler {
    pub fn choose(&mut self, sight: Sight, style: Style) -> Option<Move> {
        self.0.look(sight);
        let preferred = match (style.rushes, sight.is_keep()) {
            (true, _) => self.0.rush(sight),
            (false, true) => keep::choose(&mut self.0, sight, style),
            (false, false) => caverns::choose(&mut self.0, sight, style),
        };
        preferred.into_iter().chain([Move::Wait]).find(|&mv| sight.allows(mv))
    }
}
