//! Choosing the next move, in each phase of an expedition.

use super::fight::plan;
use super::route;
use super::style::Style;
use crate::games::expedition::rules::{Card, Effect, Expedition, Move, Offer, Phase, Verb};

/// The next move, unless the expedition is over.
pub fn choose(game: &Expedition, style: Style) -> Option<Move> {
    match &game.state.phase {
        Phase::Over { .. } => None,
        Phase::Fight(_) => Some(plan(game).first_move()),
        Phase::Reward { offers, boss } => choose_reward(game, offers, *boss, style),
        &Phase::Event(event) => choose_in_event(game, event, style),
        Phase::Exploring => cast(game).or_else(|| route::explore(game, style)),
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

fn choose_reward(game: &Expedition, offers: &[Offer], boss: bool, style: Style) -> Option<Move> {
    // After the boss the run is over, so loot clogs no hand and health is of no use.
    let worth = |effect: &Effect| match effect.verb {
        Verb::Coins | Verb::Crystals if boss => effect.amount,
        _ if boss => 0,
        _ => worth_in_health(game, *effect, style),
    };
    let best = offers.iter().enumerate().max_by_key(|(_, offer)| match **offer {
        Offer::Reward(kind) => game.tables.rewards[kind].effects.iter().map(worth).sum(),
        Offer::Card(_) => 1,
    });
    best.map(|(choice, _)| Move::Choose(choice))
}

fn worth_in_health(game: &Expedition, Effect { verb, amount }: Effect, style: Style) -> i32 {
    let state = &game.state;
    let scaled = |health: i32| health * game.rank().enemy_damage / 100;
    match verb {
        Verb::Heal => amount.min(state.full_health - state.health),
        Verb::Rest => scaled(2 * amount.min(state.fatigue)),
        Verb::Vigour | Verb::Scout => amount,
        Verb::Relic => scaled(8 * amount),
        Verb::Coins | Verb::Crystals if style.greed.loot_wanted(game) > 0 => scaled(2 * amount),
        Verb::Hurt => -amount,
        Verb::Tire => scaled(-2 * amount),
        Verb::Toll => scaled(-5 * amount),
        Verb::Fight => scaled(-12),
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
        let is_worth_it = || game.effects(kind).iter().any(helps) && game.wasted_by(mv).is_none();
        (game.check(mv).is_ok() && is_worth_it()).then_some(mv)
    })
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::engine::{Rules, Seed, play_out};
    use crate::games::expedition::rules::{Setup, Tables};

    #[test]
    fn an_elixir_is_never_drunk_only_for_its_rest() {
        let tables = Arc::new(Tables::read(&Tables::built_in_content()).unwrap());
        let deck = [("elixir", 4), ("strike", 4), ("hook", 2), ("guard", 2)];
        let deck = Some(deck.map(|(id, copies)| (id.to_owned(), copies)).into());
        for seed in 0..20 {
            let setup = Setup { deck: deck.clone(), player_rank: 6, ..Setup::default() };
            let mut game = Expedition::new(&setup, Seed(seed), tables.clone());
            game.state.fatigue = 6;
            play_out(game, |game| {
                let mv = choose(&game.player_view(Seed(0)), Style::default())?;
                let is_drunk = game.play(mv).ok()?.0.state.consumed != game.state.consumed;
                assert!(!is_drunk || game.state.full_health - game.state.health >= 6);
                Some(mv)
            });
        }
    }
}
