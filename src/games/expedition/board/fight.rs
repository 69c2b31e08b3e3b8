//! Drawing a fight: the row of enemies, and the hand.

use super::{Cursor, Msg, enemies, numbered};
use crate::games::expedition::card_face::{Face, Kind};
use crate::games::expedition::rules::{Card, Expedition, Fight, Stack, stacks};
use crate::ui::widgets::Constraint::{Fill, Length};
use crate::ui::widgets::{
    Canvas, Layout, Nav, Rect, Span, Tone, beyond, columns, fit, middle, row, rows, split_line,
    width_of, window,
};

/// The rows of the enemies and of the hand, in a window that has no room for pictures.
const ENEMY_LINES: u16 = 4;
const HAND_LINES: u16 = 2;

/// The distance from one card to the next: with a picture, and without one but with the digit and
/// the count beside its name.
const NARROWEST_CARD: u16 = 11;
const FLAT_CARD: u16 = 15;

/// The measures of a fight in one class of window.
struct Size {
    picture_height: u16,
    skill_rows: u16,
    widest_card: u16,
    card_height: u16,
    gap: u16,
}

impl Size {
    /// `None` if there is no room for pictures.
    fn of(area: Rect, enemies: usize) -> Option<Self> {
        let usual =
            Self { picture_height: 8, skill_rows: 2, widest_card: 13, card_height: 6, gap: 0 };
        let size = match (area.width, area.height) {
            (width, _) if width < enemies::NARROWEST_ENEMY * enemies as u16 => return None,
            (150.., 36..) => {
                Self { picture_height: 16, skill_rows: 6, widest_card: 19, card_height: 9, gap: 1 }
            }
            (64.., 23..) => Self { skill_rows: 4, gap: 1, ..usual },
            (64.., 21..) => Self { skill_rows: 4, ..usual },
            (64.., 19..) => usual,
            _ => return None,
        };
        Some(size)
    }

    /// The areas of the enemies, the hand and the selected card's text.
    fn split(&self, area: Rect) -> [Rect; 3] {
        let enemy_height = enemies::HEAD_ROWS + self.picture_height + self.skill_rows;
        let heights = [enemy_height, self.card_height, 1];
        let height = heights.iter().sum::<u16>() + 2 * self.gap;
        Layout::vertical(heights.map(Length))
            .spacing(self.gap)
            .areas(middle(area, area.width, height))
    }
}

pub fn draw(
    cursor: Option<Cursor>,
    game: &Expedition,
    fight: &Fight,
    canvas: &mut Canvas<Msg>,
    area: Rect,
) {
    let hand = stacks(&fight.hand);
    let can_play = game.moves().len() > 1;
    let at = if can_play { cursor.map(|cursor| cursor.at(hand.len())) } else { None };
    let selected = at.and_then(|at| hand.get(at));
    let damage = selected.map(|stack| game.preview(stack.place)).unwrap_or_default();
    if let Some(size) = Size::of(area, fight.enemies.len()) {
        let [line, cards, text] = size.split(area);
        enemies::draw(game, fight, &damage, size.picture_height, canvas, line);
        draw_hand(game, &hand, at, size.widest_card, canvas, cards);
        draw_selected(game, selected, canvas, text);
    } else {
        let [lines, names, text] =
            Layout::vertical([Length(ENEMY_LINES), Length(HAND_LINES), Fill(1)]).areas(area);
        enemies::draw_lines(game, fight, &damage, canvas, lines);
        draw_names(game, &hand, at, canvas, names);
        draw_selected(game, selected, canvas, text);
    }
}

/// Every card is in sight: in one row, in two without their pictures, or else by name.
fn draw_hand(
    game: &Expedition,
    hand: &[Stack],
    at: Option<usize>,
    widest: u16,
    canvas: &mut Canvas<Msg>,
    area: Rect,
) {
    // The cards that have been played count too, so that the layout holds for the whole turn.
    let numbered = game.fight().map(numbered).unwrap_or_default();
    let count = numbered.len().max(1) as u16;
    // Neighbours share a column of border, so a card is one column wider than the pitch.
    let room = area.width - 1;
    let (across, pitch, height) = if room / count >= NARROWEST_CARD {
        (count, (room / count).min(widest), area.height)
    } else if room / count.div_ceil(2) >= FLAT_CARD {
        (count.div_ceil(2), FLAT_CARD, area.height / 2)
    } else {
        return draw_names(game, hand, at, canvas, area);
    };
    let cards = middle(area, pitch * across.min(hand.len() as u16) + 1, area.height);
    // The selected card is drawn last, since its neighbours share its border.
    for index in (0..hand.len()).filter(|&index| at != Some(index)).chain(at) {
        let Stack { card, copies, .. } = hand[index];
        let effects = if let Card::Kind(kind) = card { game.effects(kind) } else { Vec::new() };
        let kind =
            if let Card::Loot(loot) = card { Kind::Loot(loot) } else { Kind::Effects(&effects) };
        let (y, x) = (index as u16 / across, index as u16 % across);
        let place = columns(rows(cards, y * height, height), x * pitch, pitch + 1);
        Face { name: game.card_name(card), kind, is_selected: at == Some(index) }
            .draw(canvas, place);
        let corners = row(columns(place, 1, pitch - 1), if height < area.height { 0 } else { 1 });
        let digit = numbered.iter().take(9).position(|&it| it == card);
        if let (Some(digit), Card::Kind(_)) = (digit, card) {
            canvas.label(corners, Tone::Label.span((digit + 1).to_string()));
        }
        if copies > 1 {
            let count = Tone::Plain.bold(format!("×{copies}"));
            canvas.label(beyond(corners, corners.width - count.width() as u16), count);
        }
        canvas.on_click(place, Msg::Nav(Nav::To(index)));
    }
}

/// The hand of a small window.
fn draw_names(
    game: &Expedition,
    hand: &[Stack],
    at: Option<usize>,
    canvas: &mut Canvas<Msg>,
    area: Rect,
) {
    let width = if area.width >= 60 { FLAT_CARD } else { 13 };
    let across = (area.width / width).max(1);
    let visible = window(at.unwrap_or(0), hand.len(), (across * area.height).into());
    for (index, slot) in visible.zip(0..) {
        let Stack { card, copies, .. } = hand[index];
        let place = columns(row(area, slot / across), slot % across * width, width);
        let count = if copies > 1 { format!("×{copies}") } else { String::new() };
        let name =
            fit(game.card_name(card), usize::from(width).saturating_sub(2 + count.chars().count()));
        canvas.choice(place, at == Some(index), name + &count);
        canvas.on_click(place, Msg::Nav(Nav::To(index)));
    }
}

/// The selected card's text, and what the turn would cost after it.
fn draw_selected(
    game: &Expedition,
    selected: Option<&Stack>,
    canvas: &mut Canvas<Msg>,
    area: Rect,
) {
    let Some(stack) = selected else {
        let prompt =
            format!("Nothing more to play. Ending the turn costs {} health.", game.incoming());
        canvas.paragraph(area, Tone::Accent, &prompt);
        return;
    };
    let text = game.card_text(stack.card);
    let cost = cost_after(game, stack.place);
    if area.height > 1 {
        let cost_height = if cost.is_empty() { 0 } else { 1 };
        let [words, last_row] = Layout::vertical([Fill(1), Length(cost_height)]).areas(area);
        canvas.paragraph(words, Tone::Plain, &text);
        canvas.right(last_row, cost);
    } else {
        let room = area.width.saturating_sub(width_of(&cost) + 1);
        let text = match stack.card {
            Card::Kind(kind) if text.len() > room.into() => {
                game.tables.cards[kind].brief(game.state.levels[kind])
            }
            _ => text,
        };
        split_line(canvas, area, vec![Tone::Plain.span(fit(&text, room.into()))], cost);
    }
}

/// The health now, and at the end of the turn with this card, if the card changes that. The status
/// line says the same of the turn without it.
fn cost_after(game: &Expedition, place: usize) -> Vec<Span<'static>> {
    let now = game.state.health;
    let without = (now - game.incoming()).max(0);
    let Some((least, most)) = game.health_after(place) else { return Vec::new() };
    if least == without && most == without {
        return Vec::new();
    }
    let range = if least == most { least.to_string() } else { format!("{least} to {most}") };
    let tone = if least >= without { Tone::Good } else { Tone::Bad };
    vec![Tone::Dim.span("with this card "), tone.bold(format!("♥{now} → {range}"))]
}
