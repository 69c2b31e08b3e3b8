//! Where each part of the table goes, in a window of any size and under any theme.

use crate::rules::ROOM_SIZE;
use crate::widgets::{Rect, below, beyond, columns, inset, middle, row, rows};

/// With its border. A card this low has no picture.
pub const SMALL_CARD: u16 = 5;

pub struct Layout {
    pub header: Rect,
    pub status: Rect,
    /// Each with its border.
    pub cards: [Rect; ROOM_SIZE],
    /// All that is under the cards.
    pub foot: Rect,
    /// The parts of the foot, unless it is too small to be divided.
    pub panels: Option<Panels>,
}

pub struct Panels {
    pub prompt: Rect,
    pub weapon: Rect,
    pub tracker: Rect,
    pub log: Rect,
    /// Whether the tracker and the log have a margin, and so room for a surface.
    pub is_roomy: bool,
}

impl Layout {
    /// A table that teaches has its words right under the prompt.
    pub fn of(area: Rect, teaches: bool) -> Self {
        let (widest, card_height, tallest) = match (area.width, area.height) {
            (144.., 52..) => (48, 25, 58),
            (144.., 43..) => (48, 21, 54),
            (100.., 36..) => (32, 15, 44),
            (72.., 19..) => (26, 13, 32),
            _ => (20, SMALL_CARD, 20),
        };
        let card_width = (area.width / ROOM_SIZE as u16).min(widest);
        let area = middle(area, card_width * ROOM_SIZE as u16, tallest);
        let spacing = u16::from(area.height >= 28);
        let text = inset(area, u16::from(area.width >= 60), 0);
        let room = rows(area, 2 + 2 * spacing, card_height);
        let foot_top = room.bottom() - area.y;
        Self {
            header: row(text, spacing),
            status: row(text, 1 + 2 * spacing),
            cards: std::array::from_fn(|at| columns(room, at as u16 * card_width, card_width)),
            foot: below(text, foot_top),
            panels: Panels::of(below(area, foot_top), spacing, teaches),
        }
    }
}

impl Panels {
    fn of(area: Rect, spacing: u16, teaches: bool) -> Option<Self> {
        let prompt = inset(row(area, 0), 1, 0);
        let area = below(area, 1 + spacing);
        let weapon_width = match (area.width, area.height) {
            (144.., 20..) => 62,
            (100.., 15..) => 46,
            (76.., 7..) => {
                let log_height = area.height - SMALL_CARD - spacing;
                let (cards_top, log_top) =
                    if teaches { (log_height + spacing, 0) } else { (0, SMALL_CARD + spacing) };
                let cards = rows(area, cards_top, SMALL_CARD);
                return Some(Self {
                    prompt,
                    weapon: columns(cards, 0, 28),
                    tracker: inset(beyond(cards, 28), 1, 0),
                    log: inset(rows(area, log_top, log_height), 1, 0),
                    is_roomy: false,
                });
            }
            _ => return None,
        };
        let beside = inset(beyond(area, weapon_width), 3, 1);
        Some(Self {
            prompt,
            weapon: columns(area, 0, weapon_width),
            tracker: rows(beside, 0, 9),
            log: below(beside, 10),
            is_roomy: true,
        })
    }
}
