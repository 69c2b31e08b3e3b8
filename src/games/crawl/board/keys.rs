//! The crawls' own actions, and the map's keys. `config/default.toml` lists each action too.

use super::journey::Plan;
use super::lists::ListName;
use super::update::{Map, Msg};
use crate::engine::Direction;
use crate::games::crawl::rules::{Goal, Move, Tile};
use crate::play::MsgOf;
use crate::play::msg::PlayMsg::{Back, Board, Help, Pause, Redo, Undo};
use crate::shell::action::{EXIT, HELP, PAUSE, REDO, UNDO};
use crate::shell::{Action, Keys};

const NORTH: Action = Action::new("crawl.north", &["Up", "w", "8"], "Go or attack north");
const WEST: Action = Action::new("crawl.west", &["Left", "a", "4"], "Go or attack west");
const SOUTH: Action = Action::new("crawl.south", &["Down", "s", "2"], "Go or attack south");
const EAST: Action = Action::new("crawl.east", &["Right", "d", "6"], "Go or attack east");
const WAIT: Action = Action::new("crawl.wait", &[".", "Space", "5"], "Wait a turn");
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

pub fn walking<const IS_KEEP: bool>() -> Keys<MsgOf<Map<IS_KEEP>>> {
    let run = |way| Board(Msg::Follow(Plan::Run(way)));
    let rows = [
        (WEST, "go", Board(Msg::Go(Direction::West))),
        (NORTH, "go", Board(Msg::Go(Direction::North))),
        (SOUTH, "go", Board(Msg::Go(Direction::South))),
        (EAST, "go", Board(Msg::Go(Direction::East))),
        (EXPLORE, "explore", Board(Msg::Follow(Plan::Travel(Goal::Unexplored)))),
        (DESCEND, "stairs", Board(Msg::Stairs(Tile::Down))),
        (ASCEND, "stairs", Board(Msg::Stairs(Tile::Up))),
        (TAKE, "take", Board(Msg::Take)),
        (PACK, if IS_KEEP { "pack" } else { "upgrade" }, Board(Msg::ShowList(ListName::Pack))),
        (POCKETS, "use", Board(Msg::ShowList(ListName::Pockets))),
        (CLOSE, "close", Board(Msg::Make(Move::Close))),
        (REST, if IS_KEEP { "rest" } else { "" }, Board(Msg::Follow(Plan::Rest))),
        (LOOK, "look", Board(Msg::Look)),
        (SCENT, "scent", Board(Msg::ToggleScent)),
        (WAIT, "wait", Board(Msg::Make(Move::Wait))),
        (IN_VIEW, "view", Board(Msg::ShowList(ListName::InView))),
        (MESSAGES, "log", Board(Msg::ShowList(ListName::Messages))),
        (RUN_WEST, "", run(Direction::West)),
        (RUN_NORTH, "", run(Direction::North)),
        (RUN_SOUTH, "", run(Direction::South)),
        (RUN_EAST, "", run(Direction::East)),
        (UNDO, "", Undo),
        (REDO, "", Redo),
        (PAUSE, "", Pause),
        (EXIT, "menu", Back),
        (HELP, "help", Help),
    ];
    let only_in_the_keep = [ASCEND, TAKE, SCENT, CLOSE];
    let rows = rows.into_iter().filter(|row| IS_KEEP || !only_in_the_keep.contains(&row.0));
    Keys::on(if IS_KEEP { "the Keep's map" } else { "the Caverns' map" }, rows)
        .in_help_as("Controls")
}

pub fn looking<const IS_KEEP: bool>() -> Keys<MsgOf<Map<IS_KEEP>>> {
    Keys::on(
        "the map, while looking",
        [
            (WEST, "move", Board(Msg::Go(Direction::West))),
            (NORTH, "move", Board(Msg::Go(Direction::North))),
            (SOUTH, "move", Board(Msg::Go(Direction::South))),
            (EAST, "move", Board(Msg::Go(Direction::East))),
            (LOOK, "next", Board(Msg::Look)),
            (TRAVEL, "walk there", Board(Msg::GoTo(None))),
            (EXIT, "done", Board(Msg::StopLooking)),
        ],
    )
}

pub fn waking<const IS_KEEP: bool>() -> Keys<MsgOf<Map<IS_KEEP>>> {
    Keys::on(
        "the notice of a death",
        [(TRAVEL, "wake up", Board(Msg::WakeUp)), (EXIT, "menu", Back)],
    )
}
