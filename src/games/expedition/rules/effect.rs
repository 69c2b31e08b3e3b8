//! The small language in which cards, events and relics say what they do.

use std::fmt;
use std::str::FromStr;

use strum::{Display, IntoStaticStr, VariantArray};

use super::numbers::Numbers;
use crate::engine::{Word, count, excerpt, joined};

const MOST_EFFECTS: usize = 6;
const LARGEST_AMOUNT: i32 = 99;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Verb {
    Near,
    Far,
    Sweep,
    Bash,
    Hoard,
    Venom,
    Fumes,
    Fester,
    Weaken,
    Drag,
    Push,
    Block,
    Might,
    Draw,
    Heal,
    Rest,
    Scout,
    Hurt,
    Tire,
    Vigour,
    Coins,
    Crystals,
    Relic,
    Toll,
    Fight,
}

impl Verb {
    pub fn needs_a_fight(self) -> bool {
        self <= Self::Draw
    }

    /// Only events may use these verbs, because a card or a relic could repeat them without limit.
    pub fn is_for_events(self) -> bool {
        self >= Self::Vigour
    }

    pub fn is_a_cost(self) -> bool {
        matches!(self, Self::Hurt | Self::Tire | Self::Toll | Self::Fight)
    }

    /// These effects outlast a fight, so they work once a fight to keep stalling from paying.
    pub fn restores(self) -> bool {
        matches!(self, Self::Heal | Self::Rest)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Effect {
    pub verb: Verb,
    pub amount: i32,
}

/// Written as `near 4 + push`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Effects(pub Vec<Effect>);

impl FromStr for Effects {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let effect = |part: &str| {
            let (verb, amount) = part.trim().split_once(' ').unwrap_or((part, ""));
            let verb = Verb::read(verb).map_err(|why| format!("{why}"))?;
            let amount = match (verb, amount.trim()) {
                (Verb::Drag | Verb::Push, "") => Some(0),
                (_, number) => {
                    number.parse().ok().filter(|amount| (0..=LARGEST_AMOUNT).contains(amount))
                }
            };
            let amount = amount.ok_or(format!(
                "`{}` needs a number from 0 to {LARGEST_AMOUNT}",
                excerpt(part.trim())
            ))?;
            Ok(Effect { verb, amount })
        };
        let effects: Vec<_> = text.split('+').map(effect).collect::<Result<_, String>>()?;
        if effects.len() > MOST_EFFECTS {
            Err(format!("there are at most {MOST_EFFECTS} effects"))
        } else {
            Ok(Self(effects))
        }
    }
}

impl Effect {
    /// Describes the effect in a word or two, for the face of a card.
    pub fn brief(self) -> String {
        let n = self.amount;
        match self.verb {
            Verb::Near => format!("{n} near"),
            Verb::Far => format!("{n} far"),
            Verb::Sweep => format!("{n} to all"),
            Verb::Bash => format!("{n} +block"),
            Verb::Hoard => format!("{n} a loot"),
            Verb::Fester => format!("venom ×{n}"),
            Verb::Drag | Verb::Push => self.verb.to_string(),
            verb => format!("{verb} {n}"),
        }
    }
}

impl fmt::Display for Effect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let n = self.amount;
        match self.verb {
            Verb::Near => write!(f, "Hit the nearest for {n}"),
            Verb::Far => write!(f, "Hit the furthest for {n}"),
            Verb::Sweep => write!(f, "Hit all for {n}"),
            Verb::Bash => write!(f, "Hit the nearest for {n} plus your block"),
            Verb::Hoard => write!(f, "Hit the nearest for {n} a loot card in hand"),
            Verb::Venom => write!(f, "Give the nearest {n} venom"),
            Verb::Fumes => write!(f, "Give all {n} venom"),
            Verb::Fester => write!(f, "Multiply the nearest's venom by {n}"),
            Verb::Weaken => write!(f, "The nearest hits for {n} less this turn"),
            Verb::Drag => write!(f, "Drag the furthest to the front"),
            Verb::Push => write!(f, "Push the nearest to the back"),
            Verb::Block => write!(f, "Block {n} this turn"),
            Verb::Might => write!(f, "Hit for {n} more this fight"),
            Verb::Draw => write!(f, "Draw {n}"),
            Verb::Heal => write!(f, "Heal {n}"),
            Verb::Rest => write!(f, "Lose {n} fatigue"),
            Verb::Scout => write!(f, "Scout rooms up to {n} away"),
            Verb::Hurt => write!(f, "Lose {n} health"),
            Verb::Tire => write!(f, "Gain {n} fatigue"),
            Verb::Vigour => write!(f, "Gain {n} maximum health"),
            Verb::Coins => write!(f, "Find {}", count(n as usize, "coin")),
            Verb::Crystals => write!(f, "Find {}", count(n as usize, "crystal")),
            Verb::Relic => write!(f, "Find {}", count(n as usize, "relic")),
            Verb::Toll => write!(f, "Give up {}", count(n as usize, "loot card")),
            Verb::Fight => write!(f, "Fight"),
        }
    }
}

/// The text of a card, a choice or a relic. It is built from the effects so that it matches them.
pub fn describe(effects: &[Effect], numbers: &Numbers) -> String {
    let sentence = |effect: Effect| match (effect.verb, numbers.bash, numbers.bash_spends_block) {
        (Verb::Bash, 100, false) => effect.to_string(),
        (Verb::Bash, percent, spends) => {
            let cost = if spends { ", which is spent" } else { "" };
            format!("Hit the nearest for {} plus {percent}% of your block{cost}", effect.amount)
        }
        _ => effect.to_string(),
    };
    let sentences = effects.chunk_by(|a, b| a == b).map(|same| match same.len() {
        1 => format!("{}.", sentence(same[0])),
        times => format!("{}, {times} times.", sentence(same[0])),
    });
    joined(sentences, " ")
}
