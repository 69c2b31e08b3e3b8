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
    let aim = decision.hint.aim.label();
    match decision.grade() {
        Grade::Best if is_roomy => format!("You chose {played}: {after} {aim}."),
        Grade::Even if is_roomy => {
            format!("You chose {played}, and the coach {best}: {after} {aim}.")
        }
        Grade::Best | Grade::Even | Grade::TooLate => format!("You chose {played}."),
        _ if !is_roomy => format!("{played}. Best: {best}."),
        _ if let Some(lost) = decision.lost_score => {
            format!("You chose {played}, which lowers the score {lost}. Best: {best}.")
        }
        Grade::Good if before.percent() == after.percent() => {
            format!("You chose {played}: {after} {aim}. Best by a little: {best}.")
        }
        _ => format!("You chose {played}: {} {aim}. Best: {best}.", decision.change()),
    }
}

pub fn tone(grade: Grade) -> Tone {
    match grade {
        Grade::Best | Grade::Even | Grade::Good => Tone::Good,
        Grade::TooLate => Tone::Label,
        Grade::LostScore | Grade::Inaccuracy => Tone::Accent,
        Grade::Mistake => Tone::Bad,
        Grade::Blunder => Tone::Red,
    }
}
