//! The one way in which the Model changes.

use super::model::Model;
use super::{input, navigation, settings, start};
use crate::overlays::Pause;
use crate::screens::records::Records;
use crate::shell::{AnyMsg, AppMsg, Cmd, Notice, ScreenEvent};

pub fn update(mut model: Model, msg: AppMsg) -> (Model, Vec<Cmd>) {
    let cmds = match msg {
        AppMsg::Input(input) => Vec::from_iter(input::receive(&mut model, input)),
        AppMsg::ReleaseKey => Vec::from_iter(model.repeat.release().map(Cmd::Send)),
        AppMsg::Screen(msg) => return route(model, &msg),

        AppMsg::Open(screen) => navigation::open(&mut model, screen),
        AppMsg::Replace(screen) => navigation::replace(&mut model, screen),
        AppMsg::Overlay(overlay) => navigation::cover(&mut model, overlay),
        AppMsg::Scores(table) => vec![Cmd::open(Records::new(model.games, table))],
        AppMsg::Help => vec![Cmd::overlay(navigation::help(&model))],
        AppMsg::Pause => vec![Cmd::overlay(Pause)],
        AppMsg::Back => navigation::back(&mut model),
        AppMsg::Repaint => vec![Cmd::Repaint],
        AppMsg::Suspend => {
            let pause = model.running_clock().map(|_| Cmd::pause());
            pause.into_iter().chain([Cmd::Suspend]).collect()
        }
        AppMsg::Quit => navigation::leave_then(&mut model, Cmd::Exit),

        AppMsg::NewGame(game, seed) => {
            Vec::from_iter(model.games.get(&game).map(|game| game.new_game(seed, &model.session)))
        }
        AppMsg::Start(run) => navigation::leave_then(&mut model, start::draw(run)),
        AppMsg::Drawn { run, id, seed } => start::begin(&model, *run, id, seed),
        AppMsg::Abandon { old, new } => {
            start::abandon(&model, old).into_iter().chain([Cmd::start(*new)]).collect()
        }
        AppMsg::Resume(id) => navigation::leave_then(&mut model, Cmd::Resume(id)),
        AppMsg::Change(setting) => settings::change_with_care(&model.session.settings, setting),
        AppMsg::ChangeConfirmed(setting) => settings::change(&mut model.session.settings, setting),

        AppMsg::Session(change) => {
            model.session = model.session.with(change);
            Vec::new()
        }
        AppMsg::Notice(notice) => {
            // The first warning is usually the cause of the rest, so it stays.
            if !matches!(model.notice, Some(Notice::Warning(_))) {
                model.notice = Some(notice);
            }
            Vec::new()
        }
        AppMsg::AddWarning(mut text) => {
            if let Some(Notice::Warning(first)) = &model.notice {
                text = format!("{first}\n{text}");
            }
            model.notice = Some(Notice::Warning(text));
            Vec::new()
        }
        AppMsg::Tick(now) => {
            let millis = now.millis.saturating_sub(model.session.now.millis);
            model.session.now = now;
            let tick =
                model.running_clock().and_then(|_| model.screen.on(ScreenEvent::Tick(millis)));
            let release =
                (model.repeat.wait(now.millis) == Some(0)).then(|| Cmd::send(AppMsg::ReleaseKey));
            tick.map(Cmd::Send).into_iter().chain(release).collect()
        }
        AppMsg::Frame => Vec::from_iter(model.frame_message().map(Cmd::Send)),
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
