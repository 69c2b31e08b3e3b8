//! A card's face: its name, its picture, and what facing it would do.

use super::layout::SMALL_CARD;
use crate::engine::joined;
use crate::rules::{Bargain, Card, Dungeon, Event, Kind, Move, Preview};
use crate::ui::widgets::Constraint::{Fill, Length};
use crate::ui::widgets::art::{BANNER_HEIGHT, banner};
use crate::ui::widgets::{
    Glow, Layout, Painter, Rect, Span, Surface, Tone, inset, last_rows, middle, row, rows,
};

const CONSEQUENCE_ROWS: u16 = 2;
const LINE_DRAWING_HEIGHT: u16 = 6;
/// The card's value in large digits, and an empty row under it.
const VALUE_HEIGHT: u16 = BANNER_HEIGHT + 1;
const ODDS_WIDTH: u16 = 34;

pub fn colours(kind: Kind) -> (Tone, Surface) {
    match kind {
        Kind::Monster => (Tone::Bad, Surface::Red),
        Kind::Weapon => (Tone::Weapon, Surface::Blue),
        Kind::Potion => (Tone::Good, Surface::Green),
        Kind::Merchant => (Tone::Magic, Surface::Purple),
    }
}

/// A card in a line of text: its rank and suit, on its own colour.
pub fn chip(card: Card, padding: &str) -> Span<'static> {
    let (tone, surface) = colours(card.kind());
    surface.under(tone.bold(format!("{padding}{card:#}{padding}")))
}

/// The parts of a card that is drawn, with its border, in a given area.
pub struct Parts {
    pub title: Rect,
    /// A small card has only its name here.
    pub picture: Rect,
    pub consequences: Rect,
}

impl Parts {
    pub fn of(area: Rect) -> Self {
        let margin = if area.width >= 20 { 2 } else { 1 };
        if area.height <= SMALL_CARD {
            let face = inset(area, margin, 0);
            return Self {
                title: row(face, 0),
                picture: row(face, 1),
                consequences: rows(face, 2, CONSEQUENCE_ROWS),
            };
        }
        let face = inset(area, margin, 1);
        Self {
            title: row(face, 0),
            picture: rows(face, 1, face.height - 1 - CONSEQUENCE_ROWS),
            consequences: last_rows(face, CONSEQUENCE_ROWS),
        }
    }
}

pub fn draw(
    dungeon: &Dungeon,
    (place, card): (usize, Card),
    selected: bool,
    canvas: &mut Painter,
    area: Rect,
) {
    let (tone, surface) = colours(card.kind());
    let parts = Parts::of(area);
    let name = if selected { Tone::Plain.bold(card.name()) } else { Tone::Plain.span(card.name()) };
    let is_deadly = dungeon.preview(Move::Face(card)).is_ok_and(|preview| preview.is_deadly());
    if area.height > SMALL_CARD {
        canvas.card(area, surface, selected);
        canvas.right(parts.title, name);
        draw_picture(card, canvas, parts.picture);
        if is_deadly {
            canvas.centered(row(area, 0), Surface::Red.under(Tone::Bad.bold(" † DEADLY ")));
        }
    } else {
        canvas.small_card(area, surface, selected);
        canvas.text(parts.picture, name);
        if is_deadly {
            canvas.right(parts.title, Tone::Bad.bold("†"));
        }
    }
    canvas.text(parts.title, tone.bold(format!("{card:#}")));
    for (consequence, line) in
        consequences(dungeon, card).into_iter().zip(parts.consequences.rows())
    {
        consequence.draw(canvas, line);
    }
    let number = if selected {
        canvas.select(parts.title);
        Tone::Accent.bold(format!("▸ {} ◂", place + 1))
    } else {
        Tone::Label.span(format!(" {} ", place + 1))
    };
    canvas.centered(last_rows(area, 1), number);
}

fn draw_picture(card: Card, canvas: &mut Painter, area: Rect) {
    let (tone, surface) = colours(card.kind());
    canvas.glow(area, Glow::of(surface));
    // A line drawing does not grow with its card, so the card's value takes the room left over.
    let has_room = !canvas.look().is_lit() && area.height >= 16 && card.kind() != Kind::Merchant;
    if has_room {
        let both = middle(area, area.width, LINE_DRAWING_HEIGHT + 1 + VALUE_HEIGHT);
        canvas.illustration(rows(both, 0, LINE_DRAWING_HEIGHT), tone, card.name());
        canvas.picture(last_rows(both, VALUE_HEIGHT), tone, &banner(&card.value().to_string()));
    } else {
        canvas.illustration(area, tone, card.name());
    }
}

/// The place of a card that has been faced.
pub fn draw_gap(canvas: &mut Painter, area: Rect) {
    if area.height > SMALL_CARD {
        canvas.card(area, Surface::Panel, false);
    } else {
        canvas.small_card(area, Surface::Panel, false);
    }
}

/// A line at the foot of a card.
struct Consequence {
    label: &'static str,
    /// For a narrow card.
    short_label: &'static str,
    amount: String,
    tone: Tone,
}

impl Consequence {
    fn new(
        label: &'static str,
        short_label: &'static str,
        amount: impl ToString,
        tone: Tone,
    ) -> Self {
        Self { label, short_label, amount: amount.to_string(), tone }
    }

    fn cost(label: &'static str, short_label: &'static str, damage: u8, fatal: bool) -> Self {
        match (damage, fatal) {
            (0, _) => Self::new(label, short_label, 0, Tone::Good),
            (_, true) => Self::new(label, short_label, format!("†-{damage}"), Tone::Bad),
            (_, false) => Self::new(label, short_label, format!("-{damage}"), Tone::Bad),
        }
    }

    fn draw(self, canvas: &mut Painter, area: Rect) {
        let label = if area.width >= 13 { self.label } else { self.short_label };
        let label_tone = if self.amount.is_empty() { self.tone } else { Tone::Label };
        canvas.text(area, label_tone.span(label));
        canvas.right(area, self.tone.bold(self.amount));
    }
}

/// What facing a card would do, in at most two lines.
fn consequences(dungeon: &Dungeon, card: Card) -> Vec<Consequence> {
    let mut lines = match dungeon.preview(Move::Face(card)) {
        Ok(Preview::Certain { event, .. }) => consequences_of(event, dungeon, card),
        Ok(Preview::Gamble { boon_percent }) => vec![
            Consequence::new("boon", "boon", format!("{boon_percent}%"), Tone::Good),
            Consequence::new("bane", "bane", format!("{}%", 100 - boon_percent), Tone::Bad),
        ],
        _ => Vec::new(),
    };
    if let Ok(Preview::Certain { event, .. }) = dungeon.preview(Move::Barehanded(card))
        && let Event::Fought { damage, fatal, .. } = event
    {
        lines.push(Consequence::cost("bare", "bare", damage, fatal));
    }
    lines
}

fn consequences_of(event: Event, dungeon: &Dungeon, card: Card) -> Vec<Consequence> {
    match event {
        Event::Fought { weapon: Some(_), damage, fatal, .. } => {
            vec![Consequence::cost("weapon", "wpn", damage, fatal)]
        }
        Event::Fought { .. } if dungeon.weapon().is_some() => {
            vec![Consequence::new("too strong", "too big", "", Tone::Accent)]
        }
        Event::Fought { .. } => vec![Consequence::new("no weapon", "", "", Tone::Label)],
        Event::Drank { second: true, .. } => vec![
            Consequence::new("heals", "heals", "+0", Tone::Label),
            Consequence::new("second potion", "second", "", Tone::Accent),
        ],
        Event::Drank { healed, .. } => {
            let tone = if healed > 0 { Tone::Good } else { Tone::Label };
            let mut lines = vec![Consequence::new("heals", "heal", format!("+{healed}"), tone)];
            if healed < card.value() {
                lines.push(Consequence::new("wastes", "waste", card.value() - healed, Tone::Label));
            }
            lines
        }
        Event::Equipped { replaced, .. } => {
            let mut lines = vec![Consequence::new("blocks", "block", card.value(), Tone::Weapon)];
            if let Some(old) = replaced {
                lines.push(Consequence::new("replaces", "drop", format!("{old}♦"), Tone::Weapon));
            }
            lines
        }
        _ => Vec::new(),
    }
}

/// Draws a merchant's odds over the pictures of two other cards, where they hide no numbers.
pub fn draw_odds_over(dungeon: &Dungeon, cards: [Rect; 2], canvas: &mut Painter) {
    let [left, right] = cards.map(|area| Parts::of(area).picture);
    let area = left.union(right);
    canvas.fill(area, Surface::Purple);
    let mut lines: Vec<_> = odds(dungeon).map(Vec::from).collect();
    if lines.len() > area.height.into() {
        let hidden = lines.split_off(usize::from(area.height) - 1).len();
        lines.push(vec![Tone::Label.span(format!("and {hidden} more"))]);
    }
    canvas.lines(middle(inset(area, 1, 0), ODDS_WIDTH, lines.len() as u16), lines);
}

/// A merchant's odds when the cards have no pictures to cover.
pub fn draw_odds_in_words(dungeon: &Dungeon, canvas: &mut Painter, area: Rect) {
    let [boons, banes] = Layout::vertical([Length(area.height / 2), Fill(1)]).areas(area);
    for (is_boon, tone, area) in [(true, Tone::Good, boons), (false, Tone::Bad, banes)] {
        let bargains = dungeon.bargains().filter(|(it, _)| it.is_boon() == is_boon);
        let odds = bargains.map(|(it, percent)| format!("{percent}% {}", it.terms()));
        canvas.paragraph(area, tone, &joined(odds, "; "));
    }
}

/// A line for each bargain, with the boons first.
fn odds(dungeon: &Dungeon) -> impl Iterator<Item = [Span<'static>; 2]> {
    let (boons, banes): (Vec<_>, Vec<_>) = dungeon.bargains().partition(|(it, _)| it.is_boon());
    boons.into_iter().chain(banes).map(|(bargain, percent): (&Bargain, u8)| {
        let tone = if bargain.is_boon() { Tone::Good } else { Tone::Bad };
        [tone.bold(format!("{percent:>3}% ")), Tone::Plain.span(bargain.terms())]
    })
}
