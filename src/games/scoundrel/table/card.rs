//! A card's face: its name, its picture, and what facing it would do.

use super::consequences;
use super::layout::SMALL_CARD;
use crate::rules::{Card, Dungeon, Kind, Move};
use crate::widgets::{
    Glow, Painter, Rect, Span, Surface, Tone, banner, below, inset, last_rows, middle, row, rows,
};

pub fn colours(kind: Kind) -> (Tone, Surface) {
    match kind {
        Kind::Monster => (Tone::Bad, Surface::Red),
        Kind::Weapon => (Tone::Weapon, Surface::Blue),
        Kind::Potion => (Tone::Good, Surface::Green),
        Kind::Merchant => (Tone::Magic, Surface::Purple),
    }
}

/// A card among words: its rank and suit, on its own colour.
pub fn chip(card: Card, padding: &str) -> Span<'static> {
    let (tone, surface) = colours(card.kind());
    surface.under(tone.bold(format!("{padding}{card:#}{padding}")))
}

/// The parts of a card that is drawn, with its border, in a given area.
pub struct Parts {
    pub title: Rect,
    /// A small card has only its name here.
    pub picture: Rect,
    pub consequences: Rect,
}

impl Parts {
    pub fn of(area: Rect) -> Self {
        let margin = 1 + u16::from(area.width >= 20);
        let text = inset(area, margin, u16::from(area.height > SMALL_CARD));
        let picture_height = if area.height > SMALL_CARD { text.height - 3 } else { 1 };
        Self {
            title: row(text, 0),
            picture: rows(text, 1, picture_height),
            consequences: rows(text, 1 + picture_height, 2),
        }
    }
}

pub fn draw(
    dungeon: &Dungeon,
    (place, card): (usize, Card),
    selected: bool,
    canvas: &mut Painter,
    area: Rect,
) {
    let (tone, surface) = colours(card.kind());
    let parts = Parts::of(area);
    let name = if selected { Tone::Plain.bold(card.name()) } else { Tone::Plain.span(card.name()) };
    let is_deadly = dungeon.preview(Move::Face(card)).is_ok_and(|preview| preview.is_deadly());
    if area.height > SMALL_CARD {
        canvas.card(area, surface, selected);
        canvas.right(parts.title, name);
        draw_picture(card, canvas, parts.picture);
        if is_deadly {
            canvas.centered(row(area, 0), Surface::Red.under(Tone::Bad.bold(" † DEADLY ")));
        }
    } else {
        canvas.small_card(area, surface, selected);
        canvas.text(parts.picture, name);
        canvas.right(parts.title, Tone::Bad.bold(if is_deadly { "†" } else { "" }));
    }
    canvas.text(parts.title, tone.bold(format!("{card:#}")));
    consequences::draw(dungeon, card, canvas, parts.consequences);
    let number = if selected {
        canvas.select(parts.title);
        Tone::Accent.bold(format!("▸ {} ◂", place + 1))
    } else {
        Tone::Label.span(format!(" {} ", place + 1))
    };
    canvas.centered(last_rows(area, 1), number);
}

pub fn draw_picture(card: Card, canvas: &mut Painter, area: Rect) {
    let (tone, surface) = colours(card.kind());
    canvas.glow(area, Glow::of(surface));
    // A line drawing does not grow with its card, so the card's value takes the room left over.
    let has_room = !canvas.look().is_lit() && area.height >= 16 && card.kind() != Kind::Merchant;
    if has_room {
        let both = middle(area, area.width, 13);
        canvas.illustration(rows(both, 0, 6), tone, card.name());
        canvas.picture(below(both, 7), tone, &banner::lines(&card.value().to_string()));
    } else {
        canvas.illustration(area, tone, card.name());
    }
}

/// The place of a card that has been faced.
pub fn draw_gap(canvas: &mut Painter, area: Rect) {
    if area.height > SMALL_CARD {
        canvas.card(area, Surface::Panel, false);
    } else {
        canvas.small_card(area, Surface::Panel, false);
    }
}
