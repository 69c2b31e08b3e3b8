//! The tabs of the puzzle rating and of the feats.

use jiff::tz::TimeZone;
use strum::VariantArray;

use crate::engine::count;
use crate::progress::Progress;
use crate::progress::feats::{FEATS, Feat};
use crate::progress::puzzles::Theme;
use crate::progress::rating::{FirstTry, Standing};
use crate::ui::widgets::{
    Canvas, Chart, Column, Nav, Painter, Rect, Tone, below, gauge, last_rows, row, rows, table,
};

fn solved<'a>(tries: impl Iterator<Item = &'a FirstTry>) -> (usize, usize) {
    tries.fold((0, 0), |(solved, all), it| (solved + usize::from(it.is_solved), all + 1))
}

fn summary(standing: &Standing) -> String {
    let (solved, all) = solved(standing.tries.iter());
    let best = standing.tries.iter().map(|it| it.rating).max().unwrap_or_default();
    format!("{solved} of {} solved at the first try; highest {best}", count(all, "puzzle"))
}

pub fn tell_puzzles(standing: &Standing) -> Option<String> {
    let line = format!("Puzzle rating {}: {}.", standing.rating(), summary(standing));
    (!standing.tries.is_empty()).then_some(line)
}

pub fn draw_puzzles(standing: &Standing, canvas: &mut Painter, area: Rect) {
    canvas.text(row(area, 0), Tone::Accent.bold(format!("RATING {}", standing.rating())));
    let area = below(area, 1 + canvas.paragraph(below(area, 1), Tone::Plain, &summary(standing)));
    let list =
        last_rows(area, if area.height >= 13 { Theme::VARIANTS.len() as u16 + 1 } else { 0 });
    let spacing = u16::from(!list.is_empty());
    let chart = rows(area, spacing, area.height.saturating_sub(list.height + 2 * spacing));
    let bar = |it: &FirstTry| (it.rating.into(), if it.is_solved { Tone::Good } else { Tone::Bad });
    let bars: Vec<(i64, _)> = standing.tries.iter().map(bar).collect();
    let hundreds = bars.iter().rev().take(chart.width.into()).map(|(rating, _)| rating / 100);
    let (low, high) = (hundreds.clone().min().unwrap_or(0), hundreds.max().unwrap_or(0));
    Chart { bars: &bars, range: (low - 1) * 100..=(high + 1) * 100, unit: "" }.draw(canvas, chart);
    let line = |theme: &Theme| {
        let of_theme = standing.tries.iter().filter(|it| it.puzzle.themes.first() == Some(theme));
        let (solved, all) = solved(of_theme);
        let bar = gauge(Tone::Good, solved as i32, solved as i32, all as i32, 12);
        let label = Tone::Dim.span(format!("{:<16}", theme.to_string()));
        [vec![label], bar, vec![Tone::Plain.span(format!(" {solved} of {all}"))]].concat()
    };
    let heading = vec![Tone::Accent.bold("Solved, by theme")];
    canvas.lines(list, [heading].into_iter().chain(Theme::VARIANTS.iter().map(line)));
}

const FEATS_COLUMNS: &[Column] =
    &[Column::text("Feat", 16), Column::text("", 0), Column::text("Earned", 10)];

fn tally(progress: &Progress) -> String {
    format!(
        "{} of {} feats",
        FEATS.iter().filter_map(|feat| progress.earned(feat)).count(),
        FEATS.len()
    )
}

pub fn draw_feats<Msg: From<Nav>>(
    progress: &Progress,
    zone: &TimeZone,
    cursor: usize,
    canvas: &mut Canvas<Msg>,
    area: Rect,
) {
    let note = Tone::Dim.span("  Practice games of Scoundrel earn none");
    canvas.text(row(area, 0), vec![Tone::Accent.bold(tally(progress)), note]);
    let mut list = below(area, 1);
    if area.width < 74 {
        list = rows(list, 0, list.height.saturating_sub(2));
        canvas.paragraph(last_rows(area, 2), Tone::Plain, FEATS[cursor].task);
    }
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
