//! Nothing is lost, and nothing is counted twice.

use std::fs;
use std::process::Stdio;
use std::time::{Duration, SystemTime};

use scoundrel::Dungeon;

use scoundrel::internal::games::Rules;

use crate::support::driver::{Driver, Playable};
use crate::support::{
    Home, best_player, for_every_game, game_of, hides, make_move, play_out, resumed, shows, start,
};

const DECK: &str = "5D 8S 2C 3C 4H 6S 7S";

/// Plays two moves and vanishes without a word, as after `kill -9`.
fn crashed() -> Home {
    let home = Home::new();
    home.deal(DECK).press("Enter Enter");
    home
}

#[test]
fn a_run_resumes_at_its_last_move() {
    let home = crashed();
    let mut game = home.open(2);
    shows(game.press("Enter"), "17/20");
    shows(&mut game, "You slew the Ghoul");
}

#[test]
fn quitting_keeps_the_clock_and_says_where_the_run_stands() {
    let home = Home::new();
    home.deal(DECK).press("Enter Enter").wait(65_000).press("Ctrl+c");
    let mut game = home.open(2);
    shows(&mut game, "room 1, life 17");
    shows(game.press("Enter"), "01:05");
}

#[test]
fn a_journal_cut_anywhere_resumes_or_is_reported() {
    let home = crashed();
    let path = &home.journals("unfinished")[0];
    let whole = fs::read(path).unwrap();
    let header = whole.iter().position(|&byte| byte == b'\n').unwrap() + 1;
    for length in (header..whole.len()).step_by(7) {
        fs::write(path, &whole[..length]).unwrap();
        home.open(2).press("Enter 4 b");
        shows(home.open(3).press("Enter"), "You slew the Slime");
    }
}

#[test]
fn starting_over_asks_and_records_the_old_run_as_abandoned() {
    let home = Home::new();
    let mut game = home.open(1);
    shows(game.press("n Enter Esc n Enter"), "Abandon your run?");
    game.press("n");
    assert!(home.history("status").is_empty());
    shows(game.press("Enter y"), "room 1");
    assert_eq!(home.history("status"), ["abandoned"]);
    assert_eq!(home.json(&["scores"]), serde_json::json!([]));
}

#[test]
fn practice_does_not_threaten_a_real_run() {
    let home = Home::new();
    shows(home.open(1).press("n Enter Esc n 7 Enter"), "seed 7");
    assert_eq!(home.journals("unfinished").len(), 2);
}

#[test]
fn a_crash_while_finishing_neither_loses_nor_doubles_the_record() {
    for (history_written, end_written) in [(true, true), (false, true), (false, false)] {
        let home = Home::new();
        play_out(&mut home.deal(DECK));
        let journal = &home.journals("finished")[0];
        let text = fs::read_to_string(journal).unwrap();
        let kept = if end_written { &text } else { &text[..text.rfind("{\"end\"").unwrap()] };
        fs::write(home.path().join("unfinished").join(journal.file_name().unwrap()), kept).unwrap();
        fs::remove_file(journal).unwrap();
        if !history_written {
            fs::write(home.path().join("history.jsonl"), "{\"format\":1,\"id\":\"torn").unwrap();
        }
        home.open(2).press("Enter");
        let history = fs::read_to_string(home.path().join("history.jsonl")).unwrap();
        assert_eq!(history.matches("\"status\"").count(), 1);
        assert_eq!((home.history("id").len(), home.journals("finished").len()), (1, 1));
    }
}

#[test]
fn two_copies_keep_to_their_own_runs() {
    let home = Home::new();
    let mut first = home.open(1);
    first.press("n Enter");
    let mut second = home.open(2);
    hides(&mut second, "Continue");
    play_out(second.press("n Enter"));
    play_out(&mut first);
    assert_eq!(home.history("status"), ["lost", "lost"]);
}

#[test]
fn a_run_that_another_copy_has_taken_is_refused() {
    let home = crashed();
    let (mut first, mut second) = (home.open(2), home.open(3));
    first.press("Enter");
    shows(second.press("Enter"), "That run is open in another window.");
}

/// Plays a ranked run for some moves and leaves it. Returns the position.
fn left<G: Playable>(home: &Home) -> G::Rules {
    let (mut game, mut bot) = (home.open(1), best_player::<G>());
    start::<G>(&mut game, &G::setup(), None);
    for _ in 0..4 {
        let mv = bot(&game_of::<G>(&game).unwrap()).unwrap();
        make_move::<G>(&mut game, mv);
    }
    let position = game_of::<G>(&game).unwrap();
    game.press("Ctrl+c");
    position
}

const HARMLESS: [fn(&str) -> String; 5] = [
    |text| format!("\u{feff}{text}"),
    |text| text.replace('\n', "\r\n"),
    |text| format!("\n{}", text.replace('\n', "\n \n")),
    |text| format!("{text}{}", "\0".repeat(20_000)),
    |text| text.trim_end().to_owned(),
];

#[test]
fn harmless_changes_to_a_journal_change_nothing() {
    fn opens<G: Playable>() {
        let home = Home::new();
        let position = left::<G>(&home);
        let path = &home.journals("unfinished")[0];
        let (text, saves) =
            (fs::read_to_string(path).unwrap(), home.open(2).model().session.saves.clone());
        for change in HARMLESS {
            fs::write(path, change(&text)).unwrap();
            assert_eq!(home.open(2).model().session.saves, saves);
            let game = resumed(&home);
            assert_eq!(
                (game_of::<G>(&game), &game.model().notice),
                (Some(position.clone()), &None)
            );
        }
        assert!(home.journals("damaged").is_empty());
    }
    for_every_game!(opens());
}

#[test]
fn a_finished_run_exports_the_same_after_harmless_changes_and_names_a_garbled_move() {
    let home = Home::new();
    play_out(&mut home.deal(DECK));
    let (path, id) = (&home.journals("finished")[0], &home.history("id")[0]);
    let export = || home.run(&["export", id.as_str().unwrap()]);
    let (text, clean) = (fs::read_to_string(path).unwrap(), export().out);
    for change in HARMLESS {
        fs::write(path, change(&text)).unwrap();
        assert_eq!((export().out, export().err), (clean.clone(), String::new()));
    }
    let history = home.json(&["history"]);
    fs::write(path, text.replacen("{\"move\"", "{\"mo", 1)).unwrap();
    assert!(export().err.contains("line 3 is garbled"), "{}", export().err);
    assert_eq!(home.json(&["history"]), history, "the result stands");
}

#[test]
fn garbled_moves_before_a_checkpoint_do_not_lose_the_position() {
    fn recovers<G: Playable>() {
        for moves in [1, 3] {
            let home = Home::new();
            let position = left::<G>(&home);
            let path = &home.journals("unfinished")[0];
            let text = fs::read_to_string(path).unwrap().replacen("\"text\"", "\"te\x01t\"", moves);
            let bytes: Vec<_> =
                text.bytes().map(|byte| if byte == 1 { 0xff } else { byte }).collect();
            fs::write(path, &bytes).unwrap();
            shows(&mut resumed(&home), "its replay lacks the first");
            assert_eq!(fs::read(&home.journals("damaged")[0]).unwrap(), bytes);
            let game = resumed(&home);
            assert_eq!((game_of::<G>(&game), &game.model().notice), (Some(position), &None));
            let refusal = G::any(game.run::<G>().unwrap()).export().unwrap_err();
            assert!(refusal.contains("first moves were lost"), "{refusal}");
        }
    }
    for_every_game!(recovers());
}

#[test]
fn a_damaged_run_resumes_from_what_is_sound_and_the_original_is_kept() {
    let zeroed = "\0".repeat(33);
    for (sound, damaged, told, life) in [
        ("{\"move\"", "{\"mo", "stood after 0 moves", "20/20"),
        ("{\"move\":{\"text\":\"5D\",\"millis\":0}}", &zeroed, "stood after 0 moves", "20/20"),
        ("\"life\":20", "\"life\":99", "no move is lost", "17/20"),
        ("\"life\":20", "\"life:20", "stood after 0 moves", "20/20"),
        ("\"8S\",\"millis", "\"AS\",\"millis", "stood after 1 move", "20/20"),
    ] {
        let home = crashed();
        let path = &home.journals("unfinished")[0];
        let text = fs::read_to_string(path).unwrap().replacen(sound, damaged, 1);
        fs::write(path, &text).unwrap();
        shows(&mut resumed(&home), told);
        shows(&mut resumed(&home), life);
        assert_eq!(fs::read_to_string(&home.journals("damaged")[0]).unwrap(), text);
    }
}

#[test]
fn a_run_without_a_header_is_set_aside_whole() {
    let home = crashed();
    fs::write(&home.journals("unfinished")[0], "{\"form\n").unwrap();
    shows(&mut home.open(2), "It is set aside");
    assert_eq!(fs::read_to_string(&home.journals("damaged")[0]).unwrap(), "{\"form\n");
}

#[test]
fn a_history_with_a_mark_opens_whole_and_a_lost_one_is_rebuilt() {
    let home = Home::new();
    let path = home.path().join("history.jsonl");
    play_out(&mut home.deal("2H"));
    let text = fs::read_to_string(&path).unwrap();
    fs::write(&path, format!("\u{feff}{text}")).unwrap();
    assert_eq!(home.history("status"), ["won"]);
    fs::remove_file(&path).unwrap();
    assert_eq!(home.history("status"), ["won"]);
    fs::remove_file(&path).unwrap();
    play_out(home.open(2).press("n Enter"));
    assert_eq!(home.history("status"), ["won", "lost"]);
}

#[test]
fn a_run_that_was_left_or_finished_unsaved_is_saved_when_it_can_be() {
    for finishes in [false, true] {
        let home = Home::new();
        let obstacle = home.path().join("unfinished");
        fs::write(&obstacle, "").unwrap();
        let mut game = home.deal(DECK);
        game.press("Enter Enter Esc Enter");
        assert_eq!(game.run::<Dungeon>().unwrap().moves().len(), 2);
        if finishes {
            play_out(&mut game)
        } else {
            game.press("Esc");
        }
        fs::remove_file(obstacle).unwrap();
        game.press("Down");
        if finishes {
            assert_eq!((home.history("id").len(), home.journals("finished").len()), (1, 1));
        } else {
            shows(&mut resumed(&home), "17/20");
        }
    }
}

#[test]
fn a_daily_deal_that_could_not_be_saved_does_not_use_up_the_try() {
    let home = Home::new();
    let obstacle = home.path().join("unfinished");
    fs::write(&obstacle, "").unwrap();
    shows(home.open(1).press("d Enter"), "Not saved");
    fs::remove_file(obstacle).unwrap();
    play_out(home.open(2).press("d Enter"));
    assert_eq!(home.history("practice"), [serde_json::Value::Null]);
}

#[test]
fn what_is_still_unsaved_is_told_on_exit() {
    let home = Home::new();
    fs::write(home.path().join("unfinished"), "").unwrap();
    let ran = home.run(&["play", "--plain"]);
    assert!(ran.err.contains("Some of your play could not be saved"), "{}", ran.err);
}

#[cfg(unix)]
#[test]
fn a_data_folder_deleted_during_play_is_written_again() {
    fn survives<G: Playable>() {
        let home = Home::new();
        let position = left::<G>(&home);
        let mut game = resumed(&home);
        let had_content = home.path().join("content").exists();
        fs::remove_dir_all(home.path()).unwrap();
        make_move::<G>(&mut game, position.legal_moves()[0]);
        assert_eq!(home.path().join("content").exists(), had_content);
        assert!(home.open(3).model().session.saves.is_empty(), "it is locked again");
        let position = game_of::<G>(&game);
        drop(game);
        assert_eq!(game_of::<G>(&resumed(&home)), position);
    }
    for_every_game!(survives());
}

#[test]
fn only_old_temporary_files_of_our_own_are_cleared_away() {
    let home = Home::new();
    fs::create_dir(home.path().join("campaigns")).unwrap();
    let files = [
        ("campaigns/.main.json.a1B2c3", 3600, false),
        (".config.toml.a1B2c3", 3600, false),
        (".progress.json.a1B2c3", 3600, false),
        ("campaigns/.main.json.d4E5f6", 0, true),
        (".notes.txt.backup", 3600, true),
    ];
    for (name, age, _) in files {
        let file = fs::File::create(home.path().join(name)).unwrap();
        file.set_modified(SystemTime::now() - Duration::from_secs(age)).unwrap();
    }
    home.open(1).close();
    for (name, _, stays) in files {
        assert_eq!(home.path().join(name).exists(), stays, "{name}");
    }
}

#[test]
fn a_ranked_run_shows_its_seed_only_at_the_end() {
    fn keeps_it_back<G: Playable>() {
        let mut game = Home::new().open(1);
        start::<G>(game.resize(160, 40), &G::setup(), None);
        let seed = game.run::<G>().unwrap().header().seed;
        hides(&mut game, &seed.to_string());
    }
    for_every_game!(keeps_it_back());
    let home = Home::new();
    let mut game = home.open(1);
    play_out(game.press("n Enter"));
    shows(&mut game, &format!("seed {}", home.history("seed")[0].as_str().unwrap()));
    assert!(home.plain(&["play"], "").contains("Scoundrel, classic, ranked."));
}

#[test]
fn a_run_from_a_newer_version_is_left_alone() {
    let home = crashed();
    let path = &home.journals("unfinished")[0];
    let text = fs::read_to_string(path).unwrap().replacen("\"format\":1", "\"format\":2", 1);
    fs::write(path, &text).unwrap();
    shows(&mut home.open(2), "newer version");
    assert_eq!(fs::read_to_string(path).unwrap(), text);
}

#[test]
fn play_goes_on_when_saving_fails_and_the_save_catches_up() {
    let home = Home::new();
    let obstacle = home.path().join("unfinished");
    fs::write(&obstacle, "a file where the folder should be").unwrap();
    let mut game = home.deal(DECK);
    shows(game.press("Enter"), "Not saved, but you can play on");
    fs::remove_file(obstacle).unwrap();
    hides(game.press("Enter"), "Not saved");
    drop(game);
    shows(home.open(2).press("Enter"), "17/20");
}

#[test]
fn two_real_copies_finishing_runs_at_once_lose_none() {
    let home = Home::new();
    let script = home.path().join("script");
    fs::write(&script, "2H\nagain\n".repeat(60) + "2H").unwrap();
    let copies = [(); 2].map(|()| {
        let mut command = home.command(&["play", "--deck", "2H", "--plain"]);
        command.stdin(fs::File::open(&script).unwrap()).stdout(Stdio::null()).spawn().unwrap()
    });
    assert!(copies.map(|mut copy| copy.wait().unwrap().success()) == [true; 2]);
    assert_eq!(home.history("status"), ["won"; 122]);
    assert_eq!(fs::read_to_string(home.path().join("history.jsonl")).unwrap().lines().count(), 122);
}

#[test]
fn without_a_home_every_game_says_so_and_plays_on() {
    fn plays_on<G: Playable>() {
        let mut game = Driver::homeless();
        start::<G>(&mut game, &G::setup(), None);
        shows(&mut game, "Not saved, but you can play on: there is no home folder");
        let before = game_of::<G>(&game).unwrap();
        make_move::<G>(&mut game, before.legal_moves()[0]);
        assert_ne!(game_of::<G>(&game), Some(before));
    }
    for_every_game!(plays_on());
}
