//! The invariants again, through `update` and the components, at any terminal size.

use std::cell::RefCell;
use std::cmp::Ordering;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::TestRunner;
use scoundrel::internal::{
    ALL, AnyMsg, AppMsg, Driver, Place, PlayMsg, QuestionMsg, TableMsg, update,
};
use scoundrel::{Deck, Dungeon, Kind, Move};

use crate::rules::invariants::{all_cards, rating, weapon_is_new};
use crate::support::{Home, any_setup, seeded, start};

fn any_size() -> impl Strategy<Value = (u16, u16)> {
    prop_oneof![(0..45u16, 0..14u16), (40..130u16, 12..45u16), (40..130u16, 12..45u16)]
}

type RunMsg = PlayMsg<TableMsg, Dungeon>;

fn any_msg() -> impl Strategy<Value = RunMsg> {
    let place = prop_oneof![
        select(vec![Place::Previous, Place::Next]),
        prop_oneof![0..5usize, any::<usize>()].prop_map(Place::At),
    ];
    prop_oneof![
        12 => Just(PlayMsg::Board(TableMsg::Engage)),
        4 => select(vec![TableMsg::Skip, TableMsg::Barehanded]).prop_map(PlayMsg::Board),
        6 => place.prop_map(|place| PlayMsg::Board(TableMsg::SelectCard(place))),
        1 => select(vec![TableMsg::Pause, TableMsg::Help]).prop_map(PlayMsg::Board),
        2 => Just(PlayMsg::Undo),
        3 => Just(PlayMsg::Redo),
    ]
}

/// How often the games of the message property did what the invariants are about.
#[derive(Debug, Default)]
struct Reached {
    undos: usize,
    redos: usize,
    skips: usize,
    falls_of_rating: usize,
    sixth_rooms: usize,
    endings: usize,
}

/// Sends the messages, and checks each position that they lead to.
fn check_messages(driver: &mut Driver, messages: Vec<RunMsg>, reached: &mut Reached) {
    let mut furthest = 0;
    for msg in messages {
        let Some(before) = driver.run::<Dungeon>().cloned() else { break };
        let [once, twice] = [(); 2]
            .map(|()| update(driver.model().clone(), AppMsg::Screen(AnyMsg::new(msg.clone()))).0);
        assert_eq!(once, twice, "update is a function");
        driver.send(msg.clone()).send(QuestionMsg::Yes);
        if driver.model().overlay.is_some() {
            driver.send(AppMsg::Back);
        }
        let Some(run) = driver.run::<Dungeon>() else { break };
        let after = run.game();
        assert!(after.life() <= 20);
        assert!(!run.moves().windows(2).any(|pair| pair == [Move::Skip; 2]));
        assert_eq!(all_cards(after), all_cards(before.game()));
        match run.moves().len().cmp(&before.moves().len()) {
            Ordering::Equal => {
                assert_eq!(after, before.game(), "what makes no move changes no card")
            }
            Ordering::Greater => {
                assert!(rating(after) <= rating(before.game()) || weapon_is_new(after))
            }
            Ordering::Less => {
                assert_eq!(&after.play(run.next_move().unwrap()).unwrap().0, before.game());
                reached.undos += 1;
            }
        }
        let has_moved = run.moves().len() > before.moves().len();
        reached.redos += usize::from(has_moved && msg == PlayMsg::Redo);
        reached.skips += usize::from(has_moved && run.moves().last() == Some(&Move::Skip));
        reached.falls_of_rating += usize::from(has_moved && rating(after) < rating(before.game()));
        furthest = furthest.max(after.room_number());
    }
    reached.sixth_rooms += usize::from(furthest >= 6);
    reached.endings += usize::from(driver.run::<Dungeon>().is_none());
}

#[test]
fn no_messages_break_the_rules() {
    let config = seeded(100);
    let games = config.cases as usize;
    let reached = RefCell::new(Reached::default());
    let inputs = (any_setup(), any::<u64>(), any::<bool>(), prop::collection::vec(any_msg(), 120));
    let checked = TestRunner::new(config).run(&inputs, |(setup, seed, gentle, messages)| {
        // Without its strongest monsters, a dungeon lets random play get far.
        let whole = Dungeon::new(&setup, seed);
        let weak = whole
            .room()
            .chain(whole.deck())
            .filter(|card| card.kind() != Kind::Monster || card.value() < 8);
        let setup =
            if gentle { setup.with_life(20).with_deck(Deck::new(weak).unwrap()) } else { setup };
        let mut driver = Driver::homeless(ALL);
        check_messages(
            start::<Dungeon>(&mut driver, &setup, None),
            messages,
            &mut reached.borrow_mut(),
        );
        Ok(())
    });
    checked.unwrap();
    let reached = reached.into_inner();
    let Reached { undos, redos, skips, falls_of_rating, sixth_rooms, endings } = reached;
    let fewest = [undos, redos, skips, falls_of_rating, sixth_rooms, endings].into_iter().min();
    assert!(fewest >= Some(games / 5), "the games did not get far: {reached:?}");
}

#[derive(Debug, Clone)]
enum Input {
    Key(&'static str),
    Click(u16, u16),
    Resize((u16, u16)),
    Paste(String),
    Wait(u64),
}

fn any_input() -> impl Strategy<Value = Input> {
    let keys = "Enter Enter Enter Enter Enter Down Down Down Up Left Right Esc Space Tab Backspace PageDown \
                1 2 3 4 y y n b s p ? h u a c d g l o . > e i m r v w x 李 Ctrl+r";
    prop_oneof![
        30 => select(keys.split_whitespace().collect::<Vec<_>>()).prop_map(Input::Key),
        4 => (0..100u16, 0..30u16).prop_map(|(column, row)| Input::Click(column, row)),
        2 => any_size().prop_map(Input::Resize),
        1 => ".{0,80}".prop_map(Input::Paste),
        1 => (0..400u64).prop_map(Input::Wait),
    ]
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn no_input_at_any_size_panics_or_draws_an_escape_code(seed: u64, first in 0..ALL.0.len(), inputs in proptest::collection::vec(any_input(), 100)) {
        let home = Home::new();
        let mut game = home.open(seed);
        if seed % 3 > 0 {
            game.send(AppMsg::NewGame(ALL.0[first].id(), None));
        }
        for input in inputs {
            match input {
                Input::Key(key) => game.press(key),
                Input::Click(column, row) => game.click(column, row),
                Input::Resize((columns, rows)) => game.resize(columns, rows),
                Input::Paste(text) => game.paste(&text),
                Input::Wait(millis) => game.wait(millis),
            };
            prop_assert!(!game.screen().contains(|c: char| c.is_control() && c != '\n'));
        }
    }
}
