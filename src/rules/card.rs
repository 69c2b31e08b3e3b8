//! Cards and decks, and how they are written.

use std::fmt;
use std::str::FromStr;

use serde_with::{DeserializeFromStr, SerializeDisplay};

use crate::engine::{excerpt, joined, words};

/// One of the 44 cards of the dungeon, or one of the two jokers.
///
/// It prints as `10H`, or as `10♥` with `{:#}`, and parses from either in any case. A joker
/// prints as `X1`, or by its name with `{:#}`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(SerializeDisplay, DeserializeFromStr)]
pub struct Card {
    suit: Suit,
    value: u8,
}

/// The suit of a card. The jokers count as a suit of their own.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Suit {
    /// Monsters, from 2 to the ace.
    Spades,
    /// Monsters, from 2 to the ace.
    Clubs,
    /// Weapons, from 2 to 10.
    Diamonds,
    /// Potions, from 2 to 10.
    Hearts,
    /// The two merchants.
    Jokers,
}

/// What facing a card does.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// A spade or a club.
    Monster,
    /// A diamond.
    Weapon,
    /// A heart.
    Potion,
    /// A joker.
    Merchant,
    /// A red court card or ace. Only Delve deals them, so the library never does.
    Helper,
}

impl Suit {
    const ALL: [Self; 5] = [Self::Spades, Self::Clubs, Self::Diamonds, Self::Hearts, Self::Jokers];

    pub(crate) fn cards(self) -> impl Iterator<Item = Card> {
        let values = match self {
            Self::Spades | Self::Clubs => 2..=14,
            Self::Diamonds | Self::Hearts => 2..=10,
            Self::Jokers => 1..=2,
        };
        values.map(move |value| Card { suit: self, value })
    }

    fn letter(self) -> char {
        ['S', 'C', 'D', 'H', 'X'][self as usize]
    }

    pub(crate) fn symbol(self) -> char {
        ['♠', '♣', '♦', '♥', 'X'][self as usize]
    }

    fn from_char(c: char) -> Option<Self> {
        let hollow = |suit: Self| ['♤', '♧', '♢', '♡', 'X'][suit as usize];
        Self::ALL
            .into_iter()
            .find(|&suit| [suit.letter(), suit.symbol(), hollow(suit)].contains(&c))
    }
}

impl Card {
    /// The 44 cards of the dungeon, by suit and value.
    pub fn dungeon() -> impl Iterator<Item = Self> {
        Self::all().filter(|card| card.suit != Suit::Jokers)
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        Suit::ALL.into_iter().flat_map(Suit::cards)
    }

    /// The eight red court cards and aces, which are no part of the dungeon.
    pub(crate) fn helpers() -> impl Iterator<Item = Self> {
        let of_suit = |suit| (11..=14).map(move |value| Self { suit, value });
        of_suit(Suit::Diamonds).chain(of_suit(Suit::Hearts))
    }

    /// Reads a card as people type it, if it is one of these.
    pub(crate) fn find(text: &str, mut cards: impl Iterator<Item = Self>) -> Option<Self> {
        // Phones follow a suit symbol with a variation selector.
        let upper = text.trim().to_ascii_uppercase().replace(['\u{fe0e}', '\u{fe0f}'], "");
        let suit_and_rank = |(at, c): (usize, char)| {
            let suit = Suit::from_char(c)?;
            // The suit may come before the rank or after it.
            match (&upper[..at], &upper[at + c.len_utf8()..]) {
                (rank, "") | ("", rank) => Some((suit, rank)),
                _ => None,
            }
        };
        let readings: Vec<_> = upper.char_indices().filter_map(suit_and_rank).collect();
        cards.find(|card| {
            let is_joker = card.suit == Suit::Jokers && card.name().eq_ignore_ascii_case(&upper);
            is_joker
                || readings.iter().any(|&(suit, rank)| card.suit == suit && card.has_rank(rank))
        })
    }

    fn has_rank(self, rank: &str) -> bool {
        self.rank() == rank || rank.parse() == Ok(self.value) || (rank, self.value) == ("T", 10)
    }

    /// Its suit.
    pub fn suit(self) -> Suit {
        self.suit
    }

    /// Whether it is a monster, a weapon, a potion or a merchant.
    pub fn kind(self) -> Kind {
        match self.suit {
            Suit::Spades | Suit::Clubs => Kind::Monster,
            Suit::Diamonds | Suit::Hearts if self.value > 10 => Kind::Helper,
            Suit::Diamonds => Kind::Weapon,
            Suit::Hearts => Kind::Potion,
            Suit::Jokers => Kind::Merchant,
        }
    }

    /// 2 to 14, with the ace high. The jokers are numbered 1 and 2.
    pub fn value(self) -> u8 {
        self.value
    }

    pub(crate) fn rank(self) -> &'static str {
        const RANKS: [&str; 14] =
            ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"];
        RANKS[usize::from(self.value) - 1]
    }

    /// Its name on the table, such as `Wraith`.
    pub fn name(self) -> &'static str {
        let names: &[&str] = match self.suit {
            Suit::Spades => &[
                "Wisp", "Bat", "Crawler", "Skull", "Zombie", "Skeleton", "Ghoul", "Mummy",
                "Banshee", "Vampire", "Wraith", "Lich", "Reaper",
            ],
            Suit::Clubs => &[
                "Rat", "Slime", "Spider", "Viper", "Goblin", "Wolf", "Boar", "Orc", "Ogre",
                "Troll", "Medusa", "Minotaur", "Dragon",
            ],
            Suit::Diamonds => &[
                "Dagger", "Club", "Sickle", "Spear", "Mace", "Sword", "Hammer", "Axe", "Claymore",
                "Tinker", "Trader", "Smith", "Armourer",
            ],
            Suit::Hearts => &[
                "Dewdrop", "Vial", "Herb Tea", "Salve", "Tonic", "Flask", "Potion", "Elixir",
                "Grail", "Porter", "Nurse", "Knight", "Cook",
            ],
            Suit::Jokers => return if self.value == 1 { "Peddler" } else { "Gambler" },
        };
        names[usize::from(self.value) - 2]
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.suit {
            Suit::Jokers if f.alternate() => f.write_str(self.name()),
            Suit::Jokers => write!(f, "X{}", self.value),
            suit if f.alternate() => write!(f, "{}{}", self.rank(), suit.symbol()),
            suit => write!(f, "{}{}", self.rank(), suit.letter()),
        }
    }
}

/// The two of spades. It fills the unused places of a list of fixed size.
impl Default for Card {
    fn default() -> Self {
        Self { suit: Suit::Spades, value: 2 }
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.to_string())
    }
}

/// Text that names no card of the game.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error(
    "`{0}` is not a card here: spades and clubs run from 2 to A, diamonds and hearts from 2 to 10, as in QS or 10H"
)]
pub struct ParseCardError(String);

impl FromStr for Card {
    type Err = ParseCardError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let card = Self::find(text, Self::all());
        card.ok_or_else(|| ParseCardError(excerpt(text)))
    }
}

/// One or more different cards, top first. Written as `7D QS 10H`.
#[derive(Debug, Clone, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub struct Deck(Vec<Card>);

/// Why some cards do not make a deck. Places count from 1.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DeckError {
    /// There are no cards.
    #[error("a deck needs at least one card")]
    Empty,
    /// The card at this place came earlier too.
    #[error("card {0}: {1} is in the deck twice")]
    Repeated(usize, Card),
    /// The word at this place is not a card.
    #[error("card {0}: {1}")]
    Unreadable(usize, ParseCardError),
}

impl Deck {
    /// Makes a deck of these cards, top first.
    pub fn new(cards: impl IntoIterator<Item = Card>) -> Result<Self, DeckError> {
        let mut deck = Vec::new();
        for card in cards {
            if deck.contains(&card) {
                return Err(DeckError::Repeated(deck.len() + 1, card));
            }
            deck.push(card);
        }
        if deck.is_empty() { Err(DeckError::Empty) } else { Ok(Self(deck)) }
    }

    /// The cards, top first.
    pub fn cards(&self) -> &[Card] {
        &self.0
    }

    pub(crate) fn has_jokers(&self) -> bool {
        self.0.iter().any(|card| card.kind() == Kind::Merchant)
    }
}

impl FromStr for Deck {
    type Err = DeckError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut cards = Vec::new();
        for (word, place) in words(text).zip(1..) {
            cards.push(word.parse().map_err(|why| DeckError::Unreadable(place, why))?);
        }
        Self::new(cards)
    }
}

impl fmt::Display for Deck {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&joined(&self.0, " "))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_card_reads_back_and_has_a_name_of_its_own() {
        for card in Card::all() {
            assert_eq!(card.to_string().parse(), Ok(card));
            assert_eq!(format!("{card:#}").parse(), Ok(card));
            assert_eq!(Card::all().filter(|other| other.name() == card.name()).count(), 1);
        }
        assert_eq!(Card::dungeon().count(), 44);
    }

    #[test]
    fn cards_are_read_as_people_type_them() {
        for text in ["10h", "TH", "t♥", " 10♡ ", "H10", "10♥\u{fe0f}"] {
            assert_eq!(text.parse::<Card>().map(|card| card.to_string()), Ok("10H".into()));
        }
        for text in ["", "H", "JH", "AD", "1S", "X3", "2S2", "15S", "♥♥"] {
            assert!(text.parse::<Card>().is_err(), "{text}");
        }
    }
}
