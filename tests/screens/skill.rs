//! Accuracy, and the titles that it earns.

use itertools::Itertools;
use scoundrel::internal::games::{Content, Run, play_out as play_through};
use scoundrel::internal::{Assessment, Bearing, Losses, Review, Seed, Skill, student};
use scoundrel::{Dungeon, Move, RuleSet, Setup, View};

use crate::screens::pictures::picture;
use crate::support::driver::Driver;
use crate::support::{
    Home, THE_END, game_of, hides, make_move, play_out, play_until, resumed, shows, start,
};

const SKILL_TAB: &str = "h Shift+Tab Enter";

/// A game that lost this percentage of what random moves would have.
fn game(lost: u32) -> Assessment {
    Assessment { losses: Losses { played: lost * 100, at_random: 10_000 }, mistakes: Vec::new() }
}

fn skill(runs: &[(Bearing, u32, usize)]) -> Skill {
    let runs = runs.iter().flat_map(|&(bearing, lost, times)| vec![(bearing, game(lost)); times]);
    let runs: Vec<_> = runs.collect();
    Skill::of(runs.iter().map(|(bearing, game)| (*bearing, game))).unwrap()
}

fn title(runs: &[(Bearing, u32, usize)]) -> Option<&'static str> {
    skill(runs).title().map(|title| title.name)
}

#[test]
fn a_game_at_a_hard_stake_has_no_bearing_on_the_title() {
    let line = include_str!("../formats/1/data/history.jsonl").lines().next().unwrap();
    let mut record: serde_json::Value = serde_json::from_str(line).unwrap();
    for (field, value) in [("game", "scoundrel"), ("status", "won")] {
        record[field] = value.into();
    }
    record["practice"] = serde_json::Value::Null;
    for (mode, bearing) in [("stake 6", Some(Bearing::Whole)), ("stake 7", None)] {
        record["mode"] = mode.into();
        assert_eq!(Bearing::of(&serde_json::from_str(&record.to_string()).unwrap()), bearing);
    }
}

#[test]
fn a_title_takes_ten_whole_games_and_forgets_earlier_ones() {
    assert_eq!(title(&[(Bearing::Whole, 0, 9), (Bearing::CutShort, 0, 5)]), None);
    assert_eq!(title(&[(Bearing::Whole, 0, 10), (Bearing::Whole, 100, 5)]), Some("Master"));
    assert_eq!(title(&[(Bearing::Whole, 0, 10), (Bearing::CutShort, 100, 5)]), Some("Master"));
    assert_eq!(title(&[(Bearing::Whole, 100, 10)]), Some("Novice"));
}

#[test]
fn a_game_cut_short_can_lower_the_title_and_never_raise_it() {
    let whole = (Bearing::Whole, 10, 10);
    assert_eq!(title(&[whole]), Some("Adept"));
    assert_eq!(skill(&[(Bearing::CutShort, 0, 50), whole]), skill(&[whole]));
    assert_eq!(title(&[(Bearing::CutShort, 70, 2), whole]), Some("Journeyman"));
}

#[test]
fn ten_quick_deaths_with_little_to_decide_earn_no_high_title() {
    let quick = Assessment { losses: Losses { played: 0, at_random: 2000 }, mistakes: Vec::new() };
    let skill = Skill::of([(Bearing::Whole, &quick); 10]).unwrap();
    assert_eq!((skill.accuracy, skill.title().unwrap().name), (100, "Apprentice"));
}

#[test]
fn the_student_is_no_expert() {
    let assess = |seed| {
        let setup = Setup::new(RuleSet::Classic);
        let mut run = Run::<Dungeon>::unstored(setup, Seed(seed), &Content::default()).unwrap();
        let line = play_through(run.game().clone(), |it| student(&View::from(it))).1;
        run.play_line(&line).unwrap();
        Review::assess(&run).unwrap()
    };
    let games: Vec<_> = (0..10).map(assess).collect();
    let skill = Skill::of(games.iter().map(|game| (Bearing::Whole, game))).unwrap();
    assert!(matches!(skill.title().unwrap().name, "Adept" | "Journeyman"), "{skill:?}");
}

#[test]
fn a_deal_that_cannot_be_lost_is_graded_by_its_score() {
    let review = |moves| Home::new().json(&["review", "--deck", "10D 9S 2C", "--moves", moves]);
    assert_eq!(review("10D 9S 2C")["accuracy"], 100);
    let careless = review("9S 2C 10D");
    assert_eq!(careless["decisions"][0]["grade"], "lost score");
    assert!(careless["accuracy"].as_u64().unwrap() < 20, "{careless}");
}

/// Faces the card that leaves the least life.
fn blunder(game: &mut Driver) -> &mut Driver {
    let dungeon = game_of::<Dungeon>(game).unwrap();
    let faces = dungeon.legal_moves().into_iter().filter(|&mv| mv != Move::Skip);
    let worst = faces.min_by_key(|&mv| dungeon.play(mv).unwrap().0.life());
    make_move::<Dungeon>(game, worst.unwrap())
}

fn lose_a_ranked_game(home: &Home, seed: u64) {
    let mut game = home.open(seed);
    lose(start::<Dungeon>(game.wait(seed * 1000), &Setup::default(), None));
}

fn lose(game: &mut Driver) {
    while game_of::<Dungeon>(game).is_some_and(|dungeon| dungeon.outcome().is_none()) {
        blunder(game);
    }
}

#[test]
fn a_good_game_that_is_finished_last_does_not_count_as_the_latest() {
    let home = Home::new();
    let mut parked = home.start(Setup::default());
    (2..12).for_each(|seed| lose_a_ranked_game(&home, seed));
    let before = home.open(1).press(SKILL_TAB).screen();
    play_until::<Dungeon>(parked.wait(60_000), THE_END);
    assert_eq!(home.history("status").last().unwrap(), "won");
    let standing = |screen: &str| screen.lines().take(4).join("\n");
    assert_eq!(standing(&home.open(1).press(SKILL_TAB).screen()), standing(&before));
}

#[test]
fn there_is_no_title_while_several_games_are_left_unfinished() {
    let home = Home::new();
    (1..11).for_each(|seed| lose_a_ranked_game(&home, seed));
    let [mut records, mut first, mut second] = [20, 21, 22].map(|seed| home.open(seed));
    for window in [&mut first, &mut second] {
        blunder(start::<Dungeon>(window.wait(5000), &Setup::default(), None));
    }
    shows(records.press(SKILL_TAB), "End your 2 unfinished games for a title.");
    hides(&mut records, "NOVICE");
    lose(&mut first);
    shows(home.open(1).press(SKILL_TAB), "NOVICE");
}

#[test]
fn the_tenth_game_brings_a_title_on_screen_and_in_plain_mode() {
    let home = Home::new();
    (1..10).for_each(|seed| lose_a_ranked_game(&home, seed));
    shows(home.open(1).press(SKILL_TAB), "Play 1 more for a title.");
    lose_a_ranked_game(&home, 10);
    picture("skill_with_title", home.open(1).press(SKILL_TAB));
    let told = home.plain(&[], "stats\n");
    assert!(told.contains("Your title is Novice.") && told.contains("% -> "), "{told}");
    assert!(told.contains("0% is no better than random moves"), "{told}");
}

#[test]
fn a_blunder_that_is_taken_back_still_counts() {
    let home = Home::new();
    let mut game = home.start(Setup::default());
    let deal = game_of::<Dungeon>(&game).unwrap();
    let weakest_first = deal.room().sorted_by_key(|card| card.value());
    for card in weakest_first.take(3) {
        make_move::<Dungeon>(&mut game, Move::Face(card));
    }
    game.press("u").confirm().press("u u");
    assert_eq!(game_of::<Dungeon>(&game), Some(deal));
    let live = game.run::<Dungeon>().unwrap();
    assert_eq!(live.practice().map(|why| why.reason()), Some("a move was taken back"));
    assert_eq!(live.moves_before_practice().map(<[_]>::len), Some(3));
    assert!(Review::assess(&live).unwrap().losses.played > 0);
    assert_eq!(Review::of(&live).unwrap().losses(), Losses::default());

    make_move::<Dungeon>(&mut game, Move::Skip);
    drop(game);
    let resumed = resumed(&home).run::<Dungeon>().unwrap();
    assert_eq!(resumed.moves_before_practice(), live.moves_before_practice());
}

#[test]
fn a_game_with_chosen_life_or_cards_does_not_count_towards_a_title() {
    let home = Home::new();
    play_out(&mut home.start(Setup::new(RuleSet::Classic).with_life(5)));
    assert_eq!(home.history("practice"), [serde_json::Value::Null]);
    let mut records = home.open(1);
    shows(records.press(SKILL_TAB), "A title takes 10 ranked games");
    hides(&mut records, "Your accuracy");
}
