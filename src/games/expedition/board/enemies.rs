//! The row of enemies: what each will do, and what it would do from another place.

use crate::games::expedition::rules::{Enemy, Expedition, Fight, SkillEffect};
use crate::games::expedition::text::{SkillLine, marks, skill_lines};
use crate::ui::widgets::Constraint::Length;
use crate::ui::widgets::{
    Glow, Layout, Painter, Rect, Span, Surface, Tone, below, beyond, columns, fit, flow, gauge,
    inset, last_rows, middle, row, rows, width_of,
};

/// The rows above the picture: the name and health, and the intent.
pub const HEAD_ROWS: u16 = 2;
/// The columns that an enemy's words need, with the one that parts it from the next.
pub const NARROWEST_ENEMY: u16 = 19;

/// The sizes at which the pictures are drawn, before they are scaled.
const PICTURE_HEIGHT: u16 = 8;
const ROW_WIDTH: u16 = 76;
const WIDEST_ENEMY: u16 = 30;
const BOSS_EXTRA_WIDTH: u16 = 16;

/// Words that have been wrapped.
type Rows = Vec<Vec<Span<'static>>>;

/// `damage` is what each would lose to the selected card.
pub fn draw(
    game: &Expedition,
    fight: &Fight,
    damage: &[i32],
    picture_height: u16,
    canvas: &mut Painter,
    area: Rect,
) {
    let widths = widths(game, fight, picture_height, area);
    let line = middle(area, widths.iter().sum(), area.height);
    let slots = Layout::horizontal(widths.into_iter().map(Length)).split(line);
    let skill_rows = area.height.saturating_sub(HEAD_ROWS + picture_height);
    for (place, (enemy, &slot)) in fight.enemies.iter().zip(slots.iter()).enumerate() {
        // The last column separates an enemy from the next.
        let area = columns(slot, 0, slot.width.saturating_sub(1));
        if place + 1 < slots.len() && !canvas.look().is_lit() {
            canvas.lines(beyond(slot, area.width), slot.rows().map(|_| Tone::Faint.span("│")));
        }
        let loses = damage.get(place).copied().unwrap_or(0);
        draw_name_and_health(game, enemy, loses, canvas, row(area, 0));
        draw_intent(game, enemy, canvas, row(area, 1));
        draw_picture(game, enemy, canvas, rows(area, HEAD_ROWS, picture_height));

        // Words that need more rows than they have cover the foot of the picture.
        let body = below(area, HEAD_ROWS);
        let lines = skill_lines(game, enemy, enemy.stance(place, slots.len()));
        let skills = skills_to_show(&lines, within_margin(body).width, skill_rows);
        let foot = last_rows(body, skill_rows.max(skills.len() as u16));
        canvas.fill(foot, Surface::Panel);
        canvas.lines(within_margin(foot), skills);
        draw_marks(game, enemy, canvas, rows(body, 0, body.height - foot.height));
    }
}

fn within_margin(area: Rect) -> Rect {
    inset(area, if area.width > 26 { 1 } else { 0 }, 0)
}

/// The enemies share the width equally, but a lone boss in a small group gets more.
fn widths(game: &Expedition, fight: &Fight, picture_height: u16, area: Rect) -> Vec<u16> {
    let scale = (picture_height / PICTURE_HEIGHT).min(area.width / ROW_WIDTH).max(1);
    let is_boss = |enemy: &Enemy| game.tables.enemies[enemy.kind].boss;
    let bosses = fight.enemies.iter().filter(|enemy| is_boss(enemy)).count();
    let count = fight.enemies.len().max(1) as u16;
    let spare = area.width.saturating_sub(count * NARROWEST_ENEMY);
    let extra = if count <= 3 && bosses == 1 { spare.min(BOSS_EXTRA_WIDTH * scale) } else { 0 };
    let width = ((area.width - extra) / count).min(WIDEST_ENEMY * scale);
    fight.enemies.iter().map(|enemy| if is_boss(enemy) { width + extra } else { width }).collect()
}

fn draw_picture(game: &Expedition, enemy: &Enemy, canvas: &mut Painter, area: Rect) {
    let kind = &game.tables.enemies[enemy.kind];
    let (glow, tone) =
        if kind.boss { (Glow::DANGER, Tone::Magic) } else { (Glow::TORCH, Tone::Bad) };
    canvas.glow(area, glow);
    canvas.illustration(area, tone, &kind.art);
}

fn intent_colours(game: &Expedition, enemy: &Enemy) -> (Tone, Surface) {
    match game.intent(enemy) {
        Some((skill, _)) if skill.effect == SkillEffect::Thorns => (Tone::Bad, Surface::Red),
        Some((skill, 1..)) if skill.effect.is_aggressive() => (Tone::Bad, Surface::Red),
        _ => (Tone::Weapon, Surface::Blue),
    }
}

/// What the enemy will do, after the skill's name if both fit.
fn draw_intent(game: &Expedition, enemy: &Enemy, canvas: &mut Painter, area: Rect) {
    let (skill, plan) = game.describe_intent(enemy);
    let named = format!("{skill}: {plan}");
    let intent = if named.len() <= area.width.into() { named } else { plan };
    let (tone, surface) = intent_colours(game, enemy);
    canvas.fill(area, surface);
    canvas.centered(area, tone.bold(intent));
}

/// The marks stand at the foot of the area, over the picture.
fn draw_marks(game: &Expedition, enemy: &Enemy, canvas: &mut Painter, area: Rect) {
    let marks = marks(game, enemy);
    let parted = marks.iter().enumerate().map(|(at, mark)| {
        let comma = if at + 1 < marks.len() { "," } else { "" };
        Tone::Accent.bold(format!("{mark}{comma}"))
    });
    let lines = flow(parted, area.width);
    let places = last_rows(area, lines.len() as u16).rows();
    for (line, place) in lines.into_iter().zip(places) {
        let place = middle(place, width_of(&line), 1);
        canvas.fill(place, Surface::Panel);
        canvas.text(place, line);
    }
}

/// The health follows the name at once, so that it cannot be taken for the next enemy's.
fn draw_name_and_health(
    game: &Expedition,
    enemy: &Enemy,
    loses: i32,
    canvas: &mut Painter,
    area: Rect,
) {
    let mut health = health_in_figures(enemy, loses);
    if area.width >= 36 {
        health.push(Tone::Plain.span(" "));
        health.extend(gauge(Tone::Good, enemy.health, enemy.health - loses, enemy.full_health, 10));
    }
    let name = short_name(game.enemy_name(enemy), area.width.saturating_sub(width_of(&health)));
    canvas.fill(area, Surface::Panel);
    canvas.centered(area, [vec![Tone::Plain.bold(name)], health].concat());
}

/// The whole name if it fits, and else its last word.
fn short_name(name: &str, width: u16) -> String {
    let fits = name.chars().count() <= width.into();
    let shown = if fits { name } else { name.rsplit(' ').next().unwrap_or(name) };
    fit(shown, width.into())
}

/// What the enemy does from other places is always shown, since the intent tells only of this one.
/// The rest is added as far as it fits whole into `height` rows.
fn skills_to_show(lines: &[SkillLine], width: u16, height: u16) -> Rows {
    let wrapped = |line: &SkillLine| -> Rows {
        let tone = if line.is_here { Tone::Plain } else { Tone::Label };
        let mut rows = flow(line.phrases().into_iter().map(|phrase| tone.span(phrase)), width);
        for row in rows.iter_mut().skip(1).filter(|row| width_of(row) + 2 <= width) {
            row.insert(0, Span::raw("  "));
        }
        rows
    };
    let is_alone = lines.iter().filter(|line| !line.is_situational).count() == 1;
    let is_needed = |line: &SkillLine| !line.is_situational && (is_alone || !line.is_here);
    let needed: usize = lines.iter().filter(|it| is_needed(it)).map(|it| wrapped(it).len()).sum();
    let mut shown = vec![vec![Tone::Label.bold("It could also:")]];
    let mut spare = usize::from(height).saturating_sub(shown.len() + needed);
    for line in lines {
        let rows = wrapped(line);
        if is_needed(line) {
            shown.extend(rows);
        } else if rows.len() <= spare {
            spare -= rows.len();
            shown.extend(rows);
        }
    }
    shown
}

fn health_in_figures(enemy: &Enemy, loses: i32) -> Vec<Span<'static>> {
    let mut spans = vec![Tone::Good.bold(format!(" ♥{}", enemy.health))];
    if loses > 0 {
        spans.push(Tone::Accent.bold(format!("→{}", enemy.health - loses)));
    }
    spans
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
        let (_, plan) = game.describe_intent(enemy);
        let mut spans = vec![Tone::Plain.span(short_name(game.enemy_name(enemy), 10))];
        spans.extend(health_in_figures(enemy, damage.get(place).copied().unwrap_or(0)));
        let (tone, _) = intent_colours(game, enemy);
        spans.push(tone.bold(format!(" {plan} ")));
        spans.push(Tone::Accent.span(marks(game, enemy).join(", ")));
        spans
    };
    canvas.lines(area, fight.enemies.iter().zip(0..).map(line));
}
