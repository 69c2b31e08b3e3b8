//! Expedition's map, events and fights.

use super::act::Act;
use crate::app::command::Scope;
use crate::app::nav::Nav;
use crate::app::picker::{Item, List, Picker};
use crate::engine::any::AnyMove;
use crate::engine::grid::Direction;
use crate::games::expedition::rules::{Card, Event, Expedition, Move, Phase};

/// A place among the stacks of the hand, or among an event's choices.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Cursor(usize);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Msg {
    Make(Move),
    Piles,
}

/// Equal cards, shown as one.
#[derive(Debug, Clone, Copy)]
pub struct Stack {
    pub card: Card,
    pub copies: usize,
    /// Of the first of them, in the pile.
    pub place: usize,
}

pub fn stacks(pile: &[Card]) -> Vec<Stack> {
    let mut place = 0;
    let stack = |same: &[Card]| {
        place += same.len();
        Stack { card: same[0], copies: same.len(), place: place - same.len() }
    };
    pile.chunk_by(|a, b| a == b).map(stack).collect()
}

pub fn scope(game: &Expedition) -> Scope {
    match game.state.phase {
        Phase::Fight(_) => Scope::Fight,
        Phase::Event(_) => Scope::Encounter,
        Phase::Exploring | Phase::Over { .. } => Scope::Map,
    }
}

fn make(mv: Move) -> Act {
    Act::Move(AnyMove::Expedition(mv))
}

impl Cursor {
    pub fn at(self, count: usize) -> usize {
        self.0.min(count.saturating_sub(1))
    }

    pub fn navigate(self, game: &Expedition, nav: Nav) -> (Self, Act) {
        match &game.state.phase {
            Phase::Fight(fight) => {
                let hand = stacks(&fight.hand);
                let at = self.at(hand.len());
                match hand.get(at).filter(|_| nav == Nav::Choose || nav == Nav::To(at)) {
                    Some(stack) => (self, make(Move::Play(stack.place))),
                    None => (Self(nav.across(at, hand.len())), Act::Nothing),
                }
            }
            Phase::Event(_) => {
                let at = nav.in_menu(self.at(2), 2);
                (
                    Self(at),
                    if matches!(nav, Nav::Choose | Nav::To(_)) {
                        make(Move::Choose(at))
                    } else {
                        Act::Nothing
                    },
                )
            }
            Phase::Exploring | Phase::Over { .. } => {
                (self, direction(nav).map_or(Act::Nothing, |way| make(Move::Go(way))))
            }
        }
    }

    pub fn after(self, event: &Event) -> Self {
        if matches!(
            event,
            Event::Met(_) | Event::FightBegan(_) | Event::Attacked { .. } | Event::Used { .. }
        ) {
            Self(0)
        } else {
            self
        }
    }
}

fn direction(nav: Nav) -> Option<Direction> {
    let ways = [
        (Nav::Up, Direction::North),
        (Nav::Right, Direction::East),
        (Nav::Down, Direction::South),
        (Nav::Left, Direction::West),
    ];
    ways.into_iter().find(|&(key, _)| key == nav).map(|(_, way)| way)
}

pub fn update(game: &Expedition, msg: Msg) -> Act {
    match msg {
        Msg::Make(mv) => make(mv),
        Msg::Piles => Act::Show(Picker::new(lists(game), 0)),
    }
}

/// The deck, a fight's piles, and the relics.
pub fn lists(game: &Expedition) -> Vec<List> {
    let list = |title: &str, pile: &[Card], castable: bool| {
        let mut sorted = pile.to_vec();
        sorted.sort();
        let items = stacks(&sorted).into_iter().map(|Stack { card, copies, place }| {
            let mv = Some(Move::Cast(place)).filter(|&mv| castable && game.check(mv).is_ok());
            Item {
                mv: mv.map(AnyMove::Expedition),
                ..Item::new(format!("{} ×{copies}", game.card_name(card)), game.card_text(card))
            }
        });
        List::new(format!("{title} {}", pile.len()), items)
    };
    let mut lists = vec![list("Deck", &game.state.deck, true)];
    if let Some(fight) = game.fight() {
        lists.push(list("Draw pile", &fight.draw, false));
        lists.push(list("Discards", &fight.discards, false));
        lists.push(list("Played", &[fight.played.as_slice(), &fight.spent].concat(), false));
    }
    let relics = game.state.relics.iter().map(|&(kind, charges)| {
        let relic = &game.tables.relics[kind];
        Item::new(format!("{} ({charges})", relic.name), relic.text())
    });
    lists.push(List::new("Relics", relics));
    lists
}

pub fn doubt(game: &Expedition, mv: Move) -> Option<(String, String)> {
    game.check(mv).ok()?;
    let is_boss = |way| {
        game.map().iter().any(|room| room.place == game.room().place.step(way) && room.has_boss())
    };
    let (title, text) = match mv {
        Move::Go(way) if is_boss(way) => {
            let hand = game.hand_size();
            (
                "The boss's door",
                format!(
                    "Beating the boss takes you home with your loot. There is no fleeing. You have {} health and a hand of {hand}. Go in?",
                    game.state.health
                ),
            )
        }
        Move::Leave => ("Go home?", "You keep your loot, but earn no experience.".to_owned()),
        Move::EndTurn if game.incoming() >= game.state.health && game.moves().len() > 1 => (
            "This would kill you",
            format!(
                "The enemies will deal {}, and you still have cards to play. End your turn?",
                game.incoming()
            ),
        ),
        _ => return None,
    };
    Some((title.to_owned(), text))
}

pub fn tip(game: &Expedition) -> &'static str {
    match &game.state.phase {
        Phase::Fight(fight) if fight.turn == 1 => {
            "Cards cost nothing: play them all. Block is gone after the enemies act."
        }
        Phase::Fight(_) => "Most skills need a position: drag or push an enemy to spoil its plan.",
        Phase::Event(_) => "Every event comes only once in a dungeon.",
        _ if game.room().loot() > 0 => {
            "More loot pays more for each piece, but is dead weight in a fight."
        }
        _ if game.state.fatigue == 0 => {
            "Find the boss and beat it. Every third step costs a card from your hand."
        }
        _ => "Between fights, you can cast Bandage or Spyglass from the deck list.",
    }
}
