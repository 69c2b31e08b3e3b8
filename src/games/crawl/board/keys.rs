//! The crawls' own actions, and the map's keys. `config/default.toml` lists each action too.

use super::journey::Plan;
use super::lists::ListName;
use super::{Board, Msg};
use crate::engine::Direction;
use crate::games::crawl::rules::{Goal, Move, Realm, Tile};
use crate::ui::action::{EXIT, HELP, PAUSE, REDO, UNDO};
use crate::ui::{Action, KeyTable, Keys};

const NORTH: Action = Action::new("crawl.north", &["Up", "w", "8"], "Go or attack north");
const WEST: Action = Action::new("crawl.west", &["Left", "a", "4"], "Go or attack west");
const SOUTH: Action = Action::new("crawl.south", &["Down", "s", "2"], "Go or attack south");
const EAST: Action = Action::new("crawl.east", &["Right", "d", "6"], "Go or attack east");
const WAIT: Action = Action::new("crawl.wait", &[".", "Space", "5"], "Wait a turn");
pub const SHOVE: Action = Action::new("crawl.shove", &["e"], "Shove: then press a direction");
const RUN_NORTH: Action = Action::new("crawl.run_north", &["Shift+Up", "W"], "Run north");
const RUN_WEST: Action = Action::new("crawl.run_west", &["Shift+Left", "A"], "Run west");
const RUN_SOUTH: Action = Action::new("crawl.run_south", &["Shift+Down", "S"], "Run south");
const RUN_EAST: Action = Action::new("crawl.run_east", &["Shift+Right", "D"], "Run east");
pub const REST: Action = Action::new("crawl.rest", &["r"], "Rest until healed or disturbed");
pub const POCKETS: Action = Action::new("crawl.pockets", &["f"], "Use a power, or throw bread");
pub const CLOSE: Action = Action::new("crawl.close", &["c"], "Close the door beside you");
pub const EXPLORE: Action =
    Action::new("crawl.explore", &["x"], "Explore until something turns up");
const DESCEND: Action =
    Action::new("crawl.descend", &[">"], "Walk to the stairs down, or take them");
const ASCEND: Action = Action::new("crawl.ascend", &["<"], "Walk to the stairs up, or take them");
const LOOK: Action = Action::new("crawl.look", &["l", "Tab"], "Look at the next thing");
const TRAVEL: Action = Action::new("crawl.travel", &["Enter"], "Walk to the place looked at");
pub const TAKE: Action =
    Action::new("crawl.take", &["g", ","], "Pick up a weapon, or trade for it");
pub const PACK: Action = Action::new("crawl.pack", &["i"], "Open the upgrades, or the pack");
const IN_VIEW: Action = Action::new("crawl.in_view", &["v"], "List what you have seen here");
const MESSAGES: Action = Action::new("crawl.messages", &["m"], "Read the earlier messages");
const SCENT: Action = Action::new("crawl.scent", &["o"], "Show or hide your scent");

impl Board {
    /// The keys in force just now.
    pub fn keys(&self) -> Keys<Msg> {
        match self.map.looking {
            _ if self.map.has_died => waking(),
            _ if self.map.is_shoving => shoving(),
            Some(_) => looking(),
            None => walking(self.play.run.setup().realm),
        }
    }
}

/// Every key table, for the help and the config check.
pub fn all(realm: Realm) -> Vec<KeyTable> {
    [walking(realm), looking(), shoving(), waking()].map(|keys| keys.without_messages()).into()
}

pub fn walking(realm: Realm) -> Keys<Msg> {
    let is_keep = realm == Realm::Keep;
    let run = |way| Msg::Follow(Plan::Run(way));
    let rows = [
        (WEST, "go", Msg::Go(Direction::West)),
        (NORTH, "go", Msg::Go(Direction::North)),
        (SOUTH, "go", Msg::Go(Direction::South)),
        (EAST, "go", Msg::Go(Direction::East)),
        (EXPLORE, "explore", Msg::Follow(Plan::Travel(Goal::Unexplored))),
        (SHOVE, "shove", Msg::BeginShove),
        (DESCEND, "stairs", Msg::Stairs(Tile::Down)),
        (ASCEND, "stairs", Msg::Stairs(Tile::Up)),
        (TAKE, "take", Msg::Take),
        (PACK, if is_keep { "pack" } else { "upgrade" }, Msg::ShowList(ListName::Pack)),
        (POCKETS, "use", Msg::ShowList(ListName::Pockets)),
        (CLOSE, "close", Msg::Press(Move::Close)),
        (REST, if is_keep { "rest" } else { "" }, Msg::Follow(Plan::Rest)),
        (LOOK, "look", Msg::Look),
        (SCENT, "scent", Msg::ToggleScent),
        (WAIT, "wait", Msg::Press(Move::Wait)),
        (IN_VIEW, "view", Msg::ShowList(ListName::InView)),
        (MESSAGES, "log", Msg::ShowList(ListName::Messages)),
        (RUN_WEST, "", run(Direction::West)),
        (RUN_NORTH, "", run(Direction::North)),
        (RUN_SOUTH, "", run(Direction::South)),
        (RUN_EAST, "", run(Direction::East)),
        (UNDO, "", Msg::Undo),
        (REDO, "", Msg::Redo),
        (PAUSE, "", Msg::Pause),
        (EXIT, "menu", Msg::Back),
        (HELP, "help", Msg::Help),
    ];
    let only_in_the_keep = [ASCEND, TAKE, SCENT, CLOSE];
    let rows = rows.into_iter().filter(|row| is_keep || !only_in_the_keep.contains(&row.0));
    Keys::on(if is_keep { "the Keep's map" } else { "the Caverns' map" }, rows)
        .in_help_as("Controls")
}

fn looking() -> Keys<Msg> {
    Keys::on(
        "the map, while looking",
        [
            (WEST, "move", Msg::Go(Direction::West)),
            (NORTH, "move", Msg::Go(Direction::North)),
            (SOUTH, "move", Msg::Go(Direction::South)),
            (EAST, "move", Msg::Go(Direction::East)),
            (LOOK, "next", Msg::Look),
            (TRAVEL, "walk there", Msg::GoTo(None)),
            (EXIT, "done", Msg::StopLooking),
        ],
    )
}

fn shoving() -> Keys<Msg> {
    Keys::on(
        "the map, while shoving",
        [
            (WEST, "shove", Msg::Go(Direction::West)),
            (NORTH, "shove", Msg::Go(Direction::North)),
            (SOUTH, "shove", Msg::Go(Direction::South)),
            (EAST, "shove", Msg::Go(Direction::East)),
            (EXIT, "cancel", Msg::CancelShove),
        ],
    )
}

fn waking() -> Keys<Msg> {
    Keys::on("the notice of a death", [(TRAVEL, "wake up", Msg::WakeUp), (EXIT, "menu", Msg::Back)])
}
