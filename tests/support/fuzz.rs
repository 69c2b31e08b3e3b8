//! For the fuzzers and their tests. Each function gives any bytes to a parser, goes on to play with
//! whatever that accepts, and panics if a promise is broken.

use std::fmt::{Debug, Display};
use std::fs;
use std::str::FromStr;
use std::sync::Arc;

use scoundrel::internal::{
    ALL, AnyRun, AppMsg, Caverns, ConfigFile, Content, Contest, Driver, Duel, DuelSetup, Errand,
    Expedition, Game, Journal, Keep, Key, ReplayFile, Rules, Run, Seed, Setting, Word, decode,
    default_key_map, parse_journal,
};
use scoundrel::{Card, Deck, Dungeon, Setup};

const MOVES_PLAYED: usize = 40;

pub fn cards(bytes: &[u8]) {
    let text = decode(bytes);
    reads_back::<Card>(&text);
    reads_back::<Deck>(&text);
}

pub fn moves(bytes: &[u8]) {
    let text = decode(bytes);
    reads_back::<Errand>(&text);
    reads_back::<Key>(&text);
    plays_or_refuses::<Dungeon>(&text);
    plays_or_refuses::<Expedition>(&text);
    plays_or_refuses::<Duel>(&text);
    plays_or_refuses::<Caverns>(&text);
    plays_or_refuses::<Keep>(&text);
}

pub fn replay(bytes: &[u8]) {
    let import = |text: &str| {
        let file = ReplayFile::parse(text)?;
        file.game(|word| ALL.named(word))?.import(&file)
    };
    let Ok(run) = import(&decode(bytes)) else { return };
    let again = run.to_replay_file().and_then(|text| import(&text)).expect("an export opens");
    assert_eq!(again.to_journal().entries, run.to_journal().entries);
    play_on(&*run, false);
}

/// As each table that has the same first line, or else as the merchants'.
pub fn tables(bytes: &[u8]) {
    let text = decode(bytes);
    let all = ALL.all_content();
    let alike = all.files().filter(|table| table.1.lines().next() == text.lines().next());
    let mut names: Vec<_> = alike.map(|(name, _)| name).collect();
    names.extend(names.is_empty().then_some("merchants.csv"));
    for name in names {
        let table = (name, text.as_str());
        play_with::<Dungeon>(Setup::default().with_merchants(true), table);
        play_with::<Expedition>(Default::default(), table);
        play_with::<Duel>(Default::default(), table);
        play_with::<Duel>(DuelSetup { contest: Contest::Gauntlet, ..Default::default() }, table);
        play_with::<Caverns>(Default::default(), table);
        play_with::<Keep>(Default::default(), table);
    }
}

/// A file that is accepted must also take a change, and still be accepted.
pub fn config(bytes: &[u8]) {
    let home = tempfile::tempdir().expect("a folder");
    let path = home.path().join("config.toml");
    fs::write(&path, bytes).expect("a file");
    let file = ConfigFile::locate(Some(path));
    let Ok(loaded) = file.load(default_key_map(ALL)) else { return };
    assert!(!loaded.warnings.concat().contains(char::is_control));
    let mut driver = Driver::new(ALL, home.path(), 0);
    driver.send(AppMsg::ChangeConfirmed(Setting::Mouse(!loaded.settings.mouse)));
    assert_is_text(driver.send(AppMsg::Help));
    assert!(file.load(default_key_map(ALL)).is_ok());
}

/// As a journal, or else as each of the other files of the data folder.
pub fn saves(bytes: &[u8]) {
    if let Ok(file) = parse_journal(bytes, ALL) {
        let content = Arc::new(file.game.content(&file.header.setup));
        let salvaged = file.game.salvage(&file.header, &content, &file.lines);
        let read = file.lines.into_iter().flatten().collect();
        for entries in salvaged.map(|it| it.entries).into_iter().chain([read]) {
            let journal =
                Journal { header: file.header.clone(), content: content.clone(), entries };
            let Ok(run) = file.game.restore(journal) else { continue };
            play_on(&*run, false);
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
        let mut driver = Driver::new(ALL, home.path(), 0);
        for keys in ["n", "Esc h", "Tab", "Tab", "Tab Tab Tab", "Esc Down Down Enter", "Esc"] {
            assert_is_text(driver.press(keys));
        }
        driver.send(AppMsg::NewGame(Expedition::ID, None));
        for key in ["Right", "Enter", "t", "a", "r", "Left", "Enter", "Right"] {
            assert_is_text(driver.press(key));
        }
    }
}

fn reads_back<T: FromStr + Display + PartialEq + Debug>(text: &str) {
    if let Ok(value) = text.parse::<T>() {
        assert_eq!(value.to_string().parse().ok(), Some(value));
    }
}

fn plays_or_refuses<G: Game>(text: &str) {
    reads_back::<G::Move>(text);
    let mut run = Run::<G>::unstored(G::Setup::default(), Seed(1), &Content::default())
        .expect("built-in tables");
    if let Err(why) = run.play_all(text) {
        assert!(!why.0.contains(char::is_control));
    }
}

fn play_with<G: Game>(setup: G::Setup, table: (&str, &str)) {
    if G::content(&setup).files().any(|(name, _)| name == table.0)
        && let Ok(run) = Run::<G>::unstored(setup, Seed(1), &Content::of(&[table]))
    {
        play_on(&run, true);
    }
}

fn play_on(run: &dyn AnyRun, must_load: bool) {
    // The coach and Duel's best player would take nearly all of a fuzzer's time.
    play_on_as::<Dungeon>(run, "greedy", must_load);
    play_on_as::<Duel>(run, "greedy", must_load);
    play_on_as::<Expedition>(run, "best", must_load);
    play_on_as::<Caverns>(run, "best", must_load);
    play_on_as::<Keep>(run, "best", must_load);
}

fn play_on_as<G: Game>(run: &dyn AnyRun, player: &str, must_load: bool) {
    let Some(mut run) = run.of_game::<G>().cloned() else { return };
    let start = run.game().clone();
    let mut bot = G::bot(Word::read(player).expect("a player"), Seed(0));
    for _ in 0..MOVES_PLAYED {
        let Some(mv) = bot(run.game()) else { break };
        run.play(mv).expect("a legal move");
        assert!(
            !must_load || start.load(run.game().save()).as_ref() == Ok(run.game()),
            "a save loads"
        );
    }
    // Or the end screen would hide the board.
    run.undo().ok();
    assert!(!run.game().look().concat().contains(char::is_control));
    let mut driver = Driver::homeless(ALL);
    driver.send(AppMsg::Replace(run.play_screen()));
    for key in ["l", "Ctrl+r"] {
        assert_is_text(&mut driver);
        driver.press(key);
    }
}

fn assert_is_text(driver: &mut Driver) {
    assert!(!driver.screen().contains(|c: char| c.is_control() && c != '\n'));
}
