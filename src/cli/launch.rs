//! Starting the game itself.

use std::env;
use std::io;
use std::sync::Arc;

use crossterm::tty::IsTty;
use termprofile::{DetectorSettings, TermProfile, TermVars};

use super::args::Options;
use super::output::{self, Done, Failure};
use crate::engine::{GameId, Seed};
use crate::games::scoundrel::daily::Daily;
use crate::games::scoundrel::dealer::{Dealer, Wanted};
use crate::runtime::clock::Clock;
use crate::runtime::program::Program;
use crate::runtime::{plain, tui};
use crate::shell::{AnyScreen, AppMsg, Edited, Notice, Session, Terminal};
use crate::store::config::ConfigFile;
use crate::store::folder::Folder;
use crate::widgets::Depth;

pub enum Opening {
    Menu,
    Daily,
    With(AppMsg),
    Resume(Option<GameId>),
}

impl Opening {
    pub fn dealing(wanted: Wanted) -> Self {
        Self::With(AppMsg::Open(AnyScreen::new(Dealer::new(wanted))))
    }
}

impl Options {
    pub fn wants_plain(&self) -> bool {
        self.plain || env::var_os("TERM").is_some_and(|term| term == "dumb")
    }

    fn terminal(&self) -> Terminal {
        let set = |name| env::var(name).ok().filter(|value| !value.is_empty());
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(set).unwrap_or_default();
        Terminal {
            depth: colour_depth(),
            no_colour: set("NO_COLOR").is_some(),
            ascii_asked: self.ascii,
            is_plain: self.wants_plain(),
            // Windows has no such locale, and its terminals all draw Unicode.
            lacks_unicode: cfg!(unix) && !locale.to_lowercase().replace('-', "").contains("utf8"),
        }
    }
}

fn colour_depth() -> Depth {
    // Asking tmux would start a process before the first frame.
    let mut vars =
        TermVars::from_env(&io::stdout(), DetectorSettings::new().enable_tmux_info(false));
    // These tell what a build server's log can show, which says nothing of a terminal.
    vars.special = Default::default();
    match TermProfile::detect_with_vars(vars) {
        TermProfile::TrueColor => Depth::True,
        TermProfile::Ansi256 => Depth::Indexed,
        TermProfile::Ansi16 | TermProfile::NoColor | TermProfile::NoTty => Depth::Basic,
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
    let today = program.model().session.today();
    let first = match opening {
        Opening::Menu => None,
        Opening::Daily => Some(AppMsg::Open(AnyScreen::new(Daily::to_play(today)))),
        Opening::With(msg) => Some(msg),
        Opening::Resume(game) => resume(&mut program, game).map(|()| None)?,
    };
    // Plain mode has already had the config's warnings, on standard error.
    let warnings = loaded.warnings.into_iter().filter(|_| !options.wants_plain());
    let warnings = warnings.chain(unwritten).reduce(|all, next| all + "\n" + &next);
    let opening = first.into_iter().chain(warnings.map(AppMsg::AddWarning)).collect();

    let mut program = if options.wants_plain() {
        plain::run(program, opening)?
    } else {
        tui::run(program, opening).map_err(|why| Failure::Other(why.to_string()))?
    };
    // The player has had no chance to see this one.
    warning(&program).into_iter().chain(program.close()).for_each(output::warn);
    Ok(())
}

fn resume(program: &mut Program, game: Option<GameId>) -> Done {
    let saves = &program.model().session.saves;
    if let Some(save) =
        saves.iter().find(|save| game.as_ref().is_none_or(|game| *game == save.header.game))
    {
        program.send(AppMsg::Resume(save.header.id));
    }
    if !program.model().is_at_menu() {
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
