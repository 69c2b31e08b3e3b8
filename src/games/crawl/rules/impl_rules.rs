//! The implementation of [`Rules`] for both realms, and the checks on a loaded state.

use std::sync::Arc;

use itertools::Itertools;

use super::event::Event;
use super::floor::{Floor, Stance, Thing};
use super::hero::LARGEST_STAT;
use super::moves::{Move, Refusal};
use super::state::{Crawl, Points, Setup, State};
use super::tables::{Realm, Tables};
use crate::engine::{Content, Ending, Faults, Game, Impossible, Rules, Seed, Status, Term};

impl Crawl {
    fn is_valid_floor(&self, floor: &Floor) -> bool {
        let tables = &self.tables;
        let size = self.state.floor.tiles.size();
        let monsters = floor.monsters.iter().all(|monster| {
            let species = tables.monsters.get(monster.kind);
            let target =
                if let Stance::Aiming(_, at) = monster.stance { at } else { monster.place };
            [monster.place, target]
                .into_iter()
                .chain(monster.seen_asleep)
                .all(|it| floor.is_inside(it))
                && species.is_some_and(|species| (1..=species.health).contains(&monster.health))
        });
        let things = floor.things.iter().all(|&(place, thing)| {
            floor.is_inside(place)
                && match thing {
                    Thing::Item(item) => item < tables.items.len(),
                    Thing::Weapon(weapon) => weapon < tables.weapons.len(),
                }
        });
        let cells = floor.tiles.places().count();
        let has_room = floor.monsters.len().max(floor.things.len()) <= cells / 2;
        let bait = floor.bait.is_none_or(|(place, _)| floor.is_inside(place));
        let lair = floor.lair.is_none_or(|it| floor.is_inside(it.gate) && floor.is_inside(it.bed));
        has_room
            && bait
            && lair
            && monsters
            && things
            && floor.tiles.size() == size
            && floor.seen.size() == size
    }
}

impl Rules for Crawl {
    const CHECKPOINT_INTERVAL: usize = 256;
    /// Even a quiet step shows where the monsters went.
    const EVERY_MOVE_REVEALS: bool = true;

    type Setup = Setup;
    type Move = Move;
    type Event = Event;
    type Refusal = Refusal;
    type Saved = State;

    fn game(setup: &Setup) -> Game {
        match setup.realm {
            Realm::Caverns => Game::Caverns,
            Realm::Keep => Game::Keep,
        }
    }

    fn mode(setup: &Setup) -> String {
        setup.difficulty.to_string()
    }

    fn content(setup: &Setup) -> Content {
        Tables::built_in_content(setup.realm)
    }

    fn edition(&self) -> i32 {
        self.tables.numbers.edition
    }

    fn start(setup: &Setup, seed: Seed, content: &Content) -> Result<Self, Faults> {
        let tables = Tables::read(setup.realm, content, seed)?;
        Ok(Self::new(setup, seed, Arc::new(tables)))
    }

    fn legal_moves(&self) -> Vec<Move> {
        self.moves()
    }

    fn play(&self, mv: Move) -> Result<(Self, Vec<Event>), Refusal> {
        self.make(mv)
    }

    fn outcome(&self) -> Option<Ending> {
        self.state.ending.clone().map(|(status, cause)| Ending { status, cause })
    }

    fn tally(&self) -> Vec<Term> {
        let State { hero, depth, turn, ending, .. } = &self.state;
        let won = matches!(ending, Some((Status::Won, _)));
        let mut terms = Vec::new();
        if self.tables.realm == Realm::Keep {
            let deaths = i64::from(hero.deaths);
            if won {
                terms.push(Term::new("The dragon slain", 20_000));
            }
            terms.push(Term::new("Turns", -i64::from(*turn)));
            terms.push(Term::new(format!("Deaths: {deaths}, at 500 each"), -500 * deaths));
            let total: i64 = terms.iter().map(|term| term.points).sum();
            if won && total < 0 && self.tables.numbers.has_score_floor {
                terms.push(Term::new("A win is never below zero", -total));
            }
        } else {
            if won {
                terms.push(Term::new("The way out", 500));
            }
            terms.push(Term::new(format!("Depth {depth}, at 100 each"), *depth as i64 * 100));
            terms.push(Term::new("Experience earned", hero.earned));
        }
        terms
    }

    fn whereabouts(&self) -> String {
        format!("depth {}, health {}", self.state.depth, Points(self.state.hero.health).exact())
    }

    fn save(&self) -> State {
        self.state.clone()
    }

    fn load(&self, state: State) -> Result<Self, Impossible> {
        let hero = &state.hero;
        let mut other_floors = state.above.iter().chain(&state.below);
        let floors_are_valid = self.is_valid_floor(&state.floor)
            && other_floors.all(|floor| self.is_valid_floor(floor));
        let fits = (1..=self.tables.numbers.depths).contains(&state.depth)
            && state.scent.size() == state.floor.tiles.size();
        Impossible::unless(fits && floors_are_valid, "no such floor exists")?;

        let stats =
            [hero.full_health / 100, hero.damage, hero.armour, hero.level, hero.peace, hero.washed];
        let in_range =
            stats.iter().chain(&hero.powers).all(|&stat| (0..=LARGEST_STAT).contains(&stat))
                && (0..=hero.full_health).contains(&hero.health);
        let has_gear = hero.pack.len() <= self.tables.weapons.len()
            && hero.carried().all(|weapon| weapon < self.tables.weapons.len())
            && hero.pockets.iter().all(|&item| item < self.tables.items.len())
            && hero.perks.iter().all_unique()
            && hero.kills.len() <= self.tables.monsters.len()
            && hero.perks.iter().all(|&perk| perk < self.tables.perks.len());
        let is_inside = state.floor.is_inside(hero.place);
        Impossible::unless(in_range && has_gear && is_inside, "no such hero could be")?;

        let visible = state.floor.field_of_view(hero.place);
        Ok(Self { tables: self.tables.clone(), state, visible })
    }
}
