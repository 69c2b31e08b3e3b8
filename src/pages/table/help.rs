//! The rules, as the help tells them.

use crate::progress::accuracy;
use crate::rules::{RuleSet, Setup};
use crate::ui::{Chapter, Topic};

pub fn chapters(setup: &Setup) -> Vec<Chapter> {
    let goal = if setup.endless {
        "Slay all that you can: a cleared dungeon is reshuffled, and life and weapon carry over."
    } else {
        "Face every card of the dungeon and live."
    };
    let removed = setup.without.as_ref().map(|cards| format!(" The deck lacks {cards}."));
    let goal = format!(
        "{goal} You start with {} life, and die at 0.{}",
        setup.starting_life(),
        removed.unwrap_or_default()
    );
    let reach = if setup.rules == RuleSet::Strict { "below" } else { "up to and including" };
    let rating = format!(
        "A weapon's rating, as in 7♦ [11], is the last monster that it slew. It then strikes only monsters {reach} that value. Fight small ones barehanded to keep it high."
    );
    let potions = if setup.rules.one_potion_a_room() {
        "Heal their value, up to 20 life. Only the first of a room heals."
    } else {
        "Heal their value, up to 20 life."
    };
    let mut rules = Chapter::new(
        &format!("Rules: {}", setup.rules),
        &[
            ("Goal", &goal),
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
    if setup.has_merchants() {
        let text = "The Peddler and the Gambler, the jokers, count as cards of the room. Each gives a boon or a bane, at odds that you are told first. A bane never kills.";
        rules.rows.push(("Merchants".into(), text.into()));
    }
    let practice = "A run with a chosen seed, a hint, or an undo past a new card stays out of the high scores.";
    let score = Chapter::new("Score", &[("Score", score), ("Practice", practice)]);
    vec![rules, table(), score, strategy()]
}

fn table() -> Chapter {
    let rows = [
        (
            "Cards",
            "The value is at the top. The number at the foot is what facing it would do: -2 life is the cost with your weapon, and the cost barehanded follows. \"too strong\" means that the rating forbids the weapon.",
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
            "The unseen cards come first, in any order; a dot is one that has been dealt. Then come the skipped ones, in the order shown. A small window writes T for 10.",
        ),
        (
            "Hints",
            "Each card shows your chance to win after it, and the best is lit. Ask again to compare where the best move and another leave you at the end of the room.",
        ),
    ];
    Chapter::new("Table", &rows).about(Topic::Screen)
}

/// The advice is what the coach does, which `cargo bench --bench coach -- habits` counts.
fn strategy() -> Chapter {
    let rows = [
        (
            "Strike big",
            "Strike the strongest monster first, since each kill lowers what the weapon can strike next.",
        ),
        (
            "Go bare",
            "Do not dull a good weapon on a small monster. If it last slew a queen, take a 4 barehanded when you can spare the life.",
        ),
        (
            "Use it up",
            "Spend the old weapon before you take up a new one. While the old one is good, leave the new one for the next room.",
        ),
        (
            "Drink late",
            "Take your blows first and drink after, if you can survive them. Leave a potion that would overflow for the next room.",
        ),
        (
            "Skip often",
            "Skip big monsters that your weapon cannot strike, and good cards that you would waste now. The coach skips one room in three. The room after a skip must be played.",
        ),
        (
            "Look ahead",
            "While aces and kings are to come, keep a weapon that can strike them. Skipped rooms come back last, in order, so work the ending out before you move.",
        ),
        ("Accuracy", accuracy::MEANING),
    ];
    Chapter::new("Strategy", &rows).about(Topic::Strategy)
}
