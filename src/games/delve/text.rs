//! Delve in words: all that plain mode tells, and the sentences that the screens share with it.

use super::rules::{
    Delve, Door, Event, Floor, MOST_SHIELD, Offer, Preview, Rule, Shop, Stage, Tables, Wager, Ware,
    strength,
};
use crate::engine::{count, joined};
use crate::rules::{Card, Kind, MAX_LIFE, Move};
use crate::ui::descent::pack_in_words;

pub const DOOR_WARNING: &str =
    "No way through this floor was found. Your pack may be too weak for it.";

/// All that the player may see.
pub fn look(delve: &Delve) -> Vec<String> {
    parts(delve).concat()
}

/// The parts of that which differ from an earlier position's.
pub fn changes(before: &Delve, now: &Delve) -> Vec<String> {
    let mut old = parts(before);
    // A purchase changes the list of wares too little to be worth hearing it again.
    if let (Stage::Peddler(was), Stage::Peddler(shop)) = (&before.stage, &now.stage)
        && was.restock_price(now.tables()) == shop.restock_price(now.tables())
    {
        old.push(at_peddler(shop, now.tables()));
    }
    parts(now).into_iter().filter(|part| !old.contains(part)).flatten().collect()
}

fn parts(delve: &Delve) -> Vec<Vec<String>> {
    let (build, tables) = (&delve.build, delve.tables());
    let mut parts = Vec::new();
    for &charm in &build.charms {
        parts.push(vec![format!("Charm {}", rule(&tables.charms[charm].rule))]);
    }
    parts.push(vec![pack_in_words(build, tables)]);
    parts.extend(
        rules_ahead(delve)
            .into_iter()
            .map(|(floor, twist)| vec![format!("Floor {floor} has {}", rule(&twist))]),
    );
    parts.extend(delve.rules_in_force().iter().map(|it| vec![format!("In force is {}", rule(it))]));
    parts.push(vec![format!("You have {} gold.", delve.gold())]);
    match &delve.stage {
        _ if delve.is_dead() => {}
        Stage::Doors(doors) => parts.push(at_doors(delve, doors)),
        Stage::Floor(_, floor) => parts.extend(on_floor(delve, floor)),
        Stage::Gambler(wager) => parts.push(at_gambler(wager, tables)),
        Stage::Peddler(shop) => parts.push(at_peddler(shop, tables)),
        Stage::Stairs => parts.push(vec![
            "The run is won. Type retire to end it, or deeper to go on for a higher score."
                .to_owned(),
        ]),
        Stage::Retired => {}
    }
    parts
}

pub fn rule(rule: &Rule) -> String {
    format!("{}: {}", rule.name, rule.text)
}

/// What is known of the floors to come, each with its floor: how much harder the next one's blows
/// are, and the twists of the great doors.
pub fn rules_ahead(delve: &Delve) -> Vec<(usize, Rule)> {
    let world = &delve.world;
    let next = delve.floor_number() + usize::from(delve.floor().is_some());
    let last = if delve.is_won() { next } else { world.last_floor() };
    let mut rules = Vec::new();
    for floor in next..=last {
        if let Some(twist) = world.known_twist(floor) {
            rules.push((floor, world.tables.twists[twist].rule.clone()));
        }
        if floor == next {
            rules.extend(world.the_deep(floor).map(|rule| (floor, rule)));
        }
    }
    rules
}

/// What kind of ware it is, in a word or two.
pub fn kind_of(ware: Ware, tables: &Tables) -> String {
    match ware {
        Ware::Card(card) if card.kind() == Kind::Weapon => "weapon".to_owned(),
        Ware::Card(card) if card.kind() == Kind::Potion => "potion".to_owned(),
        Ware::Card(_) => "helper".to_owned(),
        Ware::Edge(edge) if tables.edges[edge].kind() == Kind::Potion => {
            "edge for a potion".to_owned()
        }
        Ware::Edge(_) => "edge for a weapon".to_owned(),
        Ware::Charm(charm) => tables.charms[charm].family.title().to_owned(),
    }
}

/// What a ware does.
pub fn about(ware: Ware, tables: &Tables) -> String {
    match ware {
        Ware::Card(card) => match tables.helper(card) {
            Some(helper) => helper.text.clone(),
            None if card.kind() == Kind::Weapon => {
                format!("Takes {} off a monster's blow.", card.value())
            }
            None => format!("Heals {} life.", card.value()),
        },
        Ware::Edge(edge) => tables.edges[edge].rule.text.clone(),
        Ware::Charm(charm) => tables.charms[charm].rule.text.clone(),
    }
}

fn at_doors(delve: &Delve, doors: &[Door]) -> Vec<String> {
    let mut lines =
        vec![format!("Floor {} has {}.", delve.floor_number(), count(doors.len(), "door"))];
    for (door, number) in doors.iter().zip(1..) {
        lines.push(format!(
            "door:{number}, {} It pays {} gold. {}, of strength {} in all: {}. {}",
            rule(&delve.tables().twists[door.twist].rule),
            door.pay,
            count(door.monsters.len(), "monster"),
            strength(&door.monsters),
            joined(&door.monsters, " "),
            if door.is_proved { "It can be won." } else { DOOR_WARNING },
        ));
    }
    lines
}

fn at_gambler(wager: &Wager, tables: &Tables) -> Vec<String> {
    let bet = &tables.bets[wager.bet];
    let mut lines = vec![format!("The Gambler offers {}.", bet.name)];
    for (odds, change) in [(bet.odds, wager.win), (100 - bet.odds, wager.lose)] {
        let text = change.rule(tables).map(|rule| format!(" {}", rule.text)).unwrap_or_default();
        lines.push(format!("{odds}%: you {}.{text}", change.in_words(tables)));
    }
    lines.push("Type bet or pass.".to_owned());
    lines
}

fn at_peddler(shop: &Shop, tables: &Tables) -> Vec<String> {
    let mut lines = vec!["The Peddler sells:".to_owned()];
    for (&Offer { ware, price, is_sold }, number) in shop.offers.iter().zip(1..) {
        let card = if matches!(ware, Ware::Edge(_)) { ":CARD" } else { "" };
        if !is_sold {
            let (name, kind, about) =
                (ware.name(tables), kind_of(ware, tables), about(ware, tables));
            lines.push(format!("buy:{number}{card}, {name}, {kind}, {price} gold. {about}"));
        }
    }
    let restock = shop.restock_price(tables);
    lines.push(format!("Or type restock ({restock} gold), lists for what he would buy, or leave."));
    lines
}

fn on_floor(delve: &Delve, floor: &Floor) -> Vec<Vec<String>> {
    let (dungeon, extras) = (floor.dungeon(), floor.extras());
    let shield = if extras.shield > 0 {
        format!(" Shield {} of {MOST_SHIELD}.", extras.shield)
    } else {
        String::new()
    };
    let weapon = match dungeon.weapon() {
        None => "No weapon.".to_owned(),
        Some(weapon) => {
            let rating =
                weapon.rating().map_or("no rating".to_owned(), |it| format!("rating {it}"));
            format!("Weapon {}, {rating}, chain {}.", weapon.value(), extras.chain)
        }
    };
    let skip = match floor.preview(Move::Skip) {
        Ok(preview) => format!("You may skip{}", causes(&preview)),
        Err(_) => "No skipping".to_owned(),
    };
    let mut room =
        vec![format!("Floor {}, room {}. {skip}.", delve.floor_number(), dungeon.room_number())];
    for (card, place) in dungeon.places().into_iter().zip(1..) {
        match card {
            Some(_) if card == floor.face_down() => room.push(format!("{place}: face down.")),
            Some(card) => room.push(format!(
                "{place}: {card}, {}: {}.",
                card.name(),
                effect(delve, floor, card)
            )),
            None => {}
        }
    }
    let mut to_come = Vec::new();
    for (label, cards) in
        [("Still to come", &floor.unseen()[..]), ("Last, in this order", dungeon.skipped())]
    {
        if !cards.is_empty() {
            to_come.push(format!("{label}: {}.", joined(cards, " ")));
        }
    }
    vec![
        vec![format!("Life {} of {MAX_LIFE}.{shield}", dungeon.life())],
        vec![weapon],
        to_come,
        room,
    ]
}

/// What engaging a card would do, and bare hands if they would do something else.
fn effect(delve: &Delve, floor: &Floor, card: Card) -> String {
    let result = |preview: &Preview| {
        let (life, gold) = (preview.after.life(), preview.after.extras.gold);
        let mut words = format!("{:+} life", life - floor.dungeon().life());
        if gold != floor.extras().gold {
            words += &format!(", {:+} gold", gold - floor.extras().gold);
        }
        let deadly = if life <= 0 { " (deadly)" } else { "" };
        format!("{words}{deadly}{}", causes(preview))
    };
    let Ok(engaged) = floor.preview(Move::Face(card)) else { return String::new() };
    let bare = floor.preview(Move::Barehanded(card)).ok().filter(|bare| *bare != engaged);
    let is_held = engaged.events.contains(&Event::TakenByPorter(card));
    let words = match (card.kind(), delve.tables().helper(card)) {
        _ if is_held => "your porter puts it under the deck".to_owned(),
        (_, Some(helper)) => {
            let is_of_use = engaged.events.iter().any(|event| matches!(event, Event::Fired(_)));
            let now = if is_of_use { causes(&engaged) } else { " (of no use now)".to_owned() };
            format!("helper. {}{now}", helper.text.trim_end_matches('.'))
        }
        (Kind::Weapon, _) => format!("weapon of {}{}", card.value(), causes(&engaged)),
        (Kind::Potion, _) => format!("potion, {}", result(&engaged)),
        _ if engaged.events.contains(&Event::TakenByAlly(card)) => {
            "monster, for your ally".to_owned()
        }
        _ => format!("monster, {}", result(&engaged)),
    };
    match bare {
        Some(_) if card.kind() == Kind::Helper => format!("{words}. Bare hands send it away"),
        Some(bare) => format!("{words}; or bare, {}", result(&bare)),
        None => words,
    }
}

/// Whatever has a part in a move, in brackets.
fn causes(preview: &Preview) -> String {
    let causes = joined(preview.events.iter().filter_map(cause), "; ");
    if causes.is_empty() { causes } else { format!(" ({causes})") }
}

/// A power or a shield, and what it does to a move.
pub fn cause(event: &Event) -> Option<String> {
    match event {
        Event::Fired(firing) => Some(format!("{} {}", firing.name, firing.in_short())),
        Event::Shielded(amount) => Some(format!("Shield takes {amount}")),
        _ => None,
    }
}
