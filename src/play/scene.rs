//! What a board is drawn from, and the parts that all boards share.

use super::hint::Hint;
use super::text::deal_in_play;
use crate::engine::{GameEvent, Mood, Rules, Run, clock};
use crate::shell::Session;
use crate::widgets::{Painter, Rect, Tone, fit, flow, last_rows, split_line, width_of, wrap};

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
    /// How far it has come.
    pub percent: u16,
}

impl<R: Rules> Scene<'_, R> {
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
            left.push(Tone::Accent.bold(format!("{}  ", R::TITLE.to_uppercase())));
            right = format!("{} · {right}", fit(self.run.name(), usize::from(area.width) / 6));
        }
        let right = vec![Tone::Dim.span(right)];
        let is_puzzle = R::is_puzzle(self.run.setup());
        let is_shared = R::has_two_people(self.run.setup());
        let (kind, deal) = match self.is_replay {
            true => (Some("replay"), self.run.deal()),
            false => (self.run.practice().map(|_| "practice"), deal_in_play(self.run)),
        };
        let kind = kind.filter(|_| self.is_replay || !(is_puzzle || is_shared)).map(str::to_owned);
        let deal = Some(deal).filter(|_| !is_puzzle && !is_shared);
        for (part, tone) in
            [(kind, Tone::Magic), (Some(self.run.mode()), Tone::Dim), (deal, Tone::Dim)]
        {
            let span = part.map(|part| tone.span(format!("{part}  ")));
            let room = area.width.saturating_sub(width_of(&left) + width_of(&right) + 1);
            left.extend(span.filter(|span| span.width() <= room.into()));
        }
        split_line(canvas, area, left, right);
    }

    /// Gives the last row to the aside, if one can be spared. Returns the other rows.
    pub fn draw_aside(&self, canvas: &mut Painter, mut area: Rect) -> Rect {
        if let Some(aside) = self.aside.as_ref().filter(|_| area.height > 2 && self.hint.is_none())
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

    /// The last move's events run together. If they are too many, the first give way.
    pub fn draw_events(&self, canvas: &mut Painter, area: Rect) {
        let told = self.run.last_events().iter().filter(|event| event.mood() != Mood::Routine);
        let sentences: Vec<Vec<_>> = told
            .map(|event| {
                let tone = Tone::from(event.mood());
                event.to_string().split(' ').map(|word| tone.span(word.to_owned())).collect()
            })
            .collect();
        let from = |first: usize| flow(sentences[first..].concat(), area.width);
        let whole = (0..sentences.len()).map(from).find(|lines| lines.len() <= area.height.into());
        canvas.lines(area, whole.unwrap_or_else(|| from(sentences.len().saturating_sub(1))));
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
