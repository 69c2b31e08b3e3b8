//! ratatui's crossterm backend, with colours written another way. crossterm sends even the basic
//! sixteen as 256-colour codes, and sends both of a cell's colours when one has changed.

use std::io::{self, Write};

use anstyle::{Ansi256Color, RgbColor, Style};
use crossterm::cursor::MoveTo;
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{BeginSynchronizedUpdate, EndSynchronizedUpdate};
use crossterm::{execute, queue};
use tuirealm::ratatui::backend::{Backend, ClearType, CrosstermBackend, WindowSize};
use tuirealm::ratatui::buffer::Cell;
use tuirealm::ratatui::layout::{Position, Size};
use tuirealm::ratatui::style::{Color, Modifier};

const USUAL_FOREGROUND: &str = "\x1b[39m";
const USUAL_BACKGROUND: &str = "\x1b[49m";

pub struct AnsiBackend<W: Write>(CrosstermBackend<W>);

impl<W: Write> AnsiBackend<W> {
    pub fn new(output: W) -> Self {
        Self(CrosstermBackend::new(output))
    }

    /// Asks the terminal to show nothing more until the frame is whole.
    pub fn begin_frame(&mut self) -> io::Result<()> {
        queue!(self.0, BeginSynchronizedUpdate)
    }

    /// Sends the frame, all in one write.
    pub fn end_frame(&mut self, cursor: Position) -> io::Result<()> {
        execute!(self.0, MoveTo(cursor.x, cursor.y), EndSynchronizedUpdate)
    }
}

/// A theme gives only these kinds of colour, and otherwise the terminal's own.
fn code(colour: Color) -> Option<anstyle::Color> {
    if let Color::Rgb(red, green, blue) = colour {
        return Some(RgbColor(red, green, blue).into());
    }
    let Color::Indexed(index) = colour else { return None };
    Some(Ansi256Color(index).into_ansi().map_or(Ansi256Color(index).into(), Into::into))
}

/// Writes a cell, and as much of its style as differs from `pen`'s.
fn write_cell(out: &mut impl Write, pen: &mut Cell, cell: &Cell) -> io::Result<()> {
    let changed = cell.modifier ^ pen.modifier;
    for (modifier, on, off) in [
        (Modifier::BOLD, Attribute::Bold, Attribute::NormalIntensity),
        (Modifier::REVERSED, Attribute::Reverse, Attribute::NoReverse),
    ] {
        if changed.contains(modifier) {
            queue!(out, SetAttribute(if cell.modifier.contains(modifier) { on } else { off }))?;
        }
    }
    pen.modifier = cell.modifier;
    let shows_ink = cell.symbol() != " " || cell.modifier.contains(Modifier::REVERSED);
    if cell.fg != pen.fg && shows_ink {
        match code(cell.fg) {
            Some(colour) => Style::new().fg_color(Some(colour)).write_to(out)?,
            None => write!(out, "{USUAL_FOREGROUND}")?,
        }
        pen.fg = cell.fg;
    }
    if cell.bg != pen.bg {
        match code(cell.bg) {
            Some(colour) => Style::new().bg_color(Some(colour)).write_to(out)?,
            None => write!(out, "{USUAL_BACKGROUND}")?,
        }
        pen.bg = cell.bg;
    }
    out.write_all(cell.symbol().as_bytes())
}

impl<W: Write> Backend for AnsiBackend<W> {
    type Error = io::Error;

    fn draw<'a, I>(&mut self, changes: I) -> io::Result<()>
    where
        I: Iterator<Item = (u16, u16, &'a Cell)>,
    {
        let mut pen = Cell::EMPTY;
        let mut next = None;
        for (x, y, cell) in changes {
            if next != Some((x, y)) {
                queue!(self.0, MoveTo(x, y))?;
            }
            next = Some((x + 1, y));
            write_cell(&mut self.0, &mut pen, cell)?;
        }
        queue!(self.0, SetAttribute(Attribute::Reset))
    }

    fn hide_cursor(&mut self) -> io::Result<()> {
        self.0.hide_cursor()
    }

    fn show_cursor(&mut self) -> io::Result<()> {
        self.0.show_cursor()
    }

    fn get_cursor_position(&mut self) -> io::Result<Position> {
        self.0.get_cursor_position()
    }

    fn set_cursor_position<P: Into<Position>>(&mut self, position: P) -> io::Result<()> {
        self.0.set_cursor_position(position)
    }

    fn clear(&mut self) -> io::Result<()> {
        self.0.clear()
    }

    fn clear_region(&mut self, region: ClearType) -> io::Result<()> {
        self.0.clear_region(region)
    }

    fn size(&self) -> io::Result<Size> {
        self.0.size()
    }

    fn window_size(&mut self) -> io::Result<WindowSize> {
        self.0.window_size()
    }

    fn flush(&mut self) -> io::Result<()> {
        Backend::flush(&mut self.0)
    }
}
