//! A power: the one rule of a charm, a twist, an edge, a helper or a depth. Each is a row of a table,
//! which reads "when this happens, if that holds, do this, by so much".

use strum::{Display, EnumCount, IntoStaticStr, VariantArray};

use crate::engine::{Fault, Row, Word};

/// The columns that hold a power.
pub const COLUMNS: [&str; 7] = ["when", "if", "effect", "amount", "per", "most", "text"];

/// No power does more than this at once.
const LARGEST_AMOUNT: i32 = 50;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, EnumCount, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Trigger {
    /// A floor begins.
    Start,
    /// A room is dealt.
    Room,
    Skip,
    /// A monster is fought, in either way.
    Fight,
    /// A monster is fought with the weapon.
    Kill,
    /// A monster is fought without it.
    Bare,
    Potion,
    /// A weapon card is taken up.
    Weapon,
    /// A helper is used.
    Helper,
    /// The Peddler names a price.
    Shop,
}

/// Some take a number, which a table writes after the word, as in `chain 3`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Condition {
    Always,
    Spades,
    Clubs,
    /// The card's value is at most the number.
    Small,
    /// The card's value is at least the number.
    Large,
    /// The card was left from the last room.
    Carried,
    /// The card is the first that is faced in its room.
    First,
    /// A potion has been drunk in this room already.
    Second,
    /// The last room was skipped.
    Skipped,
    /// Life is at most the number.
    Low,
    /// Life is at least the number.
    High,
    /// The chain is at least as long as the number, with any kill that is being made.
    Chain,
    /// The weapon had no kills before this.
    Fresh,
    /// The weapon's value is at most the number.
    Light,
    Unarmed,
    /// The fight cost no life.
    Unharmed,
}

/// What an amount is multiplied by. A table writes `2 wasted` for every second point.
#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Count {
    Once,
    Chain,
    /// The healing of this potion that did not fit.
    Wasted,
    /// The life that is lacking.
    Missing,
    /// The rooms into which the card has been carried.
    Waits,
    /// The monsters that were fought earlier in this room.
    Pack,
    // The rest count what was done earlier on this floor.
    Fights,
    Bares,
    Potions,
    Weapons,
    Skips,
}

/// A negative amount does the opposite.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Effect {
    // These change what the card or the move itself does.
    /// Takes the amount off a monster's blow.
    Block,
    /// Lets the weapon strike so far above its rating.
    Reach,
    /// The kill leaves the rating as it was.
    Spare,
    /// Adds to a potion's healing.
    Dose,
    /// The chain is not broken.
    Keep,
    /// Forbids the skip.
    Bar,
    /// Lays a card of the room face down.
    Hide,
    /// Adds a percentage to prices.
    Price,

    // These follow it.
    /// Life that is lost in this way never kills.
    Life,
    /// A shield takes blows in place of life.
    Shield,
    Gold,
    /// Adds to the weapon's value.
    Hone,
    /// Lowers the weapon's rating.
    Dull,
    /// Makes the weapon into a new one, without so many of its last kills.
    Reforge,
    /// The weapon is lost.
    Break,
    /// The weapon is given up for its value in life, and the amount.
    Trade,
    /// The next monster that is engaged is taken by an ally.
    Ally,
    /// The next card that is engaged goes under the deck.
    Porter,
}

impl Effect {
    fn goes_with(self, trigger: Trigger) -> bool {
        match self {
            Self::Block => matches!(trigger, Trigger::Fight | Trigger::Kill | Trigger::Bare),
            Self::Reach | Self::Spare => trigger == Trigger::Kill,
            Self::Dose => trigger == Trigger::Potion,
            Self::Keep => matches!(trigger, Trigger::Weapon | Trigger::Bare),
            Self::Bar => trigger == Trigger::Skip,
            Self::Hide => trigger == Trigger::Room,
            Self::Price => trigger == Trigger::Shop,
            // A porter in every room would let a floor go on for ever.
            Self::Trade | Self::Ally | Self::Porter => trigger == Trigger::Helper,
            Self::Life
            | Self::Shield
            | Self::Gold
            | Self::Hone
            | Self::Dull
            | Self::Reforge
            | Self::Break => trigger != Trigger::Shop,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Power {
    pub trigger: Trigger,
    pub condition: Condition,
    pub threshold: i32,
    pub effect: Effect,
    pub amount: i32,
    pub count: Count,
    /// The amount is given once for every so many that are counted.
    pub every: i32,
    pub most: i32,
}

/// A power with the words in which the player meets it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Rule {
    pub name: String,
    pub text: String,
    pub power: Power,
}

impl Power {
    /// One that always acts, and by the same amount.
    pub fn plain(trigger: Trigger, effect: Effect, amount: i32) -> Self {
        Self {
            trigger,
            condition: Condition::Always,
            threshold: 0,
            effect,
            amount,
            count: Count::Once,
            every: 1,
            most: amount.abs(),
        }
    }

    fn read(row: &Row) -> Result<Self, Fault> {
        let (trigger, effect): (Trigger, Effect) = (row.word("when")?, row.word("effect")?);
        if !effect.goes_with(trigger) {
            return Err(row.fault("effect", format!("`{effect}` does not go with `{trigger}`")));
        }
        let (condition, threshold) = word_and_number(row, "if", Condition::Always)?;
        let (count, every) = word_and_number(row, "per", Count::Once)?;
        Ok(Self {
            trigger,
            condition,
            threshold,
            effect,
            amount: row.number_or("amount", -LARGEST_AMOUNT..=LARGEST_AMOUNT, 0)?,
            count,
            every,
            most: row.number_or("most", 1..=LARGEST_AMOUNT, LARGEST_AMOUNT)?,
        })
    }
}

impl Rule {
    /// The text can name the row's numbers, so that it stays true when they are edited.
    pub fn read(row: &Row, name: String) -> Result<Self, Fault> {
        let power = Power::read(row)?;
        let numbers = [
            ("{amount}", power.amount.abs()),
            ("{if}", power.threshold),
            ("{per}", power.every),
            ("{most}", power.most),
        ];
        let mut text = row.text("text")?;
        for (blank, number) in numbers {
            text = text.replace(blank, &number.to_string());
        }
        Ok(Self { name, text, power })
    }
}

/// Reads a cell such as `chain 3` or `2 wasted`. Without a number it is 1.
fn word_and_number<T: Word>(row: &Row, column: &str, empty: T) -> Result<(T, i32), Fault> {
    let is_number = |part: &&str| part.starts_with(|c: char| c.is_ascii_digit() || c == '-');
    let (numbers, words): (Vec<_>, Vec<_>) =
        row.cell(column).split_whitespace().partition(is_number);
    let word = match words.join(" ").as_str() {
        "" if numbers.is_empty() => empty,
        word => T::read(word).map_err(|why| row.fault(column, why))?,
    };
    match numbers[..] {
        [] => Ok((word, 1)),
        [number] if let Ok(number @ 1..=20) = number.parse() => Ok((word, number)),
        _ => Err(row.fault(column, "its number must be one whole number from 1 to 20")),
    }
}
