//! The Caverns and the Keep through the shell.

use scoundrel::internal::{AnySetup, Driver, Msg, Order, Seed};

use crate::screens::picture;
use crate::support::{Home, THE_END, game_of, play_until, playthrough, shows, snapshot};

fn start(home: &Home, game: &str, seed: Option<u64>) -> Driver {
    let mut driver = home.open(1);
    driver.send(Msg::Start(Order::new(AnySetup::usual(game.parse().unwrap()), seed.map(Seed))));
    driver
}

fn moves_made(game: &Driver) -> usize {
    game.model().play().unwrap().run.moves().len()
}

/// Lets a journey run until it stops.
fn travel(game: &mut Driver) -> &mut Driver {
    while game.model().play().is_some_and(|play| play.is_busy()) {
        game.wait(200);
    }
    game
}

fn explore_until(game: &mut Driver, text: &str) {
    for _ in 0..40 {
        if travel(game.press("x")).screen().contains(text) {
            return;
        }
    }
    shows(game, text);
}

#[test]
fn the_screens_of_the_caverns() {
    let home = Home::new();
    let mut game = start(&home, "caverns", Some(1));
    picture("caverns_start", &mut game);
    explore_until(&mut game, " v ");
    shows(&mut game, "You stop: you see the");
    picture("caverns_look", game.press("l"));
    picture("caverns_40x12", game.press("Esc").resize(40, 12));
    picture("caverns_upgrades", game.resize(80, 24).press("i"));
    picture("caverns_messages", game.press("Esc m"));
    picture("caverns_help", game.press("Esc ?"));
    play_until(game.press("Esc"), THE_END);
    picture("caverns_end", &mut game);
}

#[test]
fn the_screens_of_the_keep() {
    let home = Home::new();
    let mut game = start(&home, "keep", Some(1));
    play_until(&mut game, "turn 140");
    picture("keep_scent", game.press("o"));
    picture("keep_pack", game.press("o i"));
    picture("keep_drop", game.press("1"));
}

#[test]
fn readable_playthroughs() {
    for game in ["caverns", "keep"] {
        snapshot(&format!("{game}_playthrough"), &playthrough(game, 1));
    }
}

#[test]
fn any_key_stops_a_journey_and_does_nothing_else() {
    let home = Home::new();
    let mut game = start(&home, "caverns", Some(1));
    game.press("x").wait(20);
    let made = moves_made(&game);
    assert!(game.model().play().unwrap().is_busy());
    assert_eq!(moves_made(game.press("d").wait(20).wait(20)), made);
    game.press("x Esc");
    assert!(game.model().play().is_some_and(|play| !play.is_busy()));
}

#[test]
fn exploring_stops_for_a_close_monster_and_will_not_begin_beside_one() {
    let home = Home::new();
    let mut game = start(&home, "keep", Some(3));
    explore_until(&mut game, "is close");
    explore_until(&mut game, "beside you");
    let made = moves_made(&game);
    assert_eq!(moves_made(travel(game.press("x"))), made);
}

#[test]
fn a_held_key_never_walks_the_hero_to_death() {
    for (seed, key) in [(1, "."), (2, "a"), (3, "."), (4, "w")] {
        let home = Home::new();
        let mut game = start(&home, "caverns", Some(seed));
        explore_until(&mut game, " v ");
        for _ in 0..300 {
            game.wait(30).press(key);
        }
        assert!(game_of(&game).is_some());
    }
}

#[test]
fn any_undo_makes_the_run_practice() {
    let home = Home::new();
    shows(start(&home, "caverns", None).press(". u"), "Make this practice?");
}

#[test]
fn a_long_run_resumes_where_it_was() {
    let home = Home::new();
    let mut game = start(&home, "keep", Some(2));
    for _ in 0..600 {
        game.wait(200).press(".");
    }
    let before = game_of(&game);
    drop(game);
    assert_eq!(game_of(home.open(2).press("Enter")), before);
}

#[test]
fn plain_mode_tells_things_by_direction_and_distance() {
    snapshot(
        "caverns_plain",
        &Home::new().plain(
            &["play", "caverns", "--seed", "1"],
            "explore\nexplore\nlists\ndown\ngo dragon\nagain\nwait\n",
        ),
    );
}
