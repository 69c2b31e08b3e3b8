//! Drawing the board: a floor, or what lies between two.

use super::choices::{choices, place_of};
use super::{Board, Msg, between, floor, tips};
use crate::games::delve::rules::{Delve, Move};
use crate::pages::table::view::message_of;
use crate::rules;
use crate::ui::widgets::{Canvas, Painter, Rect};
use crate::ui::{Scene, Session};

impl Board {
    pub fn view(&self, session: &Session, canvas: &mut Canvas<Msg>, area: Rect) {
        let scene = self.play.scene(|| tips::tip(self.play.game(), session), session);
        let selected = self.cursor.card(self.places());
        let chosen = match self.play.hint.as_ref().map(|hint| hint.best) {
            // Where bare hands are advised, the table shows what they would do.
            Some(Move::Table(best)) if best.card() == selected => Some(best),
            _ => selected.map(rules::Move::Face),
        };
        draw(&scene, chosen, self.choice_among(&choices(self.play.game())), canvas, area);
    }
}

/// The move to come is shown as if it were selected.
pub fn draw_replay(scene: &Scene<Delve>, canvas: &mut Canvas<Msg>, area: Rect) {
    match scene.run.next_move() {
        Some(Move::Table(mv)) => draw(scene, Some(mv), None, canvas, area),
        next => draw(scene, None, next.and_then(|mv| place_of(mv, scene.run.game())), canvas, area),
    }
}

fn draw(
    scene: &Scene<Delve>,
    chosen: Option<rules::Move>,
    choice: Option<usize>,
    canvas: &mut Canvas<Msg>,
    area: Rect,
) {
    let mut header = Rect::ZERO;
    match scene.run.game().floor() {
        Some(floor) => canvas.nest(
            |click| Msg::Table(message_of(click)),
            |canvas| header = floor::draw(scene, floor, chosen, canvas, area),
        ),
        None => canvas.nest(Msg::Nav, |canvas| header = between::draw(scene, choice, canvas, area)),
    }
    draw_header(scene, canvas, header);
}

fn draw_header(scene: &Scene<Delve>, canvas: &mut Painter, area: Rect) {
    let delve = scene.run.game();
    let mode = format!("{}, depth {}", delve.tables().heroes[delve.hero].name, delve.world.depth);
    let (floor, last) = (delve.floor_number(), delve.world.last_floor());
    let place = match delve.floor() {
        Some(_) if floor <= last => format!("floor {floor} of {last}"),
        Some(_) => format!("floor {floor}"),
        None => format!("before floor {floor}"),
    };
    scene.draw_header_with(canvas, area, &mode, &place);
}
