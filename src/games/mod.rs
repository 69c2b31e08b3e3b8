//! The games beside Scoundrel, one folder each, and the enums that hold a run of any game.

pub mod crawl;
pub mod delve;
pub mod duel;
pub mod expedition;
pub mod run;
pub mod tables;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::engine::{Data, Word};

/// Parses one of an enum's words, and lists them in the help and the completions.
pub fn one_of<T: Word + Data>() -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(T::words()).try_map(|word| T::read(&word))
}
