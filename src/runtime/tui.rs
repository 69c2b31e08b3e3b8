//! The event loop: draw, sleep until something happens, update.

use std::error::Error;
use std::time::Duration;

use super::input;
use super::program::{Program, Request};
use super::terminal::Terminal;
use crate::app::model::Model;
use crate::app::msg::{Msg, News};
use crate::ui::stage::Stage;

/// Returns the last Model, whose notice the player has not yet seen.
pub fn run(program: Program, model: Model, opening: Vec<Msg>) -> Result<Model, Box<dyn Error>> {
    let (mut stage, inbox) = Stage::new();
    let mut program = program.working_in_background(inbox.clone());
    input::watch_signals(inbox.clone())?;
    let mut terminal = Terminal::take()?;
    input::watch_keys(inbox)?;
    let mut model = opening
        .into_iter()
        .chain([resized(&terminal)?])
        .fold(model, |model, msg| program.send(model, msg));
    loop {
        terminal.set_mouse(model.session.settings.mouse);
        let patience = model.next_change();
        let heard;
        (model, heard) = stage.with(model, |mounted| -> Result<_, Box<dyn Error>> {
            // Keys that are already waiting go first, so that a burst of them costs one frame.
            if let Some(msg) = mounted.listen(Some(Duration::ZERO))? {
                return Ok(Some(msg));
            }
            // A terminal that cannot be drawn on is gone.
            if terminal.draw(|frame| mounted.draw(frame)).is_err() {
                return Ok(Some(Msg::Quit));
            }
            Ok(mounted.listen(patience)?)
        })?;
        model = program.tick(model);
        if let Some(msg) = heard? {
            model = program.send(model, msg);
        }
        for request in program.take_requests() {
            match request {
                Request::Quit => return Ok(model),
                Request::Copy(text) => terminal.copy(&text),
                Request::Suspend => {
                    terminal.suspend()?;
                    model = program.send(model, resized(&terminal)?);
                }
            }
        }
    }
}

fn resized(terminal: &Terminal) -> std::io::Result<Msg> {
    terminal.size().map(|(columns, rows)| Msg::Heard(News::Resized(columns, rows)))
}
