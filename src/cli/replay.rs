//! `scoundrel replay`.

use std::io::Write;

use serde_json::json;

use super::args::Position;
use super::output::{self, Done};
use crate::rules::game::Game;
use crate::rules::scoundrel::{Dungeon, Weapon};
use crate::rules::text::joined;

pub fn run(out: &mut dyn Write, position: &Position, as_json: bool) -> Done {
    let mut story = vec![format!("Room 1: {}", room(&position.deal.dungeon()?))];
    let mut number = 0;
    let dungeon = position.play(|mv, events, next| {
        number += 1;
        story.push(format!(
            "{number:>3}. {:<9} {} Life {}.",
            mv.to_string(),
            joined(events, " "),
            next.life()
        ));
    })?;
    let status = Game::outcome(&dungeon).map_or("playing", |ending| ending.status.word());
    if as_json {
        let state = json!({
            "status": status,
            "life": dungeon.life(),
            "weapon": dungeon.weapon().map(Weapon::value),
            "rating": dungeon.weapon().and_then(Weapon::rating),
            "room": dungeon.room().collect::<Vec<_>>(),
            "deck": dungeon.deck_size(),
            "score": dungeon.score(),
            "lap": dungeon.lap(),
        });
        return output::json(out, &state);
    }
    story.push(match dungeon.score() {
        Some(score) => format!("You {status}, with a score of {score}."),
        None => format!(
            "Still playing, with {} in the room and {} in the deck.",
            room(&dungeon),
            dungeon.deck_size()
        ),
    });
    Ok(writeln!(out, "{}", story.join("\n"))?)
}

fn room(dungeon: &Dungeon) -> String {
    joined(dungeon.room().map(|card| format!("{card:#}")), " ")
}
