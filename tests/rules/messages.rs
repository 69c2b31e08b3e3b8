//! The Elm loop: the invariants again through the table's `update`, answers that come late, and any
//! input at any size of terminal.

use std::cell::RefCell;
use std::cmp::Ordering;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::TestRunner;
use scoundrel::internal::app::{
    Dialog, Effect, Model, Msg, Page, PageMsg, Route, Selection, Session, Table, TableMsg, Wanted,
    update, update_table, work,
};
use scoundrel::internal::games::{Content, Entry, Game, GameRun, Run};
use scoundrel::internal::{Seed, Word};
use scoundrel::{Deck, Dungeon, Kind, Move, Setup};

use crate::rules::invariants::{all_cards, rating, weapon_is_new};
use crate::support::driver::Driver;
use crate::support::{Home, any_setup, seeded};

fn any_size() -> impl Strategy<Value = (u16, u16)> {
    prop_oneof![(0..45u16, 0..14u16), (40..130u16, 12..45u16), (40..130u16, 12..45u16)]
}

fn any_msg() -> impl Strategy<Value = TableMsg> {
    let selection = prop_oneof![
        select(vec![Selection::Previous, Selection::Next]),
        prop_oneof![0..5usize, any::<usize>()].prop_map(Selection::At),
    ];
    prop_oneof![
        12 => Just(TableMsg::Engage),
        4 => select(vec![TableMsg::Skip, TableMsg::Barehanded]),
        6 => selection.prop_map(TableMsg::SelectCard),
        1 => select(vec![TableMsg::Pause, TableMsg::Help]),
        2 => Just(TableMsg::Undo),
        3 => Just(TableMsg::Redo),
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

/// Updates a table twice alike, and says yes to any question. Returns the effects too.
fn updated(table: &Table, msg: TableMsg, session: &Session) -> (Table, Vec<Effect>) {
    let (next, out) = update_table(table.clone(), msg.clone(), session);
    let (next_again, out_again) = update_table(table.clone(), msg, session);
    assert_eq!((&next, &out), (&next_again, &out_again), "update is a function");
    match out.dialog {
        Some(Dialog::Question(question)) => {
            assert_eq!(
                (&next.play.run, out.effects),
                (&table.play.run, Vec::new()),
                "it only asks"
            );
            updated(&next, question.on_yes, session)
        }
        _ => (next, out.effects),
    }
}

/// Sends the messages, and checks each position and each effect that they lead to.
fn check_messages(
    mut table: Table,
    session: &Session,
    messages: Vec<TableMsg>,
    reached: &mut Reached,
) {
    let mut journal = GameRun::from(table.play.run.clone()).journal();
    journal.entries.push(Entry::Name(table.play.run.name().to_owned()));
    let mut furthest = 0;
    for msg in messages {
        let before = table.play.run.clone();
        let effects;
        (table, effects) = updated(&table, msg.clone(), session);
        let run = &table.play.run;
        let after = run.game();
        assert!(after.life() <= 20);
        assert!(!run.moves().windows(2).any(|pair| pair == [Move::Skip; 2]));
        assert_eq!(all_cards(after), all_cards(before.game()));
        let mut expected = Vec::new();
        match run.moves().len().cmp(&before.moves().len()) {
            Ordering::Equal => {
                assert_eq!(after, before.game(), "what makes no move changes no card")
            }
            Ordering::Greater => {
                assert!(rating(after) <= rating(before.game()) || weapon_is_new(after));
                let mv = *run.moves().last().unwrap();
                expected.push(Effect::Append(before.clone().play(mv).unwrap()));
                reached.redos += usize::from(msg == TableMsg::Redo);
                reached.skips += usize::from(mv == Move::Skip);
                reached.falls_of_rating += usize::from(rating(after) < rating(before.game()));
            }
            Ordering::Less => {
                assert_eq!(&after.play(run.next_move().unwrap()).unwrap().0, before.game());
                expected.push(Effect::Append(vec![Entry::Undo { millis: 0 }]));
                reached.undos += 1;
            }
        }
        if after.outcome().is_some() {
            expected.push(Effect::Finish(Box::new(run.record(session.now.date))));
        }
        assert_eq!(effects, expected);
        if let Some(Effect::Append(entries)) = effects.into_iter().next() {
            journal.entries.extend(entries);
        }
        furthest = furthest.max(after.room_number());
        if after.outcome().is_some() {
            reached.endings += 1;
            break;
        }
    }
    reached.sixth_rooms += usize::from(furthest >= 6);
    let run = table.play.run;
    assert_eq!(Run::restore(run.setup().clone(), journal), Ok(run), "the effects are its journal");
}

#[test]
fn no_messages_break_the_rules() {
    let config = seeded(100);
    let session = Driver::homeless().model().session.clone();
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
        let run = Run::unstored(setup, Seed(seed), &Content::default()).unwrap();
        let (table, _) = Table::open(run, false, &session);
        check_messages(table, &session, messages, &mut reached.borrow_mut());
        Ok(())
    });
    checked.unwrap();
    let reached = reached.into_inner();
    let Reached { undos, redos, skips, falls_of_rating, sixth_rooms, endings } = reached;
    let fewest = [undos, redos, skips, falls_of_rating, sixth_rooms, endings].into_iter().min();
    assert!(fewest >= Some(games / 5), "the games did not get far: {reached:?}");
}

/// The Model at a table with this deck, with no runtime around it.
fn at_table(deck: &str) -> Model {
    Home::new().deal(deck).model().clone()
}

fn go(model: Model, route: Route) -> (Model, Vec<Effect>) {
    update(model, Msg::Go(route))
}

/// What the runtime would answer to the last of these effects.
fn answer_to(mut effects: Vec<Effect>) -> Msg {
    let Some(Effect::Compute(job)) = effects.pop() else { panic!("no job in {effects:?}") };
    Msg::Answer(work(job).unwrap())
}

#[test]
fn one_call_of_the_root_update_makes_a_move() {
    let engage = Some(PageMsg::Table(TableMsg::Engage));
    let (model, effects) =
        update(at_table("5S 2H 3H 4H 6S"), Msg::Key("Enter".parse().unwrap(), engage));
    let Page::Table(table) = model.page else { panic!("no table") };
    assert_eq!(table.play.game().life(), 15);
    assert_eq!(effects, [Effect::Append(vec![Entry::Move { text: "5S".into(), millis: 0 }])]);
}

#[test]
fn a_late_hint_is_dropped() {
    let press = |model, msg| update(model, Msg::Input(PageMsg::Table(msg)));
    let (asking, effects) = press(at_table("5S 2H 3H 4H 6S"), TableMsg::Hint);
    let hint = answer_to(effects);
    assert_ne!(update(asking.clone(), hint.clone()).0, asking, "in time, it is shown");
    let (moved, _) = press(asking, TableMsg::Engage);
    for later in [moved, at_table("6S 2H 3H 4H 5S")] {
        assert_eq!(update(later.clone(), hint.clone()), (later, Vec::new()));
    }
}

#[test]
fn a_late_deal_does_not_start_on_a_new_page_of_the_same_kind() {
    let deal = |seed| Route::Deal(Wanted::Game(Setup::default(), Some(Seed(seed))));
    let (first, effects) = go(Driver::homeless().model().clone(), deal(1));
    let late = answer_to(effects);
    let (second, effects) = go(go(first, Route::Back).0, deal(2));
    assert_eq!(update(second.clone(), late), (second.clone(), Vec::new()));
    let (playing, _) = update(second, answer_to(effects));
    assert_eq!(playing.page.run().unwrap().header().seed, Seed(2));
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
    fn no_input_at_any_size_panics_or_draws_an_escape_code(seed: u64, first in 0..Game::ALL.len(), inputs in proptest::collection::vec(any_input(), 100)) {
        let home = Home::new();
        let mut game = home.open(seed);
        if seed % 3 > 0 {
            game.go(Route::play_usual(Game::ALL[first], None));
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
