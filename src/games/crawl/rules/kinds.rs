//! The kinds of monster, weapon and boon that the tables describe.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use strum::{Display, IntoStaticStr, VariantArray};

use crate::engine::{Hue, joined};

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
    /// The attacks that it marks a turn ahead. It uses the first that is in range.
    pub attacks: Vec<Attack>,
    /// The damage of a marked attack.
    pub heavy_damage: i32,
    /// The monsters that sleep beside it.
    pub pack: Vec<usize>,
    /// The depth whose stairs it bars. Such a monster is met nowhere else.
    pub guards: Option<usize>,
    /// The damage of its roar, which no step avoids. With 0 it does not roar.
    pub roar: i32,
    /// The attacks that it marks once it has lost half its health. With none it never rages.
    pub rage: Vec<Attack>,
}

impl Species {
    /// Whether it never moves. That includes a dragon with no marked attack, as in older tables.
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

    pub fn is_boss(&self) -> bool {
        self.guards.is_some() || self.behaviour == Behaviour::Dragon
    }

    pub fn rages_at(&self, health: i32) -> bool {
        !self.rage.is_empty() && health * 2 <= self.health
    }

    pub fn attacks_at(&self, health: i32) -> &[Attack] {
        if self.rages_at(health) { &self.rage } else { &self.attacks }
    }

    /// The turns from one roar to the next.
    pub fn roar_interval(&self, health: i32) -> u8 {
        if self.rages_at(health) { 3 } else { 5 }
    }

    /// Its health after a turn's mending.
    pub fn mended(&self, health: i32) -> i32 {
        const MENDING: i32 = 300;
        let mending = if self.behaviour == Behaviour::Mending { MENDING } else { 0 };
        (health + mending).min(self.health)
    }

    pub fn flees_at(&self, health: i32) -> bool {
        self.behaviour == Behaviour::Coward && health * 3 <= self.health
    }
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

#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Element {
    Physical,
    Magical,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Power {
    Vampiric,
    Sweeping,
    Scentless,
}

impl Power {
    fn text(self) -> &'static str {
        match self {
            Self::Vampiric => "heals a quarter of the damage dealt",
            Self::Sweeping => "hits every monster beside you",
            Self::Scentless => "you leave no scent",
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Weapon {
    pub name: String,
    /// The floor that it lies on, or 0 if the hero starts with it. `None` until it is rolled.
    pub depth: Option<usize>,
    pub damage: i32,
    pub element: Element,
    /// The percentage of damage resisted, for each element.
    pub resistance: [i32; 2],
    pub weight: i32,
    pub powers: Vec<Power>,
}

impl Weapon {
    pub fn text(&self) -> String {
        let [physical, magical] = self.resistance;
        let facts = format!(
            "resists {physical}% physical, {magical}% magical; {} {} damage; weight {}",
            self.damage, self.element, self.weight
        );
        let powers = self.powers.iter().map(|power| format!("{power}: {}", power.text()));
        joined([facts].into_iter().chain(powers), "; ")
    }
}

/// What a bonus gives, or a level buys.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Boon {
    Health,
    Damage,
    Armour,
    Regeneration,
    Aura,
    Ghost,
    Healing,
    Bait,
}

impl Boon {
    pub const POWERS: [Self; 3] = [Self::Regeneration, Self::Aura, Self::Ghost];

    /// Whether an item of this kind is kept in a pocket for later, if the hero has pockets.
    pub fn is_pocketed(self) -> bool {
        self == Self::Bait || Self::POWERS.contains(&self)
    }

    pub fn is_lasting(self) -> bool {
        matches!(self, Self::Health | Self::Damage | Self::Armour)
    }
}
