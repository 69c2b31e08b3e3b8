//! Screens as an SVG picture, which is animated if there are several.

use std::collections::BTreeMap;

use tuirealm::ratatui::buffer::{Buffer, Cell};
use tuirealm::ratatui::style::{Color, Modifier};

const CELL: (usize, usize) = (9, 18);

/// Each screen comes with the milliseconds for which it is shown.
pub fn of(screens: &[(Buffer, u64)]) -> String {
    let area = screens[0].0.area;
    let (width, height) = (usize::from(area.width) * CELL.0, usize::from(area.height) * CELL.1);
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width} {height}\" width=\"{width}\" \
         height=\"{height}\" font-size=\"15\" shape-rendering=\"crispEdges\" \
         font-family=\"DejaVu Sans Mono, Menlo, Consolas, monospace\">\n"
    );
    let total: u64 = screens.iter().map(|(_, millis)| millis).sum();
    let mut shown = &Buffer::empty(area);
    let mut now = 0;
    // Each frame holds only what has changed, and stays over the earlier ones until the loop ends.
    for (screen, millis) in screens {
        let changes = shown.diff(screen);
        let cells = fills(&changes) + &texts(&changes);
        let start = now as f64 / total as f64;
        svg += &match now {
            0 => cells,
            _ => format!(
                "<g display=\"none\"><animate attributeName=\"display\" values=\"none;inline\" \
                 keyTimes=\"0;{start:.4}\" dur=\"{total}ms\" repeatCount=\"indefinite\"/>\n{cells}</g>\n"
            ),
        };
        shown = screen;
        now += millis;
    }
    svg + "</svg>\n"
}

type Change<'a> = (u16, u16, &'a Cell);

/// The colours of a cell's upper and lower half, if it is a block that fonts would leave gaps around.
fn halves(cell: &Cell) -> Option<[Color; 2]> {
    match cell.symbol() {
        " " => Some([cell.bg; 2]),
        "█" => Some([cell.fg; 2]),
        "▀" => Some([cell.fg, cell.bg]),
        "▄" => Some([cell.bg, cell.fg]),
        _ => None,
    }
}

fn are_neighbours(a: &Change, b: &Change) -> bool {
    (a.0 + 1, a.1) == (b.0, b.1)
}

/// One path for each colour, in units of half a cell.
fn fills(changes: &[Change]) -> String {
    let mut paths = BTreeMap::<String, String>::new();
    for half in 0..2 {
        let colour = |cell: &Cell| halves(cell).map_or(cell.bg, |both| both[usize::from(half)]);
        for run in changes.chunk_by(|a, b| are_neighbours(a, b) && colour(a.2) == colour(b.2)) {
            let (x, y, cell) = run[0];
            let path = paths.entry(colour(cell).to_string()).or_default();
            *path += &format!("M{x} {}h{}v1H{x}", y * 2 + half, run.len());
        }
    }
    let paths = paths.iter().map(|(fill, path)| format!("<path fill=\"{fill}\" d=\"{path}\"/>"));
    format!("<g transform=\"scale({})\">{}</g>\n", CELL.0, paths.collect::<String>())
}

fn texts(changes: &[Change]) -> String {
    let inked: Vec<_> = changes.iter().filter(|change| halves(change.2).is_none()).collect();
    let is_alike = |a: &Cell, b: &Cell| (a.fg, a.modifier) == (b.fg, b.modifier);
    let text = |run: &[&Change]| {
        // Every character is placed by itself, so that the grid holds in any font. Some viewers
        // heed only the first place, so a run also ends at each space.
        let places: Vec<_> =
            run.iter().map(|it| (usize::from(it.0) * CELL.0).to_string()).collect();
        let text: String = run.iter().map(|it| it.2.symbol()).collect();
        let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
        let (_, row, cell) = *run[0];
        let y = usize::from(row) * CELL.1 + 14;
        let is_bold = cell.modifier.contains(Modifier::BOLD);
        let weight = if is_bold { " font-weight=\"bold\"" } else { "" };
        let (x, fill) = (places.join(" "), cell.fg);
        format!("<text x=\"{x}\" y=\"{y}\" fill=\"{fill}\"{weight}>{text}</text>\n")
    };
    inked.chunk_by(|a, b| are_neighbours(a, b) && is_alike(a.2, b.2)).map(text).collect()
}
