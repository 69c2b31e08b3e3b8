//! The rules, as the help tells them.

use crate::ui::Chapter;

pub fn chapters() -> Vec<Chapter> {
    let dungeon = [
        (
            "Goal",
            "Beat the boss, which takes you home with your loot and a prize, and earns experience.",
        ),
        (
            "Leaving",
            "If you go home by the exit instead, you earn none, your loot pays a quarter, and your two best-trained cards lose a level. It is free before your first step.",
        ),
        ("Rank", "A dungeon below your own rank gives no experience, and its loot pays a quarter."),
        (
            "Defeat",
            "Dying, or abandoning a dungeon anywhere but at its exit, costs the loot, your experience toward the next rank, and a level of each of your three best-trained cards.",
        ),
        ("Fatigue", "Every step adds 1, and every 3 cost a card from your hand."),
        (
            "Loot",
            "Coins and crystals that you pick up join your deck, and do nothing there. Each pair adds a half to the multiplier of their pay: two pay ×1.5, and four ×2.",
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
            "Coins become $, which buy cards; crystals (◆) raise their levels. A deck holds at most two cards that are used up. A spare card stays in town. Experience raises your rank, which opens cards, levels and dungeons.",
        ),
    ];
    let fights = [
        (
            "A turn",
            "Play up to three cards. Then the rest are discarded, the enemies act, and you draw a new hand. After a room's fight you choose a reward.",
        ),
        (
            "The row",
            "The front, which is nearest, is on the left. A drag brings the last enemy to the front, and a push sends the first to the back.",
        ),
        (
            "Intents",
            "Above each enemy is exactly what it will do, and below it what it picks among in each place. With no skill for its place, it loses its turn and takes a step. One that is alone is both front and back.",
        ),
        (
            "Thorns",
            "Each time that a card hits or poisons an enemy with thorns, you lose health at once. Block does not help, but this never kills. If no card hits or poisons it all turn, it strikes you instead, with a blow that you can block.",
        ),
        (
            "Aim",
            "An aimed blow ignores block. It misses if you play any drag or push that turn, even on a lone enemy.",
        ),
        (
            "Bosses",
            "At half health a boss is enraged, and changes its skills. The deck list shows them beforehand.",
        ),
        (
            "Tempers",
            "A fighter is weak at 35% health or less. Enemies turn aggressive if you are weak, and defensive if they are. Some have a skill for each, which works from any place.",
        ),
        (
            "Block",
            "Block takes blows in place of health, for one round, unless they pierce. A bash spends it.",
        ),
        ("Venom", "Venom hurts an enemy after it acts, through block, and then falls by 1."),
        ("Might", "Might adds to every hit, for the whole fight."),
    ];
    vec![Chapter::new("Dungeon", &dungeon), Chapter::new("Fights", &fights)]
}
