//! Drawing what a Delve's hero holds, and the way down. Its board and the end screen both show them.

use super::dungeon::card::chip;
use crate::engine::{joined, listed};
use crate::games::delve::rules::{Build, Delve, Event, Packed, Stage, Tables};
use crate::ui::widgets::{
    Glow, Painter, Rect, Span, Surface, Tone, below, columns, fit, flow, inset, last_rows, middle,
    row, rows,
};

/// The end screen has a column for each of so many floors.
const FLOORS_SHOWN: usize = 6;
const CHARM_WIDTH: u16 = 18;
/// A picture and a name.
const CHARM_HEIGHT: u16 = 9;

/// Each card, with its edge. Returns the rows used.
pub fn draw_pack(build: &Build, tables: &Tables, canvas: &mut Painter, area: Rect) -> u16 {
    let with_edge = |&Packed { card, edge }: &Packed| match edge {
        Some(edge) => {
            let chip = chip(card, "");
            Span::styled(format!("{} {}", tables.edges[edge].rule.name, chip.content), chip.style)
        }
        None => chip(card, ""),
    };
    draw_words("Pack  ", build.pack.iter().map(with_edge), canvas, area)
}

/// Each charm by name. Those that acted in these events are lit. Returns the rows used.
pub fn draw_charms(
    build: &Build,
    tables: &Tables,
    events: &[Event],
    canvas: &mut Painter,
    area: Rect,
) -> u16 {
    let look = canvas.look();
    let name = |&charm: &usize| {
        let name = &tables.charms[charm].rule.name;
        if events.iter().any(|event| matches!(event, Event::Fired(firing) if firing.name == *name))
        {
            look.plate(Tone::Accent, format!("◆{name}"))
        } else {
            Tone::Magic.span(format!("◇{name}"))
        }
    };
    if build.charms.is_empty() {
        return draw_words("Charms", [Tone::Dim.span("none")], canvas, area);
    }
    draw_words("Charms", build.charms.iter().map(name), canvas, area)
}

fn draw_words<'a>(
    label: &'a str,
    words: impl IntoIterator<Item = Span<'a>>,
    canvas: &mut Painter,
    area: Rect,
) -> u16 {
    let lines = flow([Tone::Dim.span(label)].into_iter().chain(words), area.width);
    let used = (lines.len() as u16).min(area.height);
    canvas.lines(area, lines);
    used
}

/// The way down and the build of a run that is over. Returns the rows used.
pub fn draw(delve: &Delve, canvas: &mut Painter, area: Rect) -> u16 {
    let (build, tables) = (&delve.build, delve.tables());
    let way = way_down(delve);
    let width = area.width / FLOORS_SHOWN as u16;
    for (step, place) in way[way.len().saturating_sub(FLOORS_SHOWN)..].iter().zip(0..) {
        let column = columns(rows(area, 0, 2), place * width, width.saturating_sub(1));
        let tone = if step.life.is_some() { Tone::Good } else { Tone::Bad };
        canvas.fill(column, Surface::Panel);
        canvas.text(row(column, 0), Tone::Plain.span(fit(step.twist, column.width.into())));
        let result = step.life.map_or("† died".to_owned(), |life| format!("{life} life"));
        canvas.text(
            row(column, 1),
            vec![Tone::Dim.span(format!("{}: ", step.floor)), tone.span(result)],
        );
    }
    let mut used = 2 + draw_pack(build, tables, canvas, below(area, 2));
    let rest = below(area, used);
    if rest.height < CHARM_HEIGHT {
        return used + draw_charms(build, tables, &[], canvas, rest);
    }
    let hero = tables.heroes[delve.hero].name.as_str();
    let names: Vec<_> = [hero]
        .into_iter()
        .chain(build.charms.iter().map(|&it| tables.charms[it].rule.name.as_str()))
        .collect();
    let shelf = middle(rows(rest, 0, CHARM_HEIGHT), CHARM_WIDTH * names.len() as u16, CHARM_HEIGHT);
    for (name, place) in names.into_iter().zip(0..) {
        let spot = inset(columns(shelf, place * CHARM_WIDTH, CHARM_WIDTH), 1, 0);
        let picture = rows(spot, 0, CHARM_HEIGHT - 1);
        canvas.glow(picture, Glow::of(Surface::Purple));
        canvas.illustration(picture, Tone::Magic, name);
        canvas.centered(last_rows(spot, 1), Tone::Magic.span(name));
    }
    used += CHARM_HEIGHT;
    used
}

/// The same in words.
pub fn tell(delve: &Delve) -> Vec<String> {
    let (build, tables) = (&delve.build, delve.tables());
    let step = |Step { floor, twist, life }| match life {
        Some(life) => format!("floor {floor}, {twist}, {life} life left"),
        None => format!("floor {floor}, {twist}, where you died"),
    };
    let charms = listed(build.charms.iter().map(|&charm| &tables.charms[charm].rule.name));
    vec![
        format!("The way down: {}.", joined(way_down(delve).into_iter().map(step), "; ")),
        pack_in_words(build, tables),
        format!("Charms: {}.", if charms.is_empty() { "none" } else { &charms }),
    ]
}

pub fn pack_in_words(build: &Build, tables: &Tables) -> String {
    let with_edge = |&Packed { card, edge }: &Packed| match edge {
        Some(edge) => format!("{card} ({})", tables.edges[edge].rule.name),
        None => card.to_string(),
    };
    format!("Pack: {}.", joined(build.pack.iter().map(with_edge), " "))
}

struct Step<'a> {
    floor: usize,
    twist: &'a str,
    /// What was left at its end, unless the hero died there.
    life: Option<i32>,
}

fn way_down(delve: &Delve) -> Vec<Step<'_>> {
    let mut floors: Vec<_> = delve.cleared.iter().map(|it| (it.twist, Some(it.life))).collect();
    if let Stage::Floor(door, _) = &delve.stage {
        floors.push((door.twist, None));
    }
    let step = |((twist, life), floor): ((usize, _), _)| Step {
        floor,
        twist: &delve.tables().twists[twist].rule.name,
        life,
    };
    floors.into_iter().zip(1..).map(step).collect()
}
