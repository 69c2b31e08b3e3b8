//! Drawing the map with its status panel and log.

use super::floor;
use super::update::{Map, Msg};
use crate::engine::{Word, count};
use crate::games::crawl::help::BACKSTORY;
use crate::games::crawl::rules::{Boon, Crawling, Element, Monster, Move, Points, Sight};
use crate::play::Scene;
use crate::widgets::{
    Canvas, Rect, Span, Tone, below, beyond, columns, fit, gauge, last_rows, row, rows, split_line,
    wrap,
};

const PANEL: u16 = 24;

pub fn draw<const IS_KEEP: bool>(
    map: Map<IS_KEEP>,
    scene: &Scene<Crawling<IS_KEEP>>,
    canvas: &mut Canvas<Msg>,
    area: Rect,
) {
    let sight = scene.run.game().0.sight();
    scene.draw_header(
        canvas,
        row(area, 0),
        &format!("depth {}/{} · turn {}", sight.depth(), sight.tables().depths, sight.turn()),
    );
    let has_panel = area.width >= 72 && area.height >= 18;
    let foot = match area.height {
        30.. => 6,
        18.. => 3,
        _ => 2,
    };
    let top = if has_panel { 1 } else { 2 };
    let body = rows(area, top, area.height.saturating_sub(top + foot));
    let view = columns(body, 0, body.width - if has_panel { PANEL + 1 } else { 0 });
    floor::draw(sight, map, scene.session.settings.hero.into(), canvas, view);
    if has_panel {
        draw_panel(sight, canvas, beyond(body, view.width + 1));
    } else {
        let nearest = sight.monsters().first().map(|monster| {
            let species = sight.species(monster);
            vec![Tone::from(species.hue).bold(format!("{} ", species.glyph)), blows(sight, monster)]
        });
        let figure = || vec![Tone::Dim.span(figures(sight).swap_remove(0))];
        split_line(canvas, row(area, 1), health(sight, 6), nearest.unwrap_or_else(figure));
    }

    let foot = last_rows(area, foot);
    if let Some(place) = map.looking {
        let (name, text) = sight.describe(place);
        canvas.paragraph(foot, Tone::Accent, &format!("{name}, {}: {text}", sight.bearing(place)));
    } else if scene.run.moves().is_empty() {
        let story = BACKSTORY[usize::from(sight.is_keep())];
        let place = last_rows(area, (wrap(story, area.width).len() as u16).max(foot.height));
        canvas.clear(place);
        canvas.paragraph(place, Tone::Accent, story);
    } else {
        let foot = scene.draw_aside(canvas, foot);
        scene.draw_log(canvas, foot, true);
    }
}

fn health(sight: Sight, width: u16) -> Vec<Span<'static>> {
    let hero = sight.hero();
    let tone = if hero.health > hero.full_health / 3 { Tone::Good } else { Tone::Bad };
    let mut spans = gauge(tone, hero.health, hero.health, hero.full_health, width);
    spans.push(Tone::Plain.bold(format!(" {}/{}", Points(hero.health), Points(hero.full_health))));
    spans
}

/// The hero's numbers, the one that matters most first.
fn figures(sight: Sight) -> Vec<String> {
    let hero = sight.hero();
    let tables = sight.tables();
    let Some(dragon) = sight.dragon_blow() else {
        let ready = if sight.allows(Move::Upgrade(Boon::Health)) { " ready!" } else { "" };
        return vec![
            format!("Experience {}/{}{ready}", hero.experience, hero.level_cost(tables)),
            format!("Level {}", hero.level),
            format!("Damage {}  Armour {}", hero.damage, hero.armour),
        ];
    };
    let [physical, magical] =
        [Element::Physical, Element::Magical].map(|element| hero.resistance(element, tables));
    let mut lines = vec![
        format!("Dragon's blow {dragon}"),
        format!("Resist physical {physical}%"),
        format!("Resist magical {magical}%"),
        format!("Damage {}", hero.blow(tables)),
    ];
    lines.extend(hero.hands.map(|hand| {
        format!(") {}", hand.map_or("empty hand", |weapon| &tables.weapons[weapon].name))
    }));
    lines.push(format!(
        "Load {}/{}  Deaths {}",
        hero.load(tables),
        tables.carrying_limit,
        hero.deaths
    ));
    lines
}

fn draw_panel(sight: Sight, canvas: &mut Canvas<Msg>, area: Rect) {
    let hero = sight.hero();
    canvas.text(row(area, 1), health(sight, 12));
    let timers = Boon::POWERS
        .iter()
        .map(|power| power.word())
        .zip(hero.powers)
        .chain([("left alone", hero.peace), ("no scent", hero.washed)]);
    let timers = timers.filter(|timer| timer.1 > 0).map(|(name, turns)| {
        Tone::Magic.span(format!("{name}, {}", count(turns as usize, "turn")))
    });
    let lines: Vec<_> = figures(sight)
        .into_iter()
        .map(|line| Tone::Plain.span(fit(&line, area.width.into())))
        .chain(timers)
        .collect();
    let list = below(area, 3 + lines.len() as u16);
    lines.into_iter().zip(below(area, 2).rows()).for_each(|(line, row)| canvas.text(row, line));

    for (place, line) in sight.landmarks().into_iter().zip(list.rows()) {
        let (glyph, tone) = floor::look(sight, place);
        let blows = sight.monster_at(place).map(|it| blows(sight, it));
        let name =
            Tone::Plain.span(fit(&sight.describe(place).0, if blows.is_some() { 11 } else { 21 }));
        split_line(
            canvas,
            line,
            vec![tone.bold(format!("{glyph} ")), name],
            blows.into_iter().collect(),
        );
    }
}

fn blows(sight: Sight, monster: &Monster) -> Span<'static> {
    let [ours, theirs] = sight.blows(monster);
    let is_grim = theirs.is_some_and(|theirs| ours.is_none_or(|ours| ours >= theirs));
    let [ours, theirs] = [ours, theirs].map(|blows| blows.map_or("-".into(), |n| n.to_string()));
    if is_grim {
        Tone::Bad.bold(format!("† {ours} v {theirs}"))
    } else {
        Tone::Dim.span(format!("{ours} v {theirs}"))
    }
}
