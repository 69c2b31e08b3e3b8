//! The one table of commands. Key handling, the key bar, the help and the config check all read it.

use strum::{Display, IntoStaticStr, VariantArray};

macro_rules! commands {
    ($($command:ident = $setting:literal, [$($key:literal),*], $meaning:literal;)+) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Command { $($command),+ }

        impl Command {
            pub const ALL: &[Self] = &[$(Self::$command),+];

            /// Its name under `[keys]`. A dot marks a game's own table.
            pub fn setting(self) -> &'static str {
                match self { $(Self::$command => $setting),+ }
            }

            pub fn default_keys(self) -> &'static [&'static str] {
                match self { $(Self::$command => &[$($key),*]),+ }
            }

            pub fn meaning(self) -> &'static str {
                match self { $(Self::$command => $meaning),+ }
            }
        }
    };
}

commands! {
    Left = "left", ["Left"], "Move left";
    Right = "right", ["Right"], "Move right";
    Up = "up", ["Up"], "Move up";
    Down = "down", ["Down"], "Move down";
    PageUp = "page_up", ["PageUp"], "Move up a page";
    PageDown = "page_down", ["PageDown"], "Move down a page";
    Choose = "choose", ["Enter", "Space"], "Choose, or play the selected card";
    Card1 = "card1", ["1"], "Select the first card";
    Card2 = "card2", ["2"], "Select the second card";
    Card3 = "card3", ["3"], "Select the third card";
    Card4 = "card4", ["4"], "Select the fourth card";
    Engage = "engage", ["Enter"], "Engage: face the selected card";
    Barehanded = "barehanded", ["b"], "Fight the selected monster barehanded";
    Skip = "skip", ["s"], "Skip the room";
    Pause = "pause", ["p"], "Pause, or play on";
    Help = "help", ["?"], "Open or close the help";
    Exit = "exit", ["Esc"], "Close, go back, or leave (a run is always saved)";
    Confirm = "confirm", ["y", "Y"], "Answer yes";
    Cancel = "cancel", ["n", "N"], "Answer no";
    Scores = "scores", ["h"], "Show the high scores";
    Rename = "rename", ["u"], "Change your name";
    NewGame = "new_game", ["n"], "Start a new game";
    Again = "again", ["a"], "Play the same deal again";
    Undo = "undo", ["u"], "Take back a move";
    Redo = "redo", ["Ctrl+r"], "Make it again";
    Hint = "hint", ["h"], "Ask for a hint";
    Review = "review", ["v"], "Review the run with the coach";
    WinningLine = "winning_line", ["w"], "Watch the winning line";
    Daily = "daily", ["d"], "Open the daily deal";
    Copy = "copy", ["c"], "Copy the daily result";
    Replay = "replay", ["r"], "Watch the replay";
    First = "first", ["Home"], "Go to the start";
    Last = "last", ["End"], "Go to the end";
    TakeOver = "take_over", ["t"], "Play on from here, as practice";
    Export = "export", ["e"], "Export the run as a text file";
    Reset = "reset", ["Delete", "Backspace"], "Give a command its default keys again";
    Lists = "expedition.deck", ["d"], "See the deck, the piles and the relics";
    TakeCoin = "expedition.take_coin", ["c"], "Pick up a coin";
    TakeCrystal = "expedition.take_crystal", ["x"], "Pick up a crystal";
    Leave = "expedition.leave", ["l"], "Go home, from the entrance";
    EndTurn = "expedition.end_turn", ["e"], "End your turn";
    Train = "expedition.train", ["t"], "Raise a card's level";
    Add = "expedition.add", ["a"], "Put a spare card into the deck";
    Remove = "expedition.remove", ["r"], "Take a card out of the deck";
    LeftLane = "duel.left_lane", ["a"], "Play the card to the left lane";
    CentreLane = "duel.centre_lane", ["w"], "Play the card to the centre lane";
    RightLane = "duel.right_lane", ["d"], "Play the card to the right lane";
    DuelLists = "duel.lists", ["l"], "See the discards and the deck lists";
    North = "crawl.north", ["Up", "w"], "Go or attack north";
    West = "crawl.west", ["Left", "a"], "Go or attack west";
    South = "crawl.south", ["Down", "s"], "Go or attack south";
    East = "crawl.east", ["Right", "d"], "Go or attack east";
    Wait = "crawl.wait", [".", "Space"], "Wait a turn";
    Explore = "crawl.explore", ["x"], "Explore until something turns up";
    Descend = "crawl.descend", [">"], "Walk to the stairs down, or take them";
    Ascend = "crawl.ascend", ["<"], "Walk to the stairs up, or take them";
    Look = "crawl.look", ["l", "Tab"], "Look at the next thing";
    Travel = "crawl.travel", ["Enter"], "Walk to the place looked at";
    Take = "crawl.take", ["g"], "Pick up a weapon";
    Pack = "crawl.pack", ["i"], "Open the upgrades, or the pack";
    InView = "crawl.in_view", ["v"], "List what is in view";
    Messages = "crawl.messages", ["m"], "Read the earlier messages";
    Scent = "crawl.scent", ["o"], "Show or hide your scent";
}

/// A kind of screen, named as in "on ...". One key may mean different things in different scopes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Scope {
    #[strum(serialize = "the table")]
    Table,
    #[strum(serialize = "the start menu")]
    Menu,
    #[strum(serialize = "the new-game screen")]
    Form,
    #[strum(serialize = "the end screen")]
    End,
    #[strum(serialize = "the pages of help and scores")]
    Pages,
    #[strum(serialize = "the pause screen")]
    Pause,
    #[strum(serialize = "a yes-or-no question")]
    Question,
    #[strum(serialize = "the daily deal's page")]
    Daily,
    #[strum(serialize = "the history")]
    List,
    #[strum(serialize = "a replay")]
    Replay,
    #[strum(serialize = "a review")]
    Review,
    #[strum(serialize = "the settings screen")]
    Settings,
    #[strum(serialize = "the lists over a board")]
    Picker,
    #[strum(serialize = "the town's dungeon page")]
    Town,
    #[strum(serialize = "the town's card page")]
    Shop,
    #[strum(serialize = "the dungeon map")]
    Map,
    #[strum(serialize = "an event")]
    Encounter,
    #[strum(serialize = "a fight")]
    Fight,
    #[strum(serialize = "a duel")]
    Duel,
    #[strum(serialize = "a duel's hand-over")]
    HandOver,
    #[strum(serialize = "the Caverns' map")]
    Caverns,
    #[strum(serialize = "the Keep's map")]
    Keep,
    #[strum(serialize = "the map, while looking")]
    Look,
}

impl Scope {
    /// Its commands with their labels in the key bar, the most needed first. Neighbours that share
    /// a label share a place, and those without one are left to the help.
    #[rustfmt::skip]
    pub fn bar(self) -> &'static [(Command, &'static str)] {
        use Command::*;
        match self {
            Self::Menu => &[
                (Up, "move"), (Down, "move"), (Choose, "choose"), (Scores, "scores"),
                (Rename, "name"), (NewGame, ""), (Daily, ""), (Exit, "quit"), (Help, "help"),
            ],
            Self::Form => &[
                (Choose, "start"), (Up, "move"), (Down, "move"), (Left, "change"),
                (Right, "change"), (Exit, "back"), (Help, "help"),
            ],
            Self::Table => &[
                (Left, "select"), (Right, "select"), (Card1, ""), (Card2, ""), (Card3, ""),
                (Card4, ""), (Engage, "engage"), (Barehanded, "barehanded"), (Skip, "skip"),
                (Hint, "hint"), (Undo, "undo"), (Redo, ""), (Pause, "pause"), (Exit, "menu"), (Help, "help"),
            ],
            Self::End => &[
                (Up, "move"), (Down, "move"), (Choose, "choose"), (NewGame, ""), (Again, ""),
                (Review, ""), (Replay, ""), (Undo, ""), (Daily, ""), (Scores, ""), (Exit, "menu"),
                (Help, "help"),
            ],
            Self::Pages => &[
                (Left, "page"), (Right, "page"), (Up, "scroll"), (Down, "scroll"), (PageUp, ""),
                (PageDown, ""), (Help, ""), (Exit, "back"),
            ],
            Self::Daily => &[(Choose, "play"), (Copy, "copy"), (Exit, "back"), (Help, "help")],
            Self::List => &[
                (Up, "move"), (Down, "move"), (Choose, "replay"), (Review, "review"),
                (PageUp, ""), (PageDown, ""),
                (First, ""), (Last, ""), (Exit, "back"), (Help, "help"),
            ],
            Self::Replay => &[
                (Left, "step"), (Right, "step"), (TakeOver, "take over"), (Export, "export"),
                (Review, "review"),
                (First, "jump"), (Last, "jump"), (PageUp, ""), (PageDown, ""), (Exit, "back"),
                (Help, "help"),
            ],
            Self::Review => &[
                (Up, "move"), (Down, "move"), (Choose, "see it"), (TakeOver, "take over"),
                (WinningLine, "winning line"), (Left, ""), (Right, ""), (PageUp, ""), (PageDown, ""),
                (Exit, "back"), (Help, "help"),
            ],
            Self::Settings => &[
                (Up, "move"), (Down, "move"), (Choose, "change"), (Left, ""), (Right, ""),
                (Reset, "resets key"), (PageUp, ""), (PageDown, ""), (Exit, "back"), (Help, "help"),
            ],
            Self::Picker => &[
                (Up, "move"), (Down, "move"), (Left, "list"), (Right, "list"), (Choose, "choose"), (PageUp, ""), (PageDown, ""), (Exit, "close"),
            ],
            Self::Town => &[
                (Up, "move"), (Down, "move"), (Choose, "set out"), (Left, "page"), (Right, "page"),
                (Exit, "menu"), (Help, "help"),
            ],
            Self::Shop => &[
                (Choose, "buy"), (Train, "train"), (Add, "add"), (Remove, "remove"), (Left, "page"),
                (Right, "page"), (Up, "move"), (Down, "move"), (PageUp, ""), (PageDown, ""),
                (Exit, "menu"), (Help, "help"),
            ],
            Self::Map => &[
                (Left, "walk"), (Up, "walk"), (Down, "walk"), (Right, "walk"), (TakeCoin, "coin"),
                (TakeCrystal, "crystal"), (Lists, "deck, cast"), (Leave, "leave"), (Undo, "undo"),
                (Redo, ""), (Pause, ""), (Exit, "menu"), (Help, "help"),
            ],
            Self::Encounter => &[
                (Up, "move"), (Down, "move"), (Choose, "choose"), (Lists, "deck"), (Undo, ""),
                (Redo, ""), (Pause, ""), (Exit, "menu"), (Help, "help"),
            ],
            Self::Fight => &[
                (Left, "select"), (Right, "select"), (Choose, "play"), (EndTurn, "end turn"),
                (Lists, "piles"), (Undo, "undo"), (Redo, ""), (Pause, ""), (Exit, "menu"), (Help, "help"),
            ],
            Self::Duel => &[
                (Left, "card"), (Right, "card"), (LeftLane, "play"), (CentreLane, "play"),
                (RightLane, "play"), (Up, "preview lane"), (Down, "preview lane"), (Choose, ""),
                (Hint, "hint"), (DuelLists, "lists"), (Undo, "undo"), (Redo, ""), (Pause, ""),
                (Exit, "menu"), (Help, "help"),
            ],
            Self::HandOver => &[(Choose, "show my hand"), (Pause, "pause"), (Exit, "menu"), (Help, "help")],
            Self::Caverns => &[
                (West, "go"), (North, "go"), (South, "go"), (East, "go"), (Explore, "explore"),
                (Descend, "stairs"), (Pack, "upgrade"), (Look, "look"), (Wait, "wait"), (InView, "view"),
                (Messages, "log"), (Undo, ""), (Redo, ""), (Pause, ""), (Exit, "menu"), (Help, "help"),
            ],
            Self::Keep => &[
                (West, "go"), (North, "go"), (South, "go"), (East, "go"), (Explore, "explore"),
                (Descend, "stairs"), (Ascend, "stairs"), (Take, "take"), (Pack, "pack"), (Look, "look"),
                (Scent, "scent"), (Wait, "wait"), (InView, "view"), (Messages, "log"), (Undo, ""),
                (Redo, ""), (Pause, ""), (Exit, "menu"), (Help, "help"),
            ],
            Self::Look => &[
                (West, "move"), (North, "move"), (South, "move"), (East, "move"), (Look, "next"),
                (Travel, "walk there"), (Exit, "done"),
            ],
            Self::Pause => &[(Pause, "play on"), (Exit, ""), (Help, "help")],
            // The keys that make a move are listed, and do nothing, so that none of them can confirm it.
            Self::Question => &[
                (Confirm, "yes"), (Engage, ""), (Barehanded, ""), (Exit, ""), (Cancel, "no"),
            ],
        }
    }

    pub fn commands(self) -> impl Iterator<Item = Command> {
        self.bar().iter().map(|&(command, _)| command)
    }
}
