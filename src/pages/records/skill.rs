//! What the coach's reviews say of the player: a title, skill over time, and the commonest mistakes.

use crate::engine::{Record, RunId, count};
use crate::progress::review::Review;
use crate::progress::skill::{Assessment, Habit, RECENT_GAMES, points};
use crate::ui::widgets::{
    Chart, Painter, Rect, Span, Tone, below, last_rows, row, rows, split_line,
};
use crate::ui::{Effect, Query};

/// How many of the latest runs are reviewed.
const RUNS_REVIEWED: usize = 60;
/// A review takes a moment, so the page fills a few runs at a time.
const RUNS_AT_ONCE: usize = 5;

/// The reviews of the latest ranked games of Scoundrel.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Reviews {
    /// The mode of each run, and its review. The latest comes first.
    done: Vec<(String, Assessment)>,
    waiting: Vec<(RunId, String)>,
}

impl Reviews {
    pub fn of(history: &[Record]) -> Self {
        let latest =
            history.iter().rev().filter(|run| run.is_ranked() && Review::is_possible_for(run));
        let waiting = latest.take(RUNS_REVIEWED).map(|run| (run.id, run.mode.clone())).collect();
        Self { done: Vec::new(), waiting }
    }

    pub fn is_empty(&self) -> bool {
        self.done.is_empty() && self.waiting.is_empty()
    }

    /// Asks for the next few, if any are still to come.
    pub fn load(&self) -> Option<Effect> {
        let ids: Vec<_> = self.waiting.iter().take(RUNS_AT_ONCE).map(|run| run.0).collect();
        if ids.is_empty() { None } else { Some(Effect::Load(Query::Assessments(ids))) }
    }

    pub fn receive(&mut self, loaded: Vec<(RunId, Option<Assessment>)>) {
        for (id, assessment) in loaded {
            let Some(at) = self.waiting.iter().position(|run| run.0 == id) else { continue };
            let (_, mode) = self.waiting.remove(at);
            self.done.extend(assessment.map(|assessment| (mode, assessment)));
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

    /// The player's title if they have one, and what it rests on.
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
        let title = title.map(|title| format!("Your title is {title}."));
        let habit = self.recent().habits().first().map(|habit| {
            format!(
                "Your commonest mistake: {}, {}. {}",
                habit.kind,
                toll(habit),
                habit.kind.remedy()
            )
        });
        title.into_iter().chain([standing]).chain(habit).collect()
    }

    pub fn draw(&self, canvas: &mut Painter, area: Rect) {
        let waiting = (!self.waiting.is_empty())
            .then(|| Tone::Dim.span(format!("{} to review…", count(self.waiting.len(), "game"))));
        let (title, standing) = self.standing().unwrap_or_default();
        let title = Tone::Accent.bold(title.unwrap_or("No title yet").to_uppercase());
        split_line(canvas, row(area, 0), vec![title], Vec::from_iter(waiting));
        let spacing = u16::from(area.height >= 14);
        let area =
            below(area, 1 + canvas.paragraph(below(area, 1), Tone::Plain, &standing) + spacing);
        let habits = self.recent().habits();
        let list =
            last_rows(area, if habits.is_empty() { 0 } else { habits.len().min(3) as u16 + 2 });
        self.draw_chart(canvas, rows(area, 0, area.height.saturating_sub(list.height + spacing)));
        draw_habits(&habits, canvas, list);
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

fn toll(habit: &Habit) -> String {
    format!("{} at {} each", count(habit.times, "time"), points(habit.cost))
}

fn draw_habits(habits: &[Habit], canvas: &mut Painter, area: Rect) {
    let Some(commonest) = habits.first() else { return };
    let line = |habit: &Habit| {
        vec![
            Tone::Bad.span(format!("{:<26}", habit.kind.to_string())),
            Tone::Plain.span(toll(habit)),
        ]
    };
    let mut lines = vec![heading("Your commonest mistakes", "")];
    lines.extend(habits.iter().take(3).map(line));
    lines.insert(2, vec![Tone::Magic.span(format!("  {}", commonest.kind.remedy()))]);
    canvas.lines(area, lines);
}
