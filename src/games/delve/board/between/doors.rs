//! Drawing the doors of a floor.

use super::layout::Size;
use crate::engine::{count, joined};
use crate::games::delve::rules::{Delve, Door, strength};
use crate::rules::Suit;
use crate::ui::widgets::Constraint::{Fill, Length};
use crate::ui::widgets::{
    Canvas, Glow, Layout, Nav, Painter, Rect, Surface, Tone, columns, inset, middle,
};

pub fn draw(
    delve: &Delve,
    doors: &[Door],
    choice: Option<usize>,
    size: &Size,
    canvas: &mut Canvas<Nav>,
    area: Rect,
) {
    let width = if size.sprite == 0 && doors.len() == 1 { area.width } else { area.width / 2 };
    let fury = delve.world.fury(delve.floor_number());
    let all = middle(area, width * doors.len() as u16, area.height);
    for (place, door) in doors.iter().enumerate() {
        let whole = columns(all, place as u16 * width, width);
        let is_selected = choice == Some(place);
        if size.sprite == 0 {
            let face = canvas.frame(
                whole,
                if is_selected { Tone::Accent } else { Tone::Dim },
                is_selected,
            );
            let [terms, monsters] =
                Layout::vertical([Fill(1), Length(if face.height > 8 { 3 } else { 0 })])
                    .areas(face);
            draw_terms(delve, door, canvas, terms);
            draw_monsters(door, fury, canvas, monsters);
        } else {
            let face = inset(canvas.card(whole, Surface::Slate, is_selected), 1, size.margin);
            let [upper, monsters] =
                Layout::vertical([Length(size.sprite / 2), Length(3)]).spacing(1).areas(face);
            let [picture, terms] = Layout::horizontal([Length(size.sprite), Fill(1)])
                .spacing(1 + size.margin)
                .areas(upper);
            canvas.glow(picture, Glow::of(Surface::Slate));
            canvas.portrait(
                picture,
                Tone::Plain,
                if doors.len() == 1 { "Great Door" } else { "Door" },
            );
            draw_terms(delve, door, canvas, terms);
            draw_monsters(door, fury, canvas, monsters);
        }
        canvas.on_click(whole, Nav::To(place));
    }
}

/// A door's twist, its pay and whether it can be won.
fn draw_terms(delve: &Delve, door: &Door, canvas: &mut Painter, area: Rect) {
    let twist = &delve.tables().twists[door.twist].rule;
    let [name, text, pay, proof] =
        Layout::vertical([Length(1), Fill(1), Length(1), Length(1)]).areas(area);
    canvas.text(name, Tone::Bad.bold(&twist.name));
    canvas.paragraph(text, Tone::Plain, &twist.text);
    canvas.text(pay, Tone::Accent.bold(format!("Pays {} gold", door.pay)));
    if door.is_proved {
        canvas.text(proof, Tone::Good.span("✓ Can be won"));
    } else {
        let warning = canvas.look().plate(Tone::Red, " † No way found ");
        canvas.text(proof, warning);
    }
}

fn draw_monsters(door: &Door, fury: i32, canvas: &mut Painter, area: Rect) {
    let (monsters, strength) = (count(door.monsters.len(), "monster"), strength(&door.monsters));
    let total = match fury {
        0 => Tone::Label.span(format!("{monsters}, of strength {strength} in all")),
        _ => Tone::Bad.span(format!("{monsters}, {strength} in all, blows +{fury}")),
    };
    let of_suit = |suit: Suit| {
        let ranks = door.monsters.iter().filter(|card| card.suit() == suit).map(|card| card.rank());
        Tone::Plain.span(format!("{} {}", suit.symbol(), joined(ranks, " ")))
    };
    canvas.lines(area, [total, of_suit(Suit::Spades), of_suit(Suit::Clubs)]);
}
