//! What an expedition brings back to its campaign.

use super::campaign::Haul;
use super::state::{Expedition, Payout, Phase};
use super::tables::Tables;
use crate::engine::Status;

impl Expedition {
    fn status(&self) -> Option<Status> {
        if let Phase::Over { status, .. } = self.state.phase { Some(status) } else { None }
    }

    /// The payout, if the player got home. Loot is worth nothing otherwise.
    pub(super) fn brought_home(&self) -> Option<Payout> {
        matches!(self.status(), Some(Status::Won | Status::Retreated)).then(|| self.payout(None))
    }

    pub fn haul(&self, campaign: &str) -> Haul {
        let Payout { coins, crystals, .. } = self.brought_home().unwrap_or_default();
        let cleared = self.status() == Some(Status::Won);
        let Tables { cards, ranks, .. } = &*self.tables;
        let all_but_last = &ranks[..ranks.len().saturating_sub(1)];
        Haul {
            campaign: campaign.to_owned(),
            coins,
            crystals,
            experience: if cleared { self.state.rank as u32 } else { 0 },
            consumed: self.state.consumed.iter().map(|&kind| cards[kind].id.clone()).collect(),
            won: self.state.won.iter().map(|&kind| cards[kind].id.clone()).collect(),
            thresholds: all_but_last.iter().map(|rank| rank.threshold).collect(),
            last_dungeon: cleared && self.state.rank == ranks.len(),
        }
    }
}
