//! Drawing the table.

use tuirealm::ratatui::layout::Margin;

use super::card::Parts;
use super::layout::{Layout, Panels, SMALL_CARD};
use super::model::{Place, Table};
use super::prompt::{Prompt, guidance};
use super::update::Msg;
use super::{advice, card, motion, odds, status, tracker, weapon};
use crate::play::{Explanation, Scene};
use crate::rules::{Card, Dungeon, Kind, Move};
use crate::widgets::{
    Canvas, Glow, Rect, Surface, Tone, below, inset, last_rows, row, rows, split_line, wrap,
};

pub fn draw(table: Option<Table>, scene: &Scene<Dungeon>, canvas: &mut Canvas<Msg>, area: Rect) {
    let dungeon = scene.run.game();
    let chosen = match table.map(|table| table.selected(dungeon)) {
        // Where bare hands are advised, the table shows what they would do, and not what Enter would.
        Some(card) if let Some(hint) = scene.hint.filter(|it| it.best.card() == card) => {
            Some(hint.best)
        }
        Some(card) => card.map(Move::Face),
        None => scene.run.next_move(),
    };
    let prompt = Prompt::of(scene, chosen.and_then(Move::card), area.width);
    let header = draw_position(scene, chosen, prompt, canvas, area);
    scene.draw_header(canvas, header, &whereabouts(dungeon, area.width >= 60));
}

/// Draws all but the header, and returns the row that is left for it.
pub fn draw_position(
    scene: &Scene<Dungeon>,
    chosen: Option<Move>,
    prompt: Prompt,
    canvas: &mut Canvas<Msg>,
    area: Rect,
) -> Rect {
    let dungeon = scene.run.game();
    let layout = Layout::of(area, guidance(scene).is_some());
    if dungeon.life() <= status::LOW_LIFE {
        canvas.glow(area, Glow::DANGER);
    }
    let width = layout.status.width;
    let beside_life = match layout.panels {
        Some(_) if comparison(scene).is_none() => status::way_out(dungeon, width),
        Some(_) | None => weapon::in_short(dungeon),
    };
    split_line(canvas, layout.status, status::life(scene, chosen, width), beside_life);
    let selected = chosen.and_then(Move::card);
    draw_room(scene, selected, &layout, canvas);
    let place = match &layout.panels {
        Some(panels) => draw_panels(scene, selected, panels, canvas),
        None => draw_small_foot(scene, selected, &layout, canvas),
    };
    split_line(canvas, place, prompt.words, Vec::from_iter(prompt.aside));
    motion::draw(scene, &layout, canvas);
    layout.header
}

fn comparison<'a>(scene: &Scene<'a, Dungeon>) -> Option<&'a Explanation> {
    scene.hint.map(|hint| &hint.explanation).filter(|explanation| !explanation.rows.is_empty())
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
            advice::draw_chances(hint, card, canvas, area);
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

/// Returns the row that is left for the prompt.
fn draw_panels(
    scene: &Scene<Dungeon>,
    selected: Option<Card>,
    panels: &Panels,
    canvas: &mut Canvas<Msg>,
) -> Rect {
    if panels.is_roomy {
        for area in [panels.tracker, panels.log] {
            canvas.fill(area.outer(Margin::new(2, 0)), Surface::Panel);
        }
    }
    match comparison(scene) {
        Some(explanation) => advice::draw_comparison(explanation, canvas, panels.weapon),
        None => weapon::draw(scene.run.game(), selected, canvas, panels.weapon),
    }
    tracker::draw(scene.run.game(), canvas, panels.tracker);
    let mut log = panels.log;
    if let Some(hint) = scene.hint {
        log = below(log, advice::draw_reason(&hint.explanation, canvas, log) + 1);
    } else if let Some(guidance) = guidance(scene) {
        let area = rows(log, 0, wrap(&guidance.text, log.width - 2).len() as u16);
        canvas.fill(area, Surface::Selected);
        canvas.paragraph(inset(area, 1, 0), Tone::Plain, &guidance.text);
        log = below(log, area.height + 1);
    }
    scene.draw_log(canvas, log, log.height > 2);
    panels.prompt
}

/// The cards to come get the rows that they need, and the most pressing words get the rest.
/// Returns the row that is left for the prompt, if one is.
fn draw_small_foot(
    scene: &Scene<Dungeon>,
    selected: Option<Card>,
    layout: &Layout,
    canvas: &mut Canvas<Msg>,
) -> Rect {
    let dungeon = scene.run.game();
    let area = layout.foot;
    if let Some(guidance) = guidance(scene)
        .filter(|it| it.comes_first && (it.awaited.is_some() || scene.hint.is_none()))
    {
        let prompt = last_rows(area, u16::from(guidance.awaited.is_some()));
        canvas.paragraph(rows(area, 0, area.height - prompt.height), Tone::Plain, &guidance.text);
        return prompt;
    }
    let is_merchant = selected.is_some_and(|card| card.kind() == Kind::Merchant);
    if is_merchant && scene.hint.is_none() && layout.cards[0].height <= SMALL_CARD {
        odds::draw_in_words(dungeon, canvas, area);
        return Rect::ZERO;
    }
    let wanted = if scene.hint.is_some() { 2 } else { area.height.saturating_sub(3).clamp(3, 5) };
    let mut tries = (wanted..=5).map(|most| tracker::draw(dungeon, canvas, rows(area, 0, most)));
    let area = below(area, tries.find(|&used| used > 0).unwrap_or(0));
    match scene.hint {
        Some(hint) => drop(advice::draw_reason(&hint.explanation, canvas, below(area, 1))),
        None => scene.draw_log(canvas, below(area, 1), area.height > 3),
    }
    row(area, 0)
}
