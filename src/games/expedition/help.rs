//! The rules, as the help tells them.

use crate::shell::Page;

pub fn pages() -> Vec<Page> {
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
