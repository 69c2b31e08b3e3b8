//! Drawing a review: a move on its table, or the totals with a chart and every move.

use super::{Msg, ReviewPage, Tab};
use crate::engine::joined;
use crate::progress::review::{Decision, Grade, Review};
use crate::progress::skill::points;
use crate::ui::dungeon::{Prompt, draw_position};
use crate::ui::widgets::{
    Canvas, Chart, Column, Nav, Rect, Span, Tone, below, page, row, rows, split_line, table,
};
use crate::ui::{Scene, Session};

const COLUMNS: &[Column] = &[
    Column::number("#", 2),
    Column::text("Played", 8),
    Column::text("Grade", 10),
    Column::text("Better", 8),
    Column::text("Chance", 10),
    Column::text("Kind", 24),
];

impl ReviewPage {
    pub fn view(&self, session: &Session, canvas: &mut Canvas<Msg>, area: Rect) {
        let Some(review) = &self.review else {
            let area = page(canvas, area, "Review");
            return canvas.text(row(area, 0), Tone::Dim.span("The coach is going over your game…"));
        };
        match (self.tab, review.decisions.get(self.cursor())) {
            (Tab::Table, Some(decision)) => draw_move(self, decision, session, canvas, area),
            (Tab::Table, None) | (Tab::Totals, _) => {
                draw_totals(review, self.cursor(), canvas, area)
            }
        }
    }
}

fn draw_move(
    screen: &ReviewPage,
    decision: &Decision,
    session: &Session,
    canvas: &mut Canvas<Msg>,
    area: Rect,
) {
    let scene =
        Scene { hint: Some(&decision.hint), aside: None, ..Scene::of_replay(&screen.run, session) };
    let is_roomy = area.width >= 72;
    let prompt = Prompt { words: verdict(decision, is_roomy), aside: None };
    let header = canvas.without_clicks(|canvas| {
        draw_position(&scene, Some(decision.played), prompt, canvas, area)
    });
    let mut title = vec![Tone::Accent.bold("REVIEW  ")];
    let mistakes = screen.mistakes();
    if let Some(place) = mistakes.iter().position(|&at| at == screen.cursor()) {
        title.push(Tone::Plain.span(format!("mistake {} of {}", place + 1, mistakes.len())));
        let kind = decision.mistake.filter(|_| is_roomy);
        title.extend(kind.map(|kind| tone(decision.grade()).bold(format!(": {kind}"))));
    }
    let room = if is_roomy { format!("room {} · ", decision.room) } else { String::new() };
    let place = format!("{room}move {}/{}", screen.cursor() + 1, screen.run.line().len());
    split_line(canvas, header, title, vec![Tone::Dim.span(place)]);
    canvas.on_wheel(Msg::Nav);
}

/// The grade, the move, and the better one if there was one.
fn verdict(decision: &Decision, is_roomy: bool) -> Vec<Span<'static>> {
    let (played, best) = (decision.played.in_short(), decision.hint.best.in_short());
    let words = match decision.grade() {
        Grade::Best | Grade::TooLate => format!("You chose {played}."),
        Grade::Even if is_roomy => format!("You chose {played}, and the coach {best}."),
        Grade::Even => format!("You chose {played}."),
        _ if !is_roomy => format!("{played}. Best: {best}."),
        _ => format!(
            "Your {played} gave up {} of winning chance. Best: {best}.",
            points(decision.given_up())
        ),
    };
    let grade = decision.grade().to_string().to_uppercase();
    vec![tone(decision.grade()).bold(format!("{grade}  ")), Tone::Plain.span(words)]
}

fn draw_totals(review: &Review, cursor: usize, canvas: &mut Canvas<Msg>, area: Rect) {
    let mut area = page(canvas, area, "Review");
    for line in review.summary() {
        area = below(area, canvas.paragraph(area, Tone::Plain, &line));
    }
    if area.height >= 14 {
        let height = area.height / 3;
        draw_chances(review, cursor, canvas, rows(area, 1, height));
        area = below(area, height + 2);
    }
    let decisions = &review.decisions;
    table(canvas, area, COLUMNS, decisions.len(), cursor, |at| cells(at, &decisions[at]));
}

/// A bar for the chance after each move, with a mark under the one at the cursor.
fn draw_chances(review: &Review, cursor: usize, canvas: &mut Canvas<Msg>, area: Rect) {
    let bar = |decision: &Decision| (decision.after.percent().into(), tone(decision.grade()));
    let bars: Vec<_> = review.decisions.iter().map(bar).collect();
    let places = Chart { bars: &bars, range: 0..=100, unit: "%" }.draw(canvas, area);
    for (place, at) in places.iter().zip(bars.len() - places.len()..) {
        canvas.on_click(*place, Msg::Nav(Nav::To(at)));
        if at == cursor {
            canvas.text(Rect { y: place.bottom(), height: 1, ..*place }, Tone::Accent.bold("▲"));
        }
    }
}

fn tone(grade: Grade) -> Tone {
    match grade {
        Grade::Best | Grade::Even | Grade::Good => Tone::Good,
        Grade::TooLate => Tone::Label,
        Grade::Inaccuracy => Tone::Accent,
        Grade::Mistake => Tone::Bad,
        Grade::Blunder => Tone::Red,
    }
}

fn cells(at: usize, decision: &Decision) -> Vec<Span<'static>> {
    let (better, chance) = match decision.given_up() {
        ..=0 => (String::new(), decision.after.to_string()),
        1.. => (decision.hint.best.in_short(), format!("{} → {}", decision.before, decision.after)),
    };
    vec![
        (at + 1).to_string().into(),
        decision.played.in_short().into(),
        tone(decision.grade()).span(decision.grade().to_string()),
        better.into(),
        chance.into(),
        joined(decision.mistake, "").into(),
    ]
}
