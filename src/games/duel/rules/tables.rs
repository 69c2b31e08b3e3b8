//! Duel's creatures and decks, read from their tables.

use std::cmp::Reverse;
use std::fmt;

use strum::{Display, IntoStaticStr, VariantArray};

use super::setup::Level;
use crate::engine::{Content, Fault, Faults, Row, Word, built_in_tables, same_word};

const CREATURES: &str = "duel_creatures.csv";
const DECKS: &str = "duel_decks.csv";
const NUMBERS: &str = "duel_numbers.csv";
const DRAFT: &str = "duel_draft.csv";
const OPPONENTS: &str = "duel_opponents.csv";
/// A side that has not lost has at most 9 cards in play and 9 discards. A deck of this size
/// therefore always leaves it a card to play.
pub const SMALLEST_DECK: usize = 20;
pub const LARGEST_HAND: usize = 5;
pub const LARGEST_DECK: usize = 60;

/// An index into [`Tables::creatures`]: the common ones, then the draft's, then opponents' own.
pub type Kind = u16;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, IntoStaticStr, VariantArray)]
pub enum Ability {
    Bless,
    Curse,
    Metalcraft,
    Naturecraft,
    Enrage,
    Pacify,
    Screech,
    Poison,
}

impl Ability {
    /// Completes "The creature that it is equipped to ...".
    pub fn text(self, power: impl fmt::Display) -> String {
        match self {
            Self::Bless => format!("gains {power} health"),
            Self::Curse => format!("gains {power} strength for good"),
            Self::Metalcraft => format!("takes {power} less damage"),
            Self::Naturecraft => format!("adds {power} damage to every blow"),
            Self::Enrage => format!("gains {power} strength each time it attacks"),
            Self::Pacify => "cannot attack, but still strikes back".to_owned(),
            Self::Screech => format!("weakens what it damages by {power} strength"),
            Self::Poison => format!("adds {power} damage, but not to a blow that deals 0"),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Species {
    pub name: String,
    pub strength: i16,
    pub health: i16,
    pub ability: Ability,
    /// How much the ability adds or takes away. Pacify has no use for it.
    pub power: i16,
}

impl Species {
    /// Its ability as a card names it, such as `Poison 3`. A power of 1 goes without saying.
    pub fn gift(&self) -> String {
        if self.power == 1 || self.ability == Ability::Pacify {
            return self.ability.to_string();
        }
        format!("{} {}", self.ability, self.power)
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Opponent {
    pub name: String,
    pub level: Level,
    pub deck: Vec<Kind>,
    pub about: String,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Tables {
    pub creatures: Vec<Species>,
    /// The name and the cards of each deck. There is at least one.
    pub decks: Vec<(String, Vec<Kind>)>,
    /// The opening hand of the starter, and that of the other.
    pub hands: [usize; 2],
    pub pacify_binds: bool,
    pub edition: i32,
    /// The gauntlet came later than single duels, so its editions are counted apart.
    pub gauntlet_edition: i32,
    /// The creatures that the draft offers. This and `opponents` are empty outside a gauntlet.
    pub draft: Vec<Kind>,
    pub opponents: Vec<Opponent>,
}

impl Tables {
    pub fn built_in_content() -> Content {
        built_in_tables!("duel_creatures.csv", "duel_decks.csv", "duel_numbers.csv")
    }

    /// The extra tables that a gauntlet needs.
    pub fn gauntlet_content() -> Content {
        built_in_tables!("duel_draft.csv", "duel_opponents.csv")
    }

    /// Any one number may be left out. A table with none has been emptied by accident, and would
    /// silently give the first edition's rules.
    pub fn check_numbers(content: &Content) -> Result<(), Faults> {
        let numbers = content.numbers(NUMBERS)?;
        let names = ["first hand", "second hand", "pacify binds", "edition", "gauntlet edition"];
        if names.iter().any(|name| numbers.has(name)) {
            return Ok(());
        }
        Err(Fault::in_file(NUMBERS, "no row names a number of Duel's, such as `first hand`").into())
    }

    pub fn read(content: &Content) -> Result<Self, Faults> {
        let mut ids = Vec::new();
        let creatures = creatures(content, CREATURES, &mut ids)?;
        let decks = decks(content, &ids)?;
        // Older runs have no table of numbers, so an empty one stands in and the defaults apply.
        let no_numbers = Content::of(&[(NUMBERS, "name,value")]);
        let numbers = no_numbers.edited(content).numbers(NUMBERS)?;
        let hand = |name, absent| numbers.get_or(name, 2..=LARGEST_HAND as i32, absent);
        Ok(Self {
            creatures,
            decks,
            hands: [hand("first hand", 4)? as usize, hand("second hand", 5)? as usize],
            pacify_binds: numbers.is_on("pacify binds")?,
            edition: numbers.get_or("edition", 1..=99, 1)?,
            gauntlet_edition: numbers.get_or("gauntlet edition", 1..=99, 1)?,
            draft: Vec::new(),
            opponents: Vec::new(),
        })
    }

    pub fn read_for_gauntlet(content: &Content) -> Result<Self, Faults> {
        let mut tables = Self::read(content)?;
        let mut ids = Vec::new();
        creatures(content, CREATURES, &mut ids)?;
        let common = ids.len() as Kind;
        tables.creatures.extend(creatures(content, DRAFT, &mut ids)?);
        tables.draft = (common..ids.len() as Kind).collect();
        let columns = ["name", "level", "deck", "about"];
        tables.opponents = content.table_with(OPPONENTS, &columns, &["health"], |row| {
            let health = row.number_or("health", -20..=20, 0)? as i16;
            Ok(Opponent {
                name: row.text("name")?,
                level: row.word("level")?,
                deck: with_health_added(listed_deck(row, &ids)?, health, &mut tables.creatures),
                about: row.text("about")?,
            })
        })?;
        let mut faults = Faults::default();
        faults.unless(!tables.opponents.is_empty(), OPPONENTS, "there must be an opponent");
        faults.or(tables)
    }

    /// A sentence on what a creature's ability does.
    pub fn ability_text(&self, kind: Kind) -> String {
        let species = self.species(kind);
        let effect = match species.ability {
            _ if self.binds(kind) => {
                "equipped, it stops your creature attacking; slain, it stops its slayer".to_owned()
            }
            ability => format!("once equipped, its host {}", ability.text(species.power)),
        };
        format!("{}: {effect}.", species.gift())
    }

    /// Whether a creature of this kind binds the one that slays it.
    pub fn binds(&self, kind: Kind) -> bool {
        self.pacify_binds && self.species(kind).ability == Ability::Pacify
    }

    pub fn species(&self, kind: Kind) -> &Species {
        &self.creatures[usize::from(kind)]
    }

    /// Each deck's name, with a sentence about what it is made of.
    pub fn summaries(&self) -> Vec<(String, String)> {
        let summary = |cards: &[Kind]| {
            let mean = |of: fn(&Species) -> i16| {
                let total: usize = cards.iter().map(|&kind| of(self.species(kind)) as usize).sum();
                let tenths = total * 10 / cards.len();
                format!("{}.{}", tenths / 10, tenths % 10)
            };
            let mut abilities = Ability::ALL.to_vec();
            abilities.sort_by_key(|&ability| {
                Reverse(cards.iter().filter(|&&kind| self.species(kind).ability == ability).count())
            });
            let strength = mean(|species| species.strength);
            let health = mean(|species| species.health);
            format!(
                "{} cards, of {strength} strength and {health} health on average. Mostly {} and {}.",
                cards.len(),
                abilities[0],
                abilities[1]
            )
        };
        self.decks.iter().map(|(name, cards)| (name.clone(), summary(cards))).collect()
    }

    /// The number wraps around, so that any number names a deck.
    pub fn deck(&self, number: usize) -> &(String, Vec<Kind>) {
        &self.decks[number % self.decks.len()]
    }
}

fn creatures(content: &Content, file: &str, ids: &mut Vec<String>) -> Result<Vec<Species>, Faults> {
    content.table_with(file, &["id", "name", "strength", "health", "ability"], &["power"], |row| {
        row.id("id", ids)?;
        Ok(Species {
            name: row.text("name")?,
            strength: row.number("strength", 0..=99)?,
            health: row.number("health", 1..=99)?,
            ability: row.word("ability")?,
            power: row.number_or("power", 1..=9, 1)? as i16,
        })
    })
}

fn decks(content: &Content, ids: &[String]) -> Result<Vec<(String, Vec<Kind>)>, Faults> {
    let rows = content.table(DECKS, &["deck", "creature", "copies"], |row| {
        let name = row.text("deck")?;
        let kind = row.reference("creature", ids)? as Kind;
        let copies = row.number("copies", 0..=LARGEST_DECK)?;
        Ok((name, vec![kind; copies]))
    })?;
    let mut decks: Vec<(String, Vec<Kind>)> = Vec::new();
    for (name, cards) in rows {
        match decks.iter_mut().find(|deck| same_word(&deck.0, &name)) {
            Some(deck) => deck.1.extend(cards),
            None => decks.push((name, cards)),
        }
    }
    let mut faults = Faults::default();
    faults.unless(!decks.is_empty(), DECKS, "there must be at least one deck");
    for (name, cards) in &decks {
        let why = wrong_size(cards);
        faults.unless(why.is_none(), DECKS, format!("deck `{name}` {}", why.unwrap_or_default()));
    }
    faults.or(decks)
}

/// Says what is wrong with the size of a deck, if anything is.
fn wrong_size(deck: &[Kind]) -> Option<String> {
    if (SMALLEST_DECK..=LARGEST_DECK).contains(&deck.len()) {
        return None;
    }
    Some(format!("has {} cards, and needs {SMALLEST_DECK} to {LARGEST_DECK}", deck.len()))
}

/// The deck with so much more health on each card. Its creatures become kinds of their own.
fn with_health_added(deck: Vec<Kind>, health: i16, creatures: &mut Vec<Species>) -> Vec<Kind> {
    if health == 0 {
        return deck;
    }
    let mut changed = Vec::new();
    for copies in deck.chunk_by(|a, b| a == b) {
        let usual = creatures[usize::from(copies[0])].clone();
        changed.extend(vec![creatures.len() as Kind; copies.len()]);
        creatures.push(Species { health: (usual.health + health).max(1), ..usual });
    }
    changed
}

/// A deck written as `3 hare + 2 stag`.
fn listed_deck(row: &Row, ids: &[String]) -> Result<Vec<Kind>, Fault> {
    let mut deck = Vec::new();
    for part in row.text("deck")?.to_lowercase().split('+').map(str::trim) {
        let cards = part.split_once(' ').and_then(|(copies, id)| {
            let kind = ids.iter().position(|known| known == id)?;
            Some(vec![kind as Kind; copies.parse::<u8>().ok()?.into()])
        });
        let why = || format!("`{part}` is not a number and a creature's id, as in `3 hare`");
        deck.extend(cards.ok_or_else(|| row.fault("deck", why()))?);
    }
    match wrong_size(&deck) {
        Some(why) => Err(row.fault("deck", format!("it {why}"))),
        None => Ok(deck),
    }
}
