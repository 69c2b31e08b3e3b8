//! The Model of the screen after a puzzle, its messages and its keys.

use crate::engine::{Record, Run, RunId, Status, joined};
use crate::games::scoundrel::puzzles::collection::Puzzle;
use crate::games::scoundrel::puzzles::rating::Standing;
use crate::games::scoundrel::puzzles::result::{best_line, goal, how_it_loses, in_short};
use crate::play::Hint;
use crate::rules::{Dungeon, Goal, Move};
use crate::shell::action::{AGAIN, CHOOSE, EXIT, HELP, LEFT, NEW_GAME, RIGHT, WINNING_LINE};
use crate::shell::{History, Keys};
use crate::widgets::Nav;

#[derive(Debug, Clone, PartialEq)]
pub struct PuzzleEnd {
    /// It stands just before the move that is shown, on the line that is being told.
    pub(super) run: Run<Dungeon>,
    pub(super) id: RunId,
    pub(super) is_solved: bool,
    /// The try's last move, and how many came before it.
    pub(super) last_move: (usize, Move),
    /// What the last move did, for plain mode.
    pub(super) last_events: String,
    pub(super) kind: Kind,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Kind {
    BuiltIn {
        puzzle: &'static Puzzle,
        words: String,
        shows_solution: bool,
        /// Absent until the history has been read.
        standing: Option<Standing>,
    },
    /// The coach's word on the move is absent while it thinks.
    Mistake(Option<Hint<Move>>),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Msg {
    Step(Nav),
    Next,
    Again,
    Solution,
    Back,
    Help,
    Shown,
    Loaded(History),
    Explained(RunId, Hint<Move>),
    /// A click on the table, which cannot be played on.
    Ignore,
}

pub fn keys(is_built_in: bool, is_solved: bool) -> Keys<Msg> {
    let label = |is_offered: bool, label| if is_offered { label } else { "" };
    Keys::on(
        "the end of a puzzle",
        [
            (NEW_GAME, "next puzzle", Msg::Next),
            (AGAIN, label(is_built_in && !is_solved, "try again"), Msg::Again),
            (WINNING_LINE, label(is_built_in && !is_solved, "solution"), Msg::Solution),
            (LEFT, label(is_built_in, "step"), Msg::Step(Nav::Up)),
            (RIGHT, label(is_built_in, "step"), Msg::Step(Nav::Down)),
            (CHOOSE, "", Msg::Step(Nav::Down)),
            (EXIT, "back", Msg::Back),
            (HELP, "help", Msg::Help),
        ],
    )
}

impl PuzzleEnd {
    /// There is none for a run that is no puzzle.
    pub fn new(run: &Run<Dungeon>, record: &Record) -> Option<Self> {
        let kind = match *goal(run.setup())? {
            Goal::Win { number } => {
                let puzzle = Puzzle::numbered(number).ok()?;
                Kind::BuiltIn {
                    puzzle,
                    words: format!("{} You played {}.", idea(puzzle), in_short(run.moves())),
                    shows_solution: false,
                    standing: None,
                }
            }
            Goal::Improve { .. } => Kind::Mistake(None),
        };
        let (&last, earlier) = run.moves().split_last()?;
        let is_solved = record.status == Status::Won;
        let last_move = (earlier.len(), last);
        let mut end = Self {
            run: run.clone(),
            id: record.id,
            is_solved,
            last_move,
            last_events: joined(run.last_events(), " "),
            kind,
        };
        end.run.forget_undone();
        end.run.seek(if is_solved { 0 } else { earlier.len() }).ok()?;
        if let (Kind::BuiltIn { words, .. }, false) = (&mut end.kind, is_solved) {
            let line = [vec![last], best_line(run.game())].concat();
            *words = how_it_loses(end.run.game(), &line).unwrap_or_default();
            end.follow(&line);
        }
        Some(end)
    }

    /// Goes back to before the losing move, and on from there by a line that wins.
    pub(super) fn show_solution(&mut self) {
        let Kind::BuiltIn { puzzle, words, shows_solution, .. } = &mut self.kind else { return };
        if self.is_solved || self.run.seek(self.last_move.0).is_err() {
            return;
        }
        let line = best_line(self.run.game());
        let idea = if self.last_move.0 < 3 { idea(puzzle) + " " } else { String::new() };
        (*words, *shows_solution) = (format!("{idea}This wins: {}.", in_short(&line)), true);
        self.follow(&line);
    }

    /// Lays a line ahead of the position, to be stepped through.
    fn follow(&mut self, line: &[Move]) {
        let here = self.run.moves().len();
        self.run.forget_undone();
        let played = line.iter().try_for_each(|&mv| self.run.play(mv).map(drop));
        played.and(self.run.seek(here)).ok();
    }

    /// The word for the result, and the sentence after it.
    pub(super) fn verdict(&self) -> (&'static str, String) {
        let played = self.last_move.1.as_subject();
        match (&self.kind, self.is_solved) {
            (Kind::BuiltIn { shows_solution: true, .. }, _) => ("SOLUTION", String::new()),
            (Kind::BuiltIn { puzzle, .. }, true) => {
                let theme = puzzle.themes.first().map(|theme| format!("The theme: {theme}."));
                ("SOLVED", theme.unwrap_or_default())
            }
            (Kind::BuiltIn { .. }, false) => ("LOST", format!("{played} leaves no way to win.")),
            (Kind::Mistake(_), true) => {
                let then = self.blunder().map(|mv| format!(" You had played {}.", mv.in_short()));
                ("RIGHT", format!("{played} puts it right.{}", then.unwrap_or_default()))
            }
            (Kind::Mistake(_), false) => {
                ("NOT YET", format!("{played} is a mistake. It will come back."))
            }
        }
    }

    /// The move once made in the game that a mistake comes from.
    pub(super) fn blunder(&self) -> Option<Move> {
        match *goal(self.run.setup())? {
            Goal::Improve { blunder, .. } => blunder,
            Goal::Win { .. } => None,
        }
    }

    /// What the try did to the player's rating.
    pub(super) fn rating(&self) -> Option<String> {
        let Kind::BuiltIn { standing: Some(standing), .. } = &self.kind else { return None };
        Some(match standing.tries.iter().find(|it| it.run == self.id) {
            Some(it) => format!("Your rating {} ({:+})", it.rating, it.rating - it.rating_before),
            None => format!("Unrated. Your rating {}", standing.rating()),
        })
    }
}

fn idea(puzzle: &Puzzle) -> String {
    puzzle.themes.first().map_or("", |theme| theme.idea()).to_owned()
}
