//! The computer player of the Caverns and the Keep. It is handed only the hero's sight.

mod caverns;
mod keep;
mod outfit;
mod route;
mod scout;

use crate::games::crawl::rules::{Move, Sight};
use scout::Scout;

#[derive(Default)]
pub struct Crawler(Scout);

impl Crawler {
    /// A `reckless` player goes straight down, and takes no gear.
    pub fn choose(&mut self, sight: Sight, reckless: bool) -> Option<Move> {
        self.0.look(sight);
        let wish = match (reckless, sight.is_keep()) {
            (true, _) => self.0.rush(sight),
            (false, true) => keep::choose(&mut self.0, sight),
            (false, false) => caverns::choose(&mut self.0, sight),
        };
        wish.into_iter().chain([Move::Wait]).find(|&mv| sight.allows(mv))
    }
}
