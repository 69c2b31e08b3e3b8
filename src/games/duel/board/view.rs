//! Drawing the board: the lanes, the discards, the hand and a few words.

use super::card::{self, Cards};
use super::layout::{Areas, Size};
use super::moment::Moment;
use super::{Board, Cursor, Msg, between, keys, lanes};
use crate::engine::joined;
use crate::games::duel::rules::{DISCARDS_TO_LOSE, Duel};
use crate::games::duel::text::{card_text, tip};
use crate::ui::action::CHOOSE;
use crate::ui::widgets::{Canvas, Rect, Tone, below, fit, gauge, last_rows, middle, row};
use crate::ui::{Scene, Session};

const WIDEST_CARD: u16 = 28;

impl Board {
    pub fn view(&self, session: &Session, canvas: &mut Canvas<Msg>, area: Rect) {
        let duel = self.play.game();
        let is_first_duel = duel.results().count() == 0;
        let tip = || is_first_duel.then(|| tip(duel).to_owned());
        draw(Some(self.cursor), &self.play.scene(tip, session), canvas, area);
    }
}

/// A replay has no cursor.
pub fn draw(cursor: Option<Cursor>, scene: &Scene<Duel>, canvas: &mut Canvas<Msg>, area: Rect) {
    let duel = scene.run.game();
    if duel.is_between_duels() && scene.animation.is_none() {
        return between::draw(cursor, scene, canvas, area);
    }
    let moment = Moment::of(cursor, scene);
    let size = Size::of(area);
    let areas = Areas::of(area, size);
    scene.draw_header(canvas, areas.header, &progress(scene, size));
    lanes::draw(&moment, scene.session, size, &areas, canvas);
    for (seat, area) in areas.discards.into_iter().enumerate() {
        draw_discards(&moment, seat, canvas, area);
    }
    // The keyboard is about to change hands, so neither player's cards may be seen.
    let is_changing_turns =
        duel.is_between_people() && moment.caption.is_some() && cursor.is_some();
    if cursor.is_some_and(|cursor| cursor.hides_hand(duel)) {
        draw_hand_over(scene, canvas, areas.hand);
    } else if !is_changing_turns {
        draw_hand(&moment, canvas, areas.hand);
    }
    draw_foot(scene, &moment, canvas, areas.foot);
}

/// The standing in the contest, whose turn it is, and the turn's number.
fn progress(scene: &Scene<Duel>, size: &Size) -> String {
    let duel = scene.run.game();
    let mut parts = Vec::new();
    if size.has_pictures() {
        // The standing after the move would give away how its animation ends.
        let visible = scene.animation.as_ref().map_or(duel, |animation| animation.before);
        parts.extend(visible.standing());
    }
    if duel.is_between_people() {
        parts.push(duel.seat_name(duel.field.turn).to_owned());
    }
    parts.push(format!("turn {}", duel.field.moves / 2 + 1));
    joined(parts, " · ")
}

fn draw_hand_over(scene: &Scene<Duel>, canvas: &mut Canvas<Msg>, area: Rect) {
    let duel = scene.run.game();
    let key = scene.session.key(&keys::handing_over(), CHOOSE);
    let notice = middle(area, area.width, 2);
    let request = format!("Pass the keyboard to {}.", duel.seat_name(duel.field.turn));
    canvas.centered(row(notice, 0), Tone::Accent.bold(request));
    canvas.centered(row(notice, 1), Tone::Plain.span(format!("{key} shows their hand.")));
    canvas.on_click(area, Msg::HandOver);
}

fn draw_hand(moment: &Moment, canvas: &mut Canvas<Msg>, area: Rect) {
    let cards = Cards {
        kinds: &moment.field.sides[moment.near].hand,
        selected: moment.aim.map(|aim| aim.card),
        width: (area.width / 5).min(WIDEST_CARD),
        on_click: Msg::SelectCard,
    };
    card::draw(moment.duel, &cards, canvas, area);
}

fn draw_discards(moment: &Moment, seat: usize, canvas: &mut Canvas<Msg>, area: Rect) {
    let now = moment.field.discards()[seat] as i32;
    let then = moment.preview.as_ref().unwrap_or(&moment.field).discards()[seat] as i32;
    let duel = moment.duel;
    let name = match duel.opponent() {
        _ if area.width < 40 => fit(duel.seat_name(seat), 8),
        Some(opponent) if seat == 1 => fit(&opponent.name, 19),
        _ => format!("{} discards", duel.owners()[seat]),
    };
    let tone = if seat == moment.near { Tone::Good } else { Tone::Bad };
    let mut spans = vec![tone.bold(name + " ")];
    if area.width >= 40 {
        spans.extend(gauge(Tone::Bad, then, now, DISCARDS_TO_LOSE as i32, DISCARDS_TO_LOSE as u16));
    }
    spans.push(Tone::Plain.bold(format!(" {now}")));
    if then > now {
        spans.push(Tone::Accent.span(format!("→{then}")));
    }
    spans.push(Tone::Dim.span(format!("/{DISCARDS_TO_LOSE}")));
    canvas.centered(area, spans);
}

/// The animation's caption, or a hint, or else the selected card's text and what happened last.
fn draw_foot(scene: &Scene<Duel>, moment: &Moment, canvas: &mut Canvas<Msg>, area: Rect) {
    if let Some(caption) = &moment.caption {
        canvas.paragraph(area, Tone::Accent, &format!("{caption} (Any game key skips.)"));
        return;
    }
    if let Some(hint) = scene.hint {
        canvas.paragraph(area, Tone::Magic, &hint.words);
        return;
    }
    let used = draw_card_text(moment, canvas, area);
    let mut rest = below(area, used);
    if let Some(tip) = &scene.aside
        && tip.len() <= rest.width.into()
        && rest.height > 1
    {
        canvas.text(last_rows(rest, 1), Tone::Weapon.span(tip));
        rest.height -= 1;
    }
    if rest.height > 2 {
        scene.draw_log(canvas, rest, true);
    } else {
        scene.draw_events(canvas, rest);
    }
}

/// The selected card's text, after its name if both fit one line. Returns the rows used.
fn draw_card_text(moment: &Moment, canvas: &mut Canvas<Msg>, area: Rect) -> u16 {
    let hand = &moment.field.sides[moment.near].hand;
    let Some(&kind) = moment.aim.and_then(|aim| hand.get(aim.card)) else { return 0 };
    let text = card_text(moment.duel, kind);
    let named = format!("{} {text}", moment.duel.tables.species(kind).name);
    let name_fits = area.width >= 80 && named.len() <= area.width.into();
    canvas.paragraph(area, Tone::Plain, if name_fits { &named } else { &text })
}
