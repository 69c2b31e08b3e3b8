//! The rules, checked on expeditions played at random and on fights set up by hand. This file holds
//! what the tests of each subject share.

mod campaigns;
mod cards;
mod enemies;
mod exploring;

use std::collections::BTreeSet;
use std::sync::{Arc, LazyLock};

use itertools::Itertools;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::combat::{Action, Occasion};
use super::enemy::{Intent, LowHealth, choose_intent, usable_skills};
use super::rooms::{generate_rooms, random_row};
use super::*;
use crate::engine::{Content, Rng, Rules, Seed, Status, Word};

static TABLES: LazyLock<Arc<Tables>> =
    LazyLock::new(|| Arc::new(Tables::read(&Tables::built_in_content()).unwrap()));

/// A move, with the expedition before and after it.
struct Step {
    before: Expedition,
    mv: Move,
    after: Expedition,
    events: Vec<Event>,
}

fn start(seed: u64) -> Expedition {
    Expedition::new(&Setup::default(), Seed(seed), TABLES.clone())
}

/// A large dungeon of any rank, with one of every card, some relics and the health to go far.
fn random_steps(seed: u64) -> Vec<Step> {
    let mut rng = Rng::new(Seed(seed));
    let deck = Some(TABLES.cards.iter().map(|card| (card.id.clone(), 1)).collect());
    let rank = 1 + rng.below(TABLES.ranks.len());
    let setup = Setup { rank, size: Size::Large, deck, ..Setup::default() };
    let mut game = Expedition::new(&setup, Seed(seed), TABLES.clone());
    for (kind, relic) in TABLES.relics.iter().enumerate() {
        if rng.percent(40) {
            game.state.relics.push((kind, relic.charges));
        }
    }
    game.state.health = 300;
    game.state.full_health = 300;
    let mut steps = Vec::new();
    for _ in 0..250 {
        let moves: Vec<_> = game.moves().into_iter().filter(|&mv| mv != Move::Leave).collect();
        let Some(&mv) = rng.pick(&moves) else { break };
        let (after, events) = game.make(mv).unwrap();
        steps.push(Step { before: game, mv, after: after.clone(), events });
        game = after;
    }
    steps
}

/// A fight against sturdy enemies of the first kinds, with only these cards.
fn fight_with(ids: &[&str], enemies: usize) -> Expedition {
    let mut action = Action { game: start(1), events: Vec::new() };
    action.game.state.deck = ids.iter().map(|id| Card::Kind(TABLES.card(id).unwrap())).collect();
    action.game.state.deck.sort();
    action.begin_fight(&(0..enemies).collect::<Vec<_>>(), Occasion::Guards);
    action.game
}

/// A fight against enemies of 100 health, each given by its name and that of its intent.
fn facing(ids: &[&str], row: &[(&str, &str)]) -> Expedition {
    let mut game = fight_with(ids, 1);
    let enemy = |(number, &(name, skill)): (usize, &(&str, &str))| {
        let kind = TABLES.enemies.iter().position(|kind| kind.name == name).unwrap();
        let skill = TABLES.enemies[kind].skills.iter().position(|it| it.name == skill);
        let new = Enemy::new(number, kind, &TABLES.enemies[kind], TABLES.rank(1));
        let intent = skill.map_or(Intent::Move, Intent::Skill);
        Enemy { health: 100, full_health: 100, intent, ..new }
    };
    fight_of(&mut game).enemies = row.iter().enumerate().map(enemy).collect();
    game
}

fn fight_of(game: &mut Expedition) -> &mut Fight {
    let Phase::Fight(fight) = &mut game.state.phase else { panic!("there is no fight") };
    fight
}

fn play(game: &Expedition, id: &str) -> Expedition {
    let card = Card::Kind(TABLES.card(id).unwrap());
    let place = game.fight().unwrap().hand.iter().position(|&held| held == card).unwrap();
    game.make(Move::Play(place)).unwrap().0
}

fn row(game: &Expedition) -> Vec<usize> {
    game.fight().unwrap().enemies.iter().map(|enemy| enemy.number).collect()
}

fn errand(text: &str) -> Errand {
    text.parse().unwrap()
}

fn seeded() -> ProptestConfig {
    ProptestConfig {
        cases: 16,
        rng_seed: RngSeed::Fixed(5),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}
