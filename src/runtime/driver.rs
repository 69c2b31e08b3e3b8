//! The whole program without a terminal: keys or messages in, a screen out. It is for tests, so it
//! panics on misuse, and its clock moves only when told to.

use std::path::Path;

use tuirealm::event::{Event, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use tuirealm::ratatui::Terminal;
use tuirealm::ratatui::backend::TestBackend;
use tuirealm::ratatui::buffer::Buffer;
use unicode_width::UnicodeWidthStr;

use super::program::{Program, Request};
use crate::app::effect::Effect;
use crate::app::key::Key;
use crate::app::model::Model;
use crate::app::msg::{Msg, News};
use crate::app::session::{Now, Session};
use crate::engine::rng::Seed;
use crate::store::config::ConfigFile;
use crate::store::data::Store;
use crate::store::folder::Folder;
use crate::ui::stage::{Inbox, Mounted, Stage};

pub struct Driver {
    /// Absent only while it is being updated.
    model: Option<Model>,
    program: Program,
    stage: Stage,
    inbox: Inbox,
}

impl Driver {
    /// Starts at the menu at 80x24, with `config.toml` and the data in this folder.
    pub fn new(folder: &Path, luck: u64) -> Self {
        Self::with(
            ConfigFile::locate(Some(folder.join("config.toml"))),
            Folder::locate(Some(folder.into())),
            luck,
        )
    }

    /// As for a player with no home folder, so that nothing is read or saved.
    pub fn homeless() -> Self {
        Self::with(ConfigFile::NOWHERE, Folder::NOWHERE, 0)
    }

    fn with(config: ConfigFile, folder: Folder, luck: u64) -> Self {
        let settings = config.load().expect("a sound config").settings;
        let now = Now { millis: 0, date: "2030-06-15T12:00:00Z".parse().expect("a date") };

        let session = Session {
            settings,
            now,
            size: (80, 24),
            played: folder.played(),
            ..Session::default()
        };
        let model = Model::new(session, Seed(luck));
        let program = Program::new(Store::new(folder), config);
        let (stage, inbox) = Stage::new();
        let mut driver = Self { model: Some(model), program, stage, inbox };
        for news in driver.program.perform(Effect::ListSaves) {
            driver.send(Msg::Heard(news));
        }
        driver
    }

    pub fn model(&self) -> &Model {
        self.model.as_ref().expect("a model between updates")
    }

    pub fn send(&mut self, msg: Msg) -> &mut Self {
        self.model = self.model.take().map(|model| self.program.send(model, msg));
        self
    }

    /// Presses keys, named as in the config file and parted by spaces.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        for name in keys.split_whitespace() {
            self.feed(Event::Keyboard(name.parse::<Key>().expect("a key").into()));
        }
        self
    }

    /// Moves down a menu to the row with this label, and chooses it.
    pub fn choose(&mut self, label: &str) -> &mut Self {
        for _ in 0..200 {
            if self.screen().contains(&format!("▸ {label}")) {
                return self.press("Enter");
            }
            self.press("Down");
        }
        panic!("no row `{label}` in:\n{}", self.screen());
    }

    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.feed(Event::Paste(text.into()))
    }

    pub fn click(&mut self, column: u16, row: u16) -> &mut Self {
        let kind = MouseEventKind::Down(MouseButton::Left);
        self.feed(Event::Mouse(MouseEvent { kind, modifiers: KeyModifiers::NONE, column, row }))
    }

    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.feed(Event::WindowResize(columns, rows))
    }

    pub fn wait(&mut self, millis: u64) -> &mut Self {
        let then = self.model().session.now;
        let date = then.date + std::time::Duration::from_millis(millis);
        self.send(Msg::Heard(News::Tick(Now { millis: then.millis + millis, date })))
    }

    pub fn has_quit(&mut self) -> bool {
        self.program.take_requests().contains(&Request::Quit)
    }

    /// The screen with its colours.
    pub fn buffer(&mut self) -> Buffer {
        let (columns, rows) = self.model().session.size;
        let Ok(mut terminal) = Terminal::new(TestBackend::new(columns, rows));
        self.mounted(|mounted| {
            let Ok(frame) = terminal.draw(|frame| mounted.draw(frame));
            frame.buffer.clone()
        })
    }

    /// The screen as text.
    pub fn screen(&mut self) -> String {
        let buffer = self.buffer();
        let line = |cells: &[tuirealm::ratatui::buffer::Cell]| {
            let (mut text, mut at) = (String::new(), 0);
            while let Some(cell) = cells.get(at) {
                text.push_str(cell.symbol());
                at += cell.symbol().width().max(1);
            }
            text.trim_end().to_owned() + "\n"
        };
        buffer.content.chunks(usize::from(buffer.area.width).max(1)).map(line).collect()
    }

    fn feed(&mut self, event: Event<Msg>) -> &mut Self {
        self.inbox.send(event).expect("an open inbox");
        match self.mounted(|mounted| mounted.listen(None)).expect("an event") {
            Some(msg) => self.send(msg),
            None => self,
        }
    }

    fn mounted<T>(&mut self, scene: impl FnOnce(&mut Mounted) -> T) -> T {
        let model = self.model.take().expect("a model between updates");
        let (model, result) = self.stage.with(model, scene).expect("components that mount");
        self.model = Some(model);
        result
    }
}
