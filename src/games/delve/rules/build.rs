//! What a hero carries from floor to floor: the pack with its edges, the charms and the gold.

use itertools::Itertools;
use serde::{Deserialize, Deserializer, Serialize, de};

use super::delver::MOST_GOLD;
use super::moves::{Refusal, read_card};
use super::power::{Effect, Power, Rule, Trigger};
use super::powers::Powers;
use super::tables::{Hero, Tables};
use crate::engine::require;
use crate::rules::{Card, Kind, MAX_LIFE};

/// Edges and charms are named by their places in the run's tables.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Build {
    /// Sorted.
    pub pack: Vec<Packed>,
    pub charms: Vec<usize>,
    pub gold: i32,
    /// The life that a lost bet takes at the start of the next floor.
    pub wound: i32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Packed {
    #[serde(deserialize_with = "any_card")]
    pub card: Card,
    pub edge: Option<usize>,
}

/// Something that happens to a build, at the Peddler's or in a bet.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Change {
    Gold(i32),
    Wound(i32),
    AddCard(Card),
    RemoveCard(Card),
    AddEdge(usize, Card),
    AddCharm(usize),
    RemoveCharm(usize),
}

fn any_card<'de, D: Deserializer<'de>>(from: D) -> Result<Card, D::Error> {
    read_card(&String::deserialize(from)?).ok_or_else(|| de::Error::custom("no such card exists"))
}

impl Build {
    pub fn of(hero: &Hero) -> Self {
        let pack = hero.pack.iter().map(|&card| Packed { card, edge: None }).sorted().collect();
        Self { pack, charms: vec![hero.charm], gold: hero.gold, wound: 0 }
    }

    pub fn cards(&self) -> impl DoubleEndedIterator<Item = Card> {
        self.pack.iter().map(|packed| packed.card)
    }

    pub fn has(&self, card: Card) -> bool {
        self.cards().contains(&card)
    }

    pub fn edge_of(&self, card: Card) -> Option<usize> {
        self.pack.iter().find(|packed| packed.card == card)?.edge
    }

    /// The cards that could take this edge, weakest first.
    pub fn cards_for(&self, edge: usize, tables: &Tables) -> Vec<Card> {
        self.cards()
            .filter(|&card| self.changed(Change::AddEdge(edge, card), tables).is_ok())
            .collect()
    }

    pub fn changed(&self, change: Change, tables: &Tables) -> Result<Self, Refusal> {
        let numbers = &tables.numbers;
        let mut build = self.clone();
        match change {
            Change::Gold(amount) => {
                let gold = self.gold;
                require(gold + amount >= 0, Refusal::TooDear { price: -amount, gold })?;
                build.gold = (gold + amount).min(MOST_GOLD);
            }
            Change::Wound(amount) => build.wound = amount,
            Change::AddCard(card) => {
                require(!self.has(card), Refusal::NoSuchWare)?;
                require(self.pack.len() < numbers.most_cards, Refusal::PackFull(self.pack.len()))?;
                build.pack.push(Packed { card, edge: None });
                build.pack.sort();
            }
            Change::RemoveCard(card) => {
                require(self.has(card), Refusal::NotInPack(card))?;
                require(
                    self.pack.len() > numbers.fewest_cards,
                    Refusal::PackThin(self.pack.len()),
                )?;
                build.pack.retain(|packed| packed.card != card);
            }
            Change::AddEdge(edge, card) => {
                let packed = build.pack.iter_mut().find(|packed| packed.card == card);
                let packed = packed.ok_or(Refusal::NotInPack(card))?;
                require(card.kind() == tables.edges[edge].kind(), Refusal::WrongCard(card))?;
                require(packed.edge.is_none(), Refusal::HasEdge(card))?;
                packed.edge = Some(edge);
            }
            Change::AddCharm(charm) => {
                let worn = self.charms.len();
                require(!self.charms.contains(&charm), Refusal::NoSuchWare)?;
                require(worn < numbers.most_charms, Refusal::CharmsFull(worn))?;
                build.charms.push(charm);
            }
            Change::RemoveCharm(charm) => build.charms.retain(|&other| other != charm),
        }
        Ok(build)
    }

    /// Its own powers, after those of the floor.
    pub fn powers(&self, of_floor: &[Rule], tables: &Tables) -> Powers {
        let mut powers = Powers::none(tables.numbers.longest_paid_chain);
        for rule in of_floor {
            powers.add(rule, None);
        }
        if self.wound > 0 {
            let power = Power::plain(Trigger::Start, Effect::Life, -self.wound);
            powers.add(&Rule { name: "The lost bet".into(), text: String::new(), power }, None);
        }
        for &Packed { card, edge } in &self.pack {
            if let Some(rule) = edge.map(|edge| &tables.edges[edge].rule).or(tables.helper(card)) {
                powers.add(rule, Some(card));
            }
        }
        for &charm in &self.charms {
            powers.add(&tables.charms[charm].rule, None);
        }
        powers
    }

    /// Whether play under these tables could have led to it.
    pub fn is_possible(&self, tables: &Tables) -> bool {
        let numbers = &tables.numbers;
        let is_sound = |&Packed { card, edge }: &Packed| match edge {
            Some(edge) => tables.edges.get(edge).is_some_and(|edge| edge.kind() == card.kind()),
            None => card.kind() != Kind::Monster,
        };
        (numbers.fewest_cards..=numbers.most_cards).contains(&self.pack.len())
            && self.pack.is_sorted_by(|a, b| a.card < b.card)
            && self.pack.iter().all(is_sound)
            && self.charms.len() <= numbers.most_charms
            && self.charms.iter().all_unique()
            && self.charms.iter().all(|&charm| charm < tables.charms.len())
            && (0..=MOST_GOLD).contains(&self.gold)
            && (0..MAX_LIFE).contains(&self.wound)
    }
}

impl Change {
    /// It follows "you".
    pub fn in_words(self, tables: &Tables) -> String {
        let named = |card: Card| format!("the {} {card:#}", card.name());
        match self {
            Self::Gold(amount @ 0..) => format!("gain {amount} gold"),
            Self::Gold(amount) => format!("lose {} gold", -amount),
            Self::Wound(amount) => format!("begin the next floor with {amount} less life"),
            Self::AddCard(card) => format!("add {} to your pack", named(card)),
            Self::RemoveCard(card) => format!("lose {} from your pack", named(card)),
            Self::AddEdge(edge, card) => {
                format!("gain the edge {} on {}", tables.edges[edge].rule.name, named(card))
            }
            Self::AddCharm(charm) => format!("gain the charm {}", tables.charms[charm].rule.name),
            Self::RemoveCharm(charm) => format!("lose your {}", tables.charms[charm].rule.name),
        }
    }

    /// The rule of the charm, the edge or the helper that it is about.
    pub fn rule(self, tables: &Tables) -> Option<&Rule> {
        match self {
            Self::AddCard(card) | Self::RemoveCard(card) => tables.helper(card),
            Self::AddEdge(edge, _) => Some(&tables.edges[edge].rule),
            Self::AddCharm(charm) | Self::RemoveCharm(charm) => Some(&tables.charms[charm].rule),
            Self::Gold(_) | Self::Wound(_) => None,
        }
    }
}
