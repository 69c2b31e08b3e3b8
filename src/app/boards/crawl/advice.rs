//! What the player is told unasked: the story, warnings and tips.

use super::lists::protection;
use crate::app::command::{Command, Scope};
use crate::app::keymap::KeyMap;
use crate::games::crawl::rules::{Boon, Crawl, Move, Slot};

pub const BACKSTORY: [&str; 2] = [
    "The ground opened under the village well, and took you with it. Your sister called down that the old river comes out below the sixth cavern. Then the rope ran out.",
    "A dragon sleeps at the bottom of the Keep, and one blow of hers is ten deaths. You will never grow stronger here. Find the gear that turns her fire.",
];

pub fn doubt(crawl: &Crawl, mv: Move) -> Option<(String, String)> {
    let sight = crawl.sight();
    let (hero, tables) = (sight.hero(), sight.tables());
    match mv {
        Move::Drop(Slot::Hand(hand)) => {
            let mut then = hero.clone();
            let name = &tables.weapons[then.hands[hand as usize].take()?].name;
            Some((
                "Lose its protection?".into(),
                format!(
                    "Now {}. Without the {name}, {}. Drop it?",
                    protection(hero, sight),
                    protection(&then, sight)
                ),
            ))
        }
        // Only the Caverns' clash is sure to be answered, and only there is death final.
        Move::Step(way) if !sight.is_keep() && !hero.has(Boon::Ghost) => {
            let monster = sight.monster_at(hero.place.step(way))?;
            let text = format!(
                "A clash with the {} costs all the health that you have. Attack anyway?",
                sight.species(monster).name
            );
            (sight.blows(monster)[1] == Some(1)).then(|| ("This would kill you".into(), text))
        }
        _ => None,
    }
}

pub fn tip(crawl: &Crawl, keys: &KeyMap) -> Option<String> {
    let sight = crawl.sight();
    let key =
        |command| keys.label(if sight.is_keep() { Scope::Keep } else { Scope::Caverns }, command);
    Some(if sight.weapon_underfoot().is_some() {
        format!(
            "{} takes it. {} shows whether it is worth wielding.",
            key(Command::Take),
            key(Command::Pack)
        )
    } else if sight.allows(Move::Upgrade(Boon::Health)) {
        format!("You can afford a level. {} opens the upgrades.", key(Command::Pack))
    } else if sight.depth() > 1 {
        return None;
    } else if !sight.monsters().is_empty() {
        "Walk into a monster to attack. \"2 v 9\" is your blows against its.".into()
    } else if sight.is_keep() {
        format!(
            "{} explores. Gather weapons: the dragon needs 99% magical resistance.",
            key(Command::Explore)
        )
    } else {
        format!("{} explores until something turns up. > is the way down.", key(Command::Explore))
    })
}
