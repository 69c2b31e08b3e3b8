//! Tips for a newcomer, each for the moment at which it matters.

use super::keys::{CLOSE, EXPLORE, PACK, POCKETS, REST, SHOVE, TAKE};
use super::told::{FightTip, Told, is_fighting, is_marked};
use crate::games::crawl::rules::{Boon, Move, Sight, Thing};
use crate::ui::Action;

/// The name of healing in view that would do the hero good now.
fn useful_healing(sight: Sight<'_>) -> Option<&str> {
    let is_hurt = sight.hero().health < sight.hero().full_health;
    sight.things().into_iter().find_map(|(place, thing)| {
        let Thing::Item(item) = thing else { return None };
        let item = &sight.tables().items[item];
        let helps = item.boon == Boon::Healing && is_hurt && !sight.would_waste_healing(place);
        (helps && sight.is_visible(place)).then_some(item.name.as_str())
    })
}

fn words(tip: FightTip, key: impl Fn(Action) -> String) -> String {
    match tip {
        FightTip::LureNow(way) => {
            format!("Step {way} now, and the marks should strike a monster in your place.")
        }
        FightTip::Dodge => {
            "Your cell is marked. Step aside: a monster that misses is left reeling.".into()
        }
        FightTip::Reeling => {
            "A monster reels for two turns. It takes double, and does not strike back.".into()
        }
        FightTip::Attack => {
            "Walk into a monster to attack. Beside it is what killing it would cost.".into()
        }
        FightTip::Lure => {
            "To lure, stay beside one monster until another marks you, then back away.".into()
        }
        FightTip::Shove => format!(
            "{} and a direction shoves a monster back, onto marks or out of a door.",
            key(SHOVE)
        ),
        FightTip::Level => format!("You can afford a level. {} opens the upgrades.", key(PACK)),
    }
}

pub fn tip(sight: Sight, told: &Told, key: impl Fn(Action) -> String) -> Option<String> {
    let hero = sight.hero();
    Some(if sight.weapon_underfoot().is_some() && !is_marked(sight) {
        format!("{} takes it, or compares it with those that you hold.", key(TAKE))
    } else if is_fighting(sight) {
        words(told.next(sight)?, key)
    } else if sight.allows(Move::Upgrade(Boon::Health)) {
        words(FightTip::Level, key)
    } else if let Some(name) = useful_healing(sight) {
        format!("Exploring never fetches healing. Step onto the {name} to use it.")
    } else if sight.depth() > 1 {
        return None;
    } else if !sight.monsters().is_empty() {
        if sight.is_keep() {
            "Your scent wakes a pack. Close the door and go round, or throw it bread.".into()
        } else {
            "A pack wakes when you come near. Fight it in a narrow place.".into()
        }
    } else if sight.is_keep() && hero.health < hero.full_health {
        format!("{} rests, which pools your scent. {} closes a door first.", key(REST), key(CLOSE))
    } else if !hero.pockets.is_empty() {
        format!("{} uses what is in your pockets. That takes no time.", key(POCKETS))
    } else {
        format!("{} explores until something matters. > is the way down.", key(EXPLORE))
    })
}
