//! The words of the help pages.

use super::command::Scope;
use super::keymap::KeyMap;
use crate::engine::any::AnySetup;
use crate::engine::text::{Word, joined};
use crate::games::duel::rules::Ability;
use crate::games::scoundrel::rules::{RuleSet, Setup};

/// A list of terms, each with a short paragraph.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Page {
    pub title: String,
    pub rows: Vec<(String, String)>,
}

impl Page {
    pub fn new(title: &str, rows: &[(&str, &str)]) -> Self {
        let rows = rows.iter().map(|&(term, text)| (term.to_owned(), text.to_owned())).collect();
        Self { title: title.to_owned(), rows }
    }
}

/// The keys in force on a screen.
pub fn controls(title: &str, scope: Scope, keys: &KeyMap) -> Page {
    let mut page = Page::new(title, &[]);
    for command in scope.commands() {
        let names = joined(keys.keys(scope, command), ", ");
        page.rows.push((
            if names.is_empty() { "(no key)".into() } else { names },
            command.meaning().into(),
        ));
    }
    page.rows.push(("Ctrl+c, Ctrl+z".into(), "Quit or suspend, from anywhere".into()));
    page
}

/// The rules in force under a setup.
pub fn rules(setup: &AnySetup) -> Vec<Page> {
    match setup {
        AnySetup::Scoundrel(setup) => scoundrel(setup),
        AnySetup::Expedition(_) => expedition(),
        AnySetup::Duel(_) => duel(),
        AnySetup::Caverns(_) => vec![caverns()],
        AnySetup::Keep(_) => vec![keep()],
    }
}

pub fn rule_set_summary(rules: RuleSet) -> &'static str {
    match rules {
        RuleSet::Classic => {
            "The usual game. Every potion heals. A used weapon strikes monsters up to and including the last one that it slew."
        }
        RuleSet::Official => {
            "Only the first potion of a room heals. Ending on a potion at full life adds its value to the score."
        }
        RuleSet::Strict => {
            "As official, but a used weapon strikes only monsters weaker than the last one that it slew."
        }
    }
}

fn scoundrel(setup: &Setup) -> Vec<Page> {
    let goal = if setup.endless {
        "Slay all that you can: a cleared dungeon is reshuffled, and life and weapon carry over. You start with 20 life, and die at 0."
    } else {
        "Face every card of the dungeon and live. You start with 20 life, and die at 0."
    };
    let reach = if setup.rules == RuleSet::Strict { "below" } else { "up to and including" };
    let rating = format!(
        "A weapon's rating, as in 7♦ [11], is the last monster that it slew. It then strikes only monsters {reach} that value. Fight small ones barehanded to keep it high."
    );
    let potions = if setup.rules.one_potion_a_room() {
        "Heal their value, up to 20 life. Only the first of a room heals."
    } else {
        "Heal their value, up to 20 life."
    };
    let rules = Page::new(
        &format!("Rules: {}", setup.rules),
        &[
            ("Goal", goal),
            (
                "Rooms",
                "Face three of the four cards, in any order. The fourth stays for the next room. In the last room, face them all.",
            ),
            (
                "♠ ♣ Monsters",
                "Cost their value in life (J 11, Q 12, K 13, A 14), less the value of your weapon if it can strike them.",
            ),
            ("♦ Weapons", "Are taken up at once, in place of the old one."),
            ("Rating", &rating),
            ("♥ Potions", potions),
            (
                "Skipping",
                "Puts an untouched room under the deck. Never twice in a row, and never the last room.",
            ),
        ],
    );
    let score = match (setup.endless, setup.rules.last_potion_scores()) {
        (true, _) => "The total value of the monsters that you slew.",
        (false, false) => {
            "A win scores the life left. A death scores your life less every monster still unfought."
        }
        (false, true) => {
            "A win scores the life left, plus the last card if that is a potion and life is 20 after it. A death scores your life less every monster still unfought."
        }
    };
    let mut table = Page::new(
        "Table",
        &[
            (
                "Cards",
                "Each says what facing it would do. For a monster: the cost with your weapon, and bare. \"too strong\" means that the rating forbids the weapon.",
            ),
            (
                "Life",
                "14/20 → 11 means that you have 14, and would have 11 after the selected card. The bar shades the difference.",
            ),
            (
                "† Deadly",
                "This move would kill you. While another would not, you are asked to confirm it.",
            ),
            (
                "Deck",
                "Lists the cards still to come. A dot is a card that has been dealt. Cards in (brackets) were skipped, and return last, in the order shown.",
            ),
            ("Score", score),
            (
                "Practice",
                "A run with a chosen seed, a hint, or an undo past a new card stays out of the high scores.",
            ),
        ],
    );
    if setup.has_merchants() {
        let text = "A joker counts as a card of the room, and gives a boon or a bane. Select it to see the odds. A bane never kills.";
        table.rows.insert(0, ("Merchants".into(), text.into()));
    }
    vec![rules, table]
}

fn expedition() -> Vec<Page> {
    let dungeon = [
        (
            "Goal",
            "Beat the boss, which takes you home with your loot and earns experience. Going back out by the exit keeps the loot, but earns none. Death loses it.",
        ),
        ("Fatigue", "Every step adds 1, and every 3 cost a card from your hand."),
        (
            "Loot",
            "Coins and crystals join your deck and do nothing there. Every second one raises the pay for all of them by a half.",
        ),
        (
            "Ambush",
            "Each loot card adds to the risk of a fight in a room that you have visited. Hazards can strike there too.",
        ),
        (
            "Signs",
            "On a crowded map: @ you, < exit, ? unknown, ! enemies, $ loot, * relic, B boss.",
        ),
        (
            "Town",
            "Coins become $, which buy cards; crystals (◆) raise their levels. A spare card stays in town. Experience raises your rank, which opens cards, levels and dungeons.",
        ),
    ];
    let fights = [
        (
            "A turn",
            "Play any of your cards; they cost nothing. Then the rest are discarded, the enemies act, and you draw a new hand.",
        ),
        (
            "The row",
            "The nearest enemy is on the left. Cards reach the nearest, the furthest or all.",
        ),
        (
            "Intents",
            "Above each enemy is exactly what it will do. Most skills need a position: drag or push it, and it must think again.",
        ),
        ("Tempers", "Enemies attack when you are low, and defend when they are."),
        ("Block", "Takes blows in place of health, for one round."),
        ("Venom", "Hurts an enemy after it acts, through block, and then falls by 1."),
        ("Might", "Adds to every hit, for the whole fight."),
    ];
    vec![Page::new("Dungeon", &dungeon), Page::new("Fights", &fights)]
}

fn duel() -> Vec<Page> {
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

const BLOWS: (&str, &str) = (
    "2 v 9",
    "Beside a monster: the blows that you need to kill it, and that it needs to kill you. † marks a fight that you would lose.",
);

fn caverns() -> Page {
    let rows = [
        (
            "Goal",
            "Go down every flight of stairs (>) and out. Death is final. The score counts depth and experience.",
        ),
        (
            "Clashes",
            "Walk into a monster, or let it reach you. It loses your damage, and at the same moment you lose its damage less your armour.",
        ),
        BLOWS,
        (
            "Monsters",
            "Letters are monsters. They give chase within four cells. Look at one to learn its ways.",
        ),
        (
            "Bonuses",
            "Other signs heal you, raise damage or armour, or give a power for a time. Healing waits until you are hurt.",
        ),
        ("Levels", "Kills give experience, which buys levels from the upgrades."),
    ];
    Page::new("Rules", &rows)
}

fn keep() -> Page {
    let rows = [
        (
            "Goal",
            "Slay the dragon on the last floor, in few turns and deaths. Her blow is 1,000, which 99% resistance turns into 10.",
        ),
        (
            "Weapons",
            "You wield two. Their damage adds up, and so does their resistance to physical and to magical blows. Deeper floors hold better ones, shown as ). Exploring leads you to each.",
        ),
        BLOWS,
        (
            "Death",
            "You wake in the upper left corner, and are left alone for a while or until you attack. The monsters heal.",
        ),
        (
            "Scent",
            "Some monsters follow your scent out of sight. Wade into a pool (~) to throw them off.",
        ),
        (
            "Floors",
            "Stairs go both ways, and floors stay as you left them. You heal slowly as you walk.",
        ),
    ];
    Page::new("Rules", &rows)
}
