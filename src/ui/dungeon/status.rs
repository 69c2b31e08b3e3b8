//! How the player stands: life, the way through the dungeon, and the weapon with its kills.

use super::card::chip;
use super::layout::SMALL_CARD;
use super::motion::{self, Step};
use crate::rules::{Card, Dungeon, Kind, MAX_LIFE, Move, Suit, Weapon};
use crate::ui::widgets::Constraint::{Fill, Length};
use crate::ui::widgets::{
    Glow, Layout, Painter, Rect, Span, Surface, Tone, below, gauge, inset, row, width_of,
};

/// At this much life or less, the table is lit red.
pub const LOW_LIFE: i32 = 5;

/// The size of the words about the weapon, on its card.
const WEAPON_TEXT_WIDTH: u16 = 24;
const WEAPON_TEXT_HEIGHT: u16 = 3;
const WEAPON_PICTURE_HEIGHT: u16 = 8;

/// The life bar. It shades the way to the life that a chosen move would leave.
pub fn life(
    dungeon: &Dungeon,
    chosen: Option<(Move, i32)>,
    step: Option<&Step>,
    width: u16,
) -> Vec<Span<'static>> {
    let life = dungeon.life();
    let then = chosen.map_or(life, |(_, then)| then);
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
    let change = step.and_then(motion::life_change);
    let (from, to) = change.map_or((life, then), |change| (life - change.remaining, life));
    let mut spans = Vec::new();
    if width >= 50 {
        spans.push(label);
    }
    spans.extend(gauge(tone, from, to, MAX_LIFE, cells));
    spans.push(Tone::Plain.bold(format!(" {life}/{MAX_LIFE}")));
    if is_wide && let Some(change) = change {
        spans.push(change.caption());
    } else if then != life
        && let Some((mv, _)) = chosen
    {
        let tone = if then < life { Tone::Bad } else { Tone::Good };
        spans.push(tone.bold(format!(" → {then}")));
        if is_wide {
            spans.push(Tone::Dim.span(format!(" after {}", mv.in_short())));
        }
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

/// Draws the weapon as a card of its own, with its kills stacked on it.
pub fn draw_weapon(
    weapon: Option<&Weapon>,
    words: Vec<Vec<Span>>,
    canvas: &mut Painter,
    area: Rect,
) {
    let surface = if weapon.is_some() { Surface::Blue } else { Surface::Panel };
    let picture = weapon.map_or("Fist", weapon_name);
    let text_height = WEAPON_TEXT_HEIGHT.max(words.len() as u16);
    let slain = weapon.map_or(&[][..], Weapon::slain);
    if area.height <= SMALL_CARD {
        let text = inset(canvas.small_card(area, surface, false), 1, 0);
        if area.height == SMALL_CARD {
            canvas.trim_foot(inset(area, 1, 0), surface);
        }
        canvas.lines(text, words);
        draw_kills_in_a_row(slain, canvas, row(text, text_height));
        return;
    }
    let face = canvas.card(area, surface, false);
    let face = inset(face, 1, face.height.saturating_sub(WEAPON_PICTURE_HEIGHT) / 2);
    let [window, beside] =
        Layout::horizontal([Fill(1), Length(WEAPON_TEXT_WIDTH)]).spacing(2).areas(face);
    let [text, kills] = Layout::vertical([Length(text_height), Fill(1)]).areas(beside);
    canvas.glow(window, Glow::of(surface));
    canvas.illustration(window, Tone::Weapon, picture);
    canvas.lines(text, words);
    draw_kills_in_a_stack(slain, canvas, kills);
}

/// The weapon in a few words, for a table with no room for its card.
pub fn weapon_in_short(dungeon: &Dungeon) -> Vec<Span<'static>> {
    let Some(weapon) = dungeon.weapon() else { return vec![Tone::Dim.span("no weapon")] };
    let reach = weapon.rating().map_or("any".to_owned(), |it| up_to(dungeon.rules().reach(it)));
    vec![Tone::Weapon.bold(weapon.to_string()), Tone::Dim.span(format!(" {reach}"))]
}

/// A merchant can give a weapon a value that no card has, so it is named after the nearest card.
pub fn weapon_name(weapon: &Weapon) -> &'static str {
    let nearest = Suit::Diamonds.cards().min_by_key(|card| card.value().abs_diff(weapon.value()));
    nearest.map_or("", Card::name)
}

pub fn bare_hands() -> Vec<Vec<Span<'static>>> {
    let lines = [
        Tone::Plain.bold("No weapon"),
        Tone::Label.span("a monster costs its"),
        Tone::Label.span("whole value in life"),
    ];
    lines.map(|line| vec![line]).into()
}

/// What stands on the weapon's card.
pub fn weapon_words(dungeon: &Dungeon, selected: Option<Card>) -> Vec<Vec<Span<'static>>> {
    let Some(weapon) = dungeon.weapon() else { return bare_hands() };
    let rules = dungeon.rules();
    let struck = selected.filter(|&it| it.kind() == Kind::Monster && weapon.can_strike(it, rules));
    let reach = weapon.rating().map(|rating| rules.reach(rating));
    describe(weapon, weapon_name(weapon), reach, struck.map(|card| rules.reach(card.value())))
}

/// A weapon's name, the strongest monster that it strikes, and what the chosen move makes of that.
pub fn describe(
    weapon: &Weapon,
    name: &str,
    reach: Option<u8>,
    reach_after: Option<u8>,
) -> Vec<Vec<Span<'static>>> {
    let title = vec![Tone::Weapon.bold(weapon.to_string()), Tone::Plain.span(format!(" {name}"))];
    let reach = reach.map_or("any monster".to_owned(), up_to);
    let mut lines = vec![title, vec![Tone::Plain.span(format!("strikes {reach}"))]];
    if let Some(reach) = reach_after {
        lines.push(vec![Tone::Label.span(format!("after this, {}", up_to(reach)))]);
    }
    lines
}

/// What a weapon of this reach can strike.
fn up_to(reach: u8) -> String {
    let strongest = Suit::Spades.cards().take_while(|card| card.value() <= reach).last();
    strongest.map_or("nothing".to_owned(), |card| format!("up to {}", card.rank()))
}

/// The latest matter most, so the oldest are left out if they do not all fit.
fn draw_kills_in_a_row(slain: &[Card], canvas: &mut Painter, area: Rect) {
    for first in 0..slain.len() {
        let mut line = vec![Tone::Label.span(if first > 0 { "slew …" } else { "slew" })];
        for &card in &slain[first..] {
            line.extend([" ".into(), chip(card, "")]);
        }
        if width_of(&line) <= area.width {
            canvas.text(area, line);
            return;
        }
    }
}

fn draw_kills_in_a_stack(slain: &[Card], canvas: &mut Painter, area: Rect) {
    if slain.is_empty() {
        return;
    }
    let first = slain.len().saturating_sub(area.height.saturating_sub(1).into());
    let label = if first > 0 { format!("slew {first}, and then") } else { "slew".to_owned() };
    canvas.text(row(area, 0), Tone::Label.span(label));
    for (&card, line) in slain[first..].iter().zip(below(area, 1).rows()) {
        canvas.fill(line, Surface::Slate);
        canvas.text(line, chip(card, " "));
        canvas.right(inset(line, 1, 0), Tone::Plain.span(card.name()));
    }
}
