//! Changing one setting in the text of a config file, and leaving every comment where it is.

use toml_edit::{Array, DocumentMut, Item, TableLike, Value};

use crate::app::command::Command;
use crate::app::key::Key;
use crate::app::settings::{Setting, Settings};
use crate::rules::text::same_word;

pub fn edit(text: &str, setting: &Setting) -> Result<String, String> {
    let mut document: DocumentMut =
        text.parse().map_err(|why: toml_edit::TomlError| why.message().to_owned())?;
    let (path, value) = match setting {
        Setting::Name(name) => ("name".to_owned(), name.as_str().into()),
    };
    set(document.as_table_mut(), &path, value)?;
    Ok(document.to_string())
}

/// The settings in force, as a config file of their own.
pub fn show(settings: &Settings) -> Result<String, String> {
    let mut document = DocumentMut::new();
    let root = document.as_table_mut();
    set(root, "name", settings.name.as_str().into())?;
    for &command in Command::ALL {
        set(
            root,
            &format!("keys.{}", command.setting()),
            key_list(&settings.keys.keys_everywhere(command)),
        )?;
    }
    Ok(document.to_string())
}

fn key_list(keys: &[Key]) -> Value {
    match keys {
        [key] => key.to_string().into(),
        _ => keys.iter().map(Key::to_string).collect::<Array>().into(),
    }
}

fn set(table: &mut dyn TableLike, path: &str, mut value: Value) -> Result<(), String> {
    let (name, rest) = path.split_once('.').unwrap_or((path, ""));
    // The player's own spelling of the name stays.
    let name = table
        .iter()
        .map(|(key, _)| key)
        .find(|key| same_word(key, name))
        .unwrap_or(name)
        .to_owned();
    if !rest.is_empty() {
        let inner = table.entry(&name).or_insert_with(toml_edit::table).as_table_like_mut();
        return set(inner.ok_or(format!("`{name}` is not a table"))?, rest, value);
    }
    match table.get_mut(&name) {
        Some(Item::Value(old)) => {
            *value.decor_mut() = old.decor().clone();
            *old = value;
        }
        _ => drop(table.insert(&name, Item::Value(value))),
    }
    Ok(())
}
