//! All of a player's campaigns, which share one file.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::campaign::{Campaign, Haul};
use super::tables::{HARDEST, Tables};

/// The one being played has its fields at the top, as in a file that holds no other.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Campaigns {
    #[serde(flatten)]
    pub current: Campaign,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    others: Vec<Campaign>,
}

/// Names a campaign in a run: its file, and its number there. Written as `main` or `main#2`.
pub struct Key<'a> {
    pub file: &'a str,
    pub number: usize,
}

impl<'a> Key<'a> {
    pub fn read(text: &'a str) -> Self {
        let (file, number) = text.split_once('#').unwrap_or((text, ""));
        Self { file, number: number.parse().unwrap_or(0) }
    }
}

impl fmt::Display for Key<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.number == 0 {
            f.write_str(self.file)
        } else {
            write!(f, "{}#{}", self.file, self.number)
        }
    }
}

impl Campaigns {
    pub fn new(tables: &Tables) -> Self {
        Self { current: Campaign::new(tables), others: Vec::new() }
    }

    /// The first begun comes first.
    pub fn all(&self) -> Vec<&Campaign> {
        let mut all: Vec<_> = self.others.iter().chain([&self.current]).collect();
        all.sort_by_key(|campaign| campaign.number);
        all
    }

    /// One step above the hardest that has been finished. Before any ending there is none.
    pub fn next_hardness(&self) -> Option<u32> {
        let finished = self.all().into_iter().filter(|campaign| campaign.finished);
        finished.map(|campaign| campaign.hardness.saturating_add(1).min(HARDEST)).max()
    }

    pub fn begin(mut self, is_harder: bool, tables: &Tables) -> Option<Self> {
        let hardness = self.next_hardness().map(|steps| if is_harder { steps } else { 0 })?;
        let mut new = Campaign::new(tables);
        new.number = self.all().last()?.number.checked_add(1)?;
        new.hardness = hardness;
        self.others.push(std::mem::replace(&mut self.current, new));
        Some(self)
    }

    pub fn switch_to(mut self, number: usize) -> Option<Self> {
        if self.current.number != number {
            let other = self.others.iter_mut().find(|campaign| campaign.number == number)?;
            std::mem::swap(&mut self.current, other);
        }
        Some(self)
    }

    /// A haul goes to the campaign that its run set out from, or to the current one if that is lost.
    pub fn settle(mut self, run: &str, haul: &Haul) -> Self {
        let number = Key::read(&haul.campaign).number;
        let other = self.others.iter_mut().find(|campaign| campaign.number == number);
        let campaign = other.unwrap_or(&mut self.current);
        *campaign = campaign.clone().settle(run, haul);
        self
    }
}
