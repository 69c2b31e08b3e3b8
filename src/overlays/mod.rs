//! The screens that lie over another, and take its keys until they close.

pub mod help;
pub mod pause;
pub mod picker;
pub mod question;

pub use help::Help;
pub use pause::Pause;
pub use picker::{Item, List, Picker};
pub use question::Question;
