//! The upgrades, the pockets, the pack, and what is in view.

use crate::engine::Word;
use crate::games::crawl::rules::{Boon, Crawl, Element, Hand, Hero, Move, Sight, Slot};
use crate::ui::{Item, List};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ListName {
    Underfoot,
    /// The upgrades, or the weapons.
    Pack,
    Pockets,
    InView,
    Rumours,
    Messages,
}

pub fn lists(crawl: &Crawl) -> Vec<(ListName, List<Move>)> {
    let sight = crawl.sight();
    let tables = sight.tables();
    let pocketed = sight.hero().pockets.iter().enumerate().map(|(pocket, &item)| {
        let item = &tables.items[item];
        offer(&item.name, tables.numbers.text(item.boon, item.amount) + ".", Move::Use(pocket))
    });
    let in_view = sight.known_places().into_iter().map(|place| {
        let (name, text) = sight.describe(place);
        Item { detail: text, ..Item::new(name, sight.bearing(place)) }
    });
    let rumours = List::new("Rumours", sight.rumours().into_iter().map(Item::sentence));
    let swaps = swaps(sight);

    let mut lists = Vec::new();
    if let Some(list) = underfoot(sight) {
        lists.push((ListName::Underfoot, list));
    }
    if !swaps.items.is_empty() {
        lists.push((ListName::Pack, swaps));
    }
    lists.push((ListName::Pack, if sight.is_keep() { drops(sight) } else { upgrades(sight) }));
    if tables.numbers.pockets > 0 {
        lists.push((ListName::Pockets, List::new("Pockets", pocketed)));
    }
    lists.push((ListName::InView, List::new("Seen", in_view)));
    if !rumours.items.is_empty() {
        lists.push((ListName::Rumours, rumours));
    }
    lists
}

fn offer(label: &str, note: String, mv: Move) -> Item<Move> {
    Item { mv: Some(mv), ..Item::new(label, note) }
}

fn upgrades(sight: Sight) -> List<Move> {
    let (hero, tables) = (sight.hero(), sight.tables());
    let plain = Boon::ALL.iter().filter_map(|&boon| {
        let text = tables.numbers.text(boon, tables.numbers.upgrade(boon)?);
        Some(offer(boon.word(), text + ".", Move::Upgrade(boon)))
    });
    let perk = sight.perk_on_offer().map(|perk| Item {
        detail: "A perk lasts for good. The next level offers another.".to_owned(),
        ..offer(&perk.name, perk.text() + ".", Move::Perk)
    });
    let title = format!("Upgrades: {} of {} experience", hero.experience, hero.level_cost(tables));
    List::new(title, plain.chain(perk))
}

/// The row for putting a weapon, or nothing, into a hand.
fn change(sight: Sight, label: &str, hand: Hand, weapon: Option<usize>, mv: Move) -> Item<Move> {
    let (now, tables) = (sight.hero(), sight.tables());
    let mut then = now.clone();
    then.hands[hand as usize] = weapon;
    let about = &tables.weapons[weapon.or(now.hands[hand as usize]).unwrap_or(0)];
    let detail = format!(
        "The dragon's fight costs {}→{}. The {}: {}.",
        now.cost_of_dragon(tables).whole(),
        then.cost_of_dragon(tables).whole(),
        about.name,
        about.text()
    );
    Item { detail, ..offer(label, before_and_after(sight, &then), mv) }
}

pub fn before_and_after(sight: Sight, then: &Hero) -> String {
    let tables = sight.tables();
    let figures = |hero: &Hero| {
        let [physical, magical] =
            [Element::Physical, Element::Magical].map(|it| hero.resistance(it, tables));
        [hero.blow(tables).0 / 100, physical, magical]
    };
    let ([damage, physical, magical], after) = (figures(sight.hero()), figures(then));
    format!(
        "hit {damage}→{}, phys {physical}→{}%, magic {magical}→{}%",
        after[0], after[1], after[2]
    )
}

fn name_in(sight: Sight<'_>, hand: Hand) -> &str {
    sight.hero().hands[hand as usize]
        .map_or("nothing", |weapon| &sight.tables().weapons[weapon].name)
}

/// What can be done with the weapon underfoot. There is a choice only when both hands are full.
pub fn underfoot(sight: Sight) -> Option<List<Move>> {
    let tables = sight.tables();
    if !tables.numbers.allows_trading || sight.hero().hands.contains(&None) {
        return None;
    }
    let weapon = sight.weapon_underfoot()?;
    let trades = Hand::ALL.iter().map(|&hand| {
        let label = format!("Trade the {}", name_in(sight, hand));
        change(sight, &label, hand, Some(weapon), Move::Trade(hand))
    });
    let load = sight.hero().load(tables);
    let after = load + tables.weight_of(&[weapon]);
    let weight = format!("load {load}→{after}, of {}", tables.numbers.carrying_limit);
    let take = Item {
        detail: tables.weapons[weapon].text() + ".",
        ..offer("Put it in the pack", weight, Move::Take)
    };
    Some(List::new(format!("The {}", tables.weapons[weapon].name), trades.chain([take])))
}

fn swaps(sight: Sight) -> List<Move> {
    let pack = sight.hero().pack.iter().enumerate();
    let swaps = itertools::iproduct!(pack, Hand::ALL).map(|((place, &weapon), &hand)| {
        let label = format!("{} for {}", sight.tables().weapons[weapon].name, name_in(sight, hand));
        change(sight, &label, hand, Some(weapon), Move::Wield(place, hand))
    });
    List::new("Wield", swaps)
}

fn drops(sight: Sight) -> List<Move> {
    let (hero, tables) = (sight.hero(), sight.tables());
    let held = Hand::ALL.iter().filter(|&&hand| hero.hands[hand as usize].is_some()).map(|&hand| {
        let label = format!("{} (wielded)", name_in(sight, hand));
        change(sight, &label, hand, None, Move::Drop(Slot::Hand(hand)))
    });
    let stowed = hero.pack.iter().enumerate().map(|(place, &weapon)| {
        let weapon = &tables.weapons[weapon];
        let row =
            offer(&weapon.name, format!("weight {}", weapon.weight), Move::Drop(Slot::Pack(place)));
        Item { detail: weapon.text() + ".", ..row }
    });
    let title = format!("Drop (load {}/{})", hero.load(tables), tables.numbers.carrying_limit);
    List::new(title, held.chain(stowed))
}
