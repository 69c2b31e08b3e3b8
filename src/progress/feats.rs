//! Feats: things to try for besides winning. Only ranked games with every monster in them count.

use std::collections::BTreeSet;

use jiff::civil::Date;

use super::modes::Laps;
use super::rating::tried;
use super::stakes::{Ladder, Stake};
use crate::engine::{Game, Practice, Record, Rules, Run, Status};
use crate::rules::{Dungeon, Event, Kind, Mode, Outcome, RuleSet};
use crate::solver::Solver;

#[derive(Clone, Copy)]
pub struct Feat {
    pub name: &'static str,
    pub task: &'static str,
    pub test: Test,
}

#[derive(Clone, Copy)]
pub enum Test {
    /// Of the history up to a run.
    Totals(fn(&Totals) -> bool),
    /// Of the moves of one game.
    Game(fn(&Story) -> bool),
}

const fn of_totals(name: &'static str, task: &'static str, test: fn(&Totals) -> bool) -> Feat {
    Feat { name, task, test: Test::Totals(test) }
}

const fn of_game(name: &'static str, task: &'static str, test: fn(&Story) -> bool) -> Feat {
    Feat { name, task, test: Test::Game(test) }
}

/// Raise it whenever a feat changes, so that the history is gone over again.
pub const VERSION: u32 = 1;

/// Roughly the easiest first.
pub const FEATS: [Feat; 22] = [
    of_totals("Daylight", "Win a game", |it| it.wins >= 1),
    of_game("Old Faithful", "Slay five monsters with one weapon", |it| it.most_kills >= 5),
    of_game("Packmule", "Carry one card out of 3 rooms in a row", |it| it.longest_carry >= 3),
    of_game("Second Wind", "Win after falling to 2 life or less", |it| {
        it.is_won && it.lowest_life <= 2
    }),
    of_game("By a Thread", "Win with exactly 1 life", |it| it.is_won && it.last_life == 1),
    of_game("Hale", "Win with all 20 life", |it| it.is_won && it.last_life == 20),
    of_game("Wrestler", "Slay an ace barehanded, and win", |it| {
        it.is_won && it.has_wrestled_an_ace
    }),
    of_game("Regicide", "Slay A, K, Q and J with one weapon", |it| it.has_slain_the_court),
    of_game("Heirloom", "Slay eight monsters with one weapon", |it| it.most_kills >= 8),
    of_game("Not a Drop", "Win without wasting any of a potion", |it| it.is_won && it.wasted == 0),
    of_game("Untroubled", "Win without falling below 8 life", |it| {
        it.is_won && it.lowest_life >= 8
    }),
    of_game("No Way Back", "Win without a skip", |it| it.is_won && it.skips == 0),
    of_game("Flawless", "Win with the deal's best possible score", Story::has_best_score),
    of_totals("By the Book", "Win under the strict rules", |it| it.has_won_strict),
    of_totals("A Toast", "Score over 20, by the last-potion bonus", |it| it.best_win > 20),
    of_totals("Once More", "Reach the second lap of an endless game", |it| it.best_lap >= 2),
    of_totals("On a Roll", "Win three games in a row", |it| it.streak >= 3),
    of_totals("Regular", "Win the daily deal three days running", |it| it.daily_streak >= 3),
    of_totals("Wiser", "Put one of your own mistakes right", |it| it.mistakes_put_right >= 1),
    of_totals("Puzzler", "Solve ten puzzles at the first try", |it| it.puzzles_solved >= 10),
    of_totals("High Stakes", "Win stake 5", |it| it.highest_stake >= 5),
    of_totals("True Scoundrel", "Win stake 10", |it| it.highest_stake >= 10),
];

const JACK: u8 = 11;
const ACE: u8 = 14;

pub struct Story {
    first_room: Dungeon,
    score: i64,
    pub is_won: bool,
    pub last_life: i32,
    pub lowest_life: i32,
    pub skips: usize,
    /// The healing that was lost.
    pub wasted: u32,
    /// By one weapon.
    pub most_kills: usize,
    pub has_slain_the_court: bool,
    pub has_wrestled_an_ace: bool,
    /// The most rooms in a row out of which one card was carried.
    pub longest_carry: usize,
}

impl Story {
    pub fn of(run: &Run<Dungeon>) -> Option<Self> {
        let mut dungeon = Dungeon::start(run.setup(), run.header().seed, run.content()).ok()?;
        let mut story = Self {
            first_room: dungeon.clone(),
            score: run.game().total(),
            is_won: run.game().outcome() == Some(Outcome::Won),
            last_life: run.game().life(),
            lowest_life: dungeon.life(),
            skips: 0,
            wasted: 0,
            most_kills: 0,
            has_slain_the_court: false,
            has_wrestled_an_ace: false,
            longest_carry: 0,
        };
        let mut carried = Vec::new();
        for &mv in run.moves() {
            let (next, events) = dungeon.play(mv).ok()?;
            if next.life() <= 0 {
                break;
            }
            events.iter().for_each(|event| story.note_event(event));
            story.note_position(&next);
            if next.room_number() > dungeon.room_number() {
                let card = next.room().next().filter(|card| dungeon.room().any(|it| it == *card));
                carried.push(card.filter(|_| mv.card().is_some()));
            }
            dungeon = next;
        }
        let carries = carried.chunk_by(|a, b| a == b).filter(|same| same[0].is_some());
        Some(Self { longest_carry: carries.map(<[_]>::len).max().unwrap_or(0), ..story })
    }

    fn note_event(&mut self, event: &Event) {
        match *event {
            Event::Skipped => self.skips += 1,
            Event::Drank { potion, healed, .. } => {
                self.wasted += u32::from(potion.value() - healed)
            }
            Event::Fought { monster, weapon: None, .. } => {
                self.has_wrestled_an_ace |= monster.value() == ACE;
            }
            _ => {}
        }
    }

    fn note_position(&mut self, dungeon: &Dungeon) {
        let slain = dungeon.weapon().map_or(&[][..], |weapon| weapon.slain());
        let has_slain = |value| slain.iter().any(|card| card.value() == value);
        self.lowest_life = self.lowest_life.min(dungeon.life());
        self.most_kills = self.most_kills.max(slain.len());
        self.has_slain_the_court |= (JACK..=ACE).all(has_slain);
    }

    pub fn has_best_score(&self) -> bool {
        let best = || Solver::new().best(&self.first_room).ok()?.score();
        self.is_won && best() == Some(self.score)
    }
}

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
        let Some(mode) = Mode::read(&run.mode).filter(|_| run.game == Game::Scoundrel) else {
            return false;
        };
        let is_won = run.status == Status::Won;
        let is_first_try =
            !run.is_retry && tried(run).is_some_and(|number| self.puzzles_tried.insert(number));
        self.puzzles_solved += usize::from(is_won && is_first_try);
        self.mistakes_put_right += usize::from(is_won && matches!(mode, Mode::Mistake(_)));

        let lacks_monsters = matches!(&mode, Mode::Chosen(setup)
            if setup.removed().iter().any(|card| card.kind() == Kind::Monster));
        let counts = run.is_ranked() && !lacks_monsters;
        // As in the statistics, help does not save a streak.
        if !mode.is_endless() && run.practice.is_none_or(Practice::began_ranked) {
            self.streak = if counts && is_won { self.streak + 1 } else { 0 };
        }
        if let Some(laps) = Laps::of(run.game, &run.mode).filter(|_| counts) {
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
            Mode::Puzzle(..) | Mode::Mistake(_) => {}
        }
        if let Some(date) = run.daily {
            let follows = date.yesterday().ok() == self.last_daily_won.replace(date);
            self.daily_streak = if follows { self.daily_streak + 1 } else { 1 };
        }
    }
}
