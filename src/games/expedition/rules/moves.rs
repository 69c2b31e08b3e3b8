//! What a player can do in the dungeon: which moves are allowed, and what each would do.

use std::fmt;
use std::str::FromStr;

use itertools::Itertools;

use super::combat::{Action, LARGEST_NUMBER};
use super::effect::Verb;
use super::enemy::{Enemy, SkillEffect};
use super::event::Event;
use super::rooms::ENTRANCE;
use super::state::{Card, Expedition, Loot, Phase};
use crate::engine::{Direction, Seed, Status, UnknownMove, Word, place_of, require};

/// An outcome that is the same in this many tries is taken to be certain.
const TRIES: u64 = 24;

/// Indices count from 0 here, and from 1 in a move's text form.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Move {
    Go(Direction),
    Take(Loot),
    /// Casts a card from the deck list, between fights.
    Cast(usize),
    /// Goes home. This is only allowed at the entrance.
    Leave,
    /// Picks one of an event's choices, or a reward.
    Choose(usize),
    /// Plays a card from the hand.
    Play(usize),
    EndTurn,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Go(way) => write!(f, "{way}"),
            Self::Take(loot) => write!(f, "take:{loot}"),
            Self::Cast(place) => write!(f, "cast:{}", place + 1),
            Self::Leave => f.write_str("leave"),
            Self::Choose(choice) => write!(f, "choose:{}", choice + 1),
            Self::Play(place) => write!(f, "play:{}", place + 1),
            Self::EndTurn => f.write_str("end"),
        }
    }
}

const ADVICE: &str = "one such as north, take:coin, cast:3, leave, choose:1, play:2 or end";

impl FromStr for Move {
    type Err = UnknownMove;

    fn from_str(text: &str) -> Result<Self, UnknownMove> {
        let lower = text.trim().to_lowercase();
        let (verb, object) = lower.split_once([':', ' ']).unwrap_or((&lower, ""));

        let mv = match (verb, object) {
            ("take", _) => Loot::read(object).ok().map(Self::Take),
            ("cast", _) => place_of(object).map(Self::Cast),
            ("choose", _) => place_of(object).map(Self::Choose),
            ("play", _) => place_of(object).map(Self::Play),
            ("leave", "") => Some(Self::Leave),
            ("end", "") => Some(Self::EndTurn),
            _ => Direction::from_name(&lower).map(Self::Go),
        };
        mv.ok_or_else(|| UnknownMove::new(text, ADVICE))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("The expedition is over.")]
    Over,
    #[error("A fight cannot be fled. Play a card, or end your turn.")]
    Fighting,
    #[error("You have no plays left. End your turn.")]
    NoPlays,
    #[error("You must make your choice first.")]
    Choosing,
    #[error("That is not something that you can do now.")]
    NotNow,
    #[error("There is no door that way.")]
    NoDoor,
    #[error("There is no {0} here.")]
    NoLoot(Loot),
    #[error("You can only leave from the entrance.")]
    NotAtTheEntrance,
    #[error("There is no such card.")]
    NoCard,
    #[error("Loot does nothing but take up room.")]
    OnlyLoot,
    #[error("That card works only in a fight.")]
    NeedsAFight,
    #[error("That card has been cast on the map once in this dungeon.")]
    AlreadyCast,
    #[error("You do not carry enough loot.")]
    CannotPay,
}

impl Expedition {
    pub fn check(&self, mv: Move) -> Result<(), Refusal> {
        match (&self.state.phase, mv) {
            (Phase::Over { .. }, _) => Err(Refusal::Over),
            (Phase::Fight(fight), Move::Play(place)) => {
                require(self.plays_left().is_none_or(|left| left > 0), Refusal::NoPlays)?;
                kind_at(&fight.hand, place).map(drop)
            }
            (Phase::Fight(_), Move::EndTurn) => Ok(()),
            (Phase::Fight(_), _) => Err(Refusal::Fighting),
            (&Phase::Event(event), Move::Choose(choice)) => {
                let (_, effects) =
                    self.tables.events[event].choices.get(choice).ok_or(Refusal::NotNow)?;
                let toll: i32 = effects
                    .iter()
                    .filter(|effect| effect.verb == Verb::Toll)
                    .map(|effect| effect.amount)
                    .sum();
                require(toll <= self.loot_cards() as i32, Refusal::CannotPay)
            }
            (Phase::Reward { offers, .. }, Move::Choose(choice)) => {
                require(choice < offers.len(), Refusal::NotNow)
            }
            (Phase::Event(_) | Phase::Reward { .. }, _) => Err(Refusal::Choosing),
            (Phase::Exploring, Move::Go(way)) => {
                require(self.room_at(self.room().place.step(way)).is_some(), Refusal::NoDoor)
            }
            (Phase::Exploring, Move::Take(loot @ Loot::Coin)) => {
                require(self.room().coins > 0, Refusal::NoLoot(loot))
            }
            (Phase::Exploring, Move::Take(loot @ Loot::Crystal)) => {
                require(self.room().crystals > 0, Refusal::NoLoot(loot))
            }
            (Phase::Exploring, Move::Leave) => {
                require(self.room().place == ENTRANCE, Refusal::NotAtTheEntrance)
            }
            (Phase::Exploring, Move::Cast(place)) => {
                let kind = kind_at(&self.state.deck, place)?;
                require(self.tables.cards[kind].works_between_fights(), Refusal::NeedsAFight)?;
                let copies =
                    self.state.deck.iter().filter(|&&card| card == Card::Kind(kind)).count();
                let casts = self.state.cast.iter().filter(|&&cast| cast == kind).count();
                require(casts < copies, Refusal::AlreadyCast)
            }
            (Phase::Exploring, Move::Choose(_) | Move::Play(_) | Move::EndTurn) => {
                Err(Refusal::NotNow)
            }
        }
    }

    pub fn moves(&self) -> Vec<Move> {
        let cards =
            (0..self.state.deck.len()).flat_map(|place| [Move::Play(place), Move::Cast(place)]);
        let others = [
            Move::Take(Loot::Coin),
            Move::Take(Loot::Crystal),
            Move::Choose(0),
            Move::Choose(1),
            Move::Choose(2),
            Move::Choose(3),
            Move::Leave,
            Move::EndTurn,
        ];
        let all = Direction::ALL.iter().copied().map(Move::Go).chain(cards).chain(others);
        all.filter(|&mv| self.check(mv).is_ok()).collect()
    }

    pub fn make(&self, mv: Move) -> Result<(Self, Vec<Event>), Refusal> {
        self.check(mv)?;
        let mut action = Action { game: self.clone(), events: Vec::new() };
        match (mv, &self.state.phase) {
            (Move::Play(place), Phase::Fight(fight)) => {
                action.play_card(place, kind_at(&fight.hand, place)?)
            }
            (Move::Choose(choice), &Phase::Event(event)) => {
                action.choose(&self.tables.events[event].choices[choice])
            }
            (Move::Choose(choice), Phase::Reward { offers, boss }) => {
                action.take_reward(offers[choice], *boss)
            }
            (Move::Play(_) | Move::Choose(_), _) => return Err(Refusal::NotNow),
            (Move::EndTurn, _) => action.end_turn(),
            (Move::Go(way), _) => action.step(way),
            (Move::Take(loot), _) => action.take(loot),
            (Move::Cast(place), _) => action.cast(kind_at(&self.state.deck, place)?),
            (Move::Leave, _) => {
                action.game.state.phase = Phase::Over { status: Status::Retreated, cause: None };
                action.events.push(Event::WentHome);
            }
        }
        Ok((action.game, action.events))
    }

    /// Makes a move on the player's view, so that the result cannot reveal anything hidden.
    fn try_move(&self, mv: Move, seed: u64) -> Option<Self> {
        self.player_view(Seed(seed)).make(mv).ok().map(|(next, _)| next)
    }

    /// The health that each enemy would lose to a card in the hand.
    pub fn preview(&self, place: usize) -> Vec<i32> {
        let (Some(fight), Some(next)) = (self.fight(), self.try_move(Move::Play(place), 0)) else {
            return Vec::new();
        };
        let survivors = next.fight().map_or(&[][..], |fight| &fight.enemies);
        let health_left = |number| {
            survivors.iter().find(|enemy| enemy.number == number).map_or(0, |enemy| enemy.health)
        };
        fight.enemies.iter().map(|enemy| enemy.health - health_left(enemy.number)).collect()
    }

    /// The least and the most health that would be left, if this card were played and the turn
    /// then ended.
    pub fn health_after(&self, place: usize) -> Option<(i32, i32)> {
        let tries = (0..TRIES).filter_map(|seed| self.try_move(Move::Play(place), seed));
        tries.map(|next| (next.state.health - next.incoming()).max(0)).minmax().into_option()
    }

    /// An intent in words: the skill's name, and what it will do.
    pub fn describe_intent(&self, enemy: &Enemy) -> (&str, String) {
        let Some((skill, amount)) = self.intent(enemy) else {
            return ("Out of position", self.describe_step(enemy).to_owned());
        };
        let plan = match (skill.effect, self.blow(enemy, skill)) {
            (SkillEffect::Thorns, blow @ 1..) => format!("thorns {amount}, hits {blow}"),
            (effect, _) => effect.plan(amount),
        };
        (&skill.name, plan)
    }

    /// Others may move too, so the turn is tried out to see where this enemy comes to stand.
    fn describe_step(&self, enemy: &Enemy) -> &'static str {
        let stands = |game: &Self| {
            let row = &game.fight()?.enemies;
            Some((row.iter().position(|other| other.number == enemy.number)?, row.len()))
        };
        let mut survivor = self.clone();
        survivor.state.health = LARGEST_NUMBER;
        let after = survivor.try_move(Move::EndTurn, 0).and_then(|next| stands(&next));
        match after {
            _ if after == stands(self) => "waits",
            None | Some((_, 1)) => "waits",
            Some((0, _)) => "moves to front",
            Some((place, row)) if place + 1 == row => "moves to back",
            Some((_, 3)) => "moves to middle",
            Some((1, _)) => "moves to 2nd place",
            Some(_) => "moves to 3rd place",
        }
    }

    /// The consumable that a move would use up for less than a third of its first effect, which
    /// is what it is bought for.
    pub fn wasted_by(&self, mv: Move) -> Option<Card> {
        let card = match mv {
            Move::Play(place) => *self.fight()?.hand.get(place)?,
            Move::Cast(place) => *self.state.deck.get(place)?,
            _ => return None,
        };
        let Card::Kind(kind) = card else { return None };
        if !self.tables.cards[kind].consumable {
            return None;
        }
        let health = |game: &Self| -> i32 {
            game.fight().iter().flat_map(|fight| &fight.enemies).map(|enemy| enemy.health).sum()
        };
        let next = self.try_move(mv, 0)?;
        let effect = *self.effects(kind).first()?;
        let gained = match effect.verb {
            Verb::Heal => next.state.health - self.state.health,
            Verb::Rest => self.state.fatigue - next.state.fatigue,
            Verb::Near | Verb::Far | Verb::Sweep => health(self) - health(&next),
            _ => effect.amount,
        };
        (gained * 3 < effect.amount).then_some(card)
    }
}

fn kind_at(cards: &[Card], place: usize) -> Result<usize, Refusal> {
    match cards.get(place) {
        Some(&Card::Kind(kind)) => Ok(kind),
        Some(Card::Loot(_)) => Err(Refusal::OnlyLoot),
        None => Err(Refusal::NoCard),
    }
}
