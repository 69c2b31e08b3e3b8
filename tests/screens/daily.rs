//! The daily deal.

use scoundrel::Dungeon;
use serde_json::{Value, json};

use crate::screens::pictures::picture;
use crate::support::{Home, hides, play_out, shows, snapshot, win, write_history};

const DAY: u64 = 86_400_000;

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

#[test]
fn the_text_to_paste_has_the_rooms_the_accuracy_and_the_coach() {
    let home = Home::new();
    home.plain(&["--daily"], &"1\n2\n3\n4\n".repeat(20));
    let text = home.run(&["daily"]).out;
    let [result, strip, words] = text.lines().collect::<Vec<_>>()[..] else { panic!("{text}") };
    assert!(result.starts_with("Scoundrel daily") && words.contains("The coach"), "{text}");
    assert!(
        strip.chars().count() > 1 && strip.chars().all(|mark| "🟩🔶❌💀".contains(mark)),
        "{text}"
    );
    assert!(home.run(&["daily", "--ascii"]).out.is_ascii());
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
fn a_second_window_is_refused_the_deal_until_the_first_try_ends() {
    let home = Home::new();
    let [mut first, mut second, mut third] = [1, 2, 3].map(|seed| home.open(seed));
    third.press("d");
    first.press("d Enter");
    shows(second.press("d Enter"), "Today's deal is open in another window.");
    assert!(second.run::<Dungeon>().is_none() && third.press("Enter").run::<Dungeon>().is_none());
    play_out(&mut first);
    shows(third.press("Enter"), "this one is practice");
    play_out(&mut third);
    assert_eq!(home.history("practice"), [Value::Null, json!("repeat")]);
}

#[test]
fn a_page_left_open_continues_the_try_that_another_window_left() {
    let home = Home::new();
    let mut page = home.open(1);
    page.press("d");
    home.open(2).press("d Enter s Ctrl+c");
    let run = page.press("Enter").run::<Dungeon>().unwrap();
    assert_eq!((run.moves().len(), run.practice()), (1, None));
}

#[test]
fn a_first_try_that_could_not_be_saved_gives_way_to_one_that_was() {
    let home = Home::new();
    let obstacle = home.path().join("unfinished");
    std::fs::write(&obstacle, "").unwrap();
    let mut first = home.open(1);
    first.press("d Enter");
    std::fs::remove_file(obstacle).unwrap();
    play_out(home.open(2).press("d Enter"));
    play_out(&mut first);
    assert_eq!(home.history("practice"), [Value::Null, json!("repeat")]);
}

#[test]
fn a_try_that_was_never_saved_is_not_used_up() {
    let home = Home::new();
    let obstacle = home.path().join("unfinished");
    std::fs::write(&obstacle, "").unwrap();
    home.open(1).press("d Enter Ctrl+c");
    std::fs::remove_file(obstacle).unwrap();
    play_out(home.open(2).press("d Enter"));
    assert_eq!(home.history("practice"), [Value::Null]);
}

#[test]
fn a_clock_that_was_ahead_uses_up_only_the_day_that_it_showed() {
    let home = Home::new();
    let mut game = home.open(1);
    play_out(game.wait(30 * DAY).press("d Enter"));
    win(game.press("Esc").choose("Challenges").choose("Daily puzzle"));
    hides(game.press("Esc"), "new today");
    hides(home.open(2).choose("Challenges"), "done today");
}

#[test]
fn a_page_left_open_turns_at_midnight() {
    let home = Home::new();
    let mut game = home.open(1);
    play_out(game.press("d Enter"));
    shows(game.press("Esc").choose("Challenges"), "Daily deal done today");
    let until_midnight = game.model().next_change().unwrap().as_millis() as u64;
    assert!(until_midnight.abs_diff(DAY / 2) < 60_000);
    shows(game.wait(until_midnight), "Daily deal new today");
    shows(game.choose("Daily deal").wait(DAY), "Daily deal, 2030-06-17");
}

#[test]
fn a_daily_finished_after_midnight_can_be_shared() {
    let home = Home::new();
    let mut game = home.open(1);
    play_out(game.press("d Enter").wait(DAY));
    shows(game.press("d c"), "Sent to the clipboard");
    shows(&mut game, "Scoundrel daily 2030-06-15");
    shows(game.press("Right Enter"), "daily 2030-06-16");
    let mut later = home.open(2);
    shows(later.wait(DAY).press("d c"), "Sent to the clipboard");
    shows(&mut later, "Scoundrel daily 2030-06-15");

    write_history(&home, [json!({"daily": "2020-01-01", "date": jiff::Timestamp::now()})]);
    assert!(home.run(&["daily"]).out.starts_with("Scoundrel daily 2020-01-01: won"));
}

#[test]
fn a_past_day_is_the_same_deal_and_is_practice() {
    let (home, friend) = (Home::new(), Home::new());
    let mut on_the_day = friend.open(1);
    play_out(on_the_day.press("d Enter"));
    shows(&mut on_the_day, "scoundrel play --daily --date 2030-06-15");

    let mut game = home.open(2);
    picture("daily_past", game.wait(2 * DAY).press("d Left Left"));
    shows(game.press("Enter"), "so it is practice");
    play_out(&mut game);
    hides(&mut game, "Share your result");
    assert_eq!(home.history("seed"), friend.history("seed"));
    assert_eq!(home.history("practice"), ["chosen"]);
    hides(game.press("d"), "Scoundrel daily");
    shows(game.press("Right Right Right"), "Daily deal, 2030-06-17");
}

#[test]
fn a_date_plays_a_past_day_or_today_and_never_a_day_to_come() {
    let home = Home::new();
    let past = home.plain(&["play", "--daily", "--date", "2026-03-01"], "");
    assert!(past.starts_with("Scoundrel, classic, daily 2026-03-01, practice."), "{past}");
    assert!(Home::new().plain(&[], "daily 2026-03-01\n").ends_with(&past));

    let today = jiff::Timestamp::now().strftime("%F").to_string();
    let counted = home.plain(&["play", "--daily", "--date", &today], "");
    assert_eq!(counted, Home::new().plain(&["play", "--daily"], ""));

    assert!(home.plain(&[], "daily 9999-01-01\n").contains("is not out yet"));
    for (options, cause) in [
        (&["--daily", "--date", "9999-01-01"][..], "is not out yet"),
        (&["--daily", "--date", "2026-02-30"], "that is no date"),
        (&["--date", "2026-03-01"], "needs --daily"),
    ] {
        let ran = home.run(&[&["play"], options].concat());
        assert!(ran.code == 2 && ran.err.contains(cause), "{options:?}: {}", ran.err);
    }
}
