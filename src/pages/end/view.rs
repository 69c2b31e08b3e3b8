//! Drawing the end of a run.

use super::{End, Msg, Row, keys};
use crate::engine::{Mood, Status, clock, count};
use crate::games::run::GameRun;
use crate::progress::modes::without_edition;
use crate::progress::recap::{Finding, Recap};
use crate::rules::MAX_LIFE;
use crate::ui::widgets::Constraint::{Fill, Length, Max};
use crate::ui::widgets::{
    Canvas, Chart, Glow, Layout, Rect, Span, Tone, below, columns, fit, headline, menu, middle,
    row, rows, split_line, wrap, wrap_evenly,
};
use crate::ui::{Epilogue, Session, descent};

const MENU_WIDTH: u16 = 27;
const MENU_HEIGHT: u16 = 3;
/// Where a row of the menu shows its key.
const KEY_COLUMN: u16 = 22;
const WORDS_WIDTH: u16 = 60;
const STORY_HEIGHT: u16 = 2;
const TALLEST_CHART: u16 = 10;

/// The measures of the page in a window that has room for the picture.
struct Size {
    width: u16,
    height: u16,
    picture_width: u16,
    picture_height: u16,
    gap: u16,
}

impl Size {
    const LARGE: Self =
        Self { width: 110, height: 40, picture_width: 48, picture_height: 20, gap: 1 };
    const MEDIUM: Self =
        Self { width: 78, height: 23, picture_width: 24, picture_height: 10, gap: 0 };
}

/// How the result looks.
struct Verdict {
    word: &'static str,
    tone: Tone,
    glow: Glow,
    picture: &'static str,
}

impl End {
    pub fn view(&self, session: &Session, canvas: &mut Canvas<Msg>, area: Rect) {
        canvas.glow(area, verdict(self).glow);
        let with_key =
            |row: Row| (row.label.to_owned(), session.key(&keys(self.is_trial), row.action));
        let items: Vec<_> = self.rows().into_iter().map(with_key).collect();
        let honours = session.progress.honours(self.finished.record.id);
        let mut menu_area = match (area.width, area.height) {
            (78.., 22..) if let Some(epilogue) = &self.finished.epilogue => {
                draw_with_map(self, epilogue, &honours, canvas, area)
            }
            // There is then room for a picture of each charm.
            (112.., 45..) if matches!(self.finished.run, GameRun::Delve(_)) => {
                draw_large(self, &Size { height: 45, ..Size::LARGE }, &honours, canvas, area)
            }
            (112.., 38..) => draw_large(self, &Size::LARGE, &honours, canvas, area),
            (78.., 22..) => draw_large(self, &Size::MEDIUM, &honours, canvas, area),
            _ => {
                let rest = draw_small(self, &honours, canvas, area);
                return menu(canvas, rest, &items, self.cursor, KEY_COLUMN);
            }
        };
        if usize::from(menu_area.height) > items.len() {
            menu_area = below(menu_area, 1);
        }
        menu(canvas, menu_area, &items, self.cursor, KEY_COLUMN);
    }
}

/// Draws all but the menu, and returns the area for that.
fn draw_large(
    end: &End,
    size: &Size,
    honours: &[String],
    canvas: &mut Canvas<Msg>,
    area: Rect,
) -> Rect {
    let area = middle(area, size.width, size.height);
    let honours = honours.join(" ");
    let honours_height =
        if honours.is_empty() { 0 } else { wrap(&honours, area.width).len().min(2) };
    let [_, upper, _, lower, honours_area, deal] = Layout::vertical([
        Length(1),
        Length(size.picture_height),
        Length(size.gap),
        Fill(1),
        Length(honours_height as u16),
        Length(1),
    ])
    .areas(area);
    let [picture, words] =
        Layout::horizontal([Length(size.picture_width), Fill(1)]).spacing(1).areas(upper);
    let lower = match &end.finished.run {
        GameRun::Delve(run) => {
            let spare = lower.height.saturating_sub(figures(end).len() as u16 + 1);
            below(lower, descent::draw(run.game(), canvas, rows(lower, 0, spare)))
        }
        _ => lower,
    };
    let [score, menu_area] =
        Layout::horizontal([Fill(1), Length(MENU_WIDTH)]).spacing(2).areas(lower);

    let verdict = verdict(end);
    canvas.illustration(picture, verdict.tone, verdict.picture);
    draw_words(end, &verdict, canvas, words);
    draw_score(end, canvas, score);
    canvas.paragraph(honours_area, Tone::Good, &honours);
    draw_deal(end, canvas, deal);
    menu_area
}

/// For a game with a map. Draws all but the menu, and returns the area for that.
fn draw_with_map(
    end: &End,
    epilogue: &Epilogue,
    honours: &[String],
    canvas: &mut Canvas<Msg>,
    area: Rect,
) -> Rect {
    const SCORE_WIDTH: u16 = 31;
    let size = match (area.width, area.height) {
        (124.., 45..) => Size { width: 124, height: 45, ..Size::LARGE },
        _ => Size::MEDIUM,
    };
    let area = middle(area, size.width, size.height);
    let [upper, _, lower, _, facts, deal] = Layout::vertical([
        Length(size.picture_height),
        Length(size.gap),
        Fill(1),
        Length(size.gap),
        Length(epilogue.facts.len() as u16),
        Length(1),
    ])
    .areas(area);
    let [picture, words] =
        Layout::horizontal([Length(size.picture_width), Fill(1)]).spacing(1).areas(upper);
    let [map, beside] = Layout::horizontal([Fill(1), Length(SCORE_WIDTH)]).spacing(2).areas(lower);
    let figures = figures(end);
    let [score, honours_area, menu_area] =
        Layout::vertical([Length(figures.len() as u16), Fill(1), Length(MENU_HEIGHT)])
            .areas(middle(beside, SCORE_WIDTH, Size::MEDIUM.picture_height));

    let verdict = verdict(end);
    canvas.illustration(picture, verdict.tone, epilogue.picture);
    draw_words(end, &verdict, canvas, words);
    epilogue.draw_map(canvas, map);
    draw_figures(figures, canvas, score);
    canvas.paragraph(honours_area, Tone::Good, &honours.join(" "));
    for (fact, row) in epilogue.facts.iter().zip(facts.rows()) {
        canvas.centered(row, Tone::Plain.span(fit(fact, row.width.into())));
    }
    draw_deal(end, canvas, deal);
    menu_area
}

/// Draws all but the menu, and returns the area for that.
fn draw_small(end: &End, honours: &[String], canvas: &mut Canvas<Msg>, area: Rect) -> Rect {
    const HEIGHT: u16 = 23;
    let area = middle(area, WORDS_WIDTH, HEIGHT);
    let [title, story, rest] =
        Layout::vertical([Length(1), Length(STORY_HEIGHT), Fill(1)]).areas(area);
    // If the figures are too many, terms of the score are left out, starting with the first.
    let mut figures = figures(end);
    let room = rest.height.saturating_sub(1 + MENU_HEIGHT);
    let excess = figures.len().saturating_sub(room.into());
    figures.drain(..excess.min(end.finished.run.tally().len()));
    let [list, note, menu_area] =
        Layout::vertical([Max(figures.len() as u16), Length(1), Fill(1)]).areas(rest);

    let verdict = verdict(end);
    headline(canvas, title, verdict.tone, verdict.word);
    draw_story(end, canvas, story);
    draw_figures(figures, canvas, list);
    match honours.first() {
        Some(honour) => canvas.text(note, Tone::Good.bold(fit(honour, area.width.into()))),
        None => canvas.text(note, standing(end)),
    }
    columns(menu_area, 0, menu_area.width - 1)
}

/// What stands beside the picture.
fn draw_words(end: &End, verdict: &Verdict, canvas: &mut Canvas<Msg>, area: Rect) {
    const HEIGHT: u16 = 10;
    let [title, _, story, rank, summary] =
        Layout::vertical([Fill(1), Length(1), Length(STORY_HEIGHT), Length(1), Length(1)])
            .areas(middle(area, WORDS_WIDTH, HEIGHT));
    headline(canvas, title, verdict.tone, verdict.word);
    draw_story(end, canvas, story);
    canvas.centered(rank, standing(end));
    let record = &end.finished.record;
    let mode = without_edition(&record.mode);
    let text = format!("{} in {} · {mode}", count(record.moves, "move"), clock(record.millis));
    canvas.centered(summary, Tone::Dim.span(fit(&text, summary.width.into())));
}

/// The figures, under the chart of life if the game has one.
fn draw_score(end: &End, canvas: &mut Canvas<Msg>, area: Rect) {
    let figures = figures(end);
    let Some(recap) = &end.recap else { return draw_figures(figures, canvas, below(area, 1)) };
    let spare = area.height.saturating_sub(figures.len() as u16).min(TALLEST_CHART);
    let gap = if spare > 5 { 1 } else { 0 };
    let [chart, list] = Layout::vertical([Length(spare - gap), Fill(1)]).spacing(gap).areas(area);
    draw_life(recap, canvas, chart);
    draw_figures(figures, canvas, list);
}

/// The command that deals this game again or, if that does not fit, the name of the deal.
fn draw_deal(end: &End, canvas: &mut Canvas<Msg>, area: Rect) {
    const LABEL: &str = "For a friend:  ";
    let width = usize::from(area.width);
    let line = match end.command() {
        Some(command) if LABEL.len() + command.len() <= width => {
            vec![Tone::Dim.span(LABEL), Tone::Plain.span(command)]
        }
        Some(command) if command.len() <= width => vec![Tone::Plain.span(command)],
        Some(_) | None => vec![Tone::Dim.span(&end.finished.deal)],
    };
    canvas.centered(area, line);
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
    let events =
        end.finished.run.events_since(since).into_iter().filter(|(mood, _)| *mood != Mood::Routine);
    let mut lines = Vec::new();
    for (_, sentence) in events.rev() {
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
        (None, Some((1, _))) if end.finished.record.status != Status::Won => {
            Tone::Plain.span("Your best score in this mode so far.")
        }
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
    if let Some((mood, reward)) = &end.finished.reward {
        figures.push([Tone::from(*mood).span(reward.clone()), "".into()]);
    }
    let Some(recap) = &end.recap else { return figures };
    for Finding { label, value } in &recap.findings {
        figures.push([Tone::Dim.span(*label), Tone::Plain.span(value.clone())]);
    }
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

/// If the run is too long for the chart, each bar shows the lowest life of several steps.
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
    Chart { bars: &bars, range: 0..=i64::from(MAX_LIFE), unit: "" }.draw(canvas, below(area, 1));
}
