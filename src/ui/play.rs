//! What the boards do alike with a run: saving its moves, undo, hints and the clock. A board's
//! Model holds a `Play`, and its `update` calls these functions.

use std::fmt::Display;
use std::sync::Arc;

use super::action::REDO;
use super::effect::{Effect, Job};
use super::key_table::Keys;
use super::out::{Out, Reply};
use super::question::Question;
use super::route::{Finished, Route};
use super::scene::{Animation, Scene};
use super::session::Session;
use crate::coach::hint::Hint;
use crate::engine::{Entry, Practice, Refused, Rules, Run, joined};

#[derive(Debug, Clone, PartialEq)]
pub struct Play<R: Rules> {
    pub run: Run<R>,
    /// It is dropped as soon as the position changes.
    pub hint: Option<Hint<R::Move>>,
    /// Present while the move is being animated.
    last_move: Option<LastMove<R>>,
    /// A trial is not kept when it is left.
    pub is_trial: bool,
}

#[derive(Debug, Clone, PartialEq)]
struct LastMove<R> {
    before: Arc<R>,
    made_at: u64,
    animation_millis: u64,
}

/// What can be typed on any board in plain mode.
pub enum Command<Move> {
    Move(Move),
    Undo,
    Redo,
    Hint,
}

impl<R: Rules> Play<R> {
    /// The run takes the player's present name.
    pub fn open<Msg>(mut run: Run<R>, is_trial: bool, session: &Session) -> (Self, Out<Msg>) {
        let renamed = run.rename(session.settings.name.as_str());
        (Self { run, hint: None, last_move: None, is_trial }, append(renamed))
    }

    pub fn game(&self) -> &R {
        self.run.game()
    }

    /// Makes a move, and returns its journal lines as an effect.
    pub fn make<Msg>(
        &mut self,
        mv: R::Move,
        animation_millis: u64,
        session: &Session,
    ) -> Result<Out<Msg>, Refused> {
        let before = self.run.shared_game();
        let entries = self.run.play(mv)?;
        self.hint = None;
        self.last_move = None;
        if session.animates() && animation_millis > 0 {
            self.last_move =
                Some(LastMove { before, made_at: session.now.millis, animation_millis });
        }
        Ok(Out::effect(Effect::Append(entries)))
    }

    /// The move that redo would make.
    pub fn move_to_redo(&self) -> Result<R::Move, &'static str> {
        self.run.next_move().ok_or("There is no move to make again.")
    }

    /// Takes a move back, but asks first if that would make the run practice.
    pub fn undo_or_ask<Msg>(
        &mut self,
        confirmed: Msg,
        keys: &Keys<Msg>,
        session: &Session,
    ) -> Out<Msg> {
        self.stop_animation();
        if !self.undo_makes_practice() {
            return self.undo(keys, session);
        }
        let text = "That move showed you something hidden. Taking it back makes this run practice, which stays out of the high scores.";
        Out::ask(Question::new(
            "Make this practice?",
            text,
            ["Take it back", "Leave it"],
            confirmed,
        ))
    }

    pub fn undo<Msg>(&mut self, keys: &Keys<Msg>, session: &Session) -> Out<Msg> {
        let mut entries = Vec::new();
        // The mark goes first, so that no crash can keep the undo without it.
        if self.undo_makes_practice() {
            entries.extend(self.run.make_practice(Practice::Undo));
        }
        match self.run.undo() {
            Ok(undone) => entries.extend(undone),
            Err(why) => return Out::warn(why),
        }
        self.hint = None;
        let saved = Out::effect(Effect::Append(entries));
        // Plain mode has no key to name, and tells of an undo with the position.
        if session.terminal.is_plain {
            return saved;
        }
        let redo = session.key(keys, REDO);
        saved.and(Out::inform(format!("Taken back. {redo} makes the move again.")))
    }

    fn undo_makes_practice(&self) -> bool {
        self.run.practice().is_none() && self.run.last_move_revealed()
    }

    /// Sets a job to work out a hint, but tells the cost and asks first if the run is ranked.
    pub fn hint_or_ask<Msg>(&mut self, job: Job, cost: &str, confirmed: Msg) -> Out<Msg> {
        self.stop_animation();
        if self.run.practice().is_some() {
            return self.find_hint(job);
        }
        Out::ask(Question::new("Make this practice?", cost, ["Show me", "Play alone"], confirmed))
    }

    pub fn find_hint<Msg>(&mut self, job: Job) -> Out<Msg> {
        append(self.run.make_practice(Practice::Hint)).and(Out::effect(Effect::Compute(job)))
    }

    /// Lets time pass on the run's clock.
    pub fn tick(&mut self, millis: u64, session: &Session) {
        self.run.spend(millis);
        if self.animation(session).is_none() {
            self.stop_animation();
        }
    }

    pub fn animation(&self, session: &Session) -> Option<Animation<'_, R>> {
        let last = self.last_move.as_ref()?;
        let age = session.now.millis.saturating_sub(last.made_at);
        if age >= last.animation_millis {
            return None;
        }
        Some(Animation {
            before: &last.before,
            percent: (age * 100 / last.animation_millis) as u16,
        })
    }

    pub fn stop_animation(&mut self) {
        self.last_move = None;
    }

    /// The position before the move that is being animated, or else the present one.
    pub fn game_in_sight(&self) -> &R {
        self.last_move.as_ref().map_or(self.run.game(), |last| &last.before)
    }

    /// The key bar's word for leaving.
    pub fn exit_label(&self) -> &'static str {
        if self.is_trial { "back" } else { "menu" }
    }

    /// The tip is shown only to someone who has never finished a run of this game.
    pub fn scene<'a>(
        &'a self,
        tip: impl FnOnce() -> Option<String>,
        session: &'a Session,
    ) -> Scene<'a, R> {
        let is_newcomer = !session.played.contains(&self.run.header().game);
        Scene {
            run: &self.run,
            is_replay: false,
            animation: self.animation(session),
            hint: self.hint.as_ref(),
            aside: if is_newcomer { tip().map(|tip| format!("Tip: {tip}")) } else { None },
            session,
        }
    }

    /// The meaning of a typed line, given what the game itself reads in it as a move.
    pub fn read_line(
        &self,
        line: &str,
        as_move: Result<R::Move, impl Display>,
    ) -> Reply<Command<R::Move>> {
        match (line, as_move) {
            ("moves" | "m", _) => {
                Reply::say(format!("Moves: {}", joined(self.game().legal_moves(), " ")))
            }
            ("undo" | "u", _) => Reply::Send(Command::Undo),
            ("redo", _) => Reply::Send(Command::Redo),
            ("hint", _) | ("h", Err(_)) => Reply::Send(Command::Hint),
            (_, Ok(mv)) => Reply::Send(Command::Move(mv)),
            (_, Err(why)) => Reply::Unknown(format!("{why}. Type moves or help.")),
        }
    }
}

/// What a hint usually costs a ranked run.
pub const HINT_COST: &str = "A hint makes this run practice, which stays out of the high scores.";

/// Records a run, and goes to the usual end screen.
pub fn finish<Msg>(finished: Finished) -> Out<Msg> {
    let record = Box::new(finished.record.clone());
    Out::effect(Effect::Finish(record)).and(Out::go(Route::End(Box::new(finished))))
}

fn append<Msg>(entry: Option<Entry>) -> Out<Msg> {
    Out::effects(entry.map(|entry| Effect::Append(vec![entry])))
}
