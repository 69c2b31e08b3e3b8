//! The whole program without a terminal: keys or messages in, a screen out. It panics on misuse, and
//! its clock moves only when told to. The fuzzers and `examples/pictures` use it too.

use std::path::Path;
use std::sync::atomic::{AtomicI32, Ordering};

use scoundrel::Dungeon;
use scoundrel::internal::Seed;
use scoundrel::internal::app::{
    Choice, Clock, ConfigFile, EventLoop, Folder, Inbox, Key, Model, Msg, Now, PageMsg, Program,
    Route, Session, TableMsg, TerminalRequest, UserEvent, default_key_map,
};
use scoundrel::internal::games::{
    Bots, Crawl, CrawlMsg, CrawlSetup, Delve, DelveMsg, Duel, DuelMsg, Expedition, ExpeditionMsg,
    Game, GameRun, GameSetup, Realm, Rules, Run,
};
use tuirealm::event::{Event, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use tuirealm::ratatui::Terminal;
use tuirealm::ratatui::backend::TestBackend;
use tuirealm::ratatui::buffer::{Buffer, Cell};
use tuirealm::ratatui::layout::Position;
use unicode_width::UnicodeWidthStr;

pub struct Driver {
    events: EventLoop,
    inbox: Inbox,
    selection: Option<Position>,
}

impl Driver {
    /// Starts at the menu at 80x24, with `config.toml` and the data in this folder. The seed
    /// decides the seeds and the ids of new runs.
    pub fn new(folder: &Path, seed: u64) -> Self {
        let config = ConfigFile::locate(Some(folder.join("config.toml")));
        Self::with(config, Folder::locate(Some(folder.into())), seed)
    }

    /// As for a player with no home folder, so that nothing is read or saved.
    pub fn homeless() -> Self {
        Self::with(ConfigFile::NOWHERE, Folder::NOWHERE, 0)
    }

    fn with(config: ConfigFile, folder: Folder, seed: u64) -> Self {
        let settings = config.load(default_key_map()).expect("a valid config").settings;
        let now = Now { millis: 0, date: "2030-06-15T12:00:00Z".parse().expect("a date") };
        let program =
            Program::new(Session::new(settings), folder, config, Clock::Manual(now), Seed(seed));
        let (mut events, inbox) = EventLoop::new(program).expect("components that mount");
        events.send(Msg::Started).expect("components that mount");
        Self { events, inbox, selection: None }
    }

    pub fn model(&self) -> &Model {
        self.events.program.model()
    }

    /// The run in play, if it is of this game.
    pub fn run<G: Playable>(&self) -> Option<Run<G::Rules>> {
        G::run_in(self.model().page.run()?)
    }

    /// Delivers a message as if the player had caused it.
    pub fn send(&mut self, msg: PageMsg) -> &mut Self {
        self.move_on_a_moment();
        self.events.send(Msg::Input(msg)).expect("components that mount");
        self
    }

    pub fn go(&mut self, route: Route) -> &mut Self {
        self.send(PageMsg::Go(route))
    }

    /// Says yes to the question, if one is being asked.
    pub fn confirm(&mut self) -> &mut Self {
        self.send(PageMsg::Question(Choice::Yes))
    }

    /// Presses keys, named as in the config file and parted by spaces. Each is meant, so the
    /// player pauses before one that would be taken for a repeat.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        for name in keys.split_whitespace() {
            let now = self.events.program.clock.now().millis;
            let pause = self.model().pause_before(name.parse().expect("a key"), now);
            self.sleep(pause).tap(name);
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
        self.events.send(Msg::Frame).expect("components that mount");
        self
    }

    /// Lets time pass while the real loop would sleep, so that the Model is told nothing.
    pub fn sleep(&mut self, millis: u64) -> &mut Self {
        self.events.program.clock = self.events.program.clock.advanced(millis);
        self
    }

    /// Does what the real program does last.
    pub fn close(&mut self) {
        assert_eq!(self.events.program.close(), Vec::<String>::new());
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

    /// As with a real clock, whatever happens later has a later date, in any window of any test.
    fn move_on_a_moment(&mut self) {
        static MOMENTS: AtomicI32 = AtomicI32::new(0);
        let now = self.events.program.clock.now();
        let date =
            jiff::Timestamp::new(now.date.as_second(), MOMENTS.fetch_add(1, Ordering::Relaxed));
        self.events.program.clock = Clock::Manual(Now { date: date.expect("a date"), ..now });
    }

    fn feed(&mut self, event: Event<UserEvent>) -> &mut Self {
        self.move_on_a_moment();
        self.inbox.send(event).expect("an open inbox");
        self.events.step(None).expect("an event");
        self
    }
}

/// One of the five games, for a test that is the same for all of them.
pub trait Playable: Sized {
    type Rules: Bots<Setup: Into<GameSetup>>;
    const GAME: Game;

    /// The usual one.
    fn setup() -> SetupOf<Self>;
    fn run_in(run: GameRun) -> Option<Run<Self::Rules>>;
    fn any(run: Run<Self::Rules>) -> GameRun;
    /// The message that makes a move on its board.
    fn message(mv: MoveOf<Self>) -> PageMsg;
}

pub type SetupOf<G> = <<G as Playable>::Rules as Rules>::Setup;
pub type MoveOf<G> = <<G as Playable>::Rules as Rules>::Move;

pub struct Caverns;
pub struct Keep;

impl Playable for Dungeon {
    type Rules = Self;
    const GAME: Game = Game::Scoundrel;

    fn setup() -> SetupOf<Self> {
        Default::default()
    }

    fn run_in(run: GameRun) -> Option<Run<Self>> {
        match run {
            GameRun::Scoundrel(run) => Some(run),
            _ => None,
        }
    }

    fn any(run: Run<Self::Rules>) -> GameRun {
        run.into()
    }

    fn message(mv: MoveOf<Self>) -> PageMsg {
        PageMsg::Table(TableMsg::Move(mv))
    }
}

impl Playable for Delve {
    type Rules = Self;
    const GAME: Game = Game::Delve;

    fn setup() -> SetupOf<Self> {
        Default::default()
    }

    fn run_in(run: GameRun) -> Option<Run<Self>> {
        match run {
            GameRun::Delve(run) => Some(run),
            _ => None,
        }
    }

    fn any(run: Run<Self::Rules>) -> GameRun {
        run.into()
    }

    fn message(mv: MoveOf<Self>) -> PageMsg {
        PageMsg::Delve(DelveMsg::Move(mv))
    }
}

impl Playable for Expedition {
    type Rules = Self;
    const GAME: Game = Game::Expedition;

    fn setup() -> SetupOf<Self> {
        Default::default()
    }

    fn run_in(run: GameRun) -> Option<Run<Self>> {
        match run {
            GameRun::Expedition(run) => Some(run),
            _ => None,
        }
    }

    fn any(run: Run<Self::Rules>) -> GameRun {
        run.into()
    }

    fn message(mv: MoveOf<Self>) -> PageMsg {
        PageMsg::Expedition(ExpeditionMsg::Move(mv))
    }
}

impl Playable for Duel {
    type Rules = Self;
    const GAME: Game = Game::Duel;

    fn setup() -> SetupOf<Self> {
        Default::default()
    }

    fn run_in(run: GameRun) -> Option<Run<Self>> {
        match run {
            GameRun::Duel(run) => Some(run),
            _ => None,
        }
    }

    fn any(run: Run<Self::Rules>) -> GameRun {
        run.into()
    }

    fn message(mv: MoveOf<Self>) -> PageMsg {
        PageMsg::Duel(DuelMsg::Move(mv))
    }
}

impl Playable for Caverns {
    type Rules = Crawl;
    const GAME: Game = Game::Caverns;

    fn setup() -> SetupOf<Self> {
        CrawlSetup::new(Realm::Caverns)
    }

    fn run_in(run: GameRun) -> Option<Run<Crawl>> {
        match run {
            GameRun::Crawl(run) if run.header().game == Self::GAME => Some(run),
            _ => None,
        }
    }

    fn any(run: Run<Self::Rules>) -> GameRun {
        run.into()
    }

    fn message(mv: MoveOf<Self>) -> PageMsg {
        PageMsg::Crawl(CrawlMsg::Move(mv))
    }
}

impl Playable for Keep {
    type Rules = Crawl;
    const GAME: Game = Game::Keep;

    fn setup() -> SetupOf<Self> {
        CrawlSetup::new(Realm::Keep)
    }

    fn run_in(run: GameRun) -> Option<Run<Crawl>> {
        match run {
            GameRun::Crawl(run) if run.header().game == Self::GAME => Some(run),
            _ => None,
        }
    }

    fn any(run: Run<Self::Rules>) -> GameRun {
        run.into()
    }

    fn message(mv: MoveOf<Self>) -> PageMsg {
        PageMsg::Crawl(CrawlMsg::Move(mv))
    }
}
