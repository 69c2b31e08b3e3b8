//! Statistics and exported records.

use serde_json::{Value, json};

use crate::screens::picture;
use crate::support::{Home, write_history};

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
    picture("stats", game.choose("Statistics"));
    picture("history", game.press("Esc").choose("History"));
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
