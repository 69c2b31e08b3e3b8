//! The list of finished runs.

use crate::engine::{Record, clock};
use crate::play::Games;
use crate::shell::action::{CHOOSE, DOWN, EXIT, FIRST, HELP, LAST, PAGE_DOWN, PAGE_UP, REVIEW, UP};
use crate::shell::{Cmd, History, Keys, Reply, Screen, Session};
use crate::widgets::{Canvas, Column, Nav, Rect, Tone, page, table};

const COLUMNS: &[Column] = &[
    Column::text("Game", 0),
    Column::text("Result", 9),
    Column::number("Score", 5),
    Column::text("Date", 10),
    Column::number("Time", 7),
    Column::text("", 8),
];

#[derive(Debug, Clone, PartialEq)]
pub struct Runs {
    games: Games,
    /// Absent until it has been read.
    history: Option<History>,
    cursor: usize,
}

#[derive(Debug, Clone, PartialEq, Eq, derive_more::From)]
pub enum Msg {
    #[from]
    Nav(Nav),
    Review,
    Back,
    Help,
    Shown,
    Loaded(History),
}

pub fn keys() -> Keys<Msg> {
    Keys::on(
        "the history",
        [
            (UP, "move", Msg::Nav(Nav::Up)),
            (DOWN, "move", Msg::Nav(Nav::Down)),
            (CHOOSE, "replay", Msg::Nav(Nav::Choose)),
            (REVIEW, "review", Msg::Review),
            (PAGE_UP, "", Msg::Nav(Nav::PageUp)),
            (PAGE_DOWN, "", Msg::Nav(Nav::PageDown)),
            (FIRST, "", Msg::Nav(Nav::First)),
            (LAST, "", Msg::Nav(Nav::Last)),
            (EXIT, "back", Msg::Back),
            (HELP, "help", Msg::Help),
        ],
    )
}

impl Runs {
    pub fn new(games: Games) -> Self {
        Self { games, history: None, cursor: 0 }
    }

    fn count(&self) -> usize {
        self.history.as_ref().map_or(0, |history| history.records.len())
    }

    /// The latest comes first.
    fn row(&self, at: usize) -> Option<&Record> {
        self.history.as_ref()?.records.iter().nth_back(at)
    }
}

impl Screen for Runs {
    type Msg = Msg;

    fn update(mut self, msg: Msg, _: &Session) -> (Self, Vec<Cmd>) {
        let cmd = match msg {
            Msg::Nav(nav) => {
                self.cursor = nav.in_list(self.cursor, self.count());
                self.row(self.cursor).filter(|_| nav.chooses()).map(|run| Cmd::OpenReplay(run.id))
            }
            Msg::Review => self.row(self.cursor).map(|run| Cmd::OpenReview(run.id)),
            Msg::Back => Some(Cmd::back()),
            Msg::Help => Some(Cmd::help()),
            Msg::Shown => Some(Cmd::LoadHistory(Reply::new(Msg::Loaded))),
            Msg::Loaded(history) => {
                self.history = Some(history);
                None
            }
        };
        (self, Vec::from_iter(cmd))
    }

    fn view(&self, _: &Session, canvas: &mut Canvas<Msg>, area: Rect) {
        let inside = page(canvas, area, "History");
        let Some(history) = &self.history else { return };
        if self.count() == 0 {
            canvas.paragraph(
                inside,
                Tone::Dim,
                "No finished runs yet. Each will be listed here, to be replayed.",
            );
            return;
        }
        table(canvas, inside, COLUMNS, self.count(), self.cursor, |at| {
            self.row(at).map_or_else(Vec::new, |run| {
                let game = self.games.mode_title(&run.game, &run.mode);
                vec![
                    game,
                    run.status.to_string(),
                    run.score.to_string(),
                    history.day(run),
                    clock(run.millis),
                    run.note().into(),
                ]
            })
        });
    }

    fn keys(&self) -> Keys<Msg> {
        keys()
    }

    fn on_show(&self) -> Option<Msg> {
        self.history.is_none().then_some(Msg::Shown)
    }
}
