//! What is chosen before the first card is dealt.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::card::{Card, Kind};
use super::deck::Deck;
use super::hero::MAX_LIFE;
use super::rule_set::RuleSet;
use super::task::Task;
use crate::engine::{Rng, Seed};

/// A rule set, its variants and house rules, and perhaps a deck in a chosen order.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub(crate) rules: RuleSet,
    #[serde(default)]
    pub(crate) endless: bool,
    #[serde(default)]
    pub(crate) merchants: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) deck: Option<Deck>,
    /// At the start, if that is less than full.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) life: Option<i32>,
    /// The cards taken out of the deck, sorted.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) without: Option<Deck>,
    /// Whether its seeds are picked among those that can be won. The rules deal any seed.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) winnable: bool,
    /// The stake that the other fields came from.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) stake: Option<usize>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) task: Option<Task>,
}

impl Setup {
    /// The whole dungeon, shuffled by the seed, with no variants.
    pub fn new(rules: RuleSet) -> Self {
        Self { rules, ..Self::default() }
    }

    /// Reshuffles a cleared dungeon and plays on, until death.
    #[must_use]
    pub fn with_endless(self, endless: bool) -> Self {
        Self { endless, ..self }
    }

    /// Shuffles the two jokers in. A chosen deck has only the jokers that it names.
    #[must_use]
    pub fn with_merchants(self, merchants: bool) -> Self {
        Self { merchants, ..self }
    }

    /// Deals these cards in this order. The seed still decides merchants and later laps.
    #[must_use]
    pub fn with_deck(self, deck: Deck) -> Self {
        Self { deck: Some(deck), ..self }
    }

    /// Starts with this much life, kept within 1 and 20. Potions still heal up to 20.
    #[must_use]
    pub fn with_life(self, life: i32) -> Self {
        Self { life: Some(life.max(1)).filter(|&life| life < MAX_LIFE), ..self }
    }

    /// Takes these cards out of the deck, and leaves the others in their order.
    #[must_use]
    pub fn without(self, cards: impl IntoIterator<Item = Card>) -> Self {
        Self { without: Deck::new(cards.into_iter().sorted().dedup()).ok(), ..self }
    }

    pub(crate) fn starting_life(&self) -> i32 {
        self.life.unwrap_or(MAX_LIFE).clamp(1, MAX_LIFE)
    }

    pub(crate) fn removed(&self) -> &[Card] {
        self.without.as_ref().map_or(&[], Deck::cards)
    }

    /// The cards of a deal, top first.
    pub(crate) fn cards(&self, seed: Seed) -> Vec<Card> {
        let mut cards = self.deck.as_ref().map(|deck| deck.cards().to_vec()).unwrap_or_else(|| {
            let mut cards: Vec<_> = Card::all()
                .filter(|card| self.merchants || card.kind() != Kind::Merchant)
                .collect();
            Rng::new(seed).shuffle(&mut cards);
            cards
        });
        cards.retain(|card| !self.removed().contains(card));
        cards
    }

    pub(crate) fn has_merchants(&self) -> bool {
        self.deck.as_ref().map_or(self.merchants, Deck::has_jokers)
    }

    /// Whether the solver can play it.
    pub(crate) fn is_solvable(&self) -> bool {
        !self.endless && !self.has_merchants()
    }
}
