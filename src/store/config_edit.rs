//! Changing one setting in the text of a config file, and leaving every comment where it is.

use toml_edit::{Array, DocumentMut, Item, TableLike, TomlError, Value};

use crate::engine::{Word, same_word};
use crate::ui::{Ascii, Key, Setting, Settings};

/// The text with one setting changed.
pub fn edit(text: &str, setting: &Setting) -> Result<String, String> {
    let mut document: DocumentMut =
        text.parse().map_err(|why: TomlError| why.message().to_owned())?;
    // The template lists each action as a comment. If the action got a second line, removing that
    // `#` later would give a duplicate key.
    if let Setting::Keys(action, Some(_)) = setting
        && !sets_action(&document, action.name)
        && let Some(uncommented) = uncomment_action(text, action.name)
    {
        document = uncommented;
    }
    write(&mut document, setting)?;
    let edited = document.to_string();
    match setting {
        Setting::Keys(_, None) => Ok(comment_out_removed_lines(text, &edited)),
        _ => Ok(edited),
    }
}

/// The settings in force, as a config file of their own.
pub fn show(settings: &Settings) -> Result<String, String> {
    let mut document = DocumentMut::new();
    for setting in settings.list() {
        write(&mut document, &setting)?;
    }
    Ok(document.to_string())
}

/// How the player spelt a name in this table. If the table lacks it, the name itself.
pub fn spelling_in<'a>(table: &'a dyn TableLike, name: &'a str) -> &'a str {
    table.iter().map(|(key, _)| key).find(|key| same_word(key, name)).unwrap_or(name)
}

fn sets_action(document: &DocumentMut, action: &str) -> bool {
    let mut item = document.as_item();
    for name in format!("keys.{action}").split('.') {
        let Some(table) = item.as_table_like() else { return false };
        let Some(inner) = table.get(spelling_in(table, name)) else { return false };
        item = inner;
    }
    true
}

/// The document without the `#` before the action's line, if it has such a line.
fn uncomment_action(text: &str, action: &str) -> Option<DocumentMut> {
    let name = action.rsplit('.').next()?;
    // Several games may have an action of this name, so each line is tried.
    for (start, _) in text.match_indices(&format!("\n# {name} = ")) {
        let (before, rest) = text.split_at(start);
        let candidate = format!("{before}{}", rest.replacen("# ", "", 1));
        if let Ok(document) = candidate.parse()
            && sets_action(&document, action)
        {
            return Some(document);
        }
    }
    None
}

/// toml_edit removes the comments around an entry along with it. To keep them, this starts again
/// from the original text and comments out the lines that the edit removed.
fn comment_out_removed_lines(original: &str, edited: &str) -> String {
    let mut edited_lines = edited.lines().peekable();
    let mut text = String::new();
    for line in original.lines() {
        let is_kept = edited_lines.next_if_eq(&line).is_some();
        let is_entry = !line.trim().is_empty() && !line.trim().starts_with('#');
        if is_entry && !is_kept {
            text += "# ";
        }
        text += line;
        text += "\n";
    }
    // An entry of an inline table shares its line, so that line was changed and not removed.
    let has_changed_line = edited_lines.next().is_some();
    if has_changed_line { edited.to_owned() } else { text }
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

/// Sets the entry at a dotted path, or removes it if there is no value.
fn set(table: &mut dyn TableLike, path: &str, value: Option<Value>) -> Result<(), String> {
    if let Some((name, rest)) = path.split_once('.') {
        let name = spelling_in(table, name).to_owned();
        let inner = table.entry(&name).or_insert_with(toml_edit::table);
        let inner = inner.as_table_like_mut().ok_or_else(|| format!("`{name}` is not a table"))?;
        return set(inner, rest, value);
    }
    let name = spelling_in(table, path).to_owned();
    let Some(mut value) = value else {
        table.remove(&name);
        return Ok(());
    };
    if let Some(Item::Value(old)) = table.get_mut(&name) {
        // The decor holds the comment at the end of the line.
        *value.decor_mut() = old.decor().clone();
        *old = value;
    } else {
        table.insert(&name, Item::Value(value));
    }
    Ok(())
}
