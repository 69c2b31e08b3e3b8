//! Trains the coach's network and writes its weights: `cargo run --release --example train`.
//! With these numbers it makes the very file that is in the repository.

use indicatif::{ProgressBar, ProgressStyle};
use scoundrel::internal::Trainer;

const SEED: u64 = 1;
const ROUNDS: u64 = 150_000;
const ROUNDS_A_REPORT: u64 = 250;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let style = ProgressStyle::with_template("{wide_bar} {human_pos} games, {msg}, {eta} left")?;
    let bar = ProgressBar::new(ROUNDS * Trainer::GAMES_A_ROUND).with_style(style);
    let mut trainer = Trainer::new(SEED, ROUNDS);
    for _ in 0..ROUNDS / ROUNDS_A_REPORT {
        let results: f32 = (0..ROUNDS_A_REPORT).map(|_| trainer.play_round()).sum();
        bar.set_message(format!("winning {:.0}%", results * 100.0 / ROUNDS_A_REPORT as f32));
        bar.inc(ROUNDS_A_REPORT * Trainer::GAMES_A_ROUND);
    }
    bar.finish();
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/src/coach/weights.bin");
    Ok(std::fs::write(path, trainer.weights())?)
}
