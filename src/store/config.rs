//! The config file: finding it, loading it and checking it.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use toml::{Table, Value};
use toml_edit::{Document, Item};

use super::config_edit::{edit, spelling_in};
use super::file::{
    At, FileError, MEGABYTE, NO_BREAK_SPACES, decode, read_bytes, read_text, write_whole,
};
use crate::app::keys::default_key_map;
use crate::engine::{Word, clean, excerpt, is_close, nearest, same_word};
use crate::ui::widgets::Depth;
use crate::ui::{Action, Ascii, BadName, Clash, Key, KeyMap, Name, Setting, Settings};

pub use super::config_edit::show;

const TEMPLATE: &str = include_str!("../../config/default.toml");

/// A file may have thousands of faults. Finding each one's line takes time, and nobody reads them.
const MOST_REMARKS: usize = 20;

/// The file as confy loads it. The values are checked afterwards, because serde stops at the first
/// wrong one and the player should hear of them all.
#[derive(Default, Serialize, Deserialize)]
struct Config {
    name: Option<Value>,
    theme: Option<Value>,
    colours: Option<Value>,
    ascii: Option<Value>,
    animations: Option<Value>,
    mouse: Option<Value>,
    hero: Option<Value>,
    vi_keys: Option<Value>,
    keys: Option<Value>,
    /// Unknown settings, and known ones in another spelling such as `Name` or `vi-keys`.
    #[serde(flatten)]
    others: Table,
}

/// The fields of `Config`, to suggest in place of a misspelt one.
const TOP_LEVEL: [&str; 9] =
    ["name", "theme", "colours", "ascii", "animations", "mouse", "hero", "vi_keys", "keys"];

/// The path of the config file, which may not exist yet. There is none without a home folder.
#[derive(Debug, Clone)]
pub struct ConfigFile(Option<PathBuf>);

pub struct Loaded {
    pub settings: Settings,
    pub warnings: Vec<String>,
}

impl ConfigFile {
    pub const NOWHERE: Self = Self(None);

    pub fn locate(chosen: Option<PathBuf>) -> Self {
        Self(chosen.or_else(|| confy::get_configuration_file_path("scoundrel", "config").ok()))
    }

    pub fn path(&self) -> Result<&Path, FileError> {
        self.0.as_deref().ok_or_else(|| {
            FileError("there is no home folder; name a config file with --config".into())
        })
    }

    pub fn exists(&self) -> bool {
        self.path().is_ok_and(Path::exists)
    }

    /// Writes the commented default, unless there is a file already.
    pub fn create(&self) -> Result<(), FileError> {
        if self.exists() { Ok(()) } else { self.save(&Setting::Name(login_name())) }
    }

    /// Never writes. A missing file means the defaults.
    pub fn load(&self, default_keys: KeyMap) -> Result<Loaded, FileError> {
        let defaults = Settings { name: login_name(), ..Settings::new(default_keys) };
        if !self.exists() {
            return Ok(Loaded { settings: defaults, warnings: Vec::new() });
        }
        let path = self.path()?;
        let text = read_text(path, MEGABYTE)?;
        let source = Source { path, text: &text };
        let checker = Checker::check(source.load()?, defaults);
        if !checker.errors.is_empty() {
            return Err(FileError(source.messages(&checker.errors).join("\n")));
        }
        let mut warnings = source.messages(&checker.warnings);
        if checker.unlisted > 0 {
            warnings.push(format!("{} more unknown settings are ignored too", checker.unlisted));
        }
        Ok(Loaded { settings: checker.settings, warnings })
    }

    /// Changes one setting, and keeps the file's comments and line endings. Another window may have
    /// changed the file, so the change is refused unless the file still loads with it.
    pub fn save(&self, setting: &Setting) -> Result<(), FileError> {
        let path = self.path()?;
        let bytes =
            if path.exists() { read_bytes(path, MEGABYTE).at(path)? } else { TEMPLATE.into() };
        let mut text = edit(&decode(&bytes).at(path)?, setting).at(path)?;
        let config = toml::from_str(&text).map_err(|why| why.message().to_owned()).at(path)?;
        if let Some(fault) = Checker::check(config, Settings::new(default_key_map())).errors.first()
        {
            let why = format!("it was changed outside this window, and now {}", fault.text);
            return Err(FileError::at(path, why));
        }
        if bytes.contains(&b'\r') {
            text = text.replace('\n', "\r\n");
        }
        write_whole(path, &text)
    }
}

fn login_name() -> Name {
    ["USER", "LOGNAME", "USERNAME"]
        .into_iter()
        .find_map(|variable| std::env::var(variable).ok()?.parse().ok())
        .unwrap_or_default()
}

/// The file with its decoded text, which gives messages their line numbers.
struct Source<'a> {
    path: &'a Path,
    text: &'a str,
}

impl Source<'_> {
    fn load(&self) -> Result<Config, FileError> {
        // confy opens the path again, which only a regular file allows, and reads only UTF-8.
        if self.path.is_file()
            && let Ok(config) = confy::load_path(self.path)
        {
            return Ok(config);
        }
        toml::from_str(self.text).map_err(|error| self.syntax_error(&error))
    }

    /// Explains the commonest mistakes in plainer words than the parser's.
    fn syntax_error(&self, error: &toml::de::Error) -> FileError {
        let offset = error.span().map_or(0, |span| span.start);
        let line = self.text.lines().nth(self.line_index(offset)).unwrap_or("");
        let cause = if line.contains(['“', '”', '„', '‘', '’']) {
            "it has curly quotes, which word processors make. Use straight ones, as in \"Ada\""
        } else if line.contains('\\') {
            "in double quotes a backslash begins an escape. Write \\\\ for one, or use single quotes"
        } else if error.message() == "duplicate key" {
            let line = excerpt(line.trim());
            &format!("an earlier line sets the same as `{line}`. Keep only one of them")
        } else {
            error.message()
        };
        FileError(self.message(offset, &format!("this is not valid TOML: {cause}")))
    }

    /// Each remark with its file and line, in the order of the lines.
    fn messages(&self, remarks: &[Remark]) -> Vec<String> {
        if remarks.is_empty() {
            return Vec::new();
        }
        let document = Document::parse(self.text).ok();
        let mut located = Vec::new();
        for remark in remarks {
            let offset = document.as_ref().and_then(|root| offset_of(root.as_item(), &remark.path));
            located.push((offset.unwrap_or(0), &remark.text));
        }
        located.sort();
        located.into_iter().map(|(offset, text)| self.message(offset, text)).collect()
    }

    fn message(&self, offset: usize, text: &str) -> String {
        let line = self.line_index(offset) + 1;
        clean(&format!("{}, line {line}: {text}", self.path.display()))
    }

    fn line_index(&self, offset: usize) -> usize {
        self.text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
    }
}

/// Where the setting at `path` is written, or else the nearest table around it.
fn offset_of(item: &Item, path: &[String]) -> Option<usize> {
    let (name, rest) = path.split_first()?;
    let table = item.as_table_like()?;
    let name = if table.contains_key(name) { name } else { spelling_in(table, name) };
    let (key, inner) = table.get_key_value(name)?;
    offset_of(inner, rest).or_else(|| Some(key.span()?.start))
}

/// An error or a warning about the setting at a path such as `["keys", "skip"]`.
struct Remark {
    path: Vec<String>,
    text: String,
}

/// Lays a `Config` over the default settings, and notes everything that is wrong with it.
struct Checker {
    settings: Settings,
    errors: Vec<Remark>,
    warnings: Vec<Remark>,
    /// How many unknown settings got no warning, because there were too many.
    unlisted: usize,
    /// The entries of `Config::others` that no setting has claimed yet.
    others: Table,
    /// Where each action got its keys, so that a clash can name both lines.
    action_paths: Vec<(Action, Vec<String>)>,
}

impl Checker {
    fn check(config: Config, defaults: Settings) -> Self {
        let mut checker = Self {
            settings: defaults,
            errors: Vec::new(),
            warnings: Vec::new(),
            unlisted: 0,
            others: config.others,
            action_paths: Vec::new(),
        };
        if let Some(name) = checker.read("name", config.name, text) {
            checker.set_name(&name);
        }
        if let Some(theme) = checker.read("theme", config.theme, word) {
            checker.settings.theme = theme;
        }
        if let Some(depth) = checker.read("colours", config.colours, colours) {
            checker.settings.colours = depth;
        }
        if let Some(ascii) = checker.read("ascii", config.ascii, ascii) {
            checker.settings.ascii = ascii;
        }
        if let Some(on) = checker.read("animations", config.animations, switch) {
            checker.settings.animations = on;
        }
        if let Some(on) = checker.read("mouse", config.mouse, switch) {
            checker.settings.mouse = on;
        }
        if let Some(on) = checker.read("vi_keys", config.vi_keys, switch) {
            checker.settings.keys.vi = on;
        }
        if let Some(hue) = checker.read("hero", config.hero, word) {
            checker.settings.hero = hue;
        }
        if let Some(keys) = checker.read("keys", config.keys, key_table) {
            checker.set_keys(&keys, &["keys".into()]);
        }
        for (name, _) in std::mem::take(&mut checker.others) {
            checker.warn_of_unknown(std::slice::from_ref(&name), &name);
        }
        checker.errors.truncate(MOST_REMARKS);
        checker.warnings.truncate(MOST_REMARKS);
        for (taker, text) in checker.settings.keys.warnings() {
            checker.warn(&checker.path_of(taker.name), text);
        }
        checker
    }

    /// A top-level setting, unless it is absent or wrong.
    fn read<T>(
        &mut self,
        name: &str,
        field: Option<Value>,
        parse: fn(&Value) -> Result<T, String>,
    ) -> Option<T> {
        let value = self.merge_spellings(name, field)?;
        match parse(&value) {
            Ok(setting) => Some(setting),
            Err(why) => {
                self.refuse(&[name.into()], name, why);
                None
            }
        }
    }

    /// Claims the other spellings of a setting. The usual spelling wins over them, except that
    /// tables add up, so that `[Keys]` and `[keys.game]` can share a file.
    fn merge_spellings(&mut self, name: &str, field: Option<Value>) -> Option<Value> {
        let spellings: Vec<_> =
            self.others.keys().filter(|key| same_word(key, name)).cloned().collect();
        let values = spellings.iter().filter_map(|spelling| self.others.remove(spelling));
        values.chain(field).reduce(|earlier, later| match (earlier, later) {
            (Value::Table(mut table), Value::Table(more)) => {
                table.extend(more);
                Value::Table(table)
            }
            (_, later) => later,
        })
    }

    fn set_name(&mut self, name: &str) {
        let path = ["name".to_owned()];
        if name.contains(char::is_control) {
            let text = "`name` holds a control character, which is left out. \
                        In double quotes, write a backslash as \\\\";
            self.warn(&path, text.into());
        }
        match name.parse() {
            Ok(name) => self.settings.name = name,
            // An empty name stands for the login name.
            Err(BadName::Empty) => {}
            Err(why @ BadName::TooLong) => self.refuse(&path, "name", why),
        }
    }

    /// Reads `[keys]`, or a game's table inside it.
    fn set_keys(&mut self, table: &Table, table_path: &[String]) {
        for (key, value) in table {
            let mut path = table_path.to_vec();
            path.push(key.clone());
            let name = path[1..].join(".");
            let action = self.settings.keys.actions().find(|action| same_word(&name, action.name));
            match (action, value) {
                (Some(action), _) => self.assign(action, value, path),
                (None, Value::Table(inner)) => self.set_keys(inner, &path),
                (None, _) => self.warn_of_unknown(&path, &name),
            }
        }
    }

    fn assign(&mut self, action: Action, value: &Value, path: Vec<String>) {
        let keys = match key_list(value) {
            Ok(keys) => keys,
            Err(why) => return self.refuse(&path, action.name, why),
        };
        for key in keys.iter().filter(|key| !key.can_be_sent()) {
            let text = format!(
                "ordinary terminals cannot send `{key}`, so it will do nothing or act as another key"
            );
            self.warn(&path, text);
        }
        match self.settings.keys.assign_stored(action, keys) {
            Ok(()) => self.action_paths.push((action, path)),
            Err(clash) => {
                if let Clash::Shared { first, .. } = clash {
                    self.errors.push(Remark { path: self.path_of(first), text: clash.to_string() });
                }
                self.errors.push(Remark { path, text: clash.to_string() });
            }
        }
    }

    fn path_of(&self, action: &str) -> Vec<String> {
        let found = self.action_paths.iter().find(|(other, _)| other.name == action);
        found.map(|(_, path)| path.clone()).unwrap_or_default()
    }

    fn warn_of_unknown(&mut self, path: &[String], name: &str) {
        if self.warnings.len() >= MOST_REMARKS {
            self.unlisted += 1;
            return;
        }
        let mut text = format!("`{}` is not a setting here, and is ignored.", excerpt(name));
        let actions = self.settings.keys.actions().map(|action| action.name);
        if let Some(known) = nearest(name, TOP_LEVEL.into_iter().chain(actions))
            && is_close(name, known)
        {
            let belongs_at_top = TOP_LEVEL.contains(&known);
            let is_at_top = path.len() == 1;
            let place = match (belongs_at_top, is_at_top) {
                (true, false) => ", at the top of the file before any [table]",
                (false, true) => ", under [keys]",
                (true, true) | (false, false) => "",
            };
            text += &format!(" Did you mean `{known}`{place}?");
        }
        self.warn(path, text);
    }

    fn warn(&mut self, path: &[String], text: String) {
        self.warnings.push(Remark { path: path.to_vec(), text });
    }

    fn refuse(&mut self, path: &[String], name: &str, why: impl Display) {
        self.errors.push(Remark { path: path.to_vec(), text: format!("`{name}`: {why}") });
    }
}

fn text(value: &Value) -> Result<String, String> {
    match value {
        // confy does not go through `decode`, which replaces these spaces.
        Value::String(text) => Ok(text.replace(NO_BREAK_SPACES, " ")),
        Value::Datetime(date) => Ok(date.to_string()),
        _ => Err("it must be text in quotes".into()),
    }
}

fn word<T: Word>(value: &Value) -> Result<T, String> {
    T::read(&text(value)?).map_err(|why| why.to_string())
}

fn is_one_of(value: &Value, words: &[&str]) -> bool {
    value.as_str().is_some_and(|text| words.iter().any(|word| same_word(text, word)))
}

fn switch(value: &Value) -> Result<bool, String> {
    match value {
        Value::Boolean(on) => Ok(*on),
        _ if is_one_of(value, &["true", "on", "yes"]) => Ok(true),
        _ if is_one_of(value, &["false", "off", "no"]) => Ok(false),
        _ => Err("it must be true or false".into()),
    }
}

fn ascii(value: &Value) -> Result<Ascii, String> {
    match switch(value) {
        Ok(true) => Ok(Ascii::On),
        Ok(false) => Ok(Ascii::Off),
        Err(_) if is_one_of(value, &["auto"]) => Ok(Ascii::Auto),
        Err(_) => Err(r#"it must be true or false, or "auto""#.into()),
    }
}

fn colours(value: &Value) -> Result<Option<Depth>, String> {
    if is_one_of(value, &["auto"]) {
        return Ok(None);
    }
    // `true`, `256` and `16` may be written without quotes.
    let word = text(value).unwrap_or_else(|_| value.to_string());
    match Depth::read(&word) {
        Ok(depth) => Ok(Some(depth)),
        Err(_) => Err(r#"it must be "auto", "true", "256" or "16""#.into()),
    }
}

fn key_table(value: &Value) -> Result<Table, String> {
    value.as_table().cloned().ok_or_else(|| "it must be a table, written [keys]".into())
}

fn key_list(value: &Value) -> Result<Vec<Key>, String> {
    match value {
        Value::Array(list) => list.iter().map(key).collect(),
        single => Ok(vec![key(single)?]),
    }
}

fn key(value: &Value) -> Result<Key, String> {
    const FORMS: &str =
        r#"write a key in quotes, such as "x", or a list, such as ["Enter", "Space"]"#;
    let name = match value {
        Value::Integer(digit) => digit.to_string(),
        _ => text(value).map_err(|_| FORMS)?,
    };
    name.parse::<Key>().map_err(|why| why.to_string())
}
