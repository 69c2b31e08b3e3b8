//! The name of a game in files and on the command line.

use std::borrow::Cow;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::text::cleaned;

/// One lower-case word, such as `scoundrel`. A file may name a game that this version lacks.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct GameId(#[serde(deserialize_with = "cleaned")] Cow<'static, str>);

impl GameId {
    pub const fn new(word: &'static str) -> Self {
        Self(Cow::Borrowed(word))
    }

    pub fn word(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.word())
    }
}
