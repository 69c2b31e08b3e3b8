//! What the hero can do, and which moves are allowed.

use std::fmt;
use std::str::FromStr;

use strum::{Display, IntoStaticStr, VariantArray};

use super::floor::Tile;
use super::kinds::Boon;
use super::state::{Crawl, State};
use crate::engine::{Direction, Place, Rng, UnknownMove, Word, place_of, require};

const PERK_STREAM: u64 = 2;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Hand {
    Left,
    Right,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Slot {
    Hand(Hand),
    /// The index counts from 0 here, and from 1 in a move's text form.
    Pack(usize),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Move {
    /// A step into a monster attacks it.
    Step(Direction),
    Wait,
    Stairs,
    Upgrade(Boon),
    Take,
    /// Swaps a weapon of the pack with what the hand holds.
    Wield(usize, Hand),
    Drop(Slot),
    /// Swaps the weapon underfoot with what the hand holds.
    Trade(Hand),
    /// Spends a level on the perk that it offers.
    Perk,
    /// Uses what is in this pocket.
    Use(usize),
    /// Closes a door beside the hero.
    Close,
    /// Pushes the monster beside the hero back by one cell.
    Shove(Direction),
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Step(way) => f.write_str(&way.word()[..1]),
            Self::Wait => f.write_str("wait"),
            Self::Stairs => f.write_str("stairs"),
            Self::Upgrade(boon) => write!(f, "upgrade:{boon}"),
            Self::Take => f.write_str("take"),
            Self::Trade(hand) => write!(f, "trade:{hand}"),
            Self::Perk => f.write_str("upgrade:perk"),
            Self::Use(pocket) => write!(f, "use:{}", pocket + 1),
            Self::Close => f.write_str("close"),
            Self::Shove(way) => write!(f, "shove:{}", &way.word()[..1]),
            Self::Wield(place, hand) => write!(f, "wield:{}:{hand}", place + 1),
            Self::Drop(Slot::Hand(hand)) => write!(f, "drop:{hand}"),
            Self::Drop(Slot::Pack(place)) => write!(f, "drop:{}", place + 1),
        }
    }
}

const ADVICE: &str = "one such as n, e, s, w, wait, shove:n, stairs, upgrade:damage, use:1, \
                      close, take, trade:left, wield:1:left or drop:right";

impl FromStr for Move {
    type Err = UnknownMove;

    fn from_str(text: &str) -> Result<Self, UnknownMove> {
        let lower = text.trim().to_lowercase();

        let mv = match lower.split([':', ' ']).collect::<Vec<_>>()[..] {
            ["wait"] => Some(Self::Wait),
            ["stairs"] => Some(Self::Stairs),
            ["take"] => Some(Self::Take),
            ["close"] => Some(Self::Close),
            ["shove", way] => Direction::from_name(way).map(Self::Shove),
            ["trade", hand] => Hand::read(hand).ok().map(Self::Trade),
            ["use", pocket] => place_of(pocket).map(Self::Use),
            ["upgrade", "perk"] => Some(Self::Perk),
            ["upgrade", boon] => Boon::read(boon).ok().map(Self::Upgrade),
            ["wield", weapon, hand] => place_of(weapon)
                .zip(Hand::read(hand).ok())
                .map(|(place, hand)| Self::Wield(place, hand)),
            ["drop", slot] => Hand::read(slot)
                .ok()
                .map(Slot::Hand)
                .or(place_of(slot).map(Slot::Pack))
                .map(Self::Drop),
            _ => Direction::from_name(&lower).map(Self::Step),
        };
        mv.ok_or_else(|| UnknownMove::new(text, ADVICE))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("The run is over.")]
    Over,
    #[error("A wall is in the way.")]
    Wall,
    #[error("There are no stairs here.")]
    NoStairs,
    #[error("That cannot be bought here.")]
    NotForSale,
    #[error("The next level costs {0} experience.")]
    Experience(i32),
    #[error("There is no weapon here.")]
    NothingToTake,
    #[error("It is too heavy: you can carry {0} more. Drop something first.")]
    TooHeavy(i32),
    #[error("You have no such weapon.")]
    NoWeapon,
    #[error("You carry nothing in that pocket.")]
    EmptyPocket,
    #[error("There is no empty, open door beside you.")]
    NoDoor,
    #[error("The stairs are barred while their guardian lives.")]
    Guarded,
    #[error("Only a ghost can pass the bars.")]
    Bars,
    #[error("There is nothing there to shove.")]
    NothingToShove,
    #[error("It is too great to be shoved.")]
    Unmovable,
    #[error("There is no room behind it.")]
    NoRoomBehind,
}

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
        let shoves = Direction::ALL.iter().copied().map(Move::Shove);
        let upgrades = Boon::ALL.iter().copied().map(Move::Upgrade);
        let pockets = (0..self.state.hero.pockets.len()).map(Move::Use);
        let all = steps.chain(others).chain(upgrades).chain(pack).chain(pockets).chain(shoves);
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
            Move::Shove(way) => self.check_shove(way),
            Move::Trade(hand) => {
                require(tables.numbers.allows_trading, Refusal::NoWeapon)?;
                let wielded = hero.hands[hand as usize].ok_or(Refusal::NoWeapon)?;
                self.check_weight(tables.weapons[wielded].weight)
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

    fn check_shove(&self, way: Direction) -> Result<(), Refusal> {
        let State { hero, floor, .. } = &self.state;
        let has_hands = self.tables.numbers.allows_shoving && !hero.has(Boon::Ghost);
        require(has_hands, Refusal::NothingToShove)?;
        let place = hero.place.step(way);
        let at = floor.monster_at(place).ok_or(Refusal::NothingToShove)?;
        let species = &self.tables.monsters[floor.monsters[at].kind];
        require(!species.is_boss() && !species.is_rooted(), Refusal::Unmovable)?;
        require(floor.is_free(place.step(way)), Refusal::NoRoomBehind)
    }

    fn check_experience(&self) -> Result<(), Refusal> {
        let cost = self.state.hero.level_cost(&self.tables);
        require(self.state.hero.experience >= cost, Refusal::Experience(cost))
    }

    /// Whether the weapon underfoot can be carried, after dropping a weight of `put_down`.
    fn check_weight(&self, put_down: i32) -> Result<(), Refusal> {
        let State { hero, floor, .. } = &self.state;
        let weapon = floor.weapon_at(hero.place).ok_or(Refusal::NothingToTake)?;
        let spare = self.tables.numbers.carrying_limit - hero.load(&self.tables) + put_down;
        require(self.tables.weapons[weapon].weight <= spare, Refusal::TooHeavy(spare))
    }

    /// The perk that the next level offers. The seed draws it from those that the hero lacks.
    pub(super) fn perk_on_offer(&self) -> Option<usize> {
        let hero = &self.state.hero;
        let mut perks: Vec<_> = (0..self.tables.perks.len()).collect();
        Rng::stream(self.state.seed, &[PERK_STREAM, hero.level as u64]).shuffle(&mut perks);
        perks.into_iter().find(|perk| !hero.perks.contains(perk))
    }

    /// An open, empty door beside the hero. Of two, it is the one that a monster has been shoved
    /// out of, or otherwise stands behind.
    pub(super) fn door_to_close(&self) -> Option<Place> {
        if !self.tables.numbers.has_doors {
            return None;
        }
        let State { hero, floor, .. } = &self.state;
        let is_open = |&door: &Place| floor.tile(door) == Tile::Door && floor.is_free(door);
        let is_threatened = |&door: &Place| {
            let is_known =
                |it| self.visible.binary_search(&it).is_ok() && floor.monster_at(it).is_some();
            self.tables.numbers.allows_shoving && door.neighbours().any(is_known)
        };
        hero.place.neighbours().filter(is_open).min_by_key(|door| !is_threatened(door))
    }
}
