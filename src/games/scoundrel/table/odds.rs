//! What a merchant may do, shown while one is selected.

use super::card::Parts;
use crate::games::scoundrel::rules::{Bargain, Dungeon};
use crate::widgets::{Canvas, Rect, Span, Surface, Tone, fit, flow, inset, middle};

/// Over the pictures of two other cards, so that it hides nothing that a decision needs.
pub fn draw_over<Msg>(dungeon: &Dungeon, cards: [Rect; 2], canvas: &mut Canvas<Msg>) {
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

/// For cards that have no pictures.
pub fn draw_in_words<Msg>(dungeon: &Dungeon, canvas: &mut Canvas<Msg>, area: Rect) {
    let words = odds(dungeon).map(|[percent, terms]| {
        let text = format!("{}{},", percent.content.trim_start(), terms.content);
        Span::styled(fit(&text, area.width.into()), percent.style)
    });
    canvas.lines(area, flow(words, area.width));
}

/// The boons first.
fn odds(dungeon: &Dungeon) -> impl Iterator<Item = [Span<'static>; 2]> {
    let (boons, banes): (Vec<_>, Vec<_>) = dungeon.bargains().partition(|(it, _)| it.is_boon());
    boons.into_iter().chain(banes).map(|(bargain, percent): (&Bargain, u8)| {
        let tone = if bargain.is_boon() { Tone::Good } else { Tone::Bad };
        [tone.bold(format!("{percent:>3}% ")), Tone::Plain.span(bargain.terms())]
    })
}
