//! The high-score tables.

use crate::engine::{GameId, Record, Rules, clock, high_scores, joined};
use crate::games::scoundrel::rules::{Dungeon, RuleSet};
use crate::overlays::page_keys;
use crate::play::{Games, OfMode};
use crate::shell::{Cmd, History, Keys, Reply, Screen, Session, Told};
use crate::widgets::{Canvas, Column, Nav, Rect, Tone, below, page, table, tabs};

const ROWS_KEPT: usize = 100;
const ROWS_TOLD: usize = 5;
const COLUMNS: &[Column] = &[
    Column::number("#", 3),
    Column::text("Name", 0),
    Column::number("Score", 6),
    Column::number("Time", 7),
    Column::text("Result", 9),
    Column::text("Date", 10),
];

#[derive(Debug, Clone, PartialEq)]
pub struct Scores {
    games: Games,
    /// The game and mode to open on.
    wanted: Option<(GameId, String)>,
    /// Each run with the day on which it was played. Empty until the history has been read.
    tables: Vec<OfMode<Vec<(Record, String)>>>,
    table: usize,
    cursor: usize,
}

#[derive(Debug, Clone, PartialEq, Eq, derive_more::From)]
pub enum Msg {
    #[from]
    Nav(Nav),
    Back,
    Help,
    Shown,
    Loaded(History),
}

impl Scores {
    pub fn new(games: Games, wanted: Option<(GameId, String)>) -> Self {
        Self { games, wanted, tables: Vec::new(), table: 0, cursor: 0 }
    }

    /// Puts the cursor on the latest run, if that is in the table wanted.
    fn show(&mut self, history: &History) {
        let main_game = Dungeon::ID;
        let mut tables = high_scores(&history.records);
        for rules in RuleSet::ALL {
            tables.entry((&main_game, rules.word())).or_default();
        }
        self.tables = self.games.in_order(tables, |records| {
            let kept = records.into_iter().take(ROWS_KEPT);
            kept.map(|record| (record.clone(), history.day(record))).collect()
        });
        let latest = history.records.iter().rfind(|record| record.is_ranked());
        let wanted =
            self.wanted.clone().or(latest.map(|record| (record.game.clone(), record.mode.clone())));
        let is_wanted =
            |table: &OfMode<_>| Some((table.game.clone(), table.mode.clone())) == wanted;
        self.table = self.tables.iter().position(is_wanted).unwrap_or(0);
        let rows = &self.tables[self.table].value;
        self.cursor = rows.iter().position(|(record, _)| Some(record) == latest).unwrap_or(0);
    }
}

impl Screen for Scores {
    type Msg = Msg;

    fn update(mut self, msg: Msg, _: &Session) -> (Self, Vec<Cmd>) {
        let cmd = match msg {
            Msg::Nav(nav) => {
                let rows = self.tables.get(self.table).map_or(0, |table| table.value.len());
                (self.table, self.cursor) =
                    nav.in_tabs((self.table, self.cursor), self.tables.len(), rows);
                None
            }
            Msg::Back => Some(Cmd::back()),
            Msg::Help => Some(Cmd::help()),
            Msg::Shown => Some(Cmd::LoadHistory(Reply::new(Msg::Loaded))),
            Msg::Loaded(history) => {
                self.show(&history);
                None
            }
        };
        (self, Vec::from_iter(cmd))
    }

    fn view(&self, _: &Session, canvas: &mut Canvas<Msg>, area: Rect) {
        let inside = page(canvas, area, "High scores");
        let Some(shown) = self.tables.get(self.table) else { return };
        tabs(
            canvas,
            inside,
            &self.tables.iter().map(|table| table.title.clone()).collect::<Vec<_>>(),
            self.table,
        );
        let body = below(inside, 2);
        if shown.value.is_empty() {
            let text = "No scores yet. Finish a run under these rules, on a random deal, and it will stand here.";
            canvas.paragraph(body, Tone::Dim, text);
            return;
        }
        table(canvas, body, COLUMNS, shown.value.len(), self.cursor, |at| {
            let (run, day) = &shown.value[at];
            vec![
                (at + 1).to_string(),
                run.name.clone(),
                run.score.to_string(),
                clock(run.millis),
                run.status.to_string(),
                day.clone(),
            ]
        });
    }

    fn keys(&self) -> Keys<Msg> {
        page_keys(Msg::Help, Msg::Back)
    }

    fn on_show(&self) -> Option<Msg> {
        Some(Msg::Shown)
    }

    fn tell(&self, told: &mut Told, session: &Session) -> Option<Vec<String>> {
        told.position = None;
        let mut lines = Vec::new();
        for table in self.tables.iter().filter(|table| !table.value.is_empty()) {
            let rows = table.value.iter().take(ROWS_TOLD);
            let rows = rows.map(|(run, day)| format!("{} by {} on {day}", run.score, run.name));
            lines.push(format!("{}: {}.", table.title, joined(rows, "; ")));
        }
        lines.extend(lines.is_empty().then(|| "No high scores yet.".to_owned()));
        lines.extend(session.saves.first().map(|_| "Type continue to play on.".to_owned()));
        Some(lines)
    }
}
