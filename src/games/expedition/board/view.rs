//! Drawing the board: the status line, and the map, an event or a fight.

use super::update::{Cursor, Msg};
use super::{choice, fight, map};
use crate::engine::{GameEvent, Mood, joined};
use crate::games::expedition::rules::{Expedition, Fight, Loot, Phase};
use crate::play::Scene;
use crate::widgets::{
    Canvas, Rect, Span, Tone, fit, gauge, inset, last_rows, middle, row, rows, split_line, width_of,
};

pub fn draw(
    cursor: Option<Cursor>,
    scene: &Scene<Expedition>,
    canvas: &mut Canvas<Msg>,
    area: Rect,
) {
    let game = scene.run.game();
    let (width, height) =
        if area.width >= 154 && area.height >= 42 { (156, 44) } else { (110, 30) };
    let area = middle(inset(area, u16::from(area.width >= 60), 0), width, height);
    let place =
        game.fight().map_or(game.rank().name.clone(), |fight| format!("turn {}", fight.turn));
    scene.draw_header(canvas, row(area, 0), &place);
    draw_status(game, canvas, row(area, 1));
    let foot = match area.height {
        28.. => 4,
        20.. => 2,
        _ => 1,
    };
    let body = rows(area, 2, area.height.saturating_sub(2 + foot));
    match &game.state.phase {
        Phase::Fight(state) => fight::draw(cursor, game, state, canvas, body),
        Phase::Event(_) | Phase::Reward { .. } => choice::draw(cursor, game, canvas, body),
        Phase::Exploring | Phase::Over { .. } => map::draw(game, canvas, body),
    }
    let foot = last_rows(area, foot);
    // A short foot has no row to spare, so a tip takes it while there is little else to tell.
    let told = scene.run.last_events().iter().filter(|event| event.mood() != Mood::Routine);
    let is_quiet = joined(told, " ").len() <= foot.width.into();
    match scene.aside.as_ref().filter(|_| foot.height == 2 && is_quiet && scene.hint.is_none()) {
        Some(aside) => {
            scene.draw_story(canvas, row(foot, 0));
            canvas.text(row(foot, 1), Tone::Weapon.span(fit(aside, foot.width.into())));
        }
        None => scene.draw_story(canvas, foot),
    }
}

fn draw_status(game: &Expedition, canvas: &mut Canvas<Msg>, area: Rect) {
    let state = &game.state;
    let roomy = area.width >= 70;
    let after = (state.health - game.incoming()).max(0);
    let mut left =
        gauge(Tone::Good, state.health, after, state.full_health, if roomy { 10 } else { 3 });
    left.push(Tone::Plain.bold(format!(" {}/{}", state.health, state.full_health)));
    left.extend((after < state.health).then(|| Tone::Bad.bold(format!(" → {after}"))));
    if let Some(fight) = game.fight() {
        left.extend(fight_status(game, fight, roomy));
        let room = area.width.saturating_sub(width_of(&left) + 2);
        return split_line(canvas, area, left, vec![Tone::Magic.span(relics(game, room))]);
    }
    let [now, more] = [None, Some(Loot::Coin)].map(|more| game.payout(more));
    let loot = match roomy {
        true => format!(
            "Loot {} pays {} ({} with a coin more)",
            game.loot_cards(),
            now.brief(),
            more.brief()
        ),
        false => format!("pays {}/{}", now.brief(), more.brief()),
    };
    split_line(canvas, area, left, vec![Tone::Accent.span(loot)]);
}

fn fight_status(game: &Expedition, fight: &Fight, roomy: bool) -> Vec<Span<'static>> {
    let gap = if roomy { "  " } else { " " };
    let plays = game.plays_left().map(|left| match (fight.plays + left, roomy) {
        (..=5, true) => {
            let marks = "●".repeat(left.max(0) as usize) + &"○".repeat(fight.plays.min(5) as usize);
            Tone::Accent.bold(format!("{gap}plays {marks}"))
        }
        _ => Tone::Accent.bold(format!("{gap}plays {left}")),
    });
    let figure = |name, amount: i32, tone: Tone| {
        (amount > 0).then(|| tone.bold(format!("{gap}{name} {amount}")))
    };
    let figures = [
        plays,
        figure("block", fight.block, Tone::Weapon),
        figure("might", fight.might, Tone::Bad),
    ];
    figures.into_iter().flatten().collect()
}

/// In the fullest form that fits: with the charges left, by name, by a word each, or counted.
fn relics(game: &Expedition, width: u16) -> String {
    let held =
        || game.state.relics.iter().map(|&(kind, left)| (&game.tables.relics[kind].name, left));
    let forms = [
        joined(held().map(|(name, left)| format!("{name} ({left})")), " · "),
        joined(held().map(|(name, _)| name), " · "),
        joined(held().filter_map(|(name, _)| name.split(' ').next_back()), " "),
        format!("relics: {}", held().count()),
    ];
    forms.into_iter().find(|form| form.chars().count() <= width.into()).unwrap_or_default()
}
