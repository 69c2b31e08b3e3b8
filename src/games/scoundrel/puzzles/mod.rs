//! Puzzles: endings to be won with every card shown, and the player's own blunders.

pub mod collection;
pub mod end;
pub mod mistakes;
pub mod rating;
pub mod result;
pub mod theme;
