//! The threads that sleep until there is a key, a signal or a hang-up.

use std::io;
use std::thread;

use tuirealm::event::Event;

use super::components::Inbox;
use crate::shell::{AnyMsg, AppMsg, Key, UserEvent};

fn message(msg: AppMsg) -> Event<UserEvent> {
    Event::User(UserEvent::Message(AnyMsg::new(msg)))
}

/// Gives each key one spelling, so that a subscription to it always matches.
fn normalised(event: crossterm::event::Event) -> Event<UserEvent> {
    let event = Event::from(event);
    if let Event::Keyboard(key) = event { Event::Keyboard(Key::from(key).into()) } else { event }
}

pub fn watch_keys(inbox: Inbox) {
    thread::spawn(move || {
        while let Ok(events) = read_events()
            && events.into_iter().all(|event| inbox.send(normalised(event)).is_ok())
        {}
        // The terminal has gone, which does not always bring a SIGHUP.
        inbox.send(message(AppMsg::Quit)).ok();
    });
}

#[cfg(not(unix))]
fn read_events() -> io::Result<Vec<crossterm::event::Event>> {
    crossterm::event::read().map(|event| vec![event])
}

/// Reads until no sequence is left unfinished. crossterm's own reader takes the start of a slow
/// sequence for Esc, and a terminal's reply for typed keys.
#[cfg(unix)]
fn read_events() -> io::Result<Vec<crossterm::event::Event>> {
    use rustix::event::{PollFd, PollFlags, Timespec, poll};
    use rustix::io::{read, retry_on_intr};

    use super::escape::{Splitter, parse};

    let input = io::stdin();
    let mut splitter = Splitter::default();
    let mut sequences = Vec::new();
    let mut bytes = [0; 4096];
    loop {
        let timeout = splitter.wait().and_then(|wait| Timespec::try_from(wait).ok());
        let mut watched = [PollFd::new(&input, PollFlags::IN)];
        if retry_on_intr(|| poll(&mut watched, timeout.as_ref()))? == 0 {
            sequences.extend(splitter.give_up());
        } else {
            match retry_on_intr(|| read(&input, &mut bytes))? {
                0 => return Err(io::ErrorKind::UnexpectedEof.into()),
                length => sequences.extend(splitter.feed(&bytes[..length])),
            }
        }
        if splitter.wait().is_none() {
            return Ok(sequences.iter().filter_map(|sequence| parse(sequence)).collect());
        }
    }
}

#[cfg(unix)]
pub fn watch_signals(inbox: Inbox) -> io::Result<()> {
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGWINCH};

    let mut signals =
        signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGCONT, SIGWINCH])?;
    let event = |signal| match signal {
        // While the program was stopped, the shell had the terminal and reset it.
        SIGCONT => Some(message(AppMsg::Repaint)),
        SIGWINCH => crossterm::terminal::size()
            .ok()
            .map(|(columns, rows)| Event::WindowResize(columns, rows)),
        _ => Some(message(AppMsg::Quit)),
    };
    thread::spawn(move || {
        signals.forever().filter_map(event).try_for_each(|event| inbox.send(event).ok())
    });
    Ok(())
}

#[cfg(not(unix))]
pub fn watch_signals(_: Inbox) -> io::Result<()> {
    Ok(())
}
