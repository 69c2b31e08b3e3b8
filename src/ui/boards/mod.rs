//! Each game's board, drawn the same in play and in a replay.

mod crawl;
mod duel;
mod expedition;
mod scene;
mod table;

use tuirealm::ratatui::layout::Rect;

pub use scene::Scene;
pub use table::draw_fan;

use super::kit::canvas::Canvas;
use crate::engine::any::AnyGame;
use crate::games::crawl::rules::Crawling;

pub fn draw(scene: &Scene, canvas: &mut Canvas, area: Rect) {
    match scene.run.game() {
        AnyGame::Scoundrel(dungeon) => table::draw(scene, dungeon, canvas, area),
        AnyGame::Expedition(game) => expedition::draw(scene, game, canvas, area),
        AnyGame::Duel(game) => duel::draw(scene, game, canvas, area),
        AnyGame::Caverns(Crawling(game)) | AnyGame::Keep(Crawling(game)) => {
            crawl::draw(scene, game, canvas, area)
        }
    }
}
