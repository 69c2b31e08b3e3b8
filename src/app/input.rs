//! What becomes of a key before its page sees it.

use super::Model;
use super::held_key::{Focus, Verdict};
use super::page::PageMsg;
use super::screen::Screen;
use crate::ui::action::{EXIT, HELP, HINT, PAUSE, REDO, UNDO};
use crate::ui::{Effect, Key, Keys, Notice, Out, Route};

impl Model {
    pub(super) fn press(&mut self, key: Key, mut message: Option<PageMsg>) -> Vec<Effect> {
        let mut effects = Vec::new();
        // A press that was held back goes first, and may change what this key means.
        if self.guard.holds_back_another(key) {
            effects = self.release_key();
            message = self.in_focus().message_for_key(key, &self.session);
        }
        self.notice = None;
        let Some(msg) = message else {
            self.guard.interrupt();
            return [effects, self.unbound(key)].concat();
        };
        match self.guard.press(key, msg, self.session.now.millis, self.focus()) {
            Verdict::Meant { msg, is_held } => {
                self.session.is_key_held = is_held;
                effects.extend(self.deliver(msg));
                self.session.is_key_held = false;
            }
            Verdict::Ignored => {}
            Verdict::CarriedOver => {
                let text =
                    format!("{key} is still repeating from the last screen. Wait a moment first.");
                self.notice = Some(Notice::Info(text));
            }
        }
        effects
    }

    pub(super) fn release_key(&mut self) -> Vec<Effect> {
        match self.guard.release() {
            Some(msg) => self.deliver(msg),
            None => Vec::new(),
        }
    }

    /// How long to wait before a press of this key, so that it is not taken for a repeat.
    pub fn pause_before(&self, key: Key, now: u64) -> u64 {
        self.guard.pause_before(key, now, self.focus())
    }

    pub(super) fn focus(&self) -> Focus {
        Focus { changes: self.changes, keys: self.keys_in_focus().place }
    }

    fn keys_in_focus(&self) -> Keys<PageMsg> {
        self.overlay.as_ref().map_or_else(|| self.page.keys(), |overlay| overlay.keys())
    }

    fn in_focus(&self) -> Screen {
        let (page, overlay) = self.screens();
        overlay.unwrap_or(page)
    }

    /// The letters that make moves on the board in sight. On the end screen they mean other things.
    pub(super) fn letters_that_play(&self) -> Vec<Key> {
        let key_table = self.page.keys().without_messages();
        let actions = key_table
            .actions()
            .filter(|action| ![UNDO, REDO, HINT, PAUSE, HELP, EXIT].contains(action));
        let keys = actions.flat_map(|action| self.session.settings.keys.keys(&key_table, action));
        keys.filter(|key| key.letter().is_some()).collect()
    }

    fn unbound(&mut self, key: Key) -> Vec<Effect> {
        if key == Key::REPAINT {
            return vec![Effect::Repaint];
        }
        // tmux joins Esc and a key that soon follows into one Alt key. Only the Esc is acted on, and
        // only where it neither leaves a run nor quits.
        let can_go_back = !self.previous.is_empty() && self.page.clock().is_none();
        if key.has_alt() && (self.overlay.is_some() || can_go_back) {
            return self.go(Route::Back);
        }
        let mut text = format!("{key} is not bound here.");
        if let Some(script) = key.letter().and_then(script) {
            text += &format!(" Your keyboard layout is {script}: switch to a Latin one.");
        }
        let key_table = self.keys_in_focus().without_messages();
        let has_help = key_table.actions().any(|action| action == HELP);
        match self.session.settings.keys.keys(&key_table, HELP).first() {
            Some(help) if has_help => text += &format!(" Press {help} for help."),
            _ => text += " The keys are listed below.",
        }
        self.apply(Out::warn(text))
    }
}

/// The script of a letter that a keyboard layout other than a Latin one has typed.
fn script(letter: char) -> Option<&'static str> {
    match letter {
        '\u{370}'..='\u{3ff}' => Some("Greek"),
        '\u{400}'..='\u{52f}' => Some("Cyrillic"),
        '\u{530}'..='\u{58f}' => Some("Armenian"),
        '\u{590}'..='\u{5ff}' => Some("Hebrew"),
        '\u{600}'..='\u{6ff}' => Some("Arabic"),
        // Vietnamese has Latin letters of its own.
        '\u{1e00}'..='\u{1eff}' => None,
        '\u{700}'.. => Some("of another script"),
        _ => None,
    }
}
