//! Plain mode's loop: read a line, update, say what changed.

use std::io::{self, BufRead, Read, Write};

use super::program::{Program, TerminalRequest};
use super::terminal::make_blocking;
use crate::app::Msg;
use crate::app::narration::Narrator;
use crate::app::page::PageMsg;
use crate::app::plain::read_line;
use crate::engine::clean;
use crate::ui::widgets::to_ascii;
use crate::ui::{Reply, Route};

const LONGEST_LINE: u64 = 4096;

pub fn run(mut program: Program, opening: Vec<Msg>) -> io::Result<Program> {
    make_blocking().ok();
    let mut input = io::stdin().lock();
    let mut narrator = Narrator::default();
    for msg in opening {
        program.send(msg);
    }
    let mut lines = narrator.tell(program.model());
    loop {
        let mut line = Vec::new();
        let read =
            say(&lines).and_then(|()| (&mut input).take(LONGEST_LINE).read_until(b'\n', &mut line));
        let reply = match read {
            Ok(1..) => read_line(program.model(), &clean(&String::from_utf8_lossy(&line))),
            Ok(0) | Err(_) => Reply::Send(PageMsg::Go(Route::Quit)),
        };
        lines = match reply {
            Reply::Say(lines) => lines,
            Reply::Unknown(line) => vec![line],
            Reply::Send(msg) => {
                program.send(Msg::Input(msg));
                // There are no frames to wait for, so whatever the line has set going runs to its end.
                while program.model().is_moving() {
                    program.send(Msg::Frame);
                }
                if program.take_requests().contains(&TerminalRequest::Exit) {
                    return read.map(|_| program);
                }
                narrator.tell(program.model())
            }
        };
    }
}

fn say(lines: &[String]) -> io::Result<()> {
    let mut lines = lines.iter().flat_map(|text| text.lines());
    lines.try_for_each(|line| writeln!(io::stdout(), "{}", to_ascii(&clean(line))))
}
