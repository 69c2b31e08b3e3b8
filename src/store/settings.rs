//! From the tables of a config file to `Settings`, noting all that is wrong on the way.

use toml::{Table, Value};

use crate::app::command::Command;
use crate::app::key::Key;
use crate::app::keymap::Clash;
use crate::app::settings::{Ascii, BadName, Settings};
use crate::engine::text::{Word, excerpt, nearest, same_word};

const TOP_LEVEL: &[&str] = &["name", "theme", "ascii", "animations", "mouse", "hero", "keys"];

/// Something to say about the setting at a path such as `keys`, `skip`.
pub struct Remark {
    pub path: Vec<String>,
    pub text: String,
}

pub struct Reading {
    pub settings: Settings,
    pub errors: Vec<Remark>,
    pub warnings: Vec<Remark>,
    /// Where each command was given its keys.
    assigned: Vec<(Command, Vec<String>)>,
}

pub fn read(table: &Table, defaults: Settings) -> Reading {
    let mut reading = Reading {
        settings: defaults,
        errors: Vec::new(),
        warnings: Vec::new(),
        assigned: Vec::new(),
    };
    for (name, value) in table {
        let path = vec![name.clone()];
        match TOP_LEVEL.iter().find(|known| same_word(name, known)) {
            None => reading.unknown(path, name),
            Some(known) => {
                if let Err(why) = reading.set(known, value, &path) {
                    reading.errors.push(Remark { path, text: format!("`{known}`: {why}") });
                }
            }
        }
    }
    for (taker, text) in reading.settings.keys.warnings() {
        reading.warnings.push(Remark { path: reading.path_of(taker), text });
    }
    reading
}

impl Reading {
    fn set(&mut self, setting: &str, value: &Value, path: &[String]) -> Result<(), String> {
        match (setting, value) {
            ("name", Value::String(name)) => match name.parse() {
                Ok(name) => self.settings.name = name,
                Err(BadName::Empty) => {}
                Err(why) => return Err(why.to_string()),
            },
            ("keys", Value::Table(keys)) => self.keys(keys, path),
            ("keys", _) => return Err("it must be a table, written [keys]".into()),
            ("theme", Value::String(theme)) => {
                self.settings.theme =
                    crate::app::settings::Theme::read(theme).map_err(|why| format!("{why}"))?
            }
            ("ascii", Value::String(auto)) if same_word(auto, "auto") => {
                self.settings.ascii = Ascii::Auto
            }
            ("ascii", _) => {
                let on = switch(value).map_err(|why| why + ", or \"auto\"")?;
                self.settings.ascii = if on { Ascii::On } else { Ascii::Off };
            }
            ("hero", Value::String(hue)) => {
                self.settings.hero =
                    crate::engine::hue::Hue::read(hue).map_err(|why| format!("{why}"))?
            }
            ("animations", _) => self.settings.animations = switch(value)?,
            ("mouse", _) => self.settings.mouse = switch(value)?,
            _ => return Err("it must be text in quotes".into()),
        }
        Ok(())
    }

    fn keys(&mut self, table: &Table, parents: &[String]) {
        for (name, value) in table {
            let path = [parents, std::slice::from_ref(name)].concat();
            let setting = path[1..].join(".");
            match (
                Command::ALL.iter().find(|command| same_word(&setting, command.setting())),
                value,
            ) {
                (None, Value::Table(inner)) => self.keys(inner, &path),
                (None, _) => self.unknown(path, &setting),
                (Some(&command), _) => self.assign(command, value, path),
            }
        }
    }

    fn assign(&mut self, command: Command, value: &Value, path: Vec<String>) {
        let values = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
        let keys = match values.iter().map(key).collect::<Result<Vec<_>, _>>() {
            Ok(keys) => keys,
            Err(why) => {
                return self
                    .errors
                    .push(Remark { path, text: format!("`{}`: {why}", command.setting()) });
            }
        };
        match self.settings.keys.assign(command, keys) {
            Ok(()) => self.assigned.push((command, path)),
            Err(clash) => {
                if let Clash::Shared { first, .. } = clash {
                    self.errors.push(Remark { path: self.path_of(first), text: clash.to_string() });
                }
                self.errors.push(Remark { path, text: clash.to_string() });
            }
        }
    }

    fn path_of(&self, command: Command) -> Vec<String> {
        self.assigned
            .iter()
            .find(|(other, _)| *other == command)
            .map(|(_, path)| path.clone())
            .unwrap_or_default()
    }

    fn unknown(&mut self, path: Vec<String>, name: &str) {
        let commands = Command::ALL.iter().map(|command| command.setting());
        let like = nearest(name, TOP_LEVEL.iter().copied().chain(commands)).unwrap_or_default();
        let place = match (TOP_LEVEL.contains(&like), path.len() == 1) {
            (true, false) => ", at the top of the file before any [table]",
            (false, true) => ", under [keys]",
            _ => "",
        };
        let text = format!(
            "`{}` is not a setting here, and is ignored. Did you mean `{like}`{place}?",
            excerpt(name)
        );
        self.warnings.push(Remark { path, text });
    }
}

fn key(value: &Value) -> Result<Key, String> {
    let name =
        match value {
            Value::String(name) => name.clone(),
            Value::Integer(digit) => digit.to_string(),
            _ => return Err(
                "write a key in quotes, such as \"x\", or a list, such as [\"Enter\", \"Space\"]"
                    .into(),
            ),
        };
    name.parse::<Key>().map_err(|why| why.to_string())
}

fn switch(value: &Value) -> Result<bool, String> {
    let is_one_of = |words: [&str; 3]| {
        value.as_str().is_some_and(|text| words.iter().any(|word| same_word(text, word)))
    };
    match value.as_bool() {
        Some(on) => Ok(on),
        None if is_one_of(["true", "on", "yes"]) => Ok(true),
        None if is_one_of(["false", "off", "no"]) => Ok(false),
        None => Err("it must be true or false".into()),
    }
}
