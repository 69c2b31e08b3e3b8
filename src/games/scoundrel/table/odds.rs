//! What a merchant may do, shown while one is selected.

use super::card::Parts;
use crate::engine::joined;
use crate::rules::{Bargain, Dungeon};
use crate::widgets::{Painter, Rect, Span, Surface, Tone, below, inset, middle, rows};

/// Over the pictures of two other cards, so that it hides nothing that a decision needs.
pub fn draw_over(dungeon: &Dungeon, cards: [Rect; 2], canvas: &mut Painter) {
    let [left, right] = cards.map(|area| Parts::of(area).picture);
    let area = left.union(right);
    canvas.fill(area, Surface::Purple);
    let mut lines: Vec<_> = odds(dungeon).map(Vec::from).collect();
    if lines.len() > area.height.into() {
        let hidden = lines.split_off(usize::from(area.height) - 1).len();
        lines.push(vec![Tone::Label.span(format!("and {hidden} more"))]);
    }
    canvas.lines(middle(inset(area, 1, 0), 34, lines.len() as u16), lines);
}

/// For cards that have no pictures: the boons in the upper rows, and the banes in the lower.
pub fn draw_in_words(dungeon: &Dungeon, canvas: &mut Painter, area: Rect) {
    let half = area.height / 2;
    for (is_boon, tone, area) in
        [(true, Tone::Good, rows(area, 0, half)), (false, Tone::Bad, below(area, half))]
    {
        let bargains = dungeon.bargains().filter(|(it, _)| it.is_boon() == is_boon);
        let odds = bargains.map(|(it, percent)| format!("{percent}% {}", it.terms()));
        canvas.paragraph(area, tone, &joined(odds, "; "));
    }
}

/// The boons first.
fn odds(dungeon: &Dungeon) -> impl Iterator<Item = [Span<'static>; 2]> {
    let (boons, banes): (Vec<_>, Vec<_>) = dungeon.bargains().partition(|(it, _)| it.is_boon());
    boons.into_iter().chain(banes).map(|(bargain, percent): (&Bargain, u8)| {
        let tone = if bargain.is_boon() { Tone::Good } else { Tone::Bad };
        [tone.bold(format!("{percent:>3}% ")), Tone::Plain.span(bargain.terms())]
    })
}
