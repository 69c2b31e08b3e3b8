//! The upgrades, the pack, and what is in view.

use crate::engine::Word;
use crate::games::crawl::rules::{Boon, Crawl, Element, Hand, Hero, Move, Sight, Slot};
use crate::overlays::{Item, List};

/// What can be done with experience or gear, and what is in view.
pub fn lists(crawl: &Crawl) -> Vec<List<Move>> {
    let sight = crawl.sight();
    let hero = sight.hero();
    let tables = sight.tables();
    let offer = |label: String, note: String, mv| Item { mv: Some(mv), ..Item::new(label, note) };
    let mut lists = Vec::new();
    if sight.is_keep() {
        let name = |weapon: usize| tables.weapons[weapon].name.as_str();
        let swaps = hero.pack.iter().enumerate().flat_map(|(place, &weapon)| {
            Hand::ALL.iter().map(move |&hand| {
                let mut then = hero.clone();
                let old = then.hands[hand as usize].replace(weapon).map_or("nothing", name);
                (
                    format!("{} for {old}", name(weapon)),
                    format!(
                        "Then {}. It {}.",
                        protection(&then, sight),
                        tables.weapons[weapon].text()
                    ),
                    Move::Wield(place, hand),
                )
            })
        });
        let swaps = List::new("Wield", swaps.map(|(label, note, mv)| offer(label, note, mv)));
        lists.extend((!hero.pack.is_empty()).then_some(swaps));
        let held = Hand::ALL
            .iter()
            .filter_map(|&hand| Some((hero.hands[hand as usize]?, Slot::Hand(hand), " (wielded)")));
        let carried = held.chain(
            hero.pack.iter().enumerate().map(|(place, &weapon)| (weapon, Slot::Pack(place), "")),
        );
        let drops = carried.map(|(weapon, slot, mark)| {
            offer(
                format!("{}{mark}", name(weapon)),
                tables.weapons[weapon].text() + ".",
                Move::Drop(slot),
            )
        });
        lists.push(List::new(
            format!("Drop (load {}/{})", hero.load(tables), tables.carrying_limit),
            drops,
        ));
    } else {
        let upgrades = Boon::ALL.iter().filter_map(|&boon| {
            Some(offer(
                boon.to_string(),
                boon.text(tables.upgrade(boon)?) + ".",
                Move::Upgrade(boon),
            ))
        });
        lists.push(List::new(
            format!("Upgrades: {} of {} experience", hero.experience, hero.level_cost(tables)),
            upgrades,
        ));
    }
    let in_view = sight.landmarks().into_iter().map(|place| {
        let (name, text) = sight.describe(place);
        Item::new(format!("{name}, {}", sight.bearing(place)), text)
    });
    lists.push(List::new("In view", in_view));
    lists
}

pub fn protection(hero: &Hero, sight: Sight) -> String {
    let [physical, magical] = [Element::Physical, Element::Magical]
        .map(|element| hero.resistance(element, sight.tables()));
    format!("you resist {physical}% physical, {magical}% magical")
}
