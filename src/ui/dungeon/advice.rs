//! A hint on the table: each card's chance, the reason, and two ways out of the room side by side.

use super::layout::CardAreas;
use crate::coach::Explanation;
use crate::coach::hint::Hint;
use crate::rules::{Card, Move, Weapon};
use crate::ui::Keys;
use crate::ui::action::HINT;
use crate::ui::widgets::Constraint::{Fill, Length};
use crate::ui::widgets::{
    Layout, Painter, Rect, Surface, Tone, beyond, inset, last_rows, middle, row, wrap,
};

const LABEL_WIDTH: u16 = 9;
const CELL_WIDTH: u16 = 11;
/// With a margin on each side.
const COMPARISON_WIDTH: u16 = LABEL_WIDTH + 2 * CELL_WIDTH + 2;
/// The width of `*100% to last barehanded`.
const WIDE_FACE: u16 = 24;

/// How much of a hint is shown.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Detail {
    /// The chances and one sentence.
    #[default]
    Brief,
    /// Every sentence, and the best move beside another.
    Comparison,
}

impl Detail {
    pub fn toggled(self) -> Self {
        match self {
            Self::Brief => Self::Comparison,
            Self::Comparison => Self::Brief,
        }
    }

    /// The key bar's word for toggling it. There is none for a hint that compares nothing.
    pub fn key_label(self, hint: &Hint<Move>) -> Option<&'static str> {
        match self {
            _ if hint.explanation.rows.is_empty() => None,
            Self::Brief => Some("compare"),
            Self::Comparison => Some("close"),
        }
    }

    /// Gives that word to the hint key, on a page where it does nothing else.
    pub fn offer<Msg>(self, hint: &Hint<Move>, mut keys: Keys<Msg>) -> Keys<Msg> {
        if let Some(binding) = keys.bindings.iter_mut().find(|it| it.action == HINT) {
            binding.label = self.key_label(hint).unwrap_or("");
        }
        keys
    }
}

/// Draws on a card the chance to win after engaging it, and after bare hands if that differs.
pub fn draw_chances(
    hint: &Hint<Move>,
    card: Card,
    weapon: Option<&Weapon>,
    canvas: &mut Painter,
    areas: CardAreas,
) {
    let (face, barehanded) = (Move::Face(card), Move::Barehanded(card));
    let Some(engaged) = hint.chance(face) else { return };
    let bare = hint.chance(barehanded);
    let mut lines = Vec::new();
    if areas.is_small() {
        let better = engaged.max(bare.unwrap_or(engaged));
        let is_best = hint.best.card() == Some(card);
        lines.push((format!("{better} {}", hint.aim.label().trim_start_matches("to ")), is_best));
    } else if let (Some(bare), Some(weapon)) = (bare, weapon)
        && (bare != engaged || hint.best == barehanded)
    {
        let aim = hint.aim.label();
        let line = |chance, how: &str| match areas.picture.width {
            WIDE_FACE.. => format!("{chance} {aim} {how}"),
            _ => format!("{chance} {how}"),
        };
        lines.push((line(engaged, &format!("with {}♦", weapon.value())), hint.best == face));
        lines.push((line(bare, "barehanded"), hint.best == barehanded));
    } else {
        lines.push((format!("{engaged} {}", hint.aim.label()), hint.best.card() == Some(card)));
    }
    let area = last_rows(areas.picture, lines.len() as u16);
    canvas.fill(area, Surface::Purple);
    for ((text, is_best), line) in lines.into_iter().zip(area.rows()) {
        let width = usize::from(line.width);
        if is_best {
            let star = if text.chars().count() < width { "*" } else { "" };
            let plate =
                canvas.look().plate(Tone::Accent, format!("{:^width$}", format!("{star}{text}")));
            canvas.text(line, plate);
        } else {
            canvas.centered(line, Tone::Magic.bold(text));
        }
    }
}

/// The sentence that matters. Where no comparison holds the others, they follow it as far as they
/// fit. Returns the rows used.
pub fn draw_reason(explanation: &Explanation, canvas: &mut Painter, area: Rect) -> u16 {
    match &explanation.sentences[..] {
        [first, ..] if !explanation.rows.is_empty() => canvas.paragraph(area, Tone::Magic, first),
        _ => draw_sentences(explanation, canvas, area),
    }
}

/// As many whole sentences as fit, and at least one. Returns the rows used.
pub fn draw_sentences(explanation: &Explanation, canvas: &mut Painter, area: Rect) -> u16 {
    let sentences = &explanation.sentences;
    let mut texts = (2..=sentences.len()).rev().map(|count| sentences[..count].join(" "));
    let fitting = texts.find(|text| wrap(text, area.width).len() <= area.height.into());
    let text = fitting.or_else(|| sentences.first().cloned()).unwrap_or_default();
    canvas.paragraph(area, Tone::Magic, &text)
}

/// Draws the two ways at the left, and the sentences beside them.
pub fn draw_comparison(explanation: &Explanation, canvas: &mut Painter, area: Rect) {
    let [ways, sentences] = Layout::horizontal([Length(COMPARISON_WIDTH), Fill(1)]).areas(area);
    draw_ways(explanation, canvas, ways);
    draw_sentences(explanation, canvas, beyond(sentences, 2));
}

/// A column for the best move, and one for the most tempting other.
pub fn draw_ways(explanation: &Explanation, canvas: &mut Painter, area: Rect) {
    canvas.fill(area, Surface::Purple);
    let height = explanation.rows.len() as u16;
    let caption_rows = if area.height > height { 1 } else { 0 };
    let grid = middle(inset(area, 1, 0), COMPARISON_WIDTH, height + caption_rows);
    if caption_rows > 0 {
        canvas.text(row(grid, 1), Tone::Label.span("At the end of the room:"));
    } else {
        canvas.text(row(grid, 0), Tone::Label.span("room end"));
    }
    let [_, betters, worses] =
        Layout::horizontal([Length(LABEL_WIDTH), Length(CELL_WIDTH), Fill(1)]).areas(grid);
    for ((label, [better, worse]), at) in explanation.rows.iter().zip(0..) {
        let (better, worse) = match at {
            0 => (Tone::Accent.bold(format!("*{better}")), Tone::Plain.bold(worse)),
            _ if better == worse => (Tone::Label.span(better), Tone::Label.span(worse)),
            _ => (Tone::Plain.bold(better), Tone::Plain.span(worse)),
        };
        let at = if at == 0 { 0 } else { at + caption_rows };
        canvas.text(row(grid, at), Tone::Label.span(*label));
        canvas.text(row(betters, at), better);
        canvas.text(row(worses, at), worse);
    }
}
