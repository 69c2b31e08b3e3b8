//! The pages of the puzzle rating and of the feats.

use jiff::Timestamp;
use jiff::tz::TimeZone;
use strum::VariantArray;

use crate::engine::count;
use crate::progress::Progress;
use crate::progress::feats::{FEATS, Feat};
use crate::progress::puzzles::Theme;
use crate::progress::rating::{FirstTry, Standing};
use crate::progress::streak::Streak;
use crate::ui::widgets::Constraint::{Fill, Length};
use crate::ui::widgets::{
    Canvas, Chart, Column, Layout, Nav, Painter, Rect, Tone, below, gauge, row, table,
};

pub fn draw_puzzles(standing: &Standing, now: Timestamp, canvas: &mut Painter, area: Rect) {
    let rating = Tone::Accent.bold(format!("PUZZLE RATING {}", standing.rating()));
    let deviation = Tone::Dim.span(format!("  give or take {}", standing.deviation(now)));
    canvas.text(row(area, 0), vec![rating, deviation]);
    let summary_height = canvas.paragraph(below(area, 1), Tone::Plain, &summary(standing));
    let area = below(area, 1 + summary_height);
    if area.height < 13 {
        return draw_ratings(standing, canvas, area);
    }
    let themes_height = 1 + Theme::VARIANTS.len() as u16;
    let [chart, themes] =
        Layout::vertical([Fill(1), Length(themes_height)]).spacing(1).areas(below(area, 1));
    draw_ratings(standing, canvas, chart);
    draw_themes(standing, canvas, themes);
}

/// A bar for the rating after each try. The scale covers the tries that fit, in whole hundreds.
fn draw_ratings(standing: &Standing, canvas: &mut Painter, area: Rect) {
    let bar = |it: &FirstTry| (it.rating.into(), if it.is_solved { Tone::Good } else { Tone::Bad });
    let bars: Vec<(i64, _)> = standing.tries.iter().map(bar).collect();
    let hundreds = bars.iter().rev().take(area.width.into()).map(|(rating, _)| rating / 100);
    let (low, high) = (hundreds.clone().min().unwrap_or(0), hundreds.max().unwrap_or(0));
    Chart { bars: &bars, range: (low - 1) * 100..=(high + 1) * 100, unit: "" }.draw(canvas, area);
}

fn draw_themes(standing: &Standing, canvas: &mut Painter, area: Rect) {
    let mut lines = vec![vec![Tone::Accent.bold("Solved, by theme")]];
    for theme in Theme::VARIANTS {
        let tries = standing.tries.iter().filter(|it| it.puzzle.theme == *theme);
        let all = tries.clone().count() as i32;
        let solved = tries.filter(|it| it.is_solved).count() as i32;
        let mut line = vec![Tone::Dim.span(format!("{:<16}", theme.title()))];
        line.extend(gauge(Tone::Good, solved, solved, all, 12));
        line.push(Tone::Plain.span(format!(" {solved} of {all}")));
        lines.push(line);
    }
    canvas.lines(area, lines);
}

pub fn tell_puzzles(standing: &Standing, streak: &Streak, now: Timestamp) -> Vec<String> {
    let mut lines = Vec::new();
    if !standing.tries.is_empty() {
        let (rating, deviation) = (standing.rating(), standing.deviation(now));
        lines.push(format!(
            "Puzzle rating {rating}, give or take {deviation}: {}.",
            summary(standing)
        ));
    }
    if streak.best > 0 {
        lines.push(format!("Puzzle streak {}, best {}.", streak.length(), streak.best));
    }
    lines
}

fn summary(standing: &Standing) -> String {
    let solved = standing.tries.iter().filter(|it| it.is_solved).count();
    let all = count(standing.tries.len(), "puzzle");
    let best = standing.tries.iter().map(|it| it.rating).max().unwrap_or_default();
    format!("{solved} of {all} solved at the first try; highest {best}")
}

const FEATS_COLUMNS: &[Column] =
    &[Column::text("Feat", 16), Column::text("", 0), Column::text("Earned", 10)];

pub fn draw_feats<Msg: From<Nav>>(
    progress: &Progress,
    zone: &TimeZone,
    cursor: usize,
    canvas: &mut Canvas<Msg>,
    area: Rect,
) {
    // A narrow table cuts the tasks short, so the selected one is repeated under it.
    let task_height = if area.width < 74 { 2 } else { 0 };
    let [heading, list, task] =
        Layout::vertical([Length(1), Fill(1), Length(task_height)]).areas(area);
    let note = Tone::Dim.span("  Practice games of Scoundrel earn none");
    canvas.text(heading, vec![Tone::Accent.bold(tally(progress)), note]);
    canvas.paragraph(task, Tone::Plain, FEATS[cursor].task);
    table(canvas, list, FEATS_COLUMNS, FEATS.len(), cursor, |at| {
        let Feat { name, task, .. } = FEATS[at];
        match progress.earned(&FEATS[at]) {
            Some(earned) => vec![
                Tone::Good.span(format!("✓ {name}")),
                task.into(),
                zone.to_datetime(earned.date).date().to_string().into(),
            ],
            None => vec![format!("  {name}").into(), Tone::Label.span(task)],
        }
    });
}

pub fn tell_feats(progress: &Progress) -> Vec<String> {
    let line = |feat: &Feat| {
        let state = if progress.earned(feat).is_some() { "Earned" } else { "Not yet" };
        format!("{state}: {}. {}.", feat.name, feat.task)
    };
    [tally(progress) + "."].into_iter().chain(FEATS.iter().map(line)).collect()
}

pub fn tally(progress: &Progress) -> String {
    let earned = FEATS.iter().filter_map(|feat| progress.earned(feat)).count();
    format!("{earned} of {} feats", FEATS.len())
}
