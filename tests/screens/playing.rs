//! What the keys do.

use scoundrel::Dungeon;

use crate::support::{Home, hides, play_out, shows};

#[test]
fn a_deadly_move_needs_another_key_while_there_is_a_safer_one() {
    let home = Home::new();
    let mut game = home.deal("AS KS 2H QS");
    shows(game.press("Enter"), "† DEADLY");
    shows(game.press("Enter Enter b"), "This would kill you");
    shows(game.press("n"), "6/20");
    shows(game.press("Enter y"), "died");
}

#[test]
fn a_deadly_move_is_not_questioned_when_all_are() {
    shows(Home::new().deal("AS KS QS").press("Enter Enter"), "died");
}

#[test]
fn a_refused_move_says_why_and_changes_nothing() {
    let home = Home::new();
    let mut game = home.deal("2H 3S 4S 5S 6H 7S 8S 9S 2D");
    game.press("s");
    let before = game.run::<Dungeon>();
    shows(game.press("s"), "You cannot skip two rooms in a row.");
    shows(game.press("b"), "6♥ is not a monster");
    assert_eq!(game.run::<Dungeon>(), before);
}

#[test]
fn cards_keep_their_places_within_a_room() {
    let home = Home::new();
    let mut game = home.deal("2H 3H 4H 5H 6H");
    let place = |screen: String| {
        screen.lines().find_map(|line| line.split_once("5♥").map(|(left, _)| left.chars().count()))
    };
    let before = place(game.screen());
    assert_eq!(place(game.press("2 Enter").screen()), before);
    shows(game.press("2"), "There is no card in that place.");
}

#[test]
fn pause_hides_the_table_and_stops_the_clock() {
    let home = Home::new();
    let mut game = home.deal("AS KS QS");
    game.wait(5_000).press("p Enter").wait(60_000);
    hides(&mut game, "Reaper");
    assert_eq!(game.model().next_change(), None);
    shows(game.press("p"), "00:05");
    shows(&mut game, "20/20");
}

#[test]
fn escape_closes_then_leaves_then_quits() {
    let home = Home::new();
    let mut game = home.deal("AS KS QS");
    shows(game.press("? Esc"), "Reaper");
    shows(game.press("Esc"), "Continue");
    assert!(!game.has_quit());
    assert!(game.press("Esc").has_quit());
}

#[test]
fn pasted_text_plays_no_move() {
    shows(Home::new().deal("AS KS QS").paste("b\rb\r"), "20/20");
}

#[test]
fn a_chosen_seed_is_practice_and_a_fresh_one_is_ranked() {
    let home = Home::new();
    let mut game = home.open(1);
    play_out(game.press("n 7 Enter"));
    shows(&mut game, "Practice");
    play_out(game.press("n"));
    shows(&mut game, "Your first score");
    play_out(game.press("a"));
    assert_eq!(
        home.history("practice"),
        ["chosen".into(), serde_json::Value::Null, "repeat".into()]
    );
    assert_eq!(home.history("seed")[1], home.history("seed")[2]);
    assert_eq!(home.json(&["scores"]).as_array().unwrap().len(), 1);
}

#[test]
fn equal_scores_are_kept_and_the_quicker_comes_first() {
    let home = Home::new();
    play_out(home.open(1).press("n Enter").wait(9_000));
    let path = home.path().join("history.jsonl");
    let slow = std::fs::read_to_string(&path).unwrap();
    let quick = slow.replace("9000", "4000").replace(home.history("id")[0].as_str().unwrap(), "1");
    std::fs::write(path, slow + &quick).unwrap();
    let scores = home.json(&["scores"]);
    assert_eq!([&scores[0]["millis"], &scores[1]["millis"]], [4000, 9000]);
}
