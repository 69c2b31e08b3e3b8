//! Drawing the board: the status line, and the map, an event or a fight.

use super::update::{Cursor, Msg};
use super::{fight, map};
use crate::games::expedition::rules::{Expedition, Holds, Loot, Move, Phase, describe};
use crate::play::Scene;
use crate::widgets::{
    Canvas, Nav, Rect, Tone, art, below, beyond, columns, dialog, fit, gauge, inset, last_rows,
    middle, row, rows, split_line,
};

pub fn draw(
    cursor: Option<Cursor>,
    scene: &Scene<Expedition>,
    canvas: &mut Canvas<Msg>,
    area: Rect,
) {
    let game = scene.run.game();
    let area = middle(inset(area, u16::from(area.width >= 60), 0), 110, 32);
    scene.draw_header(canvas, row(area, 0), &game.rank().name);
    draw_status(game, canvas, row(area, 1));
    let foot = match area.height {
        28.. => 5,
        20.. => 3,
        _ => 1,
    };
    let body = rows(area, 2, area.height.saturating_sub(2 + foot));
    match &game.state.phase {
        Phase::Fight(state) => fight::draw(cursor, game, state, canvas, body),
        &Phase::Event(event) => draw_event(cursor, game, event, canvas, body),
        Phase::Exploring | Phase::Over { .. } => map::draw(game, canvas, body),
    }
    scene.draw_story(canvas, last_rows(area, foot));
}

fn draw_status(game: &Expedition, canvas: &mut Canvas<Msg>, area: Rect) {
    let state = &game.state;
    let roomy = area.width >= 70;
    let after = (state.health - game.incoming()).max(0);
    let mut left =
        gauge(Tone::Good, state.health, after, state.full_health, if roomy { 14 } else { 5 });
    left.push(Tone::Plain.bold(format!(" {}/{}", state.health, state.full_health)));
    left.extend((after < state.health).then(|| Tone::Bad.bold(format!(" → {after}"))));
    if let Some(fight) = game.fight() {
        left.extend(
            (fight.block > 0).then(|| Tone::Weapon.bold(format!("  block {}", fight.block))),
        );
        left.extend(
            (fight.might > 0).then(|| Tone::Accent.bold(format!("  might {}", fight.might))),
        );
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

fn draw_event(
    cursor: Option<Cursor>,
    game: &Expedition,
    event: usize,
    canvas: &mut Canvas<Msg>,
    area: Rect,
) {
    let event = &game.tables.events[event];
    let roomy = area.height >= 13;
    let mut inside = dialog(
        canvas,
        middle(area, 70, 13),
        if event.hazard { Tone::Bad } else { Tone::Magic },
        &event.name,
    );
    if roomy {
        canvas.picture(columns(inside, 0, 12), Tone::Accent, art::picture("Encounter"));
        inside = inset(beyond(inside, 12), 0, 1);
    }
    let guarded = matches!(game.room().holds, Holds::Enemies(_) | Holds::Boss(_));
    let warning = if guarded { " Either way, a fight waits in this room." } else { "" };
    canvas.paragraph(inside, Tone::Plain, &format!("{}{warning}", event.text));
    let step = 2 + u16::from(roomy);
    let choices = last_rows(inside, 2 + step);
    for ((label, effects), at) in event.choices.iter().zip(0..) {
        let place = rows(below(choices, at as u16 * step), 0, 2);
        let open = if game.check(Move::Choose(at)).is_ok() { "" } else { " (you cannot pay)" };
        canvas.clear(place);
        canvas.choice(
            row(place, 0),
            cursor.is_some_and(|cursor| cursor.at(2) == at),
            format!("{label}{open}"),
        );
        canvas.text(
            beyond(row(place, 1), 4),
            Tone::Dim.span(fit(&describe(effects), usize::from(place.width).saturating_sub(4))),
        );
        canvas.on_click(place, Msg::Nav(Nav::To(at)));
    }
}
