//! A second try at a move of a reviewed game. The coach grades that move and each one after it,
//! so an ending is checked all the way to the win.

use super::{Msg, Table};
use crate::coach::Explanation;
use crate::coach::hint::Hint;
use crate::engine::Chance;
use crate::progress::review::{Decision, Grade};
use crate::rules::{Dungeon, Move};
use crate::ui::{Effect, Job, Out, verdict};

#[derive(Debug, Clone, PartialEq)]
pub struct Verdict {
    decision: Decision,
    /// The position that the move led to. The verdict is shown only there.
    after: Dungeon,
}

impl Table {
    /// Asks for a verdict on a move that has just been made from this position.
    pub(super) fn ask_for_verdict(&self, before: Dungeon, mv: Move) -> Out<Msg> {
        if !self.play.is_trial || self.play.game().outcome().is_some() {
            return Out::none();
        }
        Out::effect(Effect::Compute(Job::Verdict(Box::new(before), mv)))
    }

    /// A verdict on any move but the last is dropped.
    pub(super) fn take_verdict(&mut self, before: &Dungeon, decision: Decision) -> Out<Msg> {
        if let Ok((after, _)) = before.play(decision.played)
            && after == *self.play.game()
        {
            self.verdict = Some(Box::new(Verdict { decision, after }));
        }
        Out::none()
    }

    /// The verdict on the last move, unless a hint has taken its place.
    pub(super) fn verdict_in_sight(&self) -> Option<&Decision> {
        let Verdict { decision, after } = self.verdict.as_deref()?;
        (self.play.hint.is_none() && after == self.play.game()).then_some(decision)
    }

    /// For plain mode.
    pub fn verdict_in_words(&self) -> Option<String> {
        let decision = self.verdict_in_sight()?;
        let (grade, words) = (decision.grade(), verdict::words(decision, true));
        let mut sentences = comment(decision).explanation.sentences;
        if decision.fault().is_some() {
            sentences.push("Type undo to try another.".to_owned());
        }
        Some(format!("Verdict: {grade}. {words} {}", sentences.join(" ")))
    }
}

/// What stands under the verdict, in the place of a hint's reason. It has no chances, since those
/// belong to the position before the move.
pub(super) fn comment(decision: &Decision) -> Hint<Move> {
    let reason = decision.hint.explanation.sentences.first().cloned().unwrap_or_default();
    let sentence = match decision.grade() {
        _ if decision.fault().is_some() => reason,
        Grade::TooLate => "No move could save you there. Undo to find one that can.".to_owned(),
        _ if decision.after == Chance::SURE => {
            "The win is still certain if you make no slip. Play it out to the end.".to_owned()
        }
        _ => "That is a sound move. Play on, and the coach will grade the next one too.".to_owned(),
    };
    let explanation = Box::new(Explanation { sentences: vec![sentence], ..Explanation::default() });
    Hint { explanation, ..Hint::in_words(decision.hint.best, String::new()) }
}
