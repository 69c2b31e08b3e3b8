//! Drawing the board: the lanes, the discards, the hand and a few words.

use super::card::{self, Cards};
use super::model::Cursor;
use super::shown::Shown;
use super::update::Msg;
use super::{keys, lanes};
use crate::engine::joined;
use crate::games::duel::rules::{DISCARDS_TO_LOSE, Duel};
use crate::games::duel::text::card_text;
use crate::play::Scene;
use crate::shell::action::CHOOSE;
use crate::widgets::{Canvas, Rect, Tone, below, columns, fit, gauge, inset, middle, row, rows};

/// The board's area, and how many cells a pixel is wide. With no room for pictures that is 0.
pub fn frame(area: Rect) -> (Rect, u16) {
    match (area.width, area.height) {
        (160.., 44..) => (middle(area, 160, 47), 2),
        (80.., 23..) => (middle(area, 80, 28), 1),
        _ => (middle(area, 80, 16), 0),
    }
}

pub fn draw(cursor: Option<Cursor>, scene: &Scene<Duel>, canvas: &mut Canvas<Msg>, area: Rect) {
    let duel = scene.run.game();
    let shown = Shown::of(cursor, scene);
    let (area, scale) = frame(area);
    let mover = duel.is_between_people().then(|| duel.seat_name(duel.field.turn).to_owned());
    let standing = scene.animation.as_ref().map_or(duel, |it| it.before).standing();
    let turn = format!("turn {}", duel.field.moves / 2 + 1);
    let place = [standing.filter(|_| scale > 0), mover, Some(turn)];
    scene.draw_header(canvas, row(area, 0), &joined(place.into_iter().flatten(), " · "));

    let gap = u16::from(scale > 1);
    let field = rows(area, 1 + gap, (11 * scale).max(5));
    lanes::draw(&shown, scene.session, canvas, field);
    let rest = below(area, 1 + field.height + 2 * gap);
    for (seat, half) in (0..2).zip(0..) {
        let place = columns(row(rest, 0), half * area.width / 2, area.width / 2);
        draw_discards(&shown, seat, canvas, place);
    }

    let hand = rows(rest, 1 + gap, 2 + 5 * scale);
    if cursor.is_some_and(|cursor| cursor.hides_hand(duel)) {
        let key = scene.session.key(&keys::handing_over(), CHOOSE);
        let notice = middle(hand, hand.width, 2);
        let request = format!("Pass the keyboard to {}.", duel.seat_name(duel.field.turn));
        canvas.centered(row(notice, 0), Tone::Accent.bold(request));
        canvas.centered(row(notice, 1), Tone::Plain.span(format!("{key} shows their hand.")));
        canvas.on_click(hand, Msg::HandOver);
    } else if !duel.is_between_people() || shown.showing.is_none() || cursor.is_none() {
        let cards = Cards {
            kinds: &shown.field.sides[shown.near].hand,
            selected: shown.aim.map(|aim| aim.card),
            width: (area.width / 5).min(28),
            on_click: Msg::SelectCard,
        };
        card::draw(duel, &cards, canvas, hand);
    }
    draw_foot(scene, &shown, canvas, inset(below(rest, 1 + hand.height + 2 * gap), 10 * gap, 0));
}

fn draw_discards(shown: &Shown, seat: usize, canvas: &mut Canvas<Msg>, area: Rect) {
    let now = shown.field.discards()[seat] as i32;
    let then = shown.preview.as_ref().unwrap_or(&shown.field).discards()[seat] as i32;
    let duel = shown.duel;
    let name = match duel.opponent() {
        _ if area.width < 40 => fit(duel.seat_name(seat), 8),
        Some(opponent) if seat == 1 => fit(&opponent.name, 19),
        _ => format!("{} discards", duel.owners()[seat]),
    };
    let mut spans = vec![if seat == shown.near { Tone::Good } else { Tone::Bad }.bold(name + " ")];
    if area.width >= 40 {
        spans.extend(gauge(Tone::Bad, then, now, DISCARDS_TO_LOSE as i32, DISCARDS_TO_LOSE as u16));
    }
    spans.push(Tone::Plain.bold(format!(" {now}")));
    spans.extend((then > now).then(|| Tone::Accent.span(format!("→{then}"))));
    spans.push(Tone::Dim.span(format!("/{DISCARDS_TO_LOSE}")));
    canvas.centered(area, spans);
}

/// What is happening, or else the selected card's text and what happened last.
fn draw_foot(scene: &Scene<Duel>, shown: &Shown, canvas: &mut Canvas<Msg>, area: Rect) {
    let duel = shown.duel;
    if let Some((_, words)) = &shown.showing {
        canvas.paragraph(area, Tone::Accent, &format!("{words} (Any game key skips.)"));
        return;
    }
    let hand = &shown.field.sides[shown.near].hand;
    let held = shown.aim.and_then(|aim| hand.get(aim.card)).filter(|_| scene.hint.is_none());
    let used = held.map_or(0, |&kind| {
        let text = format!("{} {}", duel.tables.species(kind).name, card_text(duel, kind));
        let short = Some(text).filter(|it| area.width >= 80 && it.len() <= area.width.into());
        canvas.paragraph(area, Tone::Plain, &short.unwrap_or_else(|| card_text(duel, kind)))
    });
    let mut rest = below(area, used);
    let tip = scene.aside.as_ref().filter(|it| it.len() <= rest.width.into() && rest.height > 1);
    if let Some(tip) = tip.filter(|_| scene.hint.is_none()) {
        rest.height -= 1;
        canvas.text(row(area, area.height - 1), Tone::Weapon.span(tip));
    }
    match scene.hint {
        Some(hint) => drop(canvas.paragraph(rest, Tone::Magic, &hint.words)),
        None if rest.height > 2 => scene.draw_log(canvas, rest, true),
        None => scene.draw_events(canvas, rest),
    }
}
