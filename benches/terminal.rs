//! Times the release binary in a pseudo-terminal: `cargo bench --bench terminal`.
//! Memory and wake-ups are read from `/proc`, and so are measured on Linux only.

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/support/pty.rs"]
mod pty;

use std::fs;
use std::thread::sleep;
use std::time::{Duration, Instant};

use pty::Pty;
use tempfile::TempDir;

const QUIET: Duration = Duration::from_millis(3);

fn main() {
    let home = TempDir::new().unwrap();
    let first_frames = (0..100).map(|_| {
        let began = Instant::now();
        let mut game = Pty::spawn(home.path(), &[]);
        game.wait_for("help");
        let took = began.elapsed();
        game.send("\x03").finish();
        took
    });
    report("first frame", first_frames.collect());

    // Potions and weapons alone, so that every Enter is a move that is saved.
    let deck = "2H 2D 3H 3D 4H 4D 5H 5D 6H 6D 7H 7D 8H 8D 9H 9D 10H 10D";
    let mut moves = Vec::new();
    for _ in 0..30 {
        let home = TempDir::new().unwrap();
        let mut game = Pty::spawn(home.path(), &["play", "--deck", deck]);
        game.wait_for("help");
        moves.extend((0..17).map(|_| key_to_frame(&mut game, "\r")));
    }
    report("key to frame, saving a move", moves);

    let mut game = Pty::spawn(home.path(), &[]);
    idle("on the menu", game.wait_for("help"));
    idle("at the table", game.send("n\r").wait_for("20/20"));
    idle("paused", game.send("p").wait_for("Paused"));
    println!(
        "resident: {:.1} MB",
        status(&format!("/proc/{}", game.pid()), "VmHWM:") as f64 / 1024.0
    );
}

/// From writing a key to the last byte of the frame that answers it.
fn key_to_frame(game: &mut Pty, key: &str) -> Duration {
    while game.read(QUIET) {}
    let began = Instant::now();
    assert!(game.send(key).read(Duration::from_secs(5)));
    let mut took = began.elapsed();
    while game.read(QUIET) {
        took = began.elapsed();
    }
    took
}

fn idle(place: &str, game: &mut Pty) {
    const SECONDS: u64 = 5;
    let threads = format!("/proc/{}/task", game.pid());
    let switches = || -> u64 {
        let threads = fs::read_dir(&threads).into_iter().flatten().flatten();
        threads
            .map(|thread| status(&thread.path().to_string_lossy(), "voluntary_ctxt_switches:"))
            .sum()
    };
    sleep(Duration::from_millis(1500));
    let before = switches();
    sleep(Duration::from_secs(SECONDS));
    println!("wake-ups a second {place}: {:.1}", (switches() - before) as f64 / SECONDS as f64);
}

fn status(process: &str, field: &str) -> u64 {
    let text = fs::read_to_string(format!("{process}/status")).unwrap_or_default();
    text.lines()
        .find_map(|line| line.strip_prefix(field)?.split_whitespace().next()?.parse().ok())
        .unwrap_or(0)
}

fn report(what: &str, mut times: Vec<Duration>) {
    times.sort();
    let at = |percent: usize| times[times.len() * percent / 100].as_secs_f64() * 1000.0;
    println!(
        "{what}: median {:.2} ms, 99th percentile {:.2} ms, of {}",
        at(50),
        at(99),
        times.len()
    );
}
