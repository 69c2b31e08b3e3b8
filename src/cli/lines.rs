//! A text file of any size, read a line at a time and as often as is needed.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek};
use std::iter;
use std::path::Path;

use chardetng::{EncodingDetector, Iso2022JpDetection};
use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::store::file::{MEGABYTE, encoding};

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
            // A pipe can be read only once, so it is copied: to disk, unless it is short.
            let mut copy = tempfile::spooled_tempfile(MEGABYTE as usize);
            io::copy(&mut file.take(limit + 1), &mut copy)?;
            Box::new(copy)
        };
        if source.seek(io::SeekFrom::End(0))? > limit {
            let why = format!("the file is over the limit of {} MB", limit / MEGABYTE);
            return Err(io::Error::other(why));
        }
        source.rewind()?;
        // The only byte that tells the encoding may be the last.
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        let mut bytes = BufReader::new(&mut source);
        let start = bytes.fill_buf()?.to_vec();
        while let chunk @ [_, ..] = bytes.fill_buf()? {
            let length = chunk.len();
            detector.feed(chunk, false);
            bytes.consume(length);
        }
        detector.feed(&[], true);
        Ok(Self { source, encoding: encoding(&start, &detector) })
    }

    /// From the first line on. One that is too long is cut just past `LONGEST_LINE`.
    pub fn lines(&mut self) -> io::Result<impl Iterator<Item = io::Result<String>>> {
        self.source.rewind()?;
        let mut decoder = DecodeReaderBytesBuilder::new();
        decoder.encoding(Some(self.encoding)).bom_override(true);
        let mut bytes = BufReader::new(decoder.build(&mut self.source)).bytes().peekable();
        Ok(iter::from_fn(move || {
            bytes.peek()?;
            let mut line = Vec::new();
            while let Some(byte) = bytes.next() {
                match byte {
                    Err(why) => return Some(Err(why)),
                    Ok(end @ (b'\n' | b'\r')) => {
                        bytes.next_if(|next| end == b'\r' && matches!(next, Ok(b'\n')));
                        break;
                    }
                    Ok(byte) if line.len() <= LONGEST_LINE => line.push(byte),
                    Ok(_) => {}
                }
            }
            Some(Ok(String::from_utf8_lossy(&line).into_owned()))
        }))
    }
}
