//! Merchants and endless games.

use scoundrel::Dungeon;
use serde_json::json;

use crate::screens::pictures::picture;
use crate::support::driver::Driver;
use crate::support::{Home, hides, play_out, shows};

#[test]
fn a_merchants_roll_survives_undo_another_order_and_a_reload() {
    let home = Home::new();
    let mut game = home.deal("X1 2S 3S 4S");
    picture("merchant", &mut game);
    let bargain = |game: &mut Driver| {
        game.run::<Dungeon>().unwrap().last_events()[0]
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
fn a_merchant_goes_by_name_and_its_odds_are_whole_and_cover_no_card() {
    let home = Home::with_config("animations = false");
    let mut game = home.deal("X1 QS 10H 5D X2 3C 4C 8S");
    for (columns, rows) in [(40, 12), (80, 24), (120, 40), (160, 48)] {
        game.resize(columns, rows).press("1");
        for words in ["Peddler", "heal 5 life", "5% lose your weapon"] {
            shows(&mut game, words);
        }
        let last_two_cards = |game: &mut Driver| -> Vec<String> {
            let half = |line: &str| line.chars().skip(usize::from(columns / 2)).collect();
            game.screen().lines().take(usize::from(rows / 2)).skip(4).map(half).collect()
        };
        assert_eq!(last_two_cards(&mut game), last_two_cards(game.press("2")));
        shows(&mut game, "Gambler");
        hides(&mut game, "X1");
        hides(&mut game, "X2");
    }
    shows(game.press("s"), "Peddler");
    hides(&mut game, "X1");
    hides(&mut game, "X2");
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
    // The second form begins as the first was left.
    for (luck, keys) in [(1, "n Down Right Enter"), (2, "n Right Down Down Right Enter")] {
        play_out(home.open(luck).press(keys));
    }
    assert_eq!(home.history("mode"), ["classic+endless", "official+endless+merchants"]);
    shows(home.open(3).press("h"), "Number 1 of 1 in official+endless+merchants");
}
