//! Where each part of the table goes, in a window of any size and under any theme.

use crate::rules::ROOM_SIZE;
use crate::ui::widgets::Constraint::{Fill, Length};
use crate::ui::widgets::{Layout, Rect, below, inset, last_rows, middle, rows};

/// The height of a card that has no picture, with its border.
pub const SMALL_CARD: u16 = 5;

/// The measures of the table in one class of window. A card's value and cost are written as large
/// as their rows allow.
struct Size {
    widest_card: u16,
    value_rows: u16,
    picture_rows: u16,
    cost_rows: u16,
    tallest_table: u16,
}

impl Size {
    fn of(area: Rect) -> Self {
        let (widest_card, [value_rows, picture_rows, cost_rows], tallest_table) =
            match (area.width, area.height) {
                (144.., 47..) => (44, [6, 16, 6], 49),
                (144.., 40..) => (44, [4, 16, 6], 46),
                (120.., 33..) => (32, [4, 9, 6], 42),
                (80.., 28..) => (26, [4, 8, 3], 34),
                (80.., 23..) => (26, [1, 8, 3], 27),
                (72.., 19..) => (26, [1, 8, 2], 27),
                _ => (20, [1, 0, 2], 20),
            };
        Self { widest_card, value_rows, picture_rows, cost_rows, tallest_table }
    }

    /// With the border.
    fn card_height(&self) -> u16 {
        self.value_rows + self.picture_rows + self.cost_rows + 2
    }
}

pub struct Areas {
    pub header: Rect,
    pub status: Rect,
    pub room: Rect,
    pub cards: [CardAreas; ROOM_SIZE],
    /// All that is under the cards.
    pub foot: Rect,
    /// The parts of the foot, unless it is too small to be divided.
    pub panels: Option<Panels>,
    pub teaches: bool,
}

impl Areas {
    /// While the table teaches, the log holds the lesson and so comes right under the prompt.
    pub fn of(area: Rect, teaches: bool) -> Self {
        let size = Size::of(area);
        let card_width = (area.width / ROOM_SIZE as u16).min(size.widest_card);
        let table = middle(area, card_width * ROOM_SIZE as u16, size.tallest_table);
        let gap = if table.height >= 28 { 1 } else { 0 };
        let margin = if table.width >= 60 { 1 } else { 0 };
        let [_, header, _, status, room, foot] = Layout::vertical([
            Length(gap),
            Length(1),
            Length(gap),
            Length(1),
            Length(size.card_height()),
            Fill(1),
        ])
        .areas(table);
        let cards = Layout::horizontal([Length(card_width); ROOM_SIZE]).areas(room);
        Self {
            header: inset(header, margin, 0),
            status: inset(status, margin, 0),
            room,
            cards: cards.map(|card| CardAreas::of(card, &size)),
            foot: inset(foot, margin, 0),
            panels: Panels::of(foot, teaches),
            teaches,
        }
    }

    pub fn has_small_cards(&self) -> bool {
        self.cards[0].is_small()
    }
}

#[derive(Clone, Copy)]
pub struct CardAreas {
    /// With the border.
    pub whole: Rect,
    pub value: Rect,
    /// A small card has only its name here.
    pub picture: Rect,
    pub cost: Rect,
}

impl CardAreas {
    fn of(whole: Rect, size: &Size) -> Self {
        let margin = if whole.width >= 20 { 2 } else { 1 };
        // A small card has its value on its upper border, which leaves a row for its name.
        let upper_border = if whole.height > SMALL_CARD { 1 } else { 0 };
        let face = inset(whole, margin, 0);
        let face = rows(face, upper_border, face.height.saturating_sub(upper_border + 1));
        Self {
            whole,
            value: rows(face, 0, size.value_rows),
            picture: rows(face, size.value_rows, size.picture_rows.max(1)),
            cost: last_rows(face, size.cost_rows),
        }
    }

    pub fn is_small(&self) -> bool {
        self.whole.height <= SMALL_CARD
    }
}

/// A panel that is taller than a small card is drawn as a card, and its area includes the border.
pub struct Panels {
    pub prompt: Rect,
    pub weapon: Rect,
    pub tracker: Rect,
    pub log: Rect,
    /// Whether the log stands beside the tracker as a third panel.
    pub is_wide: bool,
    /// All but the prompt.
    pub whole: Rect,
}

impl Panels {
    const WEAPON_WIDTH: u16 = 48;
    const SMALL_WEAPON_WIDTH: u16 = 28;
    const TRACKER_WIDTH: u16 = 70;
    const BAND_HEIGHT: u16 = 10;
    const SMALL_BAND_HEIGHT: u16 = 4;

    fn of(foot: Rect, teaches: bool) -> Option<Self> {
        let prompt = inset(rows(foot, 0, 1), 1, 0);
        let whole = below(foot, 1);
        let (weapon_width, band_height) = match (whole.width, whole.height) {
            (156.., 10..) => return Some(Self::wide(prompt, whole)),
            (118.., 12..) => (Self::WEAPON_WIDTH, Self::BAND_HEIGHT),
            (76.., 7..) => (Self::SMALL_WEAPON_WIDTH, SMALL_CARD),
            (76.., 6..) => (Self::SMALL_WEAPON_WIDTH, Self::SMALL_BAND_HEIGHT),
            _ => return None,
        };
        // The weapon and the tracker share one band, and the log has the other.
        let (band, log);
        if teaches {
            [log, band] = Layout::vertical([Fill(1), Length(band_height)]).areas(whole);
        } else {
            [band, log] = Layout::vertical([Length(band_height), Fill(1)]).areas(whole);
        }
        let [weapon, tracker] = Layout::horizontal([Length(weapon_width), Fill(1)]).areas(band);
        Some(Self { prompt, weapon, tracker, log: inset(log, 1, 0), is_wide: false, whole })
    }

    fn wide(prompt: Rect, whole: Rect) -> Self {
        let [weapon, tracker, log] =
            Layout::horizontal([Length(Self::WEAPON_WIDTH), Length(Self::TRACKER_WIDTH), Fill(1)])
                .areas(whole);
        Self { prompt, weapon, tracker, log, is_wide: true, whole }
    }
}
