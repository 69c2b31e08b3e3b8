//! The town, where cards are bought and dungeons chosen. The shop's rules run in its `update`, and
//! the result goes out to be stored.

mod view;

use std::sync::Arc;

use itertools::Itertools;
use strum::VariantArray;

use super::rules::{Campaign, Campaigns, Errand, Service, Size, Tables};
use super::text::offer;
use crate::engine::{Faults, Word, count, joined, place_of};
use crate::ui::action::{CHOOSE, DOWN, EXIT, HELP, LEFT, PAGE_DOWN, PAGE_UP, RIGHT, UP};
use crate::ui::widgets::Nav;
use crate::ui::{Action, Effect, KeyTable, Keys, NewRun, Out, Query, Reply, Route, Session};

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
    /// The size that the player has asked for. Some dungeons come no smaller than a larger one.
    size: Size,
    /// The change that is on its way to the store.
    pending: Option<Change>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, VariantArray)]
pub enum Tab {
    Dungeons,
    Cards,
    /// Shown only once a campaign has been finished.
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
    /// Buy, train, add or remove the card at the cursor.
    Serve(Service),
    NextSize,
    SetOut(usize, Size),
    Back,
    Help,
    Change(Change),
    Loaded(Option<Box<Campaigns>>),
    Saved(Box<Campaigns>),
}

const SIZE: Action = Action::new("expedition.size", &["s"], "Change the size of the dungeon");
const TRAIN: Action = Action::new("expedition.train", &["t"], "Raise a card's level");
const ADD: Action = Action::new("expedition.add", &["a"], "Put a spare card into the deck");
const REMOVE: Action = Action::new("expedition.remove", &["r"], "Take a card out of the deck");

const PLAIN_HELP: &str =
    "In town, type look, go RANK SIZE, or buy, train, add or remove and a card.";

/// Every key table, for the help and the config check.
pub fn all_keys() -> Vec<KeyTable> {
    vec![dungeon_keys("set out", "size").without_messages(), card_keys().without_messages()]
}

fn dungeon_keys(choose: &'static str, size: &'static str) -> Keys<Msg> {
    Keys::on(
        "the town's dungeon page",
        [
            (UP, "move", Msg::Nav(Nav::Up)),
            (DOWN, "move", Msg::Nav(Nav::Down)),
            (CHOOSE, choose, Msg::Nav(Nav::Choose)),
            (SIZE, size, Msg::NextSize),
            (LEFT, "page", Msg::Nav(Nav::Left)),
            (RIGHT, "page", Msg::Nav(Nav::Right)),
            (EXIT, "menu", Msg::Back),
            (HELP, "help", Msg::Help),
        ],
    )
}

fn card_keys() -> Keys<Msg> {
    Keys::on(
        "the town's card page",
        [
            (CHOOSE, "buy", Msg::Serve(Service::Buy)),
            (TRAIN, "train", Msg::Serve(Service::Train)),
            (ADD, "add", Msg::Serve(Service::Add)),
            (REMOVE, "remove", Msg::Serve(Service::Remove)),
            (LEFT, "page", Msg::Nav(Nav::Left)),
            (RIGHT, "page", Msg::Nav(Nav::Right)),
            (UP, "move", Msg::Nav(Nav::Up)),
            (DOWN, "move", Msg::Nav(Nav::Down)),
            (PAGE_UP, "", Msg::Nav(Nav::PageUp)),
            (PAGE_DOWN, "", Msg::Nav(Nav::PageDown)),
            (EXIT, "menu", Msg::Back),
            (HELP, "help", Msg::Help),
        ],
    )
}

pub fn update(mut town: Town, msg: Msg) -> (Town, Out<Msg>) {
    let out = match msg {
        Msg::Nav(_) | Msg::Serve(_) | Msg::NextSize | Msg::Back if town.is_celebrating => {
            town.is_celebrating = false;
            Out::none()
        }
        Msg::Nav(nav) => town.navigate(nav),
        Msg::Serve(service) => town.serve(service),
        Msg::NextSize => town.next_size(),
        Msg::SetOut(rank, size) => town.set_out(rank, size),
        Msg::Change(change) => town.ask_for(change),
        Msg::Back => Out::go(Route::Back),
        Msg::Help => Out::go(Route::Help),
        Msg::Loaded(stored) => town.apply_change(stored),
        Msg::Saved(campaigns) => town.confirm_change(*campaigns),
    };
    (town, out)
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
            size: Size::Small,
            pending: None,
        })
    }

    pub fn at_campaigns(self) -> Self {
        Self { tab: Tab::Campaigns, ..self }
    }

    pub fn tabs(&self) -> &'static [Tab] {
        let has_ended = self.campaigns.as_ref().is_some_and(|all| all.next_hardness().is_some());
        &Tab::VARIANTS[..if has_ended { 3 } else { 2 }]
    }

    /// The change that each row of the Campaigns tab makes.
    pub fn campaign_rows(&self) -> Vec<Change> {
        let begun = self.campaigns.iter().flat_map(Campaigns::all);
        let new = [false, true].map(|is_harder| Change::Begin { is_harder });
        begun.map(|campaign| Change::SwitchTo(campaign.number)).chain(new).collect()
    }

    /// The size in which the dungeon of this rank would be entered.
    pub fn size_of(&self, rank: usize) -> Size {
        self.size.max(self.tables.rank(rank).smallest)
    }

    fn next_size(&mut self) -> Out<Msg> {
        let rank = self.cursor + 1;
        match self.tab {
            Tab::Dungeons if self.tables.rank(rank).smallest == Size::Large => {
                return Out::warn("That dungeon is always large.");
            }
            Tab::Dungeons => {
                let larger = Size::ALL.iter().find(|&&size| size > self.size_of(rank));
                self.size = larger.copied().unwrap_or(Size::Small);
            }
            Tab::Cards | Tab::Campaigns => {}
        }
        Out::none()
    }

    fn navigate(&mut self, nav: Nav) -> Out<Msg> {
        if matches!(nav, Nav::Left | Nav::Right | Nav::Tab(_)) {
            self.tab = self.tabs()[nav.across(self.tab as usize, self.tabs().len())];
            self.cursor = self.first_row();
            return Out::none();
        }
        let is_chosen = nav == Nav::Choose || nav == Nav::To(self.cursor);
        let rows = match self.tab {
            Tab::Dungeons => self.tables.ranks.len(),
            Tab::Cards => self.tables.cards.len(),
            Tab::Campaigns => self.campaign_rows().len(),
        };
        self.cursor = nav.in_menu(self.cursor, rows);
        match self.tab {
            _ if !is_chosen => Out::none(),
            Tab::Cards => self.serve(Service::Buy),
            Tab::Dungeons => self.set_out(self.cursor + 1, self.size_of(self.cursor + 1)),
            Tab::Campaigns => self.ask_for(self.campaign_rows().swap_remove(self.cursor)),
        }
    }

    fn serve(&mut self, service: Service) -> Out<Msg> {
        match (self.tab, self.tables.cards.get(self.cursor)) {
            (Tab::Cards, Some(card)) => {
                self.ask_for(Change::Errand(Errand { service, card: card.id.clone() }))
            }
            _ => Out::none(),
        }
    }

    fn set_out(&mut self, rank: usize, size: Size) -> Out<Msg> {
        self.is_celebrating = false;
        let Some(campaigns) = &self.campaigns else { return Out::none() };
        match campaigns.current.set_out(&self.name, rank, size, &self.tables) {
            Ok(setup) => Out::go(Route::start(NewRun::new(setup, None))),
            Err(why) => Out::warn(why),
        }
    }

    pub fn load(&self) -> Effect {
        Effect::Load(Query::Campaigns(self.name.clone()))
    }

    /// The campaigns are read again first, since another window may have changed them.
    fn ask_for(&mut self, change: Change) -> Out<Msg> {
        self.is_celebrating = false;
        self.pending = Some(change);
        Out::effect(self.load())
    }

    /// Shows the campaigns as they are stored, and saves them with any pending change.
    fn apply_change(&mut self, stored: Option<Box<Campaigns>>) -> Out<Msg> {
        let mut before = stored.as_deref().cloned().unwrap_or_else(|| Campaigns::new(&self.tables));
        if before.current.is_promoted {
            before.current.is_promoted = false;
            self.is_celebrating = true;
        }
        self.show(before.clone());
        let after = match &self.pending {
            Some(change) => self.changed(before, change),
            None => Ok(before),
        };
        match after {
            Ok(after) => Out::effect(Effect::SaveCampaigns {
                name: self.name.clone(),
                before: stored,
                after: Box::new(after),
            }),
            Err(why) => {
                self.pending = None;
                Out::warn(why)
            }
        }
    }

    fn confirm_change(&mut self, campaigns: Campaigns) -> Out<Msg> {
        let out = match self.pending.take() {
            None => Out::none(),
            Some(Change::Errand(errand)) => {
                Out::inform(campaigns.current.receipt(&errand, &self.tables))
            }
            Some(Change::Begin { .. } | Change::SwitchTo(_)) => {
                // Another campaign is shown as if the player had just arrived.
                self.campaigns = None;
                self.tab = Tab::Dungeons;
                Out::inform(format!("You are in campaign {}.", campaigns.current.number + 1))
            }
        };
        self.show(campaigns);
        out
    }

    fn changed(&self, mut all: Campaigns, change: &Change) -> Result<Campaigns, String> {
        match change {
            Change::Errand(errand) => {
                all.current =
                    all.current.run_errand(errand, &self.tables).map_err(|why| why.to_string())?;
                Ok(all)
            }
            &Change::Begin { is_harder } => {
                all.begin(is_harder, &self.tables).ok_or("Clear the last dungeon first.".to_owned())
            }
            &Change::SwitchTo(number) => {
                all.switch_to(number).ok_or("There is no such campaign.".to_owned())
            }
        }
    }

    fn show(&mut self, campaigns: Campaigns) {
        let has_just_arrived = self.campaigns.is_none();
        self.campaigns = Some(campaigns);
        if has_just_arrived {
            self.tab = self.tabs().get(self.tab as usize).copied().unwrap_or(Tab::Dungeons);
            self.cursor = self.first_row();
        }
    }

    /// Among the dungeons, the cursor begins at that of the player's own rank.
    fn first_row(&self) -> usize {
        let (Tab::Dungeons, Some(all)) = (self.tab, &self.campaigns) else { return 0 };
        all.current.rank.clamp(1, self.tables.ranks.len()) - 1
    }

    pub fn keys(&self) -> Keys<Msg> {
        match self.tab {
            _ if self.is_celebrating => dungeon_keys("go on", ""),
            Tab::Dungeons => dungeon_keys("set out", "size"),
            Tab::Campaigns => dungeon_keys("choose", ""),
            Tab::Cards => card_keys(),
        }
    }

    pub fn read_line(&self, line: &str) -> Reply<Msg> {
        let msg = match line.split([' ', ':']).collect::<Vec<_>>()[..] {
            ["look" | "l" | "moves"] => {
                return Reply::Say(
                    self.campaigns.iter().flat_map(|all| look(self, &all.current)).collect(),
                );
            }
            ["go", rank, size] => match (rank.parse(), Size::read(size)) {
                (Ok(rank), Ok(size)) => Some(Msg::SetOut(rank, size)),
                _ => None,
            },
            ["begin", kind @ ("plain" | "harder")] => {
                Some(Msg::Change(Change::Begin { is_harder: kind == "harder" }))
            }
            ["campaign", number] => {
                place_of(number).map(|number| Msg::Change(Change::SwitchTo(number)))
            }
            _ => line.parse().ok().map(|errand| Msg::Change(Change::Errand(errand))),
        };
        msg.map_or_else(|| Reply::Unknown(PLAIN_HELP.to_owned()), Reply::Send)
    }

    /// For plain mode.
    pub fn tell(&self, has_just_arrived: bool) -> Vec<String> {
        let mut lines = Vec::new();
        if let Some(all) = &self.campaigns {
            if self.is_celebrating {
                lines.push(format!("You have reached rank {}!", all.current.rank));
                lines.extend(all.current.unlocked(&self.tables));
            }
            lines.push(summary(self, &all.current));
            if has_just_arrived && all.next_hardness().is_some() {
                let sequel = "Type begin plain or begin harder for a new campaign, or campaign and a number for another.";
                lines.push(sequel.to_owned());
            }
        }
        if has_just_arrived {
            lines.push(PLAIN_HELP.to_owned());
        }
        lines
    }
}

fn summary(town: &Town, campaign: &Campaign) -> String {
    let cards = campaign
        .deck
        .iter()
        .map(|(id, copies)| format!("{copies} {id} (level {})", campaign.level(id)));
    let deck = joined(cards, ", ");
    format!(
        "{}. You have ${} and {}. Deck: {deck}.",
        campaign.standing(&town.tables),
        campaign.coins,
        count(campaign.crystals as usize, "crystal")
    )
}

fn look(town: &Town, campaign: &Campaign) -> Vec<String> {
    let mut open = Vec::new();
    for (rank, &size) in (1..=town.tables.ranks.len()).cartesian_product(Size::ALL) {
        if campaign.set_out(&town.name, rank, size, &town.tables).is_ok() {
            open.push(format!("go {rank} {size}"));
        }
    }
    let mut lines = vec![summary(town, campaign), format!("Dungeons: {}.", open.join(", "))];
    // The dungeons below the player's rank are all on like terms, so the nearest stands for them.
    for rank in campaign.rank.saturating_sub(1).max(1)..=campaign.rank.min(town.tables.ranks.len())
    {
        lines.push(format!("Dungeon {rank}: {}", offer(&town.tables, rank, campaign.rank)));
    }
    for card in town.tables.cards.iter().filter(|card| card.rank <= campaign.rank) {
        let text = card.text(campaign.level(&card.id), &town.tables.numbers);
        lines.push(format!("{}, ${}: {text}", card.id, card.price));
    }
    lines
}
