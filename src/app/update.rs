//! The one way in which the Model changes.

use super::model::Model;
use super::{navigation, settings, start};
use crate::overlays::Pause;
use crate::screens::scores::Scores;
use crate::shell::{AnyMsg, Cmd, Input, Msg, Notice, ScreenEvent, Source};

pub fn update(mut model: Model, msg: Msg) -> (Model, Vec<Cmd>) {
    let cmds = match msg {
        Msg::Input(Input { source, msg }) => {
            model.notice.take_if(|_| source != Source::Runtime);
            return update(model, msg.into());
        }
        Msg::Screen(msg) => return route(model, &msg),

        Msg::Open(screen) => navigation::open(&mut model, screen),
        Msg::Replace(screen) => navigation::replace(&mut model, screen),
        Msg::Overlay(overlay) => navigation::cover(&mut model, overlay),
        Msg::Scores(table) => vec![Cmd::open(Scores::new(model.games, table))],
        Msg::Help => vec![Cmd::overlay(navigation::help(&model))],
        Msg::Pause => vec![Cmd::overlay(Pause)],
        Msg::Back => navigation::back(&mut model),
        Msg::Suspend => {
            let pause = model.running_clock().map(|_| Cmd::pause());
            pause.into_iter().chain([Cmd::Suspend]).collect()
        }
        Msg::Quit => navigation::leave_then(&mut model, Cmd::Exit),

        Msg::NewGame(game, seed) => {
            Vec::from_iter(model.games.get(&game).map(|game| game.new_game(seed, &model.session)))
        }
        Msg::Start(run) => navigation::leave_then(&mut model, start::draw(run)),
        Msg::Drawn { run, id, seed } => start::begin(&model, *run, id, seed),
        Msg::Abandon { old, new } => {
            start::abandon(&model, old).into_iter().chain([Cmd::start(*new)]).collect()
        }
        Msg::Resume(id) => navigation::leave_then(&mut model, Cmd::Resume(id)),
        Msg::Change(setting) => settings::change_with_care(&model.session.settings, setting),
        Msg::ChangeConfirmed(setting) => settings::change(&mut model.session.settings, setting),

        Msg::Session(change) => {
            model.session = model.session.with(change);
            Vec::new()
        }
        Msg::Notice(notice) => {
            // The first warning is usually the cause of the rest, so it stays.
            if !matches!(model.notice, Some(Notice::Warning(_))) {
                model.notice = Some(notice);
            }
            Vec::new()
        }
        Msg::AddWarning(mut text) => {
            if let Some(Notice::Warning(first)) = &model.notice {
                text = format!("{first}\n{text}");
            }
            model.notice = Some(Notice::Warning(text));
            Vec::new()
        }
        Msg::Tick(now) => {
            let millis = now.millis.saturating_sub(model.session.now.millis);
            model.session.now = now;
            let tick =
                model.running_clock().and_then(|_| model.screen.on(ScreenEvent::Tick(millis)));
            Vec::from_iter(tick.map(Cmd::Send))
        }
        Msg::Frame => Vec::from_iter(model.frame_message().map(Cmd::Send)),
    };
    (model, cmds)
}

/// Hands a message to the overlay if it is of the overlay's type, and otherwise to the screen.
fn route(mut model: Model, msg: &AnyMsg) -> (Model, Vec<Cmd>) {
    if let Some(overlay) = model.overlay.take_if(|overlay| overlay.accepts(msg)) {
        let (overlay, cmds) = overlay.update(msg, &model.session);
        return (Model { overlay: Some(overlay), ..model }, cmds);
    }
    let (screen, cmds) = model.screen.update(msg, &model.session);
    (Model { screen, ..model }, cmds)
}
