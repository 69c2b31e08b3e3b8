//! Boxes and what heads them.

use tuirealm::ratatui::layout::Constraint::{Fill, Length};
use tuirealm::ratatui::layout::{Layout, Rect};
use tuirealm::ratatui::text::Span;
use unicode_width::UnicodeWidthStr;

use super::area::{below, beyond, inset, middle, row};
use super::art::{BANNER_HEIGHT, banner};
use super::canvas::{Canvas, Painter};
use super::list::menu;
use super::nav::Nav;
use super::text::width_of;
use super::theme::{Glow, Tone};

/// Frames a whole screen under a title, and returns the room inside.
pub fn page(canvas: &mut Painter, area: Rect, title: &str) -> Rect {
    canvas.clear(area);
    dialog(canvas, middle(area, 120, 44), Tone::Dim, title)
}

/// A titled box. Returns the room inside.
pub fn dialog(canvas: &mut Painter, area: Rect, tone: Tone, title: &str) -> Rect {
    let inside = canvas.frame(area, tone, false);
    let ink = if tone == Tone::Dim { Tone::Accent } else { tone };
    canvas.text(inset(row(area, 0), 2, 0), ink.bold(format!(" {title} ")));
    inset(inside, 1, 0)
}

/// A word in large letters if they fit, and else in spaced ones. Returns the rows used.
pub fn headline(canvas: &mut Painter, area: Rect, tone: Tone, word: &str) -> u16 {
    let lines = banner(word);
    if area.height >= BANNER_HEIGHT && lines[0].width() <= area.width.into() {
        canvas.picture(Rect { height: BANNER_HEIGHT, ..area }, tone, &lines);
        return BANNER_HEIGHT;
    }
    let spaced: String = word.chars().flat_map(|letter| [letter, ' ']).collect();
    canvas.centered(row(area, 0), tone.bold(spaced.trim_end()));
    1
}

/// Two ends of a line. The right one gives way if they would meet.
pub fn split_line(canvas: &mut Painter, area: Rect, left: Vec<Span>, right: Vec<Span>) {
    let rest = beyond(area, width_of(&left) + 1);
    canvas.text(area, left);
    if width_of(&right) <= rest.width {
        canvas.right(rest, right);
    }
}

/// A menu in a box, beside a picture of the row that is selected.
pub struct Gallery<'a> {
    pub title: &'a str,
    /// The label and the note of each row.
    pub rows: &'a [(String, String)],
    pub list_width: u16,
    pub cursor: usize,
    /// For the row at the cursor: its picture's name, and a line about it.
    pub picture: &'a str,
    pub about: &'a str,
}

impl Gallery<'_> {
    const NOTE_COLUMN: u16 = 17;
    const PICTURE_GAP: u16 = 2;
    const ABOUT_HEIGHT: u16 = 2;

    pub fn draw<Msg: From<Nav>>(&self, canvas: &mut Canvas<Msg>, area: Rect) {
        let is_large = area.width >= 100 && area.height >= 30;
        let (width, height) = if is_large { (100, 28) } else { (76, 18) };
        let inside = dialog(canvas, middle(area, width, height), Tone::Dim, self.title);
        let margin = if inside.height >= 14 { 1 } else { 0 };
        let [upper, about] =
            Layout::vertical([Fill(1), Length(Self::ABOUT_HEIGHT)]).areas(inset(inside, 0, margin));
        let [list, beside] = Layout::horizontal([Length(self.list_width), Fill(1)]).areas(upper);

        let list = middle(list, list.width, self.rows.len() as u16);
        menu(canvas, list, self.rows, Some(self.cursor), Self::NOTE_COLUMN);
        let picture = beyond(beside, Self::PICTURE_GAP);
        if picture.width >= 24 && picture.height >= 10 {
            canvas.glow(picture, Glow::TORCH);
            canvas.illustration(picture, Tone::Accent, self.picture);
        }
        let fits_a_line = self.about.len() <= about.width.into();
        let about = if fits_a_line { below(about, 1) } else { about };
        canvas.paragraph(about, Tone::Plain, self.about);
    }
}
