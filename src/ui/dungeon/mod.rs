//! Drawing a position of Scoundrel: the life, the room, the weapon and the cards to come. The table,
//! the review and the end of a puzzle all show it.

mod advice;
mod card;
mod layout;
mod motion;
mod status;
mod tracker;
use tuirealm::ratatui::layout::Margin;

use self::card::Parts;
use self::layout::{Areas, Panels};
use super::scene::Scene;
use crate::coach::Explanation;
use crate::progress::lessons::Guidance;
use crate::rules::{Card, Dungeon, Kind, Move};
use crate::ui::widgets::Constraint::{Fill, Length};
use crate::ui::widgets::{
    Canvas, Glow, Layout, Rect, Span, Surface, Tone, below, inset, last_rows, row, rows,
    split_line, wrap,
};

pub use self::motion::ANIMATION_MILLIS;
pub use self::status::cards_left;

const TALLEST_SMALL_TRACKER: u16 = 5;

/// What a click on a card asks for.
pub enum Click {
    /// Of the card in this place.
    Select(usize),
    Engage,
    Barehanded,
}

/// The line under the cards.
pub struct Prompt {
    pub words: Vec<Span<'static>>,
    /// At the right, if there is room.
    pub aside: Option<Span<'static>>,
}

/// What the tutorial, a lesson or a puzzle has to say. A replay shows none of it.
pub fn guidance(scene: &Scene<Dungeon>) -> Option<Guidance> {
    if scene.is_replay { None } else { Guidance::of(scene.run) }
}

/// Draws all but the header, and returns the row that is left for it.
pub fn draw_position(
    scene: &Scene<Dungeon>,
    chosen: Option<Move>,
    prompt: Prompt,
    canvas: &mut Canvas<Click>,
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

fn draw_room(
    scene: &Scene<Dungeon>,
    selected: Option<Card>,
    areas: &Areas,
    canvas: &mut Canvas<Click>,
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
        let on_click = if is_selected { Click::Engage } else { Click::Select(place) };
        canvas.on_click(area, on_click);
        match card.kind() {
            Kind::Monster if is_selected => {
                canvas.on_click(last_rows(Parts::of(area).consequences, 1), Click::Barehanded);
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
    canvas: &mut Canvas<Click>,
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
    canvas: &mut Canvas<Click>,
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
fn draw_small_tracker(
    dungeon: &Dungeon,
    wanted: u16,
    canvas: &mut Canvas<Click>,
    area: Rect,
) -> u16 {
    for height in wanted..=TALLEST_SMALL_TRACKER {
        let used = tracker::draw(dungeon, canvas, rows(area, 0, height));
        if used > 0 {
            return used;
        }
    }
    0
}
