//! Choosing the next move in any phase of an expedition.

use super::style::Style;
use super::{fight, route};
use crate::games::expedition::rules::{Card, Effect, Expedition, Move, Phase, Verb};

/// The next move, unless the expedition is over.
pub fn choose(game: &Expedition, style: Style) -> Option<Move> {
    match &game.state.phase {
        Phase::Over { .. } => None,
        Phase::Fight(fight) => Some(fight::choose(game, fight)),
        &Phase::Event(event) => choose_in_event(game, event, style),
        Phase::Exploring => cast(game).or_else(|| route::choose(game, style)),
    }
}

fn choose_in_event(game: &Expedition, event: usize, style: Style) -> Option<Move> {
    let choices = game.tables.events[event].choices.iter().enumerate();
    let open = choices.filter(|&(choice, _)| game.check(Move::Choose(choice)).is_ok());
    let worth = |effects: &[Effect]| -> i32 {
        effects.iter().map(|&effect| worth_in_health(game, effect, style)).sum()
    };
    open.max_by_key(|(_, (_, effects))| worth(effects)).map(|(choice, _)| Move::Choose(choice))
}

fn worth_in_health(game: &Expedition, Effect { verb, amount }: Effect, style: Style) -> i32 {
    let state = &game.state;
    match verb {
        Verb::Heal => amount.min(state.full_health - state.health),
        Verb::Rest => 2 * amount.min(state.fatigue),
        Verb::Vigour | Verb::Scout => amount,
        Verb::Relic => 8 * amount,
        Verb::Coins | Verb::Crystals if style.greed.loot_wanted(game) > 0 => 3 * amount,
        Verb::Hurt => -amount,
        Verb::Tire => -2 * amount,
        Verb::Toll => -5 * amount,
        Verb::Fight => -12,
        _ => 0,
    }
}

/// Picks a card to cast on the map. It waits until none of the card's effect would be wasted.
fn cast(game: &Expedition) -> Option<Move> {
    let state = &game.state;
    let helps = |effect: &Effect| match effect.verb {
        Verb::Heal => state.full_health - state.health >= effect.amount,
        Verb::Rest => state.fatigue >= effect.amount,
        Verb::Scout => state.fatigue > 0,
        _ => false,
    };
    state.deck.iter().enumerate().find_map(|(place, &card)| {
        let Card::Kind(kind) = card else { return None };
        let mv = Move::Cast(place);
        (game.check(mv).is_ok() && game.effects(kind).iter().any(helps)).then_some(mv)
    })
}
