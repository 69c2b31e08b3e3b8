//! A key press, and its name in the config file.

use std::fmt;
use std::str::FromStr;

use tuirealm::event::{Key as Code, KeyEvent, KeyModifiers};

use crate::engine::{excerpt, is_steering, nearest, same_word};
use crate::widgets::Edit;

/// The first name of each key is the one printed.
const NAMES: &[(Code, &[&str])] = &[
    (Code::Enter, &["Enter", "Return", "Ret", "CR"]),
    (Code::Esc, &["Esc", "Escape"]),
    (Code::Char(' '), &["Space", "Spacebar"]),
    (Code::Tab, &["Tab"]),
    (Code::BackTab, &["Shift+Tab", "BackTab"]),
    (Code::Backspace, &["Backspace", "BS"]),
    (Code::Delete, &["Delete", "Del"]),
    (Code::Insert, &["Insert", "Ins"]),
    (Code::Left, &["Left", "LeftArrow", "ArrowLeft", "←"]),
    (Code::Right, &["Right", "RightArrow", "ArrowRight", "→"]),
    (Code::Up, &["Up", "UpArrow", "ArrowUp", "↑"]),
    (Code::Down, &["Down", "DownArrow", "ArrowDown", "↓"]),
    (Code::Home, &["Home"]),
    (Code::End, &["End"]),
    (Code::PageUp, &["PageUp", "PgUp"]),
    (Code::PageDown, &["PageDown", "PgDn"]),
];

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Key {
    code: Code,
    ctrl: bool,
    alt: bool,
}

impl Key {
    pub const QUIT: Self = Self { code: Code::Char('c'), ctrl: true, alt: false };
    pub const SUSPEND: Self = Self { code: Code::Char('z'), ctrl: true, alt: false };

    /// Whether it works everywhere, and so cannot be given to an action.
    pub fn is_reserved(self) -> bool {
        [Self::QUIT, Self::SUSPEND].contains(&self)
    }

    /// The key itself, unless Ctrl or Alt is held.
    pub fn bare(self) -> Option<Code> {
        (!self.ctrl && !self.alt).then_some(self.code)
    }

    /// What it does to a text field.
    pub fn edit(self) -> Option<Edit> {
        match self.bare()? {
            Code::Char(c) => Some(Edit::Insert(c.into())),
            Code::Backspace => Some(Edit::Erase),
            Code::Delete => Some(Edit::Clear),
            _ => None,
        }
    }

    /// Its name where room is short: arrows as arrows.
    pub fn label(self) -> String {
        match self.bare() {
            Some(Code::Left) => "←".into(),
            Some(Code::Right) => "→".into(),
            Some(Code::Up) => "↑".into(),
            Some(Code::Down) => "↓".into(),
            _ => self.to_string(),
        }
    }

    fn new(code: Code, ctrl: bool, alt: bool) -> Self {
        // A terminal sends the same byte for each of these pairs.
        let (code, ctrl) = match code {
            Code::Char('i' | 'I') if ctrl => (Code::Tab, false),
            Code::Char('m' | 'M') if ctrl => (Code::Enter, false),
            Code::Char('[') if ctrl => (Code::Esc, false),
            Code::Char(c) if ctrl => (Code::Char(c.to_ascii_lowercase()), true),
            _ => (code, ctrl),
        };
        Self { code, ctrl, alt }
    }
}

/// Shift is left out: it is already in the character, and only some systems report it.
impl From<KeyEvent> for Key {
    fn from(event: KeyEvent) -> Self {
        let held = |modifier| event.modifiers.contains(modifier);
        match (held(KeyModifiers::CONTROL), held(KeyModifiers::ALT)) {
            // Windows reports AltGr as both, with the character that it made.
            (true, true) if cfg!(windows) => Self::new(event.code, false, false),
            (ctrl, alt) => Self::new(event.code, ctrl, alt),
        }
    }
}

impl From<Key> for KeyEvent {
    fn from(key: Key) -> Self {
        let mut modifiers = KeyModifiers::NONE;
        modifiers.set(KeyModifiers::CONTROL, key.ctrl);
        modifiers.set(KeyModifiers::ALT, key.alt);
        Self::new(key.code, modifiers)
    }
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("`{0}` is not a key. Write one character, or a name such as `{1}`, `F2` or `Ctrl+s`")]
pub struct UnknownKey(String, &'static str);

impl FromStr for Key {
    type Err = UnknownKey;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let [mut ctrl, mut alt, mut shift] = [false; 3];
        let mut rest = if text == " " { text } else { text.trim() };
        while let Some((modifier, key)) =
            rest.split_once(['+', '-']).filter(|(_, key)| !key.is_empty())
        {
            match modifier.trim().to_lowercase().as_str() {
                "ctrl" | "control" | "c" => ctrl = true,
                "alt" | "option" | "meta" | "m" => alt = true,
                "shift" => shift = true,
                _ => break,
            }
            rest = key.trim();
        }
        let code = match (code(rest), shift) {
            (Some(Code::Tab), true) => Some(Code::BackTab),
            (Some(Code::Char(c)), true) if c.is_alphabetic() => {
                c.to_uppercase().next().map(Code::Char)
            }
            (_, true) => None,
            (code, false) => code,
        };
        code.map(|code| Self::new(code, ctrl, alt)).ok_or_else(|| {
            let like = nearest(rest, NAMES.iter().map(|(_, names)| names[0]));
            UnknownKey(excerpt(text), like.unwrap_or("Enter"))
        })
    }
}

fn code(name: &str) -> Option<Code> {
    if let Some(&(code, _)) =
        NAMES.iter().find(|(_, names)| names.iter().any(|known| same_word(name, known)))
    {
        return Some(code);
    }
    let mut chars = name.chars();
    match (chars.next()?, chars.as_str()) {
        (c, "") if !is_steering(c) => Some(Code::Char(c)),
        ('f' | 'F', number) => {
            number.parse().ok().filter(|n| (1..=24).contains(n)).map(Code::Function)
        }
        _ => None,
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{}{}",
            if self.ctrl { "Ctrl+" } else { "" },
            if self.alt { "Alt+" } else { "" }
        )?;
        match (NAMES.iter().find(|(code, _)| *code == self.code), self.code) {
            (Some((_, names)), _) => f.write_str(names[0]),
            (None, Code::Char(c)) => write!(f, "{c}"),
            (None, Code::Function(number)) => write!(f, "F{number}"),
            (None, other) => write!(f, "{other:?}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_are_read_as_people_write_them() {
        let spellings = [
            ("ctrl-s", "Ctrl+s"),
            ("Ctrl+S", "Ctrl+s"),
            ("CTRL + s", "Ctrl+s"),
            ("esc", "Esc"),
            ("Escape", "Esc"),
            ("return", "Enter"),
            ("Q", "Q"),
            ("shift+q", "Q"),
            ("é", "é"),
            (" ", "Space"),
            ("+", "+"),
            ("-", "-"),
            ("alt--", "Alt+-"),
            ("page-up", "PageUp"),
            ("f5", "F5"),
            ("f", "f"),
            ("shift-tab", "Shift+Tab"),
            ("ctrl+m", "Enter"),
        ];
        for (written, name) in spellings {
            assert_eq!(written.parse::<Key>().map(|key| key.to_string()), Ok(name.into()));
        }
        for written in ["", "Entr", "ctrl+", "F99", "shift+1", "\u{1b}"] {
            assert!(written.parse::<Key>().is_err(), "{written}");
        }
    }
}
