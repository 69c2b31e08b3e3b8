//! The last move, under the hand. Where it does not all fit, the falls and the discards stay.

use crate::engine::{GameEvent, Mood};
use crate::games::duel::rules::{Event, Step};
use crate::ui::widgets::{Rect, Span, Tone, flow};

type Sentence = (Tone, String);

/// Whether a creature fell or a card was discarded.
pub fn is_loss(event: &Event) -> bool {
    is_fall(event) || event.step.and_then(Step::discard).is_some()
}

fn is_fall(event: &Event) -> bool {
    matches!(event.step, Some(Step::Fell { .. }))
}

/// The fullest account that fits. One that leaves something out ends in `mark`.
pub fn lines(
    events: &[Event],
    owners: [&str; 2],
    mark: &str,
    area: Rect,
) -> Vec<Vec<Span<'static>>> {
    let told = |keep: fn(&Event) -> bool| -> Vec<Sentence> {
        let kept = events.iter().filter(|&event| event.mood() != Mood::Routine && keep(event));
        kept.map(|event| (Tone::from(event.mood()), event.to_string())).collect()
    };
    let whole = told(|_| true);
    let card_played = Vec::from_iter(whole.first().cloned());
    let (falls, totals) = (told(is_fall), totals(events, owners));
    let accounts = [
        whole.clone(),
        told(|event| !matches!(event.step, Some(Step::Clashed { .. }))),
        [&card_played[..], &falls, &totals].concat(),
        [&falls[..], &totals].concat(),
        totals,
    ];
    let mut lines = Vec::new();
    for account in accounts.iter().filter(|account| !account.is_empty()) {
        let words = account
            .iter()
            .flat_map(|(tone, text)| text.split(' ').map(move |word| tone.span(word.to_owned())));
        let mark = (*account != whole).then(|| Tone::Dim.span(mark.to_owned()));
        lines = flow(words.chain(mark), area.width);
        if lines.len() <= area.height.into() {
            return lines;
        }
    }
    // Not even the shortest account fits, so its last word in sight gives way to the mark.
    lines.truncate(area.height.into());
    if let Some(word) = lines.last_mut().and_then(|line| line.last_mut()) {
        *word = Tone::Dim.span("…");
    }
    lines
}

fn totals(events: &[Event], owners: [&str; 2]) -> Vec<Sentence> {
    let total = |(seat, mood): (usize, Mood)| {
        let discards = events.iter().filter_map(|event| event.step?.discard());
        let number = discards.filter(|&(side, ..)| side == seat).count();
        (number > 0)
            .then(|| (Tone::from(mood), format!("{} discards rise by {number}.", owners[seat])))
    };
    [(0, Mood::Bad), (1, Mood::Good)].into_iter().filter_map(total).collect()
}
