//! What happened in a Delve, in sentences.

use std::fmt;

use super::power::Effect;
use crate::engine::{GameEvent, Mood};
use crate::rules::{self, Card};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Event {
    /// As in any game of Scoundrel.
    Table(rules::Event),
    /// A charm, a twist, an edge or a helper changed something.
    Fired(Firing),
    Shielded(i32),
    ChainPaid(i32),
    /// A potion that a twist had spoilt.
    DrankInVain(Card),
    Helped(Card),
    SentAway(Card),
    TakenByAlly(Card),
    TakenByPorter(Card),
    TurnedUp(Card),

    Descended {
        floor: usize,
        twist: String,
    },
    Cleared {
        floor: usize,
        pay: i32,
        for_life: i32,
    },
    /// A bargain with the Gambler, and what came of it.
    Gambled {
        is_won: bool,
        result: String,
    },
    Passed,
    Bought {
        ware: String,
        price: i32,
    },
    /// A negative price is a fee for taking it away.
    Sold {
        ware: String,
        price: i32,
    },
    Restocked(i32),
    /// The doors of this floor came into sight.
    Arrived(usize),
    WentDeeper,
    Retired,
}

/// The amount is what really changed, and not what the power offered.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Firing {
    pub name: String,
    pub effect: Effect,
    pub amount: i32,
}

impl Firing {
    /// In a word or two, for a card's face.
    pub fn in_short(&self) -> String {
        let amount = self.amount;
        match self.effect {
            Effect::Block if amount > 0 => format!("blocks {amount}"),
            Effect::Block => format!("adds {}", -amount),
            Effect::Dose if amount > 0 => format!("adds {amount}"),
            Effect::Dose => format!("spoils {}", -amount),
            Effect::Life | Effect::Trade => {
                format!("{amount:+} life")
            }
            Effect::Shield => format!("{amount:+} shield"),
            Effect::Gold => format!("{amount:+} gold"),
            Effect::Hone => format!("{amount:+} weapon"),
            Effect::Reach if amount > 0 => "reaches".to_owned(),
            Effect::Reach => "too strong".to_owned(),
            Effect::Spare => "rating kept".to_owned(),
            Effect::Keep => "chain kept".to_owned(),
            Effect::Dull => format!("rating -{amount}"),
            Effect::Reforge => "reforges".to_owned(),
            Effect::Break => "breaks it".to_owned(),
            Effect::Ally | Effect::Porter => "waits".to_owned(),
            Effect::Bar | Effect::Hide | Effect::Price => "acts".to_owned(),
        }
    }

    pub fn is_harmful(&self) -> bool {
        self.amount < 0 || matches!(self.effect, Effect::Dull | Effect::Break)
    }
}

impl fmt::Display for Firing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.amount.abs();
        let did = match (self.effect, self.amount > 0) {
            (Effect::Block, true) => format!("takes {size} off the blow"),
            (Effect::Block, false) => format!("adds {size} to the blow"),
            (Effect::Reach, true) => "lets your weapon strike above its rating".to_owned(),
            (Effect::Reach, false) => "keeps your weapon from striking".to_owned(),
            (Effect::Spare, _) => "keeps your weapon's rating from falling".to_owned(),
            (Effect::Dose, true) => format!("adds {size} to the healing"),
            (Effect::Dose, false) => format!("takes {size} off the healing"),
            (Effect::Keep, _) => "keeps your chain going".to_owned(),
            (Effect::Life, true) => format!("gives you {size} life"),
            (Effect::Life, false) => format!("costs you {size} life"),
            (Effect::Shield, true) => format!("adds {size} to your shield"),
            (Effect::Shield, false) => format!("takes {size} off your shield"),
            (Effect::Gold, true) => format!("pays you {size} gold"),
            (Effect::Gold, false) => format!("costs you {size} gold"),
            (Effect::Hone, true) => format!("adds {size} to your weapon"),
            (Effect::Hone, false) => format!("takes {size} off your weapon"),
            (Effect::Dull, _) => format!("lowers your weapon's rating by {size}"),
            (Effect::Reforge, _) => "reforges your weapon into a new one".to_owned(),
            (Effect::Break, _) => "breaks your weapon".to_owned(),
            (Effect::Trade, _) => format!("buys your weapon for {size} life"),
            (Effect::Ally, _) => "will take the next monster that you engage".to_owned(),
            (Effect::Porter, _) => "will hold the next card that you engage".to_owned(),
            (Effect::Hide, _) => "hides a card".to_owned(),
            (Effect::Bar, _) => "forbids skipping".to_owned(),
            (Effect::Price, _) => "changes the prices".to_owned(),
        };
        write!(f, "{} {did}.", self.name)
    }
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Table(event) => event.fmt(f),
            Self::Fired(firing) => firing.fmt(f),
            Self::Shielded(amount) => write!(f, "Your shield takes {amount}."),
            Self::ChainPaid(gold) => write!(f, "The chain pays {gold} gold."),
            Self::DrankInVain(card) => write!(f, "You drank the {} {card:#} in vain.", card.name()),
            Self::Helped(card) => write!(f, "You called on the {} {card:#}.", card.name()),
            Self::SentAway(card) => write!(f, "You sent the {} {card:#} away.", card.name()),
            Self::TakenByAlly(card) => write!(f, "Your ally slew the {} {card:#}.", card.name()),
            Self::TakenByPorter(card) => {
                write!(f, "Your porter put the {} {card:#} under the deck.", card.name())
            }
            Self::TurnedUp(card) => write!(f, "The hidden card is the {} {card:#}.", card.name()),
            Self::Descended { floor, twist } => {
                write!(f, "You went down to floor {floor}: {twist}.")
            }
            Self::Cleared { floor, pay, for_life } => write!(
                f,
                "You cleared floor {floor}, and got {pay} gold from its door and {for_life} for your life."
            ),
            Self::Gambled { is_won: true, result } => write!(f, "You won the bet: you {result}."),
            Self::Gambled { is_won: false, result } => write!(f, "You lost the bet: you {result}."),
            Self::Passed => write!(f, "You refused the Gambler's bet."),
            Self::Bought { ware, price } => write!(f, "You bought {ware} for {price} gold."),
            Self::Sold { ware, price: price @ 0.. } => {
                write!(f, "You sold {ware} for {price} gold.")
            }
            Self::Sold { ware, price } => write!(f, "You paid {} gold to drop {ware}.", -price),
            Self::Restocked(price) => write!(f, "You paid {price} gold to see other wares."),
            Self::Arrived(floor) => write!(f, "You come to floor {floor}."),
            Self::WentDeeper => write!(f, "The run is won, and you go on down."),
            Self::Retired => write!(f, "You climbed back to the daylight."),
        }
    }
}

impl GameEvent for Event {
    fn mood(&self) -> Mood {
        match self {
            Self::Table(event) => event.mood(),
            Self::Fired(firing) if firing.is_harmful() => Mood::Bad,
            Self::Gambled { is_won: false, .. } => Mood::Bad,
            Self::Fired(_)
            | Self::Shielded(_)
            | Self::ChainPaid(_)
            | Self::TakenByAlly(_)
            | Self::Cleared { .. }
            | Self::Gambled { .. }
            | Self::Retired => Mood::Good,
            Self::Arrived(_) => Mood::Routine,
            _ => Mood::Neutral,
        }
    }

    fn reveals(&self) -> bool {
        match self {
            Self::Table(event) => event.reveals(),
            // The cards of a room may be known, and a skip still shows the one that lay face down.
            Self::TurnedUp(_)
            | Self::Descended { .. }
            | Self::Cleared { .. }
            | Self::Gambled { .. }
            | Self::Passed
            | Self::Restocked(_)
            | Self::Arrived(_)
            | Self::WentDeeper => true,
            _ => false,
        }
    }
}

/// Where a move tells what it does. A search plays a great many, and so keeps no log.
pub struct Log(Option<Vec<Event>>);

impl Log {
    pub fn kept() -> Self {
        Self(Some(Vec::new()))
    }

    pub fn ignored() -> Self {
        Self(None)
    }

    pub fn is_kept(&self) -> bool {
        self.0.is_some()
    }

    pub fn tell(&mut self, event: impl FnOnce() -> Event) {
        if let Some(events) = &mut self.0 {
            events.push(event());
        }
    }

    pub fn events(self) -> Vec<Event> {
        self.0.unwrap_or_default()
    }
}
