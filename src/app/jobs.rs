//! The slow work that a page can ask for. It is pure, and the runtime does it on a thread.

use crate::coach::Coach;
use crate::coach::hint::Hint;
use crate::games::{delve, duel, expedition};
use crate::progress::daily::daily_seeds;
use crate::progress::recap::coach_findings;
use crate::progress::review::{Decision, Review};
use crate::rules::Setup;
use crate::solver::{first_winnable, seed_to_deal};
use crate::ui::{Answer, Job};

/// A job about a game that is over has no answer.
pub fn work(job: Job) -> Option<Answer> {
    Some(match job {
        Job::Hint(dungeon) => {
            let hint = Hint::of(&dungeon)?;
            Answer::Hint(dungeon, hint)
        }
        Job::DelveHint(game) => {
            let hint = delve::bot::hint(&game)?;
            Answer::DelveHint(game, hint)
        }
        Job::ExpeditionHint(game) => {
            let hint = expedition::players::hint(&game)?;
            Answer::ExpeditionHint(game, hint)
        }
        Job::DuelHint(duel) => {
            let hint = duel::hint::hint(&duel)?;
            Answer::DuelHint(duel, hint)
        }
        Job::DuelMove(duel, seed) => {
            let mv = duel::players::computer_move(&duel, seed)?;
            Answer::DuelMove(duel, mv)
        }
        Job::Review(run) => Answer::Review(run.header().id, Review::of(&run).ok()?),
        Job::Findings(run) => Answer::Findings(run.header().id, coach_findings(&run)),
        Job::Explain(id, dungeon, played) => {
            Answer::Explanation(id, Decision::of(&mut Coach::new(), &dungeon, played)?.hint)
        }
        Job::Verdict(dungeon, played) => {
            let decision = Decision::of(&mut Coach::new(), &dungeon, played)?;
            Answer::Verdict(dungeon, Box::new(decision))
        }
        Job::WinnableSeed(setup, asked) => {
            let found = seed_to_deal(&setup, asked).map_err(|why| why.to_string());
            Answer::WinnableSeed { setup, asked, found }
        }
        Job::DailySeed(date) => {
            Answer::DailySeed(date, first_winnable(&Setup::default(), daily_seeds(date)).ok()?)
        }
    })
}
