//! Drawing the pause between two duels: the result, the next opponent and the draft.

use super::card::{self, Cards, short_name};
use super::model::Cursor;
use super::update::Msg;
use super::view::frame;
use crate::engine::count;
use crate::games::duel::rules::{Duel, Opponent};
use crate::games::duel::text::card_text;
use crate::play::Scene;
use crate::widgets::{
    Canvas, Glow, Nav, Rect, Tone, below, beyond, columns, fit, inset, last_rows, middle, row,
    rows, window,
};

pub fn draw(cursor: Option<Cursor>, scene: &Scene<Duel>, canvas: &mut Canvas<Msg>, area: Rect) {
    let duel = scene.run.game();
    let (area, scale) = frame(area);
    scene.draw_header(canvas, row(area, 0), &duel.standing().unwrap_or_default());
    let body = below(area, 1);
    let is_draft = !duel.offers().is_empty();
    let verdict = duel.verdict().filter(|_| scale > 0 || !is_draft);
    let used = verdict.map_or(0, |verdict| canvas.paragraph(body, Tone::Accent, &verdict));
    let body = below(body, used + scale.min(1));
    match duel.next_opponent() {
        Some(next) if is_draft => draw_draft(cursor, scene, next, scale, canvas, body),
        Some(next) => {
            let place = middle(body, 70 * scale.max(1), (16 * scale).max(8));
            draw_opponent(duel, next, canvas, place);
            canvas.on_click(body, Msg::Next);
        }
        None => {
            let [first, second] = duel.wins();
            let place = middle(body, body.width, 14 * scale + 1);
            canvas.illustration(rows(place, 0, 13 * scale), Tone::Accent, "Duel");
            let standing = format!("Player 1  {first} - {second}  Player 2");
            canvas.centered(last_rows(place, 1), Tone::Plain.bold(standing));
            canvas.on_click(body, Msg::Next);
        }
    }
}

fn draw_opponent(duel: &Duel, opponent: &Opponent, canvas: &mut Canvas<Msg>, area: Rect) {
    let portrait = columns(area, 0, if area.width > 40 { area.height * 2 } else { 0 });
    canvas.glow(portrait, Glow::DANGER);
    canvas.illustration(portrait, Tone::Bad, &opponent.name);
    let words = beyond(area, portrait.width + 1 + u16::from(area.height > 8));
    let words = middle(words, words.width, 8);
    let number = format!("Opponent {} of {}", duel.wins()[0] + 1, duel.tables.opponents.len());
    canvas.text(row(words, 0), Tone::Dim.span(number));
    canvas.text(row(words, 1), Tone::Bad.bold(&opponent.name));
    canvas.paragraph(below(words, 3), Tone::Plain, &opponent.about);
}

fn draw_draft(
    cursor: Option<Cursor>,
    scene: &Scene<Duel>,
    next: &Opponent,
    scale: u16,
    canvas: &mut Canvas<Msg>,
    area: Rect,
) {
    let duel = scene.run.game();
    let selected = cursor.map(|cursor| cursor.swap(duel));
    let foot = last_rows(area, 2);
    let upper = rows(area, 0, area.height.saturating_sub(2));
    let left = columns(upper, 0, [upper.width, 48, 84][usize::from(scale)]);
    let title = scale.min(1);
    canvas.text(rows(left, 0, title), Tone::Dim.span("Take one"));
    let offers = rows(left, title, 2 + 5 * scale);
    let cards = Cards {
        kinds: &duel.offers(),
        selected: selected.map(|(offer, _)| offer),
        width: left.width / 3,
        on_click: Msg::SelectOffer,
    };
    card::draw(duel, &cards, canvas, offers);
    let under = below(left, title + offers.height + scale);
    let list = if scale > 0 { beyond(upper, left.width + scale.pow(3)) } else { under };
    if scale > 0 {
        draw_opponent(duel, next, canvas, inset(rows(under, 0, 8 * scale), 1, 0));
    }
    canvas.text(rows(list, 0, title), Tone::Dim.span("In place of every copy of"));
    draw_deck(duel, selected.map(|(_, old)| old), canvas, below(list, title));

    let name = |kind| &duel.tables.species(kind).name;
    match (scene.hint, selected.and_then(|(offer, old)| Some((duel.swap(offer, old)?, old)))) {
        (None, Some((swap, _))) if scale == 0 => {
            canvas.paragraph(foot, Tone::Plain, &card_text(duel, swap.new));
        }
        (None, Some((swap, old))) => {
            let cards = count(duel.deck_list()[old].1, "card");
            let change =
                format!("{} replaces {}: {cards} of your deck.", name(swap.new), name(swap.old));
            canvas.lines(
                foot,
                [Tone::Accent.span(change), Tone::Plain.span(card_text(duel, swap.new))],
            );
        }
        _ => scene.draw_story(canvas, foot),
    }
}

fn draw_deck(duel: &Duel, selected: Option<usize>, canvas: &mut Canvas<Msg>, area: Rect) {
    let deck = duel.deck_list();
    canvas.on_wheel(Msg::SelectOld);
    for (at, line) in window(selected.unwrap_or(0), deck.len(), area.height.into()).zip(area.rows())
    {
        let (kind, copies) = deck[at];
        let species = duel.tables.species(kind);
        let label = format!(
            "{:<11} ×{copies} {}/{:<2} {}",
            fit(&species.name, 11),
            species.strength,
            species.health,
            short_name(species.ability, usize::from(area.width).saturating_sub(23))
        );
        canvas.choice(columns(line, 0, 36), selected == Some(at), label);
        canvas.on_click(line, Msg::SelectOld(Nav::To(at)));
    }
}
