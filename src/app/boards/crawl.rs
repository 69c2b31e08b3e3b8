//! Crawl's map: walking, looking about, and the lists.

use super::act::Act;
use crate::app::command::{Command, Scope};
use crate::app::keymap::KeyMap;
use crate::app::picker::{Item, List, Picker};
use crate::rules::any::AnyMove;
use crate::rules::crawl::{
    Boon, Crawl, Element, Event, Goal, Hand, Hero, Move, Sight, Slot, Thing, Tile,
};
use crate::rules::grid::{Direction, Place};

/// Presses closer together than this, in milliseconds, are one key held down.
const KEY_REPEAT: u64 = 110;

pub const BACKSTORY: [&str; 2] = [
    "The ground opened under the village well, and took you with it. Your sister called down that the old river comes out below the sixth cavern. Then the rope ran out.",
    "A dragon sleeps at the bottom of the Keep, and one blow of hers is ten deaths. You will never grow stronger here. Find the gear that turns her fire.",
];

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Cursor {
    pub looking: Option<Place>,
    pub shows_scent: bool,
    /// The last move that a key asked for, and when.
    pressed: Option<(Move, u64)>,
    /// The last move was met by something that calls for a thought.
    alarmed: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Msg {
    Go(Direction),
    Make(Move),
    /// Take them, or else walk to them.
    Stairs(Tile),
    Explore,
    /// Begin looking about, or go on to the next thing.
    Look,
    StopLooking,
    /// To a place, or else to the one looked at.
    Travel(Option<Place>),
    Scent,
    Lists(Shelf),
}

/// Which of the lists to open.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shelf {
    Pack,
    InView,
    Messages,
}

impl Cursor {
    pub fn scope(self, crawl: &Crawl) -> Scope {
        match (self.looking, crawl.sight().is_keep()) {
            (Some(_), _) => Scope::Look,
            (None, true) => Scope::Keep,
            (None, false) => Scope::Caverns,
        }
    }

    pub fn update(
        mut self,
        crawl: &Crawl,
        msg: Msg,
        log: impl FnOnce() -> List,
        millis: u64,
    ) -> (Self, Act) {
        let sight = crawl.sight();
        let here = sight.hero().place;
        let act = match (msg, self.looking) {
            (Msg::Go(way), Some(place)) => {
                let (Place(x, y), (width, height)) = (place.step(way), sight.size());
                self.looking = Some(Place(x.clamp(0, width - 1), y.clamp(0, height - 1)));
                Act::Nothing
            }
            (Msg::Go(way), None) => self.press(crawl, Move::Step(way), millis),
            (Msg::Make(mv), _) => self.press(crawl, mv, millis),
            (Msg::Stairs(stairs), _) if sight.tile(here) == Some(stairs) => {
                self.press(crawl, Move::Stairs, millis)
            }
            (Msg::Stairs(stairs), _) => match sight.find(stairs) {
                Some(place) => Act::Travel(Goal::Place(place)),
                None => Act::Refuse("You have not found those stairs.".into()),
            },
            (Msg::Explore, _) => Act::Travel(Goal::Unexplored),
            (Msg::Look, now) => {
                let landmarks = sight.known_places();
                let next = landmarks
                    .iter()
                    .position(|&place| Some(place) == now)
                    .map_or(0, |at| (at + 1) % landmarks.len());
                self.looking = Some(landmarks.get(next).copied().unwrap_or(here));
                Act::Nothing
            }
            (Msg::StopLooking, _) => {
                self.looking = None;
                Act::Nothing
            }
            (Msg::Travel(place), _) => match place.or(self.looking.take()) {
                Some(place) if let Some(way) = here.way_to(place) => {
                    Act::Move(AnyMove::crawl(crawl, Move::Step(way)))
                }
                Some(place) => Act::Travel(Goal::Place(place)),
                None => Act::Nothing,
            },
            (Msg::Scent, _) => {
                self.shows_scent = !self.shows_scent;
                Act::Nothing
            }
            (Msg::Lists(shelf), _) => {
                let all: Vec<_> = lists(crawl).into_iter().chain([log()]).collect();
                let first = match shelf {
                    Shelf::Pack => 0,
                    Shelf::InView => all.len() - 2,
                    Shelf::Messages => all.len() - 1,
                };
                Act::Show(Picker::new(all, first))
            }
        };
        (self, act)
    }

    /// A key that is held down stops at the first sign of danger, until it has been let go.
    fn press(&mut self, crawl: &Crawl, mv: Move, millis: u64) -> Act {
        let is_held = self
            .pressed
            .replace((mv, millis))
            .is_some_and(|(last, then)| last == mv && millis.saturating_sub(then) < KEY_REPEAT);
        if is_held && self.alarmed {
            Act::Refuse("Danger! Let go of the key to go on.".into())
        } else {
            Act::Move(AnyMove::crawl(crawl, mv))
        }
    }

    pub fn after<'a>(self, mut events: impl Iterator<Item = &'a Event>) -> Self {
        Self { alarmed: events.any(Event::is_alarming), looking: None, ..self }
    }
}

/// The next step of a journey, or why there is none.
pub fn next_step(crawl: &Crawl, goal: Goal) -> Result<AnyMove, String> {
    let sight = crawl.sight();
    let here = sight.hero().place;
    let beside = sight.threat().filter(|monster| monster.place.distance(here) == 1);
    let way = match (goal, beside) {
        (Goal::Place(place), _) if place == here => Err("You have arrived.".into()),
        (Goal::Place(_), _) => sight.step_toward(goal).ok_or("You know of no way there.".into()),
        (Goal::Unexplored, Some(monster)) => {
            Err(format!("Not with the {} beside you.", sight.species(&monster).name))
        }
        (Goal::Unexplored, None) => {
            sight.step_toward(goal).ok_or("There is nothing left to explore here.".into())
        }
    }?;
    match sight.monsters().iter().find(|monster| monster.place == here.step(way)) {
        Some(monster) => Err(format!("The {} is in the way.", sight.species(monster).name)),
        None => Ok(AnyMove::crawl(crawl, Move::Step(way))),
    }
}

/// Why the step just taken ends a journey, if it does.
pub fn interruption<'a>(crawl: &Crawl, events: impl Iterator<Item = &'a Event>) -> Option<String> {
    let sight = crawl.sight();
    let threat = || Some(format!("the {} is close", sight.species(&sight.threat()?).name));
    events.filter_map(Event::interrupts).last().or_else(threat)
}

/// What can be done with experience or gear, and what is in view.
pub fn lists(crawl: &Crawl) -> Vec<List> {
    let sight = crawl.sight();
    let (hero, tables) = (sight.hero(), sight.tables());
    let offer = |label: String, note: String, mv| Item {
        mv: Some(AnyMove::crawl(crawl, mv)),
        ..Item::new(label, note)
    };
    let mut lists = Vec::new();
    if sight.is_keep() {
        let name = |weapon: usize| tables.weapons[weapon].name.as_str();
        let swaps = hero.pack.iter().enumerate().flat_map(|(place, &weapon)| {
            Hand::ALL.iter().map(move |&hand| {
                let mut then = hero.clone();
                let old = then.hands[hand as usize].replace(weapon).map_or("nothing", name);
                (
                    format!("{} for {old}", name(weapon)),
                    format!(
                        "Then {}. It {}.",
                        protection(&then, sight),
                        tables.weapons[weapon].text()
                    ),
                    Move::Wield(place, hand),
                )
            })
        });
        let swaps = List::new("Wield", swaps.map(|(label, note, mv)| offer(label, note, mv)));
        lists.extend((!hero.pack.is_empty()).then_some(swaps));
        let held = Hand::ALL
            .iter()
            .filter_map(|&hand| Some((hero.hands[hand as usize]?, Slot::Hand(hand), " (wielded)")));
        let carried = held.chain(
            hero.pack.iter().enumerate().map(|(place, &weapon)| (weapon, Slot::Pack(place), "")),
        );
        let drops = carried.map(|(weapon, slot, mark)| {
            offer(
                format!("{}{mark}", name(weapon)),
                tables.weapons[weapon].text() + ".",
                Move::Drop(slot),
            )
        });
        lists.push(List::new(
            format!("Drop (load {}/{})", hero.load(tables), tables.carrying_limit),
            drops,
        ));
    } else {
        let upgrades = Boon::ALL.iter().filter_map(|&boon| {
            Some(offer(
                boon.to_string(),
                boon.text(tables.upgrade(boon)?) + ".",
                Move::Upgrade(boon),
            ))
        });
        lists.push(List::new(
            format!("Upgrades: {} of {} experience", hero.experience, hero.level_cost(tables)),
            upgrades,
        ));
    }
    let in_view = sight.landmarks().into_iter().map(|place| {
        let (name, text) = sight.describe(place);
        Item::new(format!("{name}, {}", sight.bearing(place)), text)
    });
    lists.push(List::new("In view", in_view));
    lists
}

fn protection(hero: &Hero, sight: Sight) -> String {
    let [physical, magical] = [Element::Physical, Element::Magical]
        .map(|element| hero.resistance(element, sight.tables()));
    format!("you resist {physical}% physical, {magical}% magical")
}

pub fn doubt(crawl: &Crawl, mv: Move) -> Option<(String, String)> {
    let sight = crawl.sight();
    let (hero, tables) = (sight.hero(), sight.tables());
    match mv {
        Move::Drop(Slot::Hand(hand)) => {
            let mut then = hero.clone();
            let name = &tables.weapons[then.hands[hand as usize].take()?].name;
            Some((
                "Lose its protection?".into(),
                format!(
                    "Now {}. Without the {name}, {}. Drop it?",
                    protection(hero, sight),
                    protection(&then, sight)
                ),
            ))
        }
        // Only the Caverns' clash is sure to be answered, and only there is death final.
        Move::Step(way) if !sight.is_keep() && !hero.has(Boon::Ghost) => {
            let monster = sight
                .monsters()
                .into_iter()
                .find(|monster| monster.place == hero.place.step(way))?;
            let text = format!(
                "A clash with the {} costs all the health that you have. Attack anyway?",
                sight.species(&monster).name
            );
            (sight.blows(&monster)[1] == Some(1)).then(|| ("This would kill you".into(), text))
        }
        _ => None,
    }
}

pub fn tip(crawl: &Crawl, keys: &KeyMap) -> Option<String> {
    let sight = crawl.sight();
    let key = |command| keys.label(Cursor::default().scope(crawl), command);
    let is_underfoot = |&(place, thing): &(Place, Thing)| {
        place == sight.hero().place && matches!(thing, Thing::Weapon(_))
    };
    Some(if sight.things().iter().any(is_underfoot) {
        format!(
            "{} takes it. {} shows whether it is worth wielding.",
            key(Command::Take),
            key(Command::Pack)
        )
    } else if sight.allows(Move::Upgrade(Boon::Health)) {
        format!("You can afford a level. {} opens the upgrades.", key(Command::Pack))
    } else if sight.depth() > 1 {
        return None;
    } else if !sight.monsters().is_empty() {
        "Walk into a monster to attack. \"2 v 9\" is your blows against its.".into()
    } else if sight.is_keep() {
        format!(
            "{} explores. Gather weapons: the dragon needs 99% magical resistance.",
            key(Command::Explore)
        )
    } else {
        format!("{} explores until something turns up. > is the way down.", key(Command::Explore))
    })
}
