//! The invariants again, through `update` and the components, at any terminal size.

use proptest::prelude::*;
use proptest::sample::select;
use scoundrel::internal::{
    AnyGame, AnyMove, AnySetup, GameId, Model, Msg, Nav, News, Order, Seed, Session, Word, update,
};
use scoundrel::{Dungeon, Move};

use crate::invariants::{all_cards, rating, weapon_is_new};
use crate::support::{Home, any_setup, seeded};

fn any_size() -> impl Strategy<Value = (u16, u16)> {
    prop_oneof![(0..45u16, 0..14u16), (40..130u16, 12..45u16), (40..130u16, 12..45u16)]
}

fn any_msg() -> impl Strategy<Value = Msg> {
    let moves = select(vec![Msg::Engage, Msg::Engage, Msg::Skip, Msg::Barehanded, Msg::Confirm]);
    let others =
        select(vec![Msg::Pause, Msg::Help, Msg::Back, Msg::Nav(Nav::Left), Msg::Nav(Nav::Choose)]);
    prop_oneof![
        12 => moves,
        4 => prop_oneof![0..5usize, any::<usize>()].prop_map(Msg::SelectCard),
        1 => others,
        1 => any_size().prop_map(|(columns, rows)| Msg::Heard(News::Resized(columns, rows))),
    ]
}

fn table(model: &Model) -> Option<(Dungeon, Vec<AnyMove>)> {
    let run = &model.play()?.run;
    let AnyGame::Scoundrel(dungeon) = run.game() else { return None };
    Some((dungeon.clone(), run.moves().to_vec()))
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
    #![proptest_config(seeded(200))]

    #[test]
    fn no_messages_break_the_rules(setup in any_setup(), seed: u64, messages in proptest::collection::vec(any_msg(), 80)) {
        let start = Msg::Start(Order::new(AnySetup::Scoundrel(setup), None));
        let mut model = update(Model::new(Session::default(), Seed(seed)), start).0;
        for msg in messages {
            let (before, copy) = (table(&model), update(model.clone(), msg.clone()));
            let effects;
            (model, effects) = update(model, msg);
            prop_assert_eq!((&model, &effects), (&copy.0, &copy.1), "update is a function");
            let (Some((before, made)), Some((after, moves))) = (before, table(&model)) else { continue };
            prop_assert!(after.life() <= 20);
            prop_assert!(!moves.windows(2).any(|pair| pair == [AnyMove::Scoundrel(Move::Skip); 2]));
            prop_assert!(rating(&after) <= rating(&before) || weapon_is_new(&after));
            prop_assert_eq!(all_cards(&after), all_cards(&before));
            prop_assert!(moves.len() > made.len() || after == before);
        }
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn no_input_at_any_size_panics_or_draws_an_escape_code(luck: u64, first in select(GameId::ALL), inputs in proptest::collection::vec(any_input(), 100)) {
        let home = Home::new();
        let mut game = home.open(luck);
        if luck % 3 > 0 {
            game.send(Msg::Start(Order::new(AnySetup::usual(first), None)));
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
