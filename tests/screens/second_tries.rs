//! Trying a move again from a review, and the mistakes that come back as puzzles.

use std::path::Path;

use scoundrel::Dungeon;

use crate::screens::pictures::picture;
use crate::support::driver::Driver;
use crate::support::{Home, copy_folder, hides, make_move, shows};

/// After the skip the whole order is known. Engaging the Q♣ then throws away a sure win.
const ENDING: &str = "QS AC 4C 9C 10D QC 4S 2C";
const LOSS: &str = "skip QC 10D 4S 2C AC";
const WIN: &str = "10D bare:4S bare:2C AC QC QS 9C 4C";

fn make<'a>(game: &'a mut Driver, moves: &str) -> &'a mut Driver {
    for mv in moves.split(' ') {
        make_move::<Dungeon>(game, mv.parse().unwrap());
    }
    game
}

fn typed(moves: &str) -> String {
    moves.split(' ').map(|mv| format!("{mv}\n")).collect()
}

fn after_a_lost_ending() -> Home {
    let home = Home::new();
    home.plain(&["play", "--deck", ENDING], &typed(LOSS));
    assert_eq!(home.history("status"), ["lost"]);
    home
}

#[test]
fn a_move_that_is_tried_again_gets_a_verdict_and_so_does_each_after_it() {
    let home = Home::new();
    let mut game = home.deal(ENDING);
    make(&mut game, LOSS).wait(1000).press("v t");
    picture("second_try_missed", make(&mut game, "QC"));
    shows(&mut game, "BLUNDER You chose Q♣: 100% → 0% to win. Best: 10♦.");
    hides(game.press("u"), "BLUNDER");
    picture("second_try", make(&mut game, "10D"));
    shows(&mut game, "Play it out to the end.");
    hides(game.press("h"), "You chose");
    shows(make(&mut game, "bare:QC"), "BLUNDER You chose bare Q♣");
}

#[test]
fn a_second_try_that_is_played_out_leads_back_to_the_review() {
    let home = Home::new();
    let mut game = home.deal(ENDING);
    make(&mut game, LOSS).wait(1000).press("v t");
    shows(make(&mut game, WIN).wait(1000), "Esc back");
    shows(game.press("Esc"), "REVIEW");
    shows(game.press("Esc"), "Esc menu");
}

#[test]
fn plain_mode_keeps_the_game_in_play_when_a_review_is_asked_for() {
    let said = after_a_lost_ending().plain(&["play", "--deck", ENDING], "review\n4C\nstats\n9C\n");
    assert!(said.contains("once it is over") && said.contains("You slew the Spider"), "{said}");
    assert!(said.contains("type continue"), "{said}");
}

#[test]
fn an_ordinary_game_gets_no_verdicts() {
    let home = Home::new();
    hides(make(&mut home.deal(ENDING), "skip QC"), "You chose");
}

#[test]
fn plain_mode_gives_the_verdict_on_a_second_try_once() {
    let said = after_a_lost_ending().plain(&[], "review\ntry 2\nQC\nlook\nmoves\nundo\n10D\n");
    let verdicts: Vec<_> = said.lines().filter(|line| line.starts_with("Verdict")).collect();
    let [missed, sound] = verdicts[..] else { panic!("{said}") };
    assert!(missed.starts_with("Verdict: blunder. You chose QC: 100% -> 0% to win."), "{said}");
    assert!(missed.contains("To win, ") && missed.ends_with("Type undo to try another."), "{said}");
    assert!(sound.starts_with("Verdict: best. You chose 10D: 100% to win."), "{said}");
}

#[test]
fn a_mistake_in_a_known_ending_is_put_right_only_by_winning_it() {
    let home = after_a_lost_ending();
    let mut game = home.open(2);
    shows(game.choose("Challenges").choose("Your mistakes"), "Play it to the end.");
    hides(make(&mut game, "10D"), "RIGHT");
    shows(make(&mut game, "bare:QC"), "NOT YET Fighting Q♣ bare is a mistake.");
    picture("ending_put_right", make(game.press("n"), WIN));
    shows(&mut game, "RIGHT You won the ending. You had played Q♣.");
    shows(game.press("n"), "No more mistakes are waiting.");
    assert_eq!(home.history("status"), ["lost", "lost", "won"]);
}

#[test]
fn plain_mode_drills_an_ending_to_its_end_even_over_two_sittings() {
    let home = after_a_lost_ending();
    let (first, rest) = WIN.split_once(' ').unwrap();
    let begun = home.plain(&["puzzle", "--mistake"], &typed(first));
    assert!(begun.contains("Play it to the end.") && !begun.contains("RIGHT"), "{begun}");
    let said = home.plain(&["puzzle", "--mistake"], &typed(rest));
    assert!(said.contains("RIGHT. You won the ending."), "{said}");
}

#[test]
fn mistakes_and_blunders_come_back_and_inaccuracies_do_not() {
    let home = Home::new();
    let moves = "skip 2S 9C 7H 5D 9S 5S JS 10D 7C skip 9D 6D 7D AS";
    home.plain(&["play", "--seed", "111"], &(typed(moves) + "yes\n"));
    let review = home.json(&["review"]);
    let count = |grade: &str| {
        review["decisions"].as_array().unwrap().iter().filter(|it| it["grade"] == grade).count()
    };
    assert!(count("mistake") > 0 && count("inaccuracy") > 0, "{review}");
    let waiting = format!("{} to put right", count("mistake") + count("blunder"));
    shows(home.open(2).choose("Challenges"), &waiting);
    // Its last move cost under four points, but they were the last.
    assert!(review["decisions"][14]["grade"] == "mistake", "{review}");
}

#[test]
fn a_stored_drill_of_an_ending_plays_on_to_the_win() {
    let home = Home::new();
    let stored = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats/1-endings");
    copy_folder(&stored, home.path());
    let rest = WIN.strip_prefix("10D ").unwrap();
    let said = home.plain(&["puzzle", "--mistake"], &typed(rest));
    assert!(said.contains("RIGHT. You won the ending. You had played QC."), "{said}");
}
