//! The stakes as their table gives them, and the highest that the player has won.

use crate::engine::{Content, Fault, Faults, Game, Record, Status, built_in_tables, joined};
use crate::rules::{Card, Deck, Kind, MAX_LIFE, Mode, RuleSet, Setup};

const FILE: &str = "stakes.csv";

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Ladder(Vec<Stake>);

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Stake {
    /// From 1.
    pub number: usize,
    pub name: String,
    pub setup: Setup,
    /// The percentage of its deals that the coach wins.
    pub coach_wins: u8,
}

impl Ladder {
    pub fn built_in_content() -> Content {
        built_in_tables!("stakes.csv")
    }

    pub fn built_in() -> Self {
        Self::read(&Self::built_in_content()).expect("a test reads the built-in table")
    }

    /// With the player's own table, if these have one. It was checked when it was loaded.
    pub fn among(edited: &Content) -> Self {
        Self::read(&Self::built_in_content().edited(edited)).unwrap_or_else(|_| Self::built_in())
    }

    pub fn read(content: &Content) -> Result<Self, Faults> {
        let mut number = 0;
        let stakes =
            content.table(FILE, &["name", "rules", "life", "without", "coach"], |row| {
                number += 1;
                let removed = match row.cell("without") {
                    "" => Vec::new(),
                    _ => row.parse::<Deck>("without")?.cards().to_vec(),
                };
                if Card::dungeon().all(|card| removed.contains(&card)) {
                    return Err(row.fault("without", "it leaves no card in the deck"));
                }
                let setup = Setup::new(row.word("rules")?)
                    .with_life(row.number("life", 1..=MAX_LIFE)?)
                    .without(removed);
                Ok(Stake {
                    number,
                    name: row.text("name")?,
                    setup: Setup { winnable: true, stake: Some(number), ..setup },
                    coach_wins: row.number("coach", 0..=100)?,
                })
            })?;
        if stakes.is_empty() {
            return Err(Fault::in_file(FILE, "there must be at least one stake").into());
        }
        Ok(Self(stakes))
    }

    pub fn stakes(&self) -> &[Stake] {
        &self.0
    }

    pub fn get(&self, number: usize) -> Result<&Stake, String> {
        let stake = self.0.iter().find(|stake| stake.number == number);
        stake.ok_or_else(|| format!("the stakes are numbered from 1 to {}", self.0.len()))
    }

    /// What a stake adds to the one before it.
    pub fn hardship(&self, stake: &Stake) -> String {
        let before = self.get(stake.number - 1).map(|it| it.setup.clone()).unwrap_or_default();
        let added = differences(&stake.setup, &before);
        if added.is_empty() { "none".to_owned() } else { added.join(", ") }
    }
}

impl Stake {
    /// All its hardships, in sentences.
    pub fn terms(&self) -> String {
        let rules = self.setup.rules;
        let mut sentences = vec![format!("You start with {} life.", self.setup.starting_life())];
        if rules.one_potion_a_room() {
            sentences.push("Only a room's first potion heals.".to_owned());
        }
        if rules == RuleSet::Strict {
            sentences.push("Each kill with a weapon must be weaker than its last.".to_owned());
        }
        sentences.push(match self.setup.removed() {
            [] => "The deck is whole.".to_owned(),
            cards => format!("The deck has no {}.", card_list(cards)),
        });
        sentences.join(" ")
    }
}

/// Each rule that is harder than before, in the words of what it does and not by its rule set.
fn differences(setup: &Setup, before: &Setup) -> Vec<String> {
    let mut added = Vec::new();
    if setup.rules.one_potion_a_room() && !before.rules.one_potion_a_room() {
        added.push("only one potion a room".to_owned());
    }
    if setup.rules == RuleSet::Strict && before.rules != RuleSet::Strict {
        added.push("each kill must be weaker".to_owned());
    }
    if setup.life != before.life {
        added.push(format!("start with {} life", setup.starting_life()));
    }
    for card in setup.removed().iter().filter(|card| !before.removed().contains(card)) {
        let kind = match card.kind() {
            Kind::Potion => "potion",
            Kind::Weapon => "weapon",
            Kind::Monster => "monster",
            Kind::Merchant => "merchant",
            Kind::Helper => "helper",
        };
        added.push(format!("no {card:#} {kind}"));
    }
    added
}

fn card_list(cards: &[Card]) -> String {
    joined(cards.iter().map(|card| format!("{card:#}")), " ")
}

/// The highest stake won without help, with the run that first won it. Stake 1 is plain `classic`,
/// so a win of that counts.
pub fn highest_won(history: &[Record]) -> Option<(usize, &Record)> {
    let wins = history.iter().filter(|run| run.status == Status::Won && run.is_ranked());
    let stakes =
        wins.filter(|run| run.game == Game::Scoundrel).filter_map(|run| {
            match Mode::read(&run.mode)? {
                Mode::Stake(number) => Some((number, run)),
                mode => (mode == Mode::Chosen(Setup::default())).then_some((1, run)),
            }
        });
    stakes.rev().max_by_key(|&(number, _)| number)
}
