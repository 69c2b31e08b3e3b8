//! A progress bar. The usual crates link the system's maths library, which would stay resident in
//! every game.

use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Instant;

use crossterm::style::Print;
use crossterm::terminal::{Clear, ClearType};

use crate::engine::text::clock;

const WIDTH: usize = 30;
const STEPS: usize = 200;

/// It is shown on standard error if that is a terminal, and wiped when it is dropped.
pub struct Progress {
    total: usize,
    done: AtomicUsize,
    began: Instant,
}

impl Progress {
    pub fn new(total: usize) -> Self {
        Self { total, done: AtomicUsize::new(0), began: Instant::now() }
    }

    pub fn advance(&self) {
        let done = self.done.fetch_add(1, Ordering::Relaxed) + 1;
        if done.is_multiple_of(self.total.div_ceil(STEPS)) {
            show(&line(done, self.total, self.began.elapsed().as_millis() as u64));
        }
    }

    pub fn wipe(&self) {
        show("");
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.wipe();
    }
}

fn line(done: usize, total: usize, millis: u64) -> String {
    let (bar, left) =
        ("=".repeat(done * WIDTH / total), millis * (total - done) as u64 / done as u64);
    format!("[{bar:WIDTH$}] {done}/{total}, {} left", clock(left))
}

fn show(line: &str) {
    let mut error = io::stderr().lock();
    if error.is_terminal() {
        crossterm::execute!(error, Print('\r'), Print(line), Clear(ClearType::UntilNewLine)).ok();
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn it_shows_the_share_done_and_the_time_left() {
        assert_eq!(super::line(10, 100, 7000), format!("[==={:27}] 10/100, 01:03 left", ""));
    }
}
