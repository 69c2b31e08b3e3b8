//! Where to walk, and what to pick up.

use std::collections::VecDeque;

use super::style::Style;
use crate::engine::Place;
use crate::games::expedition::rules::{Contents, ENTRANCE, Expedition, Loot, Move, Room};

/// Below this percentage of health the player is hurt. A player who is hurt or tired stops looking
/// for loot, and a cautious one retreats.
const RETREAT_HEALTH: i32 = 50;
/// At this hand size or below the player is tired.
const TIRED_HAND: usize = 3;

/// The next move on the map: a step, a piece of loot, or going home.
pub fn explore(game: &Expedition, style: Style) -> Option<Move> {
    let rooms = game.map();
    let here = game.room().place;
    let from_here = WalkCosts::new(&rooms, here);
    let loot_wanted = style.greed.loot_wanted(game);
    let is_tired = game.hand_size() <= TIRED_HAND;
    let is_hurt = game.state.health * 100 < game.state.full_health * RETREAT_HEALTH;
    let retreats = style.cautious && (is_hurt || is_tired);
    let boss = from_here.reachable().find(|(room, _)| room.has_boss()).map(|(room, _)| room.place);
    let loot_seen: u32 = rooms.iter().filter(|room| room.visited).map(Room::loot).sum();

    if !style.cautious && loot_wanted > 0 && game.room().loot() > 0 {
        return Some(take(game.room()));
    }
    let is_collecting = style.cautious && game.loot_cards() > 0;
    let wants_to_explore = boss.is_none() || (loot_seen < loot_wanted && !is_tired && !is_hurt);
    if wants_to_explore && !retreats && !is_collecting {
        let unvisited = from_here.reachable().filter(|(room, _)| !room.visited && !room.has_boss());
        let loot_bonus = |room: &Room| if loot_seen < loot_wanted { room.loot() as i32 } else { 0 };
        if let Some((room, _)) = unvisited.min_by_key(|&(room, cost)| cost - loot_bonus(room)) {
            return WalkCosts::new(&rooms, room.place).step_from(here);
        }
    }
    let way_out = if retreats { ENTRANCE } else { boss.unwrap_or(ENTRANCE) };
    let exit = WalkCosts::new(&rooms, way_out);
    match next_pile(&from_here, &exit, loot_wanted) {
        Some(place) if place == here => Some(take(game.room())),
        Some(place) => WalkCosts::new(&rooms, place).step_from(here),
        None => exit.step_from(here).or(Some(Move::Leave)),
    }
}

fn take(room: &Room) -> Move {
    Move::Take(if room.crystals > 0 { Loot::Crystal } else { Loot::Coin })
}

/// Picks the smallest detours that hold enough loot, and returns the pile to fetch first.
fn next_pile(from_here: &WalkCosts, exit: &WalkCosts, loot_wanted: u32) -> Option<Place> {
    let piles = exit.reachable().filter(|(room, _)| room.visited && room.loot() > 0);
    let mut piles: Vec<_> = piles
        .filter_map(|(room, to_exit)| Some((room, from_here.cost(room.place)?, to_exit)))
        .collect();
    piles.sort_by_key(|&(_, to_pile, to_exit)| (to_pile + to_exit, to_exit));
    let mut wanted = Vec::new();
    let mut loot = 0;
    for (room, to_pile, to_exit) in piles {
        if loot >= loot_wanted {
            break;
        }
        loot += room.loot();
        wanted.push((room.place, to_pile, to_exit));
    }
    // Start with a pile that is near the player and far from the exit.
    let first = wanted.into_iter().min_by_key(|&(_, to_pile, to_exit)| 2 * to_pile - to_exit);
    first.map(|(place, ..)| place)
}

/// The cost of walking between one room and each of the others, never through the boss's room.
struct WalkCosts<'a> {
    rooms: &'a [Room],
    costs: Vec<Option<i32>>,
}

impl<'a> WalkCosts<'a> {
    fn new(rooms: &'a [Room], origin: Place) -> Self {
        let mut costs: Vec<_> =
            rooms.iter().map(|room| (room.place == origin).then_some(0)).collect();
        let mut queue: VecDeque<_> = costs.iter().position(Option::is_some).into_iter().collect();
        while let Some(from) = queue.pop_front() {
            let Some(cost_so_far) = costs[from] else { continue };
            for (to, room) in rooms.iter().enumerate() {
                if room.place.distance(rooms[from].place) != 1 {
                    continue;
                }
                let cost = cost_so_far + entry_cost(room);
                if costs[to].is_none_or(|known| cost < known) {
                    costs[to] = Some(cost);
                    if !room.has_boss() {
                        queue.push_back(to);
                    }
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

fn entry_cost(room: &Room) -> i32 {
    match room.holds {
        Contents::Enemies(_) => 9,
        _ if !room.is_known() => 4,
        _ => 2,
    }
}
