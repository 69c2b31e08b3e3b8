//! The page of Delve: the deepest that has been won with each hero.

use crate::engine::{count, listed};
use crate::games::delve::rules::Tables;
use crate::progress::delves::Delves;
use crate::ui::widgets::{Painter, Rect, Tone, gauge};

const CELLS_A_DEPTH: u16 = 3;

pub fn in_short(delves: &Delves) -> String {
    match delves.deepest_won() {
        0 => format!("{} cleared", count(delves.floors, "floor")),
        depth => format!("depth {depth} won"),
    }
}

pub fn draw(delves: &Delves, canvas: &mut Painter, area: Rect) {
    let tables = Tables::built_in();
    let floors = format!("{} cleared in all", count(delves.floors, "floor"));
    let mut lines = vec![vec![Tone::Accent.bold("Deepest won")], vec![Tone::Dim.span(floors)]];
    for hero in &tables.heroes {
        let won =
            delves.deepest.get(&hero.id).map_or(0, |&depth| depth.min(tables.deepest())) as i32;
        let depths = tables.deepest() as u16;
        let mut line = vec![Tone::Plain.span(format!("{:<11}", hero.name))];
        line.extend(gauge(Tone::Good, won, won, depths.into(), depths * CELLS_A_DEPTH));
        line.push(match won {
            0 => Tone::Dim.span(" no win yet"),
            depth => Tone::Plain.span(format!(" depth {depth}")),
        });
        lines.push(line);
    }
    canvas.lines(area, lines);
}

pub fn tell(delves: &Delves) -> Option<String> {
    let heroes = Tables::built_in().heroes.iter();
    let wins = heroes.filter_map(|hero| {
        Some(format!("depth {} with the {}", delves.deepest.get(&hero.id)?, hero.name))
    });
    let wins = listed(wins);
    if wins.is_empty() { None } else { Some(format!("The deepest Delves won: {wins}.")) }
}
