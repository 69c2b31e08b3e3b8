//! The crawls' own actions, and the map's keys. `config/default.toml` lists each action too.

use super::update::{ListName, Map, Msg};
use crate::engine::Direction;
use crate::games::crawl::rules::{Goal, Move, Tile};
use crate::play::MsgOf;
use crate::play::msg::PlayMsg::{Back, Board, Help, Pause, Redo, Undo};
use crate::shell::action::{EXIT, HELP, PAUSE, REDO, UNDO};
use crate::shell::{Action, Keys};

const NORTH: Action = Action::new("crawl.north", &["Up", "w"], "Go or attack north");
const WEST: Action = Action::new("crawl.west", &["Left", "a"], "Go or attack west");
const SOUTH: Action = Action::new("crawl.south", &["Down", "s"], "Go or attack south");
const EAST: Action = Action::new("crawl.east", &["Right", "d"], "Go or attack east");
const WAIT: Action = Action::new("crawl.wait", &[".", "Space"], "Wait a turn");
pub const EXPLORE: Action =
    Action::new("crawl.explore", &["x"], "Explore until something turns up");
const DESCEND: Action =
    Action::new("crawl.descend", &[">"], "Walk to the stairs down, or take them");
const ASCEND: Action = Action::new("crawl.ascend", &["<"], "Walk to the stairs up, or take them");
const LOOK: Action = Action::new("crawl.look", &["l", "Tab"], "Look at the next thing");
const TRAVEL: Action = Action::new("crawl.travel", &["Enter"], "Walk to the place looked at");
pub const TAKE: Action = Action::new("crawl.take", &["g"], "Pick up a weapon");
pub const PACK: Action = Action::new("crawl.pack", &["i"], "Open the upgrades, or the pack");
const IN_VIEW: Action = Action::new("crawl.in_view", &["v"], "List what is in view");
const MESSAGES: Action = Action::new("crawl.messages", &["m"], "Read the earlier messages");
const SCENT: Action = Action::new("crawl.scent", &["o"], "Show or hide your scent");

pub fn walking<const IS_KEEP: bool>() -> Keys<MsgOf<Map<IS_KEEP>>> {
    let rows = [
        (WEST, "go", Board(Msg::Go(Direction::West))),
        (NORTH, "go", Board(Msg::Go(Direction::North))),
        (SOUTH, "go", Board(Msg::Go(Direction::South))),
        (EAST, "go", Board(Msg::Go(Direction::East))),
        (EXPLORE, "explore", Board(Msg::Travel(Goal::Unexplored))),
        (DESCEND, "stairs", Board(Msg::Stairs(Tile::Down))),
        (ASCEND, "stairs", Board(Msg::Stairs(Tile::Up))),
        (TAKE, "take", Board(Msg::Make(Move::Take))),
        (PACK, if IS_KEEP { "pack" } else { "upgrade" }, Board(Msg::ShowList(ListName::Pack))),
        (LOOK, "look", Board(Msg::Look)),
        (SCENT, "scent", Board(Msg::ToggleScent)),
        (WAIT, "wait", Board(Msg::Make(Move::Wait))),
        (IN_VIEW, "view", Board(Msg::ShowList(ListName::InView))),
        (MESSAGES, "log", Board(Msg::ShowList(ListName::Messages))),
        (UNDO, "", Undo),
        (REDO, "", Redo),
        (PAUSE, "", Pause),
        (EXIT, "menu", Back),
        (HELP, "help", Help),
    ];
    let only_in_the_keep = [ASCEND, TAKE, SCENT];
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
