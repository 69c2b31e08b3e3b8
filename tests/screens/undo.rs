//! Taking moves back, and making them again.

use scoundrel::Setup;
use serde_json::{Value, json};

use crate::screens::pictures::picture;
use crate::support::{Home, hides, play_out, shows};

#[test]
fn undo_is_free_until_it_would_hide_a_card_again() {
    let home = Home::new();
    let mut game = home.open(3);
    let start = game.press("n Enter").screen();
    shows(game.press("Enter u"), "Taken back.");
    assert_eq!(game.press("1").screen(), start);
    picture("undo_question", game.press("s u"));
    hides(game.press("n"), "practice");
    shows(game.press("u y"), "practice");
    shows(game.press("Ctrl+r"), "room 2");
    shows(game.press("u"), "room 1");
    shows(game.press("u"), "no move to take back");
    play_out(&mut game);
    assert_eq!(home.history("practice"), ["undo"]);
}

#[test]
fn undo_and_redo_have_no_limit_and_outlast_a_crash() {
    let home = Home::new();
    let mut game = home
        .start(Setup::default().with_endless(true).with_deck("2H 3H 2S 4D 5H".parse().unwrap()));
    let start = game.screen();
    let end = game.press(&"Enter ".repeat(100)).screen();
    assert_eq!(game.press(&"u ".repeat(100)).press("1").screen(), start);
    drop(game);
    assert_eq!(home.open(2).press("Enter").press(&"Ctrl+r ".repeat(100)).screen(), end);
}

#[test]
fn undoing_a_death_leaves_it_on_record_and_plays_on_as_practice() {
    let home = Home::new();
    let mut game = home.open(1);
    play_out(game.press("n Enter"));
    shows(game.press("u"), "This result stays");
    shows(game.press("y"), "practice");
    game.press("Ctrl+r");
    assert_eq!(home.history("practice"), [Value::Null, json!("repeat")]);
}
