//! Delve's rules, as the help tells them.

use crate::ui::{Chapter, Topic};

pub fn chapters() -> Vec<Chapter> {
    let run = Chapter::new(
        "Rules: Delve",
        &[
            (
                "Goal",
                "Come through six floors. Each is a short game of Scoundrel, and death ends the run.",
            ),
            (
                "Your pack",
                "The red cards are yours. They are shuffled in with each floor's monsters, and you begin each floor with 20 life and no weapon.",
            ),
            (
                "Doors",
                "A door shows its floor's monsters, its pay, and its twist, which changes one rule. Floors 3 and 6 have one great door, whose twist you know from the start.",
            ),
            (
                "The Deep",
                "On floor 5 every monster's blow is 1 harder, and on floor 6 it is 2 harder.",
            ),
            (
                "Gold",
                "Kills in a row with one weapon make a chain, and pay 1, 2, 3, 4 and then 5 gold each. A bare fight or a new weapon ends the chain. Every 2 life left at a floor's end pay 1 gold.",
            ),
            (
                "The Gambler",
                "Offers one bet after each floor. The odds are true, and refusing costs nothing.",
            ),
            (
                "The Peddler",
                "Sells red cards, edges and charms, and buys cards and charms back. A pack holds 10 to 16 cards.",
            ),
            ("Charms", "Each bends a rule for as long as you wear it. You can wear five."),
            ("Edges", "An edge improves one card of your pack for the rest of the run."),
            (
                "Helpers",
                "The red court cards and aces. Engage one to use it, or send it away as you would fight barehanded.",
            ),
            (
                "Shield",
                "Takes blows in place of your life, up to 10 at a time. It is lost at the floor's end.",
            ),
            (
                "After a win",
                "You may go deeper, through floors that get harder without end. The win stands.",
            ),
        ],
    );
    let floor = Chapter::new(
        "A floor",
        &[
            (
                "Rooms",
                "Face three of the four cards, in any order. The fourth stays for the next room. In the last room, face them all.",
            ),
            (
                "♠ ♣ Monsters",
                "Cost their value in life (J 11, Q 12, K 13, A 14), less the value of your weapon if it can strike them.",
            ),
            (
                "♦ Weapons",
                "Are taken up at once, in place of the old one. After a kill, a weapon strikes only monsters up to that value, which is its rating.",
            ),
            ("♥ Potions", "Heal their value, up to 20 life."),
            (
                "Skipping",
                "Puts an untouched room under the deck. Never twice in a row, and never the last room.",
            ),
            (
                "What a card shows",
                "The large number is exactly what engaging it will do to your life. Every charm, edge or twist that has a part in it is named on the card.",
            ),
        ],
    );
    let strategy = Chapter::new(
        "Strategy",
        &[
            (
                "Chains",
                "Kill from the largest down. Once a floor is safe, spend spare life on a longer chain.",
            ),
            (
                "Shopping",
                "A strong weapon is seldom a bad buy. A weak one pushes a better out of your hand, so it can pay to drop it.",
            ),
            (
                "Charms",
                "Those of one family work best together. A charm that pays gold is for the first shops only.",
            ),
            (
                "Look ahead",
                "Buy for the twists of floors 3 and 6. A charm for skipping is no use where you cannot skip.",
            ),
        ],
    );
    vec![run, floor, strategy.about(Topic::Strategy)]
}
