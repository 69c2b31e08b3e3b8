//! Drawing the dungeon as far as it is known, and what the next step would cost.

use super::update::Msg;
use crate::engine::{Direction, Place, Word, count};
use crate::games::expedition::rules::{Expedition, Holds, Loot, Move, Room};
use crate::widgets::{Canvas, Rect, Span, Tone, beyond, columns, dialog, fit, inset, row};

pub fn draw(game: &Expedition, canvas: &mut Canvas<Msg>, area: Rect) {
    let panel_width = if area.width >= 70 { 32 } else { 19 };
    let map = columns(area, 0, area.width.saturating_sub(panel_width));
    let seen = game.map().iter().filter(|room| room.visited).count();
    let inside = dialog(canvas, map, Tone::Dim, &format!("{seen} of {} rooms", game.room_count()));
    draw_rooms(game, canvas, inside);
    draw_panel(game, canvas, inset(beyond(area, map.width), 1, u16::from(area.height >= 14)));
}

fn draw_rooms(game: &Expedition, canvas: &mut Canvas<Msg>, area: Rect) {
    let rooms = game.map();
    let here = game.room().place;
    let span = |axis: fn(Place) -> i16| {
        rooms
            .iter()
            .map(|room| i32::from(axis(room.place)))
            .fold((0, 0), |(low, high), at| (low.min(at), high.max(at)))
    };
    let across = span(|place| place.0);
    let down = span(|place| place.1);
    let boxed = (across.1 - across.0 + 1) * 8 - 1 <= area.width.into()
        && (down.1 - down.0 + 1) * 4 - 1 <= area.height.into();
    let (size, pitch) = if boxed { ((7, 3), (8, 4)) } else { ((3, 1), (4, 2)) };
    // The whole map is centred if it fits, and else the player's room is.
    let origin = |(low, high): (i32, i32), at: i16, size: i32, pitch: i32, room: u16| {
        let spare = i32::from(room) - ((high - low) * pitch + size);
        if spare >= 0 {
            spare / 2 - low * pitch
        } else {
            (i32::from(room) - size) / 2 - i32::from(at) * pitch
        }
    };
    let (left, top) = (
        origin(across, here.0, size.0, pitch.0, area.width),
        origin(down, here.1, size.1, pitch.1, area.height),
    );
    let cell = |x: i32, y: i32, width: i32, height: i32| {
        let fits =
            x >= 0 && y >= 0 && x + width <= area.width.into() && y + height <= area.height.into();
        if fits {
            Rect::new(area.x + x as u16, area.y + y as u16, width as u16, height as u16)
        } else {
            Rect::default()
        }
    };
    for room in &rooms {
        let (x, y) =
            (left + i32::from(room.place.0) * pitch.0, top + i32::from(room.place.1) * pitch.1);
        let (place, (tone, sign, word)) =
            (cell(x, y, size.0, size.1), look(room, room.place == here));
        if boxed {
            let inside = canvas.frame(
                place,
                if room.visited && room.place != here { Tone::Plain } else { tone },
                room.place == here,
            );
            canvas.centered(inside, tone.bold(word));
        } else {
            canvas.text(place, tone.bold(format!("[{sign}]")));
        }
        if room.place == here {
            canvas.select(place);
        }
        if let Some(way) = here.way_to(room.place) {
            canvas.on_click(place, Msg::Make(Move::Go(way)));
        }
        for (way, door, at) in [
            (Direction::East, "─", (x + size.0, y + size.1 / 2)),
            (Direction::South, "│", (x + size.0 / 2, y + size.1)),
        ] {
            if rooms.iter().any(|other| other.place == room.place.step(way)) {
                canvas.text(cell(at.0, at.1, 1, 1), Tone::Dim.span(door));
            }
        }
    }
}

/// A room's tone, its sign on a small map, and its word on a large one.
fn look(room: &Room, is_here: bool) -> (Tone, char, &'static str) {
    match room.holds {
        _ if is_here => (Tone::Accent, '@', "you"),
        Holds::Boss(_) => (Tone::Bad, 'B', "BOSS"),
        _ if !room.is_known() => (Tone::Dim, '?', "?"),
        Holds::Enemies(_) => (Tone::Bad, '!', "foes"),
        Holds::Relic => (Tone::Magic, '*', "relic"),
        _ if room.place == Place(0, 0) => (Tone::Weapon, '<', "exit"),
        _ if room.loot() > 0 => (Tone::Accent, '$', "loot"),
        Holds::Nothing if room.visited => (Tone::Plain, ' ', ""),
        Holds::Nothing => (Tone::Dim, '.', "empty"),
    }
}

fn draw_panel(game: &Expedition, canvas: &mut Canvas<Msg>, area: Rect) {
    let roomy = area.width >= 28;
    let room = game.room();
    let mut lines: Vec<(Span, Option<Move>)> = Vec::new();
    let mut say = |tone: Tone, text: String, mv| {
        lines.extend(
            (roomy || !text.is_empty()).then(|| (tone.span(fit(&text, area.width.into())), mv)),
        )
    };
    say(Tone::Plain, format!("Hand {}, fatigue {}", game.hand_size(), game.state.fatigue), None);
    let shrinks = game.steps_to_spare().map_or("It can shrink no more".to_owned(), |steps| {
        format!("-1 card in {}", count(steps as usize, "step"))
    });
    say(Tone::Dim, shrinks, None);
    say(Tone::Plain, String::new(), None);
    let risk = game.ambush_risk();
    say(
        if risk > 0 { Tone::Bad } else { Tone::Dim },
        format!("Ambush {risk}%{}", if roomy { " in visited rooms" } else { "" }),
        None,
    );
    say(Tone::Plain, String::new(), None);
    let now = game.payout(None);
    say(
        Tone::Accent,
        format!("Loot carried {}, pay {}", game.loot_cards(), now.multiplier()),
        None,
    );
    if roomy {
        say(Tone::Plain, format!("In town: ${} and {}◆", now.coins, now.crystals), None);
    }
    for (loot, lying) in [(Loot::Coin, room.coins), (Loot::Crystal, room.crystals)] {
        if lying > 0 {
            let next = game.payout(Some(loot));
            say(Tone::Plain, String::new(), None);
            say(
                Tone::Good,
                format!("Here: {}", count(lying as usize, loot.word())),
                Some(Move::Take(loot)),
            );
            say(Tone::Dim, format!("take one: pays {}", next.brief()), Some(Move::Take(loot)));
        }
    }
    say(Tone::Plain, String::new(), None);
    for &(kind, _) in &game.state.relics {
        say(Tone::Magic, format!("* {}", game.tables.relics[kind].name), None);
    }
    for ((span, mv), at) in lines.into_iter().zip(0..) {
        canvas.text(row(area, at), span);
        mv.into_iter().for_each(|mv| canvas.on_click(row(area, at), Msg::Make(mv)));
    }
}
