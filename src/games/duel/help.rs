//! The rules, as the help tells them.

use super::rules::Ability;
use crate::engine::Word;
use crate::ui::Chapter;

pub fn chapters() -> Vec<Chapter> {
    let rules = [
        ("Goal", "Whoever has 10 cards in their discard pile loses."),
        (
            "A turn",
            "Draw, then play a card into an empty lane of yours. If none is empty, equip it to a creature, which discards what it held. Then your creatures attack. The first card goes in the left lane.",
        ),
        (
            "Combat",
            "Lane by lane, except a creature played this turn. Two creatures strike each other at once, and wounds last. An attack on an empty lane is a raid: its owner discards the top card of their deck.",
        ),
        (
            "Falling",
            "A fallen creature's piece of equipment is discarded. It then moves to the nearest friend with a free slot, or is discarded too. So a fall costs 0, 1 or 2 cards.",
        ),
    ];
    let mut abilities = Chapter::new(
        "Abilities",
        &[(
            "Equipment",
            "An ability works only once its card is equipped to another creature. N is the number after its name, or else 1.",
        )],
    );
    for ability in Ability::ALL {
        abilities.rows.push((ability.to_string(), format!("Its host {}.", ability.text("N"))));
    }
    let binding = "A slain creature with Pacify takes its slayer's slot, in place of what that held. Equip the slayer to free it. Then, or if the slayer falls, the Pacify goes to its owner's discards.";
    abilities.rows.push(("Pacified".to_owned(), binding.to_owned()));
    let order = "Naturecraft counts before Metalcraft, so it can break through. Poison counts after it, and only if some damage is left.";
    abilities.rows.push(("A blow".to_owned(), order.to_owned()));
    let board = [
        ("†3 ♥12", "Strength and health."),
        ("using", "The equipment that is in force on a creature now."),
        ("their Pacify", "Their card, in your creature's slot. Equip the creature to free it."),
        ("if it falls", "What it would pass on. This does nothing for the creature itself."),
        (
            "will, →",
            "The forecast: your selected move, and then their creatures' attacks. The edge of each lane tells what its side will discard there: a piece of equipment, the creature, a card lost to a raid, or its own Pacify out of a foe's slot.",
        ),
        (
            "may",
            "Their lanes are full, so they will first equip a card, which can change their attacks.",
        ),
    ];
    let series = [
        ("Gauntlet", "Beat five opponents in a row. Each win scores 10 and your lead in discards."),
        (
            "The draft",
            "After a win, take one of three creatures. It replaces every copy of the creature that you give up for it.",
        ),
        ("Match", "Two people play until one has won twice."),
        ("Both", "The seats take turns to start, and a drawn duel is played again."),
    ];
    vec![
        Chapter::new("Rules", &rules),
        abilities,
        Chapter::new("Board", &board),
        Chapter::new("Series", &series),
    ]
}
