//! Duel's creatures and decks, read from their tables.

use std::cmp::Reverse;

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

/// An index into [`Tables::creatures`], where the draft's creatures follow the common ones.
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
    pub fn text(self) -> &'static str {
        match self {
            Self::Bless => "gains 1 health, once",
            Self::Curse => "gains 1 strength, once",
            Self::Metalcraft => "takes 1 less damage",
            Self::Naturecraft => "deals 1 more damage",
            Self::Enrage => "gains 1 strength each time it attacks",
            Self::Pacify => "cannot attack, but still strikes back",
            Self::Screech => "weakens what it damages by 1 strength",
            Self::Poison => "wounds by 1 more, if its blow gets through",
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Species {
    pub name: String,
    pub strength: i16,
    pub health: i16,
    pub ability: Ability,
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
        tables.opponents =
            content.table(OPPONENTS, &["name", "level", "deck", "about"], |row| {
                Ok(Opponent {
                    name: row.text("name")?,
                    level: row.word("level")?,
                    deck: listed_deck(row, &ids)?,
                    about: row.text("about")?,
                })
            })?;
        let mut faults = Faults::default();
        faults.unless(!tables.opponents.is_empty(), OPPONENTS, "there must be an opponent");
        faults.or(tables)
    }

    /// What an ability does, in words.
    pub fn ability_text(&self, ability: Ability) -> String {
        match ability {
            Ability::Pacify if self.pacify_binds => {
                "when slain it binds its slayer, which cannot attack".to_owned()
            }
            _ => format!("its host {}", ability.text()),
        }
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
    content.table(file, &["id", "name", "strength", "health", "ability"], |row| {
        row.id("id", ids)?;
        Ok(Species {
            name: row.text("name")?,
            strength: row.number("strength", 0..=99)?,
            health: row.number("health", 1..=99)?,
            ability: row.word("ability")?,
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
