//! Puzzles by theme, the streak, time away, and the lines to share.

use itertools::Itertools;
use scoundrel::internal::app::{Route, Wanted};
use scoundrel::internal::{Puzzle, PuzzleTheme as Theme};
use scoundrel::{Dungeon, Solver};
use serde_json::{Value, json};

use crate::screens::pictures::picture;
use crate::support::driver::Driver;
use crate::support::{
    Home, game_of, hides, lose_puzzle, make_move, shows, snapshot, win, write_history,
};

const DAY: u64 = 86_400_000;

fn on_the_table(game: &Driver) -> Puzzle {
    let mode = game.run::<Dungeon>().unwrap().mode();
    Puzzle::numbered(mode.split([' ', ',']).nth(1).unwrap().parse().unwrap()).unwrap()
}

fn first_try(puzzle: &Puzzle, status: &str) -> Value {
    json!({"mode": format!("puzzle {}", puzzle.number), "practice": "puzzle", "status": status})
}

/// A player who has solved three skips, missed one, and missed both bare fights.
fn weak_at_bare_hands() -> Home {
    let home = Home::new();
    let tries = |theme, results: &[&str]| {
        let puzzles = Puzzle::all().filter(|it| it.themes[0] == theme);
        results.iter().zip(puzzles).map(|(status, it)| first_try(&it, status)).collect_vec()
    };
    let skips = tries(Theme::Skip, &["won", "lost", "won", "won"]);
    write_history(&home, [skips, tries(Theme::BareHands, &["lost", "lost"])].concat());
    home
}

#[test]
fn the_weakest_theme_is_offered_and_its_practice_is_unrated() {
    let home = weak_at_bare_hands();
    let mut game = home.open(1);
    shows(game.choose("Challenges"), "← Fighting bare");
    let rating = game.model().session.progress.puzzle_rating;
    picture("themes", game.choose("Puzzle themes"));
    let first = on_the_table(game.press("Enter"));
    shows(win(&mut game), "Fighting bare: 1 of 1 in practice");
    let second = on_the_table(game.press("n"));
    shows(lose_puzzle(&mut game), "1 of 2 in practice");
    assert_ne!(first.number, second.number);
    assert_eq!([first.themes[0], second.themes[0]], [Theme::BareHands; 2]);
    assert_eq!(game.press("Esc").model().session.progress.puzzle_rating, rating);
    assert_eq!(home.json(&["puzzle", "--theme"])["themes"][0], "bare hands");
}

#[test]
fn a_theme_is_chosen_by_its_word_and_a_newcomer_has_no_weakest() {
    let home = Home::new();
    assert_eq!(home.json(&["puzzle", "--theme", "drink"])["themes"][0], "potion timing");
    assert!(home.run(&["puzzle", "--theme", "--json"]).err.contains("no weakest theme"));
    let unknown = home.run(&["puzzle", "--theme", "luck"]);
    assert!(unknown.code == 2 && unknown.err.contains("skip, bare, drink, order, carry"));
}

#[test]
fn a_streak_gets_harder_until_a_miss_and_keeps_its_best() {
    let home = Home::new();
    let mut game = home.open(1);
    game.choose("Challenges").choose("Puzzle streak");
    let mut ratings = Vec::new();
    for length in 1..=3 {
        ratings.push(on_the_table(&game).rating);
        shows(win(&mut game), &format!("{length} in a row, a new best"));
        game.wait(1000).press("n");
    }
    assert!(ratings.is_sorted_by(|a, b| a < b), "{ratings:?}");
    picture("streak_ended", lose_puzzle(&mut game));
    shows(win(game.wait(1000).press("a")), "not part of a streak");
    assert!(on_the_table(game.wait(1000).press("n")).rating < ratings[1]);
    shows(win(&mut game), "1 in a row. Your best is 3");
    shows(game.press("Esc"), "Puzzle streak 1 so far, best 3");
    assert_eq!(game.model().session.progress.puzzle_rating, None);
}

#[test]
fn neither_leaving_nor_a_second_window_escapes_a_step_of_the_streak() {
    let home = Home::new();
    let streak =
        |game: &mut Driver| on_the_table(game.choose("Challenges").choose("Puzzle streak"));
    let mut first = home.open(1);
    streak(&mut first);
    let puzzle = on_the_table(win(&mut first).wait(1000).press("n"));
    let mut second = home.open(2);
    shows(second.wait(2000).go(numbered(&puzzle)), "is open in another window");
    first.press("Esc");
    assert_eq!(streak(&mut second), puzzle);
    shows(lose_puzzle(&mut second).press("Esc"), "Puzzle streak best 1");
}

fn numbered(puzzle: &Puzzle) -> Route {
    Route::Deal(Wanted::Puzzle(puzzle.number))
}

fn make_a_right_move(game: &mut Driver) -> &mut Driver {
    let best = Solver::new().best(&game_of::<Dungeon>(game).unwrap()).unwrap();
    make_move::<Dungeon>(game, best.line()[0])
}

#[test]
fn a_puzzle_that_was_begun_unrated_is_no_rehearsal_for_a_rated_try() {
    for wanted in [Wanted::ThemePuzzle(Some(Theme::OrderOfBlows)), Wanted::StreakPuzzle] {
        let home = Home::new();
        let (mut first, mut second) = (home.open(1), home.open(2));
        let puzzle = on_the_table(make_a_right_move(first.go(Route::Deal(wanted))));
        shows(second.go(numbered(&puzzle)), "is open in another window");
        first.press("Esc");
        shows(second.go(numbered(&puzzle)), "that try goes on");
        assert_eq!(win(&mut second).model().session.progress.puzzle_rating, None);
        shows(win(second.wait(1000).go(numbered(&puzzle))), "Puzzle rating stays");
    }
}

#[test]
fn a_puzzle_that_was_abandoned_after_a_move_is_no_longer_rated() {
    let home = Home::new();
    let puzzle = Puzzle::numbered(1).unwrap();
    write_history(&home, [first_try(&puzzle, "abandoned")]);
    shows(win(home.open(1).go(numbered(&puzzle))), "Puzzle rating stays");
}

#[test]
fn the_puzzle_that_a_streak_waits_on_is_its_step_however_it_is_opened() {
    let home = Home::new();
    let mut game = home.open(1);
    win(game.go(Route::Deal(Wanted::StreakPuzzle)));
    let puzzle = on_the_table(game.wait(1000).press("n"));
    game.press("Esc").go(numbered(&puzzle));
    shows(lose_puzzle(&mut game), "The streak ends at 1");
}

#[test]
fn a_chosen_puzzle_far_above_the_rating_is_unrated_unless_it_is_the_daily_one() {
    let home = Home::new();
    let mut game = home.open(1);
    let of_rating = |least| Puzzle::all().find(|it| it.rating >= least).unwrap();
    shows(game.go(numbered(&of_rating(1201))), "It is unrated");
    shows(win(&mut game), "Puzzle rating stays 1000");
    shows(win(game.wait(1000).go(numbered(&of_rating(1190)))), "Puzzle rating 1000 →");

    let home = Home::new();
    let mut game = home.open(1);
    assert!(on_the_table(game.wait(DAY).choose("Challenges").choose("Daily puzzle")).rating > 1200);
    shows(win(&mut game), "Puzzle rating 1000 →");
}

#[test]
fn a_hard_puzzle_that_an_earlier_version_rated_stays_rated() {
    let home = Home::new();
    write_history(&home, [first_try(&Puzzle::numbered(5000).unwrap(), "won")]);
    let rating = home.open(1).choose("Challenges").model().session.progress.puzzle_rating;
    assert!(rating > Some(1400), "{rating:?}");
}

#[test]
fn the_rating_has_a_floor() {
    let home = Home::new();
    write_history(&home, Puzzle::all().take(1000).map(|it| first_try(&it, "lost")));
    assert_eq!(home.open(1).choose("Challenges").model().session.progress.puzzle_rating, Some(100));
}

#[test]
fn a_puzzle_moves_the_rating_further_after_time_away() {
    let gain_after = |days| {
        let home = Home::new();
        let results = Puzzle::all().skip(300).take(60).zip(["won", "lost"].iter().cycle());
        write_history(&home, results.map(|(puzzle, status)| first_try(&puzzle, status)));
        let mut game = home.open(1);
        game.wait(days * DAY).choose("Challenges");
        let before = game.model().session.progress.puzzle_rating.unwrap();
        let screen = game.press("Up Up Up").screen();
        let (_, rest) = screen.split_once("give or take ").unwrap();
        let deviation: i32 = rest.split('.').next().unwrap().parse().unwrap();
        win(game.press("Enter"));
        (deviation, game.model().session.progress.puzzle_rating.unwrap() - before)
    };
    let [settled, a_season, ten_years] = [0, 90, 3650].map(gain_after);
    assert!(settled.0 < 75 && a_season.0 > 115 && ten_years.0 == 300, "{settled:?} {a_season:?}");
    assert!(a_season.1 > 2 * settled.1 && ten_years.1 > a_season.1, "{settled:?} {a_season:?}");
}

#[test]
fn the_daily_puzzles_line_tells_of_the_first_try() {
    let home = Home::new();
    let mut game = home.open(1);
    let puzzle = on_the_table(game.choose("Challenges").choose("Daily puzzle"));
    // The puzzle that this date had when there were 1,155.
    assert_eq!(puzzle.number, 257);
    shows(lose_puzzle(&mut game).press("c"), "Sent to the clipboard");
    win(game.wait(1000).press("a"));
    shows(
        game.press("Esc Down Down Down Down"),
        "Scoundrel daily puzzle 2030-06-15: missed at move 1.",
    );
    hides(game.wait(DAY), "Scoundrel daily puzzle");
}

#[test]
fn plain_mode_has_the_themes_and_the_streak() {
    let said = weak_at_bare_hands().plain(&[], "themes\ntheme\ntheme luck\nstreak\n");
    snapshot("practice_plain", &said);
}

#[test]
fn plain_mode_and_the_daily_command_give_the_daily_puzzles_line() {
    let home = Home::new();
    let said = home.plain(&["puzzle", "--daily"], &"1\n2\n3\n4\n".repeat(14));
    let line = said.lines().find_map(|line| line.strip_prefix("To share: ")).unwrap();
    assert!(line.starts_with("Scoundrel daily puzzle "), "{line}");
    assert_eq!(home.run(&["daily"]).out.lines().last(), Some(line));
}
