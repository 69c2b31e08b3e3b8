//! Drawing a fight: the row of enemies, and the hand.

use super::enemies;
use super::update::{Cursor, Msg, numbered};
use crate::games::expedition::card_face::{Face, Kind};
use crate::games::expedition::rules::{Card, Expedition, Fight, Stack, stacks};
use crate::widgets::{
    Canvas, Nav, Rect, Span, Tone, below, columns, fit, last_rows, middle, row, rows, split_line,
    width_of, window,
};

pub fn draw(
    cursor: Option<Cursor>,
    game: &Expedition,
    fight: &Fight,
    canvas: &mut Canvas<Msg>,
    area: Rect,
) {
    let hand = stacks(&fight.hand);
    let can_play = game.moves().len() > 1;
    let at = cursor.filter(|_| can_play).map(|cursor| cursor.at(hand.len()));
    let selected = at.and_then(|at| hand.get(at));
    let damage = selected.map(|stack| game.preview(stack.place)).unwrap_or_default();
    let (picture, card, gap) = match (area.width, area.height) {
        (150.., 35..) => (17, (19, 9), 1),
        (64.., 21..) => (8, (13, 6), 1),
        (64.., 19..) => (8, (13, 6), 0),
        _ => {
            enemies::draw_lines(game, fight, &damage, canvas, rows(area, 0, 4));
            draw_names(game, &hand, at, canvas, rows(area, 4, 2));
            return draw_selected(game, selected, canvas, below(area, 6));
        }
    };
    let area = middle(area, area.width, picture + enemies::TEXT_ROWS + card.1 + 1 + 2 * gap);
    let line = rows(area, 0, picture + enemies::TEXT_ROWS);
    enemies::draw(game, fight, &damage, canvas, line);
    draw_hand(game, &hand, at, card.0, canvas, rows(area, line.height + gap, card.1));
    draw_selected(game, selected, canvas, last_rows(area, 1));
}

fn draw_hand(
    game: &Expedition,
    hand: &[Stack],
    at: Option<usize>,
    widest: u16,
    canvas: &mut Canvas<Msg>,
    area: Rect,
) {
    const NARROWEST: u16 = 11;
    let numbered = game.fight().map(numbered).unwrap_or_default();
    let pitch = ((area.width - 1) / hand.len().max(1) as u16).clamp(NARROWEST, widest);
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
        let corners = columns(row(place, 1), 1, pitch - 1);
        let digit = numbered.iter().take(9).position(|&it| it == card);
        if let (Some(digit), Card::Kind(_)) = (digit, card) {
            canvas.label(corners, Tone::Label.span((digit + 1).to_string()));
        }
        if copies > 1 {
            let count = Tone::Plain.bold(format!("×{copies}"));
            canvas.label(
                columns(row(place, place.height - 3), pitch - count.width() as u16, 3),
                count,
            );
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
    for (index, slot) in window(at.unwrap_or(0), hand.len(), (across * area.height).into()).zip(0..)
    {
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
        canvas.paragraph(
            rows(area, 0, area.height - u16::from(!cost.is_empty())),
            Tone::Plain,
            &text,
        );
        return canvas.right(last_rows(area, 1), cost);
    }
    let room = area.width.saturating_sub(width_of(&cost) + 1);
    split_line(canvas, area, vec![Tone::Plain.span(fit(&text, room.into()))], cost);
}

fn cost_after(game: &Expedition, place: usize) -> Vec<Span<'static>> {
    let now = game.incoming();
    let Some((least, most)) = game.incoming_after(place).filter(|&range| range != (now, now))
    else {
        return Vec::new();
    };
    let range = if least == most { least.to_string() } else { format!("{least}-{most}") };
    let tone = if most < now { Tone::Good } else { Tone::Bad };
    vec![Tone::Dim.span("you would lose "), tone.bold(format!("{now} → {range}"))]
}
