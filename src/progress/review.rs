//! Going over a game of Scoundrel: what each decision gave up, and how much was luck.

use serde::Serialize;
use strum::{Display, IntoStaticStr, VariantArray};

use super::skill::{Assessment, Mistake, MistakeKind};
use crate::coach::hint::Hint;
use crate::coach::{Advice, Coach};
use crate::engine::{Chance, Game, Record, Run, count, joined};
use crate::rules::{Dungeon, Mode, Move, Outcome, Setup, View};
use crate::solver::Solver;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Review {
    pub decisions: Vec<Decision>,
    /// The chance after the last move: all or nothing, unless the run was abandoned.
    pub finish: Chance,
    /// Absent if the deal could never be won.
    pub last_chance: Option<LastChance>,
}

/// The last position from which someone who saw the deck could win.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct LastChance {
    pub moves_made: usize,
    pub line: Vec<Move>,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("Only Scoundrel without variants can be reviewed.")]
pub struct Unreviewable;

impl Review {
    pub fn is_possible(setup: &Setup) -> bool {
        Mode::of(setup).is_solvable_game() && setup.is_solvable()
    }

    pub fn is_possible_for(run: &Record) -> bool {
        run.game == Game::Scoundrel
            && Mode::read(&run.mode).is_some_and(|mode| mode.is_solvable_game())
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
            decisions.push(Decision::of(&mut coach, &dungeon, played).ok_or(Unreviewable)?);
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

    /// Of the real decisions, the percentage that were graded good or better.
    pub fn accuracy(&self) -> Option<u8> {
        self.assessment().accuracy()
    }

    pub fn assessment(&self) -> Assessment {
        let real = self.decisions.iter().filter(|decision| decision.is_real());
        let mistakes = self.decisions.iter().enumerate().filter_map(|(moves_made, decision)| {
            let (kind, cost) = (decision.mistake?, decision.given_up());
            Some(Mistake { moves_made, kind, cost, is_serious: decision.grade() >= Grade::Mistake })
        });
        Assessment {
            real_decisions: real.clone().count() as u32,
            given_up: real.map(Decision::given_up).sum(),
            mistakes: mistakes.collect(),
        }
    }

    /// How many moves came before the costliest mistake.
    pub fn worst(&self) -> Option<usize> {
        let mistakes = self.assessment().mistakes.into_iter().rev();
        mistakes.max_by_key(|mistake| mistake.cost).map(|mistake| mistake.moves_made)
    }

    /// There is none for a game that was won, or that never could be.
    pub fn winning_line(&self) -> Option<&LastChance> {
        self.last_chance.as_ref().filter(|last| !last.line.is_empty())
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

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Decision {
    pub room: u32,
    pub played: Move,
    /// It sets the best move beside the one played, if that was worse.
    pub hint: Hint<Move>,
    /// With the best move, and with the one played.
    pub before: Chance,
    pub after: Chance,
    /// Only a move that is graded an inaccuracy or worse has one.
    pub mistake: Option<MistakeKind>,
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

impl Decision {
    /// The least that each gives up, in hundredths of a point.
    pub const MISTAKE: i32 = 400;
    pub const BLUNDER: i32 = 1200;

    /// There is none for an illegal move, or where the coach can give no chances.
    pub fn of(coach: &mut Coach, dungeon: &Dungeon, played: Move) -> Option<Self> {
        let view = View::from(dungeon);
        let advice = coach.advise(&view)?;
        let (before, after) = advice.chance(advice.best()).zip(advice.chance(played))?;
        let reason = coach.reason(&view, &advice, Some(played))?;
        let is_mistake = is_slip(before, after);
        Some(Self {
            room: dungeon.room_number(),
            played,
            hint: Hint::explaining(&advice, &reason),
            before,
            after,
            mistake: if is_mistake { MistakeKind::of(dungeon, &reason) } else { None },
        })
    }

    /// In hundredths of a point.
    pub fn given_up(&self) -> i32 {
        self.before.less(self.after)
    }

    /// Whether some move would have been an inaccuracy or worse.
    pub fn is_real(&self) -> bool {
        self.hint.chances.iter().any(|&(_, it)| is_slip(self.before, it))
    }

    pub fn grade(&self) -> Grade {
        match self.given_up() {
            _ if self.before == Chance::NONE => Grade::TooLate,
            ..=0 if self.played == self.hint.best => Grade::Best,
            ..=0 => Grade::Even,
            // However slim the last chance was, to throw it away is no small thing.
            ..Self::MISTAKE if self.after == Chance::NONE => Grade::Mistake,
            1..Advice::NEGLIGIBLE => Grade::Good,
            Advice::NEGLIGIBLE..Self::MISTAKE => Grade::Inaccuracy,
            Self::MISTAKE..Self::BLUNDER => Grade::Mistake,
            _ => Grade::Blunder,
        }
    }
}

/// Whether a move gives up more than the noise in the coach's figures, or the last chance.
fn is_slip(before: Chance, after: Chance) -> bool {
    before.less(after) >= Advice::NEGLIGIBLE || (after == Chance::NONE && before > after)
}

/// Luck of less than this many hundredths of a point is not worth a word.
const PLAIN_LUCK: i32 = 500;

impl Review {
    /// The findings: the moves, the chance, and the deal.
    pub fn summary(&self) -> [String; 3] {
        [self.moves_in_words(), self.chance_in_words(), self.deal_in_words()]
    }

    /// A line for each mistake, with its reason.
    pub fn mistakes_in_words(&self) -> impl Iterator<Item = String> {
        self.decisions.iter().zip(1..).filter_map(|(decision, number): (_, u32)| {
            let Decision { room, played, before, after, hint, .. } = decision;
            Some(format!(
                "Move {number}, room {room}: {played}, {before} → {after} ({}, {}). {}",
                decision.grade(),
                decision.mistake?,
                hint.words
            ))
        })
    }

    fn moves_in_words(&self) -> String {
        let Some(accuracy) = self.accuracy() else { return "No decision mattered.".to_owned() };
        let [blunders, mistakes, inaccuracies] =
            [Grade::Blunder, Grade::Mistake, Grade::Inaccuracy]
                .map(|grade| self.decisions.iter().filter(|it| it.grade() == grade).count());
        let slips = [
            (blunders, count(blunders, "blunder")),
            (mistakes, count(mistakes, "mistake")),
            (inaccuracies, count(inaccuracies, "inaccuracy")),
        ];
        let slips = joined(slips.into_iter().filter(|it| it.0 > 0).map(|it| it.1), ", ");
        let slips = if slips.is_empty() { "no mistakes" } else { &slips };
        format!("Accuracy {accuracy}%, with {slips}.")
    }

    fn chance_in_words(&self) -> String {
        let worst = self.worst().and_then(|at| Some((at + 1, self.decisions.get(at)?)));
        let play = match worst {
            Some((number, Decision { before, after, .. })) => {
                format!(", and move {number} cost most: {before} → {after}")
            }
            None => String::new(),
        };
        let cards = match self.luck() {
            PLAIN_LUCK.. if self.finish == Chance::NONE => "Luck was not to blame.",
            PLAIN_LUCK.. => "The cards were kind.",
            luck if luck <= -PLAIN_LUCK => "The cards were unkind.",
            _ => "Luck had little part.",
        };
        format!("You began at {}{play}. {cards}", self.start())
    }

    fn deal_in_words(&self) -> String {
        match &self.last_chance {
            None => "This deal could not be won, even with every card known.".to_owned(),
            Some(_) if self.finish == Chance::SURE && self.winning_line().is_none() => {
                "You won it. Only the chance of winning is graded, not the score.".to_owned()
            }
            Some(last) if last.moves_made == self.decisions.len() => {
                "This deal could still be won when you left it.".to_owned()
            }
            Some(last) => format!(
                "With every card known, move {} was the last chance to win.",
                last.moves_made + 1
            ),
        }
    }
}
