//! Thinking a few turns ahead in a crowd. This is what finds the shoves, and the steps that lure
//! monsters onto each other's marks.

use super::tactics::{self, Style, hunters};
use crate::engine::{Direction, Word};
use crate::games::crawl::rules::{Crawl, Event, Move, Sight};

const TURNS_AHEAD: usize = 3;
/// Another move must gain this much health, in hundredths, to replace the usual one.
const MARGIN: i64 = 100;

/// The move of a fight under way: the usual one, unless another turns out better when each is
/// followed by the usual ones. The moves are tried on what the hero knows.
pub fn choose(sight: Sight, style: Style) -> Option<Move> {
    let usual = tactics::choose(sight, style);
    if style.is_careless || !is_worth_a_thought(sight) {
        return usual;
    }
    let imagined = sight.imagine();
    let worth = |mv| worth_of(sight, imagined.clone(), mv, style);
    let steps = Direction::ALL.iter().flat_map(|&way| [Move::Step(way), Move::Shove(way)]);
    let others = steps.chain([Move::Wait]).filter(|&mv| Some(mv) != usual);
    let (best_worth, best) =
        others.filter_map(|mv| Some((worth(mv)?, mv))).max_by_key(|it| it.0)?;
    let usual_worth = worth(usual?).unwrap_or(i64::MIN);
    if best_worth - MARGIN > usual_worth { Some(best) } else { usual }
}

/// Whether several monsters are upon the hero and one has marks to lay, or a mark is under way.
fn is_worth_a_thought(sight: Sight) -> bool {
    let here = sight.hero().place;
    let hunters = hunters(sight);
    let is_close = hunters.iter().any(|it| it.place.distance(here) <= 2);
    let has_marks = hunters.iter().any(|it| !sight.species(it).attacks.is_empty());
    is_close && ((hunters.len() >= 2 && has_marks) || sight.cost_of_marks(here) > 0)
}

/// The hero's health after a move and its sequel, less what the monsters left would still cost.
fn worth_of(start: Sight, game: Crawl, first: Move, style: Style) -> Option<i64> {
    let (mut game, mut events) = game.foresee(first).ok()?;
    for turn in 1..=TURNS_AHEAD {
        if events.iter().any(|event| matches!(event, Event::Died(_))) {
            // A later death leaves more room for luck.
            return Some(i64::from(i32::MIN) + turn as i64 * 2 * MARGIN);
        }
        let next = tactics::choose(game.sight(), style).unwrap_or(Move::Wait);
        if turn == TURNS_AHEAD || !game.sight().allows(next) {
            break;
        }
        (game, events) = game.foresee(next).ok()?;
    }
    let sight = game.sight();
    let hero = start.hero();
    let monsters = sight.monsters();
    let still_to_pay = monsters.iter().map(|monster| {
        let species = sight.species(monster);
        let blow = i64::from(hero.blow_on(species, sight.tables()).max(1));
        // The extra point makes progress worth something even against a harmless monster.
        let bite =
            200 + start.cost_of_blow(species, species.damage) + start.cost_of_roar(species) / 3;
        let blows_left = 100 * i64::from(monster.health) / blow + 50;
        blows_left * i64::from(bite) / 100
    });
    Some(i64::from(sight.hero().health) - still_to_pay.sum::<i64>())
}
