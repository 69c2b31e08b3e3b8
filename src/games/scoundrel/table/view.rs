//! Drawing the table.

use tuirealm::ratatui::layout::Margin;

use super::card::Parts;
use super::layout::{Areas, Panels};
use super::model::{Place, Table};
use super::prompt::{Prompt, guidance};
use super::update::Msg;
use super::{advice, card, motion, status, tracker};
use crate::play::{Explanation, Scene};
use crate::rules::{Card, Dungeon, Kind, Move};
use crate::widgets::Constraint::{Fill, Length};
use crate::widgets::{
    Canvas, Glow, Layout, Rect, Surface, Tone, below, inset, last_rows, row, rows, split_line, wrap,
};

const TALLEST_SMALL_TRACKER: u16 = 5;

pub fn draw(table: Option<Table>, scene: &Scene<Dungeon>, canvas: &mut Canvas<Msg>, area: Rect) {
    let dungeon = scene.run.game();
    let chosen = match table {
        Some(table) => previewed_move(table, scene),
        None => scene.run.next_move(),
    };
    let prompt = Prompt::of(scene, chosen.and_then(Move::card), area.width);
    let header = draw_position(scene, chosen, prompt, canvas, area);
    scene.draw_header(canvas, header, &progress(dungeon, area.width >= 60));
}

/// The move whose result the table shows. That is what Enter would do, unless a hint advises bare
/// hands for the selected card.
fn previewed_move(table: Table, scene: &Scene<Dungeon>) -> Option<Move> {
    let selected = table.selected(scene.run.game());
    match scene.hint {
        Some(hint) if hint.best.card() == selected => Some(hint.best),
        _ => selected.map(Move::Face),
    }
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
    let areas = Areas::of(area, guidance(scene).is_some());
    if dungeon.life() <= status::LOW_LIFE {
        canvas.glow(area, Glow::DANGER);
    }
    let width = areas.status.width;
    let has_weapon_card = areas.panels.is_some() && comparison(scene).is_none();
    let beside_life = if has_weapon_card {
        status::way_out(dungeon, width)
    } else {
        status::weapon_in_short(dungeon)
    };
    split_line(canvas, areas.status, status::life(scene, chosen, width), beside_life);
    let selected = chosen.and_then(Move::card);
    draw_room(scene, selected, &areas, canvas);
    let prompt_row = match &areas.panels {
        Some(panels) => draw_panels(scene, selected, panels, canvas),
        None => draw_small_foot(scene, selected, &areas, canvas),
    };
    split_line(canvas, prompt_row, prompt.words, Vec::from_iter(prompt.aside));
    motion::draw(scene, &areas, canvas);
    areas.header
}

fn comparison<'a>(scene: &Scene<'a, Dungeon>) -> Option<&'a Explanation> {
    scene.hint.map(|hint| &hint.explanation).filter(|explanation| !explanation.rows.is_empty())
}

fn progress(dungeon: &Dungeon, roomy: bool) -> String {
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
    areas: &Areas,
    canvas: &mut Canvas<Msg>,
) {
    let dungeon = scene.run.game();
    let mut merchant = None;
    for (place, (card, area)) in dungeon.places().into_iter().zip(areas.cards).enumerate() {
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
            Kind::Merchant if is_selected && !areas.has_small_cards() => merchant = Some(place),
            Kind::Monster | Kind::Merchant | Kind::Weapon | Kind::Potion => {}
        }
    }
    if let Some(place) = merchant {
        // The odds cover two neighbours, on the side that has two.
        let first = if place < 2 { place + 1 } else { place - 2 };
        card::draw_odds_over(dungeon, [areas.cards[first], areas.cards[first + 1]], canvas);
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
        None => status::draw_weapon(scene.run.game(), selected, canvas, panels.weapon),
    }
    tracker::draw(scene.run.game(), canvas, panels.tracker);
    let mut log = panels.log;
    if let Some(hint) = scene.hint {
        let used = advice::draw_reason(&hint.explanation, canvas, log);
        log = below(log, used + 1);
    } else if let Some(guidance) = guidance(scene) {
        let area = rows(log, 0, wrap(&guidance.text, log.width - 2).len() as u16);
        canvas.fill(area, Surface::Selected);
        canvas.paragraph(inset(area, 1, 0), Tone::Plain, &guidance.text);
        log = below(log, area.height + 1);
    }
    scene.draw_log(canvas, log, log.height > 2);
    panels.prompt
}

/// Draws a foot that is too small for panels. The tracker gets the rows that it needs, and the most
/// urgent text gets the rest. Returns the row that is left for the prompt, which may be empty.
fn draw_small_foot(
    scene: &Scene<Dungeon>,
    selected: Option<Card>,
    areas: &Areas,
    canvas: &mut Canvas<Msg>,
) -> Rect {
    let dungeon = scene.run.game();
    let area = areas.foot;
    if let Some(guidance) = guidance(scene)
        && guidance.comes_first
        && (guidance.awaited.is_some() || scene.hint.is_none())
    {
        let prompt_height = if guidance.awaited.is_some() { 1 } else { 0 };
        let [lesson, prompt] = Layout::vertical([Fill(1), Length(prompt_height)]).areas(area);
        canvas.paragraph(lesson, Tone::Plain, &guidance.text);
        return prompt;
    }
    let is_merchant = selected.is_some_and(|card| card.kind() == Kind::Merchant);
    if is_merchant && scene.hint.is_none() && areas.has_small_cards() {
        card::draw_odds_in_words(dungeon, canvas, area);
        return Rect::ZERO;
    }
    let wanted = if scene.hint.is_some() {
        2
    } else {
        area.height.saturating_sub(3).clamp(3, TALLEST_SMALL_TRACKER)
    };
    let used = draw_small_tracker(dungeon, wanted, canvas, area);
    let rest = below(area, used);
    let (prompt, words) = (row(rest, 0), below(rest, 1));
    if let Some(hint) = scene.hint {
        advice::draw_reason(&hint.explanation, canvas, words);
    } else {
        scene.draw_log(canvas, words, words.height > 2);
    }
    prompt
}

/// Takes more rows than `wanted` only if no form of the tracker fits them. Returns the rows used.
fn draw_small_tracker(dungeon: &Dungeon, wanted: u16, canvas: &mut Canvas<Msg>, area: Rect) -> u16 {
    for height in wanted..=TALLEST_SMALL_TRACKER {
        let used = tracker::draw(dungeon, canvas, rows(area, 0, height));
        if used > 0 {
            return used;
        }
    }
    0
}
