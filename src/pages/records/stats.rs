//! The statistics of one mode, as charts.

use tuirealm::ratatui::widgets::{Bar, BarChart};

use crate::engine::{Statistics, count};
use crate::progress::modes::{Laps, OfMode};
use crate::ui::widgets::Constraint::{Fill, Length};
use crate::ui::widgets::{
    Canvas, Chart, Layout, Painter, Rect, Span, Tone, below, fit, gauge, row,
};

const TOTALS_HEIGHT: u16 = 3;

pub fn draw<Msg>(
    OfMode { game, mode, value: sum, .. }: &OfMode<Statistics>,
    accuracy: &[u8],
    canvas: &mut Canvas<Msg>,
    area: Rect,
) {
    let laps = Laps::of(*game, mode);
    let is_endless = laps.is_some();
    let mut totals = match sum.best_score {
        _ if sum.runs == 0 => Vec::new(),
        Some(best) if let Some(laps) = laps => endless_totals(sum, best, laps),
        None if is_endless => Vec::new(),
        Some(_) | None => totals(sum, if area.width >= 60 { 20 } else { 8 }),
    };
    let others = format!("{} abandoned · {} in practice", sum.abandoned, sum.practice);
    totals.push(vec![Tone::Dim.span(others)]);
    let gap = if area.height >= 15 { 1 } else { 0 };
    let [top, charts] = Layout::vertical([Length(TOTALS_HEIGHT), Fill(1)]).spacing(gap).areas(area);
    canvas.lines(top, totals);
    if charts.height < 10 {
        return draw_scores(sum, is_endless, canvas, charts);
    }

    let [upper, lower] =
        Layout::vertical([Length(charts.height / 2), Fill(1)]).spacing(gap).areas(charts);
    draw_scores(sum, is_endless, canvas, upper);
    if accuracy.is_empty() || area.width < 64 {
        return draw_killers(sum, canvas, lower);
    }
    let [left, right] =
        Layout::horizontal([Fill(1), Length(lower.width.div_ceil(2))]).spacing(2).areas(lower);
    draw_killers(sum, canvas, left);
    draw_accuracy(accuracy, canvas, right);
}

/// The one figure that stands for a mode in the list of progress.
pub fn in_short(OfMode { game, mode, value: sum, .. }: &OfMode<Statistics>) -> String {
    match (Laps::of(*game, mode), sum.best_score) {
        (Some(laps), Some(best)) => format!("reached lap {}", laps.reached(best)),
        (Some(_), None) => "no result yet".to_owned(),
        (None, _) if sum.runs == 0 => "only practice".to_owned(),
        (None, _) => format!("won {} of {}", sum.wins, sum.runs),
    }
}

/// For plain mode.
pub fn tell(OfMode { game, mode, title, value: sum, .. }: &OfMode<Statistics>) -> String {
    let results = match sum.best_score {
        Some(best) if let Some(laps) = Laps::of(*game, mode) => {
            format!("{}, best score {best}, in lap {}", count(sum.runs, "run"), laps.reached(best))
        }
        Some(best) => format!(
            "won {} of {}, streak {}, longest {}, best score {best}",
            sum.wins, sum.runs, sum.streak, sum.best_streak
        ),
        None => "no ranked result".to_owned(),
    };
    format!("{title}: {results}; {} abandoned, {} in practice.", sum.abandoned, sum.practice)
}

fn label(text: &str) -> Span<'static> {
    Tone::Dim.span(format!("{text:<9}"))
}

fn totals(sum: &Statistics, width: u16) -> Vec<Vec<Span<'static>>> {
    let line = |name, part: usize, whole: usize, words: String| {
        let bar = gauge(Tone::Good, part as i32, part as i32, whole as i32, width);
        [vec![label(name)], bar, vec![Tone::Plain.span(words)]].concat()
    };
    let wins = format!(" {}%  {} of {}", sum.win_percent(), sum.wins, sum.runs);
    let streak = format!(" {}  best {}", sum.streak, sum.best_streak);
    vec![
        line("Win rate", sum.wins, sum.runs, wins),
        line("Streak", sum.streak, sum.best_streak, streak),
    ]
}

fn endless_totals(sum: &Statistics, best: i64, laps: Laps) -> Vec<Vec<Span<'static>>> {
    let total: f64 = sum.scores.iter().map(|run| run.score as f64).sum();
    let mean = (total / sum.scores.len().max(1) as f64).round() as i64;
    let line = |name, score: i64, rest: String| {
        let words = format!("{score}, in lap {}", laps.reached(score));
        vec![label(name), Tone::Plain.span(words), Tone::Dim.span(rest)]
    };
    vec![
        line("Best", best, String::new()),
        line("Mean", mean, format!("  of {}", count(sum.scores.len(), "run"))),
    ]
}

fn heading(canvas: &mut Painter, area: Rect, title: &str, note: String) {
    canvas.text(row(area, 0), vec![Tone::Accent.bold(title), Tone::Dim.span(format!("  {note}"))]);
}

fn draw_scores(sum: &Statistics, is_endless: bool, canvas: &mut Painter, area: Rect) {
    let scores = sum.scores.iter().map(|run| run.score);
    let (Some(low), Some(high), Some(best)) = (scores.clone().min(), scores.max(), sum.best_score)
    else {
        return;
    };
    heading(canvas, area, "Scores", format!("oldest first, best {best}"));
    let tone = |won| match (is_endless, won) {
        (true, _) => Tone::Weapon,
        (false, true) => Tone::Good,
        (false, false) => Tone::Bad,
    };
    let bars: Vec<_> = sum.scores.iter().map(|run| (run.score, tone(run.won))).collect();
    Chart { bars: &bars, range: low.min(0)..=high.max(0), unit: "" }.draw(canvas, below(area, 1));
}

fn draw_killers(sum: &Statistics, canvas: &mut Painter, area: Rect) {
    let Some(worst) = sum.killers.first() else { return };
    heading(canvas, area, "What killed you", String::new());
    let area = below(area, 1);
    let digits = worst.deaths.to_string().len();
    let bars = sum.killers.iter().take(area.height.into()).map(|killer| {
        let label = format!("{:>digits$} {}", killer.deaths, fit(&killer.cause, 20));
        let bar = Bar::with_label(Tone::Plain.span(label), killer.deaths as u64);
        bar.text_value("").style(Tone::Bad.style())
    });
    // The scale goes up to at least 8, so that one or two deaths do not fill the chart.
    let most = worst.deaths.max(8) as u64;
    canvas.widget(area, BarChart::horizontal(bars.collect::<Vec<_>>()).bar_gap(0).max(most));
}

fn draw_accuracy(percents: &[u8], canvas: &mut Painter, area: Rect) {
    let mean = percents.iter().map(|&percent| usize::from(percent)).sum::<usize>() / percents.len();
    heading(canvas, area, "Accuracy", format!("oldest first, mean {mean}%"));
    let bars: Vec<_> = percents.iter().map(|&percent| (percent.into(), Tone::Weapon)).collect();
    Chart { bars: &bars, range: 0..=100, unit: "%" }.draw(canvas, below(area, 1));
}
