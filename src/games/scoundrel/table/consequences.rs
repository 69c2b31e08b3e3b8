//! What facing a card would do, in the two lines at its foot.

use crate::rules::{Card, Dungeon, Event, Move, Preview};
use crate::widgets::{Painter, Rect, Tone};

/// A line at the foot of a card, with a shorter label for a small one.
struct Consequence {
    labels: (&'static str, &'static str),
    amount: String,
    tone: Tone,
}

fn consequence(
    labels: (&'static str, &'static str),
    amount: impl ToString,
    tone: Tone,
) -> Consequence {
    Consequence { labels, amount: amount.to_string(), tone }
}

pub fn draw(dungeon: &Dungeon, card: Card, canvas: &mut Painter, area: Rect) {
    for (line, row) in consequences(dungeon, card).into_iter().zip(area.rows()) {
        let label = if area.width >= 13 { line.labels.0 } else { line.labels.1 };
        canvas.text(row, if line.amount.is_empty() { line.tone } else { Tone::Label }.span(label));
        canvas.right(row, line.tone.bold(line.amount));
    }
}

fn consequences(dungeon: &Dungeon, card: Card) -> Vec<Consequence> {
    let cost = |labels, damage: u8, fatal| match (damage, fatal) {
        (0, _) => consequence(labels, 0, Tone::Good),
        (_, true) => consequence(labels, format!("†-{damage}"), Tone::Bad),
        (_, false) => consequence(labels, format!("-{damage}"), Tone::Bad),
    };
    let event = |mv| match dungeon.preview(mv) {
        Ok(Preview::Certain { event, .. }) => Some(event),
        _ => None,
    };
    let mut lines = match event(Move::Face(card)) {
        Some(Event::Fought { weapon: Some(_), damage, fatal, .. }) => {
            vec![cost(("weapon", "wpn"), damage, fatal)]
        }
        Some(Event::Fought { .. }) if dungeon.weapon().is_some() => {
            vec![consequence(("too strong", "too big"), "", Tone::Accent)]
        }
        Some(Event::Fought { .. }) => vec![consequence(("no weapon", ""), "", Tone::Label)],
        Some(Event::Drank { second: true, .. }) => {
            vec![
                consequence(("heals", "heals"), "+0", Tone::Label),
                consequence(("second potion", "second"), "", Tone::Accent),
            ]
        }
        Some(Event::Drank { healed, .. }) => {
            let heals = consequence(
                ("heals", "heal"),
                format!("+{healed}"),
                if healed > 0 { Tone::Good } else { Tone::Label },
            );
            let wasted = (healed < card.value())
                .then(|| consequence(("wastes", "waste"), card.value() - healed, Tone::Label));
            [heals].into_iter().chain(wasted).collect()
        }
        Some(Event::Equipped { replaced, .. }) => {
            let old = replaced
                .map(|old| consequence(("replaces", "drop"), format!("{old}♦"), Tone::Weapon));
            [consequence(("blocks", "block"), card.value(), Tone::Weapon)]
                .into_iter()
                .chain(old)
                .collect()
        }
        _ => Vec::new(),
    };
    if let Some(Event::Fought { damage, fatal, .. }) = event(Move::Barehanded(card)) {
        lines.push(cost(("bare", "bare"), damage, fatal));
    }
    if let Ok(Preview::Gamble { boon_percent }) = dungeon.preview(Move::Face(card)) {
        lines.push(consequence(("boon", "boon"), format!("{boon_percent}%"), Tone::Good));
        lines.push(consequence(("bane", "bane"), format!("{}%", 100 - boon_percent), Tone::Bad));
    }
    lines
}
