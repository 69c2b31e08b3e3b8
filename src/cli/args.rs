//! The command line's grammar.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand};
use clap_complete::Shell;

use crate::engine::any::GameId;
use crate::engine::rng::Seed;
use crate::engine::text::Word;
use crate::games::expedition::bot::Greed;
use crate::games::expedition::rules::Size;
use crate::games::scoundrel::rules::{Deck, RuleSet};
use crate::players::simulation::Player;

pub const EXAMPLES: &str = "\
Examples:
  scoundrel                                   Open the start menu
  scoundrel play --rules strict               Go straight into a new game
  scoundrel play keep                         Or into another of the games
  scoundrel resume                            Go on with the run played last
  scoundrel replay --deck \"5D 8S\" --moves 5D  Tell a game move by move
  scoundrel solve --seed 7 --best             Find the highest score of a deal
  scoundrel simulate duel --games 200         Let the computer play
  scoundrel scores --json                     Print the high scores for a script";

/// Lists the words in the help and the completions.
fn one_of<T>() -> impl TypedValueParser<Value = T>
where
    T: Word + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(T::words()).try_map(|word| T::read(&word))
}

/// A card dungeon for the terminal: Scoundrel, with a solver and a coach, and four more games.
#[derive(Debug, Parser)]
#[command(name = "scoundrel", version, after_help = EXAMPLES)]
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

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Start a new game
    Play {
        /// Which game
        #[arg(default_value_t, ignore_case = true, value_parser = one_of::<GameId>())]
        game: GameId,
        #[command(flatten)]
        deal: Deal,
        /// Play today's deal, which is the same for everyone
        #[arg(long, conflicts_with_all = ["seed", "deck", "rules", "endless", "merchants"])]
        daily: bool,
    },
    /// Go on with the unfinished run played last
    Resume {
        /// Look only among this game's runs
        #[arg(ignore_case = true, value_parser = one_of::<GameId>())]
        game: Option<GameId>,
    },
    /// Open an exported run, or tell a deal move by move
    Replay {
        /// A file made by `export`
        #[arg(conflicts_with_all = ["seed", "deck", "rules", "endless", "merchants", "moves"])]
        file: Option<PathBuf>,
        #[command(flatten)]
        position: Position,
        /// Print only the last position, as JSON
        #[arg(long)]
        json: bool,
    },
    /// Prove whether a position can be won, seeing the whole deck
    Solve {
        #[command(flatten)]
        position: Position,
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
        position: Position,
        /// Print the advice as JSON
        #[arg(long)]
        json: bool,
    },
    /// Grade every decision of a run: the latest, unless another is named
    Review {
        /// An id from `history`, or a file made by `export`
        #[arg(conflicts_with_all = ["seed", "deck", "rules", "moves"])]
        run: Option<String>,
        #[command(flatten)]
        position: Position,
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
        #[arg(ignore_case = true, value_parser = one_of::<GameId>())]
        game: Option<GameId>,
        /// Print them as JSON
        #[arg(long)]
        json: bool,
    },
    /// Print today's daily result, to paste to friends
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

#[derive(Debug, Clone, Args)]
pub struct Deal {
    /// Shuffle with this number
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub seed: Option<Seed>,
    /// Deal these cards, top first, as in "7D QS 10H"
    #[arg(long, value_name = "CARDS")]
    pub deck: Option<Deck>,
    /// The rule set; classic if left out
    #[arg(long, value_name = "SET", ignore_case = true, value_parser = one_of::<RuleSet>())]
    pub rules: Option<RuleSet>,
    /// Reshuffle a cleared dungeon, and play until death
    #[arg(long)]
    pub endless: bool,
    /// Shuffle in two jokers, which give boons and banes
    #[arg(long)]
    pub merchants: bool,
}

#[derive(Debug, Args)]
pub struct Position {
    #[command(flatten)]
    pub deal: Deal,
    /// Make these moves first, as in "7D bare:QS skip"
    #[arg(long, value_name = "MOVES")]
    pub moves: Option<String>,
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
    #[arg(default_value_t, ignore_case = true, value_parser = one_of::<GameId>())]
    pub game: GameId,
    /// Who plays. Only a duel has easy, normal and hard
    #[arg(long, default_value = "best", ignore_case = true, value_parser = one_of::<Player>())]
    pub player: Player,
    /// In a duel, the other player; random if left out. Seats alternate
    #[arg(long, ignore_case = true, value_parser = one_of::<Player>())]
    pub opponent: Option<Player>,
    /// In a duel, the player's deck and the opponent's, as in Fang,Shell; every pairing if left out
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    pub pairing: Vec<String>,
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
    pub expedition: Expedition,
}

#[derive(Debug, Default, PartialEq, Args)]
#[command(next_help_heading = "Expedition")]
pub struct Expedition {
    /// The rank of the dungeon, and of a player with a deck to match
    #[arg(long, value_name = "N")]
    pub rank: Option<usize>,
    /// The size of the dungeon
    #[arg(long, ignore_case = true, value_parser = one_of::<Size>())]
    pub size: Option<Size>,
    /// How much loot to take
    #[arg(long, ignore_case = true, value_parser = one_of::<Greed>())]
    pub greed: Option<Greed>,
    /// Retreat when hurt, and collect loot late
    #[arg(long)]
    pub cautious: bool,
    /// Use the starting deck, whatever the rank
    #[arg(long)]
    pub starting_deck: bool,
    /// Play whole campaigns; one that reaches the ending is a win
    #[arg(long, conflicts_with_all = ["rank", "size", "starting_deck"])]
    pub campaign: bool,
}

#[derive(Debug, Args)]
pub struct Listing {
    /// List only this game's runs
    #[arg(ignore_case = true, value_parser = one_of::<GameId>())]
    pub game: Option<GameId>,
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
