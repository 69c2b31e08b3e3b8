//! Where a page can send the player. A route is plain data, so no page has to know another.

use std::sync::Arc;

use jiff::Timestamp;
use jiff::civil::Date;
use strum::{Display, VariantArray};

use super::action::Action;
use super::epilogue::Epilogue;
use super::key::Key;
use super::manual::Chapter;
use super::settings::Setting;
use crate::engine::{Content, Entry, Game, Journal, Mood, Practice, Record, Run, RunId, Seed};
use crate::games::delve::rules::Choice;
use crate::games::expedition::rules::Expedition;
use crate::games::run::{GameRun, GameSetup};
use crate::progress::Progress;
use crate::progress::pick::Pick;
use crate::progress::puzzles::Theme;
use crate::progress::stakes::Ladder;
use crate::rules::{Dungeon, Setup};

#[derive(Debug, Clone, PartialEq)]
pub enum Route {
    /// Close the overlay, or else go to the page before. From the menu, that quits.
    Back,
    Quit,
    Suspend,

    // Overlays.
    Help,
    /// Chapters about the run in play, laid out as the help is.
    Chapters(Vec<Chapter>),
    Pause,
    Rename,
    /// Wait for a key to give to an action, which also keeps these.
    CaptureKey(Action, Vec<Key>),

    // Pages from which `Back` returns to this one.
    MoreGames,
    Settings,
    Records(RecordsTab),
    /// The high scores of one mode.
    Scores(Game, String),
    Feats,
    ReviewLatest,
    Challenges,
    Stakes,
    Themes,
    Daily(Date),
    /// A day's page, and straight on into its run. Without a date it is today's.
    PlayDaily(Option<Date>),
    NewGame(Game),
    Deal(Wanted),
    /// Opens after so many moves.
    Replay(Box<GameRun>, usize),
    Review(Box<Run<Dungeon>>),

    // Pages from which `Back` leads to the menu.
    BackToChallenges(Challenge),
    Delve,
    /// Delve's page, and straight on into a run.
    PlayDelve(DelveWanted),
    Town,
    /// The town, at its list of campaigns.
    Campaigns,
    End(Box<Finished>),
    PuzzleEnd(Box<Run<Dungeon>>, Box<Record>),
    CampaignEnd(Box<Run<Expedition>>),

    /// Begin a run, but ask first if an unfinished one is in its way.
    Start(Box<NewRun>),
    /// Give up an unfinished run, and begin this one in its place.
    StartInstead(RunId, Box<NewRun>),
    Resume(RunId),

    /// Change a setting, but ask first if that would leave a command without a key.
    Change(Setting),
    ChangeConfirmed(Setting),
}

impl Route {
    pub fn start(run: NewRun) -> Self {
        Self::Start(Box::new(run))
    }

    /// Starts a game. A deal that has to be winnable is looked for first.
    pub fn play(setup: GameSetup, seed: Option<Seed>) -> Self {
        match setup {
            GameSetup::Scoundrel(setup) if setup.winnable => Self::Deal(Wanted::Game(setup, seed)),
            setup => Self::start(NewRun::new(setup, seed)),
        }
    }

    /// Starts a game with its usual setup. Without a seed, Expedition begins in town.
    pub fn play_usual(game: Game, seed: Option<Seed>) -> Self {
        match (game, seed) {
            (Game::Delve, _) => Self::PlayDelve(DelveWanted::Run(Choice::default(), seed)),
            (Game::Expedition, None) => Self::Town,
            _ => Self::play(GameSetup::usual(game), seed),
        }
    }
}

/// A Delve, whose wares and standing depend on what the player has unlocked.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum DelveWanted {
    Run(Choice, Option<Seed>),
    /// Without a date it is today's.
    Daily(Option<Date>),
}

/// A game of Scoundrel whose deal has to be looked for.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Wanted {
    Game(Setup, Option<Seed>),
    Stake(usize, Option<Seed>),
    Puzzle(usize),
    /// The one that suits the player's rating.
    NextPuzzle,
    /// Practice at this theme, or else at the player's weakest.
    ThemePuzzle(Option<Theme>),
    /// The next of the streak.
    StreakPuzzle,
    NextMistake,
}

impl From<Pick> for Wanted {
    fn from(pick: Pick) -> Self {
        match pick {
            Pick::Numbered(number) => Self::Puzzle(number),
            Pick::Rated => Self::NextPuzzle,
            Pick::Theme(theme) => Self::ThemePuzzle(theme),
            Pick::Streak => Self::StreakPuzzle,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, VariantArray)]
pub enum Challenge {
    Stakes,
    Puzzles,
    Themes,
    Streak,
    DailyDeal,
    DailyPuzzle,
    Mistakes,
}

impl Challenge {
    /// The next thing worth doing, and a few words for it.
    pub fn next(progress: &Progress, today: Date) -> (Self, String) {
        let stake = progress.stakes_won().saturating_add(1);
        if !progress.daily_deals.contains(&today) {
            (Self::DailyDeal, "Today's deal".to_owned())
        } else if !progress.daily_puzzles.contains(&today) {
            (Self::DailyPuzzle, "Today's puzzle".to_owned())
        } else if Ladder::built_in().get(stake).is_ok() {
            (Self::Stakes, format!("Stake {stake} is open"))
        } else {
            (Self::Puzzles, "The next puzzle".to_owned())
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, VariantArray)]
pub enum RecordsTab {
    #[strum(serialize = "High scores")]
    Scores,
    History,
    Progress,
}

/// A request to start a run.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct NewRun {
    pub setup: GameSetup,
    /// A fresh one is drawn if there is none.
    pub seed: Option<Seed>,
    pub practice: Option<Practice>,
    pub daily: Option<Date>,
    /// The tables and the moves of an earlier run, which the new one takes over.
    pub branch: Option<(Arc<Content>, Vec<Entry>)>,
    /// Whether the player has seen this puzzle before, so that it is not rated.
    pub is_retry: bool,
    /// A trial is not kept when it is left, and leads back to the page that began it.
    pub is_trial: bool,
}

impl NewRun {
    /// A chosen seed or deck makes it practice.
    pub fn new(setup: impl Into<GameSetup>, seed: Option<Seed>) -> Self {
        let setup = setup.into();
        let practice = match setup.practice() {
            Some(why @ (Practice::Puzzle | Practice::Chosen)) => Some(why),
            _ if seed.is_some() => Some(Practice::Chosen),
            _ => None,
        };
        Self { setup, seed, practice, daily: None, branch: None, is_retry: false, is_trial: false }
    }

    /// The tutorial, or a lesson.
    pub fn teaching(setup: Setup) -> Self {
        Self { practice: Some(Practice::Tutorial), ..Self::new(setup, None) }
    }

    /// Practice on the same deal as a run.
    pub fn repeating(run: &GameRun) -> Self {
        let same = Self::new(run.setup(), Some(run.header().seed));
        let is_puzzle = same.practice == Some(Practice::Puzzle);
        let practice = if is_puzzle { Practice::Puzzle } else { Practice::Repeat };
        Self { practice: Some(practice), daily: run.header().daily, is_retry: is_puzzle, ..same }
    }

    /// Practice that goes on from where a run stands.
    pub fn continuing(run: &GameRun) -> Self {
        let Journal { content, entries, .. } = run.journal();
        Self { branch: Some((content, entries)), ..Self::repeating(run) }
    }
}

/// A run that is over, with what its game has the end screen say.
#[derive(Debug, Clone, PartialEq)]
pub struct Finished {
    pub run: GameRun,
    pub record: Record,
    /// The headline of a game between two people, which is no one's defeat.
    pub winner: Option<&'static str>,
    /// How many of the last moves have their events told.
    pub moves_told: usize,
    /// What the run has won or lost for later ones.
    pub reward: Option<(Mood, String)>,
    pub epilogue: Option<Epilogue>,
    pub deal: String,
    /// What follows `scoundrel play` in a command that deals this game to a friend, if one can.
    pub arguments: Option<String>,
    /// The label of the row that leads to the next game, and where it leads.
    pub next: (&'static str, Route),
    /// The label of the row that plays this deal again.
    pub again: &'static str,
}

impl Finished {
    /// With the usual words.
    pub fn new(run: GameRun, date: Timestamp) -> Self {
        let record = run.record(date);
        let is_usual = run.setup() == GameSetup::usual(record.game);
        Self {
            winner: None,
            moves_told: 1,
            reward: None,
            epilogue: None,
            deal: format!("Seed: {}", record.seed),
            arguments: is_usual.then(|| format!("{} --seed {}", record.game, record.seed)),
            next: ("New game", Route::play(run.setup(), None)),
            again: "Same seed again",
            run,
            record,
        }
    }
}
