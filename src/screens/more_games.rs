//! The games other than the main one, each with its picture.

use crate::play::{AnyGame, Games};

use crate::shell::{AppMsg, Cmd, Keys, Manual, Save, Screen, Session};
use crate::widgets::{Canvas, Gallery, Nav, Rect};

#[derive(Debug, Clone, PartialEq)]
pub struct MoreGames {
    games: Games,
    cursor: usize,
    /// The place among the games of the one at the cursor, for the help.
    game: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, derive_more::From)]
pub enum Msg {
    #[from]
    Nav(Nav),
    Back,
    Help,
}

/// A game, or one of its unfinished runs.
struct Item<'a> {
    place: usize,
    game: &'static dyn AnyGame,
    save: Option<&'a Save>,
}

pub fn keys() -> Keys<Msg> {
    Keys::of_menu("the list of games", "choose", Msg::Back, Msg::Help)
}

impl MoreGames {
    pub fn new(games: Games) -> Self {
        Self { games, cursor: 0, game: 1 }
    }

    fn items<'a>(&self, session: &'a Session) -> Vec<Item<'a>> {
        let of_game = |(place, game): (usize, &'static dyn AnyGame)| {
            let saves = session.saves.iter().filter(move |save| save.header.game == game.id());
            [None].into_iter().chain(saves.map(Some)).map(move |save| Item { place, game, save })
        };
        self.games.iter().enumerate().skip(1).flat_map(of_game).collect()
    }
}

impl Screen for MoreGames {
    type Msg = Msg;

    fn update(mut self, msg: Msg, session: &Session) -> (Self, Vec<Cmd>) {
        let cmd = match msg {
            Msg::Nav(nav) => {
                let items = self.items(session);
                self.cursor = nav.in_menu(self.cursor, items.len());
                let item = items.get(self.cursor);
                self.game = item.map_or(0, |item| item.place);
                item.filter(|_| nav.chooses()).map(|item| match item.save {
                    Some(save) => Cmd::send(AppMsg::Resume(save.header.id)),
                    None => item.game.open(session),
                })
            }
            Msg::Back => Some(Cmd::back()),
            Msg::Help => Some(Cmd::help()),
        };
        (self, Vec::from_iter(cmd))
    }

    fn view(&self, session: &Session, canvas: &mut Canvas<Msg>, area: Rect) {
        let items = self.items(session);
        let label = |item: &Item| match item.save {
            Some(save) => ("  Continue".to_owned(), save.kind()),
            None => (item.game.title().to_owned(), item.game.menu_entry().note.to_owned()),
        };
        let labels: Vec<_> = items.iter().map(label).collect();
        let Some(item) = items.get(self.cursor) else { return };
        let entry = item.game.menu_entry();
        let gallery = Gallery {
            title: "More games",
            rows: &labels,
            list_width: 38,
            cursor: self.cursor,
            picture: entry.picture,
            about: &item.save.map_or(entry.about.to_owned(), Save::summary),
        };
        gallery.draw(canvas, area);
    }

    fn keys(&self) -> Keys<Msg> {
        keys()
    }

    fn manual(&self) -> Option<Manual> {
        self.games.iter().nth(self.game).map(AnyGame::manual)
    }
}
