//! Making a sound journal out of what is left of a damaged one.

use std::sync::Arc;

use super::content::Content;
use super::journal::{Entry, Header, Journal};
use super::rules::{Impossible, Rules};
use super::run::Run;

/// A line of a journal, or none where a move may have stood.
pub type Line = Option<Entry>;

pub struct Salvaged {
    pub entries: Vec<Entry>,
    /// The moves before the checkpoint at which the run now begins.
    pub early_moves_lost: usize,
    /// The lines of play at the end that lead to no checkpoint.
    pub late_moves_lost: usize,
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
                    (run, skipped) = match bridge(&run, &stranded, there.game()) {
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
        late_moves_lost: stranded.len(),
    })
}

/// Looks for the one line that was garbled or lost, by trying each that could have stood there.
fn bridge<R: Rules>(run: &Run<R>, stranded: &[&Line], goal: &R) -> Option<Run<R>> {
    let reach = |guess: Option<&Line>, rest: &[&Line]| {
        let mut run = run.clone();
        guess.iter().chain(rest).try_for_each(|line| step(&mut run, line))?;
        (run.game() == goal).then_some(run)
    };
    let rest = stranded.get(1..).unwrap_or_default();
    reach(None, rest).or_else(|| {
        let moves = run.game().legal_moves().into_iter();
        let moves = moves.map(|mv| Entry::Move { text: mv.to_string(), millis: 0 });
        let mut guesses = moves.chain([Entry::Undo { millis: 0 }]).map(Some);
        guesses
            .find_map(|guess| reach(Some(&guess), rest).or_else(|| reach(Some(&guess), stranded)))
    })
}

fn step<R: Rules>(run: &mut Run<R>, line: &Line) -> Option<()> {
    if let Entry::Move { text, .. } = line.as_ref()? {
        run.play(text.parse().ok()?).ok().map(drop)
    } else {
        run.seek(run.moves().len().checked_sub(1)?).ok()
    }
}
