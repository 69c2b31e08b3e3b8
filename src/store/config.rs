//! The config file: finding it, loading it, and saying on which line it is wrong.

use std::cell::LazyCell;
use std::path::{Path, PathBuf};

use toml_edit::{Document, Item};

use super::config_check::{self, Remark};
use super::config_edit::edit;
pub use super::config_edit::show;
use super::config_format::Config;
use super::file::{At, FileError, MEGABYTE, decode, read_bytes, write_whole};
use crate::engine::{clean, excerpt, joined, same_word};
use crate::shell::{KeyMap, Name, Setting, Settings};

const TEMPLATE: &str = include_str!("../../config/default.toml");

/// Where the config file is or will be. Without a home folder, nowhere.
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
        let Some(path) = self.0.as_deref().filter(|path| path.exists()) else {
            return Ok(Loaded { settings: defaults, warnings: Vec::new() });
        };
        // The text is needed only to say where a fault is, or if the file is not plain UTF-8.
        let text =
            LazyCell::new(|| read_bytes(path, MEGABYTE).map(|bytes| decode(&bytes)).at(path));
        let is_small_file =
            path.metadata().is_ok_and(|file| file.is_file() && file.len() <= MEGABYTE);
        let config = match is_small_file.then(|| confy::load_path(path)) {
            Some(Ok(config)) => config,
            Some(Err(_)) | None => parse(path, &text.clone()?)?,
        };
        let reading = config_check::read(config, defaults);
        let locate = |remarks: Vec<Remark>| match remarks.is_empty() {
            true => Vec::new(),
            false => with_lines(path, text.as_deref().unwrap_or(""), remarks),
        };
        if reading.errors.is_empty() {
            let mut warnings = locate(reading.warnings);
            let more = reading.more_warnings;
            warnings.extend(
                (more > 0).then(|| format!("{more} more unknown settings are ignored too")),
            );
            Ok(Loaded { settings: reading.settings, warnings })
        } else {
            Err(FileError(joined(locate(reading.errors), "\n")))
        }
    }

    pub fn save(&self, setting: &Setting) -> Result<(), FileError> {
        let path = self.path()?;
        let bytes =
            if path.exists() { read_bytes(path, MEGABYTE).at(path)? } else { TEMPLATE.into() };
        let edited = edit(&decode(&bytes), setting).at(path)?;
        write_whole(
            path,
            &if bytes.contains(&b'\r') { edited.replace('\n', "\r\n") } else { edited },
        )
    }
}

fn parse(path: &Path, text: &str) -> Result<Config, FileError> {
    toml::from_str(text).map_err(|why| {
        let offset = why.span().map(|span| span.start);
        let line = text.lines().nth(line_number(text, offset) - 1).unwrap_or("");
        let cause = if line.contains(['“', '”', '„', '‘', '’']) {
            "it has curly quotes, which word processors make. Use straight ones, as in \"Ada\""
        } else if line.contains('\\') {
            "in double quotes a backslash begins an escape. Write \\\\ for one, or use single quotes"
        } else if why.message() == "duplicate key" {
            &format!("an earlier line sets the same as `{}`. Keep only one of them", excerpt(line.trim()))
        } else {
            why.message()
        };
        FileError(at_line(path, text, offset, &format!("this is not valid TOML: {cause}")))
    })
}

/// Each remark with its file and line, in the order of the lines.
fn with_lines(path: &Path, text: &str, remarks: Vec<Remark>) -> Vec<String> {
    let document = Document::parse(text).ok();
    let offset = |remark: &Remark| offset_of(document.as_ref()?.as_item(), &remark.path);
    let mut placed: Vec<_> = remarks.iter().map(|remark| (offset(remark), &remark.text)).collect();
    placed.sort();
    placed.into_iter().map(|(offset, why)| at_line(path, text, offset, why)).collect()
}

fn offset_of(item: &Item, path: &[String]) -> Option<usize> {
    let (name, rest) = path.split_first()?;
    let table = item.as_table_like()?;
    let as_spelt = || table.iter().map(|(key, _)| key).find(|key| same_word(key, name));
    let (key, inner) = table.get_key_value(name).or_else(|| table.get_key_value(as_spelt()?))?;
    offset_of(inner, rest).or_else(|| Some(key.span()?.start))
}

fn at_line(path: &Path, text: &str, offset: Option<usize>, why: &str) -> String {
    clean(&format!("{}, line {}: {why}", path.display(), line_number(text, offset)))
}

fn line_number(text: &str, offset: Option<usize>) -> usize {
    text.bytes().take(offset.unwrap_or(0)).filter(|&byte| byte == b'\n').count() + 1
}

fn login_name() -> Name {
    ["USER", "LOGNAME", "USERNAME"]
        .into_iter()
        .find_map(|variable| std::env::var(variable).ok()?.parse().ok())
        .or_else(|| whoami::username().ok()?.parse().ok())
        .unwrap_or_default()
}
