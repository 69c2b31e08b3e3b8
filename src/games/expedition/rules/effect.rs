//! The small language of effects, and the cards, events, rewards and relics that are written in it.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use itertools::Itertools;
use strum::{Display, IntoStaticStr, VariantArray};

use super::numbers::Numbers;
use crate::engine::{Word, count, excerpt, joined, listed};

const MOST_EFFECTS: usize = 6;
const LARGEST_AMOUNT: i32 = 99;

/// What an effect does. The order matters, since `needs_a_fight` and `is_for_events` test ranges.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Verb {
    Near,
    Far,
    Sweep,
    Bash,
    Hoard,
    Venom,
    Fumes,
    Fester,
    Weaken,
    Drag,
    Push,
    Block,
    Might,
    Draw,
    Heal,
    Rest,
    Scout,
    Hurt,
    Tire,
    Vigour,
    Coins,
    Crystals,
    Relic,
    Toll,
    Fight,
}

impl Verb {
    pub fn needs_a_fight(self) -> bool {
        self <= Self::Draw
    }

    /// Only events may use these verbs, because a card or a relic could repeat them without limit.
    pub fn is_for_events(self) -> bool {
        self >= Self::Vigour
    }

    pub fn is_a_cost(self) -> bool {
        matches!(self, Self::Hurt | Self::Tire | Self::Toll | Self::Fight)
    }

    /// Whether its amount is health, damage or block, which are worth less at each higher rank.
    pub fn grows_with_rank(self) -> bool {
        use Verb::*;
        self.harms() || matches!(self, Weaken | Block | Might | Heal | Hurt | Vigour)
    }

    /// Whether it hits or poisons an enemy.
    pub fn harms(self) -> bool {
        use Verb::*;
        matches!(self, Near | Far | Sweep | Bash | Hoard | Venom | Fumes)
    }

    /// These effects outlast a fight. They work only once in each, so that stalling gains nothing.
    pub fn restores(self) -> bool {
        matches!(self, Self::Heal | Self::Rest)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Effect {
    pub verb: Verb,
    pub amount: i32,
}

/// Written as `near 4 + push`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Effects(pub Vec<Effect>);

impl FromStr for Effect {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (verb, number) = text.trim().split_once(' ').unwrap_or((text, ""));
        let verb = Verb::read(verb).map_err(|why| why.to_string())?;
        let number = number.trim();
        if number.is_empty() && matches!(verb, Verb::Drag | Verb::Push) {
            return Ok(Self { verb, amount: 0 });
        }
        match number.parse() {
            Ok(amount @ 0..=LARGEST_AMOUNT) => Ok(Self { verb, amount }),
            _ => {
                let text = excerpt(text.trim());
                Err(format!("`{text}` needs a number from 0 to {LARGEST_AMOUNT}"))
            }
        }
    }
}

impl FromStr for Effects {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let effects: Vec<Effect> = text.split('+').map(str::parse).collect::<Result<_, _>>()?;
        if effects.len() > MOST_EFFECTS {
            Err(format!("there are at most {MOST_EFFECTS} effects"))
        } else {
            Ok(Self(effects))
        }
    }
}

impl Effect {
    /// Describes the effect in a word or two, for the face of a card.
    pub fn brief(self) -> String {
        let n = self.amount;
        match self.verb {
            Verb::Near => format!("{n} near"),
            Verb::Far => format!("{n} far"),
            Verb::Sweep => format!("{n} to all"),
            Verb::Bash => format!("{n} +block"),
            Verb::Hoard => format!("{n} × loot"),
            Verb::Fester => format!("venom ×{n}"),
            Verb::Drag | Verb::Push => self.verb.to_string(),
            Verb::Hurt => format!("costs ♥{n}"),
            Verb::Tire => format!("fatigue +{n}"),
            verb => format!("{verb} {n}"),
        }
    }
}

/// A few words for each run of effects of one verb, such as `3 near ×3` or `5+3+3 near`.
pub fn briefs(effects: &[Effect]) -> Vec<String> {
    let brief = |run: &[Effect]| match run {
        [only] => only.brief(),
        [first, ..] if run.iter().all_equal() => format!("{} ×{}", first.brief(), run.len()),
        _ => {
            let amounts = joined(run.iter().map(|effect| effect.amount), "+");
            run[0].brief().replacen(&run[0].amount.to_string(), &amounts, 1)
        }
    };
    effects.chunk_by(|a, b| a.verb == b.verb).map(brief).collect()
}

impl fmt::Display for Effect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let n = self.amount;
        match self.verb {
            Verb::Near => write!(f, "Hit the nearest for {n}"),
            Verb::Far => write!(f, "Hit the furthest for {n}"),
            Verb::Sweep => write!(f, "Hit every enemy for {n}"),
            Verb::Bash => write!(f, "Hit the nearest for {n} plus your block"),
            Verb::Hoard => write!(f, "Hit the nearest for {n} per loot card in your hand"),
            Verb::Venom => write!(f, "Give the nearest {n} venom"),
            Verb::Fumes => write!(f, "Give every enemy {n} venom"),
            Verb::Fester if n == 2 => write!(f, "Double the nearest enemy's venom"),
            Verb::Fester => write!(f, "Multiply the nearest enemy's venom by {n}"),
            Verb::Weaken => write!(f, "The nearest hits for {n} less this turn"),
            Verb::Drag => write!(f, "Drag the furthest to the front"),
            Verb::Push => write!(f, "Push the nearest to the back"),
            Verb::Block => write!(f, "Gain {n} block for this turn"),
            Verb::Might => write!(f, "Deal {n} more with every hit in this fight"),
            Verb::Draw => write!(f, "Draw {}", count(n as usize, "card")),
            Verb::Heal => write!(f, "Heal {n}"),
            Verb::Rest => write!(f, "Lose {n} fatigue"),
            Verb::Scout => write!(f, "Reveal the rooms within {}", count(n as usize, "step")),
            Verb::Hurt => write!(f, "Lose {n} health"),
            Verb::Tire => write!(f, "Gain {n} fatigue"),
            Verb::Vigour => write!(f, "Gain {n} maximum health"),
            Verb::Coins => write!(f, "Find {}", count(n as usize, "coin")),
            Verb::Crystals => write!(f, "Find {}", count(n as usize, "crystal")),
            Verb::Relic => write!(f, "Find {}", count(n as usize, "relic")),
            Verb::Toll => write!(f, "Give up {}", count(n as usize, "loot card")),
            Verb::Fight => write!(f, "Start a fight"),
        }
    }
}

/// The text of a card, a choice or a relic. It is built from the effects so that it matches them.
pub fn describe(effects: &[Effect], numbers: &Numbers) -> String {
    let sentence = |effect: Effect| match (effect.verb, numbers.bash, numbers.bash_spends_block) {
        (Verb::Bash, percent, spends) => {
            let share = if percent == 100 { String::new() } else { format!("{percent}% of ") };
            let cost = if spends { ", and lose the block" } else { "" };
            format!("Hit the nearest for {} plus {share}your block{cost}", effect.amount)
        }
        _ => effect.to_string(),
    };
    // A level raises only the first of a card's hits.
    let same_hit = |a: &Effect, b: &Effect| {
        a == b || (a.verb == b.verb && matches!(a.verb, Verb::Near | Verb::Far | Verb::Sweep))
    };
    let sentences = effects.chunk_by(same_hit).map(|run| match run {
        [only] => format!("{}.", sentence(*only)),
        _ if run.iter().all_equal() => format!("{}, {}.", sentence(run[0]), times(run.len())),
        _ => format!("{}, then {}.", sentence(run[0]), listed(run[1..].iter().map(|it| it.amount))),
    });
    joined(sentences, " ")
}

fn times(number: usize) -> String {
    match number {
        1 => "once".to_owned(),
        2 => "twice".to_owned(),
        _ => format!("{number} times"),
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct CardKind {
    pub id: String,
    pub name: String,
    pub rank: usize,
    pub price: u32,
    pub starting: u32,
    pub consumable: bool,
    pub(super) effects: Vec<Effect>,
    /// What each level adds to the first effect.
    pub growth: i32,
}

impl CardKind {
    pub fn effects(&self, level: i32) -> Vec<Effect> {
        let mut effects = self.effects.clone();
        effects[0].amount += self.growth * (level - 1);
        effects
    }

    pub fn works_between_fights(&self) -> bool {
        !self.effects.iter().any(|effect| effect.verb.needs_a_fight())
    }

    pub fn works_once_a_fight(&self) -> bool {
        self.effects.iter().any(|effect| effect.verb.restores())
    }

    /// For where `text` does not fit.
    pub fn brief(&self, level: i32) -> String {
        let note = match (self.consumable, self.works_once_a_fight()) {
            (true, _) => " Used up for good.",
            (false, true) => " Once a fight.",
            (false, false) => "",
        };
        format!("{}: {}.{note}", self.name, briefs(&self.effects(level)).join(", "))
    }

    pub fn text(&self, level: i32, numbers: &Numbers) -> String {
        let note = match (self.consumable, self.works_once_a_fight(), self.works_between_fights()) {
            (true, ..) => " The card is then gone for good.",
            (false, true, true) => " It works once in each fight, and once on the map.",
            (false, true, false) => " It works once in each fight.",
            (false, false, true) => " It works once on the map.",
            (false, false, false) => "",
        };
        describe(&self.effects(level), numbers) + note
    }
}

/// A row of the table of events: a scene with two choices, met on entering a room.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Encounter {
    pub name: String,
    /// Hazards are the only events in rooms already visited, and they never reward the player.
    pub hazard: bool,
    pub text: String,
    pub choices: [(String, Vec<Effect>); 2],
}

impl Encounter {
    pub fn can_start_a_fight(&self) -> bool {
        self.choices.iter().flat_map(|(_, effects)| effects).any(|it| it.verb == Verb::Fight)
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct RewardKind {
    pub name: String,
    pub boss: bool,
    pub ranks: RangeInclusive<usize>,
    pub effects: Vec<Effect>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct RelicKind {
    pub name: String,
    pub trigger: Trigger,
    pub charges: i32,
    pub effects: Vec<Effect>,
}

impl RelicKind {
    pub fn text(&self, numbers: &Numbers) -> String {
        let when = match self.trigger {
            Trigger::Fight => "As a fight begins",
            Trigger::Turn => "As your turn begins",
            Trigger::Cast => "When you play a card",
            Trigger::Kill => "When your card slays an enemy",
            Trigger::Shift => "When you drag or push",
            Trigger::Step => "After each step",
            Trigger::Explore => "In each new room",
            Trigger::Loot => "When you take loot",
        };
        let mut what = describe(&self.effects, numbers);
        if let Some(initial) = what.get_mut(..1) {
            initial.make_ascii_lowercase();
        }
        let uses = times(self.charges as usize);
        match self.trigger {
            // A fight begins only once, so its charges are no limit.
            Trigger::Fight => format!("{when}, {what}"),
            _ if self.trigger.is_in_a_fight() => {
                format!("{when}, {what} It works {uses} in each fight.")
            }
            _ => format!("{when}, {what} It works {uses} in this dungeon."),
        }
    }
}

/// When a relic fires. The order matters, since `is_in_a_fight` tests a range.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Trigger {
    Fight,
    Turn,
    Cast,
    Kill,
    Shift,
    Step,
    Explore,
    Loot,
}

impl Trigger {
    /// A relic that triggers in fights regains its charges as each fight begins.
    pub fn is_in_a_fight(self) -> bool {
        self <= Self::Shift
    }
}
