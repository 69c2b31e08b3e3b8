//! The story and the rules, as the help tells them.

use crate::shell::Page;

pub const BACKSTORY: [&str; 2] = [
    "The ground opened under the village well, and took you with it. Your sister called down that the old river comes out below the sixth cavern. Then the rope ran out.",
    "A dragon sleeps at the bottom of the Keep, and one blow of hers is ten deaths. You will never grow stronger here. Find the gear that turns her fire.",
];

const BLOWS: (&str, &str) = (
    "2 v 9",
    "Beside a monster: the blows that you need to kill it, and that it needs to kill you. † marks a fight that you would lose.",
);

pub fn caverns() -> Page {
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

pub fn keep() -> Page {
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
