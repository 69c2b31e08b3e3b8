//! A run in play.

use tuirealm::ratatui::layout::Rect;

use crate::app::boards::crawl::Shelf;
use crate::app::boards::{crawl, duel, expedition};
use crate::app::command::Command;
use crate::app::key::Key;
use crate::app::msg::Msg;
use crate::app::screens::play::Play;
use crate::app::session::Session;
use crate::engine::grid::Direction;
use crate::games::crawl::rules::{Move as CrawlMove, Tile};
use crate::games::duel::rules::Lane;
use crate::games::expedition::rules::{Loot, Move};
use crate::ui::boards::{self, Scene};
use crate::ui::kit::canvas::Canvas;
use crate::ui::kit::view::View;

impl View for Play {
    fn draw(&self, session: &Session, canvas: &mut Canvas, area: Rect) {
        boards::draw(&Scene::playing(self, session), canvas, area);
    }

    fn key(&self, _: Key) -> Option<Msg> {
        self.is_travelling().then_some(Msg::Halt)
    }

    fn command(&self, command: Command) -> Option<Msg> {
        let delve = |mv| Msg::Expedition(expedition::Msg::Make(mv));
        let go = |way| Msg::Crawl(crawl::Msg::Go(way));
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
            Command::North => go(Direction::North),
            Command::West => go(Direction::West),
            Command::South => go(Direction::South),
            Command::East => go(Direction::East),
            Command::Wait => Msg::Crawl(crawl::Msg::Make(CrawlMove::Wait)),
            Command::Take => Msg::Crawl(crawl::Msg::Make(CrawlMove::Take)),
            Command::Explore => Msg::Crawl(crawl::Msg::Explore),
            Command::Descend => Msg::Crawl(crawl::Msg::Stairs(Tile::Down)),
            Command::Ascend => Msg::Crawl(crawl::Msg::Stairs(Tile::Up)),
            Command::Look => Msg::Crawl(crawl::Msg::Look),
            Command::Travel => Msg::Crawl(crawl::Msg::Travel(None)),
            Command::Pack => Msg::Crawl(crawl::Msg::Lists(Shelf::Pack)),
            Command::InView => Msg::Crawl(crawl::Msg::Lists(Shelf::InView)),
            Command::Messages => Msg::Crawl(crawl::Msg::Lists(Shelf::Messages)),
            Command::Scent => Msg::Crawl(crawl::Msg::Scent),
            Command::Exit if self.boards.crawl.looking.is_some() => {
                Msg::Crawl(crawl::Msg::StopLooking)
            }
            _ => return None,
        })
    }
}
