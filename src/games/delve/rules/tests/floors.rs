//! What each kind of power does, on floors that are dealt by hand.

use std::ops::RangeInclusive;
use std::sync::Arc;

use crate::engine::{Rng, Seed, joined};
use crate::games::delve::rules::moves::read_card;
use crate::games::delve::rules::proof::is_proved_winnable;
use crate::games::delve::rules::{Event, Floor, Log, Move, Powers, Refusal, Tables};
use crate::rules::{self, Card, Kind, Outcome};
use crate::solver::Solver;

/// Deals these cards under the built-in rules of these names. An edge is written as `Keen 7D`.
fn floor(cards: &str, names: &[&str]) -> Floor {
    let tables = Tables::built_in();
    let mut powers = Powers::none(tables.numbers.longest_paid_chain);
    let charms = tables.charms.iter().map(|charm| &charm.rule);
    let rules: Vec<_> = charms.chain(tables.twists.iter().map(|twist| &twist.rule)).collect();
    for name in names {
        if let Some(rule) = rules.iter().find(|rule| rule.name == *name) {
            powers.add(rule, None);
        } else {
            let (name, card) = name.split_once(' ').unwrap();
            let edge = tables.edges.iter().find(|edge| edge.rule.name == name).unwrap();
            powers.add(&edge.rule, read_card(card));
        }
    }
    for (card, rule) in &tables.helpers {
        powers.add(rule, Some(*card));
    }
    let cards = cards.split(' ').map(|card| read_card(card).unwrap()).collect();
    Floor::deal(cards, 0, Arc::new(powers), &mut Log::ignored()).unwrap()
}

fn table_move(text: &str) -> rules::Move {
    let Ok(Move::Table(mv)) = text.parse() else { panic!("{text}") };
    mv
}

/// Returns what the last move told.
fn play(floor: &mut Floor, moves: &str) -> String {
    let mut told = Vec::new();
    for mv in moves.split(' ') {
        let mut log = Log::kept();
        floor.play(table_move(mv), &mut log).unwrap();
        told = log.events();
    }
    joined(told.iter().filter(|it| !matches!(it, Event::Table(rules::Event::Entered { .. }))), " ")
}

/// Life, weapon, shield and gold after some moves.
fn standing(cards: &str, names: &[&str], moves: &str) -> String {
    let mut floor = floor(cards, names);
    play(&mut floor, moves);
    let weapon = floor.dungeon().weapon().map_or("none".to_owned(), ToString::to_string);
    format!("{} {weapon} {} {}", floor.dungeon().life(), floor.extras().shield, floor.extras().gold)
}

#[test]
fn each_kill_of_a_chain_pays_one_more_up_to_the_limit() {
    let cards = "10D 10S 9S 8S 7S 6S 5S 4S";
    assert_eq!(standing(cards, &[], "10D 10S 9S 8S"), "20 10♦ [8] 0 6");
    assert_eq!(standing(cards, &[], cards), "20 10♦ [4] 0 25");
}

#[test]
fn a_bare_fight_or_a_new_weapon_ends_a_chain() {
    assert_eq!(standing("9D 9S 2S 8S", &[], "9D 9S bare:2S 8S"), "18 9♦ [8] 0 2");
    assert_eq!(standing("9D 9S 8D 8S", &[], "9D 9S 8D 8S"), "20 8♦ [8] 0 2");
    assert_eq!(standing("9D 9S 8D 8S", &["Heirloom"], "9D 9S 8D 8S"), "20 8♦ [8] 0 3");
}

#[test]
fn twists_change_the_rules_as_their_texts_say() {
    for (twist, cards, moves, expected) in [
        ("Thirst", "10S 3H 4H 2S", "10S 3H 4H", "13 none 0 0"),
        ("Brittle", "5D 9S 9C 2S", "5D 9S 9C", "7 5♦ [9] 0 1"),
        ("Toll Gate", "2S 3S 4S 5S 6S", "skip", "18 none 0 0"),
        ("Lurkers", "2H 3H 4H 5S 6H 7H 8H", "2H 3H 4H 5S", "12 none 0 0"),
        ("Thick Hides", "5D 9C 8S 2S", "5D 9C 8S", "10 5♦ [8] 0 3"),
        // A weapon that is ignored is no worse than none.
        ("Thick Hides", "2D 9C", "2D 9C", "11 2♦ [9] 0 1"),
        ("Glass", "9D 9S 8S 7S", "9D 9S 8S 7S", "13 none 0 3"),
        ("Grave Chill", "9D 9S", "9D 9S", "20 9♦ [7] 0 1"),
        ("Famine", "AS 3H 4H 5H", "AS 3H 4H 5H", "15 none 0 0"),
        ("Frenzy", "2S 3S 4S 5H", "2S 3S 4S", "5 none 0 0"),
    ] {
        assert_eq!(standing(cards, &[twist], moves), expected, "{twist}");
    }
}

#[test]
fn only_a_monster_can_kill() {
    assert_eq!(standing("AS 5S 2D 3D", &["Cursed Steel"], "AS 5S 2D 3D"), "1 3♦ 0 0");
}

#[test]
fn charms_and_edges_bend_the_rules_as_their_texts_say() {
    for (name, cards, moves, expected) in [
        ("Long Haft", "5D 7S 9S", "5D 7S 9S", "14 5♦ [7] 0 3"),
        ("Oilcloth", "5D 3S 10S", "5D 3S 10S", "15 5♦ [10] 0 3"),
        ("Whetstone", "5D 9S 8S", "5D 9S 8S", "14 7♦ [8] 0 3"),
        ("Chalice", "2S 9H 4S", "2S 9H 4S", "20 none 6 0"),
        ("Hand Wraps", "5S 5C 6S", "5S 5C 6S", "10 none 0 0"),
        ("Trophy Belt", "2D 8S 7S 3D", "2D 8S 7S 3D", "11 3♦ 0 3"),
        ("Holy Water", "9D 9S 8S 2S 6H", "9D 9S 8S 2S 6H", "20 9♦ [9] 0 6"),
        ("Keen 5D", "5D 9S 6D", "5D 9S", "18 7♦ [9] 0 1"),
        ("Keen 5D", "5D 9S 6D", "5D 6D 9S", "17 6♦ [9] 0 1"),
        ("Spiced 3H", "AS 3H 4H", "AS 3H 4H", "18 none 0 0"),
    ] {
        assert_eq!(standing(cards, &[name], moves), expected, "{name}");
    }
}

#[test]
fn a_helper_is_used_by_engaging_it_and_sent_away_barehanded() {
    for (cards, moves, expected) in [
        ("5D JD", "5D JD", "20 8♦ 0 0"),
        ("5D JD", "5D bare:JD", "20 5♦ 0 0"),
        ("AS 5D QD", "AS 5D QD", "14 none 0 0"),
        ("9D 3S KD", "9D 3S KD", "20 9♦ 0 1"),
        ("AD 9S", "AD 9S", "17 none 0 0"),
        ("AS QH", "AS QH", "13 none 0 0"),
        ("KH 2S AS 3S", "KH bare:2S AS 3S", "15 none 0 0"),
        ("5S 6S AH", "5S 6S AH", "11 none 0 0"),
    ] {
        assert_eq!(standing(cards, &[], moves), expected, "{moves}");
    }
}

#[test]
fn a_porter_brings_a_card_back_in_a_later_room() {
    let mut floor = floor("JH 9H 8S 2S", &[]);
    assert_eq!(play(&mut floor, "JH 9H"), "Your porter put the Elixir 9♥ under the deck.");
    play(&mut floor, "8S 9H 2S");
    assert_eq!((floor.outcome(), floor.dungeon().life()), (Some(Outcome::Won), 18));
}

#[test]
fn a_move_names_each_power_that_changed_it_and_no_other() {
    let mut floor = floor("5D 9C 2C", &["Thick Hides", "Venom", "Buckler", "Honey Pot"]);
    assert_eq!(
        play(&mut floor, "5D 9C"),
        "Thick Hides adds 3 to the blow. Venom takes 3 off the blow. Your shield takes 4. \
         You slew the Orc 9♣ with your 5♦, unharmed. The chain pays 1 gold."
    );
    assert_eq!(
        play(&mut floor, "2C"),
        "You slew the Rat 2♣ with your 5♦, unharmed. The chain pays 2 gold."
    );
}

#[test]
fn a_charm_is_told_to_block_what_a_twist_added() {
    let told = play(&mut floor("2H 3H 6D 7C 4H", &["Snare", "Thick Hides"]), "2H 3H 6D 7C");
    assert!(
        told.starts_with("Thick Hides adds 3 to the blow. Snare takes 3 off the blow."),
        "{told}"
    );
}

#[test]
fn a_card_that_lies_face_down_is_like_any_unseen_one_until_two_are_left() {
    let mut floor = floor("9S 2H 3H 4H 8S", &["Gloom"]);
    let [hidden, unseen] = ["9S", "8S"].map(|card| read_card(card).unwrap());
    assert_eq!(floor.unseen(), [unseen, hidden]);
    for card in [hidden, unseen] {
        let refusal = Refusal::Table(rules::Refusal::NotInRoom(card));
        assert_eq!(floor.check(rules::Move::Barehanded(card)), Err(refusal));
    }
    assert!(!play(&mut floor, "2H").contains("9♠"));
    assert!(play(&mut floor, "3H").ends_with("The hidden card is the Mummy 9♠."));
    assert!(floor.legal_moves().contains(&rules::Move::Face(hidden)));
}

#[test]
fn a_twist_can_forbid_skipping() {
    let refusal = floor("2S 3S 4S 5S 6S", &["Sealed Halls"]).check(rules::Move::Skip).unwrap_err();
    assert_eq!(refusal.to_string(), "You cannot skip on this floor, because of Sealed Halls.");
}

/// Of 60 plain deals of these monsters: how many can be won, and how many the proof finds.
fn winnable_and_proved(monsters: RangeInclusive<u8>) -> (usize, usize) {
    let (mut rng, mut solver) = (Rng::new(Seed(27)), Solver::new());
    let is_dealt = |card: &Card| match card.kind() {
        Kind::Monster => monsters.contains(&card.value()),
        _ => (3..=7).contains(&card.value()),
    };
    let mut cards: Vec<_> = Card::dungeon().filter(is_dealt).collect();
    let (mut winnable, mut proved) = (0, 0);
    for _ in 0..60 {
        rng.shuffle(&mut cards);
        let floor = floor(&joined(&cards, " "), &[]);
        let can_be_won = solver.verdict(floor.dungeon()).unwrap().is_winnable();
        let is_proved = is_proved_winnable(&floor);
        assert!(can_be_won || !is_proved);
        winnable += usize::from(can_be_won);
        proved += usize::from(is_proved);
    }
    (winnable, proved)
}

/// It misses many wins where the pack is nearly too weak, and the door then warns.
#[test]
fn the_proof_never_contradicts_the_exact_solver_and_finds_most_wins_on_a_fair_floor() {
    assert_eq!(winnable_and_proved(4..=11), (60, 59));
    assert_eq!(winnable_and_proved(5..=12), (37, 15));
}
