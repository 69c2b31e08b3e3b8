//! A reason in words: as a paragraph, and in parts for a board to lay out.

use std::fmt;

use super::reason::{Blow, Fact, Reason, Way};
use crate::engine::joined;
use crate::rules::{Card, Kind, Move};

/// The reason for a hint, in parts that a board can lay out.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Explanation {
    /// The moves that are planned after the best one.
    pub then: String,
    /// A label, and what the best move and a worse one lead to. The first row names the two.
    pub rows: Vec<(&'static str, [String; 2])>,
    /// The most important comes first.
    pub sentences: Vec<String>,
}

/// The sentences, and then both ways in full.
impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.sentences().join(" "))?;
        let Self::Comparison { better, worse, .. } = self else { return Ok(()) };
        write!(f, " Compare: {}; {}.", describe_way(better), describe_way(worse))
    }
}

impl Reason {
    /// The most important comes first, so that a small screen can leave out the last.
    fn sentences(&self) -> Vec<String> {
        match self {
            Self::Comparison { better, worse, facts } => {
                let subject = worse.first().as_subject();
                let mut sentences: Vec<String> = Vec::new();
                for fact in facts {
                    let was_named = sentences.last().is_some_and(|it| it.starts_with(&subject));
                    let other = if was_named { "It" } else { &subject };
                    sentences.push(sentence(fact, other, better));
                    if let Fact::Loses { line, .. } = fact
                        && line.len() > 1
                    {
                        sentences.push(format!("That line is {}.", moves(line)));
                    }
                }
                if sentences.is_empty() {
                    sentences.push("No one card decides it: the odds are a little better.".into());
                }
                sentences
            }
            Self::AllEqual(way) => {
                vec![format!("No move is worse, unless it kills. One way: {}.", describe_way(way))]
            }
            Self::Hopeless => vec!["Every move loses from here.".to_owned()],
            Self::Gamble(way) => vec![format!(
                "A merchant cannot kill you, but the coach counts on nothing from one. Its plan is {}.",
                moves(&way.moves)
            )],
        }
    }

    /// The reason in parts, for the table to lay out.
    pub(crate) fn explanation(&self) -> Explanation {
        let mut sentences = self.sentences();
        let Self::Comparison { better, worse, .. } = self else {
            return Explanation { sentences, ..Explanation::default() };
        };
        if better.moves.len() > 1 && worse.life > 0 {
            let [better, worse] = [better, worse].map(|way| moves(&way.moves));
            sentences.push(format!("The columns compare {better} with {worse}."));
        }
        let row = |label, cell: &dyn Fn(&Way) -> String| (label, [cell(better), cell(worse)]);
        let or_none = |text: Option<String>| text.unwrap_or_else(|| "none".to_owned());
        let mut rows = vec![
            row("", &|way| way.first().in_short()),
            row("life", &|way| if way.life > 0 { way.life.to_string() } else { "dead".into() }),
            row("weapon", &|way| or_none(way.weapon.as_ref().map(ToString::to_string))),
            row("carries", &|way| or_none(way.carried.map(|card| format!("{card:#}")))),
        ];
        if better.chance.is_some() {
            rows.push(row("to win", &|way| or_none(way.chance.map(|it| it.to_string()))));
        }
        Explanation { then: moves(&better.moves[1..]), rows, sentences }
    }
}

/// `other` names the worse way.
fn sentence(fact: &Fact, other: &str, better: &Way) -> String {
    match fact {
        Fact::Loses { line, blow: Blow { cost, .. }, life } if line.len() == 1 => {
            format!("{other} kills you: it costs {cost}, and you have {life}.")
        }
        Fact::Loses { blow: Blow { monster, cost }, life, .. } => {
            format!("{other} loses: at best the {monster:#} costs {cost} when you have {life}.")
        }
        Fact::LosesEveryOrder { unseen } if unseen.len() > 4 => {
            format!("{other} loses in every order of the {} unseen cards.", unseen.len())
        }
        Fact::LosesEveryOrder { unseen } => {
            format!("{other} loses in every order of the unseen {}.", cards(unseen))
        }
        Fact::StrikesBetter { blows } => {
            let (mine, theirs): (Vec<_>, Vec<_>) =
                blows.iter().map(|&[mine, theirs]| (mine, theirs)).unzip();
            let weapon = better.weapon.as_ref().map(ToString::to_string).unwrap_or_default();
            let (monsters, less, more) = (monsters(&mine), costs(&mine), costs(&theirs));
            format!("With {weapon}, the {monsters} to come would cost {less}, not {more}.")
        }
        Fact::KeepsLife { more, dangers } if dangers.is_empty() => {
            format!("{other} ends the room with {more} less life.")
        }
        Fact::KeepsLife { more, dangers } => {
            let (monsters, costs) = (monsters(dangers), costs(dangers));
            format!(
                "{other} ends the room with {more} less life, and the {monsters} to come would cost {costs}."
            )
        }
        Fact::WastesHealing { more, potions } => {
            let more = if better.wasted > 0 { format!("{more} more") } else { more.to_string() };
            format!("{other} wastes {more} healing, from the {}.", cards(potions))
        }
        Fact::Saves { card, for_monsters } => saves(*card, for_monsters, better.is_skip()),
        Fact::LeavesMonster { later: Blow { monster, cost } } => {
            format!("{other} takes the {monster:#} into the next room, where it would cost {cost}.")
        }
        Fact::ClearsRoom { monsters: total, damage, dangers } => {
            let cleared = match total {
                0 => "This room costs nothing.".to_owned(),
                _ => format!("This room clears monsters worth {total} for {damage} life."),
            };
            match &dangers[..] {
                [] => format!("{cleared} A skip only puts it off."),
                _ => {
                    format!("{cleared} After a skip you could not skip the {}.", monsters(dangers))
                }
            }
        }
        Fact::SeesMore { unseen: 0 | 1 } => {
            "A skip costs no life, and after it you know the whole order.".to_owned()
        }
        Fact::SeesMore { unseen } => {
            format!("A skip costs no life, and leaves only {unseen} cards whose place is unknown.")
        }
    }
}

fn saves(card: Card, monsters: &[Card], by_skipping: bool) -> String {
    let state = if card.kind() == Kind::Weapon { "fresh" } else { "full" };
    match (by_skipping, monsters) {
        (true, []) => format!("Skipped, the {card:#} comes back {state} when you can plan for it."),
        (true, _) => {
            format!("Skipped, the {card:#} comes back {state} with the {}.", cards(monsters))
        }
        (false, []) => format!("Carried, the {card:#} stays {state} for the next room."),
        (false, _) => {
            format!("Carried, the {card:#} stays {state} for the {} to come.", cards(monsters))
        }
    }
}

fn describe_way(way: &Way) -> String {
    let chance = way.chance.map(|chance| format!(" ({chance})")).unwrap_or_default();
    let weapon = way.weapon.as_ref().map_or("no weapon".to_owned(), ToString::to_string);
    let end = match way.carried {
        _ if way.life <= 0 => "dies".to_owned(),
        Some(card) => format!("leaves {} life and {weapon}, and carries {card:#}", way.life),
        None => format!("leaves {} life and {weapon}", way.life),
    };
    format!("{}{chance} {end}", moves(&way.moves))
}

fn moves(moves: &[Move]) -> String {
    joined(moves.iter().map(|mv| mv.in_short()), ", ")
}

fn cards(cards: &[Card]) -> String {
    listed(cards.iter().map(|card| format!("{card:#}")))
}

fn monsters(blows: &[Blow]) -> String {
    listed(blows.iter().map(|blow| format!("{:#}", blow.monster)))
}

fn costs(blows: &[Blow]) -> String {
    listed(blows.iter().map(|blow| blow.cost.to_string()))
}

/// As in `a, b and c`.
fn listed(items: impl Iterator<Item = String>) -> String {
    match items.collect::<Vec<_>>().split_last() {
        Some((last, [])) => last.clone(),
        Some((last, others)) => format!("{} and {last}", others.join(", ")),
        None => String::new(),
    }
}
