//! Playing a hand. Cards cost nothing, so what matters is their order and which to hold back.

use crate::games::expedition::rules::{Card, Effect, Expedition, Fight, Move, Verb};

/// When in a turn a card does the most good.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Timing {
    Prepare,
    Defend,
    Poison,
    Attack,
    /// These cards scale with block or venom, so they follow the cards that add it.
    Exploit,
    /// Reordering the row changes the targets, so it follows the attacks.
    Shift,
    /// These cards wait until it is known which enemy ends up in front.
    Last,
}

impl Timing {
    fn of(verb: Verb) -> Self {
        match verb {
            Verb::Might | Verb::Draw => Self::Prepare,
            Verb::Block | Verb::Heal | Verb::Rest => Self::Defend,
            Verb::Fumes | Verb::Venom | Verb::Sweep => Self::Poison,
            Verb::Bash | Verb::Fester => Self::Exploit,
            Verb::Drag | Verb::Push => Self::Shift,
            Verb::Weaken | Verb::Scout => Self::Last,
            _ => Self::Attack,
        }
    }
}

pub fn choose(game: &Expedition, fight: &Fight) -> Move {
    let playable = fight.hand.iter().enumerate().filter_map(|(place, &card)| {
        let Card::Kind(kind) = card else { return None };
        let effects = game.effects(kind);
        let is_saved = game.tables.cards[kind].consumable && !fight.boss;
        let may_play = !is_saved || game.incoming() >= game.state.health;
        may_play.then_some((timing(&effects)?, place, effects))
    });
    let mut cards: Vec<_> = playable.collect();
    cards.sort_by_key(|&(timing, place, _)| (timing, place));
    let is_worth_playing = |timing, place, effects: &[Effect]| match timing {
        Timing::Shift => !raises_incoming(game, place),
        _ => !wastes_healing(game, effects),
    };
    let best =
        cards.iter().find(|(timing, place, effects)| is_worth_playing(*timing, *place, effects));
    best.map_or(Move::EndTurn, |&(_, place, _)| Move::Play(place))
}

fn timing(effects: &[Effect]) -> Option<Timing> {
    let timings = effects.iter().map(|effect| Timing::of(effect.verb));
    let must_wait = |timing: &Timing| matches!(timing, Timing::Exploit | Timing::Shift);
    timings.clone().find(must_wait).or(timings.min())
}

/// Healing works once a fight, so it waits for a wound.
fn wastes_healing(game: &Expedition, effects: &[Effect]) -> bool {
    let is_unhurt = game.state.health == game.state.full_health;
    is_unhurt && effects.iter().all(|effect| effect.verb == Verb::Heal)
}

/// Whether a card would leave the player facing harder blows than now.
fn raises_incoming(game: &Expedition, place: usize) -> bool {
    game.make(Move::Play(place)).is_ok_and(|(next, _)| next.incoming() > game.incoming())
}
