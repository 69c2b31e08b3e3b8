//! Expedition: a deck-builder in which loot clogs the deck.

mod board;
pub mod bot;
mod help;
mod players;
pub mod rules;
mod text;
pub mod town;
mod warnings;

use self::rules::{Campaign, Expedition, Haul, Setup, Tables};
use self::town::Town;
use crate::engine::{Content, Fault, Json, Record, Run};
use crate::play::{EndText, Game, MenuEntry, NoChoices, Payment};
use crate::shell::{Cmd, Session};

impl Game for Expedition {
    type Board = board::Cursor;
    type Form = NoChoices<Self>;

    const MENU: MenuEntry = MenuEntry {
        picture: "Expedition",
        note: "a deck-builder",
        about: "Loot clogs your deck. How greedy dare you be?",
    };

    fn open(session: &Session) -> Cmd {
        Town::new(session).map_or_else(Cmd::warn, Cmd::replace)
    }

    fn new_game(_: &Setup, session: &Session) -> Cmd {
        Self::open(session)
    }

    fn content_warnings(content: &Content) -> Vec<Fault> {
        warnings::about_enemies(content)
    }

    fn end_text(_: &Run<Self>, record: &Record) -> EndText {
        let earned = haul(record).map(|haul| haul.experience).filter(|&experience| experience > 0);
        let reward = earned.map(|experience| format!("Experience +{experience}"));
        EndText { reward, new_game: "Back to town", ..EndText::usual(record) }
    }

    fn check_campaign(stored: &Json) -> serde_json::Result<()> {
        stored.read::<Campaign>().map(drop)
    }

    fn payment(record: &Record) -> Option<Payment> {
        let haul = haul(record)?;
        let run = record.id.to_string();
        let campaign = haul.campaign.clone();
        let pay = move |stored: Option<Json>| {
            let campaign = match stored {
                Some(stored) => stored.read().ok()?,
                None => Campaign::new(&Tables::read(&Tables::built_in_content()).ok()?),
            };
            Some(Json::of(&campaign.settle(&run, &haul)))
        };
        Some(Payment { campaign, pay: Box::new(pay) })
    }
}

fn haul(record: &Record) -> Option<Haul> {
    record.haul.as_ref()?.read().ok()
}
