//! What the coach's reviews say of the player: a title, accuracy over time, and the commonest mistakes.

use itertools::Itertools;

use crate::engine::{Game, Record, RunId, Slot, count};
use crate::progress::accuracy;
use crate::progress::review::Review;
use crate::progress::skill::{Assessment, Bearing, HARDEST_TITLE_STAKE, Habit, Skill, TITLE_GAMES};
use crate::ui::widgets::Constraint::{Fill, Max};
use crate::ui::widgets::{Chart, Layout, Painter, Rect, Span, Tone, below, row, split_line};
use crate::ui::{Effect, Query, Session};

/// How many of the latest ranked runs are charted.
const RUNS_CHARTED: usize = 60;
/// A review takes a moment, so the page fills a few runs at a time.
const RUNS_AT_ONCE: usize = 5;
const HABITS_SHOWN: usize = 3;

/// The reviews of the latest games of Scoundrel.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Reviews {
    /// The latest comes first.
    done: Vec<(Record, Assessment)>,
    waiting: Vec<Record>,
}

impl Reviews {
    pub fn of(history: &[Record]) -> Self {
        let (mut waiting, mut charted, mut whole) = (Vec::new(), 0, 0);
        // By when they began, since a player can choose the order in which games end.
        for run in history.iter().sorted_by_key(|run| run.began()).rev() {
            let is_charted = charted < RUNS_CHARTED && is_charted(run);
            let bearing = if whole < TITLE_GAMES { Bearing::of(run) } else { None };
            if is_charted || bearing.is_some() {
                waiting.push(run.clone());
            }
            charted += usize::from(is_charted);
            whole += usize::from(bearing == Some(Bearing::Whole));
        }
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
            let run = self.waiting.remove(at);
            if let Some(assessment) = assessment {
                self.done.push((run, assessment));
            }
        }
    }

    /// The accuracy of each run of a mode, oldest first.
    pub fn accuracy(&self, mode: &str) -> Vec<u8> {
        self.accuracy_where(|run| is_charted(run) && run.mode == mode)
    }

    fn accuracy_where(&self, is_wanted: impl Fn(&Record) -> bool) -> Vec<u8> {
        let runs = self.done.iter().rev().filter(|(run, _)| is_wanted(run));
        runs.filter_map(|(_, assessment)| assessment.losses.accuracy()).collect()
    }

    fn skill(&self, session: &Session) -> Option<Skill> {
        let runs = self.done.iter();
        let runs = runs.filter_map(|(run, assessment)| Some((Bearing::of(run)?, assessment)));
        Some(Skill::of(runs)?.with_unfinished(self.unfinished(session)))
    }

    /// How many ranked games were begun since the first of the title's, and have not ended.
    fn unfinished(&self, session: &Session) -> usize {
        let whole = self.done.iter().filter(|(run, _)| Bearing::of(run) == Some(Bearing::Whole));
        let Some((first, _)) = whole.take(TITLE_GAMES).last() else { return 0 };
        let headers = session.saves.iter().chain(&session.in_other_windows).map(|it| &it.header);
        let ranked = headers.filter(|it| it.slot() == Slot::Ranked(Game::Scoundrel));
        ranked.filter(|it| it.started >= first.began()).count()
    }

    /// For plain mode.
    pub fn tell(&self, session: &Session) -> Vec<String> {
        let Some(skill) = self.skill(session) else { return Vec::new() };
        let mut lines = Vec::new();
        if let Some(title) = skill.title() {
            lines.push(format!("Your title is {}.", title.name));
        }
        lines.extend([standing(&skill), accuracy::MEANING.to_owned()]);
        if let Some(habit) = skill.habits().first() {
            let (kind, figures) = (habit.kind, frequency_and_cost(habit));
            lines.push(format!("Your commonest mistake: {kind}, {figures}. {}", kind.remedy()));
        }
        lines
    }

    pub fn draw(&self, session: &Session, canvas: &mut Painter, area: Rect) {
        let skill = self.skill(session);
        let title = skill.as_ref().and_then(Skill::title).map_or("No title yet", |it| it.name);
        let title = Tone::Accent.bold(title.to_uppercase());
        let standing = skill.as_ref().map_or_else(how_to_earn_a_title, standing);
        let mut waiting = Vec::new();
        if !self.waiting.is_empty() {
            waiting
                .push(Tone::Dim.span(format!("{} to review…", count(self.waiting.len(), "game"))));
        }
        split_line(canvas, row(area, 0), vec![title], waiting);
        let mut standing_height = canvas.paragraph(below(area, 1), Tone::Plain, &standing);
        if skill.is_some() {
            let rest = below(area, 1 + standing_height);
            standing_height += canvas.paragraph(rest, Tone::Dim, accuracy::MEANING);
        }

        let gap = if area.height >= 14 { 1 } else { 0 };
        let habits = habit_lines(&skill.as_ref().map(Skill::habits).unwrap_or_default());
        let [chart, list] = Layout::vertical([Fill(1), Max(habits.len() as u16)])
            .spacing(gap)
            .areas(below(area, 1 + standing_height + gap));
        self.draw_chart(canvas, chart);
        canvas.lines(list, habits);
    }

    fn draw_chart(&self, canvas: &mut Painter, area: Rect) {
        let percents = self.accuracy_where(|run| Bearing::of(run) == Some(Bearing::Whole));
        if area.height < 4 || percents.is_empty() {
            return;
        }
        canvas.text(row(area, 0), heading("Accuracy", "of each game, oldest first"));
        let bars: Vec<_> = percents.iter().map(|&percent| (percent.into(), Tone::Weapon)).collect();
        Chart { bars: &bars, range: 0..=100, unit: "%" }.draw(canvas, below(area, 1));
    }
}

fn is_charted(run: &Record) -> bool {
    run.is_ranked() && Review::counts_for_skill(run)
}

fn how_to_earn_a_title() -> String {
    format!(
        "A title takes {TITLE_GAMES} ranked games, with full life and the whole deck or at stakes 1 to {HARDEST_TITLE_STAKE}."
    )
}

/// The accuracy, and what the title means or takes.
fn standing(skill: &Skill) -> String {
    let games = if skill.games == 1 { "game".to_owned() } else { count(skill.games, "game") };
    let cut_short = match skill.cut_short {
        0 => String::new(),
        runs => format!(", and {runs} that you left or made practice"),
    };
    let mut sentences =
        vec![format!("Your accuracy is {}% over your last {games}{cut_short}.", skill.accuracy)];
    match skill.title() {
        Some(_) if skill.is_unproved => {
            sentences.push("Those games were over too soon to earn a higher title.".to_owned());
        }
        Some(title) => {
            sentences.push(format!("Such play {}.", title.play));
            let next = skill.next_title();
            sentences.extend(next.map(|next| format!("{} takes {}%.", next.name, next.least)));
        }
        None if skill.games == TITLE_GAMES => {
            sentences.push(format!("End your {} unfinished games for a title.", skill.unfinished));
        }
        None => sentences.push(format!("Play {} more for a title.", TITLE_GAMES - skill.games)),
    }
    sentences.join(" ")
}

fn heading(title: &'static str, note: &'static str) -> Vec<Span<'static>> {
    vec![Tone::Accent.bold(title), "  ".into(), Tone::Dim.span(note)]
}

fn frequency_and_cost(habit: &Habit) -> String {
    let change = habit.before.change_to(habit.after);
    match habit.times {
        1 => format!("once, {change} to win"),
        times => format!("{times} times, on average {change} to win"),
    }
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
