//! The review of a finished run.

use crate::app::intent::{Intent, Order, Route};
use crate::app::nav::Nav;
use crate::engine::any::AnyMove;
use crate::engine::run::Run;
use crate::players::review::Review;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Reviewing {
    pub run: Run,
    /// Absent while the coach thinks.
    pub review: Option<Review>,
    pub cursor: usize,
}

impl Reviewing {
    pub fn new(run: Run) -> Self {
        Self { run, review: None, cursor: 0 }
    }

    /// Opens on the worst decision.
    pub fn with_review(self, review: Review) -> Self {
        let worst = review
            .decisions
            .iter()
            .enumerate()
            .rev()
            .max_by_key(|(_, decision)| decision.given_up());
        Self { cursor: worst.map_or(0, |(at, _)| at), review: Some(review), ..self }
    }

    pub fn update(self, nav: Nav) -> (Self, Vec<Intent>) {
        let page =
            Self { cursor: nav.along().in_list(self.cursor, self.run.moves().len()), ..self };
        let intents = match nav {
            Nav::Choose => {
                vec![Intent::Open(Route::Replay(Box::new(page.run.clone()), page.cursor))]
            }
            _ => Vec::new(),
        };
        (page, intents)
    }

    pub fn take_over(&self) -> Intent {
        let mut run = self.run.clone();
        run.seek(self.cursor).map_or_else(Intent::warn, |()| Intent::Start(Order::from_here(run)))
    }

    pub fn winning_line(&self) -> Intent {
        let Some(review) = &self.review else {
            return Intent::warn("The coach is still thinking.");
        };
        let Some(last) = &review.last_chance else {
            return Intent::warn("This deal has no winning line.");
        };
        let mut run = self.run.clone();
        if !last.line.is_empty() {
            run.rename("winning line");
        }
        // A run that was won is its own winning line.
        let from = if last.line.is_empty() { 0 } else { last.moves_made };
        let played = run.seek(last.moves_made).and_then(|()| {
            last.line.iter().try_for_each(|&mv| run.play(AnyMove::Scoundrel(mv)).map(drop))
        });
        played.map_or_else(Intent::warn, |()| Intent::Open(Route::Replay(Box::new(run), from)))
    }
}
