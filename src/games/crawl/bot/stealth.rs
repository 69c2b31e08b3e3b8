//! Keeping the Keep's packs off: doors and bread.

use super::navigator::Navigator;
use super::tactics::{hunters, use_from_pocket};
use crate::engine::Place;
use crate::games::crawl::rules::{Behaviour, Boon, Monster, Move, Power, Sight, Tile};

/// A door further than this is not worth the walk.
const LONGEST_DASH: usize = 6;

fn is_tracker(sight: Sight, monster: &Monster) -> bool {
    sight.species(monster).behaviour == Behaviour::Tracker
}

/// Gets away from trackers that would cost too much, or closes a door just passed.
pub fn evade(sight: Sight, navigator: &Navigator) -> Option<Move> {
    let here = sight.hero().place;
    let hunters = hunters(sight);
    let trackers: Vec<_> = hunters.iter().copied().filter(|it| is_tracker(sight, it)).collect();
    let unhurt = trackers.iter().filter(|it| it.health == sight.species(it).health).count();
    if unhurt >= 2
        && sight.bait().is_none()
        && let Some(throw) = use_from_pocket(sight, Boon::Bait)
    {
        return Some(throw);
    }
    let is_calm = hunters.iter().all(|it| it.place.distance(here) > 1);
    let is_through = sight.tile(navigator.came_from) == Some(Tile::Door);
    let is_outmatched =
        !trackers.is_empty() && sight.cost_of_all(&trackers).0 >= sight.hero().health;
    let is_hurt = sight.hero().health * 3 < sight.hero().full_health * 2;
    if is_outmatched && (is_hurt || !navigator.is_cornered) {
        return escape(sight, &hunters);
    }
    let is_unmarked = sight.cost_of_marks(here) == 0;
    let is_near_a_pack = !navigator.kennels.is_empty()
        || sight
            .known_monsters()
            .iter()
            .any(|it| is_tracker(sight, it) && it.place.distance(here) <= 8);
    (is_through && is_calm && is_unmarked && is_near_a_pack && sight.allows(Move::Close))
        .then_some(Move::Close)
}

/// Puts a closed door between the hero and the hunters, shoving one out of it if need be.
fn escape(sight: Sight, hunters: &[Monster]) -> Option<Move> {
    let here = sight.hero().place;
    let is_door = |place| matches!(sight.tile(place), Some(Tile::Door | Tile::ClosedDoor));
    // Whether every hunter is in the door, or on its other side.
    let parts = |door: Place, refuge: Place| {
        hunters.iter().all(|it| it.place.distance(door) < it.place.distance(refuge))
    };
    let is_between = |&door: &Place| sight.tile(door) == Some(Tile::Door) && parts(door, here);
    if let Some(door) = here.neighbours().find(is_between) {
        let shove = Move::Shove(here.way_to(door)?);
        let mv = if sight.monster_at(door).is_some() { shove } else { Move::Close };
        return sight.allows(mv).then_some(mv);
    }
    let is_clear = |_, to: Place| {
        let is_ahead = |it: &Monster| it.place.distance(to) > here.distance(to);
        sight.is_open(to) && sight.cost_of_marks(to) == 0 && hunters.iter().all(is_ahead)
    };
    let is_near = |place: Place| place.distance(here) as usize <= LONGEST_DASH;
    let is_refuge =
        |place: Place| place.neighbours().any(|door| is_door(door) && parts(door, place));
    let path = sight.walk(is_refuge, |from, to| is_near(to) && is_clear(from, to))?;
    (path.len() <= LONGEST_DASH).then_some(Move::Step(here.way_to(path[0])?))
}

/// Whether the hero will leave no scent for long enough to cross a room.
pub fn is_unsmelt(sight: Sight) -> bool {
    sight.hero().washed > 4 || sight.hero().wields(Power::Scentless, sight.tables())
}

/// Steps out of a doorway, and closes any open door in view.
pub fn shut_in(sight: Sight) -> Option<Move> {
    let here = sight.hero().place;
    if sight.allows(Move::Close) {
        return Some(Move::Close);
    }
    if !sight.tables().numbers.has_doors {
        return None;
    }
    let is_open_door = |place| {
        sight.tile(place) == Some(Tile::Door)
            && sight.is_visible(place)
            && sight.monster_at(place).is_none()
    };
    let is_beside_one = |place: Place| place.neighbours().any(is_open_door);
    let is_floor =
        |_, to| matches!(sight.tile(to), Some(Tile::Open | Tile::Up | Tile::Down | Tile::Water));
    let path = sight.walk(is_beside_one, is_floor)?;
    here.way_to(path[0]).map(Move::Step)
}
