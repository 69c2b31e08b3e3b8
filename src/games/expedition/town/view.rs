//! Drawing the town.

use super::model::{Change, Msg, Tab, Town};
use crate::games::expedition::card_face::{Face, Kind};
use crate::games::expedition::rules::{Campaign, Campaigns};
use crate::widgets::{
    Canvas, Column, Glow, Nav, Rect, Span, Tone, below, beyond, columns, dialog, headline,
    last_rows, menu, middle, row, rows, split_line, table, tabs,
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
    Column::number("Training", 8),
];

pub fn draw(town: &Town, canvas: &mut Canvas<Msg>, area: Rect) {
    let scale = if area.width >= 156 && area.height >= 40 { 2 } else { 1 };
    let mut area =
        dialog(canvas, middle(area, 76 * scale + 4, 44), Tone::Dim, "Expedition: the town");
    let Some(all) = &town.campaigns else { return };
    let campaign = &all.current;
    if town.is_celebrating {
        return draw_promotion(town, campaign, canvas, area);
    }
    if area.height >= 28 || (area.height >= 20 && town.tab != Tab::Cards) {
        canvas.glow(rows(area, 0, 6 * scale), Glow::NIGHT);
        canvas.illustration(rows(area, 0, 6 * scale), Tone::Accent, "Town");
        area = below(area, 6 * scale);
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
    let titles = ["Dungeons".to_owned(), cards, "Campaigns".to_owned()];
    tabs(canvas, row(area, 1 + spacing), &titles[..town.tabs().len()], town.tab as usize);
    let list = rows(area, 2 + spacing, area.height.saturating_sub(4 + 2 * spacing));
    let about = match town.tab {
        Tab::Dungeons => draw_dungeons(town, campaign, canvas, list),
        Tab::Cards => draw_cards(town, campaign, canvas, list),
        Tab::Campaigns => draw_campaigns(town, all, canvas, list),
    };
    canvas.paragraph(last_rows(area, 2), Tone::Plain, &about);
}

fn draw_promotion(town: &Town, campaign: &Campaign, canvas: &mut Canvas<Msg>, area: Rect) {
    canvas.glow(area, Glow::GOLD);
    canvas.on_click(area, Msg::Nav(Nav::Choose));
    let mut area = middle(area, 76, 18);
    area = below(
        area,
        headline(
            canvas,
            rows(area, 0, area.height / 3),
            Tone::Accent,
            &format!("RANK {}", campaign.rank),
        ) + 1,
    );
    if area.width >= 70 && canvas.illustration(columns(area, 0, 26), Tone::Accent, "Banner") {
        area = below(beyond(area, 28), 1);
    }
    for line in campaign.unlocked(&town.tables) {
        area = below(area, canvas.paragraph(area, Tone::Plain, &line) + u16::from(area.width > 40));
    }
}

fn draw_campaigns(town: &Town, all: &Campaigns, canvas: &mut Canvas<Msg>, area: Rect) -> String {
    let hardness = |steps: u32| match steps {
        0 => "plain".to_owned(),
        steps => format!("enemies +{}%", i64::from(steps) * i64::from(town.tables.numbers.harder)),
    };
    let label = |row: &Change| match *row {
        Change::SwitchTo(number)
            if let Some(it) = all.all().into_iter().find(|it| it.number == number) =>
        {
            let mark = if number == all.current.number { " (here)" } else { "" };
            (
                format!("Campaign {}{mark}", number + 1),
                format!("{}; {}", it.standing(&town.tables), hardness(it.hardness)),
            )
        }
        Change::Begin { is_harder: true } => {
            ("Begin a harder one".to_owned(), hardness(all.next_hardness().unwrap_or(1)))
        }
        _ => ("Begin a plain one".to_owned(), String::new()),
    };
    let labels: Vec<_> = town.campaign_rows().iter().map(label).collect();
    menu(canvas, below(area, 1), &labels, Some(town.cursor), 23);
    "A new campaign starts from rank 1 with the starting deck. The others are kept, and you can go back to them here.".to_owned()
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
    if let Some(card) = tables.cards.get(town.cursor).filter(|_| area.width >= 74) {
        let effects = card.effects(campaign.level(&card.id));
        let side = beyond(area, area.width.min(90) - 19);
        Face { name: &card.name, kind: Kind::Effects(&effects), is_selected: false }
            .draw(canvas, rows(columns(side, 0, 20), 1, 9));
    }
    let area = if area.width >= 74 { columns(area, 0, area.width.min(90) - 20) } else { area };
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
            format!("{}◆", campaign.training_price(card, tables))
        } else {
            "·".to_owned()
        };
        let (tone, ..) = Kind::Effects(&card.effects(level)).look();
        let figures = [
            price,
            some(campaign.in_deck(&card.id)),
            some(campaign.spares(&card.id)),
            level.to_string(),
            training,
        ];
        [tone.span(card.name.clone())].into_iter().chain(figures.map(Span::from)).collect()
    });
    let about = tables.cards.get(town.cursor).map(|card| {
        let level = campaign.level(&card.id);
        let next = if card.growth > 0 && level < cap {
            format!(" Next level: {}.", card.effects(level + 1)[0].brief())
        } else {
            String::new()
        };
        card.text(level, &tables.numbers) + &next
    });
    about.unwrap_or_default()
}
