//! The themes, and what they make of each kind of terminal.

use scoundrel::internal::app::Sprite;
use scoundrel::{Card, Dungeon, Setup};
use tuirealm::ratatui::buffer::Cell;
use tuirealm::ratatui::style::Color;

use crate::screens::pictures::{midgame, picture};
use crate::support::driver::{Driver, Keep, Playable};
use crate::support::{Home, best_player, for_every_game, game_of, make_move, play_out, start};

/// As WCAG defines it.
fn contrast(a: Color, b: Color) -> f64 {
    let luminance = |colour| {
        let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
        let rgb = match colour {
            Color::Rgb(red, green, blue) => [red, green, blue],
            Color::Indexed(grey @ 232..) => [8 + 10 * (grey - 232); 3],
            Color::Indexed(cube @ 16..) => [36, 6, 1].map(|place| level((cube - 16) / place % 6)),
            _ => panic!("{colour:?} differs between terminals"),
        };
        let [red, green, blue] = rgb.map(|value| match f64::from(value) / 255.0 {
            value @ ..0.04045 => value / 12.92,
            value => ((value + 0.055) / 1.055).powf(2.4),
        });
        0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
    };
    luminance(a).max(luminance(b)) / luminance(a).min(luminance(b))
}

/// Checks each cell of text on the shared screens and in every game.
fn check_all_text(config: &str, is_sound: impl Fn(&Cell) -> bool) {
    let home = Home::with_config(format!("animations = false\n{config}"));
    let look = |game: &mut Driver| {
        for (columns, rows) in [(40, 12), (120, 40), (80, 24)] {
            let is_drawing = |c: char| c == ' ' || ('─'..='▟').contains(&c);
            let cells = game.resize(columns, rows).buffer().content;
            let mut text = cells.iter().filter(|cell| !cell.symbol().starts_with(is_drawing));
            let fault = text.find(|cell| !is_sound(cell));
            assert_eq!(fault, None, "with {config} in:\n{}", game.screen());
        }
    };
    let visit = |game: &mut Driver, steps: &str| {
        steps.split(',').for_each(|keys| look(game.press(keys)));
    };
    let mut game = home.deal("X1 AS 5H 7D KS 2H QS 9H JC 3D 4H X2");
    visit(&mut game, ",s,Enter,h,Enter,Enter,Enter,n,p,?,Esc Esc,d,Esc n,Esc Up Up Enter,Tab");
    let mut game = home.open(2);
    visit(&mut game, "Down Down Down Enter,s,Esc Down Down Down Down Enter");
    for (deck, seed) in [("5D 8S 4H", 3), ("4S 4D AS 2H 3H KS QS JS", 4)] {
        let home = Home::with_config(config);
        let mut game = home.open(seed);
        start::<Dungeon>(&mut game, &Setup::default().with_deck(deck.parse().unwrap()), None);
        visit(&mut game, "h,1 Enter,Enter");
        visit(&mut game, if seed == 4 { "Enter,h" } else { "" });
        play_out(&mut game);
        visit(&mut game, ",v,Esc h,Tab,Tab");
    }
    fn play<G: Playable>(game: &mut Driver, look: &dyn Fn(&mut Driver)) {
        start::<G>(game, &G::setup(), Some(1)).press("y");
        let mut bot = best_player::<G>();
        for _ in 0..4 {
            let mv = bot(&game_of::<G>(game).unwrap()).unwrap();
            look(make_move::<G>(game, mv));
        }
    }
    for_every_game!(play(&mut game, &look));
}

#[test]
fn text_on_a_painted_background_has_a_contrast_of_four_and_a_half() {
    for config in ["colours = true", "colours = 256", "theme = \"high-contrast\""] {
        check_all_text(config, |cell| contrast(cell.fg, cell.bg) >= 4.5);
    }
}

#[test]
fn among_256_colours_no_card_is_a_slab_of_a_dark_and_pure_hue() {
    let home = Home::with_config("colours = 256");
    let screen = home.deal("X1 KS 8H 9D 2S").buffer();
    // The margin of each card, beside its picture.
    for column in [1, 21, 41, 61] {
        assert!(matches!(screen[(column, 8)].bg, Color::Indexed(232..)));
    }
}

#[test]
fn among_256_colours_the_walls_of_the_keep_are_grey() {
    const NAVY: Color = Color::Indexed(17);
    const PENCIL: Color = Color::Indexed(239);
    let home = Home::with_config("colours = 256");
    let screen = start::<Keep>(&mut home.open(3), &Keep::setup(), Some(3)).buffer();
    let has_wall_in =
        |colour| screen.content.iter().any(|it| it.symbol() == "━" && it.fg == colour);
    assert!(has_wall_in(PENCIL) && !has_wall_in(NAVY));
}

#[test]
fn spades_and_clubs_are_written_in_no_red() {
    let screen = Home::new().deal("KS 9C 8H 9D 2S 3C").buffer();
    let is_red =
        |colour| matches!(colour, Color::Rgb(red, green, _) if red > green.saturating_add(30));
    for cell in screen.content.iter().filter(|cell| ["♠", "♣"].contains(&cell.symbol())) {
        assert!(!is_red(cell.fg) && !is_red(cell.bg), "{cell:?}");
    }
}

#[cfg(unix)]
#[test]
fn a_terminal_without_colour_is_sent_a_cards_value_in_reverse() {
    let home = Home::with_config("theme = \"monochrome\"");
    let mut game = crate::support::pty::Pty::spawn_in(home.path(), &["play"], (80, 24), &[]);
    let screen = game.wait_for("help").parser.screen();
    let cells = (0..24).flat_map(|row| (0..80).filter_map(move |column| screen.cell(row, column)));
    let reversed: String = cells.filter(|it| it.inverse()).map(|it| it.contents()).collect();
    assert_eq!(reversed.matches(['♠', '♣', '♦', '♥']).count(), 4, "{reversed}");
    assert!(!reversed.contains("help"), "{reversed}");
}

#[test]
fn line_paints_no_background_and_reads_on_white_and_on_black() {
    let reads = |ink| [231, 16].iter().all(|&paper| contrast(ink, Color::Indexed(paper)) >= 3.8);
    check_all_text("theme = \"line\"", |cell| {
        cell.bg == Color::Reset && (cell.fg == Color::Reset || reads(cell.fg))
    });
}

#[test]
fn rich_is_the_default_and_sixteen_colours_get_line_art() {
    let table = |config: &str| midgame(&Home::with_config(format!("name = \"Ada\"\n{config}")));
    assert_eq!(table("theme = \"rich\"").buffer(), table("").buffer());
    assert_eq!(table("colours = \"16\"").screen(), table("theme = \"line\"").screen());
    picture("table_line", &mut table("theme = \"line\""));
    let refused = Home::with_config("colours = 88").run(&["config", "check"]);
    assert!(refused.err.contains("\"256\" or \"16\""), "{}", refused.err);
}

#[test]
fn ascii_mode_draws_nothing_else_and_monochrome_has_no_colour() {
    let config = "name = \"Ada\"\nanimations = false\nascii = true\ntheme = \"monochrome\"";
    picture("table_ascii", &mut midgame(&Home::with_config(config)));
    check_all_text("ascii = true\ntheme = \"monochrome\"", |cell| {
        cell.symbol().is_ascii() && (cell.fg, cell.bg) == (Color::Reset, Color::Reset)
    });
    let home = Home::with_config(config);
    let mut game = midgame(&home);
    for keys in ["", "?", "Right", "Esc Esc", "h", "Esc d"] {
        assert!(game.press(keys).screen().is_ascii());
    }
}

#[cfg(unix)]
#[test]
fn a_terminal_is_sent_only_the_colours_that_it_has() {
    for (term, colorterm, config, true_colour, indexed) in [
        ("xterm-256color", "truecolor", "", true, false),
        ("xterm-256color", "", "theme = \"rich\"", false, true),
        ("linux", "", "", false, false),
        ("vt100", "", "theme = \"high-contrast\"", false, false),
        ("linux", "", "colours = \"true\"", true, false),
        ("xterm-256color", "truecolor", "colours = 16", false, false),
    ] {
        let home = Home::with_config(config);
        let env = [("TERM", term), ("COLORTERM", colorterm)];
        let mut game = crate::support::pty::Pty::spawn_in(home.path(), &["play"], (80, 24), &env);
        let sent = String::from_utf8_lossy(&game.wait_for("help").bytes);
        assert_eq!(
            [sent.contains("38;2;"), sent.contains("38;5;")],
            [true_colour, indexed],
            "{term}"
        );
        // Only the line drawings have cards with rounded corners.
        assert_eq!(sent.contains('╭'), !true_colour && !indexed);
    }
}

#[test]
fn every_card_has_a_sprite_of_its_own() {
    let merchants = ["X1", "X2"].map(|card| card.parse::<Card>().unwrap());
    let mut seen = Vec::new();
    for card in Card::dungeon().chain(merchants) {
        let sprite = Sprite::named(card.name()).unwrap();
        let pixels: Vec<_> = (0..256).map(|at| sprite.pixel(at % 16, at / 16)).collect();
        assert_eq!((sprite.width(), sprite.height(), seen.contains(&pixels)), (16, 16, false));
        seen.push(pixels);
    }
}
