//! A run's journal as a file: JSON, one value a line, only ever added to.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::file::{MEGABYTE, is_newer, json_line, make_parent, read_bytes};
use crate::engine::journal::{Entry, Header};

const LARGEST: u64 = 1024 * MEGABYTE;
/// More than a record or a resting line can need.
const TAIL: u64 = 8192;

#[derive(Debug, thiserror::Error)]
pub enum Unreadable {
    #[error("it was saved by a newer version of Scoundrel, and has been left alone")]
    Newer,
    /// The program died before the first line was whole, so the run was never shown.
    #[error("it is empty")]
    Unborn,
    #[error("{0}")]
    Damaged(String),
    #[error(transparent)]
    Io(#[from] io::Error),
}

pub struct Contents {
    pub header: Header,
    pub entries: Vec<Entry>,
    /// The length of the whole lines. What follows is torn.
    pub length: u64,
}

pub fn read(path: &Path) -> Result<Contents, Unreadable> {
    parse(&read_bytes(path, LARGEST)?)
}

pub fn parse(bytes: &[u8]) -> Result<Contents, Unreadable> {
    let length = bytes.iter().rposition(|&byte| byte == b'\n').map_or(0, |last| last + 1);
    let mut lines = bytes[..length].split_inclusive(|&byte| byte == b'\n');
    let header = parse_header(lines.next().unwrap_or(bytes))?;
    let entry = |(line, number)| {
        serde_json::from_slice(line)
            .map_err(|_| Unreadable::Damaged(format!("line {number} is garbled")))
    };
    Ok(Contents {
        header,
        entries: lines.zip(2..).map(entry).collect::<Result<_, _>>()?,
        length: length as u64,
    })
}

fn parse_header(line: &[u8]) -> Result<Header, Unreadable> {
    match serde_json::from_slice::<Header>(line) {
        _ if line.is_empty() => Err(Unreadable::Unborn),
        _ if is_newer(line, Header::FORMAT) => Err(Unreadable::Newer),
        Ok(header) if header.rules_version > header.setup.game().rules_version() => {
            Err(Unreadable::Newer)
        }
        Ok(header) if line.ends_with(b"\n") => Ok(header),
        _ => Err(Unreadable::Damaged("line 1 is garbled".into())),
    }
}

/// The first and last lines alone, so that the menu opens as quickly after a long run.
pub fn peek(path: &Path) -> Result<(Header, Option<Entry>), Unreadable> {
    let mut file = File::open(path)?;
    let mut first = Vec::new();
    BufReader::new((&file).take(MEGABYTE)).read_until(b'\n', &mut first)?;
    let header = parse_header(&first)?;
    let mut tail = Vec::new();
    file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(TAIL)))?;
    file.read_to_end(&mut tail)?;
    let last = tail.split_inclusive(|&byte| byte == b'\n').rfind(|line| line.ends_with(b"\n"));
    Ok((header, last.and_then(|line| serde_json::from_slice(line).ok())))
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
