//! The command line's grammar.

use std::path::PathBuf;

use clap::builder::PossibleValuesParser;
use clap::{Args, Parser, Subcommand};
use clap_complete::Shell;
use itertools::Itertools;
use jiff::civil::Date;

use super::deal::{DEAL_OPTIONS, Deal, PositionArgs};
use crate::bot::players::Player;
use crate::engine::{Game, Tactics, Word};
use crate::games::{crawl, delve, duel, expedition, one_of};
use crate::progress::daily::read_date;
use crate::progress::puzzles::Theme;

pub fn examples() -> String {
    let examples = [
        ("", "Open the start menu"),
        ("play --rules strict", "Go straight into a new game"),
        ("play delve", "Or into a run of six floors"),
        ("play keep", "Or into one of the other games"),
        ("puzzle", "Solve the next puzzle"),
        ("resume", "Go on with the run played last"),
        (r#"replay --deck "5D 8S" --moves 5D"#, "Tell a game move by move"),
        ("solve --seed 7 --best", "Find the highest score of a deal"),
        ("simulate duel --games 200", "Let the computer play"),
        ("scores --json", "Print the high scores for a script"),
    ];
    let lines = examples.map(|(command, purpose)| format!("  scoundrel {command:34}{purpose}"));
    format!("Examples:\n{}", lines.join("\n"))
}

fn any_player() -> PossibleValuesParser {
    PossibleValuesParser::new(Game::ALL.iter().flat_map(|&game| players(game)).unique())
}

/// What `--player` can name in a game.
pub fn players(game: Game) -> Vec<&'static str> {
    match game {
        Game::Scoundrel | Game::Delve => Player::words(),
        Game::Duel => duel::players::Player::words(),
        Game::Expedition | Game::Caverns | Game::Keep => Tactics::words(),
    }
}

/// A card dungeon for the terminal: Scoundrel and its long game Delve, with a solver, a coach and four more games.
#[derive(Debug, Parser)]
#[command(name = "scoundrel", bin_name = "scoundrel", version, after_help = examples())]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// Play today's deal
    #[arg(long)]
    pub daily: bool,
    #[command(flatten)]
    pub options: Options,
}

#[derive(Debug, Args)]
#[command(next_help_heading = "Options for every command")]
pub struct Options {
    /// Use another config file
    #[arg(
        long,
        global = true,
        value_name = "FILE",
        env = "SCOUNDREL_CONFIG",
        hide_env_values = true
    )]
    pub config: Option<PathBuf>,
    /// Keep saves and history in another folder
    #[arg(
        long,
        global = true,
        value_name = "DIR",
        env = "SCOUNDREL_DATA_DIR",
        hide_env_values = true
    )]
    pub data_dir: Option<PathBuf>,
    /// Play with the edited tables in this folder, as practice
    #[arg(long, global = true, value_name = "DIR")]
    pub content: Option<PathBuf>,
    /// Play in lines of words, for screen readers and pipes
    #[arg(long, global = true)]
    pub plain: bool,
    /// Draw with ASCII alone
    #[arg(long, global = true)]
    pub ascii: bool,
}

// Deferred, so that starting the game does not build the options of every other command.
#[derive(Debug, Subcommand)]
#[command(defer = true)]
pub enum Command {
    /// Start a new game
    Play {
        /// Which game
        #[arg(default_value_t = Game::Scoundrel, ignore_case = true, value_parser = one_of::<Game>())]
        game: Game,
        #[command(flatten)]
        deal: Deal,
        /// Play today's deal, which is the same for everyone
        #[arg(long, conflicts_with_all = DEAL_OPTIONS)]
        daily: bool,
        /// With --daily, the day whose deal to play, as in 2026-03-01. A past day's is practice
        #[arg(long, value_name = "DATE", value_parser = read_date)]
        date: Option<Date>,
        #[command(flatten)]
        delve: delve::options::Options,
        #[command(flatten)]
        duel: duel::options::PlayOptions,
    },
    /// Solve a puzzle: the next that suits your puzzle rating, unless another is named
    Puzzle(PuzzleChoice),
    /// Go on with the unfinished run played last
    Resume {
        /// Look only among this game's runs
        #[arg(ignore_case = true, value_parser = one_of::<Game>())]
        game: Option<Game>,
    },
    /// Open an exported run, or tell a deal move by move
    Replay {
        /// A file made by `export`
        #[arg(conflicts_with_all = DEAL_OPTIONS, conflicts_with = "moves")]
        file: Option<PathBuf>,
        #[command(flatten)]
        position: PositionArgs,
        /// Print only the last position, as JSON
        #[arg(long)]
        json: bool,
    },
    /// Prove whether a position can be won, seeing the whole deck
    Solve {
        #[command(flatten)]
        position: PositionArgs,
        /// Find the highest score that can be reached
        #[arg(long)]
        best: bool,
        #[command(flatten)]
        batch: Batch,
        /// Print the answer as JSON
        #[arg(long)]
        json: bool,
    },
    /// Ask the coach, who sees only what a player sees
    Hint {
        #[command(flatten)]
        position: PositionArgs,
        /// Print the advice as JSON
        #[arg(long)]
        json: bool,
    },
    /// Grade every decision of a game of Scoundrel: the latest, unless another is named
    Review {
        /// An id from `history`, or a file made by `export`
        #[arg(conflicts_with_all = ["seed", "deck", "rules", "moves", "life", "without", "winnable", "stake"])]
        run: Option<String>,
        #[command(flatten)]
        position: PositionArgs,
        /// Print the review as JSON
        #[arg(long)]
        json: bool,
    },
    /// Let a computer player play many games
    Simulate(Simulate),
    /// Print the high scores
    Scores(Listing),
    /// Print every finished run, oldest first
    History(Listing),
    /// Print win rates, streaks and causes of death
    Stats {
        /// Count only this game's runs
        #[arg(ignore_case = true, value_parser = one_of::<Game>())]
        game: Option<Game>,
        /// Print them as JSON
        #[arg(long)]
        json: bool,
    },
    /// Print today's daily results, to paste to friends
    Daily,
    /// Print a finished run as text that `replay` opens
    Export {
        /// Its id in `history`, or the start of that; the latest run if left out
        id: Option<String>,
    },
    /// Find, show or check the config file
    #[command(subcommand)]
    Config(ConfigCommand),
    /// Export or check the tables of cards, enemies and the rest
    #[command(subcommand)]
    Content(ContentCommand),
    /// Print the completions for a shell
    Completions { shell: Shell },
    /// Print the manual page, in roff
    Man,
}

#[derive(Debug, Subcommand)]
pub enum ContentCommand {
    /// Write the built-in tables to a folder, to be edited
    Export { dir: PathBuf },
    /// Name the file, row and field of each fault in a folder's tables
    Check { dir: PathBuf },
}

#[derive(Debug, Args)]
pub struct PuzzleChoice {
    /// The puzzle of this number, from 1
    #[arg(long, value_name = "N")]
    pub number: Option<usize>,
    /// Today's puzzle, which is the same for everyone
    #[arg(long, conflicts_with = "number")]
    pub daily: bool,
    /// A mistake from one of your own games
    #[arg(long, conflicts_with_all = ["number", "daily", "json"])]
    pub mistake: bool,
    /// Practise a theme: skip, bare, drink, order or carry; your weakest if left out
    #[arg(long, value_name = "THEME", value_parser = Theme::named)]
    #[arg(conflicts_with_all = ["number", "daily", "mistake"])]
    pub theme: Option<Option<Theme>>,
    /// Go on with the streak: puzzles that get harder until the first miss
    #[arg(long, conflicts_with_all = ["number", "daily", "mistake", "theme"])]
    pub streak: bool,
    /// Print the puzzle as JSON, and do not play it
    #[arg(long)]
    pub json: bool,
}

#[derive(Debug, Args)]
pub struct Batch {
    /// Take one deck a line from this file, and print one JSON object a line
    #[arg(long, value_name = "FILE", conflicts_with = "deck")]
    pub decks: Option<PathBuf>,
    /// Use this many cores; all of them if left out
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
}

#[derive(Debug, Args)]
pub struct Simulate {
    /// Which game
    #[arg(default_value_t = Game::Scoundrel, ignore_case = true, value_parser = one_of::<Game>())]
    pub game: Game,
    /// Who plays. Every game has random, greedy and best
    #[arg(long, default_value = "best", ignore_case = true, value_parser = any_player())]
    pub player: String,
    /// How many games
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..))]
    pub games: u32,
    #[command(flatten)]
    pub deal: Deal,
    #[command(flatten)]
    pub batch: Batch,
    /// Print the totals as JSON
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub delve: delve::options::Options,
    #[command(flatten)]
    pub expedition: expedition::players::Options,
    #[command(flatten)]
    pub duel: duel::players::Options,
    #[command(flatten)]
    pub keep: crawl::players::KeepOptions,
}

#[derive(Debug, Args)]
pub struct Listing {
    /// List only this game's runs
    #[arg(ignore_case = true, value_parser = one_of::<Game>())]
    pub game: Option<Game>,
    /// Print an array of runs as JSON
    #[arg(long)]
    pub json: bool,
    /// Print the runs as CSV
    #[arg(long, conflicts_with = "json")]
    pub csv: bool,
}

#[derive(Debug, Subcommand)]
pub enum ConfigCommand {
    /// Print where the file is
    Path,
    /// Print the settings in force, as TOML
    Show,
    /// Say what is wrong with the file
    Check,
}
