//! The line under the cards, which says what to do now.

use super::keys::keys;
use super::status::cards_left;
use crate::engine::Rules;
use crate::games::scoundrel::tutorial::Guidance;
use crate::play::{Hint, Scene};
use crate::rules::{Card, Dungeon, Move, ROOM_SIZE};
use crate::shell::Action;
use crate::shell::action::{BAREHANDED, CARD_1, CARD_2, CARD_3, CARD_4, ENGAGE, LEFT, RIGHT, SKIP};
use crate::widgets::{Span, Tone};

pub struct Prompt {
    pub words: Vec<Span<'static>>,
    /// At the right, if there is room.
    pub aside: Option<Span<'static>>,
}

/// What a prompt is made from.
struct Situation<'a> {
    scene: &'a Scene<'a, Dungeon>,
    selected: Option<Card>,
    is_roomy: bool,
}

impl Prompt {
    pub fn of(scene: &Scene<Dungeon>, selected: Option<Card>, width: u16) -> Self {
        let now = Situation { scene, selected, is_roomy: width >= 66 };
        let dungeon = scene.run.game();
        let guidance = guidance(scene);
        let words = match scene.run.next_move() {
            Some(next) if scene.is_replay => vec![format!("Next move: {}", next.describe()).into()],
            None if scene.is_replay => {
                vec![format!("The end, with a score of {}.", dungeon.total()).into()]
            }
            _ if let Some(mv) = guidance.as_ref().and_then(|it| it.awaited) => vec![now.teach(mv)],
            _ if let Some(hint) = scene.hint => now.advise(hint),
            _ => vec![now.instruction().into()],
        };
        let skip =
            scene.hint.filter(|it| it.best != Move::Skip).and_then(|it| it.chance(Move::Skip));
        let aside = match (skip, guidance) {
            (Some(chance), _) => Some(Tone::Magic.bold(format!("skip {chance}"))),
            (None, Some(guidance)) => Some(Tone::Dim.span(guidance.place)),
            (None, None) if now.is_roomy => None,
            (None, None) => Some(Tone::Dim.span(format!("{} to go", cards_left(dungeon)))),
        };
        Self { words, aside }
    }
}

pub fn guidance(scene: &Scene<Dungeon>) -> Option<Guidance> {
    Guidance::of(scene.run).filter(|_| !scene.is_replay)
}

impl Situation<'_> {
    fn key(&self, action: Action) -> String {
        self.scene.session.key(&keys(), action)
    }

    fn key_of(&self, mv: Move) -> String {
        self.key(match mv {
            Move::Face(_) => ENGAGE,
            Move::Barehanded(_) => BAREHANDED,
            Move::Skip => SKIP,
        })
    }

    /// The card of a move, unless it is selected already.
    fn to_select(&self, mv: Move) -> Option<Card> {
        mv.card().filter(|&card| Some(card) != self.selected)
    }

    fn teach(&self, mv: Move) -> Span<'static> {
        Tone::Accent.bold(match self.to_select(mv) {
            Some(card) => format!("Select {card:#} with {} {}.", self.key(LEFT), self.key(RIGHT)),
            None => format!("Press {} to {}.", self.key_of(mv), mv.describe()),
        })
    }

    fn advise(&self, hint: &Hint<Move>) -> Vec<Span<'static>> {
        let best = hint.best;
        let places = self.scene.run.game().places();
        let place =
            self.to_select(best).and_then(|card| places.iter().position(|&it| it == Some(card)));
        let first = place.map(|at| self.key([CARD_1, CARD_2, CARD_3, CARD_4][at]) + ", ");
        let press = format!("Press {}{}: ", first.unwrap_or_default(), self.key_of(best));
        let chance = hint.chance(best).map(|it| format!(" ({it} to win)")).unwrap_or_default();
        let what = match hint.explanation.then.as_str() {
            _ if !self.is_roomy => format!("{}{chance}.", best.in_short()),
            "" => format!("{}{chance}.", best.describe()),
            then => format!("{}{chance}, then {then}.", best.describe()),
        };
        vec![Tone::Accent.bold(press), Tone::Plain.span(what)]
    }

    fn instruction(&self) -> String {
        let dungeon = self.scene.run.game();
        let left = dungeon.room().count();
        match (dungeon.check(Move::Skip), dungeon.deck_size()) {
            _ if dungeon.outcome().is_some() => String::new(),
            (_, 0) if left == 1 => "Face the last card.".into(),
            (_, 0) => "The last room: face them all.".into(),
            (Ok(()), _) if self.is_roomy => "Face 3 of these 4, or skip the room.".into(),
            (Ok(()), _) => format!("Face 3, or press {} to skip.", self.key(SKIP)),
            (Err(_), _) if left == ROOM_SIZE && self.is_roomy => {
                "Face 3 of these 4. You cannot skip twice in a row.".into()
            }
            (Err(_), _) if left == ROOM_SIZE => "Face 3 of these. No skipping.".into(),
            (Err(_), _) if self.is_roomy => {
                format!("Face {} more. The card that you leave stays for the next room.", left - 1)
            }
            (Err(_), _) => format!("Face {} more.", left - 1),
        }
    }
}
