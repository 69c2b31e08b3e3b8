//! The games other than Scoundrel, each with its picture and its unfinished runs.

use crate::engine::Game;
use crate::ui::widgets::{Canvas, Gallery, Nav, Rect};
use crate::ui::{Keys, Out, Route, Session};

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct MoreGames {
    cursor: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, derive_more::From)]
pub enum Msg {
    #[from]
    Nav(Nav),
    Back,
    Help,
}

/// Each game, with a short note and a line about it. A game's picture is named after its title.
const GAMES: [(Game, &str, &str); 4] = [
    (Game::Expedition, "a deck-builder", "Loot clogs your deck. How greedy dare you be?"),
    (Game::Duel, "three lanes", "The fallen become equipment. Beat the computer or a friend."),
    (Game::Caverns, "a hard roguelike", "Six depths, and death is final."),
    (Game::Keep, "gear, and a dragon", "No levels, only gear. Slay the dragon before dawn."),
];

/// A row of the list: a game, or one of its unfinished runs.
struct Offer {
    game: Game,
    label: (String, String),
    about: String,
    route: Route,
}

pub fn keys() -> Keys<Msg> {
    Keys::of_menu("the list of games", "choose", Msg::Back, Msg::Help)
}

impl MoreGames {
    pub fn update(mut self, msg: Msg, session: &Session) -> (Self, Out<Msg>) {
        let out = match msg {
            Msg::Nav(nav) => {
                let mut offers = offers(session);
                self.cursor = nav.in_menu(self.cursor, offers.len());
                if nav.chooses() {
                    Out::go(offers.swap_remove(self.cursor).route)
                } else {
                    Out::none()
                }
            }
            Msg::Back => Out::go(Route::Back),
            Msg::Help => Out::go(Route::Help),
        };
        (self, out)
    }

    pub fn view(&self, session: &Session, canvas: &mut Canvas<Msg>, area: Rect) {
        let offers = offers(session);
        let labels: Vec<_> = offers.iter().map(|offer| offer.label.clone()).collect();
        let Some(selected) = offers.get(self.cursor) else { return };
        let gallery = Gallery {
            title: "More games",
            rows: &labels,
            list_width: 38,
            cursor: self.cursor,
            picture: selected.game.title(),
            about: &selected.about,
        };
        gallery.draw(canvas, area);
    }

    /// The game at the cursor, for the help.
    pub fn game(&self, session: &Session) -> Game {
        offers(session).get(self.cursor).map_or(Game::Expedition, |offer| offer.game)
    }
}

fn offers(session: &Session) -> Vec<Offer> {
    let mut offers = Vec::new();
    for (game, note, about) in GAMES {
        offers.push(Offer {
            game,
            label: (game.title().to_owned(), note.to_owned()),
            about: about.to_owned(),
            route: if game == Game::Expedition { Route::Town } else { Route::NewGame(game) },
        });
        for save in session.saves.iter().filter(|save| save.header.game == game) {
            offers.push(Offer {
                game,
                label: ("  Continue".to_owned(), save.kind()),
                about: save.summary(),
                route: Route::Resume(save.header.id),
            });
        }
    }
    offers
}
