//! What to send to the terminal, so that it shows the next frame in place of the last.
//!
//! ratatui and crossterm can do this too. But that took half the time of a key, and crossterm sends
//! even the basic sixteen colours as 256-colour codes.

use std::io;

use arrayvec::ArrayVec;
use crossterm::cursor::MoveTo;
use crossterm::queue;
use crossterm::style::{Attribute, SetAttribute};
use tuirealm::ratatui::buffer::{Buffer, Cell, CellWidth};
use tuirealm::ratatui::style::{Color, Modifier};

use crate::ui::widgets::takes_one_cell;

/// The numbers of one "select graphic rendition" sequence: two modifiers and two colours at most.
type Codes = ArrayVec<u8, 12>;

/// The first of the codes for each.
const FOREGROUND: u8 = 30;
const BACKGROUND: u8 = 40;

// Enough for the frame of most keys.
const USUAL_CELLS: usize = 512;
const USUAL_BYTES: usize = 8192;

/// The two frames have the same size.
pub fn bytes_between(shown: &Buffer, next: &Buffer) -> io::Result<Vec<u8>> {
    let mut out = Vec::with_capacity(USUAL_BYTES);
    let mut pen = Cell::EMPTY;
    let mut cursor = None;
    for (x, y, cell) in changed_cells(shown, next) {
        if cursor != Some((x, y)) {
            queue!(out, MoveTo(x, y))?;
        }
        cursor = Some((x + 1, y));
        write_cell(&mut out, &mut pen, cell);
    }
    queue!(out, SetAttribute(Attribute::Reset))?;
    Ok(out)
}

/// ratatui measures the width of every cell, changed or not. Only a wide character in a player's
/// text needs that.
fn changed_cells<'a>(shown: &Buffer, next: &'a Buffer) -> Vec<(u16, u16, &'a Cell)> {
    let mut changed = Vec::with_capacity(USUAL_CELLS);
    for (index, (old, new)) in shown.content.iter().zip(&next.content).enumerate() {
        let has_same_style = old.bg == new.bg && old.fg == new.fg && old.modifier == new.modifier;
        // Byte by byte, since `==` would call the C library for each cell.
        if has_same_style && old.symbol().bytes().eq(new.symbol().bytes()) {
            continue;
        }
        let to_the_left = &next.content[index.saturating_sub(1)];
        if is_wide(old) || is_wide(new) || is_wide(to_the_left) {
            return shown.diff(next);
        }
        let (x, y) = next.pos_of(index);
        changed.push((x, y, new));
    }
    changed
}

fn is_wide(cell: &Cell) -> bool {
    let mut characters = cell.symbol().chars();
    let is_simple = characters.next().is_some_and(takes_one_cell) && characters.next().is_none();
    !is_simple && cell.cell_width() > 1
}

/// Writes a cell, and as much of its style as differs from `pen`'s.
fn write_cell(out: &mut Vec<u8>, pen: &mut Cell, cell: &Cell) {
    // Two pixels of one colour need no ink, which makes a picture shorter to send.
    let is_flat = cell.symbol() == "▀" && cell.fg == cell.bg && cell.bg != Color::Reset;
    let symbol = if is_flat { " " } else { cell.symbol() };
    let shows_ink = symbol != " " || cell.modifier.contains(Modifier::REVERSED);

    let mut codes = Codes::new();
    for (modifier, on, off) in [(Modifier::BOLD, 1, 22), (Modifier::REVERSED, 7, 27)] {
        if cell.modifier.contains(modifier) != pen.modifier.contains(modifier) {
            codes.push(if cell.modifier.contains(modifier) { on } else { off });
        }
    }
    pen.modifier = cell.modifier;
    if cell.fg != pen.fg && shows_ink {
        push_colour(&mut codes, FOREGROUND, cell.fg);
        pen.fg = cell.fg;
    }
    if cell.bg != pen.bg {
        push_colour(&mut codes, BACKGROUND, cell.bg);
        pen.bg = cell.bg;
    }
    write_codes(out, &codes);
    out.extend(symbol.bytes());
}

/// A theme gives only these kinds of colour, and otherwise the terminal's own.
fn push_colour(codes: &mut Codes, first: u8, colour: Color) {
    match colour {
        Color::Indexed(index @ 0..8) => codes.push(first + index),
        Color::Indexed(index @ 8..16) => codes.push(first + 60 + (index - 8)),
        Color::Indexed(index) => codes.extend([first + 8, 5, index]),
        Color::Rgb(red, green, blue) => codes.extend([first + 8, 2, red, green, blue]),
        _ => codes.push(first + 9),
    }
}

fn write_codes(out: &mut Vec<u8>, codes: &[u8]) {
    let Some((&last, others)) = codes.split_last() else { return };
    let mut digits = itoa::Buffer::new();
    out.extend(b"\x1b[");
    for &code in others {
        out.extend(digits.format(code).bytes());
        out.push(b';');
    }
    out.extend(digits.format(last).bytes());
    out.push(b'm');
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;
    use tuirealm::ratatui::layout::Rect;
    use tuirealm::ratatui::style::Style;

    use super::*;

    const AREA: Rect = Rect::new(0, 0, 6, 1);

    fn frame(text: &str, style: Style) -> Buffer {
        let mut buffer = Buffer::empty(AREA);
        buffer.set_string(0, 0, text, Style::new());
        buffer.set_style(AREA, style);
        buffer
    }

    #[test]
    fn the_changed_cells_are_those_that_ratatui_finds() {
        let texts = ["", "abc", "a♠→", "李a", "a李", "李李", "♥\u{fe0f}a", "e\u{301}b"];
        let styles = [Style::new(), Style::new().bold(), Style::new().bg(Color::Indexed(1))];
        let frames = texts.iter().cartesian_product(styles).map(|(text, style)| frame(text, style));
        for (shown, next) in frames.clone().cartesian_product(frames) {
            assert_eq!(changed_cells(&shown, &next), shown.diff(&next), "{shown:?} {next:?}");
        }
    }

    #[test]
    fn a_style_is_one_sequence_and_the_basic_colours_have_their_own_codes() {
        let (blue, on_blue) = (Color::Rgb(1, 20, 200), Style::new().bg(Color::Rgb(1, 20, 200)));
        for (symbol, style, sent) in [
            ("a", Style::new(), "a"),
            ("a", Style::new().fg(Color::Indexed(1)).bg(Color::Indexed(15)), "\x1b[31;107ma"),
            ("a", Style::new().bold().reversed().fg(Color::Indexed(16)), "\x1b[1;7;38;5;16ma"),
            ("▀", on_blue.fg(Color::Rgb(0, 0, 9)), "\x1b[38;2;0;0;9;48;2;1;20;200m▀"),
            ("▀", on_blue.fg(blue), "\x1b[48;2;1;20;200m "),
        ] {
            let (mut out, mut pen) = (Vec::new(), Cell::EMPTY);
            write_cell(&mut out, &mut pen, Cell::new(symbol).set_style(style));
            assert_eq!(String::from_utf8(out).unwrap(), sent);
        }
    }
}
