//! A menu in a box, beside a picture of the row that is selected.

use tuirealm::ratatui::layout::Rect;

use super::area::{below, beyond, columns, inset, middle, rows};
use super::canvas::Canvas;
use super::list::menu;
use super::nav::Nav;
use super::paint::Glow;
use super::panel::dialog;
use super::tone::Tone;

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
    pub fn draw<Msg: From<Nav>>(&self, canvas: &mut Canvas<Msg>, area: Rect) {
        let is_large = area.width >= 100 && area.height >= 30;
        let (width, height) = if is_large { (100, 28) } else { (76, 18) };
        let inside = dialog(canvas, middle(area, width, height), Tone::Dim, self.title);
        let inside = inset(inside, 0, u16::from(inside.height >= 14));
        let upper = rows(inside, 0, inside.height.saturating_sub(2));
        let list = columns(upper, 0, self.list_width);
        let list = middle(list, self.list_width, self.rows.len() as u16);
        menu(canvas, list, self.rows, Some(self.cursor), 17);

        let picture = beyond(upper, self.list_width + 2);
        if picture.width >= 24 && picture.height >= 10 {
            canvas.glow(picture, Glow::TORCH);
            canvas.illustration(picture, Tone::Accent, self.picture);
        }
        let fits_a_line = self.about.len() <= inside.width.into();
        canvas.paragraph(
            below(inside, upper.height + u16::from(fits_a_line)),
            Tone::Plain,
            self.about,
        );
    }
}
