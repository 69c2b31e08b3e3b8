//! Drawing a fight: the row of enemies with their intents, and the hand.

use super::update::{Cursor, Msg};
use crate::games::expedition::rules::{Card, Enemy, Expedition, Fight, Verb};
use crate::games::expedition::text::{Stack, stacks};
use crate::widgets::{
    Canvas, Nav, Rect, Tone, art, below, columns, fit, gauge, last_rows, middle, row, rows,
    split_line, window,
};

const CARD: (u16, u16) = (13, 6);

pub fn draw(
    cursor: Option<Cursor>,
    game: &Expedition,
    fight: &Fight,
    canvas: &mut Canvas<Msg>,
    area: Rect,
) {
    let hand = stacks(&fight.hand);
    let at = cursor.map(|cursor| cursor.at(hand.len()));
    let selected = at.and_then(|at| hand.get(at));
    let damage = selected.map(|stack| game.preview(stack.place)).unwrap_or_default();
    let roomy = area.height >= 18 && area.width >= 64;
    let enemies = rows(area, 0, if roomy { area.height - CARD.1 - 2 } else { 4 });

    let width = (enemies.width / 4).min(24);
    let line = middle(enemies, width * fight.enemies.len() as u16, 10);
    for (place, enemy) in fight.enemies.iter().enumerate() {
        let column = columns(line, place as u16 * width, width);
        let loses = damage.get(place).copied().unwrap_or(0);
        if roomy {
            let end = [(0, "nearest"), (fight.enemies.len() - 1, "furthest")]
                .into_iter()
                .find(|end| end.0 == place);
            draw_enemy(game, enemy, loses, end.map_or("", |end| end.1), canvas, column);
        } else {
            draw_enemy_line(game, enemy, loses, canvas, row(enemies, place as u16));
        }
    }

    let rest = below(area, enemies.height);
    let piles = format!(
        "turn {} · draw {} · discards {}",
        fight.turn,
        fight.draw.len(),
        fight.discards.len()
    );
    let can_play = hand.iter().any(|stack| matches!(stack.card, Card::Kind(_)));
    let prompt = if can_play {
        Tone::Dim.span(format!("Hand {}", fight.hand.len()))
    } else {
        Tone::Accent.bold("Nothing to play: end your turn.")
    };
    split_line(canvas, row(rest, 0), vec![prompt], vec![Tone::Dim.span(piles)]);
    let cards = rows(rest, 1, if roomy { CARD.1 } else { 1 });
    let card_width = if roomy { CARD.0 } else { 18 };
    let shown = window(at.unwrap_or(0), hand.len(), (cards.width / card_width).into());
    for (index, x) in shown.clone().zip(0..) {
        let place = columns(cards, x * card_width, card_width);
        let stack = hand[index];
        if roomy {
            draw_card(game, stack, at == Some(index), canvas, place);
        } else {
            canvas.choice(
                place,
                at == Some(index),
                format!("{} ×{}", game.card_name(stack.card), stack.copies),
            );
        }
        canvas.on_click(place, Msg::Nav(Nav::To(index)));
    }
    let text = selected.map(|stack| game.card_text(stack.card)).unwrap_or_default();
    let more = [(shown.start, "◂"), (hand.len() - shown.end, "▸")]
        .into_iter()
        .filter(|&(hidden, _)| hidden > 0);
    let more: String = more.map(|(hidden, arrow)| format!(" {hidden} more {arrow}")).collect();
    let foot = below(rest, 1 + cards.height);
    canvas.paragraph(foot, Tone::Plain, &text);
    canvas.right(last_rows(foot, 1), Tone::Accent.bold(more));
}

fn draw_enemy(
    game: &Expedition,
    enemy: &Enemy,
    loses: i32,
    end: &str,
    canvas: &mut Canvas<Msg>,
    area: Rect,
) {
    let kind = &game.tables.enemies[enemy.kind];
    let (skill, plan, attacks) = game.plan_of(enemy);
    canvas.centered(row(area, 0), Tone::Dim.span(fit(skill, area.width.into())));
    canvas.centered(row(area, 1), if attacks { Tone::Bad } else { Tone::Weapon }.bold(plan));
    let tone = if loses > 0 {
        Tone::Accent
    } else if kind.boss {
        Tone::Magic
    } else {
        Tone::Bad
    };
    canvas.picture(rows(area, 2, 5), tone, art::picture(&kind.art));
    canvas.centered(row(area, 7), Tone::Plain.bold(fit(&kind.name, usize::from(area.width) - 1)));
    let mut health = gauge(Tone::Good, enemy.health, enemy.health - loses, enemy.full_health, 7);
    health.push(Tone::Plain.span(format!(" {}", enemy.health)));
    health.extend((loses > 0).then(|| Tone::Accent.bold(format!(" → {}", enemy.health - loses))));
    canvas.centered(row(area, 8), health);
    let marks = enemy.marks();
    canvas.centered(
        row(area, 9),
        if marks.is_empty() {
            Tone::Dim.span(end)
        } else {
            Tone::Magic.span(fit(&marks, area.width.into()))
        },
    );
}

fn draw_enemy_line(
    game: &Expedition,
    enemy: &Enemy,
    loses: i32,
    canvas: &mut Canvas<Msg>,
    area: Rect,
) {
    let (_, plan, attacks) = game.plan_of(enemy);
    let after = if loses > 0 { format!("→{}", enemy.health - loses) } else { String::new() };
    let name = format!("{} {}{after} ", fit(game.enemy_name(enemy), 10), enemy.health);
    canvas.text(
        area,
        vec![
            Tone::Plain.span(name),
            if attacks { Tone::Bad } else { Tone::Weapon }.bold(plan),
            Tone::Magic.span(format!(" {}", enemy.marks())),
        ],
    );
}

fn draw_card(
    game: &Expedition,
    stack: Stack,
    selected: bool,
    canvas: &mut Canvas<Msg>,
    area: Rect,
) {
    let inside = canvas.frame(area, if selected { Tone::Accent } else { Tone::Dim }, selected);
    let effects = if let Card::Kind(kind) = stack.card { game.effects(kind) } else { Vec::new() };
    let tone = match effects.first().map(|effect| effect.verb) {
        None => Tone::Accent,
        Some(Verb::Block | Verb::Weaken) => Tone::Weapon,
        Some(Verb::Venom | Verb::Fumes | Verb::Fester | Verb::Might) => Tone::Magic,
        Some(verb) if verb.needs_a_fight() => Tone::Bad,
        Some(_) => Tone::Good,
    };
    canvas
        .centered(row(inside, 0), tone.bold(fit(game.card_name(stack.card), inside.width.into())));
    for (effect, line) in effects.iter().zip(below(inside, 1).rows()) {
        canvas.centered(line, Tone::Plain.span(effect.brief()));
    }
    if effects.is_empty() {
        canvas.centered(row(inside, 2), Tone::Dim.span("( $ )"));
    }
    if stack.copies > 1 {
        canvas.centered(last_rows(area, 1), Tone::Plain.bold(format!(" ×{} ", stack.copies)));
    }
}
