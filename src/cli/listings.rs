//! `scoundrel scores` and `scoundrel history`.

use std::io::Write;

use jiff::tz::TimeZone;

use super::args::Listing;
use super::output::{self, Done, Failure};
use crate::rules::any::GameId;
use crate::rules::record::Record;
use crate::rules::standings::high_scores;
use crate::rules::text::clock;
use crate::store::data::{Folder, Store};

const SCORES_PRINTED: usize = 10;

pub fn records(folder: &Folder, game: Option<GameId>) -> Result<Vec<Record>, Failure> {
    // Listing the saves completes the record of any run that a crash left half finished.
    Store::new(folder.clone()).saves().1.into_iter().for_each(output::warn);
    let (mut records, trouble) = folder.history()?;
    trouble.into_iter().for_each(output::warn);
    records.retain(|record| game.is_none_or(|game| game == record.game));
    Ok(records)
}

pub fn scores(out: &mut dyn Write, folder: &Folder, listing: &Listing) -> Done {
    let records = records(folder, listing.game)?;
    let tables = high_scores(&records);
    if listing.json {
        return output::json(out, &tables.values().flatten().collect::<Vec<_>>());
    }
    if tables.is_empty() {
        writeln!(out, "No high scores yet. Practice runs are listed by `scoundrel history`.")?;
    }
    let zone = TimeZone::system();
    for (((game, mode), table), at) in tables.iter().zip(0..) {
        writeln!(out, "{}{}, {mode}", if at > 0 { "\n" } else { "" }, game.title())?;
        let rows = table.iter().take(SCORES_PRINTED).zip(1..).map(|(run, place): (_, u32)| {
            vec![
                place.to_string(),
                run.name.clone(),
                run.score.to_string(),
                clock(run.millis),
                run.status.to_string(),
                run.day(&zone).to_string(),
            ]
        });
        output::columns(out, &["#", "Name", "Score", "Time", "Result", "Date"], rows)?;
    }
    Ok(())
}

pub fn history(out: &mut dyn Write, folder: &Folder, listing: &Listing) -> Done {
    let records = records(folder, listing.game)?;
    if listing.json {
        return output::json(out, &records);
    }
    if records.is_empty() {
        return Ok(writeln!(out, "No finished runs yet.")?);
    }
    let zone = TimeZone::system();
    let rows = records.iter().map(|run| {
        let cells: [&dyn ToString; 9] = [
            &run.day(&zone),
            &run.game,
            &run.mode,
            &run.name,
            &run.status,
            &run.score,
            &clock(run.millis),
            &run.id,
            &run.note(),
        ];
        cells.map(ToString::to_string).to_vec()
    });
    output::columns(
        out,
        &["Date", "Game", "Mode", "Name", "Result", "Score", "Time", "Id", ""],
        rows,
    )
}
