//! The coach's verdict on one move, as a review and a second try both give it.

use super::widgets::{Span, Tone};
use crate::progress::review::{Decision, Grade};

/// The grade, and the move with what it did to the chance.
pub fn line(decision: &Decision, is_roomy: bool) -> Vec<Span<'static>> {
    let grade = decision.grade();
    let word = format!("{}  ", grade.to_string().to_uppercase());
    vec![tone(grade).bold(word), Tone::Plain.span(words(decision, is_roomy))]
}

/// The move, and the better one if there was one.
pub fn words(decision: &Decision, is_roomy: bool) -> String {
    let Decision { before, after, .. } = decision;
    let (played, best) = (decision.played.in_short(), decision.hint.best.in_short());
    match decision.grade() {
        Grade::Best if is_roomy => format!("You chose {played}: {after} to win."),
        Grade::Even if is_roomy => {
            format!("You chose {played}, and the coach {best}: {after} to win.")
        }
        Grade::Best | Grade::Even | Grade::TooLate => format!("You chose {played}."),
        _ if !is_roomy => format!("{played}. Best: {best}."),
        _ if before.to_string() == after.to_string() => {
            format!("You chose {played}: {after} to win. Best by a little: {best}.")
        }
        _ => format!("You chose {played}: {before} → {after} to win. Best: {best}."),
    }
}

pub fn tone(grade: Grade) -> Tone {
    match grade {
        Grade::Best | Grade::Even | Grade::Good => Tone::Good,
        Grade::TooLate => Tone::Label,
        Grade::Inaccuracy => Tone::Accent,
        Grade::Mistake => Tone::Bad,
        Grade::Blunder => Tone::Red,
    }
}
