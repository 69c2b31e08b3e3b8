//! The cards still to come: those unseen, and after them the skipped ones, whose order is known.

use super::card::{chip, colours};
use crate::rules::{Card, Dungeon, ROOM_SIZE, Suit};
use crate::widgets::{Painter, Rect, Span, Tone, flow, width_of};

type Line = Vec<Span<'static>>;

const LONGEST_PARTED: usize = 13;

/// Draws the fullest form that fits whole, and returns the rows used.
pub fn draw(dungeon: &Dungeon, canvas: &mut Painter, area: Rect) -> u16 {
    let deck = Deck::of(dungeon);
    let forms =
        [Deck::in_chips, Deck::in_columns, Deck::in_words, Deck::in_short, Deck::run_together];
    let fits = |lines: &Vec<Line>| {
        lines.len() <= area.height.into() && lines.iter().all(|line| width_of(line) <= area.width)
    };
    let lines = forms.iter().map(|form| form(&deck, area.width)).find(fits).unwrap_or_default();
    let used = lines.len() as u16;
    canvas.lines(area, lines);
    used
}

struct Deck<'a> {
    /// Sorted, so that nothing here can give their order away.
    unseen: Vec<Card>,
    known: &'a [Card],
}

impl<'a> Deck<'a> {
    fn of(dungeon: &'a Dungeon) -> Self {
        let mut unseen = dungeon.unseen().to_vec();
        unseen.sort();
        Self { unseen, known: dungeon.skipped() }
    }

    /// A row for each suit, in which each card keeps its place.
    fn in_chips(&self, width: u16) -> Vec<Line> {
        let (padding, gap) = if width >= 66 { (" ", " ") } else { ("", "  ") };
        let suit = |suit: Suit| -> Line {
            let place = |card| match self.unseen.contains(&card) {
                true => chip(card, padding),
                false => {
                    Tone::Dim.span(format!("{padding}{:>1$} {padding}", "·", card.rank().len()))
                }
            };
            suit.cards().flat_map(|card| [place(card), gap.into()]).collect()
        };
        let mut lines = Vec::new();
        if !self.unseen.is_empty() {
            lines.push(self.unseen_title());
            lines.extend([Suit::Spades, Suit::Clubs, Suit::Diamonds, Suit::Hearts].map(suit));
            lines.push(Line::new());
        }
        lines.push(vec![Tone::Dim.span(self.known_title())]);
        lines.extend(flow(self.known_chips(" "), width));
        lines
    }

    /// Two suits to a row, in which each card keeps its place.
    fn in_columns(&self, width: u16) -> Vec<Line> {
        let suit = |suit: Suit| -> Line {
            let tone = suit.cards().next().map_or(Tone::Plain, |card| colours(card.kind()).0);
            let place = |card: Card| match self.unseen.contains(&card) {
                true => tone.span(format!(" {}", card.rank())),
                false => Tone::Dim.span(format!(" {:>1$}", "·", card.rank().len())),
            };
            [tone.bold(suit.symbol().to_string())]
                .into_iter()
                .chain(suit.cards().map(place))
                .collect()
        };
        let pair = |(monsters, loot)| [suit(monsters), vec!["  ".into()], suit(loot)].concat();
        let mut lines = Vec::new();
        if !self.unseen.is_empty() {
            lines.push(self.unseen_title());
            lines.extend([(Suit::Spades, Suit::Diamonds), (Suit::Clubs, Suit::Hearts)].map(pair));
        }
        lines.extend(flow(self.known_words(self.known_title()), width));
        lines
    }

    fn in_words(&self, width: u16) -> Vec<Line> {
        let known = self.known_words(self.short_title());
        [flow(self.unseen_words(" ", "10"), width), flow(known, width)].concat()
    }

    fn in_short(&self, width: u16) -> Vec<Line> {
        [flow(self.unseen_words("", "T"), width), flow(self.known_words(self.short_title()), width)]
            .concat()
    }

    /// Three rows of 40 columns always hold this.
    fn run_together(&self, width: u16) -> Vec<Line> {
        flow([self.unseen_words("", "T"), self.known_words(self.short_title())].concat(), width)
    }

    fn unseen_title(&self) -> Line {
        let mut title = vec![
            Tone::Dim.span("Unseen "),
            Tone::Plain.bold(self.unseen.len().to_string()),
            Tone::Dim.span(", in any order"),
        ];
        let merchants = self.unseen.iter().filter(|card| card.suit() == Suit::Jokers);
        title.extend(merchants.clone().next().map(|_| Tone::Dim.span(", with merchant")));
        title.extend(merchants.flat_map(|&card| [" ".into(), chip(card, "")]));
        title
    }

    /// Each suit as one word, such as `♠ 2 10 Q` or `♠2TQ`.
    fn unseen_words(&self, gap: &str, ten: &str) -> Line {
        let suits = self.unseen.chunk_by(|a, b| a.suit() == b.suit()).map(|cards| {
            let ranks: String = cards
                .iter()
                .map(|card| format!("{gap}{}", card.rank().replace("10", ten)))
                .collect();
            colours(cards[0].kind()).0.span(format!("{}{ranks}", cards[0].suit().symbol()))
        });
        self.unseen.first().map(|_| Tone::Dim.span("Unseen")).into_iter().chain(suits).collect()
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
        let title = (!title.is_empty()).then(|| Tone::Dim.span(title));
        title.into_iter().chain(self.known_chips("")).collect()
    }

    /// In a short ending that is all known, a bar parts the cards of one room from the next.
    fn known_chips(&self, padding: &str) -> Line {
        let is_parted = self.unseen.is_empty() && self.known.len() <= LONGEST_PARTED;
        let rooms = self.known.chunks(ROOM_SIZE - 1).enumerate().flat_map(|(room, cards)| {
            let bar = (is_parted && room > 0).then(|| Tone::Dim.span("│"));
            bar.into_iter().chain(cards.iter().map(|&card| chip(card, padding)))
        });
        rooms.collect()
    }
}
