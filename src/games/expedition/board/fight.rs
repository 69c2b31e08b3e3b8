//! Drawing a fight: the row of enemies, and the hand.

use super::{Cursor, Msg, enemies, numbered};
use crate::games::expedition::card_face::{Face, Kind};
use crate::games::expedition::rules::{Card, Expedition, Fight, Stack, stacks};
use crate::ui::widgets::Constraint::{Fill, Length};
use crate::ui::widgets::{
    Canvas, Layout, Nav, Rect, Span, Tone, columns, fit, middle, row, split_line, width_of, window,
};

/// The rows of the enemies and of the hand, in a window that has no room for pictures.
const ENEMY_LINES: u16 = 4;
const HAND_LINES: u16 = 2;

const NARROWEST_CARD: u16 = 11;

/// The measures of a fight in one class of window.
struct Size {
    picture_height: u16,
    widest_card: u16,
    card_height: u16,
    gap: u16,
}

impl Size {
    /// `None` if there is no room for pictures.
    fn of(area: Rect) -> Option<Self> {
        let size = match (area.width, area.height) {
            (150.., 35..) => Self { picture_height: 17, widest_card: 19, card_height: 9, gap: 1 },
            (64.., 21..) => Self { picture_height: 8, widest_card: 13, card_height: 6, gap: 1 },
            (64.., 19..) => Self { picture_height: 8, widest_card: 13, card_height: 6, gap: 0 },
            _ => return None,
        };
        Some(size)
    }

    /// The areas of the enemies, the hand and the selected card's text.
    fn split(&self, area: Rect) -> [Rect; 3] {
        let heights = [self.picture_height + enemies::TEXT_ROWS, self.card_height, 1];
        let height = heights.iter().sum::<u16>() + 2 * self.gap;
        Layout::vertical(heights.map(Length))
            .spacing(self.gap)
            .areas(middle(area, area.width, height))
    }
}

pub fn draw(
    cursor: Option<Cursor>,
    game: &Expedition,
    fight: &Fight,
    canvas: &mut Canvas<Msg>,
    area: Rect,
) {
    let hand = stacks(&fight.hand);
    let can_play = game.moves().len() > 1;
    let at = if can_play { cursor.map(|cursor| cursor.at(hand.len())) } else { None };
    let selected = at.and_then(|at| hand.get(at));
    let damage = selected.map(|stack| game.preview(stack.place)).unwrap_or_default();
    if let Some(size) = Size::of(area) {
        let [line, cards, text] = size.split(area);
        enemies::draw(game, fight, &damage, canvas, line);
        draw_hand(game, &hand, at, size.widest_card, canvas, cards);
        draw_selected(game, selected, canvas, text);
    } else {
        let [lines, names, text] =
            Layout::vertical([Length(ENEMY_LINES), Length(HAND_LINES), Fill(1)]).areas(area);
        enemies::draw_lines(game, fight, &damage, canvas, lines);
        draw_names(game, &hand, at, canvas, names);
        draw_selected(game, selected, canvas, text);
    }
}

fn draw_hand(
    game: &Expedition,
    hand: &[Stack],
    at: Option<usize>,
    widest: u16,
    canvas: &mut Canvas<Msg>,
    area: Rect,
) {
    let numbered = game.fight().map(numbered).unwrap_or_default();
    // Neighbours share a column of border, so a card is one column wider than the pitch.
    let pitch = ((area.width - 1) / hand.len().max(1) as u16).clamp(NARROWEST_CARD, widest);
    let shown = window(at.unwrap_or(0), hand.len(), ((area.width - 1) / pitch).into());
    let cards = middle(area, pitch * shown.len() as u16 + 1, area.height);
    for (index, x) in shown.clone().zip(0..) {
        let Stack { card, copies, .. } = hand[index];
        let effects = if let Card::Kind(kind) = card { game.effects(kind) } else { Vec::new() };
        let kind =
            if let Card::Loot(loot) = card { Kind::Loot(loot) } else { Kind::Effects(&effects) };
        let place = columns(cards, x * pitch, pitch + 1);
        Face { name: game.card_name(card), kind, is_selected: at == Some(index) }
            .draw(canvas, place);
        let face = columns(place, 1, pitch - 1);
        let digit = numbered.iter().take(9).position(|&it| it == card);
        if let (Some(digit), Card::Kind(_)) = (digit, card) {
            canvas.label(row(face, 1), Tone::Label.span((digit + 1).to_string()));
        }
        if copies > 1 {
            let count = Tone::Plain.bold(format!("×{copies}"));
            let over_effects = row(place, place.height - 3);
            canvas.label(columns(over_effects, pitch - count.width() as u16, 3), count);
        }
        canvas.on_click(place, Msg::Nav(Nav::To(index)));
    }
    if shown.start > 0 {
        canvas.text(row(area, 2), Tone::Accent.bold("◂"));
    }
    if shown.end < hand.len() {
        canvas.right(row(area, 2), Tone::Accent.bold("▸"));
    }
}

/// The hand of a small window.
fn draw_names(
    game: &Expedition,
    hand: &[Stack],
    at: Option<usize>,
    canvas: &mut Canvas<Msg>,
    area: Rect,
) {
    const WIDTH: u16 = 13;
    let across = (area.width / WIDTH).max(1);
    let visible = window(at.unwrap_or(0), hand.len(), (across * area.height).into());
    for (index, slot) in visible.zip(0..) {
        let Stack { card, copies, .. } = hand[index];
        let place = columns(row(area, slot / across), slot % across * WIDTH, WIDTH);
        let count = if copies > 1 { format!("×{copies}") } else { String::new() };
        let name = fit(game.card_name(card), usize::from(WIDTH) - 2 - count.chars().count());
        canvas.choice(place, at == Some(index), name + &count);
        canvas.on_click(place, Msg::Nav(Nav::To(index)));
    }
}

/// The selected card's text, and what the turn would cost after it.
fn draw_selected(
    game: &Expedition,
    selected: Option<&Stack>,
    canvas: &mut Canvas<Msg>,
    area: Rect,
) {
    let Some(stack) = selected else {
        let prompt = format!("Nothing more to play. Ending the turn costs {}.", game.incoming());
        canvas.paragraph(area, Tone::Accent, &prompt);
        return;
    };
    let text = game.card_text(stack.card);
    let cost = cost_after(game, stack.place);
    if area.height > 1 {
        let cost_height = if cost.is_empty() { 0 } else { 1 };
        let [words, last_row] = Layout::vertical([Fill(1), Length(cost_height)]).areas(area);
        canvas.paragraph(words, Tone::Plain, &text);
        canvas.right(last_row, cost);
    } else {
        let room = area.width.saturating_sub(width_of(&cost) + 1);
        split_line(canvas, area, vec![Tone::Plain.span(fit(&text, room.into()))], cost);
    }
}

fn cost_after(game: &Expedition, place: usize) -> Vec<Span<'static>> {
    let now = game.incoming();
    let Some((least, most)) = game.incoming_after(place) else { return Vec::new() };
    if least == now && most == now {
        return Vec::new();
    }
    let range = if least == most { least.to_string() } else { format!("{least}-{most}") };
    let tone = if most < now { Tone::Good } else { Tone::Bad };
    vec![Tone::Dim.span("you would lose "), tone.bold(format!("{now} → {range}"))]
}
