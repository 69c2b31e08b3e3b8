//! The table's animations. They cover no number, so the player never has to wait for one.

use tuirealm::ratatui::layout::Rect;
use tuirealm::ratatui::text::Span;

use crate::engine::any::AnyEvent;
use crate::games::scoundrel::rules::{Card, Event};
use crate::ui::boards::scene::Scene;
use crate::ui::kit::canvas::{Canvas, below, inset, rows};
use crate::ui::kit::theme::Tone;

fn events<'a>(scene: &'a Scene) -> impl Iterator<Item = &'a Event> {
    scene
        .run
        .last_events()
        .iter()
        .filter_map(|event| if let AnyEvent::Scoundrel(event) = event { Some(event) } else { None })
}

/// A card that has just been dealt shows its back, which slides off its picture.
pub fn draw_dealing(scene: &Scene, card: Card, canvas: &mut Canvas, area: Rect) {
    let turn = events(scene).find_map(|event| match event {
        Event::Entered { dealt, .. } => dealt.iter().position(|&other| other == card),
        _ => None,
    });
    let (Some(percent), Some(turn)) = (scene.motion, turn) else { return };
    let picture = rows(inset(area, 1, 1), 1, if area.height > 6 { area.height - 5 } else { 0 });
    let uncovered = percent.saturating_sub(turn as u16 * 15) * picture.height / 50;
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

pub fn life_change(scene: &Scene) -> Option<LifeChange> {
    let percent = i32::from(scene.motion?);
    let whole = events(scene).find_map(|event| match *event {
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
