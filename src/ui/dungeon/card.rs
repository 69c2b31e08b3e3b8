//! A card's face: its value and name, its picture, and under that its cost.

use super::cost::Cost;
use super::layout::CardAreas;
use crate::rules::{Card, Kind, Suit};
use crate::ui::widgets::art::{numerals, picture};
use crate::ui::widgets::{
    Glow, Painter, Rect, Span, Surface, Tone, beyond, inset, last_rows, middle, row,
};

/// Monsters are the black suits, so red is kept for the life that they cost.
pub fn colours(kind: Kind) -> (Tone, Surface) {
    match kind {
        Kind::Monster => (Tone::Plain, Surface::Slate),
        Kind::Weapon => (Tone::Weapon, Surface::Blue),
        Kind::Potion => (Tone::Good, Surface::Green),
        Kind::Merchant | Kind::Helper => (Tone::Magic, Surface::Purple),
    }
}

/// A card in a line of text: its rank and suit, on its own colour.
pub fn chip(card: Card, padding: &str) -> Span<'static> {
    let (tone, surface) = colours(card.kind());
    surface.under(tone.bold(format!("{padding}{card:#}{padding}")))
}

/// Returns where the remark on its cost stands, which for a monster tells of bare hands.
pub fn draw(
    (place, card): (usize, Card),
    cost: Option<Cost>,
    selected: bool,
    canvas: &mut Painter,
    areas: CardAreas,
) -> Rect {
    let (tone, surface) = colours(card.kind());
    draw_face(surface, selected, canvas, areas);
    if areas.is_small() {
        canvas.text(areas.picture, card.name());
        draw_index(card, canvas, areas.value);
    } else {
        canvas.glow(areas.picture, Glow::of(surface));
        canvas.portrait(areas.picture, tone, card.name());
        draw_value_and_name(card, canvas, areas.value);
    }
    if cost.as_ref().is_some_and(|cost| cost.is_deadly) {
        draw_warning(canvas, areas);
    }
    let number = if selected {
        canvas.select(beyond(areas.value, 1));
        Tone::Accent.bold(format!("▸ {} ◂", place + 1))
    } else {
        Tone::Label.span(format!(" {} ", place + 1))
    };
    canvas.centered(last_rows(areas.whole, 1), surface.under(number));
    cost.map(|cost| cost.draw(canvas, areas.cost)).unwrap_or_default()
}

/// A card that lies face down, with a few words on when it will be turned up.
pub fn draw_back(words: &str, canvas: &mut Painter, areas: CardAreas) {
    draw_face(Surface::Panel, false, canvas, areas);
    canvas.text(areas.value, Tone::Label.bold("Hidden"));
    if !areas.is_small() && !canvas.illustration(areas.picture, Tone::Dim, "Back") {
        let shade = Tone::Faint.span("▒".repeat(areas.picture.width.into()));
        canvas.lines(areas.picture, std::iter::repeat(shade));
    }
    canvas.paragraph(areas.cost, Tone::Label, words);
}

fn draw_face(surface: Surface, selected: bool, canvas: &mut Painter, areas: CardAreas) {
    if areas.is_small() {
        canvas.small_card(areas.whole, surface, selected);
        return;
    }
    canvas.card(areas.whole, surface, selected);
    // A painted face reaches half way into its lower border, to leave a margin under the cost.
    if selected && canvas.look().is_lit() {
        let inside = "▄".repeat(areas.whole.width.saturating_sub(2).into());
        let border = Tone::Accent.span(format!("█{inside}█"));
        canvas.text(last_rows(areas.whole, 1), surface.under(border));
    } else {
        canvas.trim_foot(inset(areas.whole, 1, 0), surface);
    }
}

fn draw_value_and_name(card: Card, canvas: &mut Painter, area: Rect) {
    let (tone, _) = colours(card.kind());
    let name = Tone::Plain.bold(card.name());
    let value = if has_value(card) { card.value().to_string() } else { String::new() };
    let Some(digits) = numerals(&value, area.height, canvas.look()) else {
        let line = middle(area, area.width, 1);
        canvas.right(line, name);
        draw_index(card, canvas, line);
        return;
    };
    let width = digits.first().map_or(0, |line| line.chars().count()) as u16;
    canvas.lines(area, digits.into_iter().map(|line| tone.span(line)));
    let suit = large_suit(card.suit());
    if suit.len() <= area.height.into() && !canvas.look().is_ascii {
        canvas.lines(beyond(area, width + 2), suit.iter().map(|&line| tone.span(line)));
    }
    let words = middle(area, area.width, 2);
    let index = canvas.look().plate(tone, format!(" {} ", rank_and_suit(card)));
    canvas.right(row(words, 0), index);
    canvas.right(row(words, 1), name);
}

fn large_suit(suit: Suit) -> &'static [&'static str] {
    picture(match suit {
        Suit::Spades => "Spades",
        Suit::Clubs => "Clubs",
        Suit::Diamonds => "Diamonds",
        Suit::Hearts => "Hearts",
        Suit::Jokers => "Jokers",
    })
}

/// The corner of a playing card. A court card or an ace has its value too.
fn draw_index(card: Card, canvas: &mut Painter, area: Rect) {
    let index = match card.value() {
        value @ 11.. if has_value(card) => format!(" {card:#} {value} "),
        _ => format!(" {} ", rank_and_suit(card)),
    };
    let index = canvas.look().plate(colours(card.kind()).0, index);
    canvas.text(area, index);
}

fn has_value(card: Card) -> bool {
    !matches!(card.kind(), Kind::Merchant | Kind::Helper)
}

fn rank_and_suit(card: Card) -> String {
    if card.kind() == Kind::Merchant { "Joker".to_owned() } else { format!("{card:#}") }
}

fn draw_warning(canvas: &mut Painter, areas: CardAreas) {
    let look = canvas.look();
    if areas.is_small() {
        canvas.right(areas.value, look.plate(Tone::Red, "†"));
    } else {
        canvas.centered(row(areas.whole, 0), look.plate(Tone::Red, " † DEADLY "));
    }
}
