//! A computer player of Expedition. It keeps no memory, and works from rules of thumb.

mod career;
mod decision;
mod fight;
mod route;
mod shopping;
mod style;

pub use career::{career, typical_setup};
pub use decision::choose;
pub use style::{Greed, Style};
