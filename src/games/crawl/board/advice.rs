//! What the player is told unasked: warnings and tips.

use super::keys::{EXPLORE, PACK, TAKE};
use super::lists::protection;
use crate::games::crawl::rules::{Boon, Crawl, Move, Slot};
use crate::play::Warning;
use crate::shell::Action;

pub fn warning(crawl: &Crawl, mv: Move) -> Option<Warning> {
    let sight = crawl.sight();
    let hero = sight.hero();
    let tables = sight.tables();
    match mv {
        Move::Drop(Slot::Hand(hand)) => {
            let mut then = hero.clone();
            let name = &tables.weapons[then.hands[hand as usize].take()?].name;
            let text = format!(
                "Now {}. Without the {name}, {}. Drop it?",
                protection(hero, sight),
                protection(&then, sight)
            );
            Some(Warning { title: "Lose its protection?", text })
        }
        // Only the Caverns' clash is sure to be answered, and only there is death final.
        Move::Step(way) if !sight.is_keep() && !hero.has(Boon::Ghost) => {
            let monster = sight.monster_at(hero.place.step(way))?;
            let text = format!(
                "A clash with the {} costs all the health that you have. Attack anyway?",
                sight.species(monster).name
            );
            (sight.blows(monster)[1] == Some(1))
                .then_some(Warning { title: "This would kill you", text })
        }
        _ => None,
    }
}

pub fn tip(crawl: &Crawl, key: impl Fn(Action) -> String) -> Option<String> {
    let sight = crawl.sight();
    Some(if sight.weapon_underfoot().is_some() {
        format!("{} takes it. {} shows whether it is worth wielding.", key(TAKE), key(PACK))
    } else if sight.allows(Move::Upgrade(Boon::Health)) {
        format!("You can afford a level. {} opens the upgrades.", key(PACK))
    } else if sight.depth() > 1 {
        return None;
    } else if !sight.monsters().is_empty() {
        "Walk into a monster to attack. \"2 v 9\" is your blows against its.".into()
    } else if sight.is_keep() {
        format!(
            "{} explores. Gather weapons: the dragon needs 99% magical resistance.",
            key(EXPLORE)
        )
    } else {
        format!("{} explores until something turns up. > is the way down.", key(EXPLORE))
    })
}
