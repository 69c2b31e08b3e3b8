//! Saving a position, and checking one that is loaded.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::card::{Card, Deck, Kind};
use super::dungeon::{Dungeon, ROOM_SIZE, State};
use super::hero::Weapon;
use super::merchant::BargainTable;
use super::setup::MAX_LIFE;

/// Why a position cannot be loaded.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// The text is not JSON, or a field is missing or of the wrong type.
    #[error("the text is not a position: {0}")]
    Unreadable(String),
    /// The position breaks the rules, as when it holds a card twice.
    #[error("the position is impossible: {0}")]
    Impossible(String),
}

impl Dungeon {
    /// The whole position as one line of JSON, with its seed and the order of its deck.
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a position has only fields that JSON can hold")
    }

    /// Loads what [`to_json`](Self::to_json) wrote. The game goes on exactly as it would have.
    pub fn from_json(text: &str) -> Result<Self, PositionError> {
        let state = serde_json::from_str(text);
        Self::from_state(state.map_err(|why| PositionError::Unreadable(why.to_string()))?)
    }

    fn from_state(state: State) -> Result<Self, PositionError> {
        state.validate()?;
        // The table is not saved, because the library deals only with the built-in one.
        let bargains =
            if state.has_jokers() { BargainTable::built_in() } else { BargainTable::default() };
        Ok(Self { state, bargains })
    }
}

impl Serialize for Dungeon {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.state.serialize(serializer)
    }
}

/// Refuses an impossible position, as [`Dungeon::from_json`] does.
impl<'de> Deserialize<'de> for Dungeon {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_state(State::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}

impl State {
    fn cards(&self) -> impl Iterator<Item = Card> {
        let room = self.room.iter().flatten();
        room.chain(&self.unseen).chain(&self.skipped).chain(&self.faced).copied()
    }

    pub(super) fn has_jokers(&self) -> bool {
        self.cards().any(|card| card.kind() == Kind::Merchant)
    }

    /// Checks that the parts agree with the rules and with each other. It does not search for
    /// moves that lead here.
    pub(super) fn validate(&self) -> Result<(), PositionError> {
        Deck::new(self.cards()).map_err(|why| PositionError::Impossible(why.to_string()))?;
        let lives = 1 - i32::from(Weapon::STRONGEST)..=MAX_LIFE;
        ensure(lives.contains(&self.hero.life), "life is out of range")?;
        let weapon = self.hero.weapon.as_ref();
        ensure(weapon.is_none_or(is_valid_weapon), "no such weapon exists")?;

        let in_room = self.room.iter().flatten().count();
        let fewest = match (self.unseen.len() + self.skipped.len(), self.room_begun) {
            _ if self.hero.life <= 0 => 0,
            (0, true) => usize::from(self.endless),
            (0, false) => 1,
            (_, true) => 2,
            (_, false) => ROOM_SIZE,
        };
        ensure(in_room >= fewest, "the room lacks cards")?;
        if self.room_begun {
            let has_faced = in_room < ROOM_SIZE && !self.faced.is_empty();
            ensure(has_faced, "the room is begun, but no card of it was faced")?;
        } else {
            let is_untouched = !self.drank_here && self.hero.life > 0;
            ensure(is_untouched, "a card was faced, but the room is not begun")?;
        }
        let skip_left_cards = !self.skipped_last || !self.skipped.is_empty();
        ensure(skip_left_cards, "the last room was skipped, but no card was")?;
        ensure(self.room_number >= 1, "rooms are numbered from 1")?;
        ensure(self.lap == 1 || (self.endless && self.lap > 1), "no such lap exists")
    }
}

fn ensure(holds: bool, fault: &str) -> Result<(), PositionError> {
    if holds { Ok(()) } else { Err(PositionError::Impossible(fault.to_owned())) }
}

fn is_valid_weapon(weapon: &Weapon) -> bool {
    let values = 1..=Weapon::STRONGEST;
    values.contains(&weapon.value)
        && weapon.rating.is_none_or(|rating| values.contains(&rating))
        && weapon.slain.iter().all(|card| card.kind() == Kind::Monster)
}
