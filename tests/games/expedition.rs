//! Expedition through the shell, and the content tables.

use std::fs;
use std::path::Path;

use scoundrel::internal::expedition::{Card, Move, Tables, Verb};
use scoundrel::internal::games::{Expedition, Rules};
use serde_json::{Value, json};

use crate::screens::pictures::picture;
use crate::support::driver::Driver;
use crate::support::driver::Playable;
use crate::support::{
    Home, THE_END, best_player, copy_folder, game_of, hides, make_move, play_until, playthrough,
    shows, snapshot,
};

fn campaign(home: &Home) -> Value {
    fs::read_to_string(home.path().join("campaigns/main.json")).unwrap().parse().unwrap()
}

fn set_out(home: &Home, seed: u64) -> Driver {
    let mut game = home.open(seed);
    game.choose("More games").choose("Expedition").press("s Enter");
    game
}

#[test]
fn its_screens() {
    let home = Home::new();
    let mut game = home.open(1);
    picture("expedition_town", game.choose("More games").choose("Expedition"));
    picture("expedition_cards", game.press("Right Down"));
    game.press("Left s s Enter");
    play_until::<Expedition>(&mut game, "turn 1");
    picture("expedition_fight", &mut game);
    picture("expedition_fight_40x12", game.resize(40, 12));
    picture("expedition_fight_160x48", game.resize(160, 48));
    picture("expedition_piles", game.resize(80, 24).press("d Right"));
    picture("expedition_help", game.press("Esc ?"));
    play_until::<Expedition>(game.press("Esc"), "Enter choose");
    picture("expedition_reward", &mut game);
    play_until::<Expedition>(&mut game, "Here: ");
    picture("expedition_map", &mut game);
    picture("expedition_map_40x12", game.resize(40, 12));
    play_until::<Expedition>(game.resize(80, 24), THE_END);
    picture("expedition_end", &mut game);
}

fn edit_campaign(home: &Home, changes: Value) {
    home.open(1).choose("More games").choose("Expedition");
    let mut edited = campaign(home);
    edited.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    fs::write(home.path().join("campaigns/main.json"), edited.to_string()).unwrap();
}

/// Plays one expedition after another, until one is cleared.
fn clear_a_dungeon(home: &Home) -> Driver {
    let cleared = (0..20).find_map(|seed| {
        let mut game = home.open(seed);
        game.choose("More games").choose("Expedition").press("Enter");
        play_until::<Expedition>(&mut game, THE_END);
        home.history("status").contains(&json!("won")).then_some(game)
    });
    cleared.unwrap()
}

#[test]
fn a_rise_in_rank_is_announced_once_with_what_it_unlocks() {
    let home = Home::new();
    edit_campaign(&home, json!({"experience": 1}));
    let mut game = clear_a_dungeon(&home);
    picture("expedition_promotion", game.sleep(1000).press("n"));
    shows(&mut game, "New cards: Flurry");
    hides(home.open(1).choose("More games").choose("Expedition"), "New cards");
}

#[test]
fn the_ending_leads_to_a_harder_campaign_and_keeps_the_old_one() {
    let home = Home::new();
    let deck = json!({"cyclone": 5, "citadel": 5, "harpoon": 4});
    let levels = json!({"cyclone": 20, "citadel": 20, "harpoon": 20});
    edit_campaign(&home, json!({"rank": 6, "coins": 77, "deck": deck, "levels": levels}));
    let mut game = clear_a_dungeon(&home);
    picture("expedition_ending", &mut game);
    picture("expedition_campaigns", game.sleep(1000).press("n"));
    game.press("Down Down Enter");
    let stored = campaign(&home);
    assert_eq!((&stored["rank"], &stored["hardness"]), (&json!(1), &json!(1)));
    assert_eq!((&stored["others"][0]["deck"], &stored["others"][0]["rank"]), (&deck, &json!(6)));
}

#[test]
fn a_hint_names_the_cards_and_leaves_the_scores_but_not_the_campaign() {
    let home = Home::new();
    let mut game = set_out(&home, 2);
    play_until::<Expedition>(&mut game, "turn 1");
    shows(game.press("h y"), "Play ");
    play_until::<Expedition>(&mut game, THE_END);
    assert_eq!(home.history("practice"), ["hint"]);
    assert_eq!(campaign(&home)["expeditions"], 1);
}

#[test]
fn a_consumable_that_would_do_next_to_nothing_is_asked_about() {
    let home = Home::new();
    edit_campaign(&home, json!({"deck": {"draught": 5, "strike": 4, "guard": 3}}));
    let mut game = set_out(&home, 2);
    let before = game_of::<Expedition>(&game).unwrap();
    let cast = before.legal_moves().into_iter().find(|mv| mv.to_string().starts_with("cast"));
    game.send(Expedition::message(cast.unwrap()));
    shows(&mut game, "Draught would do next to nothing now");
    assert_eq!(game_of::<Expedition>(game.press("Esc")), Some(before));
}

#[test]
fn ending_a_turn_with_nothing_played_is_asked_about() {
    let home = Home::new();
    let mut game = set_out(&home, 2);
    play_until::<Expedition>(&mut game, "turn 1");
    shows(game.press("Enter e"), "turn 2");
    let before = game_of::<Expedition>(&game);
    shows(game.press("e e"), "You have not played a card this turn");
    assert_eq!(game_of::<Expedition>(&game), before);
    shows(game.press("y"), "turn 3");
}

fn lose_the_first_fight(home: &Home) -> Driver {
    let mut game = set_out(home, 2);
    play_until::<Expedition>(&mut game, "turn 1");
    while game_of::<Expedition>(&game).is_some() {
        game.send(Expedition::message(Move::EndTurn)).confirm();
    }
    game
}

#[test]
fn a_defeat_with_no_experience_claims_none() {
    let home = Home::new();
    edit_campaign(&home, json!({"levels": {"strike": 2}}));
    let mut game = lose_the_first_fight(&home);
    shows(&mut game, "You lose a level of Strike.");
    shows(&mut game, "1 card level lost");
    hides(&mut game, "xperience");

    let untrained_home = Home::new();
    let mut untrained = lose_the_first_fight(&untrained_home);
    hides(&mut untrained, "xperience");
    hides(&mut untrained, "level");
}

#[test]
fn a_defeat_is_paid_for_and_told() {
    let home = Home::new();
    edit_campaign(&home, json!({"experience": 1, "levels": {"strike": 2, "hook": 2}}));
    let mut game = lose_the_first_fight(&home);
    shows(&mut game, "You lose your experience, and a level of Strike and Hook.");
    shows(&mut game, "Experience and 2 card levels lost");
    let stored = campaign(&home);
    assert_eq!(stored["experience"], 0);
    assert_eq!(stored["levels"], json!({"strike": 1, "hook": 1}));
}

#[test]
fn the_town_has_a_row_for_each_dungeon_and_a_key_for_its_size() {
    let home = Home::new();
    let mut game = home.open(1);
    game.choose("More games").choose("Expedition");
    assert_eq!(game.screen().matches("The Cellars").count(), 1);
    shows(game.press("s s"), "The Cellars large");
    shows(game.press("s"), "The Cellars small");
    shows(game.press("s Enter"), "1 of 10 rooms");
}

#[test]
fn the_town_says_that_a_dungeon_below_your_rank_gives_little() {
    let home = Home::new();
    edit_campaign(&home, json!({"rank": 2}));
    let mut game = home.open(1);
    game.choose("More games").choose("Expedition");
    shows(&mut game, "Leaving before that cuts the loot's pay to");
    shows(&mut game, "a level of your 2 best-trained cards.");
    shows(&mut game, "tires you more.");
    shows(game.press("Up"), "It is below your rank, so its boss gives no experience");
}

/// Sets out with a trained Strike and some experience, and comes back to the exit with loot.
fn back_at_the_exit(home: &Home) -> Driver {
    edit_campaign(home, json!({"experience": 1, "levels": {"strike": 2}}));
    let mut driver = set_out(home, 2);
    hides(&mut driver, "Leaving costs");
    let mut bot = best_player::<Expedition>();
    let mut trail = Vec::new();
    loop {
        let game = game_of::<Expedition>(&driver).unwrap();
        let has_loot = game.payout(None).coins > 0;
        let is_free = game.fight().is_none() && game.choices().is_empty();
        if has_loot && game.check(Move::Leave).is_ok() {
            return driver;
        }
        let here = game.room().place;
        let mv = if has_loot && is_free {
            Move::Go(here.way_to(trail.pop().unwrap()).unwrap())
        } else {
            bot(&game).unwrap()
        };
        if !has_loot && matches!(mv, Move::Go(_)) {
            trail.push(here);
        }
        make_move::<Expedition>(&mut driver, mv);
    }
}

#[test]
fn leaving_says_what_it_pays_and_costs_and_then_does_that() {
    let home = Home::new();
    let mut driver = back_at_the_exit(&home);
    let game = game_of::<Expedition>(&driver).unwrap();
    shows(driver.resize(40, 12), "Leaving: -1 level");
    shows(driver.resize(80, 24), "Leaving costs 1 card level");
    let (full, less) = (game.payout(None), game.payout_on_leaving());
    shows(&mut driver, &format!("or leave with {}", less.brief()));
    picture("expedition_leaving", driver.press("l"));
    shows(driver.press("y"), "You lose a level of Strike.");
    shows(&mut driver, "1 card level lost");
    let stored = campaign(&home);
    assert_eq!(stored["coins"], full.coins / 4);
    assert_eq!((&stored["experience"], &stored["levels"]["strike"]), (&json!(1), &json!(1)));
}

#[test]
fn plain_mode_tells_the_cost_of_leaving_and_offers_no_undo_that_would_be_refused() {
    let home = Home::new();
    drop(back_at_the_exit(&home));
    let said = home.plain(&["resume"], "leave\n");
    assert!(said.contains("Leaving without beating the boss costs a level of Strike."), "{said}");
    assert!(said.contains("You lose a level of Strike."), "{said}");
    assert!(said.contains("Type new, again, scores or quit."), "{said}");

    let said = home.plain(&["play", "expedition", "--seed", "1"], "leave\n");
    assert!(said.contains("Type new, again, undo, scores or quit."), "{said}");
}

#[test]
fn abandoning_at_the_exit_costs_the_level_that_leaving_does() {
    let home = Home::new();
    drop(back_at_the_exit(&home));
    home.plain(&["play", "expedition"], "go 1 small\nyes\n");
    let stored = campaign(&home);
    assert_eq!((&stored["experience"], &stored["levels"]["strike"]), (&json!(1), &json!(1)));
}

#[test]
fn plain_mode_tells_the_rooms_that_a_spyglass_reveals() {
    let home = Home::new();
    let said = home.plain(&["play", "expedition", "--seed", "1"], "cast:14\nlook\n");
    // The cast tells them, and so does `look`.
    assert_eq!(said.matches("Rooms scouted further off: at ").count(), 2, "{said}");
    snapshot("expedition_scouting", &said);
}

#[test]
fn the_question_before_abandoning_claims_only_what_the_runs_tables_take() {
    let home = Home::new();
    drop(set_out(&home, 2));
    let again = |home: &Home| home.plain(&["play", "expedition"], "go 1 small\n");
    let said = again(&home);
    assert!(said.contains("at the exit, a level of your 3 best-trained cards."), "{said}");
    assert!(said.contains("back to the exit, you lose a level of your 2 best-trained cards."));

    let older = Home::new();
    let stored = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/formats/1/data");
    copy_folder(Path::new(stored), older.path());
    let said = again(&older);
    assert!(said.contains("You would lose its loot.") && !said.contains("best-trained"), "{said}");
}

/// Every card in the hand, every intent, and every skill of another place.
fn words_that_decide(game: &Expedition) -> Vec<String> {
    let Some(fight) = game.fight() else { return Vec::new() };
    let mut words: Vec<_> =
        fight.hand.iter().map(|&card| game.card_name(card).to_owned()).collect();
    // A hand of more than ten cards is listed by name.
    if fight.hand.len() + fight.played.len() <= 10 {
        for card in &fight.hand {
            let effects = if let &Card::Kind(kind) = card { game.effects(kind) } else { continue };
            let costs = effects.iter().filter(|it| it.verb.is_a_cost() || it.verb == Verb::Push);
            words.extend(costs.map(|effect| effect.brief()));
        }
    }
    let row = fight.enemies.len();
    for (place, enemy) in fight.enemies.iter().enumerate() {
        words.extend([format!("♥{}", enemy.health), game.describe_intent(enemy).1]);
        let other_end = if place == 0 { row - 1 } else { 0 };
        for skill in &game.tables.enemies[enemy.kind].skills {
            if skill.is_of(enemy.stage) && skill.position.includes(other_end, row) {
                words.push(skill.effect.brief(enemy.amount(skill, game.rank())));
            }
        }
    }
    words
}

#[test]
fn nothing_that_decides_a_fight_is_hidden_or_cut_off() {
    let tables = Tables::read(&Tables::built_in_content()).unwrap();
    let ids: Vec<_> = tables.cards.iter().map(|card| card.id.clone()).collect();
    for (rank, ids) in [4, 5, 6].into_iter().zip(ids.chunks(13)) {
        let home = Home::new();
        let each = |number| Value::from_iter(ids.iter().map(|id| (id.clone(), number)));
        edit_campaign(&home, json!({"rank": rank, "deck": each(1), "levels": each(7)}));
        let mut driver = home.open(1);
        driver.choose("More games").choose("Expedition").press("Enter");
        let mut bot = best_player::<Expedition>();
        while let Some(game) = game_of::<Expedition>(&driver) {
            let screen = driver.screen();
            for words in words_that_decide(&game) {
                assert!(screen.contains(&words), "no `{words}` in\n{screen}");
            }
            assert!(!screen.contains('…'), "{screen}");
            make_move::<Expedition>(&mut driver, bot(&game).unwrap());
        }
    }
}

#[test]
fn a_full_hand_and_a_boss() {
    let home = Home::new();
    let ids = "hook shove harpoon cyclone whirlwind citadel volley fumes guard camp ram lasso";
    let each = |number| Value::from_iter(ids.split(' ').map(|id| (id, number)));
    edit_campaign(&home, json!({"rank": 6, "deck": each(1), "levels": each(7)}));
    let mut game = home.open(1);
    game.choose("More games").choose("Expedition").press("Up Up Enter");
    play_until::<Expedition>(&mut game, "turn 1");
    picture("expedition_full_hand", &mut game);
    play_until::<Expedition>(&mut game, "enrages at");
    picture("expedition_boss", &mut game);
}

#[test]
fn an_old_replay_that_left_loot_with_the_boss_keeps_its_result_and_offers_no_review() {
    let home = Home::new();
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases/boss-room-loot.txt");
    let end = home.json(&["replay", path]);
    assert_eq!((&end["status"], &end["score"]), (&json!("won"), &json!(0)));

    let mut game = set_out(&home, 2);
    play_until::<Expedition>(&mut game, THE_END);
    hides(game.sleep(1000).press("r"), "review");
}

#[test]
fn the_files_of_edition_3_open_with_their_defeat_and_their_enraged_boss() {
    let home = Home::new();
    let stored = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/formats/1-edition-3/expedition");
    copy_folder(Path::new(stored), home.path());
    assert_eq!(home.history("haul")[0]["setback"]["cards"], json!(["strike", "hook"]));
    let mut game = home.open(1);
    shows(game.press("Enter"), "enraged");
    play_until::<Expedition>(&mut game, THE_END);
    assert_eq!(campaign(&home)["expeditions"], 2);
}

#[test]
fn the_files_of_edition_3_open_with_their_retreat() {
    let home = Home::new();
    let stored = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats/1-edition-3");
    copy_folder(&stored.join("expedition/retreat"), home.path());
    let setback = json!({"cards": ["strike"], "is_retreat": true});
    assert_eq!(home.history("haul")[0]["setback"], setback);
    // The next run set out with the experience that the retreat had kept.
    let said = home.plain(&["play", "expedition"], "go 1 small\n");
    assert!(said.contains("experience 1/2") && said.contains("unfinished run"), "{said}");
    let said = home.plain(&["resume"], &"end\n".repeat(20));
    assert!(said.contains("Your experience toward the next rank is lost."), "{said}");
}

#[test]
fn a_readable_playthrough() {
    snapshot("expedition_playthrough", &playthrough::<Expedition>(3));
}

#[test]
fn a_haul_is_paid_once_wherever_the_crash_comes() {
    let home = Home::new();
    let mut game = set_out(&home, 2);
    let before = fs::read(home.path().join("campaigns/main.json")).unwrap();
    play_until::<Expedition>(&mut game, THE_END);
    let paid = campaign(&home);
    assert_eq!(paid["expeditions"], 1);
    assert_eq!(paid["coins"], home.history("haul")[0]["coins"]);
    for (settled, ended) in [(true, true), (false, true), (true, false), (false, false)] {
        let journal = &home.journals("finished")[0];
        let text = fs::read_to_string(journal).unwrap();
        let kept = if ended { &text } else { &text[..text.rfind("{\"end\"").unwrap()] };
        fs::write(home.path().join("unfinished").join(journal.file_name().unwrap()), kept).unwrap();
        fs::remove_file(journal).unwrap();
        if !settled {
            fs::write(home.path().join("campaigns/main.json"), &before).unwrap();
        }
        home.open(9).press("Enter");
        assert_eq!((campaign(&home), home.history("id").len()), (paid.clone(), 1));
    }
}

#[test]
fn in_a_campaign_undo_stops_at_the_last_thing_revealed() {
    let home = Home::new();
    let mut game = set_out(&home, 2);
    play_until::<Expedition>(&mut game, "turn 1");
    let fight = game_of::<Expedition>(&game);
    shows(game.press("u"), "undo stops at");
    assert_eq!(game_of::<Expedition>(&game), fight);
}

#[test]
fn two_windows_shop_from_one_purse() {
    let home = Home::new();
    home.open(1).choose("More games").choose("Expedition");
    let path = home.path().join("campaigns/main.json");
    fs::write(&path, fs::read_to_string(&path).unwrap().replace("\"coins\":0", "\"coins\":1000"))
        .unwrap();
    let before = campaign(&home)["deck"]["strike"].as_u64().unwrap();
    let mut windows = [home.open(1), home.open(2)];
    for window in &mut windows {
        window.choose("More games").choose("Expedition").press("Right");
    }
    windows.iter_mut().for_each(|window| shows(window.press("Enter"), "Strike: level 1"));
    let after = campaign(&home);
    let owned = ["deck", "spare"].map(|pile| after[pile]["strike"].as_u64().unwrap_or(0));
    assert_eq!(owned[0] + owned[1], before + 2);
}

#[test]
fn practice_never_pays() {
    let home = Home::new();
    let mut game = set_out(&home, 2);
    play_until::<Expedition>(&mut game, THE_END);
    let paid = campaign(&home);
    play_until::<Expedition>(game.press("a"), THE_END);
    assert_eq!((campaign(&home), home.history("id").len()), (paid, 2));
}

#[test]
fn the_town_works_in_plain_mode() {
    let home = Home::new();
    let town = home.plain(&["play", "expedition"], "remove strike\nbuy citadel\ngo 6 large\n");
    let said = town + &home.plain(&["play", "expedition", "--seed", "1"], "moves\nlists\n");
    snapshot("expedition_plain", &said);
}

#[test]
fn edited_tables_are_checked_played_apart_and_never_break_a_save() {
    let home = Home::new();
    let folder = home.path().join("mine");
    let (dir, cards) = (folder.to_str().unwrap(), folder.join("expedition_cards.csv"));
    assert_eq!(home.run(&["content", "export", dir]).code, 0);
    let text = fs::read_to_string(&cards).unwrap();
    fs::write(&cards, text.replace("strike,Strike", "strike,Wallop")).unwrap();
    assert_eq!(home.run(&["content", "check", dir]).code, 0);
    assert!(home.run(&["content", "export", dir]).err.contains("differs from the built-in"));
    assert!(
        home.plain(&["play", "expedition", "--content", dir], "go 1 small\nlists")
            .contains("practice")
    );
    assert!(!home.path().join("campaigns/main.json").exists());

    fs::write(&cards, text.replacen("near", "naer", 1).replacen(",no,far", ",perhaps,far", 1))
        .unwrap();
    let ran = home.run(&["content", "check", dir]);
    assert_eq!(ran.code, 2);
    assert!(
        ran.err.contains("expedition_cards.csv, row 2, field `effects`")
            && ran.err.contains("row 3, field `consumable`"),
        "{}",
        ran.err
    );
    assert!(home.plain(&["resume"], "lists").contains("Wallop"));
}

#[test]
fn a_hint_that_is_not_given_costs_nothing() {
    for game in ["caverns", "keep"] {
        let home = Home::new();
        let said = home.plain(&["play", game], "hint\nyes\n");
        assert!(said.contains("gives no hints") && !said.contains("practice"), "{said}");
        let journal = fs::read_to_string(&home.journals("unfinished")[0]).unwrap();
        assert!(!journal.contains("{\"practice\""));
    }
}

#[test]
fn a_run_that_has_become_practice_never_pays_even_if_the_mark_is_garbled() {
    for first_mark in ["\"practice\":\"undo", "\"prac?ice\":\"undo"] {
        let home = Home::new();
        drop(set_out(&home, 2));
        let (before, path) = (campaign(&home), &home.journals("unfinished")[0]);
        fs::write(path, fs::read_to_string(path).unwrap() + "{\"practice\":\"undo\"}\n").unwrap();
        home.open(4).press("Enter Ctrl+c");
        let text = fs::read_to_string(path).unwrap();
        fs::write(path, text.replacen("\"practice\":\"undo", first_mark, 1)).unwrap();
        play_until::<Expedition>(home.open(3).press("Enter"), THE_END);
        assert_eq!(home.history("practice"), ["undo"]);
        assert_eq!((campaign(&home), home.history("haul")), (before, vec![Value::Null]));
    }
}

#[test]
fn missing_tables_leave_a_run_in_place_and_marked_files_open() {
    let home = Home::new();
    let dir = home.path().join("mine");
    home.run(&["content", "export", dir.to_str().unwrap()]);
    let cards = dir.join("expedition_cards.csv");
    fs::write(&cards, fs::read_to_string(&cards).unwrap().replace(",Strike", ",Wallop")).unwrap();
    home.plain(&["play", "expedition", "--content", dir.to_str().unwrap()], "go 1 small\n");
    let tables = fs::read_dir(home.path().join("content")).unwrap().next().unwrap().unwrap().path();
    let text = fs::read_to_string(&tables).unwrap();
    fs::remove_file(&tables).unwrap();
    shows(home.open(1).press("Enter"), "without its content tables");
    fs::write(tables, format!("\u{feff}{text}")).unwrap();
    assert!(home.plain(&["resume"], "lists").contains("Wallop"));

    home.open(1).choose("More games").choose("Expedition");
    let mut rich = campaign(&home);
    rich["coins"] = 4321.into();
    fs::write(home.path().join("campaigns/main.json"), format!("\u{feff}{rich}")).unwrap();
    shows(home.open(1).choose("More games").choose("Expedition"), "4321");
}

#[test]
fn an_unsaved_haul_is_paid_on_top_of_what_another_window_has_stored() {
    let home = Home::new();
    let obstacle = home.path().join("campaigns");
    fs::write(&obstacle, "").unwrap();
    let mut game = set_out(&home, 2);
    play_until::<Expedition>(&mut game, THE_END);
    fs::remove_file(obstacle).unwrap();
    play_until::<Expedition>(&mut set_out(&home, 3), THE_END);
    shows(game.press("Down"), "Another window has changed the campaign");
    assert_eq!((&campaign(&home)["expeditions"], home.history("id").len()), (&2.into(), 2));
}
