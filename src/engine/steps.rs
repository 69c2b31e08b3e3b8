//! The moves near a run's position, already played. Stepping back through a long run then costs a
//! few moves, and not the hundreds since its last checkpoint.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use super::rules::Rules;

/// The number of moves between the positions that are kept.
const POSITION_INTERVAL: usize = 16;

pub type Checkpoints<R> = BTreeMap<usize, Arc<R>>;

/// Each step is keyed by the number of moves before it. This is only a cache, so any two compare
/// as equal.
#[derive(Debug, Clone)]
pub struct Steps<R: Rules>(Arc<BTreeMap<usize, Step<R>>>);

#[derive(Debug, Clone)]
struct Step<R: Rules> {
    events: Arc<[R::Event]>,
    after: Option<Arc<R>>,
}

impl<R: Rules> Steps<R> {
    pub fn new() -> Self {
        Self(Arc::default())
    }

    pub fn events(&self, moves: Range<usize>) -> impl DoubleEndedIterator<Item = &[R::Event]> {
        self.0.range(moves).map(|(_, step)| &*step.events)
    }

    pub fn insert(&mut self, at: usize, events: Vec<R::Event>, after: &Arc<R>) {
        let after = (at + 1).is_multiple_of(POSITION_INTERVAL).then(|| after.clone());
        Arc::make_mut(&mut self.0).insert(at, Step { events: events.into(), after });
    }

    pub fn keep_only(&mut self, moves: Range<usize>) {
        let ends = [self.0.first_key_value(), self.0.last_key_value()];
        if ends.into_iter().flatten().any(|(at, _)| !moves.contains(at)) {
            Arc::make_mut(&mut self.0).retain(|at, _| moves.contains(at));
        }
    }

    /// The latest known position at or before `moves`, with the number of moves that lead to it.
    pub fn nearest(&self, moves: usize, checkpoints: &Checkpoints<R>) -> (usize, Arc<R>) {
        let (&from, game) =
            checkpoints.range(..=moves).next_back().expect("the start is a checkpoint");
        let mut later = self.0.range(from..moves).rev();
        later
            .find_map(|(at, step)| Some((at + 1, step.after.clone()?)))
            .unwrap_or((from, game.clone()))
    }

    /// Plays the moves of the line that are wanted and not yet known, but no more than `budget`.
    /// One that the rules refuse, as in a damaged journal, leaves a gap up to the next checkpoint.
    pub fn fill(
        &mut self,
        wanted: Range<usize>,
        budget: usize,
        line: &[R::Move],
        checkpoints: &Checkpoints<R>,
    ) {
        let Some(missing) = wanted.clone().find(|at| !self.0.contains_key(at)) else { return };
        let last = wanted.clone().rfind(|at| !self.0.contains_key(at)).unwrap_or(missing);
        let (from, game) = self.nearest(missing, checkpoints);
        let mut game = Some(game);
        for (at, &mv) in line[..=last].iter().enumerate().skip(from).take(budget) {
            let before = checkpoints.get(&at).or(game.as_ref());
            game = match before.map(|game| game.play(mv)) {
                Some(Ok((next, events))) => {
                    let next = Arc::new(next);
                    self.insert(at, events, &next);
                    Some(next)
                }
                Some(Err(_)) | None => None,
            };
        }
    }
}

impl<R: Rules> PartialEq for Steps<R> {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}
