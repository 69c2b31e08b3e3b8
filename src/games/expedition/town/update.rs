//! What the town's messages do. The shop's rules run here, and the result goes out to be stored.

use super::model::{Change, Msg, Tab, Town};
use crate::engine::{Json, Rules};
use crate::games::expedition::rules::{Campaigns, Errand, Expedition, Service, Size};
use crate::shell::{AnyMsg, Cmd, NewRun, Reply};
use crate::widgets::Nav;

pub fn update(mut town: Town, msg: Msg) -> (Town, Option<Cmd>) {
    let was_celebrating = match msg {
        Msg::Loaded(..) | Msg::Saved(..) | Msg::Help => false,
        _ => std::mem::take(&mut town.is_celebrating),
    };
    let cmd = match msg {
        Msg::Nav(_) | Msg::Serve(_) | Msg::Back if was_celebrating => None,
        Msg::Nav(nav) => town.navigate(nav),
        Msg::Serve(service) => town.serve(service),
        Msg::SetOut(rank, size) => town.set_out(rank, size),
        Msg::Back => Some(Cmd::back()),
        Msg::Help => Some(Cmd::help()),
        Msg::Load(change) => Some(town.load(change)),
        Msg::Loaded(stored, change) => town.change(stored, change),
        Msg::Saved(campaigns, change) => {
            let receipt = change.map(|change| match change {
                Change::Errand(errand) => campaigns.current.receipt(&errand, &town.tables),
                Change::Begin { .. } | Change::SwitchTo(_) => {
                    (town.campaigns, town.tab) = (None, Tab::Dungeons);
                    format!("You are in campaign {}.", campaigns.current.number + 1)
                }
            });
            town.show(*campaigns);
            receipt.map(Cmd::inform)
        }
    };
    (town, cmd)
}

impl Town {
    fn navigate(&mut self, nav: Nav) -> Option<Cmd> {
        if matches!(nav, Nav::Left | Nav::Right | Nav::Tab(_)) {
            self.tab = self.tabs()[nav.across(self.tab as usize, self.tabs().len())];
            self.cursor = self.first_row();
            return None;
        }
        let is_chosen = nav == Nav::Choose || nav == Nav::To(self.cursor);
        let rows = match self.tab {
            Tab::Dungeons => self.dungeons().len(),
            Tab::Cards => self.tables.cards.len(),
            Tab::Campaigns => self.campaign_rows().len(),
        };
        self.cursor = nav.in_menu(self.cursor, rows);
        match self.tab {
            _ if !is_chosen => None,
            Tab::Cards => self.serve(Service::Buy),
            Tab::Dungeons => {
                self.dungeons().get(self.cursor).and_then(|&(rank, size)| self.set_out(rank, size))
            }
            Tab::Campaigns => Some(self.load(self.campaign_rows().get(self.cursor).cloned())),
        }
    }

    fn serve(&self, service: Service) -> Option<Cmd> {
        let card = self.tables.cards.get(self.cursor).filter(|_| self.tab == Tab::Cards)?;
        Some(self.load(Some(Change::Errand(Errand { service, card: card.id.clone() }))))
    }

    fn set_out(&self, rank: usize, size: Size) -> Option<Cmd> {
        let setup = self.campaigns.as_ref()?.current.set_out(&self.name, rank, size, &self.tables);
        Some(
            setup.map_or_else(Cmd::warn, |setup| {
                Cmd::start(NewRun::new::<Expedition>(&setup, None))
            }),
        )
    }

    fn load(&self, change: Option<Change>) -> Cmd {
        let reply = Reply::new(|stored| Msg::Loaded(stored, change));
        Cmd::LoadCampaign { game: Expedition::ID, name: self.name.clone(), reply }
    }

    fn change(&mut self, stored: Option<Json>, change: Option<Change>) -> Option<Cmd> {
        let mut before: Campaigns = match &stored {
            Some(stored) => stored.read().ok()?,
            None => Campaigns::new(&self.tables),
        };
        self.is_celebrating |= std::mem::take(&mut before.current.is_promoted);
        let after = change.iter().try_fold(before.clone(), |all, change| self.changed(all, change));
        self.show(before);
        Some(match after {
            Err(why) => Cmd::warn(why),
            Ok(after) => Cmd::SaveCampaign {
                game: Expedition::ID,
                name: self.name.clone(),
                before: stored,
                after: Json::of(&after),
                on_saved: AnyMsg::new(Msg::Saved(Box::new(after), change.clone())),
                on_conflict: AnyMsg::new(Msg::Load(change)),
            },
        })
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
        if self.campaigns.replace(campaigns).is_none() {
            self.tab = self.tabs().get(self.tab as usize).copied().unwrap_or(Tab::Dungeons);
            self.cursor = self.first_row();
        }
    }

    /// Among the dungeons, the cursor begins at the first of the player's own rank.
    fn first_row(&self) -> usize {
        let own = self
            .campaigns
            .as_ref()
            .filter(|_| self.tab == Tab::Dungeons)
            .map(|all| all.current.rank);
        self.dungeons().iter().position(|&(rank, _)| Some(rank) == own).unwrap_or(0)
    }
}
