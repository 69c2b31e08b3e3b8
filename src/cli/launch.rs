//! Starting the game itself.

use std::env;
use std::io::{self, IsTerminal};

use super::args::Options;
use super::output::{self, Done, Failure};
use crate::app::effect::Effect;
use crate::app::intent::Notice;
use crate::app::model::Model;
use crate::app::msg::{Msg, News};
use crate::app::session::{Edited, Session, Terminal};
use crate::engine::any::GameId;
use crate::engine::rng::Seed;
use crate::runtime::program::Program;
use crate::runtime::{plain, tui};
use crate::store::config::ConfigFile;
use crate::store::data::Store;
use crate::store::folder::Folder;

pub enum Opening {
    Menu,
    With(Msg),
    Resume(Option<GameId>),
}

impl Options {
    pub fn wants_plain(&self) -> bool {
        self.plain || env::var_os("TERM").is_some_and(|term| term == "dumb")
    }

    fn terminal(&self) -> Terminal {
        let set = |name| env::var(name).ok().filter(|value| !value.is_empty());
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(set).unwrap_or_default();
        Terminal {
            no_colour: set("NO_COLOR").is_some(),
            ascii_asked: self.ascii,
            is_plain: self.wants_plain(),
            // Windows has no such locale, and its terminals all draw Unicode.
            lacks_unicode: cfg!(unix) && !locale.to_lowercase().replace('-', "").contains("utf8"),
        }
    }
}

pub fn has_terminal() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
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
        return Err(Failure::Other(
            "the game needs a terminal, but its input or output is not one; --plain plays through pipes".into(),
        ));
    }
    let unwritten =
        config.create().err().map(|trouble| format!("No config file was written: {trouble}."));
    let session = Session {
        settings: loaded.settings,
        played: folder.played(),
        edited,
        terminal: options.terminal(),
        ..Session::default()
    };
    let mut program = Program::new(Store::new(folder), config);
    let mut model = program.tick(Model::new(session, Seed(rand::random())));
    for news in program.perform(Effect::ListSaves) {
        model = program.send(model, Msg::Heard(news));
    }

    let mut messages = match opening {
        Opening::Menu => Vec::new(),
        Opening::With(msg) => vec![msg],
        Opening::Resume(game) => vec![resume(&mut program, &model, game)?],
    };
    // A message from the player clears the notice, so what start-up has to say comes after.
    let warnings = loaded
        .warnings
        .into_iter()
        .filter(|_| !options.wants_plain())
        .chain(unwritten)
        .chain(warning(model.notice.take()));
    let warnings = warnings.reduce(|all, next| format!("{all}\n{next}"));
    messages.extend(warnings.map(|text| Msg::Heard(News::Notice(Notice::Warning(text)))));

    let last = if options.wants_plain() {
        plain::run(program, model, messages)?
    } else {
        tui::run(program, model, messages).map_err(|why| Failure::Other(why.to_string()))?
    };
    warning(last.notice).into_iter().for_each(output::warn);
    Ok(())
}

fn resume(program: &mut Program, model: &Model, game: Option<GameId>) -> Result<Msg, Failure> {
    let wanted = model
        .session
        .saves
        .iter()
        .find(|save| game.is_none_or(|game| game == save.header.setup.game()));
    let mut trouble = warning(model.notice.clone());
    for news in
        wanted.map(|save| program.perform(Effect::Resume(save.header.id))).unwrap_or_default()
    {
        match news {
            News::Resumed(_) => return Ok(Msg::Heard(news)),
            News::Notice(notice) => trouble = warning(Some(notice)),
            _ => {}
        }
    }
    let none = "there is no unfinished run to resume, unless another window has it open";
    Err(Failure::Other(
        trouble.map_or(none.to_owned(), |trouble| format!("no run was resumed. {trouble}")),
    ))
}

fn warning(notice: Option<Notice>) -> Option<String> {
    if let Some(Notice::Warning(text)) = notice { Some(text) } else { None }
}
