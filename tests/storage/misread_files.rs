//! Tables, decks and replays that could be taken for something else, and text that could steer a
//! terminal.

use std::fs;
use std::io::Write;
use std::process::Stdio;

use scoundrel::Dungeon;
use scoundrel::internal::Seed;
use scoundrel::internal::app::{Msg, update};
use scoundrel::internal::games::{Content, Crawl, Entry, Game, GameRun, GameSetup, Rules, Run};
use serde_json::{Value, json};

use crate::support::driver::Playable;
use crate::support::driver::{Driver, Keep};
use crate::support::{Home, Ran};

const MERCHANTS: &str = "name,effect,amount,weight,flavour\n";
const TITLE: &str = "scoundrel replay: 1\n";
const DEAL: &str = "game: scoundrel\nrules version: 1\nseed: 1\n\
                    setup: {\"rules\":\"classic\",\"deck\":\"2S 3S 4S 5S 2H 3H\"}\n";

/// Writes a file, and runs a command with the file's path as its last argument.
fn with_file(args: &[&str], bytes: impl AsRef<[u8]>) -> Ran {
    let home = Home::new();
    let path = home.path().join("file.txt");
    fs::write(&path, bytes).unwrap();
    home.run(&[args, &[path.to_str().unwrap()]].concat())
}

fn check_table(name: &str, table: impl AsRef<[u8]>) -> Ran {
    let home = Home::new();
    fs::write(home.path().join(name), table).unwrap();
    home.run(&["content", "check", home.path().to_str().unwrap()])
}

fn simulate(decks: impl AsRef<[u8]>) -> Ran {
    with_file(&["simulate", "--player", "random", "--decks"], decks)
}

/// Checks the exit code and standard error. An empty `text` means that nothing may be printed there.
#[track_caller]
fn assert_reports(ran: &Ran, code: i32, text: &str) {
    let as_expected = if text.is_empty() { ran.err.is_empty() } else { ran.err.contains(text) };
    assert!(ran.code == code && as_expected, "{}: {}", ran.code, ran.err);
}

#[test]
fn a_quote_is_refused_only_if_it_swallows_rows() {
    for (rows, code, text) in [
        ("A,heal,1,1,\"Hi\nB,heal,1,1,Ho\n", 2, "row 2: a quote is not closed"),
        ("\nA,heal,1,1,\"Hi\nB,heal,1,1,\"Ho\"\n", 2, "row 3: a quote is not closed"),
        ("A,heal,1,1,\"Hi\nB,heal,1,1,\"\"\"Ho\"\"\"\n", 2, "row 2: a quote is not closed"),
        ("A,heal,1,1,Hi\nB,heal,1,1,\"Ho\n", 0, "warning: merchants.csv, row 3: a quote"),
        ("A,heal,1,1,\"Hi\nB,heal,1,1,Ho\"\n", 0, "row 2: a cell seems to hold a row"),
        ("A,heal,1,1,\"Hi,\n\"\"you\"\", there\" \nB,heal,1,1,A 6\" nail\n", 0, ""),
    ] {
        for mark in [",", ";", "\t"] {
            let table = format!("{MERCHANTS}{rows}").replace(',', mark);
            assert_reports(&check_table("merchants.csv", &table), code, text);
        }
    }
}

#[test]
fn a_run_that_began_with_an_unclosed_quote_still_opens() {
    let table = format!("{MERCHANTS}A,heal,1,1,\"Hi\nB,wound,1,1,Ho\n");
    let deal = DEAL.replace("\"deck\"", "\"merchants\":true,\"deck\"").replace("2S", "X1");
    let file = format!("{TITLE}{deal}moves: X1\ncontent: {}", json!({"merchants.csv": table}));
    let ran = with_file(&["replay"], file);
    assert_reports(&ran, 0, "");
    assert!(ran.out.contains("Hi B,wound,1,1,Ho"), "{}", ran.out);
}

#[test]
fn rows_are_numbered_as_in_a_spreadsheet() {
    let table = format!("\n{MERCHANTS}\n\nA,heal,1,1,\"Hi\n\nthere\"\n,,\n\nB,heal,x,1,Ho\n");
    for end in ["\n", "\r\n", "\r"] {
        assert_reports(
            &check_table("merchants.csv", table.replace('\n', end)),
            2,
            "row 8, field `amount`",
        );
    }
}

#[test]
fn an_idle_enemy_unknown_art_and_a_misnamed_table_are_warned_of() {
    let enemies = include_str!("../../config/content/expedition_enemies.csv");
    assert_reports(&check_table("expedition_enemies.csv", enemies), 0, "");
    let edited = enemies.replacen('\n', "\nimp,Imp,Impp,1,1,5,no\n", 1);
    let ran = check_table("expedition_enemies.csv", &edited);
    assert_reports(&ran, 0, "row 2, field `id`: `imp` has no skills");
    assert_reports(&ran, 0, "row 2, field `art`: there is no picture `Impp`");
    for name in ["merchants.csv.txt", "Merchants.txt", "merchant.csv"] {
        assert_reports(&check_table(name, MERCHANTS), 2, "Did you mean merchants.csv?");
    }
}

#[test]
fn duels_numbers_may_lack_a_row_but_not_all_of_them() {
    assert_reports(&check_table("duel_numbers.csv", "name,value\nsecond hand,4\n"), 0, "");
    for emptied in ["name,value\n", "name,value\n,4\n"] {
        assert_reports(&check_table("duel_numbers.csv", emptied), 2, "no row names a number");
    }
}

#[test]
fn a_hidden_file_beside_a_table_is_ignored() {
    let home = Home::new();
    let merchants = include_str!("../../config/content/merchants.csv");
    fs::write(home.path().join("merchants.csv"), merchants).unwrap();
    fs::write(home.path().join("._merchants.csv"), b"\0\x05\x16\x07Mac OS X").unwrap();
    assert_reports(&home.run(&["content", "check", home.path().to_str().unwrap()]), 0, "");
}

#[test]
fn a_line_above_the_first_deck_is_named() {
    for title in ["7D-QS-10H", "Decks as of today"] {
        let ran = simulate(format!("# mine\n{title}\nAS KS\n"));
        assert_reports(&ran, 0, &format!("line 2: `{title}` is not a deck"));
        assert_eq!((ran.out.lines().count(), ran.err.lines().count()), (1, 1));
    }
    assert_reports(&simulate("7D QS 1OH\nAS KS\n"), 2, "line 1, card 3");
    assert_reports(&simulate("2H ".repeat(400_000)), 2, "line 1, it is over the limit of 1 MB");
    let late = simulate("2H\r\n".repeat(600) + "ZZ");
    assert_reports(&late, 2, "line 601");
    assert_eq!(late.out, "");
}

#[test]
fn decks_are_read_in_utf8_or_marked_utf16_and_from_a_pipe() {
    let text = format!("#{}\r7D\u{a0}QS\r\n2H\n", "x".repeat(1_100_000));
    let expected = simulate("7D QS\n2H").out;
    let utf16 =
        |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
    let marked = format!("\u{feff}{text}");
    let files: [Vec<u8>; 4] = [
        text.clone().into(),
        marked.clone().into(),
        utf16(&marked, u16::to_be_bytes),
        utf16(&marked, u16::to_le_bytes),
    ];
    for bytes in files {
        assert_eq!(simulate(&bytes).out, expected);
        if cfg!(unix) {
            let home = Home::new();
            let mut command = home.command(&["simulate", "--player=random", "--decks=/dev/stdin"]);
            let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
            child.stdin.take().unwrap().write_all(&bytes).unwrap();
            assert_eq!(child.wait_with_output().unwrap().stdout, expected.as_bytes());
        }
    }
}

#[test]
fn any_other_encoding_is_refused_with_its_line_and_the_cure() {
    let latin = |text: &str| text.chars().map(|c| c as u8).collect::<Vec<_>>();
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    let half_a_pair = [utf16("\u{feff}2H\r\n\r"), vec![0x00, 0xd8], utf16("\n")].concat();
    for (bytes, line) in [
        (latin("2H\r\n3H\r# £5\n4H"), 3),
        (latin(&("2H\r\n".repeat(9000) + "# é")), 9001),
        (utf16("2H\n3H"), 1),
        (half_a_pair, 3),
    ] {
        let why = format!(
            "line {line} is not UTF-8 text. Save the file as UTF-8 (in Excel, as \"CSV UTF-8\")"
        );
        for (ran, file) in [
            (check_table("merchants.csv", &bytes), "merchants.csv"),
            (with_file(&["replay"], &bytes), "file.txt"),
            (simulate(&bytes), "file.txt"),
        ] {
            assert_reports(&ran, 2, &format!("{file}: {why}"));
            assert_eq!(ran.out, "");
        }
    }
    let table = format!("{MERCHANTS}A,heal,1,1,£5 \u{fffd}\n");
    assert_reports(&check_table("merchants.csv", table), 0, "");
}

#[cfg(target_os = "linux")]
#[test]
fn memory_does_not_grow_with_a_file_of_decks() {
    use std::io::Read;

    let home = Home::new();
    let path = home.path().join("decks.txt");
    let peak_kilobytes = |decks: usize| {
        fs::write(&path, format!("2H{:30}\n", "").repeat(decks)).unwrap();
        let args =
            ["simulate", "--player=random", "--threads=1", "--decks", path.to_str().unwrap()];
        let mut child = home.command(&args).stdout(Stdio::piped()).spawn().unwrap();
        // Nothing more is read, so the program blocks on the full pipe while it is measured.
        child.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
        child.kill().and_then(|()| child.wait()).unwrap();
        let peak = status.split_once("VmHWM:").unwrap().1.split_whitespace().next();
        peak.unwrap().parse::<u64>().unwrap()
    };
    assert!(peak_kilobytes(500_000) < peak_kilobytes(50_000) + 8_000);
}

#[test]
fn text_above_a_replay_is_ignored_and_labels_come_in_any_order() {
    let life = |text: String| {
        let ran = with_file(&["replay", "--json"], &text);
        assert_reports(&ran, 0, "");
        ran.out.parse::<Value>().unwrap()["life"].clone()
    };
    for above in [
        "Moves: 2S",
        "Moves: 12 in all",
        "Game: a good one\nSeed: 9",
        "Started: at noon\nContent: my run",
        "Scoundrel replay: my best\nHello",
    ] {
        assert_eq!(life(format!("{above}\n{TITLE}{DEAL}moves: 3S")), 17);
        assert_eq!(life(format!("{above}\n{TITLE}{DEAL}")), 20);
    }
    assert_eq!(life(format!("{TITLE}moves: 2S\n{DEAL}moves: 3S")), 15);
}

#[test]
fn a_replay_needs_one_title_with_the_whole_run_below_it() {
    for (text, cause) in [
        (DEAL.to_owned(), "it is not a replay"),
        (format!("{DEAL}{TITLE}"), "there is no line `game: ...`"),
        (format!("Hello\n{TITLE}{DEAL}{TITLE}"), "line 7: `scoundrel replay` is given twice"),
        (format!("Hello\n{TITLE}{DEAL}seed: 2"), "line 7: `seed` is given twice"),
    ] {
        assert_reports(&with_file(&["replay"], text), 2, cause);
    }
}

#[test]
fn a_run_that_would_not_open_is_not_exported() {
    let run = Run::<Crawl>::unstored(Keep::setup(), Seed(1), &Content::default()).unwrap();
    let mut journal = Keep::any(run.clone()).journal();
    let text = run.game().legal_moves()[0].to_string();
    journal.entries = vec![Entry::Move { text, millis: 0 }; 200_001];
    // Restoring a run plays on from its checkpoints, so these two save playing every move.
    for moves in [199_000, 200_001] {
        let Some(Entry::Checkpoint { state, .. }) = run.opening().pop() else { panic!() };
        journal.entries.push(Entry::Checkpoint { moves, state });
    }
    let why = GameSetup::usual(Game::Keep).restore(journal).unwrap().export().unwrap_err();
    assert!(why.contains("at most 200000 moves"), "{why}");

    let table = format!("{}\n{MERCHANTS}A,heal,1,1,Hi\n", "\u{1}".repeat(3 << 20));
    let setup = scoundrel::Setup::default().with_merchants(true);
    let run = Run::<Dungeon>::unstored(setup, Seed(1), &Content::of(&[("merchants.csv", &table)]));
    assert!(GameRun::from(run.unwrap()).export().unwrap_err().contains("at most 16 MB"));
}

#[cfg(unix)]
#[test]
fn no_control_character_is_printed() {
    use crate::support::{play_out, write_history};

    const ODD: &str = "a\u{1b}[31m\u{9b}\u{7}\r\u{202e}b";
    let home = Home::new();
    let odd = home.path().join(ODD);
    let (dir, config) = (odd.to_str().unwrap(), &format!("{}.toml", odd.display()));
    fs::write(config, "").unwrap();
    play_out(&mut home.deal("2H"));
    write_history(&home, [json!({"game": ODD}), json!({"name": ODD, "haul": {"campaign": ODD}})]);
    for args in [
        &["config", "path", "--config", config][..],
        &["config", "check", "--config", config],
        &["content", "export", dir],
        &["solve", "--decks", config],
        &["replay", config],
        &[ODD],
        &["play", ODD],
        &["play", "--seed", ODD],
        &["replay", &format!("--{ODD}")],
        &["history"],
        &["history", "--csv"],
        &["history", "--json"],
        &["scores"],
        &["stats"],
    ] {
        let ran = home.run(args);
        let all = ran.out + &ran.err;
        let steers = |c: char| c != '\n' && c.is_control() || c == '\u{202e}';
        assert!(!all.is_empty() && !all.contains(steers), "{args:?}: {all:?}");
    }
    assert_eq!(home.history("haul"), [json!({"campaign": ODD}), json!(null)]);
}

#[test]
fn a_notice_keeps_its_line_breaks_and_no_other_control_character() {
    let model = Driver::homeless().model().clone();
    for make in [Msg::Failed, Msg::Warn] {
        let notice = |text: &str| update(model.clone(), make(text.to_owned())).0.notice;
        assert_eq!(notice("a\u{1b}\nb"), notice("a\nb"));
        assert_ne!(notice("a\nb"), notice("ab"));
    }
}
