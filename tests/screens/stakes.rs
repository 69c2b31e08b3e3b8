//! The stakes, the house rules that they are made of, and passing a deal to a friend.

use std::fs;

use proptest::prelude::*;
use scoundrel::{Coach, Dungeon, Setup, Solver, View};
use serde_json::{Value, json};

use crate::screens::pictures::picture;
use crate::support::driver::Driver;
use crate::support::{
    Home, any_house_rules, any_rules, game_of, play_out, played, seeded, shows, snapshot, win,
    write_history,
};

fn stakes(game: &mut Driver) -> &mut Driver {
    game.choose("Challenges").choose("Stakes")
}

#[test]
fn each_stake_adds_one_hardship_and_the_coach_wins_steadily_less() {
    let table = include_str!("../../config/content/stakes.csv");
    let rows: Vec<Vec<_>> = table.lines().skip(1).map(|row| row.split(',').collect()).collect();
    let wins = |row: &[&str]| row[4].parse::<i32>().unwrap();
    assert_eq!((rows.len(), &rows[0][1..4]), (10, &["classic", "20", ""][..]));
    assert!((15..=30).contains(&wins(&rows[9])));
    for [easier, harder] in rows.array_windows() {
        assert_eq!((1..4).filter(|&at| easier[at] != harder[at]).count(), 1, "{harder:?}");
        assert!((1..=15).contains(&(wins(easier) - wins(harder))), "{harder:?}");
    }
}

#[test]
fn every_deal_at_a_stake_can_be_won() {
    let home = Home::new();
    let mut redealt = 0;
    for seed in (0..12).map(|seed| seed.to_string()) {
        assert_eq!(home.json(&["solve", "--stake", "10", "--seed", &seed])["winnable"], true);
        let room = |deal: &[&str]| {
            home.json(&[&["replay", "--seed", &seed], deal].concat())["room"].take()
        };
        let hard = ["--rules", "strict", "--without", "10H 10D 9H"];
        let proved = [&hard[..], &["--winnable"]].concat();
        let is_winnable =
            home.json(&[&["solve", "--seed", &seed], &hard[..]].concat())["winnable"] == true;
        assert_eq!(room(&hard) == room(&proved), is_winnable);
        redealt += usize::from(!is_winnable);
    }
    assert!(redealt > 5);
}

#[test]
fn a_win_unlocks_the_next_stake_and_a_locked_one_is_practice() {
    let home = Home::new();
    let mut game = home.open(1);
    shows(win(stakes(&mut game).press("Down Enter")), "it was still locked");
    let mut other_window = home.open(2);
    stakes(&mut other_window);
    picture("stake_won", win(stakes(game.press("Esc")).press("Enter")));
    win(game.wait(1000).press("n"));
    play_out(other_window.wait(60_000).press("Down Down Enter"));
    assert_eq!(home.history("mode"), ["stake 2", "stake 1", "stake 2", "stake 3"]);
    assert_eq!(home.history("practice"), [json!("locked"), Value::Null, Value::Null, Value::Null]);
    shows(other_window.wait(1000).press("v"), "REVIEW");
    picture("stakes", stakes(&mut home.open(3)));
    picture("stakes_40x12", stakes(&mut home.open(3)).resize(40, 12));
}

#[test]
fn the_help_tells_the_rules_of_the_stake_at_the_cursor() {
    let home = Home::new();
    shows(stakes(&mut home.open(1)).press("?"), "You start with 20 life");
    shows(stakes(&mut home.open(1)).press("Up ?"), "You start with 11 life");
}

#[test]
fn an_earlier_classic_win_counts_as_the_first_stake() {
    let home = Home::new();
    write_history(&home, [json!({}), json!({"mode": "stake 5", "practice": "locked"})]);
    snapshot("stakes_plain", &home.plain(&[], "stakes\nstake 11\n"));
    assert!(home.plain(&["play", "--stake", "2"], "").starts_with("Scoundrel, stake 2, ranked."));
    assert!(home.plain(&["play", "--stake", "3"], "").contains("practice"));
}

#[test]
fn the_menu_shows_the_next_thing_worth_doing() {
    let home = Home::new();
    let mut game = home.open(1);
    shows(win(game.press("Enter")).press("Esc"), "← Today's deal");
    play_out(game.press("Down Down Down Enter Enter Enter"));
    shows(game.wait(1000).press("Esc"), "← Today's puzzle");
    win(game.choose("Challenges").press("Enter"));
    shows(&mut home.open(2), "← Stake 2 is open");
}

#[test]
fn house_rules_are_on_the_form_and_have_a_table_of_their_own() {
    let home = Home::new();
    let mut game = home.open(1);
    game.press("n Down Down Down Left Left Down Right Down Right Enter");
    let dungeon: Dungeon = game_of::<Dungeon>(&game).unwrap();
    assert_eq!((dungeon.life(), dungeon.deck_size()), (18, 39));
    win(&mut game);
    assert_eq!(home.history("mode"), ["classic+life 18+without 10H"]);
    assert_eq!(game_of::<Dungeon>(home.open(2).press("Enter")).unwrap().life(), 18);
}

#[test]
fn a_deal_that_cannot_be_made_is_refused_with_its_cause() {
    let home = Home::new();
    let no_help = "2H 3H 4H 5H 6H 7H 8H 9H 10H 2D 3D 4D 5D 6D 7D 8D 9D 10D";
    for (options, cause) in [
        (&["--stake", "11"][..], "from 1 to 10"),
        (&["--stake", "2", "--life", "9"], "cannot be used with"),
        (&["--life", "21"], "1..=20"),
        (&["--without", "JH"], "`JH` is not a card"),
        (&["--deck", "2S", "--without", "2S"], "every card out"),
        (&["--deck", "AS KS", "--winnable"], "cannot be won"),
        (&["--without", no_help, "--winnable"], "none of 1000 deals"),
    ] {
        for command in ["play", "solve", "hint", "simulate"] {
            let ran = home.run(&[&[command, "--seed", "1"], options].concat());
            assert!(ran.code == 2 && ran.err.contains(cause), "{command} {options:?}: {}", ran.err);
        }
    }
}

#[test]
fn edited_stakes_are_checked_and_played_as_practice() {
    let home = Home::new();
    let folder = home.path().join("mine");
    fs::create_dir(&folder).unwrap();
    let write = |row| {
        fs::write(folder.join("stakes.csv"), format!("name,rules,life,without,coach\n{row}"))
            .unwrap()
    };
    let content = ["--content", folder.to_str().unwrap()];
    write("Mine,strict,12,2S,50");
    let said = home.plain(&[&content[..], &["play", "--stake", "1"]].concat(), "");
    assert!(said.contains("practice") && said.contains("Life 12"), "{said}");
    write("Mine,strict,12,1S,50");
    assert!(home.run(&content).err.contains("stakes.csv, row 2, field `without`"));
}

#[test]
fn the_command_for_a_friend_deals_the_same_game() {
    for deal in [
        &["--stake", "9"][..],
        &["--rules", "strict", "--merchants", "--life", "7", "--without", "3D 2H"],
    ] {
        let said = Home::new().plain(&[&["play"], deal].concat(), &"1\n2\n3\n4\n".repeat(20));
        let command = said.lines().find_map(|line| line.strip_prefix("For a friend: scoundrel "));
        let again = Home::new().plain(&command.unwrap().split(' ').collect::<Vec<_>>(), "");
        assert_eq!(
            again.lines().skip(1).collect::<Vec<_>>(),
            said.lines().skip(1).take(again.lines().count() - 1).collect::<Vec<_>>()
        );
    }
}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn under_house_rules_the_solver_and_the_coach_play_by_the_rules(
        rules in any_rules(), (life, removed) in any_house_rules(), seed: u64,
    ) {
        let dungeon = Dungeon::new(&Setup::new(rules).with_life(life).without(removed.clone()), seed);
        prop_assert_eq!((dungeon.life(), dungeon.deck_size()), (life, 40 - removed.len()));
        prop_assert!(dungeon.room().chain(dungeon.deck()).all(|card| !removed.contains(&card)));
        let best = Solver::new().best(&dungeon).unwrap();
        prop_assert_eq!(played(&dungeon, best.line()).score(), best.score());
        let advice = Coach::new().advise(&View::from(&dungeon)).unwrap();
        prop_assert!(dungeon.check(advice.best()).is_ok() && advice.win_chance(advice.best()).is_some());
    }
}
