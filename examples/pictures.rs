//! Draws the pictures in `docs/pictures/` from the real screens: `cargo run --example pictures`.

use std::error::Error;
use std::fs;

use scoundrel::Dungeon;
use scoundrel::internal::{
    ALL, AppMsg, Caverns, Driver, Duel, Expedition, Game, Keep, MsgOf, NewRun, QuestionMsg, Seed,
    Word,
};
use tuirealm::ratatui::buffer::{Buffer, Cell};
use tuirealm::ratatui::style::{Color, Modifier};

const CELL: (usize, usize) = (9, 18);

fn main() -> Result<(), Box<dyn Error>> {
    picture::<Dungeon>("table", 5, "Face 3")?;
    picture::<Expedition>("expedition", 1, "Hand")?;
    picture::<Duel>("duel", 5, "place")?;
    picture::<Caverns>("caverns", 1000, "2 v ")?;
    picture::<Keep>("keep", 900, " v ")
}

/// The computer player makes so many moves, and then goes on until the screen shows the text.
fn picture<G: Game>(name: &str, moves: usize, text: &str) -> Result<(), Box<dyn Error>> {
    let home = tempfile::tempdir()?;
    fs::write(home.path().join("config.toml"), "name = \"Ada\"\nanimations = false")?;
    let mut driver = Driver::new(ALL, home.path(), 3);
    let mut bot = G::bot(Word::read("best")?, Seed(0));
    driver.send(AppMsg::Start(Box::new(NewRun::new::<G>(&G::Setup::default(), None))));
    for made in 0.. {
        if made >= moves && driver.screen().contains(text) {
            break;
        }
        let mv =
            driver.run::<G>().and_then(|run| bot(run.game())).ok_or("the run ended too soon")?;
        driver.send(MsgOf::<G::Board>::Move(mv)).send(QuestionMsg::Yes);
    }
    let path = format!("{}/docs/pictures/{name}.svg", env!("CARGO_MANIFEST_DIR"));
    Ok(fs::write(path, svg(&driver.wait(192_000).buffer()))?)
}

fn svg(screen: &Buffer) -> String {
    let columns = usize::from(screen.area.width);
    let (width, height) = ((columns + 2) * CELL.0, (usize::from(screen.area.height) + 1) * CELL.1);
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" font-size=\"15\" \
         font-family=\"DejaVu Sans Mono, Menlo, Consolas, monospace\">\n\
         <rect width=\"100%\" height=\"100%\" rx=\"8\" fill=\"#141414\"/>\n"
    );
    for (row, cells) in screen.content.chunks(columns).enumerate() {
        let inked: Vec<_> =
            cells.iter().enumerate().filter(|(_, cell)| cell.symbol() != " ").collect();
        for run in inked.chunk_by(|a, b| a.0 + 1 == b.0 && a.1.style() == b.1.style()) {
            // Every character is placed by itself, so that the grid holds in any font. Some viewers
            // heed only the first place, so a run also ends at each space.
            let places: Vec<_> =
                run.iter().map(|(column, _)| ((column + 1) * CELL.0).to_string()).collect();
            let text: String = run.iter().map(|(_, cell)| cell.symbol()).collect();
            let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
            let (y, style) = ((row + 1) * CELL.1 + 4, style(run[0].1));
            svg += &format!("<text x=\"{}\" y=\"{y}\" {style}>{text}</text>\n", places.join(" "));
        }
    }
    svg + "</svg>\n"
}

fn style(cell: &Cell) -> String {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    let [red, green, blue] = match cell.fg {
        Color::Indexed(grey @ 232..) => [8 + 10 * (grey - 232); 3],
        Color::Indexed(cube @ 16..) => [36, 6, 1].map(|place| level((cube - 16) / place % 6)),
        _ => [220; 3],
    };
    let weight = if cell.modifier.contains(Modifier::BOLD) { " font-weight=\"bold\"" } else { "" };
    format!("fill=\"#{red:02x}{green:02x}{blue:02x}\"{weight}")
}
