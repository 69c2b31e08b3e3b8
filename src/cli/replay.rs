//! `scoundrel replay`.

use std::io::Write;
use std::path::Path;

use serde_json::json;

use super::output::{self, Done, Failure};
use crate::app::narration::story;
use crate::engine::export::LARGEST;
use crate::engine::{Word, clean_lines};
use crate::games::run::GameRun;
use crate::rules::Weapon;
use crate::store::file::{At, decode, read_bytes};
use crate::ui::widgets::to_ascii;

pub fn read(path: &Path) -> Result<GameRun, Failure> {
    let text = decode(&read_bytes(path, LARGEST).at(path).map_err(Failure::bad_input)?);
    GameRun::import(&text).at(path).map_err(Failure::bad_input)
}

pub fn print(out: &mut dyn Write, run: &GameRun, as_json: bool) -> Done {
    if !as_json {
        return Ok(writeln!(out, "{}", to_ascii(&clean_lines(&story(run).join("\n"))))?);
    }
    let ending = run.outcome();
    let mut state = json!({
        "game": run.header().game,
        "status": ending.as_ref().map_or("playing", |ending| ending.status.word()),
        "score": ending.map(|_| run.total()),
    });
    if let GameRun::Scoundrel(run) = run {
        let dungeon = run.game();
        state["life"] = json!(dungeon.life());
        state["weapon"] = json!(dungeon.weapon().map(Weapon::value));
        state["rating"] = json!(dungeon.weapon().and_then(Weapon::rating));
        state["room"] = json!(dungeon.room().collect::<Vec<_>>());
        state["deck"] = json!(dungeon.deck_size());
        state["lap"] = json!(dungeon.lap());
    }
    output::json(out, &state)
}
