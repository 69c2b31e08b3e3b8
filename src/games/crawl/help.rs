//! The story and the rules, as the help tells them.

use super::rules::Sight;
use crate::ui::Chapter;

/// The words before the first move.
pub fn opening(sight: Sight) -> String {
    if !sight.is_keep() {
        return "The ground opened under the village well, and took you with it. Your sister called down that the old river comes out below the sixth cavern. Then the rope ran out.".to_owned();
    }
    let story = "A dragon sleeps at the bottom of the Keep. You will never grow stronger here, so find the weapons that turn her blows.";
    let mut sentences = vec![story.to_owned()];
    if sight.turns_until_dawn().is_some() {
        sentences.push("At dawn she flies for the town.".to_owned());
    }
    sentences.extend(sight.rumours());
    sentences.join(" ")
}

/// What plain mode's `help` says of these games.
pub const COMMANDS: [&str; 4] = [
    "In this game: a move, or look, moves, lists, undo, redo, rules.",
    "n, e, s and w step or attack, and wait passes a turn. shove:n shoves the monster to the north, and use:1 uses your first pocket.",
    "For many turns at once: explore, rest, down, up, or go and a thing's name.",
    "In the Keep, take picks up a weapon, and close shuts a door. For upgrades and trades, type lists.",
];

const FIGHTS: [(&str, &str); 8] = [
    (
        "Marks",
        "Some monsters mark cells (x) and strike them hard a turn later. Step off. One that misses reels for two turns.",
    ),
    (
        "Luring",
        "A monster on marks takes four times what they would have cost you, before armour or resistance. Stay beside one monster until another marks you, then back away: the first follows you onto the marks just before they land.",
    ),
    (
        "Shoving",
        "A shove puts a monster one cell back, and it loses its turn. If it is aiming, its marks move with it.",
    ),
    (
        "z x *",
        "After a name in the panel: it sleeps (z), is about to strike its marks (x), or reels (*). One that sleeps or reels takes double damage, and does not strike back.",
    ),
    (
        "-12",
        "The health that killing it would cost, if you strike first and dodge its marks. † is a fight that you would lose.",
    ),
    (
        "If mobbed",
        "A rough guess at what all that are awake and in view would cost, if they stood round you and struck every turn.",
    ),
    (
        "Packs",
        "A pack sleeps round something, and wakes together. In a narrow place it comes one at a time, but there is less room to dodge.",
    ),
    (
        "Lairs",
        "The gate (^) of a lair shuts you in when its boss wakes. A boss roars every few turns, and no step avoids that. At half health it rages, with new attacks and more roars.",
    ),
];

pub fn caverns() -> Vec<Chapter> {
    let rows = [
        (
            "Goal",
            "Go down every flight of stairs (>) and out. A guardian bars the last. Death is final. The score counts depth and experience.",
        ),
        (
            "Clashes",
            "Walk into a monster, or let it reach you. It loses your damage, and at the same moment you lose its damage less your armour.",
        ),
        (
            "Monsters",
            "Letters are monsters. They notice you within four cells. Look at one to learn its ways.",
        ),
        (
            "Bonuses",
            "Other signs heal you (!), or raise damage or armour. Exploring never fetches healing: step onto it when you are hurt.",
        ),
        (
            "Powers",
            "You carry three, and use one when you choose, at no cost in time. Only a ghost can pass the bars of a vault.",
        ),
        (
            "Levels",
            "Kills give experience, which buys levels. Each level offers a perk beside the plain upgrades.",
        ),
    ];
    vec![Chapter::new("Rules", &rows), Chapter::new("Fights", &FIGHTS)]
}

pub fn keep() -> Vec<Chapter> {
    let rows = [
        (
            "Goal",
            "Slay the dragon on the last floor, before dawn. The panel says how many turns are left, and what health her fight would cost with your weapons. Have more than that.",
        ),
        (
            "Weapons",
            "You wield two, shown as ). Their damage adds up, and so does the share of physical and of magical blows that they resist. Each floor has three. Wands are best against magic, and blades against steel.",
        ),
        (
            "Scent",
            "It wakes packs, and leads trackers to you. Waiting makes it pool and spread. A closed door (+) holds it in, and beasts cannot open one. Thrown bread (;) keeps trackers busy.",
        ),
        (
            "Death",
            "You wake in the upper left corner, and are left alone for a while or until you attack. The monsters heal, and dawn is 200 turns nearer.",
        ),
        (
            "Floors",
            "Stairs go both ways, and floors stay as you left them. You heal slowly with time, or by stepping onto a potion (!), which exploring never fetches.",
        ),
    ];
    vec![Chapter::new("Rules", &rows), Chapter::new("Fights", &FIGHTS)]
}
