//! Fighting: dodging marked cells, holding narrow places, and choosing whom to strike.

use crate::engine::Place;
use crate::games::crawl::rules::{Behaviour, Boon, Monster, Move, Sight, Stance, Tile};

#[derive(Debug, Clone, Copy, Default)]
pub struct Style {
    /// Goes straight down, and takes no gear.
    pub rushes: bool,
    /// Only bumps and dodges: it never shoves, lures, seeks a narrow place or uses a power.
    pub is_careless: bool,
    /// Closes no door, throws no bait, and walks past sleeping packs as if they were not there.
    pub ignores_scent: bool,
}

/// A narrow place further than this is not worth the blows taken on the way.
const LONGEST_RETREAT: usize = 4;

/// The monsters in view that are coming for the hero, the nearest first.
pub fn hunters(sight: Sight) -> Vec<Monster> {
    let hero = sight.hero();
    let mut monsters = sight.monsters();
    monsters.retain(|monster| {
        let species = sight.species(monster);
        let reach = if species.is_rooted() { 1 } else { 6 };
        let is_busy = monster.stance == Stance::Asleep
            || species.flees_at(monster.health)
            || (species.behaviour == Behaviour::Tracker
                && sight.bait().is_some()
                && monster.alert == 0);
        hero.is_hunted() && !is_busy && monster.place.distance(hero.place) <= reach
    });
    monsters
}

/// The move of a fight under way, if there is one.
pub fn choose(sight: Sight, style: Style) -> Option<Move> {
    let here = sight.hero().place;
    let hunters = hunters(sight);
    let step = |to: Place| here.way_to(to).map(Move::Step);
    let target = hunters.iter().filter(|it| it.place.distance(here) == 1).min_by_key(|monster| {
        let blows = monster.health / sight.blow_on(monster).max(1);
        (!monster.is_defenceless(), blows, monster.health)
    });
    let attack = target.and_then(|monster| step(monster.place));
    let marked = |place| sight.cost_of_marks(place);
    let can_stand = |place: Place| {
        sight.is_open(place)
            && sight.tile(place) != Some(Tile::ClosedDoor)
            && sight.monster_at(place).is_none()
    };
    let danger = |place: Place| marked(place) + blows_at(sight, &hunters, place);
    let safest = here.neighbours().filter(|&it| can_stand(it)).min_by_key(|&it| danger(it));
    let ends_the_threat = target.is_some_and(|it| {
        let is_only_aim =
            hunters.iter().filter(|it| matches!(it.stance, Stance::Aiming(..))).eq([it]);
        is_only_aim && sight.blow_on(it) >= it.health
    });
    if let Some(to) = safest
        && marked(here) > 0
        && danger(to) < danger(here)
        && !(ends_the_threat && sight.is_keep())
    {
        return step(to);
    }
    let is_safe = |place| can_stand(place) && marked(place) == 0;
    // Her breath fills a doorway, so the dragon is met in the open.
    let dragon = hunters.iter().find(|it| Some(it.kind) == sight.tables().dragon());
    if let Some(dragon) = dragon
        && !style.is_careless
        && is_passage(sight, here)
        && let Some(to) =
            here.neighbours().filter(|&it| is_safe(it)).max_by_key(|it| it.distance(dragon.place))
    {
        return step(to);
    }
    let reeling =
        hunters.iter().find(|it| it.stance == Stance::Reeling(2) && it.place.distance(here) == 2);
    let opening = reeling.and_then(|monster| {
        let ways = here.neighbours().filter(|&it| is_safe(it) && it.distance(monster.place) == 1);
        ways.min_by_key(|&it| danger(it)).filter(|&it| danger(it) == 0)
    });
    let retreat = || {
        let is_clear = |_, to| is_safe(to) && hunters.iter().all(|it| it.place.distance(to) > 1);
        let is_near = |place: Place| place.distance(here) as usize <= LONGEST_RETREAT;
        let is_cover = |place| is_passage(sight, place);
        let path = sight.walk(is_cover, |from, to| is_near(to) && is_clear(from, to))?;
        if path.len() <= LONGEST_RETREAT { step(path[0]) } else { None }
    };
    let is_outnumbered = hunters.len() >= 2 && !is_passage(sight, here) && dragon.is_none();
    if let Some(mv) = attack.or_else(|| step(opening?)) {
        return Some(mv);
    }
    if style.is_careless {
        return sight.marks().iter().any(|mark| mark.0.distance(here) == 1).then_some(Move::Wait);
    }
    if is_outnumbered && let Some(mv) = retreat() {
        return Some(mv);
    }
    should_wait(sight, &hunters).then_some(Move::Wait)
}

/// Walls on two opposite sides, so that a pack in front comes one at a time.
fn is_passage(sight: Sight, Place(x, y): Place) -> bool {
    let is_wall = |place| sight.tile(place) == Some(Tile::Rock);
    [[Place(x - 1, y), Place(x + 1, y)], [Place(x, y - 1), Place(x, y + 1)]]
        .into_iter()
        .any(|sides| sides.into_iter().all(is_wall))
}

/// What the plain blows of the monsters beside a place would cost.
fn blows_at(sight: Sight, hunters: &[Monster], place: Place) -> i32 {
    let strikers = hunters.iter().filter(|monster| {
        matches!(monster.stance, Stance::Ready | Stance::Recovering(_))
            && monster.place.distance(place) == 1
    });
    let cost = |monster| sight.cost_of_blow(sight.species(monster), sight.species(monster).damage);
    strikers.map(cost).sum()
}

/// Whether to let the monsters come, in place of stepping into their reach or their marks.
fn should_wait(sight: Sight, hunters: &[Monster]) -> bool {
    let here = sight.hero().place;
    let is_coming = |monster: &&Monster| monster.alert > 0 && !monster.is_defenceless();
    let coming: Vec<_> = hunters.iter().filter(is_coming).collect();
    let holds_cover = coming.len() >= 2 && is_passage(sight, here);
    let gets_first_blow = sight.is_keep() && coming.iter().any(|it| it.place.distance(here) == 2);
    let awaits_dragon = coming.iter().any(|it| Some(it.kind) == sight.tables().dragon());
    // A monster may never come, so the hero advances now and then to avoid waiting for ever.
    let is_patient =
        !sight.turn().is_multiple_of(4) || (holds_cover && !sight.turn().is_multiple_of(16));
    sight.marks().iter().any(|mark| mark.0.distance(here) == 1)
        || (is_patient && (holds_cover || gets_first_blow || awaits_dragon))
}

/// The move that uses something of this kind from a pocket.
pub fn use_from_pocket(sight: Sight, boon: Boon) -> Option<Move> {
    let pockets = &sight.hero().pockets;
    pockets.iter().position(|&item| sight.tables().items[item].boon == boon).map(Move::Use)
}
