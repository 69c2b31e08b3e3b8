//! Makes the built-in puzzles: `cargo run --release --example puzzles`. With this number of deals
//! it writes the very file that is in the repository.

use scoundrel::internal::make_puzzles;

const DEALS: u64 = 250_000;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut file =
        csv::Writer::from_path(concat!(env!("CARGO_MANIFEST_DIR"), "/config/puzzles.csv"))?;
    let puzzles = make_puzzles(DEALS);
    puzzles.iter().try_for_each(|puzzle| file.serialize(puzzle))?;
    println!("{} puzzles", puzzles.len());
    Ok(file.flush()?)
}
