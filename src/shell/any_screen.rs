//! A screen of any type. This is where a game's types are erased, so that the root knows none.

use std::any::{Any, TypeId};
use std::fmt::Debug;
use std::ops::Deref;
use std::sync::Arc;

use tuirealm::component::AppComponent;
use tuirealm::props::AttrValue;

use super::any_msg::{AnyMsg, Input};
use super::bindings::Scope;
use super::cmd::Cmd;
use super::component::{ScreenComponent, UserEvent, property};
use super::manual::Manual;
use super::plain::{Answer, Told};
use super::screen::Screen;
use super::session::Session;

#[derive(Debug, Clone)]
pub struct AnyScreen(Arc<dyn DynScreen>);

impl AnyScreen {
    pub fn new(screen: impl Screen) -> Self {
        Self(Arc::new(screen))
    }

    pub fn get<S: Screen>(&self) -> Option<&S> {
        (&*self.0 as &dyn Any).downcast_ref()
    }

    /// A message of another screen's type changes nothing.
    pub fn update(self, msg: &AnyMsg, session: &Session) -> (Self, Vec<Cmd>) {
        self.0.update_any(msg, session)
    }

    pub fn to_property(&self) -> AttrValue {
        self.0.clone().into_property()
    }
}

impl Deref for AnyScreen {
    type Target = dyn DynScreen;

    fn deref(&self) -> &Self::Target {
        &*self.0
    }
}

impl PartialEq for AnyScreen {
    fn eq(&self, other: &Self) -> bool {
        self.0.equals(other)
    }
}

/// Something that has happened to a screen, for its subscriptions to answer.
pub enum ScreenEvent<'a> {
    Show,
    Leave,
    Tick(u64),
    Frame(&'a Session),
}

/// `Screen` in a form that can be a trait object.
pub trait DynScreen: Any + Debug + Send + Sync {
    fn update_any(self: Arc<Self>, msg: &AnyMsg, session: &Session) -> (AnyScreen, Vec<Cmd>);
    fn accepts(&self, msg: &AnyMsg) -> bool;
    fn on(&self, event: ScreenEvent) -> Option<AnyMsg>;
    fn answer_line(&self, line: &str) -> Answer<AnyMsg>;
    fn tell_changes(&self, told: &mut Told, session: &Session) -> Option<Vec<String>>;
    fn stops_the_clock(&self) -> bool;
    fn clock_millis(&self) -> Option<u64>;
    fn rules(&self) -> Option<Manual>;
    fn scope(&self) -> Scope;
    fn kind(&self) -> TypeId;
    fn component(&self) -> Box<dyn AppComponent<Input, UserEvent>>;
    fn into_property(self: Arc<Self>) -> AttrValue;
    fn equals(&self, other: &AnyScreen) -> bool;
}

impl<S: Screen> DynScreen for S {
    fn update_any(self: Arc<Self>, msg: &AnyMsg, session: &Session) -> (AnyScreen, Vec<Cmd>) {
        let Some(msg) = msg.get::<S::Msg>() else { return (AnyScreen(self), Vec::new()) };
        let (screen, cmds) = Arc::unwrap_or_clone(self).update(msg.clone(), session);
        (AnyScreen::new(screen), cmds)
    }

    fn accepts(&self, msg: &AnyMsg) -> bool {
        msg.get::<S::Msg>().is_some()
    }

    fn on(&self, event: ScreenEvent) -> Option<AnyMsg> {
        let msg = match event {
            ScreenEvent::Show => self.on_show(),
            ScreenEvent::Leave => self.on_leave(),
            ScreenEvent::Tick(millis) => self.on_tick(millis),
            ScreenEvent::Frame(session) => self.on_frame(session),
        };
        msg.map(AnyMsg::new)
    }

    fn answer_line(&self, line: &str) -> Answer<AnyMsg> {
        self.on_line(line).map(AnyMsg::new)
    }

    fn tell_changes(&self, told: &mut Told, session: &Session) -> Option<Vec<String>> {
        self.tell(told, session)
    }

    fn stops_the_clock(&self) -> bool {
        S::STOPS_THE_CLOCK
    }

    fn clock_millis(&self) -> Option<u64> {
        self.clock()
    }

    fn rules(&self) -> Option<Manual> {
        self.manual()
    }

    fn scope(&self) -> Scope {
        self.keys().scope()
    }

    fn kind(&self) -> TypeId {
        TypeId::of::<S>()
    }

    fn component(&self) -> Box<dyn AppComponent<Input, UserEvent>> {
        Box::new(ScreenComponent::<S>::default())
    }

    fn into_property(self: Arc<Self>) -> AttrValue {
        property(self)
    }

    fn equals(&self, other: &AnyScreen) -> bool {
        other.get() == Some(self)
    }
}
