//! Making a sound journal out of what is left of a damaged one.

use std::sync::Arc;

use super::content::Content;
use super::journal::{Entry, Header, Journal};
use super::rules::{Impossible, Rules};
use super::run::Run;

/// A line of a journal, or none for one that is garbled.
pub type Line = Option<Entry>;

pub struct Salvaged {
    pub entries: Vec<Entry>,
    /// The moves before the checkpoint at which the run now begins.
    pub early_moves_lost: usize,
    /// The number of moves that are left, if later ones lead to no checkpoint and are lost.
    pub cut_after: Option<usize>,
}

/// Plays the lines as far as they are sound, and takes up again at the next good checkpoint.
pub fn salvage<R: Rules>(
    setup: &R::Setup,
    header: &Header,
    content: &Arc<Content>,
    lines: &[Line],
) -> Result<Salvaged, Impossible> {
    let restore = |entries| {
        Run::<R>::restore(
            setup.clone(),
            Journal { header: header.clone(), content: content.clone(), entries },
        )
    };
    let mut run = restore(Vec::new())?;
    let (mut skipped, mut clock) = (0usize, 0);
    let (mut stranded, mut notes) = (Vec::new(), Vec::new());
    for line in lines {
        match line {
            Some(Entry::Checkpoint { moves, state }) => {
                // A run that took over another's moves lists its checkpoints after them all.
                let is_past =
                    stranded.is_empty() && moves.saturating_sub(skipped) < run.moves().len();
                let start = vec![Entry::Checkpoint { moves: 0, state: state.clone() }];
                if !is_past && let Ok(there) = restore(start) {
                    (run, skipped) = match catch_up(&run, &stranded, there.game()) {
                        Some(whole) => (whole, skipped),
                        None => (there, *moves),
                    };
                    stranded.clear();
                }
            }
            Some(note @ (Entry::Practice(_) | Entry::Name(_))) => notes.push(note.clone()),
            Some(Entry::Rest { millis, .. }) => clock = *millis,
            Some(Entry::End(record)) => clock = record.millis,
            Some(Entry::Move { .. } | Entry::Undo { .. }) | None => {
                if let Some(Entry::Move { millis, .. } | Entry::Undo { millis }) = line {
                    clock = *millis;
                }
                if !stranded.is_empty() || step(&mut run, line).is_none() {
                    stranded.push(line);
                }
            }
        }
    }
    run.spend(clock);
    Ok(Salvaged {
        entries: [run.opening(), notes, run.rest()].concat(),
        early_moves_lost: skipped,
        cut_after: if stranded.is_empty() { None } else { Some(skipped + run.moves().len()) },
    })
}

/// The run with its stranded moves, if they lead to the checkpoint. They do if the lines that were
/// garbled held no move.
fn catch_up<R: Rules>(run: &Run<R>, stranded: &[&Line], checkpoint: &R) -> Option<Run<R>> {
    let mut run = run.clone();
    for line in stranded.iter().filter(|line| line.is_some()) {
        step(&mut run, line)?;
    }
    (run.game() == checkpoint).then_some(run)
}

fn step<R: Rules>(run: &mut Run<R>, line: &Line) -> Option<()> {
    if let Entry::Move { text, .. } = line.as_ref()? {
        run.play(text.parse().ok()?).ok().map(drop)
    } else {
        run.seek(run.moves().len().checked_sub(1)?).ok()
    }
}
