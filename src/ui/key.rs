//! A key press, and its name in the config file.

use std::fmt;
use std::str::FromStr;

use tuirealm::event::{Key as Code, KeyEvent, KeyModifiers};

use crate::engine::{excerpt, is_close, is_steering, nearest, same_word};
use crate::ui::widgets::Edit;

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
    /// Never set on a character, because Shift has already changed the character.
    shift: bool,
}

impl Key {
    pub const ESC: Self = Self { code: Code::Esc, ctrl: false, alt: false, shift: false };
    pub const QUIT: Self = Self::ctrl('c');
    pub const SUSPEND: Self = Self::ctrl('z');
    pub const REPAINT: Self = Self::ctrl('l');

    const fn ctrl(letter: char) -> Self {
        Self { code: Code::Char(letter), ctrl: true, alt: false, shift: false }
    }

    pub fn function(number: u8) -> Self {
        Self::new(Code::Function(number), KeyModifiers::NONE)
    }

    pub fn has_alt(self) -> bool {
        self.alt
    }

    pub fn letter(self) -> Option<char> {
        match self.bare()? {
            Code::Char(c) if c.is_alphabetic() => Some(c),
            _ => None,
        }
    }

    /// Most terminals send F13 to F24 as Shift with F1 to F12.
    pub fn other_name(self) -> Option<Self> {
        match self.code {
            Code::Function(number @ 1..=12) if self.shift => {
                Some(Self { code: Code::Function(number + 12), shift: false, ..self })
            }
            _ => None,
        }
    }

    /// The key to try instead when this one is not bound.
    pub fn fallback(self) -> Option<Self> {
        // Many terminals send Ctrl+h for Backspace.
        if self == Self::ctrl('h') {
            return Some(Self::new(Code::Backspace, KeyModifiers::NONE));
        }
        // Caps Lock may be on.
        if let Some(letter) = self.letter() {
            return Some(Self { code: Code::Char(letter.to_lowercase().next()?), ..self });
        }
        Some(Self { shift: false, ..self })
    }

    /// Whether an ordinary terminal can send it, and in a way that differs from every other key.
    pub fn can_be_sent(self) -> bool {
        match self.code {
            // With Alt, these two are read as Esc and then the key that quits or suspends.
            Code::Char('c' | 'z') if self.ctrl => !self.alt,
            Code::Char(c) if self.ctrl => c.is_ascii_lowercase() || c == ' ',
            // With Alt, these two are the start of an escape sequence.
            Code::Char('[' | 'O') => !self.alt,
            Code::Enter | Code::Backspace | Code::Tab | Code::BackTab => !self.ctrl && !self.shift,
            Code::Esc => !self.ctrl && !self.shift && !self.alt,
            Code::Function(13..) => !self.shift,
            _ => true,
        }
    }

    /// Whether it works everywhere, and so cannot be given to an action.
    pub fn is_reserved(self) -> bool {
        [Self::QUIT, Self::SUSPEND].contains(&self)
    }

    /// The key itself, unless a modifier is held.
    pub fn bare(self) -> Option<Code> {
        if self.ctrl || self.alt || self.shift { None } else { Some(self.code) }
    }

    /// The list index that a digit picks: 0 for `1`, up to 8 for `9`.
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

    /// Its name for the key bar, where the arrow keys are drawn as arrows to save room.
    pub fn label(self) -> String {
        match self.bare() {
            Some(Code::Left) => "←".into(),
            Some(Code::Right) => "→".into(),
            Some(Code::Up) => "↑".into(),
            Some(Code::Down) => "↓".into(),
            _ => self.to_string(),
        }
    }

    fn new(code: Code, modifiers: KeyModifiers) -> Self {
        let ctrl = modifiers.contains(KeyModifiers::CONTROL);
        // Only some systems report Shift with a character.
        let shift = modifiers.contains(KeyModifiers::SHIFT)
            && !matches!(code, Code::Char(_) | Code::Tab | Code::BackTab);
        // A terminal sends the same byte for each of these pairs.
        let (code, ctrl) = match code {
            Code::Char('i' | 'I') if ctrl => (Code::Tab, false),
            Code::Char('m' | 'M') if ctrl => (Code::Enter, false),
            Code::Char('[') if ctrl => (Code::Esc, false),
            Code::Char(c) if ctrl => (Code::Char(c.to_ascii_lowercase()), true),
            Code::Tab if modifiers.contains(KeyModifiers::SHIFT) => (Code::BackTab, ctrl),
            _ => (code, ctrl),
        };
        Self { code, ctrl, alt: modifiers.contains(KeyModifiers::ALT), shift }
    }
}

impl From<KeyEvent> for Key {
    fn from(KeyEvent { code, modifiers }: KeyEvent) -> Self {
        let is_alt_gr = cfg!(windows) && is_made_with_alt_gr(code, modifiers);
        Self::new(code, if is_alt_gr { KeyModifiers::NONE } else { modifiers })
    }
}

/// Windows reports AltGr as Ctrl and Alt, with the character that it made. No layout makes a plain
/// letter or digit with AltGr, so those mean that Ctrl and Alt are really held.
fn is_made_with_alt_gr(code: Code, modifiers: KeyModifiers) -> bool {
    modifiers.contains(KeyModifiers::CONTROL | KeyModifiers::ALT)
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
        let spelling = if text == " " { text } else { strip_angle_brackets(text.trim()) };
        let (modifiers, name) = split_modifiers(spelling);
        let mut code = code_named(name);
        if modifiers.contains(KeyModifiers::SHIFT) {
            code = code.and_then(shifted);
        }
        match code {
            Some(code) => Ok(Self::new(code, modifiers)),
            None if text.trim().is_empty() => Err(UnknownKey::Empty),
            None => match nearest(name, NAMES.iter().map(|(_, names)| names[0])) {
                Some(known) if is_close(name, known) => {
                    Err(UnknownKey::Misspelt(excerpt(text), known))
                }
                _ => Err(UnknownKey::Other(excerpt(text))),
            },
        }
    }
}

/// Vim writes keys as `<c-u>`.
fn strip_angle_brackets(text: &str) -> &str {
    match text.strip_prefix('<').and_then(|rest| rest.strip_suffix('>')) {
        Some(inner) if !inner.is_empty() => inner,
        _ => text,
    }
}

/// Splits `Ctrl+Alt+x` into its modifiers and `x`.
fn split_modifiers(mut text: &str) -> (KeyModifiers, &str) {
    let mut modifiers = KeyModifiers::NONE;
    while let Some((modifier, rest)) = text.split_once(['+', '-', ' '])
        && !rest.is_empty()
    {
        modifiers |= match modifier.to_lowercase().as_str() {
            "ctrl" | "control" | "c" => KeyModifiers::CONTROL,
            "alt" | "option" | "meta" | "m" | "a" => KeyModifiers::ALT,
            "shift" | "s" => KeyModifiers::SHIFT,
            _ => break,
        };
        // In `Ctrl + s` the sign is still to be skipped, but in `Ctrl+-` it is the key.
        let rest = rest.trim();
        text = match rest.strip_prefix(['+', '-']) {
            Some(after_sign) if !after_sign.is_empty() => after_sign.trim(),
            _ => rest,
        };
    }
    (modifiers, text)
}

/// Shift makes a letter a capital. What it makes of another character depends on the keyboard.
fn shifted(code: Code) -> Option<Code> {
    match code {
        Code::Char(c) if c.is_alphabetic() => c.to_uppercase().next().map(Code::Char),
        Code::Char(_) => None,
        _ => Some(code),
    }
}

fn code_named(name: &str) -> Option<Code> {
    // A hundred default keys are parsed before the first frame. Each is one letter or a printed name,
    // and so skips the slow search.
    if name.len() > 1 {
        let printed = NAMES.iter().find(|(_, names)| names[0] == name);
        let spelt_otherwise =
            || NAMES.iter().find(|(_, names)| names.iter().any(|known| same_word(name, known)));
        if let Some(&(code, _)) = printed.or_else(spelt_otherwise) {
            return Some(code);
        }
    }
    let mut chars = name.chars();
    match (chars.next()?, chars.as_str()) {
        (c, "") if !is_steering(c) => Some(Code::Char(c)),
        ('f' | 'F', number) => match number.parse() {
            Ok(number @ 1..=24) => Some(Code::Function(number)),
            _ => None,
        },
        _ => None,
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (is_held, prefix) in [(self.ctrl, "Ctrl+"), (self.alt, "Alt+"), (self.shift, "Shift+")]
        {
            if is_held {
                f.write_str(prefix)?;
            }
        }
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
