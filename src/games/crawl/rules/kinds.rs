//! What the rows of the tables stand for: realms, monsters, items and perks.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use strum::{Display, IntoStaticStr, VariantArray};

use super::gear::Element;
use super::moves::Boon;
use crate::engine::Hue;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Realm {
    Caverns,
    Keep,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Behaviour {
    Plain,
    Slow,
    Fast,
    Erratic,
    Still,
    Coward,
    Mending,
    Tracker,
    Dragon,
}

impl Behaviour {
    pub fn text(self) -> &'static str {
        match self {
            Self::Plain => "It gives chase",
            Self::Slow => "It acts every other turn",
            Self::Fast => "It takes two steps a turn",
            Self::Erratic => "It flits about",
            Self::Still => "It never moves",
            Self::Coward => "It flees when hurt",
            Self::Mending => "Its wounds close",
            Self::Tracker => "It follows your scent",
            Self::Dragon => "She guards her hoard",
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Species {
    pub name: String,
    pub glyph: char,
    pub hue: Hue,
    /// In hundredths.
    pub health: i32,
    pub damage: i32,
    pub element: Element,
    /// The monster takes half damage from this element.
    pub resists: Option<Element>,
    pub experience: i32,
    pub depths: RangeInclusive<usize>,
    pub behaviour: Behaviour,
    /// What it does a turn after marking cells, the first that is in range, and for how much.
    pub attacks: Vec<Attack>,
    pub heavy_damage: i32,
    /// The monsters that sleep beside it.
    pub pack: Vec<usize>,
    /// The depth whose stairs it bars. Such a monster is met nowhere else.
    pub guards: Option<usize>,
}

impl Species {
    /// A dragon with no attack to show never leaves her place.
    pub fn is_rooted(&self) -> bool {
        self.behaviour == Behaviour::Still
            || (self.behaviour == Behaviour::Dragon && self.attacks.is_empty())
    }

    pub fn goes_by_scent(&self) -> bool {
        matches!(self.behaviour, Behaviour::Tracker | Behaviour::Dragon)
    }

    pub fn opens_doors(&self) -> bool {
        !matches!(self.behaviour, Behaviour::Tracker | Behaviour::Erratic)
    }

    pub fn flees_at(&self, health: i32) -> bool {
        self.behaviour == Behaviour::Coward && health * 3 <= self.health
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Item {
    pub name: String,
    pub glyph: char,
    pub hue: Hue,
    pub boon: Boon,
    pub amount: i32,
    /// How often the item is generated, relative to the others.
    pub weight: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[derive(Display, IntoStaticStr, VariantArray, Serialize, Deserialize)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum Attack {
    Swing,
    Lunge,
    Burst,
    Throw,
    Breath,
}

impl Attack {
    /// Completes "The ogre ...".
    pub fn warning(self) -> &'static str {
        match self {
            Self::Swing => "winds up a swing",
            Self::Lunge => "crouches to lunge",
            Self::Burst => "swells to burst",
            Self::Throw => "takes aim",
            Self::Breath => "draws breath",
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Perk {
    pub name: String,
    pub effect: PerkEffect,
    pub amount: i32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum PerkEffect {
    Riposte,
    Ambush,
    Cleave,
    Leech,
    Dodge,
    Narrows,
    Lasting,
    Herbs,
}

impl Perk {
    pub fn text(&self) -> String {
        let amount = self.amount;
        match self.effect {
            PerkEffect::Riposte => format!("+{amount}% damage to a reeling monster"),
            PerkEffect::Ambush => format!("+{amount}% damage to an unhurt monster"),
            PerkEffect::Cleave => format!("your attacks deal {amount}% to the others beside you"),
            PerkEffect::Leech => format!("heal {amount} for each kill"),
            PerkEffect::Dodge => format!("heal {amount} whenever a marked attack misses"),
            PerkEffect::Narrows => format!("+{amount} armour in a narrow place"),
            PerkEffect::Lasting => format!("powers last {amount}% longer"),
            PerkEffect::Herbs => format!("healing gives {amount}% more"),
        }
    }
}
