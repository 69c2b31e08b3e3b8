//! The three lanes: their edges and keys, each attack, and the discards that each lane costs.

use itertools::Itertools;

use super::keys::{self, CENTRE_LANE, LEFT_LANE, RIGHT_LANE};
use super::layout::{Areas, Size};
use super::moment::Moment;
use super::{Msg, spot};
use crate::engine::{Word, joined};
use crate::games::duel::rules::{Lane, Placement};
use crate::games::duel::text::{self, Teller};
use crate::ui::Session;
use crate::ui::widgets::{Canvas, Painter, Span, Surface, Tone, fit, middle};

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
        if let Some(label) = label(moment, lane, session) {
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

/// Such as `You discard 2: fall, raid`, in the longest form that fits.
fn discards(moment: &Moment, seat: usize, lane: Lane, width: u16) -> Option<Span<'static>> {
    let (tone, verb, causes) = match &moment.forecast {
        Some(exchange) => (Tone::Accent, "discard", exchange.discards(seat, lane)),
        None => (Tone::Plain, "discarded", moment.past.as_ref()?.at(seat, lane).discards.clone()),
    };
    if causes.is_empty() {
        return None;
    }
    let who = if seat == moment.near { "You" } else { "They" };
    let tally = format!("{}: {}", causes.len(), joined(causes.iter().unique(), ", "));
    let whole = format!("{who} {verb} {tally}");
    let forms = [format!(" {whole} "), whole, format!(" {who} +{tally} ")];
    let fitting = forms.into_iter().find(|form| form.len() <= width.into());
    Some(tone.bold(fitting.unwrap_or(fit(&format!("+{tally}"), width.into()))))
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
