//! The tab of progress: a line about each subject, which opens a page about it.

use super::challenges::{draw_feats, draw_puzzles, tally, tell_puzzles};
use super::delve;
use super::skill::Reviews;
use super::stats;
use crate::engine::{Game, Statistics};
use crate::progress::delves::Delves;
use crate::progress::modes::{OfMode, statistics_by_mode};
use crate::progress::rating::Standing;
use crate::progress::streak::Streak;
use crate::ui::widgets::{Canvas, Nav, Rect, Tone, menu};
use crate::ui::{History, Session};

/// Where a line's figure begins, if the window is wide enough.
const FIGURE_COLUMN: u16 = 36;
const FIGURE_WIDTH: u16 = 18;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Subject {
    Skill,
    Puzzles,
    Feats,
    Delve,
    /// The statistics of the mode at this place among those that have been played.
    Mode(usize),
}

/// What the history adds up to.
#[derive(Debug, Clone, PartialEq)]
pub struct Overview {
    pub statistics: Vec<OfMode<Statistics>>,
    pub puzzles: Standing,
    streak: Streak,
    delves: Delves,
    /// Reviews are slow, so they wait until this tab is opened.
    pub reviews: Option<Reviews>,
}

impl Overview {
    pub fn of(history: &History) -> Self {
        Self {
            statistics: statistics_by_mode(&history.records),
            puzzles: Standing::of(&history.records),
            streak: Streak::of(&history.records),
            delves: Delves::of(&history.records),
            reviews: None,
        }
    }

    pub fn subjects(&self) -> Vec<Subject> {
        let has_delved = self.statistics.iter().any(|mode| mode.game == Game::Delve);
        let delve = if has_delved { Some(Subject::Delve) } else { None };
        let modes = (0..self.statistics.len()).map(Subject::Mode);
        [Subject::Skill, Subject::Puzzles, Subject::Feats]
            .into_iter()
            .chain(delve)
            .chain(modes)
            .collect()
    }

    pub fn title(&self, subject: Subject) -> &str {
        match subject {
            Subject::Skill => "Skill",
            Subject::Puzzles => "Puzzles",
            Subject::Feats => "Feats",
            Subject::Delve => "Delve",
            Subject::Mode(at) => &self.statistics[at].title,
        }
    }

    fn figure(&self, subject: Subject, session: &Session) -> String {
        match subject {
            Subject::Skill if self.reviewed().is_none() => "no games yet".to_owned(),
            Subject::Skill => "the coach's view".to_owned(),
            Subject::Puzzles if self.puzzles.tries.is_empty() => "none tried yet".to_owned(),
            Subject::Puzzles => format!("puzzle rating {}", self.puzzles.rating()),
            Subject::Feats => tally(&session.progress),
            Subject::Delve => delve::in_short(&self.delves),
            Subject::Mode(at) => stats::in_short(&self.statistics[at]),
        }
    }

    /// The reviews, if there is any game to review.
    fn reviewed(&self) -> Option<&Reviews> {
        self.reviews.as_ref().filter(|reviews| !reviews.is_empty())
    }

    pub fn draw_list<Msg: From<Nav>>(
        &self,
        cursor: usize,
        session: &Session,
        canvas: &mut Canvas<Msg>,
        area: Rect,
    ) {
        let line = |subject| (self.title(subject).to_owned(), self.figure(subject, session));
        let lines: Vec<_> = self.subjects().into_iter().map(line).collect();
        let column = FIGURE_COLUMN.min(area.width.saturating_sub(FIGURE_WIDTH));
        menu(canvas, area, &lines, Some(cursor), column);
    }

    pub fn draw_subject<Msg: From<Nav>>(
        &self,
        subject: Subject,
        cursor: usize,
        history: &History,
        session: &Session,
        canvas: &mut Canvas<Msg>,
        area: Rect,
    ) {
        match subject {
            Subject::Skill if let Some(reviews) = self.reviewed() => {
                reviews.draw(session, canvas, area)
            }
            Subject::Skill => {
                let advice = "Finish Scoundrel on a random deal, without hints, and the coach will judge your play.";
                canvas.paragraph(area, Tone::Dim, advice);
            }
            Subject::Puzzles if self.puzzles.tries.is_empty() => {
                let advice = "Try a puzzle, under Challenges, to earn a puzzle rating.";
                canvas.paragraph(area, Tone::Dim, advice);
            }
            Subject::Puzzles => draw_puzzles(&self.puzzles, session.now.date, canvas, area),
            Subject::Feats => draw_feats(&session.progress, &history.zone, cursor, canvas, area),
            Subject::Delve => delve::draw(&self.delves, canvas, area),
            Subject::Mode(at) => {
                let mode = &self.statistics[at];
                let accuracy = self.reviews.as_ref().map(|reviews| reviews.accuracy(&mode.title));
                stats::draw(mode, &accuracy.unwrap_or_default(), canvas, area);
            }
        }
    }

    /// For plain mode, which tells the feats by themselves.
    pub fn tell(&self, session: &Session) -> Vec<String> {
        let skill = self.reviews.iter().flat_map(|reviews| reviews.tell(session));
        self.statistics
            .iter()
            .map(stats::tell)
            .chain(skill)
            .chain(delve::tell(&self.delves))
            .chain(tell_puzzles(&self.puzzles, &self.streak, session.now.date))
            .collect()
    }
}
