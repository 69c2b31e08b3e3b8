//! The root of the Elm program: the whole `Model`, its `Msg`, and the `update` that routes each
//! message to its page.

pub mod component;
mod held_key;
pub mod help;
mod input;
pub mod jobs;
pub mod keys;
pub mod narration;
mod navigation;
pub mod page;
pub mod plain;
pub mod screen;

use std::sync::Arc;
use std::time::Duration;

use self::held_key::KeyGuard;
use self::page::{Overlay, Page, PageMsg};
use crate::engine::{Rng, Seed, clean};
use crate::ui::{
    Answer, Dialog, Effect, Key, Notice, Now, Out, Query, Route, Session, picker, question,
};

/// Milliseconds between the frames of an animation.
const FRAME: u64 = 20;

#[derive(Debug, Clone, PartialEq)]
pub struct Model {
    pub session: Session,
    pub page: Page,
    /// The pages to go back to, the nearest last.
    previous: Vec<Page>,
    pub overlay: Option<Overlay>,
    pub notice: Option<Notice>,
    /// How often the page or its overlay has changed.
    changes: u64,
    guard: KeyGuard,
    /// The source of fresh seeds and run ids. The runtime seeds it once.
    rng: Rng,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Msg {
    /// A key, with the message that it stands for on the page or overlay in focus, if any.
    Key(Key, Option<PageMsg>),
    /// A click, a paste, a line of plain mode, or a key that works everywhere.
    Input(PageMsg),
    /// From the command line or a signal. Unlike the player's input, it leaves the notice up.
    Go(Route),
    Answer(Answer),
    /// An effect has failed.
    Failed(String),
    /// A warning that is shown even if there is one already.
    Warn(String),
    /// The loop is running, so slow work can begin.
    Started,
    Resized(u16, u16),
    /// Another program has had the terminal.
    Repaint,
    /// The terminal has drawn a suit two cells wide.
    GlyphsAreWide,
    Tick(Now),
    /// It is time for the next frame of whatever moves.
    Frame,
}

/// The one way in which the Model changes.
pub fn update(mut model: Model, msg: Msg) -> (Model, Vec<Effect>) {
    let effects = match msg {
        Msg::Key(key, message) => model.press(key, message),
        Msg::Input(msg) => {
            model.notice = None;
            model.deliver(msg)
        }
        Msg::Go(route) => model.go(route),
        Msg::Answer(answer) => model.receive(answer),
        Msg::Failed(why) => model.apply(Out::warn(why)),
        Msg::Warn(text) => {
            let all = match model.notice.take() {
                Some(Notice::Warning(first)) => format!("{first}\n{text}"),
                _ => text,
            };
            model.apply(Out::warn(all))
        }
        Msg::Resized(columns, rows) => {
            model.session.size = (columns, rows);
            Vec::new()
        }
        Msg::Started if model.session.progress.is_known() => Vec::new(),
        Msg::Started => vec![Effect::Load(Query::Progress)],
        Msg::Repaint => vec![Effect::Repaint],
        Msg::GlyphsAreWide => {
            model.session.terminal.lacks_unicode |= model.session.terminal.may_draw_wide;
            vec![Effect::Repaint]
        }
        Msg::Tick(now) => model.tick(now),
        Msg::Frame => model.next_frame(),
    };
    (model, effects)
}

impl Model {
    /// At the menu.
    pub fn new(session: Session, seed: Seed) -> Self {
        Self {
            session,
            page: Page::default(),
            previous: Vec::new(),
            overlay: None,
            notice: None,
            changes: 0,
            guard: KeyGuard::default(),
            rng: Rng::new(seed),
        }
    }

    /// Hands a message to the overlay or the page that it is for.
    fn deliver(&mut self, msg: PageMsg) -> Vec<Effect> {
        let out = match (self.overlay.take(), msg) {
            (Some(Overlay::Question(question)), PageMsg::Question(question::Choice::Yes)) => {
                self.changes += 1;
                return self.deliver(question.on_yes);
            }
            (Some(Overlay::Picker(mut picker)), PageMsg::Picker(picker::Msg::Nav(nav))) => {
                if let Some(picked) = picker.navigate(nav) {
                    self.changes += 1;
                    return self.deliver(picked.clone());
                }
                self.overlay = Some(Overlay::Picker(picker));
                Out::none()
            }
            (Some(overlay), msg) if overlay.takes(&msg) => {
                let (overlay, out) = overlay.update(msg);
                self.overlay = Some(overlay);
                out
            }
            (overlay, msg) => {
                let (page, out) = std::mem::take(&mut self.page).update(msg, &self.session);
                self.page = page;
                self.overlay = overlay;
                out
            }
        };
        self.apply(out)
    }

    /// Does what a page has asked for, and returns the effects that are left for the runtime.
    fn apply(&mut self, out: Out<PageMsg>) -> Vec<Effect> {
        let mut effects = out.effects;
        for effect in &effects {
            self.note(effect);
        }
        if let Some(route) = out.go {
            effects.extend(self.go(route));
        }
        match out.dialog {
            Some(Dialog::Question(question))
                if question.is_precaution && self.session.terminal.is_script =>
            {
                effects.extend(self.deliver(question.on_yes));
            }
            Some(Dialog::Question(question)) => self.cover(Overlay::Question(question)),
            Some(Dialog::Picker(picker)) => self.cover(Overlay::Picker(picker)),
            None => {}
        }
        // The first warning is usually the cause of the rest, so it stays.
        if out.notice.is_some() && !matches!(self.notice, Some(Notice::Warning(_))) {
            self.notice = out.notice;
        }
        effects
    }

    /// Keeps the session up to date with what is about to be stored.
    fn note(&mut self, effect: &Effect) {
        match effect {
            Effect::Finish(record) => {
                self.session.played.insert(record.game);
            }
            Effect::SaveChoices(setup) => {
                self.session.choices.insert(setup.game(), setup.clone());
            }
            _ => {}
        }
    }

    /// An answer that the page in sight has no use for is dropped.
    fn receive(&mut self, answer: Answer) -> Vec<Effect> {
        match &answer {
            Answer::Saves(saves) => {
                self.session.saves.clone_from(&saves.free);
                self.session.in_other_windows.clone_from(&saves.in_other_windows);
            }
            Answer::Progress(progress) => {
                self.session.played.extend(&progress.played);
                self.session.progress = Arc::new(progress.clone());
            }
            _ => {}
        }
        match answer {
            Answer::Resumed(run) => self.resumed(*run),

            Answer::Exported(path) => {
                self.apply(Out::inform(clean(&format!("Exported to {}", path.display()))))
            }
            answer => {
                let Some(msg) = self.page.message_for(answer) else { return Vec::new() };
                let mut effects = self.deliver(msg);
                // The computer's move is made at once, unless something is in its way.
                effects.extend(self.next_frame());
                effects
            }
        }
    }

    fn tick(&mut self, now: Now) -> Vec<Effect> {
        let millis = now.millis.saturating_sub(self.session.now.millis);
        let day_before = self.session.today();
        self.session.now = now;
        if self.running_clock().is_some() {
            self.page.tick(millis, &self.session);
        }
        let mut effects = Vec::new();
        if self.session.today() != day_before && self.page.tells_of_today() {
            effects = self.page.load(&self.session);
        }
        if self.guard.wait(now.millis) == Some(0) {
            effects.extend(self.release_key());
        }
        effects
    }

    fn next_frame(&mut self) -> Vec<Effect> {
        match self.page.on_frame(&self.session) {
            Some(msg) if self.overlay.is_none() => self.deliver(msg),
            _ => Vec::new(),
        }
    }

    /// The clock of the run in play, unless an overlay has stopped it.
    fn running_clock(&self) -> Option<u64> {
        match self.overlay {
            Some(Overlay::Help(_) | Overlay::Pause) => None,
            _ => self.page.clock(),
        }
    }

    /// Whether anything wants `Msg::Frame`. Nothing does under an overlay.
    pub fn is_moving(&self) -> bool {
        self.overlay.is_none() && self.page.is_moving(&self.session)
    }

    /// How long until the picture changes by itself. With no answer, the program may sleep.
    pub fn next_change(&self) -> Option<Duration> {
        let next_frame = self.is_moving().then_some(FRAME);
        let next_second = self.running_clock().map(|millis| 1000 - millis % 1000);
        let held_back_key = self.guard.wait(self.session.now.millis);
        let midnight = self.page.tells_of_today().then(|| self.session.millis_to_midnight());
        [next_frame, next_second, held_back_key, midnight]
            .into_iter()
            .flatten()
            .min()
            .map(Duration::from_millis)
    }
}
