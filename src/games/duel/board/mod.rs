//! Duel's board: its Model, its messages and its `update`. `keys` says which key sends each message.

mod between;
mod card;
pub mod keys;
mod lanes;
mod layout;
mod log;
mod moment;
mod spot;
pub mod view;

use super::rules::{Duel, Lane, Move, Placement, forbids_undo};
use super::{options, text};
use crate::coach::hint::Hint;
use crate::engine::{Rng, Rules, Run, Status, Word};
use crate::ui::play::{self, HINT_COST};
use crate::ui::widgets::Nav;
use crate::ui::{Command, Effect, Finished, Job, List, Out, Picker, Play, Reply, Route, Session};

/// How long each step of a move is shown. A move with many steps hurries them, so that the two
/// moves of a round take under two seconds.
const STEP_MILLIS: u64 = 300;
const LONGEST_MOVE_MILLIS: u64 = 900;

#[derive(Debug, Clone, PartialEq)]
pub struct Board {
    pub play: Play<Duel>,
    cursor: Cursor,
    /// It waits until the player's move has been shown.
    computer_move: Option<Move>,
    /// The run, once it is over and recorded. It waits until the player has seen the last board.
    finished: Option<Box<Finished>>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Msg {
    SelectCard(Nav),
    SelectLane(Lane),
    /// Select the lane before or after the selected one.
    StepLane(Nav),
    /// Play the selected card to this lane, or else to the selected one.
    Play(Option<Lane>),
    ShowLists,
    /// The other person has the keyboard now.
    HandOver,
    /// The player has seen how the duel ended.
    LeaveLastBoard,
    SelectOffer(Nav),
    SelectOld(Nav),
    Swap,
    Next,

    Undo,
    Redo,
    Hint,
    Pause,
    Help,
    Back,
    /// A move that was typed in plain mode.
    Move(Move),
    UndoConfirmed,
    HintConfirmed,
    /// It is time for the next frame of the animation.
    Frame,
    /// Each of these names the position that it is for, since play may have moved on.
    HintFound(Box<Duel>, Hint<Move>),
    ComputerChose(Box<Duel>, Move),
}

pub fn update(mut board: Board, msg: Msg, session: &Session) -> (Board, Out<Msg>) {
    let duel = board.play.run.shared_game();
    let aim = board.cursor.aim(&duel);
    let (offer, old) = board.cursor.swap(&duel);
    let out = match msg {
        Msg::Help => Out::go(Route::Help),
        Msg::Back => Out::go(Route::Back),
        Msg::Frame => board.make_computer_move(session),
        Msg::LeaveLastBoard => board.leave_last_board(),
        Msg::ShowLists if board.cursor.shows_last_board(board.play.game_in_sight()) => {
            board.show_lists()
        }

        // A run that has been recorded must not change.
        _ if board.is_finished() => board.skip_animation(session),
        Msg::Pause => Out::go(Route::Pause),
        Msg::Undo if let Some(why) = forbids_undo(&board.play.run) => Out::warn(why),
        Msg::Undo => board
            .play
            .undo_or_ask(Msg::UndoConfirmed, &board.keys(), session)
            .and(board.ask_computer()),
        Msg::UndoConfirmed => board.play.undo(&board.keys(), session).and(board.ask_computer()),
        Msg::HintFound(asked, hint) => {
            if *asked == *duel {
                board.cursor = Cursor::at(hint.best);
                board.play.hint = Some(hint);
            }
            Out::none()
        }
        Msg::ComputerChose(asked, mv) => {
            if *asked == *duel {
                board.computer_move = Some(mv);
            }
            Out::none()
        }

        // On the computer's turn, any other key only hurries it.
        _ if duel.awaits_computer() => board.skip_animation(session),
        Msg::Move(mv) => board.make(mv, session),
        Msg::Redo => match board.play.move_to_redo() {
            Ok(mv) => board.make(mv, session),
            Err(why) => Out::warn(why),
        },
        Msg::Hint => board.play.hint_or_ask(board.hint_job(), HINT_COST, Msg::HintConfirmed),
        Msg::HintConfirmed => board.play.find_hint(board.hint_job()),

        // The animation hides the position, so no card is chosen blind.
        _ if board.play.animation(session).is_some() => board.skip_animation(session),
        Msg::HandOver => board.move_cursor(Cursor { handed_over: true, ..board.cursor }),

        // Nothing else works until the keyboard has changed hands.
        _ if board.cursor.hides_hand(&duel) => Out::none(),
        Msg::SelectCard(nav) => {
            let hand = &duel.field.sides[duel.viewer()].hand;
            board.move_cursor(Cursor { card: nav.across(aim.card, hand.len()), ..board.cursor })
        }
        Msg::SelectLane(lane) => board.move_cursor(Cursor { lane: Some(lane), ..board.cursor }),
        Msg::StepLane(nav) => {
            let lane = Lane::ALL[nav.in_menu(aim.lane as usize, Lane::ALL.len())];
            board.move_cursor(Cursor { lane: Some(lane), ..board.cursor })
        }
        Msg::Play(lane) => {
            board.make(Move::Place(Placement { lane: lane.unwrap_or(aim.lane), ..aim }), session)
        }
        Msg::SelectOffer(nav) => board
            .move_cursor(Cursor { card: nav.across(offer, duel.offers().len()), ..board.cursor }),
        Msg::SelectOld(nav) => board
            .move_cursor(Cursor { old: nav.in_menu(old, duel.deck_list().len()), ..board.cursor }),
        Msg::Swap => board.make(Move::Swap { offer, old }, session),
        Msg::Next => board.make(Move::Next, session),
        Msg::ShowLists => board.show_lists(),
    };
    (board, out)
}

impl Board {
    pub fn open(run: Run<Duel>, session: &Session) -> (Self, Out<Msg>) {
        let (play, out) = Play::open(run, false, session);
        let mut board =
            Self { play, cursor: Cursor::default(), computer_move: None, finished: None };
        let out = out.and(board.go_on(session));
        (board, out)
    }

    /// Whether it wants `Msg::Frame`.
    pub fn is_moving(&self, session: &Session) -> bool {
        self.computer_move.is_some() || self.play.animation(session).is_some()
    }

    /// Whether the run is over and recorded, so that leaving has nothing to save.
    pub fn is_finished(&self) -> bool {
        self.finished.is_some()
    }

    /// The clock stops once the last move has been shown.
    pub fn clock(&self) -> Option<u64> {
        let has_stopped = self.is_finished() && self.play.game_in_sight().field.is_over();
        (!has_stopped).then(|| self.play.run.millis())
    }

    fn show_lists(&self) -> Out<Msg> {
        let mut lists =
            text::lists(self.play.game(), self.cursor.is_between_duels(self.play.game()));
        lists.push(List::of_log(&self.play.run));
        Out::pick(Picker::new(lists, 0).map(Msg::Move))
    }

    fn leave_last_board(&mut self) -> Out<Msg> {
        self.cursor.lingers = false;
        self.finished.clone().map_or_else(Out::none, |finished| Out::go(Route::End(finished)))
    }

    fn move_cursor(&mut self, cursor: Cursor) -> Out<Msg> {
        self.cursor = cursor;
        Out::none()
    }

    fn make(&mut self, mv: Move, session: &Session) -> Out<Msg> {
        let steps = match mv {
            Move::Place(placement) => self.play.game().snapshots(placement).len(),
            Move::Swap { .. } | Move::Next => 0,
        };
        self.computer_move = None;
        let millis = (STEP_MILLIS * steps as u64).min(LONGEST_MOVE_MILLIS);
        match self.play.make(mv, millis, session) {
            Ok(saved) => {
                // Plain mode has told it all already.
                let lingers = self.play.game().field.is_over() && !session.terminal.is_plain;
                self.cursor = Cursor { lingers, ..Cursor::default() };
                saved.and(self.go_on(session))
            }
            Err(refusal) => Out::warn(refusal),
        }
    }

    /// What the position calls for: the end of the run, the computer's move, or nothing.
    fn go_on(&mut self, session: &Session) -> Out<Msg> {
        let Some(ending) = self.play.game().outcome() else { return self.ask_computer() };
        let finished = self.summary(ending.status, session);
        if !self.cursor.lingers {
            return play::finish(finished);
        }
        let record = Box::new(finished.record.clone());
        self.finished = Some(Box::new(finished));
        Out::effect(Effect::Finish(record))
    }

    /// Forgets any earlier answer, and asks for a new one if it is the computer's turn.
    fn ask_computer(&mut self) -> Out<Msg> {
        self.computer_move = None;
        let run = &self.play.run;
        if !run.game().awaits_computer() {
            return Out::none();
        }
        // This seed tells the computer nothing of the deal, and gives the same moves the same answer.
        let seed = Rng::stream(run.header().seed, &[run.moves().len() as u64]).seed();
        Out::effect(Effect::Compute(Job::DuelMove(Box::new(run.game().clone()), seed)))
    }

    fn make_computer_move(&mut self, session: &Session) -> Out<Msg> {
        match self.computer_move {
            Some(mv) if self.play.animation(session).is_none() => self.make(mv, session),
            _ => Out::none(),
        }
    }

    fn skip_animation(&mut self, session: &Session) -> Out<Msg> {
        self.play.stop_animation();
        self.make_computer_move(session)
    }

    fn hint_job(&self) -> Job {
        Job::DuelHint(Box::new(self.play.game().clone()))
    }

    fn summary(&self, status: Status, session: &Session) -> Finished {
        let run = &self.play.run;
        let winner = match status {
            Status::Won if run.game().is_between_people() => Some("1 WINS"),
            Status::Lost if run.game().is_between_people() => Some("2 WINS"),
            _ => None,
        };
        let options = options::arguments(run.setup(), &run.game().tables);
        let arguments = Some(format!("duel{options} --seed {}", run.header().seed));
        Finished { winner, arguments, ..Finished::new(run.clone().into(), session.now.date) }
    }

    pub fn read_line(&self, line: &str) -> Reply<Msg> {
        let duel = self.play.game();
        match line {
            "lists" => {
                let lists = text::lists(duel, duel.is_between_duels());
                Reply::Say(lists.iter().flat_map(List::lines).collect())
            }
            "hand" => Reply::Say(text::hand(duel)),
            _ if let Some(mv) = line.strip_prefix("preview") => Reply::Say(text::preview(duel, mv)),
            _ => self.play.read_line(line, line.parse()).map(|command| match command {
                Command::Move(mv) => Msg::Move(mv),
                Command::Undo => Msg::Undo,
                Command::Redo => Msg::Redo,
                Command::Hint => Msg::Hint,
            }),
        }
    }
}

/// A card, where it would go, and whether the hand may be seen.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Cursor {
    /// In the hand, or among the draft's offers.
    pub card: usize,
    /// With none, the first lane that a card can go to.
    pub lane: Option<Lane>,
    /// In the draft: the creature of the deck to give up.
    pub old: usize,
    /// Two people have agreed that the keyboard has changed hands.
    pub handed_over: bool,
    /// A duel has just ended, and the player has not yet gone on.
    pub lingers: bool,
}

impl Cursor {
    pub fn at(mv: Move) -> Self {
        let start = Self { handed_over: true, ..Self::default() };
        match mv {
            Move::Place(Placement { card, lane }) => Self { card, lane: Some(lane), ..start },
            Move::Swap { offer, old } => Self { card: offer, old, ..start },
            Move::Next => start,
        }
    }

    pub fn shows_last_board(self, duel: &Duel) -> bool {
        self.lingers && duel.field.is_over()
    }

    /// Whether the pause between two duels is in sight.
    pub fn is_between_duels(self, duel: &Duel) -> bool {
        duel.is_between_duels() && !self.shows_last_board(duel)
    }

    pub fn hides_hand(self, duel: &Duel) -> bool {
        duel.is_between_people() && !self.handed_over && !duel.field.is_over()
    }

    /// The placement that the cursor stands on, legal or not.
    pub fn aim(self, duel: &Duel) -> Placement {
        let side = &duel.field.sides[duel.viewer()];
        let free = Lane::ALL.iter().copied().find(|&lane| side.lanes[lane as usize].is_none());
        Placement {
            card: self.card.min(side.hand.len().saturating_sub(1)),
            lane: self.lane.or(free).unwrap_or_default(),
        }
    }

    /// In the draft: the offer and the creature of the deck that the cursor stands on.
    pub fn swap(self, duel: &Duel) -> (usize, usize) {
        let within = |at: usize, count: usize| at.min(count.saturating_sub(1));
        (within(self.card, duel.offers().len()), within(self.old, duel.deck_list().len()))
    }
}
