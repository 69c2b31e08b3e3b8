//! Crawl in words: things by direction and distance.

use super::help::{self, BACKSTORY};
use super::rules::{Crawling, Element, Move, Points, Setup, Tile};
use crate::engine::{Direction, Word, joined};
use crate::play::Text;
use crate::shell::Page;

impl<const IS_KEEP: bool> Text for Crawling<IS_KEEP> {
    fn help(_: &Setup) -> Vec<Page> {
        vec![if IS_KEEP { help::keep() } else { help::caverns() }]
    }

    fn look(&self) -> Vec<String> {
        let sight = self.0.sight();
        let hero = sight.hero();
        let tables = sight.tables();
        let mut lines = Vec::new();
        if sight.turn() == 0 {
            lines.push(format!(
                "{} Besides moves, you can type explore, down, up, or go and a thing's name.",
                BACKSTORY[usize::from(sight.is_keep())]
            ));
        }
        lines.push(format!(
            "Depth {}. Health {} of {}.",
            sight.depth(),
            Points(hero.health),
            Points(hero.full_health)
        ));
        lines.push(match sight.dragon_blow() {
        Some(blow) => {
            let [physical, magical] = [Element::Physical, Element::Magical].map(|element| hero.resistance(element, tables));
            format!("You resist {physical}% physical and {magical}% magical. The dragon's blow would cost {blow}.")
        }
        None => format!("Level {}, damage {}, armour {}, experience {} of {}.", hero.level, hero.damage, hero.armour, hero.experience, hero.level_cost(tables)),
    });
        let open = Direction::ALL.iter().filter(|&&way| sight.allows(Move::Step(way)));
        lines.push(format!("Open: {}.", joined(open, ", ")));
        let mut places = sight.landmarks();
        places.extend(sight.find(Tile::Down).filter(|stairs| !places.contains(stairs)));
        lines.extend(places.into_iter().map(|place| {
            let (name, text) = sight.describe(place);
            format!("{name}, {}: {text}", sight.bearing(place))
        }));
        lines
    }
}
