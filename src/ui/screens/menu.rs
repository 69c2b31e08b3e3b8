//! The title screen.

use tuirealm::ratatui::layout::Rect;

use crate::app::command::Command;
use crate::app::intent::Route;
use crate::app::msg::Msg;
use crate::app::screens::menu::{Item, Menu};
use crate::app::session::Session;
use crate::engine::any::GameId;
use crate::ui::boards::draw_fan;
use crate::ui::kit::canvas::{Canvas, below, beyond, columns, fit, last_rows, middle, row, rows};
use crate::ui::kit::theme::Tone;
use crate::ui::kit::view::View;
use crate::ui::kit::widgets::{headline, menu};

const MENU_WIDTH: u16 = 39;

impl View for Menu {
    fn draw(&self, session: &Session, canvas: &mut Canvas, area: Rect) {
        let area = middle(area, 74, 27);
        let tall = area.height >= 20;
        let area = below(area, u16::from(area.height >= 24));
        let title =
            headline(canvas, rows(area, 0, if tall { 5 } else { 1 }), Tone::Accent, "SCOUNDREL");
        let greeting = format!("♠ ♦  Welcome, {}  ♥ ♣", fit(session.settings.name.as_str(), 20));
        canvas.centered(row(area, title + u16::from(tall)), Tone::Dim.span(greeting));

        let body = below(area, title + 1 + 2 * u16::from(tall));
        let list = rows(body, 0, body.height.saturating_sub(1 + u16::from(tall)));
        let items = Self::items(session);
        let labels: Vec<_> = items.iter().map(|&item| label(item, session)).collect();
        menu(canvas, columns(list, 0, MENU_WIDTH), &labels, Some(self.cursor), 16);
        let fan: Vec<_> = ["9H", "7D", "AC"].iter().filter_map(|card| card.parse().ok()).collect();
        draw_fan(&fan, canvas, beyond(list, MENU_WIDTH + 2));
        if let Some(&item) = items.get(self.cursor) {
            canvas.centered(
                last_rows(body, 1),
                Tone::Plain.span(fit(&about(item), body.width.into())),
            );
        }
    }

    fn command(&self, command: Command) -> Option<Msg> {
        match command {
            Command::NewGame => Some(Msg::Open(Route::NewGame(GameId::Scoundrel))),
            Command::Daily => Some(Msg::Open(Route::Daily { play: false })),
            _ => None,
        }
    }
}

fn label(item: Item, session: &Session) -> (String, String) {
    let (label, note) = match item {
        Item::Continue(save) => return ("Continue".into(), save.kind()),
        Item::NewGame(GameId::Scoundrel) => ("New game", "Scoundrel"),
        Item::NewGame(GameId::Expedition) => ("Expedition", "a deck-builder"),
        Item::NewGame(GameId::Duel) => ("Duel", "three lanes"),
        Item::NewGame(GameId::Caverns) => ("The Caverns", "a hard roguelike"),
        Item::NewGame(GameId::Keep) => ("The Keep", "gear, and a dragon"),
        Item::Scores => ("High scores", ""),
        Item::Daily => ("Daily deal", ""),
        Item::Tutorial => {
            ("Tutorial", if !session.played.is_empty() { "" } else { "← New here? Try this" })
        }
        Item::History => ("History", ""),
        Item::Stats => ("Statistics", ""),
        Item::Settings => ("Settings", ""),
        Item::Help => ("How to play", ""),
        Item::Quit => ("Quit", ""),
    };
    (label.into(), note.into())
}

fn about(item: Item) -> String {
    match item {
        Item::Continue(save) => return save.summary(),
        Item::NewGame(GameId::Scoundrel) => "44 cards, rooms of four, 20 life.",
        Item::NewGame(GameId::Expedition) => "Loot clogs your deck. How greedy dare you be?",
        Item::Scores => "The best runs under each set of rules.",
        Item::NewGame(GameId::Duel) => {
            "The fallen become equipment. Beat the computer or a friend."
        }
        Item::NewGame(GameId::Caverns) => "Six depths, and death is final.",
        Item::NewGame(GameId::Keep) => "No levels, only gear. Death is mild.",
        Item::Daily => "One deal for everyone, each day.",
        Item::Tutorial => "Learn Scoundrel in three minutes.",
        Item::History => "Replay your finished runs.",
        Item::Stats => "Your wins, streaks and deaths.",
        Item::Settings => "Name, looks, mouse and keys.",
        Item::Help => "The rules and the keys.",
        Item::Quit => "Unfinished runs will wait for you.",
    }
    .to_owned()
}
