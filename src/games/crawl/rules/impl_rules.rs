//! The two realms as the shell sees them.

use std::sync::Arc;

use super::event::Event;
use super::floor::{Floor, Thing};
use super::generate;
use super::grid::Grid;
use super::hero::CEILING;
use super::moves::{Boon, Hand, Move, Refusal, Slot};
use super::state::{Crawl, Hero, Points, Setup, State};
use super::tables::{Realm, Tables};
use super::turn::Turn;
use crate::engine::content::{Content, Faults};
use crate::engine::grid::Direction;
use crate::engine::rng::Seed;
use crate::engine::rules::{Ending, Impossible, Rules, Status, Term};
use crate::engine::text::Word;

/// One engine under two names, since the shell tells games apart by their types.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Crawling<const IS_KEEP: bool>(pub Crawl);

pub type Caverns = Crawling<false>;
pub type Keep = Crawling<true>;

impl Crawl {
    pub fn new(setup: &Setup, seed: Seed, tables: Arc<Tables>) -> Self {
        let (floor, place) = generate::floor(&tables, 1, setup.difficulty.crowding(), seed);
        let mut first_weapons =
            (0..tables.weapons.len()).filter(|&weapon| tables.weapons[weapon].depth == 0);
        let (health, hands) = (tables.health * 100, [first_weapons.next(), first_weapons.next()]);
        let hero = Hero {
            place,
            health,
            full_health: health,
            damage: tables.damage,
            hands,
            pack: first_weapons.collect(),
            ..Hero::default()
        };
        let scent = Grid::new(floor.tiles.size());
        let state = State {
            seed,
            difficulty: setup.difficulty,
            turn: 0,
            hero,
            depth: 1,
            floor,
            above: Vec::new(),
            below: Vec::new(),
            scent,
            ending: None,
        };
        let mut turn = Self { tables, state, visible: Vec::new() }.into_turn();
        turn.look_around();
        turn.game
    }

    fn into_turn(self) -> Turn {
        Turn { tables: self.tables.clone(), game: self, events: Vec::new(), clashed: Vec::new() }
    }

    pub fn make(&self, mv: Move) -> Result<(Self, Vec<Event>), Refusal> {
        self.check(mv)?;
        let mut turn = self.clone().into_turn();
        if turn.act(mv) && turn.game.state.ending.is_none() {
            turn.let_time_pass();
        }
        turn.look_around();
        Ok((turn.game, turn.events))
    }

    pub fn moves(&self) -> Vec<Move> {
        let pack = (0..self.state.hero.pack.len()).flat_map(|place| {
            [
                Move::Wield(place, Hand::Left),
                Move::Wield(place, Hand::Right),
                Move::Drop(Slot::Pack(place)),
            ]
        });
        let others = [
            Move::Wait,
            Move::Stairs,
            Move::Take,
            Move::Drop(Slot::Hand(Hand::Left)),
            Move::Drop(Slot::Hand(Hand::Right)),
        ];
        let all = Direction::ALL
            .iter()
            .copied()
            .map(Move::Step)
            .chain(others)
            .chain(Boon::ALL.iter().copied().map(Move::Upgrade))
            .chain(pack);
        all.filter(|&mv| self.check(mv).is_ok()).collect()
    }

    fn is_sound(&self, floor: &Floor) -> bool {
        let (tables, size) = (&self.tables, self.state.floor.tiles.size());
        let monsters = floor.monsters.iter().all(|monster| {
            floor.is_inside(monster.place)
                && tables
                    .monsters
                    .get(monster.kind)
                    .is_some_and(|species| (1..=species.health).contains(&monster.health))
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
        has_room && monsters && things && floor.tiles.size() == size && floor.seen.size() == size
    }
}

impl<const IS_KEEP: bool> Rules for Crawling<IS_KEEP> {
    type Setup = Setup;
    type Move = Move;
    type Event = Event;
    type Refusal = Refusal;
    type Saved = State;

    fn start(setup: &Setup, seed: Seed, content: &Content) -> Result<Self, Faults> {
        let tables = Tables::read(if IS_KEEP { Realm::Keep } else { Realm::Caverns }, content)?;
        Ok(Self(Crawl::new(setup, seed, Arc::new(tables))))
    }

    fn legal_moves(&self) -> Vec<Move> {
        self.0.moves()
    }

    fn play(&self, mv: Move) -> Result<(Self, Vec<Event>), Refusal> {
        self.0.make(mv).map(|(next, events)| (Self(next), events))
    }

    fn outcome(&self) -> Option<Ending> {
        self.0.state.ending.clone().map(|(status, cause)| Ending { status, cause })
    }

    fn tally(&self) -> Vec<Term> {
        let State { hero, depth, turn, ending, .. } = &self.0.state;
        let won = matches!(ending, Some((Status::Won, _)));
        let (prize, terms) = match IS_KEEP {
            true => (
                Term::new("The dragon slain", 20_000),
                [
                    Term::new("Turns", -i64::from(*turn)),
                    Term::new(
                        format!("Deaths: {}, at 500 each", hero.deaths),
                        -500 * i64::from(hero.deaths),
                    ),
                ],
            ),
            false => (
                Term::new("The way out", 500),
                [
                    Term::new(format!("Depth {depth}, at 100 each"), *depth as i64 * 100),
                    Term::new("Experience earned", hero.earned),
                ],
            ),
        };
        won.then_some(prize).into_iter().chain(terms).collect()
    }

    fn whereabouts(&self) -> String {
        format!("depth {}, health {}", self.0.state.depth, Points(self.0.state.hero.health))
    }

    fn save(&self) -> State {
        self.0.state.clone()
    }

    fn load(&self, state: State) -> Result<Self, Impossible> {
        let (known, hero) = (&self.0, &state.hero);
        let others_are_sound =
            state.above.iter().chain(&state.below).all(|floor| known.is_sound(floor));
        let fits = (1..=known.tables.depths).contains(&state.depth)
            && state.scent.size() == state.floor.tiles.size();
        Impossible::unless(
            fits && others_are_sound && known.is_sound(&state.floor),
            "no such floor exists",
        )?;
        let figures =
            [hero.full_health / 100, hero.damage, hero.armour, hero.level, hero.peace, hero.washed]
                .into_iter()
                .chain(hero.powers);
        let in_range = figures.into_iter().all(|figure| (0..=CEILING).contains(&figure))
            && (0..=hero.full_health).contains(&hero.health);
        let has_gear = hero.pack.len() <= known.tables.weapons.len()
            && hero.carried().all(|weapon| weapon < known.tables.weapons.len());
        Impossible::unless(
            in_range && has_gear && state.floor.is_inside(hero.place),
            "no such hero could be",
        )?;
        Ok(Self(Crawl {
            tables: known.tables.clone(),
            visible: state.floor.field_of_view(hero.place),
            state,
        }))
    }
}
