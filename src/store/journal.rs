//! A run's journal as a file: JSON, one value a line, only ever added to.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::file::{MEGABYTE, is_newer, json_line, make_parent, read_bytes};
use crate::engine::{Entry, Header};
use crate::play::{AnyGame, Games};
use crate::shell::Save;

const LARGEST: u64 = 1024 * MEGABYTE;
/// More than a record or a resting line can need.
const TAIL: u64 = 8192;

#[derive(Debug, thiserror::Error)]
pub enum Unreadable {
    #[error("it was saved by a newer version of Scoundrel, and has been left alone")]
    Newer,
    /// The program died before the first line was whole, so the run was never shown.
    #[error("it is empty")]
    Empty,
    #[error("{0}")]
    Damaged(String),
    #[error(transparent)]
    Io(#[from] io::Error),
}

pub struct Contents {
    pub header: Header,
    pub game: &'static dyn AnyGame,
    pub entries: Vec<Entry>,
    /// The length of the whole lines. What follows is torn.
    pub length: u64,
}

pub fn read(path: &Path, games: Games) -> Result<Contents, Unreadable> {
    parse(&read_bytes(path, LARGEST)?, games)
}

pub fn parse(bytes: &[u8], games: Games) -> Result<Contents, Unreadable> {
    let length = bytes.iter().rposition(|&byte| byte == b'\n').map_or(0, |last| last + 1);
    let mut lines = bytes[..length].split_inclusive(|&byte| byte == b'\n');
    let (header, game) = parse_header(lines.next().unwrap_or(bytes), games)?;
    let entry = |(line, number)| {
        serde_json::from_slice(line)
            .map_err(|_| Unreadable::Damaged(format!("line {number} is garbled")))
    };
    Ok(Contents {
        header,
        game,
        entries: lines.zip(2..).map(entry).collect::<Result<_, _>>()?,
        length: length as u64,
    })
}

fn parse_header(line: &[u8], games: Games) -> Result<(Header, &'static dyn AnyGame), Unreadable> {
    if line.is_empty() {
        return Err(Unreadable::Empty);
    }
    if is_newer(line, Header::FORMAT) {
        return Err(Unreadable::Newer);
    }
    let garbled = || Unreadable::Damaged("line 1 is garbled".into());
    let header: Header = serde_json::from_slice(line).map_err(|_| garbled())?;
    let game = games.get(&header.game).ok_or_else(garbled)?;
    if header.rules_version > game.rules_version() {
        return Err(Unreadable::Newer);
    }
    let is_whole = line.ends_with(b"\n") && game.mode(&header.setup).is_ok();
    if is_whole { Ok((header, game)) } else { Err(garbled()) }
}

/// The first and last lines alone, so that the menu opens as quickly after a long run.
pub fn peek(path: &Path, games: Games) -> Result<(Save, Option<Entry>), Unreadable> {
    let mut file = File::open(path)?;
    let mut first = Vec::new();
    BufReader::new((&file).take(MEGABYTE)).read_until(b'\n', &mut first)?;
    let (header, game) = parse_header(&first, games)?;
    let mut tail = Vec::new();
    file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(TAIL)))?;
    file.read_to_end(&mut tail)?;
    let last = tail.split_inclusive(|&byte| byte == b'\n').rfind(|line| line.ends_with(b"\n"));
    let last = last.and_then(|line| serde_json::from_slice(line).ok());
    let whereabouts = if let Some(Entry::Rest { whereabouts, .. }) = &last {
        Some(whereabouts.clone())
    } else {
        None
    };
    let mode = game.mode(&header.setup).unwrap_or_default();
    Ok((Save { header, title: game.title(), mode, whereabouts }, last))
}

/// Keeps what it could not write, and tries again with the next line.
pub struct Writer {
    path: PathBuf,
    file: Option<Arc<File>>,
    written: u64,
    pending: Vec<u8>,
}

impl Writer {
    pub fn create(path: PathBuf, header: &Header) -> Self {
        Self { path, file: None, written: 0, pending: json_line(header) }
    }

    pub fn reopen(path: PathBuf, length: u64) -> Self {
        Self { path, file: None, written: length, pending: Vec::new() }
    }

    pub fn queue(&mut self, entries: &[Entry]) {
        self.pending.extend(entries.iter().flat_map(json_line));
    }

    /// Returns the file, to be synced.
    pub fn flush(&mut self) -> io::Result<Arc<File>> {
        let file = self.file.take().map_or_else(|| self.open(), Ok)?;
        (&*file).write_all(&self.pending)?;
        self.written += self.pending.len() as u64;
        self.pending.clear();
        Ok(self.file.insert(file).clone())
    }

    /// Cuts off a torn line, whether a crash left it or a failed write.
    fn open(&self) -> io::Result<Arc<File>> {
        make_parent(&self.path)?;
        let mut file = File::options().create(true).write(true).truncate(false).open(&self.path)?;
        file.set_len(self.written)?;
        file.seek(SeekFrom::End(0))?;
        Ok(Arc::new(file))
    }
}
