//! Drawing the map with its status panel and log.

use super::keys::walking;
use super::tips::tip;
use super::{Board, Map, Msg, floor, panel};
use crate::engine::{GameEvent, Mood, joined};
use crate::games::crawl::help::opening;
use crate::games::crawl::rules::{Crawl, Event};
use crate::ui::widgets::Constraint::{Fill, Length};
use crate::ui::widgets::{
    Canvas, Glow, Layout, Rect, Tone, below, headline, last_rows, middle, rows, wrap, wrap_evenly,
};
use crate::ui::{Scene, Session};

const PANEL_WIDTH: u16 = 25;

/// The columns and rows of the notice that the hero has died.
const DEATH_SIZE: (u16, u16) = (76, 13);

struct Areas {
    header: Rect,
    floor: Rect,
    status: Status,
    foot: Rect,
}

/// Where the hero's state is shown.
enum Status {
    Panel(Rect),
    /// A row over the floor, in a window that has no room for the panel.
    Line(Rect),
}

impl Areas {
    fn of(area: Rect) -> Self {
        let foot_height = match area.height {
            30.. => 5,
            18.. => 3,
            _ => 2,
        };
        let [header, body, foot] =
            Layout::vertical([Length(1), Fill(1), Length(foot_height)]).areas(area);
        if area.width >= 72 && area.height >= 18 {
            let [floor, panel] = Layout::horizontal([Fill(1), Length(PANEL_WIDTH)]).areas(body);
            Self { header, floor, status: Status::Panel(panel), foot }
        } else {
            let [line, floor] = Layout::vertical([Length(1), Fill(1)]).areas(body);
            Self { header, floor, status: Status::Line(line), foot }
        }
    }
}

impl Board {
    pub fn view(&self, session: &Session, canvas: &mut Canvas<Msg>, area: Rect) {
        let realm = self.play.run.setup().realm;
        let tip = || {
            tip(self.play.game().sight(), &self.told, |action| session.key(&walking(realm), action))
        };
        draw(self.map, &self.play.scene(tip, session), canvas, area);
    }
}

pub fn draw(map: Map, scene: &Scene<Crawl>, canvas: &mut Canvas<Msg>, area: Rect) {
    if map.has_died {
        draw_death(scene, canvas, area);
        return;
    }
    let sight = scene.run.game().sight();
    let Areas { header, floor, status, foot } = Areas::of(area);
    let depths = sight.tables().numbers.depths;
    let time = match (&status, sight.turns_until_dawn()) {
        (Status::Line(_), Some(turns)) => format!("dawn in {turns}"),
        _ => format!("turn {}", sight.turn()),
    };
    let progress = format!("depth {}/{depths} · {time}", sight.depth());
    scene.draw_header(canvas, header, &progress);
    floor::draw(sight, map, scene.session.settings.hero.into(), canvas, floor);
    match status {
        Status::Panel(area) => panel::draw(sight, canvas, area),
        Status::Line(area) => panel::draw_in_a_line(sight, canvas, area),
    }

    if let Some(place) = map.looking {
        let (name, text) = sight.describe(place);
        let text = format!("{name}, {}: {text}", sight.bearing(place));
        draw_in_full(&text, foot.height, canvas, area);
    } else if scene.run.moves().is_empty() {
        draw_in_full(&opening(sight), foot.height, canvas, area);
    } else {
        let foot = scene.draw_aside(canvas, foot);
        scene.draw_log(canvas, foot, true);
    }
}

/// Draws a text at the foot of the area, over as much of the map as it needs.
fn draw_in_full(text: &str, least_rows: u16, canvas: &mut Canvas<Msg>, area: Rect) {
    let place = last_rows(area, (wrap(text, area.width).len() as u16).max(least_rows));
    canvas.clear(place);
    canvas.paragraph(place, Tone::Accent, text);
}

fn draw_death(scene: &Scene<Crawl>, canvas: &mut Canvas<Msg>, area: Rect) {
    canvas.glow(area, Glow::DANGER);
    let (width, height) = DEATH_SIZE;
    let area = middle(area, width, height);
    // Large letters would leave a smaller window no room for the story.
    let title = if area.height < height { rows(area, 0, 1) } else { area };
    let used = headline(canvas, title, Tone::Red, "YOU DIED");
    let events =
        scene.run.last_events().iter().skip_while(|event| !matches!(event, Event::Died(_)));
    let story = joined(events.filter(|event| event.mood() == Mood::Bad), " ");
    let rest = below(area, used + 1);
    for (line, row) in wrap_evenly(&story, area.width).into_iter().zip(rest.rows()) {
        canvas.centered(row, Tone::Plain.span(line));
    }
    canvas.on_click(area, Msg::WakeUp);
}
