//! A card's face: its name, its picture, and what facing it would do.

use crate::games::scoundrel::rules::{Card, Dungeon, Event, Kind, Move, Preview};
use crate::play::Hint;
use crate::widgets::{
    Canvas, Rect, Tone, art, banner, below, columns, inset, last_rows, middle, row, rows,
};

pub fn tone(card: Card) -> Tone {
    match card.kind() {
        Kind::Monster => Tone::Bad,
        Kind::Weapon => Tone::Weapon,
        Kind::Potion => Tone::Good,
        Kind::Merchant => Tone::Magic,
    }
}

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

pub fn draw<Msg>(
    dungeon: &Dungeon,
    card: Card,
    place: usize,
    selected: bool,
    canvas: &mut Canvas<Msg>,
    area: Rect,
) {
    let border = if selected { Tone::Accent } else { Tone::Dim };
    let inside = draw_face(card, canvas, area, border, selected);
    if selected {
        canvas.select(inside);
    }
    let number = if selected {
        Tone::Accent.bold(format!("▸ {} ◂", place + 1))
    } else {
        Tone::Dim.span(format!(" {} ", place + 1))
    };
    canvas.centered(last_rows(area, 1), number);
    for (line, row) in consequences(dungeon, card).into_iter().zip(last_rows(inside, 2).rows()) {
        let label = if inside.width >= 12 { line.labels.0 } else { line.labels.1 };
        canvas.text(row, if line.amount.is_empty() { line.tone } else { Tone::Dim }.span(label));
        canvas.right(row, line.tone.bold(line.amount));
    }
    if dungeon.preview(Move::Face(card)).is_ok_and(|preview| preview.is_deadly()) {
        canvas.centered(
            row(area, 0),
            Tone::Bad.bold(if area.width >= 14 { " † DEADLY " } else { "†DEADLY" }),
        );
    }
}

/// The coach's figures: for engaging, and for bare hands where that is another fight.
pub fn draw_chances<Msg>(hint: &Hint<Move>, card: Card, canvas: &mut Canvas<Msg>, area: Rect) {
    let [engaged, bare] = [Move::Face(card), Move::Barehanded(card)].map(|mv| hint.chance(mv));
    let Some(engaged) = engaged else { return };
    let is_best = hint.best.card() == Some(card);
    let star = if is_best { "*" } else { "" };
    let bare = bare.filter(|&bare| bare != engaged);
    if area.height < 11 {
        canvas.right(
            row(inset(area, 1, 1), 0),
            Tone::Magic.bold(format!("{star}{}", engaged.max(bare.unwrap_or(engaged)))),
        );
        return;
    }
    let text = match bare {
        Some(bare) if hint.best == Move::Barehanded(card) => {
            format!("{engaged} *bare {bare}")
        }
        Some(bare) => format!("{star}{engaged} bare {bare}"),
        None => format!("{star}{engaged} to win"),
    };
    canvas.centered(row(inset(area, 1, 1), area.height - 5), Tone::Magic.bold(text));
}

/// Returns the room inside the border.
fn draw_face<Msg>(
    card: Card,
    canvas: &mut Canvas<Msg>,
    area: Rect,
    border: Tone,
    selected: bool,
) -> Rect {
    let inside = inset(canvas.frame(area, border, selected), u16::from(area.width >= 14), 0);
    let index = tone(card).bold(format!("{card:#}"));
    let name = Tone::Plain.span(card.name());
    canvas.text(row(inside, 0), index);
    let picture = art::picture(card.name());
    match inside.height {
        0..7 => canvas.text(row(inside, 1), name),
        7..15 => {
            canvas.right(row(inside, 0), name);
            canvas.picture(
                rows(inset(area, 1, 1), 1 + u16::from(inside.height == 7), 5),
                tone(card),
                &picture,
            );
        }
        _ => {
            canvas.right(row(inside, 0), name);
            canvas.picture(rows(inside, 2, 5), tone(card), &picture);
            if card.kind() != Kind::Merchant {
                canvas.picture(
                    rows(inside, 9, 5),
                    tone(card),
                    &banner::lines(&card.value().to_string()),
                );
            }
        }
    }
    inside
}

fn consequences(dungeon: &Dungeon, card: Card) -> Vec<Consequence> {
    let cost = |labels, damage: u8, fatal| match (damage, fatal) {
        (0, _) => consequence(labels, 0, Tone::Good),
        (_, true) => consequence(labels, format!("†-{damage}"), Tone::Bad),
        (_, false) => consequence(labels, format!("-{damage}"), Tone::Plain),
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
        Some(Event::Fought { .. }) => vec![consequence(("no weapon", ""), "", Tone::Dim)],
        Some(Event::Drank { second: true, .. }) => {
            vec![
                consequence(("heals", "heals"), "+0", Tone::Dim),
                consequence(("second potion", "second"), "", Tone::Accent),
            ]
        }
        Some(Event::Drank { healed, .. }) => {
            let heals = consequence(
                ("heals", "heal"),
                format!("+{healed}"),
                if healed > 0 { Tone::Good } else { Tone::Dim },
            );
            let wasted = (healed < card.value())
                .then(|| consequence(("wastes", "waste"), card.value() - healed, Tone::Dim));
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

/// Overlapping cards, for show.
pub fn draw_fan<Msg>(cards: &[Card], canvas: &mut Canvas<Msg>, area: Rect) {
    const SIZE: (u16, u16) = (17, 9);
    const STEP: (u16, u16) = (5, 1);
    let steps = cards.len().saturating_sub(1) as u16;
    let width = SIZE.0 + STEP.0 * steps;
    let height = SIZE.1 + STEP.1 * steps;
    if area.width < width || area.height < height {
        return;
    }
    let area = middle(area, width, height);
    for (&card, at) in cards.iter().zip(0..) {
        let place = rows(below(columns(area, at * STEP.0, SIZE.0), at * STEP.1), 0, SIZE.1);
        let inside = draw_face(card, canvas, place, Tone::Dim, false);
        if at < steps {
            canvas.clear(below(inside, 1));
        }
    }
}
