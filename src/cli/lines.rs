//! A text file of any size, read a line at a time and more than once if need be.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Bytes, Read, Seek};
use std::iter::{self, Peekable};
use std::path::Path;

use chardetng::{EncodingDetector, Iso2022JpDetection};
use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::store::file::{MEGABYTE, check_size, encoding};

pub const LONGEST_LINE: usize = MEGABYTE as usize;

trait Source: Read + Seek {}
impl<T: Read + Seek> Source for T {}

pub struct TextFile {
    source: Box<dyn Source>,
    encoding: &'static Encoding,
}

impl TextFile {
    pub fn open(path: &Path, limit: u64) -> io::Result<Self> {
        let file = File::open(path)?;
        let mut source: Box<dyn Source> = if file.metadata()?.is_file() {
            Box::new(file)
        } else {
            // A pipe can be read only once, so it is copied. A long copy goes to disk.
            let mut copy = tempfile::spooled_tempfile(MEGABYTE as usize);
            io::copy(&mut file.take(limit + 1), &mut copy)?;
            Box::new(copy)
        };
        check_size(source.seek(io::SeekFrom::End(0))?, limit)?;
        source.rewind()?;
        let encoding = detect_encoding(BufReader::new(&mut source))?;
        Ok(Self { source, encoding })
    }

    /// Every line, from the start of the file.
    pub fn lines(&mut self) -> io::Result<impl Iterator<Item = io::Result<String>>> {
        self.source.rewind()?;
        let mut decoder = DecodeReaderBytesBuilder::new();
        decoder.encoding(Some(self.encoding)).bom_override(true);
        let mut bytes = BufReader::new(decoder.build(&mut self.source)).bytes().peekable();
        Ok(iter::from_fn(move || read_line(&mut bytes).transpose()))
    }
}

/// Reads to the end, because the only byte that tells the encoding may be the last.
fn detect_encoding(mut reader: impl BufRead) -> io::Result<&'static Encoding> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let start = reader.fill_buf()?.to_vec();
    loop {
        let chunk = reader.fill_buf()?;
        let length = chunk.len();
        let is_end = length == 0;
        detector.feed(chunk, is_end);
        if is_end {
            return Ok(encoding(&start, &detector));
        }
        reader.consume(length);
    }
}

/// Reads up to the next LF, CR or CRLF. A line that is too long is cut just past `LONGEST_LINE`,
/// so that it takes little memory and the caller can still tell.
fn read_line(bytes: &mut Peekable<Bytes<impl Read>>) -> io::Result<Option<String>> {
    if bytes.peek().is_none() {
        return Ok(None);
    }
    let mut line = Vec::new();
    while let Some(byte) = bytes.next() {
        match byte? {
            b'\n' => break,
            b'\r' => {
                bytes.next_if(|next| matches!(next, Ok(b'\n')));
                break;
            }
            byte if line.len() <= LONGEST_LINE => line.push(byte),
            _ => {}
        }
    }
    Ok(Some(String::from_utf8_lossy(&line).into_owned()))
}
