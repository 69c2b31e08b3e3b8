//! Painting, for the lit theme: sprites, light and the faces of cards. Under any other theme each
//! gives way to a line drawing, or to nothing.

use tuirealm::ratatui::layout::Rect;
use tuirealm::ratatui::text::Span;

use super::area::{beyond, columns, inset, last_rows, middle, row};
use super::art::{self, Sprite};
use super::paint::{Glow, Paint};
use super::painter::Painter;
use super::tone::{Surface, Tone};

impl Painter<'_> {
    /// Empties an area, and lights it.
    pub fn glow(&mut self, area: Rect, glow: Glow) {
        self.clear(area);
        let look = self.look();
        if look.is_lit() {
            let shades = glow.shades().map(|paint| look.colour(paint));
            self.each_cell(area, |place, cell| cell.bg = shades[Glow::step_at(area, place)]);
        }
    }

    /// The picture of this name, as large as whole pixels allow. Returns whether one fitted.
    pub fn illustration(&mut self, area: Rect, tone: Tone, name: &str) -> bool {
        let Some(sprite) = Sprite::named(name).filter(|_| self.look().is_lit()) else {
            let lines = art::picture(name);
            let fits = (1..=area.height.into()).contains(&lines.len());
            if fits {
                self.picture(area, tone, lines);
            }
            return fits;
        };
        let scale = (area.width / sprite.width()).min(area.height * 2 / sprite.height());
        let rows = (sprite.height() * scale).div_ceil(2);
        self.stretch(middle(area, sprite.width() * scale, rows), sprite, None);
        scale > 0
    }

    /// Paints a sprite behind an area, a pixel to a cell and dimmed. Returns whether it is seen.
    pub fn backdrop(&mut self, area: Rect, name: &str) -> bool {
        let look = self.look();
        let Some(sprite) = Sprite::named(name).filter(|_| look.is_lit()) else { return false };
        self.each_cell(area, |place, cell| {
            let x = (place.x - area.x) * sprite.width() / area.width;
            let y = (place.y - area.y) * sprite.height() / area.height;
            if let Some(paint) = sprite.pixel(x.into(), y.into()) {
                cell.bg = look.colour(paint.dimmed(34));
            }
        });
        true
    }

    /// Makes a sprite fill an area, two pixels to a cell, perhaps as a silhouette in one paint.
    pub fn stretch(&mut self, area: Rect, sprite: Sprite, silhouette: Option<Paint>) {
        let look = self.look();
        if !look.is_lit() {
            return;
        }
        self.each_cell(area, |place, cell| {
            let colour = |paint| look.colour(silhouette.unwrap_or(paint));
            let [upper, lower] = sprite.pixels_of(area, place).map(|pixel| pixel.map(colour));
            match (upper, lower) {
                (Some(upper), Some(lower)) => cell.set_char('▀').set_fg(upper).set_bg(lower),
                (Some(upper), None) => cell.set_char('▀').set_fg(upper),
                (None, Some(lower)) => cell.set_char('▄').set_fg(lower),
                (None, None) => cell,
            };
        });
    }

    /// As `stretch`, over another sprite, which shows through wherever this one is transparent.
    pub fn paint_over(&mut self, area: Rect, sprite: Sprite) {
        let look = self.look();
        self.each_cell(area, |place, cell| {
            let [upper, lower] =
                sprite.pixels_of(area, place).map(|it| it.map(|it| look.colour(it)));
            let under = if cell.symbol() == "▀" { cell.fg } else { cell.bg };
            let (upper, lower) = (upper.unwrap_or(under), lower.unwrap_or(cell.bg));
            cell.set_char('▀').set_fg(upper).set_bg(lower);
        });
    }

    /// A card, whose face is all but the area's outermost cells. Those hold its border, which in
    /// the lit theme only a selected card has. Returns the face.
    pub fn card(&mut self, area: Rect, surface: Surface, selected: bool) -> Rect {
        let face = inset(area, 1, 1);
        if !self.look().is_lit() {
            return self.frame(area, if selected { Tone::Accent } else { Tone::Dim }, selected);
        }
        if selected {
            let gold = self.look().colour(Paint::of_tone(Tone::Accent));
            self.each_cell(inset(area, 0, 1), |_, cell| cell.bg = gold);
            self.text(row(area, 0), Tone::Accent.span("▄".repeat(area.width.into())));
            self.text(last_rows(area, 1), Tone::Accent.span("▀".repeat(area.width.into())));
            self.select(face);
        }
        self.fill(face, surface);
        face
    }

    /// A few characters over a picture, on a surface of their own.
    pub fn label(&mut self, area: Rect, text: Span) {
        let area = columns(area, 0, text.width() as u16);
        self.fill(area, Surface::Panel);
        self.text(area, text);
    }

    /// Marks a selection by the first and last columns of its area, where no rows can be spared.
    pub fn edges(&mut self, area: Rect) {
        let gold = self.look().is_lit().then(|| self.look().colour(Paint::of_tone(Tone::Accent)));
        for edge in [columns(area, 0, 1), beyond(area, area.width.saturating_sub(1))] {
            self.lines(edge, edge.rows().map(|_| Tone::Accent.span("┃")));
            self.each_cell(edge, |_, cell| cell.bg = gold.unwrap_or(cell.bg));
        }
        self.select(inset(area, 1, 0));
    }

    /// Makes the last row of a filled area half as high, to part it from what is below.
    pub fn trim_foot(&mut self, area: Rect, surface: Surface) {
        let look = self.look();
        if look.is_lit() {
            let colour = look.colour(Paint::of_surface(surface));
            self.clear(last_rows(area, 1));
            self.each_cell(last_rows(area, 1), |_, cell| {
                cell.set_char('▀').set_fg(colour);
            });
        }
    }

    /// As `card`, for where no rows can be spared: text may be written on its first and last too.
    pub fn small_card(&mut self, area: Rect, surface: Surface, selected: bool) -> Rect {
        let face = inset(area, 1, 0);
        self.card(area, surface, selected);
        if self.look().is_lit() {
            self.fill(face, surface);
        }
        face
    }
}
