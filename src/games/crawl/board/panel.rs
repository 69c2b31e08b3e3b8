//! The panel beside the map: the hero, and what is in view.

use super::Msg;
use super::signs::sign;
use crate::engine::{Word, count};
use crate::games::crawl::rules::{Boon, Element, Monster, Move, Points, Sight, Stance};
use crate::ui::widgets::{
    Canvas, Rect, Span, Surface, Tone, below, beyond, fit, gauge, inset, split_line,
};

/// The figures beside the health bar.
const HEALTH_FIGURES_WIDTH: u16 = 9;

/// In a small window: the health bar, and the bar with its figures.
const SHORT_BAR_WIDTH: u16 = 6;
const SHORT_HEALTH_WIDTH: u16 = 17;

/// What a monster's row takes without its bar.
const MONSTER_TEXT_WIDTH: u16 = 17;
const WIDEST_MONSTER_BAR: u16 = 10;

/// With fewer turns than this until dawn, the panel says so in red.
const LATE_HOUR: i64 = 200;

fn health(sight: Sight, width: u16) -> Vec<Span<'static>> {
    let hero = sight.hero();
    let tone = if hero.health > hero.full_health / 3 { Tone::Good } else { Tone::Bad };
    let mut spans = gauge(tone, hero.health, hero.health, hero.full_health, width);
    let [now, most] = [hero.health, hero.full_health].map(|it| Points(it).whole());
    spans.push(Tone::Plain.bold(format!(" {now}/{most}")));
    spans
}

/// The hero's numbers, those that matter most first.
fn figures(sight: Sight) -> Vec<String> {
    let (hero, tables) = (sight.hero(), sight.tables());
    let (Some(dragon), Some(cost)) = (tables.dragon(), sight.cost_of_dragon()) else {
        let ready = if sight.allows(Move::Upgrade(Boon::Health)) { "!" } else { "" };
        return vec![
            format!(
                "Level {}  exp {}/{}{ready}",
                hero.level,
                hero.experience,
                hero.level_cost(tables)
            ),
            format!("Damage {}  armour {}", hero.damage, hero.armour),
        ];
    };
    let resistance = |element| format!("Resist {element} {}%", hero.resistance(element, tables));
    let weapon = |hand: Option<usize>| hand.map_or("empty hand", |it| &tables.weapons[it].name);
    let mut lines = vec![
        format!("The dragon ({})", tables.monsters[dragon].element),
        format!("would cost {cost} health"),
    ];
    lines.extend(Element::ALL.iter().copied().map(resistance));
    lines.push(format!(
        "Hit {}  load {}/{}",
        hero.blow(tables),
        hero.load(tables),
        tables.numbers.carrying_limit
    ));
    lines.extend(hero.hands.map(|hand| format!(") {}", weapon(hand))));
    lines
}

/// The hero's temporary effects, each with the turns that it has left.
pub fn timers(sight: Sight) -> impl Iterator<Item = String> {
    let hero = sight.hero();
    let powers = Boon::POWERS.iter().map(|power| power.word()).zip(hero.powers);
    let timers = powers.chain([("left alone", hero.peace), ("no scent", hero.washed)]);
    timers
        .filter(|&(_, turns)| turns > 0)
        .map(|(name, turns)| format!("{name}, {}", count(turns as usize, "turn")))
}

pub fn roar_warning(sight: Sight) -> Option<String> {
    let (turns, cost) = sight.next_roar()?;
    Some(format!("Roar in {}: -{}", count(turns.into(), "turn"), cost.whole()))
}

pub fn draw(sight: Sight, canvas: &mut Canvas<Msg>, area: Rect) {
    canvas.fill(area, Surface::Panel);
    let area = inset(area, 1, 0);
    let lines = hero_lines(sight, area);
    let list = below(area, lines.len() as u16);
    canvas.lines(area, lines);
    for (place, line) in sight.landmarks().into_iter().zip(list.rows()) {
        if let Some(monster) = sight.monster_at(place) {
            draw_monster(sight, monster, canvas, line);
        } else {
            let (glyph, tone) = sign(sight, place);
            let (name, _) = sight.describe(place);
            let name = Tone::Dim.span(fit(&name, usize::from(area.width) - 2));
            canvas.text(line, vec![tone.bold(format!("{glyph} ")), name]);
        }
    }
}

/// For a small window: the health, and the nearest monster or else the hero's main figure.
pub fn draw_in_a_line(sight: Sight, canvas: &mut Canvas<Msg>, area: Rect) {
    canvas.text(area, health(sight, SHORT_BAR_WIDTH));
    let rest = beyond(area, SHORT_HEALTH_WIDTH);
    match sight.monsters().first() {
        Some(nearest) => draw_monster(sight, nearest, canvas, rest),
        None => {
            let figure = match sight.cost_of_dragon() {
                Some(cost) => format!("Dragon would cost {cost}"),
                None => figures(sight).swap_remove(0),
            };
            canvas.right(rest, Tone::Dim.span(figure));
        }
    }
}

/// The part of the panel that is over the list of what is in view.
fn hero_lines(sight: Sight, area: Rect) -> Vec<Vec<Span<'static>>> {
    let (hero, tables) = (sight.hero(), sight.tables());
    let width = usize::from(area.width);
    let plain = |text: &str, tone: Tone| vec![tone.span(fit(text, width))];
    let mut lines = vec![health(sight, area.width - HEALTH_FIGURES_WIDTH)];
    let threat = sight.cost_of_marks(hero.place);
    if threat > 0 {
        lines.push(vec![Tone::Red.bold(format!("Step off! Marked -{}", Points(threat).whole()))]);
    }
    if let Some(warning) = roar_warning(sight) {
        lines.push(plain(&warning, Tone::Bad));
    }
    if let Some(turns) = sight.turns_until_dawn() {
        let tone = if turns < LATE_HOUR { Tone::Red } else { Tone::Accent };
        lines.push(plain(&format!("Dawn in {}", count(turns as usize, "turn")), tone));
    }
    lines.extend(figures(sight).iter().map(|line| plain(line, Tone::Plain)));
    for (at, &item) in hero.pockets.iter().enumerate() {
        let item = &tables.items[item];
        let name = Tone::from(item.hue).span(fit(&item.name, width - 2));
        lines.push(vec![Tone::Dim.span(format!("{} ", at + 1)), name]);
    }
    lines.extend(timers(sight).map(|timer| plain(&timer, Tone::Magic)));
    if hero.pooled > 0 {
        lines.push(plain("your scent is pooling", Tone::Magic));
    }
    if area.height > 30 {
        lines.extend(hero.perks.iter().map(|&perk| plain(&tables.perks[perk].name, Tone::Dim)));
    }
    lines.push(Vec::new());
    if let Some(cost) = sight.cost_of_crowd() {
        lines.push(plain(&format!("If mobbed: about -{cost}"), Tone::Bad));
    }
    lines
}

fn draw_monster(sight: Sight, monster: &Monster, canvas: &mut Canvas<Msg>, area: Rect) {
    let species = sight.species(monster);
    let mark = match monster.stance {
        Stance::Asleep => Tone::Dim.span("z"),
        Stance::Aiming(..) => Tone::Red.bold("x"),
        Stance::Reeling(_) => Tone::Good.bold("*"),
        Stance::Ready | Stance::Recovering(_) => Tone::Dim.span(" "),
    };
    let name = format!("{:<8}", fit(&species.name, 8));
    let mut left = vec![
        Tone::from(species.hue).bold(format!("{} ", species.glyph)),
        Tone::Plain.span(name),
        mark,
    ];
    // Thinner than a gauge, so that the bars of a pack stay apart.
    let width = usize::from(area.width.saturating_sub(MONSTER_TEXT_WIDTH).min(WIDEST_MONSTER_BAR));
    let filled = (monster.health as usize * width).div_ceil(species.health as usize);
    left.extend([Tone::Bad.span("━".repeat(filled)), Tone::Faint.span("─".repeat(width - filled))]);
    let cost = match sight.fight_with(monster) {
        Some((_, Points(0))) => Tone::Good.span("free"),
        Some((_, cost)) if cost.0 < sight.hero().health => {
            Tone::Plain.span(format!("-{}", cost.whole()))
        }
        Some((_, cost)) => Tone::Bad.bold(format!("†{}", cost.whole().min(9999))),
        None => Tone::Bad.bold("†"),
    };
    split_line(canvas, area, left, vec![cost]);
}
