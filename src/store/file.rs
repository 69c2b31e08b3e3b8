//! Reading and writing whole files, and saying what went wrong.

use std::borrow::Cow;
use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

use crate::engine::clean;

pub const MEGABYTE: u64 = 1 << 20;
pub const NO_BREAK_SPACES: [char; 2] = ['\u{a0}', '\u{202f}'];

/// What went wrong with a file, in words for the player.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct FileError(pub String);

impl FileError {
    pub fn at(path: &Path, why: impl Display) -> Self {
        Self(clean(&format!("{}: {why}", path.display())))
    }
}

pub trait At<T> {
    /// Names the file that an error is about.
    fn at(self, path: &Path) -> Result<T, FileError>;
}

impl<T, E: Display> At<T> for Result<T, E> {
    fn at(self, path: &Path) -> Result<T, FileError> {
        self.map_err(|why| FileError::at(path, why))
    }
}

pub fn read_bytes(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    let length = file.metadata()?.len();
    check_size(length, limit)?;
    // A pipe or a device reports no length, so the read needs a limit too.
    let mut bytes = Vec::with_capacity(length as usize + 1);
    file.take(limit + 1).read_to_end(&mut bytes)?;
    check_size(bytes.len() as u64, limit)?;
    Ok(bytes)
}

pub fn check_size(length: u64, limit: u64) -> io::Result<()> {
    if length > limit {
        let why = format!("the file is over the limit of {} MB", limit / MEGABYTE);
        return Err(io::Error::other(why));
    }
    Ok(())
}

/// Decodes text as editors and spreadsheets save it. Every line ending becomes a line feed, and
/// every no-break space an ordinary one.
pub fn decode(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let text = encoding(bytes, &detector).decode(bytes).0;
    text.replace("\r\n", "\n").replace('\r', "\n").replace(NO_BREAK_SPACES, " ")
}

/// Guesses a text's encoding from its first bytes, and from a detector that has seen all of it.
pub fn encoding(start: &[u8], detector: &EncodingDetector) -> &'static Encoding {
    match start {
        // chardetng never guesses UTF-16. Without a byte-order mark, a zero byte gives it away.
        [1..=255, 0, ..] => UTF_16LE,
        [0, 1..=255, ..] => UTF_16BE,
        _ => detector.guess(None, Utf8Detection::Allow),
    }
}

/// Writes under another name and renames, so that the file is either whole or as it was.
pub fn write_whole(path: &Path, text: &str) -> Result<(), FileError> {
    let real = writable_target(path).at(path)?;
    make_parent(&real).at(path)?;
    let mut file = AtomicWriteFile::open(&real).at(path)?;
    file.write_all(text.as_bytes()).at(path)?;
    file.commit().at(path)
}

/// The file that a write to `path` should replace. A bare rename would replace a symbolic link in
/// place of the file behind it, and would ignore that file's permissions.
fn writable_target(path: &Path) -> io::Result<PathBuf> {
    let Ok(real) = fs::canonicalize(path) else {
        if path.is_symlink() {
            return Err(io::Error::other("it is a link to a file that does not exist"));
        }
        return Ok(path.to_owned());
    };
    if real.metadata()?.permissions().readonly() {
        return Err(io::Error::other("it is read-only"));
    }
    // The file may be writable, but not by this user.
    File::options().write(true).open(&real)?;
    Ok(real)
}

pub fn make_parent(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)
}

/// Whether a line of JSON says that a later version of the program wrote it.
pub fn is_newer(json: &[u8], known_format: u32) -> bool {
    #[derive(serde::Deserialize)]
    struct Versioned {
        format: u64,
    }
    serde_json::from_slice::<Versioned>(json).is_ok_and(|line| line.format > known_format.into())
}

pub fn json_line(value: &impl serde::Serialize) -> Vec<u8> {
    let mut line = serde_json::to_vec(value).expect("stored types have only strings for keys");
    line.push(b'\n');
    line
}

/// An editor may have added a byte-order mark. A bad byte spoils only itself.
pub fn text_of(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode_with_bom_removal(bytes).0
}

/// What an editor or a power cut leaves around a line.
pub fn is_padding(c: char) -> bool {
    c == '\0' || c.is_ascii_whitespace()
}
