//! Playing a hand: a search over the cards of one turn, and a judgement of where they leave it.

use std::cmp::Reverse;

use itertools::Itertools;

use crate::engine::Rng;
use crate::games::expedition::rules::{Card, Enemy, Expedition, Move, Skill, SkillEffect, stacks};

/// The width of the beam search: how many of the best lines of play are extended by another card.
const BEAM: usize = 8;
/// Edited tables may give an enemy any number of skills.
const MOST_OUTCOMES: usize = 256;
const DEATH: i32 = -1_000_000;

#[derive(Clone)]
pub struct Plan {
    /// The cards to play before ending the turn, each with its move.
    pub plays: Vec<(Card, Move)>,
    pub after: Expedition,
    value: i32,
}

impl Plan {
    pub fn first_move(&self) -> Move {
        self.plays.first().map_or(Move::EndTurn, |&(_, mv)| mv)
    }
}

/// `game` must be the player's view, since cards are tried out in it.
pub fn plan(game: &Expedition) -> Plan {
    let mut best = Plan { plays: Vec::new(), after: game.clone(), value: value(game, game) };
    let mut lines = vec![best.clone()];
    // With no limit on plays, the order matters little and the lines are long.
    let beam = if game.plays_left().is_some() { BEAM } else { 2 };
    while !lines.is_empty() {
        lines = lines.iter().flat_map(|line| extensions(game, line)).collect();
        lines.sort_by_key(|line| Reverse(line.value));
        // Lines of equal value are usually the same cards in another order.
        lines.dedup_by_key(|line| line.value);
        lines.truncate(beam);
        if let Some(line) = lines.first()
            && line.value > best.value
        {
            best = line.clone();
        }
    }
    best
}

/// A random card that would not be wasted, or the end of the turn if there is none.
pub fn careless_move(game: &Expedition, rng: &mut Rng) -> Move {
    let mut plays = game.moves();
    plays.retain(|&mv| mv != Move::EndTurn && game.wasted_by(mv).is_none());
    rng.pick(&plays).copied().unwrap_or(Move::EndTurn)
}

/// Every line of play that adds one card to `line`.
fn extensions(start: &Expedition, line: &Plan) -> Vec<Plan> {
    let hand = line.after.fight().map(|fight| stacks(&fight.hand)).unwrap_or_default();
    let plans = hand.into_iter().filter_map(|stack| {
        let mv = Move::Play(stack.place);
        let (after, _) = line.after.make(mv).ok()?;
        if after.fight().is_some() && wastes_a_cure(&line.after, mv) {
            return None;
        }
        let plays = [&line.plays[..], &[(stack.card, mv)]].concat();
        Some(Plan { plays, value: value(start, &after), after })
    });
    plans.collect()
}

fn wastes_a_cure(game: &Expedition, mv: Move) -> bool {
    matches!(game.wasted_by(mv), Some(Card::Kind(kind)) if game.tables.cards[kind].works_once_a_fight())
}

/// The skills that an enemy may be about to use. If it has changed its plan since `start`, its new
/// intent is only one roll of the dice, so all that it could have picked count alike.
fn likely_intents<'a>(
    start: &Expedition,
    game: &'a Expedition,
    (place, enemy): (usize, &Enemy),
) -> Vec<(&'a Skill, i32)> {
    let mut before = start.fight().into_iter().flat_map(|fight| &fight.enemies);
    if before.any(|it| it.number == enemy.number && it.intent == enemy.intent) {
        game.intent(enemy).into_iter().collect()
    } else {
        game.possible_intents(enemy, place)
    }
}

/// What the enemies' turn will cost, on average and at worst.
fn likely_damage(game: &Expedition, intents: &[Vec<(&Skill, i32)>]) -> (i32, i32) {
    let Some(fight) = game.fight() else { return (0, 0) };
    // The blockable and the piercing damage of each way in which the dice can fall.
    let mut outcomes = vec![(0, 0)];
    for (enemy, choices) in fight.enemies.iter().zip(intents) {
        if choices.is_empty() {
            continue;
        }
        let add = |((blows, piercing), &(skill, _)): ((i32, i32), &(&Skill, i32))| {
            let blow = game.blow(enemy, skill);
            if skill.effect.pierces() { (blows, piercing + blow) } else { (blows + blow, piercing) }
        };
        outcomes =
            outcomes.into_iter().cartesian_product(choices).map(add).take(MOST_OUTCOMES).collect();
    }
    let dark = game.dark_damage(fight);
    let costs =
        outcomes.iter().map(|(blows, piercing)| (blows - fight.block).max(0) + piercing + dark);
    (costs.clone().sum::<i32>() / outcomes.len() as i32, costs.max().unwrap_or(0))
}

/// What ending the turn here is worth, in hundredths of a point of health.
fn value(start: &Expedition, game: &Expedition) -> i32 {
    let state = &game.state;
    let rank = game.rank();
    let row = game.fight().map_or(&[][..], |fight| &fight.enemies);
    let intents: Vec<_> =
        row.iter().enumerate().map(|it| likely_intents(start, game, it)).collect();
    let (damage, worst_damage) = likely_damage(game, &intents);
    let health = state.health - damage;
    let is_boss = start.fight().is_some_and(|fight| fight.boss);
    let used_up = (state.consumed.len() - start.state.consumed.len()) as i32;
    let hero = 100 * health.min(9999)
        - 5 * rank.enemy_damage * state.fatigue.min(999)
        - used_up * if is_boss { 300 } else { 20 * rank.enemy_damage };
    let Some(fight) = game.fight() else { return hero.saturating_add(2 * rank.enemy_damage) };
    // What a point of an enemy's health will cost the player before it is gone. It rises with the
    // turns, so that the player does not wait for ever for a safe moment.
    let urgency = 40 + 5 * fight.turn.min(30);
    let price = i64::from((urgency * rank.enemy_damage / rank.enemy_health).max(1));
    // A boss's health counts for more than that of its escort, which it may replace.
    let halves = |enemy: &Enemy| if game.tables.enemies[enemy.kind].boss { 3 } else { 2 };
    let left: i64 = row.iter().map(|enemy| health_after_venom(enemy) * halves(enemy) / 2).sum();
    let usual_hit = i64::from(rank.enemy_health / 25 + fight.might).max(1);
    let might = i64::from(fight.might) * left / usual_hit * 3 / 4;
    let menace: i64 =
        row.iter().zip(&intents).map(|(enemy, its)| menace(game, enemy, its, price)).sum();
    let value = i64::from(hero) - (left - might) * price - menace;
    let risk = match state.health {
        _ if health <= 0 => DEATH,
        now if now <= worst_damage => DEATH / 4,
        _ => 0,
    };
    value.clamp(DEATH.into(), i32::MAX.into()) as i32 + risk
}

/// Venom's later turns count for less, since the enemy may be slain before them.
fn health_after_venom(enemy: &Enemy) -> i64 {
    let turns = [10, 8, 6, 3].into_iter().zip(0..);
    let tenths: i64 = turns.map(|(share, turn)| share * i64::from(enemy.venom - turn).max(0)).sum();
    (i64::from(enemy.health) - tenths / 10).max(0)
}

/// The future cost of leaving an enemy alive, including an intent that deals no damage now.
fn menace(game: &Expedition, enemy: &Enemy, intents: &[(&Skill, i32)], price: i64) -> i64 {
    let scale = i64::from(game.rank().enemy_damage);
    let row = game.fight().map_or(0, |fight| fight.enemies.len() as i64);
    let costs = intents.iter().map(|&(skill, amount)| {
        let amount = i64::from(amount);
        match skill.effect {
            SkillEffect::Guard => amount * price / 2,
            SkillEffect::Ward => amount * price * row / 3,
            SkillEffect::Mend => amount.min((enemy.full_health - enemy.health).into()) * price,
            SkillEffect::Rally => amount * 150,
            SkillEffect::Hex => amount * scale,
            SkillEffect::Summon => 2 * scale,
            _ => 0,
        }
    });
    let intent = costs.sum::<i64>() / intents.len().max(1) as i64;
    intent + if enemy.venom >= enemy.health { 0 } else { 3 * scale }
}
