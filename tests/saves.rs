//! Nothing is lost, and nothing is counted twice.

use std::fs;
use std::process::Stdio;

use scoundrel::internal::{ALL, Driver, Game};

use crate::support::{Home, for_every_game, game_of, hides, make_move, play_out, shows, start};

const DECK: &str = "5D 8S 2C 3C 4H 6S 7S";

/// Plays two moves and vanishes without a word, as after `kill -9`.
fn crashed() -> Home {
    let home = Home::new();
    home.deal(DECK).press("Enter Enter");
    home
}

#[test]
fn a_run_resumes_at_its_last_move() {
    let home = crashed();
    let mut game = home.open(2);
    shows(game.press("Enter"), "17/20");
    shows(&mut game, "You slew the Ghoul");
}

#[test]
fn quitting_keeps_the_clock_and_says_where_the_run_stands() {
    let home = Home::new();
    home.deal(DECK).press("Enter Enter").wait(65_000).press("Ctrl+c");
    let mut game = home.open(2);
    shows(&mut game, "room 1, life 17");
    shows(game.press("Enter"), "01:05");
}

#[test]
fn a_journal_cut_anywhere_resumes_or_is_reported() {
    let home = crashed();
    let path = &home.journals("unfinished")[0];
    let whole = fs::read(path).unwrap();
    let header = whole.iter().position(|&byte| byte == b'\n').unwrap() + 1;
    for length in (header..whole.len()).step_by(7) {
        fs::write(path, &whole[..length]).unwrap();
        home.open(2).press("Enter 4 b");
        shows(home.open(3).press("Enter"), "You slew the Slime");
    }
}

#[test]
fn starting_over_asks_and_records_the_old_run_as_abandoned() {
    let home = Home::new();
    let mut game = home.open(1);
    shows(game.press("n Enter Esc n Enter"), "Abandon your run?");
    game.press("n");
    assert!(home.history("status").is_empty());
    shows(game.press("Enter y"), "room 1");
    assert_eq!(home.history("status"), ["abandoned"]);
    assert_eq!(home.json(&["scores"]), serde_json::json!([]));
}

#[test]
fn practice_does_not_threaten_a_real_run() {
    let home = Home::new();
    shows(home.open(1).press("n Enter Esc n 7 Enter"), "seed 7");
    assert_eq!(home.journals("unfinished").len(), 2);
}

#[test]
fn a_crash_while_finishing_neither_loses_nor_doubles_the_record() {
    for (history_written, end_written) in [(true, true), (false, true), (false, false)] {
        let home = Home::new();
        play_out(&mut home.deal(DECK));
        let journal = &home.journals("finished")[0];
        let text = fs::read_to_string(journal).unwrap();
        let kept = if end_written { &text } else { &text[..text.rfind("{\"end\"").unwrap()] };
        fs::write(home.path().join("unfinished").join(journal.file_name().unwrap()), kept).unwrap();
        fs::remove_file(journal).unwrap();
        if !history_written {
            fs::write(home.path().join("history.jsonl"), "{\"format\":1,\"id\":\"torn").unwrap();
        }
        home.open(2).press("Enter");
        let history = fs::read_to_string(home.path().join("history.jsonl")).unwrap();
        assert_eq!(history.matches("\"status\"").count(), 1);
        assert_eq!((home.history("id").len(), home.journals("finished").len()), (1, 1));
    }
}

#[test]
fn two_copies_keep_to_their_own_runs() {
    let home = Home::new();
    let mut first = home.open(1);
    first.press("n Enter");
    let mut second = home.open(2);
    hides(&mut second, "Continue");
    play_out(second.press("n Enter"));
    play_out(&mut first);
    assert_eq!(home.history("status"), ["lost", "lost"]);
}

#[test]
fn a_run_that_another_copy_has_taken_is_refused() {
    let home = crashed();
    let (mut first, mut second) = (home.open(2), home.open(3));
    first.press("Enter");
    shows(second.press("Enter"), "That run is open in another window.");
}

#[test]
fn a_damaged_run_is_set_aside_whole() {
    for (sound, damaged) in [
        ("{\"move\"", "{\"mo"),
        ("\"life\":20", "\"life\":99"),
        ("\"8S\",\"millis", "\"AS\",\"millis"),
    ] {
        let home = crashed();
        let path = &home.journals("unfinished")[0];
        let text = fs::read_to_string(path).unwrap().replacen(sound, damaged, 1);
        fs::write(path, &text).unwrap();
        shows(home.open(2).press("Enter"), "It is set aside");
        assert_eq!(fs::read_to_string(&home.journals("damaged")[0]).unwrap(), text);
    }
}

#[test]
fn a_run_from_a_newer_version_is_left_alone() {
    let home = crashed();
    let path = &home.journals("unfinished")[0];
    let text = fs::read_to_string(path).unwrap().replacen("\"format\":1", "\"format\":2", 1);
    fs::write(path, &text).unwrap();
    shows(&mut home.open(2), "newer version");
    assert_eq!(fs::read_to_string(path).unwrap(), text);
}

#[test]
fn play_goes_on_when_saving_fails_and_the_save_catches_up() {
    let home = Home::new();
    let obstacle = home.path().join("unfinished");
    fs::write(&obstacle, "a file where the folder should be").unwrap();
    let mut game = home.deal(DECK);
    shows(game.press("Enter"), "Not saved, but you can play on");
    fs::remove_file(obstacle).unwrap();
    hides(game.press("Enter"), "Not saved");
    drop(game);
    shows(home.open(2).press("Enter"), "17/20");
}

#[test]
fn two_real_copies_finishing_runs_at_once_lose_none() {
    let home = Home::new();
    let script = home.path().join("script");
    fs::write(&script, "2H\nagain\n".repeat(60) + "2H").unwrap();
    let copies = [(); 2].map(|()| {
        let mut command = home.command(&["play", "--deck", "2H", "--plain"]);
        command.stdin(fs::File::open(&script).unwrap()).stdout(Stdio::null()).spawn().unwrap()
    });
    assert!(copies.map(|mut copy| copy.wait().unwrap().success()) == [true; 2]);
    assert_eq!(home.history("status"), ["won"; 122]);
    assert_eq!(fs::read_to_string(home.path().join("history.jsonl")).unwrap().lines().count(), 122);
}

#[test]
fn without_a_home_every_game_says_so_and_plays_on() {
    fn plays_on<G: Game>() {
        let mut game = Driver::homeless(ALL);
        start::<G>(&mut game, &G::Setup::default(), None);
        shows(&mut game, "Not saved, but you can play on: there is no home folder");
        let before = game_of::<G>(&game).unwrap();
        make_move::<G>(&mut game, before.legal_moves()[0]);
        assert_ne!(game_of(&game), Some(before));
    }
    for_every_game!(plays_on());
}
