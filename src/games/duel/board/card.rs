//! A row of cards: a hand, or the draft's offers.

use super::Msg;
use crate::games::duel::rules::{Ability, Duel, Kind, Species};
use crate::ui::widgets::{
    Canvas, Nav, Rect, Surface, Tone, beyond, columns, fit, last_rows, middle, row, rows,
};

/// The name, the figures and the ability.
const TEXT_ROWS: u16 = 3;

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
        if area.height >= TEXT_ROWS {
            draw_face(duel, kind, is_selected, canvas, place);
        } else {
            draw_small(duel, kind, is_selected, canvas, place);
        }
    }
}

fn draw_small(duel: &Duel, kind: Kind, is_selected: bool, canvas: &mut Canvas<Msg>, area: Rect) {
    let species = duel.tables.species(kind);
    let (tone, edge) = if is_selected { (Tone::Accent, "▸") } else { (Tone::Plain, "│") };
    canvas.lines(area, [tone.span(edge), tone.span(edge)]);
    let face = beyond(area, 1);
    canvas.lines(
        face,
        [tone.span(fit(&species.name, face.width.into())), tone.bold(figures(species))],
    );
    if is_selected {
        canvas.select(area);
    }
}

fn draw_face(duel: &Duel, kind: Kind, is_selected: bool, canvas: &mut Canvas<Msg>, area: Rect) {
    let species = duel.tables.species(kind);
    let (tint, surface) = colours(species.ability);
    let face = canvas.hand_card(area, surface, is_selected);
    let tone = if is_selected { Tone::Accent } else { Tone::Plain };
    canvas.centered(row(face, 0), tone.bold(padded(&species.name, face.width)));
    let picture = rows(face, 1, face.height.saturating_sub(TEXT_ROWS));
    if !picture.is_empty() {
        canvas.portrait(picture, Tone::Good, &species.name);
    }
    let foot = last_rows(face, 2);
    canvas.centered(row(foot, 0), Tone::Plain.bold(figures(species)));
    let gift = short_gift(species, face.width.into());
    canvas.centered(row(foot, 1), tint.span(padded(&gift, face.width)));
}

/// With a space on each side if there is room, since it may be written over a border.
fn padded(text: &str, width: u16) -> String {
    let padded = format!(" {text} ");
    if padded.len() <= width.into() { padded } else { fit(text, width.into()) }
}

pub fn figures(species: &Species) -> String {
    format!("†{} ♥{}", species.strength, species.health)
}

/// Where there is no room, Metalcraft and Naturecraft become Metal and Nature, and then the power goes.
pub fn short_gift(species: &Species, room: usize) -> String {
    let whole = species.gift();
    let shorter = whole.replace("craft", "");
    let bare = shorter.trim_end_matches(|it: char| !it.is_alphabetic()).to_owned();
    [whole, shorter].into_iter().find(|form| form.len() <= room).unwrap_or(bare)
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
