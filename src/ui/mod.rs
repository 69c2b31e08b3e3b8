//! What every page may use: keys, the `Session`, the `Out` that an `update` returns, and widgets.

pub mod action;
pub mod descent;
pub mod dungeon;
mod effect;
mod epilogue;
mod first_release;
mod key;
mod key_table;
mod keymap;
mod manual;
mod out;
pub mod picker;
pub mod play;
pub mod question;
mod route;
mod scene;
mod session;
mod settings;
pub mod verdict;
pub mod widgets;

pub use action::Action;
pub use effect::{Answer, Effect, Job, Query};
pub use epilogue::{Dot, Epilogue};
pub use key::Key;
pub use key_table::{Binding, KeyTable, Keys};
pub use keymap::{Clash, KeyMap};
pub use manual::{Chapter, Topic};
pub use out::{Dialog, Notice, Out, Reply};
pub use picker::{Item, List, Picker};
pub use play::{Command, Play};
pub use question::Question;
pub use route::{Challenge, DelveWanted, Finished, NewRun, RecordsTab, Route, Wanted};
pub use scene::{Animation, Scene};
pub use session::{Edited, History, Now, Save, Saves, Session, Terminal};
pub use settings::{Ascii, BadName, Name, Setting, Settings};
