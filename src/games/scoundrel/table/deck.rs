//! The panel under the room: the cards still to come, or a merchant's odds.

use super::card::tone;
use crate::engine::count;
use crate::games::scoundrel::rules::{Dungeon, Kind, Suit};
use crate::widgets::{Canvas, Rect, Span, Tone, below, beyond, columns, fit, row, rows, width_of};

pub fn draw<Msg>(dungeon: &Dungeon, canvas: &mut Canvas<Msg>, area: Rect) {
    if area.height < 3 {
        return;
    }
    let wide = area.width >= 74;
    let area = below(area, u16::from(area.height >= 4 && area.width >= 60));
    let mut summary = vec![
        Tone::Dim.span("Left in the deck: "),
        Tone::Plain.bold(dungeon.deck_size().to_string()),
    ];
    let merchants = dungeon.deck().filter(|card| card.kind() == Kind::Merchant).count();
    if merchants > 0 {
        summary.push(Tone::Magic.span(format!(" with {}", count(merchants, "merchant"))));
    }
    if !dungeon.skipped().is_empty() {
        summary.push(Tone::Dim.span("  Skipped, coming last:"));
        for card in dungeon.skipped() {
            if width_of(&summary) + 6 > area.width {
                summary.push(Tone::Dim.span(" …"));
                break;
            }
            summary.push(tone(*card).span(format!(" {card:#}")));
        }
    }
    canvas.text(row(area, 0), summary);
    for (at, (monsters, loot)) in
        (0..).zip([(Suit::Spades, Suit::Diamonds), (Suit::Clubs, Suit::Hearts)])
    {
        let monsters = suit(dungeon, monsters, wide);
        let loot = suit(dungeon, loot, wide);
        let line = row(area, 1 + at);
        let beside = beyond(line, width_of(&monsters) + 2);
        canvas.text(line, monsters);
        canvas.text(if beside.width >= width_of(&loot) { beside } else { row(area, 3 + at) }, loot);
    }
}

/// Each card keeps its column: a rank if it is to come, in brackets if it was skipped, or a dot.
fn suit(dungeon: &Dungeon, suit: Suit, wide: bool) -> Vec<Span<'static>> {
    let mut spans = Vec::new();
    for card in suit.cards() {
        if spans.is_empty() {
            spans.push(tone(card).bold(suit.symbol().to_string()));
        }
        let rank = card.rank();
        let pad = if wide { " " } else { "" };
        spans.push(if dungeon.skipped().contains(&card) {
            Tone::Accent.span(format!("({rank}{}", if wide { ")" } else { "" }))
        } else if dungeon.deck().any(|other| other == card) {
            tone(card).span(format!(" {rank}{pad}"))
        } else {
            Tone::Dim.span(format!(" {:>1$}{pad}", "·", rank.len()))
        });
    }
    spans
}

pub fn draw_odds<Msg>(dungeon: &Dungeon, canvas: &mut Canvas<Msg>, area: Rect) {
    let heading = rows(area, 0, u16::from(area.height > 4));
    let half = area.width / 2;
    let area = below(area, heading.height);
    for (boons, title, tone, x) in
        [(true, "Boons", Tone::Good, 0), (false, "Banes", Tone::Bad, half)]
    {
        canvas.text(columns(heading, x, half), Tone::Dim.span(title));
        let bargains = dungeon.bargains().filter(|(bargain, _)| bargain.is_boon() == boons);
        for ((bargain, percent), line) in bargains.zip(columns(area, x, half).rows()) {
            let terms = fit(&bargain.terms(), usize::from(half).saturating_sub(5));
            canvas.text(line, vec![tone.bold(format!("{percent:>2}% ")), Tone::Plain.span(terms)]);
        }
    }
}
