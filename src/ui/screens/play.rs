//! A run in play.

use tuirealm::ratatui::layout::Rect;

use crate::app::command::Command;
use crate::app::msg::Msg;
use crate::app::screens::play::Play;
use crate::app::session::Session;
use crate::ui::boards::{self, Scene};
use crate::ui::kit::canvas::Canvas;
use crate::ui::kit::view::View;

impl View for Play {
    fn draw(&self, session: &Session, canvas: &mut Canvas, area: Rect) {
        boards::draw(&Scene::playing(self, session), canvas, area);
    }

    fn command(&self, command: Command) -> Option<Msg> {
        Some(match command {
            Command::Card1 => Msg::SelectCard(0),
            Command::Card2 => Msg::SelectCard(1),
            Command::Card3 => Msg::SelectCard(2),
            Command::Card4 => Msg::SelectCard(3),
            Command::Engage => Msg::Engage,
            Command::Barehanded => Msg::Barehanded,
            Command::Skip => Msg::Skip,
            _ => return None,
        })
    }
}
