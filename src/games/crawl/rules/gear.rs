//! The Keep's weapons, and the damage and resistance that they give.

use strum::{Display, IntoStaticStr, VariantArray};

use crate::engine::joined;

pub const MOST_RESISTANCE: i32 = 99;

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
    /// The floor that it lies on. The hero starts with those of depth 0. Absent until it is rolled.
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

/// The percentage of an element's damage that the weapons resist together.
pub fn resistance(wielded: &[&Weapon], element: Element) -> i32 {
    let total: i32 = wielded.iter().map(|weapon| weapon.resistance[element as usize]).sum();
    total.min(MOST_RESISTANCE)
}

/// The damage of one blow with both hands, in hundredths.
pub fn blow(wielded: &[&Weapon], bare: i32, resisted: Option<Element>) -> i32 {
    let share = |element| if resisted == Some(element) { 50 } else { 100 };
    let armed: i32 = wielded.iter().map(|weapon| weapon.damage * share(weapon.element)).sum();
    if wielded.is_empty() { bare * share(Element::Physical) } else { armed }
}
