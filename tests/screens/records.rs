//! Statistics and exported records.

use serde_json::{Value, json};

use crate::screens::pictures::picture;
use crate::support::{Home, hides, shows, write_history};

#[test]
fn statistics_count_runs_in_earnest_and_an_abandoned_one_ends_a_streak() {
    let home = Home::new();
    let lost = |score, cause| json!({"status": "lost", "score": score, "cause": cause});
    write_history(
        &home,
        [
            lost(-120, "Lich KS"),
            lost(-40, "Dragon AC"),
            lost(-15, "Lich KS"),
            json!({}),
            json!({"practice": "chosen"}),
            json!({"score": 20}),
            json!({"score": 3}),
            json!({"status": "abandoned"}),
            json!({}),
        ],
    );
    let stats = home.json(&["stats"]);
    let figures = ["runs", "wins", "streak", "best_streak", "best_score", "practice"]
        .map(|name| stats[name].clone());
    assert_eq!((figures, &stats["win_rate"]), ([8, 4, 1, 3, 20, 1].map(Value::from), &json!(0.5)));
    assert_eq!(stats["killers"][0], json!({"cause": "Lich KS", "deaths": 2}));
    let mut game = home.open(1);
    picture("stats", game.choose("Records").press("Tab Tab").choose("classic"));
    picture("progress", game.press("Esc"));
    picture("history", game.press("Left"));
}

#[test]
fn the_scores_of_all_modes_are_one_list_and_the_selected_mode_is_named_whole() {
    let home = Home::new();
    let modes = ["classic", "official", "official+merchants", "strict+endless+merchants"];
    write_history(&home, modes.map(|mode| json!({"mode": mode})));
    let mut game = home.open(1);
    game.press("h");
    for mode in modes {
        shows(&mut game, &format!("{mode} 1 10 Ada"));
    }
    shows(game.resize(40, 12), "strict+endless+merchants");
}

#[test]
fn the_latest_score_is_listed_however_low_its_place() {
    let home = Home::new();
    write_history(&home, (1..=15).rev().map(|score| json!({"score": score})));
    let mut game = home.open(1);
    shows(game.press("h"), "Number 15 of 15 in classic");
    shows(game.press("Up"), "Number 10 of 15 in classic");
}

#[test]
fn an_edition_is_named_only_as_old_rules_and_is_stored_as_it_was() {
    let home = Home::new();
    let modes = ["normal", "normal, edition 2", "hard, edition 2"];
    write_history(&home, modes.map(|mode| json!({"game": "duel", "mode": mode})));
    let mut game = home.open(1);
    for keys in ["h", "Tab", "Tab"] {
        shows(game.press(keys), "Duel normal, old rules");
        hides(&mut game, "edition");
    }
    for command in ["scores", "history", "stats"] {
        for said in [home.run(&[command]).out, home.plain(&[], command)] {
            assert!(said.contains("normal, old rules") && !said.contains("edition"), "{said}");
        }
        assert!(home.json(&[command]).to_string().contains("hard, edition 2"));
    }
}

#[test]
fn an_endless_mode_has_laps_and_no_win_rate() {
    let home = Home::new();
    let run = |score| json!({"mode": "classic+endless", "status": "lost", "score": score});
    write_history(&home, [run(207), run(208), run(500)]);
    let mut game = home.open(1);
    game.press("h");
    for row in ["500 Ada lap 3", "208 Ada lap 2", "207 Ada lap 1"] {
        shows(&mut game, row);
    }
    picture("stats_endless", game.press("Tab Tab End Enter"));
    assert!(!game.screen().contains('%') && !home.run(&["stats"]).out.contains('%'));
}

#[test]
fn csv_holds_no_formula_and_no_escape_code() {
    let home = Home::new();
    write_history(
        &home,
        ["=1+1", " @x", "-2", "a,\"b\"\u{1b}[2J"].map(|name| json!({"name": name, "score": -5})),
    );
    for command in ["history", "scores"] {
        let text = home.run(&[command, "--csv"]).out;
        let rows: Vec<_> =
            csv::Reader::from_reader(text.as_bytes()).into_records().map(Result::unwrap).collect();
        assert_eq!(
            rows.iter().map(|row| &row[3]).collect::<Vec<_>>(),
            ["'=1+1", "' @x", "'-2", "a,\"b\"[2J"]
        );
        assert_eq!(&rows[0][5], "-5");
    }
}
