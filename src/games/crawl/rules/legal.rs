//! Which moves are allowed.

use super::floor::Tile;
use super::moves::{Boon, Hand, Move, Refusal, Slot};
use super::state::{Crawl, State};
use crate::engine::{Direction, Place, Rng, Word, require};

const PERK_STREAM: u64 = 2;

impl Crawl {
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
            Move::Close,
            Move::Perk,
            Move::Trade(Hand::Left),
            Move::Trade(Hand::Right),
            Move::Drop(Slot::Hand(Hand::Left)),
            Move::Drop(Slot::Hand(Hand::Right)),
        ];
        let steps = Direction::ALL.iter().copied().map(Move::Step);
        let upgrades = Boon::ALL.iter().copied().map(Move::Upgrade);
        let pockets = (0..self.state.hero.pockets.len()).map(Move::Use);
        let all = steps.chain(others).chain(upgrades).chain(pack).chain(pockets);
        all.filter(|&mv| self.check(mv).is_ok()).collect()
    }

    pub fn check(&self, mv: Move) -> Result<(), Refusal> {
        let State { hero, floor, .. } = &self.state;
        let tables = &self.tables;
        match mv {
            _ if self.state.ending.is_some() => Err(Refusal::Over),
            Move::Wait => Ok(()),
            Move::Step(way) => {
                let to = hero.place.step(way);
                let can_pass_through = hero.has(Boon::Ghost) && floor.is_inside(to);
                let obstacle =
                    if floor.tile(to) == Tile::Bars { Refusal::Bars } else { Refusal::Wall };
                require(floor.is_open(to) || can_pass_through, obstacle)
            }
            Move::Stairs => {
                require(
                    matches!(floor.tile(hero.place), Tile::Up | Tile::Down),
                    Refusal::NoStairs,
                )?;
                let is_guarded = floor.tile(hero.place) == Tile::Down
                    && floor.monsters.iter().any(|it| tables.monsters[it.kind].guards.is_some());
                require(!is_guarded, Refusal::Guarded)
            }
            Move::Upgrade(boon) => {
                tables.numbers.upgrade(boon).ok_or(Refusal::NotForSale)?;
                self.check_experience()
            }
            Move::Perk => {
                self.perk_on_offer().ok_or(Refusal::NotForSale)?;
                self.check_experience()
            }
            Move::Use(pocket) => require(pocket < hero.pockets.len(), Refusal::EmptyPocket),
            Move::Close => require(self.door_to_close().is_some(), Refusal::NoDoor),
            Move::Trade(hand) => {
                require(tables.numbers.allows_trading, Refusal::NoWeapon)?;
                let held = hero.hands[hand as usize].ok_or(Refusal::NoWeapon)?;
                self.check_weight(tables.weapons[held].weight)
            }
            Move::Take => self.check_weight(0),
            Move::Wield(place, _) | Move::Drop(Slot::Pack(place)) => {
                require(place < hero.pack.len(), Refusal::NoWeapon)
            }
            Move::Drop(Slot::Hand(hand)) => {
                require(hero.hands[hand as usize].is_some(), Refusal::NoWeapon)
            }
        }
    }

    fn check_experience(&self) -> Result<(), Refusal> {
        let cost = self.state.hero.level_cost(&self.tables);
        require(self.state.hero.experience >= cost, Refusal::Experience(cost))
    }

    /// Whether the weapon underfoot can be carried, once so much weight is put down.
    fn check_weight(&self, put_down: i32) -> Result<(), Refusal> {
        let State { hero, floor, .. } = &self.state;
        let weapon = floor.weapon_at(hero.place).ok_or(Refusal::NothingToTake)?;
        let spare = self.tables.numbers.carrying_limit - hero.load(&self.tables) + put_down;
        require(self.tables.weapons[weapon].weight <= spare, Refusal::TooHeavy(spare))
    }

    /// The seed draws one for each level, from those that the hero lacks.
    pub(super) fn perk_on_offer(&self) -> Option<usize> {
        let hero = &self.state.hero;
        let mut perks: Vec<_> = (0..self.tables.perks.len()).collect();
        Rng::stream(self.state.seed, &[PERK_STREAM, hero.level as u64]).shuffle(&mut perks);
        perks.into_iter().find(|perk| !hero.perks.contains(perk))
    }

    pub(super) fn door_to_close(&self) -> Option<Place> {
        let floor = &self.state.floor;
        let is_empty_door =
            |&place: &Place| floor.tile(place) == Tile::Door && floor.is_free(place);
        self.state
            .hero
            .place
            .neighbours()
            .find(is_empty_door)
            .filter(|_| self.tables.numbers.has_doors)
    }
}
