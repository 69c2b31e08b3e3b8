//! Text that comes from players and files, and the words around numbers.

use std::fmt::{self, Display};
use std::marker::PhantomData;
use std::str::FromStr;

use serde::de::Visitor;
use serde::{Deserialize, Deserializer};

/// Drops whatever could steer a terminal or reorder the line around it.
pub fn clean(text: &str) -> String {
    text.chars().filter(|&c| !is_steering(c)).collect()
}

pub fn is_steering(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
}

/// For `#[serde(deserialize_with)]` on text that will be shown.
pub fn cleaned<'de, D: Deserializer<'de>>(from: D) -> Result<String, D::Error> {
    let text = String::deserialize(from)?;
    Ok(if text.contains(is_steering) { clean(&text) } else { text })
}

/// A piece of bad input, safe and short enough to quote in a message.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    // A hidden character may be the very fault, so its place is marked.
    let visible = |c| if is_steering(c) { char::REPLACEMENT_CHARACTER } else { c };
    let mut shown: String = text.chars().map(visible).take(LONGEST).collect();
    if text.chars().nth(LONGEST).is_some() {
        shown.push_str("...");
    }
    shown
}

/// The words of a list, as people separate them.
pub fn words(list: &str) -> impl Iterator<Item = &str> {
    list.split(|c: char| c.is_whitespace() || c == ',' || c == ';').filter(|word| !word.is_empty())
}

pub fn joined<T: ToString>(items: impl IntoIterator<Item = T>, between: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(between)
}

/// `1 card`, `2 cards`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// `03:12`, or `1:03:12` past the hour.
pub fn clock(millis: u64) -> String {
    let seconds = millis / 1000;
    match seconds / 3600 {
        0 => format!("{:02}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

/// The known word that a misspelt one most resembles.
pub fn nearest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word = excerpt(word).to_lowercase();
    let likeness = |known: &&str| strsim::jaro_winkler(&word, &known.to_lowercase());
    known.into_iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b)))
}

/// Parses a string where it lies, since a long history has millions of them.
pub struct Parsed<T>(pub PhantomData<T>);

impl<T: FromStr<Err: Display>> Visitor<'_> for Parsed<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a string")
    }

    fn visit_str<E: serde::de::Error>(self, text: &str) -> Result<T, E> {
        text.parse().map_err(E::custom)
    }
}

/// Stores a type in its `Display` form and reads it back with `FromStr`.
macro_rules! serde_as_text {
    ($type:ty) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                to.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                from.deserialize_str($crate::rules::text::Parsed(std::marker::PhantomData))
            }
        }
    };
}
pub(crate) use serde_as_text;

/// Declares an enum whose variants are words that players type and files store.
macro_rules! word_enum {
    ($(#[$meta:meta])* $vis:vis enum $name:ident {
        $($(#[$variant_meta:meta])* $variant:ident = $word:literal),+ $(,)?
    }) => {
        $(#[$meta])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        $vis enum $name {
            $($(#[$variant_meta])* $variant),+
        }

        impl $name {
            /// Every value, in the order in which they are offered.
            pub const ALL: &'static [Self] = &[$(Self::$variant),+];

            pub(crate) const WORDS: &'static [&'static str] = &[$($word),+];

            /// The word that stands for this value in files and on the command line.
            pub fn word(self) -> &'static str {
                match self {
                    $(Self::$variant => $word),+
                }
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.word())
            }
        }

        impl std::str::FromStr for $name {
            type Err = $crate::rules::text::UnknownWord;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                let typed = |value: &&Self| $crate::rules::text::same_word(text, value.word());
                let unknown = || $crate::rules::text::UnknownWord::new(text, Self::WORDS);
                match text {
                    $($word => Ok(Self::$variant),)+
                    _ => Self::ALL.iter().find(typed).copied().ok_or_else(unknown),
                }
            }
        }

        $crate::rules::text::serde_as_text!($name);
    };
}
pub(crate) use word_enum;

/// Compares words as people type them: in any case, joined by a space, a dash or an underscore.
pub fn same_word(a: &str, b: &str) -> bool {
    fn letters(word: &str) -> impl Iterator<Item = u8> {
        word.trim().bytes().filter(|c| !b" -_".contains(c)).map(|c| c.to_ascii_lowercase())
    }
    letters(a).eq(letters(b))
}

/// A word that is none of those allowed in its place.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("`{word}` is not one of: {}", known.join(", "))]
pub struct UnknownWord {
    word: String,
    known: &'static [&'static str],
}

impl UnknownWord {
    pub(crate) fn new(word: &str, known: &'static [&'static str]) -> Self {
        Self { word: excerpt(word), known }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cleaning_drops_escape_codes_and_keeps_every_script() {
        assert_eq!(clean("A\u{1b}[31md\u{9b}a\u{202e}\n"), "A[31mda");
        assert_eq!(clean("李 Zoë می‌خواهم"), "李 Zoë می‌خواهم");
    }

    #[test]
    fn the_clock_grows_an_hour() {
        assert_eq!(clock(192_999), "03:12");
        assert_eq!(clock(3_792_000), "1:03:12");
    }
}
