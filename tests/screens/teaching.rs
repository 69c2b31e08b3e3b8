//! Hints, reviews, skill and lessons, as a player meets them.

use std::fs;

use scoundrel::internal::LESSONS;
use scoundrel::internal::app::{Route, Wanted};
use scoundrel::{Coach, Dungeon, Move, View};
use serde_json::{Value, json};

use crate::screens::pictures::{midgame, picture};
use crate::support::{Home, hides, lose_puzzle, make_move, play_out, played, shows, snapshot};

const SHARP: &str = "9D 3C 2S KS QC JS 10C";

#[test]
fn a_hint_asks_once_and_makes_the_run_practice() {
    let home = Home::new();
    picture("hint", midgame(&home).press("h"));
    let mut game = home.open(2);
    shows(game.press("n Enter h"), "Make this practice?");
    shows(game.press("y"), "to win)");
    hides(game.press("s"), "to win)");
    shows(game.press("h"), "to win)");
    play_out(&mut game);
    assert_eq!(home.history("practice"), ["hint"]);
}

#[test]
fn a_hint_names_the_players_own_key_and_previews_bare_hands() {
    let home = Home::with_config("name = \"Ada\"\nanimations = false\n[keys]\nbarehanded = \"x\"");
    let mut game = home.deal(SHARP);
    picture("hint_barehanded", game.press("Enter h"));
    picture("hint_40x12", game.resize(40, 12));
    let mut game = Home::deal(&home, "9D 2C 3C 4C KS QS JS");
    shows(game.press("y Enter h"), "Press x: fight");
    shows(&mut game, "after bare");
    shows(game.press("Right"), ", x: fight");
}

#[test]
fn a_reason_names_the_cards_to_come_and_shows_how_the_other_move_loses() {
    let reason = |deck, moves| {
        Home::new().json(&["hint", "--deck", deck, "--moves", moves])["reason"].take()
    };
    let reasons = [reason(SHARP, "9D"), reason("QS AC 4C 9C 10D QC 4S 2C", "skip")];
    snapshot("reasons", &reasons.map(|it| it.as_str().unwrap().to_owned()).join("\n"));
}

#[test]
fn a_review_steps_from_mistake_to_mistake_and_lets_each_be_tried_again() {
    let home = Home::new();
    let mut game = home.open(4);
    play_out(game.press("n Down Down Down Down Down Right Enter"));
    assert_eq!(home.history("practice"), [Value::Null]);
    picture("review", game.press("v"));
    shows(game.press("h"), "carries");
    hides(game.press("h"), "carries");
    picture("review_40x12", game.resize(40, 12));
    shows(game.resize(80, 24).press("Home Up"), "No mistake before this.");
    shows(game.press("Down Down Up"), "mistake ");
    picture("review_totals", game.press("Tab"));
    shows(game.press("w End"), "The end, with a score of");
    hides(&mut game, "score of -");
    shows(game.press("Esc Home Down t"), "practice");
    assert_eq!(game.run::<Dungeon>().unwrap().moves().len(), 1);
    shows(&mut game, "Esc goes back");
    shows(game.resize(120, 24), "Esc back");
    shows(game.resize(80, 24).press("Enter Esc"), "t try again");
    assert!(home.journals("unfinished").is_empty(), "a move that was only tried is not kept");
    picture("skill", game.press("Esc Esc h Shift+Tab Enter"));
    picture("stats_with_accuracy", game.press("Esc End Enter"));
    shows(game.press("Shift+Tab v"), "REVIEW");

    snapshot("cli_review", &home.run(&["review"]).out);
    let review = home.json(&["review"]);
    let parts = ["start", "play", "luck"].map(|part| review[part].as_f64().unwrap());
    assert!(parts.iter().sum::<f64>().abs() < 1e-9);
}

#[test]
fn no_winning_line_is_offered_for_a_win_or_for_a_deal_that_has_none() {
    for (deck, verdict) in [("5D 2S", "threw no score away"), ("AS KS QS", "could not be won")] {
        let home = Home::new();
        let mut game = home.deal(deck);
        play_out(&mut game);
        shows(game.press("v"), verdict);
        hides(&mut game, "winning line");
    }
}

#[test]
fn each_kind_of_mistake_is_told_from_the_others() {
    let cases = [
        ("9D 3C 2S KS QC JS 10C", "9D 2S", "dulled_weapon"),
        ("10H 9S 8C 2D 10S 6C 3S", "10H", "wasted_potion"),
        ("10H 9H 8H 2S 9S 7C 3S 8C 6S", "10H", "missed_skip"),
        ("QS AC 4C 9C 10D QC 4S 2C", "skip QC", "miscounted_ending"),
        ("5D KS QS 2C 3C 4C 2S", "KS", "needless_damage"),
    ];
    for (deck, moves, kind) in cases {
        let review = Home::new().json(&["review", "--deck", deck, "--moves", moves]);
        assert_eq!(
            review["decisions"].as_array().unwrap().last().unwrap()["kind"],
            kind,
            "{review}"
        );
    }
}

#[test]
fn a_review_by_an_older_coach_is_worked_out_again() {
    let home = Home::new();
    play_out(home.open(4).press("n Enter"));
    home.open(1).press("h Shift+Tab Enter");
    let path = home.path().join("reviews.jsonl");
    let stored: Value = serde_json::from_slice(&fs::read(&path).unwrap()).unwrap();
    let cache = |coach: u64| {
        let assessment = json!({"losses": {"played": 0, "at_random": 9000}, "mistakes": []});
        let line = json!({"result": stored["result"], "coach": coach, "assessment": assessment});
        fs::write(&path, format!("{line}\n")).unwrap();
    };
    cache(stored["coach"].as_u64().unwrap());
    shows(home.open(1).press("h Shift+Tab Enter"), "accuracy is 100%");
    cache(1);
    shows(home.open(1).press("h Shift+Tab Enter"), "Your commonest mistakes");
}

#[test]
fn each_lesson_is_won_by_its_idea_and_lost_without_it() {
    let ideas_and_traps = [
        ("9D bare:3C bare:2S", "9D 3C"),
        ("2D 9S 8C", "10H"),
        ("6D 9C 7S 2H 6C 5S", "6D 9C 7S 10D 6C"),
        ("skip", "2S"),
        ("skip 2C 4S 10D", "skip QC"),
    ];
    for (lesson, (idea, trap)) in LESSONS.into_iter().zip(ideas_and_traps) {
        let chance = |moves: &str| {
            let moves: Vec<Move> = moves.split(' ').map(|mv| mv.parse().unwrap()).collect();
            let view = View::from(&played(&Dungeon::new(&lesson.setup(), 0), &moves));
            Coach::new().advise(&view).and_then(|advice| advice.win_chance(advice.best()))
        };
        assert_eq!((chance(idea), chance(trap)), (Some(1.0), Some(0.0)), "{}", lesson.title);
    }
}

#[test]
fn lessons_are_listed_after_a_first_game_and_each_leads_to_the_next() {
    let home = Home::new();
    let mut game = home.deal("2S");
    picture("lessons", game.press("Enter Esc").choose("Tutorial"));
    picture("lesson", game.press("1"));
    for mv in "9D bare:3C bare:2S KS QC JS 10C".split(' ') {
        make_move::<Dungeon>(&mut game, mv.parse().unwrap());
    }
    shows(&mut game, "cleared the dungeon");
    shows(game.press("a"), "Lesson 1 of 5");
    play_out(&mut game);
    shows(game.choose("Next lesson"), "Lesson 2 of 5");
}

#[test]
fn plain_mode_teaches_too() {
    let home = Home::new();
    let input = "lessons\nlesson 1\n1\nhint\n1\n2\nb3\nKS\nQC\nreview\ntry 99\ntry 2\nhistory\nreview 7\nreview 1\nstats\nstrategy\n";
    let said = home.plain(&[], input);
    let day = &home.history("date")[0].as_str().unwrap()[..10].to_owned();
    snapshot("plain_teaching", &said.replace(day, "DAY"));
}

#[test]
fn plain_mode_recites_the_deck_only_when_asked_and_speaks_of_no_screen() {
    let said = |input| Home::new().plain(&["play", "--seed", "7"], input);
    assert!(said("").contains("Still to come: 40 cards") && !said("").contains("2S 3S"));
    assert!(said("look\n").contains("2S 3S"));
    assert!(said("s\n").contains("You slipped past the room."));
    let rules = said("rules\n");
    assert!(rules.contains("Score:") && !rules.contains(" bar ") && !rules.contains(" dot "));
}

#[test]
fn a_lesson_says_when_it_is_lost_until_the_move_is_undone() {
    let home = Home::new();
    let mut game = home.deal(SHARP);
    shows(game.press("Enter"), "court cards are coming");
    shows(game.press("Enter"), "cannot be won from here");
    shows(game.press("u"), "court cards are coming");
}

#[test]
fn the_review_command_passes_over_later_runs_that_have_no_review() {
    let home = Home::new();
    assert_eq!(home.run(&["review"]).code, 2);
    home.plain(&["play", "--deck", "5D 8S"], "5D\n8S\n");
    lose_puzzle(home.open(1).go(Route::Deal(Wanted::Puzzle(1))));
    assert_eq!(home.history("mode"), ["classic", "puzzle 1"]);
    assert_eq!(home.json(&["review"])["decisions"][0]["move"], "5D");
}
