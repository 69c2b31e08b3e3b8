//! Drawing a floor, from the parts of Scoundrel's table. Every figure on a card comes from a preview
//! of its move.

use crate::engine::{GameEvent, Mood, joined};
use crate::games::delve::rules::{Delve, Delver, Effect, Event, Floor, MOST_SHIELD, Preview, Ware};
use crate::games::delve::text::{about, cause};
use crate::rules::{self, Card, Kind, Move, ROOM_SIZE, Weapon};
use crate::ui::descent::draw_charms;
use crate::ui::dungeon::cost::Cost;
use crate::ui::dungeon::layout::{Areas, CardAreas};
use crate::ui::dungeon::motion::{self, Step};
use crate::ui::dungeon::tracker::Tracker;
use crate::ui::dungeon::{
    Click, card, draw_panel, draw_small_tracker, draw_tracker, status, take_clicks,
};
use crate::ui::widgets::{
    Canvas, Glow, Painter, Rect, Span, Tone, below, beyond, columns, fit, inset, last_rows, row,
    rows, split_line, width_of, wrap_evenly,
};
use crate::ui::{Animation, Scene};

/// Returns the row that is left for the header.
pub fn draw(
    scene: &Scene<Delve>,
    floor: &Floor,
    chosen: Option<Move>,
    canvas: &mut Canvas<Click>,
    area: Rect,
) -> Rect {
    let (delve, dungeon) = (scene.run.game(), floor.dungeon());
    let areas = Areas::of(area, false);
    if dungeon.life() <= status::LOW_LIFE {
        canvas.glow(area, Glow::DANGER);
    }
    let preview = chosen.and_then(|mv| floor.preview(mv).ok());
    let step = step(scene, floor);
    let then = chosen.zip(preview.as_ref().map(|preview| preview.after.life()));
    let life = status::life(dungeon, then, step.as_ref(), areas.status.width);
    let room = areas.status.width.saturating_sub(width_of(&life) + 1);
    split_line(canvas, areas.status, life, beside_life(floor, areas.panels.is_some(), room));

    let selected = chosen.and_then(Move::card);
    for (place, (card, areas)) in dungeon.places().into_iter().zip(areas.cards).enumerate() {
        match card {
            Some(_) if card == floor.face_down() => {
                card::draw_back("Turns up when two cards are left.", canvas, areas)
            }
            Some(card) => {
                draw_card(delve, floor, (place, card), selected == Some(card), canvas, areas)
            }
            None => {}
        }
    }

    let edged = delve.build.pack.iter().filter(|packed| packed.edge.is_some());
    let starred = edged.map(|packed| packed.card).collect();
    let tracker = Tracker { unseen: floor.unseen(), known: dungeon.skipped(), starred };
    let (prompt, mut rest) = match &areas.panels {
        Some(panels) => {
            let words = weapon_words(delve, floor, preview.as_ref());
            status::draw_weapon(dungeon.weapon(), words, canvas, panels.weapon);
            draw_tracker(&tracker, canvas, panels.tracker);
            (
                panels.prompt,
                if panels.is_wide { draw_panel(canvas, panels.log) } else { panels.log },
            )
        }
        None => {
            let rest = below(areas.foot, draw_small_tracker(&tracker, 2, canvas, areas.foot));
            (row(rest, 0), below(rest, 1))
        }
    };
    draw_twist(delve, floor, canvas, prompt);
    if rest.height > 1 {
        let shelf = rows(rest, 0, rest.height - 1);
        let used =
            draw_charms(&delve.build, delve.tables(), scene.run.last_events(), canvas, shelf);
        rest = below(rest, if rest.height > used + 4 { used + 1 } else { used });
    }
    let unlabelled = if areas.has_small_cards() { preview.as_ref() } else { None };
    draw_story(scene, selected, unlabelled, canvas, rest);
    if let Some(step) = &step {
        motion::draw(step, &areas, canvas);
    }
    areas.header
}

fn step<'a>(scene: &'a Scene<Delve>, floor: &'a Floor) -> Option<Step<'a>> {
    let Animation { before, percent } = scene.animation.as_ref()?;
    let of_table =
        |event: &'a Event| if let Event::Table(event) = event { Some(event) } else { None };
    let events = scene.run.last_events().iter().filter_map(of_table).collect();
    Some(Step {
        before: before.floor()?.dungeon(),
        after: floor.dungeon(),
        events,
        percent: *percent,
    })
}

/// The most needed come first, and as many as fit are shown.
fn beside_life(floor: &Floor, has_weapon_panel: bool, width: u16) -> Vec<Span<'static>> {
    let (dungeon, extras) = (floor.dungeon(), floor.extras());
    let mut parts = Vec::new();
    if !has_weapon_panel {
        parts.extend(dungeon.weapon().map(|weapon| Tone::Weapon.bold(weapon.to_string())));
    }
    if extras.shield > 0 {
        parts.push(Tone::Weapon.bold(format!("{}/{MOST_SHIELD} shield", extras.shield)));
    }
    parts.push(Tone::Accent.bold(format!("{} gold", extras.gold)));
    parts.push(Tone::Dim.span(match dungeon.room().count() {
        _ if floor.check(Move::Skip).is_ok() => "face 3 or skip".to_owned(),
        _ if dungeon.deck_size() == 0 => "face them all".to_owned(),
        ROOM_SIZE => "face 3, no skip".to_owned(),
        left => format!("face {} more", left.saturating_sub(1)),
    }));
    let mut line: Vec<_> = itertools::intersperse(parts, Tone::Dim.span(" · ")).collect();
    while width_of(&line) > width {
        line.truncate(line.len().saturating_sub(2));
    }
    line
}

/// The floor's twist, unless a helper is waiting to take the next card.
fn draw_twist(delve: &Delve, floor: &Floor, canvas: &mut Painter, area: Rect) {
    let (name, text) = match delve.rules_in_force().into_iter().next() {
        _ if floor.extras().has_porter => {
            ("Porter".to_owned(), "The next card that you engage goes under the deck.".to_owned())
        }
        Some(twist) => (twist.name, twist.text),
        None => return,
    };
    let name = Tone::Bad.bold(format!("{name}: "));
    let text = fit(&text, usize::from(area.width).saturating_sub(name.width()));
    let ally =
        if floor.extras().has_ally { vec![Tone::Magic.bold("Ally waits")] } else { Vec::new() };
    split_line(canvas, area, vec![name, Tone::Plain.span(text)], ally);
}

fn draw_card(
    delve: &Delve,
    floor: &Floor,
    (place, card): (usize, Card),
    is_selected: bool,
    canvas: &mut Canvas<Click>,
    areas: CardAreas,
) {
    let engaged = floor.preview(Move::Face(card)).ok();
    let bare = floor.preview(Move::Barehanded(card)).ok();
    let cost = engaged.as_ref().map(|engaged| cost(floor, card, engaged, bare.as_ref()));
    let remark = card::draw((place, card), cost, is_selected, canvas, areas);
    take_clicks((place, card), is_selected, canvas, areas.whole, remark);
    let (Some(engaged), false) = (engaged, areas.is_small()) else { return };

    let top = row(areas.picture, 0);
    if let Some(edge) = delve.build.edge_of(card) {
        canvas.label(top, Tone::Magic.bold(format!("*{}", delve.tables().edges[edge].rule.name)));
    }
    for event in &engaged.events {
        if let Event::ChainPaid(gold) = event {
            let pay = Tone::Accent.bold(format!("+{gold} gold"));
            canvas.label(beyond(top, top.width.saturating_sub(pay.width() as u16)), pay);
        }
    }
    // A helper's own deed is its cost, and needs no label.
    let of_others = engaged.events.iter().filter(|event| source(event) != Some(card.name()));
    let mut labels: Vec<_> = of_others.filter_map(label).collect();
    if is_selected && let Some(bare) = &bare {
        let is_new = |event: &&Event| engaged.events.iter().all(|it| source(it) != source(event));
        let of_bare = bare.events.iter().filter(is_new).filter_map(label);
        labels.extend(of_bare.map(|(_, words)| (Tone::Label, format!("If bare: {words}"))));
    }
    let face =
        Rect { y: areas.picture.y, height: areas.picture.height, ..inset(areas.whole, 1, 0) };
    draw_labels(&labels, canvas, below(face, 1));
}

/// The name of the power that an event tells of.
fn source(event: &Event) -> Option<&str> {
    if let Event::Fired(firing) = event { Some(&firing.name) } else { None }
}

fn label(event: &Event) -> Option<(Tone, String)> {
    Some((event.mood().into(), cause(event)?))
}

/// They stand on the foot of the picture, next to the number that they explain.
fn draw_labels(labels: &[(Tone, String)], canvas: &mut Painter, area: Rect) {
    let wrapped = |(tone, words): &(Tone, String)| {
        let tone = *tone;
        wrap_evenly(words, area.width).into_iter().map(move |line| tone.bold(line))
    };
    let lines: Vec<_> = labels.iter().flat_map(wrapped).collect();
    for (line, row) in lines.iter().zip(last_rows(area, lines.len() as u16).rows()) {
        let margin = if line.width() + 2 <= row.width.into() { 1 } else { 0 };
        canvas.label(columns(row, margin, row.width), line.clone());
    }
}

fn cost(floor: &Floor, card: Card, engaged: &Preview, bare: Option<&Preview>) -> Cost {
    let life = floor.dungeon().life();
    let change = engaged.after.life() - life;
    let bare_change = bare.map_or(0, |bare| bare.after.life() - life);
    for event in &engaged.events {
        match *event {
            Event::Table(rules::Event::Fought { weapon, .. }) => {
                return Cost::of_monster(floor.dungeon(), weapon, [change, bare_change]);
            }
            Event::Table(rules::Event::Drank { healed, .. }) => {
                let is_full = life + i32::from(healed) == rules::MAX_LIFE;
                let wasted = if is_full { card.value().saturating_sub(healed) } else { 0 };
                return Cost::of_potion(change, wasted, false);
            }
            Event::DrankInVain(_) => return Cost::of_potion(change, 0, false).warning(&["spoilt"]),
            Event::Table(rules::Event::Equipped { replaced, .. }) => {
                return Cost::of_weapon(engaged.after.weapon().map_or(0, Weapon::value), replaced);
            }
            Event::TakenByAlly(_) => {
                return Cost::of_life(change, life).or_bare(
                    "your ally slays it",
                    bare_change,
                    life,
                );
            }
            Event::TakenByPorter(_) if card.kind() == Kind::Monster => {
                return Cost::new("", "Goes under", Tone::Magic).or_bare(
                    "the deck",
                    bare_change,
                    life,
                );
            }
            Event::TakenByPorter(_) => {
                return Cost::new("", "Goes under", Tone::Magic).remark(&["the deck"]);
            }
            _ => {}
        }
    }
    helper_cost(card, engaged)
}

fn helper_cost(helper: Card, engaged: &Preview) -> Cost {
    let deed = engaged.events.iter().find_map(|event| match event {
        Event::Fired(firing) if firing.name == helper.name() => {
            Some((firing.effect, firing.amount))
        }
        _ => None,
    });
    let number = |amount: i32, unit| Cost::new(format!("{amount:+}"), unit, Tone::Magic);
    let words = |what, more| Cost::new("", what, Tone::Magic).remark(&[more]);
    match deed {
        Some((Effect::Life, amount)) => number(amount, "life"),
        Some((Effect::Trade, amount)) => number(amount, "life").warning(&["for your weapon"]),
        Some((Effect::Shield, amount)) => number(amount, "shield"),
        Some((Effect::Gold, amount)) => number(amount, "gold"),
        Some((Effect::Hone, amount)) => number(amount, "weapon"),
        Some((Effect::Reforge, _)) => words("Reforges", "your weapon"),
        Some((Effect::Ally, _)) => words("Slays", "the next monster"),
        Some((Effect::Porter, _)) => words("Holds", "the next card"),
        Some(_) => words("Changes", "your weapon"),
        None => Cost::new("", "No use", Tone::Label).remark(&["just now"]),
    }
}

fn weapon_words(
    delve: &Delve,
    floor: &Floor,
    preview: Option<&Preview>,
) -> Vec<Vec<Span<'static>>> {
    let delver = floor.delver();
    let Some(weapon) = delver.weapon() else { return status::bare_hands() };
    let reach = |delver: &Delver| {
        let rating = i32::from(delver.weapon()?.rating()?);
        Some((rating + floor.powers().reach(delver)).clamp(0, Weapon::STRONGEST.into()) as u8)
    };
    let edge = delver.extras.wielded.and_then(|card| delve.build.edge_of(card));
    let name = match (edge, delver.extras.wielded) {
        (Some(edge), _) => format!("*{}", delve.tables().edges[edge].rule.name),
        (None, card) => card.map_or("", Card::name).to_owned(),
    };
    let after =
        preview.and_then(|it| reach(&it.after)).filter(|&after| Some(after) != reach(&delver));
    let mut lines = status::describe(weapon, &name, reach(&delver), after);
    lines.resize(3, Vec::new());
    let (chain, pay) = (delver.extras.chain, floor.powers().chain_pay(delver.extras.chain + 1));
    lines.push(vec![
        Tone::Label.span(format!("chain {chain}, next ")),
        Tone::Accent.span(format!("+{pay} gold")),
    ]);
    lines
}

/// The most urgent of a hint, the selected helper's text, a tip and the log. Small cards have no room
/// to name what changes a move, so that is told here.
fn draw_story(
    scene: &Scene<Delve>,
    selected: Option<Card>,
    unlabelled: Option<&Preview>,
    canvas: &mut Painter,
    area: Rect,
) {
    let tables = scene.run.game().tables();
    let causes = joined(unlabelled.iter().flat_map(|it| &it.events).filter_map(cause), ", ");
    let urgent = match selected {
        _ if let Some(hint) = scene.hint => Some((Tone::Magic, hint.words.clone())),
        Some(card) if card.kind() == Kind::Helper => {
            Some((Tone::Magic, about(Ware::Card(card), tables)))
        }
        _ if !causes.is_empty() => Some((Tone::Accent, causes)),
        _ => scene.aside.clone().map(|aside| (Tone::Weapon, aside)),
    };
    let rest = match urgent {
        Some((tone, words)) => below(area, canvas.paragraph(area, tone, &words)),
        None => area,
    };
    if rest.height > 1 {
        return scene.draw_log(canvas, rest, true);
    }
    // One row tells the move itself. The charms that acted are lit above it.
    let is_told = |event: &&Event| event.mood() != Mood::Routine && cause(event).is_none();
    let words = joined(scene.run.last_events().iter().filter(is_told), " ");
    canvas.text(rest, Tone::Plain.span(fit(&words, rest.width.into())));
}
