//! The built-in puzzles, the player's rating, and their own mistakes.

#[path = "../../examples/puzzles/generator.rs"]
mod generator;

use std::collections::{BTreeSet, HashMap, HashSet};
use std::fs;

use scoundrel::internal::Puzzle;
use scoundrel::internal::app::{Route, Wanted};
use scoundrel::internal::games::GameRun;
use scoundrel::{Dungeon, Move, Outcome, RuleSet, Setup, Solver};
use serde_json::json;
use sha2::{Digest, Sha256};

use crate::screens::pictures::picture;
use crate::support::driver::Driver;
use crate::support::{
    Home, game_of, hides, is_winnable, lose_puzzle, make_move, play_out, played, shows, snapshot,
    start, win,
};

fn position(puzzle: &Puzzle) -> Dungeon {
    played(&Dungeon::new(&Setup::new(puzzle.rules), puzzle.seed.0), &puzzle.moves)
}

/// Every position in which the room can be left alive.
fn ways_out(dungeon: &Dungeon) -> Vec<Dungeon> {
    let after = dungeon.legal_moves().into_iter().map(|mv| played(dungeon, &[mv]));
    let is_out = |next: &Dungeon| next.room_number() > dungeon.room_number();
    after.flat_map(|next| if is_out(&next) { vec![next] } else { ways_out(&next) }).collect()
}

fn greed_wins(dungeon: &Dungeon, may_skip: bool) -> bool {
    let moves = dungeon.legal_moves().into_iter().filter(|&mv| may_skip || mv != Move::Skip);
    let after: Vec<_> = moves.map(|mv| played(dungeon, &[mv])).collect();
    let most = after.iter().map(Dungeon::life).max();
    dungeon.outcome() == Some(Outcome::Won)
        || after.iter().any(|next| Some(next.life()) == most && greed_wins(next, may_skip))
}

#[test]
fn every_puzzle_is_proved_and_no_two_are_alike() {
    let mut seen = HashSet::new();
    assert_eq!(Puzzle::all().count(), 5000);
    for (puzzle, number) in Puzzle::all().zip(1..) {
        let dungeon = position(&puzzle);
        let left: BTreeSet<_> = dungeon.room().chain(dungeon.deck()).collect();
        assert!(puzzle.number == number && !puzzle.themes.is_empty(), "{puzzle:?}");
        assert!((6..=16).contains(&left.len()) && seen.insert(left), "{puzzle:?}");
        assert!(!greed_wins(&dungeon, true) && !greed_wins(&dungeon, false), "{puzzle:?}");
        let key = |it: &Dungeon| {
            (it.life(), it.weapon().map(|it| (it.value(), it.rating())), it.places())
        };
        let ways: HashMap<_, _> = ways_out(&dungeon).into_iter().map(|it| (key(&it), it)).collect();
        let winning = ways.values().filter(|it| is_winnable(it)).count();
        assert!(winning > 0 && winning * 5 <= ways.len(), "{puzzle:?}");
    }
}

#[test]
fn the_generator_makes_the_built_in_puzzles() {
    for puzzle in Puzzle::all().step_by(80) {
        let (made, _) = generator::puzzle_of_deal(puzzle.seed.0).unwrap();
        assert_eq!(Puzzle { number: puzzle.number, ..made }, puzzle);
    }
}

#[test]
fn a_number_means_the_same_puzzle_for_ever() {
    let digest = |count| {
        let all = Puzzle::all().take(count);
        let texts = all.map(|it| format!("{} {} {:?}", it.rules, it.seed, it.moves));
        format!("{:x?}", &Sha256::digest(texts.collect::<String>())[..8])
    };
    let home = Home::new();
    let first = home.json(&["puzzle", "--number", "1"]);
    let text = |field: &str| first[field].as_str().unwrap();
    let deal =
        ["solve", "--rules", text("rules"), "--deck", text("deck"), "--moves", text("moves")];
    assert_eq!(home.json(&deal)["winnable"], true);
    snapshot("pinned_puzzles", &format!("{}\n{first:#}", digest(1155)));
    snapshot("pinned_later_puzzles", &digest(5000));
    for number in ["0", "5001"] {
        let ran = home.run(&["puzzle", "--number", number, "--json"]);
        assert!(ran.code == 2 && ran.err.contains("from 1 to 5000"), "{}", ran.err);
    }
}

fn next_puzzle(game: &mut Driver) -> &mut Driver {
    game.choose("Challenges").choose("Puzzles")
}

#[test]
fn a_losing_move_is_told_at_once_and_only_the_first_try_is_rated() {
    let home = Home::new();
    let mut game = home.open(1);
    picture("challenges", game.choose("Challenges"));
    picture("puzzle", game.choose("Puzzles"));
    picture("puzzle_40x12", game.resize(40, 12));
    shows(game.resize(80, 24).press("h"), "A puzzle has no hints");
    picture("puzzle_lost", lose_puzzle(&mut game));
    picture("puzzle_solution", game.press("w"));
    shows(win(game.press("a")), "Puzzle rating stays");
    picture("puzzle_solved", win(game.press("n")));
    assert_eq!(home.history("status"), ["lost", "won", "won"]);
    assert_eq!(home.json(&["stats"])["modes"], json!([]));
    picture("puzzle_rating", game.press("Esc Esc h Shift+Tab").choose("Puzzles"));
}

#[test]
fn a_lost_puzzle_gets_the_coachs_reason_and_its_line_is_not_given_as_advice() {
    let home = Home::new();
    let mut game = home.open(1);
    game.go(Route::Deal(Wanted::Puzzle(1634)));
    make_move::<Dungeon>(&mut game, "8S".parse().unwrap());
    picture("puzzle_lost_later", &mut game);
    shows(&mut game, "it dulls your 10♦ to 8");
    hides(&mut game, "score");
    picture("puzzle_lost_stepping", game.press("Right"));
    shows(&mut game, "Every move loses now.");
    hides(game.resize(40, 12), "Next:");
    snapshot("puzzle_lost_plain", &home.plain(&["puzzle", "--number", "1634"], "8S\n"));
}

#[test]
fn success_brings_harder_puzzles_and_none_comes_twice() {
    let home = Home::new();
    let mut game = home.open(1);
    next_puzzle(&mut game);
    for _ in 0..10 {
        win(&mut game).press("n");
    }
    let numbers =
        home.history("mode").into_iter().map(|it| it.as_str().unwrap()[7..].parse().unwrap());
    let ratings: Vec<_> = numbers.map(|number| Puzzle::numbered(number).unwrap().rating).collect();
    assert!(ratings.is_sorted_by(|a, b| a < b) && ratings[0].abs_diff(1000) < 30, "{ratings:?}");
    shows(game.press("Esc h Shift+Tab").choose("Feats").press("End"), "✓ Puzzler");
}

#[test]
fn a_puzzle_survives_a_kill_and_is_open_in_one_window_at_a_time() {
    let home = Home::new();
    let mut killed = home.open(1);
    let best = Solver::new().best(&game_of::<Dungeon>(next_puzzle(&mut killed)).unwrap()).unwrap();
    make_move::<Dungeon>(&mut killed, best.line()[0]);
    drop(killed);
    let mut first = home.open(2);
    assert_eq!(next_puzzle(&mut first).run::<Dungeon>().unwrap().moves(), &best.line()[..1]);
    let mut second = home.open(3);
    shows(next_puzzle(&mut second), "is open in another window");
    hides(win(&mut first), "Puzzle rating stays");
}

#[test]
fn the_daily_puzzle_is_the_same_for_everyone_and_new_each_day() {
    let daily = |seed, days: u64| {
        let home = Home::new();
        let mut game = home.open(seed);
        game.wait(days * 86_400_000).choose("Challenges").choose("Daily puzzle");
        let mode = game.run::<Dungeon>().unwrap().mode();
        shows(&mut game, &format!("daily {mode}"));
        shows(win(&mut game), "DAILY PUZZLE");
        shows(game.press("Esc"), "Daily puzzle done today");
        mode
    };
    assert_eq!(daily(1, 0), daily(2, 0));
    assert_ne!(daily(1, 0), daily(1, 1));
}

#[test]
fn a_blunder_comes_back_until_it_is_put_right() {
    let home = Home::new();
    let mut game = home.deal("9D 3C 2S KS QC JS 10C");
    play_out(&mut game);
    shows(game.wait(1000).press("Esc").choose("Challenges"), "1 to put right");
    picture("mistake", game.choose("Your mistakes"));
    picture("mistake_missed", game.press("Enter"));
    picture("mistake_put_right", game.press("n b"));
    shows(&mut game, "New feat, Wiser");
    shows(&mut game, "would cost 12, not 3.");
    hides(&mut game, "next puzzle");
    shows(game.press("n"), "No more mistakes are waiting.");
    assert_eq!(home.history("status"), ["lost", "lost", "won"]);
}

#[test]
fn a_blunder_waits_through_any_number_of_games_and_the_loss_of_its_review() {
    let home = Home::new();
    let mut game = home.deal("9D 3C 2S KS QC JS 10C");
    play_out(&mut game);
    let easy = Setup::default().with_deck("2H".parse().unwrap());
    for _ in 0..30 {
        play_out(start::<Dungeon>(&mut game, &easy, None));
    }
    shows(home.open(2).choose("Challenges"), "1 to put right");
    fs::remove_file(home.path().join("reviews.jsonl")).unwrap();
    shows(home.open(3).choose("Challenges"), "1 to put right");
}

#[test]
fn the_same_blunder_under_two_rule_sets_is_offered_twice() {
    let home = Home::new();
    let mut game = home.open(1);
    for rules in [RuleSet::Classic, RuleSet::Strict] {
        let setup = Setup::new(rules).with_deck("9D 3C 2S KS QC JS 10C".parse().unwrap());
        play_out(start::<Dungeon>(&mut game, &setup, Some(7)));
    }
    shows(game.press("Esc").choose("Challenges"), "2 to put right");
    shows(game.choose("Your mistakes").press("b"), "n next puzzle");
    shows(game.press("Esc"), "1 to put right");
}

#[test]
fn a_half_done_puzzle_is_kept_when_another_is_opened() {
    let home = Home::new();
    let mut game = home.open(1);
    let open = |number| Route::Deal(Wanted::Puzzle(number));
    let best = Solver::new().best(&position(&Puzzle::numbered(1).unwrap())).unwrap();
    make_move::<Dungeon>(game.go(open(1)), best.line()[0]);
    win(game.press("Esc").go(open(2)));
    assert_eq!(game.go(open(1)).run::<Dungeon>().unwrap().moves(), &best.line()[..1]);
    assert_eq!(home.history("status"), ["won"]);
}

#[test]
fn a_friends_puzzle_that_is_taken_over_is_not_rated() {
    let friend = Home::new();
    win(friend.open(1).go(Route::Deal(Wanted::Puzzle(1))));
    let replay = friend.run(&["export", friend.history("id")[0].as_str().unwrap()]).out;

    let home = Home::new();
    let mut game = home.open(2);
    let run = GameRun::import(&replay).unwrap();
    game.go(Route::Replay(Box::new(run), 0)).press("End Left t");
    shows(win(&mut game), "Puzzle rating stays");
    assert_eq!(home.open(3).model().session.progress.puzzle_rating, None);
    assert_eq!(home.json(&["scores"]), json!([]));
}

#[test]
fn the_daily_puzzle_may_be_asked_for_before_or_after_the_command() {
    let home = Home::new();
    assert_eq!(home.json(&["--daily", "puzzle"]), home.json(&["puzzle", "--daily"]));
}

#[test]
fn puzzles_are_played_in_plain_mode() {
    let line =
        Solver::new().best(&position(&Puzzle::numbered(1).unwrap())).unwrap().line().to_vec();
    let moves: String = line.iter().map(|mv| format!("{mv}\n")).collect();
    let home = Home::new();
    let said = home.plain(&["puzzle", "--number", "1"], &format!("{moves}stats\n"));
    snapshot("puzzle_plain", &said);
    assert!(home.plain(&["puzzle"], "").contains("Next, in this order"));
}
