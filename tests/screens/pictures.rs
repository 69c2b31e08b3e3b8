//! Every screen and overlay, as pictures in `snapshots/`.

use scoundrel::{RuleSet, Setup};

use crate::support::driver::Driver;
use crate::support::{Home, play_out, shows, snapshot};

const DECK: &str = "AS 3C 5H 6D 7D KS JC 9H QS 8H 9D 10C 2S 4C 2H 3D";

#[track_caller]
pub fn picture(name: &str, game: &mut Driver) {
    snapshot(name, &game.screen());
}

/// A skipped room, a worn weapon and a room with a card of each kind.
pub fn midgame(home: &Home) -> Driver {
    let mut game = home.deal(DECK);
    game.press("s Enter Enter Enter Enter").wait(192_000);
    game
}

#[test]
fn menu_and_new_game() {
    let home = Home::new();
    let mut game = home.open(1);
    picture("menu", &mut game);
    picture("menu_40x12", game.resize(40, 12));
    picture("more_games", game.resize(80, 24).choose("More games"));
    game.press("Esc Up Up Up Up");
    picture("rename", game.press("u G r a c e"));
    picture("new_game", game.press("Esc n Right"));
    picture("abandon", game.press("Enter Esc n Enter"));
    picture("menu_with_a_save", game.press("n Esc"));
}

#[test]
fn play_starts_with_one_key_and_the_last_choices() {
    let home = Home::new();
    play_out(home.open(1).press("n Right Down Down Right Enter"));
    shows(home.open(2).press("Enter"), "official+merchants");
    home.open(3).choose("More games").choose("Duel").press("Right Enter Esc");
    shows(home.open(4).choose("More games").choose("Duel"), "◂ hard ▸");
    let mut game = home.open(5);
    shows(game.press("Right"), "Scoundrel, official+merchants");
    shows(game.press("Enter"), "room 1");

    let damaged = home.path().join("choices/scoundrel.json");
    std::fs::write(damaged, "\u{feff}{\"Rules\": \"gone\", \"Endless\": \"on\"}\r\n").unwrap();
    shows(home.open(6).press("n"), "◂ classic ▸ Endless on");
}

#[test]
fn the_end_recaps_the_game() {
    let home = Home::new();
    let mut game = home.deal("8S 5D 2H 3C");
    play_out(&mut game);
    for finding in ["Score 14", "Closest call 12 life, Ghoul 8♠, room 1", "Best possible 19,"] {
        shows(&mut game, finding);
    }
}

#[test]
fn table() {
    let home = Home::new();
    let mut game = midgame(&home);
    picture("table", &mut game);
    snapshot("table_in_colour", &format!("{:?}", game.buffer()));
    picture("table_120x40", game.resize(120, 40));
    picture("table_160x48", game.resize(160, 48));
    picture("table_40x12", game.resize(40, 12));
    picture("too_small", game.resize(20, 5));
}

#[test]
fn overlays() {
    let home = Home::new();
    let mut game =
        home.start(Setup::new(RuleSet::Strict).with_deck("AS KS 2H 5D 3H".parse().unwrap()));
    picture("deadly", game.press("Enter Enter"));
    picture("pause", game.press("n p"));
    picture("help_rules", game.press("?"));
    picture("help_table", game.press("Right"));
    picture("help_strategy", game.press("Right Right"));
    picture("help_controls", game.press("Right"));
}

#[test]
fn endings_and_scores() {
    let home = Home::new();
    let mut game = home.start(Setup::new(RuleSet::Official).with_deck("5D 8S 4H".parse().unwrap()));
    play_out(&mut game);
    picture("end_won", &mut game);
    picture("scores_empty", game.press("h"));
    play_out(game.press("Esc n").wait(83_000));
    picture("end_lost", &mut game);
    snapshot("end_in_colour", &format!("{:?}", game.resize(40, 12).buffer()));
    play_out(game.resize(80, 24).press("n"));
    picture("scores", game.press("h"));
}
