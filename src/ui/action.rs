//! The things that a key can be given to. Each game declares its own beside its key tables.

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Action {
    /// Its name under `[keys]` in the config file. A dot marks a game's own table.
    pub name: &'static str,
    pub default_keys: &'static [&'static str],
    /// What the help and the settings screen say of it.
    pub description: &'static str,
}

impl Action {
    pub const fn new(
        name: &'static str,
        default_keys: &'static [&'static str],
        description: &'static str,
    ) -> Self {
        Self { name, default_keys, description }
    }
}

pub const LEFT: Action = Action::new("left", &["Left"], "Move left");
pub const RIGHT: Action = Action::new("right", &["Right"], "Move right");
pub const UP: Action = Action::new("up", &["Up"], "Move up");
pub const DOWN: Action = Action::new("down", &["Down"], "Move down");
pub const PAGE_UP: Action = Action::new("page_up", &["PageUp"], "Move up a page");
pub const PAGE_DOWN: Action = Action::new("page_down", &["PageDown"], "Move down a page");
pub const NEXT_TAB: Action = Action::new("next_tab", &["Tab"], "Open the next tab");
pub const PREVIOUS_TAB: Action = Action::new("previous_tab", &["Shift+Tab"], "Open the tab before");
pub const CHOOSE: Action =
    Action::new("choose", &["Enter", "Space"], "Choose, or play the selected card");
pub const CARD_1: Action = Action::new("card1", &["1"], "Select the first card");
pub const CARD_2: Action = Action::new("card2", &["2"], "Select the second card");
pub const CARD_3: Action = Action::new("card3", &["3"], "Select the third card");
pub const CARD_4: Action = Action::new("card4", &["4"], "Select the fourth card");
pub const ENGAGE: Action = Action::new("engage", &["Enter"], "Engage: face the selected card");
pub const BAREHANDED: Action =
    Action::new("barehanded", &["b"], "Fight the selected monster barehanded");
pub const SKIP: Action = Action::new("skip", &["s"], "Skip the room");
pub const PAUSE: Action = Action::new("pause", &["p"], "Pause, or play on");
pub const HELP: Action = Action::new("help", &["?"], "Open or close the help");
pub const EXIT: Action =
    Action::new("exit", &["Esc"], "Close, go back, or leave (a run is always saved)");
pub const CONFIRM: Action = Action::new("confirm", &["y", "Y"], "Answer yes");
pub const CANCEL: Action = Action::new("cancel", &["n", "N"], "Answer no");
pub const SCORES: Action = Action::new("scores", &["h"], "Show the high scores");
pub const RENAME: Action = Action::new("rename", &["u"], "Change your name");
pub const NEW_GAME: Action = Action::new("new_game", &["n"], "Start a new game");
pub const AGAIN: Action = Action::new("again", &["a"], "Play the same deal again");
pub const UNDO: Action = Action::new("undo", &["u"], "Take back a move");
pub const REDO: Action = Action::new("redo", &["Ctrl+r"], "Make it again");
pub const HINT: Action = Action::new("hint", &["h"], "Ask for a hint");
pub const REVIEW: Action = Action::new("review", &["v"], "Review the run with the coach");
pub const WINNING_LINE: Action = Action::new("winning_line", &["w"], "Watch the winning line");
pub const DAILY: Action = Action::new("daily", &["d"], "Open the daily deal");
pub const COPY: Action = Action::new("copy", &["c"], "Copy a result or a deal to share");
pub const REPLAY: Action = Action::new("replay", &["r"], "Watch the replay");
pub const FIRST: Action = Action::new("first", &["Home"], "Go to the start");
pub const LAST: Action = Action::new("last", &["End"], "Go to the end");
pub const TAKE_OVER: Action = Action::new("take_over", &["t"], "Play on from here, as practice");
pub const EXPORT: Action = Action::new("export", &["e"], "Export the run as a text file");
pub const RESET: Action =
    Action::new("reset", &["Delete", "Backspace"], "Give a command its default keys again");
pub const ADD_KEY: Action = Action::new("add_key", &["+"], "Give a command one more key");

/// These actions, in the order of the settings screen.
#[rustfmt::skip]
pub const SHARED: &[Action] = &[
    LEFT, RIGHT, UP, DOWN, PAGE_UP, PAGE_DOWN, CHOOSE, CARD_1, CARD_2, CARD_3, CARD_4, ENGAGE,
    BAREHANDED, SKIP, PAUSE, HELP, EXIT, CONFIRM, CANCEL, SCORES, RENAME, NEW_GAME, AGAIN, UNDO,
    REDO, HINT, REVIEW, WINNING_LINE, DAILY, COPY, REPLAY, FIRST, LAST, TAKE_OVER, EXPORT,
    RESET, ADD_KEY, NEXT_TAB, PREVIOUS_TAB,
];
