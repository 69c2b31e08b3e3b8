//! What the town's messages do. The shop's rules run here, and the result goes out to be stored.

use strum::VariantArray;

use super::model::{Msg, Tab, Town};
use crate::engine::{Json, Rules};
use crate::games::expedition::rules::{Campaign, Errand, Expedition, Service, Size};
use crate::shell::{AnyMsg, Cmd, NewRun, Reply};
use crate::widgets::Nav;

pub fn update(mut town: Town, msg: Msg) -> (Town, Option<Cmd>) {
    let cmd = match msg {
        Msg::Nav(nav) => town.navigate(nav),
        Msg::Serve(service) => town.serve(service),
        Msg::SetOut(rank, size) => town.set_out(rank, size),
        Msg::Back => Some(Cmd::back()),
        Msg::Help => Some(Cmd::help()),
        Msg::Load(errand) => Some(town.load(errand)),
        Msg::Loaded(stored, errand) => town.run_errand(stored, errand),
        Msg::Saved(campaign, errand) => {
            let receipt = errand.map(|errand| campaign.receipt(&errand, &town.tables));
            town.show(*campaign);
            receipt.map(Cmd::inform)
        }
    };
    (town, cmd)
}

impl Town {
    fn navigate(&mut self, nav: Nav) -> Option<Cmd> {
        if matches!(nav, Nav::Left | Nav::Right | Nav::Tab(_)) {
            self.tab = Tab::VARIANTS[nav.across(self.tab as usize, Tab::VARIANTS.len())];
            self.cursor = 0;
            return None;
        }
        let dungeons = self.dungeons();
        let is_chosen = nav == Nav::Choose || nav == Nav::To(self.cursor);
        let rows = if self.tab == Tab::Cards { self.tables.cards.len() } else { dungeons.len() };
        self.cursor = nav.in_menu(self.cursor, rows);
        match self.tab {
            _ if !is_chosen => None,
            Tab::Cards => self.serve(Service::Buy),
            Tab::Dungeons => {
                dungeons.get(self.cursor).and_then(|&(rank, size)| self.set_out(rank, size))
            }
        }
    }

    fn serve(&self, service: Service) -> Option<Cmd> {
        let card = self.tables.cards.get(self.cursor).filter(|_| self.tab == Tab::Cards)?;
        Some(self.load(Some(Errand { service, card: card.id.clone() })))
    }

    fn set_out(&self, rank: usize, size: Size) -> Option<Cmd> {
        let setup = self.campaign.as_ref()?.set_out(&self.name, rank, size, &self.tables);
        Some(
            setup.map_or_else(Cmd::warn, |setup| {
                Cmd::start(NewRun::new::<Expedition>(&setup, None))
            }),
        )
    }

    fn load(&self, errand: Option<Errand>) -> Cmd {
        let reply = Reply::new(|stored| Msg::Loaded(stored, errand));
        Cmd::LoadCampaign { game: Expedition::ID, name: self.name.clone(), reply }
    }

    fn run_errand(&mut self, stored: Option<Json>, errand: Option<Errand>) -> Option<Cmd> {
        let before = match &stored {
            Some(stored) => stored.read().ok()?,
            None => Campaign::new(&self.tables),
        };
        let after = errand
            .iter()
            .try_fold(before.clone(), |campaign, errand| campaign.run_errand(errand, &self.tables));
        self.show(before);
        Some(match after {
            Err(why) => Cmd::warn(why),
            Ok(after) => Cmd::SaveCampaign {
                game: Expedition::ID,
                name: self.name.clone(),
                before: stored,
                after: Json::of(&after),
                on_saved: AnyMsg::new(Msg::Saved(Box::new(after), errand.clone())),
                on_conflict: AnyMsg::new(Msg::Load(errand)),
            },
        })
    }

    /// On arrival, the cursor goes to the first dungeon of the player's own rank.
    fn show(&mut self, campaign: Campaign) {
        if self.campaign.is_none() {
            let own = self.dungeons().iter().position(|&(rank, _)| rank == campaign.rank);
            self.cursor = own.unwrap_or(self.cursor);
        }
        self.campaign = Some(campaign);
    }
}
