//! The command line.

mod analysis;
mod args;
mod batch;
mod config;
mod content;
mod deal;
mod launch;
mod listings;
mod manual;
mod output;
mod progress;
mod replay;
mod simulate;
mod stats;

use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::process::ExitCode;

use clap::Parser;

use crate::app::intent::{Order, Route};
use crate::app::msg::Msg;
use crate::engine::any::AnySetup;
use crate::engine::export;
use crate::store::config::ConfigFile;
use crate::store::folder::Folder;
use args::{Cli, Command};
use launch::Opening;
use output::{Done, Failure};

pub fn main() -> ExitCode {
    let mut out = BufWriter::new(io::stdout());
    let done = run(&mut out, Cli::parse()).and_then(|()| Ok(out.flush()?));
    done.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

fn run(out: &mut dyn Write, Cli { command, daily, options }: Cli) -> Done {
    let file = ConfigFile::locate(options.config.clone());
    let folder = Folder::locate(options.data_dir.clone());
    let edited = options.content.as_deref().map(content::load).transpose()?;
    let tables = edited.as_ref().map(|edited| edited.tables.clone()).unwrap_or_default();
    let todays_deal = || Opening::With(Msg::Open(Route::Daily { play: true }));
    let opening = match command {
        None if daily => todays_deal(),
        None => Opening::Menu,
        Some(Command::Play { game, deal, daily: asked_here }) => {
            match (deal.setup_of(game)?, daily || asked_here) {
                (setup, true) if setup == AnySetup::default() && deal.seed.is_none() => {
                    todays_deal()
                }
                (_, true) => {
                    return Err(Failure::bad_input(
                        "the daily deal is classic Scoundrel, on a seed of its own",
                    ));
                }
                (AnySetup::Expedition(_), _) if deal.seed.is_none() => {
                    Opening::With(Msg::Open(Route::Town))
                }
                (setup, _) => Opening::With(Msg::Start(Order::new(setup, deal.seed))),
            }
        }
        Some(Command::Content(command)) => return content::run(out, &command),
        Some(Command::Resume { game }) => Opening::Resume(game),
        Some(Command::Replay { file: None, position, json }) => {
            return replay::print(out, &position.run(&tables)?, json);
        }
        Some(Command::Replay { file: Some(path), json, .. }) => {
            let run = replay::read(&path)?;
            if json || options.wants_plain() || !launch::has_terminal() {
                return replay::print(out, &run, json);
            }
            Opening::With(Msg::Open(Route::Replay(Box::new(run), 0)))
        }
        Some(Command::Solve { position, best, batch, json }) => {
            return analysis::solve(out, &position, &batch, best, json);
        }
        Some(Command::Hint { position, json }) => {
            return analysis::hint(out, &position.run(&tables)?, json);
        }
        Some(Command::Review { run, position, json }) => {
            let run = match run.as_deref() {
                Some(file) if Path::new(file).exists() => replay::read(Path::new(file))?,
                None if position.is_given() => position.run(&tables)?,
                id => listings::finished_run(&folder, id)?,
            };
            return analysis::review(out, &run, json);
        }
        Some(Command::Simulate(args)) => return simulate::run(out, &args, &tables),
        Some(Command::Export { id }) => {
            return Ok(write!(
                out,
                "{}",
                export::write(&listings::finished_run(&folder, id.as_deref())?)
            )?);
        }
        Some(Command::Stats { game, json }) => return stats::stats(out, &folder, game, json),
        Some(Command::Completions { shell }) => return manual::completions(out, shell),
        Some(Command::Man) => return manual::man(out),
        Some(Command::Daily) => return stats::daily(out, &folder),
        Some(Command::Scores(listing)) => return listings::scores(out, &folder, &listing),
        Some(Command::History(listing)) => return listings::history(out, &folder, &listing),
        Some(Command::Config(command)) => {
            return config::run(out, &file, options.config.is_some(), &command);
        }
    };
    launch::run(&options, file, folder, edited, opening)
}
