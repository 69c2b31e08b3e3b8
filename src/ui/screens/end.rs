//! The end of a run.

use tuirealm::ratatui::layout::Rect;

use crate::app::command::{Command, Scope};
use crate::app::msg::Msg;
use crate::app::screens::end::{Choice, End};
use crate::app::session::Session;
use crate::engine::any::{AnySetup, GameId};
use crate::engine::rules::{GameEvent, Mood, Status};
use crate::engine::text::{clock, count, joined};
use crate::ui::kit::canvas::{Canvas, below, beyond, columns, fit, middle, row, rows, wrap};
use crate::ui::kit::theme::Tone;
use crate::ui::kit::view::View;
use crate::ui::kit::widgets::{headline, menu, split_line};

impl View for End {
    fn draw(&self, session: &Session, canvas: &mut Canvas, area: Rect) {
        let roomy = area.height >= 20 && area.width >= 70;
        let air = u16::from(roomy);
        let mut area = below(middle(area, 72, 23), air);
        let between_friends =
            matches!(&self.run.header().setup, AnySetup::Duel(setup) if setup.computer.is_none());
        let (word, tone) = match self.record.status {
            Status::Won if between_friends => ("1 WINS", Tone::Good),
            Status::Lost if between_friends => ("2 WINS", Tone::Good),
            Status::Won => ("VICTORY", Tone::Good),
            Status::Lost | Status::Abandoned => ("DEFEAT", Tone::Bad),
            Status::Drawn => ("DRAW", Tone::Accent),
            Status::Retreated => ("HOME", Tone::Accent),
        };
        area = below(
            area,
            headline(canvas, rows(area, 0, if roomy { 5 } else { 1 }), tone, word) + air,
        );

        // A crawl ends with its last few messages, and another game with those of its last move.
        let since = self.run.moves().len().saturating_sub(if self.run.game().crawl().is_some() {
            20
        } else {
            1
        });
        let told = self.run.events_since(since).filter(|event| event.mood() != Mood::Routine);
        let story = wrap(&joined(told, "\n"), area.width);
        for line in &story[story.len().saturating_sub(2 + usize::from(air))..] {
            canvas.centered(row(area, 0), Tone::Plain.span(line));
            area = below(area, 1);
        }
        area = below(area, air);

        let choices = if roomy {
            draw_score(self, canvas, columns(area, 0, 43), true);
            beyond(area, 45)
        } else {
            let used = draw_score(self, canvas, area, false);
            columns(below(area, used), 0, area.width.saturating_sub(1))
        };
        let items: Vec<_> = self
            .choices()
            .into_iter()
            .map(|choice| label(choice, self.record.game, session))
            .collect();
        menu(canvas, choices, &items, self.cursor, 22);
    }

    fn command(&self, command: Command) -> Option<Msg> {
        self.choices().into_iter().find(|&choice| entry(choice).1 == command).map(Msg::End)
    }
}

fn entry(choice: Choice) -> (&'static str, Command) {
    match choice {
        Choice::NewDeal => ("New deal", Command::NewGame),
        Choice::SameDeal => ("Same deal again", Command::Again),
        Choice::Share => ("Share the result", Command::Daily),
        Choice::Review => ("Review your play", Command::Review),
        Choice::Replay => ("Watch the replay", Command::Replay),
        Choice::Undo => ("Undo the last move", Command::Undo),
        Choice::Scores => ("High scores", Command::Scores),
        Choice::Menu => ("Menu", Command::Exit),
    }
}

fn label(choice: Choice, game: GameId, session: &Session) -> (String, String) {
    let (label, command) = entry(choice);
    let label = match (choice, game) {
        (_, GameId::Scoundrel) => label,
        (Choice::NewDeal, GameId::Expedition) => "Back to town",
        (Choice::NewDeal, _) => "New game",
        (Choice::SameDeal, _) => "Same seed again",
        _ => label,
    };
    (label.to_owned(), session.settings.keys.label(Scope::End, command))
}

/// Returns the rows used.
fn draw_score(end: &End, canvas: &mut Canvas, area: Rect, roomy: bool) -> u16 {
    let record = &end.record;
    let mut lines = area.rows();
    let mut next = || lines.next().unwrap_or_default();
    let tally = end.run.game().tally();
    for term in &tally {
        split_line(
            canvas,
            next(),
            vec![Tone::Plain.span(fit(&term.label, 33))],
            vec![Tone::Plain.span(term.points.to_string())],
        );
    }
    if roomy {
        canvas.text(next(), Tone::Dim.span("─".repeat(area.width.into())));
    }
    split_line(
        canvas,
        next(),
        vec![Tone::Accent.bold("Score")],
        vec![Tone::Accent.bold(record.score.to_string())],
    );
    if roomy {
        next();
    }
    let standing = match (record.practice, end.rank) {
        (Some(why), _) => Tone::Magic.span(format!("Practice: {}.", why.reason())),
        (None, Some((1, 2..))) => Tone::Good.bold("A new high score!"),
        (None, Some((place, of))) => {
            Tone::Plain.span(format!("Number {place} of {of} in the high scores."))
        }
        (None, None) => Tone::Plain.span(""),
    };
    canvas.text(next(), standing);
    if roomy {
        if let Some(haul) = record.haul.as_ref().filter(|haul| haul.experience > 0) {
            canvas.text(next(), Tone::Good.span(format!("Experience +{}", haul.experience)));
        }
        canvas.text(
            next(),
            Tone::Dim.span(format!("{} in {}", count(record.moves, "move"), clock(record.millis))),
        );
        canvas.text(next(), Tone::Dim.span(format!("Mode: {}", record.mode)));
        canvas.text(
            next(),
            Tone::Dim.span(match record.game {
                GameId::Scoundrel => format!("Deal: {}", end.run.header().deal()),
                _ => format!("Seed: {}", record.seed),
            }),
        );
    }
    tally.len() as u16 + 2
}
