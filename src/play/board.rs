//! A game's board: the part of the Model that is not the rules, with its keys, `update` and view.

use super::msg::PlayMsg;
use super::scene::Scene;
use crate::engine::{Data, Rules, Run};
use crate::overlays::{List, Picker};
use crate::shell::{Answer, AnyMsg, Cmd, Keys, Scope, Session};
use crate::widgets::{Canvas, Rect};

/// The message type of a run on this board.
pub type MsgOf<B> = PlayMsg<<B as Board>::Msg, <B as Board>::Rules>;
pub type MoveOf<B> = <<B as Board>::Rules as Rules>::Move;

/// The question to ask before a move that may be a slip.
pub struct Warning {
    pub title: &'static str,
    pub text: String,
}

pub trait Board: Data + Default {
    type Rules: Rules;
    type Msg: Data;

    /// Whether the position is hidden while a move is shown, so that a key only skips the showing.
    const ANIMATION_HIDES_POSITION: bool = false;

    /// The keys in force just now.
    fn keys(&self, game: &Self::Rules) -> Keys<MsgOf<Self>>;

    /// Every table of keys that the game has, for the help and the config check.
    fn scopes() -> Vec<Scope>;

    fn update(
        self,
        run: &Run<Self::Rules>,
        msg: Self::Msg,
        session: &Session,
    ) -> (Self, Option<Cmd>);

    /// `board` is absent in a replay.
    fn view(
        board: Option<&Self>,
        scene: &Scene<Self::Rules>,
        canvas: &mut Canvas<Self::Msg>,
        area: Rect,
    );

    /// The board after the run's last move.
    fn after_move(self, _run: &Run<Self::Rules>) -> (Self, Option<Cmd>) {
        (self, None)
    }

    /// The board with its cursor on a move.
    fn pointing_at(self, _game: &Self::Rules, _mv: MoveOf<Self>) -> Self {
        self
    }

    /// Why a legal move is not to be made just now.
    fn objection(_run: &Run<Self::Rules>, _mv: MoveOf<Self>) -> Option<&'static str> {
        None
    }

    fn warning(_game: &Self::Rules, _mv: MoveOf<Self>) -> Option<Warning> {
        None
    }

    /// How long a move takes to be shown.
    fn animation_millis(_before: &Self::Rules, _mv: MoveOf<Self>) -> u64 {
        0
    }

    /// A word for someone who has never finished a run of this game.
    fn tip(_game: &Self::Rules, _session: &Session) -> Option<String> {
        None
    }

    /// All that the game can lay over its board, and that `lists` tells in plain mode.
    fn lists(_game: &Self::Rules) -> Vec<List<MoveOf<Self>>> {
        Vec::new()
    }

    /// For a board that moves by itself: the message for its next step.
    fn on_frame(&self) -> Option<Self::Msg> {
        None
    }

    /// The message that any key sends, if for now none has its usual meaning.
    fn on_any_key(&self) -> Option<Self::Msg> {
        None
    }

    /// The message of a digit from 1 that the player has not bound, counted from 0.
    fn on_digit(_game: &Self::Rules, _place: usize) -> Option<Self::Msg> {
        None
    }

    /// The meaning of a line of plain mode that is a command of this game's own.
    fn on_line(_game: &Self::Rules, _line: &str) -> Option<Answer<Self::Msg>> {
        None
    }

    /// The command with which `update` asks for a move. It sends `PlayMsg::Move` to the run.
    fn move_cmd(mv: MoveOf<Self>) -> Cmd {
        Cmd::send(MsgOf::<Self>::Move(mv))
    }

    /// The command with which `update` lays lists over the board, open at the one at `first`.
    fn show_lists(lists: Vec<List<MoveOf<Self>>>, first: usize) -> Cmd {
        let to_msg = |mv| AnyMsg::new(MsgOf::<Self>::Move(mv));
        Cmd::overlay(Picker::new(lists.into_iter().map(|list| list.map(to_msg)).collect(), first))
    }
}
