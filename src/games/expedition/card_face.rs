//! A card's face, in a hand and in the shop.

use super::rules::{Effect, Loot, Verb, briefs};
use crate::ui::widgets::{Painter, Rect, Surface, Tone, art, below, fit, last_rows, row, rows};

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
        let is_shift = |effect: &&Effect| matches!(effect.verb, Verb::Drag | Verb::Push);
        let main = effects.iter().find(|effect| !is_shift(effect)).or(effects.first());
        let attack = |icon| (Tone::Bad, Surface::Red, icon);
        let look = match main.map_or(Verb::Draw, |effect| effect.verb) {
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
        };
        if effects.iter().any(|it| is_shift(&it)) {
            (Tone::Magic, Surface::Purple, look.2)
        } else {
            look
        }
    }

    fn lines(self) -> Vec<String> {
        match self {
            Self::Effects(effects) => briefs(effects),
            Self::Loot(_) => vec!["loot".to_owned()],
        }
    }
}

/// Points the way that the enemy goes.
fn with_arrow(line: String) -> String {
    match line.as_str() {
        "drag" => "← drag".to_owned(),
        "push" => "push →".to_owned(),
        _ => line,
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
        // Some cards have a picture of their own. The others show their main effect.
        let own = format!("Card {}", self.name);
        canvas.illustration(picture, tone, if art::picture(&own).is_empty() { icon } else { &own });
        // A third effect covers the foot of the picture. On a card without one, effects share a row.
        let mut lines = self.kind.lines();
        while lines.len() > usize::from(face.height.saturating_sub(1)).max(1) {
            let second = lines.remove(1);
            lines[0] += &format!(" {second}");
        }
        let foot = last_rows(below(face, 1), EFFECT_ROWS.max(lines.len() as u16));
        for (line, place) in lines.into_iter().map(with_arrow).zip(foot.rows()) {
            if place.y < picture.bottom() {
                canvas.fill(place, surface);
            }
            canvas.centered(place, tone.bold(fit(&line, width)));
        }
    }
}
