//! Going over a game of Scoundrel: what each decision gave up, and how much was luck.

use std::fmt;

use itertools::Itertools;
use serde::Serialize;
use strum::{Display, IntoStaticStr, VariantArray};

use super::accuracy::{self, Losses};
use super::skill::{Assessment, Mistake, MistakeKind};
use crate::coach::hint::Hint;
use crate::coach::{Advice, Coach, Score};
use crate::engine::{Chance, Game, Record, Rules, Run, count, listed};
use crate::rules::{Dungeon, Mode, Move, Outcome, Setup, View};
use crate::solver::Solver;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Review {
    pub decisions: Vec<Decision>,
    /// The chance after the last move: all or nothing, unless the run was abandoned.
    pub finish: Chance,
    /// Whether the solver could look at the deal, which it cannot in a variant.
    pub is_solved: bool,
    /// Absent if the deal could never be won, or is not solved.
    pub last_chance: Option<LastChance>,
    is_endless: bool,
    is_won: bool,
}

/// The last position from which someone who saw the deck could win.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct LastChance {
    pub moves_made: usize,
    pub line: Vec<Move>,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("Only a whole game of Scoundrel can be reviewed.")]
pub struct Unreviewable;

impl Review {
    pub fn is_possible(setup: &Setup) -> bool {
        Mode::of(setup).is_whole_game()
    }

    pub fn is_possible_for(run: &Record) -> bool {
        run.game == Game::Scoundrel
            && Mode::read(&run.mode).is_some_and(|mode| mode.is_whole_game())
    }

    /// Only games without variants are charted and drilled.
    pub fn counts_for_skill(run: &Record) -> bool {
        run.game == Game::Scoundrel
            && Mode::read(&run.mode).is_some_and(|mode| mode.is_solvable_game())
    }

    pub fn of(run: &Run<Dungeon>) -> Result<Self, Unreviewable> {
        Self::of_moves(run, run.moves())
    }

    fn of_moves(run: &Run<Dungeon>, moves: &[Move]) -> Result<Self, Unreviewable> {
        if !Self::is_possible(run.setup()) {
            return Err(Unreviewable);
        }
        let start = Dungeon::start(run.setup(), run.header().seed, run.content());
        let mut dungeon = start.map_err(|_| Unreviewable)?;
        let mut coach = Coach::new();
        let mut decisions = Vec::new();
        let mut positions = Vec::new();
        for &played in moves {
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
        let (is_solved, is_endless) = (run.setup().is_solvable(), dungeon.is_endless());
        let is_won = dungeon.outcome() == Some(Outcome::Won);
        positions.push(dungeon);
        let last_chance = if is_solved { last_chance(&positions) } else { None };
        Ok(Self { decisions, finish, is_solved, last_chance, is_endless, is_won })
    }

    pub fn start(&self) -> Chance {
        self.decisions.first().map_or(self.finish, |decision| decision.before)
    }

    /// What the decisions did to the chance, in hundredths of a point. Never above zero.
    pub fn play(&self) -> i32 {
        -self.decisions.iter().map(Decision::given_up).sum::<i32>()
    }

    /// What the cards did to it. Start, play and luck add up to the finish. An endless game has
    /// no such sum, since each lap begins a new chance.
    pub fn luck(&self) -> Option<i32> {
        (!self.is_endless).then(|| self.finish.less(self.start()) - self.play())
    }

    pub fn losses(&self) -> Losses {
        self.decisions.iter().map(|decision| decision.losses).sum()
    }

    pub fn accuracy(&self) -> Option<u8> {
        self.losses().accuracy()
    }

    /// The mean over the real decisions, in hundredths of a point.
    pub fn given_up_a_decision(&self) -> Option<i32> {
        let real = self.decisions.iter().filter(|decision| decision.is_real());
        real.clone().map(Decision::given_up).sum::<i32>().checked_div(real.count() as i32)
    }

    /// What the records keep of a run's review.
    pub fn assess(run: &Run<Dungeon>) -> Result<Assessment, Unreviewable> {
        let review = Self::of(run)?;
        let mistakes = review.decisions.iter().enumerate().filter_map(|(moves_made, decision)| {
            Some(Mistake {
                moves_made,
                kind: decision.mistake?,
                before: decision.before.less(Chance::NONE),
                cost: decision.given_up(),
                is_serious: decision.grade() >= Grade::Mistake,
            })
        });
        let losses = match run.moves_before_practice() {
            Some(moves) => Self::of_moves(run, moves)?.losses(),
            None => review.losses(),
        };
        Ok(Assessment { losses, mistakes: mistakes.collect() })
    }

    /// How many moves came before each one that lost chance or score.
    pub fn faults(&self) -> impl DoubleEndedIterator<Item = usize> {
        self.decisions.iter().positions(|decision| decision.fault().is_some())
    }

    /// How many moves came before the fault that lost the most chance, or else the most score.
    pub fn worst(&self) -> Option<usize> {
        let cost =
            |decision: &Decision| (decision.given_up(), decision.lost_score.map(LostScore::tenths));
        self.faults().rev().max_by_key(|&at| cost(&self.decisions[at]))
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
    pub losses: Losses,
    /// Only a move that is graded an inaccuracy or worse has one.
    pub mistake: Option<MistakeKind>,
    pub lost_score: Option<LostScore>,
}

/// A move kept a certain win, but lowered the best score by a point or more.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct LostScore {
    before: Score,
    after: Score,
}

impl LostScore {
    fn of(advice: &Advice, played: Move) -> Option<Self> {
        let (before, after) = advice.score(advice.best()).zip(advice.score(played))?;
        after.falls_short_of(before).then_some(Self { before, after })
    }

    pub fn points(self) -> f64 {
        self.before.points_above(self.after)
    }

    fn tenths(self) -> i32 {
        (self.points() * 10.0).round() as i32
    }
}

impl fmt::Display for LostScore {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "from {} to {}", self.before, self.after)
    }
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
    /// It kept a certain win, but not the best score.
    #[strum(serialize = "lost score")]
    LostScore,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Decision {
    /// The least that each gives up, in hundredths of a point.
    pub const MISTAKE: i32 = 400;
    pub const BLUNDER: i32 = 1200;

    /// There is none for an illegal move.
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
            losses: Losses::of(dungeon, &advice, played),
            mistake: if is_mistake { MistakeKind::of(dungeon, &reason) } else { None },
            lost_score: LostScore::of(&advice, played),
        })
    }

    /// What was wrong with the move, in a few words.
    pub fn fault(&self) -> Option<String> {
        let lost_score = self.lost_score.map(|lost| format!("score down by {}", lost.points()));
        self.mistake.map(|kind| kind.to_string()).or(lost_score)
    }

    /// As in `94% → 61%`.
    pub fn change(&self) -> String {
        self.before.change_to(self.after)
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
            ..=0 if self.lost_score.is_some() => Grade::LostScore,
            ..=0 => Grade::Even,
            // However slim the last chance was, to throw it away is no small thing.
            ..Self::MISTAKE if self.after == Chance::NONE => Grade::Mistake,
            _ if !is_slip(self.before, self.after) => Grade::Good,
            1..Self::MISTAKE => Grade::Inaccuracy,
            Self::MISTAKE..Self::BLUNDER => Grade::Mistake,
            _ => Grade::Blunder,
        }
    }
}

/// Whether a move gives up more than the noise in the coach's figures, or the last chance.
/// Near a certain win the noise is less, so half as much counts if it doubles the risk.
fn is_slip(before: Chance, after: Chance) -> bool {
    let (given_up, risk) = (before.less(after), Chance::SURE.less(before));
    let least = risk.clamp(Advice::NEGLIGIBLE / 2, Advice::NEGLIGIBLE);
    given_up >= least || (after == Chance::NONE && before > after)
}

/// Luck of less than this many hundredths of a point is not worth a word.
const PLAIN_LUCK: i32 = 500;

impl Review {
    /// The findings: the moves, the chance, and the deal.
    pub fn summary(&self) -> [String; 3] {
        [self.moves_in_words(), self.chance_in_words(), self.deal_in_words()]
    }

    /// The summary, with what an accuracy means under the line that gives one.
    pub fn explained_summary(&self) -> Vec<String> {
        let mut lines = self.summary().to_vec();
        if self.accuracy().is_some() {
            lines.insert(1, accuracy::MEANING.to_owned());
        }
        lines
    }

    /// A line for each mistake, with its reason.
    pub fn mistakes_in_words(&self) -> impl Iterator<Item = String> {
        self.decisions.iter().zip(1..).filter_map(|(decision, number): (_, u32)| {
            let Decision { room, played, hint, .. } = decision;
            if let Some(lost) = decision.lost_score {
                let words = &hint.words;
                return Some(format!(
                    "Move {number}, room {room}: {played} lowered the best score {lost}. {words}"
                ));
            }
            Some(format!(
                "Move {number}, room {room}: {played}, {} ({}, {}). {}",
                decision.change(),
                decision.grade(),
                decision.mistake?,
                hint.words
            ))
        })
    }

    fn moves_in_words(&self) -> String {
        let Some(accuracy) = self.accuracy() else { return "No decision mattered.".to_owned() };
        let [blunders, mistakes, inaccuracies, lost_score] =
            [Grade::Blunder, Grade::Mistake, Grade::Inaccuracy, Grade::LostScore]
                .map(|grade| self.decisions.iter().filter(|it| it.grade() == grade).count());
        let slips = [
            (blunders, count(blunders, "blunder")),
            (mistakes, count(mistakes, "mistake")),
            (inaccuracies, count(inaccuracies, "inaccuracy")),
            (lost_score, count(lost_score, "move") + " that lost score"),
        ];
        let slips = listed(slips.into_iter().filter(|it| it.0 > 0).map(|it| it.1));
        let slips = if slips.is_empty() { "no mistakes" } else { &slips };
        format!("Accuracy {accuracy}%, with {slips}.")
    }

    fn chance_in_words(&self) -> String {
        let worst = self.worst().and_then(|at| Some((at + 1, self.decisions.get(at)?)));
        let play = match worst {
            Some((number, decision)) if decision.given_up() > 0 => {
                format!(", and move {number} cost most: {}", decision.change())
            }
            Some(_) | None => String::new(),
        };
        let cards = match self.luck() {
            Some(PLAIN_LUCK..) if self.finish == Chance::NONE => " Luck was not to blame.",
            Some(PLAIN_LUCK..) => " The cards were kind.",
            Some(luck) if luck <= -PLAIN_LUCK => " The cards were unkind.",
            Some(_) => " Luck had little part.",
            None => "",
        };
        format!("You began at {}{play}.{cards}", self.start())
    }

    fn score_in_words(&self) -> String {
        let numbered = self.decisions.iter().zip(1..);
        let losses = numbered.filter_map(|(it, number): (_, u32)| Some((it.lost_score?, number)));
        match losses.max_by_key(|(lost, _)| lost.tenths()) {
            Some((lost, number)) => {
                format!("You won it, but move {number} lowered the best score {lost}.")
            }
            None => "You won it, and threw no score away once the win was certain.".to_owned(),
        }
    }

    fn deal_in_words(&self) -> String {
        match &self.last_chance {
            _ if self.is_won => self.score_in_words(),
            _ if self.is_endless => {
                "Each chance is that of clearing the lap in play and the next one.".to_owned()
            }
            _ if !self.is_solved => {
                "With merchants, the solver cannot say whether the deal could be won.".to_owned()
            }
            None => "This deal could not be won, even with every card known.".to_owned(),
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
