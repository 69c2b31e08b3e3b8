//! What becomes of the player's input before a screen sees it.

use unicode_script::{Script, UnicodeScript};

use super::model::Model;
use super::repeat::Verdict;
use crate::shell::action::HELP;
use crate::shell::{Cmd, Input, Key, Source};

pub fn receive(model: &mut Model, Input { source, msg }: Input) -> Option<Cmd> {
    model.notice.take_if(|_| source != Source::Runtime);
    let Source::Key(key) = source else { return msg.map(Cmd::Send) };
    let Some(msg) = msg else {
        model.repeat = Default::default();
        return Some(unbound(model, key));
    };
    let place = model.place();
    match model.repeat.press(key, msg, model.session.now.millis, place) {
        Verdict::Meant(msg) => Some(Cmd::Send(msg)),
        Verdict::HeldBack => None,
        Verdict::Repeat => Some(Cmd::inform(format!(
            "{key} is still repeating from the last screen. Let go of it first."
        ))),
    }
}

fn unbound(model: &Model, key: Key) -> Cmd {
    if key == Key::REPAINT {
        return Cmd::Repaint;
    }
    // tmux joins Esc and a key that soon follows into one Alt key. Only the Esc is acted on, and
    // only where it neither leaves a run nor quits.
    let is_on_a_page = !model.previous.is_empty() && !model.is_in_a_run();
    if key.has_alt() && (model.overlay.is_some() || is_on_a_page) {
        return Cmd::back();
    }
    let scope = model.focused().scope();
    let help = model.session.settings.keys.keys(&scope, HELP).first().copied();
    let advice = match help.filter(|_| scope.actions().any(|action| action == HELP)) {
        Some(help) => format!("Press {help} for help."),
        None => "The keys are listed below.".to_owned(),
    };
    let script =
        key.letter().map(|letter| letter.script()).filter(|&script| script != Script::Latin);
    let layout = script.map(|script| {
        format!(" Your keyboard layout is {}: switch to a Latin one.", script.full_name())
    });
    Cmd::warn(format!("{key} is not bound here.{} {advice}", layout.unwrap_or_default()))
}
