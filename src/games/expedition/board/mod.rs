//! Expedition's map, events and fights: their Model, their messages and their `update`.

mod choice;
mod enemies;
mod fight;
pub mod keys;
mod map;
mod panel;
pub mod view;

use itertools::Itertools;

use super::rules::{
    Campaigns, Card, Event, Expedition, Fight, Move, Setup, forbids_undo, haul_of, stacks,
};
use super::text;
use crate::coach::hint::Hint;
use crate::engine::{Mood, Rules, Run};
use crate::ui::play::{self, HINT_COST};
use crate::ui::widgets::Nav;
use crate::ui::{
    Command, Effect, Finished, Job, Key, List, Out, Picker, Play, Question, Reply, Route, Session,
};

#[derive(Debug, Clone, PartialEq)]
pub struct Board {
    pub play: Play<Expedition>,
    cursor: Cursor,
}

/// A place among the stacks of the hand, or among the choices of an event or a reward.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Cursor(usize);

impl Cursor {
    pub fn at(self, count: usize) -> usize {
        self.0.min(count.saturating_sub(1))
    }
}

#[derive(Debug, Clone, PartialEq)]
pub enum Msg {
    /// Move among the cards of a fight, or the choices of an event.
    Nav(Nav),
    /// Make a move, but ask first if it looks like an accident.
    Move(Move),
    ShowLists,

    Undo,
    Redo,
    Hint,
    Pause,
    Help,
    Back,
    MoveConfirmed(Move),
    UndoConfirmed,
    HintConfirmed,
    /// It names the position that it is for, since play may have moved on.
    HintFound(Box<Expedition>, Hint<Move>),
}

pub fn update(mut board: Board, msg: Msg, session: &Session) -> (Board, Out<Msg>) {
    let out = match msg {
        Msg::Nav(nav) => {
            let (cursor, mv) = navigate(board.cursor, board.play.game(), nav);
            board.cursor = cursor;
            mv.map_or_else(Out::none, |mv| board.attempt(mv, session))
        }
        Msg::Move(mv) => board.attempt(mv, session),
        Msg::ShowLists => Out::pick(Picker::new(text::lists(board.play.game()), 0).map(Msg::Move)),

        Msg::Undo if let Some(why) = forbids_undo(&board.play.run) => Out::warn(why),
        Msg::Undo => board.play.undo_or_ask(Msg::UndoConfirmed, &board.keys(), session),
        Msg::Redo => match board.play.move_to_redo() {
            Ok(mv) => board.make(mv, session),
            Err(why) => Out::warn(why),
        },
        Msg::Hint => {
            let cost = match board.play.run.setup().campaign {
                Some(_) => {
                    "A hint keeps this run out of the high scores. It still counts in your campaign."
                }
                None => HINT_COST,
            };
            board.play.hint_or_ask(board.hint_job(), cost, Msg::HintConfirmed)
        }
        Msg::Pause => Out::go(Route::Pause),
        Msg::Help => Out::go(Route::Help),
        Msg::Back => Out::go(Route::Back),
        Msg::MoveConfirmed(mv) => board.make(mv, session),
        Msg::UndoConfirmed => board.play.undo(&board.keys(), session),
        Msg::HintConfirmed => board.play.find_hint(board.hint_job()),
        Msg::HintFound(game, hint) => {
            if *game == *board.play.game() {
                board.cursor = cursor_on(&game, hint.best).unwrap_or(board.cursor);
                board.play.hint = Some(hint);
            }
            Out::none()
        }
    };
    (board, out)
}

impl Board {
    pub fn open(run: Run<Expedition>, session: &Session) -> (Self, Out<Msg>) {
        let (play, out) = Play::open(run, false, session);
        let out = out.and(finish_if_over(&play.run, session));
        (Self { play, cursor: Cursor::default() }, out)
    }

    /// A digit that the player has not bound plays the card or makes the choice of that number.
    pub fn on_digit(&self, key: Key) -> Option<Msg> {
        move_of_digit(self.play.game(), key.place()?).map(Msg::Move)
    }

    fn attempt(&mut self, mv: Move, session: &Session) -> Out<Msg> {
        match precaution(&self.play.run, mv) {
            Some(question) => Out::ask(question),
            None => self.make(mv, session),
        }
    }

    fn make(&mut self, mv: Move, session: &Session) -> Out<Msg> {
        let saved = match self.play.make(mv, 0, session) {
            Ok(saved) => saved,
            Err(refusal) => return Out::warn(refusal),
        };
        if self.play.run.last_events().iter().any(resets_cursor) {
            self.cursor = Cursor::default();
        }
        saved.and(finish_if_over(&self.play.run, session))
    }

    fn hint_job(&self) -> Job {
        Job::ExpeditionHint(Box::new(self.play.game().clone()))
    }

    pub fn read_line(&self, line: &str) -> Reply<Msg> {
        match line {
            "lists" => {
                Reply::Say(text::lists(self.play.game()).iter().flat_map(List::lines).collect())
            }
            _ => self.play.read_line(line, line.parse()).map(|command| match command {
                Command::Move(mv) => Msg::Move(mv),
                Command::Undo => Msg::Undo,
                Command::Redo => Msg::Redo,
                Command::Hint => Msg::Hint,
            }),
        }
    }
}

/// An event, a fight and each new hand begin with the cursor at the start.
fn resets_cursor(event: &Event) -> bool {
    matches!(
        event,
        Event::Met(_)
            | Event::FightBegan(_)
            | Event::Offered
            | Event::Attacked { .. }
            | Event::Used { .. }
            | Event::Shuffled(_)
    )
}

fn finish_if_over(run: &Run<Expedition>, session: &Session) -> Out<Msg> {
    if run.game().outcome().is_none() {
        return Out::none();
    }
    let usual = Finished::new(run.clone().into(), session.now.date);
    let haul = haul_of(run);
    if haul.as_ref().is_some_and(|haul| haul.last_dungeon) {
        let ending = Route::CampaignEnd(Box::new(run.clone()));
        return Out::effect(Effect::Finish(Box::new(usual.record))).and(Out::go(ending));
    }
    let experience = haul.as_ref().map_or(0, |haul| haul.experience);
    let setback = haul.and_then(|haul| haul.setback);
    let loss = setback.and_then(|setback| text::loss(run.game(), run.setup(), &setback));
    let (reward, warning) = match loss {
        Some(loss) => (Some((Mood::Bad, loss.label)), Out::warn(loss.sentence)),
        None if experience > 0 => {
            (Some((Mood::Good, format!("Experience +{experience}"))), Out::none())
        }
        None => (None, Out::none()),
    };
    play::finish(Finished {
        reward,
        arguments: can_be_shared(run).then(|| format!("expedition --seed {}", run.header().seed)),
        next: ("Back to town", Route::Town),
        ..usual
    })
    .and(warning)
}

/// A friend has no campaign, so only the first dungeon with the starting deck can be shared.
fn can_be_shared(run: &Run<Expedition>) -> bool {
    let starting_deck = Campaigns::new(&run.game().tables).current.deck;
    let deck = run.setup().deck.clone().filter(|deck| *deck != starting_deck);
    Setup { deck, campaign: None, has_experience: false, ..run.setup().clone() } == Setup::default()
}

/// What to ask before a move that looks like an accident.
fn precaution(run: &Run<Expedition>, mv: Move) -> Option<Question<Msg>> {
    let game = run.game();
    game.check(mv).ok()?;
    let is_boss = |way| {
        game.map().iter().any(|room| room.place == game.room().place.step(way) && room.has_boss())
    };
    let (title, text) = match mv {
        Move::Go(way) if is_boss(way) => {
            let trick = text::boss_trick(game).map(|trick| trick + " ").unwrap_or_default();
            let (health, hand) = (game.state.health, game.hand_size());
            let text = format!(
                "{trick}Beating the boss takes you home with your loot. There is no fleeing. You have {health} health and a hand of {hand}. Go in?"
            );
            ("The boss's door", text)
        }
        _ if let Some(card) = game.wasted_by(mv) => (
            "Use it up?",
            format!(
                "{} would do next to nothing now, and is then gone for good.",
                game.card_name(card)
            ),
        ),
        Move::Leave => ("Go home?", text::cost_of_leaving(run)),
        Move::EndTurn if game.incoming() >= game.state.health && game.moves().len() > 1 => (
            "This would kill you",
            format!(
                "The enemies will deal {}, and you still have cards to play. End your turn?",
                game.incoming()
            ),
        ),
        Move::EndTurn if game.fight().is_some_and(has_played_nothing) && game.moves().len() > 1 => {
            (
                "Play nothing?",
                "You have not played a card this turn. End it, and discard your hand?".to_owned(),
            )
        }
        _ => return None,
    };
    Some(Question::precaution(title, &text, Msg::MoveConfirmed(mv)))
}

/// Tables with no limit on plays do not count them.
fn has_played_nothing(fight: &Fight) -> bool {
    fight.plays == 0 && fight.played.is_empty()
}

/// The move of the card or the choice at a place on the screen.
fn move_at(game: &Expedition, place: usize) -> Option<Move> {
    match game.fight() {
        Some(fight) => stacks(&fight.hand).get(place).map(|stack| Move::Play(stack.place)),
        None => (place < game.choices().len()).then_some(Move::Choose(place)),
    }
}

fn cursor_on(game: &Expedition, mv: Move) -> Option<Cursor> {
    (0..).map_while(|place| move_at(game, place)).position(|it| it == mv).map(Cursor)
}

fn navigate(cursor: Cursor, game: &Expedition, nav: Nav) -> (Cursor, Option<Move>) {
    let Some(fight) = game.fight() else {
        let count = game.choices().len();
        let at = nav.in_menu(cursor.at(count), count);
        return (Cursor(at), if nav.chooses() { move_at(game, at) } else { None });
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

fn move_of_digit(game: &Expedition, place: usize) -> Option<Move> {
    let Some(fight) = game.fight() else { return move_at(game, place) };
    let card = *numbered(fight).get(place)?;
    fight.hand.iter().position(|&held| held == card).map(Move::Play)
}
