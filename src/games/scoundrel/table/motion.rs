//! The table's animations. They are drawn over a table that already shows the new position, so
//! any key can cut them short.

use std::ops::Range;

use super::card::{Parts, chip, colours};
use super::layout::{Layout, SMALL_CARD};
use crate::play::{Animation, Scene};
use crate::rules::{Card, Dungeon, Event};
use crate::widgets::{Glow, Paint, Painter, Rect, Span, Sprite, Tone, columns, last_rows, middle};

pub const MILLIS: u64 = 380;

/// The parts of an animation, in percent of it.
const BLOW: Range<u16> = 0..35;
const FLIGHT: Range<u16> = 0..70;
const FLIGHT_AFTER_BLOW: Range<u16> = 35..90;
const FIRST_TURN: Range<u16> = 35..70;
const BETWEEN_TURNS: u16 = 10;

pub fn draw(scene: &Scene<Dungeon>, layout: &Layout, canvas: &mut Painter) {
    let Some(Animation { before, percent }) = scene.animation else { return };
    let mut motion = Motion { layout, percent, canvas };
    let (weapon, deck) = match &layout.panels {
        Some(panels) => (panels.weapon, last_rows(panels.tracker, 2)),
        None => (layout.status, layout.foot),
    };
    // The new room lies under what is leaving the old one.
    for event in scene.run.last_events().iter().rev() {
        match *event {
            Event::Entered { ref dealt, .. } => {
                for (&card, turn) in dealt.iter().zip(0..) {
                    motion.turn_over(scene.run.game(), card, turn);
                }
            }
            Event::Fought { monster, weapon: struck, .. } => {
                motion.strike(before, monster);
                let place = motion.picture_of(before, monster);
                motion.fly(before, monster, struck.map_or(place, |_| weapon), FLIGHT_AFTER_BLOW);
            }
            Event::Drank { potion, .. } => {
                motion.fly(before, potion, columns(layout.status, 0, 25), FLIGHT);
            }
            Event::Equipped { weapon: card, .. } => motion.fly(before, card, weapon, FLIGHT),
            Event::Skipped => before.room().for_each(|card| motion.fly(before, card, deck, FLIGHT)),
            Event::Traded { .. } | Event::LapBegan(_) | Event::Won => {}
        }
    }
}

struct Motion<'a, 'b> {
    layout: &'a Layout,
    percent: u16,
    canvas: &'a mut Painter<'b>,
}

impl Motion<'_, '_> {
    /// How far a part has come, in percent of it, while it lasts.
    fn during(&self, part: Range<u16>) -> Option<u16> {
        let length = part.end - part.start;
        part.contains(&self.percent).then(|| (self.percent - part.start) * 100 / length)
    }

    fn picture_of(&self, dungeon: &Dungeon, card: Card) -> Rect {
        let place = dungeon.places().iter().position(|&other| other == Some(card));
        place.map(|place| Parts::of(self.layout.cards[place]).picture).unwrap_or_default()
    }

    fn has_sprites(&self) -> bool {
        self.canvas.look().is_lit() && self.layout.cards[0].height > SMALL_CARD
    }

    fn sprite(&mut self, name: &str, area: Rect, silhouette: Option<Paint>) {
        if let Some(sprite) = Sprite::named(name).filter(|_| self.has_sprites()) {
            self.canvas.stretch(area, sprite, silhouette);
        }
    }

    /// A card that has been dealt shows its back, which narrows to an edge and opens as its picture.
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
            return self.canvas.lines(back, std::iter::repeat(shade));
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
            let flash = (done < 35).then(|| Paint::of_tone(Tone::Plain));
            self.sprite(monster.name(), Rect { x: whole.x + done / 20 % 2, ..whole }, flash);
        } else {
            self.canvas.illustration(area, tone, monster.name());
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
            ((u32::from(from) * u32::from(100 - done) + u32::from(to) * u32::from(done)) / 100)
                as u16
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

/// A hit or a healing on its way along the life bar.
#[derive(Clone, Copy)]
pub struct LifeChange {
    whole: i32,
    /// What the bar has yet to show.
    pub left: i32,
}

pub fn life_change(scene: &Scene<Dungeon>) -> Option<LifeChange> {
    let Animation { before, percent } = scene.animation.as_ref()?;
    let whole = scene.run.game().life() - before.life();
    (whole != 0).then_some(LifeChange { whole, left: whole * (100 - i32::from(*percent)) / 100 })
}

impl LifeChange {
    pub fn caption(self) -> Span<'static> {
        if self.whole < 0 { Tone::Bad } else { Tone::Good }.bold(format!("  {:+} life", self.whole))
    }
}
