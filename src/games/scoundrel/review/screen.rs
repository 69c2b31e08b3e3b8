//! The review screen: findings, a chart of the winning chance, and every decision graded.

use super::grading::{Decision, Grade, Review};
use crate::engine::{Run, RunId};
use crate::games::scoundrel::rules::{Dungeon, Move};
use crate::play::Replay;
use crate::shell::action::{
    CHOOSE, DOWN, EXIT, HELP, LEFT, PAGE_DOWN, PAGE_UP, RIGHT, TAKE_OVER, UP, WINNING_LINE,
};
use crate::shell::{Cmd, Keys, NewRun, Screen, Session};
use crate::widgets::{
    Canvas, Chart, Column, Nav, Rect, Tone, below, fit, last_rows, page, row, rows, table,
};

const COLUMNS: &[Column] = &[
    Column::number("#", 2),
    Column::text("Played", 8),
    Column::text("Grade", 10),
    Column::text("Better", 8),
    Column::text("Chance", 11),
    Column::number("Points lost", 11),
    Column::number("Room", 4),
];

#[derive(Debug, Clone, PartialEq)]
pub struct ReviewScreen {
    run: Run<Dungeon>,
    /// Absent while the coach thinks.
    review: Option<Review>,
    cursor: usize,
}

#[derive(Debug, Clone, PartialEq, Eq, derive_more::From)]
pub enum Msg {
    #[from]
    Nav(Nav),
    TakeOver,
    WinningLine,
    Back,
    Help,
    Shown,
    Reviewed(RunId, Review),
}

pub fn keys() -> Keys<Msg> {
    Keys::on(
        "a review",
        [
            (UP, "move", Msg::Nav(Nav::Up)),
            (DOWN, "move", Msg::Nav(Nav::Down)),
            (CHOOSE, "see it", Msg::Nav(Nav::Choose)),
            (TAKE_OVER, "take over", Msg::TakeOver),
            (WINNING_LINE, "winning line", Msg::WinningLine),
            (LEFT, "", Msg::Nav(Nav::Up)),
            (RIGHT, "", Msg::Nav(Nav::Down)),
            (PAGE_UP, "", Msg::Nav(Nav::PageUp)),
            (PAGE_DOWN, "", Msg::Nav(Nav::PageDown)),
            (EXIT, "back", Msg::Back),
            (HELP, "help", Msg::Help),
        ],
    )
}

impl ReviewScreen {
    pub fn new(run: Run<Dungeon>) -> Self {
        Self { run, review: None, cursor: 0 }
    }

    /// Puts the cursor on the worst decision.
    fn show(&mut self, review: Review) {
        let decisions = review.decisions.iter().enumerate().rev();
        self.cursor =
            decisions.max_by_key(|(_, decision)| decision.given_up()).map_or(0, |(at, _)| at);
        self.review = Some(review);
    }

    fn take_over(&self) -> Cmd {
        let mut run = self.run.clone();
        run.seek(self.cursor).map_or_else(Cmd::warn, |()| Cmd::start(NewRun::continuing(&run)))
    }

    fn winning_line(&self) -> Cmd {
        let Some(review) = &self.review else {
            return Cmd::warn("The coach is still thinking.");
        };
        let Some(last) = &review.last_chance else {
            return Cmd::warn("This deal has no winning line.");
        };
        let mut run = self.run.clone();
        if !last.line.is_empty() {
            run.rename("winning line");
        }
        // A run that was won is its own winning line.
        let from = if last.line.is_empty() { 0 } else { last.moves_made };
        let played = run
            .seek(last.moves_made)
            .and_then(|()| last.line.iter().try_for_each(|&mv| run.play(mv).map(drop)));
        played.map_or_else(Cmd::warn, |()| Cmd::open(Replay::new(run, from)))
    }
}

impl Screen for ReviewScreen {
    type Msg = Msg;

    fn update(mut self, msg: Msg, _: &Session) -> (Self, Vec<Cmd>) {
        let cmd = match msg {
            Msg::Nav(nav) => {
                self.cursor = nav.in_list(self.cursor, self.run.moves().len());
                (nav == Nav::Choose).then(|| Cmd::open(Replay::new(self.run.clone(), self.cursor)))
            }
            Msg::TakeOver => Some(self.take_over()),
            Msg::WinningLine => Some(self.winning_line()),
            Msg::Back => Some(Cmd::back()),
            Msg::Help => Some(Cmd::help()),
            Msg::Shown => {
                let run = self.run.clone();
                Some(Cmd::compute(move || {
                    Some(Msg::Reviewed(run.header().id, Review::of(&run).ok()?))
                }))
            }
            Msg::Reviewed(id, review) => {
                if id == self.run.header().id && self.review.is_none() {
                    self.show(review);
                }
                None
            }
        };
        (self, Vec::from_iter(cmd))
    }

    fn view(&self, _: &Session, canvas: &mut Canvas<Msg>, area: Rect) {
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
            let places = Chart { bars: &bars, range: 0..=100, unit: "%" }
                .draw(canvas, rows(area, 1, height));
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

    fn keys(&self) -> Keys<Msg> {
        keys()
    }

    fn on_show(&self) -> Option<Msg> {
        self.review.is_none().then_some(Msg::Shown)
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
