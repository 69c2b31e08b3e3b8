//! Text that comes from players and files, and the words around numbers.

use serde::{Deserialize, Deserializer};
use strum::VariantArray;

/// Drops the characters that [`is_steering`] finds, so that the text is safe to print.
pub fn clean(text: &str) -> String {
    text.chars().filter(|&c| !is_steering(c)).collect()
}

/// As `clean`, but keeps the line breaks.
pub fn clean_lines(text: &str) -> String {
    joined(text.split('\n').map(clean), "\n")
}

/// The same JSON value, with escapes for the steering characters that serde_json leaves raw.
pub fn clean_json(json: &str) -> String {
    let mut safe = String::with_capacity(json.len());
    for c in json.chars() {
        match c {
            // These can stand only between values.
            '\t' | '\n' | '\r' => {}
            c if is_steering(c) => safe += &format!("\\u{:04x}", u32::from(c)),
            c => safe.push(c),
        }
    }
    safe
}

/// Whether a character could control a terminal, break a line or reorder the text around it.
pub fn is_steering(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
}

/// For `#[serde(deserialize_with)]` on text that will be shown.
pub fn cleaned<'de, D: Deserializer<'de>, T: From<String>>(from: D) -> Result<T, D::Error> {
    let text = String::deserialize(from)?;
    let text = if text.contains(is_steering) { clean(&text) } else { text };
    Ok(text.into())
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

/// Splits a list at spaces, commas and semicolons.
pub fn words(list: &str) -> impl Iterator<Item = &str> {
    list.split(|c: char| c.is_whitespace() || c == ',' || c == ';').filter(|word| !word.is_empty())
}

/// Reads a number that counts from 1, and returns it as an index from 0.
pub fn place_of(word: &str) -> Option<usize> {
    word.trim().parse::<usize>().ok()?.checked_sub(1)
}

pub fn joined<T: ToString>(items: impl IntoIterator<Item = T>, between: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(between)
}

/// As in `a, b and c`.
pub fn listed<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    let mut items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} and {last}", items.join(", ")) }
}

/// `1 card`, `2 cards`, `3 inaccuracies`.
pub fn count(number: usize, noun: &str) -> String {
    match noun.strip_suffix("cy") {
        _ if number == 1 => format!("1 {noun}"),
        Some(stem) => format!("{number} {stem}cies"),
        None => format!("{number} {noun}s"),
    }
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

/// Whether a word is likely to be a misspelling of a known one.
pub fn is_close(word: &str, known: &str) -> bool {
    strsim::jaro_winkler(&excerpt(word).to_lowercase(), &known.to_lowercase()) >= 0.85
}

/// An enum whose variants are words that players type and files store. Deriving strum's
/// `IntoStaticStr` and `VariantArray` is enough to implement it.
pub trait Word: VariantArray + Into<&'static str> + Copy {
    /// Every value, in the order in which they are offered.
    const ALL: &'static [Self] = Self::VARIANTS;

    fn word(self) -> &'static str {
        self.into()
    }

    fn words() -> Vec<&'static str> {
        Self::ALL.iter().map(|value| value.word()).collect()
    }

    /// Reads a word in any of the spellings that `same_word` allows.
    fn read(text: &str) -> Result<Self, UnknownWord> {
        let found = Self::ALL.iter().find(|value| same_word(text, value.word()));
        found.copied().ok_or_else(|| UnknownWord::new(text, Self::words()))
    }
}

impl<T: VariantArray + Into<&'static str> + Copy> Word for T {}

/// Compares words as people type them: in any case, joined by a space, a dash or an underscore.
pub fn same_word(a: &str, b: &str) -> bool {
    fn letters(word: &str) -> impl Iterator<Item = u8> {
        word.trim().bytes().filter(|c| !b" -_".contains(c)).map(|c| c.to_ascii_lowercase())
    }
    letters(a).eq(letters(b))
}

/// A word that is none of those allowed in its place.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("`{word}` is not one of: {known}")]
pub struct UnknownWord {
    word: String,
    known: String,
}

impl UnknownWord {
    pub(crate) fn new(word: &str, known: impl IntoIterator<Item = impl ToString>) -> Self {
        Self { word: excerpt(word), known: joined(known, ", ") }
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
