//! A crawl as the hero knows it. The screen, travel and the computer player see nothing else.

use itertools::Itertools;

use super::floor::{EXAMINED, FRESH_SCENT, Monster, Stance, Thing, Tile};
use super::kinds::Species;
use super::moves::Move;
use super::state::{Crawl, Hero, Points};
use super::tables::{Perk, PerkEffect, Realm, Tables};
use crate::engine::{Place, count, joined};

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
            Some(place) => Some(Monster::new(monster.kind, place, Stance::Asleep, self.tables())),
            None if monster.seen.is_some() && self.species(monster).is_rooted() => Some(*monster),
            None => None,
        };
        let monsters = self.0.state.floor.monsters.iter().filter_map(remembered);
        monsters.filter(|monster| !self.is_visible(monster.place)).collect()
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

    /// The hero's next blow on a monster, in hundredths.
    pub fn blow_on(self, monster: &Monster) -> i32 {
        let (hero, tables, species) = (self.hero(), self.tables(), self.species(monster));
        let mut percent = 100;
        if monster.is_defenceless() {
            percent += 100 + hero.perk(PerkEffect::Riposte, tables);
        }
        if monster.health == species.health {
            percent += hero.perk(PerkEffect::Ambush, tables);
        }
        let blow = i64::from(hero.blow_on(species, tables)) * i64::from(percent) / 100;
        blow.min(i32::MAX.into()) as i32
    }

    /// What a monster's blow of `damage` costs the hero after armour and resistance, in hundredths.
    pub fn cost_of_blow(self, species: &Species, damage: i32) -> i32 {
        let (hero, tables) = (self.hero(), self.tables());
        let cover =
            if self.is_narrow(hero.place) { hero.perk(PerkEffect::Narrows, tables) } else { 0 };
        (damage - hero.armour - cover).max(0) * (100 - hero.resistance(species.element, tables))
    }

    /// The blows that it takes to kill a monster, and the health that they cost if the hero strikes
    /// first and no marked attack lands. Returns `None` if the hero cannot hurt it.
    pub fn fight_with(self, monster: &Monster) -> Option<(u32, Points)> {
        let (hero, tables, species) = (self.hero(), self.tables(), self.species(monster));
        let blow = hero.blow_on(species, tables);
        if blow <= 0 {
            return None;
        }
        let left = (monster.health - self.blow_on(monster)).max(0);
        let blows = 1 + left.unsigned_abs().div_ceil(blow.unsigned_abs());
        // One blow goes unanswered: the last in the Keep, or the first on a defenceless monster.
        let answers = blows - u32::from(self.is_keep() || monster.is_defenceless());
        let cost = if tables.dragon() == Some(monster.kind) && !species.is_rooted() {
            let whole_fight = i64::from(self.cost_of_dragon()?.0);
            whole_fight * i64::from(monster.health) / i64::from(species.health)
        } else {
            i64::from(answers) * i64::from(self.cost_of_blow(species, species.damage))
        };
        Some((blows, Points::saturating(cost)))
    }

    /// What the monsters in view would cost if they all struck together, while the hero killed them
    /// one by one. Returns `None` for fewer than two monsters.
    pub fn cost_of_crowd(self) -> Option<Points> {
        let fight = |monster: &Monster| {
            let species = self.species(monster);
            let (blows, _) = self.fight_with(&Monster { stance: Stance::Ready, ..*monster })?;
            Some((i64::from(blows), i64::from(self.cost_of_blow(species, species.damage))))
        };
        let fights: Vec<_> = self.monsters().iter().filter_map(fight).sorted().collect();
        if fights.len() < 2 {
            return None;
        }
        let mut turns = 0;
        let mut cost = 0_i64;
        for (blows, blow) in fights {
            // A monster strikes on each turn until it dies, and in the Caverns on that turn too.
            turns += blows;
            let strikes = turns - i64::from(self.is_keep());
            cost = cost.saturating_add(strikes.saturating_mul(blow));
        }
        Some(Points::saturating(cost))
    }

    /// What the fight with the dragon would cost, or `None` in a realm without one.
    pub fn cost_of_dragon(self) -> Option<Points> {
        self.tables().dragon().map(|_| self.hero().cost_of_dragon(self.tables()))
    }

    /// What the marked attacks would cost a hero who stood at a place, in hundredths.
    pub fn cost_of_marks(self, place: Place) -> i32 {
        let marks = self.marks().into_iter().filter(|mark| mark.0 == place);
        marks.map(|mark| mark.1).fold(0, i32::saturating_add)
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

    /// The places worth a look: monsters, then things, stairs and pools in view.
    pub fn landmarks(self) -> Vec<Place> {
        let features =
            self.0.visible.iter().copied().filter(|&place| {
                matches!(self.tile(place), Some(Tile::Up | Tile::Down | Tile::Water))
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

impl Sight<'_> {
    /// What is at a place: its name, and what is known of it.
    pub fn describe(self, place: Place) -> (String, String) {
        let tables = self.tables();
        if let Some(monster) = self.known_monster_at(place) {
            return (self.species(&monster).name.clone(), self.about_monster(&monster));
        }
        if let Some(thing) = self.thing_at(place) {
            let text = match thing {
                Thing::Item(item) => {
                    tables.numbers.text(tables.items[item].boon, tables.items[item].amount)
                }
                Thing::Weapon(weapon) => tables.weapons[weapon].text(),
            };
            return (tables.name_of(thing).to_owned(), text + ".");
        }
        let (name, text) = match self.tile(place) {
            Some(Tile::Open | Tile::Door) if place == self.hero().place => ("you", "Still alive."),
            _ if self.bait() == Some(place) => {
                ("bait", "Trackers near it ignore you until they are hurt.")
            }
            None => ("darkness", "You have not seen there."),
            Some(Tile::Rock) => ("wall", "Solid."),
            Some(Tile::Open) => ("floor", "Nothing lies here."),
            Some(Tile::Door) if tables.numbers.has_doors => {
                ("open door", "Close it to hold your scent in.")
            }
            Some(Tile::Door) => ("doorway", "Its door is long gone."),
            Some(Tile::ClosedDoor) => {
                ("closed door", "Scent stops at it, and beasts cannot open it.")
            }
            Some(Tile::Bars | Tile::Vault) => ("vault", "Only a ghost can enter."),
            Some(Tile::Water) => ("pool", "Wade in, and you leave no scent for a while."),
            Some(Tile::Up) => ("stairs up", "The floor above is as you left it."),
            Some(Tile::Down) if self.is_keep() => ("stairs down", "You can come back."),
            Some(Tile::Down) => ("stairs down", "There is no way back."),
        };
        (name.to_owned(), text.to_owned())
    }

    fn about_monster(self, monster: &Monster) -> String {
        let species = self.species(monster);
        let fight = match self.fight_with(monster) {
            Some((blows, cost)) => {
                format!(
                    "You kill it in {}, at a cost of {cost} health.",
                    count(blows as usize, "blow")
                )
            }
            None => "You cannot hurt it.".to_owned(),
        };
        let element = if self.is_keep() { format!(" {}", species.element) } else { String::new() };
        let [blow, heavy] =
            [species.damage, species.heavy_damage].map(|it| Points(self.cost_of_blow(species, it)));
        let mut sentences = Vec::new();
        match monster.stance {
            Stance::Asleep if species.goes_by_scent() => {
                sentences.push("Asleep, until it smells you.".into())
            }
            Stance::Asleep => sentences.push("Asleep, until you come within four cells.".into()),
            Stance::Aiming(attack, _) => sentences.push(format!("It {}!", attack.warning())),
            Stance::Reeling(_) => {
                sentences.push("Reeling: your blows are free, and double.".into())
            }
            Stance::Ready | Stance::Recovering(_) => {}
        }
        sentences.push(fight);
        sentences.push(format!("Health {}, hits for {blow}{element}.", Points(monster.health)));
        if !species.attacks.is_empty() {
            let attacks = joined(&species.attacks, " or ");
            sentences.push(format!("Its marked {attacks} costs {heavy}."));
        }
        if species.guards.is_some() {
            sentences.push("It bars the stairs.".into());
        } else {
            sentences.push(format!("{}.", species.behaviour.text()));
        }
        if let Some(element) = species.resists {
            sentences.push(format!("It takes half from {element} blows."));
        }
        sentences.join(" ")
    }

    /// Describes where a place is from the hero, such as `3 north, 1 east`.
    pub fn bearing(self, place: Place) -> String {
        let here = self.hero().place;
        let south = place.1 - here.1;
        let east = place.0 - here.0;
        let mut legs = Vec::new();
        if south != 0 {
            legs.push(format!("{} {}", south.abs(), if south > 0 { "south" } else { "north" }));
        }
        if east != 0 {
            legs.push(format!("{} {}", east.abs(), if east > 0 { "east" } else { "west" }));
        }
        if legs.is_empty() { "here".to_owned() } else { legs.join(", ") }
    }
}
