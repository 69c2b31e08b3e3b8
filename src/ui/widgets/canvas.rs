//! Drawing on a buffer. Whatever falls outside it is clipped.

use std::fmt::Display;

use derive_more::{Deref, DerefMut};
use tuirealm::event::{MouseButton, MouseEvent, MouseEventKind};
use tuirealm::ratatui::buffer::{Buffer, Cell};
use tuirealm::ratatui::layout::{Alignment, Position, Rect};
use tuirealm::ratatui::style::Style;
use tuirealm::ratatui::text::{Line, Span};
use tuirealm::ratatui::widgets::{Block, BorderType, StatefulWidget, Widget};
use unicode_width::UnicodeWidthStr;

use super::area::{beyond, columns, inset, last_rows, middle, row};
use super::art::{self, Sprite};
use super::nav::Nav;
use super::text::{fit, takes_one_cell, wrap};
use super::theme::{Glow, Look, Paint, Surface, Tone};

// Copying these is several times quicker than setting a cell's character.
const UPPER_HALF: Cell = Cell::new("▀");
const LOWER_HALF: Cell = Cell::new("▄");

/// A painter that knows where the mouse points. A view says, while it draws, which `Msg` a click
/// on each part would send.
#[derive(Deref, DerefMut)]
pub struct Canvas<'a, Msg> {
    #[deref]
    #[deref_mut]
    painter: Painter<'a>,
    /// Set when the view is drawn only to find out what this event means.
    mouse: Option<MouseEvent>,
    message: Option<Msg>,
}

impl<'a, Msg> Canvas<'a, Msg> {
    pub fn new(buffer: &'a mut Buffer, look: Look) -> Self {
        Self { painter: Painter::new(buffer, look), mouse: None, message: None }
    }

    /// Draws a view out of sight, and returns the message that it gives to this event.
    pub fn message_for(
        mouse: MouseEvent,
        area: Rect,
        view: impl FnOnce(&mut Canvas<Msg>),
    ) -> Option<Msg> {
        let mut buffer = Buffer::empty(area);
        // Every theme has the same layout.
        let mut canvas = Canvas { mouse: Some(mouse), ..Canvas::new(&mut buffer, Look::BARE) };
        view(&mut canvas);
        canvas.message
    }

    /// Draws a view that has messages of its own, which `wrap` turns into ours.
    pub fn nest<Inner>(
        &mut self,
        wrap: impl FnOnce(Inner) -> Msg,
        view: impl FnOnce(&mut Canvas<Inner>),
    ) {
        let look = self.look();
        let mut inner = Canvas { mouse: self.mouse, ..Canvas::new(self.painter.buffer, look) };
        view(&mut inner);
        self.painter.selection = inner.selection.or(self.painter.selection);
        self.message = inner.message.map(wrap).or(self.message.take());
    }

    /// Draws a view that cannot be clicked here, as a board is in a replay.
    pub fn without_clicks<Inner, T>(&mut self, view: impl FnOnce(&mut Canvas<Inner>) -> T) -> T {
        let look = self.look();
        let mut inner = Canvas::new(self.painter.buffer, look);
        let drawn = view(&mut inner);
        self.painter.selection = inner.selection.or(self.painter.selection);
        drawn
    }

    /// Whatever is drawn later at the same place takes the click instead.
    pub fn on_click(&mut self, area: Rect, msg: Msg) {
        if let Some(MouseEvent { kind, column, row, .. }) = self.mouse
            && kind == MouseEventKind::Down(MouseButton::Left)
            && area.contains(Position::new(column, row))
        {
            self.message = Some(msg);
        }
    }

    /// Lets the wheel move up and down, wherever the pointer is.
    pub fn on_wheel(&mut self, wrap: impl FnOnce(Nav) -> Msg) {
        let kind = self.mouse.map(|mouse| mouse.kind);
        if kind == Some(MouseEventKind::ScrollUp) {
            self.message = Some(wrap(Nav::Up));
        } else if kind == Some(MouseEventKind::ScrollDown) {
            self.message = Some(wrap(Nav::Down));
        }
    }
}

/// All that a view needs if nothing in it can be clicked.
pub struct Painter<'a> {
    buffer: &'a mut Buffer,
    look: Look,
    selection: Option<Position>,
}

impl<'a> Painter<'a> {
    pub fn new(buffer: &'a mut Buffer, look: Look) -> Self {
        Self { buffer, look, selection: None }
    }

    pub fn look(&self) -> Look {
        self.look
    }

    /// Says that the selection begins here, for the terminal's cursor to rest on.
    pub fn select(&mut self, area: Rect) {
        if !area.is_empty() {
            self.selection = Some(area.as_position());
        }
    }

    pub fn selection(&self) -> Option<Position> {
        self.selection
    }

    /// A line of a menu, which is marked with a character for terminals without colour or bold.
    pub fn choice(&mut self, area: Rect, selected: bool, label: impl Display) {
        if selected {
            self.select(area);
            self.fill(area, Surface::Selected);
            self.text(area, Tone::Accent.bold(format!("▸ {label}")));
        } else {
            self.text(area, Tone::Plain.span(format!("  {label}")));
        }
    }

    pub fn widget(&mut self, area: Rect, widget: impl Widget) {
        let area = area.intersection(self.buffer.area);
        if !area.is_empty() {
            widget.render(area, self.buffer);
        }
    }

    pub fn stateful<W>(&mut self, area: Rect, widget: W, mut state: W::State)
    where
        W: StatefulWidget<State: Sized>,
    {
        let area = area.intersection(self.buffer.area);
        if !area.is_empty() {
            widget.render(area, self.buffer, &mut state);
        }
    }

    fn each_cell(&mut self, area: Rect, mut change: impl FnMut(Position, &mut Cell)) {
        let area = area.intersection(self.buffer.area);
        for row in area.rows().filter(|row| !row.is_empty()) {
            let first = self.buffer.index_of(row.x, row.y);
            for (cell, x) in self.buffer.content[first..].iter_mut().zip(row.left()..row.right()) {
                change(Position { x, y: row.y }, cell);
            }
        }
    }

    /// One character in one cell, for a map, where a widget for each would be slow.
    pub fn put(&mut self, at: Position, glyph: char, style: Style) {
        if let Some(cell) = self.buffer.cell_mut(at) {
            cell.set_char(glyph).set_style(style);
        }
    }

    pub fn clear(&mut self, area: Rect) {
        self.each_cell(area, |_, cell| *cell = Cell::EMPTY);
    }

    /// Empties an area, and gives it a surface.
    pub fn fill(&mut self, area: Rect, surface: Surface) {
        let mut blank = Cell::EMPTY;
        blank.set_style(surface.style());
        self.each_cell(area, |_, cell| cell.clone_from(&blank));
    }

    /// One line to a row, from the top.
    pub fn lines<'t>(&mut self, area: Rect, lines: impl IntoIterator<Item: Into<Line<'t>>>) {
        for (line, row) in lines.into_iter().zip(area.rows()) {
            self.text(row, line);
        }
    }

    pub fn text<'t>(&mut self, area: Rect, line: impl Into<Line<'t>>) {
        self.line(area, line.into());
    }

    pub fn centered<'t>(&mut self, area: Rect, line: impl Into<Line<'t>>) {
        self.line(area, line.into().centered());
    }

    pub fn right<'t>(&mut self, area: Rect, line: impl Into<Line<'t>>) {
        self.line(area, line.into().right_aligned());
    }

    /// ratatui cuts a line into graphemes and measures each twice, which took a quarter of a frame.
    /// Most lines fit, and have a character to each cell.
    fn line(&mut self, area: Rect, line: Line) {
        let area = area.intersection(self.buffer.area);
        let mut width = 0;
        let mut is_simple = !area.is_empty() && line.style == Style::new();
        for character in line.iter().flat_map(|span| span.content.chars()) {
            width += 1;
            is_simple &= takes_one_cell(character);
        }
        let spare = match usize::from(area.width).checked_sub(width) {
            Some(spare) if is_simple => spare,
            _ => return self.widget(area, line),
        };
        let indent = match line.alignment {
            Some(Alignment::Center) => spare / 2,
            Some(Alignment::Right) => spare,
            Some(Alignment::Left) | None => 0,
        };
        let first = self.buffer.index_of(area.x, area.y) + indent;
        let mut cells = self.buffer.content[first..].iter_mut();
        for span in &line {
            for (character, cell) in span.content.chars().zip(&mut cells) {
                cell.set_char(character).set_style(span.style);
            }
        }
    }

    /// Wraps the text, and returns the rows that it needed. A cut at the foot is marked.
    pub fn paragraph(&mut self, area: Rect, tone: Tone, text: &str) -> u16 {
        let mut lines = wrap(text, area.width);
        let last_row = usize::from(area.height).saturating_sub(1);
        if let Some([last, next, ..]) = lines.get_mut(last_row..) {
            *last = fit(&format!("{last} {next}"), area.width.into());
        }
        self.lines(area, lines.iter().map(|line| tone.span(line)));
        lines.len() as u16
    }

    /// Centres a picture as a whole, so that its lines stay aligned with each other.
    pub fn picture(&mut self, area: Rect, tone: Tone, lines: &[impl AsRef<str>]) {
        let margin = |line: &str| line.len() - line.trim_start().len();
        let inked = lines.iter().map(AsRef::as_ref).filter(|line| !line.trim().is_empty());
        let left = inked.clone().map(margin).min().unwrap_or(0);
        let width = inked.map(|line| line.trim_end().width() - left).max().unwrap_or(0);
        for (line, row) in lines.iter().zip(middle(area, width as u16, lines.len() as u16).rows()) {
            self.text(row, tone.span(line.as_ref().get(left..).unwrap_or("")));
        }
    }

    /// Draws an empty box, and returns its inside. A selected box is heavier as well as brighter.
    pub fn frame(&mut self, area: Rect, tone: Tone, selected: bool) -> Rect {
        let kind = if selected { BorderType::Thick } else { BorderType::Rounded };
        self.fill(area, Surface::Panel);
        if selected {
            self.select(inset(area, 1, 1));
        }
        let tone = if tone == Tone::Dim { Tone::Faint } else { tone };
        self.widget(area, Block::bordered().border_type(kind).border_style(tone.style()));
        inset(area, 1, 1)
    }
}

/// Sprites, light and the faces of cards. Only the lit theme paints them: under any other, each
/// gives way to a line drawing or to nothing.
impl Painter<'_> {
    /// The sprite of this name, if the theme shows sprites.
    pub fn sprite(&self, name: &str) -> Option<Sprite> {
        if self.look.is_lit() { Sprite::named(name) } else { None }
    }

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
        let Some(sprite) = self.sprite(name) else {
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

    /// As `illustration`. But a line drawing cannot grow, so an area with two cells for each of the
    /// sprite's pixels gets the sprite in shades of one ink.
    pub fn portrait(&mut self, area: Rect, tone: Tone, name: &str) {
        let fits =
            |sprite: &Sprite| sprite.width() * 2 <= area.width && sprite.height() <= area.height;
        if !self.look.is_lit()
            && !self.look.is_ascii
            && let Some(sprite) = Sprite::named(name).filter(fits)
        {
            let area = middle(area, sprite.width() * 2, sprite.height());
            self.lines(area, sprite.in_shades().map(|line| tone.span(line)));
        } else {
            self.illustration(area, tone, name);
        }
    }

    /// Paints a sprite behind an area, a pixel to a cell and dimmed. Returns whether it is seen.
    pub fn backdrop(&mut self, area: Rect, name: &str) -> bool {
        let look = self.look();
        let Some(sprite) = self.sprite(name) else { return false };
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
            let [upper, lower] = sprite.pixels_of(area, place);
            let (mut painted, ink, ground) = match (upper, lower) {
                (Some(upper), lower) => (UPPER_HALF, upper, lower.map_or(cell.bg, colour)),
                (None, Some(lower)) => (LOWER_HALF, lower, cell.bg),
                (None, None) => return,
            };
            (painted.fg, painted.bg, painted.modifier) = (colour(ink), ground, cell.modifier);
            *cell = painted;
        });
    }

    /// As `stretch`, over another sprite, which shows through wherever this one is transparent.
    pub fn paint_over(&mut self, area: Rect, sprite: Sprite) {
        let look = self.look();
        self.each_cell(area, |place, cell| {
            let [upper, lower] =
                sprite.pixels_of(area, place).map(|pixel| pixel.map(|paint| look.colour(paint)));
            let under = if cell.symbol() == "▀" { cell.fg } else { cell.bg };
            let (upper, lower) = (upper.unwrap_or(under), lower.unwrap_or(cell.bg));
            cell.set_char('▀').set_fg(upper).set_bg(lower);
        });
    }

    /// Draws a card, and returns its face. The area's outermost cells are the border, which the lit
    /// theme draws only for a selected card.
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

    /// Draws a card of a hand, where no rows can be spared, and returns its face. A theme without
    /// surfaces gives it a border, over which the first and last rows of the face are written.
    pub fn hand_card(&mut self, area: Rect, surface: Surface, selected: bool) -> Rect {
        let face = inset(area, 1, 0);
        if self.look.is_lit() {
            self.fill(face, surface);
            if selected {
                self.edges(area);
            }
        } else {
            self.frame(area, if selected { Tone::Accent } else { Tone::Dim }, selected);
        }
        if selected {
            self.select(face);
        }
        face
    }

    /// Marks a selection by the first and last columns of its area.
    pub fn edges(&mut self, area: Rect) {
        let gold = self.look.colour(Paint::of_tone(Tone::Accent));
        for edge in [columns(area, 0, 1), beyond(area, area.width.saturating_sub(1))] {
            self.lines(edge, edge.rows().map(|_| Tone::Accent.span("┃")));
            if self.look.is_lit() {
                self.each_cell(edge, |_, cell| cell.bg = gold);
            }
        }
        self.select(inset(area, 1, 0));
    }

    /// Makes the last row of a filled area half as high, to separate it from what is below.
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

    /// As `card`, for a small window: the face includes the rows of the border.
    pub fn small_card(&mut self, area: Rect, surface: Surface, selected: bool) -> Rect {
        let face = inset(area, 1, 0);
        self.card(area, surface, selected);
        if self.look().is_lit() {
            self.fill(face, surface);
        }
        face
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn without_surfaces_a_card_of_a_hand_has_a_border() {
        for (selected, lines) in
            [(false, ["╭a─╮", "│  │", "╰──╯"]), (true, ["┏a━┓", "┃  ┃", "┗━━┛"])]
        {
            let area = Rect::new(0, 0, 4, 3);
            let mut buffer = Buffer::empty(area);
            let mut painter = Painter::new(&mut buffer, Look::BARE);
            let face = painter.hand_card(area, Surface::Red, selected);
            painter.text(face, "a");
            let drawn: String = buffer.content.iter().map(Cell::symbol).collect();
            assert_eq!(drawn, lines.concat());
        }
    }

    #[test]
    fn a_line_is_drawn_as_ratatui_would_draw_it() {
        let whole = Rect::new(0, 0, 12, 2);
        let simple = (' '..='♦').filter(|&it| takes_one_cell(it)).map(|it| format!("a{it}"));
        let others = ["", "李 e\u{301}", "♥\u{fe0f}", "too long to fit"].map(String::from);
        for text in simple.chain(others) {
            let line = Line::from(vec![Tone::Bad.bold(&text), "b".into()]);
            for line in [line.clone(), line.clone().centered(), line.right_aligned()] {
                let (mut ours, mut theirs) = (Buffer::empty(whole), Buffer::empty(whole));
                let area = Rect::new(2, 1, 8, 1);
                Painter::new(&mut ours, Look::BARE).text(area, line.clone());
                line.render(area, &mut theirs);
                assert_eq!(ours, theirs, "{text}");
            }
        }
    }
}
