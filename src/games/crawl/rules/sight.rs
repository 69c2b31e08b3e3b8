//! A crawl as the hero knows it. The screen, travel and the computer player see nothing else.

use itertools::Itertools;

use super::floor::{EXAMINED, FRESH_SCENT, Lair, Monster, Stance, Thing, Tile};
use super::kinds::Species;
use super::moves::Move;
use super::state::{Crawl, Hero};
use super::tables::{Perk, Realm, Tables};
use crate::engine::{Place, Seed};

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
        self.tile(place).is_some_and(Tile::is_open)
    }

    pub fn is_inside(self, place: Place) -> bool {
        self.0.state.floor.is_inside(place)
    }

    pub fn borders_the_unseen(self, place: Place) -> bool {
        place.neighbours().any(|next| self.tile(next).is_none())
    }

    pub fn cells_seen(self) -> usize {
        self.0.state.floor.seen.places_with(|seen| seen > 0).count()
    }

    pub fn has_examined(self, place: Place) -> bool {
        self.0.state.floor.seen.get(place) == EXAMINED
    }

    pub fn find(self, tile: Tile) -> Option<Place> {
        self.0.state.floor.find(tile).filter(|&place| self.tile(place).is_some())
    }

    /// The strength of the scent, which is 100 under a walking hero. It is 0 on a cell never seen.
    pub fn scent(self, place: Place) -> u32 {
        if self.tile(place).is_none() {
            return 0;
        }
        u32::from(self.0.state.scent.get(place)) * 100 / u32::from(FRESH_SCENT)
    }

    /// The monsters in view, the nearest first.
    pub fn monsters(self) -> Vec<Monster> {
        let mut monsters = self.0.state.floor.monsters.clone();
        monsters.retain(|monster| self.is_visible(monster.place));
        monsters.sort_by_key(|monster| monster.place.distance(self.hero().place));
        monsters
    }

    /// The monsters out of sight that were last seen rooted or asleep, as they were then.
    pub fn remembered_monsters(self) -> Vec<Monster> {
        let remembered = |monster: &Monster| match monster.seen_asleep {
            Some(_) if self.was_heard_waking(monster) => None,
            Some(place) => Some(Monster::new(monster.kind, place, Stance::Asleep, self.tables())),
            None if monster.seen.is_some() && self.species(monster).is_rooted() => Some(*monster),
            None => None,
        };
        let monsters = self.0.state.floor.monsters.iter().filter_map(remembered);
        monsters.filter(|monster| !self.is_visible(monster.place)).collect()
    }

    /// The dragon's waking is told wherever the hero is, and so is the fall of a lair's gate.
    fn was_heard_waking(self, monster: &Monster) -> bool {
        let is_loud =
            Some(monster.kind) == self.tables().dragon() || self.is_in_lair(monster.place);
        is_loud && monster.stance != Stance::Asleep
    }

    pub fn known_monsters(self) -> Vec<Monster> {
        [self.monsters(), self.remembered_monsters()].concat()
    }

    pub fn known_monster_at(self, place: Place) -> Option<Monster> {
        self.known_monsters().into_iter().find(|monster| monster.place == place)
    }

    /// The things that have been seen on this floor, the nearest first.
    pub fn things(self) -> Vec<(Place, Thing)> {
        let mut things = self.0.state.floor.things.clone();
        things.retain(|&(place, _)| self.tile(place).is_some());
        things.sort_by_key(|&(place, _)| place.distance(self.hero().place));
        things
    }

    pub fn monster_at(self, place: Place) -> Option<&'a Monster> {
        if !self.is_visible(place) {
            return None;
        }
        let floor = &self.0.state.floor;
        floor.monster_at(place).map(|at| &floor.monsters[at])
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

    pub fn lair(self) -> Option<Lair> {
        self.0.state.floor.lair
    }

    pub fn is_in_lair(self, place: Place) -> bool {
        self.0.state.floor.is_in_lair(place)
    }

    /// The monster whose roars reach the hero. It is heard even from behind a pillar.
    pub(super) fn roaring_monster(self) -> Option<&'a Monster> {
        self.0.state.floor.monsters.iter().find(|monster| self.hears(monster))
    }

    pub fn turns_until_dawn(self) -> Option<i64> {
        self.hero().turns_until_dawn(self.turn(), self.tables())
    }

    /// A crawl that holds only what the hero knows, in which moves can be tried out. Unseen ground
    /// is rock there, and chance falls otherwise.
    pub fn imagine(self) -> Crawl {
        let mut game = self.0.clone();
        let state = &mut game.state;
        state.seed = Seed(0);
        state.above.clear();
        state.below.clear();
        // Marks and roars give away a monster that is out of sight.
        state.floor.monsters.retain(|it| {
            self.is_visible(it.place) || matches!(it.stance, Stance::Aiming(..)) || self.hears(it)
        });
        state.floor.things = self.things();
        state.floor.dig_all(self.0.state.floor.seen.places_with(|seen| seen == 0), Tile::Rock);
        game
    }

    /// The cells that monsters are about to strike, each with what that would cost.
    pub fn marks(self) -> Vec<(Place, i32)> {
        let of_monster = |monster: Monster| {
            let species = self.species(&monster);
            let cost = self.cost_of_blow(species, species.heavy_damage);
            monster.marks(&self.0.state.floor).into_iter().map(move |place| (place, cost))
        };
        // Monsters aim only in view, so a mark is known even if the monster is now out of sight.
        let aiming =
            self.0.state.floor.monsters.iter().filter(|it| matches!(it.stance, Stance::Aiming(..)));
        aiming.copied().flat_map(of_monster).collect()
    }

    pub fn is_narrow(self, place: Place) -> bool {
        self.0.state.floor.is_narrow(place)
    }

    pub fn bait(self) -> Option<Place> {
        self.0.state.floor.bait.map(|(place, _)| place)
    }

    pub fn perk_on_offer(self) -> Option<&'a Perk> {
        self.0.perk_on_offer().map(|perk| &self.tables().perks[perk])
    }

    /// The rumours of the floors reached so far.
    pub fn rumours(self) -> Vec<String> {
        let deepest = self.depth() + self.0.state.below.len();
        self.tables().rumours().into_iter().take(deepest).collect()
    }

    /// The places worth a look: monsters, then things, stairs, pools and gates in view.
    pub fn landmarks(self) -> Vec<Place> {
        let features = self.0.visible.iter().copied().filter(|&place| {
            matches!(self.tile(place), Some(Tile::Up | Tile::Down | Tile::Water | Tile::Gate))
        });
        let things =
            self.things().into_iter().map(|thing| thing.0).filter(|&place| self.is_visible(place));
        let monsters = self.monsters().into_iter().map(|monster| monster.place);
        monsters.chain(things).chain(features).unique().collect()
    }

    /// The landmarks, and then the monsters, things and stairs that are only remembered.
    pub fn known_places(self) -> Vec<Place> {
        let stairs = [Tile::Down, Tile::Up].into_iter().filter_map(|tile| self.find(tile));
        let monsters = self.remembered_monsters().into_iter().map(|monster| monster.place);
        let remembered =
            monsters.chain(self.things().into_iter().map(|thing| thing.0)).chain(stairs);
        self.landmarks().into_iter().chain(remembered).unique().collect()
    }
}
