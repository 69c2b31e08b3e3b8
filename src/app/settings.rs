//! What the player has chosen in the config file.

use std::fmt;
use std::str::FromStr;

use unicode_segmentation::UnicodeSegmentation;

use super::keymap::KeyMap;
use crate::rules::text::clean;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Settings {
    pub name: Name,
    pub keys: KeyMap,
}

/// A change to one line of the config file.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Setting {
    Name(Name),
}

impl Settings {
    pub fn with(self, setting: Setting) -> Self {
        match setting {
            Setting::Name(name) => Self { name, ..self },
        }
    }
}

/// A player's name: never empty, never long, and only ever text.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Name(String);

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum BadName {
    #[error("a name needs at least one character")]
    Empty,
    #[error("a name has at most {} characters", Name::LONGEST)]
    TooLong,
}

impl Name {
    pub const LONGEST: usize = 64;

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl Default for Name {
    fn default() -> Self {
        Self("Scoundrel".to_owned())
    }
}

impl FromStr for Name {
    type Err = BadName;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        // One character as a reader counts them can be any number of bytes.
        const MOST_BYTES: usize = Name::LONGEST * 32;
        match clean(text).trim() {
            "" => Err(BadName::Empty),
            name if name.len() > MOST_BYTES || name.graphemes(true).count() > Self::LONGEST => {
                Err(BadName::TooLong)
            }
            name => Ok(Self(name.to_owned())),
        }
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
