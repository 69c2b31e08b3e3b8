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
            sections.push(loot_here(game, loot, lying as usize, area.width));
        }
    }
    let exit = exit(game, roomy);
    if !exit.is_empty() {
        sections.push(exit);
    }
    sections.push(relics(game, roomy));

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
    let size = format!("Hand of {}{fatigue}", game.hand_size());
    let shrinks = match game.steps_to_spare().map(|steps| count(steps as usize, "step")) {
        Some(steps) if roomy => format!("One card fewer in {steps}"),
        Some(steps) => format!("-1 in {steps}"),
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
    let (cards, payout) = (game.loot_cards() as usize, game.payout(None));
    let carried = if roomy { count(cards, "loot card") } else { format!("{cards} loot") };
    let mut lines = vec![Line::new(Tone::Accent, format!("{carried}, at {}", payout.multiplier()))];
    let (full, less) = (payout.brief(), game.payout_on_leaving().brief());
    if roomy && full != less {
        lines.push(Line::new(Tone::Plain, format!("Beat the boss for {full}")));
        lines.push(Line::new(Tone::Plain, format!("or leave with {less}")));
    }
    lines
}

fn loot_here(game: &Expedition, loot: Loot, lying: usize, width: u16) -> Vec<Line> {
    let here = format!("Here: {}", count(lying, loot.word()));
    let (now, more) = (game.payout(None).brief(), game.payout(Some(loot)).brief());
    let forms = [format!("Taking one: {now} → {more}"), format!("loot {now} → {more}")];
    let fitting = forms.into_iter().find(|form| form.chars().count() <= width.into());
    let on_click = Some(Move::Take(loot));
    vec![
        Line { tone: Tone::Good, text: here, on_click },
        Line { tone: Tone::Dim, text: fitting.unwrap_or(format!("loot → {more}")), on_click },
    ]
}

fn exit(game: &Expedition, roomy: bool) -> Vec<Line> {
    let mut lines = Vec::new();
    if game.room().place == ENTRANCE {
        let on_click = Some(Move::Leave);
        lines.push(Line { on_click, ..Line::new(Tone::Weapon, "The exit is here") });
    }
    let levels = game.lowered_by_leaving().len();
    if levels > 0 {
        let cost = if roomy {
            format!("Leaving costs {}", count(levels, "card level"))
        } else {
            format!("Leaving: -{}", count(levels, "level"))
        };
        lines.push(Line::new(Tone::Plain, cost));
    }
    lines
}

fn relics(game: &Expedition, roomy: bool) -> Vec<Line> {
    let names = game.state.relics.iter().map(|&(kind, _)| &game.tables.relics[kind].name);
    let sign = if roomy { "Relic:" } else { "*" };
    names.map(|name| Line::new(Tone::Magic, format!("{sign} {name}"))).collect()
}
