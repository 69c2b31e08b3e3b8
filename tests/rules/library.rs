//! The library as the author of a bot uses it: through the public API only.

use std::collections::BTreeSet;

use scoundrel::{
    Bot, Card, Coach, Dungeon, Move, Outcome, PositionError, Preview, ROOM_SIZE, Refusal, RuleSet,
    Setup, Suit, View, evaluate,
};
use serde_json::{Value, json};

fn cards(text: &str) -> Vec<Card> {
    text.split_whitespace().map(|card| card.parse().unwrap()).collect()
}

fn mv(text: &str) -> Move {
    text.parse().unwrap()
}

fn setup(deck: &str) -> Setup {
    Setup::new(RuleSet::Official).with_deck(deck.parse().unwrap())
}

fn play(dungeon: Dungeon, moves: &str) -> Dungeon {
    moves.split_whitespace().fold(dungeon, |dungeon, text| dungeon.play(mv(text)).unwrap().0)
}

/// The third room, after a skip, a fight and a potion.
fn midgame() -> Dungeon {
    let setup = setup("AS 2C KS 3C 7D 9S 4S 5H 6C 2H 8S QC 3D JS");
    play(Dungeon::new(&setup, 7), "skip 7D 9S 4S 5H")
}

fn leftmost(view: &View) -> Move {
    view.legal_moves()[0]
}

#[test]
fn a_card_has_a_suit() {
    let suits: Vec<_> = cards("AS 2C 7D 10H X1").into_iter().map(Card::suit).collect();
    assert_eq!(suits, [Suit::Spades, Suit::Clubs, Suit::Diamonds, Suit::Hearts, Suit::Jokers]);
}

#[test]
fn a_view_shows_all_that_a_player_sees() {
    let view = View::from(&midgame());
    assert_eq!((view.rules(), view.is_endless()), (RuleSet::Official, false));
    assert_eq!(view.life(), 20);
    assert_eq!(view.weapon().unwrap().to_string(), "7♦ [4]");
    let places: [Option<Card>; ROOM_SIZE] = ["", "6C", "2H", "8S"].map(|card| card.parse().ok());
    assert_eq!((view.places(), midgame().places()), (places, places));
    assert_eq!(view.room().collect::<Vec<_>>(), cards("6C 2H 8S"));
    assert_eq!(view.unseen(), &BTreeSet::from_iter(cards("JS QC 3D")));
    assert_eq!(view.skipped(), cards("AS 2C KS 3C"));
    assert_eq!(view.faced(), cards("7D 9S 4S 5H"));
    assert_eq!((view.deck_size(), view.room_number(), view.lap()), (7, 3, 1));
    assert!(view.drank_here());
    assert_eq!(view.bargains().count(), 0);
    assert_eq!((view.outcome(), view.score()), (None, None));
    assert_eq!(view.legal_moves(), ["6C", "bare:6C", "2H", "8S", "bare:8S"].map(mv));
    assert_eq!(view.check(Move::Skip), Err(Refusal::RoomBegun));
    assert!(matches!(view.preview(mv("8S")), Ok(Preview::Certain { life: 12, .. })));
}

#[test]
fn a_view_shows_laps_merchants_and_the_end() {
    let endless = play(Dungeon::new(&setup("2S 3H").with_endless(true), 0), "3H 2S");
    let view = View::from(&endless);
    assert_eq!((view.is_endless(), view.lap(), view.room_number()), (true, 2, 2));

    let view = View::from(&Dungeon::new(&setup("X1 2S"), 0));
    let odds: Vec<_> = view.bargains().map(|(_, percent)| percent).collect();
    assert_eq!(odds, [20, 10, 15, 15, 15, 10, 10, 5]);
    assert!(matches!(view.preview(mv("X1")), Ok(Preview::Gamble { boon_percent: 60, .. })));

    let won = View::from(&play(Dungeon::new(&setup("2S 3H"), 0), "2S 3H"));
    assert_eq!((won.outcome(), won.score()), (Some(Outcome::Won), Some(23)));
    assert_eq!(won.check(Coach::new().choose(&won)), Err(Refusal::GameOver));
}

#[test]
fn a_view_hides_the_seed_and_the_order_of_the_unseen_cards() {
    let one = View::from(&Dungeon::new(&setup("2S 3S 4S X1 5S 6D 7H"), 1));
    let other = View::from(&Dungeon::new(&setup("2S 3S 4S X1 7H 5S 6D"), 2));
    assert_eq!(format!("{one:?}"), format!("{other:?}"));
    assert_eq!(one.sample(9), other.sample(9));
    let orders: BTreeSet<Vec<_>> = (0..60).map(|seed| one.sample(seed).deck().collect()).collect();
    assert_eq!(orders.len(), 6);
}

#[test]
fn an_evaluation_counts_wins_and_scores() {
    let won = evaluate(&mut leftmost, &setup("5D 8S"), 0..4).unwrap();
    assert_eq!(won.to_string(), "won 4 of 4: 100.0% (95% interval 51.0 to 100.0), mean score 17.0");
    let lost = evaluate(&mut leftmost, &setup("AS KS 2C"), [5]).unwrap();
    assert_eq!((lost.wins, lost.games, lost.win_rate(), lost.mean_score()), (0, 1, 0.0, -9.0));
    let none = evaluate(&mut leftmost, &Setup::default(), []).unwrap();
    assert_eq!((none.win_rate(), none.interval(), none.mean_score()), (0.0, (0.0, 1.0), 0.0));
}

#[test]
fn the_coach_is_a_bot() {
    let mut coach: Box<dyn Bot> = Box::new(Coach::new());
    let results = evaluate(coach.as_mut(), &Setup::default(), 4..7).unwrap();
    assert_eq!((results.wins, results.games, results.total_score), (2, 3, -130));
    assert_eq!(
        results.to_string(),
        "won 2 of 3: 66.7% (95% interval 20.8 to 93.9), mean score -43.3"
    );
}

#[test]
fn the_coach_explains_its_move_until_the_game_is_over() {
    let dungeon = Dungeon::new(&setup("KS 10D 9C"), 0);
    let reason = Coach::new().explain(&View::from(&dungeon)).unwrap();
    assert!(reason.contains("The best line is 10♦, K♠, 9♣."), "{reason}");
    assert_eq!(Coach::new().explain(&View::from(&play(dungeon, "10D KS 9C"))), None);
}

#[test]
fn an_illegal_move_is_an_error_that_says_where_and_why() {
    let error = evaluate(&mut |_: &View| Move::Skip, &Setup::default(), 3..9).unwrap_err();
    assert_eq!(error.refusal, Refusal::SkippedLastRoom);
    assert_eq!(
        error.to_string(),
        "the bot chose `skip` as move 2 of seed 3: You cannot skip two rooms in a row."
    );
}

#[test]
fn an_endless_game_is_stopped_at_the_move_limit() {
    // Each of the 10,000 laps slays the 2♠, and the potion heals the damage.
    let results = evaluate(&mut leftmost, &setup("2S 9H").with_endless(true), [0]).unwrap();
    assert_eq!((results.wins, results.unfinished, results.total_score), (0, 1, 20_000));
    assert!(results.to_string().ends_with("mean score 20000.0, 1 unfinished"));
}

#[test]
fn a_position_is_saved_as_json() {
    let saved = json!({
        "rules": "official", "endless": false, "seed": "7",
        "hero": {"life": 20, "weapon": {"value": 7, "rating": 4, "slain": ["9S", "4S"]}},
        "room": [null, "6C", "2H", "8S"], "unseen": ["QC", "3D", "JS"],
        "skipped": ["AS", "2C", "KS", "3C"], "faced": ["7D", "9S", "4S", "5H"],
        "room_begun": true, "drank_here": true, "skipped_last": false,
        "room_number": 3, "lap": 1, "slain": 13,
    });
    assert_eq!(midgame().to_json().parse::<Value>().unwrap(), saved);
    assert_eq!(Dungeon::from_json(&saved.to_string()), Ok(midgame()));
    assert_eq!(serde_json::from_value::<Dungeon>(saved).unwrap(), midgame());
}

#[test]
fn a_loaded_position_keeps_its_merchants_and_their_rolls() {
    for seed in 0..20 {
        let dungeon = play(Dungeon::new(&setup("7D X1 X2 9S"), seed), "7D");
        let loaded = Dungeon::from_json(&dungeon.to_json()).unwrap();
        assert_eq!(loaded.bargains().count(), 8);
        assert_eq!(loaded.play(mv("X1")), dungeon.play(mv("X1")));
    }
}

#[test]
fn an_impossible_position_is_refused_with_the_reason() {
    let cases = [
        ("/unseen/0", json!("6C"), "card 4: 6C is in the deck twice"),
        ("/hero/life", json!(21), "life is out of range"),
        ("/hero/life", json!(-14), "life is out of range"),
        ("/hero/weapon/value", json!(15), "no such weapon exists"),
        ("/hero/weapon/rating", json!(0), "no such weapon exists"),
        ("/hero/weapon/slain/0", json!("5H"), "no such weapon exists"),
        ("/room", json!([null, null, null, "8S"]), "the room lacks cards"),
        ("/room/0", json!("10D"), "the room is begun, but no card of it was faced"),
        ("/room_number", json!(0), "rooms are numbered from 1"),
        ("/lap", json!(2), "no such lap exists"),
    ];
    let fresh_room_cases = [
        ("/drank_here", json!(true), "a card was faced, but the room is not begun"),
        ("/skipped_last", json!(true), "the last room was skipped, but no card was"),
    ];
    let fresh = Dungeon::new(&Setup::default(), 0);
    for (dungeon, cases) in [(midgame(), &cases[..]), (fresh, &fresh_room_cases[..])] {
        for (field, value, why) in cases {
            let mut saved = serde_json::to_value(&dungeon).unwrap();
            *saved.pointer_mut(field).unwrap() = value.clone();
            let error = Dungeon::from_json(&saved.to_string()).unwrap_err();
            assert_eq!(error, PositionError::Impossible(why.to_string()));
            let through_serde = serde_json::from_value::<Dungeon>(saved).unwrap_err();
            assert_eq!(through_serde.to_string(), format!("the position is impossible: {why}"));
        }
    }
}

#[test]
fn text_that_is_not_a_position_is_refused() {
    for text in ["", "{}", "7D QS", &midgame().to_json().replace("QC", "QH")] {
        assert!(matches!(Dungeon::from_json(text), Err(PositionError::Unreadable(_))), "{text}");
    }
}
