//! Reading and writing whole files, and saying what went wrong.

use std::borrow::Cow;
use std::ffi::OsString;
use std::fmt::Display;
use std::fs::{self, File, Metadata};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use encoding_rs::UTF_8;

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

/// A few bytes do not tell one legacy code page from another, so none is guessed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("line {line} is not UTF-8 text. Save the file as UTF-8 (in Excel, as \"CSV UTF-8\")")]
pub struct NotText {
    pub line: usize,
}

/// Reads a file that the player may have written.
pub fn read_text(path: &Path, limit: u64) -> Result<String, FileError> {
    decode(&read_bytes(path, limit).at(path)?).at(path)
}

/// Decodes UTF-8, or UTF-16 with a byte-order mark. Every line ending becomes a line feed, and
/// every no-break space an ordinary one.
pub fn decode(bytes: &[u8]) -> Result<String, NotText> {
    let (text, _, has_bad_bytes) = UTF_8.decode(bytes);
    let text = text.replace("\r\n", "\n").replace('\r', "\n").replace(NO_BREAK_SPACES, " ");
    // UTF-16 without its mark can pass for UTF-8 that is full of zeros.
    let is_bad = |c| c == '\0' || (has_bad_bytes && c == char::REPLACEMENT_CHARACTER);
    match text.lines().position(|line| line.contains(is_bad)) {
        Some(index) => Err(NotText { line: index + 1 }),
        None => Ok(text),
    }
}

/// Writes under another name and renames, so that the file is either whole or as it was.
pub fn write_whole(path: &Path, text: &str) -> Result<(), FileError> {
    writable_target(path).and_then(|real| replace(&real, text)).at(path)
}

fn replace(path: &Path, text: &str) -> io::Result<()> {
    let (Some(folder), Some(name)) = (path.parent(), path.file_name()) else {
        return Err(io::ErrorKind::IsADirectory.into());
    };
    fs::create_dir_all(folder)?;
    let prefix = OsString::from_iter([".".as_ref(), name, ".".as_ref()]);
    let draft =
        tempfile::Builder::new().prefix(&prefix).make_in(folder, |path| File::create_new(path))?;
    let mut file = draft.as_file();
    if let Ok(old) = path.metadata() {
        copy_access(&old, file);
    }
    file.write_all(text.as_bytes())?;
    file.sync_all()?;
    draft.persist(path)?;
    // This guards the rename against a power cut. Some folders refuse, but the file is saved.
    File::open(folder).and_then(|folder| folder.sync_all()).ok();
    Ok(())
}

/// Memory sticks and network folders may have no owners or permissions, and refuse to set them.
fn copy_access(old: &Metadata, new: &File) {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        fchown(new, Some(old.uid()), Some(old.gid())).ok();
    }
    new.set_permissions(old.permissions()).ok();
}

/// The file that a write to `path` should replace. A bare rename would replace a symbolic link in
/// place of the file behind it, and would ignore that file's permissions.
fn writable_target(path: &Path) -> io::Result<PathBuf> {
    let Ok(real) = fs::canonicalize(path) else {
        if path.is_symlink() {
            return Err(io::Error::other("it is a link to a file that does not exist"));
        }
        return std::path::absolute(path);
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
    UTF_8.decode_with_bom_removal(bytes).0
}

/// What an editor or a power cut leaves around a line.
pub fn is_padding(c: char) -> bool {
    c == '\0' || c.is_ascii_whitespace()
}
