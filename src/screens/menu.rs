//! The start menu.

use super::more_games::MoreGames;
use super::rename::Rename;
use super::settings::SettingsScreen;
use crate::games::scoundrel::challenges::{Challenge, Challenges};
use crate::games::scoundrel::daily::Daily;
use crate::games::scoundrel::tutorial;
use crate::play::{Games, new_game};
use crate::shell::action::{
    CHOOSE, DAILY, DOWN, EXIT, HELP, LEFT, NEW_GAME, RENAME, RIGHT, SCORES, UP,
};
use crate::shell::{AppMsg, Cmd, Keys, Save, Screen, Session};
use crate::widgets::{
    Canvas, Nav, Rect, Tone, below, beyond, columns, fit, headline, last_rows, menu, middle, row,
    rows,
};

const MENU_WIDTH: u16 = 36;

/// In groups. The first row is Continue if there is a run to continue.
const ROWS: [&[Item]; 3] = [
    &[Item::Play, Item::NewGame, Item::Challenges, Item::Tutorial],
    &[Item::MoreGames],
    &[Item::Records, Item::Settings, Item::Quit],
];

#[derive(Debug, Clone, PartialEq)]
pub struct Menu {
    games: Games,
    cursor: usize,
    /// Which of the unfinished runs Continue offers.
    save: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, derive_more::From)]
pub enum Msg {
    #[from]
    Nav(Nav),
    Choose(Item),
    Daily,
    Rename,
    Help,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Item {
    Play,
    NewGame,
    Challenges,
    Tutorial,
    MoreGames,
    Records,
    Settings,
    Quit,
}

pub fn keys() -> Keys<Msg> {
    Keys::on(
        "the start menu",
        [
            (UP, "move", Msg::Nav(Nav::Up)),
            (DOWN, "move", Msg::Nav(Nav::Down)),
            (LEFT, "", Msg::Nav(Nav::Left)),
            (RIGHT, "", Msg::Nav(Nav::Right)),
            (CHOOSE, "choose", Msg::Nav(Nav::Choose)),
            (SCORES, "scores", Msg::Choose(Item::Records)),
            (RENAME, "name", Msg::Rename),
            (NEW_GAME, "", Msg::Choose(Item::NewGame)),
            (DAILY, "", Msg::Daily),
            (EXIT, "quit", Msg::Choose(Item::Quit)),
            (HELP, "help", Msg::Help),
        ],
    )
}

impl Screen for Menu {
    type Msg = Msg;

    fn update(mut self, msg: Msg, session: &Session) -> (Self, Vec<Cmd>) {
        let items = ROWS.concat();
        let cmds = match msg {
            Msg::Nav(nav @ (Nav::Left | Nav::Right)) if items[self.cursor] == Item::Play => {
                self.save = nav.across(self.save, session.saves.len());
                Vec::new()
            }
            Msg::Nav(nav) => {
                self.cursor = nav.in_menu(self.cursor, items.len());
                if nav.chooses() { self.choose(items[self.cursor], session) } else { Vec::new() }
            }
            Msg::Choose(item) => self.choose(item, session),
            Msg::Daily => vec![Cmd::open(Daily::new(session.today()))],
            Msg::Rename => vec![Cmd::overlay(Rename::default())],
            Msg::Help => vec![Cmd::help()],
        };
        (self, cmds)
    }

    fn view(&self, session: &Session, canvas: &mut Canvas<Msg>, area: Rect) {
        let (width, logo_height, picture_height) = match (area.width, area.height) {
            (148.., 45..) => (148, 10, 30),
            (118.., 38..) => (118, 5, 30),
            (78.., 22..) => (78, 5, 15),
            _ => (MENU_WIDTH + 4, 1, 0),
        };
        let spacing = u16::from(picture_height > 0);
        let body_height = if picture_height > 0 { picture_height } else { 9 };
        let area = middle(area, width, logo_height + body_height + 1 + 2 * spacing);
        let logo = rows(area, 0, logo_height);
        if !canvas.illustration(logo, Tone::Accent, "Logo") {
            headline(canvas, middle(logo, width, 5), Tone::Accent, "SCOUNDREL");
        }
        let body = rows(area, logo_height + spacing, body_height);
        let picture = columns(body, 0, picture_height * 8 / 3);
        canvas.illustration(picture, Tone::Dim, "Title");
        let list = middle(beyond(body, picture.width), MENU_WIDTH, 9 + 3 * spacing);
        let greeting = format!("  Welcome, {}", fit(session.settings.name.as_str(), 24));
        canvas.text(row(list, 0), Tone::Dim.span(greeting));
        self.draw_rows(session, spacing, canvas, below(list, 1 + spacing));
        let (_, _, about) = self.text(ROWS.concat()[self.cursor], session);
        canvas.centered(last_rows(area, 1), Tone::Plain.span(fit(&about, area.width.into())));
    }

    fn keys(&self) -> Keys<Msg> {
        keys()
    }
}

impl Menu {
    pub fn new(games: Games) -> Self {
        Self { games, cursor: 0, save: 0 }
    }

    fn save<'a>(&self, session: &'a Session) -> Option<&'a Save> {
        session.saves.get(self.save).or(session.saves.first())
    }

    fn choose(&self, item: Item, session: &Session) -> Vec<Cmd> {
        let form = || self.games.main().open(session);
        vec![match item {
            Item::Play => match self.save(session) {
                Some(save) => Cmd::send(AppMsg::Resume(save.header.id)),
                None => return vec![form(), Cmd::send(new_game::Msg::Nav(Nav::Choose))],
            },
            Item::NewGame => form(),
            Item::Challenges => Cmd::open(Challenges::new(session)),
            Item::Tutorial if session.played.is_empty() => Cmd::start(tutorial::new_run()),
            Item::Tutorial => Cmd::overlay(tutorial::contents()),
            Item::MoreGames => Cmd::open(MoreGames::new(self.games)),
            Item::Records => Cmd::scores(None),
            Item::Settings => Cmd::open(SettingsScreen::default()),
            Item::Quit => Cmd::send(AppMsg::Quit),
        }]
    }

    fn draw_rows(&self, session: &Session, spacing: u16, canvas: &mut Canvas<Msg>, mut area: Rect) {
        let mut first = 0;
        for group in ROWS {
            let texts = group.iter().map(|&item| self.text(item, session));
            let labels: Vec<_> = texts.map(|(label, note, _)| (label.into(), note)).collect();
            let cursor = self.cursor.checked_sub(first).filter(|&at| at < group.len());
            let among_all = |nav| if let Nav::To(at) = nav { Nav::To(first + at) } else { nav };
            let height = group.len() as u16;
            canvas.nest(
                |nav| Msg::Nav(among_all(nav)),
                |canvas| menu(canvas, rows(area, 0, height), &labels, cursor, 14),
            );
            area = below(area, height + spacing);
            first += group.len();
        }
    }

    /// A row's label, the note beside that, and the line about it at the foot.
    fn text(&self, item: Item, session: &Session) -> (&'static str, String, String) {
        let for_newcomer =
            if session.played.is_empty() { "← New here? Try this" } else { "and five lessons" };
        let (label, note, about) = match item {
            Item::Play if let Some(save) = self.save(session) => {
                let note = match session.saves.len() {
                    1 => save.kind(),
                    _ => format!("◂ {} ▸", fit(&save.kind(), 18)),
                };
                return ("Continue", note, save.summary());
            }
            Item::Play => ("Play", "", self.games.main().menu_entry().about),
            Item::NewGame => {
                ("New game", "choose the rules", "Rules, variants, house rules or a seed.")
            }
            Item::Challenges => {
                let note = match session.played.is_empty() {
                    true => "stakes, puzzles".to_owned(),
                    false => format!("← {}", Challenge::next(session).1),
                };
                let about = "Stakes, rated puzzles, the dailies and your own mistakes.";
                return ("Challenges", note, about.into());
            }
            Item::Tutorial => {
                ("Tutorial", for_newcomer, "The rules in three minutes, and then how to win.")
            }
            Item::MoreGames => ("More games", "", "Other dungeons, with other rules."),
            Item::Records => ("Records", "", "High scores, history, skill, rating and feats."),
            Item::Settings => ("Settings", "", "Name, looks, mouse and keys."),
            Item::Quit => ("Quit", "", "Unfinished runs will wait for you."),
        };
        (label, note.into(), about.into())
    }
}
