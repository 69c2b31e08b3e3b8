//! The config file: finding it, loading it, and saying on which line it is wrong.

use std::error::Error;
use std::path::{Path, PathBuf};

use toml::Table;
use toml_edit::{Document, Item};

use super::config_edit::edit;
pub use super::config_edit::show;
use super::file::{At, MEGABYTE, Trouble, decode, read_bytes, write_whole};
use super::settings::{self, Remark};
use crate::app::settings::{Name, Setting, Settings};
use crate::engine::text::{clean, joined};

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

    pub fn path(&self) -> Result<&Path, Trouble> {
        self.0.as_deref().ok_or_else(|| {
            Trouble("there is no home folder; name a config file with --config".into())
        })
    }

    pub fn exists(&self) -> bool {
        self.path().is_ok_and(Path::exists)
    }

    /// Writes the commented default, unless there is a file already.
    pub fn create(&self) -> Result<(), Trouble> {
        if self.exists() { Ok(()) } else { self.save(&Setting::Name(login_name())) }
    }

    /// Never writes. A missing file means the defaults.
    pub fn load(&self) -> Result<Loaded, Trouble> {
        let defaults = Settings { name: login_name(), ..Settings::default() };
        let Some(path) = self.0.as_deref().filter(|path| path.exists()) else {
            return Ok(Loaded { settings: defaults, warnings: Vec::new() });
        };
        let bytes = read_bytes(path, MEGABYTE).at(path)?;
        let text = decode(&bytes);
        let reading = settings::read(
            &parse(path, &text, path.is_file() && text.as_bytes() == bytes)?,
            defaults,
        );
        let locate = |remarks: Vec<Remark>| {
            let document =
                (!remarks.is_empty()).then(|| Document::parse(text.as_str()).ok()).flatten();
            let offset = |remark: &Remark| offset_of(document.as_ref()?.as_item(), &remark.path);
            let mut placed: Vec<_> =
                remarks.iter().map(|remark| (offset(remark), &remark.text)).collect();
            placed.sort();
            placed
                .into_iter()
                .map(|(offset, why)| at_line(path, &text, offset, why))
                .collect::<Vec<_>>()
        };
        if reading.errors.is_empty() {
            Ok(Loaded { settings: reading.settings, warnings: locate(reading.warnings) })
        } else {
            Err(Trouble(joined(locate(reading.errors), "\n")))
        }
    }

    pub fn save(&self, setting: &Setting) -> Result<(), Trouble> {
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

/// confy reads plain UTF-8 files. Any other has been decoded by now, and is parsed as text.
fn parse(path: &Path, text: &str, plain: bool) -> Result<Table, Trouble> {
    let explain = |why: &toml::de::Error| {
        let why_text = format!("this is not valid TOML: {}", why.message());
        Trouble(at_line(path, text, why.span().map(|span| span.start), &why_text))
    };
    if !plain {
        return toml::from_str(text).map_err(|why| explain(&why));
    }
    confy::load_path(path).map_err(|why| match why {
        confy::ConfyError::BadTomlData(why) => explain(&why),
        other => Trouble::at(path, other.source().unwrap_or(&other)),
    })
}

fn offset_of(item: &Item, path: &[String]) -> Option<usize> {
    let (name, rest) = path.split_first()?;
    let (key, inner) = item.as_table_like()?.get_key_value(name)?;
    offset_of(inner, rest).or_else(|| Some(key.span()?.start))
}

fn at_line(path: &Path, text: &str, offset: Option<usize>, why: &str) -> String {
    let line = text.bytes().take(offset.unwrap_or(0)).filter(|&byte| byte == b'\n').count() + 1;
    clean(&format!("{}, line {line}: {why}", path.display()))
}

fn login_name() -> Name {
    ["USER", "LOGNAME", "USERNAME"]
        .into_iter()
        .find_map(|variable| std::env::var(variable).ok()?.parse().ok())
        .or_else(|| whoami::username().ok()?.parse().ok())
        .unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::command::Command;

    #[test]
    fn the_template_lists_every_command_with_its_default_keys() {
        let is_setting =
            |line: &&str| line.split_once(" = ").is_some_and(|(name, _)| !name.contains(' '));
        let live =
            TEMPLATE.lines().map(|line| line.strip_prefix("# ").filter(is_setting).unwrap_or(line));
        let table: Table = toml::from_str(&joined(live, "\n")).unwrap();
        for command in Command::ALL {
            let listed = command
                .setting()
                .split('.')
                .try_fold(&table["keys"], |inner, name| inner.get(name));
            assert!(listed.is_some(), "{command:?} is not in the template");
        }
        let reading = settings::read(&table, Settings::default());
        assert!(reading.errors.is_empty() && reading.warnings.is_empty());
        assert_eq!(show(&reading.settings), show(&Settings::default()));
    }
}
