//! The computer player of the Caverns and the Keep. It is handed only the hero's sight.

mod caverns;
mod keep;
mod loadout;
mod navigator;
mod route;

use crate::games::crawl::rules::{Move, Sight};
use navigator::Navigator;

#[derive(Default)]
pub struct Crawler(Navigator);

impl Crawler {
    /// A `reckless` player goes straight down, and takes no gear.
    pub fn choose(&mut self, sight: Sight, reckless: bool) -> Option<Move> {
        self.0.look(sight);
        let preferred = match (reckless, sight.is_keep()) {
            (true, _) => self.0.rush(sight),
            (false, true) => keep::choose(&mut self.0, sight),
            (false, false) => caverns::choose(&mut self.0, sight),
        };
        preferred.into_iter().chain([Move::Wait]).find(|&mv| sight.allows(mv))
    }
}
