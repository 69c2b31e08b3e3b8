//! Scoundrel as the shell sees it.

use super::card::{Card, Kind};
use super::deck::Deck;
use super::dungeon::{Dungeon, Outcome, ROOM_SIZE, State};
use super::event::Event;
use super::hero::{MAX_LIFE, Weapon};
use super::merchant::Wares;
use super::moves::{Move, Refusal};
use super::setup::Setup;
use crate::engine::content::{Content, Faults};
use crate::engine::rng::Seed;
use crate::engine::rules::{Ending, Impossible, Rules, Status, Term};

impl Rules for Dungeon {
    type Setup = Setup;
    type Move = Move;
    type Event = Event;
    type Refusal = Refusal;
    type Saved = State;

    fn start(setup: &Setup, seed: Seed, content: &Content) -> Result<Self, Faults> {
        let wares = if setup.has_merchants() { Wares::read(content)? } else { Wares::default() };
        Ok(Self::with_wares(setup, seed, wares))
    }

    fn legal_moves(&self) -> Vec<Move> {
        self.legal_moves()
    }

    fn play(&self, mv: Move) -> Result<(Self, Vec<Event>), Refusal> {
        self.play(mv)
    }

    fn outcome(&self) -> Option<Ending> {
        let killer = || self.faced().last().map(|card| card.name().to_owned());
        self.outcome().map(|outcome| match outcome {
            Outcome::Won => Ending { status: Status::Won, cause: None },
            Outcome::Lost => Ending { status: Status::Lost, cause: killer() },
        })
    }

    fn tally(&self) -> Vec<Term> {
        if self.is_endless() {
            return vec![Term::new("Value of the monsters slain", self.slain_total())];
        }
        let life = if self.life() > 0 { "Life left" } else { "Life after the last blow" };
        let others = [
            Term::new("Value of the unfought monsters", -self.monsters_left()),
            Term::new("Last potion, at full life", self.bonus()),
        ];
        [Term::new(life, self.life())]
            .into_iter()
            .chain(others.into_iter().filter(|term| term.points != 0))
            .collect()
    }

    fn whereabouts(&self) -> String {
        let lap = if self.is_endless() { format!("lap {}, ", self.lap()) } else { String::new() };
        format!("{lap}room {}, life {}", self.room_number(), self.life())
    }

    fn save(&self) -> State {
        self.state.clone()
    }

    fn load(&self, state: State) -> Result<Self, Impossible> {
        let in_room: Vec<Card> = state.room.into_iter().flatten().collect();
        let piles = [&in_room, &state.unseen, &state.skipped, &state.faced];
        let pack = Deck::new(piles.into_iter().flatten().copied())
            .map_err(|why| Impossible(why.to_string()))?;
        Impossible::unless(
            !pack.has_jokers() || self.bargains().next().is_some(),
            "it has jokers but no merchants",
        )?;
        let dungeon = Self { wares: self.wares.clone(), state };

        let worst_blow = i32::from(Weapon::STRONGEST);
        Impossible::unless(
            (1 - worst_blow..=MAX_LIFE).contains(&dungeon.life()),
            "life is out of range",
        )?;
        let sound = |weapon: &Weapon| {
            [Some(weapon.value), weapon.rating]
                .iter()
                .flatten()
                .all(|n| (1..=Weapon::STRONGEST).contains(n))
                && weapon.slain.iter().all(|card| card.kind() == Kind::Monster)
        };
        Impossible::unless(dungeon.weapon().is_none_or(sound), "no such weapon exists")?;
        let fewest = match (dungeon.deck_size(), dungeon.state.room_begun) {
            _ if dungeon.life() <= 0 => 0,
            (0, _) => usize::from(dungeon.is_endless()),
            (_, true) => 2,
            (_, false) => ROOM_SIZE,
        };
        Impossible::unless(in_room.len() >= fewest, "the room lacks cards")?;
        Ok(dungeon)
    }
}

impl Setup {
    /// The tables that a new game of this setup needs.
    pub(crate) fn content(&self) -> Content {
        if self.has_merchants() { Wares::built_in_content() } else { Content::default() }
    }
}
