//! Files that are cut short, garbled or extreme. `.fuzz/` runs the same checks for longer.

use std::cell::Cell;
use std::fs;
use std::path::{Path, PathBuf};

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::TestRunner;
use scoundrel::internal::Seed;
use scoundrel::internal::games::{Content, Rules, Run};

use crate::support::driver::Playable;
use crate::support::{Home, for_every_game, fuzz, play_out, seeded};

const EXTREMES: &[&str] = &["0", "1", "2", "20", "99", "100", "999", "9999", "99999", "4294967295"];

/// Runs `check` on generated inputs. It panics at a fault, and otherwise says whether the input was
/// accepted. At least `floor` percent must be, or a parser that refused everything would pass.
#[track_caller]
fn check_inputs<S: Strategy>(cases: u32, floor: u32, inputs: S, check: impl Fn(S::Value) -> bool) {
    let config = seeded(cases);
    let total = config.cases;
    let accepted = Cell::new(0);
    let result = TestRunner::new(config).run(&inputs, |input| {
        if check(input) {
            accepted.set(accepted.get() + 1);
        }
        Ok(())
    });
    if let Err(failure) = result {
        panic!("{failure}");
    }
    let percent = 100 * accepted.get() / total;
    println!("{percent}% of {total} inputs were accepted");
    assert!(percent >= floor, "at least {floor}% should be accepted");
}

fn in_package(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn files(folder: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(in_package(folder)).unwrap();
    let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

/// The file's text with some of its numbers changed.
fn with_extremes(path: &Path, changes: &[(Index, &str)]) -> Vec<u8> {
    let bytes = fs::read(path).unwrap();
    let mut pieces: Vec<_> =
        bytes.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()).collect();
    let numbers: Vec<_> = (0..pieces.len()).filter(|&at| pieces[at][0].is_ascii_digit()).collect();
    for (which, extreme) in changes {
        pieces[*which.get(&numbers)] = extreme.as_bytes();
    }
    pieces.concat()
}

fn any_changes() -> impl Strategy<Value = Vec<(Index, &'static str)>> {
    prop::collection::vec((any::<Index>(), select(EXTREMES)), 1..4)
}

fn any_noise() -> impl Strategy<Value = String> {
    "[0-9a-zA-Z:♥ +]{0,8}"
}

fn first_moves<G: Playable>() -> Vec<String> {
    let run = Run::<G::Rules>::unstored(G::setup(), Seed(1), &Content::default()).unwrap();
    run.game().legal_moves().iter().map(ToString::to_string).collect()
}

#[test]
fn a_table_is_refused_or_can_be_played() {
    let inputs = (select(files("config/content")), any_changes());
    check_inputs(300, 25, inputs, |(path, changes)| fuzz::tables(&with_extremes(&path, &changes)));
}

#[test]
fn a_replay_cut_anywhere_is_refused_or_can_be_played() {
    let inputs = (select(files("tests/formats/1/replays")), any::<Index>(), any::<bool>());
    check_inputs(300, 10, inputs, |(path, cut, keeps_tables)| {
        let text = fs::read_to_string(path).unwrap();
        // The tables come last and no run opens without them, so half of the cuts spare them.
        let end = if keeps_tables { text.find("\ncontent:").unwrap() } else { text.len() };
        let (body, tables) = text.as_bytes().split_at(end);
        fuzz::replay(&[&body[..cut.index(body.len())], tables].concat())
    });
}

#[test]
fn any_text_is_refused_or_read_as_cards() {
    let nearly_cards = "((10|[1-9TJQKAtjqka])[SHDCshdc♠♥♦♣X][ ,]){1,3}";
    let inputs = prop_oneof![any_noise(), nearly_cards];
    check_inputs(600, 15, inputs, |text| fuzz::cards(text.trim_end().as_bytes()));
}

#[test]
fn any_text_is_refused_or_played_as_moves() {
    let first_move = select(for_every_game!(first_moves()).concat());
    let nearly_moves = (first_move, "[0-9a-z: ]{0,2}").prop_map(|(mv, extra)| mv + &extra);
    check_inputs(600, 15, prop_oneof![any_noise(), nearly_moves], |text| {
        fuzz::moves(text.as_bytes())
    });
}

#[test]
fn a_save_is_refused_or_can_be_played() {
    let mut saves = files("tests/formats/1/data/unfinished");
    saves.extend(files("tests/formats/1-edition-2/unfinished"));
    check_inputs(60, 70, (select(saves), any_changes()), |(path, changes)| {
        fuzz::saves(&with_extremes(&path, &changes))
    });
}

#[test]
fn a_config_cut_anywhere_is_refused_or_can_be_changed() {
    let bytes = include_bytes!("../formats/1/config.toml");
    check_inputs(60, 35, 0..bytes.len(), |cut| fuzz::config(&bytes[..cut]));
}

#[test]
fn an_extreme_campaign_is_refused_or_can_be_shown() {
    let path = in_package("tests/formats/1/data/campaigns/main.json");
    check_inputs(40, 60, any_changes(), |changes| fuzz::saves(&with_extremes(&path, &changes)));
}

#[test]
fn a_damaged_or_newer_campaign_does_not_count_as_accepted() {
    let path = in_package("tests/formats/1/data/campaigns/main.json");
    let sound = fs::read_to_string(path).unwrap();
    assert!(fuzz::saves(sound.as_bytes()));
    assert!(!fuzz::saves(&sound.as_bytes()[..sound.len() / 2]));
    assert!(!fuzz::saves(sound.replace("\"format\":1", "\"format\":2").as_bytes()));
}

#[test]
fn an_extreme_history_is_refused_or_can_be_shown() {
    let path = in_package("tests/formats/1/data/history.jsonl");
    let runs = fs::read_to_string(&path).unwrap().lines().count();
    check_inputs(40, 15, any_changes(), |changes| {
        let history = with_extremes(&path, &changes);
        fuzz::saves(&history);
        // A history counts as accepted only if none of its lines is passed over.
        let home = Home::new();
        fs::write(home.path().join("history.jsonl"), history).unwrap();
        home.history("id").len() == runs
    });
}

#[test]
fn a_bad_line_of_the_history_costs_no_other() {
    let home = Home::new();
    play_out(&mut home.deal("2H"));
    let path = home.path().join("history.jsonl");
    let sound = fs::read_to_string(&path).unwrap();
    let newer = sound.replace("\"format\":1", "\"format\":2");
    let impossible = sound.replace("\"won\"", "\"ascended\"");
    let lines = [
        sound.as_bytes(),
        b"\xff\0\n",
        newer.as_bytes(),
        impossible.as_bytes(),
        &sound.as_bytes()[..50],
    ];
    fs::write(&path, lines.concat()).unwrap();
    play_out(home.open(2).press("n Enter"));
    assert_eq!(home.history("status"), ["won", "lost"]);
    let warning = home.run(&["history"]).err;
    assert!(
        warning.contains("3 lines could not be read, and 1 line came from a newer"),
        "{warning}"
    );
    assert!(fs::read(path).unwrap().starts_with(&lines.concat()));
}

#[test]
fn a_replay_that_is_wrong_or_too_long_is_refused_with_its_cause() {
    let home = Home::new();
    let head = "scoundrel replay: 1\ngame: scoundrel\nrules version: 1\nsetup: {\"rules\":\"strict\"}\nseed: 1\n";
    for (text, cause) in [
        (format!("{head}moves: skip\nbare:2S"), "line 7: `bare:2S` does not begin with a label"),
        (format!("{head}moves: skip skip"), "line 6, move 2 (skip): You cannot skip two"),
        (format!("{head}moves: {}", "skip ".repeat(200_001)), "at most 200000 moves"),
        (head.replace("replay: 1", "replay: 2\nhats: 3"), "a newer version"),
        (" ".repeat(17 << 20), "over the limit of 16 MB"),
    ] {
        let path = home.path().join("run.txt");
        fs::write(&path, text).unwrap();
        let ran = home.run(&["replay", path.to_str().unwrap()]);
        assert!(ran.code == 2 && ran.err.contains(cause), "{}", ran.err);
    }
}

#[test]
fn a_campaign_ends_even_if_every_card_is_free_and_harmful() {
    let home = Home::new();
    let cards = "id,name,rank,price,starting,consumable,effects,growth\nrue,Rue,1,0,14,no,near 1 + hurt 9,0\n\
                 woe,Woe,1,0,4,no,hurt 9,0\n";
    fs::write(home.path().join("expedition_cards.csv"), cards).unwrap();
    let dir = home.path().to_str().unwrap();
    let totals =
        home.json(&["simulate", "expedition", "--campaign", "--games", "1", "--content", dir]);
    assert_eq!(totals["unfinished"], 1);
}
