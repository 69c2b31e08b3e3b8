//! A run of Delve: a door, a floor, the Gambler, the Peddler, and a door again.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::build::{Build, Change};
use super::door::Door;
use super::event::{Event, Log};
use super::floor::Floor;
use super::gambler::Wager;
use super::moves::{Move, Refusal};
use super::peddler::Shop;
use super::power::Rule;
use super::tables::Tables;
use super::world::World;
use crate::rules::{self, Outcome};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Delve {
    pub world: World,
    /// A row of the table of heroes.
    pub hero: usize,
    pub build: Build,
    pub cleared: Vec<Cleared>,
    pub stage: Stage,
    /// From which a save rebuilds all the rest.
    pub(super) landing: Arc<Landing>,
    pub(super) since_landing: Vec<Move>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Stage {
    Doors(Vec<Door>),
    /// A run that ends in death stays here.
    Floor(Door, Box<Floor>),
    Gambler(Wager),
    Peddler(Shop),
    /// The run is won, and the player may stop or go deeper.
    Stairs,
    Retired,
}

/// A floor that the hero has come through.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cleared {
    pub twist: usize,
    pub life: i32,
    /// All that it paid.
    pub gold: i32,
}

/// How the run stood when the latest doors came into sight.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Landing {
    pub build: Build,
    pub cleared: Vec<Cleared>,
}

impl Delve {
    pub(super) fn at(landing: Landing, hero: usize, world: World) -> Self {
        let doors = Door::all_of(landing.cleared.len() + 1, &landing.build, &world);
        Self {
            world,
            hero,
            build: landing.build.clone(),
            cleared: landing.cleared.clone(),
            stage: Stage::Doors(doors),
            landing: Arc::new(landing),
            since_landing: Vec::new(),
        }
    }

    pub fn tables(&self) -> &Tables {
        &self.world.tables
    }

    /// The number of the floor that the hero is on, or else of the next.
    pub fn floor_number(&self) -> usize {
        self.cleared.len() + 1
    }

    pub fn floor(&self) -> Option<&Floor> {
        if let Stage::Floor(_, floor) = &self.stage { Some(floor) } else { None }
    }

    /// What is added to Scoundrel's rules just now. On a floor, its twist comes first.
    pub fn rules_in_force(&self) -> Vec<Rule> {
        match &self.stage {
            Stage::Floor(door, _) => self.world.rules_of(self.floor_number(), Some(door.twist)),
            _ => self.world.depth_rules().to_vec(),
        }
    }

    pub fn gold(&self) -> i32 {
        self.floor().map_or(self.build.gold, |floor| floor.extras().gold)
    }

    /// A win stands, even if the hero goes deeper and dies.
    pub fn is_won(&self) -> bool {
        self.cleared.len() >= self.world.last_floor()
    }

    pub fn is_dead(&self) -> bool {
        self.floor().is_some_and(|floor| floor.outcome() == Some(Outcome::Lost))
    }

    pub fn allowed_moves(&self) -> Vec<Move> {
        match &self.stage {
            Stage::Doors(doors) => (0..doors.len()).map(Move::Door).collect(),
            Stage::Floor(_, floor) => floor.legal_moves().into_iter().map(Move::Table).collect(),
            Stage::Gambler(_) => vec![Move::Bet, Move::Pass],
            Stage::Peddler(shop) => {
                let mut moves = shop.moves(&self.build);
                moves.retain(|&mv| shop.clone().trade(mv, &self.build, &self.world).is_ok());
                moves.push(Move::Leave);
                moves
            }
            Stage::Stairs => vec![Move::Retire, Move::Deeper],
            Stage::Retired => Vec::new(),
        }
    }

    pub fn after(&self, mv: Move) -> Result<(Self, Vec<Event>), Refusal> {
        let (mut next, mut log) = (self.clone(), Log::kept());
        next.since_landing.push(mv);
        next.make(mv, &mut log)?;
        Ok((next, log.events()))
    }

    fn make(&mut self, mv: Move, log: &mut Log) -> Result<(), Refusal> {
        let number = self.floor_number();
        let is_dead = self.is_dead();
        match (&mut self.stage, mv) {
            (Stage::Doors(doors), Move::Door(place)) => {
                let door = doors.get(place).ok_or(Refusal::NoSuchDoor)?.clone();
                let twist = self.tables().twists[door.twist].rule.name.clone();
                log.tell(|| Event::Descended { floor: number, twist });
                let floor = door.open(number, &self.build, &self.world, log);
                self.stage = Stage::Floor(door, Box::new(floor.ok_or(Refusal::NoSuchDoor)?));
                self.build.wound = 0;
            }
            (Stage::Floor(door, floor), Move::Table(mv)) => {
                floor.play(mv, log)?;
                if floor.outcome() == Some(Outcome::Won) {
                    let (door, floor) = (door.clone(), floor.clone());
                    self.clear(&door, &floor, log)?;
                }
            }
            (&mut Stage::Gambler(wager), Move::Bet) => {
                let is_won = wager.is_won(self.cleared.len(), &self.world);
                let change = if is_won { wager.win } else { wager.lose };
                self.build = self.build.changed(change, self.tables())?;
                log.tell(|| Event::Gambled { is_won, result: change.in_words(self.tables()) });
                self.visit_peddler();
            }
            (Stage::Gambler(_), Move::Pass) => {
                log.tell(|| Event::Passed);
                self.visit_peddler();
            }
            (Stage::Peddler(_), Move::Leave) => {
                let landing = Landing { build: self.build.clone(), cleared: self.cleared.clone() };
                *self = Self::at(landing, self.hero, self.world.clone());
                log.tell(|| Event::Arrived(number));
            }
            (Stage::Peddler(shop), mv) => {
                let (build, event) = shop.trade(mv, &self.build, &self.world)?;
                self.build = build;
                log.tell(|| event);
            }
            (Stage::Stairs, Move::Deeper) => {
                log.tell(|| Event::WentDeeper);
                self.visit_gambler();
            }
            (Stage::Stairs, Move::Retire) => {
                log.tell(|| Event::Retired);
                self.stage = Stage::Retired;
            }

            (Stage::Doors(_), _) => return Err(Refusal::NotNow("choose a door")),
            (Stage::Floor(..), _) if !is_dead => {
                return Err(Refusal::NotNow("face a card, or skip"));
            }
            (Stage::Gambler(_), _) => return Err(Refusal::NotNow("bet or pass")),
            (Stage::Stairs, _) => return Err(Refusal::NotNow("go deeper or retire")),
            (Stage::Floor(..) | Stage::Retired, _) => {
                return Err(Refusal::Table(rules::Refusal::GameOver));
            }
        }
        Ok(())
    }

    fn clear(&mut self, door: &Door, floor: &Floor, log: &mut Log) -> Result<(), Refusal> {
        let (number, life) = (self.floor_number(), floor.dungeon().life());
        let for_life = life / self.tables().numbers.life_for_a_gold;
        let gold = floor.extras().gold - self.build.gold + door.pay + for_life;
        self.build = self.build.changed(Change::Gold(gold), self.tables())?;
        self.cleared.push(Cleared { twist: door.twist, life, gold });
        log.tell(|| Event::Cleared { floor: number, pay: door.pay, for_life });
        if self.is_won() {
            self.stage = Stage::Stairs;
        } else {
            self.visit_gambler();
        }
        Ok(())
    }

    fn visit_gambler(&mut self) {
        match Wager::offer(self.cleared.len(), &self.build, &self.world) {
            Some(wager) => self.stage = Stage::Gambler(wager),
            None => self.visit_peddler(),
        }
    }

    fn visit_peddler(&mut self) {
        self.stage = Stage::Peddler(Shop::open(self.cleared.len(), &self.build, &self.world));
    }
}
