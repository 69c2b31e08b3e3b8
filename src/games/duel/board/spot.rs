//! A creature in its lane. What is in force stands on a plate, what it would pass on is dim and
//! follows "if it falls", and what is forecast is gold and follows "will", "may" or an arrow.

use super::card::short_gift;
use super::layout::Size;
use super::moment::Moment;
use crate::games::duel::rules::{
    Ability, Creature, Destination, Exchange, Kind, Lane, Species, Tables,
};
use crate::ui::widgets::{
    Look, Paint, Painter, Rect, Span, Surface, Tone, beyond, columns, fit, gauge, inset, last_rows,
    middle, rows,
};

/// The width of a creature's sprite before it is scaled.
const CREATURE_WIDTH: u16 = 12;
const DRAWING_HEIGHT: u16 = 3;
/// A panel this narrow has no margin.
const NARROWEST_PANEL: u16 = 14;
const HEALTH_BAR_WIDTH: u16 = 16;

struct Spot<'a> {
    tables: &'a Tables,
    /// As it stands, or as it would enter.
    creature: Creature,
    is_entering: bool,
    /// Its strength and health after the exchange that is forecast.
    then: (i16, i16),
    /// Each piece that it is forecast to get, as a verb and a kind. A binding has no kind.
    gains: Vec<(&'static str, Option<Kind>)>,
    /// The verb with which it is forecast to fall.
    fall: Option<&'static str>,
    /// Where it would then go.
    destination: Option<Destination>,
    is_near: bool,
    tone: Tone,
}

pub fn draw(
    moment: &Moment,
    seat: usize,
    lane: Lane,
    size: &Size,
    canvas: &mut Painter,
    area: Rect,
) {
    let Some(spot) = Spot::of(moment, seat, lane) else {
        let has_fallen = moment.past.as_ref().is_some_and(|turn| turn.at(seat, lane).falls);
        let word = if has_fallen { Tone::Plain.bold("fallen") } else { Tone::Label.span("empty") };
        return canvas.label(middle(area, word.width() as u16, 1), word);
    };
    if !size.has_pictures() {
        return spot.draw_small(canvas, area);
    }
    let picture = columns(area, 0, CREATURE_WIDTH * size.scale);
    let panel = beyond(area, picture.width);
    spot.draw_picture(canvas, picture);
    spot.draw_stamp(canvas, picture);
    canvas.fill(panel, Surface::Panel);
    let text = beyond(panel, panel.width.saturating_sub(NARROWEST_PANEL).min(size.scale));
    if size.scale > 1 {
        spot.draw_large_panel(canvas, text);
    } else {
        spot.draw_panel(canvas, text);
    }
}

impl<'a> Spot<'a> {
    fn of(moment: &Moment<'a>, seat: usize, lane: Lane) -> Option<Self> {
        let tables = &moment.duel.tables;
        let side = &moment.field.sides[seat];
        let standing = side.lanes[lane as usize];
        let is_aimed_at = moment.forecast.is_some() && seat == moment.near;
        let card = moment.aim.filter(|aim| is_aimed_at && aim.lane == lane);
        let creature =
            standing.or_else(|| Some(Creature::new(*side.hand.get(card?.card)?, tables)))?;
        let tone = match standing {
            None => Tone::Accent,
            Some(_) if seat == moment.near => Tone::Good,
            Some(_) => Tone::Bad,
        };
        let mut spot = Self {
            tables,
            creature,
            is_entering: standing.is_none(),
            then: (creature.strength, creature.health),
            gains: Vec::new(),
            fall: None,
            destination: None,
            is_near: seat == moment.near,
            tone,
        };
        if let Some(exchange) = &moment.forecast {
            spot.foresee(exchange, seat, lane);
        }
        Some(spot)
    }

    fn foresee(&mut self, exchange: &Exchange, seat: usize, lane: Lane) {
        self.then = match exchange.field.sides[seat].lanes[lane as usize] {
            Some(survivor) => (survivor.strength, survivor.health),
            None => (self.creature.strength, 0),
        };
        self.destination = exchange.destination(seat, lane);
        let in_reply = if exchange.is_reply_sure { "will" } else { "may" };
        for (turn, verb) in [(&exchange.turn, "will"), (&exchange.reply, in_reply)] {
            let happenings = turn.at(seat, lane);
            if let Some(kind) = happenings.gains {
                self.gains.push((verb, (!happenings.is_bound).then_some(kind)));
            }
            if happenings.falls {
                self.fall = Some(verb);
            }
        }
    }

    fn species(&self) -> &'a Species {
        self.tables.species(self.creature.kind)
    }

    fn name(&self, width: u16) -> Span<'static> {
        self.tone.bold(fit(&self.species().name, width.into()))
    }

    /// Such as `†2 ♥12→7`.
    fn figures(&self) -> Vec<Span<'static>> {
        let strength = figure("†", self.creature.strength, self.then.0, "→");
        [strength, figure(" ♥", self.creature.health, self.then.1, "→")].concat()
    }

    /// The plate that names its equipment, after `prefix`.
    fn in_force(&self, prefix: &str, look: Look, width: u16) -> Option<Span<'static>> {
        let piece = self.tables.species(self.creature.equipment?);
        if self.creature.is_bound {
            let words = match self.is_near {
                _ if prefix.is_empty() => "Pacify",
                true => "their Pacify",
                false => "your Pacify",
            };
            return Some(look.plate(Tone::Bad, words));
        }
        let room = usize::from(width).saturating_sub(prefix.len());
        Some(look.plate(Tone::Magic, format!("{prefix}{}", short_gift(piece, room))))
    }

    /// What it would pass on or, if its fall is forecast, where it goes.
    fn legacy(&self, width: u16) -> [Span<'static>; 2] {
        const GIVES: &str = "gives ";
        if let Some(destination) = self.destination {
            let words = match destination {
                Destination::Friend => "equips friend",
                Destination::Slayer => "pacifies foe",
                Destination::Discards => "no free slot",
            };
            return [Tone::Dim.span("if it falls:"), Tone::Accent.span(words)];
        }
        let legacy = if self.tables.binds(self.creature.kind) {
            "pacifies foe".to_owned()
        } else {
            let room = usize::from(width).saturating_sub(GIVES.len());
            format!("{GIVES}{}", short_gift(self.species(), room))
        };
        [Tone::Dim.span("if it falls:"), Tone::Dim.span(legacy)]
    }

    /// What is forecast beside its figures, in lines of at most this width.
    fn forecast(&self, width: u16) -> Vec<Span<'static>> {
        let mut lines = Vec::new();
        let mut add = |start: String, end: String| {
            if start.len() + 1 + end.len() <= width.into() {
                lines.push(format!("{start} {end}"));
            } else {
                lines.extend([start, end]);
            }
        };
        if self.is_entering && self.gains.is_empty() {
            add("will".to_owned(), "join".to_owned());
        }
        for &(verb, piece) in &self.gains {
            match piece.map(|kind| self.tables.species(kind)) {
                Some(piece) => add(format!("{verb} get"), short_gift(piece, width.into())),
                None => add(format!("{verb} be"), "pacified".to_owned()),
            }
        }
        lines.extend(self.fall.map(|verb| format!("{verb} fall")));
        lines.into_iter().map(|line| Tone::Accent.bold(line)).collect()
    }

    fn draw_picture(&self, canvas: &mut Painter, area: Rect) {
        let name = &self.species().name;
        match canvas.sprite(name) {
            Some(sprite) if self.is_entering => {
                canvas.stretch(area, sprite, Some(Paint::of_tone(Tone::Faint)));
            }
            // A line drawing keeps to the top, so that the stamp seldom covers it.
            None if area.width == CREATURE_WIDTH => {
                canvas.illustration(rows(area, 0, DRAWING_HEIGHT), self.tone, name);
            }
            _ => canvas.portrait(area, self.tone, name),
        }
    }

    /// The forecast, over the foot of the picture. Its bars part it from the words beside it.
    fn draw_stamp(&self, canvas: &mut Painter, picture: Rect) {
        let area = columns(picture, 0, picture.width.saturating_sub(1));
        let lines = self.forecast(inset(area, 1, 0).width);
        let area = last_rows(area, lines.len() as u16);
        canvas.fill(area, Surface::Selected);
        for (line, row) in lines.into_iter().zip(area.rows()) {
            canvas.text(row, Tone::Accent.span("│"));
            canvas.centered(row, line);
            canvas.right(row, Tone::Accent.span("│"));
        }
    }

    fn draw_panel(&self, canvas: &mut Painter, area: Rect) {
        let in_force = self.in_force("using ", canvas.look(), area.width);
        let mut lines = vec![vec![self.name(area.width)], self.figures(), Vec::from_iter(in_force)];
        lines.extend(self.legacy(area.width).map(|line| vec![line]));
        canvas.lines(area, lines);
    }

    fn draw_large_panel(&self, canvas: &mut Painter, area: Rect) {
        let Creature { strength, health, equipment, .. } = self.creature;
        let most = self.species().health.max(health).max(self.then.1);
        let effect = equipment.map(|kind| Tone::Magic.span(effect(self.tables.species(kind))));
        let mut lines = vec![
            vec![self.name(area.width)],
            figure("† strength ", strength, self.then.0, " → "),
            figure("♥ health ", health, self.then.1, " → "),
            gauge(Tone::Good, health.into(), self.then.1.into(), most.into(), HEALTH_BAR_WIDTH),
            Vec::from_iter(self.in_force("using ", canvas.look(), area.width)),
            Vec::from_iter(effect),
            Vec::new(),
        ];
        lines.extend(self.legacy(area.width).map(|line| vec![line]));
        canvas.lines(area, lines);
    }

    /// The name gives way to the equipment, and both give way to a piece that is forecast.
    fn draw_small(&self, canvas: &mut Painter, area: Rect) {
        const GETS: &str = "gets ";
        const SHORTEST_NAME: u16 = 4;
        let plate = self.in_force("", canvas.look(), area.width.saturating_sub(SHORTEST_NAME));
        let title = match (self.gains.last().copied(), plate) {
            (Some((_, Some(kind))), _) => {
                let room = usize::from(area.width).saturating_sub(GETS.len());
                let gift = short_gift(self.tables.species(kind), room);
                vec![Tone::Accent.bold(format!("{GETS}{gift}"))]
            }
            (Some((_, None)), _) => vec![Tone::Accent.bold("gets Pacify")],
            (None, Some(plate)) => {
                let room = area.width.saturating_sub(plate.width() as u16 + 1);
                vec![self.name(room), " ".into(), plate]
            }
            (None, None) => vec![self.name(area.width)],
        };
        canvas.lines(area, [title, self.figures()]);
    }
}

/// A number after its label, and what it is forecast to become if that differs.
fn figure(label: &str, now: i16, then: i16, arrow: &str) -> Vec<Span<'static>> {
    let mut spans = vec![Tone::Plain.bold(format!("{label}{now}"))];
    if then != now {
        spans.push(Tone::Accent.bold(format!("{arrow}{then}")));
    }
    spans
}

/// What a piece does for its host, in one short line.
fn effect(piece: &Species) -> String {
    let power = piece.power;
    match piece.ability {
        Ability::Bless => format!("has gained {power} health"),
        Ability::Curse => format!("has gained {power} strength"),
        Ability::Metalcraft => piece.ability.text(power),
        Ability::Naturecraft => format!("adds {power} to every blow"),
        Ability::Enrage => format!("+{power} strength an attack"),
        Ability::Pacify => "cannot attack".to_owned(),
        Ability::Screech => format!("weakens its foe by {power}"),
        Ability::Poison => format!("adds {power} unless it deals 0"),
    }
}
