//! The daily deal's page.

use jiff::civil::Date;
use tuirealm::ratatui::layout::Rect;

use crate::app::command::{Command, Scope};
use crate::app::msg::Msg;
use crate::app::screens::daily::{self, Daily};
use crate::app::session::Session;
use crate::engine::daily::Calendar;
use crate::ui::kit::canvas::{Canvas, below, columns, middle, row};
use crate::ui::kit::theme::Tone;
use crate::ui::kit::view::View;
use crate::ui::kit::widgets::dialog;

impl View for Daily {
    fn draw(&self, session: &Session, canvas: &mut Canvas, area: Rect) {
        let air = u16::from(area.height >= 16);
        let inside =
            dialog(canvas, middle(area, 74, 15), Tone::Dim, &format!("Daily deal, {}", self.date));
        let Some(calendar) = self.dealt.as_ref().map(|dealt| &dealt.calendar) else { return };
        let key = |command| session.settings.keys.label(Scope::Daily, command);
        let mut area = below(inside, air);
        if air > 0 {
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
        canvas.centered(row(area, 2 + air), Tone::Plain.span(streaks));
        area = below(area, 3 + 2 * air);
        let share = calendar.share(self.date);
        if let Some(text) = &share {
            let used =
                canvas.paragraph(middle(area, text.len() as u16, area.height), Tone::Good, text);
            area = below(area, used + air);
        }
        let (play, copy) = (key(Command::Choose), key(Command::Copy));
        let offer = match (self.save(session), share) {
            (Some(_), _) => format!("{play} continues today's run."),
            (None, None) => format!("{play} plays today's deal."),
            (None, Some(_)) => format!("{copy} copies this. {play} plays again."),
        };
        canvas.centered(row(area, 0), Tone::Accent.bold(offer));
        canvas.on_click(row(area, 0), Msg::Daily(daily::Msg::Play));
    }

    fn command(&self, command: Command) -> Option<Msg> {
        (command == Command::Copy).then_some(Msg::Daily(daily::Msg::Copy))
    }
}

/// The days up to today, each over its result.
fn draw_days(calendar: &Calendar, today: Date, canvas: &mut Canvas, area: Rect) {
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
