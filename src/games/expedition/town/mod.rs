//! The town: Expedition's own screen, where cards are bought and dungeons chosen.

mod model;
mod update;
mod view;

pub use model::{Msg, Town};

use self::model::{Change, Tab};
use super::rules::{Campaign, Expedition, Service, Setup, Size};
use crate::engine::{Word, joined, place_of};
use crate::play::Text;
use crate::shell::action::{CHOOSE, DOWN, EXIT, HELP, LEFT, PAGE_DOWN, PAGE_UP, RIGHT, UP};
use crate::shell::{Action, Answer, Cmd, Keys, Manual, Scope, Screen, Session, Told};
use crate::widgets::{Canvas, Nav, Rect};

const TRAIN: Action = Action::new("expedition.train", &["t"], "Raise a card's level");
const ADD: Action = Action::new("expedition.add", &["a"], "Put a spare card into the deck");
const REMOVE: Action = Action::new("expedition.remove", &["r"], "Take a card out of the deck");

const PLAIN_HELP: &str =
    "In town, type look, go RANK SIZE, or buy, train, add or remove and a card.";

pub fn scopes() -> [Scope; 2] {
    [dungeon_keys("set out").scope(), card_keys().scope()]
}

fn dungeon_keys(choose: &'static str) -> Keys<Msg> {
    Keys::on(
        "the town's dungeon page",
        [
            (UP, "move", Msg::Nav(Nav::Up)),
            (DOWN, "move", Msg::Nav(Nav::Down)),
            (CHOOSE, choose, Msg::Nav(Nav::Choose)),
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

impl Screen for Town {
    type Msg = Msg;

    fn update(self, msg: Msg, _: &Session) -> (Self, Vec<Cmd>) {
        let (town, cmd) = update::update(self, msg);
        (town, Vec::from_iter(cmd))
    }

    fn view(&self, _: &Session, canvas: &mut Canvas<Msg>, area: Rect) {
        view::draw(self, canvas, area);
    }

    fn keys(&self) -> Keys<Msg> {
        match self.tab {
            _ if self.is_celebrating => dungeon_keys("go on"),
            Tab::Dungeons => dungeon_keys("set out"),
            Tab::Campaigns => dungeon_keys("choose"),
            Tab::Cards => card_keys(),
        }
    }

    fn on_show(&self) -> Option<Msg> {
        Some(Msg::Load(None))
    }

    fn manual(&self) -> Option<Manual> {
        Some(Expedition::manual(&Setup::default()))
    }

    fn on_line(&self, line: &str) -> Answer<Msg> {
        let msg = match line.split([' ', ':']).collect::<Vec<_>>()[..] {
            ["look" | "l" | "moves"] => {
                return Answer::Say(
                    self.campaigns.iter().flat_map(|all| look(self, &all.current)).collect(),
                );
            }
            ["go", rank, size] => rank
                .parse()
                .ok()
                .zip(Size::read(size).ok())
                .map(|(rank, size)| Msg::SetOut(rank, size)),
            ["begin", kind @ ("plain" | "harder")] => {
                Some(Msg::Load(Some(Change::Begin { is_harder: kind == "harder" })))
            }
            ["campaign", number] => {
                place_of(number).map(|number| Msg::Load(Some(Change::SwitchTo(number))))
            }
            _ => line.parse().ok().map(|errand| Msg::Load(Some(Change::Errand(errand)))),
        };
        msg.map_or_else(|| Answer::Unknown(PLAIN_HELP.to_owned()), Answer::Send)
    }

    fn tell(&self, told: &mut Told, _: &Session) -> Option<Vec<String>> {
        if told.more_follows {
            return None;
        }
        let has_just_arrived = told.position.take().is_some() || !told.anything;
        let mut lines = Vec::new();
        if let Some(all) = &self.campaigns {
            if self.is_celebrating {
                lines.push(format!("You have reached rank {}!", all.current.rank));
                lines.extend(all.current.unlocked(&self.tables));
            }
            lines.push(purse(self, &all.current));
            let sequel = "Type begin plain or begin harder for a new campaign, or campaign and a number for another.";
            lines.extend(
                all.next_hardness().filter(|_| has_just_arrived).map(|_| sequel.to_owned()),
            );
        }
        Some(lines.into_iter().chain(has_just_arrived.then(|| PLAIN_HELP.to_owned())).collect())
    }
}

fn purse(town: &Town, campaign: &Campaign) -> String {
    let deck = joined(
        campaign
            .deck
            .iter()
            .map(|(id, copies)| format!("{copies} {id} (level {})", campaign.level(id))),
        ", ",
    );
    format!(
        "{}. {} coins, {} crystals. Deck: {deck}.",
        campaign.standing(&town.tables),
        campaign.coins,
        campaign.crystals
    )
}

fn look(town: &Town, campaign: &Campaign) -> Vec<String> {
    let open = town
        .dungeons()
        .into_iter()
        .filter(|&(rank, size)| campaign.set_out(&town.name, rank, size, &town.tables).is_ok());
    let mut lines = vec![
        purse(town, campaign),
        format!(
            "Dungeons: {}.",
            joined(open.map(|(rank, size)| format!("go {rank} {size}")), ", ")
        ),
    ];
    let on_sale = town.tables.cards.iter().filter(|card| card.rank <= campaign.rank);
    lines.extend(on_sale.map(|card| {
        format!(
            "{}, {} coins: {}",
            card.id,
            card.price,
            card.text(campaign.level(&card.id), &town.tables.numbers)
        )
    }));
    lines
}
