//! Expedition: a deck-builder in which loot clogs the deck.
//!
//! `state` holds an expedition under way. `moves` checks a move and hands it to `explore` or
//! `combat`. What lasts between expeditions is in `campaign` and `town`.

mod campaign;
mod combat;
mod effect;
mod enemy;
mod event;
mod explore;
mod impl_rules;
mod moves;
mod numbers;
mod rooms;
mod state;
mod tables;
#[cfg(test)]
mod tests;
mod town;

pub use campaign::{Campaign, CampaignId, Campaigns, Haul, Setback, Setup};
pub use effect::{Effect, Trigger, Verb, briefs};
pub use enemy::{Enemy, Skill, SkillEffect, SkillPosition, Stage, Stance, usable_skills};
pub use event::Event;
pub use impl_rules::{campaign_paid_by, forbids_undo, haul_of};
pub use moves::Move;
pub use numbers::{Size, Terms};
pub use rooms::{Contents, ENTRANCE, Room};
pub use state::{Card, Expedition, Fight, Loot, Offer, Payout, Phase, Stack, stacks};
pub use tables::{ENEMIES_FILE, Tables};
pub use town::{Errand, Service};
