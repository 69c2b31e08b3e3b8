//! The command line.

mod args;
mod config;
mod deal;
mod launch;
mod listings;
mod output;
mod replay;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::Parser;

use crate::app::intent::Order;
use crate::rules::any::{AnySetup, GameId};
use crate::store::config::ConfigFile;
use crate::store::data::Folder;
use args::{Cli, Command};
use launch::Opening;
use output::{Done, Failure};

pub fn main() -> ExitCode {
    let mut out = BufWriter::new(io::stdout());
    let done = run(&mut out, Cli::parse()).and_then(|()| Ok(out.flush()?));
    done.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

fn run(out: &mut dyn Write, Cli { command, options }: Cli) -> Done {
    let file = ConfigFile::locate(options.config.clone());
    let folder = Folder::locate(options.data_dir.clone());
    let opening = match command {
        None => Opening::Menu,
        Some(Command::Play { game: GameId::Scoundrel, deal }) => {
            Opening::Start(Order::new(AnySetup::Scoundrel(deal.setup()), deal.seed))
        }
        Some(Command::Resume { game }) => Opening::Resume(game),
        Some(Command::Replay { position, json }) => return replay::run(out, &position, json),
        Some(Command::Scores(listing)) => return listings::scores(out, &folder, &listing),
        Some(Command::History(listing)) => return listings::history(out, &folder, &listing),
        Some(Command::Config(command)) => {
            return config::run(out, &file, options.config.is_some(), &command);
        }
    };
    launch::run(file, folder, opening)
}
