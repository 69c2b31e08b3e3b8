//! The records, with a tab each for high scores, history, statistics, skill, puzzles and feats.

mod challenges;
mod runs;
mod skill;
mod stats;

use strum::VariantArray;

use self::challenges::{draw_feats, draw_puzzles, tell_feats, tell_puzzles};
use self::runs::{
    HighScore, draw_history, draw_scores, nth_latest, score_tables, tell_history, tell_scores,
};
use self::skill::Reviews;
use crate::engine::{Game, Record, RunId, Statistics, place_of};
use crate::games::run::GameRun;
use crate::progress::feats::FEATS;
use crate::progress::modes::{OfMode, statistics_by_mode};
use crate::progress::rating::Standing;
use crate::progress::review::Review;
use crate::progress::skill::Assessment;
use crate::ui::action::{
    CHOOSE, DOWN, EXIT, FIRST, HELP, LAST, LEFT, NEXT_TAB, PAGE_DOWN, PAGE_UP, PREVIOUS_TAB,
    REVIEW, RIGHT, UP,
};
use crate::ui::widgets::Constraint::{Fill, Length};
use crate::ui::widgets::{Canvas, Layout, Nav, Rect, Tone, page, tabs};
use crate::ui::{Effect, History, Keys, Out, Query, RecordsTab as Tab, Reply, Route, Session};

#[derive(Debug, Clone, PartialEq)]
pub struct Records {
    /// The game and mode whose high scores to open on.
    wanted: Option<(Game, String)>,
    /// Whether to go straight on to the review of the latest game.
    wants_review: bool,
    /// Absent until the history has been read.
    totals: Option<Totals>,
    tab: Tab,
    /// Which of the open tab's modes is shown.
    mode: usize,
    cursor: usize,
    /// Reviews are slow, so they wait until a tab needs them.
    reviews: Option<Reviews>,
    /// The run whose journal is being read.
    opening: Option<(RunId, Purpose)>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Purpose {
    Replay,
    Review,
}

/// The history, and what it adds up to in each mode that has been played.
#[derive(Debug, Clone, PartialEq)]
struct Totals {
    history: History,
    scores: Vec<OfMode<Vec<HighScore>>>,
    statistics: Vec<OfMode<Statistics>>,
    puzzles: Standing,
}

#[derive(Debug, Clone, PartialEq, derive_more::From)]
pub enum Msg {
    #[from]
    Nav(Nav),
    Tab(Nav),
    Review,
    /// In plain mode: the run at this place in the history.
    ReviewAt(usize),
    Back,
    Help,

    History(History),
    Assessments(Vec<(RunId, Option<Assessment>)>),
    RunRead(RunId, Box<GameRun>),
}

pub fn keys(tab: Tab, has_review: bool) -> Keys<Msg> {
    let in_a_list = |label| if matches!(tab, Tab::Scores | Tab::History) { label } else { "" };
    let move_label = if tab == Tab::Feats { "move" } else { in_a_list("move") };
    Keys::on(
        "the records",
        [
            (NEXT_TAB, "next tab", Msg::Tab(Nav::Right)),
            (PREVIOUS_TAB, "", Msg::Tab(Nav::Left)),
            (LEFT, "page", Msg::Nav(Nav::Left)),
            (RIGHT, "page", Msg::Nav(Nav::Right)),
            (UP, move_label, Msg::Nav(Nav::Up)),
            (DOWN, move_label, Msg::Nav(Nav::Down)),
            (CHOOSE, in_a_list("replay"), Msg::Nav(Nav::Choose)),
            (REVIEW, if has_review { "review" } else { "" }, Msg::Review),
            (PAGE_UP, "", Msg::Nav(Nav::PageUp)),
            (PAGE_DOWN, "", Msg::Nav(Nav::PageDown)),
            (FIRST, "", Msg::Nav(Nav::First)),
            (LAST, "", Msg::Nav(Nav::Last)),
            (EXIT, "back", Msg::Back),
            (HELP, "help", Msg::Help),
        ],
    )
}

impl Records {
    pub fn at(tab: Tab) -> Self {
        Self {
            wanted: None,
            wants_review: false,
            totals: None,
            tab,
            mode: 0,
            cursor: 0,
            reviews: None,
            opening: None,
        }
    }

    pub fn at_scores_of(game: Game, mode: String) -> Self {
        Self { wanted: Some((game, mode)), ..Self::at(Tab::Scores) }
    }

    pub fn to_review_the_latest() -> Self {
        Self { wants_review: true, ..Self::at(Tab::History) }
    }

    pub fn load(&self) -> Vec<Effect> {
        match &self.totals {
            None => vec![Effect::Load(Query::History)],
            // Reviews that arrived while another page was open were dropped, so ask again.
            Some(_) => Vec::from_iter(self.reviews.as_ref().and_then(Reviews::load)),
        }
    }

    pub fn update(mut self, msg: Msg) -> (Self, Out<Msg>) {
        let out = match msg {
            Msg::Nav(nav @ (Nav::Left | Nav::Right)) => Out::effects(self.turn_page(nav)),
            Msg::Nav(nav @ Nav::Tab(_)) => {
                self.mode = nav.across(self.mode, self.modes().len());
                self.cursor = 0;
                Out::none()
            }
            Msg::Nav(nav) => {
                self.cursor = nav.in_list(self.cursor, self.rows());
                if nav.chooses() { self.open_selected(Purpose::Replay) } else { Out::none() }
            }
            Msg::Tab(nav) => Out::effects(self.open_tab(nav)),
            Msg::Review => self.open_selected(Purpose::Review),
            Msg::ReviewAt(at) => {
                match self.totals.as_ref().and_then(|totals| nth_latest(&totals.history, at)) {
                    Some(run) => self.open(run.clone(), Purpose::Review),
                    None => Out::warn("There is no such game."),
                }
            }
            Msg::Back => Out::go(Route::Back),
            Msg::Help => Out::go(Route::Help),

            Msg::History(history) => self.add_up(history),
            Msg::Assessments(assessments) => match &mut self.reviews {
                Some(reviews) => {
                    reviews.receive(assessments);
                    Out::effects(reviews.load())
                }
                None => Out::none(),
            },
            Msg::RunRead(id, run) => match self.opening.take_if(|(asked, _)| *asked == id) {
                Some((_, Purpose::Replay)) => Out::go(Route::Replay(run, 0)),
                Some((_, Purpose::Review)) => Out::review(&run),
                None => Out::none(),
            },
        };
        (self, out)
    }

    fn add_up(&mut self, history: History) -> Out<Msg> {
        let latest = history.records.iter().rfind(|run| Review::is_possible_for(run)).cloned();
        self.totals = Some(Totals {
            scores: score_tables(&history),
            statistics: statistics_by_mode(&history.records),
            puzzles: Standing::of(&history.records),
            history,
        });
        match latest {
            Some(run) if self.wants_review => self.open(run, Purpose::Review),
            _ => Out::effects(self.turn_to_latest()),
        }
    }

    fn open_selected(&mut self, purpose: Purpose) -> Out<Msg> {
        match self.selected() {
            Some(run) => self.open(run.clone(), purpose),
            None => Out::none(),
        }
    }

    fn open(&mut self, run: Record, purpose: Purpose) -> Out<Msg> {
        self.opening = Some((run.id, purpose));
        Out::effect(Effect::Load(Query::FinishedRun(Box::new(run))))
    }

    /// Goes to the next or the previous mode, and on to another tab when there are no more.
    fn turn_page(&mut self, nav: Nav) -> Option<Effect> {
        let is_back = nav == Nav::Left;
        let mut effect = None;
        if is_back && self.mode > 0 {
            self.mode -= 1;
        } else if !is_back && self.mode + 1 < self.modes().len() {
            self.mode += 1;
        } else {
            effect = self.open_tab(nav);
            self.mode = if is_back { self.modes().len().saturating_sub(1) } else { 0 };
        }
        self.cursor = 0;
        effect
    }

    fn open_tab(&mut self, nav: Nav) -> Option<Effect> {
        self.tab = Tab::VARIANTS[nav.across(self.tab as usize, Tab::VARIANTS.len())];
        self.turn_to_latest()
    }

    /// Turns to the wanted mode, or else the one played last, with the cursor on the latest run.
    fn turn_to_latest(&mut self) -> Option<Effect> {
        let totals = self.totals.as_ref()?;
        let records = &totals.history.records;
        let latest = records.iter().rfind(|run| run.is_ranked()).or(records.last());
        let wanted = self.wanted.clone().or(latest.map(|run| (run.game, run.mode.clone())));
        let is_wanted = |game: Game, mode: &String| Some((game, mode.clone())) == wanted;
        (self.mode, self.cursor) = (0, 0);
        match self.tab {
            Tab::Scores => {
                self.mode = totals.scores.iter().position(|it| is_wanted(it.game, &it.mode))?;
                let rows = &totals.scores[self.mode].value;
                self.cursor = rows.iter().position(|score| Some(&score.run) == latest)?;
                None
            }
            Tab::History | Tab::Puzzles => None,
            Tab::Feats => Some(Effect::Load(Query::Progress)),
            Tab::Statistics | Tab::Skill => {
                if self.tab == Tab::Statistics {
                    let mode = totals.statistics.iter().position(|it| is_wanted(it.game, &it.mode));
                    self.mode = mode.unwrap_or(0);
                }
                if self.reviews.is_some() {
                    return None;
                }
                self.reviews.insert(Reviews::of(records)).load()
            }
        }
    }

    pub fn view(&self, session: &Session, canvas: &mut Canvas<Msg>, area: Rect) {
        let inside = page(canvas, area, "Records");
        let gap = if inside.height >= 18 { 1 } else { 0 };
        let under_tabs = Layout::vertical([Length(1), Fill(1)]).spacing(gap);
        let [tab_bar, mut area] = under_tabs.areas(inside);
        let titles: Vec<_> = Tab::VARIANTS.iter().map(Tab::to_string).collect();
        canvas.nest(Msg::Tab, |canvas| tabs(canvas, tab_bar, &titles, self.tab as usize));
        let Some(totals) = &self.totals else { return };
        if !self.modes().is_empty() {
            let [mode_bar, rest] = under_tabs.areas(area);
            tabs(canvas, mode_bar, &self.modes(), self.mode);
            area = rest;
        }
        match self.tab {
            Tab::Scores if let Some(table) = totals.scores.get(self.mode) => {
                draw_scores(&table.value, self.cursor, canvas, area);
            }
            Tab::History if self.rows() > 0 => {
                draw_history(&totals.history, self.cursor, canvas, area);
            }
            Tab::Statistics if let Some(mode) = totals.statistics.get(self.mode) => {
                let accuracy = self.reviews.as_ref().map(|reviews| reviews.accuracy(&mode.title));
                stats::draw(mode, &accuracy.unwrap_or_default(), canvas, area);
            }
            Tab::Skill
                if let Some(reviews) = &self.reviews
                    && !reviews.is_empty() =>
            {
                reviews.draw(canvas, area);
            }
            Tab::Puzzles if !totals.puzzles.tries.is_empty() => {
                draw_puzzles(&totals.puzzles, canvas, area)
            }
            Tab::Feats => {
                draw_feats(&session.progress, &totals.history.zone, self.cursor, canvas, area);
            }
            Tab::Scores | Tab::History | Tab::Statistics | Tab::Skill | Tab::Puzzles => {
                canvas.paragraph(area, Tone::Dim, when_empty(self.tab));
            }
        }
    }

    pub fn keys(&self) -> Keys<Msg> {
        keys(self.tab, self.selected().is_some_and(Review::is_possible_for))
    }

    pub fn read_line(&self, line: &str) -> Reply<Msg> {
        match line.strip_prefix("review ").and_then(place_of) {
            Some(at) => Reply::Send(Msg::ReviewAt(at)),
            None => Reply::no_game(line),
        }
    }

    /// For plain mode. The history is left out if a notice or a question follows, since it is long.
    pub fn tell(&self, more_follows: bool, session: &Session) -> Option<Vec<String>> {
        let totals = self.totals.as_ref()?;
        let mut lines = match self.tab {
            Tab::Scores => tell_scores(&totals.scores),
            Tab::History if more_follows => Vec::new(),
            Tab::History => tell_history(&totals.history),
            Tab::Feats => tell_feats(&session.progress),
            Tab::Statistics | Tab::Skill | Tab::Puzzles if totals.history.records.is_empty() => {
                vec!["No finished runs yet.".to_owned()]
            }
            Tab::Statistics | Tab::Skill | Tab::Puzzles => {
                let skill = self.reviews.iter().flat_map(Reviews::tell);
                let lines = totals.statistics.iter().map(stats::tell).chain(skill);
                lines.chain(tell_puzzles(&totals.puzzles)).collect()
            }
        };
        if !session.saves.is_empty() {
            lines.push("Type continue to play on.".to_owned());
        }
        Some(lines)
    }

    /// The titles of the open tab's pages. The history has one page for all modes.
    fn modes(&self) -> Vec<String> {
        match (&self.totals, self.tab) {
            (Some(totals), Tab::Scores) => {
                totals.scores.iter().map(|it| it.title.clone()).collect()
            }
            (Some(totals), Tab::Statistics) => {
                totals.statistics.iter().map(|it| it.title.clone()).collect()
            }
            (None, _) | (_, Tab::History | Tab::Skill | Tab::Puzzles | Tab::Feats) => Vec::new(),
        }
    }

    fn rows(&self) -> usize {
        match (&self.totals, self.tab) {
            (Some(totals), Tab::Scores) => {
                totals.scores.get(self.mode).map_or(0, |it| it.value.len())
            }
            (Some(totals), Tab::History) => totals.history.records.len(),
            (Some(_), Tab::Feats) => FEATS.len(),
            (None, _) | (_, Tab::Statistics | Tab::Skill | Tab::Puzzles) => 0,
        }
    }

    fn selected(&self) -> Option<&Record> {
        let totals = self.totals.as_ref()?;
        match self.tab {
            Tab::Scores => Some(&totals.scores.get(self.mode)?.value.get(self.cursor)?.run),
            Tab::History => nth_latest(&totals.history, self.cursor),
            Tab::Statistics | Tab::Skill | Tab::Puzzles | Tab::Feats => None,
        }
    }
}

fn when_empty(tab: Tab) -> &'static str {
    match tab {
        Tab::Scores => "No scores yet. Finish a run on a random deal, and it will stand here.",
        Tab::History => "No finished runs yet. Each will be listed here, to be replayed.",
        Tab::Statistics => "Finish a run, and its figures will be charted here.",
        Tab::Skill => "Finish Scoundrel on a random deal, without hints, to be rated.",
        Tab::Puzzles | Tab::Feats => "Try a puzzle, under Challenges, to earn a rating.",
    }
}
