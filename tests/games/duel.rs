//! Duel through the shell.

use scoundrel::internal::app::PageMsg;
use scoundrel::internal::games::{Duel, DuelMsg, Rules};
use serde_json::{Value, json};

use crate::screens::pictures::picture;
use crate::support::driver::{Driver, Playable};
use crate::support::{
    Home, THE_END, best_player, game_of, hides, make_move, play_until, playthrough, shows,
    snapshot, start,
};

fn moves_made(game: &Driver) -> usize {
    game.run::<Duel>().unwrap().moves().len()
}

#[test]
fn its_screens() {
    let home = Home::new();
    let mut game = home.open(1);
    picture("duel_new_game", game.choose("More games").choose("Duel"));
    play_until::<Duel>(game.press("Enter"), "turn 4");
    picture("duel", &mut game);
    picture("duel_160x48", game.resize(160, 48));
    picture("duel_40x12", game.resize(40, 12));
    picture("duel_120x30", game.resize(120, 30));
    picture("duel_hint", game.resize(80, 24).press("h y"));
    picture("duel_lists", game.press("l Right Right"));
    picture("duel_help", game.press("Esc ?"));
    play_until::<Duel>(game.press("Esc"), THE_END);
    picture("duel_end", &mut game);
}

/// Plays the first legal move until a duel is over, and stays at its last board.
fn play_to_the_last_board(game: &mut Driver) -> &mut Driver {
    while let Some(duel) = game_of::<Duel>(game).filter(|duel| !duel.field.is_over()) {
        game.send(Duel::message(duel.legal_moves()[0]));
    }
    game
}

#[test]
fn sixteen_colours_have_lanes_with_edges_and_cards_with_borders() {
    let home = Home::with_config("name = \"Ada\"\nanimations = false\ncolours = \"16\"");
    let mut game = home.open(1);
    play_until::<Duel>(start::<Duel>(&mut game, &Duel::setup(), Some(3)), "using");
    picture("duel_16_colours", &mut game);
}

#[test]
fn the_last_board_stays_until_the_player_goes_on_and_the_run_is_already_recorded() {
    let home = Home::new();
    let mut game = home.open(1);
    play_to_the_last_board(start::<Duel>(&mut game, &Duel::setup(), Some(3)));
    let made = moves_made(&game);
    picture("duel_last_board", game.wait(60_000));
    assert_eq!(game.model().next_change(), None);
    assert_eq!(home.history("status"), ["lost"]);
    assert_eq!(moves_made(game.send(PageMsg::Duel(DuelMsg::Undo)).press("u a")), made);
    shows(game.press("l"), "Your discards");
    shows(game.press("Esc Enter"), "Same seed again");
    assert_eq!(home.history("status"), ["lost"]);
}

#[test]
fn leaving_from_the_last_board_leaves_no_run_to_continue() {
    let home = Home::new();
    let mut game = home.open(1);
    play_to_the_last_board(start::<Duel>(&mut game, &Duel::setup(), Some(3))).press("Esc");
    hides(&mut game, "Continue");
    assert!(game.model().notice.is_none() && home.journals("unfinished").is_empty());
    assert_eq!(home.history("status"), ["lost"]);
}

#[test]
fn a_round_is_shown_in_under_two_seconds() {
    let mut game = Home::with_config("name = \"Ada\"").open(1);
    start::<Duel>(&mut game, &Duel::setup(), Some(1));
    let mut bot = best_player::<Duel>();
    let mut longest = 0;
    loop {
        let mut millis = 0;
        while game.model().is_moving() {
            game.wait(20);
            millis += 20;
        }
        longest = longest.max(millis);
        let Some(mv) = bot(&game_of::<Duel>(&game).unwrap()) else { break };
        game.send(Duel::message(mv));
    }
    assert!((1500..2000).contains(&longest), "{longest}");
}

#[test]
fn the_board_tells_of_every_fall_and_discard_of_the_last_move_and_marks_a_cut() {
    let (mut losses, mut cuts) = (0, 0);
    for seed in 1..4 {
        let mut game = Home::new().open(1);
        start::<Duel>(&mut game, &Duel::setup(), Some(seed));
        while let Some(duel) = game_of::<Duel>(&game).filter(|duel| !duel.field.is_over()) {
            let screen = game.screen().split_whitespace().collect::<Vec<_>>().join(" ");
            let run = game.run::<Duel>().unwrap();
            let events = run.last_events().iter().map(ToString::to_string);
            for event in events.filter(|event| !event.ends_with(" turn.")) {
                let is_discard = event.contains("is discarded") || event.contains("raids");
                losses += usize::from(is_discard);
                if !screen.contains(&event) {
                    cuts += 1;
                    assert!(screen.contains("… (l: full log)"), "{event} {screen}");
                    assert!(!event.ends_with("falls."), "{event} {screen}");
                    assert!(!is_discard || screen.contains("discards rise by"), "{event} {screen}");
                }
            }
            game.send(Duel::message(duel.legal_moves()[0]));
        }
    }
    assert!(losses > 0 && cuts > 0, "{losses} {cuts}");
}

#[test]
fn a_pacified_creature_shows_whose_card_it_holds_and_how_to_free_it() {
    let home = Home::new();
    let mut game = home.open(1);
    play_until::<Duel>(game.choose("More games").choose("Duel").press("Enter"), "turn 4");
    for words in ["their Pacify", "[a] equip to free it", "They discard 1: own Pacify"] {
        shows(&mut game, words);
    }
    hides(&mut game, "bound");
}

#[test]
fn pacify_warns_that_it_stops_your_own_creature() {
    let said = Home::new().plain(&["play", "duel", "--decks", "Shell"], "lists\n");
    assert!(said.contains("equipped, it stops your creature attacking"), "{said}");
}

#[test]
fn every_ability_decides_fights_and_the_gauntlet_starts_gently() {
    let simulate = |options: &str| {
        let args = format!("simulate duel --seed 1 {options}");
        Home::new().json(&args.split(' ').collect::<Vec<_>>())
    };
    let share = |it: &Value, part, whole| it[part].as_f64().unwrap() / it[whole].as_f64().unwrap();
    let duels = simulate("--player easy --opponent easy --games 300");
    assert_eq!(duels["abilities"].as_object().unwrap().len(), 8);
    for (name, ability) in duels["abilities"].as_object().unwrap() {
        let least = if name == "pacify" { 0.05 } else { 0.15 };
        assert!(share(ability, "decided", "fights") > least, "{name}: {ability}");
    }
    let gauntlets = simulate("--player simple --gauntlet Fang --games 60");
    let beaten = |at: usize| share(&gauntlets["opponents"][at], "beaten", "met");
    assert!(beaten(0) > 0.7 && beaten(1) < beaten(0), "{gauntlets}");
}

#[test]
fn the_first_key_after_a_duel_counts_once_the_player_has_had_time_to_look() {
    let home = Home::new();
    let mut game = home.open(1);
    play_until::<Duel>(game.choose("More games").choose("Duel").press("Enter"), THE_END);
    shows(game.sleep(5000).press("r"), "replay normal");
}

#[test]
fn its_help_lists_its_keys() {
    shows(
        Home::new()
            .open(1)
            .choose("More games")
            .choose("Duel")
            .press("Enter ? Right Right Right Right"),
        "a Play the card to the left lane",
    );
}

#[test]
fn a_readable_playthrough() {
    snapshot("duel_playthrough", &playthrough::<Duel>(1));
}

#[test]
fn the_computer_answers_and_undo_takes_back_both_moves() {
    let home = Home::new();
    let mut game = home.open(1);
    game.choose("More games").choose("Duel").press("Enter a");
    let (before, made) = (game_of::<Duel>(&game), moves_made(&game));
    assert_eq!(moves_made(game.press("w")), made + 2);
    let after = game_of::<Duel>(&game);
    assert_eq!(game_of::<Duel>(game.press("u y")), before);
    assert_eq!(game_of::<Duel>(game.press("Ctrl+r")), after);
}

#[test]
fn combat_is_shown_before_the_computer_moves_and_a_key_skips_it() {
    let home = Home::with_config("name = \"Ada\"");
    let mut game = home.open(1);
    game.choose("More games")
        .choose("Duel")
        .press("Enter")
        .wait(9000)
        .press("a")
        .wait(9000)
        .wait(9000);
    let made = moves_made(&game);
    shows(game.press("w"), "enters the centre lane");
    picture("duel_combat", game.wait(300));
    assert_eq!(moves_made(&game), made + 1);
    assert_eq!(moves_made(game.press("Space")), made + 2);
}

#[test]
fn the_key_bar_does_not_give_away_the_end_of_a_duel() {
    let mut game = Home::with_config("name = \"Ada\"").open(1);
    game.choose("More games").choose("Duel").press("Right Right Enter").wait(1000).press("Enter");
    let mut bot = best_player::<Duel>();
    while let Some(duel) = game_of::<Duel>(&game).filter(|duel| duel.offers().is_empty()) {
        match duel.awaits_computer() {
            true => game.press("Space"),
            false => game.send(Duel::message(bot(&duel).unwrap())),
        };
    }
    hides(&mut game, "go on");
    shows(game.wait(9000), "You beat Pip the Shepherd");
    hides(&mut game, "keep deck");
    shows(game.press("Enter"), "keep deck");
}

#[test]
fn two_people_hand_over_with_no_hand_shown_and_no_undo() {
    let home = Home::new();
    let mut game = home.open(1);
    picture(
        "duel_hand_over",
        game.choose("More games").choose("Duel").press("Right Right Right Enter"),
    );
    let duel = game_of::<Duel>(&game).unwrap();
    for &kind in duel.field.sides.iter().flat_map(|side| &side.hand) {
        hides(&mut game, &duel.tables.species(kind).name);
    }
    assert_eq!(moves_made(game.press("a h")), 0);
    shows(game.press("Enter a"), "Pass the keyboard");
    shows(game.press("Enter u"), "no undo across");
    assert_eq!(moves_made(&game), 1);
}

#[test]
fn it_plays_in_plain_mode() {
    snapshot(
        "duel_plain",
        &Home::new().plain(
            &["play", "duel", "--seed", "1"],
            "1:centre\n1 left\npreview 2:centre\npreview\nhint\n2:center\n",
        ),
    );
}

#[test]
fn a_gauntlet_is_drafted_saved_scored_and_replayed() {
    let home = Home::new();
    let mut game = home.open(1);
    picture(
        "gauntlet_opponent",
        game.choose("More games").choose("Duel").press("Right Right Enter"),
    );
    play_until::<Duel>(&mut game, "Take one");
    picture("gauntlet_draft", game.press("Right Down"));
    picture("gauntlet_draft_40x12", game.resize(40, 12));
    let drafting = game_of::<Duel>(&game).unwrap();
    let swapped = game_of::<Duel>(game.sleep(1000).press("Enter")).unwrap();
    assert!(swapped.deck(0).contains(&drafting.offers()[1]));
    assert!(!swapped.deck(0).contains(&drafting.deck_list()[1].0));
    game.press("Esc");
    drop(game);

    let mut game = home.open(2);
    assert_eq!(game_of::<Duel>(game.press("Enter")), Some(swapped));
    play_until::<Duel>(&mut game, THE_END);
    assert_eq!(home.history("mode"), ["gauntlet, edition 2"]);
    let file = home.path().join("run.txt");
    std::fs::write(&file, home.run(&["export"]).out).unwrap();
    let replayed = home.json(&["replay", file.to_str().unwrap()]);
    assert_eq!(replayed["score"], home.json(&["scores"])[0]["score"]);
}

#[test]
fn a_match_stays_out_of_the_high_scores_and_its_winner_scores_above_zero() {
    let home = Home::new();
    for seed in 0..6 {
        let mut game = home.open(seed);
        let form = if seed == 0 { "Left Left Enter" } else { "Enter" };
        game.choose("More games").choose("Duel").press(form);
        while let Some(duel) = game_of::<Duel>(&game) {
            make_move::<Duel>(&mut game, duel.legal_moves()[0]);
        }
    }
    assert!(home.history("status").contains(&json!("lost")));
    assert_eq!(home.history("score"), [2; 6]);
    assert_eq!(home.history("practice"), ["friend"; 6]);
    assert_eq!(home.json(&["scores"]), json!([]));
}

#[test]
fn the_command_line_and_plain_mode_choose_the_contest_and_the_decks() {
    for (options, mode, creature) in [
        ("--level hard --decks thorn,Fang", "Duel, hard", "Bog Toad"),
        ("--friend", "Duel, two players", "Black Cat"),
        ("--match --decks Thorn", "Duel, match of three", "Bog Toad"),
        ("--gauntlet --decks shell", "Duel, gauntlet", "Old Turtle"),
    ] {
        let args: Vec<_> = ["play", "duel"].into_iter().chain(options.split(' ')).collect();
        let typed = format!("new duel {options}\nlists\n");
        for said in [Home::new().plain(&args, "lists\n"), Home::new().plain(&[], &typed)] {
            assert!(said.contains(mode) && said.contains(creature), "{options}: {said}");
        }
    }
    for (args, cause) in [
        (&["play", "duel", "--decks", "Claw"][..], "choose from Fang, Shell, Thorn"),
        (&["play", "duel", "--friend", "--gauntlet"], "cannot be used with"),
        (&["play", "keep", "--gauntlet"], "for duel, not keep"),
    ] {
        let ran = Home::new().run(args);
        assert!(ran.code == 2 && ran.err.contains(cause), "{}", ran.err);
    }
}
