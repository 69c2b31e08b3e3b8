//! What the hero knows of a place, in words.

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
        let stance = match monster.stance {
            Stance::Asleep if species.goes_by_scent() => {
                Some("Asleep, until it smells you.".into())
            }
            Stance::Asleep => Some("Asleep, until you come within four cells.".into()),
            Stance::Aiming(attack, _) => Some(format!("It {}!", attack.warning())),
            Stance::Reeling(_) => Some("Reeling: your blows are free, and double.".into()),
            Stance::Ready | Stance::Recovering(_) => None,
        };
        let sentences = [
            stance,
            Some(fight),
            Some(format!("Health {}, hits for {blow}{element}.", Points(monster.health))),
            (!species.attacks.is_empty())
                .then(|| format!("Its marked {} costs {heavy}.", joined(&species.attacks, " or "))),
            Some(
                species
                    .guards
                    .map_or(species.behaviour.text(), |_| "It bars the stairs")
                    .to_owned()
                    + ".",
            ),
            species.resists.map(|element| format!("It takes half from {element} blows.")),
        ];
        joined(sentences.into_iter().flatten(), " ")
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
