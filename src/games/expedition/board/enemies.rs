//! The row of enemies: what each will do, and what it would do from another place.

use crate::games::expedition::rules::{Enemy, Expedition, Fight, Temper};
use crate::games::expedition::text::{SkillLine, skills_by_place};
use crate::widgets::{
    Glow, Painter, Rect, Span, Surface, Tone, below, columns, fit, gauge, inset, last_rows, middle,
    row, rows, split_line,
};

/// The rows that are not the picture: the intent, the name and health, and two of skills.
pub const TEXT_ROWS: u16 = 4;

/// `damage` is what each would lose to the selected card.
pub fn draw(game: &Expedition, fight: &Fight, damage: &[i32], canvas: &mut Painter, area: Rect) {
    let scale = (area.height.saturating_sub(TEXT_ROWS) / 8).min(area.width / 76).max(1);
    let is_boss = |enemy: &Enemy| game.tables.enemies[enemy.kind].boss;
    let bosses = fight.enemies.iter().filter(|enemy| is_boss(enemy)).count() as u16;
    let extra = if fight.enemies.len() <= 3 && bosses == 1 { 16 * scale } else { 0 };
    let width = ((area.width - extra) / fight.enemies.len().max(1) as u16).min(24 * scale);
    let mut rest = middle(area, width * fight.enemies.len() as u16 + extra, area.height);
    for (enemy, place) in fight.enemies.iter().zip(0..) {
        let column = columns(rest, 0, width + if is_boss(enemy) { extra } else { 0 });
        rest = columns(rest, column.width, u16::MAX);
        let loses = damage.get(place).copied().unwrap_or(0);
        draw_one(game, (enemy, place), loses, canvas, columns(column, 0, column.width - 1));
    }
}

fn draw_one(
    game: &Expedition,
    (enemy, place): (&Enemy, usize),
    loses: i32,
    canvas: &mut Painter,
    area: Rect,
) {
    let kind = &game.tables.enemies[enemy.kind];
    let width = usize::from(area.width);
    let skills = skills_by_place(game, enemy, place);
    let skill_rows = if area.height > 20 { 3 } else { 2 };
    let picture = rows(area, 1, area.height.saturating_sub(2 + skill_rows));
    canvas.glow(picture, if kind.boss { Glow::DANGER } else { Glow::TORCH });
    canvas.illustration(picture, if kind.boss { Tone::Magic } else { Tone::Bad }, &kind.art);

    let (skill, plan, attacks) = game.plan_of(enemy);
    let intent = Some(format!("{skill}: {plan}")).filter(|it| it.len() <= width).unwrap_or(plan);
    canvas.fill(row(area, 0), if attacks { Surface::Red } else { Surface::Panel });
    canvas.centered(row(area, 0), if attacks { Tone::Bad } else { Tone::Weapon }.bold(intent));
    let marks = Some(enemy.marks()).filter(|marks| !marks.is_empty());
    let marks = marks.map(|marks| Tone::Lime.bold(fit(&marks, width)));
    for (mark, line) in [(temper(game, enemy), row(picture, 0)), (marks, last_rows(picture, 1))] {
        let Some(mark) = mark else { continue };
        canvas.label(middle(line, mark.width() as u16, 1), mark);
    }

    let foot = below(area, 1 + picture.height);
    canvas.fill(foot, Surface::Panel);
    let foot = inset(foot, u16::from(area.width > 20), 0);
    let mut health = match foot.width {
        30.. => gauge(Tone::Good, enemy.health, enemy.health - loses, enemy.full_health, 10),
        _ => Vec::new(),
    };
    health.extend(health_in_figures(enemy, loses));
    let room =
        usize::from(foot.width).saturating_sub(health.iter().map(Span::width).sum::<usize>() + 1);
    split_line(canvas, row(foot, 0), vec![Tone::Plain.bold(fit(&kind.name, room))], health);
    // The skills of other places come first, since the intent already shows that of this one.
    let mut shown: Vec<_> = skills.iter().enumerate().collect();
    shown.sort_by_key(|(_, it)| (it.is_situational, it.is_here));
    shown.truncate(skill_rows.into());
    shown.sort_by_key(|&(order, _)| order);
    let line = |it: &SkillLine| {
        if it.is_here { Tone::Plain } else { Tone::Dim }.span(fit(&it.text, foot.width.into()))
    };
    canvas.lines(below(foot, 1), shown.into_iter().map(|(_, it)| line(it)));
}

fn health_in_figures(enemy: &Enemy, loses: i32) -> Vec<Span<'static>> {
    let after = (loses > 0).then(|| Tone::Accent.bold(format!("→{}", enemy.health - loses)));
    [Tone::Good.bold(format!(" {}", enemy.health))].into_iter().chain(after).collect()
}

fn temper(game: &Expedition, enemy: &Enemy) -> Option<Span<'static>> {
    let temper = game.temper(enemy)?;
    Some(
        if temper == Temper::Aggressive { Tone::Red } else { Tone::Weapon }
            .bold(temper.to_string()),
    )
}

/// For a small window: one line each.
pub fn draw_lines(
    game: &Expedition,
    fight: &Fight,
    damage: &[i32],
    canvas: &mut Painter,
    area: Rect,
) {
    let line = |(enemy, place): (&Enemy, usize)| {
        let (_, plan, attacks) = game.plan_of(enemy);
        let mut spans = vec![Tone::Plain.span(fit(game.enemy_name(enemy), 10))];
        spans.extend(health_in_figures(enemy, damage.get(place).copied().unwrap_or(0)));
        spans.push(if attacks { Tone::Bad } else { Tone::Weapon }.bold(format!(" {plan} ")));
        spans.push(Tone::Lime.span(enemy.marks() + " "));
        spans.extend(temper(game, enemy));
        spans
    };
    canvas.lines(area, fight.enemies.iter().zip(0..).map(line));
}
