//! The threads that sleep until there is a key, a signal or a hang-up.

use std::io;
use std::thread;

use tuirealm::event::Event;

use super::program::Inbox;
use crate::app::Msg;
use crate::app::component::UserEvent;
use crate::ui::{Key, Route};

fn message(msg: Msg) -> Event<UserEvent> {
    Event::User(UserEvent(Box::new(msg)))
}

/// Gives each key one spelling, so that a subscription to it always matches.
fn normalised(event: crossterm::event::Event) -> Event<UserEvent> {
    let event = Event::from(event);
    if let Event::Keyboard(key) = event { Event::Keyboard(Key::from(key).into()) } else { event }
}

pub fn watch_keys(inbox: Inbox) {
    thread::spawn(move || {
        events().try_for_each(|event| inbox.send(event)).ok();
        // The terminal has gone, which does not always bring a SIGHUP.
        inbox.send(message(Msg::Go(Route::Quit))).ok();
    });
}

#[cfg(not(unix))]
fn events() -> impl Iterator<Item = Event<UserEvent>> {
    use crossterm::event::{poll, read};

    use super::burst::{GAP, Keyboard};

    let mut keyboard = Keyboard::default();
    let burst = move || {
        let mut events = vec![read().ok()?];
        while poll(GAP).ok()? {
            events.push(read().ok()?);
        }
        Some(keyboard.meant(events))
    };
    std::iter::from_fn(burst).flatten().map(normalised)
}

/// crossterm's own reader takes the start of a slow sequence for Esc, and a terminal's reply for
/// typed keys. The long wait is a plain read, which ends at a hang-up on every system.
#[cfg(unix)]
fn events() -> impl Iterator<Item = Event<UserEvent>> {
    use rustix::event::{PollFd, PollFlags, Timespec, poll};
    use rustix::io::{Errno, read, retry_on_intr};

    use super::escape::{Splitter, parse};
    use super::terminal::{WIDE_GLYPH_REPLY, make_blocking};

    let mut splitter = Splitter::default();
    let sequences = move || {
        let input = io::stdin();
        if let Some(timeout) = splitter.wait().and_then(|wait| Timespec::try_from(wait).ok()) {
            let mut watched = [PollFd::new(&input, PollFlags::IN)];
            retry_on_intr(|| poll(&mut watched, Some(&timeout))).ok()?;
            // macOS cannot poll some terminals. That counts as nothing more to come.
            if !watched[0].revents().contains(PollFlags::IN) {
                return Some(splitter.give_up());
            }
        }
        let mut bytes = [0; 4096];
        match retry_on_intr(|| read(&input, &mut bytes)) {
            Err(Errno::AGAIN) => make_blocking().ok().map(|()| Vec::new()),
            Ok(0) | Err(_) => None,
            Ok(length) => Some(splitter.feed(&bytes[..length])),
        }
    };
    std::iter::from_fn(sequences).flatten().filter_map(|sequence| match &sequence[..] {
        WIDE_GLYPH_REPLY => Some(message(Msg::GlyphsAreWide)),
        sequence => parse(sequence).map(normalised),
    })
}

#[cfg(unix)]
pub fn watch_signals(inbox: Inbox) -> io::Result<()> {
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGWINCH};

    let mut signals =
        signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGCONT, SIGWINCH])?;
    let event = |signal| match signal {
        // While the program was stopped, the shell had the terminal and reset it.
        SIGCONT => Some(message(Msg::Repaint)),
        SIGWINCH => crossterm::terminal::size()
            .ok()
            .map(|(columns, rows)| Event::WindowResize(columns, rows)),
        _ => Some(message(Msg::Go(Route::Quit))),
    };
    thread::spawn(move || {
        signals.forever().filter_map(event).try_for_each(|event| inbox.send(event).ok())
    });
    Ok(())
}

/// Windows ends the process as soon as its handler for these returns. tokio's never does.
#[cfg(windows)]
pub fn watch_signals(inbox: Inbox) -> io::Result<()> {
    use std::task::Poll;

    use tokio::signal::windows::{ctrl_break, ctrl_close};

    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let (mut close, mut interrupt) =
        runtime.block_on(async { io::Result::Ok((ctrl_close()?, ctrl_break()?)) })?;
    thread::spawn(move || {
        runtime.block_on(std::future::poll_fn(|context| match close.poll_recv(context) {
            Poll::Pending => interrupt.poll_recv(context),
            ready => ready,
        }));
        inbox.send(message(Msg::Go(Route::Quit))).ok();
    });
    Ok(())
}
