//! Reading a run's journal, which is JSON with one value a line, and repairing a damaged one.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;
use std::sync::Arc;

use super::file::{FileError, MEGABYTE, is_newer, is_padding, json_line, read_bytes, text_of};
use crate::engine::{Content, Entry, Header, Impossible, Journal, Line, count};
use crate::games::run::{GameRun, GameSetup};
use crate::ui::Save;

const LARGEST: u64 = 1024 * MEGABYTE;
/// More than a header, a record or a resting line usually needs.
const ENDS: u64 = 8192;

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
    pub setup: GameSetup,
    pub lines: Vec<Line>,
    /// The numbers of the lines that could not be read.
    pub garbled: Vec<usize>,
    /// The sound lines, without padding.
    pub text: String,
}

pub fn read(path: &Path) -> Result<Contents, Unreadable> {
    parse(&read_bytes(path, LARGEST)?)
}

pub fn parse(bytes: &[u8]) -> Result<Contents, Unreadable> {
    let all = text_of(bytes);
    // NULs at the end are what a power cut leaves. Anywhere else they have overwritten something.
    let mut rest = all.trim_end_matches('\0').split_inclusive('\n').zip(1..);
    let first = rest.find_map(|(line, _)| unpadded(line)).ok_or(Unreadable::Empty)?;
    let (header, setup) = parse_header(first)?;
    let mut contents = Contents {
        header,
        setup,
        lines: Vec::new(),
        garbled: Vec::new(),
        text: format!("{first}\n"),
    };
    for (line, number) in rest.filter(|(line, _)| !line.trim().is_empty()) {
        match serde_json::from_str(line) {
            Ok(entry) => {
                contents.lines.push(Some(entry));
                contents.text.extend([line.trim(), "\n"]);
            }
            // A torn last line was never shown.
            Err(_) if !line.ends_with('\n') => {}
            Err(_) => {
                contents.lines.push(None);
                contents.garbled.push(number);
            }
        }
    }
    Ok(contents)
}

fn unpadded(line: &str) -> Option<&str> {
    Some(line.trim_matches(is_padding)).filter(|line| !line.is_empty())
}

fn parse_header(line: &str) -> Result<(Header, GameSetup), Unreadable> {
    if is_newer(line.as_bytes(), Header::FORMAT) {
        return Err(Unreadable::Newer);
    }
    let garbled = || Unreadable::Damaged("line 1 is garbled".into());
    let header: Header = serde_json::from_str(line).map_err(|_| garbled())?;

    if header.rules_version > Header::RULES_VERSION {
        return Err(Unreadable::Newer);
    }
    let setup = GameSetup::read(header.game, &header.setup).map_err(|_| garbled())?;
    Ok((header, setup))
}

/// Reads only the two ends if it can, so that the menu opens as quickly after a long run.
pub fn peek(path: &Path) -> Result<(Save, Option<Entry>), Unreadable> {
    let mut file = File::open(path)?;
    let (mut head, mut tail) = (Vec::new(), Vec::new());
    (&file).take(ENDS).read_to_end(&mut head)?;
    file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(ENDS)))?;
    file.take(ENDS).read_to_end(&mut tail)?;
    let last = text_of(&tail).lines().rev().find_map(unpadded).map(serde_json::from_str);
    let first = text_of(&head).lines().find_map(unpadded).map(parse_header);
    match (first, last) {
        (Some(Ok((header, setup))), Some(Ok(last))) => Ok(summary(header, setup, Some(last))),
        _ => read(path).map(Contents::summary),
    }
}

impl Contents {
    /// Whether all of its play is in another journal of the same run too.
    pub fn is_part_of(&self, other: &Self) -> bool {
        let is_play = |entry: &&Entry| {
            matches!(entry, Entry::Move { .. } | Entry::Undo { .. } | Entry::Practice(_))
        };
        let mut others = other.lines.iter().flatten().filter(is_play);
        let mut own = self.lines.iter().flatten().filter(is_play);
        self.garbled.is_empty() && own.all(|entry| others.next() == Some(entry))
    }

    /// Its row of the menu, and its last line.
    pub fn summary(mut self) -> (Save, Option<Entry>) {
        summary(self.header, self.setup, self.lines.pop().flatten())
    }
}

fn summary(header: Header, setup: GameSetup, last: Option<Entry>) -> (Save, Option<Entry>) {
    let whereabouts = if let Some(Entry::Rest { whereabouts, .. }) = &last {
        Some(whereabouts.clone())
    } else {
        None
    };

    (Save { header, setup, whereabouts }, last)
}

pub struct Loaded {
    pub run: GameRun,
    pub content: Arc<Content>,
    /// The journal as it should be.
    pub bytes: Vec<u8>,
    /// What was lost, if the journal is damaged.
    pub damage: Option<String>,
}

pub fn load(file: Contents, content: Arc<Content>) -> Result<Loaded, Unreadable> {
    let Contents { header, setup, lines, garbled, text } = file;
    let damaged = |why: Impossible| Unreadable::Damaged(why.to_string());
    let restore = |entries| {
        setup.clone().restore(Journal { header: header.clone(), content: content.clone(), entries })
    };
    let cause = match garbled[..] {
        [] => match restore(lines.iter().flatten().cloned().collect()) {
            Ok(run) => return Ok(Loaded { run, content, bytes: text.into(), damage: None }),
            Err(why) => why.to_string(),
        },
        [line] => format!("line {line} is garbled"),
        [line, ..] => format!("{} are garbled, from line {line}", count(garbled.len(), "line")),
    };
    let saved = setup.salvage(&header, &content, &lines).map_err(damaged)?;
    let mut losses = Vec::new();
    if saved.early_moves_lost > 0 {
        losses
            .push(format!("its replay lacks the first {}", count(saved.early_moves_lost, "move")));
    }
    if let Some(moves) = saved.cut_after {
        losses.push(format!("it goes back to where it stood after {}", count(moves, "move")));
    }
    let losses =
        if losses.is_empty() { "no move is lost".to_owned() } else { losses.join(", and ") };
    let bytes = json_line(&header).into_iter().chain(saved.entries.iter().flat_map(json_line));
    Ok(Loaded {
        bytes: bytes.collect(),
        run: restore(saved.entries).map_err(damaged)?,
        damage: Some(format!("This run's file is damaged ({cause}): {losses}")),
        content,
    })
}
