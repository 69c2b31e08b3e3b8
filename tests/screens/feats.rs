//! Feats, which are worked out from the history and the journals.

use std::fs;
use std::path::Path;

use scoundrel::Dungeon;
use serde_json::{Value, json};

use crate::screens::pictures::picture;
use crate::support::{Home, copy_folder, hides, make_move, shows, win, write_history};

fn earned(home: &Home) -> Vec<String> {
    let said = home.plain(&[], "feats\n");
    let lines = said.lines().filter_map(|line| line.strip_prefix("Earned: "));
    lines.map(|line| line.split('.').next().unwrap().to_owned()).collect()
}

fn rank_every_run(home: &Home, practice: &str) {
    let path = home.path().join("history.jsonl");
    fs::write(&path, fs::read_to_string(&path).unwrap().replace(&format!("{practice:?}"), "null"))
        .unwrap();
    fs::remove_file(home.path().join("progress.json")).unwrap();
}

/// The feats of a game on a set deck, had it been ranked.
fn earned_by(deck: &str, moves: &str) -> Vec<String> {
    let home = Home::new();
    let mut game = home.deal(deck);
    for mv in moves.split(' ') {
        make_move::<Dungeon>(&mut game, mv.parse().unwrap());
    }
    assert!(earned(&home).is_empty(), "practice earns nothing");
    rank_every_run(&home, "chosen");
    earned(&home)
}

#[test]
fn the_moves_of_a_game_earn_their_feats() {
    let court = "10D AS KS QS JS 9S 8S 7S 6S";
    let feats = [
        "Daylight",
        "Old Faithful",
        "Regicide",
        "Heirloom",
        "Not a Drop",
        "Untroubled",
        "No Way Back",
        "Flawless",
    ];
    assert_eq!(earned_by(court, court), feats);
    assert_eq!(
        earned_by("AS 5S 2H 3D 4D", "skip 4D bare:AS 2H 3D 5S"),
        ["Daylight", "Wrestler", "Not a Drop"]
    );
    assert_eq!(
        earned_by("10S 9S 2H", "2H 10S 9S"),
        ["Daylight", "Second Wind", "By a Thread", "No Way Back"]
    );
    assert_eq!(earned_by("2S 2H", "2S 2H")[..2], ["Daylight", "Hale"]);
    let loot = "2D 3D 4D 5D 6D 7D 8D 9D 10D";
    assert_eq!(
        earned_by(&format!("AS {loot} KS QS"), &format!("{loot} bare:AS bare:KS")),
        ["Packmule"]
    );
}

#[test]
fn the_records_earn_their_feats() {
    let feats = |runs: &[Value]| {
        let home = Home::new();
        write_history(&home, runs.to_vec());
        earned(&home)
    };
    let daily = |day: u8| json!({"daily": format!("2030-06-{day:02}")});
    assert_eq!(feats(&[daily(1), daily(2), daily(3)]), ["Daylight", "On a Roll", "Regular"]);
    assert_eq!(feats(&[daily(1), daily(2), json!({"practice": "undo"}), daily(4)]), ["Daylight"]);
    assert_eq!(
        feats(&[json!({"mode": "strict", "score": 25})]),
        ["Daylight", "By the Book", "A Toast"]
    );
    assert_eq!(
        feats(&[json!({"mode": "classic+endless", "status": "lost", "score": 208})]),
        ["Once More"]
    );
    assert_eq!(
        feats(&[json!({"mode": "stake 10"})]),
        ["Daylight", "By the Book", "High Stakes", "True Scoundrel"]
    );
    assert!(feats(&[json!({"mode": "classic+without AS"}), json!({"game": "duel"})]).is_empty());
}

#[test]
fn a_feat_is_shown_when_it_is_first_earned_and_outlives_its_cache() {
    let home = Home::new();
    let mut game = home.open(1);
    shows(win(game.press("Enter")), "New feats: Daylight");
    hides(win(game.wait(1000).press("n")), "Daylight");
    picture("feats", game.press("Esc h Shift+Tab").choose("Feats"));
    let feats = earned(&home);
    fs::write(home.path().join("progress.json"), "{\"version\":").unwrap();
    assert_eq!(earned(&home), feats);
    fs::remove_dir_all(home.path().join("finished")).unwrap();
    write_history(&home, [json!({"status": "lost"}), json!({"status": "lost"})]);
    assert!(earned(&home).is_empty(), "the cache is of other runs");
}

#[test]
fn the_runs_of_a_released_version_count() {
    let home = Home::new();
    copy_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats/1/data"), home.path());
    assert!(earned(&home).is_empty(), "its only win took a hint");
    rank_every_run(&home, "hint");
    assert_eq!(earned(&home), ["Daylight", "Old Faithful", "Packmule", "Second Wind"]);
}
