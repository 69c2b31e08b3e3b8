//! The view of each screen and overlay.

mod end;
mod menu;
mod new_game;
mod overlays;
mod play;
mod scores;

use super::kit::view::View;
use crate::app::command::Scope;
use crate::app::overlay::Overlay;
use crate::app::screen::Screen;

pub fn of_screen(screen: &Screen) -> (&dyn View, Scope) {
    let view: &dyn View = match screen {
        Screen::Menu(menu) => menu,
        Screen::NewGame(form) => form,
        Screen::Play(play) => &**play,
        Screen::End(end) => &**end,
        Screen::Scores(scores) => scores,
    };
    (view, screen.scope())
}

pub fn of_overlay(overlay: &Overlay) -> (&dyn View, Scope) {
    match overlay {
        Overlay::Help(help) => (help, Scope::Pages),
        Overlay::Pause => (&overlays::Pause, Scope::Pause),
        Overlay::Question(question) => (question, Scope::Question),
        Overlay::Rename(rename) => (rename, Scope::Form),
    }
}
