//! Many games at once: spreading the work over the cores.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use super::args::Batch;
use super::output::{Done, Failure};

/// Results are handed on in chunks, so that memory stays flat and a closed pipe is noticed.
const CHUNK: usize = 512;

/// On standard error, if that is a terminal. It is cleared when it is dropped.
pub fn progress_bar(count: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("[{bar:30}] {pos}/{len}, {eta} left");
    let style = style.expect("a valid template").progress_chars("= ");
    ProgressBar::new(count as u64).with_style(style).with_finish(ProgressFinish::AndClear)
}

impl Batch {
    pub fn pool(&self) -> Result<ThreadPool, Failure> {
        let builder = ThreadPoolBuilder::new().num_threads(self.threads.map_or(0, usize::from));
        builder.build().map_err(|why| Failure::Other(why.to_string()))
    }

    /// Does `work` for each of `count` jobs, and hands on the results in order.
    pub fn spread<Job: Send, T: Send>(
        &self,
        count: usize,
        mut jobs: impl Iterator<Item = Job>,
        work: impl Fn(Job) -> Result<T, Failure> + Sync,
        mut take: impl FnMut(T) -> Done,
    ) -> Done {
        let (pool, progress) = (self.pool()?, progress_bar(count));
        loop {
            let chunk: Vec<_> = jobs.by_ref().take(CHUNK).collect();
            if chunk.is_empty() {
                return Ok(());
            }
            let chunk = chunk.into_par_iter().with_max_len(1);
            let results: Vec<_> =
                pool.install(|| chunk.map(&work).inspect(|_| progress.inc(1)).collect());
            progress.suspend(|| results.into_iter().try_for_each(|result| take(result?)))?;
        }
    }
}
