//! Duel's board.

mod card;

use tuirealm::ratatui::layout::Rect;

use super::scene::Scene;
use crate::app::boards::duel::{self as board, card_text};
use crate::app::command::{Command, Scope};
use crate::app::msg::Msg;
use crate::app::nav::Nav;
use crate::engine::any::{AnyGame, AnyMove};
use crate::engine::text::{Word, joined};
use crate::games::duel::rules::{DISCARDS_TO_LOSE, Duel, Field, Lane, Move};
use crate::ui::kit::canvas::{Canvas, below, beyond, columns, fit, inset, middle, row, rows};
use crate::ui::kit::theme::Tone;
use crate::ui::kit::widgets::gauge;

const GROUND: [&str; 3] =
    ["  ,      .         '      ", " .           ,        .   ", "     '          .       , "];

/// What is on the board just now: the position, or a stage of the move that led to it.
struct Sight<'a> {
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

impl<'a> Sight<'a> {
    fn of(scene: &Scene, duel: &'a Duel) -> Self {
        let mut sight = Self {
            duel,
            field: duel.field.clone(),
            near: duel.viewer(),
            showing: None,
            aim: None,
            preview: None,
        };
        if let (Some(percent), Some(AnyGame::Duel(before)), Some(&AnyMove::Duel(mv))) =
            (scene.motion, scene.before, scene.run.moves().last())
        {
            let mut stages = before.stages(mv);
            stages.truncate(usize::from(percent) * stages.len() / 100 + 1);
            if let Some(stage) = stages.pop() {
                return Self {
                    field: stage.field,
                    near: before.viewer(),
                    showing: Some((stage.lane, joined(stage.events, " "))),
                    ..sight
                };
            }
        }
        let cursor =
            scene.boards.map(|boards| boards.duel).filter(|cursor| !cursor.hides_hand(duel));
        sight.aim =
            cursor.filter(|_| duel.computer_to_move().is_none()).map(|cursor| cursor.aim(duel));
        sight.preview = sight.aim.and_then(|mv| duel.preview(mv).ok());
        sight
    }
}

pub fn draw(scene: &Scene, duel: &Duel, canvas: &mut Canvas, area: Rect) {
    let sight = Sight::of(scene, duel);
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
    draw_lanes(scene, &sight, canvas, lanes);
    if roomy {
        let panel = beyond(top, lanes.width + 1);
        canvas.text(row(panel, 0), Tone::Dim.span(format!("Discards: {DISCARDS_TO_LOSE} loses")));
        draw_race(&sight, 1 - sight.near, canvas, row(panel, 1));
        draw_race(&sight, sight.near, canvas, row(panel, 2));
        if sight.showing.is_none() {
            scene.draw_log(canvas, below(panel, 4), true);
        }
    } else {
        [1 - sight.near, sight.near].into_iter().zip(0..).for_each(|(seat, half)| {
            draw_race(
                &sight,
                seat,
                canvas,
                columns(row(area, 1), half * area.width / 2, area.width / 2),
            )
        });
    }

    let rest = below(area, top.bottom() - area.y);
    let (hand, foot) = (rows(rest, 0, hand_height), below(rest, hand_height));
    if scene.boards.is_some_and(|boards| boards.duel.hides_hand(duel)) {
        let key = scene.session.settings.keys.label(Scope::HandOver, Command::Choose);
        let notice = middle(hand, hand.width, 2);
        canvas.centered(
            row(notice, 0),
            Tone::Accent.bold(format!("Pass the keyboard to {}.", duel.seat_name(duel.field.turn))),
        );
        canvas.centered(row(notice, 1), Tone::Plain.span(format!("{key} shows their hand.")));
        canvas.on_click(hand, Msg::Nav(Nav::Choose));
    } else {
        card::draw_hand(
            duel,
            &sight.field.sides[sight.near].hand,
            sight.aim.map(|aim| aim.card),
            canvas,
            hand,
        );
    }
    draw_foot(scene, &sight, canvas, foot);
}

fn draw_lanes(scene: &Scene, sight: &Sight, canvas: &mut Canvas, area: Rect) {
    let (side, width) = (area.height / 2, area.width / 3);
    for (line, at) in area.rows().zip(0..).filter(|_| side > 2) {
        canvas.text(line, Tone::Dim.span(GROUND[at % GROUND.len()].repeat(5)));
    }
    canvas.text(row(area, side), Tone::Weapon.span("~".repeat(area.width.into())));
    for (&lane, command) in
        Lane::ALL.iter().zip([Command::LeftLane, Command::CentreLane, Command::RightLane])
    {
        let column = columns(area, lane as u16 * width, width);
        let in_focus =
            sight.aim.map(|aim| aim.lane).or(sight.showing.as_ref().and_then(|showing| showing.0))
                == Some(lane);
        for (seat, y) in [(1 - sight.near, 0), (sight.near, side + 1)] {
            let at = |field: &Field| field.sides[seat].lanes[lane as usize];
            let spot = card::Spot {
                now: at(&sight.field),
                then: sight.preview.as_ref().map(at),
                in_focus,
                is_near: seat == sight.near,
            };
            card::draw_spot(sight.duel, &spot, canvas, middle(rows(column, y, side), 16, side));
        }
        if let Some(aim) = sight.aim {
            let key = scene.session.settings.keys.label(Scope::Duel, command);
            let verb = match (
                sight.field.check(Move { lane, ..aim }),
                sight.field.sides[sight.near].lanes[lane as usize],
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
                Msg::Duel(if in_focus { board::Msg::Place(lane) } else { board::Msg::Focus(lane) }),
            );
        } else if in_focus {
            canvas.centered(row(column, side), Tone::Bad.bold(" × × × "));
        }
    }
}

fn draw_race(sight: &Sight, seat: usize, canvas: &mut Canvas, area: Rect) {
    let count = |field: &Field| field.sides[seat].discards.len() as i32;
    let (now, then) = (count(&sight.field), count(sight.preview.as_ref().unwrap_or(&sight.field)));
    let mut spans = vec![Tone::Plain.span(format!("{:<9}", sight.duel.seat_name(seat)))];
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
fn draw_foot(scene: &Scene, sight: &Sight, canvas: &mut Canvas, area: Rect) {
    let (duel, width) = (sight.duel, usize::from(area.width));
    match (&sight.showing, sight.aim) {
        (Some((_, words)), _) => {
            canvas.paragraph(area, Tone::Accent, &format!("{words} (Any game key skips.)"));
        }
        (None, Some(aim)) if scene.hint.is_none() => {
            let held = sight.field.sides[sight.near].hand.get(aim.card).map(|&kind| {
                format!("{} {}", duel.tables.species(kind).name, card_text(duel, kind))
            });
            let worn = [sight.near, 1 - sight.near].into_iter().filter_map(|seat| {
                let creature = sight.field.sides[seat].lanes[aim.lane as usize]?;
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
            let tip = scene.aside().map(|tip| (Tone::Weapon, tip));
            lines
                .chain(tip)
                .zip(area.rows())
                .for_each(|((tone, text), line)| canvas.text(line, tone.span(fit(&text, width))));
        }
        _ if duel.computer_to_move().is_some() && scene.boards.is_some() => {
            canvas.text(row(area, 0), Tone::Dim.span("The computer is thinking."))
        }
        _ if scene.boards.is_some() && scene.hint.is_none() && area.width >= 78 => {}
        _ => scene.draw_story(canvas, area),
    }
}
