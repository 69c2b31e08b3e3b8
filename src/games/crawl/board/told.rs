//! Which tip a fight calls for. Each is shown for a short while only.

use crate::engine::{Direction, Word};
use crate::games::crawl::rules::{Boon, Event, Move, Sight, Stance};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FightTip {
    /// A step in this direction would lure a monster onto marks.
    LureNow(Direction),
    Dodge,
    Reeling,
    Attack,
    Lure,
    Shove,
    Level,
}

/// The tips of a fight that have been shown, once for each turn.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Told(Vec<FightTip>);

impl Told {
    const MOST_TURNS: usize = 2;

    /// Notes that the tip for this position has been read.
    pub fn note(&mut self, sight: Sight) {
        if is_fighting(sight) {
            self.0.extend(self.next(sight));
        }
    }

    /// The most pressing tip that fits the fight, and has not had its turns.
    pub fn next(&self, sight: Sight) -> Option<FightTip> {
        let mut awake = sight.monsters();
        awake.retain(|monster| monster.stance != Stance::Asleep);
        let is_crowd = awake.len() > 1;
        let has_aimer = awake.iter().any(|it| !sight.species(it).attacks.is_empty());
        let can_shove = Direction::ALL.iter().any(|&way| sight.allows(Move::Shove(way)));
        let tips = [
            (FightTip::Dodge, is_marked(sight)),
            (FightTip::Reeling, awake.iter().any(|it| matches!(it.stance, Stance::Reeling(_)))),
            (FightTip::Attack, sight.depth() == 1),
            (FightTip::Lure, is_crowd && has_aimer && sight.tables().numbers.crossfire > 0),
            (FightTip::Shove, is_crowd && can_shove),
            (FightTip::Level, sight.allows(Move::Upgrade(Boon::Health))),
        ];
        let fitting = tips.into_iter().filter_map(|(tip, fits)| fits.then_some(tip));
        let is_fresh =
            |tip: &FightTip| self.0.iter().filter(|&it| it == tip).count() < Self::MOST_TURNS;
        luring_step(sight).map(FightTip::LureNow).into_iter().chain(fitting).find(is_fresh)
    }
}

pub fn is_marked(sight: Sight) -> bool {
    sight.marks().iter().any(|mark| mark.0 == sight.hero().place)
}

pub fn is_fighting(sight: Sight) -> bool {
    is_marked(sight) || sight.monsters().iter().any(|monster| monster.stance != Stance::Asleep)
}

/// A step off the marks after which they strike a monster, as far as the hero can tell.
fn luring_step(sight: Sight) -> Option<Direction> {
    if !is_marked(sight) || sight.monsters().len() < 2 {
        return None;
    }
    let lures = |&way: &Direction| {
        let Ok((_, events)) = sight.imagine().foresee(Move::Step(way)) else { return false };
        events.iter().any(|event| matches!(event, Event::Crossfire { .. }))
            && !events.iter().any(|event| matches!(event, Event::Caught { .. } | Event::Died(_)))
    };
    let is_vacant = |&way: &Direction| sight.monster_at(sight.hero().place.step(way)).is_none();
    Direction::ALL.iter().copied().filter(is_vacant).find(lures)
}
