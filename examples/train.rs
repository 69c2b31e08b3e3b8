//! Trains the coach's network and writes its weights: `cargo run --release --example train`.
//! With these numbers it makes the very file that is in the repository.

use indicatif::{ProgressBar, ProgressStyle};
use scoundrel::internal::Trainer;

const SEED: u64 = 1;
const GAMES: u64 = 2_500_000;
const GAMES_A_REPORT: u64 = 10_000;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let style = ProgressStyle::with_template("{wide_bar} {human_pos} games, {msg}, {eta} left")?;
    let bar = ProgressBar::new(GAMES).with_style(style);
    let mut trainer = Trainer::new(SEED, GAMES);
    for _ in 0..GAMES / GAMES_A_REPORT {
        let wins = (0..GAMES_A_REPORT).filter(|_| trainer.play()).count() as u64;
        bar.set_message(format!("winning {}%", wins * 100 / GAMES_A_REPORT));
        bar.inc(GAMES_A_REPORT);
    }
    bar.finish();
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/src/games/scoundrel/coach/weights.bin");
    Ok(std::fs::write(path, trainer.into_weights())?)
}
