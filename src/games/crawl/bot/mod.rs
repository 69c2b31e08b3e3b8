//! The computer player of the Caverns and the Keep. It is handed only the hero's sight.

mod caverns;
mod keep;
mod lookahead;
mod navigator;
mod stealth;
mod tactics;

use navigator::Navigator;
pub use tactics::Style;

use crate::games::crawl::rules::{Move, Sight};

#[derive(Default)]
pub struct Crawler(Navigator);

impl Crawler {
    pub fn choose(&mut self, sight: Sight, style: Style) -> Option<Move> {
        self.0.look(sight);
        let is_marked = sight.cost_of_marks(sight.hero().place) > 0;
        let is_engaged =
            sight.monsters().first().is_some_and(|it| it.place.distance(sight.hero().place) == 1);
        let preferred = if style.rushes {
            self.0.rush(sight)
        } else if self.0.is_stuck && !is_marked && !is_engaged && sight.next_roar().is_none() {
            self.0.charge(sight)
        } else if sight.is_keep() {
            keep::choose(&mut self.0, sight, style)
        } else {
            caverns::choose(&mut self.0, sight, style)
        };
        match preferred {
            Some(mv) if sight.allows(mv) => Some(mv),
            _ => sight.allows(Move::Wait).then_some(Move::Wait),
        }
    }
}
