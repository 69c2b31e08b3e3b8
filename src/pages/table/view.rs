//! Drawing the table, with the line under the cards that says what to do now. The cards themselves are
//! drawn by `ui::dungeon`, which the review and the puzzles use too.

use super::{Msg, Selection, Table, keys, retry};
use crate::coach::hint::Hint;
use crate::engine::Rules;
use crate::progress::puzzles;
use crate::progress::review::Decision;
use crate::rules::{Card, Dungeon, Move, ROOM_SIZE};
use crate::ui::action::{BAREHANDED, CARD_1, CARD_2, CARD_3, CARD_4, ENGAGE, LEFT, RIGHT, SKIP};
use crate::ui::dungeon::{Click, Detail, Prompt, cards_left, draw_position, guidance};
use crate::ui::widgets::{Canvas, Rect, Span, Tone, width_of};
use crate::ui::{Action, Scene, Session, verdict};

/// A window of this width has room for the longest advice, and a margin on each side.
const FULL_WIDTH: u16 = 80;

impl Table {
    pub fn view(&self, session: &Session, canvas: &mut Canvas<Msg>, area: Rect) {
        let selected = self.selected();
        let chosen = match &self.play.hint {
            // Where bare hands are advised, the table shows what they would do, and not what Enter would.
            Some(hint) if hint.best.card() == selected => Some(hint.best),
            _ => selected.map(Move::Face),
        };
        let scene = self.play.scene(|| None, session);
        canvas.nest(message_of, |canvas| match self.verdict_in_sight() {
            Some(decision) => draw_verdict(scene, decision, chosen, canvas, area),
            None => draw_in_detail(&scene, chosen, self.detail, canvas, area),
        });
    }
}

pub fn message_of(click: Click) -> Msg {
    match click {
        Click::Select(place) => Msg::SelectCard(Selection::At(place)),
        Click::Engage => Msg::Engage,
        Click::Barehanded => Msg::Barehanded,
    }
}

/// The table shows what the chosen move would do.
pub fn draw(scene: &Scene<Dungeon>, chosen: Option<Move>, canvas: &mut Canvas<Click>, area: Rect) {
    draw_in_detail(scene, chosen, Detail::Brief, canvas, area);
}

fn draw_in_detail(
    scene: &Scene<Dungeon>,
    chosen: Option<Move>,
    detail: Detail,
    canvas: &mut Canvas<Click>,
    area: Rect,
) {
    let prompt = prompt(scene, chosen.and_then(Move::card), detail, area.width);
    let header = draw_position(scene, chosen, detail, prompt, canvas, area);
    draw_header(scene, canvas, header, area.width >= 60);
}

/// The verdict on the last move takes the place of the prompt and the log.
fn draw_verdict(
    scene: Scene<Dungeon>,
    decision: &Decision,
    chosen: Option<Move>,
    canvas: &mut Canvas<Click>,
    area: Rect,
) {
    let comment = retry::comment(decision);
    let scene = Scene { hint: Some(&comment), ..scene };
    let prompt = Prompt { words: verdict::line(decision, area.width >= 72), aside: None };
    let header = draw_position(&scene, chosen, Detail::Brief, prompt, canvas, area);
    draw_header(&scene, canvas, header, area.width >= 60);
}

fn draw_header(scene: &Scene<Dungeon>, canvas: &mut Canvas<Click>, area: Rect, is_roomy: bool) {
    let today = (!scene.is_replay).then(|| scene.session.today());
    let mode = puzzles::name(scene.run.setup(), today).unwrap_or_else(|| scene.run.mode());
    scene.draw_header_with(canvas, area, &mode, &whereabouts(scene.run.game(), is_roomy));
}

fn whereabouts(dungeon: &Dungeon, roomy: bool) -> String {
    let room = format!("room {}", dungeon.room_number());
    match (dungeon.is_endless(), roomy) {
        (true, true) => format!("score {} · lap {} · {room}", dungeon.slain_total(), dungeon.lap()),
        (true, false) => format!("lap {} · {room}", dungeon.lap()),
        (false, _) => room,
    }
}

/// What a prompt is made from.
struct Situation<'a> {
    scene: &'a Scene<'a, Dungeon>,
    selected: Option<Card>,
    is_roomy: bool,
    has_full_width: bool,
}

fn prompt(scene: &Scene<Dungeon>, selected: Option<Card>, detail: Detail, width: u16) -> Prompt {
    let now =
        Situation { scene, selected, is_roomy: width >= 66, has_full_width: width >= FULL_WIDTH };
    let dungeon = scene.run.game();
    let guidance = guidance(scene);
    let words = match scene.run.next_move() {
        Some(next) if scene.is_replay => vec![format!("Next move: {}", next.describe()).into()],
        None if scene.is_replay => {
            vec![format!("The end, with a score of {}.", dungeon.total()).into()]
        }
        _ if let Some(mv) = guidance.as_ref().and_then(|it| it.awaited) => vec![now.teach(mv)],
        _ if let Some(hint) = scene.hint => now.advise(hint, detail),
        _ => vec![now.instruction().into()],
    };
    let skip = scene.hint.filter(|it| it.best != Move::Skip).and_then(|it| it.chance(Move::Skip));
    let aim = scene.hint.map_or("", |it| it.aim.label());
    let aside = match (skip, guidance) {
        (Some(chance), _) => {
            let in_full = Tone::Magic.bold(format!("{chance} {aim} if you skip"));
            let room = width.min(FULL_WIDTH).saturating_sub(width_of(&words) + 3);
            let fits = now.is_roomy && in_full.width() <= room.into();
            Some(if fits { in_full } else { Tone::Magic.bold(format!("skip {chance}")) })
        }
        (None, Some(guidance)) => Some(Tone::Dim.span(guidance.place)),
        (None, None) if now.is_roomy => None,
        (None, None) => Some(Tone::Dim.span(format!("{} to go", cards_left(dungeon)))),
    };
    Prompt { words, aside }
}

impl Situation<'_> {
    fn key(&self, action: Action) -> String {
        self.scene.session.key(&keys(""), action)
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

    fn advise(&self, hint: &Hint<Move>, detail: Detail) -> Vec<Span<'static>> {
        let best = hint.best;
        let places = self.scene.run.game().places();
        let place =
            self.to_select(best).and_then(|card| places.iter().position(|&it| it == Some(card)));
        let first = place.map(|at| self.key([CARD_1, CARD_2, CARD_3, CARD_4][at]) + ", ");
        let press = format!("Press {}{}: ", first.unwrap_or_default(), self.key_of(best));
        let has_room = self.has_full_width && detail == Detail::Brief;
        let aim = if has_room { hint.aim.to_string() } else { hint.aim.label().to_owned() };
        let chance = hint.chance(best).map(|it| format!(" ({it} {aim})")).unwrap_or_default();
        let then = &hint.explanation.then;
        let what = if !self.is_roomy {
            format!("{}{chance}.", best.in_short())
        } else if detail == Detail::Comparison && !then.is_empty() {
            format!("{}{chance}, then {then}.", best.describe())
        } else {
            format!("{}{chance}.", best.describe())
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
