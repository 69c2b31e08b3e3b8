//! From a journal's lines to its run, repaired if need be.

use std::sync::Arc;

use super::file::json_line;
use super::journal::{Contents, Unreadable};
use crate::engine::{Content, Impossible, Journal, count, joined};
use crate::play::AnyRun;

pub struct Loaded {
    pub run: Box<dyn AnyRun>,
    pub content: Arc<Content>,
    /// The journal as it should be.
    pub bytes: Vec<u8>,
    /// What was lost, if the journal is damaged.
    pub damage: Option<String>,
}

pub fn load(file: Contents, content: Arc<Content>) -> Result<Loaded, Unreadable> {
    let Contents { header, game, lines, garbled, text } = file;
    let damaged = |why: Impossible| Unreadable::Damaged(why.to_string());
    let restore = |entries| {
        game.restore(Journal { header: header.clone(), content: content.clone(), entries })
    };
    let cause = match garbled[..] {
        [] => match restore(lines.iter().flatten().cloned().collect()) {
            Ok(run) => return Ok(Loaded { run, content, bytes: text.into(), damage: None }),
            Err(why) => why.to_string(),
        },
        [line] => format!("line {line} is garbled"),
        [line, ..] => format!("{} are garbled, from line {line}", count(garbled.len(), "line")),
    };
    let saved = game.salvage(&header, &content, &lines).map_err(damaged)?;
    let (early, late) = (saved.early_moves_lost, saved.late_moves_lost);
    let losses = [
        (early > 0).then(|| format!("its replay lacks the first {}", count(early, "move"))),
        (late > 0).then(|| format!("it has lost the last {}", count(late, "move"))),
        (early == 0 && late == 0).then(|| "no move is lost".to_owned()),
    ];
    let losses = joined(losses.into_iter().flatten(), ", and ");
    let bytes = json_line(&header).into_iter().chain(saved.entries.iter().flat_map(json_line));
    Ok(Loaded {
        bytes: bytes.collect(),
        run: restore(saved.entries).map_err(damaged)?,
        damage: Some(format!("This run's file is damaged ({cause}): {losses}")),
        content,
    })
}
