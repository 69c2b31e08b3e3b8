//! The three lanes: their edges and keys, each attack, and the discards that each lane costs.

use super::keys::{self, CENTRE_LANE, LEFT_LANE, RIGHT_LANE};
use super::layout::{Areas, Size};
use super::moment::Moment;
use super::{Msg, spot};
use crate::engine::Word;
use crate::games::duel::rules::{Lane, Placement};
use crate::games::duel::text::{self, Teller};
use crate::ui::Session;
use crate::ui::widgets::{Canvas, Painter, Span, Surface, Tone, middle};

pub fn draw(
    moment: &Moment,
    session: &Session,
    size: &Size,
    areas: &Areas,
    canvas: &mut Canvas<Msg>,
) {
    if size.has_pictures() {
        canvas.backdrop(areas.field, "Meadow");
    }
    draw_edges(areas, canvas);
    for (&lane, column) in Lane::ALL.iter().zip(areas.lanes) {
        for (seat, side) in [(1 - moment.near, &areas.far), (moment.near, &areas.near)] {
            spot::draw(moment, seat, lane, size, canvas, column.intersection(side.creatures));
            if let Some(attack) = attack(moment, seat, lane) {
                canvas.centered(column.intersection(side.attacks), attack);
            }
            if let Some(discards) = discards(moment, seat, lane, column.width) {
                canvas.centered(column.intersection(side.edge), discards);
            }
        }
        if let Some(label) = label(moment, lane, session, size) {
            canvas.label(middle(column.intersection(areas.river), label.width() as u16, 1), label);
        }
        if moment.aim.is_some() {
            let is_in_focus = moment.focus == Some(lane);
            let msg = if is_in_focus { Msg::Play(Some(lane)) } else { Msg::SelectLane(lane) };
            canvas.on_click(column, msg);
        }
    }
}

fn draw_edges(areas: &Areas, canvas: &mut Painter) {
    let rules = [(areas.far.edge, "┬"), (areas.river, "┼"), (areas.near.edge, "┴")];
    for strip in [areas.far.attacks, areas.near.attacks] {
        canvas.fill(strip, Surface::Panel);
    }
    for divider in areas.dividers {
        canvas.fill(divider, Surface::Panel);
        canvas.lines(divider, divider.rows().map(|_| Tone::Dim.span("│")));
    }
    for (rule, joint) in rules {
        canvas.fill(rule, Surface::Panel);
        canvas.text(rule, Tone::Dim.span("─".repeat(rule.width.into())));
        for divider in areas.dividers {
            canvas.text(rule.intersection(divider), Tone::Dim.span(joint));
        }
    }
}

/// What the creature of a seat will do in a lane, or has just done.
fn attack(moment: &Moment, seat: usize, lane: Lane) -> Option<Span<'static>> {
    let is_ours = seat == moment.near;
    if let Some(exchange) = &moment.forecast {
        let (turn, teller) = match (is_ours, exchange.is_reply_sure) {
            (true, _) => (&exchange.turn, Teller::YouWill),
            (false, true) => (&exchange.reply, Teller::ThenThey),
            (false, false) => (&exchange.reply, Teller::TheyMay),
        };
        return Some(Tone::Accent.span(text::attack(turn.at(seat, lane).attack?, teller)));
    }
    let teller = if is_ours { Teller::YouDid } else { Teller::TheyDid };
    Some(Tone::Plain.bold(text::attack(moment.past.as_ref()?.at(seat, lane).attack?, teller)))
}

/// What a lane costs a seat. A fall that costs nothing says so.
fn discards(moment: &Moment, seat: usize, lane: Lane, width: u16) -> Option<Span<'static>> {
    let (tone, causes, destination) = match &moment.forecast {
        Some(it) => (Tone::Accent, it.discards(seat, lane), it.destination(seat, lane)),
        None => {
            let turn = moment.past.as_ref()?;
            (Tone::Plain, turn.at(seat, lane).discards.clone(), turn.destination(seat, lane))
        }
    };
    let who = if seat == moment.near { "You" } else { "They" };
    let words = match destination {
        _ if !causes.is_empty() => {
            text::lane_discards(who, moment.forecast.is_none(), &causes, width.into())
        }
        Some(_) => "No discard: it moves on".to_owned(),
        None => return None,
    };
    let has_margin = words.chars().count() + 2 <= width.into();
    Some(tone.bold(if has_margin { format!(" {words} ") } else { words }))
}

/// What stands on a lane's bridge: its key, or the sign of a fight.
fn label(moment: &Moment, lane: Lane, session: &Session, size: &Size) -> Option<Span<'static>> {
    let is_in_focus = moment.focus == Some(lane);
    let Some(aim) = moment.aim else {
        return if is_in_focus { Some(Tone::Bad.bold(" × × × ")) } else { None };
    };
    let host = moment.field.sides[moment.near].lanes[lane as usize];
    let verb = match moment.field.check(Placement { lane, ..aim }) {
        Err(_) if is_in_focus => "closed",
        Err(_) => return None,
        Ok(()) if host.is_none() => "place",
        Ok(()) if host.is_some_and(|host| host.is_bound) && size.has_pictures() => {
            "equip to free it"
        }
        Ok(()) => "equip",
    };
    let key = session.key(&keys::playing(), [LEFT_LANE, CENTRE_LANE, RIGHT_LANE][lane as usize]);
    if is_in_focus {
        Some(Tone::Accent.bold(format!("▸[{key}] {verb}◂")))
    } else {
        Some(Tone::Plain.span(format!(" [{key}] {verb} ")))
    }
}
