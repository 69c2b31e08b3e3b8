//! A game in words: its help, and what plain mode says of it.

use crate::engine::{Rules, Run, Status, joined};
use crate::shell::{Manual, Page, Position, Told};

pub trait Text: Rules {
    /// The rules in force under a setup.
    fn help(setup: &Self::Setup) -> Vec<Page>;

    /// All that the player may see.
    fn look(&self) -> Vec<String>;

    /// As much of that as is told unasked.
    fn glance(&self) -> Vec<String> {
        self.look()
    }

    /// A move as it is typed in plain mode, where a game may take short forms too.
    fn read_move(&self, line: &str) -> Result<Self::Move, String> {
        line.parse::<Self::Move>().map_err(|why| why.to_string())
    }

    /// What has changed since an earlier position, beyond what the events say.
    fn changes_since(&self, before: &Self) -> Vec<String> {
        let old = before.look();
        self.look().into_iter().filter(|line| !old.contains(line)).collect()
    }

    /// The start of a sentence on how the run has ended.
    fn result(&self, status: Status) -> String {
        status.as_sentence()
    }

    /// What a run that teaches has to say at this point.
    fn lesson(_run: &Run<Self>) -> Option<String> {
        None
    }

    fn manual(setup: &Self::Setup) -> Manual {
        Manual { game: Self::ID, pages: Self::help(setup) }
    }
}

/// The help tells of the built-in tables, so a run that has others says so first.
pub fn manual_of<G: Text>(run: &Run<G>) -> Manual {
    let mut manual = G::manual(run.setup());
    if let Some(first) =
        manual.pages.first_mut().filter(|_| **run.content() != G::content(run.setup()))
    {
        let note = "It has edited tables, or those of an earlier version, so its rules may differ from these.";
        first.rows.insert(0, ("This run".to_owned(), note.to_owned()));
    }
    manual
}

/// What has happened in a run since the player was last told.
pub fn news<G: Text>(run: &Run<G>, told: &mut Told) -> Vec<String> {
    let game = run.game();
    let now =
        Position { run: run.header().id, moves: run.moves().len(), game: Box::new(game.clone()) };
    let last = told.position.replace(now).filter(|last| last.run == run.header().id);
    let last = last.as_ref().and_then(|last| Some((last.moves, last.game.downcast_ref::<G>()?)));
    let mut lines = match last {
        Some((moves, _)) if moves == run.moves().len() => return Vec::new(),
        Some((moves, before)) if moves < run.moves().len() => {
            let events = run.events_since(moves).map(ToString::to_string);
            events.chain(game.changes_since(before)).collect()
        }
        Some(_) => [vec!["Taken back.".to_owned()], game.glance()].concat(),
        None => [
            vec![title(run, &deal_in_play(run)) + " Type a move, or moves, look or help."],
            game.glance(),
        ]
        .concat(),
    };
    lines.extend(G::lesson(run).filter(|_| game.outcome().is_none()));
    lines
}

/// A ranked run's seed is kept back until the end, since `solve` would tell how to win it.
pub fn deal_in_play<R: Rules>(run: &Run<R>) -> String {
    let is_secret = run.practice().is_none() && run.header().daily.is_none();
    if is_secret { "ranked".to_owned() } else { run.deal() }
}

fn title<R: Rules>(run: &Run<R>, deal: &str) -> String {
    if R::is_puzzle(run.setup()) || R::has_two_people(run.setup()) {
        return format!("{}, {}.", R::TITLE, run.mode());
    }
    let practice = if run.practice().is_some() { ", practice" } else { "" };
    format!("{}, {}, {deal}{practice}.", R::TITLE, run.mode())
}

/// A whole run, move by move.
pub fn story<G: Text>(run: &Run<G>) -> Vec<String> {
    let mut run = run.clone();
    let moves = run.moves().to_vec();
    let mut lines = vec![title(&run, &run.deal())];
    if run.seek(0).is_ok() {
        lines.extend(run.game().look());
        for (mv, number) in moves.into_iter().zip(1..) {
            let Ok(_) = run.play(mv) else { break };
            lines.push(format!("{number}. {mv}: {}", joined(run.last_events(), " ")));
        }
    }
    let game = run.game();
    lines.push(match game.outcome() {
        Some(ending) => {
            format!("{}, with a score of {}.", game.result(ending.status), game.total())
        }
        None => format!("Unfinished: {}.", game.whereabouts()),
    });
    lines
}
