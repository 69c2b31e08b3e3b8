//! No move unmeant: keys that repeat, keys that are not bound, the wheel and the cursor.

use scoundrel::Dungeon;
use scoundrel::internal::Word;
use scoundrel::internal::app::Route;
use scoundrel::internal::games::{Duel, Game};
use tuirealm::event::MouseEventKind;

use crate::support::driver::{Driver, Keep, Playable};
use crate::support::{Home, THE_END, for_every_game, game_of, hides, play_until, shows, start};

/// Presses a key after each of these pauses, in milliseconds.
fn tap<'a>(game: &'a mut Driver, key: &str, pauses: &[u64]) -> &'a mut Driver {
    pauses.iter().fold(game, |game, &pause| game.wait(pause).tap(key))
}

#[test]
fn enter_held_or_tapped_through_the_last_move_leaves_the_result() {
    let held = [&[0, 500][..], &[30; 60]].concat();
    let held_from_the_last_move = [&[0, 3000, 500][..], &[30; 60]].concat();
    for pauses in [&held[..], &held_from_the_last_move, &[30; 20], &[150; 20], &[500; 20]] {
        let home = Home::new();
        let mut game = home.deal("AS KS QS JS");
        shows(tap(&mut game, "Enter", pauses).wait(1000), "New deal");
        assert_eq!((home.history("id").len(), home.journals("unfinished").len()), (1, 0));
        shows(tap(&mut game, "Enter", &[0, 1000]), "room 1");
    }
}

#[test]
fn a_held_key_opens_one_screen_and_closes_one() {
    let held = [&[0, 400][..], &[30; 20]].concat();
    let home = Home::new();
    let mut game = home.open(1);
    shows(tap(game.press("Down Down"), "Enter", &held), "─ Custom game");
    shows(tap(game.press("Enter ?"), "Esc", &held), "room 1");
    assert!(!game.has_quit());
    let home = Home::new();
    let mut game = home.open(1);
    assert_eq!(tap(&mut game, "Enter", &held).run::<Dungeon>().unwrap().moves(), []);
}

#[test]
fn esc_tapped_steadily_backs_out_a_page_each_time() {
    for pause in [200, 400, 600] {
        let home = Home::new();
        let mut game = home.open(1);
        game.go(Route::Challenges).go(Route::Stakes).press("?");
        shows(tap(&mut game, "Esc", &[0, pause, pause]), "Welcome");
        assert!(!game.has_quit());
    }
}

#[test]
fn a_second_press_and_any_other_key_are_never_lost() {
    for pause in [0, 150, 450] {
        let home = Home::new();
        let mut game = home.open(1);
        shows(tap(game.press("Down Down"), "Enter", &[0, pause]).wait(100), "room 1");
        let home = Home::new();
        shows(tap(home.open(1).press("Down Down"), "Enter", &[0, pause]).tap("s"), "room 2");
    }
    let home = Home::new();
    shows(home.deal("AS KS").tap("Enter").tap("Enter").tap("n"), "room 1");
}

#[test]
fn tapping_look_goes_from_thing_to_thing() {
    let mut game = Home::new().open(1);
    start::<Keep>(&mut game, &Keep::setup(), Some(1));
    hides(tap(&mut game, "l", &[0, 300, 300, 300]), "still repeating");
    shows(&mut game, "walk there");
}

#[test]
fn only_the_letters_that_played_wait_for_the_end_screen() {
    let home = Home::new();
    let mut game = home.open(1);
    play_until::<Duel>(start::<Duel>(&mut game, &Duel::setup(), None), THE_END);
    shows(game.tap("a"), "Same seed again");
    shows(game.tap("r"), "replay normal");
}

#[test]
fn an_unbound_capital_acts_as_its_small_letter() {
    let home = Home::new();
    let mut game = home.deal("2S 3S 4S 5S 6S 7S 8S 9S");
    shows(game.press("S"), "room 2");
    shows(game.press("B"), "barehanded and lost 6");
    shows(game.press("P"), "Paused");
    shows(Home::with_config("[keys]\npause = \"S\"").deal("2S 3S").press("S"), "Paused");
}

#[test]
fn an_unbound_key_says_so_in_every_game() {
    for &id in Game::ALL {
        let home = Home::new();
        let mut game = home.open(1);
        shows(game.press("z"), "z is not bound here. Press ? for help.");
        game.go(Route::play_usual(id, None));
        shows(game.press("ы"), "ы is not bound here. Your keyboard layout is Cyrillic");
        hides(game.press("é"), "layout");
    }
    shows(Home::new().deal("AS KS 2H").press("Enter Enter z"), "The keys are listed below.");
}

#[test]
fn esc_joined_to_a_key_closes_a_page_but_never_leaves_a_run() {
    let home = Home::new();
    let mut game = home.deal("2S 3S 4S 5S 6S");
    shows(game.press("? Alt+s"), "room 1");
    shows(game.press("Alt+s"), "Alt+s is not bound");
    shows(game.press("Esc h Alt+n"), "Welcome");
}

#[test]
fn the_wheel_makes_no_move_in_any_game() {
    fn scroll<G: Playable>() {
        let home = Home::new();
        let mut game = home.open(1);
        let before = game_of::<G>(start::<G>(&mut game, &G::setup(), Some(7)));
        for kind in [MouseEventKind::ScrollUp, MouseEventKind::ScrollDown] {
            assert_eq!(game_of::<G>(game.mouse(kind, 20, 10)), before);
        }
    }
    for_every_game!(scroll());
    shows(
        Home::new().open(1).choose("Settings").mouse(MouseEventKind::ScrollDown, 9, 9),
        "▸ Theme",
    );
}

#[test]
fn the_other_backspace_deletes_in_a_text_box() {
    let home = Home::new();
    shows(home.open(1).press("u B o b Ctrl+h Enter"), "Welcome, Bo ");
    shows(home.open(1).press("n 7 8 Ctrl+h"), "7_");
}

#[test]
fn the_cursor_rests_on_the_selection() {
    fn has_selection<G: Playable>() {
        let home = Home::new();
        let mut game = home.open(1);
        start::<G>(&mut game, &G::setup(), Some(7));
        assert!(game.under_cursor().is_some() && game.resize(40, 12).under_cursor().is_some());
    }
    for_every_game!(has_selection());
    let home = Home::new();
    let mut game = home.open(1);
    for (keys, symbol) in [("Down", "▸"), ("n", "▸"), ("?", "["), ("Esc Esc u x", "_")] {
        assert_eq!(game.press(keys).under_cursor().as_deref(), Some(symbol), "{keys}");
    }
    let mut game = home.deal("2S 9S 4S");
    assert!(game.run::<Dungeon>().is_some());
    assert_eq!(game.press("Right").under_cursor().as_deref(), Some("9"));
}
