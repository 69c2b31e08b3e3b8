//! A run of any game: its moves, the way back and forth through them, and its journal.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use jiff::Timestamp;

use super::any::{AnyEvent, AnyGame, AnyMove, Refused};
use super::content::{Content, Faults};
use super::journal::{Entry, Header};
use super::record::{Practice, Record};
use super::rules::{GameEvent, Impossible, Status};
use super::text::{excerpt, words};

/// Each method that changes a run returns the journal lines that record the change.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Run {
    header: Header,
    content: Arc<Content>,
    game: AnyGame,
    /// The moves made, and then the ones taken back.
    line: Vec<AnyMove>,
    made: usize,
    /// States along `line`, by the number of moves before them. They bound the work of an undo
    /// or a resume, however long the run.
    checkpoints: BTreeMap<usize, AnyGame>,
    /// The events of the latest moves, oldest first.
    log: VecDeque<Vec<AnyEvent>>,
    name: String,
    practice: Option<Practice>,
    millis: u64,
}

impl Run {
    pub fn new(header: Header, content: Arc<Content>) -> Result<Self, Faults> {
        let game = header.setup.start(header.seed, &content)?;
        Ok(Self {
            line: Vec::new(),
            made: 0,
            checkpoints: BTreeMap::from([(0, game.clone())]),
            log: VecDeque::new(),
            name: header.name.clone(),
            practice: header.practice,
            millis: 0,
            header,
            content,
            game,
        })
    }

    /// Rebuilds a run from its journal, playing only the moves after the last checkpoint.
    pub fn restore(
        header: Header,
        content: Arc<Content>,
        entries: Vec<Entry>,
    ) -> Result<Self, Impossible> {
        let impossible = |why: Refused| Impossible(why.0);
        let mut run = Self::new(header, content)?;
        for entry in entries {
            match entry {
                Entry::Move { text, millis } => {
                    run.extend(run.game.read_move(&text).map_err(impossible)?);
                    run.millis = millis;
                }
                Entry::Undo { millis } => {
                    Impossible::unless(run.made > 0, "it takes back a move that was not made")?;
                    run.made -= 1;
                    run.millis = millis;
                }
                Entry::Checkpoint { moves, state } => {
                    let game = run.game.load(*state)?;
                    let goes_on = game.outcome().is_some() || !game.legal_moves().is_empty();
                    Impossible::unless(goes_on, "it is not over, and has no move")?;
                    Impossible::unless(moves <= run.made, "a checkpoint comes before its moves")?;
                    run.checkpoints.insert(moves, game);
                }
                Entry::Practice(why) => run.practice = Some(why),
                Entry::Name(name) => run.name = name,
                Entry::Rest { millis, .. } => run.millis = millis,
                Entry::End(record) => run.millis = record.millis,
            }
        }
        run.seek(run.made).map_err(impossible)?;
        Ok(run)
    }

    /// A new run that has made the same moves so far, and can redo the rest.
    pub fn branch(mut self, header: Header) -> Self {
        self.checkpoints.split_off(&(self.made + 1));
        Self { name: header.name.clone(), practice: header.practice, millis: 0, header, ..self }
    }

    /// The lines after the header that a journal begun now would need.
    pub fn opening(&self) -> Vec<Entry> {
        let moves = self.line.iter().map(|mv| Entry::Move { text: mv.to_string(), millis: 0 });
        let undos = (self.made..self.line.len()).map(|_| Entry::Undo { millis: 0 });
        let checkpoints = self.checkpoints.iter().map(|(&moves, game)| checkpoint(moves, game));
        moves.chain(undos).chain(checkpoints).collect()
    }

    pub fn play(&mut self, mv: AnyMove) -> Result<Vec<Entry>, Refused> {
        let (game, events) = self.game.play(mv)?;
        self.game = game;
        self.extend(mv);
        self.note(events);
        let mut entries = vec![Entry::Move { text: mv.to_string(), millis: self.millis }];
        if self.made.is_multiple_of(self.game.id().stride()) || self.game.outcome().is_some() {
            entries.push(self.take_checkpoint());
        }
        Ok(entries)
    }

    /// Makes a list of moves, as people write them.
    pub fn play_all(&mut self, moves: &str) -> Result<(), Refused> {
        for word in words(moves) {
            let number = self.made + 1;
            let played = self.game.read_move(word).and_then(|mv| self.play(mv));
            played.map_err(|why| Refused(format!("move {number} ({}): {why}", excerpt(word))))?;
        }
        Ok(())
    }

    /// Takes back the player's last move, and any answer of the computer's with it.
    pub fn undo(&mut self) -> Result<Vec<Entry>, Refused> {
        if let Some(why) = self.forbids_undo() {
            return Err(Refused(why.into()));
        }
        let mut entries = Vec::new();
        while self.made > 0 && (entries.is_empty() || self.game.awaits_computer()) {
            self.seek(self.made - 1)?;
            entries.push(Entry::Undo { millis: self.millis });
        }
        Ok(entries)
    }

    pub fn forbids_undo(&self) -> Option<&'static str> {
        match &self.game {
            _ if self.made == 0 => Some("There is no move to take back."),
            AnyGame::Duel(duel) if duel.setup.computer.is_none() => {
                Some("There is no undo across a hand-over.")
            }
            // Practice never pays, so a run that is to pay cannot become it.
            _ if self.header.campaign().is_some() && self.last_move_revealed() => {
                Some("In a campaign, undo stops at the last thing revealed.")
            }
            _ => None,
        }
    }

    /// The move that was taken back last.
    pub fn next_move(&self) -> Option<AnyMove> {
        self.line.get(self.made).copied()
    }

    /// Whether taking back the last move would leave the player knowing too much.
    pub fn last_move_revealed(&self) -> bool {
        // With no record of what the move showed, assume the worst.
        let revealed = self.log.back().is_none_or(|events| events.iter().any(GameEvent::reveals));
        // In a crawl even a quiet step shows where the monsters went.
        self.made > 0 && (revealed || self.game.crawl().is_some() || self.game.outcome().is_some())
    }

    /// Goes to the state after so many moves of the line, without a word in the journal.
    pub fn seek(&mut self, moves: usize) -> Result<(), Refused> {
        let moves = moves.min(self.line.len());
        let (from, mut game) = self.nearest_checkpoint(moves);
        for &mv in &self.line[from..moves] {
            game = game.play(mv)?.0;
        }
        (self.game, self.made) = (game, moves);
        self.retell();
        Ok(())
    }

    pub fn make_practice(&mut self, why: Practice) -> Option<Entry> {
        self.practice.is_none().then(|| Entry::Practice(*self.practice.insert(why)))
    }

    pub fn rename(&mut self, name: &str) -> Option<Entry> {
        (self.name != name).then(|| {
            name.clone_into(&mut self.name);
            Entry::Name(name.to_owned())
        })
    }

    pub fn spend(&mut self, millis: u64) {
        self.millis = self.millis.saturating_add(millis);
    }

    /// The player leaves.
    pub fn rest(&mut self) -> Vec<Entry> {
        vec![
            self.take_checkpoint(),
            Entry::Rest { millis: self.millis, whereabouts: self.game.whereabouts() },
        ]
    }

    /// Its line in the history. A run that is not over counts as abandoned.
    pub fn record(&self, date: Timestamp) -> Record {
        let ending = self.game.outcome();
        Record {
            format: Record::FORMAT,
            id: self.header.id,
            game: self.game.id(),
            mode: self.header.setup.mode(),
            name: self.name.clone(),
            status: ending.as_ref().map_or(Status::Abandoned, |ending| ending.status),
            score: self.game.score(),
            date,
            millis: self.millis,
            moves: self.made,
            seed: self.header.seed,
            practice: self.practice,
            daily: self.header.daily,
            haul: match (&self.game, self.header.campaign()) {
                (AnyGame::Expedition(game), Some(campaign)) => Some(Box::new(game.haul(campaign))),
                _ => None,
            },
            cause: ending.and_then(|ending| ending.cause).unwrap_or_default(),
        }
    }

    pub fn header(&self) -> &Header {
        &self.header
    }

    pub fn content(&self) -> &Arc<Content> {
        &self.content
    }

    pub fn game(&self) -> &AnyGame {
        &self.game
    }

    pub fn moves(&self) -> &[AnyMove] {
        &self.line[..self.made]
    }

    /// The moves made and the ones taken back.
    pub fn line(&self) -> &[AnyMove] {
        &self.line
    }

    pub fn last_events(&self) -> &[AnyEvent] {
        self.log.back().map_or(&[], Vec::as_slice)
    }

    /// The latest events, oldest first.
    pub fn log(&self) -> impl DoubleEndedIterator<Item = &AnyEvent> {
        self.log.iter().flatten()
    }

    /// The events of the moves after the first so many, as far as the log goes back.
    pub fn events_since(&self, moves: usize) -> impl Iterator<Item = &AnyEvent> {
        self.log
            .iter()
            .skip(self.log.len().saturating_sub(self.made.saturating_sub(moves)))
            .flatten()
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn practice(&self) -> Option<Practice> {
        self.practice
    }

    pub fn millis(&self) -> u64 {
        self.millis
    }

    /// Repeating a move that was taken back keeps the later ones for redo.
    fn extend(&mut self, mv: AnyMove) {
        if self.next_move() != Some(mv) {
            self.forget_undone();
            self.line.push(mv);
        }
        self.made += 1;
    }

    pub fn forget_undone(&mut self) {
        self.line.truncate(self.made);
        self.checkpoints.split_off(&(self.made + 1));
    }

    fn note(&mut self, events: Vec<AnyEvent>) {
        if self.log.len() == self.game.id().stride() {
            self.log.pop_front();
        }
        self.log.push_back(events);
    }

    /// Plays the latest moves again for their events. Those of older rules may be past telling.
    fn retell(&mut self) {
        self.log.clear();
        let (from, mut game) =
            self.nearest_checkpoint(self.made.saturating_sub(self.game.id().stride()));
        for at in from..self.made {
            let Ok((next, events)) = game.play(self.line[at]) else {
                return self.log.clear();
            };
            game = next;
            self.note(events);
        }
    }

    fn nearest_checkpoint(&self, moves: usize) -> (usize, AnyGame) {
        let (&at, game) =
            self.checkpoints.range(..=moves).next_back().expect("the start is a checkpoint");
        (at, game.clone())
    }

    fn take_checkpoint(&mut self) -> Entry {
        self.checkpoints.insert(self.made, self.game.clone());
        checkpoint(self.made, &self.game)
    }
}

fn checkpoint(moves: usize, game: &AnyGame) -> Entry {
    Entry::Checkpoint { moves, state: Box::new(game.save()) }
}
