//! A hint on the table: each card's chance, two ways out of the room side by side, and the reason.

use super::card::Parts;
use super::layout::SMALL_CARD;
use crate::coach::Explanation;
use crate::coach::hint::Hint;
use crate::rules::{Card, Move};
use crate::ui::widgets::Constraint::{Fill, Length};
use crate::ui::widgets::{
    Layout, Painter, Rect, Surface, Tone, beyond, inset, last_rows, middle, row, wrap,
};

/// Draws on a card the chance to win after engaging it, and after bare hands if that differs.
pub fn draw_chances(hint: &Hint<Move>, card: Card, canvas: &mut Painter, area: Rect) {
    let [engaged, bare] = [Move::Face(card), Move::Barehanded(card)].map(|mv| hint.chance(mv));
    let Some(engaged) = engaged else { return };
    let parts = Parts::of(area);
    let is_best = hint.best.card() == Some(card);
    let star = if is_best { "*" } else { "" };
    if area.height <= SMALL_CARD {
        let better = engaged.max(bare.unwrap_or(engaged));
        canvas.right(parts.title, Tone::Magic.bold(format!("{star}{better}")));
        return;
    }
    let text = match bare {
        Some(bare) if hint.best == Move::Barehanded(card) => {
            vec![
                Tone::Label.span(format!("{engaged}, ")),
                Tone::Accent.bold(format!("*bare {bare}")),
            ]
        }
        Some(bare) if bare != engaged => {
            let tone = if is_best { Tone::Accent } else { Tone::Magic };
            vec![tone.bold(format!("{star}{engaged}")), Tone::Magic.span(format!(", bare {bare}"))]
        }
        _ if is_best => vec![Tone::Accent.bold(format!("*{engaged} {}", hint.aim.label()))],
        _ => vec![Tone::Magic.bold(format!("{engaged} {}", hint.aim.label()))],
    };
    canvas.fill(last_rows(parts.picture, 1), Surface::Purple);
    canvas.centered(last_rows(parts.picture, 1), text);
}

/// Draws the two ways side by side, in place of the weapon's card.
pub fn draw_comparison(explanation: &Explanation, canvas: &mut Painter, area: Rect) {
    let is_roomy = area.height > SMALL_CARD;
    let panel = if is_roomy { inset(area, 1, 1) } else { beyond(area, 1) };
    canvas.fill(panel, Surface::Purple);
    let (label_width, cell_width, gap) = if is_roomy { (11, 13, 1) } else { (8, 10, 0) };
    let step = 1 + gap;
    let height = explanation.rows.len() as u16 * step - gap;
    let grid = middle(panel, label_width + 2 * cell_width, height);
    let [_, betters, worses] =
        Layout::horizontal([Length(label_width), Length(cell_width), Fill(1)]).areas(grid);
    for ((label, [better, worse]), at) in explanation.rows.iter().zip(0..) {
        let (better, worse) = match at {
            0 => (Tone::Accent.bold(format!("*{better}")), Tone::Plain.bold(worse)),
            _ if better == worse => (Tone::Label.span(better), Tone::Label.span(worse)),
            _ => (Tone::Plain.bold(better), Tone::Plain.span(worse)),
        };
        canvas.text(row(grid, at * step), Tone::Label.span(*label));
        canvas.text(row(betters, at * step), better);
        canvas.text(row(worses, at * step), worse);
    }
}

/// As many whole sentences as fit, and at least one. Returns the rows used.
pub fn draw_reason(explanation: &Explanation, canvas: &mut Painter, area: Rect) -> u16 {
    let sentences = &explanation.sentences;
    let mut texts = (2..=sentences.len()).rev().map(|count| sentences[..count].join(" "));
    let fitting = texts.find(|text| wrap(text, area.width).len() <= area.height.into());
    let text = fitting.or_else(|| sentences.first().cloned()).unwrap_or_default();
    canvas.paragraph(area, Tone::Magic, &text)
}
