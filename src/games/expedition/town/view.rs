//! Drawing the town.

use super::model::{Msg, Tab, Town};
use crate::games::expedition::rules::Campaign;
use crate::widgets::{
    Canvas, Column, Rect, Tone, art, below, last_rows, page, row, rows, split_line, table, tabs,
};

const DUNGEONS: &[Column] = &[
    Column::text("Dungeon", 0),
    Column::text("Size", 6),
    Column::number("Rank", 4),
    Column::number("Rooms", 5),
    Column::number("$ a coin", 8),
    Column::text("", 18),
];

const CARDS: &[Column] = &[
    Column::text("Card", 0),
    Column::number("Price", 6),
    Column::number("In deck", 7),
    Column::number("Spare", 5),
    Column::number("Level", 5),
    Column::number("Training", 12),
];

pub fn draw(town: &Town, canvas: &mut Canvas<Msg>, area: Rect) {
    let mut area = page(canvas, area, "Expedition: the town");
    let Some(campaign) = &town.campaign else { return };
    if area.height >= 20 && town.tab == Tab::Dungeons {
        canvas.picture(rows(area, 0, 5), Tone::Accent, art::picture("Town"));
        area = below(area, 5);
    }
    let purse = vec![
        Tone::Accent.bold(format!("${}", campaign.coins)),
        Tone::Magic.bold(format!("  {}◆ crystals", campaign.crystals)),
    ];
    split_line(
        canvas,
        row(area, 0),
        purse,
        vec![Tone::Plain.span(campaign.standing(&town.tables))],
    );
    let spacing = u16::from(area.height >= 14);
    let numbers = &town.tables.numbers;
    let cards = format!(
        "Shop and deck ({} cards, of {} to {})",
        campaign.deck_size(&town.tables),
        numbers.smallest_deck,
        numbers.largest_deck
    );
    tabs(canvas, row(area, 1 + spacing), &["Dungeons".to_owned(), cards], town.tab as usize);
    let list = rows(area, 2 + spacing, area.height.saturating_sub(4 + 2 * spacing));
    let about = match town.tab {
        Tab::Dungeons => draw_dungeons(town, campaign, canvas, list),
        Tab::Cards => draw_cards(town, campaign, canvas, list),
    };

    canvas.paragraph(last_rows(area, 2), Tone::Plain, &about);
}

fn draw_dungeons(town: &Town, campaign: &Campaign, canvas: &mut Canvas<Msg>, area: Rect) -> String {
    let tables = &town.tables;
    let dungeons = town.dungeons();
    table(canvas, area, DUNGEONS, dungeons.len(), town.cursor, |at| {
        let (rank, size) = dungeons[at];
        let note = match campaign.set_out(&town.name, rank, size, tables) {
            Err(_) => "locked",
            Ok(_) if rank > campaign.rank => "above your rank",
            Ok(_) if rank == tables.ranks.len() => "the last dungeon",
            Ok(_) => "",
        };
        let dungeon = tables.rank(rank);
        let rooms = tables.numbers.rooms[size as usize];
        vec![
            dungeon.name.clone(),
            size.to_string(),
            rank.to_string(),
            rooms.to_string(),
            dungeon.coin.to_string(),
            note.to_owned(),
        ]
    });
    let rank = dungeons.get(town.cursor).map_or(1, |&(rank, _)| rank);
    format!(
        "Beat its boss for {rank} experience. A larger dungeon holds more loot, and tires you more. Death loses only the loot."
    )
}

fn draw_cards(town: &Town, campaign: &Campaign, canvas: &mut Canvas<Msg>, area: Rect) -> String {
    let tables = &town.tables;
    let cap = town.tables.rank(campaign.rank).level_cap;
    let some = |copies: u32| if copies > 0 { copies.to_string() } else { "·".to_owned() };
    table(canvas, area, CARDS, tables.cards.len(), town.cursor, |at| {
        let card = &tables.cards[at];
        let level = campaign.level(&card.id);
        let price = if card.rank > campaign.rank {
            format!("rank {}", card.rank)
        } else {
            format!("${}", card.price)
        };
        let training = if card.growth > 0 && level < cap {
            format!("{} crystals", campaign.training_price(card, tables))
        } else {
            "·".to_owned()
        };
        vec![
            card.name.clone(),
            price,
            some(campaign.in_deck(&card.id)),
            some(campaign.spares(&card.id)),
            level.to_string(),
            training,
        ]
    });
    let about = tables.cards.get(town.cursor).map(|card| {
        let level = campaign.level(&card.id);
        let next = if card.growth > 0 && level < cap {
            format!(" Next level: {}.", card.effects(level + 1)[0].brief())
        } else {
            String::new()
        };
        card.text(level) + &next
    });
    about.unwrap_or_default()
}
