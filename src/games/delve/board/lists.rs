//! The lists that open over the board: all that the hero holds, and what can be done with it in a shop.

use crate::engine::require;
use crate::games::delve::rules::{
    Change, Delve, Move, Offer, Packed, Refusal, Stage, Tables, Ware, charm_resale,
};
use crate::games::delve::text::{about, rule, rules_ahead};
use crate::ui::{Chapter, Item, List};

/// The first chapter has every rule that is in force, so that one key shows them all.
pub fn holdings(delve: &Delve) -> Vec<Chapter> {
    let (build, tables) = (&delve.build, delve.tables());
    let mut rules = Chapter::new("Charms and rules", &[]);
    for &charm in &build.charms {
        let charm = &tables.charms[charm].rule;
        rules.rows.push((charm.name.clone(), charm.text.clone()));
    }
    for &Packed { card, edge } in &build.pack {
        if let Some(rule) = edge.map(|edge| &tables.edges[edge].rule).or(tables.helper(card)) {
            rules.rows.push((format!("{} {card:#}", rule.name), rule.text.clone()));
        }
    }
    if let Stage::Doors(doors) = &delve.stage {
        let twists = doors.iter().map(|door| &tables.twists[door.twist].rule);
        rules.rows.extend(twists.map(|twist| ("A door".to_owned(), rule(twist))));
    }
    rules.rows.extend(delve.rules_in_force().into_iter().map(|rule| (rule.name, rule.text)));
    rules.rows.extend(
        rules_ahead(delve)
            .into_iter()
            .map(|(floor, twist)| (format!("Floor {floor}"), rule(&twist))),
    );
    let mut pack = Chapter::new("Pack", &[]);
    pack.rows.extend(build.pack.iter().map(|&packed| name_and_text(packed, tables)));
    vec![rules, pack]
}

fn name_and_text(Packed { card, edge }: Packed, tables: &Tables) -> (String, String) {
    let edge = edge.map(|edge| format!(" {}", rule(&tables.edges[edge].rule))).unwrap_or_default();
    (Ware::Card(card).name(tables), about(Ware::Card(card), tables) + &edge)
}

/// What the Peddler would give for each card and charm.
pub fn sales(delve: &Delve) -> Vec<List<Move>> {
    let tables = delve.tables();
    let for_sale = |(label, detail), price: i32, mv| {
        let terms = match price {
            1.. => format!("Sell for {price} gold"),
            0 => "Drop for nothing".to_owned(),
            ..0 => format!("Drop for a fee of {} gold", -price),
        };
        Item { label, note: terms, detail, mv: Some(mv) }
    };
    let cards = delve.build.pack.iter().map(|&packed| {
        for_sale(
            name_and_text(packed, tables),
            tables.price(packed.card).sell,
            Move::Sell(packed.card),
        )
    });
    let charms = delve.build.charms.iter().enumerate().map(|(place, &charm)| {
        let rule = &tables.charms[charm].rule;
        for_sale(
            (rule.name.clone(), rule.text.clone()),
            charm_resale(charm, tables),
            Move::SellCharm(place),
        )
    });
    vec![List::new("Sell a card", cards), List::new("Sell a charm", charms)]
}

/// The cards on which the edge at this place of the shop could go, strongest first.
pub fn cards_for_edge(delve: &Delve, place: usize) -> Result<List<Move>, Refusal> {
    let tables = delve.tables();
    let Stage::Peddler(shop) = &delve.stage else { return Err(Refusal::NoSuchWare) };
    let Some(&Offer { ware: Ware::Edge(edge), price, is_sold }) = shop.offers.get(place) else {
        return Err(Refusal::NoSuchWare);
    };
    require(!is_sold, Refusal::Sold)?;
    delve.build.changed(Change::Gold(-price), tables)?;
    let rule = &tables.edges[edge].rule;
    let item = |card| Item {
        mv: Some(Move::BuyFor(place, card)),
        ..Item::new(Ware::Card(card).name(tables), &rule.text)
    };
    let cards = delve.build.cards_for(edge, tables).into_iter().rev();
    Ok(List::new(format!("Which card is to be {}?", rule.name), cards.map(item)))
}
