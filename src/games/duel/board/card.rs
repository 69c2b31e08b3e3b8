//! Creatures in a lane, and cards in the hand.

use super::update::Msg;
use crate::engine::Word;
use crate::games::duel::rules::{Creature, Duel, Kind};
use crate::widgets::{
    Canvas, Nav, Rect, Span, Tone, art, columns, fit, inset, last_rows, middle, row, rows,
};

/// One side of a lane.
pub struct Spot {
    pub now: Option<Creature>,
    /// What the move aimed at would leave there.
    pub then: Option<Option<Creature>>,
    pub in_focus: bool,
    pub is_near: bool,
}

pub fn draw_spot(duel: &Duel, spot: &Spot, canvas: &mut Canvas<Msg>, area: Rect) {
    let Some(creature) = spot.now.or(spot.then.flatten()) else {
        if area.height > 2 {
            let inside = canvas.frame(middle(rows(area, 0, 5), 11, 3), Tone::Dim, false);
            canvas.centered(inside, Tone::Dim.span("empty"));
        }
        return;
    };
    let species = duel.tables.species(creature.kind);
    let tone = match (spot.now, spot.is_near) {
        (None, _) => Tone::Dim,
        (_, true) => Tone::Good,
        (_, false) => Tone::Bad,
    };
    let mut figures: Vec<Span> =
        vec![Tone::Plain.bold(format!(" {}/{} ", creature.strength, creature.health))];
    match spot.then {
        Some(None) => figures.push(Tone::Accent.bold("→ † ")),
        Some(Some(then))
            if (then.strength, then.health) != (creature.strength, creature.health) =>
        {
            figures.push(Tone::Accent.bold(format!("→ {}/{} ", then.strength, then.health)));
        }
        _ => {}
    }
    let coming = spot
        .then
        .flatten()
        .and_then(|then| then.equipment)
        .filter(|&kind| Some(kind) != creature.equipment);
    let worn = coming
        .map(|kind| (kind, "→", Tone::Accent))
        .or(creature.equipment.map(|kind| (kind, "+", Tone::Magic)));
    let worn = worn.map(|(kind, sign, tone)| {
        tone.span(format!("{sign}{}", duel.tables.species(kind).ability))
    });
    if area.height <= 2 {
        let name = tone.span(fit(&species.name, if worn.is_some() { 6 } else { 12 }));
        canvas.text(inset(row(area, 0), 1, 0), [name].into_iter().chain(worn).collect::<Vec<_>>());
        return canvas.text(row(area, 1), figures);
    }
    let body = rows(area, 0, 5);
    let inside = canvas.frame(body, if spot.in_focus { Tone::Accent } else { tone }, spot.in_focus);
    canvas.centered(row(body, 0), tone.bold(format!(" {} ", fit(&species.name, 12))));
    match spot.now {
        Some(_) => canvas.picture(inside, tone, art::picture(&species.name)),
        None => canvas.centered(row(inside, 1), Tone::Dim.span("(preview)")),
    }
    canvas.centered(last_rows(body, 1), figures);
    if let Some(worn) = worn {
        // The foot of a card that is tucked under its host.
        let tucked = inset(row(area, 5), 1, 0);
        canvas.text(
            tucked,
            Tone::Magic
                .span(format!("╰{}╯", "─".repeat(usize::from(tucked.width).saturating_sub(2)))),
        );
        canvas.centered(tucked, worn);
    }
}

pub fn draw_hand(
    duel: &Duel,
    hand: &[Kind],
    selected: Option<usize>,
    canvas: &mut Canvas<Msg>,
    area: Rect,
) {
    let width = (area.width / 5).min(16);
    let area = middle(area, width * hand.len() as u16, area.height);
    for (at, &kind) in hand.iter().enumerate() {
        let place = columns(area, at as u16 * width, width);
        let species = duel.tables.species(kind);
        let is_selected = selected == Some(at);
        let tone = if is_selected { Tone::Accent } else { Tone::Plain };
        let figures = format!("{}/{}", species.strength, species.health);
        if is_selected {
            canvas.select(place);
        }
        canvas.on_click(place, Msg::SelectCard(Nav::To(at)));
        if area.height <= 2 {
            canvas.text(row(place, 0), tone.span(fit(&species.name, usize::from(width) - 1)));
            canvas.text(
                row(place, 1),
                tone.bold(if is_selected { format!("▸{figures}") } else { figures }),
            );
            continue;
        }
        let inside =
            canvas.frame(place, if is_selected { Tone::Accent } else { Tone::Dim }, is_selected);
        canvas.centered(
            row(place, 0),
            tone.bold(format!(" {} ", fit(&species.name, usize::from(width) - 4))),
        );
        canvas.picture(rows(inside, 0, 3), Tone::Good, art::picture(&species.name));
        canvas.centered(row(inside, 3), Tone::Magic.span(species.ability.word()));
        canvas.centered(last_rows(place, 1), Tone::Plain.bold(format!(" {figures} ")));
    }
}
