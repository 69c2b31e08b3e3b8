//! Duel's options for `scoundrel play`, which plain mode takes too.

use clap::Args;

use super::rules::{Contest, Level, Setup, Tables};
use crate::engine::{Content, joined, same_word};
use crate::games::one_of;

#[derive(Debug, Default, PartialEq, Args)]
#[group(skip)]
#[command(next_help_heading = "Duel")]
pub struct PlayOptions {
    /// The computer's level; normal if left out
    #[arg(long, group = "contest", ignore_case = true, value_parser = one_of::<Level>())]
    level: Option<Level>,
    /// Climb the gauntlet
    #[arg(long, group = "contest")]
    gauntlet: bool,
    /// Play one duel against a friend at the same keyboard
    #[arg(long, group = "contest")]
    friend: bool,
    /// Play a friend until one of you has won twice
    #[arg(long = "match", group = "contest")]
    is_match: bool,
    /// Your deck, and perhaps theirs, as in Fang,Shell
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    decks: Vec<String>,
}

impl PlayOptions {
    /// `edited` may hold the player's own decks.
    pub fn setup(&self, edited: &Content) -> Result<Setup, String> {
        let tables = Tables::read(&Tables::built_in_content().edited(edited));
        let tables = &tables.map_err(|faults| faults.to_string())?;
        let usual = Setup::default();
        let contest = match self.level {
            Some(level) => Contest::Computer(level),
            None if self.gauntlet => Contest::Gauntlet,
            None if self.friend => Contest::Friend,
            None if self.is_match => Contest::Match,
            None => usual.contest,
        };
        let decks = match &self.decks[..] {
            [] => usual.decks,
            [ours] => [deck_named(ours, tables)?, usual.decks[1]],
            [_, _] if self.gauntlet => {
                return Err("the gauntlet's opponents bring their decks: name only yours".into());
            }
            [ours, theirs] => [deck_named(ours, tables)?, deck_named(theirs, tables)?],
            _ => return Err("--decks takes one deck or two".into()),
        };
        Ok(Setup { contest, decks })
    }
}

pub fn deck_named(name: &str, tables: &Tables) -> Result<usize, String> {
    let names = || tables.decks.iter().map(|deck| &deck.0);
    let place = names().position(|known| same_word(known, name.trim()));
    place.ok_or_else(|| format!("there is no such deck; choose from {}", joined(names(), ", ")))
}

/// The fewest options that choose this setup, each with a space before it.
pub fn arguments(setup: &Setup, tables: &Tables) -> String {
    let usual = Setup::default();
    let contest = match setup.contest {
        _ if setup.contest == usual.contest => String::new(),
        Contest::Computer(level) => format!(" --level {level}"),
        Contest::Gauntlet => " --gauntlet".to_owned(),
        Contest::Friend => " --friend".to_owned(),
        Contest::Match => " --match".to_owned(),
    };
    let seats = if setup.contest == Contest::Gauntlet { 1 } else { 2 };
    if setup.decks[..seats] == usual.decks[..seats] {
        return contest;
    }
    let names = setup.decks[..seats].iter().map(|&deck| &tables.deck(deck).0);
    format!("{contest} --decks {}", joined(names, ","))
}
