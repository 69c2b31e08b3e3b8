//! Where each part of the board goes, in a window of any size.

use crate::ui::widgets::Constraint::{Fill, Length, Max};
use crate::ui::widgets::{Layout, Rect, inset, middle};

/// The measures of the board in one class of window.
pub struct Size {
    width: u16,
    height: u16,
    /// How many columns a sprite's pixel takes. It is 0 where there is no room for pictures.
    pub scale: u16,
    /// The empty rows above and below the hand.
    gap: u16,
    /// The height of one player's side of the lanes.
    side_height: u16,
    /// The height of each line that tells of a side's attack, or of its discards.
    report_height: u16,
    card_height: u16,
    foot_margin: u16,
    /// The width and height of the next opponent's introduction.
    pub opponent: (u16, u16),
    /// The height of a match's score, with the picture over it.
    pub score_height: u16,
    /// In the draft: the size of the offers, and the columns between them and the deck.
    offers_width: u16,
    offers_height: u16,
    deck_gap: u16,
}

impl Size {
    const LARGE: Self = Self {
        width: 160,
        height: 47,
        scale: 2,
        gap: 1,
        side_height: 10,
        report_height: 1,
        card_height: 13,
        foot_margin: 10,
        opponent: (140, 32),
        score_height: 29,
        offers_width: 84,
        offers_height: 13,
        deck_gap: 8,
    };

    const TALL: Self = Self { height: 32, card_height: 8, ..Self::MEDIUM };

    /// The forecast needs the rows that the pictures of the hand would take.
    const MEDIUM: Self = Self {
        width: 98,
        height: 27,
        scale: 1,
        gap: 0,
        side_height: 5,
        report_height: 1,
        card_height: 3,
        foot_margin: 0,
        opponent: (70, 16),
        score_height: 15,
        offers_width: 45,
        offers_height: 8,
        deck_gap: 1,
    };

    const SMALL: Self = Self {
        width: 80,
        height: 20,
        scale: 0,
        side_height: 2,
        report_height: 0,
        card_height: 2,
        opponent: (70, 8),
        score_height: 1,
        offers_height: 2,
        ..Self::MEDIUM
    };

    pub fn of(window: Rect) -> &'static Self {
        match (window.width, window.height) {
            (160.., 46..) => &Self::LARGE,
            (80.., 28..) => &Self::TALL,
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

/// The rows of one player's side, across all three lanes.
pub struct SideAreas {
    /// The outer edge, on which each lane's discards are written.
    pub edge: Rect,
    pub creatures: Rect,
    /// Beside the river: what each creature's attack does.
    pub attacks: Rect,
}

/// The board during a duel.
pub struct Areas {
    pub header: Rect,
    /// The far side, the river and the near side together.
    pub field: Rect,
    pub far: SideAreas,
    pub river: Rect,
    pub near: SideAreas,
    /// These and the columns between them run the whole height of the field.
    pub lanes: [Rect; 3],
    pub dividers: [Rect; 2],
    /// By seat.
    pub discards: [Rect; 2],
    pub hand: Rect,
    pub foot: Rect,
}

impl Areas {
    pub fn of(window: Rect, size: &Size) -> Self {
        let board = size.board(window);
        let (report, side) = (Length(size.report_height), Length(size.side_height));
        let field_height = 2 * size.side_height + 4 * size.report_height + 1;
        let [header, field, discards, _, hand, _, foot] = Layout::vertical([
            Length(1),
            Length(field_height),
            Length(1),
            Length(size.gap),
            Length(size.card_height),
            Length(size.gap),
            Fill(1),
        ])
        .areas(board);
        let [far_edge, far, far_attacks, river, near_attacks, near, near_edge] =
            Layout::vertical([report, side, report, Fill(1), report, side, report]).areas(field);
        let lane = Length(board.width.saturating_sub(2) / 3);
        let [left, first, centre, second, right] =
            Layout::horizontal([lane, Length(1), lane, Length(1), Fill(1)]).areas(field);
        Self {
            header,
            field,
            far: SideAreas { edge: far_edge, creatures: far, attacks: far_attacks },
            river,
            near: SideAreas { edge: near_edge, creatures: near, attacks: near_attacks },
            lanes: [left, centre, right],
            dividers: [first, second],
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
            let [offers, deck] =
                Layout::vertical([Length(size.offers_height), Fill(1)]).areas(upper);
            return Self { offers, deck, foot, ..Self::default() };
        }
        let [left, right] = Layout::horizontal([Length(size.offers_width), Fill(1)])
            .spacing(size.deck_gap)
            .areas(upper);
        let [offers_title, offers, _, opponent] = Layout::vertical([
            Length(1),
            Length(size.offers_height),
            Length(size.scale),
            Max(Self::PORTRAIT_HEIGHT * size.scale),
        ])
        .areas(left);
        let [deck_title, deck] = Layout::vertical([Length(1), Fill(1)]).areas(right);
        Self { offers_title, offers, opponent: inset(opponent, 1, 0), deck_title, deck, foot }
    }
}
