//! Files that are cut short, garbled or extreme. `.fuzz/` runs the same checks for longer.

use std::fs;
use std::path::{Path, PathBuf};

use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::support::{Home, fuzz, play_out, seeded};

const EXTREMES: &[&str] = &["0", "1", "2", "20", "99", "100", "999", "9999", "99999", "4294967295"];

fn files(folder: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap();
    let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

/// The text with some of its numbers changed.
fn with_extremes(text: &str, changes: &[(Index, &str)]) -> String {
    let runs = text.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    let mut runs: Vec<_> = runs.collect();
    let numbers: Vec<_> = (0..runs.len()).filter(|&at| runs[at][0].is_ascii_digit()).collect();
    for (which, extreme) in changes {
        runs[*which.get(&numbers)] = extreme.as_bytes();
    }
    String::from_utf8(runs.concat()).unwrap()
}

fn any_changes() -> impl Strategy<Value = Vec<(Index, &'static str)>> {
    prop::collection::vec((any::<Index>(), select(EXTREMES)), 1..4)
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_table_is_refused_or_can_be_played(path in select(files("config/content")), changes in any_changes()) {
        fuzz::tables(with_extremes(&fs::read_to_string(path).unwrap(), &changes).as_bytes());
    }

    #[test]
    fn a_replay_cut_anywhere_is_refused_or_can_be_played(path in select(files("tests/formats/1/replays")), cut: Index) {
        let bytes = fs::read(path).unwrap();
        fuzz::replay(&bytes[..cut.index(bytes.len())]);
    }

    #[test]
    fn any_text_is_refused_or_read_as_cards_and_moves(text in "[0-9a-zA-Z:♥ +]{0,8}") {
        fuzz::cards(text.as_bytes());
        fuzz::moves(text.as_bytes());
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_save_is_refused_or_can_be_played(path in select([files("tests/formats/1/data/unfinished"), files("tests/formats/1-edition-2/unfinished")].concat()), changes in any_changes()) {
        fuzz::saves(with_extremes(&fs::read_to_string(path).unwrap(), &changes).as_bytes());
    }

    #[test]
    fn a_config_cut_anywhere_is_refused_or_can_be_changed(cut: Index) {
        let bytes = include_bytes!("../formats/1/config.toml");
        fuzz::config(&bytes[..cut.index(bytes.len())]);
    }

    #[test]
    fn an_extreme_history_or_campaign_can_be_shown(name in select(&["history.jsonl", "campaigns/main.json"][..]), changes in any_changes()) {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats/1/data").join(name);
        fuzz::saves(with_extremes(&fs::read_to_string(path).unwrap(), &changes).as_bytes());
    }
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
