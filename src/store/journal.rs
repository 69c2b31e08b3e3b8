//! Reading a run's journal: JSON, one value a line.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;

use super::file::{FileError, MEGABYTE, is_newer, read_bytes};
use super::text::{is_padding, text_of};
use crate::engine::{Entry, Header, Line, Practice};
use crate::play::{AnyGame, Games};
use crate::shell::Save;

const LARGEST: u64 = 1024 * MEGABYTE;
/// More than a header, a record or a resting line usually needs.
const ENDS: u64 = 8192;
/// As many NULs as could have overwritten a whole line.
const HOLE: &str = "\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0";

#[derive(Debug, thiserror::Error)]
pub enum Unreadable {
    #[error("it was saved by a newer version of Scoundrel, and has been left alone")]
    Newer,
    /// The program died before the first line was whole, so the run was never shown.
    #[error("it is empty")]
    Empty,
    #[error("{0}")]
    Damaged(String),
    #[error("it is left as it is, but cannot be opened without its content tables: {0}")]
    NoContent(FileError),
    #[error(transparent)]
    Io(#[from] io::Error),
}

pub struct Contents {
    pub header: Header,
    pub game: &'static dyn AnyGame,
    pub lines: Vec<Line>,
    /// The numbers of the lines that could not be read.
    pub garbled: Vec<usize>,
    /// The sound lines, without padding.
    pub text: String,
}

pub fn read(path: &Path, games: Games) -> Result<Contents, Unreadable> {
    parse(&read_bytes(path, LARGEST)?, games)
}

pub fn parse(bytes: &[u8], games: Games) -> Result<Contents, Unreadable> {
    let all = text_of(bytes);
    let mut rest = all.split_inclusive('\n').zip(1..);
    let first = rest.find_map(|(line, _)| unpadded(line)).ok_or(Unreadable::Empty)?;
    let (header, game) = parse_header(first, games)?;
    let (mut lines, mut garbled, mut text) = (Vec::new(), Vec::new(), format!("{first}\n"));
    let mut hole = false;
    for (padded, number) in rest {
        hole |= padded.starts_with(HOLE);
        let Some(line) = unpadded(padded) else { continue };
        match serde_json::from_str(line) {
            Ok(entry) => {
                if hole {
                    garbled.push(number);
                    lines.push(None);
                }
                hole = padded.trim_end().ends_with(HOLE);
                lines.push(Some(entry));
                text.extend([line, "\n"]);
            }
            // A torn last line was never shown.
            Err(_) if !padded.ends_with('\n') => {}
            Err(_) => {
                garbled.push(number);
                lines.extend(stand_in(line));
            }
        }
    }
    Ok(Contents { header, game, lines, garbled, text })
}

fn unpadded(line: &str) -> Option<&str> {
    Some(line.trim_matches(is_padding)).filter(|line| !line.is_empty())
}

/// What a garbled line is taken for, by the words left in it. Nothing, if play does not need it.
fn stand_in(line: &str) -> Option<Line> {
    let has = |words: &[&str]| words.iter().any(|word| line.contains(word));
    if has(&["{\"move\"", "{\"undo\"", HOLE]) {
        Some(None)
    } else if has(&["\"checkpoint\"", "\"state\"", "\"rest\"", "\"whereabouts\"", "\"name\""]) {
        None
    } else if has(&["\"practice\"", ":\"hint\"", ":\"undo\""]) {
        // Damage must not make a run ranked again.
        Some(Some(Entry::Practice(if has(&["undo"]) { Practice::Undo } else { Practice::Hint })))
    } else {
        Some(None)
    }
}

fn parse_header(line: &str, games: Games) -> Result<(Header, &'static dyn AnyGame), Unreadable> {
    if is_newer(line.as_bytes(), Header::FORMAT) {
        return Err(Unreadable::Newer);
    }
    let garbled = || Unreadable::Damaged("line 1 is garbled".into());
    let header: Header = serde_json::from_str(line).map_err(|_| garbled())?;
    let game = games.get(&header.game).ok_or_else(garbled)?;
    if header.rules_version > game.rules_version() {
        return Err(Unreadable::Newer);
    }
    game.mode(&header.setup).map_err(|_| garbled())?;
    Ok((header, game))
}

/// Reads only the two ends if it can, so that the menu opens as quickly after a long run.
pub fn peek(path: &Path, games: Games) -> Result<(Save, Option<Entry>), Unreadable> {
    let mut file = File::open(path)?;
    let (mut head, mut tail) = (Vec::new(), Vec::new());
    (&file).take(ENDS).read_to_end(&mut head)?;
    file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(ENDS)))?;
    file.take(ENDS).read_to_end(&mut tail)?;
    let last = text_of(&tail).lines().rev().find_map(unpadded).map(serde_json::from_str);
    let first = text_of(&head).lines().find_map(unpadded).map(|line| parse_header(line, games));
    match (first, last) {
        (Some(Ok((header, game))), Some(Ok(last))) => Ok(summary(header, game, Some(last))),
        _ => read(path, games).map(Contents::summary),
    }
}

impl Contents {
    /// Its row of the menu, and its last line.
    pub fn summary(mut self) -> (Save, Option<Entry>) {
        summary(self.header, self.game, self.lines.pop().flatten())
    }
}

fn summary(header: Header, game: &dyn AnyGame, last: Option<Entry>) -> (Save, Option<Entry>) {
    let whereabouts = if let Some(Entry::Rest { whereabouts, .. }) = &last {
        Some(whereabouts.clone())
    } else {
        None
    };
    let mode = game.mode(&header.setup).unwrap_or_default();
    (Save { header, title: game.title(), mode, whereabouts }, last)
}
