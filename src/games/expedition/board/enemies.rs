//! The row of enemies: what each will do, and what it would do from another place.

use crate::games::expedition::rules::{Enemy, Expedition, Fight, Temper};
use crate::games::expedition::text::{SkillLine, skills_by_place};
use crate::ui::widgets::Constraint::Length;
use crate::ui::widgets::{
    Glow, Layout, Painter, Rect, Span, Surface, Tone, below, columns, fit, gauge, inset, last_rows,
    middle, row, rows, split_line, width_of,
};

/// The rows that are not the picture: the intent, the name and health, and two of skills.
pub const TEXT_ROWS: u16 = 4;

/// The sizes at which the pictures are drawn, before they are scaled.
const PICTURE_HEIGHT: u16 = 8;
const ROW_WIDTH: u16 = 76;
const WIDEST_ENEMY: u16 = 24;
const BOSS_EXTRA_WIDTH: u16 = 16;

/// `damage` is what each would lose to the selected card.
pub fn draw(game: &Expedition, fight: &Fight, damage: &[i32], canvas: &mut Painter, area: Rect) {
    let widths = widths(game, fight, area);
    let line = middle(area, widths.iter().sum(), area.height);
    let slots = Layout::horizontal(widths.into_iter().map(Length)).split(line);
    for (place, (enemy, &slot)) in fight.enemies.iter().zip(slots.iter()).enumerate() {
        let loses = damage.get(place).copied().unwrap_or(0);
        // The last column separates an enemy from the next.
        let area = columns(slot, 0, slot.width.saturating_sub(1));
        draw_one(game, (enemy, place), loses, canvas, area);
    }
}

/// The enemies share the width equally, but a lone boss in a small group gets more.
fn widths(game: &Expedition, fight: &Fight, area: Rect) -> Vec<u16> {
    let picture_height = area.height.saturating_sub(TEXT_ROWS);
    let scale = (picture_height / PICTURE_HEIGHT).min(area.width / ROW_WIDTH).max(1);
    let is_boss = |enemy: &Enemy| game.tables.enemies[enemy.kind].boss;
    let bosses = fight.enemies.iter().filter(|enemy| is_boss(enemy)).count();
    let extra = if fight.enemies.len() <= 3 && bosses == 1 { BOSS_EXTRA_WIDTH * scale } else { 0 };
    let share = (area.width - extra) / fight.enemies.len().max(1) as u16;
    let width = share.min(WIDEST_ENEMY * scale);
    fight.enemies.iter().map(|enemy| if is_boss(enemy) { width + extra } else { width }).collect()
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
    let skill_rows = if area.height > 20 { 3 } else { 2 };
    let picture = rows(area, 1, area.height.saturating_sub(2 + skill_rows));
    let (glow, tone) =
        if kind.boss { (Glow::DANGER, Tone::Magic) } else { (Glow::TORCH, Tone::Bad) };
    canvas.glow(picture, glow);
    canvas.illustration(picture, tone, &kind.art);
    draw_intent(game, enemy, canvas, row(area, 0));
    if let Some(temper) = temper(game, enemy) {
        draw_badge(temper, canvas, row(picture, 0));
    }
    let marks = enemy.marks();
    if !marks.is_empty() {
        draw_badge(Tone::Lime.bold(fit(&marks, width)), canvas, last_rows(picture, 1));
    }

    let foot = below(area, 1 + picture.height);
    canvas.fill(foot, Surface::Panel);
    let margin = if area.width > 20 { 1 } else { 0 };
    let foot = inset(foot, margin, 0);
    draw_name_and_health(game, enemy, loses, canvas, row(foot, 0));
    draw_skills(&skills_by_place(game, enemy, place), canvas, rows(foot, 1, skill_rows));
}

/// What the enemy will do, after the skill's name if both fit.
fn draw_intent(game: &Expedition, enemy: &Enemy, canvas: &mut Painter, area: Rect) {
    let (skill, plan, attacks) = game.describe_intent(enemy);
    let named = format!("{skill}: {plan}");
    let intent = if named.len() <= area.width.into() { named } else { plan };
    let (tone, surface) =
        if attacks { (Tone::Bad, Surface::Red) } else { (Tone::Weapon, Surface::Panel) };
    canvas.fill(area, surface);
    canvas.centered(area, tone.bold(intent));
}

fn draw_badge(badge: Span, canvas: &mut Painter, line: Rect) {
    canvas.label(middle(line, badge.width() as u16, 1), badge);
}

fn draw_name_and_health(
    game: &Expedition,
    enemy: &Enemy,
    loses: i32,
    canvas: &mut Painter,
    area: Rect,
) {
    let mut health = match area.width {
        30.. => gauge(Tone::Good, enemy.health, enemy.health - loses, enemy.full_health, 10),
        _ => Vec::new(),
    };
    health.extend(health_in_figures(enemy, loses));
    let room = area.width.saturating_sub(width_of(&health) + 1);
    let name = fit(&game.tables.enemies[enemy.kind].name, room.into());
    split_line(canvas, area, vec![Tone::Plain.bold(name)], health);
}

/// If not all fit, the skills of other places are kept, since the intent shows that of this one.
fn draw_skills(skills: &[SkillLine], canvas: &mut Painter, area: Rect) {
    let mut kept: Vec<_> = skills.iter().enumerate().collect();
    kept.sort_by_key(|(_, skill)| (skill.is_situational, skill.is_here));
    kept.truncate(area.height.into());
    kept.sort_by_key(|&(order, _)| order);
    for ((_, skill), line) in kept.into_iter().zip(area.rows()) {
        let tone = if skill.is_here { Tone::Plain } else { Tone::Dim };
        canvas.text(line, tone.span(fit(&skill.text, area.width.into())));
    }
}

fn health_in_figures(enemy: &Enemy, loses: i32) -> Vec<Span<'static>> {
    let mut spans = vec![Tone::Good.bold(format!(" {}", enemy.health))];
    if loses > 0 {
        spans.push(Tone::Accent.bold(format!("→{}", enemy.health - loses)));
    }
    spans
}

fn temper(game: &Expedition, enemy: &Enemy) -> Option<Span<'static>> {
    let temper = game.temper(enemy)?;
    let tone = if temper == Temper::Aggressive { Tone::Red } else { Tone::Weapon };
    Some(tone.bold(temper.to_string()))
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
        let (_, plan, attacks) = game.describe_intent(enemy);
        let mut spans = vec![Tone::Plain.span(fit(game.enemy_name(enemy), 10))];
        spans.extend(health_in_figures(enemy, damage.get(place).copied().unwrap_or(0)));
        let tone = if attacks { Tone::Bad } else { Tone::Weapon };
        spans.push(tone.bold(format!(" {plan} ")));
        spans.push(Tone::Lime.span(enemy.marks() + " "));
        spans.extend(temper(game, enemy));
        spans
    };
    canvas.lines(area, fight.enemies.iter().zip(0..).map(line));
}
