//! Plain mode's loop: read a line, update, say what changed.

use std::io::{self, BufRead, IsTerminal, Read, Write};

use super::program::{Program, TerminalRequest};
use crate::app::plain::{read_line, tell};
use crate::engine::clean;
use crate::overlays::Question;
use crate::overlays::question::{self};
use crate::shell::{Answer, AnyMsg, AppMsg, Input, Source, Told};
use crate::widgets::to_ascii;

const LONGEST_LINE: u64 = 4096;

pub fn run(mut program: Program, opening: Vec<AppMsg>) -> io::Result<Program> {
    let mut input = io::stdin().lock();
    let is_script = !input.is_terminal();
    let mut told = Told::default();
    for msg in opening {
        program.send(msg);
    }
    let mut lines = tell(program.model(), &mut told);
    loop {
        let mut line = Vec::new();
        let read =
            say(&lines).and_then(|()| (&mut input).take(LONGEST_LINE).read_until(b'\n', &mut line));
        let answer = match read {
            Ok(1..) => read_line(program.model(), &clean(&String::from_utf8_lossy(&line))),
            Ok(0) | Err(_) => Answer::Send(AnyMsg::new(AppMsg::Quit)),
        };
        lines = match answer {
            Answer::Say(lines) => lines,
            Answer::Unknown(line) => vec![line],
            Answer::Send(msg) => {
                send(&mut program, msg, is_script);
                if program.take_requests().contains(&TerminalRequest::Exit) {
                    return read.map(|_| program);
                }
                tell(program.model(), &mut told)
            }
        };
    }
}

/// Delivers a line's message, and lets all that it sets going run to its end.
fn send(program: &mut Program, msg: AnyMsg, is_script: bool) {
    program.send(AppMsg::Input(Input { source: Source::OtherInput, msg: Some(msg) }));
    while program.model().frame_message().is_some() {
        program.send(AppMsg::Frame);
    }
    let asked = program.model().overlay.as_ref().and_then(|overlay| overlay.get::<Question>());
    if is_script && asked.is_some_and(|question| question.is_precaution) {
        program.send(AppMsg::Screen(AnyMsg::new(question::Msg::Yes)));
    }
}

fn say(lines: &[String]) -> io::Result<()> {
    let mut lines = lines.iter().flat_map(|text| text.lines());
    lines.try_for_each(|line| writeln!(io::stdout(), "{}", to_ascii(&clean(line))))
}
