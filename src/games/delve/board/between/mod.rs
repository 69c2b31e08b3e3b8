//! Drawing what lies between two floors: the Gambler, the Peddler, the doors and the last stairs.
//! Under each stands all that the hero holds.

mod doors;
mod layout;
mod shop;

use self::layout::{Size, beside_scene};
use crate::games::delve::rules::{Delve, Stage, Wager};
use crate::games::delve::text::{DOOR_WARNING, rules_ahead};
use crate::ui::Scene;
use crate::ui::descent::{draw_charms, draw_pack};
use crate::ui::widgets::Constraint::{Fill, Length};
use crate::ui::widgets::{
    Canvas, Layout, Nav, Painter, Rect, Span, Tone, below, beyond, columns, fit, headline, menu,
    middle, row, split_line,
};

/// Returns the row that is left for the header.
pub fn draw(
    scene: &Scene<Delve>,
    choice: Option<usize>,
    canvas: &mut Canvas<Nav>,
    area: Rect,
) -> Rect {
    let (delve, size) = (scene.run.game(), Size::of(area));
    let height = 2 + size.stage_rows + size.holdings_rows + size.story_rows + 4 * size.gap;
    let [header, title, stage, holdings, story] = Layout::vertical([
        Length(1),
        Length(1),
        Length(size.stage_rows),
        Length(size.holdings_rows),
        Length(size.story_rows),
    ])
    .spacing(size.gap)
    .areas(middle(area, size.width, height));
    let earned = delve.cleared.last().map_or(0, |floor| floor.gold);
    let cleared = format!("Floor {} earned you {earned} gold", delve.cleared.len());
    let heading = match &delve.stage {
        Stage::Doors(doors) => {
            doors::draw(delve, doors, choice, &size, canvas, stage);
            if doors.len() == 1 { "A great door" } else { "Choose a door" }
        }
        Stage::Gambler(wager) => {
            draw_gambler(delve, wager, choice, &size, canvas, stage);
            if title.width < 78 { "The Gambler" } else { &cleared }
        }
        Stage::Peddler(shop) => {
            shop::draw(delve, shop, choice, &size, canvas, stage);
            "The Peddler"
        }
        Stage::Stairs | Stage::Retired | Stage::Floor(..) => {
            draw_stairs(delve, choice, &size, canvas, stage);
            "The stairs go on"
        }
    };
    split_line(
        canvas,
        title,
        vec![Tone::Plain.bold(heading.to_owned())],
        purse(delve, title.width),
    );
    draw_holdings(delve, canvas, holdings);
    match (&delve.stage, choice) {
        (Stage::Doors(doors), Some(at)) if !doors[at].is_proved && scene.hint.is_none() => {
            canvas.paragraph(story, Tone::Bad, DOOR_WARNING);
        }
        // So small a door cuts its twist short.
        (Stage::Doors(doors), Some(at)) if size.holdings_rows == 0 && scene.hint.is_none() => {
            canvas.paragraph(story, Tone::Plain, &delve.tables().twists[doors[at].twist].rule.text);
        }
        _ if story.width < 78 && scene.hint.is_none() => scene.draw_events(canvas, story),
        _ if let (Some(aside), None, ..=2) = (&scene.aside, scene.hint, story.height) => {
            scene.draw_events(canvas, row(story, 0));
            canvas.text(row(story, 1), Tone::Weapon.span(fit(aside, story.width.into())));
        }
        _ => scene.draw_story(canvas, story),
    }
    header
}

fn purse(delve: &Delve, width: u16) -> Vec<Span<'static>> {
    let (build, numbers) = (&delve.build, &delve.tables().numbers);
    let gold = Tone::Accent.bold(format!("You have {} gold", build.gold));
    if width < 70 {
        return vec![gold];
    }
    let (cards, charms) = (build.pack.len(), build.charms.len());
    let room = format!(
        "{cards} of {} cards · {charms} of {} charms · ",
        numbers.most_cards, numbers.most_charms
    );
    vec![Tone::Dim.span(room), gold]
}

/// The pack, the charms and the twists that are known to lie ahead.
fn draw_holdings(delve: &Delve, canvas: &mut Painter, mut area: Rect) {
    let (build, tables) = (&delve.build, delve.tables());
    area = below(area, draw_pack(build, tables, canvas, area));
    area = below(area, draw_charms(build, tables, &[], canvas, area));
    // A great door tells its own twist.
    let on_door = match &delve.stage {
        Stage::Doors(doors) => doors.first().map(|door| &tables.twists[door.twist].rule),
        _ => None,
    };
    let ahead = rules_ahead(delve).into_iter().filter(|(_, rule)| Some(rule) != on_door);
    for ((floor, twist), line) in ahead.zip(area.rows()) {
        let name = [
            Tone::Dim.span(format!("Floor {floor} ")),
            Tone::Bad.span(format!("{}: ", twist.name)),
        ];
        let room = usize::from(line.width).saturating_sub(name.iter().map(Span::width).sum());
        canvas.text(line, [&name[..], &[Tone::Dim.span(fit(&twist.text, room))]].concat());
    }
}

fn draw_gambler(
    delve: &Delve,
    wager: &Wager,
    choice: Option<usize>,
    size: &Size,
    canvas: &mut Canvas<Nav>,
    area: Rect,
) {
    const HEIGHT: u16 = 13;
    let (tables, beside) = (delve.tables(), beside_scene("Gambler's Table", size, canvas, area));
    let bet = &tables.bets[wager.bet];
    let [mut words, list] =
        Layout::vertical([Fill(1), Length(2)]).areas(middle(beside, beside.width, HEIGHT));
    let gap = if words.height > 8 { 1 } else { 0 };
    if gap > 0 {
        canvas.lines(
            words,
            [
                Tone::Accent.bold(format!("The Gambler offers {}", bet.name)),
                Tone::Dim.span(&bet.patter),
            ],
        );
        words = below(words, 3);
    }
    for (odds, change, tone) in
        [(bet.odds, wager.win, Tone::Good), (100 - bet.odds, wager.lose, Tone::Bad)]
    {
        let odds = canvas.look().plate(tone, format!(" {odds:>2}% "));
        let mut text = beyond(words, odds.width() as u16 + 1);
        canvas.text(words, odds);
        text =
            below(text, canvas.paragraph(text, tone, &format!("You {}.", change.in_words(tables))));
        if let Some(rule) = change.rule(tables)
            && gap > 0
        {
            text = below(text, canvas.paragraph(text, Tone::Dim, &rule.text));
        }
        words = below(words, text.y - words.y + gap);
    }
    let labels = ["Refuse the bet", "Take it"].map(|label| (label.to_owned(), String::new()));
    menu(canvas, columns(list, 0, 24), &labels, choice, 0);
}

fn draw_stairs(
    delve: &Delve,
    choice: Option<usize>,
    size: &Size,
    canvas: &mut Canvas<Nav>,
    area: Rect,
) {
    const HEIGHT: u16 = 12;
    let beside = beside_scene("Stairs", size, canvas, area);
    let [title, words, list] = Layout::vertical([Fill(1), Length(4), Length(2)]).areas(middle(
        beside,
        beside.width,
        HEIGHT,
    ));
    headline(canvas, title, Tone::Accent, "VICTORY");
    let fury = delve.world.fury(delve.floor_number());
    let text = format!(
        "The run is won, and a death further down will not undo that. On floor {}, every blow is {fury} harder.",
        delve.floor_number()
    );
    canvas.paragraph(words, Tone::Plain, &text);
    let labels = ["Retire with your score", "Go deeper, for a higher one"]
        .map(|it| (it.to_owned(), String::new()));
    menu(canvas, columns(list, 0, 32), &labels, choice, 0);
}
