//! The table, on which Scoundrel is played: its Model, its messages and its `update`.

pub mod cursor;
mod ending;
pub mod help;
mod retry;
pub mod text;
pub mod view;

use self::cursor::Cursor;
pub use self::cursor::Selection;
use crate::coach::hint::Hint;
use crate::engine::Run;
use crate::progress::lessons::Guidance;
use crate::progress::review::Decision;
use crate::rules::{Card, Dungeon, Event, Move, Preview};
use crate::ui::action::{
    BAREHANDED, CARD_1, CARD_2, CARD_3, CARD_4, ENGAGE, EXIT, HELP, HINT, LEFT, PAUSE, REDO, RIGHT,
    SKIP, UNDO,
};
use crate::ui::dungeon::{ANIMATION_MILLIS, Detail};
use crate::ui::play::HINT_COST;
use crate::ui::{Binding, Job, Keys, Out, Play, Question, Route, Session};

#[derive(Debug, Clone, PartialEq)]
pub struct Table {
    /// The run, with any hint and animation.
    pub play: Play<Dungeon>,
    cursor: Cursor,
    /// The latest, if this is a second try at a reviewed game.
    verdict: Option<Box<retry::Verdict>>,
    /// Of the hint, while there is one.
    detail: Detail,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Msg {
    // These six are the whole game.
    SelectCard(Selection),
    Engage,
    Skip,
    Barehanded,
    Pause,
    Help,

    // The rest are comforts around it.
    Undo,
    Redo,
    Hint,
    Compare,
    Back,
    /// A move that was typed in plain mode.
    Move(Move),
    /// The player has said yes to a question about it.
    MoveConfirmed(Move),
    UndoConfirmed,
    HintConfirmed,
    /// The coach's advice on this position.
    HintFound(Box<Dungeon>, Hint<Move>),
    /// The coach's verdict on a move from this position.
    Graded(Box<Dungeon>, Box<Decision>),
}

pub fn update(mut table: Table, msg: Msg, session: &Session) -> (Table, Out<Msg>) {
    // A key cuts an animation short. The coach's answer does not.
    if !matches!(msg, Msg::HintFound(..) | Msg::Graded(..)) {
        table.play.stop_animation();
    }
    let out = match msg {
        Msg::SelectCard(selection) => table.select(selection),
        Msg::Engage => table.face_selected(Move::Face, session),
        Msg::Skip => table.attempt(Move::Skip, session),
        Msg::Barehanded => table.face_selected(Move::Barehanded, session),
        Msg::Pause => Out::go(Route::Pause),
        Msg::Help => Out::go(Route::Help),

        Msg::Undo => table.play.undo_or_ask(Msg::UndoConfirmed, &table.keys(), session),
        Msg::Redo => match table.play.move_to_redo() {
            Ok(mv) => table.make(mv, session),
            Err(why) => Out::warn(why),
        },
        Msg::Hint => table.ask_for_hint(),
        Msg::Compare => {
            table.detail = table.detail.toggled();
            Out::none()
        }
        Msg::Back => Out::go(Route::Back),
        Msg::Move(mv) => table.attempt(mv, session),
        Msg::MoveConfirmed(mv) => table.make(mv, session),
        Msg::UndoConfirmed => table.play.undo(&table.keys(), session),
        Msg::HintConfirmed => table.play.find_hint(table.hint_job()),
        Msg::HintFound(dungeon, hint) => table.show_hint(&dungeon, hint),
        Msg::Graded(before, decision) => table.take_verdict(&before, *decision),
    };
    (table, out)
}

pub fn keys(exit_label: &'static str) -> Keys<Msg> {
    let rows = [
        (LEFT, "select", Msg::SelectCard(Selection::Previous)),
        (RIGHT, "select", Msg::SelectCard(Selection::Next)),
        (CARD_1, "", Msg::SelectCard(Selection::At(0))),
        (CARD_2, "", Msg::SelectCard(Selection::At(1))),
        (CARD_3, "", Msg::SelectCard(Selection::At(2))),
        (CARD_4, "", Msg::SelectCard(Selection::At(3))),
        (ENGAGE, "engage", Msg::Engage),
        (BAREHANDED, "barehanded", Msg::Barehanded),
        (SKIP, "skip", Msg::Skip),
        (HINT, "hint", Msg::Hint),
        (UNDO, "undo", Msg::Undo),
        (REDO, "", Msg::Redo),
        (PAUSE, "pause", Msg::Pause),
        (EXIT, exit_label, Msg::Back),
        (HELP, "help", Msg::Help),
    ];
    Keys::on("the table", rows).in_help_as("Controls")
}

impl Table {
    /// A resumed run may be over already, if the program died between its last move and its record.
    pub fn open(run: Run<Dungeon>, is_trial: bool, session: &Session) -> (Self, Out<Msg>) {
        let (play, out) = Play::open(run, is_trial, session);
        let out = out.and(ending::finish_if_over(&play.run, session));
        (Self { play, cursor: Cursor::default(), verdict: None, detail: Detail::Brief }, out)
    }

    pub fn keys(&self) -> Keys<Msg> {
        let mut keys = keys(self.play.exit_label());
        if self.is_puzzle() {
            // A puzzle has no hints, so the key bar does not offer one.
            for binding in keys.bindings.iter_mut().filter(|it| it.action == HINT) {
                binding.label = "";
            }
        }
        // While a hint is up its key compares, and comes first so that the narrowest bar says so.
        if let Some(label) = self.play.hint.as_ref().and_then(|it| self.detail.key_label(it)) {
            keys.bindings.retain(|it| it.action != HINT);
            keys.bindings.insert(0, Binding { action: HINT, label, msg: Msg::Compare });
        }
        keys
    }

    fn selected(&self) -> Option<Card> {
        self.cursor.card(self.play.game().places())
    }

    fn select(&mut self, selection: Selection) -> Out<Msg> {
        let Some(cursor) = self.cursor.moved(selection, self.play.game().places()) else {
            return Out::warn("There is no card in that place.");
        };
        self.cursor = cursor;
        Out::none()
    }

    fn face_selected(&mut self, how: fn(Card) -> Move, session: &Session) -> Out<Msg> {
        match self.selected() {
            Some(card) => self.attempt(how(card), session),
            None => Out::none(),
        }
    }

    /// Makes a move, unless the tutorial wants another or the player should be asked first.
    fn attempt(&mut self, mv: Move, session: &Session) -> Out<Msg> {
        if Guidance::of(&self.play.run).is_some_and(|guidance| !guidance.allows(mv)) {
            return Out::warn("Not yet. Make the move that the tutorial asks for.");
        }
        match needless_death(self.play.game(), mv) {
            Some(question) => Out::ask(question),
            None => self.make(mv, session),
        }
    }

    fn make(&mut self, mv: Move, session: &Session) -> Out<Msg> {
        let before = self.play.game().clone();
        let saved = match self.play.make(mv, ANIMATION_MILLIS, session) {
            Ok(saved) => saved,
            Err(refusal) => return Out::warn(refusal),
        };
        if self.play.game().room_number() != before.room_number() {
            self.cursor = Cursor::default();
        }
        saved
            .and(self.ask_for_verdict(before, mv))
            .and(ending::finish_if_over(&self.play.run, session))
    }

    fn is_puzzle(&self) -> bool {
        self.play.run.setup().task.is_some()
    }

    fn ask_for_hint(&mut self) -> Out<Msg> {
        if self.is_puzzle() {
            return Out::warn("A puzzle has no hints. Its solution is shown after your try.");
        }
        let cost = match self.play.run.header().daily {
            Some(_) => {
                "A hint makes today's one counted try practice. It stays out of the high scores and your streak."
            }
            None => HINT_COST,
        };
        self.play.hint_or_ask(self.hint_job(), cost, Msg::HintConfirmed)
    }

    fn hint_job(&self) -> Job {
        Job::Hint(Box::new(self.play.game().clone()))
    }

    /// A hint for a position that the player has left is dropped.
    fn show_hint(&mut self, dungeon: &Dungeon, hint: Hint<Move>) -> Out<Msg> {
        if dungeon == self.play.game() {
            let advised = hint.best.card().and_then(|card| Cursor::on(card, dungeon.places()));
            self.cursor = advised.unwrap_or(self.cursor);
            self.play.hint = Some(hint);
            self.detail = Detail::Brief;
        }
        Out::none()
    }
}

/// The warning before a move that kills. There is none if every other move kills too.
fn needless_death(dungeon: &Dungeon, mv: Move) -> Option<Question<Msg>> {
    let Ok(Preview::Certain { event, .. }) = dungeon.preview(mv) else { return None };
    let Event::Fought { monster, damage, fatal: true, .. } = event else { return None };
    let is_safe = |other| dungeon.preview(other).is_ok_and(|preview| !preview.is_deadly());
    if !dungeon.legal_moves().into_iter().any(is_safe) {
        return None;
    }
    Some(deadly_move(mv, monster, damage.into(), dungeon.life()))
}

pub fn deadly_move(mv: Move, monster: Card, damage: i32, life: i32) -> Question<Msg> {
    let text = format!(
        "The {} {monster:#} would cost {damage} life, and you have {life}. Another move would not kill you at once. Engage anyway?",
        monster.name(),
    );
    Question::precaution("This would kill you", &text, Msg::MoveConfirmed(mv))
}
