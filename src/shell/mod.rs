//! What every screen and game may speak of: messages, commands, keys, the settings, and the
//! `Screen` trait with the tui-realm component that runs it.

pub mod action;
pub mod any_msg;
pub mod any_screen;
pub mod bindings;
pub mod cmd;
pub mod component;
pub mod key;
pub mod keymap;
pub mod manual;
pub mod msg;
pub mod new_run;
pub mod plain;
pub mod screen;
pub mod session;
pub mod settings;

pub use action::Action;
pub use any_msg::{AnyMsg, Input, Source};
pub use any_screen::{AnyScreen, ScreenEvent};
pub use bindings::{Keys, Scope};
pub use cmd::{Cmd, Reply};
pub use component::{MODEL, SESSION, UserEvent, property, read_property};
pub use key::Key;
pub use keymap::{Clash, KeyMap};
pub use manual::{Manual, Page, Topic};
pub use msg::{AppMsg, Notice};
pub use new_run::NewRun;
pub use plain::{Answer, Position, Told};
pub use screen::Screen;
pub use session::{Choices, Edited, History, Now, Save, Session, SessionChange, Terminal};
pub use settings::{Ascii, BadName, Name, Setting, Settings};
