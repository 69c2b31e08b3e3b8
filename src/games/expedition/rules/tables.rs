//! Expedition's content, read from its tables.

use std::collections::BTreeMap;

use super::effect::{CardKind, Effect, Effects, Encounter, RelicKind, RewardKind, Trigger, Verb};
use super::enemy::{EnemyKind, Skill};
use super::numbers::{Numbers, Rank};
use crate::engine::{Content, Fault, Faults, Row, built_in_tables};

const CARDS: &str = "expedition_cards.csv";
pub const ENEMIES_FILE: &str = "expedition_enemies.csv";
const SKILLS: &str = "expedition_skills.csv";
const RANKS: &str = "expedition_ranks.csv";
const EVENTS: &str = "expedition_events.csv";
const RELICS: &str = "expedition_relics.csv";
const REWARDS: &str = "expedition_rewards.csv";

pub const MOST_ENEMIES: i32 = 4;
pub const HARDEST: u32 = 20;
pub const HIGHEST_LEVEL: i32 = 20;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Tables {
    pub cards: Vec<CardKind>,
    pub enemies: Vec<EnemyKind>,
    /// Rank 1 first. Clearing the last rank's dungeon finishes the campaign.
    pub ranks: Vec<Rank>,
    pub events: Vec<Encounter>,
    pub relics: Vec<RelicKind>,
    pub rewards: Vec<RewardKind>,
    pub numbers: Numbers,
}

impl Tables {
    pub fn built_in_content() -> Content {
        built_in_tables!(
            "expedition_cards.csv",
            "expedition_enemies.csv",
            "expedition_skills.csv",
            "expedition_ranks.csv",
            "expedition_events.csv",
            "expedition_relics.csv",
            "expedition_rewards.csv",
            "expedition_numbers.csv"
        )
    }

    pub fn read(content: &Content) -> Result<Self, Faults> {
        let mut faults = Faults::default();
        let read = (
            faults.keep(cards(content)),
            faults.keep(enemies(content)),
            faults.keep(ranks(content)),
            faults.keep(events(content)),
            faults.keep(relics(content)),
            faults.keep(Numbers::read(content)),
        );
        let (Some(cards), Some(enemies), Some(ranks), Some(events), Some(relics), Some(numbers)) =
            read
        else {
            return Err(faults);
        };
        // Tables that offer no rewards need not have the file.
        let rewards = if numbers.rewards > 0 {
            faults.keep(rewards(content)).unwrap_or_default()
        } else {
            Vec::new()
        };
        let tables = Self { cards, enemies, ranks, events, relics, rewards, numbers };
        let starting: u32 = tables.cards.iter().map(|card| card.starting).sum();
        let fits = (tables.numbers.smallest_deck..=tables.numbers.largest_deck)
            .contains(&(starting as i32));
        faults.unless(
            fits,
            CARDS,
            "the starting deck must be between `smallest deck` and `largest deck`",
        );
        faults.unless(!tables.ranks.is_empty(), RANKS, "there must be at least one rank");
        for rank in 1..=tables.ranks.len() {
            for (boss, what) in [(true, "boss"), (false, "ordinary enemy")] {
                let exists = !tables.enemy_kinds(rank, boss).is_empty();
                faults.unless(exists, ENEMIES_FILE, format!("rank {rank} has no {what}"));
            }
        }
        faults.or(tables)
    }

    /// Checks that every skill in an edited table of skills names an enemy that exists.
    pub fn check_skills(content: &Content) -> Result<(), Faults> {
        if content.text(SKILLS) == Self::built_in_content().text(SKILLS) {
            return Ok(());
        }
        // Faults in the table of enemies are left for `read` to report.
        let ids = content.table(ENEMIES_FILE, &["id"], |row| Ok(row.cell("id").to_lowercase()));
        let (Ok(ids), Ok(_)) = (ids, enemies(content)) else { return Ok(()) };
        content.table(SKILLS, &["enemy"], |row| row.reference("enemy", &ids)).map(drop)
    }

    /// Raises the enemies' health and damage for a campaign that is `steps` harder.
    pub fn hardened(mut self, steps: u32) -> Self {
        let percent = 100 + self.numbers.harder * steps.min(HARDEST) as i32;
        for rank in &mut self.ranks {
            rank.enemy_health = rank.enemy_health * percent / 100;
            rank.enemy_damage = rank.enemy_damage * percent / 100;
        }
        self
    }

    /// Scales the relics, events and rewards for a dungeon of this rank.
    pub fn with_finds_of(mut self, rank: usize) -> Self {
        let percent = self.rank(rank).finds;
        let relics = self.relics.iter_mut().map(|relic| &mut relic.effects);
        let rewards = self.rewards.iter_mut().map(|reward| &mut reward.effects);
        let choices = self.events.iter_mut().flat_map(|event| &mut event.choices);
        let effects = relics.chain(rewards).chain(choices.map(|(_, effects)| effects)).flatten();
        for effect in effects.filter(|effect| effect.verb.grows_with_rank()) {
            effect.amount = (effect.amount * percent + 50) / 100;
        }
        self
    }

    /// Ranks count from 1. A rank out of range is clamped to the first or the last.
    pub fn rank(&self, rank: usize) -> &Rank {
        &self.ranks[rank.clamp(1, self.ranks.len()) - 1]
    }

    pub fn card(&self, id: &str) -> Option<usize> {
        self.cards.iter().position(|card| card.id.eq_ignore_ascii_case(id))
    }

    pub fn consumables_in(&self, deck: &BTreeMap<String, u32>) -> i32 {
        let consumables = self.cards.iter().filter(|card| card.consumable);
        consumables.filter_map(|card| deck.get(&card.id)).map(|&copies| copies.min(99) as i32).sum()
    }

    /// Whether the town could pack this deck.
    pub fn allows(&self, deck: &BTreeMap<String, u32>) -> bool {
        let numbers = &self.numbers;
        (numbers.smallest_deck..=numbers.largest_deck)
            .contains(&(deck.values().sum::<u32>() as i32))
            && deck.values().all(|&copies| copies as i32 <= numbers.most_copies)
            && self.consumables_in(deck) <= numbers.most_consumables
    }

    pub fn enemy_kinds(&self, rank: usize, boss: bool) -> Vec<usize> {
        let appears = |kind: &usize| {
            self.enemies[*kind].boss == boss && self.enemies[*kind].ranks.contains(&rank)
        };
        (0..self.enemies.len()).filter(appears).collect()
    }
}

fn effects(
    row: &Row,
    column: &str,
    allowed: impl Fn(Verb) -> bool,
    context: &str,
) -> Result<Vec<Effect>, Fault> {
    let Effects(effects) = row.parse(column)?;
    match effects.iter().find(|effect| !allowed(effect.verb)) {
        Some(effect) => {
            Err(row.fault(column, format!("`{}` cannot be used {context}", effect.verb)))
        }
        None => Ok(effects),
    }
}

fn cards(content: &Content) -> Result<Vec<CardKind>, Faults> {
    let columns = ["id", "name", "rank", "price", "starting", "consumable", "effects", "growth"];
    let mut ids = Vec::new();
    content.table(CARDS, &columns, |row| {
        Ok(CardKind {
            id: row.id("id", &mut ids)?,
            name: row.text("name")?,
            rank: row.number("rank", 1..=99)?,
            price: row.number("price", 0..=1_000_000)?,
            starting: row.number("starting", 0..=99)?,
            consumable: row.flag("consumable")?,
            effects: effects(row, "effects", |verb| !verb.is_for_events(), "on a card")?,
            growth: row.number("growth", 0..=20)?,
        })
    })
}

fn enemies(content: &Content) -> Result<Vec<EnemyKind>, Faults> {
    let mut ids = Vec::new();
    let columns = ["id", "name", "art", "first rank", "last rank", "health", "boss"];
    let mut enemies = content.table_with(ENEMIES_FILE, &columns, &["escort", "trick"], |row| {
        let first = row.number("first rank", 1..=99)?;
        row.id("id", &mut ids)?;
        Ok(EnemyKind {
            name: row.text("name")?,
            art: row.cell("art").to_owned(),
            ranks: first..=row.number("last rank", first..=99)?,
            health: row.number("health", 1..=9999)?,
            boss: row.flag("boss")?,
            escort: row.number_or("escort", 0..=MOST_ENEMIES - 1, 1)?,
            trick: row.cell("trick").to_owned(),
            skills: Vec::new(),
        })
    })?;
    let columns = ["enemy", "name", "position", "effect", "amount"];
    content.table_with(SKILLS, &columns, &["stage"], |row| {
        let skill = Skill {
            name: row.text("name")?,
            position: row.word("position")?,
            effect: row.word("effect")?,
            amount: row.number("amount", 0..=999)?,
            stage: if row.cell("stage").is_empty() { None } else { Some(row.word("stage")?) },
        };
        // The built-in skills may name enemies that a player's edited table lacks, so those are
        // skipped here. `check_skills` reports them when the skills were edited too.
        if let Ok(enemy) = row.reference("enemy", &ids) {
            enemies[enemy].skills.push(skill);
        }
        Ok(())
    })?;
    Ok(enemies)
}

fn ranks(content: &Content) -> Result<Vec<Rank>, Faults> {
    let columns = [
        "name",
        "threshold",
        "level cap",
        "health",
        "smallest",
        "enemy health",
        "enemy damage",
        "fewest enemies",
        "most enemies",
        "coin",
        "crystal",
    ];
    content.table_with(RANKS, &columns, &["finds"], |row| {
        let fewest = row.number("fewest enemies", 1..=MOST_ENEMIES)?;
        Ok(Rank {
            name: row.text("name")?,
            threshold: row.number("threshold", 0..=9999)?,
            level_cap: row.number("level cap", 1..=HIGHEST_LEVEL)?,
            health: row.number("health", 1..=999)?,
            smallest: row.parse("smallest")?,
            enemy_health: row.number("enemy health", 1..=2000)?,
            enemy_damage: row.number("enemy damage", 1..=2000)?,
            enemies: fewest..=row.number("most enemies", fewest..=MOST_ENEMIES)?,
            finds: row.number_or("finds", 1..=1000, 100)?,
            coin: row.number("coin", 0..=999)?,
            crystal: row.number("crystal", 0..=999)?,
        })
    })
}

fn events(content: &Content) -> Result<Vec<Encounter>, Faults> {
    let columns = [
        "name",
        "hazard",
        "text",
        "first choice",
        "first effects",
        "second choice",
        "second effects",
    ];
    content.table(EVENTS, &columns, |row| {
        let hazard = row.flag("hazard")?;
        let allowed = |verb: Verb| if hazard { verb.is_a_cost() } else { !verb.needs_a_fight() };
        let context = if hazard { "in a hazard, which may only cost" } else { "outside a fight" };
        let second = effects(row, "second effects", allowed, context)?;
        if second.iter().any(|effect| effect.verb == Verb::Toll) {
            return Err(row.fault(
                "second effects",
                "a toll goes in the first choice, so that the second is always open",
            ));
        }
        Ok(Encounter {
            name: row.text("name")?,
            hazard,
            text: row.text("text")?,
            choices: [
                (row.text("first choice")?, effects(row, "first effects", allowed, context)?),
                (row.text("second choice")?, second),
            ],
        })
    })
}

fn rewards(content: &Content) -> Result<Vec<RewardKind>, Faults> {
    content.table(REWARDS, &["name", "boss", "first rank", "last rank", "effects"], |row| {
        let first = row.number("first rank", 1..=99)?;
        let allowed =
            |verb: Verb| !verb.needs_a_fight() && !matches!(verb, Verb::Toll | Verb::Fight);
        Ok(RewardKind {
            name: row.text("name")?,
            boss: row.flag("boss")?,
            ranks: first..=row.number("last rank", first..=99)?,
            effects: effects(row, "effects", allowed, "as a reward")?,
        })
    })
}

fn relics(content: &Content) -> Result<Vec<RelicKind>, Faults> {
    content.table(RELICS, &["name", "trigger", "charges", "effects"], |row| {
        let trigger: Trigger = row.word("trigger")?;
        let allowed = |verb: Verb| match trigger {
            _ if verb.is_for_events() => false,
            // Walking back and forth must not earn anything.
            Trigger::Step => verb == Verb::Scout || verb.is_a_cost(),
            _ => trigger.is_in_a_fight() || !verb.needs_a_fight(),
        };
        let effects = effects(row, "effects", allowed, "with this trigger")?;
        Ok(RelicKind {
            name: row.text("name")?,
            trigger,
            charges: row.number("charges", 1..=99)?,
            effects,
        })
    })
}
