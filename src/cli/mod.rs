//! The command line.

mod analysis;
mod args;
mod config;
mod deal;
mod decks;
mod environment;
mod launch;
mod lines;
mod listings;
mod manual;
mod output;
mod puzzle;
mod simulate;
mod stats;

use std::env;
use std::ffi::OsString;
use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::process::ExitCode;

use args::{Cli, Command};
use clap::Parser;
use launch::Opening;
use output::{Done, Failure};

use crate::engine::is_steering;
use crate::games::run::GameRun;
use crate::store::config::ConfigFile;
use crate::store::folder::Folder;
use crate::ui::Route;

pub fn main() -> ExitCode {
    let mut out = BufWriter::new(io::stdout());
    let done = parse().and_then(|cli| run(&mut out, cli)).and_then(|()| Ok(out.flush()?));
    done.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

/// clap's error messages repeat the arguments, which may hold escape codes. So the message is made
/// from a copy without them.
fn parse() -> Result<Cli, Failure> {
    let blank = |c: char| is_steering(c) && c.is_whitespace();
    let harmless = |arg: OsString| match arg.to_string_lossy() {
        text if text.contains(is_steering) => {
            text.replace(blank, " ").replace(is_steering, "\u{fffd}").into()
        }
        _ => arg.clone(),
    };
    Cli::try_parse().map_err(|why| {
        // This prints the error or the help, and exits. It returns only if the copy is valid.
        Cli::parse_from(env::args_os().map(harmless));
        Failure::bad_input(why.kind())
    })
}

fn run(out: &mut dyn Write, Cli { command, daily, options }: Cli) -> Done {
    let file = ConfigFile::locate(options.config.clone());
    let folder = Folder::locate(options.data_dir.clone());
    let edited = options.content.as_deref().map(config::load_content).transpose()?;
    let tables = edited.as_ref().map(|edited| edited.tables.clone()).unwrap_or_default();
    let opening = match command {
        Some(Command::Puzzle(ref choice)) if daily && choice.names_another_than_the_daily() => {
            return Err(Failure::bad_input(
                "--daily names today's puzzle, so it cannot go with --number, --mistake, --theme or --streak",
            ));
        }
        Some(ref command)
            if daily && !matches!(command, Command::Play { .. } | Command::Puzzle(_)) =>
        {
            return Err(Failure::bad_input(
                "--daily goes only with `play` and `puzzle`, or with no command",
            ));
        }
        None if daily => Opening::At(Route::PlayDaily(None)),
        None => Opening::Menu,
        Some(Command::Play { game, deal, daily: asked_here, date, delve, duel }) => {
            let daily = launch::daily_route(game, daily || asked_here, date)?;
            Opening::of_play(game, &deal, daily, &delve, &duel, &tables)?
        }
        Some(Command::Puzzle(mut choice)) => {
            choice.daily |= daily;
            if choice.json {
                return choice.print(out, &folder);
            }
            Opening::At(Route::Deal(choice.wanted()?))
        }
        Some(Command::Content(command)) => return config::content(out, &command),
        Some(Command::Resume { game }) => Opening::Resume(game),
        Some(Command::Replay { file: None, position, json }) => {
            return analysis::replay(out, &position.run(&tables)?.into(), json);
        }
        Some(Command::Replay { file: Some(path), json, .. }) => {
            let run = analysis::read_export(&path)?;
            if json || options.wants_plain() || !launch::has_terminal() {
                return analysis::replay(out, &run, json);
            }
            Opening::At(Route::Replay(Box::new(run), 0))
        }
        Some(Command::Solve { position, best, batch, json }) => {
            return analysis::solve(out, &position, &batch, &tables, best, json);
        }
        Some(Command::Hint { position, json }) => {
            return analysis::hint(out, &position.run(&tables)?, json);
        }
        Some(Command::Review { run, position, json }) => {
            let run: GameRun = match run.as_deref() {
                Some(file) if Path::new(file).exists() => analysis::read_export(Path::new(file))?,
                None if position.is_given() => position.run(&tables)?.into(),
                None => listings::latest_to_review(&folder)?,
                id => listings::finished_run(&folder, id)?,
            };
            return analysis::review(out, run.reviewable().map_err(Failure::bad_input)?, json);
        }
        Some(Command::Simulate(args)) => return simulate::run(out, &args, tables),
        Some(Command::Export { id }) => {
            let text = listings::finished_run(&folder, id.as_deref())?.export();
            let text = text.map_err(|why| Failure::Other(format!("not exported: {why}")))?;
            return Ok(write!(out, "{text}")?);
        }
        Some(Command::Stats { game, json }) => {
            return stats::stats(out, &folder, game, json);
        }
        Some(Command::Completions { shell }) => return manual::completions(out, shell),
        Some(Command::Man) => return manual::man(out),
        Some(Command::Daily) => {
            return stats::daily(out, &folder, options.ascii || options.wants_plain());
        }
        Some(Command::Scores(listing)) => return listings::scores(out, &folder, &listing),
        Some(Command::History(listing)) => return listings::history(out, &folder, &listing),
        Some(Command::Config(command)) => {
            return config::config(out, &file, options.config.is_some(), &command);
        }
    };
    launch::run(&options, file, folder, edited, opening)
}
