//! A run in play, of any game: its moves, undo, hints, the clock and the computer's turn.

use std::sync::Arc;

use super::board::{Board, MsgOf, Warning};
use super::end::End;
use super::game::{Game, is_over, record_of};
use super::hint::Hint;
use super::msg::PlayMsg;
use super::scene::{Animation, Scene};
use super::text::news;
use crate::engine::{Practice, Rng, Run, joined};
use crate::overlays::{List, Question};
use crate::play::text::manual_of;
use crate::shell::action::REDO;
use crate::shell::{
    Answer, AnyScreen, AppMsg, Cmd, Key, Keys, Manual, Save, Screen, Session, SessionChange, Told,
};
use crate::widgets::{Canvas, Rect};

#[derive(Debug, Clone, PartialEq)]
pub struct Play<G: Game> {
    run: Run<G>,
    board: G::Board,
    /// For the position on the board, and no other.
    hint: Option<Hint<G::Move>>,
    /// While it is being shown.
    last_move: Option<LastMove<G>>,
    /// It waits until the player's move has been shown.
    computer_move: Option<G::Move>,
    /// Whether there is a screen other than the menu to go back to.
    is_trial: bool,
}

#[derive(Debug, Clone, PartialEq)]
struct LastMove<G> {
    before: Arc<G>,
    made_at: u64,
    animation_millis: u64,
}

impl<G> LastMove<G> {
    /// How far its animation has come, unless that is over.
    fn percent(&self, session: &Session) -> Option<u16> {
        let age = session.now.millis.saturating_sub(self.made_at);
        (session.animates() && age < self.animation_millis)
            .then(|| (age * 100 / self.animation_millis) as u16)
    }
}

impl<G: Game> Screen for Play<G> {
    type Msg = MsgOf<G::Board>;

    fn update(mut self, msg: Self::Msg, session: &Session) -> (Self, Vec<Cmd>) {
        let waits = self.run.game().awaits_computer();
        let is_hidden = G::Board::ANIMATION_HIDES_POSITION && self.animation(session).is_some();
        let cmds = match msg {
            PlayMsg::Board(_) if waits || is_hidden => self.skip_animation(session),
            PlayMsg::Move(_)
            | PlayMsg::MoveConfirmed(_)
            | PlayMsg::Redo
            | PlayMsg::Hint
            | PlayMsg::HintConfirmed
                if waits =>
            {
                self.skip_animation(session)
            }
            PlayMsg::Board(msg) => {
                let (board, cmd) = self.board.update(&self.run, msg, session);
                return (Self { board, last_move: None, ..self }, Vec::from_iter(cmd));
            }
            PlayMsg::Move(mv) => self.attempt(mv, session),
            PlayMsg::MoveConfirmed(mv) => self.make_move(mv, session),
            PlayMsg::Undo => self.ask_to_undo(session),
            PlayMsg::UndoConfirmed => self.undo(session),
            PlayMsg::Redo => match self.run.next_move() {
                Some(mv) => self.make_move(mv, session),
                None => vec![Cmd::warn("There is no move to make again.")],
            },
            PlayMsg::Hint => self.ask_for_hint(),
            PlayMsg::HintConfirmed => self.find_hint(),
            PlayMsg::Pause => vec![Cmd::pause()],
            PlayMsg::Help => vec![Cmd::help()],
            PlayMsg::Back => vec![Cmd::back()],
            PlayMsg::Shown => self.take_up(session),
            PlayMsg::Leaving => self.put_away(),
            PlayMsg::Tick(millis) => {
                self.run.spend(millis);
                self.last_move =
                    self.last_move.take().filter(|last| last.percent(session).is_some());
                Vec::new()
            }
            PlayMsg::Frame => self.make_computer_move(session),
            PlayMsg::HintFound(game, hint) => {
                if *game == *self.run.game() {
                    self.board = self.board.pointing_at(&game, hint.best);
                    self.hint = Some(*hint);
                }
                Vec::new()
            }
            PlayMsg::ComputerChose(game, mv) => {
                if *game == *self.run.game() {
                    self.computer_move = Some(mv);
                }
                vec![Cmd::send(AppMsg::Frame)]
            }
        };
        (self, cmds)
    }

    fn view(&self, session: &Session, canvas: &mut Canvas<Self::Msg>, area: Rect) {
        let is_newcomer = !session.played.contains(&G::ID);
        let tip = is_newcomer.then(|| G::Board::tip(self.run.game(), session)).flatten();
        let scene = Scene {
            run: &self.run,
            is_replay: false,
            animation: self.animation(session),
            hint: self.hint.as_ref(),
            aside: tip.map(|tip| format!("Tip: {tip}")),
            session,
        };
        canvas
            .nest(PlayMsg::Board, |canvas| G::Board::view(Some(&self.board), &scene, canvas, area));
    }

    fn keys(&self) -> Keys<Self::Msg> {
        let shown = self.last_move.as_ref().filter(|_| G::Board::ANIMATION_HIDES_POSITION);
        let mut keys = self.board.keys(shown.map_or(self.run.game(), |last| &last.before));
        for binding in &mut keys.bindings {
            match binding.msg {
                PlayMsg::Hint if G::is_puzzle(self.run.setup()) => binding.label = "",
                PlayMsg::Back if self.is_trial => binding.label = "back",
                _ => {}
            }
        }
        keys
    }

    fn on_key(&self, _: Key) -> Option<Self::Msg> {
        self.board.on_any_key().map(PlayMsg::Board)
    }

    fn on_unbound_key(&self, key: Key) -> Option<Self::Msg> {
        G::Board::on_digit(self.run.game(), key.place()?).map(PlayMsg::Board)
    }

    fn on_show(&self) -> Option<Self::Msg> {
        Some(PlayMsg::Shown)
    }

    fn on_leave(&self) -> Option<Self::Msg> {
        (!is_over(&self.run)).then_some(PlayMsg::Leaving)
    }

    fn on_tick(&self, millis: u64) -> Option<Self::Msg> {
        Some(PlayMsg::Tick(millis))
    }

    fn on_frame(&self, session: &Session) -> Option<Self::Msg> {
        let moves = self.computer_move.is_some() || self.animation(session).is_some();
        self.board.on_frame().map(PlayMsg::Board).or(moves.then_some(PlayMsg::Frame))
    }

    fn clock(&self) -> Option<u64> {
        Some(self.run.millis())
    }

    fn manual(&self) -> Option<Manual> {
        Some(manual_of(&self.run))
    }

    fn on_line(&self, line: &str) -> Answer<Self::Msg> {
        let game = self.run.game();
        match line {
            "look" | "l" | "table" => Answer::Say(game.look()),
            "lists" => Answer::Say(G::Board::lists(game).iter().flat_map(List::lines).collect()),
            "moves" | "m" => Answer::say(format!("Moves: {}", joined(game.legal_moves(), " "))),
            "undo" | "u" => Answer::Send(PlayMsg::Undo),
            "redo" => Answer::Send(PlayMsg::Redo),
            "hint" => Answer::Send(PlayMsg::Hint),
            _ if let Some(answer) = G::Board::on_line(game, line) => answer.map(PlayMsg::Board),
            _ => match game.read_move(line) {
                Ok(mv) => Answer::Send(PlayMsg::Move(mv)),
                Err(_) if line == "h" => Answer::Send(PlayMsg::Hint),
                Err(why) => Answer::Unknown(format!("{why}. Type moves or help.")),
            },
        }
    }

    fn tell(&self, told: &mut Told, _: &Session) -> Option<Vec<String>> {
        Some(news(&self.run, told).into_iter().chain(self.hint.as_ref().map(Hint::line)).collect())
    }
}

impl<G: Game> Play<G> {
    pub fn new(run: Run<G>) -> Self {
        Self {
            run,
            board: G::Board::default(),
            hint: None,
            last_move: None,
            computer_move: None,
            is_trial: false,
        }
    }

    pub fn trial(run: Run<G>) -> Self {
        Self { is_trial: true, ..Self::new(run) }
    }

    pub fn run(&self) -> &Run<G> {
        &self.run
    }

    fn attempt(&mut self, mv: G::Move, session: &Session) -> Vec<Cmd> {
        if let Some(why) = G::Board::objection(&self.run, mv) {
            return vec![Cmd::warn(why)];
        }
        let Some(Warning { title, text }) = G::Board::warning(self.run.game(), mv) else {
            return self.make_move(mv, session);
        };
        let on_yes = MsgOf::<G::Board>::MoveConfirmed(mv);
        let question = Question::new(title, &text, ["Do it", "Think again"], on_yes);
        vec![Cmd::overlay(Question { is_precaution: true, ..question })]
    }

    fn make_move(&mut self, mv: G::Move, session: &Session) -> Vec<Cmd> {
        let before = self.run.shared_game();
        let entries = match self.run.play(mv) {
            Ok(entries) => entries,
            Err(why) => return vec![Cmd::warn(why)],
        };
        self.hint = None;
        self.computer_move = None;
        let animation_millis = G::Board::animation_millis(&before, mv);
        let last = LastMove { before, made_at: session.now.millis, animation_millis };
        self.last_move = Some(last).filter(|last| last.percent(session).is_some());
        let (board, cmd) = std::mem::take(&mut self.board).after_move(&self.run);
        self.board = board;
        [Cmd::Append(entries)].into_iter().chain(cmd).chain(self.go_on(session)).collect()
    }

    /// What the position calls for: the end of the run, the computer's move, or nothing.
    fn go_on(&self, session: &Session) -> Vec<Cmd> {
        let game = self.run.game();
        if is_over(&self.run) {
            let record = record_of(&self.run, session.now.date);
            let end = G::own_end_screen(&self.run, &record).unwrap_or_else(|| {
                let keys = self.board_keys(session);
                AnyScreen::new(End::new(self.run.clone(), record.clone(), &keys, session))
            });
            return vec![
                Cmd::Finish(Box::new(record)),
                Cmd::session(SessionChange::RunFinished(G::ID)),
                Cmd::send(AppMsg::Replace(end)),
            ];
        }
        if !game.awaits_computer() {
            return Vec::new();
        }
        // This seed tells the computer nothing of the deal, and gives the same moves the same answer.
        let seed = Rng::stream(self.run.header().seed, &[self.run.moves().len() as u64]).seed();
        let game = Box::new(game.clone());
        vec![Cmd::compute(move || {
            let mv = game.computer_move(&mut Rng::new(seed))?;
            Some(MsgOf::<G::Board>::ComputerChose(game, mv))
        })]
    }

    /// The keys that do something on the board itself. Plain mode has none.
    fn board_keys(&self, session: &Session) -> Vec<Key> {
        let table = self.keys();
        let scope = table.scope();
        let own = table
            .bindings
            .iter()
            .filter(|it| matches!(it.msg, PlayMsg::Board(_)) && !session.terminal.is_plain);
        own.flat_map(|binding| session.settings.keys.keys(&scope, binding.action)).collect()
    }

    fn make_computer_move(&mut self, session: &Session) -> Vec<Cmd> {
        let ready = self.computer_move.filter(|_| self.animation(session).is_none());
        ready.map_or_else(Vec::new, |mv| self.make_move(mv, session))
    }

    fn skip_animation(&mut self, session: &Session) -> Vec<Cmd> {
        self.last_move = None;
        self.make_computer_move(session)
    }

    fn animation(&self, session: &Session) -> Option<Animation<'_, G>> {
        let last = self.last_move.as_ref()?;
        Some(Animation { before: &last.before, percent: last.percent(session)? })
    }

    fn undo_makes_practice(&self) -> bool {
        self.run.practice().is_none() && self.run.last_move_revealed()
    }

    fn ask_to_undo(&mut self, session: &Session) -> Vec<Cmd> {
        self.last_move = None;
        if self.run.forbids_undo().is_some() || !self.undo_makes_practice() {
            return self.undo(session);
        }
        let text = "That move showed you something hidden. Taking it back makes this run practice, which stays out of the high scores.";
        Self::ask_about_practice(text, ["Take it back", "Leave it"], PlayMsg::UndoConfirmed)
    }

    fn undo(&mut self, session: &Session) -> Vec<Cmd> {
        let makes_practice = self.undo_makes_practice();
        let undone = match self.run.undo() {
            Ok(entries) => entries,
            Err(why) => return vec![Cmd::warn(why)],
        };
        self.hint = None;
        self.computer_move = None;
        // The mark goes first, so that no crash can keep the undo without it.
        let mark = makes_practice.then(|| self.run.make_practice(Practice::Undo)).flatten();
        let mut cmds = vec![Cmd::Append(mark.into_iter().chain(undone).collect())];
        // Plain mode has no key to name, and tells of an undo with the position.
        if !session.terminal.is_plain {
            let redo = session.key(&self.keys(), REDO);
            cmds.push(Cmd::inform(format!("Taken back. {redo} makes the move again.")));
        }
        cmds.extend(self.go_on(session));
        cmds
    }

    fn ask_for_hint(&mut self) -> Vec<Cmd> {
        self.last_move = None;
        if G::is_puzzle(self.run.setup()) {
            return vec![Cmd::warn("A puzzle has no hints. Its solution is shown after your try.")];
        }
        if G::ADVISER.is_none() || self.run.practice().is_some() {
            return self.find_hint();
        }
        let text = match G::campaign(self.run.setup()) {
            Some(_) => {
                "A hint keeps this run out of the high scores. It still counts in your campaign."
            }
            None if self.run.header().daily.is_some() => {
                "A hint makes today's one counted try practice. It stays out of the high scores and your streak."
            }
            None => "A hint makes this run practice, which stays out of the high scores.",
        };
        Self::ask_about_practice(text, ["Show me", "Play alone"], PlayMsg::HintConfirmed)
    }

    fn find_hint(&mut self) -> Vec<Cmd> {
        let Some(advise) = G::ADVISER else {
            return vec![Cmd::warn("This game gives no hints.")];
        };
        let mark = self.run.make_practice(Practice::Hint).map(|entry| Cmd::Append(vec![entry]));
        let game = Box::new(self.run.game().clone());
        let search = Cmd::compute(move || {
            advise(&game).map(|hint| MsgOf::<G::Board>::HintFound(game, Box::new(hint)))
        });
        mark.into_iter().chain([search]).collect()
    }

    fn ask_about_practice(
        text: &str,
        answers: [&'static str; 2],
        on_yes: MsgOf<G::Board>,
    ) -> Vec<Cmd> {
        vec![Cmd::overlay(Question::new("Make this practice?", text, answers, on_yes))]
    }

    /// A resumed run may already be over, if the program died between its last move and its record.
    fn take_up(&mut self, session: &Session) -> Vec<Cmd> {
        let mut cmds = vec![Cmd::session(SessionChange::RunTaken(self.run.header().id))];
        let renamed = self.run.rename(session.settings.name.as_str());
        cmds.extend(renamed.map(|entry| Cmd::Append(vec![entry])));
        cmds.extend(self.go_on(session));
        cmds
    }

    fn put_away(&mut self) -> Vec<Cmd> {
        let save = Save {
            header: self.run.header().clone(),
            title: G::TITLE,
            mode: self.run.mode(),
            whereabouts: Some(self.run.game().whereabouts()),
        };
        vec![
            Cmd::Append(self.run.rest()),
            Cmd::Release,
            Cmd::session(SessionChange::RunLeft(Box::new(save))),
        ]
    }
}
