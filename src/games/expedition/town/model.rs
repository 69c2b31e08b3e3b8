//! The town's Model and messages.

use std::sync::Arc;

use strum::VariantArray;

use crate::engine::{Faults, Json, Word};
use crate::games::expedition::rules::{Campaigns, Errand, Service, Size, Tables};
use crate::shell::Session;
use crate::widgets::Nav;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Town {
    /// The name of the campaigns' file.
    pub name: String,
    pub tables: Arc<Tables>,
    /// Absent until it has been read.
    pub campaigns: Option<Campaigns>,
    /// A rise in rank is being announced.
    pub is_celebrating: bool,
    pub tab: Tab,
    pub cursor: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, VariantArray)]
pub enum Tab {
    Dungeons,
    Cards,
    /// Only after an ending.
    Campaigns,
}

/// A change to the stored campaigns.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Change {
    Errand(Errand),
    Begin { is_harder: bool },
    SwitchTo(usize),
}

#[derive(Debug, Clone, PartialEq, Eq, derive_more::From)]
pub enum Msg {
    #[from]
    Nav(Nav),
    /// For the card at the cursor.
    Serve(Service),
    SetOut(usize, Size),
    Back,
    Help,
    /// Read the campaigns, and then make this change. Another window may have changed them.
    Load(Option<Change>),
    Loaded(Option<Json>, Option<Change>),
    Saved(Box<Campaigns>, Option<Change>),
}

impl Town {
    pub fn new(session: &Session) -> Result<Self, Faults> {
        let tables = Arc::new(Tables::read(&session.content(Tables::built_in_content()))?);
        let name = session.edited.as_ref().map_or("main", |edited| &edited.campaign).to_owned();
        Ok(Self {
            name,
            tables,
            campaigns: None,
            is_celebrating: false,
            tab: Tab::Dungeons,
            cursor: 0,
        })
    }

    pub fn at_campaigns(self) -> Self {
        Self { tab: Tab::Campaigns, ..self }
    }

    pub fn tabs(&self) -> &'static [Tab] {
        let has_ended = self.campaigns.as_ref().is_some_and(|all| all.next_hardness().is_some());
        &Tab::VARIANTS[..if has_ended { 3 } else { 2 }]
    }

    /// What the rows of the tab of campaigns do.
    pub fn campaign_rows(&self) -> Vec<Change> {
        let begun = self.campaigns.iter().flat_map(Campaigns::all);
        let new = [false, true].map(|is_harder| Change::Begin { is_harder });
        begun.map(|campaign| Change::SwitchTo(campaign.number)).chain(new).collect()
    }

    /// Every rank, with each size that it comes in.
    pub fn dungeons(&self) -> Vec<(usize, Size)> {
        let sizes = |rank| {
            Size::ALL
                .iter()
                .filter(move |&&size| size >= self.tables.rank(rank).smallest)
                .map(move |&size| (rank, size))
        };
        (1..=self.tables.ranks.len()).flat_map(sizes).collect()
    }
}
