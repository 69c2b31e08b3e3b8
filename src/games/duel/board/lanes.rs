//! The three lanes, with the creatures in them and what a move would make of those.

use super::Msg;
use super::keys::{self, CENTRE_LANE, LEFT_LANE, RIGHT_LANE};
use super::layout::{Areas, Size};
use super::moment::Moment;
use crate::engine::Word;
use crate::games::duel::rules::{Creature, Duel, Field, Lane, Placement};
use crate::ui::Session;
use crate::ui::widgets::{
    Canvas, Paint, Rect, Span, Surface, Tone, beyond, columns, fit, gauge, inset, middle, rows,
};

/// The width of a creature's sprite, and of the longest name, before they are scaled.
const CREATURE_WIDTH: u16 = 12;
const NARROW_PANEL: u16 = 13;
const WIDE_PANEL: u16 = 20;
const HEALTH_BAR_WIDTH: u16 = 16;

/// One side of a lane.
struct Spot {
    now: Option<Creature>,
    /// What the selected move would leave there, if a move is selected.
    then: Option<Option<Creature>>,
    is_near: bool,
}

pub fn draw(
    moment: &Moment,
    session: &Session,
    size: &Size,
    areas: &Areas,
    canvas: &mut Canvas<Msg>,
) {
    let has_backdrop = size.has_pictures() && canvas.backdrop(areas.field, "Meadow");
    if !has_backdrop {
        canvas.text(areas.river, Tone::Weapon.span("~".repeat(areas.river.width.into())));
    }
    for (&lane, column) in Lane::ALL.iter().zip(areas.lanes) {
        for (seat, side) in [(1 - moment.near, areas.far_side), (moment.near, areas.near_side)] {
            let at = |field: &Field| field.sides[seat].lanes[lane as usize];
            let then = moment.preview.as_ref().map(at);
            let spot = Spot { now: at(&moment.field), then, is_near: seat == moment.near };
            draw_spot(moment.duel, &spot, size, canvas, column.intersection(side));
        }
        let is_in_focus = moment.focus == Some(lane);
        if let Some(label) = label(moment, lane, session) {
            let bridge = columns(column.intersection(areas.river), 0, size.bridge_width);
            canvas.label(middle(bridge, label.width() as u16, 1), label);
        }
        if moment.aim.is_some() {
            let msg = if is_in_focus { Msg::Play(Some(lane)) } else { Msg::SelectLane(lane) };
            canvas.on_click(column, msg);
        }
    }
}

/// What stands on a lane's bridge: its key, or the sign of a fight.
fn label(moment: &Moment, lane: Lane, session: &Session) -> Option<Span<'static>> {
    let is_in_focus = moment.focus == Some(lane);
    let Some(aim) = moment.aim else {
        return if is_in_focus { Some(Tone::Bad.bold(" × × × ")) } else { None };
    };
    let verb = match moment.field.check(Placement { lane, ..aim }) {
        Err(_) if is_in_focus => "closed",
        Err(_) => return None,
        Ok(()) if moment.field.sides[moment.near].lanes[lane as usize].is_none() => "place",
        Ok(()) => "equip",
    };
    let key = session.key(&keys::playing(), [LEFT_LANE, CENTRE_LANE, RIGHT_LANE][lane as usize]);
    if is_in_focus {
        Some(Tone::Accent.bold(format!("▸[{key}] {verb}◂")))
    } else {
        Some(Tone::Plain.span(format!(" [{key}] {verb} ")))
    }
}

fn draw_spot(duel: &Duel, spot: &Spot, size: &Size, canvas: &mut Canvas<Msg>, area: Rect) {
    let Some(creature) = spot.now.or(spot.then.flatten()) else { return };
    let species = duel.tables.species(creature.kind);
    let tone = match (spot.now, spot.is_near) {
        (None, _) => Tone::Accent,
        (_, true) => Tone::Good,
        (_, false) => Tone::Bad,
    };
    let (held, coming) = equipment(duel, spot);
    if !size.has_pictures() {
        let title = match coming.or(held) {
            Some(equipment) => vec![tone.span(fit(&species.name, 5)), equipment],
            None => vec![tone.span(fit(&species.name, CREATURE_WIDTH.into()))],
        };
        canvas.lines(area, [title, figures(spot, creature)]);
        return;
    }

    let picture = columns(area, size.scale, CREATURE_WIDTH * size.scale);
    // A creature that is not placed yet is only a silhouette.
    if spot.now.is_none()
        && let Some(sprite) = canvas.sprite(&species.name)
    {
        canvas.stretch(picture, sprite, Some(Paint::of_tone(Tone::Faint)));
    } else {
        canvas.illustration(picture, tone, &species.name);
    }
    let is_large = size.scale > 1;
    let mut lines = vec![
        vec![tone.bold(fit(&species.name, picture.width.into()))],
        figures(spot, creature),
        vec![Tone::Dim.span(species.ability.word())],
    ];
    if is_large {
        let then = match spot.then {
            None => creature.health,
            Some(None) => 0,
            Some(Some(survivor)) => survivor.health,
        };
        let most = species.health.max(creature.health).max(then);
        let bar =
            gauge(Tone::Good, creature.health.into(), then.into(), most.into(), HEALTH_BAR_WIDTH);
        lines.insert(2, bar);
    }
    lines.extend([held, coming].into_iter().flatten().map(|span| vec![span]));
    let (panel_width, margin) = if is_large { (WIDE_PANEL, 1) } else { (NARROW_PANEL, 0) };
    let beside = beyond(area, picture.right() - area.left());
    let panel = columns(beside, margin, panel_width);
    let panel = rows(panel, margin, lines.len() as u16 + 2 * margin);
    canvas.fill(panel, Surface::Panel);
    canvas.lines(inset(panel, 2 * margin, margin), lines);
}

fn figures(spot: &Spot, creature: Creature) -> Vec<Span<'static>> {
    let text = |it: Creature| format!("{}/{}", it.strength, it.health);
    if spot.now.is_none() {
        return vec![Tone::Accent.span(format!("→ {}", text(creature)))];
    }
    let mut spans = vec![Tone::Plain.bold(text(creature))];
    match spot.then {
        Some(None) => spans.push(Tone::Accent.span(" → falls")),
        Some(Some(then)) if text(then) != text(creature) => {
            spans.push(Tone::Accent.span(format!(" → {}", text(then))))
        }
        _ => {}
    }
    spans
}

/// Labels for the creature's equipment now, and for what the selected move would give it.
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
