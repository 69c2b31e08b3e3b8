//! What a page returns beside its next Model.

use super::effect::Effect;
use super::picker::Picker;
use super::question::Question;
use super::route::Route;
use crate::engine::{clean_lines, excerpt};
use crate::games::run::GameRun;

/// All that an `update` asks for. The root applies `go`, `notice` and `dialog` in the same call, and
/// hands the effects to the runtime.
#[must_use]
#[derive(Debug, PartialEq)]
pub struct Out<Msg> {
    pub effects: Vec<Effect>,
    pub go: Option<Route>,
    pub notice: Option<Notice>,
    pub dialog: Option<Dialog<Msg>>,
}

/// A line for the player, shown until their next key.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Notice {
    Info(String),
    Warning(String),
}

/// Something laid over a page. What the player picks in it is one of that page's messages.
#[derive(Debug, PartialEq)]
pub enum Dialog<Msg> {
    Question(Question<Msg>),
    Picker(Picker<Msg>),
}

impl<Msg> Out<Msg> {
    pub fn none() -> Self {
        Self { effects: Vec::new(), go: None, notice: None, dialog: None }
    }

    pub fn effect(effect: Effect) -> Self {
        Self::effects([effect])
    }

    pub fn effects(effects: impl IntoIterator<Item = Effect>) -> Self {
        Self { effects: effects.into_iter().collect(), ..Self::none() }
    }

    pub fn go(route: Route) -> Self {
        Self { go: Some(route), ..Self::none() }
    }

    pub fn inform(text: impl ToString) -> Self {
        Self { notice: Some(Notice::Info(clean_lines(&text.to_string()))), ..Self::none() }
    }

    pub fn warn(text: impl ToString) -> Self {
        Self { notice: Some(Notice::Warning(clean_lines(&text.to_string()))), ..Self::none() }
    }

    pub fn ask(question: Question<Msg>) -> Self {
        Self { dialog: Some(Dialog::Question(question)), ..Self::none() }
    }

    pub fn pick(picker: Picker<Msg>) -> Self {
        Self { dialog: Some(Dialog::Picker(picker)), ..Self::none() }
    }

    /// Goes to the review of a run, or says why it has none.
    pub fn review(run: &GameRun) -> Self {
        match run.reviewable() {
            Ok(run) => Self::go(Route::Review(Box::new(run.clone()))),
            Err(why) => Self::warn(why),
        }
    }

    /// This and then the next. Where both have a route, a notice or a dialog, the next one's counts.
    pub fn and(mut self, next: Self) -> Self {
        self.effects.extend(next.effects);
        Self {
            effects: self.effects,
            go: next.go.or(self.go),
            notice: next.notice.or(self.notice),
            dialog: next.dialog.or(self.dialog),
        }
    }

    /// The same, with its messages wrapped for a parent.
    pub fn map<Outer>(self, wrap: impl Fn(Msg) -> Outer) -> Out<Outer> {
        let dialog = self.dialog.map(|dialog| match dialog {
            Dialog::Question(question) => Dialog::Question(question.map(wrap)),
            Dialog::Picker(picker) => Dialog::Picker(picker.map(wrap)),
        });
        Out { effects: self.effects, go: self.go, notice: self.notice, dialog }
    }
}

/// What a page makes of a line that is typed in plain mode.
pub enum Reply<Msg> {
    Send(Msg),
    /// Say this, and change nothing.
    Say(Vec<String>),
    /// Say this, unless the line is one of the commands that work everywhere.
    Unknown(String),
}

impl<Msg> Reply<Msg> {
    pub fn say(line: impl Into<String>) -> Self {
        Self::Say(vec![line.into()])
    }

    pub fn no_game(line: &str) -> Self {
        let line = excerpt(line);
        Self::Unknown(format!("No game is in play, and `{line}` is not a command. Type help."))
    }

    pub fn map<Outer>(self, wrap: impl FnOnce(Msg) -> Outer) -> Reply<Outer> {
        match self {
            Self::Send(msg) => Reply::Send(wrap(msg)),
            Self::Say(lines) => Reply::Say(lines),
            Self::Unknown(line) => Reply::Unknown(line),
        }
    }
}
