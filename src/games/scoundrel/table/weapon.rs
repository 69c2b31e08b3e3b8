//! The weapon in hand, as a card of its own with its kills stacked on it.

use super::card::chip;
use super::layout::SMALL_CARD;
use crate::rules::{Card, Dungeon, Kind, Suit, Weapon};
use crate::widgets::{
    Glow, Painter, Rect, Span, Surface, Tone, below, beyond, columns, inset, row, rows, width_of,
};

/// Beside the picture, on a large card.
const TEXT_WIDTH: u16 = 24;

pub fn draw(dungeon: &Dungeon, selected: Option<Card>, canvas: &mut Painter, area: Rect) {
    let weapon = dungeon.weapon();
    let surface = if weapon.is_some() { Surface::Blue } else { Surface::Panel };
    let (picture, words) = match weapon {
        Some(weapon) => (name(weapon), describe(dungeon, weapon, selected)),
        None => ("Fist", bare_hands()),
    };
    let slain = weapon.map_or(&[][..], Weapon::slain);
    if area.height <= SMALL_CARD {
        let text = inset(canvas.small_card(area, surface, false), 1, 0);
        canvas.trim_foot(inset(area, 1, 0), surface);
        canvas.lines(text, words);
        return draw_kills_in_a_row(slain, canvas, row(text, 3));
    }
    let face = inset(canvas.card(area, surface, false), 1, 0);
    let window = inset(columns(face, 0, face.width - TEXT_WIDTH - 2), 0, 1);
    canvas.glow(window, Glow::of(surface));
    canvas.illustration(window, Tone::Weapon, picture);
    let text = inset(beyond(face, window.width + 2), 0, 1);
    canvas.lines(rows(text, 0, 3), words);
    draw_kills_in_a_stack(slain, canvas, below(text, 4));
}

/// For a table with no room for the card.
pub fn in_short(dungeon: &Dungeon) -> Vec<Span<'static>> {
    let Some(weapon) = dungeon.weapon() else { return vec![Tone::Dim.span("no weapon")] };
    let reach = weapon.rating().map_or("any".to_owned(), |rating| up_to(dungeon, rating));
    vec![Tone::Weapon.bold(weapon.to_string()), Tone::Dim.span(format!(" {reach}"))]
}

/// A merchant can make a weapon that no card is, which is called after the nearest.
fn name(weapon: &Weapon) -> &'static str {
    let nearest = Suit::Diamonds.cards().min_by_key(|card| card.value().abs_diff(weapon.value()));
    nearest.map_or("", Card::name)
}

fn bare_hands() -> Vec<Vec<Span<'static>>> {
    let lines = [
        Tone::Plain.bold("No weapon"),
        Tone::Label.span("a monster costs its"),
        Tone::Label.span("whole value in life"),
    ];
    lines.map(|line| vec![line]).into()
}

fn describe(dungeon: &Dungeon, weapon: &Weapon, selected: Option<Card>) -> Vec<Vec<Span<'static>>> {
    let title =
        vec![Tone::Weapon.bold(weapon.to_string()), Tone::Plain.span(format!(" {}", name(weapon)))];
    let reach = weapon.rating().map_or("any monster".to_owned(), |rating| up_to(dungeon, rating));
    let struck = selected
        .filter(|&card| card.kind() == Kind::Monster && weapon.can_strike(card, dungeon.rules()));
    let after = struck.map(|monster| format!("after this, {}", up_to(dungeon, monster.value())));
    let reach = vec![Tone::Plain.span(format!("strikes {reach}"))];
    vec![title, reach, Vec::from_iter(after.map(|after| Tone::Label.span(after)))]
}

/// What a weapon of this rating can strike.
fn up_to(dungeon: &Dungeon, rating: u8) -> String {
    let reach = dungeon.rules().reach(rating);
    let strongest = Suit::Spades.cards().take_while(|card| card.value() <= reach).last();
    strongest.map_or("nothing".to_owned(), |card| format!("up to {}", card.rank()))
}

/// The latest matter most, so the oldest are left out if they do not all fit.
fn draw_kills_in_a_row(slain: &[Card], canvas: &mut Painter, area: Rect) {
    let from = |first: usize| {
        let label = if first > 0 { "slew …".to_owned() } else { "slew".to_owned() };
        let chips = slain[first..].iter().flat_map(|&card| [" ".into(), chip(card, "")]);
        [Tone::Label.span(label)].into_iter().chain(chips).collect::<Vec<_>>()
    };
    canvas.lines(area, (0..slain.len()).map(from).find(|line| width_of(line) <= area.width));
}

fn draw_kills_in_a_stack(slain: &[Card], canvas: &mut Painter, area: Rect) {
    if slain.is_empty() {
        return;
    }
    let first = slain.len().saturating_sub(usize::from(area.height) - 1);
    let label = if first > 0 { format!("slew {first}, and then") } else { "slew".to_owned() };
    canvas.text(row(area, 0), Tone::Label.span(label));
    for (&card, line) in slain[first..].iter().zip(below(area, 1).rows()) {
        canvas.fill(line, Surface::Red);
        canvas.text(line, chip(card, " "));
        canvas.right(inset(line, 1, 0), Tone::Plain.span(card.name()));
    }
}
