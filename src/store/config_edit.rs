//! Changing one setting in the text of a config file, and leaving every comment where it is.

use toml_edit::{Array, DocumentMut, Item, TableLike, Value};

use crate::engine::{Word, same_word};
use crate::shell::{Ascii, Key, Setting, Settings};

pub fn edit(text: &str, setting: &Setting) -> Result<String, String> {
    let mut document: DocumentMut =
        text.parse().map_err(|why: toml_edit::TomlError| why.message().to_owned())?;
    if let Setting::Keys(action, Some(_)) = setting
        && !binds(&document, action.name)
    {
        document = uncommented(text, action.name).unwrap_or(document);
    }
    write(&mut document, setting)?;
    let edited = document.to_string();
    Ok(if matches!(setting, Setting::Keys(_, None)) {
        commented_out(text, &edited)
    } else {
        edited
    })
}

fn binds(document: &DocumentMut, action: &str) -> bool {
    let mut path = ["keys"].into_iter().chain(action.split('.'));
    path.try_fold(document.as_item(), |item, name| {
        let table = item.as_table_like()?;
        table.get(as_spelt(table, name))
    })
    .is_some()
}

/// A name as the player has spelt it in this table.
fn as_spelt<'a>(table: &'a dyn TableLike, name: &'a str) -> &'a str {
    table.iter().map(|(key, _)| key).find(|key| same_word(key, name)).unwrap_or(name)
}

/// The file lists each action as a comment. With a second line for it, removing that `#` later
/// would break the file.
fn uncommented(text: &str, action: &str) -> Option<DocumentMut> {
    let comment = format!("\n# {} = ", action.rsplit('.').next()?);
    text.match_indices(&comment).find_map(|(at, _)| {
        let (before, after) = (&text[..at], &text[at + "\n# ".len()..]);
        format!("{before}\n{after}").parse().ok().filter(|document| binds(document, action))
    })
}

/// Taking out an entry takes the comments around it too, so its lines are commented out instead.
fn commented_out(before: &str, after: &str) -> String {
    let mut kept = after.lines().peekable();
    let lines = before.lines().map(|line| match kept.next_if_eq(&line) {
        None if !line.trim().is_empty() && !line.trim().starts_with('#') => format!("# {line}\n"),
        _ => format!("{line}\n"),
    });
    let text = lines.collect();
    // In an inline table the line has changed, not gone.
    if kept.next().is_none() { text } else { after.to_owned() }
}

/// The settings in force, as a config file of their own.
pub fn show(settings: &Settings) -> Result<String, String> {
    let mut document = DocumentMut::new();
    settings.list().iter().try_for_each(|setting| write(&mut document, setting))?;
    Ok(document.to_string())
}

fn write(document: &mut DocumentMut, setting: &Setting) -> Result<(), String> {
    let root = document.as_table_mut();
    let (name, value) = match setting {
        Setting::Name(name) => ("name", name.as_str().into()),
        Setting::Theme(theme) => ("theme", theme.word().into()),
        Setting::Colours(depth) => ("colours", depth.map_or("auto", Word::word).into()),
        Setting::Ascii(Ascii::Auto) => ("ascii", "auto".into()),
        Setting::Ascii(ascii) => ("ascii", (*ascii == Ascii::On).into()),
        Setting::Animations(on) => ("animations", (*on).into()),
        Setting::Hero(hue) => ("hero", hue.word().into()),
        Setting::Mouse(on) => ("mouse", (*on).into()),
        Setting::ViKeys(on) => ("vi_keys", (*on).into()),
        Setting::Keys(action, keys) => {
            return set(root, &format!("keys.{}", action.name), keys.as_deref().map(key_list));
        }
    };
    set(root, name, Some(value))
}

fn key_list(keys: &[Key]) -> Value {
    match keys {
        [key] => key.to_string().into(),
        _ => keys.iter().map(Key::to_string).collect::<Array>().into(),
    }
}

/// With no value, the setting is taken out.
fn set(table: &mut dyn TableLike, path: &str, value: Option<Value>) -> Result<(), String> {
    let (name, rest) = path.split_once('.').unwrap_or((path, ""));
    let name = as_spelt(table, name).to_owned();
    if !rest.is_empty() {
        let inner = table.entry(&name).or_insert_with(toml_edit::table).as_table_like_mut();
        return set(inner.ok_or(format!("`{name}` is not a table"))?, rest, value);
    }
    let Some(mut value) = value else {
        table.remove(&name);
        return Ok(());
    };
    match table.get_mut(&name) {
        Some(Item::Value(old)) => {
            *value.decor_mut() = old.decor().clone();
            *old = value;
        }
        _ => drop(table.insert(&name, Item::Value(value))),
    }
    Ok(())
}
