//! The event loop in a real terminal: draw, sleep until something happens, update.

use std::error::Error;
use std::time::Duration;

use super::event_loop::EventLoop;
use super::input;
use super::program::{Program, TerminalRequest};
use super::terminal::Terminal;
use crate::app::Msg;
use crate::ui::Route;

pub fn run(program: Program, opening: Vec<Msg>) -> Result<Program, Box<dyn Error>> {
    let (mut events, inbox) = EventLoop::new(program)?;
    events.program.work_in_background(inbox.clone());
    input::watch_signals(inbox.clone())?;
    let mut terminal = Terminal::take()?;
    let session = &events.program.model().session;
    if session.terminal.may_draw_wide && !session.is_ascii() {
        terminal.measure_glyph();
    }
    for msg in opening.into_iter().chain([resized(&terminal)?, Msg::Started]) {
        events.send(msg)?;
    }
    // The first frame does not wait for the keys' thread to start. If it fails, so will the next.
    terminal.draw(events.program.model().session.size, |frame| events.draw(frame)).ok();
    input::watch_keys(inbox);
    loop {
        terminal.set_mouse(events.program.model().session.settings.mouse);
        // Keys that are already waiting go first, so that a burst of them costs one frame.
        if !events.step(Some(Duration::ZERO))? {
            let size = events.program.model().session.size;
            if terminal.draw(size, |frame| events.draw(frame)).is_err() {
                // A terminal that cannot be drawn on is gone.
                events.send(Msg::Go(Route::Quit))?;
            } else if !events.step(events.program.model().next_change())? {
                events.send(Msg::Frame)?;
            }
        }
        for request in events.program.take_requests() {
            match request {
                TerminalRequest::Exit => return Ok(events.program),
                TerminalRequest::Copy(text) => terminal.copy(text),
                TerminalRequest::Repaint => {
                    terminal.take_again()?;
                    events.send(resized(&terminal)?)?;
                }
                TerminalRequest::Suspend => {
                    terminal.suspend()?;
                    events.send(resized(&terminal)?)?;
                }
            }
        }
    }
}

fn resized(terminal: &Terminal) -> std::io::Result<Msg> {
    terminal.size().map(|(columns, rows)| Msg::Resized(columns, rows))
}
