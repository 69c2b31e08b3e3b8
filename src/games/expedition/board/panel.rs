//! Beside the map: the hand, the loot, and what the next step would cost.

use super::Msg;
use crate::engine::{Word, count};
use crate::games::expedition::rules::{ENTRANCE, Expedition, Loot, Move};
use crate::ui::widgets::{Canvas, Rect, Tone, fit};

struct Line {
    tone: Tone,
    text: String,
    on_click: Option<Move>,
}

impl Line {
    fn new(tone: Tone, text: impl Into<String>) -> Self {
        Self { tone, text: text.into(), on_click: None }
    }
}

pub fn draw(game: &Expedition, canvas: &mut Canvas<Msg>, area: Rect) {
    let roomy = area.width >= 28;
    let mut sections = vec![hand(game, roomy), ambush(game, roomy), loot_carried(game, roomy)];
    let room = game.room();
    for (loot, lying) in [(Loot::Coin, room.coins), (Loot::Crystal, room.crystals)] {
        if lying > 0 {
            sections.push(loot_here(game, loot, lying as usize, roomy));
        }
    }
    if room.place == ENTRANCE {
        let on_click = Some(Move::Leave);
        sections.push(vec![Line { on_click, ..Line::new(Tone::Weapon, "The exit is here") }]);
    }
    sections.push(relics(game));

    let mut lines = Vec::new();
    for section in sections {
        lines.extend(section);
        if roomy {
            lines.push(Line::new(Tone::Plain, ""));
        }
    }
    for (line, row) in lines.into_iter().zip(area.rows()) {
        canvas.text(row, line.tone.span(fit(&line.text, area.width.into())));
        if let Some(mv) = line.on_click {
            canvas.on_click(row, Msg::Move(mv));
        }
    }
}

fn hand(game: &Expedition, roomy: bool) -> Vec<Line> {
    let fatigue = if roomy { format!(", fatigue {}", game.state.fatigue) } else { String::new() };
    let size = format!("Hand {}{fatigue}", game.hand_size());
    let shrinks = match game.steps_to_spare() {
        Some(steps) => format!("-1 card in {}", count(steps as usize, "step")),
        None => "It cannot shrink".to_owned(),
    };
    vec![Line::new(Tone::Plain, size), Line::new(Tone::Dim, shrinks)]
}

fn ambush(game: &Expedition, roomy: bool) -> Vec<Line> {
    let risk = game.ambush_risk();
    let tone = if risk > 0 { Tone::Bad } else { Tone::Dim };
    let place = if roomy { " in visited rooms" } else { "" };
    vec![Line::new(tone, format!("Ambush {risk}%{place}"))]
}

fn loot_carried(game: &Expedition, roomy: bool) -> Vec<Line> {
    let payout = game.payout(None);
    let label = if roomy { "Loot carried" } else { "Loot" };
    let carried = format!("{label} {}, pay {}", game.loot_cards(), payout.multiplier());
    let mut lines = vec![Line::new(Tone::Accent, carried)];
    if roomy {
        let price = format!("Sells for ${} and {}◆", payout.coins, payout.crystals);
        lines.push(Line::new(Tone::Plain, price));
    }
    lines
}

fn loot_here(game: &Expedition, loot: Loot, lying: usize, roomy: bool) -> Vec<Line> {
    let here = format!("Here: {}", count(lying, loot.word()));
    let label = if roomy { "one more makes" } else { "+1 makes" };
    let gain = format!("{label} {}", game.payout(Some(loot)).brief());
    let on_click = Some(Move::Take(loot));
    vec![
        Line { tone: Tone::Good, text: here, on_click },
        Line { tone: Tone::Dim, text: gain, on_click },
    ]
}

fn relics(game: &Expedition) -> Vec<Line> {
    let names = game.state.relics.iter().map(|&(kind, _)| &game.tables.relics[kind].name);
    names.map(|name| Line::new(Tone::Magic, format!("* {name}"))).collect()
}
