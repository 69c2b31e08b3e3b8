//! Expedition: a deck-builder in which loot clogs the deck.

mod board;
pub mod bot;
mod card_face;
mod ending;
mod help;
mod hint;
mod players;
pub mod rules;
mod text;
pub mod town;
mod warnings;

use self::ending::Ending;
use self::rules::{CampaignId, Campaigns, Expedition, Haul, Setup, Tables};
use self::town::Town;
use crate::engine::{Content, Fault, Faults, Json, Record, Run};
use crate::play::{EndText, Game, MenuEntry, NoChoices, Payment};
use crate::shell::{AnyScreen, Cmd, Session};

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

    fn check_content(content: &Content) -> Result<(), Faults> {
        let mut faults = Faults::default();
        faults.keep(Tables::read(content));
        faults.keep(Tables::check_skills(content));
        faults.or(())
    }

    fn own_end_screen(run: &Run<Self>, record: &Record) -> Option<AnyScreen> {
        haul(record)?.last_dungeon.then(|| AnyScreen::new(Ending::new(run, record)))
    }

    /// A friend has no campaign, so only the first dungeon with the starting deck can be passed on.
    fn arguments(run: &Run<Self>, _: &Record) -> Option<String> {
        let newcomer = Campaigns::new(&run.game().tables).current.deck;
        let deck = run.setup().deck.clone().filter(|deck| *deck != newcomer);
        let is_usual = Setup { deck, campaign: None, ..run.setup().clone() } == Setup::default();
        is_usual.then(|| format!("expedition --seed {}", run.header().seed))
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
        stored.read::<Campaigns>().map(drop)
    }

    fn payment(record: &Record) -> Option<Payment> {
        let haul = haul(record)?;
        let run = record.id.to_string();
        let campaign = CampaignId::read(&haul.campaign).file.to_owned();
        let pay = move |stored: Option<Json>| {
            let campaign = match stored {
                Some(stored) => stored.read().ok()?,
                None => Campaigns::new(&Tables::read(&Tables::built_in_content()).ok()?),
            };
            Some(Json::of(&campaign.settle(&run, &haul)))
        };
        Some(Payment { campaign, pay: Box::new(pay) })
    }
}

fn haul(record: &Record) -> Option<Haul> {
    record.haul.as_ref()?.read().ok()
}
