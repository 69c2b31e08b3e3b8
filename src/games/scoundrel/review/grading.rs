//! Going over a game of Scoundrel: what each decision gave up, and how much was luck.

use serde::Serialize;
use strum::{Display, IntoStaticStr, VariantArray};

use crate::engine::{Chance, Run};
use crate::games::scoundrel::coach::Coach;
use crate::games::scoundrel::rules::{Dungeon, Move, Outcome, Setup, View};
use crate::games::scoundrel::solver::Solver;
use crate::play::NO_REVIEW;

/// In hundredths of a point. The coach's own figures are no finer than this.
const NEGLIGIBLE: i32 = 100;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Review {
    pub decisions: Vec<Decision>,
    /// The chance after the last move: all or nothing, unless the run was abandoned.
    pub finish: Chance,
    /// Absent if the deal could never be won.
    pub last_chance: Option<LastChance>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Decision {
    pub room: u32,
    pub played: Move,
    pub best: Move,
    /// With the best move, and with the one played.
    pub before: Chance,
    pub after: Chance,
    /// Whether any move was worse than the best by a point or more.
    mattered: bool,
    /// Why the best move was better. Empty if it was not.
    pub reason: String,
}

/// The last position from which someone who saw the deck could win.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct LastChance {
    pub moves_made: usize,
    pub line: Vec<Move>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[derive(Display, IntoStaticStr, VariantArray, Serialize)]
#[strum(serialize_all = "lowercase")]
#[serde(into = "&str")]
pub enum Grade {
    Best,
    /// Not the coach's move, but it kept the chance as it was.
    #[strum(serialize = "same odds")]
    Even,
    /// Nothing could have saved the game.
    #[strum(serialize = "too late")]
    TooLate,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{NO_REVIEW}")]
pub struct Unreviewable;

impl Decision {
    /// In hundredths of a point.
    pub fn given_up(&self) -> i32 {
        self.before.less(self.after)
    }

    pub fn grade(&self) -> Grade {
        match self.given_up() {
            _ if self.before == Chance::NONE => Grade::TooLate,
            ..=0 if self.played == self.best => Grade::Best,
            ..=0 => Grade::Even,
            1..NEGLIGIBLE => Grade::Good,
            NEGLIGIBLE..400 => Grade::Inaccuracy,
            400..1200 => Grade::Mistake,
            _ => Grade::Blunder,
        }
    }
}

impl Review {
    pub fn is_possible(setup: &Setup) -> bool {
        setup.is_solvable()
    }

    pub fn of(run: &Run<Dungeon>) -> Result<Self, Unreviewable> {
        if !Self::is_possible(run.setup()) {
            return Err(Unreviewable);
        }
        let mut dungeon = Dungeon::new(run.setup(), run.header().seed.0);
        let mut coach = Coach::new();
        let mut decisions = Vec::new();
        let mut positions = Vec::new();
        for &played in run.moves() {
            let advice = coach.advise(&View::from(&dungeon)).ok_or(Unreviewable)?;
            let (before, after) =
                advice.chance(advice.best()).zip(advice.chance(played)).ok_or(Unreviewable)?;
            let mattered =
                advice.chances().iter().any(|&(_, chance)| before.less(chance) >= NEGLIGIBLE);
            let reason = (before > after)
                .then(|| coach.explain(&View::from(&dungeon)))
                .flatten()
                .unwrap_or_default();
            decisions.push(Decision {
                room: dungeon.room_number(),
                played,
                best: advice.best(),
                before,
                after,
                mattered,
                reason,
            });
            let next = dungeon.play(played).map_err(|_| Unreviewable)?.0;
            positions.push(std::mem::replace(&mut dungeon, next));
        }
        let finish = match dungeon.outcome() {
            Some(Outcome::Won) => Chance::SURE,
            Some(Outcome::Lost) => Chance::NONE,
            None => coach
                .advise(&View::from(&dungeon))
                .and_then(|advice| advice.chance(advice.best()))
                .ok_or(Unreviewable)?,
        };
        positions.push(dungeon);
        Ok(Self { decisions, finish, last_chance: last_chance(&positions) })
    }

    pub fn start(&self) -> Chance {
        self.decisions.first().map_or(self.finish, |decision| decision.before)
    }

    /// What the decisions did to the chance, in hundredths of a point. Never above zero.
    pub fn play(&self) -> i32 {
        -self.decisions.iter().map(Decision::given_up).sum::<i32>()
    }

    /// What the cards did to it. Start, play and luck add up to the finish.
    pub fn luck(&self) -> i32 {
        self.finish.less(self.start()) - self.play()
    }

    /// Of the decisions that mattered, the percentage that were graded good or better.
    pub fn accuracy(&self) -> Option<u8> {
        let real = self.decisions.iter().filter(|decision| decision.mattered);
        let sound = real.clone().filter(|decision| decision.grade() <= Grade::Good).count();
        (sound * 100).checked_div(real.count()).map(|percent| percent as u8)
    }

    /// The findings in three sentences.
    pub fn summary(&self) -> [String; 3] {
        let points =
            |hundredths: i32| format!("{:+.0}", (f64::from(hundredths) / 100.0).round() + 0.0);
        let accuracy = self
            .accuracy()
            .map_or("No decision mattered.".to_owned(), |percent| format!("Accuracy {percent}%."));
        let slips = [Grade::Blunder, Grade::Mistake, Grade::Inaccuracy].map(|grade| {
            self.decisions.iter().filter(|decision| decision.grade() == grade).count()
        });
        let winnable = match &self.last_chance {
            None => "This deal could not be won, even with every card known.".to_owned(),
            Some(_) if self.finish == Chance::SURE => {
                "This deal could be won, and you won it.".to_owned()
            }
            Some(last) if last.moves_made == self.decisions.len() => {
                "This deal could still be won when you left it.".to_owned()
            }
            Some(last) => format!(
                "With every card known, move {} was the last chance to win.",
                last.moves_made + 1
            ),
        };
        [
            format!(
                "{accuracy} Blunders {}, mistakes {}, inaccuracies {}.",
                slips[0], slips[1], slips[2]
            ),
            format!(
                "Chance: {} at first, {} points by play, {} by luck, {} at last.",
                self.start(),
                points(self.play()),
                points(self.luck()),
                self.finish
            ),
            winnable,
        ]
    }
}

fn last_chance(positions: &[Dungeon]) -> Option<LastChance> {
    let mut solver = Solver::new();
    // A lost position never leads to one that can be won, so the border can be found by halving.
    let winnable = positions.partition_point(|dungeon| {
        solver.verdict(dungeon).is_ok_and(|verdict| verdict.is_winnable())
    });
    let moves_made = winnable.checked_sub(1)?;
    Some(LastChance {
        moves_made,
        line: solver.verdict(&positions[moves_made]).ok()?.line().to_vec(),
    })
}
