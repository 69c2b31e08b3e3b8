//! Drawing the end of a run.

use super::{End, Msg};
use crate::engine::{Mood, Status, clock, count};
use crate::progress::recap::{Finding, Recap};
use crate::rules::MAX_LIFE;
use crate::ui::Session;
use crate::ui::widgets::{
    Canvas, Chart, Glow, Rect, Span, Tone, below, beyond, columns, fit, headline, last_rows, menu,
    middle, row, rows, split_line, wrap, wrap_evenly,
};

const MENU_WIDTH: u16 = 27;

/// How the result looks.
struct Verdict {
    word: &'static str,
    tone: Tone,
    glow: Glow,
    picture: &'static str,
}

impl End {
    pub fn view(&self, session: &Session, canvas: &mut Canvas<Msg>, area: Rect) {
        let verdict = verdict(self);
        canvas.glow(area, verdict.glow);
        let items: Vec<_> = self.choices().into_iter().map(|it| self.label(it, session)).collect();
        let honours = session.progress.honours(self.finished.record.id);
        let (width, height, picture_height) = match (area.width, area.height) {
            (112.., 38..) => (110, 40, 20),
            (78.., 22..) => (78, 23, 10),
            _ => {
                let rest = draw_small(self, &verdict, &honours, canvas, middle(area, 60, 23));
                return menu(canvas, columns(rest, 0, rest.width - 1), &items, self.cursor, 22);
            }
        };
        let area = middle(area, width, height);
        let upper = rows(area, 0, picture_height + 1);
        let picture = columns(upper, 0, picture_height * 12 / 5);
        canvas.illustration(below(picture, 1), verdict.tone, verdict.picture);
        let words = middle(below(beyond(upper, picture.width + 1), 1), 60, 10);
        headline(canvas, rows(words, 0, 5), verdict.tone, verdict.word);
        draw_story(self, canvas, rows(words, 6, 2));
        canvas.centered(row(words, 8), standing(self));
        let time = format!(
            "{} in {}",
            count(self.finished.record.moves, "move"),
            clock(self.finished.record.millis)
        );
        let summary = fit(&format!("{time} · {}", self.finished.record.mode), words.width.into());
        canvas.centered(row(words, 9), Tone::Dim.span(summary));

        let lower = below(area, upper.height + u16::from(area.height > 30));
        let lower = draw_foot(self, &honours, canvas, lower);
        let left = columns(lower, 0, lower.width - MENU_WIDTH - 2);
        let figures = figures(self);
        let list = match &self.recap {
            Some(recap) => {
                let chart = rows(left, 0, left.height.saturating_sub(figures.len() as u16).min(10));
                draw_life(
                    recap,
                    canvas,
                    rows(chart, 0, chart.height - u16::from(chart.height > 5)),
                );
                below(left, chart.height)
            }
            None => below(left, 1),
        };
        draw_figures(figures, canvas, list);
        let right = beyond(lower, left.width + 2);
        menu(
            canvas,
            below(right, u16::from(usize::from(right.height) > items.len())),
            &items,
            self.cursor,
            22,
        );
    }
}

/// What the run has earned, and how to deal it again. Returns the rows above them.
fn draw_foot(end: &End, honours: &[String], canvas: &mut Canvas<Msg>, area: Rect) -> Rect {
    let width = usize::from(area.width);
    let deal = match end.command() {
        Some(command) if command.len() + 15 <= width => {
            vec![Tone::Dim.span("For a friend:  "), Tone::Plain.span(command)]
        }
        Some(command) if command.len() <= width => vec![Tone::Plain.span(command)],
        Some(_) | None => vec![Tone::Dim.span(&end.finished.deal)],
    };
    canvas.centered(last_rows(area, 1), deal);
    let lines = if honours.is_empty() { 0 } else { wrap(&honours.join(" "), area.width).len() };
    let foot = last_rows(area, lines.min(2) as u16 + 1);
    canvas.paragraph(rows(foot, 0, foot.height - 1), Tone::Good, &honours.join(" "));
    rows(area, 0, area.height - foot.height)
}

/// Returns the room left for the menu, which keeps at least three rows.
fn draw_small(
    end: &End,
    verdict: &Verdict,
    honours: &[String],
    canvas: &mut Canvas<Msg>,
    area: Rect,
) -> Rect {
    headline(canvas, row(area, 0), verdict.tone, verdict.word);
    let mut figures = figures(end);
    let room = usize::from(area.height).saturating_sub(7);
    // The terms of the score come first, and are the first to go.
    let terms = end.finished.run.tally().len();
    figures.drain(..figures.len().saturating_sub(room).min(terms));
    draw_story(end, canvas, rows(area, 1, 2));
    let list = rows(area, 3, figures.len() as u16);
    draw_figures(figures, canvas, list);
    let honour = honours.first().map(|it| Tone::Good.bold(fit(it, area.width.into())));
    canvas.text(row(area, 3 + list.height), honour.unwrap_or_else(|| standing(end)));
    below(area, 4 + list.height)
}

fn verdict(end: &End) -> Verdict {
    let victory =
        Verdict { word: "VICTORY", tone: Tone::Accent, glow: Glow::GOLD, picture: "Victory" };
    let neither = |word| Verdict { word, tone: Tone::Weapon, glow: Glow::TORCH, picture: "Pause" };
    match end.finished.record.status {
        _ if let Some(word) = end.finished.winner => Verdict { word, ..victory },
        Status::Won => victory,
        Status::Lost | Status::Abandoned => {
            Verdict { word: "DEFEAT", tone: Tone::Red, glow: Glow::NIGHT, picture: "Defeat" }
        }
        Status::Drawn => neither("DRAW"),
        Status::Retreated => neither("HOME"),
    }
}

/// The last things that happened.
fn draw_story(end: &End, canvas: &mut Canvas<Msg>, area: Rect) {
    let since = end.finished.run.moves_made().saturating_sub(end.finished.moves_told);
    let told =
        end.finished.run.events_since(since).into_iter().filter(|(mood, _)| *mood != Mood::Routine);
    let mut lines = Vec::new();
    for (_, sentence) in told.rev() {
        let wrapped = wrap_evenly(&sentence, area.width);
        if !lines.is_empty() && lines.len() + wrapped.len() > area.height.into() {
            break;
        }
        lines.splice(0..0, wrapped);
    }
    for (line, row) in lines.into_iter().zip(area.rows()) {
        canvas.centered(row, Tone::Plain.span(line));
    }
}

fn standing(end: &End) -> Span<'static> {
    match (end.finished.record.practice, end.rank) {
        (Some(why), _) => Tone::Magic.span(format!("Practice: {}.", why.reason())),
        (None, Some((_, 1))) => Tone::Plain.span("Your first score in this mode."),
        (None, Some((1, _))) => Tone::Good.bold("A new high score!"),
        (None, Some((place, of))) => {
            Tone::Plain.span(format!("Number {place} of {of} in the high scores."))
        }
        (None, None) => Tone::Plain.span(""),
    }
}

/// The score, term by term, and then the findings. Each is a label and a value.
fn figures(end: &End) -> Vec<[Span<'static>; 2]> {
    let terms = end.finished.run.tally().into_iter();
    let mut figures: Vec<_> = terms
        .map(|term| [Tone::Plain.span(term.label), Tone::Plain.span(term.points.to_string())])
        .collect();
    figures.push([
        Tone::Accent.bold("Score"),
        Tone::Accent.bold(end.finished.record.score.to_string()),
    ]);
    figures.extend(end.finished.reward.clone().map(|reward| [Tone::Good.span(reward), "".into()]));
    let Some(recap) = &end.recap else { return figures };
    figures.extend(
        recap.findings.iter().map(|Finding { label, value }| {
            [Tone::Dim.span(*label), Tone::Plain.span(value.clone())]
        }),
    );
    if recap.awaits_more {
        // As many rows as the findings will take, so that nothing jumps when they come.
        figures.push([Tone::Dim.span("The coach is going over your game…"), "".into()]);
        figures.push(Default::default());
    }
    figures
}

fn draw_figures(figures: Vec<[Span; 2]>, canvas: &mut Canvas<Msg>, area: Rect) {
    for ([mut label, mut value], line) in figures.into_iter().zip(area.rows()) {
        let width = usize::from(line.width);
        label.content = fit(&label.content, width - value.width().min(7)).into();
        value.content = fit(&value.content, width.saturating_sub(label.width() + 1)).into();
        split_line(canvas, line, vec![label], vec![value]);
    }
}

/// A run too long for the chart has each bar stand for the lowest life of several steps.
fn draw_life(recap: &Recap, canvas: &mut Canvas<Msg>, area: Rect) {
    canvas.text(row(area, 0), Tone::Dim.span("Life, card by card"));
    let steps = recap.life.len().div_ceil(usize::from(area.width) - 3).max(1);
    let lowest = recap.life.chunks(steps).filter_map(|lives| lives.iter().min());
    let tone = |life| match life * 4 / i64::from(MAX_LIFE) {
        ..=0 => Tone::Red,
        1 => Tone::Accent,
        2.. => Tone::Good,
    };
    let bars: Vec<_> = lowest.map(|&life| (life, tone(life - 1))).collect();
    let chart = last_rows(area, area.height.saturating_sub(1));
    Chart { bars: &bars, range: 0..=i64::from(MAX_LIFE), unit: "" }.draw(canvas, chart);
}
