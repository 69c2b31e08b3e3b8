//! Plain mode: the same Model as lines of words, for screen readers and pipes.

mod crawl;
mod duel;
mod expedition;
mod listen;
mod table;
mod tell;
mod words;

pub use listen::{Heard, listen};
pub use tell::{Told, story};
