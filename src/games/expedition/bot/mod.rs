//! A computer player of Expedition. It keeps no memory. It searches each turn of a fight, and
//! otherwise works from rules of thumb.

mod career;
mod decision;
mod fight;
mod route;
mod shopping;
mod style;

pub use career::{
    Career, FightLengths, best_deck, career, fight_lengths, search_deck, typical_setup,
};
pub use decision::choose;
pub use fight::{careless_move, plan};
pub use style::{Build, Greed, Style};
