//! Drawing the map with its status panel and log.

use super::update::{Map, Msg};
use super::{floor, panel};
use crate::engine::{GameEvent, Mood, joined};
use crate::games::crawl::help::opening;
use crate::games::crawl::rules::{Crawling, Event};
use crate::play::Scene;
use crate::widgets::{
    Canvas, Glow, Rect, Tone, beyond, columns, headline, last_rows, middle, row, rows, wrap,
    wrap_evenly,
};

const PANEL: u16 = 25;

pub fn draw<const IS_KEEP: bool>(
    map: Map<IS_KEEP>,
    scene: &Scene<Crawling<IS_KEEP>>,
    canvas: &mut Canvas<Msg>,
    area: Rect,
) {
    if map.has_died {
        return draw_death(scene, canvas, area);
    }
    let sight = scene.run.game().0.sight();
    scene.draw_header(
        canvas,
        row(area, 0),
        &format!(
            "depth {}/{} · turn {}",
            sight.depth(),
            sight.tables().numbers.depths,
            sight.turn()
        ),
    );
    let has_panel = area.width >= 72 && area.height >= 18;
    let foot = match area.height {
        30.. => 5,
        18.. => 3,
        _ => 2,
    };
    let top = if has_panel { 1 } else { 2 };
    let body = rows(area, top, area.height.saturating_sub(top + foot));
    let view = columns(body, 0, body.width - if has_panel { PANEL } else { 0 });
    floor::draw(sight, map, scene.session.settings.hero.into(), canvas, view);
    if has_panel {
        panel::draw(sight, canvas, beyond(body, view.width));
    } else {
        canvas.text(row(area, 1), panel::health(sight, 6));
        let rest = beyond(row(area, 1), 17);
        match sight.monsters().first() {
            Some(nearest) => panel::draw_monster(sight, nearest, canvas, rest),
            None => canvas.right(rest, Tone::Dim.span(panel::figures(sight).swap_remove(0))),
        }
    }

    let foot = last_rows(area, foot);
    if let Some(place) = map.looking {
        let (name, text) = sight.describe(place);
        let text = format!("{name}, {}: {text}", sight.bearing(place));
        draw_in_full(&text, foot.height, canvas, area);
    } else if scene.run.moves().is_empty() {
        let story = &opening(sight);
        draw_in_full(story, foot.height, canvas, area);
    } else {
        let foot = scene.draw_aside(canvas, foot);
        scene.draw_log(canvas, foot, true);
    }
}

/// At the foot of the area, covering as much of the map as it needs.
fn draw_in_full(text: &str, least_rows: u16, canvas: &mut Canvas<Msg>, area: Rect) {
    let place = last_rows(area, (wrap(text, area.width).len() as u16).max(least_rows));
    canvas.clear(place);
    canvas.paragraph(place, Tone::Accent, text);
}

fn draw_death<const IS_KEEP: bool>(
    scene: &Scene<Crawling<IS_KEEP>>,
    canvas: &mut Canvas<Msg>,
    area: Rect,
) {
    canvas.glow(area, Glow::DANGER);
    let area = middle(area, 76, 13);
    let used = headline(
        canvas,
        rows(area, 0, if area.height < 13 { 1 } else { 5 }),
        Tone::Red,
        "YOU DIED",
    );
    let events =
        scene.run.last_events().iter().skip_while(|event| !matches!(event, Event::Died(_)));
    let story = joined(events.filter(|event| event.mood() == Mood::Bad), " ");
    for (line, at) in wrap_evenly(&story, area.width).into_iter().zip(used + 1..) {
        canvas.centered(row(area, at), Tone::Plain.span(line));
    }
    canvas.on_click(area, Msg::WakeUp);
}
