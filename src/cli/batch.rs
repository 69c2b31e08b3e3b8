//! Many games at once: reading a file of decks, and spreading the work over the cores.

use std::path::Path;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use rayon::prelude::*;

use super::args::Batch;
use super::output::{Done, Failure};
use crate::engine::words;
use crate::games::scoundrel::rules::{Card, Deck};
use crate::store::file::{At, MEGABYTE, decode, read_bytes};

const LARGEST: u64 = 256 * MEGABYTE;
/// Results are handed on in chunks, so that memory stays flat and a closed pipe is noticed.
const CHUNK: usize = 512;

/// One deck a line. Empty lines, `#` comments and titles above the first deck are passed over.
pub fn read_decks(path: &Path) -> Result<Vec<Deck>, Failure> {
    let text =
        decode(&read_bytes(path, LARGEST).at(path).map_err(Failure::bad_input)?).replace('"', " ");
    let lines = text
        .lines()
        .zip(1..)
        .filter(|(line, _)| words(line).next().is_some_and(|word| !word.starts_with('#')));
    let is_title = |line: &str| words(line).all(|word| word.parse::<Card>().is_err());
    let read = |(line, number): (&str, u32)| {
        line.parse()
            .map_err(|why| Failure::BadInput(format!("{}, line {number}, {why}", path.display())))
    };
    let decks: Vec<Deck> =
        lines.skip_while(|(line, _)| is_title(line)).map(read).collect::<Result<_, _>>()?;
    if decks.is_empty() {
        Err(Failure::BadInput(format!(
            "{}: no line holds a deck, such as 7D QS 10H",
            path.display()
        )))
    } else {
        Ok(decks)
    }
}

impl Batch {
    /// Does `work` for each number below `count`, and hands on the results in order.
    pub fn spread<T: Send>(
        &self,
        count: usize,
        work: impl Fn(usize) -> Result<T, Failure> + Sync,
        mut take: impl FnMut(T) -> Done,
    ) -> Done {
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(self.threads.map_or(0, usize::from))
            .build();
        let pool = pool.map_err(|why| Failure::Other(why.to_string()))?;
        let style = ProgressStyle::with_template("[{bar:30}] {pos}/{len}, {eta} left");
        let style = style.expect("a valid template").progress_chars("= ");
        let progress =
            ProgressBar::new(count as u64).with_style(style).with_finish(ProgressFinish::AndClear);
        (0..count).step_by(CHUNK).try_for_each(|first| {
            let chunk =
                (first..count.min(first.saturating_add(CHUNK))).into_par_iter().with_max_len(1);
            let results: Vec<_> =
                pool.install(|| chunk.map(&work).inspect(|_| progress.inc(1)).collect());
            progress.suspend(|| results.into_iter().try_for_each(|result| take(result?)))
        })
    }
}
