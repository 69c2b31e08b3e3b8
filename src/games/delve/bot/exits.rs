//! The ways to play a room, as far as the next card that comes into sight.

use arrayvec::ArrayVec;

use crate::games::delve::rules::{Delver, Fate, Floor, Log, Powers, TURNED_UP_AMONG};
use crate::rules::{Card, Kind, Move, ROOM_SIZE};

pub type Line = ArrayVec<Move, ROOM_SIZE>;
type Cards = tinyvec::ArrayVec<[Card; ROOM_SIZE]>;

/// A width that leaves nothing out.
pub const EVERY_WAY: usize = usize::MAX;

/// Some moves in a room, and where they lead.
#[derive(Clone)]
pub struct Way {
    pub line: Line,
    pub delver: Delver,
    /// The cards in sight that are still on the table.
    pub left: Cards,
    /// Those that went under the deck.
    pub buried: Cards,
    /// The least life on the way. Nobody survives 0, but a way goes on past it, to tell how much
    /// life is lacking.
    pub lowest: i32,
    pub points: f32,
}

impl Way {
    pub fn is_skip(&self) -> bool {
        self.line.first() == Some(&Move::Skip)
    }

    /// It has no points yet.
    fn after(&self, place: usize, barehanded: bool, powers: &Powers) -> Self {
        let mut next = self.clone();
        let card = next.left.swap_remove(place);
        next.line.push(if barehanded { Move::Barehanded(card) } else { Move::Face(card) });
        if powers.face(&mut next.delver, card, barehanded, &mut Log::ignored())
            == Fate::UnderTheDeck
        {
            next.buried.push(card);
        }
        next.lowest = next.lowest.min(next.delver.life());
        next
    }

    fn is_an_exit(&self, floor: &Floor) -> bool {
        let cards_left = match floor.face_down() {
            Some(_) => TURNED_UP_AMONG - 1,
            None => usize::from(floor.dungeon().deck_size() > 0 || !self.buried.is_empty()),
        };
        self.left.len() <= cards_left
    }
}

/// The best ways out of a room, best first. After each move only so many ways are followed further.
/// It reads nothing that is hidden from a player.
pub fn exits(floor: &Floor, width: usize, rate: impl Fn(&Way) -> f32) -> Vec<Way> {
    let powers = floor.powers();
    let start = Way {
        line: Line::new(),
        delver: floor.delver(),
        left: floor.cards_in_sight().collect(),
        buried: Cards::new(),
        lowest: i32::MAX,
        points: 0.0,
    };
    let mut exits = Vec::new();
    if floor.check(Move::Skip).is_ok() {
        let mut skip = Way { left: Cards::new(), buried: start.left, ..start.clone() };
        skip.line.push(Move::Skip);
        powers.skip(&mut skip.delver, &mut Log::ignored());
        skip.lowest = skip.delver.life();
        skip.points = rate(&skip);
        exits.push(skip);
    }
    let mut ways = vec![start];
    while !ways.is_empty() {
        let mut further = Vec::new();
        for way in &ways {
            for (place, card) in way.left.iter().enumerate() {
                for barehanded in [false, true] {
                    let mut next = way.after(place, barehanded, powers);
                    next.points = rate(&next);
                    let was_bare =
                        next.delver.extras.done.bare_fights > way.delver.extras.done.bare_fights;
                    let list = if next.is_an_exit(floor) { &mut exits } else { &mut further };
                    insert(next, list, width);
                    if was_bare || !matches!(card.kind(), Kind::Monster | Kind::Helper) {
                        break;
                    }
                }
            }
        }
        ways = further;
    }
    exits
}

/// Keeps a list sorted, best first, and no longer than the width.
fn insert(way: Way, ways: &mut Vec<Way>, width: usize) {
    let place = ways.partition_point(|other| other.points >= way.points);
    // The same cards in another order often come to the same thing, and would crowd the others out.
    let is_repeat = width != EVERY_WAY && place > 0 && ways[place - 1].points == way.points;
    if place < width && !is_repeat {
        ways.truncate(width - 1);
        ways.insert(place, way);
    }
}
