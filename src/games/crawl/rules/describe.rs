//! Places and monsters in words.

use super::floor::{Monster, Stance, Thing, Tile};
use super::sight::Sight;
use super::state::Points;
use crate::engine::{Place, count, joined};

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
            Some(Tile::Gate) => ("gate", "Beyond it is a lair. It shuts you in when that wakes."),
            Some(Tile::Bars) if self.lair().is_some_and(|lair| lair.gate == place) => {
                ("shut gate", "It opens when the fight is over.")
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
        let walk = monster.place.distance(self.hero().place).saturating_sub(1);
        // From afar, the forecast does not count on any of the reeling.
        let is_reeling_afar = matches!(monster.stance, Stance::Reeling(_)) && walk > 0;
        let you = if is_reeling_afar { "Once it has recovered, you" } else { "You" };
        let fight = match self.fight_with(monster) {
            Some((blows, cost)) => {
                let blows = count(blows as usize, "blow");
                format!("{you} kill it in {blows}, at a cost of {cost} health.")
            }
            None => "You cannot kill it.".to_owned(),
        };
        let element = if self.is_keep() { format!(" {}", species.element) } else { String::new() };
        let [blow, heavy] =
            [species.damage, species.heavy_damage].map(|it| Points(self.cost_of_blow(species, it)));
        let mut sentences = Vec::new();
        match monster.stance {
            Stance::Asleep if !self.is_visible(monster.place) => {
                sentences.push("It was asleep when you last saw it.".into())
            }
            Stance::Asleep if species.goes_by_scent() => {
                sentences.push("Asleep, until it smells you.".into())
            }
            Stance::Asleep => sentences.push("Asleep, until you come within four cells.".into()),
            Stance::Aiming(attack, _) => sentences.push(format!("It {}!", attack.warning())),
            Stance::Reeling(turns) => {
                let left = count(turns.into(), "more turn");
                sentences.push(if is_reeling_afar {
                    format!("It reels for {left}, and the walk to it takes at least {walk}.")
                } else {
                    format!("It reels for {left}, in which your blows are free, and double.")
                })
            }
            Stance::Ready | Stance::Recovering(_) => {}
        }
        sentences.push(fight);
        sentences.push(format!("Health {}, hits for {blow}{element}.", Points(monster.health)));
        if !species.attacks_at(monster.health).is_empty() {
            let attacks = joined(species.attacks_at(monster.health), " or ");
            sentences.push(format!("Its marked {attacks} costs {heavy}."));
        }
        if species.roar > 0 {
            let cost = Points(self.cost_of_roar(species));
            let turns = species.roar_interval(monster.health);
            sentences
                .push(format!("Every {turns} turns its roar costs {cost}, wherever you stand."));
        }
        if !species.rage.is_empty() && !species.rages_at(monster.health) {
            sentences.push("At half health it rages.".into());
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
