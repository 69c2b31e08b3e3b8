//! The coach's chances and reasons, against the rules.

use std::collections::BTreeSet;

use itertools::Itertools;
use proptest::prelude::*;
use proptest::sample::{Index, subsequence};
use scoundrel::Bot;
use scoundrel::internal::{Blow, Fact, Reason, Way};
use scoundrel::{
    Card, Coach, Deck, Dungeon, Event, Kind, Move, Outcome, RuleSet, Setup, Solver, View,
};
use serde_json::Value;

use crate::support::{Home, advance, any_rules, played, seeded};

#[test]
fn every_ending_gets_its_exact_chances() {
    let cases =
        include_str!("../cases/endings.jsonl").lines().map(|it| it.parse::<Value>().unwrap());
    let mut coach = Coach::new();
    assert_eq!(cases.clone().count(), 30);
    for case in cases {
        let [rules, deck, moves] = ["rules", "deck", "moves"].map(|it| case[it].as_str().unwrap());
        let setup = Setup::new(rules.parse().unwrap()).with_deck(deck.parse().unwrap());
        let moves = moves.split(' ').map(|mv| mv.parse().unwrap()).collect_vec();
        let advice = coach.advise(&View::from(&played(&Dungeon::new(&setup, 0), &moves))).unwrap();
        for (mv, truth) in case["chances"].as_object().unwrap() {
            let chance = advice.win_chance(mv.parse().unwrap()).unwrap();
            assert!((chance - truth.as_f64().unwrap()).abs() < 1e-4, "{mv}: {chance} in {case}");
        }
    }
}

#[test]
fn a_move_that_loses_for_sure_is_given_no_chance() {
    let moves = "8D JC 3H bare:3C bare:6C 6H skip 8C 2H 5H 8S 5S 3D 9D QS 10C 7S 3S 2C 2D 7C 10H 9C 9H 4S 10D KS QC JS bare:2S 8H skip 6S 5C";
    let hint = Home::new().json(&["hint", "--seed", "969229152", "--moves", moves]);
    let potion = hint["moves"].as_array().unwrap().iter().find(|it| it["move"] == "7H").unwrap();
    assert_eq!(potion["win_chance"], 0.0);
}

/// The share of these games, which all look alike, that a move and the best play after it win.
fn brute_force(alike: &[Dungeon], mv: Move) -> f64 {
    let mut groups: Vec<(View, Vec<Dungeon>)> = Vec::new();
    for next in alike.iter().map(|dungeon| dungeon.play(mv).unwrap().0) {
        let view = View::from(&next);
        match groups.iter_mut().find(|group| group.0 == view) {
            Some(group) => group.1.push(next),
            None => groups.push((view, vec![next])),
        }
    }
    let wins = groups.iter().map(|(view, group)| {
        let mut best = f64::from(view.outcome() == Some(Outcome::Won));
        for mv in view.legal_moves() {
            if best < 1.0 {
                best = best.max(brute_force(group, mv));
            }
        }
        best * group.len() as f64
    });
    wins.sum::<f64>() / alike.len() as f64
}

/// Cards among which the choice of move often decides the game.
fn hard_cards() -> Vec<Card> {
    let cards = "3S 5C 7S 8C 9S 10C JS QC 4D 7D 3H 6H".split(' ');
    cards.map(|card| card.parse().unwrap()).collect()
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn the_chances_of_a_short_deck_agree_with_brute_force(
        rules in any_rules(),
        cards in subsequence(hard_cards(), 6..=8).prop_shuffle(),
    ) {
        let deal = |unseen: Vec<Card>| {
            let deck = Deck::new([&cards[..4], &unseen].concat()).unwrap();
            Dungeon::new(&Setup::new(rules).with_deck(deck), 0)
        };
        let alike = cards[4..].iter().copied().permutations(cards.len() - 4).map(deal).collect_vec();
        let advice = Coach::new().advise(&View::from(&alike[0])).unwrap();
        for mv in alike[0].legal_moves() {
            prop_assert!((advice.win_chance(mv).unwrap() - brute_force(&alike, mv)).abs() < 1e-4, "{}", mv);
        }
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn the_coach_gives_the_same_advice_whatever_the_hidden_order(
        rules in any_rules(), seed: u64, turn in 1..30usize, choices in proptest::collection::vec(any::<Index>(), 0..5),
    ) {
        let start = Dungeon::new(&Setup::new(rules), seed);
        let (dungeon, moves) = advance(start.clone(), &choices);
        let mut cards: Vec<_> = start.room().chain(start.deck()).collect();
        let seen = cards.len() - (dungeon.deck_size() - dungeon.skipped().len());
        cards[seen..].reverse();
        cards[seen..].rotate_left(turn.min(44 - seen));
        let other = Dungeon::new(&Setup::new(rules).with_deck(Deck::new(cards).unwrap()), !seed);
        let other = played(&other, &moves);
        prop_assert_eq!(View::from(&dungeon), View::from(&other));
        let mut used = Coach::new();
        used.advise(&View::from(&start));
        prop_assert_eq!(Coach::new().advise(&View::from(&dungeon)), used.advise(&View::from(&other)));
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn every_fact_of_a_reason_is_true(
        rules in any_rules(), seed: u64, choices in proptest::collection::vec(any::<Index>(), 12),
    ) {
        let (mut dungeon, mut coach) = (Dungeon::new(&Setup::new(rules), seed), Coach::new());
        for choice in choices {
            let view = View::from(&dungeon);
            let Some(advice) = coach.advise(&view) else { break };
            for played in [None, Some(*choice.get(&view.legal_moves()))] {
                let reason = coach.reason(&view, &advice, played).unwrap();
                check(&dungeon, &reason);
                prop_assert!(reason.to_string().ends_with('.'));
            }
            for _ in 0..4 {
                if dungeon.outcome().is_none() {
                    dungeon = played(&dungeon, &[coach.choose(&View::from(&dungeon))]);
                }
            }
        }
    }
}

fn can_be_won(dungeon: &Dungeon) -> bool {
    Solver::new().verdict(dungeon).unwrap().is_winnable()
}

fn check(dungeon: &Dungeon, reason: &Reason) {
    match reason {
        Reason::Comparison { better, worse, facts } => {
            check_way(dungeon, better);
            check_way(dungeon, worse);
            assert!(better.chance > worse.chance);
            facts.iter().for_each(|fact| check_fact(dungeon, [better, worse], fact));
        }
        Reason::AllEqual(way) => check_way(dungeon, way),
        Reason::Hopeless => assert!(!can_be_won(dungeon)),
        Reason::Gamble(_) => panic!("there is no merchant"),
    }
}

fn events(dungeon: &Dungeon, moves: &[Move]) -> Vec<Event> {
    (0..moves.len())
        .map(|at| played(dungeon, &moves[..at]).play(moves[at]).unwrap().1.remove(0))
        .collect()
}

fn check_way(dungeon: &Dungeon, way: &Way) {
    let end = played(dungeon, &way.moves);
    assert!(end.outcome().is_some() || end.room_number() == dungeon.room_number() + 1);
    assert_eq!((way.life, way.weapon.as_ref()), (end.life(), end.weapon()));
    let stays = |card: &Card| end.life() > 0 && !way.is_skip() && end.room().contains(card);
    assert_eq!(way.carried, dungeon.room().find(stays));
    let potions: u8 = way.faced(Kind::Potion).map(Card::value).sum();
    assert_eq!(way.life, dungeon.life() + i32::from(potions - way.wasted) - i32::from(way.damage));
}

/// The monster must be still to come after the way, and cost this with the way's weapon.
fn check_blow(dungeon: &Dungeon, way: &Way, Blow { monster, cost }: Blow) {
    let end = played(dungeon, &way.moves);
    assert!(end.room().chain(end.deck()).contains(&monster));
    let strict = u8::from(end.rules() == RuleSet::Strict);
    let weapon =
        end.weapon().filter(|it| it.rating().is_none_or(|it| monster.value() + strict <= it));
    assert_eq!(cost, monster.value().saturating_sub(weapon.map_or(0, |it| it.value())));
}

fn check_fact(dungeon: &Dungeon, [better, worse]: [&Way; 2], fact: &Fact) {
    let view = View::from(dungeon);
    let is_to_come = |way: &Way, card: &Card| {
        let end = played(dungeon, &way.moves);
        end.room().chain(end.deck()).contains(card)
    };
    match fact {
        Fact::Loses { line, blow, life } => {
            assert!(line[0] == worse.first() && !can_be_won(&played(dungeon, &line[..1])));
            assert_eq!(played(dungeon, &line[..line.len() - 1]).life(), *life);
            assert_eq!(played(dungeon, line).life(), life - i32::from(blow.cost));
            assert!(*life <= blow.cost.into() && line.last().unwrap().card() == Some(blow.monster));
        }
        Fact::LosesEveryOrder { unseen } => {
            assert_eq!(&BTreeSet::from_iter(unseen.iter().copied()), view.unseen());
            // With three unseen at most, the next room shows all: to see the order would not help.
            let orders = (0..if unseen.len() <= 3 { 12 } else { 0 }).map(|seed| view.sample(seed));
            assert!(orders.into_iter().all(|it| !can_be_won(&played(&it, &worse.moves))));
        }
        Fact::StrikesBetter { blows } => {
            for &[mine, theirs] in blows {
                check_blow(dungeon, better, mine);
                check_blow(dungeon, worse, theirs);
                assert!(mine.monster == theirs.monster && mine.cost < theirs.cost);
            }
        }
        Fact::KeepsLife { more, dangers } => {
            assert!(*more > 0 && *more == better.life - worse.life);
            dangers.iter().for_each(|&blow| check_blow(dungeon, worse, blow));
        }
        Fact::WastesHealing { more, potions } => {
            assert!(*more > 0 && better.wasted + more == worse.wasted);
            let drunk = events(dungeon, &worse.moves).into_iter().filter_map(|event| match event {
                Event::Drank { potion, .. } => Some(potion),
                _ => None,
            });
            assert_eq!(*potions, drunk.collect_vec());
        }
        Fact::Saves { card, for_monsters } => {
            assert!(is_to_come(better, card) && !is_to_come(worse, card));
            assert!(
                for_monsters.iter().all(|it| it.kind() == Kind::Monster && is_to_come(better, it))
            );
        }
        Fact::LeavesMonster { later } => {
            check_blow(dungeon, worse, *later);
            assert!(worse.carried == Some(later.monster) && !is_to_come(better, &later.monster));
        }
        Fact::ClearsRoom { monsters, damage, dangers } => {
            let slain =
                dungeon.room().filter(|it| it.kind() == Kind::Monster && !is_to_come(better, it));
            assert_eq!((*monsters, *damage), (slain.map(Card::value).sum(), better.damage));
            assert!(worse.is_skip());
            dangers.iter().for_each(|&blow| check_blow(dungeon, worse, blow));
        }
        Fact::SeesMore { unseen } => {
            assert_eq!(View::from(&played(dungeon, &[Move::Skip])).unseen().len(), *unseen);
            assert!(better.is_skip() && view.unseen().len() > 1);
        }
    }
}

#[test]
fn the_coach_wins_most_games_the_student_half_and_greedy_almost_none() {
    let wins = |player, games| {
        let report = Home::new().json(&["simulate", "--player", player, "--games", games]);
        report["wins"].as_u64().unwrap()
    };
    assert!(wins("best", "10") >= 8);
    assert!(wins("student", "200") >= 100);
    assert!(wins("greedy", "200") <= 10);
}

#[test]
fn variants_get_a_hint_without_chances() {
    for variant in ["--endless", "--merchants"] {
        let hint = Home::new().json(&["hint", "--seed", "1", variant]);
        assert!(hint["best"].is_string() && hint["moves"][0]["win_chance"].is_null());
    }
}
