//! The one table of commands. Key handling, the key bar, the help and the config check all read it.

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
    Choose = "choose", ["Enter", "Space"], "Choose from a menu";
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
}

/// A kind of screen. One key may mean different things in different scopes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Scope {
    Menu,
    Form,
    Table,
    End,
    Pages,
    Pause,
    Question,
    Daily,
    List,
    Replay,
    Review,
    Settings,
}

impl Scope {
    pub const ALL: &[Self] = &[
        Self::Table,
        Self::Menu,
        Self::Form,
        Self::End,
        Self::Pages,
        Self::Pause,
        Self::Question,
        Self::Daily,
        Self::List,
        Self::Replay,
        Self::Review,
        Self::Settings,
    ];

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

    /// Completes "on ...".
    pub fn place(self) -> &'static str {
        match self {
            Self::Menu => "the start menu",
            Self::Form => "the new-game screen",
            Self::Table => "the table",
            Self::End => "the end screen",
            Self::Pages => "the pages of help and scores",
            Self::Daily => "the daily deal's page",
            Self::List => "the history",
            Self::Replay => "a replay",
            Self::Review => "a review",
            Self::Settings => "the settings screen",
            Self::Pause => "the pause screen",
            Self::Question => "a yes-or-no question",
        }
    }
}
