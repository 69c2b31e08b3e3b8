//! Getting about a floor: what the player remembers of it, and the walk that it is following.

use std::collections::BTreeMap;

use crate::engine::Place;
use crate::games::crawl::rules::{Behaviour, Boon, Monster, Move, Sight, Stance, Thing, Tile};

/// A player who steps onto one cell this often with nothing gained is going round in circles.
const MOST_VISITS: u32 = 4;

/// What the player remembers of a floor, and how it finds its way there.
#[derive(Default)]
pub struct Navigator {
    /// The floor that the other fields describe.
    depth: usize,
    /// The turn on which the hero reached this floor.
    pub arrived: u32,
    path: Path,
    pub is_explored: bool,
    pub is_resting: bool,
    /// The stairs were tried lately, and their guardian still lived.
    was_barred: bool,
    /// Where the dragon or the stairs' guardian is, if that is known.
    pub lair: Option<Place>,
    place: Place,
    pub came_from: Place,
    /// Where packs that are awake were last seen, behind doors that have since been closed.
    pub kennels: Vec<Place>,
    /// No way on is left but past a pack.
    pub is_cornered: bool,
    /// The cells seen, things left and monsters slain, when any of them last changed.
    progress: [usize; 3],
    /// How often each cell has been stepped onto since then.
    visits: BTreeMap<Place, u32>,
    /// Caution has led nowhere, so it is put aside until something is gained.
    pub is_stuck: bool,
}

impl Navigator {
    /// Updates the memory from what is in sight. It starts afresh on a new floor, or after an undo.
    pub fn look(&mut self, sight: Sight) {
        if sight.depth() != self.depth || sight.turn() < self.arrived {
            *self = Self { depth: sight.depth(), arrived: sight.turn(), ..Self::default() };
        }
        let is_boss = |monster: &Monster| sight.species(monster).is_boss();
        let last_known = self.lair.filter(|&place| !sight.is_visible(place));
        self.lair =
            sight.known_monsters().into_iter().find(is_boss).map(|it| it.place).or(last_known);
        self.kennels.retain(|&place| !sight.is_visible(place));
        let is_loose = |it: &&Monster| {
            sight.species(it).behaviour == Behaviour::Tracker && it.stance != Stance::Asleep
        };
        self.kennels.extend(sight.monsters().iter().filter(is_loose).map(|it| it.place));
        self.came_from = std::mem::replace(&mut self.place, sight.hero().place);
        self.watch_for_circles(sight);
    }

    fn watch_for_circles(&mut self, sight: Sight) {
        let hero = sight.hero();
        let kills = hero.kills.iter().map(|&kills| kills as usize).sum::<usize>();
        let progress = [sight.cells_seen(), sight.things().len(), kills + hero.earned as usize];
        if progress != self.progress {
            self.progress = progress;
            self.visits.clear();
            self.is_stuck = false;
        } else if self.place != self.came_from {
            let visits = self.visits.entry(self.place).or_default();
            *visits += 1;
            self.is_stuck |= *visits > MOST_VISITS;
        }
    }

    /// Goes for the nearest monster in view that is awake, or else for the goal.
    pub fn charge(&mut self, sight: Sight) -> Option<Move> {
        let mut foes = sight.monsters();
        foes.retain(|it| it.stance != Stance::Asleep && !sight.species(it).flees_at(it.health));
        let places: Vec<_> = foes.iter().map(|it| it.place).collect();
        let is_ghost = sight.hero().has(Boon::Ghost);
        // A chase can go round in circles too.
        let is_futile = self.visits.values().any(|&visits| visits > 2 * MOST_VISITS);
        let attack =
            if is_ghost || is_futile { None } else { self.visit(sight, &places, &|_| true) };
        attack.or_else(|| self.rush(sight))
    }

    /// The tables say how many weapons each floor has.
    pub fn has_seen_every_weapon(&self, sight: Sight) -> bool {
        let things = sight.things();
        sight.tables().weapons_at(sight.depth()).all(|weapon| {
            sight.hero().carried().any(|it| it == weapon)
                || things.iter().any(|it| it.1 == Thing::Weapon(weapon))
        })
    }

    /// Heads for the goal whatever the danger, and explores if the way is not known.
    pub fn rush(&mut self, sight: Sight) -> Option<Move> {
        let anywhere = |_| true;
        self.head_for_goal(sight, &anywhere)
            .or_else(|| self.explore(sight, &anywhere))
            .or_else(|| self.roam(sight))
    }

    /// Walks about an explored floor, to find a guardian that has wandered off. The target is a
    /// set of diagonals that changes every 64 turns, so that the walk covers the floor in time.
    fn roam(&mut self, sight: Sight) -> Option<Move> {
        let diagonal = sight.turn() / 64 % 23;
        let is_target = |place: Place| {
            let is_on_diagonal = (place.0 + place.1) as u32 % 23 == diagonal;
            is_on_diagonal && sight.is_open(place) && !sight.is_visible(place)
        };
        self.path.toward(sight, &is_target, &|_| true)
    }

    /// Heads for the dragon or the stairs down, if either has been seen.
    pub fn head_for_goal(&mut self, sight: Sight, is_safe: &dyn Fn(Place) -> bool) -> Option<Move> {
        if sight.tile(sight.hero().place) == Some(Tile::Down) && sight.allows(Move::Stairs) {
            return Some(Move::Stairs);
        }
        let is_barred = sight.tile(sight.hero().place) == Some(Tile::Down) || self.was_barred;
        // Try the stairs again every 200 turns.
        self.was_barred = is_barred && !sight.turn().is_multiple_of(200);
        let goal = match self.lair {
            Some(lair) => lair,
            None if is_barred => return None,
            None => sight.find(Tile::Down)?,
        };
        self.path.toward(sight, &|place| place == goal, is_safe)
    }

    pub fn explore(&mut self, sight: Sight, is_safe: &dyn Fn(Place) -> bool) -> Option<Move> {
        self.path.toward(sight, &|place| sight.is_unexplored(place), is_safe)
    }

    /// Heads for the nearest of `places`.
    pub fn visit(
        &mut self,
        sight: Sight,
        places: &[Place],
        is_safe: &dyn Fn(Place) -> bool,
    ) -> Option<Move> {
        if places.is_empty() {
            return None;
        }
        self.path.toward(sight, &|place| places.contains(&place), is_safe)
    }
}

/// The items worth fetching now. Healing waits until little of it would be wasted.
pub fn bonuses(sight: Sight) -> Vec<Place> {
    let wounds = sight.hero().full_health - sight.hero().health;
    let pockets = sight.tables().numbers.pockets;
    let has_pocket = pockets == 0 || sight.hero().pockets.len() < pockets;
    let is_wanted = |thing| match thing {
        Thing::Item(item) => {
            let item = &sight.tables().items[item];
            match item.boon {
                Boon::Healing => wounds >= item.amount * 70,
                boon => !boon.is_pocketed() || has_pocket,
            }
        }
        Thing::Weapon(_) => false,
    };
    sight.things().into_iter().filter(|thing| is_wanted(thing.1)).map(|thing| thing.0).collect()
}

/// A walk that is planned once, and followed for as long as it stays safe and leads to a goal.
/// It holds the cells still to walk: the goal first, and the next step last.
#[derive(Default)]
struct Path(Vec<Place>);

impl Path {
    /// A step toward the nearest goal over known ground. A monster in the way gets attacked.
    fn toward(
        &mut self,
        sight: Sight,
        is_goal: &dyn Fn(Place) -> bool,
        is_safe: &dyn Fn(Place) -> bool,
    ) -> Option<Move> {
        let here = sight.hero().place;
        self.0.pop_if(|next| *next == here);
        let is_still_valid = self.0.first().is_some_and(|&goal| is_goal(goal))
            && self.0.last().is_some_and(|&next| next.distance(here) == 1 && is_safe(next));
        if !is_still_valid {
            // A hero inside rock must be a ghost, and may keep moving through rock to get out.
            let may_step = |from, to| {
                is_safe(to) && (sight.is_open(to) || (!sight.is_open(from) && sight.is_inside(to)))
            };
            self.0 = sight.walk(is_goal, may_step)?;
            self.0.reverse();
        }
        here.way_to(*self.0.last()?).map(Move::Step)
    }
}
