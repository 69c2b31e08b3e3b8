//! A card's face, in a hand and in the shop.

use super::rules::{Effect, Loot, Verb};
use crate::ui::widgets::{Painter, Rect, Surface, Tone, fit, last_rows, row, rows};

const EFFECT_ROWS: u16 = 2;

pub struct Face<'a> {
    pub name: &'a str,
    pub kind: Kind<'a>,
    pub is_selected: bool,
}

#[derive(Clone, Copy)]
pub enum Kind<'a> {
    Effects(&'a [Effect]),
    Loot(Loot),
}

impl Kind<'_> {
    /// Attacks are red, defences blue, what moves an enemy purple, and the rest green.
    pub fn look(self) -> (Tone, Surface, &'static str) {
        let effects = match self {
            Self::Loot(Loot::Coin) => return (Tone::Accent, Surface::Panel, "Icon Coin"),
            Self::Loot(Loot::Crystal) => return (Tone::Magic, Surface::Panel, "Icon Crystal"),
            Self::Effects(effects) => effects,
        };
        let shift = effects.iter().find(|effect| matches!(effect.verb, Verb::Drag | Verb::Push));
        let attack = |icon| (Tone::Bad, Surface::Red, icon);
        match shift.or(effects.first()).map_or(Verb::Draw, |effect| effect.verb) {
            Verb::Drag => (Tone::Magic, Surface::Purple, "Icon Drag"),
            Verb::Push => (Tone::Magic, Surface::Purple, "Icon Push"),
            Verb::Near | Verb::Hurt | Verb::Fight => attack("Icon Sword"),
            Verb::Far => attack("Icon Arrow"),
            Verb::Sweep => attack("Icon Sweep"),
            Verb::Bash => attack("Icon Bash"),
            Verb::Might => attack("Icon Might"),
            Verb::Hoard | Verb::Coins | Verb::Toll => attack("Icon Coin"),
            Verb::Block | Verb::Weaken => (Tone::Weapon, Surface::Blue, "Icon Shield"),
            Verb::Draw => (Tone::Weapon, Surface::Blue, "Icon Cards"),
            Verb::Venom | Verb::Fumes | Verb::Fester => (Tone::Lime, Surface::Green, "Icon Venom"),
            Verb::Heal | Verb::Vigour => (Tone::Good, Surface::Green, "Icon Heart"),
            Verb::Rest | Verb::Tire => (Tone::Good, Surface::Green, "Icon Fire"),
            Verb::Scout => (Tone::Good, Surface::Green, "Icon Eye"),
            Verb::Crystals => (Tone::Magic, Surface::Purple, "Icon Crystal"),
            Verb::Relic => (Tone::Magic, Surface::Purple, "Icon Relic"),
        }
    }

    fn lines(self) -> Vec<String> {
        let Self::Effects(effects) = self else { return vec!["loot".to_owned()] };
        let line = |same: &[Effect]| match same.len() {
            1 => same[0].brief(),
            times => format!("{} ×{times}", same[0].brief()),
        };
        effects.chunk_by(|a, b| a == b).map(line).collect()
    }
}

impl Face<'_> {
    /// The area has a column for the border on each side.
    pub fn draw(&self, canvas: &mut Painter, area: Rect) {
        let (tone, surface, icon) = self.kind.look();
        let face = canvas.hand_card(area, surface, self.is_selected);
        let width = usize::from(face.width);
        let name = fit(self.name, width);
        let name = if self.is_selected { Tone::Plain.bold(name) } else { Tone::Plain.span(name) };
        canvas.centered(row(face, 0), name);
        let picture = rows(face, 1, face.height.saturating_sub(1 + EFFECT_ROWS));
        canvas.illustration(picture, tone, icon);
        for (line, place) in self.kind.lines().iter().zip(last_rows(face, EFFECT_ROWS).rows()) {
            canvas.centered(place, tone.bold(fit(line, width)));
        }
    }
}
