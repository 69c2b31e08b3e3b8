//! Draws the pictures in `docs/pictures/` from the real screens: `cargo run --example pictures`.

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/support/driver.rs"]
mod driver;
mod svg;

use std::error::Error;
use std::fs;

use scoundrel::internal::app::{NewRun, Route};
use scoundrel::internal::games::{Bots, Delve, Duel, Expedition};
use scoundrel::internal::{Seed, Word};
use scoundrel::{Dungeon, Move};
use tempfile::TempDir;
use tuirealm::ratatui::buffer::Buffer;

use self::driver::{Caverns, Driver, Keep, Playable};

fn main() -> Result<(), Box<dyn Error>> {
    first_rooms("table", 5, 11)?;
    picture::<Delve>("delve", 100, "+3 gold")?;
    picture::<Delve>("delve-shop", 80, "Go on to the doors")?;
    picture::<Expedition>("expedition", 1, "plays")?;
    picture::<Duel>("duel", 5, "place")?;
    picture::<Caverns>("caverns", 300, "misses")?;
    picture::<Keep>("keep", 500, "draws breath")
}

/// The seed decides the deal.
fn start<G: Playable>(config: &str, seed: u64) -> Result<(Driver, TempDir), Box<dyn Error>> {
    let home = tempfile::tempdir()?;
    fs::write(home.path().join("config.toml"), format!("name = \"Ada\"\n{config}"))?;
    let mut driver = Driver::new(home.path(), seed);
    driver.go(Route::start(NewRun::new(G::setup(), None)));
    Ok((driver, home))
}

/// The coach makes so many moves of Scoundrel with a player's keys, and every frame is kept.
fn first_rooms(name: &str, seed: u64, moves: usize) -> Result<(), Box<dyn Error>> {
    let (mut driver, _home) = start::<Dungeon>("", seed)?;
    let mut bot = Dungeon::bot(Word::read("best")?, Seed(0));
    let mut screens = Vec::new();
    let mut show = |driver: &mut Driver, millis| {
        screens.push((driver.buffer(), millis));
        driver.wait(millis);
    };
    show(&mut driver, 1500);
    for _ in 0..moves {
        let dungeon = driver.run::<Dungeon>().ok_or("the run ended too soon")?.game().clone();
        let mv = bot(&dungeon).ok_or("the coach has no move")?;
        if let Some(place) = dungeon.places().iter().position(|&it| it.is_some() && it == mv.card())
        {
            show(driver.press(&(place + 1).to_string()), 600);
        }
        driver.press(match mv {
            Move::Skip => "s",
            Move::Barehanded(_) => "b",
            _ => "Enter",
        });
        (0..7).for_each(|_| show(&mut driver, 55));
        show(&mut driver, 700);
    }
    save(name, &screens)
}

/// The computer player makes so many moves, and then goes on until the screen shows the text.
fn picture<G: Playable>(name: &str, moves: usize, text: &str) -> Result<(), Box<dyn Error>> {
    let (mut driver, _home) = start::<G>("animations = false", 3)?;
    let mut bot = G::Rules::bot(Word::read("best")?, Seed(0));
    for made in 0.. {
        if made >= moves && driver.screen().contains(text) {
            break;
        }
        let mv =
            driver.run::<G>().and_then(|run| bot(run.game())).ok_or("the run ended too soon")?;
        driver.send(G::message(mv)).confirm();
    }
    save(name, &[(driver.wait(192_000).buffer(), 1)])
}

fn save(name: &str, screens: &[(Buffer, u64)]) -> Result<(), Box<dyn Error>> {
    let path = format!("{}/docs/pictures/{name}.svg", env!("CARGO_MANIFEST_DIR"));
    Ok(fs::write(path, svg::of(screens))?)
}
