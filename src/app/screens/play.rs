//! A run in play, of whichever game.

use crate::app::boards::{self, Act, Boards};
use crate::app::command::{Command, Scope};
use crate::app::effect::Effect;
use crate::app::intent::{Consent, Intent, Notice, Question, Route};
use crate::app::session::Session;
use crate::app::tutorial::Lesson;
use crate::engine::any::{AnyEvent, AnyGame, AnyMove};
use crate::engine::record::Practice;
use crate::engine::rng::Rng;
use crate::engine::run::Run;
use crate::games::crawl::rules::Goal;
use crate::players::hint::Hint;

pub const TAKEN_BACK: &str = "Taken back.";

/// The showing of a move.
#[derive(Debug, Clone, PartialEq, Eq)]
struct Motion {
    before: AnyGame,
    began: u64,
    millis: u64,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Play {
    pub run: Run,
    pub boards: Boards,
    /// For the position on the board, and no other.
    pub hint: Option<Hint>,
    /// Of the last move, if no key has come since.
    motion: Option<Motion>,
    /// The computer's move, which waits for the player's to be shown.
    reply: Option<AnyMove>,
    /// Where the hero is walking to.
    journey: Option<Goal>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Msg {
    Board(boards::Msg),
    Move(AnyMove),
    /// A move that needs no confirming, or has had it.
    Commit(AnyMove),
    Undo,
    /// An undo that the player knows will make the run practice.
    Peek,
    Redo,
    Halt,
    Hint,
    /// A hint that the player knows will make the run practice.
    Consult,
}

impl Play {
    pub fn new(run: Run) -> Self {
        Self {
            run,
            boards: Boards::default(),
            hint: None,
            motion: None,
            reply: None,
            journey: None,
        }
    }

    pub fn scope(&self) -> Scope {
        self.boards.scope(self.run.game())
    }

    /// How far the showing of the last move has come, in percent, while it lasts.
    pub fn motion(&self, session: &Session) -> Option<u16> {
        let motion = self.motion.as_ref().filter(|_| session.animates())?;
        let age = session.now.millis.saturating_sub(motion.began);
        (age < motion.millis).then(|| (age * 100 / motion.millis) as u16)
    }

    /// The game before the move that is being shown.
    pub fn before(&self) -> Option<&AnyGame> {
        self.motion.as_ref().map(|motion| &motion.before)
    }

    /// Asks for the computer's move, if it has one to make. Its whim tells it nothing of the deal,
    /// and gives the same moves the same answer.
    pub fn prompt(&self) -> Option<Effect> {
        let game = Some(self.run.game()).filter(|game| game.awaits_computer())?;
        let mut whims = Rng::stream(self.run.header().seed, &[self.run.moves().len() as u64]);
        Some(Effect::Think(Box::new(game.clone()), whims.seed()))
    }

    pub fn with_reply(self, about: &AnyGame, mv: AnyMove) -> Self {
        if about == self.run.game() { Self { reply: Some(mv), ..self } } else { self }
    }

    /// Whether a move is about to be made without the player.
    pub fn is_busy(&self) -> bool {
        self.reply.is_some() || self.is_travelling()
    }

    pub fn is_travelling(&self) -> bool {
        self.journey.is_some()
    }

    fn travel(mut self, goal: Goal, session: &Session) -> (Self, Vec<Intent>) {
        let say = |text: String| Intent::Tell(Notice::News(text));
        self.journey = None;
        let mv = match self.run.game().crawl().map(|crawl| boards::crawl::next_step(crawl, goal)) {
            Some(Ok(mv)) => mv,
            Some(Err(why)) => return (self, vec![say(why)]),
            None => return (self, Vec::new()),
        };
        let (mut play, mut intents) = self.commit(mv, session);
        let events = play.run.last_events().iter().filter_map(AnyEvent::crawl);
        match play.run.game().crawl().and_then(|crawl| boards::crawl::interruption(crawl, events)) {
            Some(why) => intents.insert(0, say(format!("You stop: {why}."))),
            None => play.journey = Some(goal),
        }
        (play, intents)
    }

    /// Takes the next step of a journey, or makes the computer's move once the last has been shown.
    pub fn proceed(self, session: &Session) -> (Self, Vec<Intent>) {
        if let Some(goal) = self.journey {
            return self.travel(goal, session);
        }
        match self.reply.filter(|_| self.motion(session).is_none()) {
            Some(mv) => self.commit(mv, session),
            None => (self, Vec::new()),
        }
    }

    pub fn update(mut self, msg: Msg, session: &Session) -> (Self, Vec<Intent>) {
        self.journey = None;
        // A duel's combat hides the position, so a key during it only skips it.
        let skips = self.motion(session).is_some()
            && matches!((self.run.game(), msg), (AnyGame::Duel(_), Msg::Board(_)));
        self.motion = None;
        if skips || (self.run.game().awaits_computer() && !matches!(msg, Msg::Undo | Msg::Peek)) {
            return self.proceed(session);
        }
        let (boards, act) = match msg {
            Msg::Board(msg) => self.boards.update(&self.run, msg, session.now.millis),
            Msg::Move(mv) => (self.boards, Act::Move(mv)),
            Msg::Commit(mv) => return self.commit(mv, session),
            Msg::Undo => return self.undo(false, session),
            Msg::Peek => return self.undo(true, session),
            Msg::Halt => (self.boards, Act::Nothing),
            Msg::Hint => return self.consult(false),
            Msg::Consult => return self.consult(true),
            Msg::Redo => match self.run.next_move() {
                Some(mv) => return self.commit(mv, session),
                None => (self.boards, Act::Refuse("There is no move to make again.".into())),
            },
        };
        self.boards = boards;
        match act {
            Act::Nothing => (self, Vec::new()),
            Act::Refuse(why) => (self, vec![Intent::warn(why)]),
            Act::Show(picker) => (self, vec![Intent::Open(Route::Picker(picker))]),
            Act::Travel(goal) => self.travel(goal, session),
            Act::Move(mv) => self.attempt(mv, session),
        }
    }

    /// The player may have moved on while the coach thought.
    pub fn with_hint(self, about: &AnyGame, hint: Hint) -> Self {
        if about != self.run.game() {
            return self;
        }
        Self { boards: self.boards.pointing_at(about, hint.best), hint: Some(hint), ..self }
    }

    fn consult(mut self, told: bool) -> (Self, Vec<Intent>) {
        if self.run.practice().is_none() && !told {
            let text = "A hint makes this run practice, which stays out of the high scores.";
            let question = Question {
                title: "Make this practice?".into(),
                text: text.into(),
                on_yes: Consent::Hint,
            };
            return (self, vec![Intent::Ask(question)]);
        }
        let mark = self.run.make_practice(Practice::Hint).map(|entry| Effect::Journal(vec![entry]));
        let effects = mark.into_iter().chain([Effect::Hint(Box::new(self.run.game().clone()))]);
        (self, effects.map(Intent::Do).collect())
    }

    fn attempt(self, mv: AnyMove, session: &Session) -> (Self, Vec<Intent>) {
        if Lesson::of(&self.run).is_some_and(|lesson| !lesson.allows(mv)) {
            return (self, vec![Intent::warn("Not yet. Make the move that the lesson asks for.")]);
        }
        match boards::doubt(self.run.game(), mv) {
            Some((title, text)) => {
                (self, vec![Intent::Ask(Question { title, text, on_yes: Consent::Move(mv) })])
            }
            None => self.commit(mv, session),
        }
    }

    fn undo(mut self, told: bool, session: &Session) -> (Self, Vec<Intent>) {
        if let Some(why) = self.run.forbids_undo() {
            return (self, vec![Intent::warn(why)]);
        }
        let peeks = self.run.practice().is_none() && self.run.last_move_revealed();
        if peeks && !told {
            let text = "That move showed you something hidden. Taking it back makes this run practice, which stays out of the high scores.";
            let question = Question {
                title: "Make this practice?".into(),
                text: text.into(),
                on_yes: Consent::Undo,
            };
            return (self, vec![Intent::Ask(question)]);
        }
        let intents = match self.run.undo() {
            Ok(undone) => {
                (self.hint, self.reply) = (None, None);
                // The mark goes first, so that no crash can keep the undo without it.
                let mark = peeks.then(|| self.run.make_practice(Practice::Undo)).flatten();
                let redo = session.settings.keys.label(self.scope(), Command::Redo);
                let said = Notice::News(format!("{TAKEN_BACK} {redo} makes the move again."));
                let effects = [Effect::Journal(mark.into_iter().chain(undone).collect())]
                    .into_iter()
                    .chain(self.prompt());
                effects.map(Intent::Do).chain([Intent::Tell(said)]).collect()
            }
            Err(why) => vec![Intent::warn(why)],
        };
        (self, intents)
    }

    fn commit(mut self, mv: AnyMove, session: &Session) -> (Self, Vec<Intent>) {
        let before = self.run.game().clone();
        let mut intents = match self.run.play(mv) {
            Ok(entries) => vec![Intent::Do(Effect::Journal(entries))],
            Err(why) => return (self, vec![Intent::warn(why)]),
        };
        (self.hint, self.reply) = (None, None);
        self.motion = Some(Motion {
            millis: boards::showing_time(&before, mv),
            before,
            began: session.now.millis,
        });
        self.boards = self.boards.after(self.run.last_events());
        intents.extend(self.prompt().map(Intent::Do));
        intents.extend(self.run.game().outcome().map(|_| Intent::Finish));
        (self, intents)
    }
}
