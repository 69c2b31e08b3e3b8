//! What a move brought about.

use std::fmt;

use super::state::Loot;
use crate::engine::{Direction, GameEvent, Mood, count, joined};

/// Events hold names instead of indices, so that they can be displayed without the tables.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Event {
    Stepped { way: Direction, involved_chance: bool },
    HandShrank(usize),
    Found { coins: u32, crystals: u32 },
    FoundRelic { name: String, text: String },
    Took(Loot),
    Paid(usize),
    Scouted,
    Met(String),
    Chose(String),
    Ambushed,
    FightBegan(String),
    Drew(usize),
    Cast(String),
    RelicFired(String),
    Hit { enemy: String, damage: i32, venom: bool },
    Pricked(i32),
    Enraged(String),
    Slain(String),
    Shifted { enemy: String, to_front: bool },
    Reconsidered(String),
    Attacked { enemy: String, skill: String, damage: i32, blocked: i32 },
    Used { enemy: String, skill: String },
    Shuffled(String),
    Healed(i32),
    Rested(i32),
    Hurt(i32),
    DarkClosedIn(i32),
    FightWon,
    Offered,
    WonCard(String),
    Gathered(u32),
    Summoned(String),
    Cleared { last: bool },
    WentHome,
    Died,
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stepped { way, .. } => write!(f, "You go {way}."),
            Self::HandShrank(cards) => {
                write!(f, "You tire, and now draw {} a turn.", count(*cards, "card"))
            }
            Self::Found { coins, crystals } => {
                let piles = [(*coins, "coin"), (*crystals, "crystal")]
                    .into_iter()
                    .filter(|&(cards, _)| cards > 0)
                    .map(|(cards, loot)| count(cards as usize, loot));
                write!(f, "You can pick up {} here.", joined(piles, " and "))
            }
            Self::FoundRelic { name, text } => write!(f, "You find a relic, {name}. {text}"),
            Self::Took(loot) => write!(f, "A {loot} joins your deck."),
            Self::Paid(cards) => write!(f, "You give up {}.", count(*cards, "loot card")),
            Self::Scouted => write!(f, "You learn what lies ahead."),
            Self::Met(name) => write!(f, "{name}."),
            Self::Chose(choice) => write!(f, "{choice}."),
            Self::Ambushed => write!(f, "Your loot clinks. An ambush!"),
            Self::FightBegan(enemies) => write!(f, "You face {enemies}."),
            Self::Drew(cards) => write!(f, "You draw {}.", count(*cards, "card")),
            Self::Cast(card) => write!(f, "You cast {card}."),
            Self::RelicFired(name) => write!(f, "{name} stirs."),
            Self::Hit { enemy, damage, venom: false } => write!(f, "{enemy} takes {damage}."),
            Self::Hit { enemy, damage, venom: true } => {
                write!(f, "{enemy} takes {damage} from venom.")
            }
            Self::Shifted { enemy, to_front: true } => {
                write!(f, "{enemy} is dragged to the front.")
            }
            Self::Shifted { enemy, to_front: false } => write!(f, "{enemy} is pushed to the back."),
            Self::Pricked(health) => write!(f, "Thorns cost you {health}."),
            Self::Enraged(enemy) => write!(f, "{enemy} is enraged!"),
            Self::Slain(enemy) => write!(f, "{enemy} falls."),
            Self::Reconsidered(enemy) => write!(f, "{enemy} changes its plan."),
            Self::Attacked { enemy, skill, damage: 0, blocked: 0 } => {
                write!(f, "{enemy}'s {skill} misses.")
            }
            Self::Attacked { enemy, skill, damage, blocked: 0 } => {
                write!(f, "{enemy}'s {skill} costs you {damage}.")
            }
            Self::Attacked { enemy, skill, damage, blocked } => {
                write!(f, "{enemy}'s {skill} costs you {damage} ({blocked} blocked).")
            }
            Self::Used { enemy, skill } => write!(f, "{enemy} uses {skill}."),
            Self::Shuffled(enemy) => write!(f, "{enemy} looks for a better place."),
            Self::Healed(health) => write!(f, "You heal {health}."),
            Self::Rested(fatigue) => write!(f, "You lose {fatigue} fatigue."),
            Self::Hurt(health) => write!(f, "You lose {health} health."),
            Self::DarkClosedIn(health) => {
                write!(f, "Your torch gutters, and the dark takes {health} health.")
            }
            Self::FightWon => write!(f, "The fight is won."),
            Self::Offered => write!(f, "Choose a reward."),
            Self::WonCard(card) => write!(f, "The card {card} is yours to keep."),
            Self::Gathered(cards) => {
                write!(f, "You gather {}.", count(*cards as usize, "more loot card"))
            }
            Self::Summoned(enemy) => write!(f, "{enemy} joins the fight."),
            Self::Cleared { last: false } => {
                write!(f, "The dungeon is cleared. You carry your haul home.")
            }
            Self::Cleared { last: true } => write!(
                f,
                "The last hoard is yours. The bells ring in town, and no one need go down again."
            ),
            Self::WentHome => write!(f, "You climb back to the daylight with your haul."),
            Self::Died => write!(f, "You fall, and your loot stays in the dark."),
        }
    }
}

impl GameEvent for Event {
    fn mood(&self) -> Mood {
        use Event::*;
        match self {
            Stepped { .. } | Drew(_) | Met(_) | Reconsidered(_) | Offered => Mood::Routine,
            HandShrank(_)
            | Paid(_)
            | Ambushed
            | Summoned(_)
            | Attacked { damage: 1.., .. }
            | Hurt(_)
            | Pricked(_)
            | Enraged(_)
            | DarkClosedIn(_)
            | Died => Mood::Bad,
            Found { .. }
            | FoundRelic { .. }
            | Slain(_)
            | Healed(_)
            | Rested(_)
            | FightWon
            | WonCard(_)
            | Gathered(_)
            | Cleared { .. }
            | WentHome => Mood::Good,
            _ => Mood::Neutral,
        }
    }

    fn reveals(&self) -> bool {
        use Event::*;
        matches!(
            self,
            Stepped { involved_chance: true, .. }
                | FoundRelic { .. }
                | Scouted
                | FightBegan(_)
                | Drew(_)
                | Reconsidered(_)
                | Offered
        )
    }
}
