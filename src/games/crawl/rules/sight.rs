//! A crawl as the hero knows it. The screen, travel and the computer player see nothing else.

use super::floor::{EXAMINED, FRESH_SCENT, Monster, Thing, Tile};
use super::moves::Move;
use super::state::{Crawl, Hero, Points};
use super::tables::{Realm, Species, Tables};
use crate::engine::{Place, count};

#[derive(Clone, Copy)]
pub struct Sight<'a>(&'a Crawl);

impl Crawl {
    pub fn sight(&self) -> Sight<'_> {
        Sight(self)
    }
}

impl<'a> Sight<'a> {
    pub fn tables(self) -> &'a Tables {
        &self.0.tables
    }

    pub fn is_keep(self) -> bool {
        self.tables().realm == Realm::Keep
    }

    pub fn hero(self) -> &'a Hero {
        &self.0.state.hero
    }

    pub fn depth(self) -> usize {
        self.0.state.depth
    }

    pub fn turn(self) -> u32 {
        self.0.state.turn
    }

    pub fn size(self) -> (i16, i16) {
        self.0.state.floor.tiles.size()
    }

    pub fn allows(self, mv: Move) -> bool {
        self.0.check(mv).is_ok()
    }

    pub fn is_visible(self, place: Place) -> bool {
        self.0.visible.binary_search(&place).is_ok()
    }

    /// Returns `None` for a cell that the hero has never seen.
    pub fn tile(self, place: Place) -> Option<Tile> {
        let floor = &self.0.state.floor;
        (floor.seen.get(place) > 0).then(|| floor.tile(place))
    }

    pub fn is_open(self, place: Place) -> bool {
        self.tile(place).is_some_and(|tile| tile != Tile::Rock)
    }

    pub fn is_inside(self, place: Place) -> bool {
        self.0.state.floor.is_inside(place)
    }

    pub fn borders_the_unseen(self, place: Place) -> bool {
        place.neighbours().any(|next| self.tile(next).is_none())
    }

    pub(super) fn has_examined(self, place: Place) -> bool {
        self.0.state.floor.seen.get(place) == EXAMINED
    }

    pub fn find(self, tile: Tile) -> Option<Place> {
        self.0.state.floor.find(tile).filter(|&place| self.tile(place).is_some())
    }

    /// The strength of the scent, from 0 to 100. It is 0 on a cell that the hero has never seen.
    pub fn scent(self, place: Place) -> u32 {
        self.tile(place)
            .map_or(0, |_| u32::from(self.0.state.scent.get(place)) * 100 / u32::from(FRESH_SCENT))
    }

    /// The monsters in view, the nearest first.
    pub fn monsters(self) -> Vec<Monster> {
        let mut monsters = self.0.state.floor.monsters.clone();
        monsters.retain(|monster| self.is_visible(monster.place));
        monsters.sort_by_key(|monster| monster.place.distance(self.hero().place));
        monsters
    }

    pub(super) fn monsters_met(self) -> impl Iterator<Item = &'a Monster> {
        self.0.state.floor.monsters.iter().filter(|monster| monster.seen.is_some())
    }

    /// The things that have been seen on this floor, the nearest first.
    pub fn things(self) -> Vec<(Place, Thing)> {
        let mut things = self.0.state.floor.things.clone();
        things.retain(|&(place, _)| self.tile(place).is_some());
        things.sort_by_key(|&(place, _)| place.distance(self.hero().place));
        things
    }

    pub fn monster_at(self, place: Place) -> Option<&'a Monster> {
        let floor = &self.0.state.floor;
        floor.monster_at(place).filter(|_| self.is_visible(place)).map(|at| &floor.monsters[at])
    }

    pub fn thing_at(self, place: Place) -> Option<Thing> {
        let floor = &self.0.state.floor;
        self.tile(place).and(floor.thing_at(place)).map(|at| floor.things[at].1)
    }

    pub fn weapon_underfoot(self) -> Option<usize> {
        self.0.state.floor.weapon_at(self.hero().place)
    }

    pub fn species(self, monster: &Monster) -> &'a Species {
        &self.tables().monsters[monster.kind]
    }

    /// The blows that the hero needs to kill a monster, and that it needs to kill the hero.
    pub fn blows(self, monster: &Monster) -> [Option<u32>; 2] {
        let hero = self.hero();
        let species = self.species(monster);
        let tables = self.tables();
        let needed = |health: i32, blow: i32| {
            (blow > 0).then(|| health.unsigned_abs().div_ceil(blow.unsigned_abs()))
        };
        [
            needed(monster.health, hero.blow_on(species, tables)),
            needed(hero.health, hero.blow_from(species, tables)),
        ]
    }

    /// What a blow of the dragon's would cost now.
    pub fn dragon_blow(self) -> Option<Points> {
        let tables = self.tables();
        let dragon = &tables.monsters[tables.dragon()?];
        Some(Points(self.hero().blow_from(dragon, tables)))
    }

    /// What is at a place: its name, and what is known of it.
    pub fn describe(self, place: Place) -> (String, String) {
        let tables = self.tables();
        if let Some(monster) = self.monster_at(place) {
            let species = self.species(monster);
            let [ours, theirs] = self.blows(monster).map(|blows| {
                blows.map_or("no number of blows".to_owned(), |blows| count(blows as usize, "blow"))
            });
            let health = Points(monster.health);
            let cost = Points(self.hero().blow_from(species, tables));
            let element =
                if self.is_keep() { format!(" {}", species.element) } else { String::new() };
            let resists = species
                .resists
                .map(|element| format!(" It takes half from {element} blows."))
                .unwrap_or_default();
            let text = format!(
                "You kill it in {ours}; it kills you in {theirs}. Health {health}, hits for {cost}{element}. {}.{resists}",
                species.behaviour.text()
            );
            return (species.name.clone(), text);
        }
        if let Some(thing) = self.thing_at(place) {
            let text = match thing {
                Thing::Item(item) => tables.items[item].boon.text(tables.items[item].amount),
                Thing::Weapon(weapon) => tables.weapons[weapon].text(),
            };
            return (tables.name_of(thing).to_owned(), text + ".");
        }
        let (name, text) = match self.tile(place) {
            Some(Tile::Open | Tile::Door) if place == self.hero().place => ("you", "Still alive."),
            None => ("darkness", "You have not seen there."),
            Some(Tile::Rock) => ("wall", "Solid."),
            Some(Tile::Open) => ("floor", "Nothing lies here."),
            Some(Tile::Door) => ("doorway", "Its door is long gone."),
            Some(Tile::Water) => ("pool", "Wade in, and you leave no scent for a while."),
            Some(Tile::Up) => ("stairs up", "The floor above is as you left it."),
            Some(Tile::Down) if self.is_keep() => ("stairs down", "You can come back."),
            Some(Tile::Down) => ("stairs down", "There is no way back."),
        };
        (name.to_owned(), text.to_owned())
    }

    /// The places worth a look: monsters, then things, stairs and pools in view.
    pub fn landmarks(self) -> Vec<Place> {
        let features =
            self.0.visible.iter().copied().filter(|&place| {
                matches!(self.tile(place), Some(Tile::Up | Tile::Down | Tile::Water))
            });
        let things =
            self.things().into_iter().map(|thing| thing.0).filter(|&place| self.is_visible(place));
        let monsters = self.monsters().into_iter().map(|monster| monster.place);
        let mut places = Vec::new();
        for place in monsters.chain(things).chain(features) {
            if !places.contains(&place) {
                places.push(place);
            }
        }
        places
    }

    /// The landmarks, and then the things and stairs that are only remembered.
    pub fn known_places(self) -> Vec<Place> {
        let stairs = [Tile::Down, Tile::Up].into_iter().filter_map(|tile| self.find(tile));
        let remembered = self.things().into_iter().map(|thing| thing.0).chain(stairs);
        self.landmarks().into_iter().chain(remembered.filter(|&it| !self.is_visible(it))).collect()
    }

    /// Describes where a place is from the hero, such as `3 north, 1 east`.
    pub fn bearing(self, place: Place) -> String {
        let here = self.hero().place;
        let legs = [(place.1 - here.1, "south", "north"), (place.0 - here.0, "east", "west")]
            .into_iter()
            .filter(|leg| leg.0 != 0);
        let legs = legs.map(|(steps, onward, back)| {
            format!("{} {}", steps.abs(), if steps > 0 { onward } else { back })
        });
        legs.reduce(|a, b| format!("{a}, {b}")).unwrap_or_else(|| "here".to_owned())
    }
}
