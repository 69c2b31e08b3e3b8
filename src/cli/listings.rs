//! `scoundrel scores` and `scoundrel history`.

use std::io::Write;

use jiff::tz::TimeZone;

use super::args::Listing;
use super::output::{self, Done, Failure};
use crate::engine::{Game, Practice, Record, Word, clock, high_scores};
use crate::games::run::GameRun;
use crate::progress::modes::{ModeNames, each_mode};
use crate::progress::review::Review;
use crate::store::folder::Folder;
use crate::store::history::Archive;
use crate::store::runs::Store;

const SCORES_PRINTED: usize = 10;

pub fn records(folder: &Folder, game: Option<Game>) -> Result<Vec<Record>, Failure> {
    // Listing the saves completes the record of any run that a crash left half finished.
    Store::new(folder.clone()).saves().1.into_iter().for_each(output::warn);
    let (mut records, error) = Archive::list(folder).history()?;
    error.into_iter().for_each(output::warn);
    records.retain(|record| game.is_none_or(|game| game == record.game));
    Ok(records)
}

pub fn scores(out: &mut dyn Write, folder: &Folder, listing: &Listing) -> Done {
    let records = records(folder, listing.game)?;
    let tables = each_mode(high_scores(&records), |table| table);
    let ranked = || tables.iter().flat_map(|table| &table.value).copied();
    if listing.json {
        return output::json(out, &ranked().collect::<Vec<_>>());
    }
    if listing.csv {
        return csv(out, ranked());
    }
    if tables.is_empty() {
        writeln!(out, "No high scores yet. Practice runs are listed by `scoundrel history`.")?;
    }
    let zone = TimeZone::system();
    for (table, at) in tables.iter().zip(0..) {
        let game = table.game.title();
        writeln!(out, "{}{game}, {}", if at > 0 { "\n" } else { "" }, table.name)?;
        let rows =
            table.value.iter().take(SCORES_PRINTED).zip(1..).map(|(run, place): (_, u32)| {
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
    if listing.csv {
        return csv(out, &records);
    }
    if records.is_empty() {
        return Ok(writeln!(out, "No finished runs yet.")?);
    }
    let zone = TimeZone::system();
    let names = ModeNames::of(&records);
    let rows = records.iter().map(|run| {
        let cells: [&dyn ToString; 9] = [
            &run.day(&zone),
            &run.game,
            &names.name(run.game, &run.mode),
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

fn csv<'a>(out: &mut dyn Write, records: impl IntoIterator<Item = &'a Record>) -> Done {
    let mut text = csv::Writer::from_writer(Vec::new());
    let titles = [
        "date", "game", "mode", "name", "status", "score", "millis", "moves", "seed", "practice",
        "daily", "cause", "id",
    ];
    let rows = records.into_iter().map(|run| {
        let practice = run.practice.map_or("", Practice::word);
        let daily = run.daily.map(|date| date.to_string()).unwrap_or_default();
        let cells: [&dyn ToString; 13] = [
            &format!("{:.0}", run.date),
            &run.game,
            &not_a_formula(&run.mode),
            &not_a_formula(&run.name),
            &run.status,
            &run.score,
            &run.millis,
            &run.moves,
            &run.seed,
            &practice,
            &daily,
            &not_a_formula(&run.cause),
            &run.id,
        ];
        cells.map(ToString::to_string)
    });
    for row in [titles.map(String::from)].into_iter().chain(rows) {
        text.write_record(row).map_err(std::io::Error::from)?;
    }
    Ok(out.write_all(&text.into_inner().map_err(csv::IntoInnerError::into_error)?)?)
}

/// A spreadsheet would run text that begins like a formula.
fn not_a_formula(text: &str) -> String {
    let quote = if text.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    format!("{quote}{text}")
}

/// The finished run whose id begins so, or else the latest.
pub fn finished_run(folder: &Folder, id: Option<&str>) -> Result<GameRun, Failure> {
    let records = records(folder, None)?;
    let begins_so = |record: &&Record| {
        id.is_none_or(|id| record.id.to_string().starts_with(&id.to_lowercase()))
    };
    let mut found = records.iter().rev().filter(begins_so);
    match (found.next(), id.zip(found.next())) {
        (Some(record), None) => run_of(folder, record),
        (Some(_), Some((id, _))) => {
            Err(Failure::BadInput(format!("more than one run's id begins with `{id}`")))
        }
        (None, _) => {
            Err(Failure::bad_input("there is no such finished run; `scoundrel history` lists them"))
        }
    }
}

pub fn latest_to_review(folder: &Folder) -> Result<GameRun, Failure> {
    let records = records(folder, None)?;
    let latest = records.iter().rfind(|record| Review::is_possible_for(record));
    let none = "there is no finished game of Scoundrel to review";
    run_of(folder, latest.ok_or(Failure::bad_input(none))?)
}

fn run_of(folder: &Folder, record: &Record) -> Result<GameRun, Failure> {
    let (run, damage) = Archive::list(folder).replay(record)?;
    damage.into_iter().for_each(output::warn);
    Ok(run)
}
