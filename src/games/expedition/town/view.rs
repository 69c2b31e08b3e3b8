//! Drawing the town.

use super::{Change, Msg, Tab, Town};
use crate::engine::count;
use crate::games::expedition::card_face::{Face, Kind};
use crate::games::expedition::rules::{Campaign, Campaigns, briefs};
use crate::games::expedition::text::offer;
use crate::ui::widgets::Constraint::{Fill, Length, Max};
use crate::ui::widgets::{
    Canvas, Column, Glow, Layout, Nav, Rect, Span, Tone, below, dialog, headline, menu, middle,
    rows, split_line, table, tabs,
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

/// A large window shows the dungeon's boss beside the list.
const WIDEST_DUNGEONS: u16 = 76;

/// The shop's list, and the selected card's face beside it.
const WIDEST_SHOP: u16 = 70;
const FACE_WIDTH: u16 = 20;
const FACE_HEIGHT: u16 = 9;

/// The announcement of a new rank, and the picture in it.
const PROMOTION_SIZE: (u16, u16) = (76, 18);
const FLAG_WIDTH: u16 = 26;

/// The measures of the town in one class of window.
struct Size {
    width: u16,
    height: u16,
    picture_height: u16,
}

impl Size {
    fn of(area: Rect) -> Self {
        match (area.width, area.height) {
            (156.., 40..) => Self { width: 156, height: 44, picture_height: 12 },
            _ => Self { width: 80, height: 44, picture_height: 6 },
        }
    }
}

struct Areas {
    /// Empty if the list needs the rows.
    picture: Rect,
    purse: Rect,
    tabs: Rect,
    list: Rect,
    about: Rect,
}

impl Areas {
    fn of(area: Rect, size: &Size, tab: Tab) -> Self {
        // The shop's list is the longest.
        let has_picture = area.height >= 28 || (area.height >= 20 && tab != Tab::Cards);
        let picture_height = if has_picture { size.picture_height } else { 0 };
        let gap = if area.height >= 14 { 1 } else { 0 };
        let about_height = if tab == Tab::Dungeons && area.height >= 14 { 4 } else { 2 };
        let [picture, purse, _, tabs, list, _, about] = Layout::vertical([
            Length(picture_height),
            Length(1),
            Length(gap),
            Length(1),
            Fill(1),
            Length(gap),
            Length(about_height),
        ])
        .areas(area);
        Self { picture, purse, tabs, list, about }
    }
}

impl Town {
    pub fn view(&self, canvas: &mut Canvas<Msg>, area: Rect) {
        let size = Size::of(area);
        let frame = middle(area, size.width, size.height);
        let area = dialog(canvas, frame, Tone::Dim, "Expedition: the town");
        let Some(all) = &self.campaigns else { return };
        let campaign = &all.current;
        if self.is_celebrating {
            draw_promotion(self, campaign, canvas, area);
            return;
        }
        let areas = Areas::of(area, &size, self.tab);
        canvas.glow(areas.picture, Glow::NIGHT);
        canvas.illustration(areas.picture, Tone::Accent, "Town");
        let purse = vec![
            Tone::Accent.bold(format!("${}", campaign.coins)),
            Tone::Magic.bold(format!("  ◆ {}", count(campaign.crystals as usize, "crystal"))),
        ];
        let standing = Tone::Plain.span(campaign.standing(&self.tables));
        split_line(canvas, areas.purse, purse, vec![standing]);
        let numbers = &self.tables.numbers;
        let cards = format!(
            "Shop and deck ({} cards, of {} to {})",
            campaign.deck_size(&self.tables),
            numbers.smallest_deck,
            numbers.largest_deck
        );
        let titles = ["Dungeons".to_owned(), cards, "Campaigns".to_owned()];
        tabs(canvas, areas.tabs, &titles[..self.tabs().len()], self.tab as usize);
        // Each tab returns the words about its selected row.
        let about = match self.tab {
            Tab::Dungeons => draw_dungeons(self, campaign, canvas, areas.list),
            Tab::Cards => draw_cards(self, campaign, canvas, areas.list),
            Tab::Campaigns => draw_campaigns(self, all, canvas, areas.list),
        };
        canvas.paragraph(areas.about, Tone::Plain, &about);
    }
}

fn draw_promotion(town: &Town, campaign: &Campaign, canvas: &mut Canvas<Msg>, area: Rect) {
    canvas.glow(area, Glow::GOLD);
    canvas.on_click(area, Msg::Nav(Nav::Choose));
    let (width, height) = PROMOTION_SIZE;
    let area = middle(area, width, height);
    let title = format!("RANK {}", campaign.rank);
    let used = headline(canvas, rows(area, 0, area.height / 3), Tone::Accent, &title);
    let mut rest = below(area, used + 1);
    if rest.width >= 70 {
        let [flag, beside] =
            Layout::horizontal([Length(FLAG_WIDTH), Fill(1)]).spacing(2).areas(rest);
        if canvas.illustration(flag, Tone::Accent, "Banner") {
            rest = below(beside, 1);
        }
    }
    let gap = if rest.width > 40 { 1 } else { 0 };
    for line in campaign.unlocked(&town.tables) {
        let used = canvas.paragraph(rest, Tone::Plain, &line);
        rest = below(rest, used + gap);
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
    let [list, beside] = Layout::horizontal([Max(WIDEST_DUNGEONS), Fill(1)]).areas(area);
    if let [boss] = tables.enemy_kinds(town.cursor + 1, true)[..]
        && beside.width >= WIDEST_DUNGEONS / 2
    {
        canvas.illustration(beside, Tone::Magic, &tables.enemies[boss].art);
    }
    table(canvas, list, DUNGEONS, tables.ranks.len(), town.cursor, |at| {
        let (rank, size) = (at + 1, town.size_of(at + 1));
        let note = match campaign.set_out(&town.name, rank, size, tables) {
            Err(_) => "locked",
            Ok(_) if rank > campaign.rank => "above your rank",
            Ok(_) if rank < campaign.rank => "below your rank",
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
            (dungeon.coin * tables.numbers.terms(rank, campaign.rank).pay / 100).to_string(),
            note.to_owned(),
        ]
    });
    let about = offer(tables, town.cursor + 1, campaign.rank);
    if town.cursor + 1 < campaign.rank {
        return about;
    }
    format!("{about} A larger dungeon holds more loot, and tires you more.")
}

fn draw_cards(town: &Town, campaign: &Campaign, canvas: &mut Canvas<Msg>, area: Rect) -> String {
    let tables = &town.tables;
    let cap = town.tables.rank(campaign.rank).level_cap;
    let mut list = area;
    if area.width >= 74 {
        let list_width = (area.width - FACE_WIDTH).min(WIDEST_SHOP);
        let [left, side] =
            Layout::horizontal([Length(list_width), Max(FACE_WIDTH)]).spacing(1).areas(area);
        list = left;
        if let Some(card) = tables.cards.get(town.cursor) {
            let effects = card.effects(campaign.level(&card.id));
            let face = Face { name: &card.name, kind: Kind::Effects(&effects), is_selected: false };
            face.draw(canvas, rows(side, 1, FACE_HEIGHT));
        }
    }
    let or_dot = |copies: u32| if copies > 0 { copies.to_string() } else { "·".to_owned() };
    table(canvas, list, CARDS, tables.cards.len(), town.cursor, |at| {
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
            or_dot(campaign.in_deck(&card.id)),
            or_dot(campaign.spares(&card.id)),
            level.to_string(),
            training,
        ];
        [tone.span(card.name.clone())].into_iter().chain(figures.map(Span::from)).collect()
    });
    let Some(card) = tables.cards.get(town.cursor) else { return String::new() };
    let level = campaign.level(&card.id);
    let mut about = card.text(level, &tables.numbers);
    if card.growth > 0 && level < cap {
        let main = |level| briefs(&card.effects(level)).swap_remove(0);
        about += &format!(" Next level: {}.", main(level + 1));
        if level + 1 < cap {
            about += &format!(" At level {cap}: {}.", main(cap));
        }
    }
    about
}
