//! The start menu.

use crate::engine::Game;
use crate::games::run::GameSetup;
use crate::progress::lessons::{LESSONS, Lesson, tutorial_setup};
use crate::ui::action::{
    CHOOSE, DAILY, DOWN, EXIT, HELP, LEFT, NEW_GAME, RENAME, RIGHT, SCORES, UP,
};
use crate::ui::widgets::Constraint::{Fill, Length};
use crate::ui::widgets::art::BANNER_HEIGHT;
use crate::ui::widgets::{
    Canvas, Layout, Nav, Rect, Tone, below, fit, headline, menu, middle, rows,
};
use crate::ui::{
    Challenge, Item, Keys, List, NewRun, Out, Picker, RecordsTab, Route, Save, Session,
};

const MENU_WIDTH: u16 = 36;
const NOTE_COLUMN: u16 = 15;
/// All the rows, without the greeting or the gaps between their groups.
const MOST_ROWS: u16 = 10;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Menu {
    /// An item and not a place, since Continue comes and goes. Until it is moved, the first row.
    cursor: Option<MenuItem>,
    /// Which of the unfinished runs Continue offers.
    save: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, derive_more::From)]
pub enum Msg {
    #[from]
    Nav(Nav),
    Choose(MenuItem),
    Daily,
    Rename,
    Help,
    Tutorial,
    Lesson(Lesson),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum MenuItem {
    Continue,
    Play,
    Delve,
    CustomGame,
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
            (SCORES, "scores", Msg::Choose(MenuItem::Records)),
            (RENAME, "name", Msg::Rename),
            (NEW_GAME, "", Msg::Choose(MenuItem::CustomGame)),
            (DAILY, "", Msg::Daily),
            (EXIT, "quit", Msg::Choose(MenuItem::Quit)),
            (HELP, "help", Msg::Help),
        ],
    )
}

impl Menu {
    pub fn update(mut self, msg: Msg, session: &Session) -> (Self, Out<Msg>) {
        let items = groups(session).concat();
        let selected = self.selected(session);
        let out = match msg {
            Msg::Nav(nav @ (Nav::Left | Nav::Right)) if selected == MenuItem::Continue => {
                self.save = nav.across(self.save, session.saves.len());
                Out::none()
            }
            Msg::Nav(nav) => {
                let at = items.iter().position(|&item| item == selected).unwrap_or(0);
                let item = items[nav.in_menu(at, items.len())];
                self.cursor = Some(item);
                if nav.chooses() { self.choose(item, session) } else { Out::none() }
            }
            Msg::Choose(item) => self.choose(item, session),
            Msg::Daily => Out::go(Route::Daily(session.today())),
            Msg::Rename => Out::go(Route::Rename),
            Msg::Help => Out::go(Route::Help),
            Msg::Tutorial => Out::go(Route::start(NewRun::teaching(tutorial_setup()))),
            Msg::Lesson(lesson) => Out::go(Route::start(NewRun::teaching(lesson.setup()))),
        };
        (self, out)
    }

    fn selected(&self, session: &Session) -> MenuItem {
        let items = groups(session).concat();
        self.cursor.filter(|item| items.contains(item)).unwrap_or(items[0])
    }

    fn save<'a>(&self, session: &'a Session) -> Option<&'a Save> {
        session.saves.get(self.save).or(session.saves.first())
    }

    fn choose(&self, item: MenuItem, session: &Session) -> Out<Msg> {
        Out::go(match item {
            MenuItem::Continue => match self.save(session) {
                Some(save) => Route::Resume(save.header.id),
                None => return Out::none(),
            },
            MenuItem::Play => Route::play(session.chosen_setup(Game::Scoundrel), None),
            MenuItem::Delve => Route::Delve,
            MenuItem::CustomGame => Route::NewGame(Game::Scoundrel),
            MenuItem::Challenges => Route::Challenges,
            MenuItem::Tutorial if session.played.is_empty() => {
                Route::start(NewRun::teaching(tutorial_setup()))
            }
            MenuItem::Tutorial => return Out::pick(lessons()),
            MenuItem::MoreGames => Route::MoreGames,
            MenuItem::Records => Route::Records(RecordsTab::Scores),
            MenuItem::Settings => Route::Settings,
            MenuItem::Quit => Route::Quit,
        })
    }

    pub fn view(&self, session: &Session, canvas: &mut Canvas<Msg>, area: Rect) {
        let size = Size::of(area);
        let groups = groups(session);
        let rows_height = groups.concat().len() as u16 + (groups.len() as u16 - 1) * size.gap;
        // In the smallest window the logo gives way to Continue.
        let has_logo = area.height > size.logo_height + rows_height;
        let logo_height = if has_logo { size.logo_height } else { 0 };
        let body_height = size.body_height.min(area.height.saturating_sub(logo_height + 1));
        let height = logo_height + body_height + 2 * size.gap + 1;
        let [logo, _, body, _, foot] = Layout::vertical([
            Length(logo_height),
            Length(size.gap),
            Length(body_height),
            Fill(1),
            Length(1),
        ])
        .areas(middle(area, size.width, height));
        let [picture, beside] =
            Layout::horizontal([Length(size.picture_width), Fill(1)]).areas(body);
        let greeting_height = if beside.height > rows_height { 1 + size.gap } else { 0 };
        let [greeting_area, list] = Layout::vertical([Length(greeting_height), Fill(1)])
            .areas(middle(beside, MENU_WIDTH, greeting_height + rows_height));

        if !canvas.illustration(logo, Tone::Accent, "Logo") {
            headline(canvas, middle(logo, logo.width, BANNER_HEIGHT), Tone::Accent, "SCOUNDREL");
        }
        canvas.illustration(picture, Tone::Dim, "Title");
        let greeting = format!("  Welcome, {}", fit(session.settings.name.as_str(), 24));
        canvas.text(greeting_area, Tone::Dim.span(greeting));
        self.draw_rows(session, size.gap, canvas, list);
        let (_, _, about) = self.text(self.selected(session), session);
        canvas.centered(foot, Tone::Plain.span(fit(&about, foot.width.into())));
    }

    fn draw_rows(&self, session: &Session, gap: u16, canvas: &mut Canvas<Msg>, mut area: Rect) {
        let mut first = 0;
        let selected = self.selected(session);
        for group in groups(session) {
            let texts = group.iter().map(|&item| self.text(item, session));
            let labels: Vec<_> = texts.map(|(label, note, _)| (label.into(), note)).collect();
            let cursor = group.iter().position(|&item| item == selected);
            // A click names a row of this group, and the cursor counts through all of them.
            let among_all = |nav| if let Nav::To(at) = nav { Nav::To(first + at) } else { nav };
            let height = group.len() as u16;
            canvas.nest(
                |nav| Msg::Nav(among_all(nav)),
                |canvas| menu(canvas, rows(area, 0, height), &labels, cursor, NOTE_COLUMN),
            );
            area = below(area, height + gap);
            first += group.len();
        }
    }

    /// A row's label, the note beside that, and the line about it at the foot.
    fn text(&self, item: MenuItem, session: &Session) -> (&'static str, String, String) {
        let for_newcomer =
            if session.played.is_empty() { "← New here? Try this" } else { "and five lessons" };
        let (label, note, about) = match item {
            MenuItem::Continue => {
                let Some(save) = self.save(session) else { return Default::default() };
                let note = match session.saves.len() {
                    1 => save.kind(),
                    _ => format!("◂ {} ▸", fit(&save.kind(), 17)),
                };
                return ("Continue", note, save.summary());
            }
            MenuItem::Play => {
                let setup = session.chosen_setup(Game::Scoundrel);
                if setup != GameSetup::usual(Game::Scoundrel) {
                    return (
                        "Play",
                        setup.mode(),
                        "A new deal, as in your last custom game.".into(),
                    );
                }
                let note = if session.saves.is_empty() { "" } else { "a new deal" };
                ("Play", note, "44 cards, rooms of four, 20 life.")
            }
            MenuItem::Delve => {
                ("Delve", "six floors and a shop", "A long run, with a pack that you build.")
            }
            MenuItem::CustomGame => {
                ("Custom game", "choose the rules", "Rules, variants, house rules or a seed.")
            }
            MenuItem::Challenges => {
                let note = if session.played.is_empty() || !session.progress.is_known() {
                    "stakes, puzzles".to_owned()
                } else {
                    format!("← {}", Challenge::next(&session.progress, session.today()).1)
                };
                let about = "Stakes, puzzles, the dailies and your own mistakes.";
                return ("Challenges", note, about.into());
            }
            MenuItem::Tutorial => {
                ("Tutorial", for_newcomer, "The rules in three minutes, and then how to win.")
            }
            MenuItem::MoreGames => ("More games", "", "Other dungeons, with other rules."),
            MenuItem::Records => ("Records", "", "Your high scores, history and progress."),
            MenuItem::Settings => ("Settings", "", "Name, looks, mouse and keys."),
            MenuItem::Quit => ("Quit", "", "Unfinished runs will wait for you."),
        };
        (label, note.into(), about.into())
    }
}

/// The rows, in groups. Continue is there only while there is a run to continue.
fn groups(session: &Session) -> [Vec<MenuItem>; 3] {
    let mut scoundrel = vec![
        MenuItem::Play,
        MenuItem::Delve,
        MenuItem::CustomGame,
        MenuItem::Challenges,
        MenuItem::Tutorial,
    ];
    if !session.saves.is_empty() {
        scoundrel.insert(0, MenuItem::Continue);
    }
    [
        scoundrel,
        vec![MenuItem::MoreGames],
        vec![MenuItem::Records, MenuItem::Settings, MenuItem::Quit],
    ]
}

/// The measures of the page in one class of window.
struct Size {
    width: u16,
    logo_height: u16,
    body_height: u16,
    picture_width: u16,
    gap: u16,
}

impl Size {
    fn of(area: Rect) -> Self {
        let large = Self { width: 118, logo_height: 5, body_height: 30, picture_width: 80, gap: 1 };
        match (area.width, area.height) {
            (148.., 45..) => Self { width: 148, logo_height: 10, ..large },
            (118.., 38..) => large,
            (78.., 22..) => Self { width: 78, body_height: 15, picture_width: 40, ..large },
            _ => {
                Self { width: 40, logo_height: 1, body_height: MOST_ROWS, picture_width: 0, gap: 0 }
            }
        }
    }
}

/// A list from which to start any lesson, or the tutorial.
fn lessons() -> Picker<Msg> {
    let item = |label, note, msg| Item { mv: Some(msg), ..Item::new(label, note) };
    let lessons = LESSONS.map(|it| item(it.title, it.text, Msg::Lesson(it)));
    let rules = item("The rules", "The tutorial, in three minutes.", Msg::Tutorial);
    Picker::new(vec![List::new("Lessons", lessons.into_iter().chain([rules]))], 0)
}
