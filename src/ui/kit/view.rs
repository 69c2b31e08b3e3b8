//! What makes a screen or an overlay into a component: how it looks, and what its keys mean.

use tuirealm::ratatui::layout::Rect;

use super::canvas::Canvas;
use crate::app::command::Command;
use crate::app::intent::Route;
use crate::app::key::Key;
use crate::app::msg::Msg;
use crate::app::nav::Nav;
use crate::app::screens::Deed;
use crate::app::session::Session;

pub trait View {
    fn draw(&self, session: &Session, canvas: &mut Canvas, area: Rect);

    /// The message for one of its own commands. The common ones need no mention.
    fn command(&self, _command: Command) -> Option<Msg> {
        None
    }

    /// A first look at each key, for views that take text.
    fn key(&self, _key: Key) -> Option<Msg> {
        None
    }

    /// Pasted text goes only where text is wanted, and so never plays a move.
    fn takes_text(&self) -> bool {
        false
    }

    /// For a view whose keys are not commands: what the key bar says instead.
    fn fixed_keys(&self) -> Option<&'static [(&'static str, &'static str)]> {
        None
    }
}

pub fn message(view: &dyn View, command: Command) -> Option<Msg> {
    view.command(command).or(match command {
        Command::Up => Some(Msg::Nav(Nav::Up)),
        Command::Down => Some(Msg::Nav(Nav::Down)),
        Command::Left => Some(Msg::Nav(Nav::Left)),
        Command::Right => Some(Msg::Nav(Nav::Right)),
        Command::PageUp => Some(Msg::Nav(Nav::PageUp)),
        Command::PageDown => Some(Msg::Nav(Nav::PageDown)),
        Command::First => Some(Msg::Nav(Nav::First)),
        Command::Last => Some(Msg::Nav(Nav::Last)),
        Command::Undo => Some(Msg::Undo),
        Command::Hint => Some(Msg::Hint),
        Command::Review => Some(Msg::Do(Deed::Review)),
        Command::TakeOver => Some(Msg::Do(Deed::TakeOver)),
        Command::Export => Some(Msg::Do(Deed::Export)),
        Command::Redo => Some(Msg::Redo),

        Command::Choose => Some(Msg::Nav(Nav::Choose)),
        Command::Pause => Some(Msg::Pause),
        Command::Help => Some(Msg::Help),
        Command::Exit | Command::Cancel => Some(Msg::Back),
        Command::Confirm => Some(Msg::Confirm),
        Command::Scores => Some(Msg::Open(Route::Scores(None))),
        Command::Rename => Some(Msg::Open(Route::Rename)),
        _ => None,
    })
}
