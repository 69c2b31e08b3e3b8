//! Flushing to disk, away from the keys.

use std::fs::File;
use std::sync::{Arc, mpsc};
use std::thread::{self, JoinHandle};

/// Dropping it waits for whatever is still being flushed.
#[derive(Default)]
pub struct Syncer(Option<(mpsc::Sender<Arc<File>>, JoinHandle<()>)>);

impl Syncer {
    pub fn sync(&mut self, file: Arc<File>) {
        let (sender, _) = self.0.get_or_insert_with(|| {
            let (sender, files) = mpsc::channel();
            (sender, thread::spawn(move || flush(&files)))
        });
        sender.send(file).ok();
    }
}

fn flush(files: &mpsc::Receiver<Arc<File>>) {
    while let Ok(first) = files.recv() {
        let mut waiting: Vec<_> = [first].into_iter().chain(files.try_iter()).collect();
        waiting.dedup_by(|a, b| Arc::ptr_eq(a, b));
        for file in waiting {
            // A disk that fails here fails the next write too, and that is reported.
            file.sync_data().ok();
        }
    }
}

impl Drop for Syncer {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.0.take() {
            drop(sender);
            thread.join().ok();
        }
    }
}
