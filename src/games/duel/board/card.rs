//! A row of cards: a hand, or the draft's offers.

use super::Msg;
use crate::engine::Word;
use crate::games::duel::rules::{Ability, Duel, Kind};
use crate::ui::widgets::{
    Canvas, Nav, Rect, Surface, Tone, columns, fit, last_rows, middle, row, rows,
};

pub struct Cards<'a> {
    pub kinds: &'a [Kind],
    pub selected: Option<usize>,
    pub width: u16,
    pub on_click: fn(Nav) -> Msg,
}

pub fn draw(duel: &Duel, cards: &Cards, canvas: &mut Canvas<Msg>, area: Rect) {
    let area = middle(area, cards.width * cards.kinds.len() as u16, area.height);
    for (at, &kind) in cards.kinds.iter().enumerate() {
        let place = columns(area, at as u16 * cards.width, cards.width);
        let is_selected = cards.selected == Some(at);
        canvas.on_click(place, (cards.on_click)(Nav::To(at)));
        if area.height > 2 {
            draw_face(duel, kind, is_selected, canvas, place);
        } else {
            draw_without_picture(duel, kind, is_selected, canvas, place);
        }
    }
}

fn draw_without_picture(
    duel: &Duel,
    kind: Kind,
    is_selected: bool,
    canvas: &mut Canvas<Msg>,
    area: Rect,
) {
    let species = duel.tables.species(kind);
    let (tone, mark) = if is_selected { (Tone::Accent, "▸") } else { (Tone::Plain, "") };
    let name = fit(&species.name, area.width.saturating_sub(1).into());
    let figures = format!("{mark}{}/{}", species.strength, species.health);
    canvas.lines(area, [tone.span(name), tone.bold(figures)]);
    if is_selected {
        canvas.select(area);
    }
}

fn draw_face(duel: &Duel, kind: Kind, is_selected: bool, canvas: &mut Canvas<Msg>, area: Rect) {
    let species = duel.tables.species(kind);
    let (tint, surface) = colours(species.ability);
    let face = canvas.hand_card(area, surface, is_selected);
    let name = fit(&species.name, face.width.into());
    let tone = if is_selected { Tone::Accent } else { Tone::Plain };
    canvas.centered(row(face, 0), tone.bold(name));
    canvas.illustration(rows(face, 1, face.height.saturating_sub(2)), Tone::Good, &species.name);
    let figures = Tone::Plain.bold(format!("{}/{}", species.strength, species.health));
    let room = usize::from(face.width).saturating_sub(figures.width() + 1);
    let ability = tint.span(short_name(species.ability, room));
    canvas.centered(last_rows(face, 1), vec![figures, " ".into(), ability]);
}

/// Shortens Metalcraft and Naturecraft to Metal and Nature where they do not fit.
pub fn short_name(ability: Ability, room: usize) -> &'static str {
    let word = ability.word();
    if word.len() <= room { word } else { word.trim_end_matches("craft") }
}

/// Red adds strength, green adds damage, blue helps to last, and purple hinders. The word has the hue
/// too, since among 256 colours every surface is grey.
fn colours(ability: Ability) -> (Tone, Surface) {
    match ability {
        Ability::Curse | Ability::Enrage => (Tone::Bad, Surface::Red),
        Ability::Naturecraft | Ability::Poison => (Tone::Good, Surface::Green),
        Ability::Bless | Ability::Metalcraft => (Tone::Weapon, Surface::Blue),
        Ability::Pacify | Ability::Screech => (Tone::Magic, Surface::Purple),
    }
}
