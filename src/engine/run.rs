//! A run of a game: its moves, the way back and forth through them, and its journal.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::sync::Arc;

use jiff::Timestamp;

use super::content::{Content, Faults};
use super::journal::{Entry, Header, Journal};
use super::record::{Json, Record};
use super::rng::Seed;
use super::rules::{GameEvent, Impossible, Practice, Rules, Status};
use super::steps::{Checkpoints, Steps};
use super::text::{excerpt, words};

/// Each step back replays up to this many earlier moves, to have them ready for later steps.
const MOVES_PREPARED: usize = 48;

/// Each method that changes a run returns the journal lines that record the change. The large
/// parts are shared, so that a run is cheap to clone.
#[derive(Debug, Clone, PartialEq)]
pub struct Run<R: Rules> {
    header: Header,
    setup: R::Setup,
    content: Arc<Content>,
    game: Arc<R>,
    /// The moves made, and then the ones taken back.
    line: Arc<Vec<R::Move>>,
    /// How many moves of `line` have been made.
    made: usize,
    /// States along `line`, by the number of moves before them. They bound the work of an undo
    /// or a resume, however long the run.
    checkpoints: Checkpoints<R>,
    steps: Steps<R>,
    name: String,
    practice: Option<Practice>,
    /// The moves that had been made when a ranked run became practice.
    before_practice: Option<Arc<[R::Move]>>,
    millis: u64,
}

/// Why a move was not made, in words for the player.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Refused(pub String);

impl Refused {
    fn because(why: impl Display) -> Self {
        Self(why.to_string())
    }
}

impl<R: Rules> Run<R> {
    pub fn new(header: Header, setup: R::Setup, content: Arc<Content>) -> Result<Self, Faults> {
        let game = Arc::new(R::start(&setup, header.seed, &content)?);
        // The header does not record that two people play, so that is read from the setup.
        let is_between_people = R::practice(&setup) == Some(Practice::Friend);
        let practice = if is_between_people { Some(Practice::Friend) } else { header.practice };
        Ok(Self {
            line: Arc::default(),
            made: 0,
            checkpoints: BTreeMap::from([(0, game.clone())]),
            steps: Steps::new(),
            name: header.name.clone(),
            practice,
            before_practice: None,
            millis: 0,
            header,
            setup,
            content,
            game,
        })
    }

    /// A run that is never saved. Any `edited` tables replace the built-in ones.
    pub fn unstored(setup: R::Setup, seed: Seed, edited: &Content) -> Result<Self, Faults> {
        let content = R::content(&setup).edited(edited);
        Self::new(Header::unstored::<R>(&setup, seed, &content), setup, Arc::new(content))
    }

    /// Rebuilds a run from its journal, playing only the moves after the last checkpoint.
    pub fn restore(setup: R::Setup, journal: Journal) -> Result<Self, Impossible> {
        let mut run = Self::new(journal.header, setup, journal.content)?;
        for entry in journal.entries {
            run.apply(entry)?;
        }
        run.seek(run.made).map_err(|why| Impossible(why.0))?;
        Ok(run)
    }

    fn apply(&mut self, entry: Entry) -> Result<(), Impossible> {
        match entry {
            Entry::Move { text, millis } => {
                self.extend(text.parse().map_err(|why| Impossible(format!("{why}")))?);
                self.millis = millis;
            }
            Entry::Undo { millis } => {
                Impossible::unless(self.made > 0, "it takes back a move that was not made")?;
                self.made -= 1;
                self.millis = millis;
            }
            Entry::Checkpoint { moves, state } => {
                let foreign = || Impossible("a checkpoint is of another game".into());
                let game =
                    self.game.load(state.get(&self.header.game).ok_or_else(foreign)?.read()?)?;
                let goes_on = game.outcome().is_some() || !game.legal_moves().is_empty();
                Impossible::unless(goes_on, "it is not over, and has no move")?;
                Impossible::unless(moves <= self.made, "a checkpoint comes before its moves")?;
                self.checkpoints.insert(moves, Arc::new(game));
            }
            Entry::Practice(why) => {
                self.make_practice(why);
                self.practice = Some(why);
            }
            Entry::Name(name) => self.name = name,
            Entry::Rest { millis, .. } => self.millis = millis,
            Entry::End(record) => self.millis = record.millis,
        }
        Ok(())
    }

    /// The lines with which a new journal would reach this position, and could redo the rest.
    pub fn opening(&self) -> Vec<Entry> {
        let moves = self.line.iter().map(|mv| Entry::Move { text: mv.to_string(), millis: 0 });
        let checkpoints =
            self.checkpoints.iter().map(|(&moves, game)| self.checkpoint(moves, game));
        let undos = (self.made..self.line.len()).map(|_| Entry::Undo { millis: 0 });
        moves.chain(checkpoints).chain(undos).collect()
    }

    pub fn play(&mut self, mv: R::Move) -> Result<Vec<Entry>, Refused> {
        let (game, events) = self.game.play(mv).map_err(Refused::because)?;
        self.game = Arc::new(game);
        self.extend(mv);
        self.steps.insert(self.made - 1, events, &self.game);
        self.forget_distant_steps();
        let mut entries = vec![Entry::Move { text: mv.to_string(), millis: self.millis }];
        if self.made.is_multiple_of(R::CHECKPOINT_INTERVAL) || self.game.outcome().is_some() {
            entries.push(self.take_checkpoint());
        }
        Ok(entries)
    }

    pub fn play_line(&mut self, line: &[R::Move]) -> Result<(), Refused> {
        for &mv in line {
            self.play(mv)?;
        }
        Ok(())
    }

    /// Parses and plays a list of moves, such as "7D bare:QS skip".
    pub fn play_all(&mut self, moves: &str) -> Result<(), Refused> {
        for word in words(moves) {
            let number = self.made + 1;
            let played = word.parse().map_err(Refused::because).and_then(|mv| self.play(mv));
            played.map_err(|why| Refused(format!("move {number} ({}): {why}", excerpt(word))))?;
        }
        Ok(())
    }

    /// Takes back the player's last move, and any answer of the computer's with it.
    pub fn undo(&mut self) -> Result<Vec<Entry>, Refused> {
        if self.made == 0 {
            return Err(Refused("There is no move to take back.".into()));
        }
        let mut entries = Vec::new();
        while self.made > 0 && (entries.is_empty() || self.game.awaits_computer()) {
            self.seek(self.made - 1)?;
            entries.push(Entry::Undo { millis: self.millis });
        }
        Ok(entries)
    }

    /// The move that was taken back last.
    pub fn next_move(&self) -> Option<R::Move> {
        self.line.get(self.made).copied()
    }

    /// Whether the last move showed something hidden, which an undo cannot make the player forget.
    pub fn last_move_revealed(&self) -> bool {
        // With no record of what the move showed, assume the worst.
        let revealed = self.last_step().is_none_or(|events| events.iter().any(GameEvent::reveals));
        self.made > 0 && (revealed || R::EVERY_MOVE_REVEALS || self.game.outcome().is_some())
    }

    /// Goes to the position after this number of moves. It writes nothing in the journal.
    pub fn seek(&mut self, moves: usize) -> Result<(), Refused> {
        let moves = moves.min(self.line.len());
        let logged = moves.saturating_sub(R::CHECKPOINT_INTERVAL)..moves;
        self.steps.fill(logged.clone(), usize::MAX, &self.line, &self.checkpoints);
        // Each step back prepares a little of what later ones will need, so that none is slow.
        let ahead = logged.start.saturating_sub(R::CHECKPOINT_INTERVAL / 2);
        let earlier = ahead - ahead % R::CHECKPOINT_INTERVAL..logged.start;
        self.steps.fill(earlier, MOVES_PREPARED, &self.line, &self.checkpoints);
        let (from, mut game) = self.steps.nearest(moves, &self.checkpoints);
        for &mv in &self.line[from..moves] {
            game = Arc::new(game.play(mv).map_err(Refused::because)?.0);
        }
        self.game = game;
        self.made = moves;
        self.forget_distant_steps();
        Ok(())
    }

    /// Returns no line if the run is practice already.
    pub fn make_practice(&mut self, why: Practice) -> Option<Entry> {
        if self.practice.is_some() {
            return None;
        }
        self.practice = Some(why);
        self.before_practice = Some(self.moves().into());
        Some(Entry::Practice(why))
    }

    /// Returns no line if the run has that name already.
    pub fn rename(&mut self, name: &str) -> Option<Entry> {
        if self.name == name {
            return None;
        }
        self.name = name.to_owned();
        Some(Entry::Name(name.to_owned()))
    }

    /// Adds to the time played.
    pub fn spend(&mut self, millis: u64) {
        self.millis = self.millis.saturating_add(millis);
    }

    /// The lines to write when the player leaves.
    pub fn rest(&mut self) -> Vec<Entry> {
        let mut entries = vec![self.take_checkpoint()];
        // Said again, so that damage to one line does not make the run ranked.
        if let Some(why) = self.practice
            && why.began_ranked()
        {
            entries.push(Entry::Practice(why));
        }
        entries.push(Entry::Rest { millis: self.millis, whereabouts: self.game.whereabouts() });
        entries
    }

    /// Its line in the history. A run that is not over counts as abandoned.
    pub fn record(&self, date: Timestamp) -> Record {
        let ending = self.game.outcome();
        Record {
            format: Record::FORMAT,
            id: self.header.id,
            game: self.header.game,
            mode: match self.game.edition() {
                1 => self.mode(),
                edition => format!("{}, edition {edition}", self.mode()),
            },
            name: self.name.clone(),
            status: ending.as_ref().map_or(Status::Abandoned, |ending| ending.status),
            score: self.game.total(),
            date,
            started: Some(self.header.started),
            millis: self.millis,
            moves: self.made,
            seed: self.header.seed,
            practice: self.practice,
            daily: self.header.daily,
            haul: None,
            is_retry: self.header.is_retry,
            cause: ending.and_then(|ending| ending.cause).unwrap_or_default(),
        }
    }

    /// Names the deal. A daily deal's seed is hidden, since it would spoil the day.
    pub fn deal(&self) -> String {
        match self.header.daily {
            Some(date) => format!("daily {date}"),
            None if R::practice(&self.setup) == Some(Practice::Chosen) => "chosen cards".to_owned(),
            None => format!("seed {}", self.header.seed),
        }
    }

    /// As `deal`, during play. A ranked run's seed is hidden, since `solve` would tell how to win.
    pub fn deal_in_play(&self) -> String {
        let is_secret = self.practice.is_none() && self.header.daily.is_none();
        if is_secret { "ranked".to_owned() } else { self.deal() }
    }

    pub fn mode(&self) -> String {
        R::mode(&self.setup)
    }

    /// A run whose first moves were garbled begins at a later position than its seed gives.
    pub fn begins_at_the_deal(&self) -> bool {
        let dealt = R::start(&self.setup, self.header.seed, &self.content);
        self.checkpoints.get(&0).is_some_and(|first| dealt.is_ok_and(|dealt| **first == dealt))
    }

    pub fn setup(&self) -> &R::Setup {
        &self.setup
    }

    pub fn header(&self) -> &Header {
        &self.header
    }

    pub fn content(&self) -> &Arc<Content> {
        &self.content
    }

    pub fn game(&self) -> &R {
        &self.game
    }

    pub fn shared_game(&self) -> Arc<R> {
        self.game.clone()
    }

    pub fn moves(&self) -> &[R::Move] {
        &self.line[..self.made]
    }

    /// The moves made and the ones taken back.
    pub fn line(&self) -> &[R::Move] {
        &self.line
    }

    pub fn last_events(&self) -> &[R::Event] {
        self.last_step().unwrap_or_default()
    }

    fn last_step(&self) -> Option<&[R::Event]> {
        self.steps.events(self.made.checked_sub(1)?..self.made).next()
    }

    /// The latest events, oldest first.
    pub fn log(&self) -> impl DoubleEndedIterator<Item = &R::Event> {
        self.events_since(0)
    }

    /// The events since this number of moves had been made, as far back as the log goes.
    pub fn events_since(&self, moves: usize) -> impl DoubleEndedIterator<Item = &R::Event> {
        let first = moves.clamp(self.made.saturating_sub(R::CHECKPOINT_INTERVAL), self.made);
        self.steps.events(first..self.made).flatten()
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn practice(&self) -> Option<Practice> {
        self.practice
    }

    /// There are none if the run is still ranked, or never was.
    pub fn moves_before_practice(&self) -> Option<&[R::Move]> {
        self.before_practice.as_deref()
    }

    pub fn millis(&self) -> u64 {
        self.millis
    }

    /// Repeating a move that was taken back keeps the later ones for redo.
    fn extend(&mut self, mv: R::Move) {
        if self.next_move() != Some(mv) {
            self.forget_undone();
            Arc::make_mut(&mut self.line).push(mv);
        }
        self.made += 1;
    }

    pub fn forget_undone(&mut self) {
        Arc::make_mut(&mut self.line).truncate(self.made);
        self.checkpoints.split_off(&(self.made + 1));
        self.steps.keep_only(0..self.made);
    }

    fn forget_distant_steps(&mut self) {
        let reach = 3 * R::CHECKPOINT_INTERVAL;
        self.steps.keep_only(self.made.saturating_sub(reach)..self.made + reach);
    }

    fn take_checkpoint(&mut self) -> Entry {
        self.checkpoints.insert(self.made, self.game.clone());
        self.checkpoint(self.made, self.game())
    }

    fn checkpoint(&self, moves: usize, game: &R) -> Entry {
        let state = BTreeMap::from([(self.header.game, Json::of(&game.save()))]);
        Entry::Checkpoint { moves, state }
    }
}
