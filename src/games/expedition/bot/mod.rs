//! A computer player of Expedition. It keeps no memory. It searches each turn of a fight, and
//! otherwise works from rules of thumb.

mod career;
mod fight;
mod route;
mod shopping;

use strum::{Display, IntoStaticStr, VariantArray};

use crate::games::expedition::rules::{Card, Effect, Expedition, Move, Offer, Phase, Verb};

pub use self::career::{Career, FightLengths, best_deck, career, fight_lengths, typical_setup};
pub use self::fight::{careless_move, plan};

/// How much loot a player carries.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Greed {
    Little,
    #[default]
    Some,
    All,
}

impl Greed {
    /// How many more loot cards the player would take.
    fn loot_wanted(self, game: &Expedition) -> u32 {
        let most: u32 = match self {
            Self::Little => 2,
            Self::Some => 8,
            Self::All => u32::MAX,
        };
        most.saturating_sub(game.loot_cards())
    }
}

/// The kind of card that a player prefers in town.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Build {
    #[default]
    Mixed,
    Block,
    Venom,
    Might,
}

#[derive(Debug, Clone, Copy, Default)]
pub struct Style {
    pub greed: Greed,
    pub build: Build,
    /// Takes no card that drags or pushes.
    pub shuns_shifts: bool,
    /// Retreats when hurt, and leaves loot lying until it heads for home or for the boss.
    pub cautious: bool,
}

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
        (game.check(mv).is_ok() && game.effects(kind).iter().any(helps)).then_some(mv)
    })
}
