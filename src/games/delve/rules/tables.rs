//! Delve's content tables: what there is to meet, to buy and to be.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use itertools::Itertools;
use strum::{Display, IntoStaticStr, VariantArray};

use super::moves::read_card;
use super::power::{self, Rule, Trigger};
use crate::engine::{Content, Fault, Faults, Row, Word, built_in_tables, excerpt, words};
use crate::rules::{Card, Kind};

const BETS: &str = "delve_bets.csv";
const CHARMS: &str = "delve_charms.csv";
const DEPTHS: &str = "delve_depths.csv";
const EDGES: &str = "delve_edges.csv";
const FLOORS: &str = "delve_floors.csv";
const HELPERS: &str = "delve_helpers.csv";
const HEROES: &str = "delve_heroes.csv";
const NUMBERS: &str = "delve_numbers.csv";
const PRICES: &str = "delve_prices.csv";
const TWISTS: &str = "delve_twists.csv";

/// The wares come in so many sets, which are unlocked one after another.
pub const WARE_SETS: u8 = 3;
const PRICE: RangeInclusive<i32> = 1..=999;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Tables {
    pub bets: Vec<Bet>,
    pub charms: Vec<Charm>,
    /// The rule that each depth after the first adds.
    pub depths: Vec<Rule>,
    pub edges: Vec<Edge>,
    pub floors: Vec<FloorPlan>,
    pub helpers: Vec<(Card, Rule)>,
    pub heroes: Vec<Hero>,
    pub numbers: Numbers,
    pub prices: Vec<Price>,
    pub twists: Vec<Twist>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Charm {
    pub rule: Rule,
    pub family: Family,
    pub price: i32,
    /// The set of wares that it is in. A hero's own charm is in none.
    pub set: Option<u8>,
}

/// The way of playing that a charm rewards.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Family {
    Chains,
    Fists,
    Potions,
    Skips,
    Knives,
    Any,
}

impl Family {
    pub fn title(self) -> &'static str {
        match self {
            Self::Chains => "charm for chains",
            Self::Fists => "charm for bare hands",
            Self::Potions => "charm for potions",
            Self::Skips => "charm for skipping",
            Self::Knives => "charm for many weapons",
            Self::Any => "charm",
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Edge {
    pub rule: Rule,
    pub price: i32,
    pub set: u8,
}

impl Edge {
    /// The kind of card that it goes on.
    pub fn kind(&self) -> Kind {
        if self.rule.power.trigger == Trigger::Potion { Kind::Potion } else { Kind::Weapon }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Twist {
    pub rule: Rule,
    /// Whether it belongs behind a great door.
    pub is_great: bool,
    pub pay: i32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct FloorPlan {
    pub monsters: usize,
    pub weakest: u8,
    pub strongest: u8,
    /// What is added to every monster's blow.
    pub fury: i32,
    pub pay: i32,
    /// Whether it has one great door, in place of two plain ones.
    pub is_great: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Hero {
    pub id: String,
    pub name: String,
    pub pack: Vec<Card>,
    pub charm: usize,
    pub gold: i32,
    /// How many floors a player must have cleared, in all their runs together.
    pub unlock: usize,
    pub text: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Price {
    pub card: Card,
    /// There is none for a card that the Peddler never offers.
    pub buy: Option<i32>,
    /// A negative one is his fee for taking the card away.
    pub sell: i32,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Bet {
    pub name: String,
    /// The chance of winning, in percent.
    pub odds: i32,
    pub win: (Stake, i32),
    pub lose: (Stake, i32),
    pub patter: String,
}

/// What can be won or lost in a bet.
#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Stake {
    Gold,
    /// Life that is missing at the start of the next floor.
    Wound,
    Charm,
    Edge,
    Helper,
    /// The strongest that the pack lacks.
    Weapon,
    Potion,
    /// The weakest weapon that the pack lacks.
    Junk,
    /// The strongest in the pack.
    LoseWeapon,
    LosePotion,
    LoseCharm,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Numbers {
    pub fewest_cards: usize,
    pub most_cards: usize,
    pub most_charms: usize,
    pub longest_paid_chain: u8,
    pub life_for_a_gold: i32,
    /// How much stronger than usual a door's monsters are in all, for each gold more that it pays.
    pub strength_for_a_gold: i32,
    /// How many more monsters the second door has than the first.
    pub second_door_monsters: usize,
    /// How many deals are tried in search of one that can be won.
    pub deals: u64,
    pub cards_offered: usize,
    pub helpers_offered: usize,
    pub edges_offered: usize,
    pub charms_offered: usize,
    pub restock_price: i32,
    pub restock_rise: i32,
    /// The floors that a player must have cleared for each set of wares after the first.
    pub floors_for_a_set: usize,
    pub floor_score: i32,
    pub win_score: i32,
}

impl Tables {
    pub fn built_in_content() -> Content {
        built_in_tables!(
            "delve_bets.csv",
            "delve_charms.csv",
            "delve_depths.csv",
            "delve_edges.csv",
            "delve_floors.csv",
            "delve_helpers.csv",
            "delve_heroes.csv",
            "delve_numbers.csv",
            "delve_prices.csv",
            "delve_twists.csv"
        )
    }

    pub fn built_in() -> &'static Self {
        static TABLES: LazyLock<Tables> = LazyLock::new(|| {
            Tables::read(&Tables::built_in_content()).expect("a test reads the built-in tables")
        });
        &TABLES
    }

    /// The built-in tables, each replaced by the player's own of its name if there is one.
    pub fn among(edited: &Content) -> Result<Self, Faults> {
        Self::read(&Self::built_in_content().edited(edited))
    }

    pub fn read(content: &Content) -> Result<Self, Faults> {
        let mut faults = Faults::default();
        let numbers = faults.keep(read_numbers(content));
        let charms = faults.keep(read_charms(content));
        let bets = faults.keep(read_bets(content)).unwrap_or_default();
        let depths = faults.keep(read_depths(content)).unwrap_or_default();
        let edges = faults.keep(read_edges(content)).unwrap_or_default();
        let floors = faults.keep(read_floors(content)).unwrap_or_default();
        let helpers = faults.keep(read_helpers(content)).unwrap_or_default();
        let prices = faults.keep(read_prices(content)).unwrap_or_default();
        let twists = faults.keep(read_twists(content)).unwrap_or_default();
        let (Some(numbers), Some(charms)) = (numbers, charms) else { return Err(faults) };
        let heroes = faults.keep(read_heroes(content, &charms, &numbers)).unwrap_or_default();
        let tables =
            Self { bets, charms, depths, edges, floors, helpers, heroes, numbers, prices, twists };
        faults.or(tables)?.checked()
    }

    /// Checks what no single row shows.
    fn checked(self) -> Result<Self, Faults> {
        let mut faults = Faults::default();
        faults.unless(!self.floors.is_empty(), FLOORS, "a run needs at least one floor");
        faults.unless(!self.heroes.is_empty(), HEROES, "a run needs at least one hero");
        for (is_great, kind) in [(false, "plain"), (true, "great")] {
            let has_twist = self.twists.iter().any(|twist| twist.is_great == is_great);
            faults.unless(has_twist, TWISTS, format!("no twist is for a {kind} door"));
        }
        for card in red_cards() {
            let rows = self.prices.iter().filter(|price| price.card == card).count();
            faults.unless(rows == 1, PRICES, format!("{card} needs one row, and has {rows}"));
        }
        for card in Card::helpers() {
            let rows = self.helpers.iter().filter(|&&(helper, _)| helper == card).count();
            faults.unless(rows == 1, HELPERS, format!("{card} needs one row, and has {rows}"));
        }
        faults.or(self)
    }

    pub fn price(&self, card: Card) -> Price {
        let price = self.prices.iter().find(|price| price.card == card);
        price.copied().unwrap_or(Price { card, buy: None, sell: 0 })
    }

    pub fn helper(&self, card: Card) -> Option<&Rule> {
        self.helpers.iter().find(|&&(helper, _)| helper == card).map(|(_, rule)| rule)
    }

    pub fn deepest(&self) -> usize {
        self.depths.len() + 1
    }
}

/// Every card that a pack can hold.
pub fn red_cards() -> impl Iterator<Item = Card> {
    Card::dungeon().filter(|card| card.kind() != Kind::Monster).chain(Card::helpers())
}

/// Reads a table whose rows each hold a power.
fn read_powers<T>(
    content: &Content,
    file: &str,
    own_columns: &[&str],
    read: impl FnMut(&Row) -> Result<T, Fault>,
) -> Result<Vec<T>, Faults> {
    content.table(file, &[own_columns, &power::COLUMNS].concat(), read)
}

/// Reads a rule whose name no earlier row has.
fn named_rule(row: &Row, earlier: &mut Vec<String>) -> Result<Rule, Fault> {
    let name = row.text("name")?;
    if earlier.contains(&name) {
        return Err(row.fault("name", format!("an earlier row is named `{}` too", excerpt(&name))));
    }
    earlier.push(name.clone());
    Rule::read(row, name)
}

fn read_charms(content: &Content) -> Result<Vec<Charm>, Faults> {
    let mut names = Vec::new();
    read_powers(content, CHARMS, &["name", "family", "price", "set"], |row| {
        let is_sold = !row.cell("set").is_empty();
        Ok(Charm {
            rule: named_rule(row, &mut names)?,
            family: row.word("family")?,
            price: row.number("price", PRICE)?,
            set: if is_sold { Some(row.number("set", 1..=WARE_SETS)?) } else { None },
        })
    })
}

fn read_edges(content: &Content) -> Result<Vec<Edge>, Faults> {
    let mut names = Vec::new();
    read_powers(content, EDGES, &["name", "price", "set"], |row| {
        Ok(Edge {
            rule: named_rule(row, &mut names)?,
            price: row.number("price", PRICE)?,
            set: row.number("set", 1..=WARE_SETS)?,
        })
    })
}

fn read_twists(content: &Content) -> Result<Vec<Twist>, Faults> {
    let mut names = Vec::new();
    read_powers(content, TWISTS, &["name", "great", "pay"], |row| {
        Ok(Twist {
            rule: named_rule(row, &mut names)?,
            is_great: row.flag("great")?,
            pay: row.number("pay", 0..=999)?,
        })
    })
}

fn read_depths(content: &Content) -> Result<Vec<Rule>, Faults> {
    let mut names = Vec::new();
    read_powers(content, DEPTHS, &["name"], |row| named_rule(row, &mut names))
}

fn read_helpers(content: &Content) -> Result<Vec<(Card, Rule)>, Faults> {
    read_powers(content, HELPERS, &["card"], |row| {
        let card = red_card(row, "card", row.cell("card"))?;
        if card.kind() != Kind::Helper {
            return Err(row.fault("card", "a helper is a red court card or ace, such as JD"));
        }
        let rule = Rule::read(row, card.name().to_owned())?;
        if rule.power.trigger != Trigger::Helper {
            return Err(row.fault("when", "a helper acts when it is used, so write `helper`"));
        }
        Ok((card, rule))
    })
}

fn read_floors(content: &Content) -> Result<Vec<FloorPlan>, Faults> {
    content.table(FLOORS, &["monsters", "weakest", "strongest", "fury", "pay", "great"], |row| {
        let weakest = row.number("weakest", 2..=14)?;
        let strongest = row.number("strongest", weakest..=14)?;
        Ok(FloorPlan {
            // Each value has a spade and a club.
            monsters: row.number("monsters", 1..=2 * usize::from(strongest - weakest + 1))?,
            weakest,
            strongest,
            fury: row.number("fury", 0..=20)?,
            pay: row.number("pay", 0..=999)?,
            is_great: row.flag("great")?,
        })
    })
}

fn read_prices(content: &Content) -> Result<Vec<Price>, Faults> {
    content.table(PRICES, &["card", "buy", "sell"], |row| {
        let is_offered = !row.cell("buy").is_empty();
        let buy = if is_offered { Some(row.number("buy", PRICE)?) } else { None };
        let sell = row.number("sell", -999..=buy.unwrap_or(999))?;
        Ok(Price { card: red_card(row, "card", row.cell("card"))?, buy, sell })
    })
}

fn read_heroes(
    content: &Content,
    charms: &[Charm],
    numbers: &Numbers,
) -> Result<Vec<Hero>, Faults> {
    let mut ids = Vec::new();
    content.table(HEROES, &["id", "name", "pack", "charm", "gold", "unlock", "text"], |row| {
        let cards = words(row.cell("pack")).map(|card| red_card(row, "pack", card));
        let pack: Vec<_> = cards.try_collect()?;
        let (fewest, most) = (numbers.fewest_cards, numbers.most_cards);
        if !(fewest..=most).contains(&pack.len()) || !pack.iter().all_unique() {
            let why = format!("a pack has {fewest} to {most} cards, no two alike");
            return Err(row.fault("pack", why));
        }
        let name = row.cell("charm");
        let charm = charms.iter().position(|charm| charm.rule.name.eq_ignore_ascii_case(name));
        let no_charm = || row.fault("charm", format!("no charm is named `{}`", excerpt(name)));
        Ok(Hero {
            id: row.id("id", &mut ids)?,
            name: row.text("name")?,
            pack,
            charm: charm.ok_or_else(no_charm)?,
            gold: row.number("gold", 0..=999)?,
            unlock: row.number("unlock", 0..=999)?,
            text: row.text("text")?,
        })
    })
}

fn read_bets(content: &Content) -> Result<Vec<Bet>, Faults> {
    let columns = ["name", "odds", "win", "win_amount", "lose", "lose_amount", "patter"];
    content.table(BETS, &columns, |row| {
        let side = |column, amount_column| {
            let stake = Stake::read(row.cell(column)).map_err(|why| row.fault(column, why))?;
            let amounts = if stake == Stake::Wound { 0..=19 } else { -999..=999 };
            Ok::<_, Fault>((stake, row.number_or(amount_column, amounts, 0)?))
        };
        Ok(Bet {
            name: row.text("name")?,
            odds: row.number("odds", 1..=99)?,
            win: side("win", "win_amount")?,
            lose: side("lose", "lose_amount")?,
            patter: row.text("patter")?,
        })
    })
}

fn read_numbers(content: &Content) -> Result<Numbers, Faults> {
    let table = content.numbers(NUMBERS)?;
    let size = |name, range| table.get(name, range).map(|number| number as usize);
    let fewest_cards = table.get("fewest cards", 1..=26)?;
    Ok(Numbers {
        fewest_cards: fewest_cards as usize,
        most_cards: size("most cards", fewest_cards..=26)?,
        most_charms: size("most charms", 1..=5)?,
        longest_paid_chain: table.get("longest paid chain", 0..=26)? as u8,
        life_for_a_gold: table.get("life for a gold", 1..=99)?,
        strength_for_a_gold: table.get("strength for a gold", 1..=99)?,
        second_door_monsters: size("second door monsters", 0..=9)?,
        deals: table.get("deals", 1..=9)? as u64,
        cards_offered: size("cards offered", 0..=4)?,
        helpers_offered: size("helpers offered", 0..=4)?,
        edges_offered: size("edges offered", 0..=4)?,
        charms_offered: size("charms offered", 0..=4)?,
        restock_price: table.get("restock price", PRICE)?,
        restock_rise: table.get("restock rise", 1..=999)?,
        floors_for_a_set: size("floors for a set", 1..=999)?,
        floor_score: table.get("floor score", 0..=9999)?,
        win_score: table.get("win score", 0..=9999)?,
    })
}

fn red_card(row: &Row, column: &str, text: &str) -> Result<Card, Fault> {
    read_card(text).filter(|card| card.kind() != Kind::Monster).ok_or_else(|| {
        row.fault(column, format!("`{}` is not a red card, such as 7D or QH", excerpt(text)))
    })
}
