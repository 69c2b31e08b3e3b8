//! The table's animations. They cover no number, so the player never has to wait for one.

use crate::games::scoundrel::rules::{Card, Dungeon, Event};
use crate::play::Scene;
use crate::widgets::{Canvas, Rect, Span, Tone, below, inset, rows};

/// A card that has just been dealt shows its back, which slides off its picture.
pub fn draw_dealing<Msg>(scene: &Scene<Dungeon>, card: Card, canvas: &mut Canvas<Msg>, area: Rect) {
    let turn = scene.run.last_events().iter().find_map(|event| match event {
        Event::Entered { dealt, .. } => dealt.iter().position(|&other| other == card),
        _ => None,
    });
    let (Some(animation), Some(turn)) = (&scene.animation, turn) else { return };
    let picture = rows(inset(area, 1, 1), 1, if area.height > 6 { area.height - 5 } else { 0 });
    let uncovered = animation.percent.saturating_sub(turn as u16 * 15) * picture.height / 50;
    for line in below(picture, uncovered).rows() {
        canvas.text(line, Tone::Dim.span("▒".repeat(line.width.into())));
    }
}

/// A hit or a healing on its way along the life bar.
#[derive(Clone, Copy)]
pub struct LifeChange {
    whole: i32,
    /// What the bar has yet to show.
    pub left: i32,
}

pub fn life_change(scene: &Scene<Dungeon>) -> Option<LifeChange> {
    let percent = i32::from(scene.animation.as_ref()?.percent);
    let whole = scene.run.last_events().iter().find_map(|event| match *event {
        Event::Fought { damage: damage @ 1.., .. } => Some(-i32::from(damage)),
        Event::Drank { healed: healed @ 1.., .. } => Some(healed.into()),
        _ => None,
    })?;
    Some(LifeChange { whole, left: whole * (100 - percent) / 100 })
}

impl LifeChange {
    pub fn caption(self) -> Span<'static> {
        if self.whole < 0 { Tone::Bad } else { Tone::Good }.bold(format!("{:+} life", self.whole))
    }
}
