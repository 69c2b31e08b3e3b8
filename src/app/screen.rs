//! The root's view: what each page and overlay draws, and which message each key sends there.

use super::Model;
use super::page::{Overlay, Page, PageMsg};
use crate::games::expedition::ending;
use crate::games::run::GameRun;
use crate::games::{crawl, delve, duel, expedition};
use crate::pages::settings::{capture, rename};
use crate::pages::{
    challenges, daily, dealer, end, help, menu, more_games, new_game, pause, puzzle_end, replay,
    stakes, table, themes,
};
use crate::ui::action::EXIT;
use crate::ui::widgets::{Canvas, Edit, Rect, Tone, key_bar, last_rows, rows};
use crate::ui::{Key, KeyMap, KeyTable, Keys, Route, Scene, Session, picker, question};

const SMALLEST: (u16, u16) = (40, 12);

/// The part of the Model that one component shows.
#[derive(Debug, Clone, PartialEq)]
pub enum Screen {
    Page(Box<Page>),
    Overlay(Box<Overlay>),
    /// It stands in for any page while the terminal is too small, so that no move is played blind.
    TooSmall,
}

impl Model {
    /// The page, and any overlay.
    pub fn screens(&self) -> (Screen, Option<Screen>) {
        let (columns, rows) = self.session.size;
        if columns < SMALLEST.0 || rows < SMALLEST.1 {
            return (Screen::TooSmall, None);
        }
        let overlay = self.overlay.clone().map(Box::new).map(Screen::Overlay);
        (Screen::Page(Box::new(self.page.clone())), overlay)
    }
}

impl Screen {
    /// Draws it, with its key bar in the last row.
    pub fn view(&self, session: &Session, canvas: &mut Canvas<PageMsg>, area: Rect) {
        let body = rows(area, 0, area.height.saturating_sub(1));
        match self {
            Self::Page(page) => page.view(session, canvas, body),
            Self::Overlay(overlay) => overlay.view(session, canvas, body),
            Self::TooSmall => {
                let text = format!("Too small: Scoundrel needs {}x{}.", SMALLEST.0, SMALLEST.1);
                canvas.paragraph(body, Tone::Plain, &text);
            }
        }
        let keys = self.keys();
        let items = bar_items(&keys.without_messages(), &session.settings.keys);
        let message = |row: usize| keys.bindings[row].msg.clone();
        canvas.nest(message, |canvas| key_bar::draw(canvas, last_rows(area, 1), items));
    }

    fn keys(&self) -> Keys<PageMsg> {
        match self {
            Self::Page(page) => page.keys(),
            Self::Overlay(overlay) => overlay.keys(),
            Self::TooSmall => Keys::on("a small terminal", [(EXIT, "", PageMsg::Go(Route::Back))]),
        }
    }

    /// The message that a key sends.
    pub fn message_for_key(&self, key: Key, session: &Session) -> Option<PageMsg> {
        let keys = self.keys();
        let look_up = |key| self.raw_key(key).or_else(|| session.settings.keys.message(&keys, key));
        let mut readings = [Some(key), key.other_name(), key.fallback()].into_iter().flatten();
        readings.find_map(look_up).or_else(|| self.unbound_key(key))
    }

    /// The screens that take some keys as they are typed, whatever the key table says.
    fn raw_key(&self, key: Key) -> Option<PageMsg> {
        match self {
            Self::Page(page) => match &**page {
                Page::NewGame(_) => new_game::on_key(key).map(PageMsg::NewGame),
                Page::Crawl(board) => board.on_any_key().map(PageMsg::Crawl),
                _ => None,
            },
            Self::Overlay(overlay) => match &**overlay {
                Overlay::Picker(picker) => picker.on_digit(key).map(PageMsg::Picker),
                Overlay::Rename(rename) => rename.on_key(key).map(PageMsg::Rename),
                Overlay::Capture(capture) => capture.on_key(key).map(PageMsg::Go),
                _ => None,
            },
            Self::TooSmall => None,
        }
    }

    fn unbound_key(&self, key: Key) -> Option<PageMsg> {
        let Self::Page(page) = self else { return None };
        let Page::Expedition(board) = &**page else { return None };
        board.on_digit(key).map(PageMsg::Expedition)
    }

    /// Pasted text goes only where text is wanted, and so never plays a move.
    pub fn paste(&self, text: &str) -> Option<PageMsg> {
        let edit = Edit::Insert(text.into());
        match self {
            Self::Page(page) if matches!(**page, Page::NewGame(_)) => {
                Some(PageMsg::NewGame(new_game::Msg::EditSeed(edit)))
            }
            Self::Overlay(overlay) if matches!(**overlay, Overlay::Rename(_)) => {
                Some(PageMsg::Rename(rename::Msg::Edit(edit)))
            }
            _ => None,
        }
    }
}

impl Page {
    pub fn keys(&self) -> Keys<PageMsg> {
        match self {
            Self::Table(it) => it.keys().map(PageMsg::Table),
            Self::Menu(_) => menu::keys().map(PageMsg::Menu),
            Self::NewGame(_) => new_game::keys().map(PageMsg::NewGame),
            Self::Dealer(_) => dealer::keys().map(PageMsg::Dealer),
            Self::End(it) => end::keys(it.is_trial).map(PageMsg::End),
            Self::Replay(it) => it.keys().map(PageMsg::Replay),
            Self::Review(it) => it.keys().map(PageMsg::Review),
            Self::Challenges(_) => challenges::keys().map(PageMsg::Challenges),
            Self::Stakes(_) => stakes::keys().map(PageMsg::Stakes),
            Self::Themes(_) => themes::keys().map(PageMsg::Themes),
            Self::Daily(_) => daily::keys().map(PageMsg::Daily),
            Self::PuzzleEnd(it) => it.keys().map(PageMsg::PuzzleEnd),
            Self::Records(it) => it.keys().map(PageMsg::Records),
            Self::Settings(it) => it.keys().map(PageMsg::Settings),
            Self::Entrance(_) => delve::entrance::keys().map(PageMsg::Entrance),
            Self::Delve(it) => it.keys().map(PageMsg::Delve),
            Self::MoreGames(_) => more_games::keys().map(PageMsg::MoreGames),
            Self::Town(it) => it.keys().map(PageMsg::Town),
            Self::Expedition(it) => it.keys().map(PageMsg::Expedition),
            Self::Duel(it) => it.keys().map(PageMsg::Duel),
            Self::Crawl(it) => it.keys().map(PageMsg::Crawl),
            Self::CampaignEnd(_) => ending::keys().map(PageMsg::Go),
        }
    }

    fn view(&self, session: &Session, canvas: &mut Canvas<PageMsg>, area: Rect) {
        match self {
            Self::Table(it) => canvas.nest(PageMsg::Table, |canvas| it.view(session, canvas, area)),
            Self::Menu(it) => canvas.nest(PageMsg::Menu, |canvas| it.view(session, canvas, area)),
            Self::NewGame(it) => canvas.nest(PageMsg::NewGame, |canvas| it.view(canvas, area)),
            Self::End(it) => canvas.nest(PageMsg::End, |canvas| it.view(session, canvas, area)),
            Self::Replay(it) => {
                canvas.nest(PageMsg::Replay, |canvas| draw_replay(&it.run, session, canvas, area))
            }
            Self::Review(it) => {
                canvas.nest(PageMsg::Review, |canvas| it.view(session, canvas, area))
            }
            Self::Challenges(it) => {
                canvas.nest(PageMsg::Challenges, |canvas| it.view(session, canvas, area))
            }
            Self::Themes(it) => canvas.nest(PageMsg::Themes, |canvas| it.view(canvas, area)),
            Self::Stakes(it) => {
                canvas.nest(PageMsg::Stakes, |canvas| it.view(session, canvas, area))
            }
            Self::Daily(it) => canvas.nest(PageMsg::Daily, |canvas| it.view(session, canvas, area)),
            Self::PuzzleEnd(it) => canvas
                .nest(PageMsg::PuzzleEnd, |canvas| puzzle_end::view(it, session, canvas, area)),
            Self::Records(it) => {
                canvas.nest(PageMsg::Records, |canvas| it.view(session, canvas, area))
            }
            Self::Settings(it) => {
                canvas.nest(PageMsg::Settings, |canvas| it.view(session, canvas, area))
            }
            Self::Entrance(it) => {
                canvas.nest(PageMsg::Entrance, |canvas| it.view(session, canvas, area))
            }
            Self::Delve(it) => canvas.nest(PageMsg::Delve, |canvas| it.view(session, canvas, area)),
            Self::MoreGames(it) => {
                canvas.nest(PageMsg::MoreGames, |canvas| it.view(session, canvas, area))
            }
            Self::Town(it) => canvas.nest(PageMsg::Town, |canvas| it.view(canvas, area)),
            Self::Expedition(it) => {
                canvas.nest(PageMsg::Expedition, |canvas| it.view(session, canvas, area))
            }
            Self::Duel(it) => canvas.nest(PageMsg::Duel, |canvas| it.view(session, canvas, area)),
            Self::Crawl(it) => canvas.nest(PageMsg::Crawl, |canvas| it.view(session, canvas, area)),
            Self::Dealer(_) => dealer::view(canvas, area),
            Self::CampaignEnd(it) => it.view(canvas, area),
        }
    }
}

impl Overlay {
    pub fn keys(&self) -> Keys<PageMsg> {
        match self {
            Self::Help(_) => help::keys().map(PageMsg::Help),
            Self::Pause => pause::keys().map(PageMsg::Go),
            Self::Question(_) => question::keys().map(PageMsg::Question),
            Self::Picker(_) => picker::keys().map(PageMsg::Picker),
            Self::Rename(it) => it.keys().map(PageMsg::Rename),
            Self::Capture(_) => capture::keys().map(PageMsg::Go),
        }
    }

    fn view(&self, session: &Session, canvas: &mut Canvas<PageMsg>, area: Rect) {
        match self {
            Self::Help(it) => canvas.nest(PageMsg::Help, |canvas| it.view(canvas, area)),
            Self::Pause => canvas.nest(PageMsg::Go, |canvas| pause::view(session, canvas, area)),
            Self::Question(it) => {
                canvas.nest(PageMsg::Question, |canvas| it.view(session, canvas, area))
            }
            Self::Picker(it) => {
                canvas.nest(PageMsg::Picker, |canvas| it.view(session, canvas, area))
            }
            Self::Rename(it) => {
                canvas.nest(PageMsg::Rename, |canvas| it.view(session, canvas, area))
            }
            Self::Capture(it) => it.view(canvas, area),
        }
    }
}

/// A replay is its game's own board, without a cursor.
fn draw_replay(run: &GameRun, session: &Session, canvas: &mut Canvas<replay::Msg>, area: Rect) {
    match run {
        GameRun::Scoundrel(run) => canvas.without_clicks(|canvas| {
            table::view::draw(&Scene::of_replay(run, session), run.next_move(), canvas, area)
        }),
        GameRun::Delve(run) => canvas.without_clicks(|canvas| {
            delve::board::view::draw_replay(&Scene::of_replay(run, session), canvas, area)
        }),
        GameRun::Expedition(run) => canvas.without_clicks(|canvas| {
            expedition::board::view::draw(None, &Scene::of_replay(run, session), canvas, area)
        }),
        GameRun::Duel(run) => canvas.without_clicks(|canvas| {
            duel::board::view::draw(None, &Scene::of_replay(run, session), canvas, area)
        }),
        GameRun::Crawl(run) => canvas.without_clicks(|canvas| {
            let map = crawl::board::Map::default();
            crawl::board::view::draw(map, &Scene::of_replay(run, session), canvas, area);
        }),
    }
    canvas.on_wheel(replay::Msg::Step);
}

/// The key bar's items. Neighbours in a key table that have the same label share one.
fn bar_items(table: &KeyTable, map: &KeyMap) -> Vec<key_bar::Item> {
    let mut items = Vec::new();
    let mut rows = 0;
    for group in table.bindings.chunk_by(|a, b| a.label == b.label) {
        rows += group.len();
        let label = group[0].label;
        if label.is_empty() {
            continue;
        }
        let first_keys = group.iter().filter_map(|it| map.keys(table, it.action).first().copied());
        let names: Vec<_> = first_keys.map(Key::label).collect();
        let are_arrows = names.iter().all(|name| "←→↑↓".contains(name.as_str()));
        if !names.is_empty() {
            let keys = names.join(if are_arrows { "" } else { "/" });
            items.push(key_bar::Item { keys, label, binding: Some(rows - 1) });
        }
    }
    for &(keys, label) in table.fixed_bar {
        items.push(key_bar::Item { keys: keys.into(), label, binding: None });
    }
    items
}
