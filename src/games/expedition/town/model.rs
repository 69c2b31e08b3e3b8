//! The town's Model and messages.

use std::sync::Arc;

use strum::VariantArray;

use crate::engine::{Faults, Json, Word};
use crate::games::expedition::rules::{Campaign, Errand, Service, Size, Tables};
use crate::shell::Session;
use crate::widgets::Nav;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Town {
    /// Which campaign this is.
    pub name: String,
    pub tables: Arc<Tables>,
    /// Absent until it has been read.
    pub campaign: Option<Campaign>,
    pub tab: Tab,
    pub cursor: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, VariantArray)]
pub enum Tab {
    Dungeons,
    Cards,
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
    /// Read the campaign, and then run this errand. Another window may have changed it.
    Load(Option<Errand>),
    Loaded(Option<Json>, Option<Errand>),
    Saved(Box<Campaign>, Option<Errand>),
}

impl Town {
    pub fn new(session: &Session) -> Result<Self, Faults> {
        let tables = Arc::new(Tables::read(&session.content(Tables::built_in_content()))?);
        let name = session.edited.as_ref().map_or("main", |edited| &edited.campaign).to_owned();
        Ok(Self { name, tables, campaign: None, tab: Tab::Dungeons, cursor: 0 })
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
