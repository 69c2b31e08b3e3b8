//! Duel through the shell.

use scoundrel::internal::{Driver, Duel};

use crate::screens::picture;
use crate::support::{Home, THE_END, game_of, hides, play_until, playthrough, shows, snapshot};

fn moves_made(game: &Driver) -> usize {
    game.run::<Duel>().unwrap().moves().len()
}

#[test]
fn its_screens() {
    let home = Home::new();
    let mut game = home.open(1);
    picture("duel_new_game", game.choose("More games").choose("Duel"));
    play_until::<Duel>(game.press("Enter"), "turn 4");
    picture("duel", &mut game);
    picture("duel_40x12", game.resize(40, 12));
    picture("duel_hint", game.resize(80, 24).press("h y"));
    picture("duel_lists", game.press("l Right Right"));
    picture("duel_help", game.press("Esc ?"));
    play_until::<Duel>(game.press("Esc"), THE_END);
    picture("duel_end", &mut game);
}

#[test]
fn the_first_key_after_a_duel_counts_once_the_player_has_had_time_to_look() {
    let home = Home::new();
    let mut game = home.open(1);
    play_until::<Duel>(game.choose("More games").choose("Duel").press("Enter"), THE_END);
    shows(game.sleep(5000).press("r"), "replay normal");
}

#[test]
fn its_help_lists_its_keys() {
    shows(
        Home::new().open(1).choose("More games").choose("Duel").press("Enter ? Right Right"),
        "a Play the card to the left lane",
    );
}

#[test]
fn a_readable_playthrough() {
    snapshot("duel_playthrough", &playthrough::<Duel>(1));
}

#[test]
fn the_computer_answers_and_undo_takes_back_both_moves() {
    let home = Home::new();
    let mut game = home.open(1);
    game.choose("More games").choose("Duel").press("Enter a");
    let (before, made) = (game_of::<Duel>(&game), moves_made(&game));
    assert_eq!(moves_made(game.press("w")), made + 2);
    let after = game_of::<Duel>(&game);
    assert_eq!(game_of::<Duel>(game.press("u y")), before);
    assert_eq!(game_of::<Duel>(game.press("Ctrl+r")), after);
}

#[test]
fn combat_is_shown_before_the_computer_moves_and_a_key_skips_it() {
    let home = Home::with_config("name = \"Ada\"");
    let mut game = home.open(1);
    game.choose("More games")
        .choose("Duel")
        .press("Enter")
        .wait(9000)
        .press("a")
        .wait(9000)
        .wait(9000);
    let made = moves_made(&game);
    shows(game.press("w"), "enters the centre lane");
    picture("duel_combat", game.wait(300));
    assert_eq!(moves_made(&game), made + 1);
    assert_eq!(moves_made(game.press("Space")), made + 2);
}

#[test]
fn two_people_hand_over_with_no_hand_shown_and_no_undo() {
    let home = Home::new();
    let mut game = home.open(1);
    picture("duel_hand_over", game.choose("More games").choose("Duel").press("Right Right Enter"));
    let duel = game_of::<Duel>(&game).unwrap();
    for &kind in duel.field.sides.iter().flat_map(|side| &side.hand) {
        hides(&mut game, &duel.tables.species(kind).name);
    }
    assert_eq!(moves_made(game.press("a h")), 0);
    shows(game.press("Enter a"), "Pass the keyboard");
    shows(game.press("Enter u"), "no undo across");
    assert_eq!(moves_made(&game), 1);
}

#[test]
fn it_plays_in_plain_mode() {
    snapshot(
        "duel_plain",
        &Home::new().plain(&["play", "duel", "--seed", "1"], "1:centre\n1 left\nhint\n2:center\n"),
    );
}
