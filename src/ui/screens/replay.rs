//! A finished run on its board.

use tuirealm::ratatui::layout::Rect;

use crate::app::screens::replay::Replay;
use crate::app::session::Session;
use crate::ui::boards::{self, Scene};
use crate::ui::kit::canvas::Canvas;
use crate::ui::kit::view::View;

impl View for Replay {
    fn draw(&self, session: &Session, canvas: &mut Canvas, area: Rect) {
        boards::draw(&Scene::watching(&self.run, session), canvas, area);
    }
}
