//! `scoundrel replay`.

use std::io::Write;
use std::path::Path;

use serde_json::json;

use super::output::{self, Done, Failure};
use crate::engine::any::AnyGame;
use crate::engine::export;
use crate::engine::run::Run;
use crate::engine::text::Word;
use crate::games::scoundrel::rules::Weapon;
use crate::store::file::{At, MEGABYTE, decode, read_bytes};
use crate::ui::plain::story;
use crate::ui::plainly;

const LARGEST: u64 = 16 * MEGABYTE;

pub fn read(path: &Path) -> Result<Run, Failure> {
    let bytes = read_bytes(path, LARGEST).at(path);
    bytes.and_then(|bytes| export::read(&decode(&bytes)).at(path)).map_err(Failure::bad_input)
}

pub fn print(out: &mut dyn Write, run: &Run, as_json: bool) -> Done {
    if !as_json {
        return Ok(writeln!(out, "{}", plainly(&story(run).join("\n")))?);
    }
    let (game, ending) = (run.game(), run.game().outcome());
    let mut state = json!({
        "game": game.id(),
        "status": ending.as_ref().map_or("playing", |ending| ending.status.word()),
        "score": ending.map(|_| game.score()),
    });
    if let AnyGame::Scoundrel(dungeon) = game {
        state["life"] = json!(dungeon.life());
        state["weapon"] = json!(dungeon.weapon().map(Weapon::value));
        state["rating"] = json!(dungeon.weapon().and_then(Weapon::rating));
        state["room"] = json!(dungeon.room().collect::<Vec<_>>());
        state["deck"] = json!(dungeon.deck_size());
        state["lap"] = json!(dungeon.lap());
    }
    output::json(out, &state)
}
