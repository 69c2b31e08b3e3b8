//! A run in play.

use tuirealm::ratatui::layout::Rect;

use crate::app::boards::{duel, expedition};
use crate::app::command::Command;
use crate::app::msg::Msg;
use crate::app::screens::play::Play;
use crate::app::session::Session;
use crate::rules::duel::Lane;
use crate::rules::expedition::{Loot, Move};
use crate::ui::boards::{self, Scene};
use crate::ui::kit::canvas::Canvas;
use crate::ui::kit::view::View;

impl View for Play {
    fn draw(&self, session: &Session, canvas: &mut Canvas, area: Rect) {
        boards::draw(&Scene::playing(self, session), canvas, area);
    }

    fn command(&self, command: Command) -> Option<Msg> {
        let delve = |mv| Msg::Expedition(expedition::Msg::Make(mv));
        Some(match command {
            Command::Card1 => Msg::SelectCard(0),
            Command::Card2 => Msg::SelectCard(1),
            Command::Card3 => Msg::SelectCard(2),
            Command::Card4 => Msg::SelectCard(3),
            Command::Engage => Msg::Engage,
            Command::Barehanded => Msg::Barehanded,
            Command::Skip => Msg::Skip,
            Command::Lists => Msg::Expedition(expedition::Msg::Piles),
            Command::TakeCoin => delve(Move::Take(Loot::Coin)),
            Command::TakeCrystal => delve(Move::Take(Loot::Crystal)),
            Command::Leave => delve(Move::Leave),
            Command::EndTurn => delve(Move::EndTurn),
            Command::LeftLane => Msg::Duel(duel::Msg::Place(Lane::Left)),
            Command::CentreLane => Msg::Duel(duel::Msg::Place(Lane::Centre)),
            Command::RightLane => Msg::Duel(duel::Msg::Place(Lane::Right)),
            Command::DuelLists => Msg::Duel(duel::Msg::Lists),
            _ => return None,
        })
    }
}
