//! Replays, on the screen and as files.

use std::fs;

use serde_json::{Value, json};

use crate::screens::pictures::picture;
use crate::support::{Home, play_out, shows};

#[test]
fn a_replay_steps_both_ways_and_can_be_taken_over() {
    let home = Home::new();
    play_out(home.open(1).press("n Enter"));
    let mut game = home.open(2);
    let start = game.press("h Tab Enter").screen();
    picture("replay", game.press("Right Right"));
    assert_eq!(game.press("End Home Right Left").screen(), start);
    play_out(game.press("Right t"));
    assert_eq!(home.history("practice"), [Value::Null, json!("repeat")]);
}

#[test]
fn an_exported_run_opens_on_another_machine() {
    let (home, other) = (Home::new(), Home::new());
    let mut game = home.open(1);
    play_out(game.press("n Down Down Right Enter"));
    shows(game.press("r e"), "Exported");
    let text = home.run(&["export"]).out;
    assert_eq!(
        fs::read_to_string(
            fs::read_dir(home.path().join("exports")).unwrap().next().unwrap().unwrap().path()
        )
        .unwrap(),
        text
    );
    let file = other.path().join("run.txt");
    let replay = |text: String| {
        fs::write(&file, text).unwrap();
        other.run(&["replay", file.to_str().unwrap(), "--json"])
    };
    let state: Value = replay(text.replace('\n', "\r\n\r\n")).out.parse().unwrap();
    assert_eq!([state["score"].clone()], *home.history("score"));
    assert!(
        replay(text.replacen("moves:", "moves: skip skip", 1))
            .err
            .contains("line 9, move 2 (skip)")
    );
    assert!(replay(text.replacen("replay: 1", "replay: 2", 1)).err.contains("newer version"));
}
