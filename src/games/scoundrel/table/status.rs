//! The line over the cards: the life, and the way through the dungeon.

use super::motion;
use crate::play::Scene;
use crate::rules::{Dungeon, MAX_LIFE, Move, Preview};
use crate::widgets::{Span, Tone, gauge};

/// At this much life or less, the table is lit red.
pub const LOW_LIFE: i32 = 5;

/// The bar shades what the chosen move would change.
pub fn life(scene: &Scene<Dungeon>, chosen: Option<Move>, width: u16) -> Vec<Span<'static>> {
    let dungeon = scene.run.game();
    let life = dungeon.life();
    let then = match chosen.map(|mv| dungeon.preview(mv)) {
        Some(Ok(Preview::Certain { life, .. })) => life,
        _ => life,
    };
    let (tone, label) = match life {
        ..=LOW_LIFE => (Tone::Red, Tone::Red.bold("LOW! ")),
        _ => (Tone::Good, Tone::Dim.span("Life ")),
    };
    let is_wide = width >= 76;
    let cells = match width {
        ..76 => 10,
        76..116 => 20,
        116.. => 40,
    };
    let change = motion::life_change(scene);
    let (from, to) = change.map_or((life, then), |change| (life - change.left, life));
    let mut spans = Vec::from_iter((width >= 50).then_some(label));
    spans.extend(gauge(tone, from, to, MAX_LIFE, cells));
    spans.push(Tone::Plain.bold(format!(" {life}/{MAX_LIFE}")));
    if let Some(change) = change.filter(|_| is_wide) {
        spans.push(change.caption());
    } else if let Some(mv) = chosen.filter(|_| then != life) {
        spans.push(if then < life { Tone::Bad } else { Tone::Good }.bold(format!(" → {then}")));
        spans.extend(is_wide.then(|| Tone::Dim.span(format!(" after {}", mv.in_short()))));
    }
    spans
}

pub fn cards_left(dungeon: &Dungeon) -> usize {
    dungeon.room().count() + dungeon.deck_size()
}

/// A path from the first card to the last, and how many are still to be faced.
pub fn way_out(dungeon: &Dungeon, width: u16) -> Vec<Span<'static>> {
    let left = cards_left(dungeon);
    let faced = dungeon.faced().len();
    let length = usize::from(width.saturating_sub(68) / 2).clamp(11, 44);
    let walked = faced * (length - 1) / (faced + left).max(1);
    let goal = if dungeon.is_endless() { "Lap end " } else { "Way out " };
    vec![
        Tone::Dim.span(goal),
        Tone::Accent.span("━".repeat(walked) + "●"),
        Tone::Faint.span("─".repeat(length - 1 - walked)),
        Tone::Plain.bold(format!(" {left:>2}")),
        Tone::Dim.span(" to go"),
    ]
}
