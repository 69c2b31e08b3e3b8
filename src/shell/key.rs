//! A key press, and its name in the config file.

use std::fmt;
use std::str::FromStr;

use tuirealm::event::{Key as Code, KeyEvent, KeyModifiers};

use crate::engine::{excerpt, is_close, is_steering, nearest, same_word};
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
    (Code::PageDown, &["PageDown", "PgDn", "PgDown"]),
];

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Key {
    code: Code,
    ctrl: bool,
    alt: bool,
    /// Never set on a character, which has its own capital.
    shift: bool,
}

impl Key {
    pub const QUIT: Self = Self::ctrl('c');
    pub const SUSPEND: Self = Self::ctrl('z');
    pub const REPAINT: Self = Self::ctrl('l');

    const fn ctrl(letter: char) -> Self {
        Self { code: Code::Char(letter), ctrl: true, alt: false, shift: false }
    }

    pub fn has_alt(self) -> bool {
        self.alt
    }

    pub fn letter(self) -> Option<char> {
        let Code::Char(c) = self.bare()? else { return None };
        c.is_alphabetic().then_some(c)
    }

    /// The key that it acts as where it has no meaning of its own.
    pub fn fallback(self) -> Option<Self> {
        match self.letter() {
            // Many terminals send this byte for Backspace.
            _ if self == Self::ctrl('h') => Some(Self::new(Code::Backspace, KeyModifiers::NONE)),
            // Caps Lock is on.
            Some(letter) => Some(Self { code: Code::Char(letter.to_lowercase().next()?), ..self }),
            None => Some(Self { shift: false, ..self }),
        }
    }

    /// Whether an ordinary terminal has bytes for it that stand for no other key.
    pub fn can_be_sent(self) -> bool {
        match self.code {
            Code::Char(c) if self.ctrl => c.is_ascii_lowercase() || c == ' ',
            Code::Char(c) => !(self.alt && "[O".contains(c)),
            Code::Enter | Code::Backspace | Code::Tab | Code::BackTab => !self.ctrl && !self.shift,
            Code::Esc => !self.ctrl && !self.shift && !self.alt,
            _ => true,
        }
    }

    /// Whether it works everywhere, and so cannot be given to an action.
    pub fn is_reserved(self) -> bool {
        [Self::QUIT, Self::SUSPEND].contains(&self)
    }

    /// The key itself, unless a modifier is held.
    pub fn bare(self) -> Option<Code> {
        (!self.ctrl && !self.alt && !self.shift).then_some(self.code)
    }

    /// The place in a list, from 0, that a digit from 1 to 9 stands for.
    pub fn place(self) -> Option<usize> {
        let Code::Char(digit) = self.bare()? else { return None };
        (digit.to_digit(10)? as usize).checked_sub(1)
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

    fn new(code: Code, held: KeyModifiers) -> Self {
        let ctrl = held.contains(KeyModifiers::CONTROL);
        // Only some systems report Shift with a character.
        let shift = held.contains(KeyModifiers::SHIFT)
            && !matches!(code, Code::Char(_) | Code::Tab | Code::BackTab);
        // A terminal sends the same byte for each of these pairs.
        let (code, ctrl) = match code {
            Code::Char('i' | 'I') if ctrl => (Code::Tab, false),
            Code::Char('m' | 'M') if ctrl => (Code::Enter, false),
            Code::Char('[') if ctrl => (Code::Esc, false),
            Code::Char(c) if ctrl => (Code::Char(c.to_ascii_lowercase()), true),
            Code::Tab if held.contains(KeyModifiers::SHIFT) => (Code::BackTab, ctrl),
            _ => (code, ctrl),
        };
        Self { code, ctrl, alt: held.contains(KeyModifiers::ALT), shift }
    }
}

impl From<KeyEvent> for Key {
    fn from(KeyEvent { code, modifiers }: KeyEvent) -> Self {
        let is_alt_gr = cfg!(windows) && is_made_with_alt_gr(code, modifiers);
        Self::new(code, if is_alt_gr { KeyModifiers::NONE } else { modifiers })
    }
}

/// Windows reports AltGr as Ctrl and Alt, with the character that it made. No layout makes a plain
/// letter or digit that way, so with those the two keys are really held.
fn is_made_with_alt_gr(code: Code, held: KeyModifiers) -> bool {
    held.contains(KeyModifiers::CONTROL | KeyModifiers::ALT)
        && matches!(code, Code::Char(c) if !c.is_ascii_alphanumeric() && c != ' ')
}

impl From<Key> for KeyEvent {
    fn from(key: Key) -> Self {
        let mut modifiers = KeyModifiers::NONE;
        modifiers.set(KeyModifiers::CONTROL, key.ctrl);
        modifiers.set(KeyModifiers::ALT, key.alt);
        modifiers.set(KeyModifiers::SHIFT, key.shift);
        Self::new(key.code, modifiers)
    }
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum UnknownKey {
    #[error("the key is empty. To leave the command without a key, write []")]
    Empty,
    #[error("`{0}` is not a key. Did you mean `{1}`?")]
    Misspelt(String, &'static str),
    #[error("`{0}` is not a key. Write one character, or a name such as `Enter`, `F2` or `Ctrl+s`")]
    Other(String),
}

impl FromStr for Key {
    type Err = UnknownKey;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut rest = if text == " " { text } else { text.trim() };
        // As in Vim's `<c-u>`.
        rest = rest
            .strip_prefix('<')
            .and_then(|it| it.strip_suffix('>'))
            .filter(|it| !it.is_empty())
            .unwrap_or(rest);
        let mut held = KeyModifiers::NONE;
        while let Some((modifier, key)) =
            rest.split_once(['+', '-', ' ']).filter(|(_, key)| !key.is_empty())
        {
            held |= match modifier.to_lowercase().as_str() {
                "ctrl" | "control" | "c" => KeyModifiers::CONTROL,
                "alt" | "option" | "meta" | "m" | "a" => KeyModifiers::ALT,
                "shift" | "s" => KeyModifiers::SHIFT,
                _ => break,
            };
            // The sign may have spaces round it, or be the key itself.
            let key = key.trim();
            let after_sign = key.strip_prefix(['+', '-']).filter(|it| !it.is_empty());
            rest = after_sign.map_or(key, str::trim);
        }
        let code = match code(rest) {
            Some(Code::Char(c)) if held.contains(KeyModifiers::SHIFT) => {
                c.to_uppercase().next().filter(|_| c.is_alphabetic()).map(Code::Char)
            }
            code => code,
        };
        code.map(|code| Self::new(code, held)).ok_or_else(|| {
            let like = nearest(rest, NAMES.iter().map(|(_, names)| names[0]));
            match like.filter(|like| is_close(rest, like)) {
                _ if text.trim().is_empty() => UnknownKey::Empty,
                Some(like) => UnknownKey::Misspelt(excerpt(text), like),
                None => UnknownKey::Other(excerpt(text)),
            }
        })
    }
}

fn code(name: &str) -> Option<Code> {
    // Most keys are one letter, and a hundred are read before the first frame.
    if name.len() > 1
        && let Some(&(code, _)) =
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
            "{}{}{}",
            if self.ctrl { "Ctrl+" } else { "" },
            if self.alt { "Alt+" } else { "" },
            if self.shift { "Shift+" } else { "" }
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
    fn alt_gr_is_told_from_ctrl_with_alt() {
        let both = KeyModifiers::CONTROL | KeyModifiers::ALT;
        assert!("@€ś".chars().all(|c| is_made_with_alt_gr(Code::Char(c), both)));
        for (code, name) in [(Code::Char('s'), "Ctrl+Alt+s"), (Code::Left, "Ctrl+Alt+Left")] {
            assert!(!is_made_with_alt_gr(code, both));
            assert_eq!(Key::from(KeyEvent::new(code, both)).to_string(), name);
        }
    }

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
            ("<Enter>", "Enter"),
            ("<c-u>", "Ctrl+u"),
            ("A-x", "Alt+x"),
            ("S-tab", "Shift+Tab"),
            ("Ctrl g", "Ctrl+g"),
            ("Alt Left", "Alt+Left"),
            ("pgdown", "PageDown"),
            ("Shift+Up", "Shift+Up"),
            ("<", "<"),
            ("ctrl + -", "Ctrl+-"),
            ("Page Up", "PageUp"),
        ];
        for (written, name) in spellings {
            assert_eq!(written.parse::<Key>().map(|key| key.to_string()), Ok(name.into()));
        }
        for written in ["", "Entr", "ctrl+", "F99", "shift+1", "\u{1b}"] {
            assert!(written.parse::<Key>().is_err(), "{written}");
        }
    }
}
