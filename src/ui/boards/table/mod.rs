//! Scoundrel's table.

mod card;
mod deck;
mod motion;

use tuirealm::ratatui::layout::{Constraint, Flex, Layout, Rect};
use tuirealm::ratatui::text::Span;

pub use card::draw_fan;

use super::scene::Scene;
use crate::app::msg::Msg;
use crate::app::tutorial::Lesson;
use crate::engine::any::AnyMove;
use crate::engine::text::joined;
use crate::games::scoundrel::rules::{Card, Dungeon, Kind, MAX_LIFE, Move, Preview, ROOM_SIZE};
use crate::ui::kit::canvas::{Canvas, beyond, columns, fit, last_rows, middle, row, width_of};
use crate::ui::kit::theme::Tone;
use crate::ui::kit::widgets::{dialog, gauge, split_line};

/// How much room each part gets.
struct Plan {
    card: (u16, u16),
    gap: u16,
    air: u16,
    panel: u16,
    log: u16,
}

impl Plan {
    fn of(area: Rect) -> Self {
        let narrow = (area.width / ROOM_SIZE as u16).min(17);
        match (area.width, area.height) {
            (106.., 33..) => {
                Self { card: (24, 19), gap: 2, air: 1, panel: 5, log: (area.height - 29).min(8) }
            }
            (78.., 23..) => {
                Self { card: (17, 11), gap: 2, air: 1, panel: 5, log: (area.height - 21).min(6) }
            }
            (64.., 20..) => Self { card: (narrow, 11), gap: 0, air: 0, panel: 4, log: 2 },
            (_, rows) => Self {
                card: (narrow, 6),
                gap: 0,
                air: 0,
                panel: rows.saturating_sub(11).min(5),
                log: 2,
            },
        }
    }
}

pub fn draw(scene: &Scene, dungeon: &Dungeon, canvas: &mut Canvas, area: Rect) {
    let plan = Plan::of(area);
    let area = middle(area, plan.card.0 * 4 + plan.gap * 3, area.height);
    let heights = [1, plan.air, 1 + plan.air, plan.card.1, 1, plan.panel, plan.log];
    let [header, _, status, room, prompt, panel, log] =
        Layout::vertical(heights.map(Constraint::Length)).flex(Flex::Center).areas(area);
    let selected = match (scene.boards, scene.run.next_move()) {
        (Some(boards), _) => boards.table.selected(dungeon).map(|(_, card)| card),
        (None, Some(AnyMove::Scoundrel(next))) => next.card(),
        (None, _) => None,
    };
    let lesson = Lesson::of(scene.run).filter(|_| scene.boards.is_some());

    let lap =
        if dungeon.is_endless() { format!("lap {} · ", dungeon.lap()) } else { String::new() };
    scene.draw_header(canvas, header, &format!("{lap}room {}", dungeon.room_number()));
    draw_status(scene, dungeon, selected, canvas, status);
    for (place, card) in dungeon.places().into_iter().enumerate() {
        let area = columns(room, place as u16 * (plan.card.0 + plan.gap), plan.card.0);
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
            if selected == Some(card) { Msg::Engage } else { Msg::SelectCard(place) },
        );
        if selected == Some(card) && card.kind() == Kind::Monster {
            canvas.on_click(row(area, plan.card.1 - 2), Msg::Barehanded);
        }
    }
    let skipping = scene.hint.and_then(|hint| hint.chance(AnyMove::Scoundrel(Move::Skip)));
    let aside = match (plan.panel, dungeon.is_endless()) {
        _ if let Some(chance) = skipping => {
            format!("skip: {chance}{}", if area.width >= 60 { " to win" } else { "" })
        }
        (0..3, _) => format!("Deck {}", dungeon.deck_size()),
        (_, true) => format!("Score {}", dungeon.slain_total()),
        (_, false) => String::new(),
    };
    let words = match (scene.boards, scene.run.next_move()) {
        (Some(_), _) => instruction(dungeon, area.width >= 60),
        (None, Some(AnyMove::Scoundrel(next))) => format!("Next move: {}", next.describe()),
        (None, _) => format!("The end, with a score of {}.", scene.run.game().score()),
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
        None => scene.draw_log(canvas, log, plan.log > 2),
    }
}

fn draw_lesson(scene: &Scene, lesson: &Lesson, canvas: &mut Canvas, area: Rect) {
    let keys = lesson.instruction(&scene.session.settings.keys).unwrap_or_default();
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
    if !keys.is_empty() {
        canvas.clear(last_rows(inside, 1));
        canvas.text(last_rows(inside, 1), Tone::Accent.bold(keys));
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
    scene: &Scene,
    dungeon: &Dungeon,
    selected: Option<Card>,
    canvas: &mut Canvas,
    area: Rect,
) {
    let (life, roomy) = (dungeon.life(), area.width >= 64);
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
    canvas: &mut Canvas,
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
