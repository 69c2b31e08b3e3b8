//! The config file as a type, for confy to load.

use std::collections::BTreeMap;

use serde::de::{DeserializeOwned, Error, IgnoredAny};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use toml::{Table, Value};

use crate::engine::{Hue, UnknownWord, Word, same_word};
use crate::widgets::{Depth, Theme};

pub const TOP_LEVEL: &[&str] =
    &["name", "theme", "colours", "ascii", "animations", "mouse", "hero", "vi_keys", "keys"];

/// `remote` leaves the derived reader as a plain function, which `deserialize` below calls.
#[derive(Default, Deserialize)]
#[serde(remote = "Self")]
pub struct Config {
    pub name: Option<Checked<Text>>,
    pub theme: Option<Checked<Named<Theme>>>,
    pub colours: Option<Checked<Colours>>,
    pub ascii: Option<Checked<AsciiSwitch>>,
    pub animations: Option<Checked<Switch>>,
    pub mouse: Option<Checked<Switch>>,
    pub hero: Option<Checked<Named<Hue>>>,
    pub vi_keys: Option<Checked<Switch>>,
    pub keys: Option<Checked<KeyTable>>,
    #[serde(flatten)]
    pub unknown: BTreeMap<String, IgnoredAny>,
}

/// Settings may be spelt in any case.
impl<'de> Deserialize<'de> for Config {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let mut table = Table::new();
        for (name, value) in Table::deserialize(from)? {
            let known = TOP_LEVEL.iter().find(|known| same_word(&name, known));
            let name = known.map_or(name, |&known| known.to_owned());
            match (table.get_mut(&name), value) {
                // As with `[Keys]` and `[keys.game]` in one file.
                (Some(Value::Table(first)), Value::Table(second)) => first.extend(second),
                (_, value) => drop(table.insert(name, value)),
            }
        }
        Self::deserialize(table).map_err(D::Error::custom)
    }
}

/// confy asks for this to write a missing file, but the commented template is written instead.
impl Serialize for Config {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        Table::new().serialize(to)
    }
}

/// A value or what is wrong with it, so that one bad setting does not hide the faults of the others.
pub struct Checked<T>(pub Result<T, String>);

impl<'de, T: DeserializeOwned> Deserialize<'de> for Checked<T> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Ok(Self(T::deserialize(Value::deserialize(from)?).map_err(|why| why.message().to_owned())))
    }
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "it must be text in quotes")]
pub enum Text {
    Quoted(String),
}

/// One of an enum's words.
#[derive(Deserialize)]
#[serde(try_from = "Text", bound = "T: Word")]
pub struct Named<T>(pub T);

impl<T: Word> TryFrom<Text> for Named<T> {
    type Error = UnknownWord;

    fn try_from(Text::Quoted(text): Text) -> Result<Self, UnknownWord> {
        T::read(&text).map(Self)
    }
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "it must be true or false")]
pub enum Switch {
    Bool(bool),
    Word(Named<SwitchWord>),
}

#[derive(Clone, Copy, strum::IntoStaticStr, strum::VariantArray)]
pub enum SwitchWord {
    True,
    On,
    Yes,
    False,
    Off,
    No,
}

impl Switch {
    pub fn is_on(&self) -> bool {
        use SwitchWord::{On, True, Yes};
        matches!(self, Self::Bool(true) | Self::Word(Named(True | On | Yes)))
    }
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "it must be true or false, or \"auto\"")]
pub enum AsciiSwitch {
    Fixed(Switch),
    Auto(Named<Auto>),
}

/// A depth or "auto", with or without its quotes.
#[derive(Deserialize)]
#[serde(try_from = "Value")]
pub struct Colours(pub Option<Depth>);

impl TryFrom<Value> for Colours {
    type Error = &'static str;

    fn try_from(value: Value) -> Result<Self, Self::Error> {
        let word = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        let depth = Depth::read(&word).map(Some).or_else(|_| Auto::read(&word).map(|_| None));
        depth.map(Self).or(Err("it must be \"auto\", \"true\", \"256\" or \"16\""))
    }
}

#[derive(Clone, Copy, strum::IntoStaticStr, strum::VariantArray)]
pub enum Auto {
    Auto,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "it must be a table, written [keys]")]
pub enum KeyTable {
    Entries(BTreeMap<String, KeyEntry>),
}

#[derive(Deserialize)]
#[serde(untagged)]
pub enum KeyEntry {
    One(KeyName),
    List(Vec<KeyName>),
    /// A game's own commands.
    Table(KeyTable),
    Other(IgnoredAny),
}

#[derive(Deserialize)]
#[serde(untagged)]
pub enum KeyName {
    Text(String),
    Digit(i64),
}
