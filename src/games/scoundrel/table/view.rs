//! Drawing the table.

use tuirealm::ratatui::layout::Margin;

use super::card::Parts;
use super::keys::keys;
use super::layout::{Layout, Panels, SMALL_CARD};
use super::model::{Place, Table};
use super::update::Msg;
use super::{card, motion, odds, status, tracker, weapon};
use crate::engine::Rules;
use crate::games::scoundrel::rules::{Card, Dungeon, Kind, Move, ROOM_SIZE};
use crate::games::scoundrel::tutorial::Lesson;
use crate::play::Scene;
use crate::widgets::{
    Canvas, Glow, Rect, Span, Surface, Tone, below, inset, last_rows, row, rows, split_line, wrap,
};

pub fn draw(table: Option<Table>, scene: &Scene<Dungeon>, canvas: &mut Canvas<Msg>, area: Rect) {
    let dungeon = scene.run.game();
    let layout = Layout::of(area);
    let selected = match table {
        Some(table) => table.selected(dungeon),
        None => scene.run.next_move().and_then(Move::card),
    };
    if dungeon.life() <= status::LOW_LIFE {
        canvas.glow(area, Glow::DANGER);
    }
    scene.draw_header(canvas, layout.header, &whereabouts(dungeon, area.width >= 60));
    let width = layout.status.width;
    let beside_life = match layout.panels {
        Some(_) => status::way_out(dungeon, width),
        None => weapon::in_short(dungeon),
    };
    split_line(canvas, layout.status, status::life(scene, selected, width), beside_life);
    draw_room(scene, selected, &layout, canvas);
    match &layout.panels {
        Some(panels) => draw_panels(scene, selected, panels, canvas),
        None => draw_small_foot(scene, selected, &layout, canvas),
    }
    motion::draw(scene, &layout, canvas);
}

fn whereabouts(dungeon: &Dungeon, roomy: bool) -> String {
    let room = format!("room {}", dungeon.room_number());
    match (dungeon.is_endless(), roomy) {
        (true, true) => format!("score {} · lap {} · {room}", dungeon.slain_total(), dungeon.lap()),
        (true, false) => format!("lap {} · {room}", dungeon.lap()),
        (false, _) => room,
    }
}

fn draw_room(
    scene: &Scene<Dungeon>,
    selected: Option<Card>,
    layout: &Layout,
    canvas: &mut Canvas<Msg>,
) {
    let dungeon = scene.run.game();
    let mut merchant = None;
    for (place, (card, area)) in dungeon.places().into_iter().zip(layout.cards).enumerate() {
        let Some(card) = card else {
            card::draw_gap(canvas, area);
            continue;
        };
        let is_selected = selected == Some(card);
        card::draw(dungeon, (place, card), is_selected, canvas, area);
        if let Some(hint) = scene.hint {
            card::draw_chances(hint, card, canvas, area);
        }
        let on_click = if is_selected { Msg::Engage } else { Msg::SelectCard(Place::At(place)) };
        canvas.on_click(area, on_click);
        match card.kind() {
            Kind::Monster if is_selected => {
                canvas.on_click(last_rows(Parts::of(area).consequences, 1), Msg::Barehanded);
            }
            Kind::Merchant if is_selected && area.height > SMALL_CARD => merchant = Some(place),
            Kind::Monster | Kind::Merchant | Kind::Weapon | Kind::Potion => {}
        }
    }
    if let Some(place) = merchant {
        let first = if place < 2 { place + 1 } else { place - 2 };
        odds::draw_over(dungeon, [layout.cards[first], layout.cards[first + 1]], canvas);
    }
}

fn draw_panels(
    scene: &Scene<Dungeon>,
    selected: Option<Card>,
    panels: &Panels,
    canvas: &mut Canvas<Msg>,
) {
    if panels.is_roomy {
        for area in [panels.tracker, panels.log] {
            canvas.fill(area.outer(Margin::new(2, 0)), Surface::Panel);
        }
    }
    weapon::draw(scene.run.game(), selected, canvas, panels.weapon);
    tracker::draw(scene.run.game(), canvas, panels.tracker);
    draw_prompt(scene, None, canvas, panels.prompt);
    let mut log = panels.log;
    if let Some(hint) = scene.hint {
        log = below(log, canvas.paragraph(log, Tone::Magic, &hint.words) + 1);
    } else if let Some(lesson) = lesson(scene) {
        let area = rows(log, 0, wrap(lesson.text, log.width - 2).len() as u16);
        canvas.fill(area, Surface::Selected);
        canvas.paragraph(inset(area, 1, 0), Tone::Plain, lesson.text);
        log = below(log, area.height + 1);
    }
    scene.draw_log(canvas, log, log.height > 2);
}

/// The cards to come get the rows that they need, and the most pressing words get the rest.
fn draw_small_foot(
    scene: &Scene<Dungeon>,
    selected: Option<Card>,
    layout: &Layout,
    canvas: &mut Canvas<Msg>,
) {
    let dungeon = scene.run.game();
    let mut area = layout.foot;
    if let Some(lesson) = lesson(scene).filter(|lesson| lesson.awaited.is_some()) {
        canvas.paragraph(rows(area, 0, area.height - 1), Tone::Plain, lesson.text);
        return canvas.text(last_rows(area, 1), lesson_keys(scene, &lesson));
    }
    let most = area.height.saturating_sub(3).clamp(3, 5);
    area = below(area, tracker::draw(dungeon, canvas, rows(area, 0, most)));
    let is_merchant = selected.is_some_and(|card| card.kind() == Kind::Merchant);
    if let Some(hint) = scene.hint {
        canvas.paragraph(area, Tone::Magic, &hint.words);
    } else if is_merchant && layout.cards[0].height <= SMALL_CARD {
        odds::draw_in_words(dungeon, canvas, area);
    } else {
        let to_go = Tone::Dim.span(format!("{} to go", status::cards_left(dungeon)));
        draw_prompt(scene, Some(to_go), canvas, row(area, 0));
        scene.draw_log(canvas, below(area, 1), area.height > 3);
    }
}

fn lesson(scene: &Scene<Dungeon>) -> Option<Lesson> {
    Lesson::of(scene.run).filter(|_| !scene.is_replay)
}

fn lesson_keys(scene: &Scene<Dungeon>, lesson: &Lesson) -> Span<'static> {
    let instruction = lesson.instruction(|action| scene.session.key(&keys(), action));
    Tone::Accent.bold(instruction.unwrap_or_default())
}

/// What to do now, and beside it the coach's figure for a skip, the lesson's number, or a note.
fn draw_prompt(
    scene: &Scene<Dungeon>,
    otherwise: Option<Span>,
    canvas: &mut Canvas<Msg>,
    area: Rect,
) {
    let dungeon = scene.run.game();
    let lesson = lesson(scene);
    let words = match (scene.is_replay, scene.run.next_move(), &lesson) {
        (true, Some(next), _) => Tone::Plain.span(format!("Next move: {}", next.describe())),
        (true, None, _) => {
            Tone::Plain.span(format!("The end, with a score of {}.", dungeon.total()))
        }
        (false, _, Some(lesson)) if lesson.awaited.is_some() => lesson_keys(scene, lesson),
        (false, _, _) => Tone::Plain.span(instruction(dungeon, area.width >= 64)),
    };
    let aside = match scene.hint.and_then(|hint| hint.chance(Move::Skip)) {
        Some(chance) => Some(Tone::Magic.bold(format!("skip: {chance} to win"))),
        None => lesson.map(|it| Tone::Dim.span(format!("Lesson {} of {}", it.number, it.of))),
    };
    split_line(canvas, area, vec![words], Vec::from_iter(aside.or(otherwise)));
}

fn instruction(dungeon: &Dungeon, roomy: bool) -> String {
    let left = dungeon.room().count();
    match (dungeon.check(Move::Skip), dungeon.deck_size()) {
        _ if dungeon.outcome().is_some() => String::new(),
        (_, 0) if left == 1 => "Face the last card.".into(),
        (_, 0) => "The last room: face them all.".into(),
        (Ok(()), _) if roomy => "Face 3 of these 4, or skip the room.".into(),
        (Ok(()), _) => "Face 3 of these, or skip.".into(),
        (Err(_), _) if left == ROOM_SIZE && roomy => {
            "Face 3 of these 4. You cannot skip twice in a row.".into()
        }
        (Err(_), _) if left == ROOM_SIZE => "Face 3 of these. No skipping.".into(),
        (Err(_), _) if roomy => {
            format!("Face {} more. The card that you leave stays for the next room.", left - 1)
        }
        (Err(_), _) => format!("Face {} more.", left - 1),
    }
}
