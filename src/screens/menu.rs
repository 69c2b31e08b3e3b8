//! The start menu.

use super::history::Runs;
use super::rename::Rename;
use super::settings::SettingsScreen;
use super::stats::Stats;
use crate::games::scoundrel::daily::Daily;
use crate::games::scoundrel::table::draw_fan;
use crate::games::scoundrel::tutorial;
use crate::play::{AnyGame, Games, MenuEntry};
use crate::shell::action::{CHOOSE, DAILY, DOWN, EXIT, HELP, NEW_GAME, RENAME, SCORES, UP};
use crate::shell::{AppMsg, Cmd, Keys, Save, Screen, Session};
use crate::widgets::{
    Canvas, Nav, Rect, Tone, below, beyond, columns, fit, headline, last_rows, menu, middle, row,
    rows,
};

const MENU_WIDTH: u16 = 39;

#[derive(Debug, Clone, PartialEq)]
pub struct Menu {
    games: Games,
    cursor: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, derive_more::From)]
pub enum Msg {
    #[from]
    Nav(Nav),
    Scores,
    Rename,
    NewGame,
    Daily,
    Quit,
    Help,
}

#[derive(Clone, Copy)]
enum Item<'a> {
    Continue(&'a Save),
    Game(&'static dyn AnyGame),
    Daily,
    Tutorial,
    Scores,
    History,
    Stats,
    Settings,
    Help,
    Quit,
}

pub fn keys() -> Keys<Msg> {
    Keys::on(
        "the start menu",
        [
            (UP, "move", Msg::Nav(Nav::Up)),
            (DOWN, "move", Msg::Nav(Nav::Down)),
            (CHOOSE, "choose", Msg::Nav(Nav::Choose)),
            (SCORES, "scores", Msg::Scores),
            (RENAME, "name", Msg::Rename),
            (NEW_GAME, "", Msg::NewGame),
            (DAILY, "", Msg::Daily),
            (EXIT, "quit", Msg::Quit),
            (HELP, "help", Msg::Help),
        ],
    )
}

impl Screen for Menu {
    type Msg = Msg;

    fn update(mut self, msg: Msg, session: &Session) -> (Self, Vec<Cmd>) {
        let cmd = match msg {
            Msg::Nav(nav) => {
                let items = self.items(session);
                self.cursor = nav.in_menu(self.cursor, items.len());
                nav.chooses().then(|| self.choose(items[self.cursor], session))
            }
            Msg::Scores => Some(self.choose(Item::Scores, session)),
            Msg::Rename => Some(Cmd::overlay(Rename::default())),
            Msg::NewGame => Some(self.games.main().open(session)),
            Msg::Daily => Some(self.choose(Item::Daily, session)),
            Msg::Quit => Some(self.choose(Item::Quit, session)),
            Msg::Help => Some(Cmd::help()),
        };
        (self, Vec::from_iter(cmd))
    }

    fn view(&self, session: &Session, canvas: &mut Canvas<Msg>, area: Rect) {
        let area = middle(area, 74, 27);
        let tall = area.height >= 20;
        let area = below(area, u16::from(area.height >= 24));
        let title =
            headline(canvas, rows(area, 0, if tall { 5 } else { 1 }), Tone::Accent, "SCOUNDREL");
        let greeting = format!("♠ ♦  Welcome, {}  ♥ ♣", fit(session.settings.name.as_str(), 20));
        canvas.centered(row(area, title + u16::from(tall)), Tone::Dim.span(greeting));

        let body = below(area, title + 1 + 2 * u16::from(tall));
        let list = rows(body, 0, body.height.saturating_sub(1 + u16::from(tall)));
        let items = self.items(session);
        let labels: Vec<_> = items
            .iter()
            .map(|item| item.text(session))
            .map(|(label, note, _)| (label.into(), note))
            .collect();
        menu(canvas, columns(list, 0, MENU_WIDTH), &labels, Some(self.cursor), 16);
        let fan: Vec<_> = ["9H", "7D", "AC"].iter().filter_map(|card| card.parse().ok()).collect();
        draw_fan(&fan, canvas, beyond(list, MENU_WIDTH + 2));
        if let Some((_, _, about)) = items.get(self.cursor).map(|item| item.text(session)) {
            canvas.centered(last_rows(body, 1), Tone::Plain.span(fit(&about, body.width.into())));
        }
    }

    fn keys(&self) -> Keys<Msg> {
        keys()
    }
}

impl Menu {
    pub fn new(games: Games) -> Self {
        Self { games, cursor: 0 }
    }

    fn items<'a>(&self, session: &'a Session) -> Vec<Item<'a>> {
        let saves = session.saves.iter().map(Item::Continue);
        let games = self.games.iter().map(Item::Game);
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

    fn choose(&self, item: Item, session: &Session) -> Cmd {
        match item {
            Item::Continue(save) => Cmd::send(AppMsg::Resume(save.header.id)),
            Item::Game(game) => game.open(session),
            Item::Daily => Cmd::open(Daily::new(session.today())),
            Item::Tutorial => Cmd::start(tutorial::new_run()),
            Item::Scores => Cmd::scores(None),
            Item::History => Cmd::open(Runs::new(self.games)),
            Item::Stats => Cmd::open(Stats::new(self.games)),
            Item::Settings => Cmd::open(SettingsScreen::default()),
            Item::Help => Cmd::help(),
            Item::Quit => Cmd::send(AppMsg::Quit),
        }
    }
}

impl Item<'_> {
    /// Its label, the note beside that, and the line about it at the foot.
    fn text(self, session: &Session) -> (&'static str, String, String) {
        let for_newcomer = if session.played.is_empty() { "← New here? Try this" } else { "" };
        let (label, note, about) = match self {
            Self::Continue(save) => return ("Continue", save.kind(), save.summary()),
            Self::Game(game) => {
                let MenuEntry { label, note, about } = game.menu_entry();
                (label, note, about)
            }
            Self::Daily => ("Daily deal", "", "One deal for everyone, each day."),
            Self::Tutorial => ("Tutorial", for_newcomer, "Learn Scoundrel in three minutes."),
            Self::Scores => ("High scores", "", "The best runs under each set of rules."),
            Self::History => ("History", "", "Replay your finished runs."),
            Self::Stats => ("Statistics", "", "Your wins, streaks and deaths."),
            Self::Settings => ("Settings", "", "Name, looks, mouse and keys."),
            Self::Help => ("How to play", "", "The rules and the keys."),
            Self::Quit => ("Quit", "", "Unfinished runs will wait for you."),
        };
        (label, note.into(), about.into())
    }
}
