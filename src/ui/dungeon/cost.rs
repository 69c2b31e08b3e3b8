//! What facing a card would do: one number, as large as the card allows, and a few words.

use crate::rules::{Card, Dungeon, Event, Move, Preview};
use crate::ui::widgets::art::numerals;
use crate::ui::widgets::{Painter, Rect, Span, Tone, below, beyond, row, width_of, wrap};

pub struct Cost {
    amount: String,
    unit: &'static str,
    tone: Tone,
    /// Several wordings of one remark, from the fullest to the shortest.
    remarks: Vec<String>,
    /// Whether the remark tells of something that the player may not expect.
    is_warning: bool,
    pub is_deadly: bool,
}

impl Cost {
    /// There is none once the game is over.
    pub fn of(dungeon: &Dungeon, card: Card) -> Option<Self> {
        let event = match dungeon.preview(Move::Face(card)).ok()? {
            Preview::Certain { event, .. } => event,
            Preview::Gamble { boon_percent } => return Some(Self::of_merchant(boon_percent)),
        };
        match event {
            Event::Fought { weapon, damage, .. } => {
                let changes = [damage, card.value()].map(|damage| -i32::from(damage));
                Some(Self::of_monster(dungeon, weapon, changes))
            }
            Event::Drank { healed, second, .. } => {
                Some(Self::of_potion(healed.into(), card.value() - healed, second))
            }
            Event::Equipped { replaced, .. } => Some(Self::of_weapon(card.value(), replaced)),
            _ => None,
        }
    }

    pub fn new(amount: impl ToString, unit: &'static str, tone: Tone) -> Self {
        Self {
            amount: amount.to_string(),
            unit,
            tone,
            remarks: Vec::new(),
            is_warning: false,
            is_deadly: false,
        }
    }

    pub fn remark(self, wordings: &[&str]) -> Self {
        Self { remarks: wordings.iter().map(ToString::to_string).collect(), ..self }
    }

    pub fn warning(self, wordings: &[&str]) -> Self {
        Self { is_warning: true, ..self.remark(wordings) }
    }

    /// Just the change of life, in a game that has this much.
    pub fn of_life(change: i32, life: i32) -> Self {
        let tone = if change < 0 { Tone::Bad } else { Tone::Good };
        let amount = if change > 0 { format!("+{change}") } else { change.to_string() };
        Self { is_deadly: life + change <= 0, ..Self::new(amount, "life", tone) }
    }

    /// The changes of life are those of engaging it, and of fighting it barehanded.
    pub fn of_monster(dungeon: &Dungeon, striking: Option<u8>, [change, bare]: [i32; 2]) -> Self {
        let cost = Self::of_life(change, dungeon.life());
        match (striking, dungeon.weapon()) {
            (Some(weapon), _) => {
                cost.or_bare(&format!("with your {weapon}♦"), bare, dungeon.life())
            }
            (None, Some(_)) => {
                cost.warning(&["too strong for your weapon", "too strong", "too big"])
            }
            (None, None) => cost.remark(&["you have no weapon", "no weapon", "unarmed"]),
        }
    }

    /// Remarks on how the monster is met, and on what bare hands would do instead.
    pub fn or_bare(self, how: &str, change: i32, life: i32) -> Self {
        let bare = Self::of_life(change, life);
        let bare = format!("{}{}", if bare.is_deadly { "†" } else { "" }, bare.amount);
        self.remark(&[
            &format!("{how},\nor {bare} barehanded"),
            &format!("or {bare} barehanded"),
            &format!("or {bare} bare"),
            &format!("bare {bare}"),
            &format!("bare{bare}"),
        ])
    }

    pub fn of_potion(healed: i32, wasted: u8, is_second: bool) -> Self {
        let tone = if healed > 0 { Tone::Good } else { Tone::Label };
        let cost = Self::new(format!("{healed:+}"), "life", tone);
        match wasted {
            _ if is_second => {
                cost.warning(&["only one potion heals in a room", "second potion", "wasted"])
            }
            0 => cost,
            _ if healed == 0 => cost.warning(&["wasted,\nat full life", "all wasted", "wasted"]),
            wasted => cost.remark(&[&format!("{wasted} wasted")]),
        }
    }

    pub fn of_weapon(value: u8, replaced: Option<u8>) -> Self {
        let cost = Self::new(value, "block", Tone::Weapon);
        match replaced {
            Some(old) => cost.remark(&[
                &format!("replaces your {old}♦"),
                &format!("drops {old}♦"),
                &format!("drop {old}♦"),
            ]),
            None => cost.remark(&["becomes your weapon", "weapon"]),
        }
    }

    fn of_merchant(boon_percent: u8) -> Self {
        let boon = format!("{boon_percent}% boon");
        let both = format!("{boon},\n{}% bane", 100 - boon_percent);
        Self::new("?", "gamble", Tone::Magic).remark(&[&both, &boon])
    }

    /// Returns where the remark stands.
    pub fn draw(&self, canvas: &mut Painter, area: Rect) -> Rect {
        let remark = match numerals(&self.amount, area.height, canvas.look()) {
            Some(digits) => self.draw_large(digits, canvas, area),
            None => self.draw_small(canvas, area),
        };
        let tone = if self.is_warning { Tone::Accent } else { Tone::Label };
        // `wrap` would break a word that is too long, so those are looked for first.
        let fits = |text: &&String| {
            text.split_whitespace().all(|word| width_of(&[word.into()]) <= remark.width)
                && wrap(text, remark.width).len() <= remark.height.into()
        };
        if let Some(text) = self.remarks.iter().find(fits) {
            canvas.paragraph(remark, tone, text);
        }
        remark
    }

    /// The words stand beside the digits. Returns the area that is left for the remark.
    fn draw_large(&self, digits: Vec<String>, canvas: &mut Painter, area: Rect) -> Rect {
        let digits: Vec<Span> = digits.into_iter().map(|line| self.tone.span(line)).collect();
        let width = digits.first().map_or(0, Span::width) as u16;
        let margin = if area.height > 3 { 1 } else { 0 };
        let words = below(beyond(area, width + 1 + margin), margin);
        canvas.lines(area, digits);
        canvas.text(row(words, 0), self.tone.bold(self.unit));
        below(words, 1)
    }

    /// The amount has a row to itself. Returns the area that is left for the remark.
    fn draw_small(&self, canvas: &mut Painter, area: Rect) -> Rect {
        let text = format!("{} {}", self.amount, self.unit);
        let plate = format!("{text:^width$}", width = area.width.into());
        let plate = canvas.look().plate(self.tone, plate);
        canvas.text(row(area, 0), plate);
        below(area, 1)
    }
}
