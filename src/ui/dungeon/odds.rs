//! What a merchant may do, and how likely each thing is. It is shown under the cards.

use crate::engine::joined;
use crate::rules::{Bargain, Dungeon};
use crate::ui::widgets::Constraint::{Fill, Length};
use crate::ui::widgets::{Layout, Painter, Rect, Span, Surface, Tone, inset, middle};

type Line = Vec<Span<'static>>;

const COLUMN_WIDTH: u16 = 33;

/// A line for each bargain. The banes stand beside the boons if there is room, and else under them.
pub fn draw(dungeon: &Dungeon, canvas: &mut Painter, area: Rect) {
    canvas.fill(area, Surface::Purple);
    let area = inset(area, 1, 0);
    let [boons, banes] = [true, false].map(|is_boon| lines(dungeon, is_boon));
    if area.width < 2 * COLUMN_WIDTH {
        draw_column([boons, banes].concat(), canvas, area);
        return;
    }
    let [left, right] = Layout::horizontal([Fill(1); 2]).areas(area);
    draw_column(boons, canvas, left);
    draw_column(banes, canvas, right);
}

fn draw_column(mut lines: Vec<Line>, canvas: &mut Painter, area: Rect) {
    // An edited table can have any number of bargains.
    if lines.len() > area.height.into() {
        let hidden = lines.split_off(area.height.saturating_sub(1).into()).len();
        lines.push(vec![Tone::Label.span(format!("and {hidden} more"))]);
    }
    canvas.lines(middle(area, COLUMN_WIDTH, lines.len() as u16), lines);
}

fn lines(dungeon: &Dungeon, is_boon: bool) -> Vec<Line> {
    let line = |(bargain, percent): (&Bargain, u8)| {
        vec![tone(is_boon).bold(format!("{percent:>3}% ")), Tone::Plain.span(bargain.terms())]
    };
    bargains(dungeon, is_boon).map(line).collect()
}

/// For a foot that has no room for a line each.
pub fn draw_in_words(dungeon: &Dungeon, canvas: &mut Painter, area: Rect) {
    let [boons, banes] = Layout::vertical([Length(area.height / 2), Fill(1)]).areas(area);
    for (is_boon, area) in [(true, boons), (false, banes)] {
        let odds = bargains(dungeon, is_boon)
            .map(|(bargain, percent)| format!("{percent}% {}", bargain.short_terms()));
        canvas.paragraph(area, tone(is_boon), &joined(odds, "; "));
    }
}

/// The boons, or the banes, each with its chance.
fn bargains(dungeon: &Dungeon, is_boon: bool) -> impl Iterator<Item = (&Bargain, u8)> {
    dungeon.bargains().filter(move |(bargain, _)| bargain.is_boon() == is_boon)
}

fn tone(is_boon: bool) -> Tone {
    if is_boon { Tone::Good } else { Tone::Bad }
}
