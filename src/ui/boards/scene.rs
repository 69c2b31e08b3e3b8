//! What a board is drawn from, and the parts that all boards share.

use tuirealm::ratatui::layout::Rect;

use crate::app::boards::{self, Boards};
use crate::app::screens::play::Play;
use crate::app::session::Session;
use crate::engine::any::AnyGame;
use crate::engine::rules::{GameEvent, Mood};
use crate::engine::run::Run;
use crate::engine::text::clock;
use crate::players::hint::Hint;
use crate::ui::kit::canvas::{Canvas, fit, last_rows, width_of, wrap};
use crate::ui::kit::theme::Tone;
use crate::ui::kit::widgets::split_line;

pub struct Scene<'a> {
    pub run: &'a Run,
    /// The cursors, if the run is being played and not watched.
    pub boards: Option<&'a Boards>,
    /// How far the showing of the last move has come, in percent, while it lasts.
    pub motion: Option<u16>,
    /// The game before that move.
    pub before: Option<&'a AnyGame>,
    pub hint: Option<&'a Hint>,
    pub session: &'a Session,
}

impl<'a> Scene<'a> {
    pub fn playing(play: &'a Play, session: &'a Session) -> Self {
        Self {
            run: &play.run,
            boards: Some(&play.boards),
            motion: play.motion(session),
            before: play.before(),
            hint: play.hint.as_ref(),
            session,
        }
    }

    pub fn watching(run: &'a Run, session: &'a Session) -> Self {
        Self { run, boards: None, motion: None, before: None, hint: None, session }
    }

    /// The game and the deal on the left; the player, the place and the clock on the right.
    pub fn draw_header(&self, canvas: &mut Canvas, area: Rect, place: &str) {
        let header = self.run.header();
        let deal = header.deal();
        let progress = match self.boards {
            Some(_) => clock(self.run.millis()),
            None => format!("move {}/{}", self.run.moves().len(), self.run.line().len()),
        };
        let mut right = format!("{place} · {progress}");
        let mut left = Vec::new();
        if area.width >= 60 {
            left.push(
                Tone::Accent.bold(format!("{}  ", header.setup.game().title().to_uppercase())),
            );
            right = format!("{} · {right}", fit(self.run.name(), usize::from(area.width) / 6));
        }
        let right = vec![Tone::Dim.span(right)];
        let practice = match self.boards {
            Some(_) => self.run.practice().map(|_| "practice".to_owned()),
            None => Some("replay".to_owned()),
        };
        for (part, tone) in [
            (practice, Tone::Magic),
            (Some(header.setup.mode()), Tone::Dim),
            (Some(deal), Tone::Dim),
        ] {
            let span = part.map(|part| tone.span(format!("{part}  ")));
            let room = area.width.saturating_sub(width_of(&left) + width_of(&right) + 1);
            left.extend(span.filter(|span| span.width() <= room.into()));
        }
        split_line(canvas, area, left, right);
    }

    /// A tip for a newcomer, or in a replay the move to come.
    pub fn aside(&self) -> Option<String> {
        let game = self.run.game();
        match self.boards {
            None => self.run.next_move().map(|next| format!("Next move: {next}")),
            Some(_) => boards::tip(game, &self.session.settings.keys)
                .filter(|_| !self.session.played.contains(&game.id()))
                .map(|tip| format!("Tip: {tip}")),
        }
    }

    /// Gives the last row to the aside, if one can be spared. Returns the other rows.
    pub fn draw_aside(&self, canvas: &mut Canvas, mut area: Rect) -> Rect {
        if let Some(aside) = self.aside().filter(|_| area.height > 2 && self.hint.is_none()) {
            canvas.text(last_rows(area, 1), Tone::Weapon.span(fit(&aside, area.width.into())));
            area.height -= 1;
        }
        area
    }

    /// The foot of a board: a hint, or the last move's events run together.
    pub fn draw_story(&self, canvas: &mut Canvas, area: Rect) {
        let area = self.draw_aside(canvas, area);
        if let Some(hint) = self.hint {
            canvas.paragraph(area, Tone::Magic, &hint.words);
            return;
        }
        let told = self.run.last_events().iter().filter(|event| event.mood() != Mood::Routine);
        let mut lines = vec![Vec::new()];
        for event in told {
            for word in event.to_string().split(' ') {
                let span = Tone::from(event.mood()).span(format!("{word} "));
                match lines.last_mut().filter(|line| {
                    usize::from(width_of(line)) + span.width() <= usize::from(area.width) + 1
                }) {
                    Some(line) => line.push(span),
                    None => lines.push(vec![span]),
                }
            }
        }
        let hidden = lines.len().saturating_sub(area.height.into());
        lines
            .into_iter()
            .skip(hidden)
            .zip(area.rows())
            .for_each(|(line, row)| canvas.text(row, line));
    }

    /// The latest events, as many as fit whole, with those of earlier moves dimmed.
    pub fn draw_log(&self, canvas: &mut Canvas, area: Rect, earlier_too: bool) {
        let fresh = self.run.last_events().len();
        let events =
            self.run.log().rev().enumerate().take_while(|&(age, _)| earlier_too || age < fresh);
        let mut lines = Vec::new();
        for (age, event) in events.filter(|(_, event)| event.mood() != Mood::Routine) {
            let wrapped = wrap(&event.to_string(), area.width);
            if !lines.is_empty() && lines.len() + wrapped.len() > area.height.into() {
                break;
            }
            let tone = if age < fresh { event.mood().into() } else { Tone::Dim };
            lines.splice(0..0, wrapped.into_iter().map(|line| tone.span(line)));
        }
        for (line, row) in lines.into_iter().zip(area.rows()) {
            canvas.text(row, line);
        }
    }
}
