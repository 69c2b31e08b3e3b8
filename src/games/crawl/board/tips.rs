//! Tips for a newcomer, each for the moment at which it matters.

use super::keys::{CLOSE, EXPLORE, PACK, POCKETS, REST, TAKE};
use crate::games::crawl::rules::{Boon, Crawl, Move, Stance};
use crate::ui::Action;

pub fn tip(crawl: &Crawl, key: impl Fn(Action) -> String) -> Option<String> {
    let sight = crawl.sight();
    let hero = sight.hero();
    let monsters = sight.monsters();
    let sees = |is_it: fn(Stance) -> bool| monsters.iter().any(|monster| is_it(monster.stance));
    Some(if sight.marks().iter().any(|mark| mark.0 == hero.place) {
        "Your cell is marked. Step aside: a monster that misses is left reeling.".into()
    } else if sees(|stance| matches!(stance, Stance::Reeling(_))) {
        "A reeling monster takes double damage, and does not strike back.".into()
    } else if sight.weapon_underfoot().is_some() {
        format!("{} takes it, or compares it with those that you hold.", key(TAKE))
    } else if sight.allows(Move::Upgrade(Boon::Health)) {
        format!("You can afford a level. {} opens the upgrades.", key(PACK))
    } else if sight.depth() > 1 {
        return None;
    } else if sees(|stance| stance == Stance::Asleep) {
        if sight.is_keep() {
            "Your scent wakes a pack. Go round, or throw it bread from a pocket.".into()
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
