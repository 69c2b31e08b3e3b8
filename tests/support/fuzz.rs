//! For the fuzzers and their tests. Each function gives any bytes to a parser, goes on to play with
//! whatever that accepts, and panics if a promise is broken. It returns whether the parser accepted
//! the bytes, so that a test can tell that it has checked more than refusals.

use std::fmt::{Debug, Display};
use std::fs;
use std::str::FromStr;
use std::sync::Arc;

use scoundrel::internal::app::{
    ConfigFile, Key, NewRun, Route, Setting, decode, default_key_map, look, parse_journal,
};
use scoundrel::internal::games::{
    Bots, Content, Contest, Delve, Duel, DuelSetup, Errand, Expedition, Game, GameRun, Journal,
    Rules, Run, built_in_tables,
};
use scoundrel::internal::{Seed, Word};
use scoundrel::{Card, Deck, Dungeon, Setup};

use super::driver::{Caverns, Driver, Keep, MoveOf, Playable, SetupOf};

const MOVES_PLAYED: usize = 40;

pub fn cards(bytes: &[u8]) -> bool {
    let Ok(text) = decode(bytes) else { return false };
    let is_card = reads_back::<Card>(&text);
    let is_deck = reads_back::<Deck>(&text);
    is_card || is_deck
}

/// The bytes count as accepted if some game plays them as its first moves.
pub fn moves(bytes: &[u8]) -> bool {
    let Ok(text) = decode(bytes) else { return false };
    reads_back::<Errand>(&text);
    reads_back::<Key>(&text);
    let played = [
        plays::<Dungeon>(&text),
        plays::<Delve>(&text),
        plays::<Expedition>(&text),
        plays::<Duel>(&text),
        plays::<Caverns>(&text),
        plays::<Keep>(&text),
    ];
    played.contains(&true)
}

pub fn replay(bytes: &[u8]) -> bool {
    let Ok(text) = decode(bytes) else { return false };
    let Ok(run) = GameRun::import(&text) else { return false };
    let again = run.export().and_then(|text| GameRun::import(&text)).expect("an export opens");
    assert_eq!(again.journal().entries, run.journal().entries);
    play_on(&run, false);
    true
}

/// Tries the bytes in place of each table that has the same header, or else of `merchants.csv`.
pub fn tables(bytes: &[u8]) -> bool {
    let Ok(text) = decode(bytes) else { return false };
    let mut names = Vec::new();
    let built_in = built_in_tables();
    for (name, table) in built_in.files() {
        if table.lines().next() == text.lines().next() {
            names.push(name);
        }
    }
    if names.is_empty() {
        names.push("merchants.csv");
    }
    let mut played = Vec::new();
    for name in names {
        let table = (name, text.as_str());
        let gauntlet = DuelSetup { contest: Contest::Gauntlet, ..Default::default() };
        played.extend([
            play_with::<Dungeon>(Setup::default().with_merchants(true), table),
            play_with::<Delve>(Default::default(), table),
            play_with::<Expedition>(Default::default(), table),
            play_with::<Duel>(Default::default(), table),
            play_with::<Duel>(gauntlet, table),
            play_with::<Caverns>(Caverns::setup(), table),
            play_with::<Keep>(Keep::setup(), table),
        ]);
    }
    played.contains(&true)
}

/// A file that is accepted must also take a change, and still be accepted.
pub fn config(bytes: &[u8]) -> bool {
    let home = tempfile::tempdir().expect("a folder");
    let path = home.path().join("config.toml");
    fs::write(&path, bytes).expect("a file");
    let file = ConfigFile::locate(Some(path));
    let Ok(loaded) = file.load(default_key_map()) else { return false };
    assert!(!loaded.warnings.concat().contains(char::is_control));
    let mut driver = Driver::new(home.path(), 0);
    driver.go(Route::ChangeConfirmed(Setting::Mouse(!loaded.settings.mouse)));
    assert_is_text(driver.go(Route::Help));
    assert!(file.load(default_key_map()).is_ok());
    true
}

/// Tries the bytes as a journal, or else as each of the other files of the data folder. They count
/// as accepted if they give a run or a campaign.
pub fn saves(bytes: &[u8]) -> bool {
    let mut is_accepted = false;
    if let Ok(file) = parse_journal(bytes) {
        let content = Arc::new(file.setup.content());
        let salvaged = file.setup.salvage(&file.header, &content, &file.lines);
        let mut readings = vec![file.lines.into_iter().flatten().collect()];
        if let Ok(salvaged) = salvaged {
            readings.push(salvaged.entries);
        }
        for entries in readings {
            let journal =
                Journal { header: file.header.clone(), content: content.clone(), entries };
            let Ok(run) = file.setup.clone().restore(journal) else { continue };
            play_on(&run, false);
            is_accepted = true;
        }
    } else if bytes.starts_with(b"{") {
        let home = tempfile::tempdir().expect("a folder");
        for name in ["campaigns", "choices"] {
            fs::create_dir(home.path().join(name)).expect("a folder");
        }
        for name in [
            "history.jsonl",
            "campaigns/main.json",
            "progress.json",
            "reviews.jsonl",
            "choices/scoundrel.json",
        ] {
            fs::write(home.path().join(name), bytes).expect("a file");
        }
        let mut driver = Driver::new(home.path(), 0);
        for keys in [
            "n",
            "Esc h",
            "Tab",
            "Tab",
            "Enter",
            "Esc Down Enter",
            "Esc End Enter",
            "Esc",
            "Esc Down Down Enter",
            "Esc",
        ] {
            assert_is_text(driver.press(keys));
        }
        driver.go(Route::play_usual(Game::Expedition, None));
        // The town shows crystals only with a campaign. A damaged one is replaced by a new one.
        let is_set_aside = home.path().join("damaged").exists();
        is_accepted = !is_set_aside && driver.screen().contains("crystals");
        for key in ["Right", "Enter", "t", "a", "r", "Left", "Enter", "Right"] {
            assert_is_text(driver.press(key));
        }
    }
    is_accepted
}

/// Whether the text parses. If it does, the value must print as text that parses to the same.
fn reads_back<T: FromStr + Display + PartialEq + Debug>(text: &str) -> bool {
    let Ok(value) = text.parse::<T>() else { return false };
    assert_eq!(value.to_string().parse().ok(), Some(value));
    true
}

/// Whether a new game makes at least one move from the text.
fn plays<G: Playable>(text: &str) -> bool {
    reads_back::<MoveOf<G>>(text);
    let mut run = Run::<G::Rules>::unstored(G::setup(), Seed(1), &Content::default())
        .expect("built-in tables");
    if let Err(why) = run.play_all(text) {
        assert!(!why.0.contains(char::is_control));
    }
    !run.moves().is_empty()
}

/// Whether the game uses this table and accepts it.
fn play_with<G: Playable>(setup: SetupOf<G>, table: (&str, &str)) -> bool {
    let is_used = G::Rules::content(&setup).files().any(|(name, _)| name == table.0);
    if is_used && let Ok(run) = Run::<G::Rules>::unstored(setup, Seed(1), &Content::of(&[table])) {
        play_on(&G::any(run), true);
        return true;
    }
    false
}

/// Lets a bot play on and draws the result. With `must_load`, each position must survive a save.
fn play_on(run: &GameRun, must_load: bool) {
    // The coach, and the best players of Delve and Duel, would take nearly all of a fuzzer's time.
    play_on_as::<Dungeon>(run, "greedy", must_load);
    play_on_as::<Delve>(run, "random", must_load);
    play_on_as::<Duel>(run, "greedy", must_load);
    play_on_as::<Expedition>(run, "best", must_load);
    play_on_as::<Caverns>(run, "best", must_load);
    play_on_as::<Keep>(run, "best", must_load);
}

fn play_on_as<G: Playable>(run: &GameRun, player: &str, must_load: bool) {
    let Some(mut run) = G::run_in(run.clone()) else { return };
    let start = run.game().clone();
    let mut bot = G::Rules::bot(Word::read(player).expect("a player"), Seed(0));
    for _ in 0..MOVES_PLAYED {
        let Some(mv) = bot(run.game()) else { break };
        run.play(mv).expect("a legal move");
        if must_load {
            assert!(start.load(run.game().save()).as_ref() == Ok(run.game()), "a save loads");
        }
    }
    // If the run is over, the end screen would hide the board.
    run.undo().ok();
    let run = G::any(run);
    assert!(!look(&run).concat().contains(char::is_control));
    let mut driver = Driver::homeless();
    driver.go(Route::start(NewRun::continuing(&run)));
    for key in ["l", "Ctrl+r"] {
        assert_is_text(&mut driver);
        driver.press(key);
    }
}

fn assert_is_text(driver: &mut Driver) {
    assert!(!driver.screen().contains(|c: char| c.is_control() && c != '\n'));
}
