//! The daily deal's page: today's deal, the streak, and the result to share.

use jiff::civil::Date;

use crate::engine::{Practice, Record, RunId, Seed, Slot};
use crate::progress::daily::{Calendar, Details, Mark, share_text};
use crate::rules::Setup;
use crate::ui::action::{CHOOSE, COPY, EXIT, HELP};
use crate::ui::widgets::Constraint::{Fill, Length};
use crate::ui::widgets::{
    Canvas, Layout, Rect, Span, Tone, below, columns, dialog, middle, row, rows,
};
use crate::ui::{Effect, History, Job, Keys, NewRun, Out, Query, Route, Save, Session};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Daily {
    date: Date,
    /// The day on which `date` was chosen. After midnight the page turns to the new day.
    opened_on: Date,
    /// Absent until the history has been read.
    calendar: Option<Calendar>,

    /// Of the result that is shown, once the coach has gone over it.
    details: Option<Details>,
    /// The player has asked to play, and is waiting for the deal.
    wants_to_play: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Msg {
    Play,
    Copy,
    Back,
    Help,

    History(History),
    SeedFound(Date, Seed),

    Detailed(RunId, Details),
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
    pub fn new(date: Date, today: Date) -> Self {
        Self { date, opened_on: today, calendar: None, details: None, wants_to_play: false }
    }

    /// Goes straight on into the day's run.
    pub fn to_play(today: Date) -> Self {
        Self { wants_to_play: true, ..Self::new(today, today) }
    }

    pub fn update(mut self, msg: Msg, session: &Session) -> (Self, Out<Msg>) {
        let out = match msg {
            Msg::Play => {
                self.wants_to_play = true;
                // Another window may have begun or finished the deal.
                Out::effects([Query::Saves, Query::History].map(Effect::Load))
            }
            Msg::Copy => self.copy(session),
            Msg::Back => Out::go(Route::Back),
            Msg::Help => Out::go(Route::Help),

            Msg::History(history) => {
                let today = session.today();
                if self.opened_on != today || (self.wants_to_play && self.date != today) {
                    self = Self { wants_to_play: self.wants_to_play, ..Self::new(today, today) };
                }
                self.calendar = Some(Calendar::of(&history.records));
                match self.shown_run() {
                    _ if self.wants_to_play => {
                        Out::effect(Effect::Compute(Job::DailySeed(self.date)))
                    }
                    Some(run) => {
                        Out::effect(Effect::Load(Query::DailyDetails(Box::new(run.clone()))))
                    }
                    None => Out::none(),
                }
            }
            Msg::SeedFound(date, seed) if date == self.date && self.wants_to_play => {
                self.play(seed, session)
            }
            Msg::Detailed(id, details) if self.shown_run().is_some_and(|run| run.id == id) => {
                self.details = Some(details);
                Out::none()
            }
            Msg::SeedFound(..) | Msg::Detailed(..) => Out::none(),
        };
        (self, out)
    }

    fn shown_run(&self) -> Option<&Record> {
        self.calendar.as_ref()?.latest(self.date)
    }

    /// Today's unfinished try.
    fn save(session: &Session) -> Option<&Save> {
        let tries = session.saves.iter().filter(|save| save.header.daily == Some(session.today()));
        tries.min_by_key(|save| save.header.practice.is_some())
    }

    fn play(&mut self, seed: Seed, session: &Session) -> Out<Msg> {
        self.wants_to_play = false;
        let is_first_try =
            |save: &Save| save.header.daily == Some(self.date) && save.header.slot() == Slot::Daily;
        // Practice would show the deal to someone who is still playing it for the record.
        if session.in_other_windows.iter().any(is_first_try) {
            return Out::warn(
                "Today's deal is open in another window. Finish it there, or leave it there first.",
            );
        }
        if let Some(save) = Self::save(session) {
            return Out::go(Route::Resume(save.header.id));
        }
        let has_been_tried =
            self.calendar.as_ref().is_some_and(|it| it.first_try(self.date).is_some());
        let practice = has_been_tried.then_some(Practice::Repeat);
        let run = NewRun {
            practice,
            daily: Some(self.date),
            ..NewRun::new(Setup::default(), Some(seed))
        };
        let start = Out::go(Route::start(run));
        if has_been_tried {
            start.and(Out::inform("This deal has had its first try, so this one is practice."))
        } else {
            start
        }
    }

    fn copy(&self, session: &Session) -> Out<Msg> {
        let Some(calendar) = &self.calendar else { return Out::none() };
        let Some(line) = calendar.latest_share(self.date) else {
            return Out::warn("Finish today's deal first.");
        };
        let text = share_text(line, self.details.as_ref(), session.is_ascii());
        let sent = "Sent to the clipboard. If your terminal refuses, run `scoundrel daily`.";
        Out::effect(Effect::Copy(text)).and(Out::inform(sent))
    }

    pub fn view(&self, session: &Session, canvas: &mut Canvas<Msg>, area: Rect) {
        const WIDTH: u16 = 74;
        const HEIGHT: u16 = 17;
        let title = format!("Daily deal, {}", self.date);
        let inside = dialog(canvas, middle(area, WIDTH, HEIGHT), Tone::Dim, &title);
        let Some(calendar) = &self.calendar else { return };
        // A small window has no gaps, and no introduction.
        let (gap, intro_height) = if area.height >= 16 { (1, 1) } else { (0, 0) };
        let [intro, days, streaks, mut rest] =
            Layout::vertical([Length(intro_height), Length(2), Length(1), Fill(1)])
                .spacing(gap)
                .areas(below(inside, gap));

        let about = "One deal for everyone, new at midnight UTC. The first try counts.";
        canvas.centered(intro, Tone::Dim.span(about));
        draw_days(calendar, self.date, canvas, days);
        let (streak, best) = (calendar.streak(self.date), calendar.best_streak());
        canvas
            .centered(streaks, Tone::Plain.span(format!("Winning streak {streak} · best {best}")));
        let share = calendar.latest_share(self.date);
        if let Some(text) = &share {
            rest = self.draw_result(text, gap, canvas, rest);
        }

        let play = session.key(&keys(), CHOOSE);
        let copy = session.key(&keys(), COPY);
        let offer = match (Self::save(session), share) {
            (Some(_), _) => format!("{play} continues today's run."),
            (None, None) => format!("{play} plays today's deal."),
            (None, Some(_)) if calendar.first_try(session.today()).is_none() => {
                format!("{copy} copies this. {play} plays today's deal.")
            }
            (None, Some(_)) => format!("{copy} copies this. {play} plays again."),
        };
        canvas.centered(row(rest, 0), Tone::Accent.bold(offer));
        canvas.on_click(row(rest, 0), Msg::Play);
    }

    /// The line to share and, if there is room, the coach's details. Returns the rows under them.
    fn draw_result(&self, share: &str, gap: u16, canvas: &mut Canvas<Msg>, area: Rect) -> Rect {
        const DETAILS_HEIGHT: u16 = 2;
        let used =
            canvas.paragraph(middle(area, share.len() as u16, area.height), Tone::Good, share);
        let area = below(area, used);
        if area.height <= DETAILS_HEIGHT {
            return area;
        }
        let legend = rows(area, DETAILS_HEIGHT, gap);
        if let Some(details) = &self.details {
            canvas.centered(row(area, 0), room_marks(details));
            canvas.centered(row(area, 1), Tone::Plain.span(&details.words));
            let meanings = "Room by room: ● sound, ○ inaccurate, × a mistake";
            canvas.centered(legend, Tone::Dim.span(meanings));
        }
        below(area, DETAILS_HEIGHT + legend.height + gap)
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
        let tone = if day == today { Tone::Accent } else { Tone::Dim };
        canvas.centered(row(place, 0), tone.span(day.day().to_string()));
        canvas.centered(row(place, 1), result);
    }
}

/// A mark for each room. Terminals disagree about the width of an emoji, so the screen does not
/// use the emoji of the shared text.
fn room_marks(details: &Details) -> Vec<Span<'static>> {
    let span = |mark: &Mark| match mark {
        Mark::Sound => Tone::Good.span("● "),
        Mark::Inaccurate => Tone::Accent.span("○ "),
        Mark::Mistaken => Tone::Red.bold("× "),
        Mark::Death => Tone::Plain.bold("† "),
    };
    details.rooms.iter().map(span).collect()
}
