//! The rules, as the help tells them.

use super::rules::Ability;
use crate::engine::Word;
use crate::shell::Page;

pub fn pages() -> Vec<Page> {
    let rules = [
        ("Goal", "Whoever has 10 cards in their discard pile loses."),
        (
            "A turn",
            "Draw, then play a card into an empty lane of yours. If none is empty, equip it to a creature instead. Then your creatures attack. The first card goes in the left lane; the second player has one more card.",
        ),
        (
            "Combat",
            "Lane by lane, except a creature played this turn. Two creatures strike each other at once, and wounds last. An empty lane costs its owner the top card of their deck.",
        ),
        (
            "Falling",
            "A fallen creature's equipment is discarded. It then equips itself to the nearest friend with room, or is discarded too.",
        ),
        (
            "3/2",
            "Strength, then health. An arrow shows what your move would make of them, and † that the creature would fall.",
        ),
    ];
    let mut abilities = Page::new(
        "Abilities",
        &[("Equipment", "An ability works only once its card is equipped to another creature.")],
    );
    abilities.rows.extend(
        Ability::ALL
            .iter()
            .map(|ability| (ability.to_string(), format!("Its host {}.", ability.text()))),
    );
    vec![Page::new("Rules", &rules), abilities]
}
