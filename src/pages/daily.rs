//! The daily deal's page: a calendar of days to play, the streak, and the result to share.

use jiff::civil::Date;
use jiff::{Span as Period, ToSpan};

use crate::engine::{Game, Practice, Record, RunId, Seed, Slot};
use crate::progress::daily::{Calendar, Details, Mark, check_has_come, share_text};
use crate::rules::Setup;
use crate::ui::action::{CHOOSE, COPY, EXIT, HELP, LAST, LEFT, PAGE_DOWN, PAGE_UP, RIGHT};
use crate::ui::widgets::Constraint::{Fill, Length};
use crate::ui::widgets::{Canvas, Layout, Rect, Span, Tone, below, dialog, middle, row, rows};
use crate::ui::{Effect, History, Job, Keys, NewRun, Out, Query, Route, Save, Session};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Daily {
    /// The day that is selected.
    date: Date,
    /// The day on which `date` was chosen. After midnight the page turns to the new day.
    opened_on: Date,
    /// Absent until the history has been read.
    calendar: Option<Calendar>,
    /// Of the result that is shown, once the coach has gone over it.
    details: Option<Details>,
    /// Whether the player has asked for the selected deal, and is waiting for it.
    wants_to_play: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Msg {
    Play,
    Turn(Turn),
    Copy,
    Back,
    Help,

    History(History),
    SeedFound(Date, Seed),
    Detailed(RunId, Details),
}

/// A move in the calendar.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Turn {
    Days(i8),
    Months(i8),
    To(Date),
    Today,
}

pub fn keys() -> Keys<Msg> {
    Keys::on(
        "the daily deal's page",
        [
            (CHOOSE, "play", Msg::Play),
            (LEFT, "day", Msg::Turn(Turn::Days(-1))),
            (RIGHT, "day", Msg::Turn(Turn::Days(1))),
            (COPY, "copy", Msg::Copy),
            (PAGE_UP, "month", Msg::Turn(Turn::Months(-1))),
            (PAGE_DOWN, "month", Msg::Turn(Turn::Months(1))),
            (LAST, "", Msg::Turn(Turn::Today)),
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
    pub fn to_play(date: Date, today: Date) -> Self {
        Self { wants_to_play: true, ..Self::new(date, today) }
    }

    pub fn update(mut self, msg: Msg, session: &Session) -> (Self, Out<Msg>) {
        let out = match msg {
            Msg::Play => {
                self.wants_to_play = true;
                // Another window may have begun or finished the deal.
                Out::effects([Query::Saves, Query::History].map(Effect::Load))
            }
            Msg::Turn(turn) => self.turn(turn, session.today()),
            Msg::Copy => self.copy(session),
            Msg::Back => Out::go(Route::Back),
            Msg::Help => Out::go(Route::Help),

            Msg::History(history) => self.read(&history, session),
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

    fn read(&mut self, history: &History, session: &Session) -> Out<Msg> {
        let today = session.today();
        self.calendar = Some(Calendar::of(&history.records));
        let was_on_today = self.date == std::mem::replace(&mut self.opened_on, today);
        if was_on_today {
            self.select(today);
        }
        if let Err(why) = check_has_come(self.date, today) {
            return self.turn(Turn::Today, today).and(Out::warn(format!("Not started: {why}.")));
        }
        if self.wants_to_play {
            Out::effect(Effect::Compute(Job::DailySeed(self.date)))
        } else {
            self.load_details()
        }
    }

    fn turn(&mut self, turn: Turn, today: Date) -> Out<Msg> {
        let after = |period: Period| self.date.saturating_add(period);
        let date = match turn {
            Turn::Days(days) => after(days.days()),
            Turn::Months(months) => after(months.months()),
            Turn::To(date) => date,
            Turn::Today => today,
        };
        self.wants_to_play = false;
        self.select(date.min(today));
        self.load_details()
    }

    fn select(&mut self, date: Date) {
        if date != self.date {
            (self.date, self.details) = (date, None);
        }
    }

    fn load_details(&self) -> Out<Msg> {
        let query = |run: &Record| Effect::Load(Query::DailyDetails(Box::new(run.clone())));
        Out::effects(self.shown_run().map(query))
    }

    /// Today also shows an earlier deal that was finished after midnight.
    fn shown_run(&self) -> Option<&Record> {
        let calendar = self.calendar.as_ref()?;
        if self.is_on_today() { calendar.latest(self.date) } else { calendar.first_try(self.date) }
    }

    fn share_line(&self) -> Option<String> {
        self.calendar.as_ref()?.latest_share(self.shown_run()?.daily?)
    }

    fn is_on_today(&self) -> bool {
        self.date == self.opened_on
    }

    fn has_been_tried(&self) -> bool {
        self.calendar.as_ref().is_some_and(|it| it.first_try(self.date).is_some())
    }

    /// The day's unfinished run: its first try, or else practice.
    fn save<'a>(&self, session: &'a Session) -> Option<&'a Save> {
        let tries = session.saves.iter().filter(|save| save.header.daily == Some(self.date));
        tries.min_by_key(|save| save.header.practice.is_some())
    }

    fn play(&mut self, seed: Seed, session: &Session) -> Out<Msg> {
        self.wants_to_play = false;
        let is_past = self.date < session.today();
        let is_first_try = |save: &Save| {
            save.header.daily == Some(self.date)
                && save.header.slot() == Slot::Daily(Game::Scoundrel)
        };
        // Practice would show the deal to someone who is still playing it for the record.
        if session.in_other_windows.iter().any(is_first_try) {
            let deal = if is_past { "That deal" } else { "Today's deal" };
            return Out::warn(format!(
                "{deal} is open in another window. Finish it there, or leave it there first."
            ));
        }
        if let Some(save) = self.save(session) {
            let resume = Out::go(Route::Resume(save.header.id));
            if is_past && is_first_try(save) {
                return resume.and(Out::inform("You began this deal on its day, so it counts."));
            }
            return resume;
        }
        let (practice, notice) = if self.has_been_tried() {
            let why = "This deal has had its first try, so this one is practice.";
            (Some(Practice::Repeat), Out::inform(why))
        } else if is_past {
            (Some(Practice::Chosen), Out::inform("This deal's day is over, so it is practice."))
        } else {
            (None, Out::none())
        };
        let run = NewRun::new(Setup::default(), Some(seed));
        Out::go(Route::start(NewRun { practice, daily: Some(self.date), ..run })).and(notice)
    }

    /// The latest results, for plain mode.
    pub fn tell(&self, session: &Session) -> Vec<String> {
        const DAYS_TOLD: usize = 14;
        let Some(calendar) = &self.calendar else { return Vec::new() };
        let today = session.today();
        let (streak, best) = (calendar.streak(today), calendar.best_streak());
        let mut lines = vec![format!("Daily deals. Winning streak {streak}, best {best}.")];
        let results = days_back_from(today).take(DAYS_TOLD);
        lines.extend(results.filter_map(|day| {
            calendar.first_try(day)?;
            calendar.latest_share(day)
        }));
        lines.push(format!(
            "Today is {today}. Type daily for its deal, or daily and an earlier date for practice."
        ));
        lines
    }

    fn copy(&self, session: &Session) -> Out<Msg> {
        let line = match self.share_line() {
            Some(line) => line,
            None if self.calendar.is_none() => return Out::none(),
            None if self.is_on_today() => return Out::warn("Finish today's deal first."),
            None => return Out::warn("That day has no result to copy."),
        };
        let text = share_text(line, self.details.as_ref(), session.is_ascii());
        let sent = "Sent to the clipboard. It is also printed when you quit.";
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
        draw_days(calendar, self.date, session.today(), canvas, days);
        let (streak, best) = (calendar.streak(session.today()), calendar.best_streak());
        canvas
            .centered(streaks, Tone::Plain.span(format!("Winning streak {streak} · best {best}")));
        if let Some(text) = self.share_line() {
            rest = self.draw_result(&text, gap, canvas, rest);
        }

        canvas.centered(row(rest, 0), Tone::Accent.bold(self.offer(session)));
        canvas.on_click(row(rest, 0), Msg::Play);
    }

    /// What the keys would do with the selected day.
    fn offer(&self, session: &Session) -> String {
        let (play, copy) = (session.key(&keys(), CHOOSE), session.key(&keys(), COPY));
        let plays = match (self.save(session), self.is_on_today()) {
            (Some(_), true) => return format!("{play} continues today's run."),
            (Some(_), false) => return format!("{play} continues that day's run."),
            (None, _) if self.has_been_tried() => "plays again",
            (None, true) => "plays today's deal",
            (None, false) => "plays it as practice",
        };
        match self.shown_run() {
            Some(_) => format!("{copy} copies this. {play} {plays}."),
            None => format!("{play} {plays}."),
        }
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

fn days_back_from(day: Date) -> impl Iterator<Item = Date> {
    std::iter::successors(Some(day), |day| day.yesterday().ok())
}

/// A row of days, each over its result. The rows are counted back from today, so that the days
/// stay in their places while the selection moves among them.
fn draw_days(
    calendar: &Calendar,
    selected: Date,
    today: Date,
    canvas: &mut Canvas<Msg>,
    area: Rect,
) {
    const WIDTH: u16 = 5;
    let count = (area.width / WIDTH).max(1);
    let strip = middle(area, count * WIDTH, area.height);
    let places = Layout::horizontal(vec![Length(WIDTH); count.into()]).split(strip);
    let days_ago = today.duration_since(selected).as_hours() / 24;
    let last = selected.saturating_add((days_ago % i64::from(count)).days());
    for (day, &place) in days_back_from(last).zip(places.iter().rev()) {
        let result = match calendar.first_try(day) {
            None => Tone::Dim.span("·"),
            Some(_) if calendar.won(day) => Tone::Good.bold("won"),
            Some(run) if run.practice.is_some() => Tone::Magic.span("help"),
            Some(_) => Tone::Bad.span("lost"),
        };
        let number = if day == selected {
            Tone::Accent.bold(format!("▸{}◂", day.day()))
        } else {
            Tone::Dim.span(day.day().to_string())
        };
        canvas.centered(row(place, 0), number);
        canvas.centered(row(place, 1), result);
        canvas.on_click(place, Msg::Turn(Turn::To(day)));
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
