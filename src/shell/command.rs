//! The things that a key can be given to. Each game declares its own beside its key tables.

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Command {
    /// Its name under `[keys]` in the config file. A dot marks a game's own table.
    pub name: &'static str,
    pub default_keys: &'static [&'static str],
    /// What the help and the settings screen say of it.
    pub meaning: &'static str,
}

impl Command {
    pub const fn new(
        name: &'static str,
        default_keys: &'static [&'static str],
        meaning: &'static str,
    ) -> Self {
        Self { name, default_keys, meaning }
    }
}

pub const LEFT: Command = Command::new("left", &["Left"], "Move left");
pub const RIGHT: Command = Command::new("right", &["Right"], "Move right");
pub const UP: Command = Command::new("up", &["Up"], "Move up");
pub const DOWN: Command = Command::new("down", &["Down"], "Move down");
pub const PAGE_UP: Command = Command::new("page_up", &["PageUp"], "Move up a page");
pub const PAGE_DOWN: Command = Command::new("page_down", &["PageDown"], "Move down a page");
pub const CHOOSE: Command =
    Command::new("choose", &["Enter", "Space"], "Choose, or play the selected card");
pub const CARD_1: Command = Command::new("card1", &["1"], "Select the first card");
pub const CARD_2: Command = Command::new("card2", &["2"], "Select the second card");
pub const CARD_3: Command = Command::new("card3", &["3"], "Select the third card");
pub const CARD_4: Command = Command::new("card4", &["4"], "Select the fourth card");
pub const ENGAGE: Command = Command::new("engage", &["Enter"], "Engage: face the selected card");
pub const BAREHANDED: Command =
    Command::new("barehanded", &["b"], "Fight the selected monster barehanded");
pub const SKIP: Command = Command::new("skip", &["s"], "Skip the room");
pub const PAUSE: Command = Command::new("pause", &["p"], "Pause, or play on");
pub const HELP: Command = Command::new("help", &["?"], "Open or close the help");
pub const EXIT: Command =
    Command::new("exit", &["Esc"], "Close, go back, or leave (a run is always saved)");
pub const CONFIRM: Command = Command::new("confirm", &["y", "Y"], "Answer yes");
pub const CANCEL: Command = Command::new("cancel", &["n", "N"], "Answer no");
pub const SCORES: Command = Command::new("scores", &["h"], "Show the high scores");
pub const RENAME: Command = Command::new("rename", &["u"], "Change your name");
pub const NEW_GAME: Command = Command::new("new_game", &["n"], "Start a new game");
pub const AGAIN: Command = Command::new("again", &["a"], "Play the same deal again");
pub const UNDO: Command = Command::new("undo", &["u"], "Take back a move");
pub const REDO: Command = Command::new("redo", &["Ctrl+r"], "Make it again");
pub const HINT: Command = Command::new("hint", &["h"], "Ask for a hint");
pub const REVIEW: Command = Command::new("review", &["v"], "Review the run with the coach");
pub const WINNING_LINE: Command = Command::new("winning_line", &["w"], "Watch the winning line");
pub const DAILY: Command = Command::new("daily", &["d"], "Open the daily deal");
pub const COPY: Command = Command::new("copy", &["c"], "Copy the daily result");
pub const REPLAY: Command = Command::new("replay", &["r"], "Watch the replay");
pub const FIRST: Command = Command::new("first", &["Home"], "Go to the start");
pub const LAST: Command = Command::new("last", &["End"], "Go to the end");
pub const TAKE_OVER: Command = Command::new("take_over", &["t"], "Play on from here, as practice");
pub const EXPORT: Command = Command::new("export", &["e"], "Export the run as a text file");
pub const RESET: Command =
    Command::new("reset", &["Delete", "Backspace"], "Give a command its default keys again");

/// These commands, in the order of the settings screen.
#[rustfmt::skip]
pub const SHARED: &[Command] = &[
    LEFT, RIGHT, UP, DOWN, PAGE_UP, PAGE_DOWN, CHOOSE, CARD_1, CARD_2, CARD_3, CARD_4, ENGAGE,
    BAREHANDED, SKIP, PAUSE, HELP, EXIT, CONFIRM, CANCEL, SCORES, RENAME, NEW_GAME, AGAIN, UNDO,
    REDO, HINT, REVIEW, WINNING_LINE, DAILY, COPY, REPLAY, FIRST, LAST, TAKE_OVER, EXPORT,
    RESET,
];
