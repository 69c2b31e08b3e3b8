//! The tutorial.

use crate::screens::pictures::picture;
use crate::support::{Home, hides, shows};

#[test]
fn the_tutorial_is_offered_waits_for_each_move_and_can_be_won() {
    let home = Home::with_config("name = \"Ada\"\nanimations = false\n[keys]\nbarehanded = \"x\"");
    let mut game = home.open(1);
    shows(&mut game, "New here?");
    shows(game.choose("Tutorial").press("s"), "Not yet.");
    picture("tutorial", game.press("Enter Enter Enter Enter"));
    shows(game.press("x Enter s Enter"), "Now finish alone");
    shows(game.press("Enter x 4 Enter 3 Enter 2 Enter Enter Enter"), "cleared the dungeon");
    hides(game.press("Esc"), "New here?");
}
