//! Starting the game itself.

use std::env;
use std::io::{self, IsTerminal};
use std::sync::Arc;

use crossterm::tty::IsTty;
use jiff::civil::Date;

use super::args::Options;
use super::deal::{self, Deal, today};
use super::environment;
use super::output::{self, Done, Failure};
use crate::app::Msg;
use crate::app::page::Page;
use crate::engine::{Content, Game, Seed};
use crate::games::delve::options::Options as DelveOptions;
use crate::games::duel::options::PlayOptions;
use crate::progress::daily::check_has_come;
use crate::rules::Setup;
use crate::runtime::program::{Clock, Program};
use crate::runtime::{plain, tui};
use crate::store::config::ConfigFile;
use crate::store::folder::Folder;
use crate::ui::{DelveWanted, Edited, Notice, Route, Session, Terminal, Wanted};

pub enum Opening {
    Menu,
    At(Route),
    /// The unfinished run played last, of this game or of any.
    Resume(Option<Game>),
}

impl Opening {
    /// For `scoundrel play`.
    pub fn of_play(
        game: Game,
        deal: &Deal,
        daily: Option<Route>,
        delve: &DelveOptions,
        duel: &PlayOptions,
        edited: &Content,
    ) -> Result<Self, Failure> {
        deal::check_deal(deal, game)?;
        let setup = deal.setup(edited).map_err(Failure::BadInput)?;
        let has_delve_options = *delve != DelveOptions::default();
        for (owner, has_options) in
            [(Game::Delve, has_delve_options), (Game::Duel, *duel != PlayOptions::default())]
        {
            if has_options && game != owner {
                let why = format!("some of these options are for {owner}, not {game}");
                return Err(Failure::BadInput(why));
            }
        }
        let is_usual = matches!(game, Game::Scoundrel | Game::Delve)
            && setup == Setup::default()
            && deal.seed.is_none()
            && !has_delve_options;
        let route = match game {
            _ if is_usual && let Some(route) = daily => route,
            Game::Delve if daily.is_some() => {
                return Err(Failure::bad_input(
                    "the daily Delve has its own hero, depth and wares",
                ));
            }
            _ if daily.is_some() => {
                return Err(Failure::bad_input(
                    "the daily deal is classic Scoundrel, on a seed of its own",
                ));
            }
            Game::Delve => {
                let choice = delve.choice(edited).map_err(Failure::BadInput)?;
                Route::PlayDelve(DelveWanted::Run(choice, deal.seed))
            }
            Game::Duel => {
                Route::play(duel.setup(edited).map_err(Failure::BadInput)?.into(), deal.seed)
            }
            Game::Scoundrel if deal.has_choices() => {
                // A deal that cannot be made is bad input, and not a notice on the menu.
                deal::deal(deal, edited)?;
                match setup.stake {
                    Some(number) => Route::Deal(Wanted::Stake(number, deal.seed)),
                    None => Route::play(setup.into(), deal.seed),
                }
            }
            _ => Route::play_usual(game, deal.seed),
        };
        Ok(Self::At(route))
    }
}

/// Where `--daily` and `--date` lead, if they are given.
pub fn daily_route(
    game: Game,
    is_daily: bool,
    date: Option<Date>,
) -> Result<Option<Route>, Failure> {
    match (is_daily, date) {
        (false, None) => return Ok(None),
        (false, Some(_)) => {
            return Err(Failure::bad_input("--date names a daily deal, so it needs --daily"));
        }
        (true, Some(date)) => check_has_come(date, today()).map_err(Failure::BadInput)?,
        (true, None) => {}
    }
    Ok(Some(match game {
        Game::Delve => Route::PlayDelve(DelveWanted::Daily(date)),
        _ => Route::PlayDaily(date),
    }))
}

impl Options {
    pub fn wants_plain(&self) -> bool {
        self.plain || env::var_os("TERM").is_some_and(|term| term == "dumb")
    }

    fn terminal(&self) -> Terminal {
        let variable = |name: &str| env::var(name).unwrap_or_default();
        Terminal {
            ascii_asked: self.ascii,
            is_plain: self.wants_plain(),
            is_script: self.wants_plain() && !io::stdin().is_terminal(),
            ..environment::terminal(variable, cfg!(windows))
        }
    }
}

/// The standard library's test would also pass Git Bash's pipes, from which no key can be read.
pub fn has_terminal() -> bool {
    io::stdin().is_tty() && io::stdout().is_tty()
}

pub fn run(
    options: &Options,
    config: ConfigFile,
    folder: Folder,
    edited: Option<Edited>,
    opening: Opening,
) -> Done {
    let loaded = super::config::load(&config)?;
    if !options.wants_plain() && !has_terminal() {
        let git_bash = if cfg!(windows) { "; in Git Bash, run `winpty scoundrel`" } else { "" };
        return Err(Failure::Other(format!(
            "the game needs a terminal, but its input or output is not one; --plain plays through pipes{git_bash}"
        )));
    }
    let unwritten =
        config.create().err().map(|error| format!("The config file is not saved: {error}."));
    let session = Session {
        edited: edited.map(Arc::new),
        terminal: options.terminal(),
        ..Session::new(loaded.settings)
    };
    let mut program = Program::new(session, folder, config, Clock::system(), Seed(rand::random()));

    let first = match opening {
        Opening::Menu => None,
        Opening::At(route) => Some(Msg::Go(route)),
        Opening::Resume(game) => resume(&mut program, game).map(|()| None)?,
    };
    // Plain mode has already had the config's warnings, on standard error.
    let warnings = if options.wants_plain() { Vec::new() } else { loaded.warnings };
    let warnings = warnings.into_iter().chain(unwritten).map(Msg::Warn);
    let opening = first.into_iter().chain(warnings).collect();

    let mut program = if options.wants_plain() {
        plain::run(program, opening)?
    } else {
        tui::run(program, opening).map_err(|why| Failure::Other(why.to_string()))?
    };
    // The player has had no chance to see this one.
    warning(&program).into_iter().chain(program.close()).for_each(output::warn);
    Ok(())
}

fn resume(program: &mut Program, game: Option<Game>) -> Done {
    let saves = &program.model().session.saves;
    if let Some(save) = saves.iter().find(|save| game.is_none_or(|game| game == save.header.game)) {
        program.send(Msg::Go(Route::Resume(save.header.id)));
    }
    if !matches!(program.model().page, Page::Menu(_)) {
        return Ok(());
    }
    let none = "there is no unfinished run to resume, unless another window has it open";
    Err(Failure::Other(
        warning(program).map_or(none.to_owned(), |why| format!("no run was resumed. {why}")),
    ))
}

fn warning(program: &Program) -> Option<String> {
    if let Some(Notice::Warning(text)) = &program.model().notice {
        Some(text.clone())
    } else {
        None
    }
}
