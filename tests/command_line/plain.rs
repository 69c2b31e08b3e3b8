//! Plain mode.

use crate::support::{Home, snapshot};

#[test]
fn plain_mode_plays_a_whole_game_in_words() {
    let home = Home::new();
    let input = "moves\n5d\nbare 8s\nundo\n8S\nskip\ndance\nlook\n2C\nAS\nKS\n";
    snapshot("plain", &home.plain(&["play", "--deck", "5D 8S 2C 3H AS KS"], input));
    assert_eq!(home.history("status"), ["lost"]);
}

#[test]
fn plain_mode_saves_at_the_end_of_input_and_is_chosen_by_a_dumb_terminal() {
    let home = Home::new();
    home.plain(&["play", "--deck", "5D 8S 2C"], "8S");
    let mut command = home.command(&["resume"]);
    command.env("TERM", "dumb");
    assert!(crate::support::Ran::from(command).out.contains("Life 12 of 20."));
}
