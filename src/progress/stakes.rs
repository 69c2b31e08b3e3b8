//! The stakes as their table gives them, and the highest that the player has won.

use crate::engine::{Content, Fault, Faults, Game, Record, Status, built_in_tables, joined};
use crate::rules::{Card, Deck, MAX_LIFE, Mode, RuleSet, Setup};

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
        let (rules, life) = (self.setup.rules, self.setup.starting_life());
        let deck = match self.setup.removed() {
            [] => "the whole deck".to_owned(),
            cards => format!("a deck without {}", card_list(cards)),
        };
        let potions = if rules.one_potion_a_room() { " One potion heals a room." } else { "" };
        let reach =
            if rules == RuleSet::Strict { " A weapon strikes only below its rating." } else { "" };
        format!("The {rules} rules, {life} life at the start, and {deck}.{potions}{reach}")
    }
}

fn differences(setup: &Setup, before: &Setup) -> Vec<String> {
    let is_new = |card: &&Card| !before.removed().contains(card);
    let removed: Vec<_> = setup.removed().iter().filter(is_new).copied().collect();
    let all = [
        (setup.rules != before.rules).then(|| format!("{} rules", setup.rules)),
        (setup.life != before.life).then(|| format!("start at {} life", setup.starting_life())),
        (!removed.is_empty()).then(|| format!("no {}", card_list(&removed))),
    ];
    all.into_iter().flatten().collect()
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
