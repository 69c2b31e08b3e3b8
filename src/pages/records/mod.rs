//! The records, with a tab each for the high scores, the history and the player's progress.

mod challenges;
mod delve;
mod progress;
mod runs;
mod scores;
mod skill;
mod stats;

use strum::VariantArray;

use self::challenges::tell_feats;
use self::progress::{Overview, Subject};
use self::runs::{draw_history, nth_latest, tell_history};
use self::scores::HighScore;
use self::skill::Reviews;
use crate::engine::{Game, Record, RunId, place_of};
use crate::games::run::GameRun;
use crate::progress::feats::FEATS;
use crate::progress::modes::ModeNames;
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
    /// The page of the tab of progress that covers the tabs, if one is open.
    subject: Option<Subject>,
    cursor: usize,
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
    names: ModeNames,
    scores: Vec<HighScore>,
    /// The row of the high scores on which they open.
    latest_score: usize,
    overview: Overview,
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

/// The arguments are the key bar's words for the keys that do not apply everywhere.
pub fn keys(moving: &'static str, choosing: &'static str, reviewing: &'static str) -> Keys<Msg> {
    Keys::on(
        "the records",
        [
            (NEXT_TAB, "next tab", Msg::Tab(Nav::Right)),
            (PREVIOUS_TAB, "", Msg::Tab(Nav::Left)),
            (LEFT, "", Msg::Tab(Nav::Left)),
            (RIGHT, "", Msg::Tab(Nav::Right)),
            (UP, moving, Msg::Nav(Nav::Up)),
            (DOWN, moving, Msg::Nav(Nav::Down)),
            (CHOOSE, choosing, Msg::Nav(Nav::Choose)),
            (REVIEW, reviewing, Msg::Review),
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
            subject: None,
            cursor: 0,
            opening: None,
        }
    }

    pub fn at_scores_of(game: Game, mode: String) -> Self {
        Self { wanted: Some((game, mode)), ..Self::at(Tab::Scores) }
    }

    pub fn at_feats() -> Self {
        Self { subject: Some(Subject::Feats), ..Self::at(Tab::Progress) }
    }

    pub fn to_review_the_latest() -> Self {
        Self { wants_review: true, ..Self::at(Tab::History) }
    }

    pub fn load(&self) -> Vec<Effect> {
        match &self.totals {
            None => vec![Effect::Load(Query::History)],
            // Reviews that arrived while another page was open were dropped, so ask again.
            Some(totals) => {
                Vec::from_iter(totals.overview.reviews.as_ref().and_then(Reviews::load))
            }
        }
    }

    pub fn update(mut self, msg: Msg) -> (Self, Out<Msg>) {
        let out = match msg {
            Msg::Nav(nav) => {
                self.cursor = nav.in_list(self.cursor, self.rows());
                if nav.chooses() { self.choose() } else { Out::none() }
            }
            Msg::Tab(nav) => Out::effects(self.open_tab(nav)),
            Msg::Review => self.open_selected(Purpose::Review),
            Msg::ReviewAt(at) => {
                match self.totals.as_ref().and_then(|totals| nth_latest(&totals.history, at)) {
                    Some(run) => self.open(run.clone(), Purpose::Review),
                    None => Out::warn("There is no such game."),
                }
            }
            Msg::Back => self.back(),
            Msg::Help => Out::go(Route::Help),

            Msg::History(history) => self.add_up(history),
            Msg::Assessments(assessments) => {
                match self.totals.as_mut().and_then(|it| it.overview.reviews.as_mut()) {
                    Some(reviews) => {
                        reviews.receive(assessments);
                        Out::effects(reviews.load())
                    }
                    None => Out::none(),
                }
            }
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
        let is_wanted = |run: &Record| {
            self.wanted.as_ref().is_none_or(|(game, mode)| run.game == *game && run.mode == *mode)
        };
        let latest_ranked = history.records.iter().rfind(|run| run.is_ranked() && is_wanted(run));
        let scores = scores::list(&history, latest_ranked);
        self.totals = Some(Totals {
            names: ModeNames::of(history.records.iter()),
            latest_score: scores.iter().position(|it| Some(&it.run) == latest_ranked).unwrap_or(0),
            scores,
            overview: Overview::of(&history),
            history,
        });
        match latest {
            Some(run) if self.wants_review => self.open(run, Purpose::Review),
            _ => Out::effects(self.enter_tab()),
        }
    }

    fn choose(&mut self) -> Out<Msg> {
        if let Some(totals) = &self.totals
            && self.tab == Tab::Progress
            && self.subject.is_none()
        {
            self.subject = totals.overview.subjects().get(self.cursor).copied();
            self.cursor = 0;
            return Out::none();
        }
        self.open_selected(Purpose::Replay)
    }

    /// Closes a subject's page, and leaves the cursor on its line. Otherwise leaves the records.
    fn back(&mut self) -> Out<Msg> {
        let (Some(totals), Some(subject)) = (&self.totals, self.subject.take()) else {
            return Out::go(Route::Back);
        };
        self.cursor = totals.overview.subjects().iter().position(|&it| it == subject).unwrap_or(0);
        Out::none()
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

    fn open_tab(&mut self, nav: Nav) -> Vec<Effect> {
        self.tab = Tab::VARIANTS[nav.across(self.tab as usize, Tab::VARIANTS.len())];
        self.subject = None;
        self.enter_tab()
    }

    /// Places the cursor, and asks for whatever more the tab needs.
    fn enter_tab(&mut self) -> Vec<Effect> {
        let Some(totals) = &mut self.totals else { return Vec::new() };
        self.cursor = if self.tab == Tab::Scores { totals.latest_score } else { 0 };
        if self.tab != Tab::Progress {
            return Vec::new();
        }
        let mut effects = vec![Effect::Load(Query::Progress)];
        // Plain mode waits for every answer, and asks for the feats by themselves.
        if totals.overview.reviews.is_none() && self.subject != Some(Subject::Feats) {
            let reviews = totals.overview.reviews.insert(Reviews::of(&totals.history.records));
            // The title depends on the games that other windows have left unfinished.
            effects.push(Effect::Load(Query::Saves));
            effects.extend(reviews.load());
        }
        effects
    }

    pub fn view(&self, session: &Session, canvas: &mut Canvas<Msg>, area: Rect) {
        if let (Some(Totals { history, overview, .. }), Some(subject)) =
            (&self.totals, self.subject)
        {
            let inside = page(canvas, area, overview.title(subject));
            return overview.draw_subject(subject, self.cursor, history, session, canvas, inside);
        }
        let inside = page(canvas, area, "Records");
        let gap = if inside.height >= 18 { 1 } else { 0 };
        let [tab_bar, area] = Layout::vertical([Length(1), Fill(1)]).spacing(gap).areas(inside);
        let titles: Vec<_> = Tab::VARIANTS.iter().map(Tab::to_string).collect();
        canvas.nest(Msg::Tab, |canvas| tabs(canvas, tab_bar, &titles, self.tab as usize));
        let Some(totals) = &self.totals else { return };
        match self.tab {
            Tab::Scores if totals.scores.is_empty() => {
                let advice =
                    "No scores yet. Finish a run on a random deal, and it will stand here.";
                canvas.paragraph(area, Tone::Dim, advice);
            }
            Tab::Scores => scores::draw(&totals.scores, self.cursor, canvas, area),
            Tab::History if totals.history.records.is_empty() => {
                let advice = "No finished runs yet. Each will be listed here, to be replayed.";
                canvas.paragraph(area, Tone::Dim, advice);
            }
            Tab::History => draw_history(&totals.history, &totals.names, self.cursor, canvas, area),
            Tab::Progress => totals.overview.draw_list(self.cursor, session, canvas, area),
        }
    }

    pub fn keys(&self) -> Keys<Msg> {
        let moving = if self.rows() > 0 { "move" } else { "" };
        match self.selected() {
            Some(run) if Review::is_possible_for(run) => keys(moving, "replay", "review"),
            Some(_) => keys(moving, "replay", ""),
            None if self.tab == Tab::Progress && self.subject.is_none() => keys(moving, "open", ""),
            None => keys(moving, "", ""),
        }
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
            Tab::Scores => scores::tell(&totals.scores),
            Tab::History if more_follows => Vec::new(),
            Tab::History => tell_history(&totals.history, &totals.names),
            Tab::Progress if self.subject == Some(Subject::Feats) => tell_feats(&session.progress),
            Tab::Progress if totals.history.records.is_empty() => {
                vec!["No finished runs yet.".to_owned()]
            }
            Tab::Progress => totals.overview.tell(session),
        };
        if !session.saves.is_empty() {
            lines.push("Type continue to play on.".to_owned());
        }
        Some(lines)
    }

    fn rows(&self) -> usize {
        let Some(totals) = &self.totals else { return 0 };
        match (self.tab, self.subject) {
            (Tab::Scores, _) => totals.scores.len(),
            (Tab::History, _) => totals.history.records.len(),
            (Tab::Progress, None) => totals.overview.subjects().len(),
            (Tab::Progress, Some(Subject::Feats)) => FEATS.len(),
            (Tab::Progress, Some(_)) => 0,
        }
    }

    fn selected(&self) -> Option<&Record> {
        let totals = self.totals.as_ref()?;
        match self.tab {
            Tab::Scores => Some(&totals.scores.get(self.cursor)?.run),
            Tab::History => nth_latest(&totals.history, self.cursor),
            Tab::Progress => None,
        }
    }
}
