//! ASCII, colour, animation and the mouse.

use tuirealm::ratatui::style::Color;

use crate::screens::{midgame, picture};
use crate::support::{Home, shows};

#[test]
fn ascii_mode_draws_nothing_else_and_monochrome_has_no_colour() {
    let home = Home::with_config(
        "name = \"Ada\"\nanimations = false\nascii = true\ntheme = \"monochrome\"",
    );
    let mut game = midgame(&home);
    picture("table_ascii", &mut game);
    for keys in ["", "?", "Right", "Esc Esc", "h", "Esc d"] {
        assert!(game.press(keys).screen().is_ascii());
        assert!(
            game.buffer()
                .content
                .iter()
                .all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset))
        );
    }
}

#[test]
fn an_animation_holds_up_no_key_and_then_lets_the_program_sleep() {
    let home = Home::with_config("name = \"Ada\"");
    let mut game = home.deal("5S 4H 3S 2S 6H");
    picture("hit", game.press("Enter").wait(100));
    assert!(game.model().next_change().unwrap().as_millis() < 50);
    shows(game.press("Enter"), "19/20");
    assert_eq!(game.wait(900).model().next_change().unwrap().as_millis(), 1000);
}

#[test]
fn the_mouse_selects_and_faces_cards_unless_it_is_off() {
    shows(Home::new().deal("2H 5S 3H").click(28, 8).click(28, 8), "15/20");
    let home = Home::with_config("mouse = false");
    shows(home.deal("2H 5S 3H").click(28, 8).click(28, 8), "20/20");
}
