//! Changing a setting.

use crate::overlays::Question;
use crate::shell::{AppMsg, Cmd, Setting, Settings};

/// Asks first if the change would leave a command without a key.
pub fn change_with_care(settings: &Settings, setting: Setting) -> Vec<Cmd> {
    let mut changed = settings.clone();
    changed.apply(setting.clone()).ok();
    let known = settings.keys.warnings();
    let confirmed = AppMsg::ChangeConfirmed(setting);
    vec![match changed.keys.warnings().into_iter().find(|warning| !known.contains(warning)) {
        Some((_, text)) => Cmd::overlay(Question::new(
            "That key is in use",
            &(text + "."),
            ["Take it", "Leave it"],
            confirmed,
        )),
        None => Cmd::send(confirmed),
    }]
}

pub fn change(settings: &mut Settings, setting: Setting) -> Vec<Cmd> {
    vec![match settings.apply(setting.clone()) {
        Ok(()) => Cmd::SaveSetting(setting),
        Err(clash) => Cmd::warn(format!("Not changed: {clash}.")),
    }]
}
