//! The [`Rules`] trait for Delve, through which the program runs, saves and scores it.

use std::sync::Arc;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::build::Build;
use super::delver::MOST_GOLD;
use super::event::Event;
use super::moves::{Move, Refusal};
use super::setup::Setup;
use super::state::{Cleared, Delve, Landing, Stage};
use super::tables::Tables;
use super::world::World;
use crate::engine::{
    Content, Ending, Fault, Faults, Game, Impossible, Json, Record, Rules, Run, Seed, Status, Term,
    count, excerpt,
};
use crate::progress::delves::Descent;
use crate::rules::MAX_LIFE;

/// Every blow is deadly long before this floor, so a save that claims more is damaged.
const MOST_FLOORS: usize = 10_000;

/// All that follows from a landing is played again, so a save cannot hold an impossible floor.
#[derive(Serialize, Deserialize)]
pub struct Saved {
    landing: Landing,
    moves: Vec<Move>,
}

impl Delve {
    pub fn new(setup: &Setup, seed: Seed, tables: Arc<Tables>) -> Result<Self, Fault> {
        let hero = setup.hero_in(&tables).map_err(|why| Fault::in_file("the setup", why))?;
        let landing = Landing { build: Build::of(&tables.heroes[hero]), cleared: Vec::new() };
        Ok(Self::at(landing, hero, World { tables, depth: setup.depth, wares: setup.wares, seed }))
    }
}

/// A run's line in the history. A win stands even if the run is abandoned deeper down.
pub fn record(run: &Run<Delve>, date: Timestamp) -> Record {
    let (Setup { hero, depth, .. }, delve) = (run.setup().clone(), run.game());
    let descent = Descent { hero, depth, floors: delve.cleared.len() };
    let record = run.record(date);
    let status = if delve.is_won() { Status::Won } else { record.status };
    Record { status, haul: Some(Json::of(&descent)), ..record }
}

impl Rules for Delve {
    type Setup = Setup;
    type Move = Move;
    type Event = Event;
    type Refusal = Refusal;
    type Saved = Saved;

    fn game(_: &Setup) -> Game {
        Game::Delve
    }

    fn mode(setup: &Setup) -> String {
        format!("{}, depth {}", excerpt(&setup.hero), setup.depth)
    }

    fn content(_: &Setup) -> Content {
        Tables::built_in_content()
    }

    fn start(setup: &Setup, seed: Seed, content: &Content) -> Result<Self, Faults> {
        Ok(Self::new(setup, seed, Arc::new(Tables::read(content)?))?)
    }

    fn legal_moves(&self) -> Vec<Move> {
        self.allowed_moves()
    }

    fn play(&self, mv: Move) -> Result<(Self, Vec<Event>), Refusal> {
        self.after(mv)
    }

    fn outcome(&self) -> Option<Ending> {
        if !self.is_dead() && self.stage != Stage::Retired {
            return None;
        }
        let killer = self.floor().and_then(|floor| floor.dungeon().faced().last());
        Some(Ending {
            status: if self.is_won() { Status::Won } else { Status::Lost },
            cause: killer.map(|card| card.name().to_owned()),
        })
    }

    fn tally(&self) -> Vec<Term> {
        let numbers = &self.tables().numbers;
        let floors = self.cleared.len() as i64;
        let on_floors: i64 = self.cleared.iter().map(|floor| i64::from(floor.gold)).sum();
        let mut terms = vec![
            Term::new(
                format!("{} cleared", count(self.cleared.len(), "floor")),
                floors * i64::from(numbers.floor_score),
            ),
            Term::new("Gold earned", on_floors + i64::from(self.gold() - self.build.gold)),
        ];
        if self.is_won() {
            terms.push(Term::new("For the win", numbers.win_score));
        }
        terms
    }

    fn whereabouts(&self) -> String {
        let number = self.floor_number();
        match self.floor() {
            Some(floor) => format!("floor {number}, life {}", floor.dungeon().life()),
            None => format!("before floor {number}, {} gold", self.gold()),
        }
    }

    fn save(&self) -> Saved {
        Saved { landing: Landing::clone(&self.landing), moves: self.since_landing.clone() }
    }

    fn load(&self, Saved { landing, moves }: Saved) -> Result<Self, Impossible> {
        let tables = self.tables();
        let is_sound = |floor: &Cleared| {
            floor.twist < tables.twists.len()
                && (1..=MAX_LIFE).contains(&floor.life)
                && (-MOST_GOLD..=2 * MOST_GOLD).contains(&floor.gold)
        };
        let is_a_way_down =
            landing.cleared.len() < MOST_FLOORS && landing.cleared.iter().all(is_sound);
        Impossible::unless(is_a_way_down, "no such floors exist")?;
        Impossible::unless(landing.build.is_possible(tables), "no such pack and charms exist")?;
        let mut delve = Self::at(landing, self.hero, self.world.clone());
        for mv in moves {
            (delve, _) = delve.after(mv).map_err(|why| Impossible(why.to_string()))?;
        }
        Ok(delve)
    }
}
