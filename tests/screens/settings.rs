//! The settings screen.

use std::fs;

use crate::screens::pictures::picture;
use crate::support::{Home, shows};

#[test]
fn the_settings_screen_writes_the_file_and_keeps_its_comments() {
    let home = Home::with_config(
        "# Mine.\nname = \"Ada\"\ntheme = \"default\" # Looks.\n\n[keys] # Keys.\npause = \"z\"\n",
    );
    let mut game = home.open(1);
    picture("settings", game.choose("Settings"));
    picture(
        "settings_capture",
        game.press("Down Right Right Down Down Down Enter Tab").choose("Skip the room"),
    );
    shows(game.press("z"), "is given to both");
    shows(game.press("Enter b"), "leaves `barehanded` without a key");
    game.press("y Delete");
    assert!(fs::read_to_string(home.config()).unwrap().ends_with("\n# skip = \"b\"\n"));
    game.press("Enter Ctrl+k");
    let written = "# Mine.\nname = \"Ada\"\ntheme = \"high-contrast\" # Looks.\nanimations = false\n\n[keys] # Keys.\npause = \"z\"\nskip = \"Ctrl+k\"\n";
    assert_eq!(fs::read_to_string(home.config()).unwrap(), written);
    shows(game.press("Esc n Enter Ctrl+k"), "room 2");
}

#[test]
fn a_second_key_can_be_added_to_a_command() {
    let home = Home::new();
    let mut game = home.open(1);
    shows(game.choose("Settings").press("Tab").choose("Skip the room").press("Esc + x"), "s, x");
    assert!(fs::read_to_string(home.config()).unwrap().contains("skip = [\"s\", \"x\"]"));
}

#[test]
fn a_changed_key_takes_the_place_of_its_comment() {
    let default = include_str!("../../config/default.toml");
    for (command, comment, line) in [
        ("Skip the room", "# skip = \"s\"", "skip = \"F5\""),
        ("In the draft, go on without a swap", "# keep_deck = \"k\"", "keep_deck = \"F5\""),
    ] {
        let home = Home::with_config(default);
        home.open(1).choose("Settings").press("Tab").choose(command).press("F5");
        assert_eq!(fs::read_to_string(home.config()).unwrap(), default.replace(comment, line));
    }
}

#[test]
fn a_key_that_is_set_in_another_spelling_gets_no_second_line() {
    let text = "[keys]\n# skip = \"s\"\nSkip = \"x\"\n";
    let home = Home::with_config(text);
    home.open(1).choose("Settings").press("Tab").choose("Skip the room").press("F5");
    assert_eq!(fs::read_to_string(home.config()).unwrap(), text.replace('x', "F5"));
}
