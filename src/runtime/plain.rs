//! Plain mode's loop: read a line, update, say what changed.

use std::io::{self, BufRead, IsTerminal, Read, Write};

use super::program::{Program, Request};
use crate::app::intent::{Consent, Question};
use crate::app::model::Model;
use crate::app::msg::Msg;
use crate::app::overlay::Overlay;
use crate::app::screens::play::Play;
use crate::engine::text::clean;
use crate::ui::plain::{Heard, Told, listen};
use crate::ui::plainly;

const LONGEST_LINE: u64 = 4096;

pub fn run(mut program: Program, model: Model, opening: Vec<Msg>) -> io::Result<Model> {
    let (mut input, mut told) = (io::stdin().lock(), Told::default());
    let scripted = !input.is_terminal();

    let mut model = opening.into_iter().fold(model, |model, msg| program.send(model, msg));
    let mut lines = told.catch_up(&model);
    loop {
        let said = lines
            .iter()
            .flat_map(|text| text.lines())
            .try_for_each(|line| writeln!(io::stdout(), "{}", plainly(&clean(line))));
        let mut line = Vec::new();
        let read = said.and_then(|()| (&mut input).take(LONGEST_LINE).read_until(b'\n', &mut line));
        model = program.tick(model);
        let heard = match read {
            Ok(1..) => listen(&model, &clean(&String::from_utf8_lossy(&line))),
            Ok(0) | Err(_) => Heard::Msg(Msg::Quit),
        };
        match heard {
            Heard::Say(answer) => lines = answer,
            Heard::Msg(msg) => {
                model = program.send(model, msg);
                while model.play().is_some_and(Play::is_travelling) {
                    model = program.tick(model);
                }
                // The question guards against a slip of the finger, which a script does not make.
                if scripted
                    && matches!(
                        model.overlay,
                        Some(Overlay::Question(Question { on_yes: Consent::Move(_), .. }))
                    )
                {
                    model = program.send(model, Msg::Confirm);
                }
                if program.take_requests().contains(&Request::Quit) {
                    return read.map(|_| model);
                }
                lines = told.catch_up(&model);
            }
        }
    }
}
