//! Duel's creatures and decks, read from their tables.

use std::cmp::Reverse;

use strum::{Display, IntoStaticStr, VariantArray};

use crate::engine::{Content, Faults, Word, same_word};

const CREATURES: &str = "duel_creatures.csv";
const DECKS: &str = "duel_decks.csv";

/// This covers the larger opening hand and 15 more cards, so no deck can run out.
pub const SMALLEST_DECK: usize = 20;
pub const LARGEST_DECK: usize = 60;

/// A row of the creatures' table.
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
            Self::Pacify => "cannot attack",
            Self::Screech => "takes 1 strength from what it damages",
            Self::Poison => "takes 1 more health from what it damages",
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
pub struct Tables {
    pub creatures: Vec<Species>,
    /// The name and the cards of each deck. There is at least one.
    pub decks: Vec<(String, Vec<Kind>)>,
}

impl Tables {
    pub fn built_in_content() -> Content {
        Content::of(&[
            (CREATURES, include_str!("../../../../config/content/duel_creatures.csv")),
            (DECKS, include_str!("../../../../config/content/duel_decks.csv")),
        ])
    }

    pub fn read(content: &Content) -> Result<Self, Faults> {
        let mut ids = Vec::new();
        let creatures =
            content.table(CREATURES, &["id", "name", "strength", "health", "ability"], |row| {
                row.id("id", &mut ids)?;
                Ok(Species {
                    name: row.text("name")?,
                    strength: row.number("strength", 0..=99)?,
                    health: row.number("health", 1..=99)?,
                    ability: row.word("ability")?,
                })
            })?;
        let rows = content.table(DECKS, &["deck", "creature", "copies"], |row| {
            let name = row.text("deck")?;
            let kind = row.reference("creature", &ids)? as Kind;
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
            let why = format!(
                "deck `{name}` has {} cards, and needs {SMALLEST_DECK} to {LARGEST_DECK}",
                cards.len()
            );
            faults.unless((SMALLEST_DECK..=LARGEST_DECK).contains(&cards.len()), DECKS, why);
        }
        faults.or(Self { creatures, decks })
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
