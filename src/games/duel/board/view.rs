//! Drawing the board.

use super::keys::{CENTRE_LANE, LEFT_LANE, RIGHT_LANE};
use super::model::Cursor;
use super::update::Msg;
use super::{card, keys};
use crate::engine::{Word, joined};
use crate::games::duel::rules::{DISCARDS_TO_LOSE, Duel, Field, Lane, Move};
use crate::games::duel::text::card_text;
use crate::play::{Animation, Scene};
use crate::shell::action::CHOOSE;
use crate::widgets::{
    Canvas, Rect, Tone, below, beyond, columns, fit, gauge, inset, middle, row, rows,
};

const GROUND: [&str; 3] =
    ["  ,      .         '      ", " .           ,        .   ", "     '          .       , "];

/// What is on the board just now: the position, or a snapshot of the move that led to it.
struct Shown<'a> {
    duel: &'a Duel,
    field: Field,
    /// The seat at the bottom.
    near: usize,
    /// The lane that is fighting, and what is being told.
    showing: Option<(Option<Lane>, String)>,
    aim: Option<Move>,
    /// The field after the move aimed at.
    preview: Option<Field>,
}

impl<'a> Shown<'a> {
    fn of(cursor: Option<Cursor>, scene: &Scene<'a, Duel>) -> Self {
        let duel = scene.run.game();
        let mut shown = Self {
            duel,
            field: duel.field.clone(),
            near: duel.viewer(),
            showing: None,
            aim: None,
            preview: None,
        };
        if let (Some(Animation { before, percent }), Some(&mv)) =
            (&scene.animation, scene.run.moves().last())
        {
            let mut snapshots = before.snapshots(mv);
            snapshots.truncate(usize::from(*percent) * snapshots.len() / 100 + 1);
            if let Some(snapshot) = snapshots.pop() {
                return Self {
                    field: snapshot.field,
                    near: before.viewer(),
                    showing: Some((snapshot.lane, joined(snapshot.events, " "))),
                    ..shown
                };
            }
        }
        let cursor = cursor.filter(|cursor| !cursor.hides_hand(duel));
        shown.aim =
            cursor.filter(|_| duel.computer_to_move().is_none()).map(|cursor| cursor.aim(duel));
        shown.preview = shown.aim.and_then(|mv| duel.preview(mv).ok());
        shown
    }
}

pub fn draw(cursor: Option<Cursor>, scene: &Scene<Duel>, canvas: &mut Canvas<Msg>, area: Rect) {
    let duel = scene.run.game();
    let shown = Shown::of(cursor, scene);
    let roomy = area.height >= 23 && area.width >= 80;
    let area = middle(inset(area, u16::from(roomy), 0), 104, 27);
    scene.draw_header(
        canvas,
        row(area, 0),
        &format!(
            "{}turn {}",
            if duel.setup.computer.is_none() {
                format!("{} to play · ", duel.seat_name(duel.field.turn))
            } else {
                String::new()
            },
            duel.field.moves / 2 + 1
        ),
    );
    let (side, hand_height) = if roomy { (6, 6) } else { (2, 2) };
    let top = rows(area, 1 + u16::from(!roomy), 2 * side + 1);
    let lanes =
        if roomy { columns(top, 0, 51 + top.width.saturating_sub(78) / 9 * 3) } else { top };
    draw_lanes(scene, &shown, canvas, lanes);
    if roomy {
        let panel = beyond(top, lanes.width + 1);
        canvas.text(row(panel, 0), Tone::Dim.span(format!("Discards: {DISCARDS_TO_LOSE} loses")));
        draw_race(&shown, 1 - shown.near, canvas, row(panel, 1));
        draw_race(&shown, shown.near, canvas, row(panel, 2));
        if shown.showing.is_none() {
            scene.draw_log(canvas, below(panel, 4), true);
        }
    } else {
        [1 - shown.near, shown.near].into_iter().zip(0..).for_each(|(seat, half)| {
            draw_race(
                &shown,
                seat,
                canvas,
                columns(row(area, 1), half * area.width / 2, area.width / 2),
            )
        });
    }

    let rest = below(area, top.bottom() - area.y);
    let hand = rows(rest, 0, hand_height);
    let foot = below(rest, hand_height);
    if cursor.is_some_and(|cursor| cursor.hides_hand(duel)) {
        let key = scene.session.key(&keys::handing_over(), CHOOSE);
        let notice = middle(hand, hand.width, 2);
        canvas.centered(
            row(notice, 0),
            Tone::Accent.bold(format!("Pass the keyboard to {}.", duel.seat_name(duel.field.turn))),
        );
        canvas.centered(row(notice, 1), Tone::Plain.span(format!("{key} shows their hand.")));
        canvas.on_click(hand, Msg::HandOver);
    } else {
        card::draw_hand(
            duel,
            &shown.field.sides[shown.near].hand,
            shown.aim.map(|aim| aim.card),
            canvas,
            hand,
        );
    }
    draw_foot(scene, &shown, canvas, foot);
}

fn draw_lanes(scene: &Scene<Duel>, shown: &Shown, canvas: &mut Canvas<Msg>, area: Rect) {
    let side = area.height / 2;
    let width = area.width / 3;
    for (line, at) in area.rows().zip(0..).filter(|_| side > 2) {
        canvas.text(line, Tone::Dim.span(GROUND[at % GROUND.len()].repeat(5)));
    }
    canvas.text(row(area, side), Tone::Weapon.span("~".repeat(area.width.into())));
    for (&lane, action) in Lane::ALL.iter().zip([LEFT_LANE, CENTRE_LANE, RIGHT_LANE]) {
        let column = columns(area, lane as u16 * width, width);
        let in_focus =
            shown.aim.map(|aim| aim.lane).or(shown.showing.as_ref().and_then(|showing| showing.0))
                == Some(lane);
        for (seat, y) in [(1 - shown.near, 0), (shown.near, side + 1)] {
            let at = |field: &Field| field.sides[seat].lanes[lane as usize];
            let spot = card::Spot {
                now: at(&shown.field),
                then: shown.preview.as_ref().map(at),
                in_focus,
                is_near: seat == shown.near,
            };
            card::draw_spot(shown.duel, &spot, canvas, middle(rows(column, y, side), 16, side));
        }
        if let Some(aim) = shown.aim {
            let key = scene.session.key(&keys::playing(), action);
            let verb = match (
                shown.field.check(Move { lane, ..aim }),
                shown.field.sides[shown.near].lanes[lane as usize],
            ) {
                (Err(_), _) if in_focus => "closed",
                (Err(_), _) => "",
                (Ok(()), None) => "place",
                (Ok(()), Some(_)) => "equip",
            };
            let label = if in_focus {
                Tone::Accent.bold(format!(" ▸ [{key}] {verb} ◂ "))
            } else {
                Tone::Plain.span(format!(" [{key}] {verb} "))
            };
            if !verb.is_empty() {
                canvas.centered(row(column, side), label);
            }
            canvas.on_click(
                column,
                if in_focus { Msg::Play(Some(lane)) } else { Msg::SelectLane(lane) },
            );
        } else if in_focus {
            canvas.centered(row(column, side), Tone::Bad.bold(" × × × "));
        }
    }
}

fn draw_race(shown: &Shown, seat: usize, canvas: &mut Canvas<Msg>, area: Rect) {
    let count = |field: &Field| field.sides[seat].discards.len() as i32;
    let now = count(&shown.field);
    let then = count(shown.preview.as_ref().unwrap_or(&shown.field));
    let mut spans = vec![Tone::Plain.span(format!("{:<9}", shown.duel.seat_name(seat)))];
    if area.width > 22 {
        spans.extend(gauge(Tone::Bad, then, now, DISCARDS_TO_LOSE as i32, DISCARDS_TO_LOSE as u16));
    }
    spans.push(Tone::Plain.bold(if then > now {
        format!("{now:>2}→{then}")
    } else {
        format!("{now:>2}")
    }));
    canvas.text(area, spans);
}

/// The text of the selected card and of the equipment in the lane in focus, or what is happening.
fn draw_foot(scene: &Scene<Duel>, shown: &Shown, canvas: &mut Canvas<Msg>, area: Rect) {
    let duel = shown.duel;
    let width = usize::from(area.width);
    match (&shown.showing, shown.aim) {
        (Some((_, words)), _) => {
            canvas.paragraph(area, Tone::Accent, &format!("{words} (Any game key skips.)"));
        }
        (None, Some(aim)) if scene.hint.is_none() => {
            let held = shown.field.sides[shown.near].hand.get(aim.card).map(|&kind| {
                format!("{} {}", duel.tables.species(kind).name, card_text(duel, kind))
            });
            let worn = [shown.near, 1 - shown.near].into_iter().filter_map(|seat| {
                let creature = shown.field.sides[seat].lanes[aim.lane as usize]?;
                let ability = duel.tables.species(creature.equipment?).ability;
                Some(format!(
                    "{} has {ability}: it {}.",
                    duel.tables.species(creature.kind).name,
                    ability.text()
                ))
            });
            let lines = held
                .into_iter()
                .map(|text| (Tone::Plain, text))
                .chain(worn.map(|text| (Tone::Magic, text)));
            let tip = scene.aside.clone().map(|tip| (Tone::Weapon, tip));
            lines
                .chain(tip)
                .zip(area.rows())
                .for_each(|((tone, text), line)| canvas.text(line, tone.span(fit(&text, width))));
        }
        _ if duel.computer_to_move().is_some() && !scene.is_replay => {
            canvas.text(row(area, 0), Tone::Dim.span("The computer is thinking."))
        }
        _ if !scene.is_replay && scene.hint.is_none() && area.width >= 78 => {}
        _ => scene.draw_story(canvas, area),
    }
}
