//! The table's animations. They are drawn over a table that already shows the new position, so
//! any key can cut them short.

use std::ops::Range;

use super::card::{chip, colours};
use super::layout::Areas;
use crate::rules::{Card, Dungeon, Event};
use crate::ui::widgets::{
    Glow, Paint, Painter, Rect, Span, Sprite, Tone, columns, last_rows, middle,
};

pub const ANIMATION_MILLIS: u64 = 380;

/// The parts of an animation, in percent of it.
const BLOW: Range<u16> = 0..35;
const FLIGHT: Range<u16> = 0..70;
const FLIGHT_AFTER_BLOW: Range<u16> = 35..90;
const FIRST_TURN: Range<u16> = 35..70;
const BETWEEN_TURNS: u16 = 10;

/// A potion flies to the life bar, which takes about this much of the status line.
const LIFE_BAR_WIDTH: u16 = 25;

/// A move that is being shown.
pub struct Step<'a> {
    pub before: &'a Dungeon,
    pub after: &'a Dungeon,
    pub events: Vec<&'a Event>,
    /// How much of it has been shown.
    pub percent: u16,
}

pub fn draw(step: &Step, areas: &Areas, canvas: &mut Painter) {
    let Step { before, after, percent, .. } = *step;
    let mut motion = Motion { areas, percent, canvas };
    let (weapon, deck) = match &areas.panels {
        // A lesson's words stand under the room, and no card may fly over them.
        _ if areas.teaches => (last_rows(areas.room, 2), last_rows(areas.room, 2)),
        Some(panels) => (panels.weapon, last_rows(panels.tracker, 2)),
        None => (areas.status, areas.foot),
    };
    // The last event is drawn first, so that a card that leaves flies over the new room.
    for &event in step.events.iter().rev() {
        match *event {
            Event::Entered { ref dealt, .. } => {
                for (&card, turn) in dealt.iter().zip(0..) {
                    motion.turn_over(after, card, turn);
                }
            }
            Event::Fought { monster, weapon: struck, .. } => {
                motion.strike(before, monster);
                // A monster joins the weapon that slew it, or else shrinks where it stood.
                let to = if struck.is_some() { weapon } else { motion.picture_of(before, monster) };
                motion.fly(before, monster, to, FLIGHT_AFTER_BLOW);
            }
            Event::Drank { potion, .. } => {
                motion.fly(before, potion, columns(areas.status, 0, LIFE_BAR_WIDTH), FLIGHT);
            }
            Event::Equipped { weapon: card, .. } => motion.fly(before, card, weapon, FLIGHT),
            Event::Skipped => {
                for card in before.room() {
                    motion.fly(before, card, deck, FLIGHT);
                }
            }
            Event::Traded { .. } | Event::LapBegan(_) | Event::Won => {}
        }
    }
}

struct Motion<'a, 'b> {
    areas: &'a Areas,
    percent: u16,
    canvas: &'a mut Painter<'b>,
}

impl Motion<'_, '_> {
    /// How much of a part is done, in percent. It is `None` before the part and after it.
    fn during(&self, part: Range<u16>) -> Option<u16> {
        let length = part.end - part.start;
        part.contains(&self.percent).then(|| (self.percent - part.start) * 100 / length)
    }

    fn picture_of(&self, dungeon: &Dungeon, card: Card) -> Rect {
        let place = dungeon.places().iter().position(|&other| other == Some(card));
        place.map(|place| self.areas.cards[place].picture).unwrap_or_default()
    }

    fn has_sprites(&self) -> bool {
        self.canvas.look().is_lit() && !self.areas.has_small_cards()
    }

    fn sprite(&mut self, name: &str, area: Rect, silhouette: Option<Paint>) {
        if self.has_sprites()
            && let Some(sprite) = Sprite::named(name)
        {
            self.canvas.stretch(area, sprite, silhouette);
        }
    }

    /// A newly dealt card shows its back, which narrows to an edge and opens as its picture.
    fn turn_over(&mut self, dungeon: &Dungeon, card: Card, turn: u16) {
        let delay = turn * BETWEEN_TURNS;
        let part = FIRST_TURN.start + delay..FIRST_TURN.end + delay;
        if self.percent >= part.end {
            return;
        }
        let done = self.during(part).unwrap_or(0);
        let area = self.picture_of(dungeon, card);
        if !self.has_sprites() {
            let back = columns(area, area.width * done / 100, area.width);
            let shade = Tone::Dim.span("▒".repeat(back.width.into()));
            self.canvas.lines(back, std::iter::repeat(shade));
            return;
        }
        self.canvas.glow(area, Glow::of(colours(card.kind()).1));
        let whole = square(area);
        let narrowed = middle(whole, whole.width * done.abs_diff(50) / 50, whole.height);
        self.sprite(if done < 50 { "Back" } else { card.name() }, narrowed, None);
    }

    /// The monster flashes and shakes, and a cut crosses it.
    fn strike(&mut self, before: &Dungeon, monster: Card) {
        let Some(done) = self.during(BLOW) else { return };
        let area = self.picture_of(before, monster);
        let (tone, surface) = colours(monster.kind());
        self.canvas.glow(area, Glow::of(surface));
        let whole = square(area);
        if self.has_sprites() {
            let flash = if done < 35 { Some(Paint::of_tone(Tone::Plain)) } else { None };
            let shake = done / 20 % 2;
            self.sprite(monster.name(), Rect { x: whole.x + shake, ..whole }, flash);
        } else {
            self.canvas.portrait(area, tone, monster.name());
        }
        for (line, at) in whole.rows().zip(0..=whole.height * done / 70) {
            let cut = columns(line, whole.width - 2 * (at + 1), 2);
            self.canvas.text(cut, Tone::Accent.bold("▄▀"));
        }
    }

    /// The card's picture shrinks on its way from the room to the middle of an area.
    fn fly(&mut self, before: &Dungeon, card: Card, to: Rect, part: Range<u16>) {
        let Some(done) = self.during(part) else { return };
        let from = square(self.picture_of(before, card));
        let to = middle(to, 4, 2);
        let between = |from: u16, to: u16| {
            let [from, to, done] = [from, to, done].map(u32::from);
            ((from * (100 - done) + to * done) / 100) as u16
        };
        let area = Rect {
            x: between(from.x, to.x),
            y: between(from.y, to.y),
            width: between(from.width, to.width),
            height: between(from.height, to.height),
        };
        self.sprite(card.name(), area, None);
        if !self.has_sprites() {
            self.canvas.text(middle(area, 5, 1), chip(card, ""));
        }
    }
}

/// Where a card's sprite stands in its picture.
fn square(picture: Rect) -> Rect {
    let rows = (picture.height / 8 * 8).max(1);
    middle(picture, rows * 2, rows)
}

/// A hit or a healing that the life bar is animating.
#[derive(Clone, Copy)]
pub struct LifeChange {
    total: i32,
    /// What the bar has yet to show.
    pub remaining: i32,
}

pub fn life_change(step: &Step) -> Option<LifeChange> {
    let total = step.after.life() - step.before.life();
    if total == 0 {
        return None;
    }
    Some(LifeChange { total, remaining: total * (100 - i32::from(step.percent)) / 100 })
}

impl LifeChange {
    pub fn caption(self) -> Span<'static> {
        let tone = if self.total < 0 { Tone::Bad } else { Tone::Good };
        tone.bold(format!("  {:+} life", self.total))
    }
}
