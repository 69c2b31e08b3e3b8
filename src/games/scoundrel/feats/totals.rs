//! What the records add up to, as far as the feats ask.

use std::collections::BTreeSet;

use jiff::civil::Date;

use crate::engine::{Practice, Record, Rules, Status};
use crate::games::scoundrel::laps::Laps;
use crate::games::scoundrel::puzzles::rating::tried;
use crate::games::scoundrel::stakes::ladder::{Ladder, Stake};
use crate::rules::{Dungeon, Kind, Mode, RuleSet};

#[derive(Default)]
pub struct Totals {
    pub wins: usize,
    pub streak: usize,
    pub best_win: i64,
    pub best_lap: i64,
    pub has_won_strict: bool,
    pub highest_stake: usize,
    pub daily_streak: usize,
    pub puzzles_solved: usize,
    pub mistakes_put_right: usize,
    last_daily_won: Option<Date>,
    puzzles_tried: BTreeSet<usize>,
}

impl Totals {
    /// Returns whether the run is a game whose moves can earn feats.
    pub fn add(&mut self, run: &Record) -> bool {
        let Some(mode) = Mode::read(&run.mode).filter(|_| run.game == Dungeon::ID) else {
            return false;
        };
        let is_won = run.status == Status::Won;
        let is_first_try = tried(run).is_some_and(|number| self.puzzles_tried.insert(number));
        self.puzzles_solved += usize::from(is_won && is_first_try);
        self.mistakes_put_right += usize::from(is_won && matches!(mode, Mode::Mistake(_)));

        let lacks_monsters = matches!(&mode, Mode::Chosen(setup)
            if setup.removed().iter().any(|card| card.kind() == Kind::Monster));
        let counts = run.is_ranked() && !lacks_monsters;
        // As in the statistics, help does not save a streak.
        if !mode.is_endless() && run.practice.is_none_or(Practice::began_ranked) {
            self.streak = if counts && is_won { self.streak + 1 } else { 0 };
        }
        if let Some(laps) = Laps::of(&run.game, &run.mode).filter(|_| counts) {
            self.best_lap = self.best_lap.max(laps.reached(run.score));
        }
        if counts && is_won {
            self.add_win(run, &mode);
        }
        counts
    }

    fn add_win(&mut self, run: &Record, mode: &Mode) {
        self.wins += 1;
        self.best_win = self.best_win.max(run.score);
        match mode {
            Mode::Chosen(setup) => self.has_won_strict |= setup.rules == RuleSet::Strict,
            Mode::Stake(number) => {
                self.highest_stake = self.highest_stake.max(*number);
                let is_strict = |stake: &Stake| stake.setup.rules == RuleSet::Strict;
                self.has_won_strict =
                    self.has_won_strict || Ladder::built_in().get(*number).is_ok_and(is_strict);
            }
            Mode::Puzzle(_) | Mode::Mistake(_) => {}
        }
        if let Some(date) = run.daily {
            let follows = date.yesterday().ok() == self.last_daily_won.replace(date);
            self.daily_streak = if follows { self.daily_streak + 1 } else { 1 };
        }
    }
}
