//! Drawing the verdict on a puzzle, on the table where it was tried.

use super::model::{Kind, Msg, PuzzleEnd};
use crate::games::scoundrel::progress::Progress;
use crate::games::scoundrel::table::{Prompt, draw_position};
use crate::play::{Explanation, Hint, Scene};
use crate::rules::Move;
use crate::shell::Session;
use crate::widgets::{Canvas, Glow, Rect, Span, Tone, split_line};

pub fn draw(end: &PuzzleEnd, session: &Session, canvas: &mut Canvas<Msg>, area: Rect) {
    let hint = hint(end, session);
    let run = &end.run;
    let scene =
        Scene { run, is_replay: true, animation: None, hint: hint.as_ref(), aside: None, session };
    if end.is_solved {
        canvas.glow(area, Glow::GOLD);
    }
    let mut header = Rect::ZERO;
    let prompt = prompt(end, area.width >= 72);
    canvas.nest(
        |_| Msg::Ignore,
        |canvas| header = draw_position(&scene, run.next_move(), prompt, canvas, area),
    );
    let mut title = vec![Tone::Accent.bold(run.mode().to_uppercase())];
    if let (Kind::BuiltIn { puzzle, .. }, 60..) = (&end.kind, area.width) {
        title.push(Tone::Dim.span(format!("  rated {}", puzzle.rating)));
    }
    split_line(canvas, header, title, Vec::from_iter(end.rating().map(|it| Tone::Plain.bold(it))));
    canvas.on_wheel(Msg::Step);
}

/// The table shows a hint's sentences in the place of its log.
fn hint(end: &PuzzleEnd, session: &Session) -> Option<Hint<Move>> {
    let mut hint = match &end.kind {
        Kind::Mistake(hint) => hint.clone()?,
        Kind::BuiltIn { words, .. } => Hint {
            best: end.run.next_move()?,
            words: words.clone(),
            chances: Vec::new(),
            explanation: Explanation { sentences: vec![words.clone()], ..Explanation::default() },
        },
    };
    hint.explanation.sentences.splice(..0, Progress::of(session).honours(end.id));
    Some(hint)
}

fn prompt(end: &PuzzleEnd, is_roomy: bool) -> Prompt {
    let (word, sentence) = end.verdict();
    let tone = if end.is_solved || matches!(end.kind, Kind::BuiltIn { shows_solution: true, .. }) {
        Tone::Good
    } else {
        Tone::Red
    };
    let made = end.run.moves().len();
    let is_at_verdict = made == if end.is_solved { 0 } else { end.last_move.0 };
    let next = end.run.next_move().map(|mv| format!("Next: {}.", mv.describe()));
    let words =
        if is_at_verdict && is_roomy && !sentence.is_empty() { Some(sentence) } else { next };
    let is_stepped = matches!(end.kind, Kind::BuiltIn { .. });
    let place = format!("move {}/{}", made + 1, end.run.line().len());
    Prompt {
        words: [tone.bold(format!("{word}  "))].into_iter().chain(words.map(Span::from)).collect(),
        aside: is_stepped.then(|| Tone::Dim.span(place)),
    }
}
