//! What a board is drawn from, and the parts that all boards share.

use super::session::Session;
use crate::coach::hint::Hint;
use crate::engine::{GameEvent, Mood, Practice, Rules, Run, clock};
use crate::ui::widgets::{Painter, Rect, Tone, fit, flow, last_rows, split_line, width_of, wrap};

pub struct Scene<'a, R: Rules> {
    pub run: &'a Run<R>,
    pub is_replay: bool,
    /// The last move, while it is being shown.
    pub animation: Option<Animation<'a, R>>,
    pub hint: Option<&'a Hint<R::Move>>,
    /// A tip for a newcomer, or in a replay the move to come.
    pub aside: Option<String>,
    pub session: &'a Session,
}

pub struct Animation<'a, R> {
    pub before: &'a R,
    /// How much of the animation has been shown.
    pub percent: u16,
}

impl<'a, R: Rules> Scene<'a, R> {
    /// A position that is only looked at, as in a replay or a review.
    pub fn of_replay(run: &'a Run<R>, session: &'a Session) -> Self {
        let aside = run.next_move().map(|next| format!("Next move: {next}"));
        Self { run, is_replay: true, animation: None, hint: None, aside, session }
    }

    /// The game and the deal on the left; the player, the place and the clock on the right.
    pub fn draw_header(&self, canvas: &mut Painter, area: Rect, place: &str) {
        let progress = if self.is_replay {
            format!("move {}/{}", self.run.moves().len(), self.run.line().len())
        } else {
            clock(self.run.millis())
        };
        let mut right = format!("{place} · {progress}");
        let mut left = Vec::new();
        if area.width >= 60 {
            let title = self.run.header().game.title().to_uppercase();
            left.push(Tone::Accent.bold(format!("{title}  ")));
            right = format!("{} · {right}", fit(self.run.name(), usize::from(area.width) / 6));
        }
        let right = vec![Tone::Dim.span(right)];
        for (tone, words) in self.description() {
            let span = tone.span(format!("{words}  "));
            let room = area.width.saturating_sub(width_of(&left) + width_of(&right) + 1);
            if span.width() <= room.into() {
                left.push(span);
            }
        }
        split_line(canvas, area, left, right);
    }

    /// What kind of run it is, its mode and its deal.
    fn description(&self) -> Vec<(Tone, String)> {
        // The mode says all there is to say of a puzzle, or of a game between two people.
        let mode_says_all =
            matches!(R::practice(self.run.setup()), Some(Practice::Puzzle | Practice::Friend));
        let mut parts = Vec::new();
        if self.is_replay {
            parts.push((Tone::Magic, "replay".to_owned()));
        } else if self.run.practice().is_some() && !mode_says_all {
            parts.push((Tone::Magic, "practice".to_owned()));
        }
        parts.push((Tone::Dim, self.run.mode()));
        if !mode_says_all {
            let deal = if self.is_replay { self.run.deal() } else { self.run.deal_in_play() };
            parts.push((Tone::Dim, deal));
        }
        parts
    }

    /// Gives the last row to the aside, if one can be spared. Returns the other rows.
    pub fn draw_aside(&self, canvas: &mut Painter, mut area: Rect) -> Rect {
        if let Some(aside) = &self.aside
            && area.height > 2
            && self.hint.is_none()
        {
            canvas.text(last_rows(area, 1), Tone::Weapon.span(fit(aside, area.width.into())));
            area.height -= 1;
        }
        area
    }

    /// The foot of a board: a hint, or the last move's events run together.
    pub fn draw_story(&self, canvas: &mut Painter, area: Rect) {
        let area = self.draw_aside(canvas, area);
        if let Some(hint) = self.hint {
            canvas.paragraph(area, Tone::Magic, &hint.words);
        } else {
            self.draw_events(canvas, area);
        }
    }

    /// The last move's events run together. If they do not all fit, the earliest are left out.
    pub fn draw_events(&self, canvas: &mut Painter, area: Rect) {
        let events = self.run.last_events().iter().filter(|event| event.mood() != Mood::Routine);
        let sentences: Vec<Vec<_>> = events
            .map(|event| {
                let tone = Tone::from(event.mood());
                event.to_string().split(' ').map(|word| tone.span(word.to_owned())).collect()
            })
            .collect();
        let lines_from = |first: usize| flow(sentences[first..].concat(), area.width);
        let fits = |&first: &usize| lines_from(first).len() <= area.height.into();
        let last = sentences.len().saturating_sub(1);
        let first = (0..last).find(fits).unwrap_or(last);
        canvas.lines(area, lines_from(first));
    }

    /// The latest events, as many as fit whole, with those of earlier moves dimmed.
    pub fn draw_log(&self, canvas: &mut Painter, area: Rect, earlier_too: bool) {
        let fresh = self.run.last_events().len();
        let events =
            self.run.log().rev().enumerate().take_while(|&(age, _)| earlier_too || age < fresh);
        let mut lines = Vec::new();
        for (age, event) in events.filter(|(_, event)| event.mood() != Mood::Routine) {
            let wrapped = match area.height {
                1 => vec![fit(&event.to_string(), area.width.into())],
                _ => wrap(&event.to_string(), area.width),
            };
            if !lines.is_empty() && lines.len() + wrapped.len() > area.height.into() {
                break;
            }
            let tone = if age < fresh { event.mood().into() } else { Tone::Dim };
            lines.splice(0..0, wrapped.into_iter().map(|line| tone.span(line)));
        }
        canvas.lines(area, lines);
    }
}
