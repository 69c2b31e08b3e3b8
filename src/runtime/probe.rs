//! For the fuzzers and their tests. Each probe gives any bytes to a parser, goes on to play with
//! whatever that accepts, and panics if a promise is broken.

use std::fmt::{Debug, Display};
use std::str::FromStr;
use std::sync::Arc;

use jiff::tz::TimeZone;

use super::driver::Driver;
use crate::app::intent::Route;
use crate::app::key::Key;
use crate::app::msg::{Msg, News};
use crate::app::session::History;
use crate::engine::any::{AnySetup, GameId};
use crate::engine::content::Content;
use crate::engine::export;
use crate::engine::journal::Header;
use crate::engine::rng::Seed;
use crate::engine::run::Run;
use crate::engine::text::Word;
use crate::games::expedition::rules::{Campaign, Errand, Service, Tables};
use crate::games::scoundrel::rules::{self as scoundrel, Card, Deck};
use crate::games::{crawl::rules as crawl, duel::rules as duel, expedition::rules as expedition};
use crate::players::simulation::{Mind, Player};
use crate::store::file::decode;
use crate::store::{history, journal};
use crate::ui::plain::Told;

const MOVES_PLAYED: usize = 40;

pub fn cards(bytes: &[u8]) {
    let text = decode(bytes);
    reads_back::<Card>(&text);
    reads_back::<Deck>(&text);
}

pub fn moves(bytes: &[u8]) {
    let text = decode(bytes);
    reads_back::<scoundrel::Move>(&text);
    reads_back::<expedition::Move>(&text);
    reads_back::<duel::Move>(&text);
    reads_back::<crawl::Move>(&text);
    reads_back::<Errand>(&text);
    reads_back::<Key>(&text);
    thread_local!(static STARTS: Vec<Run> = start_all(&Content::default()));
    for mut run in STARTS.with(Vec::clone) {
        if let Err(why) = run.play_all(&text) {
            assert!(!why.0.contains(char::is_control));
        }
    }
}

pub fn replay(bytes: &[u8]) {
    let Ok(run) = export::read(&decode(bytes)) else { return };
    let again = export::read(&export::write(&run)).expect("an export opens");
    assert_eq!(again.game(), run.game());
    show(play_on(run, |_| {}));
}

/// As each table that has the same first line, or else as the merchants'.
pub fn tables(bytes: &[u8]) {
    let (text, all) = (decode(bytes), GameId::all_content());
    let alike = all.files().filter(|table| table.1.lines().next() == text.lines().next());
    let mut names: Vec<_> = alike.map(|(name, _)| name).collect();
    names.extend(names.is_empty().then_some("merchants.csv"));
    for run in names.into_iter().flat_map(|name| start_all(&Content::of(&[(name, &text)]))) {
        let start = run.game().clone();
        show(play_on(run, |run| {
            assert_eq!(start.load(run.game().save()).as_ref(), Ok(run.game()), "a save loads");
        }));
    }
}

/// As a journal, as the history and as a campaign.
pub fn saves(bytes: &[u8]) {
    if let Ok(journal) = journal::parse(bytes) {
        let content = Arc::new(journal.header.setup.content());
        let run = Run::restore(journal.header, content, journal.entries);
        run.into_iter().for_each(|run| show(play_on(run, |_| {})));
    }
    let (records, ..) = history::parse(bytes);
    if !records.is_empty() {
        let (history, mut driver) =
            (History { records: Arc::new(records), zone: TimeZone::UTC }, Driver::homeless());
        for route in [Route::Scores(None), Route::Stats, Route::History] {
            driver.send(Msg::Open(route)).send(Msg::Heard(News::History(history.clone()))).screen();
        }
    }
    if let Ok(campaign) = serde_json::from_slice::<Campaign>(bytes) {
        let tables = Tables::read(&Tables::built_in_content()).expect("sound tables");
        for &service in Service::ALL {
            campaign.run_errand(&Errand { service, card: "strike".into() }, &tables).ok();
        }
        let mut driver = Driver::homeless();
        driver.send(Msg::Open(Route::Town)).send(Msg::Heard(News::Campaign(Box::new(campaign))));
        for key in ["Right", "Left", "Enter", "Right"] {
            driver.press(key).screen();
        }
    }
}

fn reads_back<T: FromStr + Display + PartialEq + Debug>(text: &str) {
    if let Ok(value) = text.parse::<T>() {
        assert_eq!(value.to_string().parse().ok(), Some(value));
    }
}

/// A run of each game that uses these tables and accepts them, or with none, of every game.
fn start_all(edited: &Content) -> Vec<Run> {
    let start = |setup: AnySetup| {
        let content = Arc::new(setup.content().edited(edited));
        let uses = |(name, _)| content.files().any(|file| file.0 == name);
        edited.files().all(uses).then_some(())?;
        Run::new(Header::unstored(setup, Seed(1), &content), content).ok()
    };
    AnySetup::with_every_table().filter_map(start).collect()
}

fn play_on(mut run: Run, check: impl Fn(&Run)) -> Run {
    // The coach and Duel's best player would take nearly all of a fuzzer's time.
    let is_quick = !matches!(run.game().id(), GameId::Scoundrel | GameId::Duel);
    let mut mind = Mind::new(if is_quick { Player::Best } else { Player::Greedy }, Seed(0));
    for _ in 0..MOVES_PLAYED {
        let Some(mv) = mind.choose(run.game()) else { break };
        run.play(mv).expect("a legal move");
        check(&run);
    }
    run
}

fn show(mut run: Run) {
    // Or the end screen would hide the board.
    run.undo().ok();
    let mut driver = Driver::homeless();
    driver.send(Msg::Heard(News::Resumed(Box::new(run))));
    Told::default().catch_up(driver.model());
    for key in ["l", "Ctrl+r"] {
        assert!(!driver.screen().contains(|c: char| c.is_control() && c != '\n'));
        driver.press(key);
    }
}
