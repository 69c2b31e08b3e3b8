//! Drawing the pause between two duels: the result, the next opponent and the draft.

use super::card::{self, Cards, figures, short_gift};
use super::layout::{DraftAreas, Size};
use super::{Cursor, Msg};
use crate::engine::count;
use crate::games::duel::rules::{Duel, Opponent};
use crate::ui::Scene;
use crate::ui::widgets::Constraint::{Fill, Length};
use crate::ui::widgets::{
    Canvas, Glow, Layout, Nav, Rect, Tone, below, columns, fit, middle, row, window,
};

const INTRODUCTION_HEIGHT: u16 = 8;

/// A row of the deck, and the part of it that is not the ability.
const DECK_ROW_WIDTH: u16 = 38;
const BEFORE_ABILITY: u16 = 24;

pub fn draw(cursor: Option<Cursor>, scene: &Scene<Duel>, canvas: &mut Canvas<Msg>, area: Rect) {
    let duel = scene.run.game();
    let size = Size::of(area);
    let [header, mut body] = Layout::vertical([Length(1), Fill(1)]).areas(size.board(area));
    scene.draw_header(canvas, header, &duel.standing().unwrap_or_default());
    let is_draft = !duel.offers().is_empty();
    // A small window needs all its rows for the draft.
    if (size.has_pictures() || !is_draft)
        && let Some(verdict) = duel.verdict()
    {
        let used = canvas.paragraph(body, Tone::Accent, &verdict);
        body = below(body, used);
    }
    if size.has_pictures() {
        body = below(body, 1);
    }
    match duel.next_opponent() {
        Some(next) if is_draft => draw_draft(cursor, scene, next, size, canvas, body),
        Some(next) => {
            let (width, height) = size.opponent;
            draw_opponent(duel, next, canvas, middle(body, width, height));
            canvas.on_click(body, Msg::Next);
        }
        None => {
            draw_score(duel, size, canvas, body);
            canvas.on_click(body, Msg::Next);
        }
    }
}

/// The score of a match between two people.
fn draw_score(duel: &Duel, size: &Size, canvas: &mut Canvas<Msg>, area: Rect) {
    let [picture, line] = Layout::vertical([Fill(1), Length(1)]).spacing(size.scale).areas(middle(
        area,
        area.width,
        size.score_height,
    ));
    canvas.illustration(picture, Tone::Accent, "Duel");
    let [first, second] = duel.wins();
    canvas.centered(line, Tone::Plain.bold(format!("Player 1  {first} - {second}  Player 2")));
}

fn draw_opponent(duel: &Duel, opponent: &Opponent, canvas: &mut Canvas<Msg>, area: Rect) {
    // A cell is twice as high as it is wide, so this makes the portrait square.
    let portrait_width = if area.width > 40 { area.height * 2 } else { 0 };
    let gap = if area.height > INTRODUCTION_HEIGHT { 2 } else { 1 };
    let [portrait, words] =
        Layout::horizontal([Length(portrait_width), Fill(1)]).spacing(gap).areas(area);
    canvas.glow(portrait, Glow::DANGER);
    canvas.illustration(portrait, Tone::Bad, &opponent.name);
    let words = middle(words, words.width, INTRODUCTION_HEIGHT);
    let number = format!("Opponent {} of {}", duel.wins()[0] + 1, duel.tables.opponents.len());
    canvas.text(row(words, 0), Tone::Dim.span(number));
    canvas.text(row(words, 1), Tone::Bad.bold(&opponent.name));
    canvas.paragraph(below(words, 3), Tone::Plain, &opponent.about);
}

fn draw_draft(
    cursor: Option<Cursor>,
    scene: &Scene<Duel>,
    next: &Opponent,
    size: &Size,
    canvas: &mut Canvas<Msg>,
    area: Rect,
) {
    let duel = scene.run.game();
    let selected = cursor.map(|cursor| cursor.swap(duel));
    let areas = DraftAreas::of(area, size);
    canvas.text(areas.offers_title, Tone::Dim.span("Take one"));
    let cards = Cards {
        kinds: &duel.offers(),
        selected: selected.map(|(offer, _)| offer),
        width: areas.offers.width / 3,
        on_click: Msg::SelectOffer,
    };
    card::draw(duel, &cards, canvas, areas.offers);
    if size.has_pictures() {
        draw_opponent(duel, next, canvas, areas.opponent);
    }
    canvas.text(areas.deck_title, Tone::Dim.span("In place of every copy of"));
    draw_deck(duel, selected.map(|(_, old)| old), canvas, areas.deck);

    if scene.hint.is_none()
        && let Some((offer, old)) = selected
        && let Some(swap) = duel.swap(offer, old)
    {
        let text = duel.tables.ability_text(swap.new);
        if size.has_pictures() {
            let name = |kind| &duel.tables.species(kind).name;
            let (_, copies) = duel.deck_list()[old];
            let cards = count(copies, "card");
            let change =
                format!("{} replaces {}: {cards} of your deck.", name(swap.new), name(swap.old));
            canvas.lines(areas.foot, [Tone::Accent.span(change), Tone::Plain.span(text)]);
        } else {
            canvas.paragraph(areas.foot, Tone::Plain, &text);
        }
    } else {
        scene.draw_story(canvas, areas.foot);
    }
}

fn draw_deck(duel: &Duel, selected: Option<usize>, canvas: &mut Canvas<Msg>, area: Rect) {
    let deck = duel.deck_list();
    canvas.on_wheel(Msg::SelectOld);
    let visible = window(selected.unwrap_or(0), deck.len(), area.height.into());
    for (at, line) in visible.zip(area.rows()) {
        let (kind, copies) = deck[at];
        let species = duel.tables.species(kind);
        let label = format!(
            "{:<11} ×{copies} {:<6} {}",
            fit(&species.name, 11),
            figures(species),
            short_gift(species, area.width.saturating_sub(BEFORE_ABILITY).into())
        );
        canvas.choice(columns(line, 0, DECK_ROW_WIDTH), selected == Some(at), label);
        canvas.on_click(line, Msg::SelectOld(Nav::To(at)));
    }
}
