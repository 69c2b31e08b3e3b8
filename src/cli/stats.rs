//! `scoundrel stats` and `scoundrel daily`.

use std::io::Write;

use serde_json::{Value, json};

use super::deal::today;
use super::listings::records;
use super::output::{self, Done};
use crate::engine::{Game, Statistics};
use crate::progress::daily::{Calendar, Details, share_text};
use crate::progress::daily_puzzle;
use crate::progress::modes::{Laps, OfMode, statistics, statistics_by_mode};
use crate::store::folder::Folder;
use crate::store::history::Archive;

pub fn stats(out: &mut dyn Write, folder: &Folder, game: Option<Game>, as_json: bool) -> Done {
    let records = records(folder, game)?;
    let modes = statistics_by_mode(&records);
    if as_json {
        let mut all = with_rate(&statistics(&records));
        let each = modes.iter().map(|OfMode { game, mode, value: sum, .. }| {
            let mut one = with_rate(sum);
            one["game"] = json!(game);
            one["mode"] = json!(mode);
            one
        });
        all["modes"] = each.collect();
        return output::json(out, &all);
    }
    if modes.is_empty() {
        return Ok(writeln!(out, "No finished runs yet.")?);
    }
    let rows = modes.iter().map(|OfMode { game, mode, name, value: sum, .. }| {
        let best = sum.best_score.map(|score| score.to_string()).unwrap_or_default();
        let rate = match sum.best_score.zip(Laps::of(*game, mode)) {
            Some((best, laps)) => format!("lap {}", laps.reached(best)),
            None => format!("{}%", sum.win_percent()),
        };
        let killer = sum.killers.first().map_or("", |killer| &killer.cause);
        let cells: [&dyn ToString; 10] = [
            game,
            name,
            &sum.runs,
            &sum.wins,
            &rate,
            &sum.streak,
            &sum.best_streak,
            &best,
            &sum.practice,
            &killer,
        ];
        cells.map(ToString::to_string).to_vec()
    });
    let titles = [
        "Game",
        "Mode",
        "Runs",
        "Wins",
        "Rate",
        "Streak",
        "Longest",
        "Best",
        "Practice",
        "Deadliest",
    ];
    output::columns(out, &titles, rows)
}

fn with_rate(sum: &Statistics) -> Value {
    let mut value = json!(sum);
    value["win_rate"] = json!((sum.runs > 0).then(|| sum.wins as f64 / sum.runs as f64));
    value
}

pub fn daily(out: &mut dyn Write, folder: &Folder, is_ascii: bool) -> Done {
    let today = today();
    let history = records(folder, None)?;
    let calendar = Calendar::of(&history);
    let run = calendar.latest(today).and_then(|record| Archive::list(folder).scoundrel_run(record));
    let details = run.and_then(|run| Details::of(&run));
    let text = match calendar.latest_share(today) {
        Some(line) => share_text(line, details.as_ref(), is_ascii),
        None => format!(
            "You have not finished the deal of {today}. Play it with `scoundrel play --daily`."
        ),
    };
    writeln!(out, "{text}")?;
    if let Some(line) = daily_puzzle::share_line(&history, today) {
        writeln!(out, "{line}")?;
    }
    Ok(())
}
