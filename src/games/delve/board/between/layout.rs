//! The room that the screens between floors have, in a window of any size.

use crate::ui::widgets::{Glow, Painter, Rect, Tone, beyond, columns, middle};

/// The measures of the page in one class of window.
pub struct Size {
    pub width: u16,
    /// A sprite of 16 pixels is so many columns wide. It is 0 where there is no room for pictures.
    pub sprite: u16,
    pub stage_rows: u16,
    pub holdings_rows: u16,
    pub story_rows: u16,
    pub gap: u16,
    /// Inside a door, and between the shop's columns.
    pub margin: u16,
}

impl Size {
    pub fn of(area: Rect) -> Self {
        let usual = Self {
            width: 78,
            sprite: 16,
            stage_rows: 14,
            holdings_rows: 5,
            story_rows: 2,
            gap: 0,
            margin: 0,
        };
        match (area.width, area.height) {
            (136.., 39..) => Self {
                width: 156,
                sprite: 32,
                stage_rows: 24,
                story_rows: 4,
                gap: 1,
                margin: 1,
                ..usual
            },
            (78.., 27..) => Self { gap: 1, ..usual },
            (78.., 23..) => usual,
            (_, height @ 19..) => {
                Self { sprite: 0, stage_rows: height - 8, holdings_rows: 4, ..usual }
            }
            (_, height) => {
                Self { sprite: 0, stage_rows: height.saturating_sub(4), holdings_rows: 0, ..usual }
            }
        }
    }

    /// A scene is half as wide again as a sprite.
    fn scene(&self) -> (u16, u16) {
        (self.sprite * 3 / 2, self.sprite * 5 / 8)
    }
}

/// Draws a scene at the left, and returns the room beside it.
pub fn beside_scene(name: &str, size: &Size, canvas: &mut Painter, area: Rect) -> Rect {
    let (width, height) = size.scene();
    if width == 0 {
        return area;
    }
    let picture = middle(columns(area, 0, width), width, height);
    canvas.glow(picture, Glow::TORCH);
    canvas.illustration(picture, Tone::Magic, name);
    beyond(area, width + 1 + size.margin)
}
