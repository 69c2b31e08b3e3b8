//! Drawing the table.

use tuirealm::ratatui::layout::{Constraint, Flex, Layout, Rect};

use super::keys::keys;
use super::model::{Place, Table};
use super::update::Msg;
use super::{card, deck, motion};
use crate::engine::{Rules, joined};
use crate::games::scoundrel::rules::{Card, Dungeon, Kind, MAX_LIFE, Move, Preview, ROOM_SIZE};
use crate::games::scoundrel::tutorial::Lesson;
use crate::play::Scene;
use crate::widgets::{
    Canvas, Span, Tone, beyond, columns, dialog, fit, gauge, last_rows, middle, row, split_line,
    width_of,
};

/// How much room each part gets.
struct Sizes {
    card: (u16, u16),
    gap: u16,
    spacing: u16,
    panel: u16,
    log: u16,
}

impl Sizes {
    fn of(area: Rect) -> Self {
        let narrow = (area.width / ROOM_SIZE as u16).min(17);
        match (area.width, area.height) {
            (106.., 33..) => Self {
                card: (24, 19),
                gap: 2,
                spacing: 1,
                panel: 5,
                log: (area.height - 29).min(8),
            },
            (78.., 23..) => Self {
                card: (17, 11),
                gap: 2,
                spacing: 1,
                panel: 5,
                log: (area.height - 21).min(6),
            },
            (64.., 20..) => Self { card: (narrow, 11), gap: 0, spacing: 0, panel: 4, log: 2 },
            (_, rows) => Self {
                card: (narrow, 6),
                gap: 0,
                spacing: 0,
                panel: rows.saturating_sub(11).min(5),
                log: 2,
            },
        }
    }
}

pub fn draw(table: Option<Table>, scene: &Scene<Dungeon>, canvas: &mut Canvas<Msg>, area: Rect) {
    let dungeon = scene.run.game();
    let sizes = Sizes::of(area);
    let area = middle(area, sizes.card.0 * 4 + sizes.gap * 3, area.height);
    let heights = [1, sizes.spacing, 1 + sizes.spacing, sizes.card.1, 1, sizes.panel, sizes.log];
    let [header, _, status, room, prompt, panel, log] =
        Layout::vertical(heights.map(Constraint::Length)).flex(Flex::Center).areas(area);
    let selected = match table {
        Some(table) => table.selected(dungeon),
        None => scene.run.next_move().and_then(Move::card),
    };
    let lesson = Lesson::of(scene.run).filter(|_| !scene.is_replay);

    let lap =
        if dungeon.is_endless() { format!("lap {} · ", dungeon.lap()) } else { String::new() };
    scene.draw_header(canvas, header, &format!("{lap}room {}", dungeon.room_number()));
    draw_status(scene, dungeon, selected, canvas, status);
    for (place, card) in dungeon.places().into_iter().enumerate() {
        let area = columns(room, place as u16 * (sizes.card.0 + sizes.gap), sizes.card.0);
        let Some(card) = card else {
            canvas.frame(area, Tone::Dim, false);
            continue;
        };
        card::draw(dungeon, card, place, selected == Some(card), canvas, area);
        if let Some(hint) = scene.hint {
            card::draw_chances(hint, card, canvas, area);
        }
        motion::draw_dealing(scene, card, canvas, area);
        canvas.on_click(
            area,
            if selected == Some(card) { Msg::Engage } else { Msg::SelectCard(Place::At(place)) },
        );
        if selected == Some(card) && card.kind() == Kind::Monster {
            canvas.on_click(row(area, sizes.card.1 - 2), Msg::Barehanded);
        }
    }
    let skipping = scene.hint.and_then(|hint| hint.chance(Move::Skip));
    let aside = match (sizes.panel, dungeon.is_endless()) {
        _ if let Some(chance) = skipping => {
            format!("skip: {chance}{}", if area.width >= 60 { " to win" } else { "" })
        }
        (0..3, _) => format!("Deck {}", dungeon.deck_size()),
        (_, true) => format!("Score {}", dungeon.slain_total()),
        (_, false) => String::new(),
    };
    let words = match (table, scene.run.next_move()) {
        (Some(_), _) => instruction(dungeon, area.width >= 60),
        (None, Some(next)) => format!("Next move: {}", next.describe()),
        (None, None) => format!("The end, with a score of {}.", scene.run.game().total()),
    };
    split_line(
        canvas,
        prompt,
        vec![Tone::Plain.span(words)],
        vec![if skipping.is_some() { Tone::Magic } else { Tone::Dim }.span(aside)],
    );
    if let Some(lesson) = lesson {
        draw_lesson(
            scene,
            &lesson,
            canvas,
            if panel.height < 5 { prompt.union(log) } else { panel },
        );
        if panel.height < 5 {
            return;
        }
    } else if selected.is_some_and(|card| card.kind() == Kind::Merchant) {
        deck::draw_odds(dungeon, canvas, panel);
    } else {
        deck::draw(dungeon, canvas, panel);
    }
    match scene.hint {
        Some(hint) => {
            canvas.paragraph(log, Tone::Magic, &hint.words);
        }
        None => scene.draw_log(canvas, log, sizes.log > 2),
    }
}

fn draw_lesson(scene: &Scene<Dungeon>, lesson: &Lesson, canvas: &mut Canvas<Msg>, area: Rect) {
    let instruction =
        lesson.instruction(|action| scene.session.key(&keys(), action)).unwrap_or_default();
    canvas.clear(area);
    let inside = match area.height {
        5.. => dialog(
            canvas,
            area,
            Tone::Accent,
            &format!("Lesson {} of {}", lesson.number, lesson.of),
        ),
        _ => area,
    };
    canvas.paragraph(inside, Tone::Plain, lesson.text);
    if !instruction.is_empty() {
        canvas.clear(last_rows(inside, 1));
        canvas.text(last_rows(inside, 1), Tone::Accent.bold(instruction));
    }
}

fn instruction(dungeon: &Dungeon, roomy: bool) -> String {
    let left = dungeon.room().count();
    match (dungeon.check(Move::Skip), dungeon.deck_size()) {
        _ if dungeon.outcome().is_some() => String::new(),
        (_, 0) if left == 1 => "Face the last card.".into(),
        (_, 0) => "The last room: face them all.".into(),
        (Ok(()), _) if roomy => "Face 3 of these 4, or skip the room.".into(),
        (Ok(()), _) => "Face 3 of these, or skip.".into(),
        (Err(_), _) if left == ROOM_SIZE && roomy => {
            "Face 3 of these 4. You cannot skip twice in a row.".into()
        }
        (Err(_), _) if left == ROOM_SIZE => "Face 3 of these. No skipping.".into(),
        (Err(_), _) if roomy => {
            format!("Face {} more. The card that you leave stays for the next room.", left - 1)
        }
        (Err(_), _) => format!("Face {} more.", left - 1),
    }
}

fn draw_status(
    scene: &Scene<Dungeon>,
    dungeon: &Dungeon,
    selected: Option<Card>,
    canvas: &mut Canvas<Msg>,
    area: Rect,
) {
    let life = dungeon.life();
    let roomy = area.width >= 64;
    let then = match selected.map(|card| dungeon.preview(Move::Face(card))) {
        Some(Ok(Preview::Certain { life, .. })) => life,
        _ => life,
    };
    let bar = if roomy { MAX_LIFE as u16 } else { 10 };
    let mut spans = vec![Tone::Dim.span("Life ")];
    let change = motion::life_change(scene);
    let (from, to) = change.map_or((life, then), |change| (life - change.left, life));
    spans.extend(gauge(if life > 5 { Tone::Good } else { Tone::Accent }, from, to, MAX_LIFE, bar));
    spans.push(Tone::Plain.bold(format!(" {life}/{MAX_LIFE}")));
    if then != life {
        spans.push(if then < life { Tone::Bad } else { Tone::Good }.bold(format!(" → {then}")));
    }
    canvas.text(row(area, 0), spans);
    if let Some(change) = change {
        canvas.text(beyond(row(area, 1), 5), change.caption());
    } else if let Some(card) = selected.filter(|_| then != life) {
        let caption = Tone::Dim.span(format!("{then} if you engage {card:#}"));
        canvas.text(beyond(row(area, 1), 5), caption);
    }
    draw_weapon(dungeon, selected, roomy, canvas, beyond(area, bar + 18));
}

fn draw_weapon(
    dungeon: &Dungeon,
    selected: Option<Card>,
    roomy: bool,
    canvas: &mut Canvas<Msg>,
    area: Rect,
) {
    let mut spans: Vec<Span> = roomy.then(|| Tone::Dim.span("Weapon ")).into_iter().collect();
    match dungeon.weapon() {
        None => spans.push(Tone::Plain.span(if roomy { "none" } else { "no weapon" })),
        Some(weapon) => {
            spans.push(Tone::Weapon.bold(weapon.to_string()));
            let room = usize::from(area.width.saturating_sub(width_of(&spans)));
            let slain = weapon.slain();
            // The latest matter most, so the oldest are dropped first.
            let list = |from: usize| {
                let cut = if from > 0 { "…" } else { "" };
                format!(
                    "  slew {cut}{}",
                    joined(slain[from..].iter().map(|card| format!("{card:#}")), " ")
                )
            };
            let note = (0..slain.len()).map(list).find(|note| fit(note, room) == *note);
            spans.extend(note.map(|note| Tone::Dim.span(note)));

            let rules = dungeon.rules();
            let mut reach = match weapon.rating() {
                Some(rating) => format!("hits up to {}", rules.reach(rating)),
                None => "hits anything".to_owned(),
            };
            let struck =
                |card: &Card| card.kind() == Kind::Monster && weapon.can_strike(*card, rules);
            if let Some(monster) = selected.filter(struck) {
                reach += &format!("; up to {} if used", rules.reach(monster.value()));
            }
            canvas.text(row(area, 1), Tone::Dim.span(reach));
        }
    }
    canvas.text(row(area, 0), spans);
}
