//! Drawing the board: the status line, and the map, an event or a fight.

use super::{Board, Cursor, Msg, choice, fight, map};
use crate::engine::{GameEvent, Mood, count, joined};
use crate::games::expedition::rules::{Expedition, Fight, Loot, Phase};
use crate::games::expedition::text::tip;
use crate::ui::widgets::Constraint::{Fill, Length};
use crate::ui::widgets::{
    Canvas, Layout, Rect, Span, Tone, fit, gauge, inset, middle, row, split_line, width_of,
};
use crate::ui::{Scene, Session};

/// The most columns and rows that the board takes of a window.
const LARGE_BOARD: (u16, u16) = (156, 44);
const BOARD: (u16, u16) = (110, 30);

struct Areas {
    header: Rect,
    status: Rect,
    body: Rect,
    foot: Rect,
}

impl Areas {
    fn of(window: Rect) -> Self {
        let is_large = window.width >= 154 && window.height >= 42;
        let (width, height) = if is_large { LARGE_BOARD } else { BOARD };
        let margin = if window.width >= 60 { 1 } else { 0 };
        let board = middle(inset(window, margin, 0), width, height);
        let foot_height = match board.height {
            28.. => 4,
            20.. => 2,
            _ => 1,
        };
        let [header, status, body, foot] =
            Layout::vertical([Length(1), Length(1), Fill(1), Length(foot_height)]).areas(board);
        Self { header, status, body, foot }
    }
}

impl Board {
    pub fn view(&self, session: &Session, canvas: &mut Canvas<Msg>, area: Rect) {
        let tip = || Some(tip(self.play.game()).to_owned());
        draw(Some(self.cursor), &self.play.scene(tip, session), canvas, area);
    }
}

pub fn draw(
    cursor: Option<Cursor>,
    scene: &Scene<Expedition>,
    canvas: &mut Canvas<Msg>,
    area: Rect,
) {
    let game = scene.run.game();
    let Areas { header, status, body, foot } = Areas::of(area);
    let progress = match game.fight() {
        Some(fight) => format!("turn {}", fight.turn),
        None => game.rank().name.clone(),
    };
    scene.draw_header(canvas, header, &progress);
    draw_status(game, canvas, status);
    match &game.state.phase {
        Phase::Fight(state) => fight::draw(cursor, game, state, canvas, body),
        Phase::Event(_) | Phase::Reward { .. } => choice::draw(cursor, game, canvas, body),
        Phase::Exploring | Phase::Over { .. } => map::draw(game, canvas, body),
    }
    draw_foot(scene, canvas, foot);
}

/// A foot of two rows has room for a tip only when the last move's events fit the other row.
fn draw_foot(scene: &Scene<Expedition>, canvas: &mut Canvas<Msg>, area: Rect) {
    let events = scene.run.last_events().iter().filter(|event| event.mood() != Mood::Routine);
    let events_fit_a_row = joined(events, " ").len() <= area.width.into();
    if area.height == 2
        && events_fit_a_row
        && scene.hint.is_none()
        && let Some(tip) = &scene.aside
    {
        scene.draw_story(canvas, row(area, 0));
        canvas.text(row(area, 1), Tone::Weapon.span(fit(tip, area.width.into())));
    } else {
        scene.draw_story(canvas, area);
    }
}

fn draw_status(game: &Expedition, canvas: &mut Canvas<Msg>, area: Rect) {
    let state = &game.state;
    let roomy = area.width >= 70;
    let after = (state.health - game.incoming()).max(0);
    let bar_width = if roomy { 10 } else { 3 };
    // A fight in a narrow window needs the whole line for its figures.
    let mut left = if roomy || game.fight().is_none() {
        gauge(Tone::Good, state.health, after, state.full_health, bar_width)
    } else {
        Vec::new()
    };
    let space = if left.is_empty() { "" } else { " " };
    left.push(Tone::Plain.bold(format!("{space}♥{}/{}", state.health, state.full_health)));
    if after < state.health {
        left.push(Tone::Bad.bold(format!(" → {after}")));
        if roomy {
            left.push(Tone::Dim.span(" this turn"));
        }
    }
    let right = if let Some(fight) = game.fight() {
        left.extend(fight_status(game, fight, roomy));
        let relics = count(state.relics.len(), "relic");
        let fits = usize::from(width_of(&left)) + 2 + relics.len() <= area.width.into();
        Tone::Magic.span(if fits && !state.relics.is_empty() { relics } else { String::new() })
    } else {
        Tone::Accent.span(payout(game, area.width.saturating_sub(width_of(&left) + 2)))
    };
    split_line(canvas, area, left, vec![right]);
}

/// What the loot pays now, and with one more coin if there is room to say so.
fn payout(game: &Expedition, width: u16) -> String {
    let now = game.payout(None).brief();
    let more = game.payout(Some(Loot::Coin)).brief();
    let forms = [
        format!("Loot pays {now}, or {more} with one more coin"),
        format!("Loot {now}, {more} with +1 coin"),
    ];
    let fitting = forms.into_iter().find(|form| form.chars().count() <= width.into());
    fitting.unwrap_or_else(|| format!("Loot pays {now}"))
}

fn fight_status(game: &Expedition, fight: &Fight, roomy: bool) -> Vec<Span<'static>> {
    let gap = || Tone::Dim.span(if roomy { " · " } else { ", " });
    let mut spans = Vec::new();
    if let Some(left) = game.plays_left() {
        let plays = if roomy && fight.plays + left <= 5 {
            "●".repeat(left.max(0) as usize) + &"○".repeat(fight.plays.min(5) as usize)
        } else {
            left.to_string()
        };
        spans.extend([gap(), Tone::Accent.bold(format!("plays {plays}"))]);
    }
    if fight.block > 0 {
        spans.extend([gap(), Tone::Weapon.bold(format!("block {}", fight.block))]);
    }
    if fight.might > 0 {
        spans.extend([gap(), Tone::Bad.bold(format!("might {}", fight.might))]);
    }
    spans
}
