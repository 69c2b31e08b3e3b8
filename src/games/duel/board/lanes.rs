//! The three lanes, with the creatures in them and what a move would make of those.

use super::keys::{self, CENTRE_LANE, LEFT_LANE, RIGHT_LANE};
use super::shown::Shown;
use super::update::Msg;
use crate::engine::Word;
use crate::games::duel::rules::{Creature, Duel, Field, Lane, Placement};
use crate::shell::Session;
use crate::widgets::{
    Canvas, Paint, Rect, Span, Sprite, Surface, Tone, beyond, columns, fit, gauge, inset, middle,
    row, rows,
};

/// One side of a lane.
struct Spot {
    now: Option<Creature>,
    /// What the move aimed at would leave there.
    then: Option<Option<Creature>>,
    is_near: bool,
}

pub fn draw(shown: &Shown, session: &Session, canvas: &mut Canvas<Msg>, area: Rect) {
    let side = area.height * 5 / 11;
    let river = rows(area, side, area.height - 2 * side);
    let width = area.width / 3;
    if !(side > 2 && canvas.backdrop(area, "Meadow")) {
        canvas.text(river, Tone::Weapon.span("~".repeat(area.width.into())));
    }
    for &lane in Lane::ALL {
        let column = columns(area, lane as u16 * width, width);
        for (seat, y) in [(1 - shown.near, 0), (shown.near, side + river.height)] {
            let at = |field: &Field| field.sides[seat].lanes[lane as usize];
            let then = shown.preview.as_ref().map(at);
            let spot = Spot { now: at(&shown.field), then, is_near: seat == shown.near };
            draw_spot(shown.duel, &spot, canvas, rows(column, y, side));
        }
        let is_in_focus = shown.focus() == Some(lane);
        if let Some(label) = label(shown, lane, session) {
            let bridge = columns(river, lane as u16 * width, width.min(side * 14 / 5).max(13));
            canvas.label(middle(bridge, label.width() as u16, 1), label);
        }
        if shown.aim.is_some() {
            let msg = if is_in_focus { Msg::Play(Some(lane)) } else { Msg::SelectLane(lane) };
            canvas.on_click(column, msg);
        }
    }
}

/// What stands on a lane's bridge: its key, or the sign of a fight.
fn label(shown: &Shown, lane: Lane, session: &Session) -> Option<Span<'static>> {
    let is_in_focus = shown.focus() == Some(lane);
    let Some(aim) = shown.aim else { return is_in_focus.then(|| Tone::Bad.bold(" × × × ")) };
    let verb = match shown.field.check(Placement { lane, ..aim }) {
        Err(_) => is_in_focus.then_some("closed")?,
        Ok(()) if shown.field.sides[shown.near].lanes[lane as usize].is_none() => "place",
        Ok(()) => "equip",
    };
    let key = session.key(&keys::playing(), [LEFT_LANE, CENTRE_LANE, RIGHT_LANE][lane as usize]);
    Some(match is_in_focus {
        true => Tone::Accent.bold(format!("▸[{key}] {verb}◂")),
        false => Tone::Plain.span(format!(" [{key}] {verb} ")),
    })
}

fn draw_spot(duel: &Duel, spot: &Spot, canvas: &mut Canvas<Msg>, area: Rect) {
    let Some(creature) = spot.now.or(spot.then.flatten()) else { return };
    let species = duel.tables.species(creature.kind);
    let tone = match (spot.now, spot.is_near) {
        (None, _) => Tone::Accent,
        (_, true) => Tone::Good,
        (_, false) => Tone::Bad,
    };
    let (held, coming) = equipment(duel, spot);
    if area.height <= 2 {
        let equipment = coming.or(held);
        let name = tone.span(fit(&species.name, if equipment.is_some() { 5 } else { 12 }));
        canvas.text(row(area, 0), Vec::from_iter([name].into_iter().chain(equipment)));
        return canvas.text(row(area, 1), figures(spot, creature));
    }

    let scale = area.height / 5;
    let picture = columns(area, scale, 12 * scale);
    match Sprite::named(&species.name).filter(|_| spot.now.is_none() && canvas.look().is_lit()) {
        Some(sprite) => canvas.stretch(picture, sprite, Some(Paint::of_tone(Tone::Faint))),
        None => drop(canvas.illustration(picture, tone, &species.name)),
    }
    let mut lines = vec![
        vec![tone.bold(fit(&species.name, 12 * usize::from(scale)))],
        figures(spot, creature),
        vec![Tone::Dim.span(species.ability.word())],
    ];
    if scale > 1 {
        let then = spot.then.map_or(creature.health, |then| then.map_or(0, |it| it.health));
        let most = species.health.max(creature.health).max(then);
        lines.insert(2, gauge(Tone::Good, creature.health.into(), then.into(), most.into(), 16));
    }
    lines.extend([held, coming].into_iter().flatten().map(|span| vec![span]));
    let margin = scale - 1;
    let panel = columns(beyond(area, 13 * scale + margin), 0, 13 + 7 * margin);
    let panel = rows(panel, margin, lines.len() as u16 + 2 * margin);
    canvas.fill(panel, Surface::Panel);
    canvas.lines(inset(panel, 2 * margin, margin), lines);
}

fn figures(spot: &Spot, creature: Creature) -> Vec<Span<'static>> {
    let text = |it: Creature| format!("{}/{}", it.strength, it.health);
    let change = match spot.then {
        _ if spot.now.is_none() => return vec![Tone::Accent.span(format!("→ {}", text(creature)))],
        Some(None) => Some(" → falls".to_owned()),
        Some(Some(then)) if text(then) != text(creature) => Some(format!(" → {}", text(then))),
        _ => None,
    };
    [Tone::Plain.bold(text(creature))]
        .into_iter()
        .chain(change.map(|it| Tone::Accent.span(it)))
        .collect()
}

/// What the creature holds, which has a surface, and what it would come to hold, which has none.
fn equipment(duel: &Duel, spot: &Spot) -> (Option<Span<'static>>, Option<Span<'static>>) {
    let word = |creature: Creature| {
        let ability = duel.tables.species(creature.equipment?).ability;
        Some(if creature.is_bound { "bound" } else { ability.word() })
    };
    let held = spot.now.and_then(|now| {
        let surface = if now.is_bound { Surface::Red } else { Surface::Purple };
        Some(surface.under(Tone::Plain.bold(format!("+{} ", word(now)?))))
    });
    let is_new = |then: &Creature| then.equipment != spot.now.and_then(|now| now.equipment);
    let coming = spot.then.flatten().filter(is_new).and_then(word);
    (held, coming.map(|word| Tone::Accent.span(format!("→ {word}"))))
}
