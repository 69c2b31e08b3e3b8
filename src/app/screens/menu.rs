//! The start menu.

use crate::app::intent::{Intent, Route};
use crate::app::nav::Nav;
use crate::app::session::{Save, Session};
use crate::app::tutorial;
use crate::engine::any::GameId;
use crate::engine::text::Word;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Menu {
    pub cursor: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Item<'a> {
    Continue(&'a Save),
    NewGame(GameId),
    Daily,
    Tutorial,
    Scores,
    History,
    Stats,
    Settings,
    Help,
    Quit,
}

impl Menu {
    pub fn items(session: &Session) -> Vec<Item<'_>> {
        let saves = session.saves.iter().map(Item::Continue);
        let games = GameId::ALL.iter().copied().map(Item::NewGame);
        let rest = [
            Item::Daily,
            Item::Tutorial,
            Item::Scores,
            Item::History,
            Item::Stats,
            Item::Settings,
            Item::Help,
            Item::Quit,
        ];
        saves.chain(games).chain(rest).collect()
    }

    pub fn update(self, nav: Nav, session: &Session) -> (Self, Vec<Intent>) {
        let items = Self::items(session);
        let cursor = nav.in_menu(self.cursor, items.len());
        let chosen = items.get(cursor).filter(|_| matches!(nav, Nav::Choose | Nav::To(_)));
        (Self { cursor }, chosen.map(|item| item.intent()).into_iter().collect())
    }
}

impl Item<'_> {
    fn intent(self) -> Intent {
        match self {
            Self::Continue(save) => Intent::Resume(save.header.id),
            Self::NewGame(GameId::Expedition) => Intent::Open(Route::Town),
            Self::NewGame(game) => Intent::Open(Route::NewGame(game)),
            Self::Scores => Intent::Open(Route::Scores(None)),
            Self::Daily => Intent::Open(Route::Daily { play: false }),
            Self::Tutorial => Intent::Start(tutorial::order()),
            Self::History => Intent::Open(Route::History),
            Self::Stats => Intent::Open(Route::Stats),
            Self::Settings => Intent::Open(Route::Settings),
            Self::Help => Intent::Open(Route::Help),
            Self::Quit => Intent::Quit,
        }
    }
}
