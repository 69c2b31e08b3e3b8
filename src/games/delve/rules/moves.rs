//! What a player can do in a Delve, and why they sometimes cannot.

use std::fmt;
use std::str::FromStr;

use serde_with::{DeserializeFromStr, SerializeDisplay};

use crate::engine::{UnknownMove, place_of};
use crate::rules::{self, Card};

/// Doors, wares and charms are counted from 0 here, and from 1 when they are written.
#[derive(Debug, Clone, Copy, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub enum Move {
    Door(usize),
    Table(rules::Move),
    Bet,
    Pass,
    Buy(usize),
    /// Buy an edge for this card.
    BuyFor(usize, Card),
    Sell(Card),
    SellCharm(usize),
    Restock,
    Leave,
    Deeper,
    Retire,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Door(door) => write!(f, "door:{}", door + 1),
            Self::Table(mv) => mv.fmt(f),
            Self::Bet => f.write_str("bet"),
            Self::Pass => f.write_str("pass"),
            Self::Buy(ware) => write!(f, "buy:{}", ware + 1),
            Self::BuyFor(ware, card) => write!(f, "buy:{}:{card}", ware + 1),
            Self::Sell(card) => write!(f, "sell:{card}"),
            Self::SellCharm(charm) => write!(f, "sell:{}", charm + 1),
            Self::Restock => f.write_str("restock"),
            Self::Leave => f.write_str("leave"),
            Self::Deeper => f.write_str("deeper"),
            Self::Retire => f.write_str("retire"),
        }
    }
}

impl FromStr for Move {
    type Err = UnknownMove;

    fn from_str(text: &str) -> Result<Self, UnknownMove> {
        let advice = "door:1, a card such as 7D, bare:QS, skip, bet, pass, buy:3, buy:4:7D, \
                      sell:2D, restock, leave, deeper or retire";
        read_move(&text.to_lowercase()).ok_or_else(|| UnknownMove::new(text, advice))
    }
}

fn read_move(text: &str) -> Option<Move> {
    let parts: Vec<_> = text.split([':', ' ']).filter(|part| !part.is_empty()).collect();
    Some(match parts[..] {
        ["door", door] => Move::Door(place_of(door)?),
        ["skip"] => Move::Table(rules::Move::Skip),
        ["bare", card] => Move::Table(rules::Move::Barehanded(read_card(card)?)),
        ["bet"] => Move::Bet,
        ["pass"] => Move::Pass,
        ["buy", ware] => Move::Buy(place_of(ware)?),
        ["buy", ware, card] => Move::BuyFor(place_of(ware)?, read_card(card)?),
        ["sell" | "drop", charm] if let Some(charm) = place_of(charm) => Move::SellCharm(charm),
        ["sell" | "drop", card] => Move::Sell(read_card(card)?),
        ["restock"] => Move::Restock,
        ["leave"] => Move::Leave,
        ["deeper"] => Move::Deeper,
        ["retire"] => Move::Retire,
        [card] => Move::Table(rules::Move::Face(read_card(card)?)),
        _ => return None,
    })
}

/// Reads any card that a floor can hold.
pub fn read_card(text: &str) -> Option<Card> {
    Card::find(text, Card::dungeon().chain(Card::helpers()))
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    Table(rules::Refusal),
    #[error("You cannot skip on this floor, because of {0}.")]
    Barred(String),
    #[error("That cannot be done now: {0}.")]
    NotNow(&'static str),
    #[error("There is no such door.")]
    NoSuchDoor,
    #[error("The Peddler has no such ware.")]
    NoSuchWare,
    #[error("You have bought that already.")]
    Sold,
    #[error("You have no such charm.")]
    NoSuchCharm,
    #[error("That costs {price} gold, and you have {gold}.")]
    TooDear { price: i32, gold: i32 },
    #[error("Your pack holds at most {0} cards. Sell one first.")]
    PackFull(usize),
    #[error("Your pack needs at least {0} cards. Buy one first.")]
    PackThin(usize),
    #[error("You can wear only {0} charms. Sell one first.")]
    CharmsFull(usize),
    #[error("{0:#} is not in your pack.")]
    NotInPack(Card),
    #[error("An edge needs a card to go on.")]
    NeedsCard,
    #[error("That ware does not go on a card.")]
    TakesNoCard,
    #[error("That edge does not go on {0:#}.")]
    WrongCard(Card),
    #[error("{0:#} has an edge already.")]
    HasEdge(Card),
}
