//! What happened in one game, as far as the feats ask.

use crate::engine::{Rules, Run};
use crate::rules::{Dungeon, Event, Outcome};
use crate::solver::Solver;

const JACK: u8 = 11;
const ACE: u8 = 14;

pub struct Story {
    first_room: Dungeon,
    score: i64,
    pub is_won: bool,
    pub last_life: i32,
    pub lowest_life: i32,
    pub skips: usize,
    /// The healing that was lost.
    pub wasted: u32,
    /// By one weapon.
    pub most_kills: usize,
    pub has_slain_the_court: bool,
    pub has_wrestled_an_ace: bool,
    /// The most rooms in a row out of which one card was carried.
    pub longest_carry: usize,
}

impl Story {
    pub fn of(run: &Run<Dungeon>) -> Option<Self> {
        let mut dungeon = Dungeon::start(run.setup(), run.header().seed, run.content()).ok()?;
        let mut story = Self {
            first_room: dungeon.clone(),
            score: run.game().total(),
            is_won: run.game().outcome() == Some(Outcome::Won),
            last_life: run.game().life(),
            lowest_life: dungeon.life(),
            skips: 0,
            wasted: 0,
            most_kills: 0,
            has_slain_the_court: false,
            has_wrestled_an_ace: false,
            longest_carry: 0,
        };
        let mut carried = Vec::new();
        for &mv in run.moves() {
            let (next, events) = dungeon.play(mv).ok()?;
            if next.life() <= 0 {
                break;
            }
            events.iter().for_each(|event| story.note_event(event));
            story.note_position(&next);
            if next.room_number() > dungeon.room_number() {
                let card = next.room().next().filter(|card| dungeon.room().any(|it| it == *card));
                carried.push(card.filter(|_| mv.card().is_some()));
            }
            dungeon = next;
        }
        let carries = carried.chunk_by(|a, b| a == b).filter(|same| same[0].is_some());
        Some(Self { longest_carry: carries.map(<[_]>::len).max().unwrap_or(0), ..story })
    }

    fn note_event(&mut self, event: &Event) {
        match *event {
            Event::Skipped => self.skips += 1,
            Event::Drank { potion, healed, .. } => {
                self.wasted += u32::from(potion.value() - healed)
            }
            Event::Fought { monster, weapon: None, .. } => {
                self.has_wrestled_an_ace |= monster.value() == ACE;
            }
            _ => {}
        }
    }

    fn note_position(&mut self, dungeon: &Dungeon) {
        let slain = dungeon.weapon().map_or(&[][..], |weapon| weapon.slain());
        let has_slain = |value| slain.iter().any(|card| card.value() == value);
        self.lowest_life = self.lowest_life.min(dungeon.life());
        self.most_kills = self.most_kills.max(slain.len());
        self.has_slain_the_court |= (JACK..=ACE).all(has_slain);
    }

    pub fn has_best_score(&self) -> bool {
        let best = || Solver::new().best(&self.first_room).ok()?.score();
        self.is_won && best() == Some(self.score)
    }
}
