//! The review: findings, a chart of the winning chance, and every decision graded.

use tuirealm::ratatui::layout::Rect;

use crate::app::command::Command;
use crate::app::msg::Msg;
use crate::app::nav::Nav;
use crate::app::screens::Deed;
use crate::app::screens::review::Reviewing;
use crate::app::session::Session;
use crate::games::scoundrel::rules::Move;
use crate::players::review::{Decision, Grade};
use crate::ui::kit::canvas::{Canvas, below, fit, last_rows, row, rows};
use crate::ui::kit::chart::Chart;
use crate::ui::kit::theme::Tone;
use crate::ui::kit::view::View;
use crate::ui::kit::widgets::{Column, page, table};

const COLUMNS: &[Column] = &[
    Column::number("#", 2),
    Column::text("Played", 8),
    Column::text("Grade", 10),
    Column::text("Better", 8),
    Column::text("Chance", 11),
    Column::number("Points lost", 11),
    Column::number("Room", 4),
];

impl View for Reviewing {
    fn draw(&self, _: &Session, canvas: &mut Canvas, area: Rect) {
        let mut area = page(canvas, area, "Review");
        let Some(review) = &self.review else {
            return canvas.text(row(area, 0), Tone::Dim.span("The coach is going over your game…"));
        };
        for (line, place) in review.summary().iter().zip(area.rows()) {
            canvas.text(place, Tone::Plain.span(fit(line, area.width.into())));
        }
        area = below(area, 3);
        if area.height >= 14 {
            if let Some(decision) =
                review.decisions.get(self.cursor).filter(|decision| !decision.reason.is_empty())
            {
                canvas.paragraph(
                    last_rows(area, 2),
                    Tone::Magic,
                    &format!("Better: {}. {}", decision.best.describe(), decision.reason),
                );
            }
            area.height -= 2;
        }
        if area.height >= 14 {
            let height = area.height / 3;
            let bars: Vec<_> = review
                .decisions
                .iter()
                .map(|decision| (decision.after.percent().into(), tone(decision.grade())))
                .collect();
            let places =
                Chart { bars: &bars, extreme: 100, unit: "%" }.draw(canvas, rows(area, 1, height));
            for (place, at) in places.iter().zip(bars.len() - places.len()..) {
                canvas.on_click(*place, Msg::Nav(Nav::To(at)));
                if at == self.cursor {
                    canvas.text(
                        Rect { y: place.bottom(), height: 1, ..*place },
                        Tone::Accent.bold("▲"),
                    );
                }
            }
            area = below(area, height + 2);
        }
        table(canvas, area, COLUMNS, review.decisions.len(), self.cursor, |at| {
            cells(at, &review.decisions[at])
        });
    }

    fn command(&self, command: Command) -> Option<Msg> {
        (command == Command::WinningLine).then_some(Msg::Do(Deed::WinningLine))
    }
}

fn tone(grade: Grade) -> Tone {
    match grade {
        Grade::Best | Grade::Even | Grade::TooLate | Grade::Good => Tone::Good,
        Grade::Inaccuracy => Tone::Accent,
        Grade::Mistake | Grade::Blunder => Tone::Bad,
    }
}

fn cells(at: usize, decision: &Decision) -> Vec<String> {
    let short = |mv| match mv {
        Move::Face(card) => format!("{card:#}"),
        Move::Barehanded(card) => format!("bare {card:#}"),
        Move::Skip => "skip".to_owned(),
    };
    let (better, chance, lost) = match decision.grade() {
        Grade::Best | Grade::Even | Grade::TooLate => {
            (String::new(), decision.after.to_string(), String::new())
        }
        _ => (
            short(decision.best),
            format!("{} → {}", decision.before, decision.after),
            format!("{:.1}", f64::from(decision.given_up()) / 100.0),
        ),
    };
    vec![
        (at + 1).to_string(),
        short(decision.played),
        decision.grade().to_string(),
        better,
        chance,
        lost,
        decision.room.to_string(),
    ]
}
