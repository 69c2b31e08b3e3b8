//! Where each part of the board goes, in a window of any size.

use crate::ui::widgets::Constraint::{Fill, Length, Max};
use crate::ui::widgets::{Layout, Rect, inset, middle};

/// The measures of the board in one class of window.
pub struct Size {
    width: u16,
    height: u16,
    /// How many columns a sprite's pixel takes. It is 0 where there is no room for pictures.
    pub scale: u16,
    /// The empty rows between the parts of the board.
    gap: u16,
    /// The height of one player's side of the lanes.
    side_height: u16,
    river_height: u16,
    /// The part of a lane, from its left edge, in which its label is centred.
    pub bridge_width: u16,
    card_height: u16,
    foot_margin: u16,
    /// The width and height of the next opponent's introduction.
    pub opponent: (u16, u16),
    /// The height of a match's score, with the picture over it.
    pub score_height: u16,
    /// In the draft: the width of the offers, and the columns between them and the deck.
    offers_width: u16,
    deck_gap: u16,
}

impl Size {
    const LARGE: Self = Self {
        width: 160,
        height: 47,
        scale: 2,
        gap: 1,
        side_height: 10,
        river_height: 2,
        bridge_width: 28,
        card_height: 12,
        foot_margin: 10,
        opponent: (140, 32),
        score_height: 29,
        offers_width: 84,
        deck_gap: 8,
    };

    const MEDIUM: Self = Self {
        width: 80,
        height: 28,
        scale: 1,
        gap: 0,
        side_height: 5,
        river_height: 1,
        bridge_width: 14,
        card_height: 7,
        foot_margin: 0,
        opponent: (70, 16),
        score_height: 15,
        offers_width: 48,
        deck_gap: 1,
    };

    const SMALL: Self = Self {
        height: 16,
        scale: 0,
        side_height: 2,
        bridge_width: 13,
        card_height: 2,
        opponent: (70, 8),
        score_height: 1,
        ..Self::MEDIUM
    };

    pub fn of(window: Rect) -> &'static Self {
        match (window.width, window.height) {
            (160.., 44..) => &Self::LARGE,
            (80.., 23..) => &Self::MEDIUM,
            _ => &Self::SMALL,
        }
    }

    pub fn has_pictures(&self) -> bool {
        self.scale > 0
    }

    /// The part of the window that the board uses.
    pub fn board(&self, window: Rect) -> Rect {
        middle(window, self.width, self.height)
    }
}

/// The board during a duel.
pub struct Areas {
    pub header: Rect,
    /// The far side, the river and the near side together.
    pub field: Rect,
    pub far_side: Rect,
    pub river: Rect,
    pub near_side: Rect,
    /// Each runs the whole height of the field.
    pub lanes: [Rect; 3],
    /// By seat.
    pub discards: [Rect; 2],
    pub hand: Rect,
    pub foot: Rect,
}

impl Areas {
    pub fn of(window: Rect, size: &Size) -> Self {
        let board = size.board(window);
        let field_height = 2 * size.side_height + size.river_height;
        let [header, field, discards, hand, foot] = Layout::vertical([
            Length(1),
            Length(field_height),
            Length(1),
            Length(size.card_height),
            Fill(1),
        ])
        .spacing(size.gap)
        .areas(board);
        let [far_side, river, near_side] =
            Layout::vertical([Length(size.side_height), Fill(1), Length(size.side_height)])
                .areas(field);
        Self {
            header,
            field,
            far_side,
            river,
            near_side,
            lanes: Layout::horizontal([Length(board.width / 3); 3]).areas(field),
            discards: Layout::horizontal([Length(board.width / 2); 2]).areas(discards),
            hand,
            foot: inset(foot, size.foot_margin, 0),
        }
    }
}

/// The draft between two duels. A small window leaves the titles and the opponent empty.
#[derive(Default)]
pub struct DraftAreas {
    pub offers_title: Rect,
    pub offers: Rect,
    pub opponent: Rect,
    pub deck_title: Rect,
    pub deck: Rect,
    pub foot: Rect,
}

impl DraftAreas {
    const FOOT_HEIGHT: u16 = 2;
    /// Before it is scaled.
    const PORTRAIT_HEIGHT: u16 = 8;

    pub fn of(area: Rect, size: &Size) -> Self {
        let [upper, foot] = Layout::vertical([Fill(1), Length(Self::FOOT_HEIGHT)]).areas(area);
        if !size.has_pictures() {
            let [offers, deck] = Layout::vertical([Length(size.card_height), Fill(1)]).areas(upper);
            return Self { offers, deck, foot, ..Self::default() };
        }
        let [left, right] = Layout::horizontal([Length(size.offers_width), Fill(1)])
            .spacing(size.deck_gap)
            .areas(upper);
        let [offers_title, offers, _, opponent] = Layout::vertical([
            Length(1),
            Length(size.card_height),
            Length(size.scale),
            Max(Self::PORTRAIT_HEIGHT * size.scale),
        ])
        .areas(left);
        let [deck_title, deck] = Layout::vertical([Length(1), Fill(1)]).areas(right);
        Self { offers_title, offers, opponent: inset(opponent, 1, 0), deck_title, deck, foot }
    }
}
