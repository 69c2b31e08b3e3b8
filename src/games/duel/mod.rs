//! Duel: three lanes, in which fallen creatures become equipment.

mod board;
pub mod bot;
mod form;
mod help;
mod options;
pub mod players;
pub mod rules;
mod text;

use clap::{ArgMatches, Args, FromArgMatches};

use self::options::Options;
use self::rules::{Duel, Setup, Tables};
use crate::engine::{Content, Fault, Faults, Record, Run, Status};
use crate::play::{EndText, Game, MenuEntry};

impl Game for Duel {
    type Board = board::Cursor;
    type Form = form::SetupForm;

    const MENU: MenuEntry = MenuEntry {
        picture: "Duel",
        note: "three lanes",
        about: "The fallen become equipment. Beat the computer or a friend.",
    };

    fn add_play_options(play: clap::Command) -> clap::Command {
        Options::augment_args(play.next_help_heading("Duel"))
    }

    fn chosen_setup(given: &ArgMatches, edited: &Content) -> Option<Result<Setup, String>> {
        let options =
            Options::from_arg_matches(given).ok().filter(|it| *it != Options::default())?;
        let tables = Tables::read(&Tables::built_in_content().edited(edited));
        Some(tables.map_err(|faults| faults.to_string()).and_then(|it| options.setup(&it)))
    }

    fn arguments(run: &Run<Self>, _: &Record) -> Option<String> {
        let options = options::arguments(run.setup(), &run.game().tables);
        Some(format!("duel{options} --seed {}", run.header().seed))
    }

    fn all_content() -> Content {
        Tables::built_in_content().with(Tables::gauntlet_content())
    }

    /// A folder with creatures of its own, and no gauntlet for them, is good for single duels.
    fn check_content(content: &Content) -> Result<(), Faults> {
        let built_in = Tables::gauntlet_content();
        let has_own_gauntlet = built_in.edited(content) != built_in;
        if has_own_gauntlet { Tables::read_for_gauntlet(content) } else { Tables::read(content) }
            .map(drop)
    }

    fn content_warnings(content: &Content) -> Vec<Fault> {
        let why = "the built-in gauntlet does not fit these creatures, and cannot be played";
        let is_unfit = Tables::read_for_gauntlet(content).is_err();
        Vec::from_iter(is_unfit.then(|| Fault::in_file("duel_creatures.csv", why)))
    }

    fn end_text(run: &Run<Self>, record: &Record) -> EndText {
        let winner = match record.status {
            Status::Won => Some("1 WINS"),
            Status::Lost => Some("2 WINS"),
            Status::Drawn | Status::Retreated | Status::Abandoned => None,
        };
        EndText {
            winner: winner.filter(|_| run.game().is_between_people()),
            ..EndText::usual(record)
        }
    }
}
