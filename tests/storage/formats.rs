//! Files that released versions wrote, in `tests/formats/`. They are never to be rewritten.

use std::fs;
use std::path::{Path, PathBuf};

use scoundrel::internal::app::Route;
use scoundrel::internal::games::Rules;
use serde_json::Value;

use crate::support::driver::{Driver, Playable};
use crate::support::{Home, copy_folder, for_every_game, game_of, shows, snapshot};

fn stored(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats").join(name)
}

fn home_of(folder: &str) -> Home {
    let home = Home::with_config(fs::read(stored(folder).join("config.toml")).unwrap());
    copy_folder(&stored(folder).join("data"), home.path());
    home
}

fn old_home() -> Home {
    home_of("1")
}

fn whereabouts_if_playable<G: Playable>(driver: &Driver) -> Option<String> {
    let game = game_of::<G>(driver)?;
    game.play(game.legal_moves()[0]).is_ok().then(|| game.whereabouts())
}

/// Format 1 again, with what came later: puzzles, stakes, series of duels and second editions.
fn later_home() -> Home {
    let home = Home::new();
    copy_folder(&stored("1-edition-2"), home.path());
    home
}

/// The rest of what came later: a daily deal, a review, a form's choices, more settings and tables.
fn challenges_home() -> Home {
    home_of("1-challenges")
}

/// Later still: a streak, practice by theme, and a past day's deal.
fn practice_home() -> Home {
    let home = Home::new();
    copy_folder(&stored("1-practice"), home.path());
    home
}

/// A Delve that was won, one that is half done, and a daily one.
fn delve_home() -> Home {
    let home = Home::new();
    copy_folder(&stored("1-delve/data"), home.path());
    home
}

#[test]
fn every_unfinished_run_resumes_where_it_was_and_plays_on() {
    for (name, home) in [
        ("format_1_runs", old_home()),
        ("edition_2_runs", later_home()),
        ("house_rules_run", challenges_home()),
        ("streak_run", practice_home()),
        ("delve_runs", delve_home()),
    ] {
        let mut runs = Vec::new();
        for save in home.open(1).model().session.saves.clone() {
            let mut driver = home.open(1);
            driver.go(Route::Resume(save.header.id));
            let found = for_every_game!(whereabouts_if_playable(&driver));
            assert_eq!(found.into_iter().flatten().next(), Some(save.whereabouts.clone().unwrap()));
            runs.push(save.summary());
        }
        runs.sort();
        assert_eq!(runs.len(), home.journals("unfinished").len());
        snapshot(name, &runs.join("\n"));
    }
}

#[test]
fn the_history_is_whole_and_each_run_replays_to_its_score() {
    for home in [old_home(), later_home(), challenges_home(), practice_home(), delve_home()] {
        let lines = fs::read_to_string(home.path().join("history.jsonl")).unwrap();
        let history = home.json(&["history"]);
        assert_eq!(history.as_array().unwrap().len(), lines.lines().count());
        let is_played_out =
            |run: &&Value| run["status"] != "abandoned" && run["practice"] != "puzzle";
        for run in history.as_array().unwrap().iter().filter(is_played_out) {
            let path = home.path().join("run.txt");
            fs::write(&path, home.run(&["export", run["id"].as_str().unwrap()]).out).unwrap();
            assert_eq!(home.json(&["replay", path.to_str().unwrap()])["score"], run["score"]);
        }
    }
}

#[test]
fn duels_with_powers_and_frail_opponents_replay_and_resume() {
    let home = Home::new();
    copy_folder(&stored("1-edition-3/duel"), home.path());
    assert_eq!(home.history("mode"), ["normal, edition 3"]);
    let path = home.path().join("run.txt");
    fs::write(&path, home.run(&["export", home.history("id")[0].as_str().unwrap()]).out).unwrap();
    assert_eq!(home.json(&["replay", path.to_str().unwrap()])["score"], home.history("score")[0]);
    snapshot("edition_3_gauntlet", &home.plain(&["resume", "duel"], ""));
}

#[test]
fn a_delves_replay_tables_and_unlocks_open() {
    let (home, path) = (delve_home(), |name| stored(name).to_str().unwrap().to_owned());
    assert_eq!(
        home.json(&["replay", &path("1-delve/replay.txt")])["score"],
        home.history("score")[0]
    );
    assert_eq!(
        home.run(&["content", "check", &path("1-delve/tables")]).out,
        "No fault in 10 tables.\n"
    );
    shows(home.open(1).choose("Delve"), "Alchemist 2 floors to unlock");
}

#[test]
fn a_file_of_several_campaigns_opens_with_each() {
    let said = later_home().plain(&["play", "expedition"], "campaign 1\nlook\n");
    assert!(said.contains("Rank 1") && said.contains("Rank 6, and the last hoard won"), "{said}");
}

#[test]
fn the_replay_files_of_format_1_open() {
    let home = Home::new();
    let scores = [
        ("1", "scoundrel", Some(11)),
        ("1", "expedition", Some(0)),
        ("1", "duel", Some(-5)),
        ("1", "caverns", Some(270)),
        ("1", "keep", None),
        ("1-challenges", "stake", Some(-194)),
        ("1-challenges", "expedition", Some(0)),
        ("1-challenges", "gauntlet", Some(0)),
        ("1-challenges", "caverns", None),
        ("1-challenges", "keep", None),
    ];
    for (folder, name, score) in scores {
        let path = stored(&format!("{folder}/replays/{name}.txt"));
        assert_eq!(
            home.json(&["replay", path.to_str().unwrap()])["score"].as_i64(),
            score,
            "{path:?}"
        );
    }
}

#[test]
fn the_config_campaign_and_tables_of_format_1_open() {
    let home = old_home();
    let config = home.run(&["config", "show"]);
    assert!(config.err.is_empty() && config.out.contains("name = \"Zoë\""), "{}", config.err);
    shows(home.open(1).choose("More games").choose("Expedition"), "Rank 1, experience 1/2");
    let tables = home.run(&["content", "check", stored("1/tables").to_str().unwrap()]);
    assert_eq!((tables.out.as_str(), tables.err.as_str()), ("No fault in 17 tables.\n", ""));
}

#[test]
fn the_later_settings_choices_and_tables_open() {
    let home = challenges_home();
    let config = home.run(&["config", "show"]);
    for line in
        ["colours = \"true\"", "hero = \"gold\"", "vi_keys = true", "card2 = [\"2\", \"F2\"]"]
    {
        assert!(config.err.is_empty() && config.out.contains(line), "{}{}", config.err, config.out);
    }
    shows(home.open(1).press("n"), "official ▸ Endless off Merchants off Life 18");
    let tables = home.run(&["content", "check", stored("1-challenges/tables").to_str().unwrap()]);
    assert_eq!((tables.out.as_str(), tables.err.as_str()), ("No fault in 23 tables.\n", ""));
}

#[test]
fn a_daily_deal_and_a_blunder_that_was_put_right_are_remembered() {
    let home = challenges_home();
    assert_eq!(home.history("daily")[0], "2026-12-29");
    let said = home.plain(&[], "mistakes\nfeats\n");
    assert!(
        said.contains("no mistake of yours is waiting") && said.contains("Earned: Wiser"),
        "{said}"
    );
}

#[test]
fn a_streak_goes_on_and_practice_stays_unrated() {
    let home = practice_home();
    let said = home.plain(&[], "stats\nstreak\n");
    assert!(
        said.contains("Puzzle streak 2, best 2.") && said.contains(", step 3 of a streak."),
        "{said}"
    );
    assert_eq!(home.journals("unfinished").len(), 1);
    let progress = home.open(1).choose("Challenges").model().session.progress.clone();
    assert!(progress.puzzle_rating.is_none() && progress.daily_deals.is_empty());
    assert_eq!(home.history("daily").last().unwrap(), "2026-03-01");
}

#[test]
fn an_unrated_puzzle_stays_unrated_and_its_journal_says_when_it_began() {
    let home = Home::new();
    copy_folder(&stored("1-unrated"), home.path());
    let history = home.json(&["history"]);
    assert_eq!(history[0]["mode"], "puzzle 5000, unrated");
    assert!(history[0]["started"].is_string());
    fs::remove_file(home.path().join("history.jsonl")).unwrap();
    assert_eq!(home.json(&["history"]), history);
    assert_eq!(home.open(1).choose("Challenges").model().session.progress.puzzle_rating, None);
}

#[test]
fn any_one_table_of_format_1_goes_with_the_built_in_rest() {
    let home = Home::new();
    for table in fs::read_dir(stored("1/tables")).unwrap().map(Result::unwrap) {
        let folder = home.path().join(table.path().file_stem().unwrap());
        fs::create_dir(&folder).unwrap();
        fs::copy(table.path(), folder.join(table.file_name())).unwrap();
        let checked = home.run(&["content", "check", folder.to_str().unwrap()]);
        assert_eq!(checked.code, 0, "{:?}: {}", table.file_name(), checked.err);
    }
}

#[test]
fn the_help_of_a_run_with_older_tables_says_that_its_rules_may_differ() {
    let note = "those of an earlier version";
    let home = old_home();
    assert!(home.plain(&["resume", "duel"], "rules\n").contains(note));
    assert!(!home.plain(&["play", "duel", "--seed", "1"], "rules\n").contains(note));
}
