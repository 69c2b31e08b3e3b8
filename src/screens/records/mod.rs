//! The records: the high scores, the history, the statistics, skill, puzzles and feats, each under a tab.

mod feats;
mod history;
mod puzzles;
mod scores;
mod skill;
mod stats;

use strum::{Display, VariantArray};

use self::scores::Score;
use self::skill::Reviews;
use crate::engine::{GameId, Json, Record, RunId, Statistics, place_of};
use crate::games::scoundrel::progress::Progress;
use crate::games::scoundrel::puzzles::rating::Standing;
use crate::games::scoundrel::review::Review;
use crate::play::{Games, OfMode};
use crate::shell::action::{
    CHOOSE, DOWN, EXIT, FIRST, HELP, LAST, LEFT, NEXT_TAB, PAGE_DOWN, PAGE_UP, PREVIOUS_TAB,
    REVIEW, RIGHT, UP,
};
use crate::shell::{Answer, Cmd, History, Keys, Reply, Screen, Session, Told};
use crate::widgets::{Canvas, Nav, Rect, Tone, below, page, tabs};

#[derive(Debug, Clone, PartialEq)]
pub struct Records {
    games: Games,
    /// The game and mode whose high scores to open on.
    wanted: Option<(GameId, String)>,
    /// Whether to go straight on to the review of the latest game.
    wants_review: bool,
    /// Absent until the history has been read.
    sums: Option<Sums>,
    tab: Tab,
    /// Among the modes of the open tab.
    mode: usize,
    cursor: usize,
    /// Reviews are slow, so they wait until a tab needs them.
    reviews: Option<Reviews>,
}

/// The history, and what it adds up to in each mode that has been played.
#[derive(Debug, Clone, PartialEq)]
struct Sums {
    history: History,
    scores: Vec<OfMode<Vec<Score>>>,
    statistics: Vec<OfMode<Statistics>>,
    puzzles: Standing,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, VariantArray)]
pub enum Tab {
    #[strum(serialize = "High scores")]
    Scores,
    History,
    Statistics,
    Skill,
    Puzzles,
    Feats,
}

#[derive(Debug, Clone, PartialEq, Eq, derive_more::From)]
pub enum Msg {
    #[from]
    Nav(Nav),
    Tab(Nav),
    Review,
    /// In plain mode: the run at this place in the history.
    ReviewAt(usize),
    Back,
    Help,
    Shown,
    Loaded(History),
    Reviewed(Vec<(RunId, Option<Json>)>),
}

pub fn keys(tab: Tab, has_review: bool) -> Keys<Msg> {
    let in_a_list = |label| if matches!(tab, Tab::Scores | Tab::History) { label } else { "" };
    Keys::on(
        "the records",
        [
            (NEXT_TAB, "next tab", Msg::Tab(Nav::Right)),
            (PREVIOUS_TAB, "", Msg::Tab(Nav::Left)),
            (LEFT, "page", Msg::Nav(Nav::Left)),
            (RIGHT, "page", Msg::Nav(Nav::Right)),
            (UP, if tab == Tab::Feats { "move" } else { in_a_list("move") }, Msg::Nav(Nav::Up)),
            (DOWN, if tab == Tab::Feats { "move" } else { in_a_list("move") }, Msg::Nav(Nav::Down)),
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

impl Screen for Records {
    type Msg = Msg;

    fn update(mut self, msg: Msg, _: &Session) -> (Self, Vec<Cmd>) {
        let cmd = match msg {
            Msg::Nav(nav @ (Nav::Left | Nav::Right)) => self.turn_page(nav),
            Msg::Nav(nav @ Nav::Tab(_)) => {
                (self.mode, self.cursor) = (nav.across(self.mode, self.modes().len()), 0);
                None
            }
            Msg::Nav(nav) => {
                self.cursor = nav.in_list(self.cursor, self.rows());
                self.selected().filter(|_| nav.chooses()).map(|run| Cmd::OpenReplay(run.id))
            }
            Msg::Tab(nav) => self.open_tab(nav),
            Msg::Review => self.selected().map(|run| Cmd::OpenReview(run.id)),
            Msg::ReviewAt(at) => {
                let run = self.sums.as_ref().and_then(|sums| history::row(&sums.history, at));
                Some(run.map_or(Cmd::warn("There is no such game."), |run| Cmd::OpenReview(run.id)))
            }
            Msg::Back => Some(Cmd::back()),
            Msg::Help => Some(Cmd::help()),
            Msg::Shown if self.sums.is_none() => Some(Cmd::LoadHistory(Reply::new(Msg::Loaded))),
            // Any reviews that came while another screen was up were dropped.
            Msg::Shown => self.reviews.as_ref().and_then(|reviews| reviews.load(Msg::Reviewed)),
            Msg::Loaded(history) => {
                let scores = scores::tables(self.games, &history);
                let statistics = self.games.statistics_by_mode(&history.records);
                let latest = history.records.iter().rfind(|run| Review::is_possible_for(run));
                let review =
                    latest.filter(|_| self.wants_review).map(|run| Cmd::OpenReview(run.id));
                let puzzles = Standing::of(&history.records);
                self.sums = Some(Sums { history, scores, statistics, puzzles });
                review.or_else(|| self.turn_to_latest())
            }
            Msg::Reviewed(loaded) => self.reviews.as_mut().and_then(|reviews| {
                reviews.receive(loaded);
                reviews.load(Msg::Reviewed)
            }),
        };
        (self, Vec::from_iter(cmd))
    }

    fn view(&self, session: &Session, canvas: &mut Canvas<Msg>, area: Rect) {
        let mut area = page(canvas, area, "Records");
        let titles: Vec<_> = Tab::VARIANTS.iter().map(Tab::to_string).collect();
        canvas.nest(Msg::Tab, |canvas| tabs(canvas, area, &titles, self.tab as usize));
        let spacing = u16::from(area.height >= 18);
        area = below(area, 1 + spacing);
        let Some(sums) = &self.sums else { return };
        if !self.modes().is_empty() {
            tabs(canvas, area, &self.modes(), self.mode);
            area = below(area, 1 + spacing);
        }
        match self.tab {
            Tab::Scores if let Some(table) = sums.scores.get(self.mode) => {
                scores::draw(&table.value, self.cursor, canvas, area);
            }
            Tab::History if self.rows() > 0 => {
                history::draw(self.games, &sums.history, self.cursor, canvas, area);
            }
            Tab::Statistics if let Some(mode) = sums.statistics.get(self.mode) => {
                let accuracy = self.reviews.as_ref().map(|reviews| reviews.accuracy(&mode.title));
                stats::draw(mode, &accuracy.unwrap_or_default(), canvas, area);
            }
            Tab::Skill if let Some(reviews) = self.reviews.as_ref().filter(|it| !it.is_empty()) => {
                reviews.draw(canvas, area);
            }
            Tab::Puzzles if !sums.puzzles.tries.is_empty() => {
                puzzles::draw(&sums.puzzles, canvas, area)
            }
            Tab::Feats => {
                feats::draw(&Progress::of(session), &sums.history.zone, self.cursor, canvas, area);
            }
            Tab::Scores | Tab::History | Tab::Statistics | Tab::Skill | Tab::Puzzles => {
                canvas.paragraph(area, Tone::Dim, self.tab.when_empty());
            }
        }
    }

    fn keys(&self) -> Keys<Msg> {
        keys(self.tab, self.selected().is_some_and(Review::is_possible_for))
    }

    fn on_show(&self) -> Option<Msg> {
        Some(Msg::Shown)
    }

    fn on_line(&self, line: &str) -> Answer<Msg> {
        match line.strip_prefix("review ").and_then(place_of) {
            Some(at) => Answer::Send(Msg::ReviewAt(at)),
            None => Answer::no_game(line),
        }
    }

    fn tell(&self, told: &mut Told, session: &Session) -> Option<Vec<String>> {
        told.position = None;
        let sums = self.sums.as_ref()?;
        let mut lines = match self.tab {
            Tab::Scores => scores::tell(&sums.scores),
            Tab::History if told.more_follows => Vec::new(),
            Tab::History => history::tell(self.games, &sums.history),
            Tab::Feats => feats::tell(&Progress::of(session)),
            Tab::Statistics | Tab::Skill | Tab::Puzzles if sums.history.records.is_empty() => {
                vec!["No finished runs yet.".to_owned()]
            }
            Tab::Statistics | Tab::Skill | Tab::Puzzles => {
                let skill = self.reviews.iter().flat_map(Reviews::tell);
                let lines = sums.statistics.iter().map(stats::tell).chain(skill);
                lines.chain(puzzles::tell(&sums.puzzles)).collect()
            }
        };
        lines.extend(session.saves.first().map(|_| "Type continue to play on.".to_owned()));
        Some(lines)
    }
}

impl Records {
    pub fn new(games: Games, wanted: Option<(GameId, String)>) -> Self {
        Self { wanted, ..Self::at(games, Tab::Scores) }
    }

    pub fn at(games: Games, tab: Tab) -> Self {
        Self {
            games,
            wanted: None,
            wants_review: false,
            sums: None,
            tab,
            mode: 0,
            cursor: 0,
            reviews: None,
        }
    }

    pub fn to_review_the_latest(games: Games) -> Self {
        Self { wants_review: true, ..Self::at(games, Tab::History) }
    }

    /// The titles of the open tab's pages. The history has one page for all modes.
    fn modes(&self) -> Vec<String> {
        match (&self.sums, self.tab) {
            (Some(sums), Tab::Scores) => sums.scores.iter().map(|it| it.title.clone()).collect(),
            (Some(sums), Tab::Statistics) => {
                sums.statistics.iter().map(|it| it.title.clone()).collect()
            }
            (None, _) | (_, Tab::History | Tab::Skill | Tab::Puzzles | Tab::Feats) => Vec::new(),
        }
    }

    fn rows(&self) -> usize {
        match (&self.sums, self.tab) {
            (Some(sums), Tab::Scores) => sums.scores.get(self.mode).map_or(0, |it| it.value.len()),
            (Some(sums), Tab::History) => sums.history.records.len(),
            (Some(_), Tab::Feats) => feats::ROWS,
            (None, _) | (_, Tab::Statistics | Tab::Skill | Tab::Puzzles) => 0,
        }
    }

    fn selected(&self) -> Option<&Record> {
        let sums = self.sums.as_ref()?;
        match self.tab {
            Tab::Scores => Some(&sums.scores.get(self.mode)?.value.get(self.cursor)?.run),
            Tab::History => history::row(&sums.history, self.cursor),
            Tab::Statistics | Tab::Skill | Tab::Puzzles | Tab::Feats => None,
        }
    }

    /// Past the last mode of a tab lies the next tab.
    fn turn_page(&mut self, nav: Nav) -> Option<Cmd> {
        let is_back = nav == Nav::Left;
        let next = if is_back { self.mode.checked_sub(1) } else { Some(self.mode + 1) };
        let next = next.filter(|&mode| mode < self.modes().len());
        let cmd = if next.is_none() { self.open_tab(nav) } else { None };
        let nearest = if is_back { self.modes().len().saturating_sub(1) } else { 0 };
        (self.mode, self.cursor) = (next.unwrap_or(nearest), 0);
        cmd
    }

    fn open_tab(&mut self, nav: Nav) -> Option<Cmd> {
        self.tab = Tab::VARIANTS[nav.across(self.tab as usize, Tab::VARIANTS.len())];
        self.turn_to_latest()
    }

    /// Turns to the mode that was wanted or else played last, and puts the cursor on the latest run.
    fn turn_to_latest(&mut self) -> Option<Cmd> {
        let sums = self.sums.as_ref()?;
        let records = &sums.history.records;
        let latest = records.iter().rfind(|run| run.is_ranked()).or(records.last());
        let wanted = self.wanted.clone().or(latest.map(|run| (run.game.clone(), run.mode.clone())));
        let is_wanted = |game: &GameId, mode: &String| Some((game.clone(), mode.clone())) == wanted;
        (self.mode, self.cursor) = (0, 0);
        match self.tab {
            Tab::Scores => {
                self.mode = sums.scores.iter().position(|it| is_wanted(&it.game, &it.mode))?;
                let rows = &sums.scores[self.mode].value;
                self.cursor = rows.iter().position(|score| Some(&score.run) == latest)?;
                None
            }
            Tab::History | Tab::Puzzles => None,
            Tab::Feats => Some(Cmd::UpdateProgress),
            Tab::Statistics | Tab::Skill => {
                let mode = sums.statistics.iter().position(|it| is_wanted(&it.game, &it.mode));
                self.mode = mode.filter(|_| self.tab == Tab::Statistics).unwrap_or(0);
                if self.reviews.is_some() {
                    return None;
                }
                self.reviews.insert(Reviews::of(records)).load(Msg::Reviewed)
            }
        }
    }
}

impl Tab {
    fn when_empty(self) -> &'static str {
        match self {
            Self::Scores => "No scores yet. Finish a run on a random deal, and it will stand here.",
            Self::History => "No finished runs yet. Each will be listed here, to be replayed.",
            Self::Statistics => "Finish a run, and its figures will be charted here.",
            Self::Skill => "Finish Scoundrel on a random deal, without hints, to be rated.",
            Self::Puzzles | Self::Feats => "Try a puzzle, under Challenges, to earn a rating.",
        }
    }
}
