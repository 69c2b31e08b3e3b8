//! The Caverns and the Keep through the shell.

use std::path::Path;

use scoundrel::internal::Seed;
use scoundrel::internal::games::{Content, Crawl, Run};

use crate::screens::pictures::picture;
use crate::support::driver::{Caverns, Driver, Keep, Playable};
use crate::support::{
    self, Home, THE_END, best_player, copy_folder, game_of, hides, play_until, playthrough, shows,
    snapshot,
};

fn start<G: Playable>(home: &Home, seed: Option<u64>) -> Driver {
    let mut driver = home.open(1);
    support::start::<G>(&mut driver, &G::setup(), seed);
    driver
}

fn moves_made<G: Playable>(game: &Driver) -> usize {
    game.run::<G>().unwrap().moves().len()
}

fn is_travelling(game: &Driver) -> bool {
    game.model().is_moving()
}

/// Lets a journey run until it stops.
fn travel(game: &mut Driver) -> &mut Driver {
    while is_travelling(game) {
        game.wait(200);
    }
    game
}

fn explore_until(game: &mut Driver, text: &str) {
    for _ in 0..40 {
        if travel(game.press("x")).screen().contains(text) {
            return;
        }
    }
    shows(game, text);
}

#[test]
fn the_screens_of_the_caverns() {
    let home = Home::new();
    let mut game = start::<Caverns>(&home, Some(1));
    picture("caverns_start", &mut game);
    explore_until(&mut game, "━");
    picture("caverns_160x48", game.resize(160, 48));
    game.resize(80, 24);
    picture("caverns_look", game.press("l"));
    picture("caverns_40x12", game.press("Esc").resize(40, 12));
    picture("caverns_upgrades", game.resize(80, 24).press("i"));
    picture("caverns_messages", game.press("Esc m"));
    picture("caverns_help", game.press("Esc ?"));
    play_until::<Caverns>(game.press("Esc"), THE_END);
    picture("caverns_end", &mut game);
}

#[test]
fn the_screens_of_the_keep() {
    let home = Home::new();
    let mut game = start::<Keep>(&home, Some(1));
    play_until::<Keep>(&mut game, "turn 140");
    picture("keep_scent", game.press("o"));
    picture("keep_160x48", game.press("o").resize(160, 48));
    play_until::<Keep>(game.resize(80, 24), "compares it");
    picture("keep_pack", game.press("i"));
    play_until::<Keep>(game.press("Esc"), "depth 3/6");
    play_until::<Keep>(&mut game, "compares it");
    picture("keep_trade", game.press(","));
    shows(&mut game, "Trade the");
    hides(&mut game, "…");
    picture("keep_drop", game.press("Right 1"));
}

#[test]
fn readable_playthroughs() {
    snapshot("caverns_playthrough", &playthrough::<Caverns>(1));
    snapshot("keep_playthrough", &playthrough::<Keep>(1));
}

#[test]
fn any_key_stops_a_journey_and_does_nothing_else() {
    let home = Home::new();
    let mut game = start::<Caverns>(&home, Some(1));
    game.press("x").wait(20);
    let made = moves_made::<Caverns>(&game);
    assert!(is_travelling(&game));
    assert_eq!(moves_made::<Caverns>(game.press("d").wait(20).wait(20)), made);
    game.press("x Esc");
    assert!(game.run::<Caverns>().is_some() && !is_travelling(&game));
}

fn keep_health(game: &Driver) -> i32 {
    game_of::<Keep>(game).unwrap().sight().hero().health
}

#[test]
fn exploring_and_resting_never_walk_into_a_blow() {
    for seed in 1..=8 {
        let home = Home::new();
        let mut game = start::<Keep>(&home, Some(seed));
        for _ in 0..25 {
            travel(game.press("x"));
        }
        assert_eq!(keep_health(&game), 10_000, "seed {seed}");
    }
}

#[test]
fn resting_goes_on_until_healed_or_disturbed() {
    let home = Home::new();
    let mut game = start::<Keep>(&home, Some(1));
    shows(game.press("r"), "You are rested.");
    play_until::<Keep>(&mut game, "rests, which pools");
    assert!(keep_health(&game) < 10_000);
    let screen = travel(game.press("r")).screen();
    assert!(
        keep_health(&game) == 10_000 || screen.contains("You stop") || screen.contains("so close")
    );
}

#[test]
fn shift_runs_and_the_number_pad_steps() {
    let moved = |key| {
        let home = Home::new();
        let mut game = start::<Caverns>(&home, Some(1));
        travel(game.press(key));
        game.run::<Caverns>().unwrap().moves().to_vec()
    };
    assert_eq!(moved("6"), moved("Right"));
    assert!(moved("Shift+Right").len() > 1 && moved("Shift+Right") == moved("D"));
}

#[test]
fn fast_taps_all_land_and_a_held_key_stops_at_the_first_blow() {
    for (gaps, landed) in [([100, 100, 100], 4), ([30, 30, 30], 1), ([400, 85, 85], 2)] {
        let home = Home::new();
        let mut game = start::<Keep>(&home, Some(1));
        play_until::<Keep>(&mut game, "hits you");
        let made = moves_made::<Keep>(&game);
        game.wait(2000).press(".");
        for gap in gaps {
            game.wait(gap).press(".");
        }
        assert_eq!(moves_made::<Keep>(&game) - made, landed, "{gaps:?}");
    }
}

#[test]
fn a_deadly_move_in_the_keep_is_asked_about_and_death_is_unmistakable() {
    let home = Home::new();
    let mut game = start::<Keep>(&home, Some(1));
    play_until::<Keep>(&mut game, "hits you");
    for _ in 0..200 {
        if game.wait(1000).press(".").screen().contains("This would kill you") {
            break;
        }
    }
    picture("keep_death", game.wait(1000).press("y"));
    shows(game.wait(1000).press("x"), "has killed you");
    shows(game.wait(1000).press("Enter"), "left alone");
}

#[test]
fn plain_look_tells_weapons_scent_and_powers() {
    let said = Home::new().plain(&["play", "keep", "--seed", "1"], &"wait\n".repeat(8));
    assert!(
        said.contains("You wield rusty dagger") && said.contains("Your scent has pooled"),
        "{said}"
    );

    let home = Home::new();
    let mut game = start::<Caverns>(&home, Some(1));
    play_until::<Caverns>(&mut game, "You pocket");
    drop(game);
    let said = home.plain(&["resume"], "use:1\n");
    assert!(said.contains("(use:1)") && said.contains("In force: "), "{said}");
}

#[test]
fn a_held_key_never_walks_the_hero_to_death() {
    for (seed, key) in [(1, "."), (2, "a"), (3, "."), (4, "w")] {
        let home = Home::new();
        let mut game = start::<Caverns>(&home, Some(seed));
        explore_until(&mut game, "━");
        for _ in 0..300 {
            game.wait(30).press(key);
        }
        assert!(game_of::<Caverns>(&game).is_some());
    }
}

#[test]
fn any_undo_makes_the_run_practice() {
    let home = Home::new();
    shows(start::<Caverns>(&home, None).press(". u"), "Make this practice?");
}

#[test]
fn a_long_run_resumes_where_it_was() {
    let home = Home::new();
    let mut game = start::<Keep>(&home, Some(2));
    for _ in 0..600 {
        game.wait(200).press(".");
    }
    let before = game_of::<Keep>(&game);
    drop(game);
    assert_eq!(game_of::<Keep>(home.open(2).press("Enter")), before);
}

#[test]
fn undo_passes_back_through_the_same_positions_and_logs_of_a_long_run() {
    let mut run = Run::<Crawl>::unstored(Caverns::setup(), Seed(2), &Content::default()).unwrap();
    let mut bot = best_player::<Caverns>();
    let mut seen = Vec::new();
    for _ in 0..1100 {
        seen.push((run.game().clone(), run.log().cloned().collect::<Vec<_>>()));
        run.play(bot(run.game()).unwrap()).unwrap();
    }
    for (game, log) in seen.into_iter().rev() {
        run.undo().unwrap();
        assert!(*run.game() == game && run.log().eq(&log), "after {} moves", run.moves().len());
    }
}

#[test]
fn plain_mode_tells_things_by_direction_and_distance() {
    snapshot(
        "caverns_plain",
        &Home::new().plain(
            &["play", "caverns", "--seed", "1"],
            "explore\nexplore\nlists\ndown\ngo dragon\nagain\nwait\n",
        ),
    );
}

#[test]
fn a_shove_takes_its_key_and_then_a_direction() {
    let home = Home::new();
    let mut game = start::<Caverns>(&home, Some(1));
    shows(game.press("e"), "No monster is beside you.");
    play_until::<Caverns>(&mut game, "You shove");
    game.wait(1000).press("u");
    let shove = game.run::<Caverns>().unwrap().next_move().unwrap().to_string();
    let made = moves_made::<Caverns>(&game);
    shows(game.wait(1000).press("e"), "Shove which way?");
    assert_eq!(moves_made::<Caverns>(game.press("Esc")), made);
    let key = match shove.as_str() {
        "shove:n" => "Up",
        "shove:e" => "Right",
        "shove:s" => "Down",
        _ => "Left",
    };
    shows(game.wait(1000).press("e").press(key), "You shove");
    assert_eq!(moves_made::<Caverns>(&game), made + 1);
}

#[test]
fn the_dragon_in_her_lair_and_the_end_of_the_keep() {
    let home = Home::new();
    let mut game = start::<Keep>(&home, Some(2));
    play_until::<Keep>(&mut game, "draws breath");
    shows(&mut game, "Roar in");
    picture("keep_dragon", &mut game);
    picture("keep_dragon_160x48", game.resize(160, 48));
    play_until::<Keep>(game.resize(80, 24), THE_END);
    picture("keep_end", &mut game);
    shows(&mut game, "kills: dragon 1");
}

#[test]
fn an_undo_from_the_end_screen_keeps_the_clock() {
    let home = Home::new();
    let mut game = start::<Caverns>(&home, Some(1));
    game.press(".").wait(9000).press(".");
    play_until::<Caverns>(&mut game, THE_END);
    let played = home.history("millis")[0].as_u64().unwrap();
    game.wait(1000).press("u");
    assert!(played >= 9000 && game.run::<Caverns>().unwrap().millis() >= played);
}

#[test]
fn the_bare_handed_win_of_the_second_edition_still_replays() {
    let root = env!("CARGO_MANIFEST_DIR");
    let path = format!("{root}/tests/cases/keep-barehanded-dragon.txt");
    assert_eq!(Home::new().json(&["replay", &path])["score"], 16_883);
}

#[test]
fn the_best_player_lures_monsters_onto_marks_and_shoves_them() {
    let mut run = Run::<Crawl>::unstored(Caverns::setup(), Seed(1), &Content::default()).unwrap();
    let mut bot = best_player::<Caverns>();
    let mut told = String::new();
    while let Some(mv) = bot(run.game()) {
        run.play(mv).unwrap();
        told.extend(run.last_events().iter().map(ToString::to_string));
    }
    assert!(told.contains("You shove") && told.matches(" hits the ").count() >= 5);
}

#[test]
fn the_stored_runs_and_tables_of_the_third_edition_open() {
    let stored = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats/1-edition-3/crawl");
    let home = Home::new();
    copy_folder(&stored.join("data"), home.path());
    let said = home.plain(&["resume", "keep"], "wait\n");
    assert!(said.contains("Roar in ") && said.contains("The dragon's breath catches"), "{said}");

    let run = &home.json(&["history"])[0];
    assert_eq!(run["mode"], "normal, edition 3");
    let path = home.path().join("run.txt");
    std::fs::write(&path, home.run(&["export", run["id"].as_str().unwrap()]).out).unwrap();
    assert_eq!(home.json(&["replay", path.to_str().unwrap()])["score"], run["score"]);
    let tables = home.run(&["content", "check", stored.join("tables").to_str().unwrap()]);
    assert_eq!((tables.code, tables.err.as_str()), (0, ""));
}

#[test]
fn plain_help_lists_the_commands_of_these_games() {
    let said = Home::new().plain(&["play", "keep", "--seed", "1"], "help\n");
    assert!(said.contains("shove:n") && said.contains("at once: explore, rest, down"), "{said}");
    assert!(!said.contains("hint") && !said.contains("strategy"), "{said}");
}

#[test]
fn a_tip_names_the_step_that_lures() {
    let home = Home::new();
    let mut game = start::<Caverns>(&home, Some(1));
    play_until::<Caverns>(&mut game, "the marks should strike");
    let screen = game.screen();
    assert!(screen.contains("@x"), "{screen}");
    let keys = [("north", "Up"), ("east", "Right"), ("south", "Down"), ("west", "Left")];
    let (_, key) = keys.iter().find(|it| screen.contains(&format!("Step {} now", it.0))).unwrap();
    let run = game.wait(1000).press(key).run::<Caverns>().unwrap();
    assert!(run.last_events().iter().any(|event| event.to_string().contains(" hits the ")));
}

#[test]
fn a_tip_for_a_fight_is_shown_for_two_turns() {
    let home = Home::new();
    let mut game = start::<Caverns>(&home, Some(1));
    let mut bot = best_player::<Caverns>();
    let mut turns = 0;
    for _ in 0..800 {
        let mv = bot(&game_of::<Caverns>(&game).unwrap()).unwrap();
        support::make_move::<Caverns>(&mut game, mv);
        turns += usize::from(game.screen().contains("Your cell is marked"));
    }
    assert_eq!(turns, 2);
}
