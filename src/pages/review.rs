//! Going over a finished game with the coach, a move at a time.

use crate::engine::{Run, RunId, joined, place_of};
use crate::progress::review::{Decision, Review};
use crate::rules::Dungeon;
use crate::ui::action::{
    CHOOSE, DOWN, EXIT, FIRST, HELP, HINT, LAST, LEFT, NEXT_TAB, PAGE_DOWN, PAGE_UP, PREVIOUS_TAB,
    RIGHT, TAKE_OVER, UP, WINNING_LINE,
};
use crate::ui::dungeon::{Detail, Prompt, draw_position};
use crate::ui::verdict::{self, tone};
use crate::ui::widgets::Constraint::{Fill, Length};
use crate::ui::widgets::{
    Canvas, Chart, Column, Layout, Nav, Rect, Span, Tone, below, page, row, split_line, table,
};
use crate::ui::{Effect, Job, Keys, NewRun, Out, Reply, Route, Scene, Session};

const COLUMNS: &[Column] = &[
    Column::number("#", 2),
    Column::text("Played", 8),
    Column::text("Grade", 10),
    Column::text("Better", 8),
    Column::text("Chance", 13),
    Column::text("Kind", 23),
];

#[derive(Debug, Clone, PartialEq)]
pub struct ReviewPage {
    /// Once the review has come, its position is just before the move that is shown.
    run: Run<Dungeon>,
    /// Absent while the coach thinks.
    review: Option<Review>,
    tab: Tab,
    detail: Detail,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tab {
    /// One move, on the table where it was made.
    Table,
    Totals,
}

#[derive(Debug, Clone, PartialEq, Eq, derive_more::From)]
pub enum Msg {
    #[from]
    Nav(Nav),
    PreviousMistake,
    NextMistake,
    Open(Tab),
    Compare,
    TryAgain,
    /// For plain mode, which has no cursor. It holds the number of moves before the one to retry.
    TryAgainAfter(usize),
    WinningLine,
    Back,
    Help,
    Reviewed(RunId, Review),
}

pub fn keys(tab: Tab, has_winning_line: bool) -> Keys<Msg> {
    let on = |shown_on: Tab, label| if tab == shown_on { label } else { "" };
    let (vertical, up, down, other, title) = match tab {
        Tab::Table => ("mistake", Msg::PreviousMistake, Msg::NextMistake, Tab::Totals, "totals"),
        Tab::Totals => ("move", Nav::Up.into(), Nav::Down.into(), Tab::Table, ""),
    };
    Keys::on(
        "a review",
        [
            (UP, vertical, up),
            (DOWN, vertical, down),
            (LEFT, on(Tab::Table, "move"), Nav::Up.into()),
            (RIGHT, on(Tab::Table, "move"), Nav::Down.into()),
            (CHOOSE, on(Tab::Totals, "see it"), Msg::Open(other)),
            (HINT, "", Msg::Compare),
            (TAKE_OVER, "try again", Msg::TryAgain),
            (NEXT_TAB, title, Msg::Open(other)),
            (PREVIOUS_TAB, "", Msg::Open(other)),
            (WINNING_LINE, if has_winning_line { "winning line" } else { "" }, Msg::WinningLine),
            (PAGE_UP, "", Nav::PageUp.into()),
            (PAGE_DOWN, "", Nav::PageDown.into()),
            (FIRST, "", Nav::First.into()),
            (LAST, "", Nav::Last.into()),
            (EXIT, "back", Msg::Back),
            (HELP, "help", Msg::Help),
        ],
    )
}

impl ReviewPage {
    pub fn new(mut run: Run<Dungeon>) -> Self {
        run.forget_undone();
        Self { run, review: None, tab: Tab::Totals, detail: Detail::Brief }
    }

    pub fn load(&self) -> Vec<Effect> {
        match self.review {
            Some(_) => Vec::new(),
            None => vec![Effect::Compute(Job::Review(Box::new(self.run.clone())))],
        }
    }

    pub fn update(mut self, msg: Msg, session: &Session) -> (Self, Out<Msg>) {
        let cursor = self.cursor();
        let out = match msg {
            Msg::Back => Out::go(Route::Back),
            Msg::Help => Out::go(Route::Help),
            Msg::Reviewed(id, review) if id == self.run.header().id && self.review.is_none() => {
                let worst = review.worst();
                self.tab = if worst.is_some() { Tab::Table } else { Tab::Totals };
                self.review = Some(review);
                self.go_to(worst.unwrap_or(0))
            }
            Msg::Reviewed(..) => Out::none(),
            _ if self.review.is_none() => Out::warn("The coach is still thinking."),
            Msg::Nav(nav) => self.go_to(nav.in_list(cursor, self.run.line().len())),
            Msg::PreviousMistake => match self.mistakes().into_iter().rfind(|&at| at < cursor) {
                Some(at) => self.go_to(at),
                None => Out::inform("No mistake before this."),
            },
            Msg::NextMistake => match self.mistakes().into_iter().find(|&at| at > cursor) {
                Some(at) => self.go_to(at),
                None => Out::inform("No mistake after this."),
            },
            Msg::Open(tab) => {
                self.tab = tab;
                Out::none()
            }
            Msg::Compare => {
                self.detail = self.detail.toggled();
                Out::none()
            }
            Msg::TryAgain => self.try_again(session),
            Msg::TryAgainAfter(moves) => match self.run.seek(moves) {
                Ok(()) => self.try_again(session),
                Err(why) => Out::warn(why),
            },
            Msg::WinningLine => self.show_winning_line(),
        };
        (self, out)
    }

    pub fn keys(&self) -> Keys<Msg> {
        let review = self.review.as_ref();
        let keys = keys(self.tab, review.and_then(Review::winning_line).is_some());
        match (self.tab, review.and_then(|it| it.decisions.get(self.cursor()))) {
            (Tab::Table, Some(decision)) => self.detail.offer(&decision.hint, keys),
            (Tab::Table, None) | (Tab::Totals, _) => keys,
        }
    }

    /// How many moves come before the one that is shown.
    fn cursor(&self) -> usize {
        self.run.moves().len()
    }

    fn mistakes(&self) -> Vec<usize> {
        self.review.iter().flat_map(Review::faults).collect()
    }

    fn go_to(&mut self, moves: usize) -> Out<Msg> {
        self.run.seek(moves).map_or_else(Out::warn, |()| Out::none())
    }

    fn try_again(&self, session: &Session) -> Out<Msg> {
        let trial = NewRun { is_trial: true, ..NewRun::continuing(&self.run.clone().into()) };
        let mut notice =
            format!("Move {} again, as practice. The coach grades each move.", self.cursor() + 1);
        if !session.terminal.is_plain {
            notice += &format!(" {} goes back.", session.key(&self.keys(), EXIT));
        }
        Out::go(Route::start(trial)).and(Out::inform(notice))
    }

    fn show_winning_line(&self) -> Out<Msg> {
        let Some(last) = self.review.as_ref().and_then(Review::winning_line) else {
            return Out::inform("There is no other winning line to show.");
        };
        let mut run = self.run.clone();
        run.rename("winning line");
        match run.seek(last.moves_made).and_then(|()| run.play_line(&last.line)) {
            Ok(()) => Out::go(Route::Replay(Box::new(run.into()), last.moves_made)),
            Err(why) => Out::warn(why),
        }
    }

    pub fn view(&self, session: &Session, canvas: &mut Canvas<Msg>, area: Rect) {
        let Some(review) = &self.review else {
            let area = page(canvas, area, "Review");
            return canvas.text(row(area, 0), Tone::Dim.span("The coach is going over your game…"));
        };
        match (self.tab, review.decisions.get(self.cursor())) {
            (Tab::Table, Some(decision)) => draw_move(self, decision, session, canvas, area),
            (Tab::Table, None) | (Tab::Totals, _) => {
                draw_totals(review, self.cursor(), canvas, area)
            }
        }
    }

    pub fn read_line(&self, line: &str) -> Reply<Msg> {
        let Some(number) = line.strip_prefix("try") else { return Reply::no_game(line) };
        let length = self.run.line().len();
        match place_of(number) {
            Some(moves) if moves < length => Reply::Send(Msg::TryAgainAfter(moves)),
            _ => Reply::say(format!("Type try and a move from 1 to {length}.")),
        }
    }

    pub fn tell(&self) -> Option<Vec<String>> {
        let review = self.review.as_ref()?;
        let mut lines = review.explained_summary();
        if let Some(winning) = review.winning_line() {
            lines.push(format!("From there: {}", joined(&winning.line, " ")));
        }
        lines.extend(review.mistakes_in_words());
        if let Some(at) = review.worst() {
            lines.push(format!("Type try {} to play that move again.", at + 1));
        }
        Some(lines)
    }
}

fn draw_move(
    screen: &ReviewPage,
    decision: &Decision,
    session: &Session,
    canvas: &mut Canvas<Msg>,
    area: Rect,
) {
    let scene =
        Scene { hint: Some(&decision.hint), aside: None, ..Scene::of_replay(&screen.run, session) };
    let is_roomy = area.width >= 72;
    let prompt = Prompt { words: verdict::line(decision, is_roomy), aside: None };
    let header = canvas.without_clicks(|canvas| {
        draw_position(&scene, Some(decision.played), screen.detail, prompt, canvas, area)
    });
    let mut title = vec![Tone::Accent.bold("REVIEW  ")];
    let mistakes = screen.mistakes();
    if let Some(place) = mistakes.iter().position(|&at| at == screen.cursor()) {
        title.push(Tone::Plain.span(format!("mistake {} of {}", place + 1, mistakes.len())));
        if is_roomy && let Some(kind) = decision.fault() {
            title.push(tone(decision.grade()).bold(format!(": {kind}")));
        }
    }
    let room = if is_roomy { format!("room {} · ", decision.room) } else { String::new() };
    let place = format!("{room}move {}/{}", screen.cursor() + 1, screen.run.line().len());
    split_line(canvas, header, title, vec![Tone::Dim.span(place)]);
    canvas.on_wheel(Msg::Nav);
}

fn draw_totals(review: &Review, cursor: usize, canvas: &mut Canvas<Msg>, area: Rect) {
    let mut area = page(canvas, area, "Review");
    // The smallest window needs its rows for the moves.
    let lines =
        if area.height < 12 { review.summary().to_vec() } else { review.explained_summary() };
    for line in lines {
        area = below(area, canvas.paragraph(area, Tone::Plain, &line));
    }
    if area.height >= 14 {
        let [chart, rest] =
            Layout::vertical([Length(area.height / 3), Fill(1)]).spacing(1).areas(below(area, 1));
        draw_chances(review, cursor, canvas, chart);
        area = rest;
    }
    let decisions = &review.decisions;
    table(canvas, area, COLUMNS, decisions.len(), cursor, |at| cells(at, &decisions[at]));
}

/// A bar for the chance after each move, with a mark under the one at the cursor.
fn draw_chances(review: &Review, cursor: usize, canvas: &mut Canvas<Msg>, area: Rect) {
    let bar = |decision: &Decision| (decision.after.percent().into(), tone(decision.grade()));
    let bars: Vec<_> = review.decisions.iter().map(bar).collect();
    let places = Chart { bars: &bars, range: 0..=100, unit: "%" }.draw(canvas, area);
    for (place, at) in places.iter().zip(bars.len() - places.len()..) {
        canvas.on_click(*place, Msg::Nav(Nav::To(at)));
        if at == cursor {
            canvas.text(Rect { y: place.bottom(), height: 1, ..*place }, Tone::Accent.bold("▲"));
        }
    }
}

fn cells(at: usize, decision: &Decision) -> Vec<Span<'static>> {
    let (better, chance) = match decision.given_up() {
        _ if decision.lost_score.is_some() => {
            (decision.hint.best.in_short(), decision.after.to_string())
        }
        ..=0 => (String::new(), decision.after.to_string()),
        1.. => (decision.hint.best.in_short(), decision.change()),
    };
    vec![
        (at + 1).to_string().into(),
        decision.played.in_short().into(),
        tone(decision.grade()).span(decision.grade().to_string()),
        better.into(),
        chance.into(),
        decision.fault().unwrap_or_default().into(),
    ]
}
