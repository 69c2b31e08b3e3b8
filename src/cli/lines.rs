//! A text file of any size, read once and a line at a time.

use std::fmt::Display;
use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::Path;

use encoding_rs::{DecoderResult, UTF_8};

use super::output::{Done, Failure};
use crate::store::file::{FileError, MEGABYTE, NotText, check_size};

pub const LONGEST_LINE: usize = MEGABYTE as usize;

/// Gives `take` each line with its number. The text is accepted and refused as by `file::decode`.
/// A line is cut just past `LONGEST_LINE`, so that it takes little memory and `take` can still tell.
pub fn for_each_line(path: &Path, limit: u64, mut take: impl FnMut(usize, &str) -> Done) -> Done {
    let mut reader = BufReader::new(File::open(path).map_err(|why| bad_file(path, why))?);
    let mut decoder = UTF_8.new_decoder();
    let mut text = String::with_capacity(reader.capacity());
    let mut size = 0;
    let mut line = String::new();
    let mut number = 1;
    let mut is_after_return = false;
    loop {
        let bytes = reader.fill_buf().map_err(|why| bad_file(path, why))?;
        let is_end = bytes.is_empty();
        let (result, length) =
            decoder.decode_to_string_without_replacement(bytes, &mut text, is_end);
        reader.consume(length);
        size += length as u64;
        check_size(size, limit).map_err(|why| bad_file(path, why))?;

        for c in text.drain(..) {
            match c {
                '\0' => return Err(bad_file(path, NotText { line: number })),
                '\n' if is_after_return => {}
                '\n' | '\r' => {
                    take(number, &line)?;
                    line.clear();
                    number += 1;
                }
                _ if line.len() <= LONGEST_LINE => line.push(c),
                _ => {}
            }
            is_after_return = c == '\r';
        }
        if let DecoderResult::Malformed(..) = result {
            return Err(bad_file(path, NotText { line: number }));
        }
        if is_end {
            return take(number, &line);
        }
    }
}

pub fn bad_file(path: &Path, why: impl Display) -> Failure {
    Failure::bad_input(FileError::at(path, why))
}
