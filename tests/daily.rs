//! The daily deal.

use serde_json::{Value, json};

use crate::screens::picture;
use crate::support::{Home, play_out, shows, snapshot, write_history};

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
fn a_missed_day_ends_the_daily_streak() {
    let home = Home::new();
    write_history(
        &home,
        [8, 9, 10, 13, 14].map(|day| json!({"daily": format!("2030-06-{day:02}")})),
    );
    shows(home.open(1).press("d"), "Winning streak 2 · best 3");
}
