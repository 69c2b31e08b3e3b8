//! The view of each screen and overlay.

mod daily;
mod end;
mod history;
mod menu;
mod new_game;
mod options;
mod overlays;
mod picker;
mod play;
mod replay;
mod review;
mod scores;
mod stats;
mod town;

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
        Screen::Daily(daily) => daily,
        Screen::History(runs) => runs,
        Screen::Replay(replay) => &**replay,
        Screen::Review(page) => &**page,
        Screen::Town(town) => &**town,
        Screen::Stats(stats) => stats,
        Screen::Settings(options) => options,
    };
    (view, screen.scope())
}

pub fn of_overlay(overlay: &Overlay) -> (&dyn View, Scope) {
    match overlay {
        Overlay::Help(help) => (help, Scope::Pages),
        Overlay::Picker(picker) => (picker, Scope::Picker),
        Overlay::Pause => (&overlays::Pause, Scope::Pause),
        Overlay::Question(question) => (question, Scope::Question),
        Overlay::Rename(rename) => (rename, Scope::Form),
        Overlay::Capture(capture) => (capture, Scope::Settings),
    }
}
