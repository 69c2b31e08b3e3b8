//! Why a move is good, in a sentence made from the facts of the line that it begins.

use crate::games::scoundrel::rules::{Card, Dungeon, Event, Kind, Move, Preview};

/// Explains the first move of `line`, which holds the coach's moves up to the end of the room.
pub fn reason(dungeon: &Dungeon, line: &[Move]) -> String {
    let Some((&first, rest)) = line.split_first() else { return String::new() };
    let later =
        |kind| rest.iter().filter_map(|mv| mv.card()).filter(move |card| card.kind() == kind);
    let Ok(Preview::Certain { event, life }) = dungeon.preview(first) else {
        return "A merchant cannot kill you, and may help.".to_owned();
    };
    let why = match event {
        _ if life <= 0 => return "Nothing here can be survived.".to_owned(),
        Event::Fought { monster, weapon: None, damage, .. } => {
            match monster_kept_in_reach(dungeon, monster) {
                Some((weapon, stronger)) => {
                    format!("Bare hands keep your {weapon}♦ sharp for the {stronger:#}")
                }
                None => match later(Kind::Potion).next() {
                    Some(potion) => {
                        format!(
                            "Take the {damage} now, so that the {potion:#} has something to heal"
                        )
                    }
                    None => format!(
                        "You can afford the {monster:#} now: it costs {damage}, and leaves you {life}"
                    ),
                },
            }
        }
        Event::Fought { monster, weapon: Some(weapon), damage, .. } => {
            let saved =
                format!("Your {weapon}♦ takes {} off the {monster:#}", monster.value() - damage);
            let weaker = rest.iter().find_map(|mv| match *mv {
                Move::Face(card)
                    if card.kind() == Kind::Monster && card.value() < monster.value() =>
                {
                    Some(card)
                }
                _ => None,
            });
            match (later(Kind::Weapon).next(), weaker) {
                (Some(next), _) => format!("{saved}, before the {next:#} replaces it"),
                (None, Some(next)) => format!("{saved}, and can still strike the {next:#}"),
                (None, None) => saved,
            }
        }
        Event::Equipped { weapon, .. } => {
            match (later(Kind::Weapon).next(), later(Kind::Monster).max_by_key(|card| card.value()))
            {
                (Some(next), None) => {
                    format!("Pass through the {weapon:#} first, so that you end with the {next:#}")
                }
                (None, _) if dungeon.weapon().is_some_and(|old| old.value() > weapon.value()) => {
                    format!(
                        "The {weapon:#} is weaker than yours, but has no rating to hold it back"
                    )
                }
                (_, Some(monster)) => {
                    format!("Take up the {weapon:#} before you meet the {monster:#}")
                }
                (None, None) => format!("The {weapon:#} is fresh, and strikes anything"),
            }
        }
        Event::Drank { potion, healed: 0, .. } => {
            format!("The {potion:#} heals nothing, but costs nothing to face")
        }
        Event::Drank { potion, healed, .. } => match later(Kind::Monster).next() {
            Some(monster) => {
                format!("The {potion:#} heals {healed} before you meet the {monster:#}")
            }
            None => format!("The {potion:#} heals {healed}"),
        },
        _ => return why_skip(dungeon),
    };
    let mut left = dungeon.room().filter(|&card| !line.iter().any(|mv| mv.card() == Some(card)));
    match (left.next(), left.next()) {
        (Some(card), None) if dungeon.deck_size() > 0 => {
            format!("{why}. Leave the {card:#} for the next room.")
        }
        _ => why + ".",
    }
}

/// The weapon's value, and the strongest monster that striking this one would put out of reach.
fn monster_kept_in_reach(dungeon: &Dungeon, monster: Card) -> Option<(u8, Card)> {
    let rules = dungeon.rules();
    let weapon = dungeon.weapon().filter(|weapon| weapon.can_strike(monster, rules))?;
    let goes_out_of_reach = |card: &Card| {
        *card != monster
            && card.kind() == Kind::Monster
            && weapon.can_strike(*card, rules)
            && card.value() > rules.reach(monster.value())
    };
    let strongest = |cards: Vec<Card>| {
        cards.into_iter().filter(goes_out_of_reach).max_by_key(|card| card.value())
    };
    Some((
        weapon.value(),
        strongest(dungeon.room().collect()).or_else(|| strongest(dungeon.deck().collect()))?,
    ))
}

fn why_skip(dungeon: &Dungeon) -> String {
    let best_red_card = dungeon
        .room()
        .filter(|card| matches!(card.kind(), Kind::Weapon | Kind::Potion))
        .max_by_key(|card| card.value());
    match (dungeon.life() - most_life_after(dungeon), best_red_card) {
        (cost, _) if cost >= dungeon.life() => "Facing this room would kill you.".to_owned(),
        (cost @ 5.., _) => format!("Facing this room now would cost at least {cost} life."),
        (_, Some(card)) => format!(
            "Skipping saves the {card:#} for the end, when you will know the order of the cards."
        ),
        (_, None) => {
            "Skipping costs no life, and you can prepare for these monsters, which will come last."
                .to_owned()
        }
    }
}

/// The most life with which the player can leave this room without skipping it.
fn most_life_after(dungeon: &Dungeon) -> i32 {
    let facing = dungeon.legal_moves().into_iter().filter(|&mv| mv != Move::Skip);
    let lives = facing.filter_map(|mv| dungeon.play(mv).ok()).map(|(next, _)| {
        if next.room_number() == dungeon.room_number() {
            most_life_after(&next)
        } else {
            next.life()
        }
    });
    lives.max().unwrap_or(dungeon.life())
}
