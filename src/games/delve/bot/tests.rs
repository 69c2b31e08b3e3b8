//! The computer players use only what a person sees, and the best of them plays well.

use std::sync::Arc;

use super::playout::follow;
use super::simple::student;
use super::table::best_plan;
use super::{Bot, Shopping, hint};
use crate::bot::players::Player;
use crate::engine::{Rng, Seed};
use crate::games::delve::rules::{Delve, Floor, Log, Powers, Setup, Stage, Tables};
use crate::rules::{Card, Kind, Outcome};

fn start(seed: u64) -> Delve {
    Delve::new(&Setup::default(), Seed(seed), Arc::new(Tables::built_in().clone())).unwrap()
}

#[test]
fn the_order_of_the_hidden_cards_changes_no_choice() {
    let tables = Tables::built_in();
    let gloom = tables.twists.iter().find(|twist| twist.rule.name == "Gloom").unwrap();
    let powers = Arc::new(start(0).build.powers(std::slice::from_ref(&gloom.rule), tables));
    let mut cards: Vec<_> =
        Card::dungeon().filter(|card| (3..=8).contains(&card.value())).collect();
    let mut rng = Rng::new(Seed(1));
    rng.shuffle(&mut cards);
    let mut floor = Floor::deal(cards, 0, powers, &mut Log::ignored()).unwrap();
    while floor.outcome().is_none() {
        let line = best_plan(&floor, 0.0, Seed(0)).unwrap().line;
        let other = floor.sample(&mut rng);
        assert_eq!(best_plan(&other, 0.0, Seed(0)).unwrap().line, line);
        assert_eq!(student(&other), student(&floor));
        follow(&mut floor, &line);
    }
    assert_eq!(floor.outcome(), Some(Outcome::Won));
}

#[test]
fn the_best_player_wins_floors_that_the_student_loses() {
    let is_dealt = |card: &Card| match card.kind() {
        Kind::Monster => (4..=11).contains(&card.value()),
        _ => (3..=7).contains(&card.value()),
    };
    let (mut cards, mut rng) =
        (Card::dungeon().filter(is_dealt).collect::<Vec<_>>(), Rng::new(Seed(2)));
    let mut wins = [0, 0];
    for _ in 0..12 {
        rng.shuffle(&mut cards);
        for (wins, is_best) in wins.iter_mut().zip([true, false]) {
            let mut floor =
                Floor::deal(cards.clone(), 0, Arc::new(Powers::none(0)), &mut Log::ignored())
                    .unwrap();
            while floor.outcome().is_none() {
                let line = if is_best {
                    best_plan(&floor, 0.0, Seed(0)).unwrap().line
                } else {
                    student(&floor).unwrap()
                };
                follow(&mut floor, &line);
            }
            *wins += usize::from(floor.outcome() == Some(Outcome::Won));
        }
    }
    assert!(wins[0] >= 6 && wins[0] >= wins[1] + 2, "{wins:?}");
}

#[test]
fn a_hint_is_a_legal_move_at_every_stage() {
    let (mut delve, mut bot) = (start(3), Bot::new(Player::Best, Shopping::Random, Seed(0)));
    let mut stages_met = Vec::new();
    while delve.cleared.len() < 2 {
        let stage = std::mem::discriminant(&delve.stage);
        if !stages_met.contains(&stage) || matches!(delve.stage, Stage::Peddler(_)) {
            stages_met.push(stage);
            assert!(delve.allowed_moves().contains(&hint(&delve).unwrap().best));
        }
        (delve, _) = delve.after(bot.choose(&delve).unwrap()).unwrap();
    }
    assert!(stages_met.len() >= 4);
}
