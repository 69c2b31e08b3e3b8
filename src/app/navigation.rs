//! Going from screen to screen.

use super::model::Model;
use crate::overlays::Help;
use crate::screens::menu::Menu;
use crate::shell::{AnyScreen, Cmd, Manual, Page, ScreenEvent};

pub fn open(model: &mut Model, screen: AnyScreen) -> Vec<Cmd> {
    let mut cmds = leave(model);
    model.previous.push(model.screen.clone());
    cmds.extend(show(model, screen));
    cmds
}

pub fn replace(model: &mut Model, screen: AnyScreen) -> Vec<Cmd> {
    let mut cmds = leave(model);
    model.previous.clear();
    cmds.extend(show(model, screen));
    cmds
}

pub fn cover(model: &mut Model, overlay: AnyScreen) -> Vec<Cmd> {
    model.overlay = Some(overlay);
    model.changes += 1;
    Vec::new()
}

pub fn back(model: &mut Model) -> Vec<Cmd> {
    if model.overlay.take().is_some() {
        model.changes += 1;
        return Vec::new();
    }
    match model.previous.pop() {
        Some(screen) if model.is_in_a_run() => {
            let mut cmds = leave_then(model, Cmd::ListSaves);
            cmds.extend(show(model, screen));
            cmds
        }
        Some(screen) => Vec::from_iter(show(model, screen)),
        None if model.is_at_menu() => vec![Cmd::Exit],
        None => {
            let cmds = leave_then(model, Cmd::ListSaves);
            show(model, AnyScreen::new(Menu::new(model.games)));
            cmds
        }
    }
}

pub fn leave_then(model: &mut Model, next: Cmd) -> Vec<Cmd> {
    leave(model).into_iter().chain([next]).collect()
}

/// Lets a run in play put itself away. The menu takes its place.
fn leave(model: &mut Model) -> Vec<Cmd> {
    let Some(msg) = model.screen.on(ScreenEvent::Leave) else { return Vec::new() };
    let (_, cmds) = model.screen.clone().update(&msg, &model.session);
    show(model, AnyScreen::new(Menu::new(model.games)));
    cmds
}

fn show(model: &mut Model, screen: AnyScreen) -> Option<Cmd> {
    model.screen = screen;
    model.overlay = None;
    model.changes += 1;
    model.screen.on(ScreenEvent::Show).map(Cmd::Send)
}

/// The rules of the game that the screen is about, or else of the main game.
pub fn manual(model: &Model) -> Manual {
    model.screen.rules().unwrap_or_else(|| model.games.main().manual())
}

/// The rules, the game's keys, and the keys of this screen if they are others.
pub fn help(model: &Model) -> Help {
    let Manual { game, pages } = manual(model);
    let mut scopes = model.games.get(&game).map(|game| game.scopes()).unwrap_or_default();
    let here = model.screen.scope();
    scopes.extend(here.help_title.is_none().then(|| here.in_help_as("Keys here")));
    let keys = &model.session.settings.keys;
    let key_pages =
        scopes.iter().filter_map(|scope| Some(Page::of_keys(scope.help_title?, scope, keys)));
    Help::new(pages.into_iter().chain(key_pages).collect())
}
