//! What the menu, the end screen and the stakes offer, and in what words.

use scoundrel::Dungeon;

use crate::support::{Home, hides, play_out, shows};

#[test]
fn play_stays_on_the_menu_beside_continue() {
    let home = Home::new();
    home.open(1).choose("More games").choose("Duel").press("Enter Esc");
    let mut game = home.open(2);
    shows(&mut game, "▸ Continue Duel");
    assert!(game.choose("Play").run::<Dungeon>().is_some());
    shows(game.press("Esc").choose("Play"), "Abandon your run?");
}

#[test]
fn play_names_the_rules_that_it_remembers() {
    let home = Home::new();
    play_out(home.open(1).choose("Custom game").press("Right Enter"));
    shows(&mut home.open(2), "▸ Play official");
}

#[test]
fn the_end_offers_three_things_and_a_death_has_no_closest_call() {
    let home = Home::new();
    let mut game = home.deal("AS KS QS");
    play_out(&mut game);
    shows(&mut game, "died");
    hides(&mut game, "Closest call");
    for row in ["▸ New deal", "▸ Same deal again", "▸ Review your play", "▸ New deal"] {
        shows(game.press("Down"), row);
    }
    shows(game.press("?").press("Left"), "Watch the replay");
}

#[test]
fn a_stake_names_the_rule_that_it_adds_in_any_window() {
    let mut game = Home::new().open(1);
    game.choose("Challenges").choose("Stakes").press("Down Down");
    shows(&mut game, "One Sip locked only one potion a room");
    shows(game.resize(40, 12), "New rule: only one potion a room.");
}
