//! Drawing the Peddler's shop.

use super::layout::{Size, beside_scene};
use crate::games::delve::rules::{Delve, Offer, Shop, Ware};
use crate::games::delve::text::{about, kind_of};
use crate::rules::Kind;
use crate::ui::dungeon::card::colours;
use crate::ui::widgets::Constraint::{Fill, Length};
use crate::ui::widgets::{
    Canvas, Glow, Layout, Nav, Painter, Rect, Surface, Tone, below, beyond, fit, inset, last_rows,
    middle, row, rows, window,
};

pub fn draw(
    delve: &Delve,
    shop: &Shop,
    choice: Option<usize>,
    size: &Size,
    canvas: &mut Canvas<Nav>,
    area: Rect,
) {
    let tables = delve.tables();
    let about_rows = if size.sprite == 0 { 2 } else { 3 };
    let [upper, words] = Layout::vertical([Fill(1), Length(about_rows)]).areas(area);
    let beside = beside_scene("Peddler's Stall", size, canvas, upper);
    let card_width = if size.sprite == 0 { 0 } else { size.sprite + 2 };
    let [list, card] =
        Layout::horizontal([Fill(1), Length(card_width)]).spacing(size.margin).areas(beside);
    draw_offers(delve, shop, choice, canvas, list);

    let words = if size.sprite == 0 { words } else { rows(words, 1, 2) };
    let text = match choice.map(|at| (shop.offers.get(at), at.saturating_sub(shop.offers.len()))) {
        Some((Some(offer), _)) => {
            draw_ware(delve, offer.ware, canvas, middle(card, card.width, size.sprite / 2 + 3));
            let about = about(offer.ware, tables);
            if size.sprite == 0 {
                about
            } else {
                format!("{}, {}. {about}", offer.ware.name(tables), kind_of(offer.ware, tables))
            }
        }
        Some((None, 0)) => format!(
            "He buys cards and charms. A pack needs at least {} cards.",
            tables.numbers.fewest_cards
        ),
        Some((None, 1)) => {
            "He lays out new wares in place of these. It costs more each time.".to_owned()
        }
        Some((None, _)) => "Gold that you do not spend stays yours.".to_owned(),
        None => String::new(),
    };
    canvas.paragraph(words, Tone::Plain, &text);
}

/// Each ware with its kind and its price, and then the other things to do in a shop.
fn draw_offers(
    delve: &Delve,
    shop: &Shop,
    choice: Option<usize>,
    canvas: &mut Canvas<Nav>,
    area: Rect,
) {
    let tables = delve.tables();
    let price = |price: i32| {
        let tone = if price <= delve.build.gold { Tone::Accent } else { Tone::Dim };
        tone.span(format!("{price:>3} gold"))
    };
    let of_offer = |offer: &Offer| {
        let kind = kind_of(offer.ware, tables).split(' ').next().unwrap_or_default().to_owned();
        let terms = if offer.is_sold { Tone::Dim.span("    sold") } else { price(offer.price) };
        (offer.ware.name(tables), vec![tone_of(offer.ware).span(kind + " "), terms])
    };
    let mut lines: Vec<_> = shop.offers.iter().map(of_offer).collect();
    lines.push(("Sell or drop".to_owned(), Vec::new()));
    lines.push(("See other wares".to_owned(), vec![price(shop.restock_price(tables))]));
    lines.push(("Go on to the doors".to_owned(), Vec::new()));

    // A tall list tells under each ware what it does, so that they can be compared at a glance.
    let wares = shop.offers.len();
    let is_tall = usize::from(area.height) >= lines.len() + wares;
    let height = lines.len() + if is_tall { wares } else { 0 };
    let mut area = middle(area, area.width, height as u16);
    canvas.on_wheel(|nav| nav);
    for at in window(choice.unwrap_or(0), lines.len(), area.height.into()) {
        let ((label, terms), line) = (&lines[at], row(area, 0));
        canvas.choice(line, choice == Some(at), label);
        canvas.right(inset(line, 1, 0), terms.clone());
        canvas.on_click(line, Nav::To(at));
        area = below(area, 1);
        if is_tall && let Some(offer) = shop.offers.get(at) {
            let line = beyond(row(area, 0), 4);
            canvas.text(line, Tone::Dim.span(fit(&about(offer.ware, tables), line.width.into())));
            area = below(area, 1);
        }
    }
}

fn tone_of(ware: Ware) -> Tone {
    match ware {
        Ware::Card(card) => colours(card.kind()).0,
        Ware::Edge(_) => Tone::Label,
        Ware::Charm(_) => Tone::Pink,
    }
}

fn draw_ware(delve: &Delve, ware: Ware, canvas: &mut Painter, area: Rect) {
    let tables = delve.tables();
    let (picture, surface) = match ware {
        Ware::Card(card) => (card.name(), colours(card.kind()).1),
        Ware::Edge(edge) if tables.edges[edge].kind() == Kind::Potion => {
            ("Infusion", Surface::Green)
        }
        Ware::Edge(_) => ("Edge", Surface::Blue),
        Ware::Charm(charm) => (tables.charms[charm].rule.name.as_str(), Surface::Purple),
    };
    let face = canvas.card(area, surface, false);
    let window = rows(face, 0, face.height.saturating_sub(1));
    canvas.glow(window, Glow::of(surface));
    canvas.portrait(window, tone_of(ware), picture);
    canvas.centered(last_rows(face, 1), Tone::Plain.bold(ware.name(tables)));
}
