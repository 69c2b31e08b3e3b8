//! Times the release binary in a pseudo-terminal:
//! `cargo bench --bench terminal -- [start|table|crawls|history|idle]`.
//! Memory and wake-ups are read from `/proc`, and so are measured on Linux only.

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/support/pty.rs"]
mod pty;

use std::fs;
use std::path::Path;
use std::process::Command;
use std::thread::sleep;
use std::time::{Duration, Instant};

use pty::Pty;
use scoundrel::internal::games::{Bots, Crawl, CrawlSetup, Realm, Rules, Run};
use scoundrel::internal::{Seed, Word};
use tempfile::TempDir;

const QUIET: Duration = Duration::from_millis(3);

fn main() {
    let words: Vec<String> =
        std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let wants = |part: &str| words.is_empty() || words.iter().any(|word| word == part);
    if wants("start") {
        first_frame();
    }
    if wants("table") {
        table(80, 24);
        table(200, 55);
    }
    if wants("crawls") {
        long_crawl(Realm::Keep);
        long_crawl(Realm::Caverns);
    }
    if wants("history") {
        long_history();
    }
    if wants("idle") {
        at_rest();
    }
}

fn first_frame() {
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
}

fn at_rest() {
    let home = TempDir::new().unwrap();
    let mut game = Pty::spawn(home.path(), &[]);
    idle("on the menu", game.wait_for("help"));
    idle("at the table", game.send("n\r").wait_for("20/20"));
    idle("paused", game.send("p").wait_for("Paused"));
    println!(
        "resident: {:.1} MB",
        status(&format!("/proc/{}", game.pid()), "VmHWM:") as f64 / 1024.0
    );
}

fn table(columns: u16, rows: u16) {
    // Potions and weapons alone, so that every Enter is a move that is saved.
    let deck = "2H 2D 3H 3D 4H 4D 5H 5D 6H 6D 7H 7D 8H 8D 9H 9D 10H 10D";
    let start = |args: &[&str], config: &str| {
        let home = TempDir::new().unwrap();
        fs::write(home.path().join("config.toml"), config).unwrap();
        let mut game = Pty::spawn_in(home.path(), args, (columns, rows), &[]);
        game.wait_for("help");
        (game, home)
    };
    for animations in [true, false] {
        let mut moves = Vec::new();
        for _ in 0..30 {
            let (mut game, _home) =
                start(&["play", "--deck", deck], &format!("animations = {animations}"));
            moves.extend((0..17).map(|_| key_to_frame(&mut game, "\r")));
        }
        report(&format!("{columns}x{rows}, animations {animations}, saving a move"), moves);
    }
    let (mut game, _home) = start(&["play", "--seed", "7"], "");
    let mut most_bytes = 0;
    let selections = (0..200).map(|_| {
        let before = game.bytes.len();
        let took = key_to_frame(&mut game, "\x1b[C");
        most_bytes = most_bytes.max(game.bytes.len() - before);
        took
    });
    report(&format!("{columns}x{rows}, moving the selection"), selections.collect());
    println!("  at most {most_bytes} bytes");
}

/// A run of the computer player's, drawn out with waiting to so many turns.
fn long_crawl(realm: Realm) {
    let setup = CrawlSetup::new(realm);
    let name = realm.word();
    // Dawn ends the Keep long before the Caverns need end.
    let longest = if realm == Realm::Keep { 1_000 } else { 20_000 };
    for turns in [200, longest] {
        let home = TempDir::new().unwrap();
        let content = Crawl::content(&setup);
        let lasting = |seed| {
            let mut game = Crawl::start(&setup, Seed(seed), &content).unwrap();
            let mut bot = Crawl::bot(Word::read("best").unwrap(), Seed(0));
            let mut script = String::new();
            for turn in 0..turns + 300 {
                let is_quiet = game.sight().monsters().is_empty();
                let mv = if turn > 150 && (is_quiet || turn >= turns) {
                    "wait".parse().unwrap()
                } else {
                    bot(&game)?
                };
                game = game.play(mv).ok()?.0;
                script += &if turn < turns { format!("{mv}\n") } else { String::new() };
            }
            game.outcome().is_none().then_some((seed, script))
        };
        let (seed, script) = (0..).find_map(lasting).unwrap();
        fs::write(home.path().join("script"), &script).unwrap();
        let mut plain = Command::new(env!("CARGO_BIN_EXE_scoundrel"));
        plain
            .args(["play", name, "--plain", "--seed", &seed.to_string(), "--config"])
            .arg(home.path().join("config.toml"))
            .arg("--data-dir")
            .arg(home.path());
        plain.stdin(fs::File::open(home.path().join("script")).unwrap()).output().unwrap();

        let began = Instant::now();
        let mut game = Pty::spawn(home.path(), &["resume"]);
        game.wait_for("help");
        println!(
            "{name}, {turns} turns in: resumed in {:.0} ms",
            began.elapsed().as_secs_f64() * 1000.0
        );
        // Undone and made again, so that no press is taken for a held key.
        let presses = (0..150).map(|_| {
            key_to_frame(&mut game, ".");
            key_to_frame(&mut game, "u");
            key_to_frame(&mut game, "\x12")
        });
        report("  key to frame, saving a turn", presses.collect());
        let undos = (0..turns.min(600)).map(|_| key_to_frame(&mut game, "u"));
        report("  undo after undo", undos.collect());
        game.send("\x03").finish();

        let replay = home.path().join("run.txt");
        let mut run = Run::<Crawl>::unstored(setup.clone(), Seed(seed), &content).unwrap();
        run.play_all(&script).unwrap();
        fs::write(&replay, scoundrel::internal::games::GameRun::from(run).export().unwrap())
            .unwrap();
        let mut game = Pty::spawn(home.path(), &["replay", replay.to_str().unwrap()]);
        game.wait_for("help").send("\x1b[F").wait_for(&format!("move {turns}/"));
        let steps = (0..turns.min(600)).map(|_| key_to_frame(&mut game, "\x1b[D"));
        report("  a step back in its replay", steps.collect());
    }
}

fn long_history() {
    for runs in [0, 100_000] {
        let home = TempDir::new().unwrap();
        write_lost_runs(home.path(), runs);
        let mut times = [const { Vec::new() }; 4];
        for _ in 0..11 {
            let began = Instant::now();
            let mut game = Pty::spawn(home.path(), &["play", "--deck", "2H"]);
            game.wait_for("help");
            times[0].push(began.elapsed());
            let awaited = if runs > 0 {
                ["Score", "2030-06", "won 0 of"]
            } else {
                ["Score", "No scores", "only practice"]
            };
            // Each with the keys that lead up to it, and what they show.
            let steps =
                [("", "help", "\r"), ("\x1b", "Tutorial", "h"), ("\x1b", "Tutorial", "h\t\t")];
            for (((before, shown, keys), text), times) in
                steps.into_iter().zip(awaited).zip(&mut times[1..])
            {
                game.send(before).wait_for(shown);
                sleep(Duration::from_millis(250));
                let began = Instant::now();
                game.send(keys).wait_for(text);
                times.push(began.elapsed());
            }
        }
        for (what, times) in
            ["first frame", "finishing a run", "scores", "statistics"].into_iter().zip(times)
        {
            report(&format!("{runs} runs in the history, {what}"), times);
        }
    }
}

/// Each has a line in the history, and a journal with the moves of one real game.
fn write_lost_runs(home: &Path, runs: i32) {
    let scratch = TempDir::new().unwrap();
    let mut game = Pty::spawn(scratch.path(), &["play", "--plain", "--deck", "AS KS"]);
    game.send("AS\nKS\ny\nquit\n").finish();
    let played = fs::read_dir(scratch.path().join("finished")).unwrap().next().unwrap().unwrap();
    let played_id = played.file_name().to_string_lossy().replace(".jsonl", "");
    let journal = fs::read_to_string(played.path()).unwrap();
    let (moves, _end) = journal.trim_end().rsplit_once('\n').unwrap();

    fs::create_dir(home.join("finished")).unwrap();
    let mut history = String::new();
    for number in 0..runs {
        let (id, score) = (format!("{number:016x}"), -(number * 7919 % 188));
        let rest = r#""format":1,"game":"scoundrel","mode":"classic","name":"Ada","status":"lost","date":"2030-06-14T12:00:00Z","started":"2030-06-14T11:56:40Z","millis":200000,"moves":48,"seed":"123456789","practice":null,"daily":null,"cause":"Lich""#;
        let record = format!(r#"{{"id":"{id}","score":{score},{rest}}}"#);
        let journal = format!("{}\n{{\"end\":{record}}}\n", moves.replace(&played_id, &id));
        fs::write(home.join(format!("finished/{id}.jsonl")), journal).unwrap();
        history += &format!("{record}\n");
    }
    fs::write(home.join("history.jsonl"), history).unwrap();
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
        "{what}: median {:.2} ms, 99th percentile {:.2} ms, worst {:.2} ms, of {}",
        at(50),
        at(99),
        times[times.len() - 1].as_secs_f64() * 1000.0,
        times.len()
    );
}
