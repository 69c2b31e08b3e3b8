//! Tips for a newcomer, each for the moment at which it matters.

use super::keys::{CLOSE, EXPLORE, PACK, POCKETS, REST, SHOVE, TAKE};
use crate::engine::{Direction, Word};
use crate::games::crawl::rules::{Boon, Crawl, Move, Stance};
use crate::ui::Action;

pub fn tip(crawl: &Crawl, key: impl Fn(Action) -> String) -> Option<String> {
    let sight = crawl.sight();
    let hero = sight.hero();
    let monsters = sight.monsters();
    let sees = |is_it: fn(Stance) -> bool| monsters.iter().any(|monster| is_it(monster.stance));
    let is_marked = sight.marks().iter().any(|mark| mark.0 == hero.place);
    let can_shove = Direction::ALL.iter().any(|&way| sight.allows(Move::Shove(way)));
    Some(if is_marked && monsters.len() > 1 && sight.tables().numbers.crossfire > 0 {
        "Step aside. Marks also strike a monster that follows you onto them.".into()
    } else if is_marked {
        "Your cell is marked. Step aside: a monster that misses is left reeling.".into()
    } else if sees(|stance| matches!(stance, Stance::Reeling(_))) {
        "A reeling monster takes double damage, and does not strike back.".into()
    } else if can_shove && monsters.len() > 1 {
        format!(
            "{} and a direction shoves a monster back, onto marks or out of a door.",
            key(SHOVE)
        )
    } else if sight.weapon_underfoot().is_some() {
        format!("{} takes it, or compares it with those that you hold.", key(TAKE))
    } else if sight.allows(Move::Upgrade(Boon::Health)) {
        format!("You can afford a level. {} opens the upgrades.", key(PACK))
    } else if sight.depth() > 1 {
        return None;
    } else if sees(|stance| stance == Stance::Asleep) {
        if sight.is_keep() {
            "Your scent wakes a pack. Close the door and go round, or throw it bread.".into()
        } else {
            "A pack wakes when you come near. Fight it in a narrow place.".into()
        }
    } else if !monsters.is_empty() && sight.turn() < 200 {
        "Walk into a monster to attack. Beside it is what killing it would cost.".into()
    } else if sight.is_keep() && hero.health < hero.full_health {
        format!("{} rests, which pools your scent. {} closes a door first.", key(REST), key(CLOSE))
    } else if !hero.pockets.is_empty() {
        format!("{} uses what is in your pockets. That takes no time.", key(POCKETS))
    } else {
        format!("{} explores until something matters. > is the way down.", key(EXPLORE))
    })
}
