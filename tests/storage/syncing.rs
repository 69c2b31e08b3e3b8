//! What backups and sync tools do to a data folder changes nothing that the player sees.

use std::fs;
use std::path::Path;

use proptest::prelude::*;
use proptest::sample::Index;
use scoundrel::Dungeon;
use scoundrel::internal::app::{Route, Wanted};
use scoundrel::internal::games::Rules;
use serde_json::{Value, json};

use crate::support::driver::{Driver, Playable};
use crate::support::{
    Home, best_player, copy_folder, for_every_game, game_of, lose_puzzle, make_move, play_out,
    resumed, seeded, shows, start, win,
};

const DERIVED: [&str; 3] = ["history.jsonl", "progress.json", "reviews.jsonl"];

/// The history, the scores, and the pages that show the unlocks, the rating and the feats.
fn records(home: &Home) -> Vec<String> {
    let mut game = home.open(99);
    let challenges = game.choose("Challenges").screen();
    let feats = game.resize(80, 50).press("Esc h Shift+Tab").choose("Feats").screen();
    let rating = game.press("Esc Up Enter").screen();
    let [history, scores] = ["history", "scores"].map(|command| home.json(&[command]).to_string());
    vec![history, scores, challenges, feats, rating]
}

fn puzzle(game: &mut Driver, number: usize) -> &mut Driver {
    game.go(Route::Deal(Wanted::Puzzle(number)))
}

/// A stake won, a puzzle missed and then solved, and another solved at once.
fn veteran() -> Home {
    let home = Home::new();
    let mut game = home.open(1);
    win(game.go(Route::Deal(Wanted::Stake(1, None))));
    win(lose_puzzle(puzzle(&mut game, 1)).press("a"));
    win(puzzle(&mut game, 2));
    home
}

fn change_lines(path: &Path, change: impl FnOnce(&mut Vec<String>)) {
    let text = fs::read_to_string(path).unwrap_or_default();
    let mut lines = text.lines().map(|line| format!("{line}\n")).collect();
    change(&mut lines);
    fs::write(path, lines.concat()).unwrap();
}

#[test]
fn every_finished_journal_counts_whatever_becomes_of_the_history() {
    let home = veteran();
    let before = records(&home);
    assert!(before[2].contains("1 of 10 won") && before[3].contains("✓ Daylight"));
    let damages: [fn(&mut Vec<String>); 5] = [
        |lines| lines.truncate(2),
        |lines| *lines = vec!["\0".repeat(900)],
        |lines| lines[1].replace_range(20..60, ""),
        |lines| lines.reverse(),
        |lines| lines.extend(lines.clone()),
    ];
    for damage in damages {
        change_lines(&home.path().join("history.jsonl"), damage);
        assert_eq!(records(&home), before);
    }
}

#[test]
fn a_line_of_the_history_counts_without_its_journal() {
    let home = veteran();
    let history = home.json(&["history"]);
    fs::remove_dir_all(home.path().join("finished")).unwrap();
    assert_eq!(home.json(&["history"]), history);
    shows(home.open(2).choose("Challenges"), "1 of 10 won");
}

#[test]
fn another_machines_runs_count_in_whichever_order_its_files_arrive() {
    let other = veteran();
    let expected = records(&other);
    for has_history in [false, true] {
        let home = Home::new();
        if has_history {
            fs::copy(other.path().join(DERIVED[0]), home.path().join(DERIVED[0])).unwrap();
        }
        assert_ne!(records(&home), expected);
        copy_folder(&other.path().join("finished"), &home.path().join("finished"));
        assert_eq!(records(&home), expected);
    }
}

#[test]
fn a_win_that_a_crash_left_half_recorded_counts_from_the_next_start() {
    let (home, other) = (Home::new(), Home::new());
    play_out(home.open(1).press("n Enter"));
    win(other.open(2).go(Route::Deal(Wanted::Stake(1, None))));
    copy_folder(&other.path().join("finished"), &home.path().join("unfinished"));
    assert_eq!(home.open(3).model().session.progress.stakes_won(), 1);
}

#[test]
fn a_retry_is_not_the_first_try_even_if_the_clock_went_back() {
    let home = Home::new();
    lose_puzzle(puzzle(home.open(1).wait(86_400_000), 1));
    let rating = home.open(2).model().session.progress.puzzle_rating;
    assert!(rating < Some(1000));
    shows(win(puzzle(&mut home.open(3), 1)), "Puzzle rating stays");
    assert_eq!(home.open(4).model().session.progress.puzzle_rating, rating);
}

#[test]
fn a_backup_of_a_run_in_progress_gives_no_second_result_and_overwrites_nothing() {
    let home = Home::new();
    home.open(1).press("Enter Ctrl+c");
    let path = home.journals("unfinished").remove(0);
    let backup = fs::read(&path).unwrap();
    win(&mut resumed(&home));
    let finished = home.journals("finished").remove(0);
    let replay = fs::read(&finished).unwrap();

    fs::write(&path, &backup).unwrap();
    assert!(home.open(3).model().session.saves.is_empty(), "the win has all of its moves");
    assert_eq!(home.history("status"), ["won"]);
    assert_eq!(fs::read(finished).unwrap(), replay);
}

/// Two folders with the same unfinished ranked run.
fn twins<G: Playable>() -> [Home; 2] {
    let [home, twin] = [Home::new(), Home::new()];
    start::<G>(&mut home.open(1), &G::setup(), None).press("Ctrl+c");
    copy_folder(home.path(), twin.path());
    [home, twin]
}

fn copy_as_conflicted(from: &Home, to: &Home, part: &str) {
    fs::create_dir_all(to.path().join(part)).unwrap();
    for path in from.journals(part) {
        let name = format!("{} (conflicted copy).jsonl", path.file_stem().unwrap().display());
        fs::copy(&path, to.path().join(part).join(name)).unwrap();
    }
}

#[test]
fn a_run_finished_on_two_machines_keeps_both_replays_and_ranks_the_first() {
    let [home, twin] = twins::<Dungeon>();
    win(&mut resumed(&home));
    play_out(&mut resumed(&twin));
    copy_as_conflicted(&twin, &home, "finished");
    copy_as_conflicted(&twin, &home, "");
    assert_eq!(home.history("status"), ["won", "lost"]);
    assert_eq!(home.history("practice"), [Value::Null, json!("repeat")]);
    let export = |id: &Value| home.run(&["export", id.as_str().unwrap()]).out;
    let replays: Vec<_> = home.history("id").iter().map(export).collect();
    assert!(replays[0] != replays[1] && replays.iter().all(|text| text.contains("moves: ")));
}

#[test]
fn a_copy_that_went_another_way_is_kept_as_practice() {
    let [home, twin] = twins::<Dungeon>();
    win(&mut resumed(&home));
    let first = home.journals("finished").remove(0);
    let replay = fs::read(&first).unwrap();
    resumed(&twin).press("4 b y 3 Enter Ctrl+c");
    copy_folder(&twin.path().join("unfinished"), &home.path().join("unfinished"));
    play_out(&mut resumed(&home));
    assert_eq!(home.history("practice"), [Value::Null, json!("repeat")]);
    assert_eq!(fs::read(first).unwrap(), replay);
}

fn make_best_moves<G: Playable>(game: &mut Driver, count: usize) -> G::Rules {
    let mut bot = best_player::<G>();
    for _ in 0..count {
        let mv = bot(&game_of::<G>(game).unwrap()).unwrap();
        make_move::<G>(game, mv);
    }
    game_of::<G>(game).unwrap()
}

#[test]
fn a_conflicted_copy_of_a_save_loses_and_doubles_nothing() {
    fn merges<G: Playable>() {
        let [home, twin] = twins::<G>();
        let further = make_best_moves::<G>(&mut resumed(&twin), 3);
        copy_as_conflicted(&twin, &home, "unfinished");
        let game = home.open(3);
        assert_eq!((game.model().session.saves.len(), &game.model().notice), (1, &None));
        assert_eq!(game_of::<G>(&resumed(&home)), Some(further));
    }
    for_every_game!(merges());
}

#[test]
fn the_hidden_files_of_macos_are_ignored() {
    let home = veteran();
    home.open(2).press("Enter Ctrl+c");
    let before = records(&home);
    for path in [home.journals("finished"), home.journals("unfinished")].concat() {
        let name = format!("._{}", path.file_name().unwrap().display());
        fs::write(path.with_file_name(name), b"\0\x05\x16\x07Mac OS X").unwrap();
    }
    assert_eq!(home.open(3).model().notice, None);
    assert_eq!(records(&home), before);
    assert!(home.journals("damaged").is_empty());
}

/// As a sync tool does, it tries again. Windows may refuse while the game is flushing the file.
fn replace(path: &Path, copy: &Path) {
    for _ in 0..200 {
        if fs::rename(copy, path).is_ok() {
            return;
        }
        std::thread::sleep(std::time::Duration::from_millis(50));
    }
    panic!("{} could not be replaced", path.display());
}

#[test]
fn no_move_is_lost_when_the_open_journal_is_replaced() {
    fn survives<G: Playable>() {
        for is_out_of_date in [false, true] {
            let home = Home::new();
            let mut game = home.open(1);
            start::<G>(&mut game, &G::setup(), None);
            let (path, copy) = (home.journals("unfinished").remove(0), home.path().join("copy"));
            fs::copy(&path, &copy).unwrap();
            make_best_moves::<G>(&mut game, usize::from(is_out_of_date));
            replace(&path, &copy);
            let position = make_best_moves::<G>(&mut game, 2);
            drop(game);
            assert!(!position.legal_moves().is_empty());
            assert_eq!(game_of::<G>(&resumed(&home)), Some(position));
        }
    }
    for_every_game!(survives());
}

#[derive(Debug, Clone)]
enum Step {
    WinStake,
    LoseGame,
    PlayDaily,
    TryPuzzle {
        number: usize,
        solves: bool,
    },
    /// The other folder's finished journals arrive.
    CopyJournals,
    /// So does a derived file, over this folder's own.
    CopyDerived(Index),
    Truncate(Index, Index),
    Reorder(Index, Index),
    Delete(Index),
}

fn any_step() -> impl Strategy<Value = Step> {
    let index = any::<Index>;
    prop_oneof![
        1 => Just(Step::WinStake),
        1 => Just(Step::LoseGame),
        1 => Just(Step::PlayDaily),
        3 => (1..3usize, any::<bool>()).prop_map(|(number, solves)| Step::TryPuzzle { number, solves }),
        2 => Just(Step::CopyJournals),
        2 => index().prop_map(Step::CopyDerived),
        2 => (index(), index()).prop_map(|(file, at)| Step::Truncate(file, at)),
        2 => (index(), index()).prop_map(|(file, at)| Step::Reorder(file, at)),
        1 => index().prop_map(Step::Delete),
    ]
}

fn take(step: Step, home: &Home, other: &Home, seed: u64) {
    let derived = |home: &Home, file: Index| home.path().join(file.get(&DERIVED));
    match step {
        Step::WinStake => drop(win(home.open(seed).go(Route::Deal(Wanted::Stake(1, None))))),
        Step::LoseGame => play_out(home.open(seed).press("n Enter")),
        Step::PlayDaily => play_out(home.open(seed).press("d Enter")),
        Step::TryPuzzle { number, solves } => {
            let mut game = home.open(seed);
            puzzle(&mut game, number);
            if solves {
                win(&mut game)
            } else {
                lose_puzzle(&mut game)
            };
        }
        Step::CopyJournals => copy_finished(other, home),
        Step::CopyDerived(file) => drop(fs::copy(derived(other, file), derived(home, file))),
        Step::Truncate(file, at) => {
            let bytes = fs::read(derived(home, file)).unwrap_or_default();
            fs::write(derived(home, file), &bytes[..at.index(bytes.len() + 1)]).unwrap();
        }
        Step::Reorder(file, at) => change_lines(&derived(home, file), |lines| {
            let first = at.index(lines.len() + 1);
            lines.rotate_left(first);
            lines.reverse();
        }),
        Step::Delete(file) => drop(fs::remove_file(derived(home, file))),
    }
}

fn copy_finished(from: &Home, to: &Home) {
    if from.path().join("finished").exists() {
        copy_folder(&from.path().join("finished"), &to.path().join("finished"));
    }
}

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn the_records_are_those_of_the_journals_alone(
        steps in proptest::collection::vec((any::<bool>(), any_step()), 8..20),
    ) {
        let [left, right] = [Home::new(), Home::new()];
        for ((is_left, step), seed) in steps.into_iter().zip(1..) {
            let (home, other) = if is_left { (&left, &right) } else { (&right, &left) };
            take(step, home, other, seed);
        }
        copy_finished(&left, &right);
        copy_finished(&right, &left);
        let journals_alone = Home::new();
        copy_finished(&left, &journals_alone);
        let expected = records(&journals_alone);
        prop_assert_eq!(journals_alone.history("id").len(), left.journals("finished").len());
        prop_assert_eq!(&records(&left), &expected);
        prop_assert_eq!(&records(&right), &expected);
    }
}
