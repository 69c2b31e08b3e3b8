//! The closed lists of pages and overlays, and the way of each message to its `update`.
//! `screen` has the way to each one's keys and view.

use crate::games::delve::entrance::{self, Entrance};
use crate::games::expedition::ending::CampaignEnd;
use crate::games::expedition::town::{self, Town};
use crate::games::run::GameRun;
use crate::games::{crawl, delve, duel, expedition};
use crate::pages::challenges::{self, Challenges};
use crate::pages::daily::{self, Daily};
use crate::pages::dealer::{self, Dealer};
use crate::pages::end::{self, End};
use crate::pages::help::{self, Help};
use crate::pages::menu::{self, Menu};
use crate::pages::more_games::{self, MoreGames};
use crate::pages::new_game::{self, NewGame};
use crate::pages::puzzle_end::{self, PuzzleEnd};
use crate::pages::records::{self, Records};
use crate::pages::replay::{self, Replay};
use crate::pages::review::{self, ReviewPage};
use crate::pages::settings::capture::Capture;
use crate::pages::settings::rename::{self, Rename};
use crate::pages::settings::{self, SettingsPage};
use crate::pages::stakes::{self, Stakes};
use crate::pages::table::{self, Table};
use crate::pages::themes::{self, Themes};
use crate::ui::{Answer, Effect, Out, Picker, Query, Question, Route, Session, picker, question};

#[derive(Debug, Clone, PartialEq)]
#[expect(clippy::large_enum_variant, reason = "there is only one in sight, and a few behind it")]
pub enum Page {
    Table(Table),
    Menu(Menu),
    NewGame(NewGame),
    Dealer(Dealer),
    End(End),
    Replay(Replay),
    Review(ReviewPage),
    Challenges(Challenges),
    Stakes(Stakes),
    Themes(Themes),
    Daily(Daily),
    PuzzleEnd(PuzzleEnd),
    Records(Records),
    Settings(SettingsPage),
    Entrance(Entrance),
    Delve(delve::board::Board),
    MoreGames(MoreGames),
    Town(Town),
    Expedition(expedition::board::Board),
    CampaignEnd(CampaignEnd),
    Duel(duel::board::Board),
    Crawl(crawl::board::Board),
}

/// It lies over the page, and takes the keys until it closes.
#[derive(Debug, Clone, PartialEq)]
pub enum Overlay {
    Help(Help),
    Pause,
    Question(Question<PageMsg>),
    Picker(Picker<PageMsg>),
    Rename(Rename),
    Capture(Capture),
}

/// A message of one page or overlay.
#[derive(Debug, Clone, PartialEq)]
pub enum PageMsg {
    Table(table::Msg),
    Menu(menu::Msg),
    NewGame(new_game::Msg),
    Dealer(dealer::Msg),
    End(end::Msg),
    Replay(replay::Msg),
    Review(review::Msg),
    Challenges(challenges::Msg),
    Stakes(stakes::Msg),
    Themes(themes::Msg),
    Daily(daily::Msg),
    PuzzleEnd(puzzle_end::Msg),
    Records(records::Msg),
    Settings(settings::Msg),
    Entrance(entrance::Msg),
    Delve(delve::board::Msg),
    MoreGames(more_games::Msg),
    Town(town::Msg),
    Expedition(expedition::board::Msg),
    Duel(duel::board::Msg),
    Crawl(crawl::board::Msg),

    Help(help::Msg),
    Question(question::Choice),
    Picker(picker::Msg),
    Rename(rename::Msg),

    /// From anything that has no Model to change.
    Go(Route),
}

impl Default for Page {
    fn default() -> Self {
        Self::Menu(Menu::default())
    }
}

/// Wraps a child's Model and messages as the root's.
fn wrap<Parent, Child, Msg>(
    (child, out): (Child, Out<Msg>),
    model: fn(Child) -> Parent,
    msg: fn(Msg) -> PageMsg,
) -> (Parent, Out<PageMsg>) {
    (model(child), out.map(msg))
}

impl Page {
    pub fn update(self, msg: PageMsg, session: &Session) -> (Self, Out<PageMsg>) {
        match (self, msg) {
            (Self::Table(it), PageMsg::Table(msg)) => {
                wrap(table::update(it, msg, session), Self::Table, PageMsg::Table)
            }
            (Self::Menu(it), PageMsg::Menu(msg)) => {
                wrap(it.update(msg, session), Self::Menu, PageMsg::Menu)
            }
            (Self::NewGame(it), PageMsg::NewGame(msg)) => {
                wrap(it.update(msg, session), Self::NewGame, PageMsg::NewGame)
            }
            (Self::Dealer(it), PageMsg::Dealer(msg)) => {
                wrap(it.update(msg, session), Self::Dealer, PageMsg::Dealer)
            }
            (Self::End(it), PageMsg::End(msg)) => wrap(it.update(msg), Self::End, PageMsg::End),
            (Self::Replay(it), PageMsg::Replay(msg)) => {
                wrap(it.update(msg), Self::Replay, PageMsg::Replay)
            }
            (Self::Review(it), PageMsg::Review(msg)) => {
                wrap(it.update(msg, session), Self::Review, PageMsg::Review)
            }
            (Self::Challenges(it), PageMsg::Challenges(msg)) => {
                wrap(it.update(msg, session), Self::Challenges, PageMsg::Challenges)
            }
            (Self::Stakes(it), PageMsg::Stakes(msg)) => {
                wrap(it.update(msg, session), Self::Stakes, PageMsg::Stakes)
            }
            (Self::Themes(it), PageMsg::Themes(msg)) => {
                wrap(it.update(msg), Self::Themes, PageMsg::Themes)
            }
            (Self::Daily(it), PageMsg::Daily(msg)) => {
                wrap(it.update(msg, session), Self::Daily, PageMsg::Daily)
            }
            (Self::PuzzleEnd(it), PageMsg::PuzzleEnd(msg)) => {
                wrap(it.update(msg), Self::PuzzleEnd, PageMsg::PuzzleEnd)
            }
            (Self::Records(it), PageMsg::Records(msg)) => {
                wrap(it.update(msg), Self::Records, PageMsg::Records)
            }
            (Self::Settings(it), PageMsg::Settings(msg)) => {
                wrap(it.update(msg, session), Self::Settings, PageMsg::Settings)
            }
            (Self::Entrance(it), PageMsg::Entrance(msg)) => {
                wrap(it.update(msg, session), Self::Entrance, PageMsg::Entrance)
            }
            (Self::Delve(it), PageMsg::Delve(msg)) => {
                wrap(delve::board::update(it, msg, session), Self::Delve, PageMsg::Delve)
            }
            (Self::MoreGames(it), PageMsg::MoreGames(msg)) => {
                wrap(it.update(msg, session), Self::MoreGames, PageMsg::MoreGames)
            }
            (Self::Town(it), PageMsg::Town(msg)) => {
                wrap(town::update(it, msg), Self::Town, PageMsg::Town)
            }
            (Self::Expedition(it), PageMsg::Expedition(msg)) => wrap(
                expedition::board::update(it, msg, session),
                Self::Expedition,
                PageMsg::Expedition,
            ),
            (Self::Duel(it), PageMsg::Duel(msg)) => {
                wrap(duel::board::update(it, msg, session), Self::Duel, PageMsg::Duel)
            }
            (Self::Crawl(it), PageMsg::Crawl(msg)) => {
                wrap(crawl::board::update(it, msg, session), Self::Crawl, PageMsg::Crawl)
            }

            (page, PageMsg::Go(route)) => (page, Out::go(route)),
            // The message is for a page that has closed.
            (page, _) => (page, Out::none()),
        }
    }

    /// The board on which a run is played.
    pub fn of_run(run: GameRun, is_trial: bool, session: &Session) -> (Self, Out<PageMsg>) {
        match run {
            GameRun::Scoundrel(run) => {
                wrap(Table::open(run, is_trial, session), Self::Table, PageMsg::Table)
            }
            GameRun::Delve(run) => {
                wrap(delve::board::Board::open(run, session), Self::Delve, PageMsg::Delve)
            }
            GameRun::Expedition(run) => wrap(
                expedition::board::Board::open(run, session),
                Self::Expedition,
                PageMsg::Expedition,
            ),
            GameRun::Duel(run) => {
                wrap(duel::board::Board::open(run, session), Self::Duel, PageMsg::Duel)
            }
            GameRun::Crawl(run) => {
                wrap(crawl::board::Board::open(run, session), Self::Crawl, PageMsg::Crawl)
            }
        }
    }

    /// What the page asks for whenever it comes into sight.
    pub fn load(&self, session: &Session) -> Vec<Effect> {
        match self {
            Self::End(end) => end.load(session),
            Self::Review(review) => review.load(),
            Self::PuzzleEnd(end) => end.load(),
            Self::Records(records) => records.load(),
            Self::Town(town) => vec![town.load()],
            Self::Challenges(_) => {
                [Query::Progress, Query::History, Query::Mistakes].map(Effect::Load).into()
            }
            Self::Stakes(_) | Self::Entrance(_) => vec![Effect::Load(Query::Progress)],
            Self::Daily(_) | Self::Themes(_) => vec![Effect::Load(Query::History)],
            _ => Vec::new(),
        }
    }

    /// An answer as a message of this page. The page checks that it is about what it asked.
    pub fn message_for(&self, answer: Answer) -> Option<PageMsg> {
        Some(match (self, answer) {
            (Self::Table(_), Answer::Hint(dungeon, hint)) => {
                PageMsg::Table(table::Msg::HintFound(dungeon, hint))
            }
            (Self::Table(_), Answer::Verdict(dungeon, decision)) => {
                PageMsg::Table(table::Msg::Graded(dungeon, decision))
            }
            (Self::Dealer(_), Answer::History(history)) => {
                PageMsg::Dealer(dealer::Msg::History(history))
            }
            (Self::Dealer(_), Answer::Mistakes(drills)) => {
                PageMsg::Dealer(dealer::Msg::Mistakes(drills))
            }
            (Self::Dealer(_), Answer::WinnableSeed { setup, asked, found }) => {
                PageMsg::Dealer(dealer::Msg::WinnableSeed { setup, asked, found })
            }
            (Self::End(_), Answer::History(history)) => PageMsg::End(end::Msg::History(history)),
            (Self::End(_), Answer::Findings(id, findings)) => {
                PageMsg::End(end::Msg::Findings(id, findings))
            }
            (Self::Review(_), Answer::Review(id, review)) => {
                PageMsg::Review(review::Msg::Reviewed(id, review))
            }
            (Self::Challenges(_), Answer::Mistakes(drills)) => {
                PageMsg::Challenges(challenges::Msg::MistakesCounted(drills.len()))
            }
            (Self::Daily(_), Answer::History(history)) => {
                PageMsg::Daily(daily::Msg::History(history))
            }
            (Self::Challenges(_), Answer::History(history)) => {
                PageMsg::Challenges(challenges::Msg::History(history))
            }
            (Self::Themes(_), Answer::History(history)) => {
                PageMsg::Themes(themes::Msg::History(history))
            }
            (Self::Daily(_), Answer::DailySeed(date, seed)) => {
                PageMsg::Daily(daily::Msg::SeedFound(date, seed))
            }

            (Self::Daily(_), Answer::DailyDetails(id, details)) => {
                PageMsg::Daily(daily::Msg::Detailed(id, details))
            }
            (Self::PuzzleEnd(_), Answer::History(history)) => {
                PageMsg::PuzzleEnd(puzzle_end::Msg::History(history))
            }
            (Self::PuzzleEnd(_), Answer::Mistakes(drills)) => {
                PageMsg::PuzzleEnd(puzzle_end::Msg::MistakesLeft(drills.len()))
            }
            (Self::PuzzleEnd(_), Answer::Explanation(id, hint)) => {
                PageMsg::PuzzleEnd(puzzle_end::Msg::Explained(id, hint))
            }
            (Self::Records(_), Answer::History(history)) => {
                PageMsg::Records(records::Msg::History(history))
            }
            (Self::Records(_), Answer::Assessments(all)) => {
                PageMsg::Records(records::Msg::Assessments(all))
            }
            (Self::Records(_), Answer::FinishedRun(id, run)) => {
                PageMsg::Records(records::Msg::RunRead(id, run))
            }
            (Self::Entrance(_), Answer::Progress(_)) => {
                PageMsg::Entrance(entrance::Msg::ProgressRead)
            }
            (Self::Delve(_), Answer::DelveHint(game, hint)) => {
                PageMsg::Delve(delve::board::Msg::HintFound(game, hint))
            }
            (Self::Town(town), Answer::Campaigns(name, stored)) if name == town.name => {
                PageMsg::Town(town::Msg::Loaded(stored))
            }
            (Self::Town(town), Answer::CampaignsSaved(name, saved)) if name == town.name => {
                PageMsg::Town(town::Msg::Saved(saved))
            }
            (Self::Expedition(_), Answer::ExpeditionHint(game, hint)) => {
                PageMsg::Expedition(expedition::board::Msg::HintFound(game, hint))
            }
            (Self::Duel(_), Answer::DuelHint(duel, hint)) => {
                PageMsg::Duel(duel::board::Msg::HintFound(duel, hint))
            }
            (Self::Duel(_), Answer::DuelMove(duel, mv)) => {
                PageMsg::Duel(duel::board::Msg::ComputerChose(duel, mv))
            }
            _ => return None,
        })
    }

    /// Whether it changes at midnight.
    pub fn tells_of_today(&self) -> bool {
        matches!(self, Self::Menu(_) | Self::Challenges(_) | Self::Daily(_) | Self::Entrance(_))
    }

    /// The run in play.
    pub fn run(&self) -> Option<GameRun> {
        match self {
            Self::Table(table) => Some(table.play.run.clone().into()),
            Self::Delve(board) => Some(board.play.run.clone().into()),
            Self::Expedition(board) => Some(board.play.run.clone().into()),
            Self::Duel(board) => Some(board.play.run.clone().into()),
            Self::Crawl(board) => Some(board.play.run.clone().into()),
            _ => None,
        }
    }

    /// The milliseconds on the clock of the run in play.
    pub fn clock(&self) -> Option<u64> {
        match self {
            Self::Table(table) => Some(table.play.run.millis()),
            Self::Delve(board) => Some(board.play.run.millis()),
            Self::Expedition(board) => Some(board.play.run.millis()),
            Self::Duel(board) => board.clock(),
            Self::Crawl(board) => Some(board.play.run.millis()),
            _ => None,
        }
    }

    /// Lets time pass on that clock.
    pub fn tick(&mut self, millis: u64, session: &Session) {
        match self {
            Self::Table(table) => table.play.tick(millis, session),
            Self::Delve(board) => board.play.tick(millis, session),
            Self::Expedition(board) => board.play.tick(millis, session),
            Self::Duel(board) => board.play.tick(millis, session),
            Self::Crawl(board) => board.play.tick(millis, session),
            _ => {}
        }
    }

    /// Whether it needs a new frame every few milliseconds.
    pub fn is_moving(&self, session: &Session) -> bool {
        match self {
            Self::Table(table) => table.play.animation(session).is_some(),
            Self::Delve(board) => board.play.animation(session).is_some(),
            _ => self.on_frame(session).is_some(),
        }
    }

    /// The message for the next frame of a board that plays on by itself.
    pub fn on_frame(&self, session: &Session) -> Option<PageMsg> {
        match self {
            Self::Duel(board) if board.is_moving(session) => {
                Some(PageMsg::Duel(duel::board::Msg::Frame))
            }
            Self::Crawl(board) => board.on_frame().map(PageMsg::Crawl),
            _ => None,
        }
    }
}

impl Overlay {
    /// Whether a message is one of an overlay's, and not of the page underneath.
    pub fn takes(&self, msg: &PageMsg) -> bool {
        matches!(
            (self, msg),
            (Self::Help(_), PageMsg::Help(_))
                | (Self::Rename(_), PageMsg::Rename(_))
                | (Self::Question(_), PageMsg::Question(_))
                | (Self::Picker(_), PageMsg::Picker(_))
        )
    }

    /// A yes or a pick is the page's own message, and is delivered to it instead.
    pub fn update(self, msg: PageMsg) -> (Self, Out<PageMsg>) {
        match (self, msg) {
            (Self::Help(it), PageMsg::Help(msg)) => wrap(it.update(msg), Self::Help, PageMsg::Help),
            (Self::Rename(it), PageMsg::Rename(msg)) => {
                wrap(it.update(msg), Self::Rename, PageMsg::Rename)
            }
            (
                overlay,
                PageMsg::Question(question::Choice::No) | PageMsg::Picker(picker::Msg::Close),
            ) => (overlay, Out::go(Route::Back)),
            (overlay, _) => (overlay, Out::none()),
        }
    }
}
