//! What the player has chosen in the config file.

use std::fmt;
use std::str::FromStr;

use strum::{Display, IntoStaticStr, VariantArray};
use unicode_segmentation::UnicodeSegmentation;

use super::action::Action;
use super::key::Key;
use super::keymap::{Clash, KeyMap};
use crate::engine::{Hue, clean};
use crate::ui::widgets::{Depth, Theme};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Settings {
    pub name: Name,
    pub theme: Theme,
    /// `None` means to detect it from the terminal's environment.
    pub colours: Option<Depth>,
    pub ascii: Ascii,
    pub animations: bool,
    pub mouse: bool,
    pub hero: Hue,
    pub keys: KeyMap,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Ascii {
    Auto,
    On,
    Off,
}

/// A change to one line of the config file.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Setting {
    Name(Name),
    Theme(Theme),
    Colours(Option<Depth>),
    Ascii(Ascii),
    Animations(bool),
    Mouse(bool),
    Hero(Hue),
    ViKeys(bool),
    /// `None` restores the action's default keys.
    Keys(Action, Option<Vec<Key>>),
}

impl Settings {
    /// The defaults.
    pub fn new(keys: KeyMap) -> Self {
        Self {
            name: Name::default(),
            theme: Theme::Default,
            colours: None,
            ascii: Ascii::Auto,
            animations: true,
            mouse: true,
            hero: Hue::White,
            keys,
        }
    }

    pub fn apply(&mut self, setting: Setting) -> Result<(), Clash> {
        match setting {
            Setting::Name(name) => self.name = name,
            Setting::Theme(theme) => self.theme = theme,
            Setting::Colours(depth) => self.colours = depth,
            Setting::Ascii(ascii) => self.ascii = ascii,
            Setting::Animations(on) => self.animations = on,
            Setting::Mouse(on) => self.mouse = on,
            Setting::Hero(hue) => self.hero = hue,
            Setting::ViKeys(on) => self.keys.vi = on,
            Setting::Keys(action, Some(keys)) => self.keys.assign(action, keys)?,
            Setting::Keys(action, None) => self.keys.reset(action),
        }
        Ok(())
    }

    /// Every setting with its current value.
    pub fn list(&self) -> Vec<Setting> {
        let mut list = vec![
            Setting::Name(self.name.clone()),
            Setting::Theme(self.theme),
            Setting::Colours(self.colours),
            Setting::Ascii(self.ascii),
            Setting::Animations(self.animations),
            Setting::Mouse(self.mouse),
            Setting::Hero(self.hero),
            Setting::ViKeys(self.keys.vi),
        ];
        for action in self.keys.actions() {
            list.push(Setting::Keys(action, Some(self.keys.keys_everywhere(action))));
        }
        list
    }
}

/// A player's name: not empty, of limited length, and free of control characters.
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
        // One grapheme can hold any number of combining marks, so the bytes need a limit too.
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
