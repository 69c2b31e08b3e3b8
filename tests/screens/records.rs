//! Statistics and exported records.

use serde_json::{Value, json};

use crate::screens::pictures::picture;
use crate::support::{Home, shows, write_history};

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
    picture("stats", game.choose("Records").press("Tab Tab"));
    picture("history", game.press("Left"));
}

#[test]
fn only_played_modes_are_shown_and_no_title_is_clipped() {
    let home = Home::new();
    let modes = ["classic", "official", "official+merchants", "strict+endless+merchants"];
    write_history(&home, modes.map(|mode| json!({"mode": mode})));
    let mut game = home.open(1);
    shows(game.press("h"), "classic official official+merchants [strict+endless+merchants]");
    shows(game.resize(40, 12), "◂[strict+endless+merchants] #");
    shows(game.press("Left Left"), "classic [official] ▸");
}

#[test]
fn an_endless_mode_has_laps_and_no_win_rate() {
    let home = Home::new();
    let run = |score| json!({"mode": "classic+endless", "status": "lost", "score": score});
    write_history(&home, [run(207), run(208), run(500)]);
    let mut game = home.open(1);
    game.press("h");
    for row in ["500 03:20 lap 3", "208 03:20 lap 2", "207 03:20 lap 1"] {
        shows(&mut game, row);
    }
    picture("stats_endless", game.press("Tab Tab"));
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
