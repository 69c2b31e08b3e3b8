//! What a first run says to teach itself. Each tip fits one row of 80 columns.

use super::keys::{HOLDINGS, on_floor};
use crate::games::delve::rules::{Delve, Floor, Stage};
use crate::rules::{Card, Kind};
use crate::ui::Session;
use crate::ui::action::{BAREHANDED, SKIP};

pub fn tip(delve: &Delve, session: &Session) -> Option<String> {
    let key = |action| session.key(&on_floor(), action);
    Some(match (&delve.stage, delve.cleared.len()) {
        (Stage::Doors(_), 0) => {
            "Each door leads to a short game of Scoundrel with one rule changed.".into()
        }
        (Stage::Doors(_), 1) => {
            "You begin every floor with 20 life, no weapon and your whole pack.".into()
        }
        (Stage::Floor(_, floor), 0) => return on_first_floor(floor, &key(SKIP), &key(BAREHANDED)),
        (Stage::Floor(_, floor), 1) if floor.dungeon().faced().is_empty() => {
            format!(
                "A card names each charm that changes it. {} tells what they all do.",
                key(HOLDINGS)
            )
        }
        (Stage::Gambler(_), 1) => "The odds are true, and refusing costs nothing.".into(),
        (Stage::Peddler(_), 1) => {
            "A card that you buy is in every later floor. Gold keeps for later.".into()
        }
        (Stage::Peddler(_), 2) => {
            "The next floor has one door, with a hard twist. Buy with that in mind.".into()
        }
        _ => return None,
    })
}

fn on_first_floor(floor: &Floor, skip: &str, bare: &str) -> Option<String> {
    let (dungeon, extras) = (floor.dungeon(), floor.extras());
    let is_too_strong = |card: Card| {
        card.kind() == Kind::Monster && !floor.powers().can_strike(&floor.delver(), card)
    };
    Some(match dungeon.weapon() {
        _ if dungeon.faced().is_empty() => {
            format!("♠ and ♣ hurt, ♦ blocks, ♥ heals. Face three cards, or skip with {skip}.")
        }
        _ if dungeon.deck_size() == 0 => {
            "Every 2 life that you have left at the end pay 1 gold.".into()
        }
        _ if dungeon.room_number() > 5 => return None,
        None => "A weapon takes its value off each blow. The large number is the cost.".into(),
        Some(_) if floor.cards_in_sight().any(is_too_strong) => {
            "A weapon cannot strike a monster larger than its last kill.".into()
        }
        Some(_) if extras.chain == 0 => {
            "Kills in a row with one weapon pay 1, 2, 3, 4 and then 5 gold each.".into()
        }
        Some(_) => {
            format!("A bare fight ({bare}) spares your weapon, but ends its chain of kills.")
        }
    })
}
