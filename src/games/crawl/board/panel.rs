//! The panel beside the map: the hero, and what is in view.

use super::floor::sign;
use super::update::Msg;
use crate::engine::{Word, count};
use crate::games::crawl::rules::{Boon, Element, Monster, Move, Points, Sight, Stance};
use crate::widgets::{
    Canvas, Rect, Span, Surface, Tone, below, fit, gauge, inset, row, split_line,
};

pub fn health(sight: Sight, width: u16) -> Vec<Span<'static>> {
    let hero = sight.hero();
    let tone = if hero.health > hero.full_health / 3 { Tone::Good } else { Tone::Bad };
    let mut spans = gauge(tone, hero.health, hero.health, hero.full_health, width);
    let [now, most] = [hero.health, hero.full_health].map(|it| Points(it).whole());
    spans.push(Tone::Plain.bold(format!(" {now}/{most}")));
    spans
}

/// The hero's numbers, the one that matters most first.
pub fn figures(sight: Sight) -> Vec<String> {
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
    let mut lines = vec![format!("Dragon, {}: -{}", tables.monsters[dragon].element, cost.whole())];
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

/// What lasts only a while, each with its turns.
pub fn timers(sight: Sight) -> impl Iterator<Item = String> {
    let hero = sight.hero();
    let powers = Boon::POWERS.iter().map(|power| power.word()).zip(hero.powers);
    let timers = powers.chain([("left alone", hero.peace), ("no scent", hero.washed)]);
    timers
        .filter(|timer| timer.1 > 0)
        .map(|(name, turns)| format!("{name}, {}", count(turns as usize, "turn")))
}

pub fn draw(sight: Sight, canvas: &mut Canvas<Msg>, area: Rect) {
    canvas.fill(area, Surface::Panel);
    let area = inset(area, 1, 0);
    let (hero, tables) = (sight.hero(), sight.tables());
    let width = usize::from(area.width);
    let plain = |text: &str, tone: Tone| vec![tone.span(fit(text, width))];
    let mut lines = vec![health(sight, area.width - 9)];
    let threat = sight.cost_of_marks(hero.place);
    lines
        .extend((threat > 0).then(|| {
            vec![Tone::Red.bold(format!("Step off! Marked -{}", Points(threat).whole()))]
        }));
    lines.extend(figures(sight).iter().map(|line| plain(line, Tone::Plain)));
    lines.extend(hero.pockets.iter().zip(1..).map(|(&item, number): (_, u32)| {
        let item = &tables.items[item];
        vec![
            Tone::Dim.span(format!("{number} ")),
            Tone::from(item.hue).span(fit(&item.name, width - 2)),
        ]
    }));
    lines.extend(timers(sight).map(|timer| plain(&timer, Tone::Magic)));
    lines.extend((hero.pooled > 0).then(|| plain("your scent is pooling", Tone::Magic)));
    let perks = hero.perks.iter().filter(|_| area.height > 30);
    lines.extend(perks.map(|&perk| plain(&tables.perks[perk].name, Tone::Dim)));
    lines.push(Vec::new());
    let crowd = sight.cost_of_crowd().map(|cost| format!("All at once: -{}", cost.whole()));
    lines.extend(crowd.map(|crowd| plain(&crowd, Tone::Bad)));
    let list = below(area, lines.len() as u16);
    canvas.lines(area, lines);

    for (place, at) in sight.landmarks().into_iter().zip(0..list.height) {
        match sight.monster_at(place) {
            Some(monster) => draw_monster(sight, monster, canvas, row(list, at)),
            None => {
                let (glyph, tone) = sign(sight, place);
                let name = Tone::Dim.span(fit(&sight.describe(place).0, width - 2));
                canvas.text(row(list, at), vec![tone.bold(format!("{glyph} ")), name]);
            }
        }
    }
}

pub fn draw_monster(sight: Sight, monster: &Monster, canvas: &mut Canvas<Msg>, area: Rect) {
    let species = sight.species(monster);
    let mark = match monster.stance {
        Stance::Asleep => Tone::Dim.span("z"),
        Stance::Aiming(..) => Tone::Red.bold("!"),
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
    let width = usize::from(area.width.saturating_sub(17).min(10));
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
