//! The threads that sleep until there is a key, a signal or a hang-up.

use std::io;
use std::thread;
use std::time::Duration;

use tuirealm::event::Event;

use super::components::Inbox;
use crate::shell::{AnyMsg, AppMsg, Key, UserEvent};

fn quit() -> Event<UserEvent> {
    Event::User(UserEvent::Message(AnyMsg::new(AppMsg::Quit)))
}

/// Gives each key one spelling, so that a subscription to it always matches.
fn normalised(event: Event<UserEvent>) -> Event<UserEvent> {
    if let Event::Keyboard(key) = event { Event::Keyboard(Key::from(key).into()) } else { event }
}

pub fn watch_keys(inbox: Inbox) -> io::Result<()> {
    // The first poll installs crossterm's resize handler, which must be there before the first draw.
    crossterm::event::poll(Duration::ZERO)?;
    thread::spawn(move || {
        while crossterm::event::read()
            .is_ok_and(|event| inbox.send(normalised(event.into())).is_ok())
        {}
        inbox.send(quit()).ok();
    });
    Ok(())
}

#[cfg(unix)]
pub fn watch_signals(inbox: Inbox) -> io::Result<()> {
    use rustix::event::{PollFd, PollFlags, poll};
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    let for_signals = inbox.clone();
    thread::spawn(move || signals.forever().try_for_each(|_| for_signals.send(quit()).ok()));
    // A closed terminal does not always send SIGHUP, and crossterm then spins without an error.
    // Polling for no event at all wakes on hang-up alone.
    thread::spawn(move || {
        let input = io::stdin();
        let mut watched = [PollFd::new(&input, PollFlags::empty())];
        while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
        if watched[0].revents().contains(PollFlags::HUP) {
            inbox.send(quit()).ok();
        }
    });
    Ok(())
}

#[cfg(not(unix))]
pub fn watch_signals(_: Inbox) -> io::Result<()> {
    Ok(())
}
