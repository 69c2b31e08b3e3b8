//! The statistics, as charts.

use tuirealm::ratatui::layout::Rect;

use crate::app::screens::stats::Stats;
use crate::app::session::Session;
use crate::engine::statistics::Statistics;
use crate::ui::kit::canvas::{Canvas, below, beyond, columns, fit, row, rows};
use crate::ui::kit::chart::Chart;
use crate::ui::kit::theme::Tone;
use crate::ui::kit::view::View;
use crate::ui::kit::widgets::{gauge, page, tabs};

impl View for Stats {
    fn draw(&self, _: &Session, canvas: &mut Canvas, area: Rect) {
        let inside = page(canvas, area, "Statistics");
        let Some(pages) = &self.pages else { return };
        let Some((title, sum)) = pages.get(self.page) else {
            canvas.paragraph(
                inside,
                Tone::Dim,
                "Finish a run, and its figures will be charted here.",
            );
            return;
        };
        tabs(
            canvas,
            inside,
            &pages.iter().map(|(title, _)| title.clone()).collect::<Vec<_>>(),
            self.page,
        );
        let air = u16::from(inside.height >= 18);
        let body = below(inside, 1 + air);
        draw_totals(sum, canvas, body);
        let charts = below(body, 3 + air);
        let upper = if charts.height >= 10 { charts.height / 2 } else { charts.height };
        draw_scores(sum, canvas, rows(charts, 0, upper));
        let lower = below(charts, upper + air);
        match self.accuracy.get(title).filter(|percents| !percents.is_empty()) {
            Some(percents) => {
                draw_killers(sum, canvas, columns(lower, 0, lower.width / 2 - 1));
                draw_accuracy(percents, canvas, beyond(lower, lower.width / 2));
            }
            None => draw_killers(sum, canvas, lower),
        }
    }
}

fn draw_totals(sum: &Statistics, canvas: &mut Canvas, area: Rect) {
    let width = if area.width >= 60 { 20 } else { 8 };
    let bars = [
        (
            "Win rate",
            sum.wins,
            sum.runs,
            format!(" {}%  {} of {}", sum.win_percent(), sum.wins, sum.runs),
        ),
        (
            "Streak",
            sum.streak,
            sum.best_streak,
            format!(" {}  best {}", sum.streak, sum.best_streak),
        ),
    ];
    for ((label, part, whole, words), line) in bars.into_iter().zip(area.rows()) {
        let mut spans = vec![Tone::Dim.span(format!("{label:<9}"))];
        spans.extend(gauge(Tone::Good, part as i32, part as i32, whole as i32, width));
        spans.push(Tone::Plain.span(words));
        canvas.text(line, spans);
    }
    canvas.text(
        row(area, 2),
        Tone::Dim.span(format!("{} abandoned · {} in practice", sum.abandoned, sum.practice)),
    );
}

fn draw_scores(sum: &Statistics, canvas: &mut Canvas, area: Rect) {
    let scores = sum.scores.iter().map(|run| run.score);
    let (Some(low), Some(high), Some(best)) = (scores.clone().min(), scores.max(), sum.best_score)
    else {
        return;
    };
    canvas.text(
        row(area, 0),
        vec![Tone::Accent.bold("Scores"), Tone::Dim.span(format!("  oldest first, best {best}"))],
    );
    // Wins stand on the zero line and losses hang from it, each half to its own scale.
    let area = below(area, 1);
    let upper = if low >= 0 { area.height } else { area.height / 2 };
    let half = |keep: fn(i64, i64) -> i64, tone| {
        sum.scores.iter().map(|run| (keep(run.score, 0), tone)).collect::<Vec<_>>()
    };
    Chart { bars: &half(i64::max, Tone::Good), extreme: high.max(1), unit: "" }
        .draw(canvas, rows(area, 0, upper));
    Chart { bars: &half(i64::min, Tone::Bad), extreme: low, unit: "" }
        .draw(canvas, below(area, upper));
}

fn draw_killers(sum: &Statistics, canvas: &mut Canvas, area: Rect) {
    let Some(worst) = sum.killers.first() else { return };
    canvas.text(row(area, 0), Tone::Accent.bold("What killed you"));
    let longest = usize::from(area.width).saturating_sub(24).min(worst.deaths * 4);
    for (killer, line) in sum.killers.iter().zip(below(area, 1).rows()) {
        canvas.text(columns(line, 0, 16), Tone::Plain.span(fit(&killer.cause, 16)));
        let bar = "▇".repeat((killer.deaths * longest).div_ceil(worst.deaths));
        canvas.text(
            beyond(line, 17),
            vec![Tone::Bad.span(bar), Tone::Plain.span(format!(" {}", killer.deaths))],
        );
    }
}

fn draw_accuracy(percents: &[u8], canvas: &mut Canvas, area: Rect) {
    let mean = percents.iter().map(|&percent| usize::from(percent)).sum::<usize>() / percents.len();
    canvas.text(
        row(area, 0),
        vec![
            Tone::Accent.bold("Accuracy"),
            Tone::Dim.span(format!("  oldest first, mean {mean}%")),
        ],
    );
    let bars: Vec<_> = percents.iter().map(|&percent| (percent.into(), Tone::Weapon)).collect();
    Chart { bars: &bars, extreme: 100, unit: "%" }.draw(canvas, below(area, 1));
}
