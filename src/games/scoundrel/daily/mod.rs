//! The daily deal's screen: today's deal, the streak, and the result to share.

mod calendar;
pub mod share;

pub use calendar::Calendar;

use jiff::civil::Date;

use self::share::Details;
use crate::engine::{Journal, Practice, Run, Seed};
use crate::rules::{Dungeon, Setup};
use crate::shell::action::{CHOOSE, COPY, EXIT, HELP};
use crate::shell::{AppMsg, Cmd, History, Keys, NewRun, Reply, Save, Screen, Session};
use crate::solver::first_winnable;
use crate::widgets::{Canvas, Rect, Tone, below, columns, dialog, middle, row, rows};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Daily {
    date: Date,
    /// Absent until the history has been read and the deal found.
    deal: Option<Deal>,
    /// Of the result that is shown, once the coach has gone over it.
    details: Option<Details>,
    /// The player has asked to play, and is waiting for the deal.
    wants_to_play: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Deal {
    date: Date,
    seed: Seed,
    calendar: Calendar,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Msg {
    Play,
    /// The saves are up to date, so play can begin.
    Listed,
    Copy,
    Back,
    Help,
    Shown,
    Loaded(History),
    Dealt(Deal),
    Opened(Option<Box<Journal>>),
    Detailed(Details),
}

pub fn keys() -> Keys<Msg> {
    Keys::on(
        "the daily deal's page",
        [
            (CHOOSE, "play", Msg::Play),
            (COPY, "copy", Msg::Copy),
            (EXIT, "back", Msg::Back),
            (HELP, "help", Msg::Help),
        ],
    )
}

impl Daily {
    pub fn new(date: Date) -> Self {
        Self { date, deal: None, details: None, wants_to_play: false }
    }

    /// Goes straight on into the day's run.
    pub fn to_play(date: Date) -> Self {
        Self { wants_to_play: true, ..Self::new(date) }
    }

    /// Today's unfinished try.
    fn save(session: &Session) -> Option<&Save> {
        let tries = session.saves.iter().filter(|save| save.header.daily == Some(session.today()));
        tries.min_by_key(|save| save.header.practice.is_some())
    }

    fn play(&mut self, session: &Session) -> Option<Cmd> {
        // The page may have been open since before midnight.
        if self.date != session.today() {
            *self = Self::to_play(session.today());
            return Some(Cmd::send(Msg::Shown));
        }
        self.wants_to_play = self.deal.is_none();
        let deal = self.deal.as_ref()?;
        Some(match Self::save(session) {
            Some(save) => Cmd::send(AppMsg::Resume(save.header.id)),
            None => Cmd::start(NewRun {
                practice: deal.calendar.first_try(self.date).map(|_| Practice::Repeat),
                daily: Some(self.date),
                ..NewRun::new::<Dungeon>(&Setup::default(), Some(deal.seed))
            }),
        })
    }

    fn copy(&self, session: &Session) -> Vec<Cmd> {
        let Some(deal) = &self.deal else { return Vec::new() };
        let sent = "Sent to the clipboard. If your terminal refuses, run `scoundrel daily`.";
        match deal.calendar.latest_share(self.date) {
            Some(line) => {
                let text = share::text(line, self.details.as_ref(), session.is_ascii());
                vec![Cmd::Copy(text), Cmd::inform(sent)]
            }
            None => vec![Cmd::warn("Finish today's deal first.")],
        }
    }
}

impl Screen for Daily {
    type Msg = Msg;

    fn update(mut self, msg: Msg, session: &Session) -> (Self, Vec<Cmd>) {
        let date = self.date;
        let cmds = match msg {
            // Another window may have begun or finished the deal.
            Msg::Play => vec![Cmd::ListSaves, Cmd::send(Msg::Listed)],
            Msg::Listed => Vec::from_iter(self.play(session)),
            Msg::Copy => self.copy(session),
            Msg::Back => vec![Cmd::back()],
            Msg::Help => vec![Cmd::help()],
            Msg::Shown => vec![Cmd::LoadHistory(Reply::new(Msg::Loaded))],
            Msg::Loaded(history) => vec![Cmd::compute(move || {
                let seed = first_winnable(&Setup::default(), calendar::seeds(date)).ok()?;
                Some(Msg::Dealt(Deal { date, seed, calendar: Calendar::of(&history.records) }))
            })],
            Msg::Dealt(deal) if deal.date != date => Vec::new(),
            Msg::Dealt(deal) => {
                let reply = Reply::new(|journal: Option<_>| Msg::Opened(journal.map(Box::new)));
                let load = deal.calendar.latest(date).map(|run| Cmd::LoadJournal(run.id, reply));
                self.deal = Some(deal);
                Vec::from_iter(if self.wants_to_play { Some(Cmd::send(Msg::Play)) } else { load })
            }
            Msg::Opened(journal) => vec![Cmd::compute(move || {
                Details::of(&Run::restore(*journal?).ok()?).map(Msg::Detailed)
            })],
            Msg::Detailed(details) => {
                self.details = Some(details);
                Vec::new()
            }
        };
        (self, cmds)
    }

    fn view(&self, session: &Session, canvas: &mut Canvas<Msg>, area: Rect) {
        let spacing = u16::from(area.height >= 16);
        let inside =
            dialog(canvas, middle(area, 74, 17), Tone::Dim, &format!("Daily deal, {}", self.date));
        let Some(calendar) = self.deal.as_ref().map(|deal| &deal.calendar) else { return };
        let key = |action| session.key(&keys(), action);
        let mut area = below(inside, spacing);
        if spacing > 0 {
            canvas.centered(
                row(area, 0),
                Tone::Dim.span("One deal for everyone, new at midnight UTC. The first try counts."),
            );
            area = below(area, 2);
        }
        draw_days(calendar, self.date, canvas, area);
        let streaks = format!(
            "Winning streak {} · best {}",
            calendar.streak(self.date),
            calendar.best_streak()
        );
        canvas.centered(row(area, 2 + spacing), Tone::Plain.span(streaks));
        area = below(area, 3 + 2 * spacing);
        let share = calendar.latest_share(self.date);
        if let Some(text) = &share {
            let used =
                canvas.paragraph(middle(area, text.len() as u16, area.height), Tone::Good, text);
            area = below(area, used);
            if let Some(details) = self.details.as_ref().filter(|_| area.height > 2) {
                canvas.centered(row(area, 0), details.strip());
                canvas.centered(row(area, 1), Tone::Plain.span(&details.words));
                let key = "Room by room: ● sound, ○ inaccurate, × a mistake";
                canvas.centered(rows(area, 2, spacing), Tone::Dim.span(key));
            }
            area = below(area, if area.height > 2 { 2 + 2 * spacing } else { 0 });
        }
        let play = key(CHOOSE);
        let copy = key(COPY);
        let offer = match (Self::save(session), share) {
            (Some(_), _) => format!("{play} continues today's run."),
            (None, None) => format!("{play} plays today's deal."),
            (None, Some(_)) if calendar.first_try(session.today()).is_none() => {
                format!("{copy} copies this. {play} plays today's deal.")
            }
            (None, Some(_)) => format!("{copy} copies this. {play} plays again."),
        };
        canvas.centered(row(area, 0), Tone::Accent.bold(offer));
        canvas.on_click(row(area, 0), Msg::Play);
    }

    fn keys(&self) -> Keys<Msg> {
        keys()
    }

    fn on_show(&self) -> Option<Msg> {
        Some(Msg::Shown)
    }
}

/// The days up to today, each over its result.
fn draw_days(calendar: &Calendar, today: Date, canvas: &mut Canvas<Msg>, area: Rect) {
    const WIDTH: u16 = 5;
    let count = area.width / WIDTH;
    let strip = columns(area, (area.width - count * WIDTH) / 2, count * WIDTH);
    let days = std::iter::successors(Some(today), |day| day.yesterday().ok());
    for (day, at) in days.zip((0..count).rev()) {
        let place = columns(strip, at * WIDTH, WIDTH);
        let result = match calendar.first_try(day) {
            None => Tone::Dim.span("·"),
            Some(_) if calendar.won(day) => Tone::Good.bold("won"),
            Some(run) if run.practice.is_some() => Tone::Magic.span("help"),
            Some(_) => Tone::Bad.span("lost"),
        };
        canvas.centered(
            row(place, 0),
            if day == today { Tone::Accent } else { Tone::Dim }.span(day.day().to_string()),
        );
        canvas.centered(row(place, 1), result);
    }
}
