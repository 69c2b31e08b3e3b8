//! Where the cells of a floor fall on the screen.

use tuirealm::ratatui::layout::Position;

use crate::engine::Place;
use crate::ui::widgets::Rect;

/// The area that large cells need to show most of what the hero can see.
const LARGE_AREA: (u16, u16) = (76, 31);
/// A wider floor would scroll too much with two columns to a cell.
const WIDEST_SQUARE_FLOOR: i16 = 48;
/// How many cells the hero may stray from the camera, across and down, before it moves.
const SLACK: (u16, u16) = (3, 2);

/// The camera catches up in strides, so most steps redraw little, and a step back never moves it.
pub fn follow(camera: Place, focus: Place) -> Place {
    let along = |camera: i16, focus: i16, slack| {
        if camera.abs_diff(focus) > slack { focus } else { camera }
    };
    Place(along(camera.0, focus.0, SLACK.0), along(camera.1, focus.1, SLACK.1))
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Scale {
    /// One column and one row to a cell.
    Narrow,
    /// Two columns, which makes a cell square. The glyph is in the first.
    Square,
    /// Four columns and two rows. The first row and column are the border between cells, so the
    /// glyph is in the very middle.
    Large,
}

impl Scale {
    fn size(self) -> (i32, i32) {
        match self {
            Self::Narrow => (1, 1),
            Self::Square => (2, 1),
            Self::Large => (4, 2),
        }
    }

    /// The columns and rows of a cell that come before its glyph.
    fn margin(self) -> (i32, i32) {
        if self == Self::Large { (2, 1) } else { (0, 0) }
    }
}

pub struct Viewport {
    pub scale: Scale,
    area: Rect,
    /// The cell in the upper left corner.
    first: (i32, i32),
}

impl Viewport {
    pub fn new((width, height): (i16, i16), focus: Place, camera: Place, area: Rect) -> Self {
        let is_compact = width <= WIDEST_SQUARE_FLOOR;
        let scale = if is_compact && area.width >= LARGE_AREA.0 && area.height >= LARGE_AREA.1 {
            Scale::Large
        } else if is_compact || i32::from(area.width) >= 2 * i32::from(width) {
            Scale::Square
        } else {
            Scale::Narrow
        };
        let (columns, rows) = scale.size();
        let first = (
            origin(focus.0, camera.0, width, i32::from(area.width) / columns),
            origin(focus.1, camera.1, height, i32::from(area.height) / rows),
        );
        Self { scale, area, first }
    }

    /// The position so many columns and rows from a cell's glyph, if that is on the screen.
    pub fn at(&self, Place(x, y): Place, (across, down): (i32, i32)) -> Option<Position> {
        let (columns, rows) = self.scale.size();
        let (left, top) = self.scale.margin();
        let x = u16::try_from((i32::from(x) - self.first.0) * columns + left + across).ok()?;
        let y = u16::try_from((i32::from(y) - self.first.1) * rows + top + down).ok()?;
        let is_shown = x < self.area.width && y < self.area.height;
        is_shown.then(|| Position::new(self.area.x + x, self.area.y + y))
    }

    /// The cell that lies so many columns and rows from another's glyph.
    pub fn cell_at(&self, Place(x, y): Place, (across, down): (i32, i32)) -> Place {
        let ((columns, rows), (left, top)) = (self.scale.size(), self.scale.margin());
        let (east, south) = ((left + across).div_euclid(columns), (top + down).div_euclid(rows));
        Place(x + east as i16, y + south as i16)
    }

    /// The offsets from the glyph of the columns that belong to its cell alone.
    pub fn face(&self) -> std::ops::RangeInclusive<i32> {
        match self.scale {
            Scale::Narrow => 0..=0,
            Scale::Square => 0..=1,
            Scale::Large => -1..=1,
        }
    }

    /// Each cell on the screen, with as much of it as shows.
    pub fn cells(&self) -> impl Iterator<Item = (Place, Rect)> {
        let (columns, rows) = self.scale.size();
        let (columns, rows) = (columns as u16, rows as u16);
        let Rect { x: left, y: top, width, height } = self.area;
        let offsets = itertools::iproduct!(0..height.div_ceil(rows), 0..width.div_ceil(columns));
        offsets.map(move |(y, x)| {
            let place =
                Place((self.first.0 + i32::from(x)) as i16, (self.first.1 + i32::from(y)) as i16);
            let whole = Rect::new(left + x * columns, top + y * rows, columns, rows);
            (place, whole.intersection(self.area))
        })
    }
}

/// The first cell shown along one axis. In little room, the view keeps closer to the focus.
fn origin(focus: i16, camera: i16, length: i16, room: i32) -> i32 {
    let focus = i32::from(focus);
    let centre = i32::from(camera).clamp(focus - room / 4, focus + room / 4);
    let spare = i32::from(length) - room;
    if spare <= 0 { spare / 2 } else { (centre - room / 2).clamp(0, spare) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_step_back_never_moves_the_camera() {
        let mut camera = Place(0, 0);
        for at in 1..40 {
            camera = follow(camera, Place(at, at));
            assert_eq!(follow(camera, Place(at - 1, at - 1)), camera);
        }
        assert!(camera.span(Place(39, 39)) <= 3);
    }
}
