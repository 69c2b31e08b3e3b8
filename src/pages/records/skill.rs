//! What the coach's reviews say of the player: a title, skill over time, and the commonest mistakes.

use crate::engine::{Record, RunId, count};
use crate::progress::review::Review;
use crate::progress::skill::{Assessment, Habit, RECENT_GAMES, points};
use crate::ui::widgets::Constraint::{Fill, Max};
use crate::ui::widgets::{Chart, Layout, Painter, Rect, Span, Tone, below, row, split_line};
use crate::ui::{Effect, Query};

/// How many of the latest runs are reviewed.
const RUNS_REVIEWED: usize = 60;
/// A review takes a moment, so the page fills a few runs at a time.
const RUNS_AT_ONCE: usize = 5;
const HABITS_SHOWN: usize = 3;

/// The reviews of the latest ranked games of Scoundrel.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Reviews {
    /// The mode of each run, and its review. The latest comes first.
    done: Vec<(String, Assessment)>,
    waiting: Vec<Record>,
}

impl Reviews {
    pub fn of(history: &[Record]) -> Self {
        let latest =
            history.iter().rev().filter(|run| run.is_ranked() && Review::counts_for_skill(run));
        let waiting = latest.take(RUNS_REVIEWED).cloned().collect();
        Self { done: Vec::new(), waiting }
    }

    pub fn is_empty(&self) -> bool {
        self.done.is_empty() && self.waiting.is_empty()
    }

    /// Asks for the next few, if any are still to come.
    pub fn load(&self) -> Option<Effect> {
        let runs: Vec<_> = self.waiting.iter().take(RUNS_AT_ONCE).cloned().collect();
        if runs.is_empty() { None } else { Some(Effect::Load(Query::Assessments(runs))) }
    }

    pub fn receive(&mut self, loaded: Vec<(RunId, Option<Assessment>)>) {
        for (id, assessment) in loaded {
            let Some(at) = self.waiting.iter().position(|run| run.id == id) else { continue };
            let mode = self.waiting.remove(at).mode;
            if let Some(assessment) = assessment {
                self.done.push((mode, assessment));
            }
        }
    }

    /// The accuracy of each run of a mode, oldest first.
    pub fn accuracy(&self, mode: &str) -> Vec<u8> {
        let runs = self.done.iter().rev().filter(|run| run.0 == mode);
        runs.filter_map(|(_, assessment)| assessment.accuracy()).collect()
    }

    fn recent(&self) -> Assessment {
        Assessment::total(self.done.iter().take(RECENT_GAMES).map(|run| &run.1))
    }

    /// The player's title if they have one, and the sentences that explain it.
    fn standing(&self) -> Option<(Option<&'static str>, String)> {
        let recent = self.recent();
        let games = match self.done.len().min(RECENT_GAMES) {
            1 => "game".to_owned(),
            games => count(games, "game"),
        };
        let mean = points(recent.given_up_a_decision()?);
        let skill =
            format!("You gave up {mean} of winning chance a decision in your last {games}.");
        let outlook = match recent.title() {
            None => "A title takes about two whole games.".to_owned(),
            Some((title, None)) => format!("That is as good as {}.", title.player),
            Some((_, Some(next))) => {
                format!(
                    "{} takes {}, which is what {} gives up.",
                    next.name,
                    points(next.at_most),
                    next.player
                )
            }
        };
        Some((recent.title().map(|(title, _)| title.name), format!("{skill} {outlook}")))
    }

    /// For plain mode.
    pub fn tell(&self) -> Vec<String> {
        let Some((title, standing)) = self.standing() else { return Vec::new() };
        let mut lines = Vec::new();
        if let Some(title) = title {
            lines.push(format!("Your title is {title}."));
        }
        lines.push(standing);
        if let Some(habit) = self.recent().habits().first() {
            let (kind, figures) = (habit.kind, frequency_and_cost(habit));
            lines.push(format!("Your commonest mistake: {kind}, {figures}. {}", kind.remedy()));
        }
        lines
    }

    pub fn draw(&self, canvas: &mut Painter, area: Rect) {
        let (title, standing) = self.standing().unwrap_or_default();
        let title = Tone::Accent.bold(title.unwrap_or("No title yet").to_uppercase());
        let mut waiting = Vec::new();
        if !self.waiting.is_empty() {
            waiting
                .push(Tone::Dim.span(format!("{} to review…", count(self.waiting.len(), "game"))));
        }
        split_line(canvas, row(area, 0), vec![title], waiting);
        let standing_height = canvas.paragraph(below(area, 1), Tone::Plain, &standing);

        let gap = if area.height >= 14 { 1 } else { 0 };
        let habits = habit_lines(&self.recent().habits());
        let [chart, list] = Layout::vertical([Fill(1), Max(habits.len() as u16)])
            .spacing(gap)
            .areas(below(area, 1 + standing_height + gap));
        self.draw_chart(canvas, chart);
        canvas.lines(list, habits);
    }

    fn draw_chart(&self, canvas: &mut Painter, area: Rect) {
        if area.height < 4 {
            return;
        }
        canvas.text(
            row(area, 0),
            heading("Points given up a decision", "oldest first; lower is better"),
        );
        let means = self.done.iter().rev().filter_map(|(_, run)| run.given_up_a_decision());
        let bars: Vec<_> = means.map(|mean| (mean.into(), Tone::Weapon)).collect();
        let highest = bars.iter().map(|bar: &(i64, _)| bar.0 / 100 + 1).max().unwrap_or(1);
        Chart { bars: &bars, range: 0..=highest, unit: "" }
            .draw_in_hundredths(canvas, below(area, 1));
    }
}

fn heading(title: &'static str, note: &'static str) -> Vec<Span<'static>> {
    vec![Tone::Accent.bold(title), "  ".into(), Tone::Dim.span(note)]
}

fn frequency_and_cost(habit: &Habit) -> String {
    format!("{} at {} each", count(habit.times, "time"), points(habit.cost))
}

/// The commonest mistakes, with a remedy under the first.
fn habit_lines(habits: &[Habit]) -> Vec<Vec<Span<'static>>> {
    let Some(commonest) = habits.first() else { return Vec::new() };
    let mut lines = vec![heading("Your commonest mistakes", "")];
    for habit in habits.iter().take(HABITS_SHOWN) {
        let kind = Tone::Bad.span(format!("{:<26}", habit.kind.to_string()));
        lines.push(vec![kind, Tone::Plain.span(frequency_and_cost(habit))]);
    }
    lines.insert(2, vec![Tone::Magic.span(format!("  {}", commonest.kind.remedy()))]);
    lines
}
