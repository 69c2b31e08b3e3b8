//! What an `update` asks of the outside world, and the answers that come back. Both are plain data.

use std::path::PathBuf;

use jiff::Timestamp;
use jiff::civil::Date;

use super::session::{History, Saves};
use super::settings::Setting;
use crate::coach::hint::Hint;
use crate::engine::{Entry, Journal, Record, Run, RunId, Seed};
use crate::games::delve::rules::{self as delve, Delve};
use crate::games::duel::rules::{self as duel, Duel};
use crate::games::expedition::rules::{self as expedition, Campaigns, Expedition};
use crate::games::run::{GameRun, GameSetup};
use crate::progress::Progress;
use crate::progress::daily::Details;
use crate::progress::mistakes::Drill;
use crate::progress::recap::Finding;
use crate::progress::review::{Decision, Review};
use crate::progress::skill::Assessment;
use crate::rules::{Dungeon, Move, Setup};

/// The runtime carries these out in order.
#[derive(Debug, Clone, PartialEq)]
pub enum Effect {
    /// Lock a new run and begin its journal.
    Begin(Box<Journal>),
    /// Lock an unfinished run and read it.
    Resume(RunId),
    /// Add to the journal of the run in play.
    Append(Vec<Entry>),
    /// Move the run in play into the history.
    Finish(Box<Record>),
    /// Unlock the run in play.
    Release,
    /// Delete the run in play, which is not worth a save.
    Discard,
    Abandon {
        id: RunId,
        date: Timestamp,
    },
    Load(Query),
    Compute(Job),
    /// Store `after`, unless another window has changed the campaigns since they were `before`.
    SaveCampaigns {
        name: String,
        before: Option<Box<Campaigns>>,
        after: Box<Campaigns>,
    },
    SaveSetting(Setting),
    /// Remember what was chosen on a game's form.
    SaveChoices(GameSetup),
    Export {
        id: RunId,
        text: String,
    },
    Copy(String),
    Repaint,
    Suspend,
    Exit,
}

/// Something to read from the data folder.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Query {
    Saves,
    History,
    Progress,
    /// What the coach makes of these runs. Those that it has not reviewed yet are reviewed now.
    Assessments(Vec<Record>),
    /// The mistakes that the player has yet to put right.
    Mistakes,
    FinishedRun(Box<Record>),
    /// How each room of a finished daily deal was played.
    DailyDetails(Box<Record>),
    /// Expedition's campaigns in the file of this name.
    Campaigns(String),
}

/// Pure work that is too slow to stand between a key and its frame.
#[derive(Debug, Clone, PartialEq)]
pub enum Job {
    Hint(Box<Dungeon>),
    DelveHint(Box<Delve>),
    ExpeditionHint(Box<Expedition>),
    DuelHint(Box<Duel>),
    /// The computer's move. The seed drives its choices.
    DuelMove(Box<Duel>, Seed),
    Review(Box<Run<Dungeon>>),
    /// What the end screen tells of the play and the deal.
    Findings(Box<Run<Dungeon>>),
    /// How a move of this run compares with the best.
    Explain(RunId, Box<Dungeon>, Move),
    /// The grade of a move that was made from this position.
    Verdict(Box<Dungeon>, Move),
    /// The first seed from this one on whose deal can be won.
    WinnableSeed(Box<Setup>, Seed),
    DailySeed(Date),
}

/// The result of an effect. It names what was asked about, since the player may have moved on.
#[derive(Debug, Clone, PartialEq)]
pub enum Answer {
    Resumed(Box<GameRun>),

    Exported(PathBuf),

    Saves(Saves),
    History(History),
    Progress(Progress),
    /// A run that cannot be reviewed has no assessment.
    Assessments(Vec<(RunId, Option<Assessment>)>),
    /// The next to try comes first.
    Mistakes(Vec<Drill>),
    FinishedRun(RunId, Box<GameRun>),
    DailyDetails(RunId, Details),
    /// There are none before the first is begun. It also answers a save that met a conflict.
    Campaigns(String, Option<Box<Campaigns>>),
    CampaignsSaved(String, Box<Campaigns>),

    Hint(Box<Dungeon>, Hint<Move>),
    DelveHint(Box<Delve>, Hint<delve::Move>),
    ExpeditionHint(Box<Expedition>, Hint<expedition::Move>),
    DuelHint(Box<Duel>, Hint<duel::Move>),
    DuelMove(Box<Duel>, duel::Move),
    Review(RunId, Review),
    Findings(RunId, Vec<Finding>),
    Explanation(RunId, Hint<Move>),
    Verdict(Box<Dungeon>, Box<Decision>),
    WinnableSeed {
        setup: Box<Setup>,
        asked: Seed,
        found: Result<Seed, String>,
    },
    DailySeed(Date, Seed),
}
