//! From a loaded config to `Settings`, noting all that is wrong on the way.

use std::fmt::Display;

use super::config_format::{
    AsciiSwitch, Checked, Config, KeyEntry, KeyName, KeyTable, Named, TOP_LEVEL, Text,
};
use super::file::NO_BREAK_SPACES;
use crate::engine::{excerpt, is_close, nearest, same_word};
use crate::shell::{Action, Ascii, BadName, Clash, Key, Setting, Settings};

/// Finding the line of each takes time, and nobody reads more.
const MOST_REMARKS: usize = 20;

/// Something to say about the setting at a path such as `keys`, `skip`.
pub struct Remark {
    pub path: Vec<String>,
    pub text: String,
}

pub struct Reading {
    pub settings: Settings,
    pub errors: Vec<Remark>,
    pub warnings: Vec<Remark>,
    /// The unknown settings that have no warning of their own.
    pub more_warnings: usize,
    /// Where each action was given its keys.
    assigned: Vec<(Action, Vec<String>)>,
}

pub fn read(config: Config, defaults: Settings) -> Reading {
    let mut reading = Reading {
        settings: defaults,
        errors: Vec::new(),
        warnings: Vec::new(),
        more_warnings: 0,
        assigned: Vec::new(),
    };
    if let Some(Text::Quoted(name)) = reading.take("name", config.name) {
        if name.contains(char::is_control) {
            let text = "`name` holds a control character, which is left out. In double quotes, write a backslash as \\\\";
            reading.warnings.push(Remark { path: vec!["name".into()], text: text.into() });
        }
        match name.replace(NO_BREAK_SPACES, " ").parse() {
            Ok(name) => reading.settings.name = name,
            Err(BadName::Empty) => {}
            Err(why @ BadName::TooLong) => reading.fault(vec!["name".into()], "name", why),
        }
    }
    let ascii = |switch| match switch {
        AsciiSwitch::Auto(Named(_)) => Ascii::Auto,
        AsciiSwitch::Fixed(switch) if switch.is_on() => Ascii::On,
        AsciiSwitch::Fixed(_) => Ascii::Off,
    };
    let switches = [
        reading.take("theme", config.theme).map(|Named(theme)| Setting::Theme(theme)),
        reading.take("colours", config.colours).map(|colours| Setting::Colours(colours.0)),
        reading.take("ascii", config.ascii).map(ascii).map(Setting::Ascii),
        reading.take("animations", config.animations).map(|it| Setting::Animations(it.is_on())),
        reading.take("mouse", config.mouse).map(|it| Setting::Mouse(it.is_on())),
        reading.take("vi_keys", config.vi_keys).map(|it| Setting::ViKeys(it.is_on())),
        reading.take("hero", config.hero).map(|Named(hue)| Setting::Hero(hue)),
    ];
    for setting in switches.into_iter().flatten() {
        // Only keys can clash.
        reading.settings.apply(setting).ok();
    }
    if let Some(keys) = reading.take("keys", config.keys) {
        reading.keys(keys, &["keys".into()]);
    }
    for name in config.unknown.into_keys() {
        reading.unknown(vec![name.clone()], &name);
    }
    reading.errors.truncate(MOST_REMARKS);
    reading.warnings.truncate(MOST_REMARKS);
    for (taker, text) in reading.settings.keys.warnings() {
        reading.warnings.push(Remark { path: reading.path_of(taker.name), text });
    }
    reading
}

impl Reading {
    fn take<T>(&mut self, name: &str, setting: Option<Checked<T>>) -> Option<T> {
        setting?.0.map_err(|why| self.fault(vec![name.into()], name, why)).ok()
    }

    fn fault(&mut self, path: Vec<String>, name: &str, why: impl Display) {
        self.errors.push(Remark { path, text: format!("`{name}`: {why}") });
    }

    fn keys(&mut self, KeyTable::Entries(entries): KeyTable, parents: &[String]) {
        for (name, entry) in entries {
            let path = [parents, &[name]].concat();
            let name = path[1..].join(".");
            let action = self.settings.keys.actions().find(|action| same_word(&name, action.name));
            match (action, entry) {
                (Some(action), entry) => self.assign(action, entry, path),
                (None, KeyEntry::Table(inner)) => self.keys(inner, &path),
                (None, KeyEntry::One(_) | KeyEntry::List(_) | KeyEntry::Other(_)) => {
                    self.unknown(path, &name)
                }
            }
        }
    }

    fn assign(&mut self, action: Action, entry: KeyEntry, path: Vec<String>) {
        let keys = match parse_keys(entry) {
            Ok(keys) => keys,
            Err(why) => return self.fault(path, action.name, why),
        };
        for key in keys.iter().filter(|key| !key.can_be_sent()) {
            let text = format!(
                "ordinary terminals cannot send `{key}`, so it will do nothing or act as another key"
            );
            self.warnings.push(Remark { path: path.clone(), text });
        }
        match self.settings.keys.assign(action, keys) {
            Ok(()) => self.assigned.push((action, path)),
            Err(clash) => {
                if let Clash::Shared { first, .. } = clash {
                    self.errors.push(Remark { path: self.path_of(first), text: clash.to_string() });
                }
                self.errors.push(Remark { path, text: clash.to_string() });
            }
        }
    }

    fn path_of(&self, action: &str) -> Vec<String> {
        self.assigned
            .iter()
            .find(|(other, _)| other.name == action)
            .map(|(_, path)| path.clone())
            .unwrap_or_default()
    }

    fn unknown(&mut self, path: Vec<String>, name: &str) {
        if self.warnings.len() >= MOST_REMARKS {
            self.more_warnings += 1;
            return;
        }
        let actions = self.settings.keys.actions().map(|action| action.name);
        let like = nearest(name, TOP_LEVEL.iter().copied().chain(actions))
            .filter(|like| is_close(name, like));
        let advice = like.map(|like| match (TOP_LEVEL.contains(&like), path.len() == 1) {
            (true, false) => {
                format!(" Did you mean `{like}`, at the top of the file before any [table]?")
            }
            (false, true) => format!(" Did you mean `{like}`, under [keys]?"),
            (true, true) | (false, false) => format!(" Did you mean `{like}`?"),
        });
        let text = format!(
            "`{}` is not a setting here, and is ignored.{}",
            excerpt(name),
            advice.unwrap_or_default()
        );
        self.warnings.push(Remark { path, text });
    }
}

fn parse_keys(entry: KeyEntry) -> Result<Vec<Key>, String> {
    let names = match entry {
        KeyEntry::One(name) => vec![name],
        KeyEntry::List(names) => names,
        KeyEntry::Table(_) | KeyEntry::Other(_) => {
            return Err(
                r#"write a key in quotes, such as "x", or a list, such as ["Enter", "Space"]"#
                    .into(),
            );
        }
    };
    let parse = |name| match name {
        KeyName::Text(text) => text.replace(NO_BREAK_SPACES, " ").parse::<Key>(),
        KeyName::Digit(digit) => digit.to_string().parse(),
    };
    names.into_iter().map(parse).collect::<Result<_, _>>().map_err(|why| why.to_string())
}
