//! The statistics as charts, with a page for each game and mode that has been played.

use crate::engine::{Record, Rules, Statistics};
use crate::games::scoundrel::rules::{Dungeon, Setup};
use crate::overlays::page_keys;
use crate::play::{Games, OfMode};
use crate::shell::{Cmd, History, Keys, Reply, Screen, Session};
use crate::widgets::{
    Canvas, Chart, Nav, Rect, Tone, below, beyond, columns, fit, gauge, page, row, rows, tabs,
};

/// How many of the latest runs have their accuracy charted.
const RUNS_REVIEWED: usize = 60;

#[derive(Debug, Clone, PartialEq)]
pub struct Stats {
    games: Games,
    /// Absent until the history has been read.
    pages: Option<Vec<OfMode<Statistics>>>,
    page: usize,
    /// The mode and the accuracy in percent of the latest runs of Scoundrel, oldest first.
    accuracy: Vec<(String, u8)>,
}

#[derive(Debug, Clone, PartialEq, Eq, derive_more::From)]
pub enum Msg {
    #[from]
    Nav(Nav),
    Back,
    Help,
    Shown,
    Loaded(History),
    Reviewed(Vec<(String, u8)>),
}

impl Stats {
    pub fn new(games: Games) -> Self {
        Self { games, pages: None, page: 0, accuracy: Vec::new() }
    }

    /// Turns to the mode played last.
    fn show(&mut self, history: &[Record]) {
        let pages = self.games.statistics_by_mode(history);
        let is_latest = |page: &OfMode<_>| {
            history.last().is_some_and(|last| last.game == page.game && last.mode == page.mode)
        };
        self.page = pages.iter().position(is_latest).unwrap_or(0);
        self.pages = Some(pages);
    }
}

fn load_accuracy(history: &[Record]) -> Cmd {
    let modes: Vec<_> =
        Setup::every_mode().filter(Setup::is_solvable).map(|it| it.mode()).collect();
    let can_be_reviewed =
        |run: &&Record| run.game == Dungeon::ID && run.is_ranked() && modes.contains(&run.mode);
    let latest = history.iter().rev().filter(can_be_reviewed).take(RUNS_REVIEWED);
    let (ids, modes): (Vec<_>, Vec<_>) = latest.map(|run| (run.id, run.mode.clone())).unzip();
    Cmd::LoadAccuracy(
        ids,
        Reply::new(|percents: Vec<Option<u8>>| {
            let runs = modes.into_iter().zip(percents).rev();
            Msg::Reviewed(runs.filter_map(|(mode, percent)| Some((mode, percent?))).collect())
        }),
    )
}

impl Screen for Stats {
    type Msg = Msg;

    fn update(mut self, msg: Msg, _: &Session) -> (Self, Vec<Cmd>) {
        let cmd = match msg {
            Msg::Nav(nav) => {
                self.page = nav.across(self.page, self.pages.as_ref().map_or(0, Vec::len));
                None
            }
            Msg::Back => Some(Cmd::back()),
            Msg::Help => Some(Cmd::help()),
            Msg::Shown => Some(Cmd::LoadHistory(Reply::new(Msg::Loaded))),
            Msg::Loaded(history) => {
                self.show(&history.records);
                Some(load_accuracy(&history.records))
            }
            Msg::Reviewed(accuracy) => {
                self.accuracy = accuracy;
                None
            }
        };
        (self, Vec::from_iter(cmd))
    }

    fn view(&self, _: &Session, canvas: &mut Canvas<Msg>, area: Rect) {
        let inside = page(canvas, area, "Statistics");
        let Some(pages) = &self.pages else { return };
        let Some(OfMode { title, value: sum, .. }) = pages.get(self.page) else {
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
            &pages.iter().map(|page| page.title.clone()).collect::<Vec<_>>(),
            self.page,
        );
        let spacing = u16::from(inside.height >= 18);
        let body = below(inside, 1 + spacing);
        draw_totals(sum, canvas, body);
        let charts = below(body, 3 + spacing);
        let upper = if charts.height >= 10 { charts.height / 2 } else { charts.height };
        draw_scores(sum, canvas, rows(charts, 0, upper));
        let lower = below(charts, upper + spacing);
        let of_this_mode = self.accuracy.iter().filter(|(mode, _)| mode == title);
        let percents: Vec<_> = of_this_mode.map(|&(_, percent)| percent).collect();
        if percents.is_empty() {
            draw_killers(sum, canvas, lower);
        } else {
            draw_killers(sum, canvas, columns(lower, 0, lower.width / 2 - 1));
            draw_accuracy(&percents, canvas, beyond(lower, lower.width / 2));
        }
    }

    fn keys(&self) -> Keys<Msg> {
        page_keys(Msg::Help, Msg::Back)
    }

    fn on_show(&self) -> Option<Msg> {
        Some(Msg::Shown)
    }
}

fn draw_totals(sum: &Statistics, canvas: &mut Canvas<Msg>, area: Rect) {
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

fn draw_scores(sum: &Statistics, canvas: &mut Canvas<Msg>, area: Rect) {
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

fn draw_killers(sum: &Statistics, canvas: &mut Canvas<Msg>, area: Rect) {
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

fn draw_accuracy(percents: &[u8], canvas: &mut Canvas<Msg>, area: Rect) {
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
