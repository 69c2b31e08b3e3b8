//! Undo, the daily deal, replays, statistics, the tutorial, looks, the mouse and the settings.

use std::fs;

use scoundrel::Setup;
use scoundrel::internal::Driver;
use serde_json::{Value, json};
use tuirealm::ratatui::style::Color;

use crate::screens::{midgame, picture};
use crate::support::{Home, hides, play_out, shows, snapshot};

const DAY: u64 = 86_400_000;

#[test]
fn undo_is_free_until_it_would_hide_a_card_again() {
    let home = Home::new();
    let mut game = home.open(3);
    let start = game.press("n Enter").screen();
    shows(game.press("Enter u"), "Taken back.");
    assert_eq!(game.press("1").screen(), start);
    picture("undo_question", game.press("s u"));
    hides(game.press("n"), "practice");
    shows(game.press("u y"), "practice");
    shows(game.press("Ctrl+r"), "room 2");
    shows(game.press("u"), "room 1");
    shows(game.press("u"), "no move to take back");
    play_out(&mut game);
    assert_eq!(home.history("practice"), ["undo"]);
}

#[test]
fn undo_and_redo_have_no_limit_and_outlast_a_crash() {
    let home = Home::new();
    let mut game = home
        .start(Setup::default().with_endless(true).with_deck("2H 3H 2S 4D 5H".parse().unwrap()));
    let start = game.screen();
    let end = game.press(&"Enter ".repeat(100)).screen();
    assert_eq!(game.press(&"u ".repeat(100)).press("1").screen(), start);
    drop(game);
    assert_eq!(home.open(2).press("Enter").press(&"Ctrl+r ".repeat(100)).screen(), end);
}

#[test]
fn undoing_a_death_leaves_it_on_record_and_plays_on_as_practice() {
    let home = Home::new();
    let mut game = home.open(1);
    play_out(game.press("n Enter"));
    shows(game.press("u"), "This result stays");
    shows(game.press("y"), "practice");
    game.press("Ctrl+r");
    assert_eq!(home.history("practice"), [Value::Null, json!("repeat")]);
}

#[test]
fn a_merchants_roll_survives_undo_another_order_and_a_reload() {
    let home = Home::new();
    let mut game = home.deal("X1 2S 3S 4S");
    picture("merchant", &mut game);
    let bargain = |game: &mut Driver| {
        game.model().play().unwrap().run.last_events()[0]
            .to_string()
            .split(':')
            .next()
            .unwrap()
            .to_owned()
    };
    let first = bargain(game.press("Enter"));
    game.press("u 2 Enter");
    drop(game);
    assert_eq!(bargain(home.open(2).press("Enter 1 Enter")), first);
}

#[test]
fn an_endless_run_carries_on_and_scores_what_it_slew() {
    let state =
        Home::new().json(&["replay", "--endless", "--deck", "9D 8S AS", "--moves", "9D 8S AS AS"]);
    let expected =
        json!({"status": "lost", "lap": 2, "life": -8, "weapon": 9, "rating": 8, "score": 22});
    assert!(
        expected.as_object().unwrap().iter().all(|(field, value)| &state[field] == value),
        "{state}"
    );
}

#[test]
fn each_combination_has_its_own_high_scores() {
    let home = Home::new();
    for (luck, keys) in [(1, "n Down Right Enter"), (2, "n Right Down Right Down Right Enter")] {
        play_out(home.open(luck).press(keys));
    }
    assert_eq!(home.history("mode"), ["classic+endless", "official+endless+merchants"]);
    shows(home.open(3).press("h"), "[official+endless+merchants]");
}

#[test]
fn the_daily_deal_is_the_same_for_everyone_and_the_first_try_counts() {
    let (home, friend) = (Home::new(), Home::new());
    let mut game = home.open(1);
    picture("daily", game.press("d"));
    assert_eq!(game.press("Enter").screen(), friend.open(2).press("d Enter").screen());
    shows(game.press("Esc d"), "continues today's run");
    play_out(game.press("Enter"));
    picture("daily_played", game.press("d"));
    play_out(game.press("Enter"));
    play_out(game.wait(DAY).press("Esc d Enter"));
    assert_eq!(home.history("practice"), [Value::Null, json!("repeat"), Value::Null]);
    assert_eq!(home.history("daily"), ["2030-06-15", "2030-06-15", "2030-06-16"]);
    snapshot("pinned_daily_seeds", &format!("{:?}", home.history("seed")));
}

/// A history of runs, each given by the fields in which it differs from a plain win.
pub fn write_history(home: &Home, runs: impl IntoIterator<Item = Value>) {
    let line = |(changes, id): (Value, u64)| {
        let mut run = json!({
            "format": 1, "id": format!("{id:x}"), "game": "scoundrel", "mode": "classic", "name": "Ada",
            "status": "won", "score": 10, "date": "2030-06-14T12:00:00Z", "millis": 200_000, "moves": 48, "seed": "1",
        });
        run.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
        format!("{run}\n")
    };
    fs::write(
        home.path().join("history.jsonl"),
        runs.into_iter().zip(1..).map(line).collect::<String>(),
    )
    .unwrap();
}

#[test]
fn a_missed_day_ends_the_daily_streak() {
    let home = Home::new();
    write_history(
        &home,
        [8, 9, 10, 13, 14].map(|day| json!({"daily": format!("2030-06-{day:02}")})),
    );
    shows(home.open(1).press("d"), "Winning streak 2 · best 3");
}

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

#[test]
fn a_replay_steps_both_ways_and_can_be_taken_over() {
    let home = Home::new();
    play_out(home.open(1).press("n Enter"));
    let mut game = home.open(2);
    let start = game.choose("History").press("Enter").screen();
    picture("replay", game.press("Right Right"));
    assert_eq!(game.press("End Home Right Left").screen(), start);
    play_out(game.press("Right t"));
    assert_eq!(home.history("practice"), [Value::Null, json!("repeat")]);
}

#[test]
fn an_exported_run_opens_on_another_machine() {
    let (home, other) = (Home::new(), Home::new());
    let mut game = home.open(1);
    play_out(game.press("n Down Down Right Enter"));
    shows(game.press("r e"), "Exported");
    let text = home.run(&["export"]).out;
    assert_eq!(
        fs::read_to_string(
            fs::read_dir(home.path().join("exports")).unwrap().next().unwrap().unwrap().path()
        )
        .unwrap(),
        text
    );
    let file = other.path().join("run.txt");
    let replay = |text: String| {
        fs::write(&file, text).unwrap();
        other.run(&["replay", file.to_str().unwrap(), "--json"])
    };
    let state: Value = replay(text.replace('\n', "\r\n\r\n")).out.parse().unwrap();
    assert_eq!([state["score"].clone()], *home.history("score"));
    assert!(
        replay(text.replacen("moves:", "moves: skip skip", 1))
            .err
            .contains("line 9, move 2 (skip)")
    );
    assert!(replay(text.replacen("replay: 1", "replay: 2", 1)).err.contains("newer version"));
}

#[test]
fn the_tutorial_is_offered_waits_for_each_move_and_can_be_won() {
    let home = Home::with_config("name = \"Ada\"\nanimations = false\n[keys]\nbarehanded = \"x\"");
    let mut game = home.open(1);
    shows(&mut game, "New here?");
    shows(game.choose("Tutorial").press("s"), "Not yet.");
    picture("tutorial", game.press("Enter Enter Enter Enter"));
    shows(game.press("x Enter s Enter"), "Now finish alone");
    shows(game.press("Enter x 4 Enter 3 Enter 2 Enter Enter Enter"), "cleared the dungeon");
    hides(game.press("Esc"), "New here?");
}

#[test]
fn ascii_mode_draws_nothing_else_and_monochrome_has_no_colour() {
    let home = Home::with_config(
        "name = \"Ada\"\nanimations = false\nascii = true\ntheme = \"monochrome\"",
    );
    let mut game = midgame(&home);
    picture("table_ascii", &mut game);
    for keys in ["", "?", "Right", "Esc Esc", "h", "Esc d"] {
        assert!(game.press(keys).screen().is_ascii());
        assert!(
            game.buffer()
                .content
                .iter()
                .all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset))
        );
    }
}

#[test]
fn an_animation_holds_up_no_key_and_then_lets_the_program_sleep() {
    let home = Home::with_config("name = \"Ada\"");
    let mut game = home.deal("5S 4H 3S 2S 6H");
    picture("hit", game.press("Enter").wait(100));
    assert!(game.model().next_change().unwrap().as_millis() < 50);
    shows(game.press("Enter"), "19/20");
    assert_eq!(game.wait(900).model().next_change().unwrap().as_millis(), 1000);
}

#[test]
fn the_mouse_selects_and_faces_cards_unless_it_is_off() {
    shows(Home::new().deal("2H 5S 3H").click(28, 8).click(28, 8), "15/20");
    let home = Home::with_config("mouse = false");
    shows(home.deal("2H 5S 3H").click(28, 8).click(28, 8), "20/20");
}

#[test]
fn the_settings_screen_writes_the_file_and_keeps_its_comments() {
    let home = Home::with_config(
        "# Mine.\nname = \"Ada\"\ntheme = \"default\" # Looks.\n\n[keys] # Keys.\npause = \"z\"\n",
    );
    let mut game = home.open(1);
    picture("settings", game.choose("Settings"));
    picture("settings_capture", game.press("Down Right Down Down Enter").choose("Skip the room"));
    shows(game.press("z"), "is given to both");
    shows(game.press("Enter b"), "leaves `barehanded` without a key");
    game.press("y Delete Enter Ctrl+k");
    let written = "# Mine.\nname = \"Ada\"\ntheme = \"high-contrast\" # Looks.\nanimations = false\n\n[keys] # Keys.\npause = \"z\"\nskip = \"Ctrl+k\"\n# skip = \"b\"\n";
    assert_eq!(fs::read_to_string(home.config()).unwrap(), written);
    shows(game.press("Esc n Enter Ctrl+k"), "room 2");
}

#[test]
fn plain_mode_plays_a_whole_game_in_words() {
    let home = Home::new();
    let input = "moves\n5d\nbare 8s\nundo\n8S\nskip\ndance\nlook\n2C\nAS\nKS\n";
    snapshot("plain", &home.plain(&["play", "--deck", "5D 8S 2C 3H AS KS"], input));
    assert_eq!(home.history("status"), ["lost"]);
}

#[test]
fn plain_mode_saves_at_the_end_of_input_and_is_chosen_by_a_dumb_terminal() {
    let home = Home::new();
    home.plain(&["play", "--deck", "5D 8S 2C"], "8S");
    let mut command = home.command(&["resume"]);
    command.env("TERM", "dumb");
    assert!(crate::support::Ran::from(command).out.contains("Life 12 of 20."));
}
