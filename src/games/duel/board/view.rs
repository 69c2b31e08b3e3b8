//! Drawing the board: the lanes, the discards, the hand and a few words.

use super::card::{self, Cards};
use super::layout::{Areas, Size};
use super::moment::Moment;
use super::{Board, Cursor, Msg, between, keys, lanes, log};
use crate::engine::{GameEvent, joined};
use crate::games::duel::rules::{DISCARDS_TO_LOSE, Duel};
use crate::games::duel::text::{self, tip};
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
    if cursor.unwrap_or_default().is_between_duels(duel) && scene.animation.is_none() {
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
    if duel.field.is_over() && scene.animation.is_none() {
        let area = Rect { y: areas.hand.y, ..areas.foot }.union(areas.foot);
        canvas.on_click(areas.field.union(area), Msg::LeaveLastBoard);
        return draw_verdict(scene, canvas, area);
    }
    // The keyboard is about to change hands, so neither player's cards may be seen.
    let is_changing_turns =
        duel.is_between_people() && scene.animation.is_some() && cursor.is_some();
    if cursor.is_some_and(|cursor| cursor.hides_hand(duel)) {
        draw_hand_over(scene, canvas, areas.hand);
    } else if !is_changing_turns {
        draw_hand(&moment, canvas, areas.hand);
    }
    draw_foot(scene, &moment, size, canvas, areas.foot);
}

/// Who won, where each side's discards came from, and the last things that happened.
fn draw_verdict(scene: &Scene<Duel>, canvas: &mut Canvas<Msg>, mut area: Rect) {
    let duel = scene.run.game();
    area = below(area, canvas.paragraph(area, Tone::Accent, &duel.verdict().unwrap_or_default()));
    let seats = if duel.field.has_lost(0) { [0, 1] } else { [1, 0] };
    for seat in seats {
        if let Some(causes) = text::discards_by_cause(duel, seat, scene.run.log()) {
            area = below(area, canvas.paragraph(area, Tone::Plain, &causes));
        }
    }
    let events = scene.run.last_events().iter().filter(|event| event.step.is_some());
    let mut lines: Vec<_> = events.map(ToString::to_string).collect();
    let left_out = lines.len().saturating_sub(area.height.into());
    lines.drain(..left_out);
    if let Some(first) = lines.first_mut().filter(|_| left_out > 0) {
        first.insert_str(0, "… ");
    }
    canvas.lines(area, lines.iter().map(|line| Tone::Dim.span(fit(line, area.width.into()))));
}

/// The standing in the contest, whose turn it is, and the turn's number.
fn progress(scene: &Scene<Duel>, size: &Size) -> String {
    let duel = scene.run.game();
    let mut parts = Vec::new();
    // The standing after the move would give away how its animation ends.
    let visible = scene.animation.as_ref().map_or(duel, |animation| animation.before);
    if size.has_pictures() && !visible.field.is_over() {
        parts.extend(visible.standing());
    }
    if duel.is_between_people() && !duel.field.is_over() {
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
    let kinds = &moment.field.sides[moment.near].hand;
    // Cards keep their width while one of a full hand is being played.
    let full_hand = moment.duel.tables.hands.into_iter().fold(kinds.len(), usize::max);
    let cards = Cards {
        kinds,
        selected: moment.aim.map(|aim| aim.card),
        width: (area.width / full_hand as u16).min(WIDEST_CARD),
        on_click: Msg::SelectCard,
    };
    card::draw(moment.duel, &cards, canvas, area);
}

fn draw_discards(moment: &Moment, seat: usize, canvas: &mut Canvas<Msg>, area: Rect) {
    let now = moment.field.discards()[seat] as i32;
    let then =
        moment.forecast.as_ref().map_or(&moment.field, |it| &it.field).discards()[seat] as i32;
    let duel = moment.duel;
    let name = match duel.opponent() {
        _ if area.width < 40 => fit(duel.seat_name(seat), 8),
        Some(opponent) if seat == 1 => fit(&opponent.name, 19),
        _ => format!("{} discards", duel.owners()[seat]),
    };
    let tone = if seat == moment.near { Tone::Good } else { Tone::Bad };
    let mut spans = vec![tone.bold(name + " ")];
    if area.width >= 40 {
        spans.extend(gauge(Tone::Dim, then, now, DISCARDS_TO_LOSE as i32, DISCARDS_TO_LOSE as u16));
    }
    spans.push(Tone::Plain.bold(format!(" {now}")));
    if then > now {
        spans.push(Tone::Accent.bold(format!("→{then}")));
    }
    spans.push(Tone::Dim.span(format!("/{DISCARDS_TO_LOSE}")));
    canvas.centered(area, spans);
}

/// A hint, or else the selected card's text and what happened last.
fn draw_foot(
    scene: &Scene<Duel>,
    moment: &Moment,
    size: &Size,
    canvas: &mut Canvas<Msg>,
    area: Rect,
) {
    if scene.animation.is_some() {
        // Only the card that was played, since the rest is still being shown.
        if let Some(event) = scene.run.last_events().first() {
            canvas.paragraph(area, Tone::from(event.mood()), &event.to_string());
        }
        return;
    }
    if let Some(hint) = scene.hint {
        canvas.paragraph(area, Tone::Magic, &hint.words);
        return;
    }
    let mut rest = area;
    let hand = &moment.field.sides[moment.near].hand;
    if let Some(&kind) = moment.aim.and_then(|aim| hand.get(aim.card)) {
        let text = moment.duel.tables.ability_text(kind);
        rest = below(rest, canvas.paragraph(rest, Tone::Plain, &text));
    }
    // A small window's lanes have no rows for the attacks.
    if let Some(exchange) = moment.forecast.as_ref().filter(|_| !size.has_pictures()) {
        for line in text::forecast(moment.duel, exchange) {
            rest = below(rest, canvas.paragraph(rest, Tone::Accent, &line));
        }
    }
    let events = scene.run.last_events();
    let rows_for_the_log = if events.iter().any(log::is_loss) { 2 } else { 1 };
    if let Some(tip) = &scene.aside
        && tip.chars().count() <= rest.width.into()
        && rest.height > rows_for_the_log
    {
        canvas.text(last_rows(rest, 1), Tone::Weapon.span(tip));
        rest.height -= 1;
    }
    let mark = match moment.aim {
        Some(_) => format!("… ({}: full log)", scene.session.key(&keys::playing(), keys::LISTS)),
        None => "…".to_owned(),
    };
    canvas.lines(rest, log::lines(events, moment.duel.owners(), &mark, rest));
}
