//! Windows of every size, animation and the mouse.

use proptest::prelude::*;
use scoundrel::{Card, Dungeon, Kind, Move, Setup};

use crate::screens::pictures::picture;
use crate::support::driver::{Driver, Playable};
use crate::support::{Home, for_every_game, game_of, hides, make_move, seeded, shows, start};

const SIZES: [(u16, u16); 8] =
    [(40, 12), (60, 16), (72, 20), (80, 24), (100, 30), (120, 40), (160, 48), (200, 55)];

#[test]
fn the_menu_never_scrolls() {
    fn leave_runs<G: Playable>(game: &mut Driver) {
        for seed in [None, Some(1)] {
            start::<G>(game, &G::setup(), seed).press("Esc");
        }
    }
    let home = Home::new();
    let mut game = home.open(1);
    for_every_game!(leave_runs(&mut game));
    for (columns, rows) in SIZES {
        for label in ["▸ Continue", "Play", "Tutorial", "Quit"] {
            shows(game.resize(columns, rows), label);
        }
    }
}

fn skip_or_survive(dungeon: &Dungeon) -> Move {
    let worth = |&mv: &Move| match mv.card().map(Card::kind) {
        None => i32::MAX,
        Some(Kind::Weapon) => 30,
        Some(_) => dungeon.play(mv).unwrap().0.life(),
    };
    dungeon.legal_moves().into_iter().max_by_key(worth).unwrap()
}

proptest! {
    #![proptest_config(seeded(4))]

    #[test]
    fn the_whole_known_order_is_in_sight_at_every_size(seed in 0..1000u64, merchants: bool) {
        let home = Home::with_config("name = \"Ada\"");
        let mut game = home.open(1);
        start::<Dungeon>(&mut game, &Setup::default().with_merchants(merchants), Some(seed));
        while let Some(dungeon) = game_of::<Dungeon>(&game) {
            // These are frames of the move's animation, which must fit too.
            for (columns, rows) in SIZES {
                game.resize(columns, rows).wait(45).buffer();
            }
            let order: Vec<_> = dungeon.skipped().iter().map(|card| format!("{card:#}")).collect();
            for (columns, rows) in SIZES {
                let text = game.resize(columns, rows).wait(400).screen();
                let list = ["Then", "Next"].iter().find_map(|title| text.split_once(title));
                let mut shown = list.unwrap_or_default().1.split_whitespace();
                let is_whole = order.iter().all(|card| shown.any(|word| word == card));
                prop_assert!(is_whole, "{order:?} in:\n{text}");
            }
            make_move::<Dungeon>(&mut game, skip_or_survive(&dungeon));
        }
    }

    #[test]
    fn the_table_and_its_end_are_drawn_at_any_size(sizes in prop::collection::vec((40..210u16, 12..60u16), 24)) {
        let home = Home::with_config("name = \"Ada\"");
        let mut game = home.deal("X1 7D 9S 5H 2C 3C AS KS QS");
        for keys in ["", "Enter", "Enter", "Enter", "s", "Enter y Enter y Enter y Enter y", "Esc"] {
            game.press(keys);
            for &(columns, rows) in &sizes {
                prop_assert!(game.resize(columns, rows).wait(15).screen().contains("? help"));
            }
        }
    }
}

#[test]
fn a_cards_value_and_cost_grow_with_the_window_in_every_theme() {
    for theme in ["default", "line", "high-contrast", "monochrome"] {
        let home = Home::with_config(format!("theme = \"{theme}\""));
        let mut game = home.deal("QS 2H 3H 4H");
        shows(game.resize(40, 12), "Q♠ 12");
        shows(&mut game, "-12 life");
        // The middle rows of the large -12, and of 12 with its spade.
        shows(game.resize(80, 24), "▄▄ ▀█ ▄▄█");
        shows(game.resize(160, 48), "▄▄▄▄ ▀▀██ ▄▄▄▄██");
        shows(&mut game, "▀▀██ ▄▄▄▄██ ▄███████▄");
    }
}

#[test]
fn a_large_card_without_colours_has_its_sprite_in_shades() {
    // The lich's crown, as a line drawing has it.
    const CROWN: &str = r"|\/\/|";
    let home = Home::with_config("theme = \"monochrome\"");
    let mut game = home.deal("KS 2H 3H 4H");
    shows(&mut game, CROWN);
    shows(game.resize(160, 48), "▓▓▓▓▓▓");
    hides(&mut game, CROWN);

    let home = Home::with_config("ascii = true");
    shows(home.deal("KS 2H 3H 4H").resize(160, 48), CROWN);
}

#[test]
fn a_hint_leaves_the_table_in_place_and_its_key_then_compares() {
    let home = Home::with_config("animations = false");
    let mut game = home.deal("9D 3C 2S KS QC JS 10C");
    game.press("Enter h");
    for words in ["strikes any monster", "Unseen 3", "0% to win", "100% barehanded", "h compare"] {
        shows(&mut game, words);
    }
    hides(&mut game, "carries");
    for (columns, rows) in SIZES {
        shows(game.resize(columns, rows), "h compare");
        shows(game.press("h"), "carries");
        hides(game.press("h"), "carries");
    }
    hides(game.press("h b h"), "carries");
}

#[test]
fn a_large_window_fills_its_panels_from_the_first_room_to_the_last() {
    let home = Home::with_config("animations = false");
    let mut game = home.deal("2S 3S 4S 5S 2H 3H 4H 5H");
    shows(game.resize(160, 48), "Spades and clubs are monsters.");
    shows(game.press("s"), "2♠ Wisp");
    hides(&mut game, "Spades and clubs are monsters.");
    shows(game.press(&"Enter ".repeat(6)), "The last room");
    hides(&mut game, "The deck is empty.");
}

#[test]
fn twenty_four_known_cards_fit_the_smallest_window() {
    let skipped = "10S 10C 10H 10D AS AC KS KC QS QC JS JC 9S 9C 8S 8C 7S 7C 6S 6C 5S 5C 4S 4C";
    let skipped: Vec<_> = skipped.split(' ').collect();
    let mut faced = "2D 2H 3H 3D 4H 4D 5H 5D 6H 6D 7H 7D 8H 8D 9H".split(' ');
    let mut deck = Vec::new();
    for room in skipped.chunks(4) {
        deck.extend(room.iter().copied().chain(faced.by_ref().take(3)));
    }
    let home = Home::new();
    let mut game = home.deal(&(deck.join(" ") + " 9D 2S 2C 3S 3C"));
    game.press(&"s Enter Enter Enter ".repeat(5)).press("s");
    assert_eq!(game_of::<Dungeon>(&game).unwrap().skipped().len(), 24);
    picture("known_order", &mut game);
    picture("known_order_40x12", game.resize(40, 12));
}

#[test]
fn each_kind_of_move_is_shown_for_under_400_ms_unless_animations_are_off() {
    for (config, moves) in [("", true), ("theme = \"line\"", true), ("animations = false", false)] {
        let home = Home::with_config(config);
        let mut game = home.deal("2S 3S 4S 5S 7D 9S 5H 2C 3C 4C 6C");
        for key in ["s", "Enter", "Enter", "Enter"] {
            game.press(key);
            let frames = [50, 200, 149].map(|millis| game.wait(millis).buffer());
            assert_eq!([frames[0] != frames[1], frames[1] != frames[2]], [moves; 2], "{key}");
            assert!(!game.model().is_moving());
            game.wait(601);
        }
    }
}

#[test]
fn low_life_is_shown_in_words_and_by_the_light() {
    let home = Home::new();
    let mut game = home.deal("AS 2S 3S 4S 5S");
    let light = |game: &mut Driver| game.buffer()[(30, 15)].bg;
    let usual = light(game.press("Enter"));
    shows(game.press("Enter"), "LOW!");
    assert_ne!(light(&mut game), usual);
}

#[test]
fn an_animation_holds_up_no_key_and_then_lets_the_program_sleep() {
    let home = Home::with_config("name = \"Ada\"");
    let mut game = home.deal("5S 4H 3S 2S 6H");
    picture("hit", game.press("Enter").wait(100));
    assert!(game.model().next_change().unwrap().as_millis() < 50);
    shows(game.press("Enter"), "19/20");
    assert_eq!(game.wait(900).model().next_change().unwrap().as_millis(), 1000);
}

#[test]
fn a_click_on_the_barehanded_cost_fights_barehanded() {
    shows(Home::new().deal("7D 9S 2H 3H").press("Enter").click(30, 13), "11/20");
}

#[test]
fn the_mouse_selects_and_faces_cards_unless_it_is_off() {
    shows(Home::new().deal("2H 5S 3H").click(28, 8).click(28, 8), "15/20");
    let home = Home::with_config("mouse = false");
    shows(home.deal("2H 5S 3H").click(28, 8).click(28, 8), "20/20");
}
