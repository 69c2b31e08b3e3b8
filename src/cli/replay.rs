//! `scoundrel replay`.

use std::io::Write;
use std::path::Path;

use serde_json::json;

use super::output::{self, Done, Failure};
use crate::engine::export::LARGEST;
use crate::engine::{ReplayFile, Run, Word, clean_lines};
use crate::games::ALL;
use crate::play::AnyRun;
use crate::rules::{Dungeon, Weapon};
use crate::store::file::{At, decode, read_bytes};
use crate::widgets::to_ascii;

pub fn read(path: &Path) -> Result<Box<dyn AnyRun>, Failure> {
    let text = decode(&read_bytes(path, LARGEST).at(path).map_err(Failure::bad_input)?);
    let run =
        ReplayFile::parse(&text).and_then(|file| file.game(|word| ALL.named(word))?.import(&file));
    run.at(path).map_err(Failure::bad_input)
}

pub fn print(out: &mut dyn Write, run: &dyn AnyRun, as_json: bool) -> Done {
    if !as_json {
        return Ok(writeln!(out, "{}", to_ascii(&clean_lines(&run.to_story().join("\n"))))?);
    }
    let result = run.result();
    let mut state = json!({
        "game": run.run_header().game,
        "status": result.as_ref().map_or("playing", |(ending, _)| ending.status.word()),
        "score": result.map(|(_, score)| score),
    });
    if let Some(dungeon) = run.of_game::<Dungeon>().map(Run::game) {
        state["life"] = json!(dungeon.life());
        state["weapon"] = json!(dungeon.weapon().map(Weapon::value));
        state["rating"] = json!(dungeon.weapon().and_then(Weapon::rating));
        state["room"] = json!(dungeon.room().collect::<Vec<_>>());
        state["deck"] = json!(dungeon.deck_size());
        state["lap"] = json!(dungeon.lap());
    }
    output::json(out, &state)
}
