//! Where to walk, and what to pick up.

use super::style::Style;
use crate::engine::grid::Place;
use crate::games::expedition::rules::{Expedition, Holds, Loot, Move, Room};

/// In percent of health. Below it, a cautious player turns for home.
const HURT: i32 = 50;
/// With a hand no larger, nobody looks for more loot, and a cautious player shuns the boss.
const WEARY_HAND: usize = 3;
const ENTRANCE: Place = Place(0, 0);

pub fn choose(game: &Expedition, style: Style) -> Option<Move> {
    let (rooms, here) = (game.map(), game.room().place);
    let from_here = Chart::new(&rooms, here);
    let appetite = style.greed.appetite(game);
    let is_weary = game.hand_size() <= WEARY_HAND;
    let is_hurt = game.state.health * 100 < game.state.full_health * HURT;
    let retreats = style.cautious && (is_hurt || is_weary);
    let boss = from_here.reachable().find(|(room, _)| room.has_boss()).map(|(room, _)| room.place);
    let lying: u32 = rooms.iter().filter(|room| room.visited).map(Room::loot).sum();

    if !style.cautious && appetite > 0 && game.room().loot() > 0 {
        return Some(take(game.room()));
    }
    let is_collecting = style.cautious && game.loot_cards() > 0;
    let is_curious = boss.is_none() || (lying < appetite && !is_weary);
    if is_curious && !retreats && !is_collecting {
        let unvisited = from_here.reachable().filter(|(room, _)| !room.visited && !room.has_boss());
        let lure = |room: &Room| if lying < appetite { room.loot() as i32 } else { 0 };
        if let Some((room, _)) = unvisited.min_by_key(|&(room, cost)| cost - lure(room)) {
            return Chart::new(&rooms, room.place).step_from(here);
        }
    }
    let exit = Chart::new(&rooms, boss.filter(|_| !retreats).unwrap_or(ENTRANCE));
    match next_hoard(&from_here, &exit, appetite) {
        Some(place) if place == here => Some(take(game.room())),
        Some(place) => Chart::new(&rooms, place).step_from(here),
        None => exit.step_from(here).or(Some(Move::Leave)),
    }
}

fn take(room: &Room) -> Move {
    Move::Take(if room.crystals > 0 { Loot::Crystal } else { Loot::Coin })
}

/// Of the piles that are least out of the way and enough to sate it, the one to fetch first.
fn next_hoard(from_here: &Chart, exit: &Chart, appetite: u32) -> Option<Place> {
    let piles = exit.reachable().filter(|(room, _)| room.visited && room.loot() > 0);
    let mut piles: Vec<_> =
        piles.filter_map(|(room, out)| Some((room, from_here.cost(room.place)?, out))).collect();
    piles.sort_by_key(|&(_, there, out)| (there + out, out));
    let wanted = piles.iter().scan(0, |taken, pile| {
        let is_wanted = *taken < appetite;
        *taken += pile.0.loot();
        is_wanted.then_some(pile)
    });
    wanted.min_by_key(|&&(_, there, out)| 2 * there - out).map(|(room, ..)| room.place)
}

/// What it costs to walk between one room and each of the others. No way leads through the boss.
struct Chart<'a> {
    rooms: &'a [Room],
    costs: Vec<Option<i32>>,
}

impl<'a> Chart<'a> {
    fn new(rooms: &'a [Room], origin: Place) -> Self {
        let mut costs: Vec<_> =
            rooms.iter().map(|room| (room.place == origin).then_some(0)).collect();
        let mut open: Vec<_> = costs.iter().position(Option::is_some).into_iter().collect();
        let mut done = 0;
        while let Some(&from) = open.get(done) {
            done += 1;
            for (to, room) in rooms.iter().enumerate() {
                let Some(cost) =
                    costs[from].filter(|_| room.place.distance(rooms[from].place) == 1)
                else {
                    continue;
                };
                let cost = cost + toil(room);
                if costs[to].is_none_or(|known| cost < known) {
                    costs[to] = Some(cost);
                    open.extend((!room.has_boss()).then_some(to));
                }
            }
        }
        Self { rooms, costs }
    }

    fn reachable(&self) -> impl Iterator<Item = (&'a Room, i32)> {
        self.rooms.iter().zip(&self.costs).filter_map(|(room, &cost)| Some((room, cost?)))
    }

    fn cost(&self, place: Place) -> Option<i32> {
        self.reachable().find(|(room, _)| room.place == place).map(|(_, cost)| cost)
    }

    /// A step toward the origin, unless this is the origin.
    fn step_from(&self, here: Place) -> Option<Move> {
        let left = self.cost(here)?;
        let nearer =
            self.reachable().filter(|&(room, cost)| cost < left && (cost == 0 || !room.has_boss()));
        let ways = nearer.filter_map(|(room, cost)| Some((cost, here.way_to(room.place)?)));
        ways.min().map(|(_, way)| Move::Go(way))
    }
}

fn toil(room: &Room) -> i32 {
    match room.holds {
        Holds::Enemies(_) => 9,
        _ if !room.is_known() => 4,
        _ => 2,
    }
}
