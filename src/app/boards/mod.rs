//! Each game's cursor, and how its messages become moves.

mod act;
pub mod crawl;
pub mod duel;
pub mod expedition;
pub mod table;

pub use act::Act;

use super::command::Scope;
use super::keymap::KeyMap;
use super::nav::Nav;
use super::picker::{Item, List};
use crate::engine::any::{AnyEvent, AnyGame, AnyMove, GameId};
use crate::engine::run::Run;
use crate::games::crawl::rules::Crawling;

/// There is a cursor for every game, so the cursor and the run can never be of different games.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Boards {
    pub table: table::Table,
    pub expedition: expedition::Cursor,
    pub duel: duel::Cursor,
    pub crawl: crawl::Cursor,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Msg {
    Nav(Nav),
    Table(table::Msg),
    Expedition(expedition::Msg),
    Duel(duel::Msg),
    Crawl(crawl::Msg),
}

impl Boards {
    /// A message for one game does nothing in another.
    pub fn update(mut self, run: &Run, msg: Msg, millis: u64) -> (Self, Act) {
        let game = run.game();
        let mut act = Act::Nothing;
        match (game, msg) {
            (AnyGame::Scoundrel(dungeon), Msg::Nav(nav)) => {
                self.table = self.table.step(dungeon, nav)
            }
            (AnyGame::Scoundrel(dungeon), Msg::Table(msg)) => {
                (self.table, act) = self.table.update(dungeon, msg)
            }
            (AnyGame::Expedition(game), Msg::Nav(nav)) => {
                (self.expedition, act) = self.expedition.navigate(game, nav)
            }
            (AnyGame::Expedition(game), Msg::Expedition(msg)) => {
                act = expedition::update(game, msg)
            }
            (AnyGame::Duel(game), Msg::Nav(nav)) => {
                (self.duel, act) = self.duel.navigate(game, nav)
            }
            (AnyGame::Duel(game), Msg::Duel(msg)) => (self.duel, act) = self.duel.update(game, msg),
            (_, Msg::Crawl(msg)) if let Some(crawl) = game.crawl() => {
                let log = || {
                    List::new(
                        "Messages",
                        run.log().rev().map(|event| Item::new(event.to_string(), "")),
                    )
                };
                (self.crawl, act) = self.crawl.update(crawl, msg, log, millis);
            }
            _ => {}
        }
        (self, act)
    }

    /// Puts the cursor where a move would be made.
    pub fn pointing_at(mut self, game: &AnyGame, mv: AnyMove) -> Self {
        match (game, mv) {
            (AnyGame::Scoundrel(dungeon), AnyMove::Scoundrel(mv)) => {
                self.table = self.table.pointing_at(dungeon, mv)
            }
            (_, AnyMove::Duel(mv)) => self.duel = duel::Cursor::at(mv),
            _ => {}
        }
        self
    }

    /// Where the cursor goes after a move.
    pub fn after(mut self, events: &[AnyEvent]) -> Self {
        self.crawl = self.crawl.after(events.iter().filter_map(AnyEvent::crawl));
        for event in events {
            match event {
                AnyEvent::Scoundrel(event) => self.table = self.table.after(event),
                AnyEvent::Expedition(event) => self.expedition = self.expedition.after(event),
                AnyEvent::Duel(_) => self.duel = duel::Cursor::default(),
                AnyEvent::Caverns(_) | AnyEvent::Keep(_) => {}
            }
        }
        self
    }

    /// The keys in force.
    pub fn scope(self, game: &AnyGame) -> Scope {
        match game {
            AnyGame::Scoundrel(_) => Scope::Table,
            AnyGame::Expedition(game) => expedition::scope(game),
            AnyGame::Duel(game) => self.duel.scope(game),
            AnyGame::Caverns(Crawling(game)) | AnyGame::Keep(Crawling(game)) => {
                self.crawl.scope(game)
            }
        }
    }
}

/// A game's scopes, each with its title in the help.
pub fn scopes(game: GameId) -> &'static [(&'static str, Scope)] {
    match game {
        GameId::Scoundrel => &[("Controls", Scope::Table)],
        GameId::Expedition => &[("Map keys", Scope::Map), ("Fight keys", Scope::Fight)],
        GameId::Duel => &[("Controls", Scope::Duel)],
        GameId::Caverns => &[("Controls", Scope::Caverns)],
        GameId::Keep => &[("Controls", Scope::Keep)],
    }
}

/// The title and text of the question to ask before a move, if it calls for one.
pub fn doubt(game: &AnyGame, mv: AnyMove) -> Option<(String, String)> {
    match (game, mv) {
        (AnyGame::Scoundrel(dungeon), AnyMove::Scoundrel(mv)) => table::doubt(dungeon, mv),
        (AnyGame::Expedition(game), AnyMove::Expedition(mv)) => expedition::doubt(game, mv),
        (_, AnyMove::Caverns(mv) | AnyMove::Keep(mv)) => crawl::doubt(game.crawl()?, mv),
        _ => None,
    }
}

/// A word for someone who has never finished a run of this game. Scoundrel has its tutorial.
pub fn tip(game: &AnyGame, keys: &KeyMap) -> Option<String> {
    match game {
        AnyGame::Scoundrel(_) => None,
        AnyGame::Expedition(game) => Some(expedition::tip(game).into()),
        AnyGame::Duel(game) => Some(duel::tip(game).into()),
        AnyGame::Caverns(Crawling(game)) | AnyGame::Keep(Crawling(game)) => crawl::tip(game, keys),
    }
}

/// All that a game can lay over its board.
pub fn lists(game: &AnyGame) -> Vec<List> {
    match game {
        AnyGame::Scoundrel(_) => Vec::new(),
        AnyGame::Expedition(game) => expedition::lists(game),
        AnyGame::Duel(game) => duel::lists(game),
        AnyGame::Caverns(Crawling(game)) | AnyGame::Keep(Crawling(game)) => crawl::lists(game),
    }
}

/// How long a move takes to be shown, in milliseconds.
pub fn showing_time(before: &AnyGame, mv: AnyMove) -> u64 {
    match (before, mv) {
        (AnyGame::Scoundrel(_), _) => 360,
        (AnyGame::Duel(duel), AnyMove::Duel(mv)) => 750 * duel.stages(mv).len() as u64,
        _ => 0,
    }
}
