//! What a board is drawn from, and the parts that all boards share.

use super::session::Session;
use crate::coach::hint::Hint;
use crate::engine::{GameEvent, Mood, Practice, Rules, Run, clock};
use crate::ui::widgets::{
    Painter, Rect, Span, Tone, fit, flow, last_rows, split_line, width_of, wrap,
};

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
        self.draw_header_with(canvas, area, &self.run.mode(), place);
    }

    /// As `draw_header`, with other words for the mode.
    pub fn draw_header_with(&self, canvas: &mut Painter, area: Rect, mode: &str, place: &str) {
        let progress = if self.is_replay {
            format!("move {}/{}", self.run.moves().len(), self.run.line().len())
        } else {
            clock(self.run.millis())
        };
        let title =
            Tone::Accent.bold(format!("{}  ", self.run.header().game.title().to_uppercase()));
        let name = fit(self.run.name(), usize::from(area.width) / 6);
        let bare = Tone::Dim.span(format!("{place} · {progress}"));
        let named = Tone::Dim.span(format!("{name} · {place} · {progress}"));
        let (kind, deal) = self.description(mode);
        let spare = |left: &[Span], right: &Span| {
            usize::from(area.width).saturating_sub(usize::from(width_of(left)) + right.width() + 1)
        };
        let (mut left, right) = if area.width >= 60 {
            // The player's name gives way to the mode, and then the game's title does.
            let forms = [(vec![title.clone()], named), (vec![title], bare.clone()), (vec![], bare)];
            let fitting = forms
                .iter()
                .find(|(left, right)| usize::from(width_of(&kind)) <= spare(left, right));
            fitting.unwrap_or(&forms[0]).clone()
        } else {
            (Vec::new(), bare)
        };
        for span in kind.into_iter().chain(deal) {
            if span.width() <= spare(&left, &right) {
                left.push(span);
            }
        }
        split_line(canvas, area, left, vec![right]);
    }

    /// What kind of run it is with its mode, and then its deal.
    fn description(&self, mode: &str) -> (Vec<Span<'static>>, Option<Span<'static>>) {
        // The mode says all there is to say of a puzzle, or of a game between two people.
        let mode_says_all =
            matches!(R::practice(self.run.setup()), Some(Practice::Puzzle | Practice::Friend));
        let part = |tone: Tone, words: &str| tone.span(format!("{words}  "));
        let mut kind = Vec::new();
        if self.is_replay {
            kind.push(part(Tone::Magic, "replay"));
        } else if self.run.practice().is_some() && !mode_says_all {
            kind.push(part(Tone::Magic, "practice"));
        }
        kind.push(part(Tone::Dim, mode));
        let deal = if self.is_replay { self.run.deal() } else { self.run.deal_in_play() };
        (kind, (!mode_says_all).then(|| part(Tone::Dim, &deal)))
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
