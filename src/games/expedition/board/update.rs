//! The board's Model, its messages, and what each does.

use itertools::Itertools;

use crate::games::expedition::rules::{Card, Expedition, Fight, Move, stacks};
use crate::games::expedition::text::lists;
use crate::play::Board;
use crate::shell::Cmd;
use crate::widgets::Nav;

/// A place among the stacks of the hand, or among the choices of an event or a reward.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Cursor(usize);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Msg {
    /// Among the cards of a fight, or the choices of an event.
    Nav(Nav),
    Make(Move),
    ShowLists,
}

impl Cursor {
    pub fn at(self, count: usize) -> usize {
        self.0.min(count.saturating_sub(1))
    }
}

pub fn update(cursor: Cursor, game: &Expedition, msg: Msg) -> (Cursor, Option<Cmd>) {
    match msg {
        Msg::Nav(nav) => {
            let (cursor, mv) = navigate(cursor, game, nav);
            (cursor, mv.map(Cursor::move_cmd))
        }
        Msg::Make(mv) => (cursor, Some(Cursor::move_cmd(mv))),
        Msg::ShowLists => (cursor, Some(Cursor::show_lists(lists(game), 0))),
    }
}

/// The move of the card or the choice at a place on the screen.
fn move_at(game: &Expedition, place: usize) -> Option<Move> {
    match game.fight() {
        Some(fight) => stacks(&fight.hand).get(place).map(|stack| Move::Play(stack.place)),
        None => (place < game.choices().len()).then_some(Move::Choose(place)),
    }
}

pub fn place_of(game: &Expedition, mv: Move) -> Option<Cursor> {
    (0..).map_while(|place| move_at(game, place)).position(|it| it == mv).map(Cursor)
}

fn navigate(cursor: Cursor, game: &Expedition, nav: Nav) -> (Cursor, Option<Move>) {
    let Some(fight) = game.fight() else {
        let count = game.choices().len();
        let at = nav.in_menu(cursor.at(count), count);
        return (Cursor(at), move_at(game, at).filter(|_| nav.chooses()));
    };
    let count = stacks(&fight.hand).len();
    let at = cursor.at(count);
    match nav {
        Nav::Choose if game.moves() == [Move::EndTurn] => (cursor, Some(Move::EndTurn)),
        _ if nav == Nav::Choose || nav == Nav::To(at) => (cursor, move_at(game, at)),
        _ => (Cursor(nav.across(at, count)), None),
    }
}

/// The cards that the digits play. One that has been played keeps its digit until the turn ends.
pub fn numbered(fight: &Fight) -> Vec<Card> {
    fight.hand.iter().chain(&fight.played).copied().sorted().dedup().collect()
}

pub fn move_of_digit(game: &Expedition, place: usize) -> Option<Move> {
    let Some(fight) = game.fight() else { return move_at(game, place) };
    let card = *numbered(fight).get(place)?;
    fight.hand.iter().position(|&held| held == card).map(Move::Play)
}
