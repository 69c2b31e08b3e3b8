//! Where each part of the table goes, in a window of any size and under any theme.

use crate::rules::ROOM_SIZE;
use crate::ui::widgets::Constraint::{Fill, Length};
use crate::ui::widgets::{Layout, Rect, inset, middle};

/// The height of a card that has no picture, with its border.
pub const SMALL_CARD: u16 = 5;

/// The measures of the table in one class of window.
struct Size {
    widest_card: u16,
    card_height: u16,
    tallest_table: u16,
}

impl Size {
    fn of(area: Rect) -> Self {
        match (area.width, area.height) {
            (144.., 52..) => Self { widest_card: 48, card_height: 25, tallest_table: 58 },
            (144.., 43..) => Self { widest_card: 48, card_height: 21, tallest_table: 54 },
            (100.., 36..) => Self { widest_card: 32, card_height: 15, tallest_table: 44 },
            (72.., 19..) => Self { widest_card: 26, card_height: 13, tallest_table: 32 },
            _ => Self { widest_card: 20, card_height: SMALL_CARD, tallest_table: 20 },
        }
    }
}

pub struct Areas {
    pub header: Rect,
    pub status: Rect,
    /// Each with its border.
    pub cards: [Rect; ROOM_SIZE],
    /// All that is under the cards.
    pub foot: Rect,
    /// The parts of the foot, unless it is too small to be divided.
    pub panels: Option<Panels>,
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
            Length(size.card_height),
            Fill(1),
        ])
        .areas(table);
        Self {
            header: inset(header, margin, 0),
            status: inset(status, margin, 0),
            cards: Layout::horizontal([Length(card_width); ROOM_SIZE]).areas(room),
            foot: inset(foot, margin, 0),
            panels: Panels::of(foot, gap, teaches),
        }
    }

    pub fn has_small_cards(&self) -> bool {
        self.cards[0].height <= SMALL_CARD
    }
}

pub struct Panels {
    pub prompt: Rect,
    pub weapon: Rect,
    pub tracker: Rect,
    pub log: Rect,
    /// Whether the tracker and the log have a margin, and so room for a surface.
    pub is_roomy: bool,
}

impl Panels {
    const LARGE_WEAPON_WIDTH: u16 = 62;
    const MEDIUM_WEAPON_WIDTH: u16 = 46;
    const SMALL_WEAPON_WIDTH: u16 = 28;
    const ROOMY_TRACKER_HEIGHT: u16 = 9;

    fn of(foot: Rect, gap: u16, teaches: bool) -> Option<Self> {
        let [prompt, rest] = Layout::vertical([Length(1), Fill(1)]).spacing(gap).areas(foot);
        let prompt = inset(prompt, 1, 0);
        match (rest.width, rest.height) {
            (144.., 20..) => Some(Self::roomy(prompt, rest, Self::LARGE_WEAPON_WIDTH)),
            (100.., 15..) => Some(Self::roomy(prompt, rest, Self::MEDIUM_WEAPON_WIDTH)),
            (76.., 7..) => Some(Self::compact(prompt, rest, gap, teaches)),
            _ => None,
        }
    }

    /// The weapon stands at the left, beside the tracker and the log.
    fn roomy(prompt: Rect, area: Rect, weapon_width: u16) -> Self {
        let [weapon, beside] = Layout::horizontal([Length(weapon_width), Fill(1)]).areas(area);
        let [tracker, log] = Layout::vertical([Length(Self::ROOMY_TRACKER_HEIGHT), Fill(1)])
            .spacing(1)
            .areas(inset(beside, 3, 1));
        Self { prompt, weapon, tracker, log, is_roomy: true }
    }

    /// The weapon and the tracker share one band, and the log has the other.
    fn compact(prompt: Rect, area: Rect, gap: u16, teaches: bool) -> Self {
        let (band, log);
        if teaches {
            [log, band] = Layout::vertical([Fill(1), Length(SMALL_CARD)]).spacing(gap).areas(area);
        } else {
            [band, log] = Layout::vertical([Length(SMALL_CARD), Fill(1)]).spacing(gap).areas(area);
        }
        let [weapon, tracker] =
            Layout::horizontal([Length(Self::SMALL_WEAPON_WIDTH), Fill(1)]).areas(band);
        Self {
            prompt,
            weapon,
            tracker: inset(tracker, 1, 0),
            log: inset(log, 1, 0),
            is_roomy: false,
        }
    }
}
