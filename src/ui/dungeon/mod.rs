//! Drawing a position of Scoundrel: the life, the room, the weapon and the cards to come. The table,
//! the review and the end of a puzzle all show it, and Delve builds its table from the same parts.

mod advice;
pub mod card;
pub mod cost;
pub mod layout;
pub mod motion;
mod odds;
pub mod status;
pub mod tracker;

use self::cost::Cost;
use self::layout::{Areas, Panels, SMALL_CARD};
use self::motion::Step;
use self::tracker::Tracker;
use super::scene::{Animation, Scene};
use crate::coach::Explanation;
use crate::progress::lessons::Guidance;
use crate::rules::{Card, Dungeon, Kind, Move, Preview};
use crate::ui::widgets::Constraint::{Fill, Length};
use crate::ui::widgets::{
    Canvas, Glow, Layout, Painter, Rect, Span, Surface, Tone, below, inset, row, rows, split_line,
    wrap,
};

pub use self::advice::Detail;
pub use self::motion::ANIMATION_MILLIS;
pub use self::status::cards_left;

/// Stands in a tall log until there is a move to tell of.
const PRIMER: [&str; 3] = [
    "Spades and clubs are monsters. Each costs its value in life.",
    "Diamonds are weapons. One takes its value off that cost.",
    "Hearts are potions. Each heals its value, up to 20 life.",
];

const PRIMER_HEIGHT: u16 = 8;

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
    detail: Detail,
    prompt: Prompt,
    canvas: &mut Canvas<Click>,
    area: Rect,
) -> Rect {
    let dungeon = scene.run.game();
    let areas = Areas::of(area, guidance(scene).is_some());
    if dungeon.life() <= status::LOW_LIFE {
        canvas.glow(area, Glow::DANGER);
    }
    let selected = chosen.and_then(Move::card);
    let subject = Subject::of(scene, selected, detail);
    let width = areas.status.width;
    let beside_life = if areas.panels.as_ref().is_some_and(|it| subject.leaves_weapon(it)) {
        status::way_out(dungeon, width)
    } else {
        status::weapon_in_short(dungeon)
    };
    let step = scene.animation.as_ref().map(|&Animation { before, percent }| Step {
        before,
        after: dungeon,
        events: scene.run.last_events().iter().collect(),
        percent,
    });
    let then = chosen.and_then(|mv| match dungeon.preview(mv) {
        Ok(Preview::Certain { life, .. }) => Some((mv, life)),
        _ => None,
    });
    split_line(
        canvas,
        areas.status,
        status::life(dungeon, then, step.as_ref(), width),
        beside_life,
    );
    let prompt_row = match (&areas.panels, subject) {
        (Some(panels), _) => {
            draw_room(scene, selected, &areas, canvas);
            draw_panels(scene, selected, subject, panels, canvas);
            panels.prompt
        }
        // The foot is too small for the two ways, so they take the place of the room.
        (None, Subject::Comparison(explanation)) => {
            advice::draw_ways(explanation, canvas, areas.room);
            advice::draw_sentences(explanation, canvas, below(areas.foot, 1));
            row(areas.foot, 0)
        }
        (None, Subject::Game | Subject::Odds) => {
            draw_room(scene, selected, &areas, canvas);
            draw_small_foot(scene, subject, canvas, areas.foot)
        }
    };
    split_line(canvas, prompt_row, prompt.words, Vec::from_iter(prompt.aside));
    if let Some(step) = &step {
        motion::draw(step, &areas, canvas);
    }
    areas.header
}

/// What the foot of the table is about.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Subject<'a> {
    /// The weapon, the cards to come, and the log or a hint's reason.
    Game,
    /// Of the merchant that is selected.
    Odds,
    Comparison(&'a Explanation),
}

impl<'a> Subject<'a> {
    fn of(scene: &Scene<'a, Dungeon>, selected: Option<Card>, detail: Detail) -> Self {
        match scene.hint {
            Some(hint) if detail == Detail::Comparison && !hint.explanation.rows.is_empty() => {
                Self::Comparison(&hint.explanation)
            }
            None if selected.is_some_and(|card| card.kind() == Kind::Merchant) => Self::Odds,
            Some(_) | None => Self::Game,
        }
    }

    /// Whether the weapon's panel stays in sight.
    fn leaves_weapon(self, panels: &Panels) -> bool {
        match self {
            Self::Game => true,
            Self::Odds => panels.weapon.height > SMALL_CARD,
            Self::Comparison(_) => false,
        }
    }
}

fn draw_room(
    scene: &Scene<Dungeon>,
    selected: Option<Card>,
    areas: &Areas,
    canvas: &mut Canvas<Click>,
) {
    let dungeon = scene.run.game();
    for (place, (card, areas)) in dungeon.places().into_iter().zip(areas.cards).enumerate() {
        let Some(card) = card else { continue };
        let is_selected = selected == Some(card);
        let remark = card::draw((place, card), Cost::of(dungeon, card), is_selected, canvas, areas);
        if let Some(hint) = scene.hint {
            advice::draw_chances(hint, card, dungeon.weapon(), canvas, areas);
        }
        take_clicks((place, card), is_selected, canvas, areas.whole, remark);
    }
}

/// A first click on a card selects it and a second engages it, unless it is on the remark that
/// tells of bare hands.
pub fn take_clicks(
    (place, card): (usize, Card),
    is_selected: bool,
    canvas: &mut Canvas<Click>,
    whole: Rect,
    remark: Rect,
) {
    let on_click = if is_selected { Click::Engage } else { Click::Select(place) };
    canvas.on_click(whole, on_click);
    if is_selected && card.kind() == Kind::Monster {
        canvas.on_click(remark, Click::Barehanded);
    }
}

fn draw_panels(
    scene: &Scene<Dungeon>,
    selected: Option<Card>,
    subject: Subject,
    panels: &Panels,
    canvas: &mut Painter,
) {
    let dungeon = scene.run.game();
    if subject.leaves_weapon(panels) {
        let words = status::weapon_words(dungeon, selected);
        status::draw_weapon(dungeon.weapon(), words, canvas, panels.weapon);
    }
    let tracker = Tracker::of(dungeon);
    match subject {
        // With no cards to come, the log has the tracker's panel too.
        Subject::Game if panels.is_wide && dungeon.deck_size() == 0 => {
            let inside = draw_panel(canvas, panels.tracker.union(panels.log));
            draw_story(scene, canvas, inside);
        }
        Subject::Game if panels.is_wide => {
            draw_tracker(&tracker, canvas, panels.tracker);
            let inside = draw_panel(canvas, panels.log);
            draw_story(scene, canvas, inside);
        }
        Subject::Game => {
            draw_tracker(&tracker, canvas, panels.tracker);
            draw_story(scene, canvas, panels.log);
        }
        Subject::Odds if panels.is_wide => {
            draw_tracker(&tracker, canvas, panels.tracker);
            odds::draw(dungeon, canvas, inset(panels.log, 1, 1));
        }
        Subject::Odds if subject.leaves_weapon(panels) => {
            odds::draw(dungeon, canvas, inset(panels.tracker, 1, 1));
            draw_story(scene, canvas, panels.log);
        }
        Subject::Odds => {
            odds::draw(dungeon, canvas, inset(panels.weapon.union(panels.tracker), 1, 0));
            draw_story(scene, canvas, panels.log);
        }
        Subject::Comparison(explanation) if panels.is_wide => {
            advice::draw_ways(explanation, canvas, inset(panels.weapon, 1, 1));
            draw_tracker(&tracker, canvas, panels.tracker);
            let inside = draw_panel(canvas, panels.log);
            advice::draw_sentences(explanation, canvas, inside);
        }
        Subject::Comparison(explanation) => {
            advice::draw_comparison(explanation, canvas, inset(panels.whole, 1, 0));
        }
    }
}

/// Draws an empty panel, and returns the room for its text.
pub fn draw_panel(canvas: &mut Painter, area: Rect) -> Rect {
    let face = canvas.card(area, Surface::Panel, false);
    inset(face, 1, if face.height >= 10 { 1 } else { 0 })
}

pub fn draw_tracker(tracker: &Tracker, canvas: &mut Painter, area: Rect) {
    let inside =
        if area.height > SMALL_CARD { draw_panel(canvas, area) } else { inset(area, 1, 0) };
    tracker.draw(canvas, inside);
}

/// A hint's reason or a lesson, and in the rows that are left the log.
fn draw_story(scene: &Scene<Dungeon>, canvas: &mut Painter, mut log: Rect) {
    if let Some(hint) = scene.hint {
        let used = advice::draw_reason(&hint.explanation, canvas, log);
        log = below(log, used + 1);
    } else if let Some(guidance) = guidance(scene) {
        let area = rows(log, 0, wrap(&guidance.text, inset(log, 1, 0).width).len() as u16);
        canvas.fill(area, Surface::Selected);
        canvas.paragraph(inset(area, 1, 0), Tone::Plain, &guidance.text);
        log = below(log, area.height + 1);
    } else if log.height >= PRIMER_HEIGHT && scene.run.moves().is_empty() {
        for sentence in PRIMER {
            log = below(log, canvas.paragraph(log, Tone::Dim, sentence) + 1);
        }
    }
    scene.draw_log(canvas, log, log.height > 2);
}

/// Draws a foot that is too small for panels. The tracker gets the rows that it needs, and the most
/// urgent text gets the rest. Returns the row that is left for the prompt, which may be empty.
fn draw_small_foot(
    scene: &Scene<Dungeon>,
    subject: Subject,
    canvas: &mut Painter,
    area: Rect,
) -> Rect {
    let dungeon = scene.run.game();
    if let Some(guidance) = guidance(scene)
        && guidance.comes_first
        && (guidance.awaited.is_some() || scene.hint.is_none())
    {
        let prompt_height = if guidance.awaited.is_some() { 1 } else { 0 };
        let [lesson, prompt] = Layout::vertical([Fill(1), Length(prompt_height)]).areas(area);
        canvas.paragraph(lesson, Tone::Plain, &guidance.text);
        return prompt;
    }
    if subject == Subject::Odds {
        odds::draw_in_words(dungeon, canvas, area);
        return Rect::ZERO;
    }
    let wanted = if scene.hint.is_some() {
        2
    } else {
        area.height.saturating_sub(3).clamp(3, TALLEST_SMALL_TRACKER)
    };
    let used = draw_small_tracker(&Tracker::of(dungeon), wanted, canvas, area);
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
pub fn draw_small_tracker(tracker: &Tracker, wanted: u16, canvas: &mut Painter, area: Rect) -> u16 {
    for height in wanted..=TALLEST_SMALL_TRACKER {
        let used = tracker.draw(canvas, rows(area, 0, height));
        if used > 0 {
            return used;
        }
    }
    0
}
