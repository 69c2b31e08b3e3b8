//! The cards still to come: those unseen, and after them the skipped ones, whose order is known.

use itertools::chain;
use tuirealm::ratatui::layout::Size;

use super::card::{chip, colours};
use crate::rules::{Card, Dungeon, Kind, ROOM_SIZE, Suit};
use crate::ui::widgets::{Painter, Rect, Span, Tone, flow, width_of};

type Line = Vec<Span<'static>>;

/// An ending of at most this many known cards is shown room by room.
const LONGEST_ENDING: usize = 13;
/// From this width there is room for a margin in each chip, or for the names of a room's cards.
const WIDE: u16 = 66;
const NAMED_CARD_WIDTH: usize = 20;
/// Two titles and four suits.
const ROWS_OF_CHIPS: u16 = 6;

/// Stands for a card that has been seen, and is as wide as its rank.
fn dot(card: Card) -> &'static str {
    if card.rank().len() > 1 { " ·" } else { "·" }
}

pub struct Tracker<'a> {
    /// Sorted, so that nothing here can give their order away.
    pub unseen: Vec<Card>,
    pub known: &'a [Card],
    /// The cards that have an edge, in Delve.
    pub starred: Vec<Card>,
}

impl<'a> Tracker<'a> {
    pub fn of(dungeon: &'a Dungeon) -> Self {
        let mut unseen = dungeon.unseen().to_vec();
        unseen.sort();
        Self { unseen, known: dungeon.skipped(), starred: Vec::new() }
    }

    /// Draws the fullest form that fits whole, and returns the rows used.
    pub fn draw(&self, canvas: &mut Painter, area: Rect) -> u16 {
        let forms = [
            Self::in_rooms,
            Self::in_chips,
            Self::in_columns,
            Self::in_words,
            Self::in_short,
            Self::run_together,
        ];
        let fits = |lines: &Vec<Line>| {
            (1..=area.height.into()).contains(&lines.len())
                && lines.iter().all(|line| width_of(line) <= area.width)
        };
        let lines =
            forms.iter().map(|form| form(self, area.as_size())).find(fits).unwrap_or_default();
        let used = lines.len() as u16;
        canvas.lines(area, lines);
        used
    }

    /// A row for each room of a short ending, with its cards by name. Other decks give no lines.
    fn in_rooms(&self, Size { width, .. }: Size) -> Vec<Line> {
        if width < WIDE || !self.is_short_ending() {
            return Vec::new();
        }
        let named = |&card: &Card| {
            let chip = chip(card, " ");
            let name = if card.suit() == Suit::Jokers { "" } else { card.name() };
            let width = NAMED_CARD_WIDTH.saturating_sub(chip.width());
            [chip, Tone::Plain.span(format!(" {name:width$}"))]
        };
        let mut lines = vec![vec![Tone::Dim.span(self.known_title())], Line::new()];
        for room in self.known.chunks(ROOM_SIZE - 1) {
            lines.push(room.iter().flat_map(named).collect());
        }
        lines
    }

    fn is_short_ending(&self) -> bool {
        self.unseen.is_empty() && self.known.len() <= LONGEST_ENDING
    }

    /// A row for each suit, in which each card keeps its place.
    fn in_chips(&self, Size { width, height }: Size) -> Vec<Line> {
        // It takes long to make, so it is not made only to be found too tall.
        if !self.unseen.is_empty() && height < ROWS_OF_CHIPS {
            return Vec::new();
        }
        let (padding, gap) = if width >= WIDE { (" ", " ") } else { ("", "  ") };
        let suit = |suit: Suit| -> Line {
            let place = |card: Card| {
                if !self.unseen.contains(&card) {
                    [Tone::Dim.span(format!("{padding}{} {padding}", dot(card))), gap.into()]
                } else if self.starred.contains(&card) {
                    [chip(card, padding), gap.replacen(' ', "*", 1).into()]
                } else {
                    [chip(card, padding), gap.into()]
                }
            };
            suit.cards().flat_map(place).collect()
        };
        let mut lines = Vec::new();
        if !self.unseen.is_empty() {
            let mut title = self.unseen_title();
            let legend = Tone::Dim.span("  * has an edge");
            let has_star = self.starred.iter().any(|card| self.unseen.contains(card));
            if has_star && usize::from(width_of(&title)) + legend.width() <= width.into() {
                title.push(legend);
            }
            lines.push(title);
            lines.extend([Suit::Spades, Suit::Clubs, Suit::Diamonds, Suit::Hearts].map(suit));
        }
        let known = flow(self.known_chips(" "), width);
        // A long order needs the row that would set it apart.
        if !lines.is_empty() && known.len() <= 1 {
            lines.push(Line::new());
        }
        lines.push(vec![Tone::Dim.span(self.known_title())]);
        lines.extend(known);
        lines
    }

    /// Two suits to a row, in which each card keeps its place.
    fn in_columns(&self, Size { width, .. }: Size) -> Vec<Line> {
        let suit = |suit: Suit| -> Line {
            let tone = suit.cards().next().map_or(Tone::Plain, |card| colours(card.kind()).0);
            let mut line = Vec::with_capacity(1 + 2 * suit.cards().count());
            line.push(tone.bold(suit.symbol().to_string()));
            for card in suit.cards() {
                if self.unseen.contains(&card) {
                    let mark = if self.starred.contains(&card) { "*" } else { " " };
                    line.extend([tone.span(mark), tone.span(card.rank())]);
                } else {
                    line.extend([Tone::Dim.span(" "), Tone::Dim.span(dot(card))]);
                }
            }
            line
        };
        let pair = |(monsters, loot)| chain!(suit(monsters), ["  ".into()], suit(loot)).collect();
        let mut lines = Vec::new();
        if !self.unseen.is_empty() {
            lines.push(self.unseen_title());
            lines.extend([(Suit::Spades, Suit::Diamonds), (Suit::Clubs, Suit::Hearts)].map(pair));
        }
        lines.extend(flow(self.known_words(self.known_title()), width));
        lines
    }

    fn in_words(&self, Size { width, .. }: Size) -> Vec<Line> {
        let known = self.known_words(self.short_title());
        [flow(self.unseen_words(" ", "10"), width), flow(known, width)].concat()
    }

    fn in_short(&self, Size { width, .. }: Size) -> Vec<Line> {
        [flow(self.unseen_words("", "T"), width), flow(self.known_words(self.short_title()), width)]
            .concat()
    }

    /// Three rows of 40 columns always hold this.
    fn run_together(&self, Size { width, .. }: Size) -> Vec<Line> {
        flow([self.unseen_words("", "T"), self.known_words(self.short_title())].concat(), width)
    }

    fn unseen_title(&self) -> Line {
        let mut title = vec![
            Tone::Dim.span("Unseen "),
            Tone::Plain.bold(self.unseen.len().to_string()),
            Tone::Dim.span(", in any order"),
        ];
        let has_no_row = |card: &&Card| matches!(card.kind(), Kind::Merchant | Kind::Helper);
        let others: Vec<_> = self.unseen.iter().filter(has_no_row).collect();
        if !others.is_empty() {
            title.push(Tone::Dim.span(", with"));
        }
        for &card in others {
            title.extend([" ".into(), chip(card, "")]);
        }
        title
    }

    /// Each suit as one word, such as `♠ 2 10 Q` or `♠2TQ`, and each joker by name.
    fn unseen_words(&self, gap: &str, ten: &str) -> Line {
        if self.unseen.is_empty() {
            return Line::new();
        }
        let mut words = vec![Tone::Dim.span("Unseen")];
        for cards in self.unseen.chunk_by(|a, b| a.suit() == b.suit()) {
            let (tone, _) = colours(cards[0].kind());
            if cards[0].suit() == Suit::Jokers {
                words.extend(cards.iter().map(|card| tone.span(card.name())));
                continue;
            }
            let mut word = cards[0].suit().symbol().to_string();
            for card in cards {
                word += gap;
                word += &card.rank().replace("10", ten);
            }
            words.push(tone.span(word));
        }
        words
    }

    fn known_title(&self) -> &'static str {
        match (self.unseen.is_empty(), self.known.is_empty()) {
            (true, true) => "The deck is empty.",
            (false, true) => "A skipped room would come after these.",
            (true, false) => "Next, in this order",
            (false, false) => "Then, in this order",
        }
    }

    fn short_title(&self) -> &'static str {
        match (self.unseen.is_empty(), self.known.is_empty()) {
            (_, true) => "",
            (true, false) => "Next",
            (false, false) => "Then",
        }
    }

    fn known_words(&self, title: &'static str) -> Line {
        let mut words = Line::new();
        if !title.is_empty() {
            words.push(Tone::Dim.span(title));
        }
        words.extend(self.known_chips(""));
        words
    }

    /// In a short ending that is all known, a bar separates the cards of one room from the next.
    fn known_chips(&self, padding: &str) -> Line {
        let mut chips = Line::new();
        for (room, cards) in self.known.chunks(ROOM_SIZE - 1).enumerate() {
            if self.is_short_ending() && room > 0 {
                chips.push(Tone::Dim.span("│"));
            }
            chips.extend(cards.iter().map(|&card| chip(card, padding)));
        }
        chips
    }
}
