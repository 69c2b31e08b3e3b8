//! The whole program without a terminal: keys or messages in, a screen out. It is for tests, so it
//! panics on misuse, and its clock moves only when told to.

use std::path::Path;

use tuirealm::event::{Event, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use tuirealm::ratatui::Terminal;
use tuirealm::ratatui::backend::TestBackend;
use tuirealm::ratatui::buffer::{Buffer, Cell};
use tuirealm::ratatui::layout::Position;
use unicode_width::UnicodeWidthStr;

use super::clock::Clock;
use super::components::{Components, Inbox};
use super::event_loop::EventLoop;
use super::program::{Program, TerminalRequest};
use crate::app::model::Model;
use crate::app::repeat::LONGEST_GAP;
use crate::engine::{Data, Run, Seed};
use crate::play::{Game, Games, Play};
use crate::screens::all_keys::default_key_map;
use crate::shell::{AppMsg, Input, Key, Now, Session, Source, UserEvent};
use crate::store::config::ConfigFile;
use crate::store::folder::Folder;

pub struct Driver {
    events: EventLoop,
    inbox: Inbox,
    selection: Option<Position>,
}

impl Driver {
    /// Starts at the menu at 80x24, with `config.toml` and the data in this folder. The seed
    /// decides the seeds and the ids of new runs.
    pub fn new(games: Games, folder: &Path, seed: u64) -> Self {
        let config = ConfigFile::locate(Some(folder.join("config.toml")));
        Self::with(config, Folder::locate(Some(folder.into()), games), seed)
    }

    /// As for a player with no home folder, so that nothing is read or saved.
    pub fn homeless(games: Games) -> Self {
        Self::with(ConfigFile::NOWHERE, Folder::nowhere(games), 0)
    }

    fn with(config: ConfigFile, folder: Folder, seed: u64) -> Self {
        let settings = config.load(default_key_map(folder.games)).expect("a valid config").settings;
        let now = Now { millis: 0, date: "2030-06-15T12:00:00Z".parse().expect("a date") };
        let program =
            Program::new(Session::new(settings), folder, config, Clock::Manual(now), Seed(seed));
        let (components, inbox) = Components::new().expect("components that mount");
        Self {
            events: EventLoop::new(program, components).expect("components that mount"),
            inbox,
            selection: None,
        }
    }

    pub fn model(&self) -> &Model {
        self.events.program.model()
    }

    /// The run in play, if it is of this game.
    pub fn run<G: Game>(&self) -> Option<&Run<G>> {
        self.model().screen.get::<Play<G>>().map(Play::run)
    }

    /// Delivers a message of the root's or of any screen's, as if the player had caused it.
    pub fn send(&mut self, msg: impl Data) -> &mut Self {
        let input = Input::new(Source::OtherInput, msg);
        self.events.send(AppMsg::Input(input)).expect("components that mount");
        self
    }

    /// Presses keys, named as in the config file and parted by spaces. Each is meant, so the
    /// player pauses before one that would be taken for a repeat.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        for name in keys.split_whitespace() {
            let now = self.events.program.clock.now().millis;
            let is_doubtful = self.model().repeat.may_carry_over(
                name.parse().expect("a key"),
                now,
                self.model().place(),
            );
            self.sleep(if is_doubtful { LONGEST_GAP } else { 0 }).tap(name);
        }
        self
    }

    /// Presses one key with no pause before it.
    pub fn tap(&mut self, key: &str) -> &mut Self {
        self.feed(Event::Keyboard(key.parse::<Key>().expect("a key").into()))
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
        self.mouse(MouseEventKind::Down(MouseButton::Left), column, row)
    }

    pub fn mouse(&mut self, kind: MouseEventKind, column: u16, row: u16) -> &mut Self {
        self.feed(Event::Mouse(MouseEvent { kind, modifiers: KeyModifiers::NONE, column, row }))
    }

    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.feed(Event::WindowResize(columns, rows))
    }

    /// Lets time pass without an event, at the end of which the real loop draws a frame.
    pub fn wait(&mut self, millis: u64) -> &mut Self {
        self.events.program.clock = self.events.program.clock.advanced(millis);
        self.events.send(AppMsg::Frame).expect("components that mount");
        self
    }

    /// Lets time pass while the real loop would sleep, so that the Model is told nothing.
    pub fn sleep(&mut self, millis: u64) -> &mut Self {
        self.events.program.clock = self.events.program.clock.advanced(millis);
        self
    }

    pub fn has_quit(&mut self) -> bool {
        self.events.program.take_requests().contains(&TerminalRequest::Exit)
    }

    /// The screen with its colours.
    pub fn buffer(&mut self) -> Buffer {
        let (columns, rows) = self.model().session.size;
        let Ok(mut terminal) = Terminal::new(TestBackend::new(columns, rows));
        let Ok(frame) = terminal.draw(|frame| self.selection = self.events.draw(frame));
        frame.buffer.clone()
    }

    /// The character on which the terminal's cursor would rest.
    pub fn under_cursor(&mut self) -> Option<String> {
        let buffer = self.buffer();
        Some(buffer.cell(self.selection?)?.symbol().to_owned())
    }

    /// The screen as text.
    pub fn screen(&mut self) -> String {
        let buffer = self.buffer();
        let line = |cells: &[Cell]| {
            let mut text = String::new();
            let mut at = 0;
            while let Some(cell) = cells.get(at) {
                text.push_str(cell.symbol());
                at += cell.symbol().width().max(1);
            }
            text.trim_end().to_owned() + "\n"
        };
        buffer.content.chunks(usize::from(buffer.area.width).max(1)).map(line).collect()
    }

    fn feed(&mut self, event: Event<UserEvent>) -> &mut Self {
        self.inbox.send(event).expect("an open inbox");
        self.events.step(None).expect("an event");
        self
    }
}
