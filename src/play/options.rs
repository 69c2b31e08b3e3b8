//! What command-line options are made with.

use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::engine::{Data, Word};

/// Parses one of an enum's words, and lists them in the help and the completions.
pub fn one_of<T: Word + Data>() -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(T::words()).try_map(|word| T::read(&word))
}
