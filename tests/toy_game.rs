//! A whole game that the program does not know, to show what a new one takes: count to ten by
//! ones and threes without passing it.

use std::fmt;

use proptest::prelude::*;
use scoundrel::Dungeon;
use scoundrel::internal::action::{EXIT, HELP, UNDO};
use scoundrel::internal::{
    Action, Board, Bots, Canvas, Cmd, Content, Driver, Ending, Faults, Game, GameEvent, GameId,
    Games, Impossible, Keys, MenuEntry, Mood, MsgOf, NoChoices, NoOptions, Page, PlayMsg, Rules,
    Run, Scene, Scope, Seed, Session, Status, Tactics, Term, Text, entry,
};
use tuirealm::ratatui::layout::Rect;

use crate::contract::{any_actions, keeps_the_contract};
use crate::support::{Home, seeded, shows};

#[derive(Debug, Clone, PartialEq)]
struct Count(u8);

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "The count is {}.", self.0)
    }
}

#[rustfmt::skip]
impl GameEvent for Count {
    fn mood(&self) -> Mood { Mood::Neutral }
    fn reveals(&self) -> bool { false }
}

#[rustfmt::skip]
impl Rules for Count {
    const ID: GameId = GameId::new("ten");
    const TITLE: &'static str = "Ten";
    type Setup = ();
    type Move = u8;
    type Event = Self;
    type Refusal = Impossible;
    type Saved = u8;

    fn start((): &(), _: Seed, _: &Content) -> Result<Self, Faults> { Ok(Self(0)) }
    fn legal_moves(&self) -> Vec<u8> { if self.0 < 10 { vec![1, 3] } else { Vec::new() } }
    fn play(&self, step: u8) -> Result<(Self, Vec<Self>), Impossible> {
        Impossible::unless(self.legal_moves().contains(&step), "there is no such step")?;
        Ok((Self(self.0 + step), vec![Self(self.0 + step)]))
    }
    fn outcome(&self) -> Option<Ending> {
        let status = if self.0 == 10 { Status::Won } else { Status::Lost };
        (self.0 >= 10).then_some(Ending { status, cause: None })
    }
    fn tally(&self) -> Vec<Term> { vec![Term::new("Count", self.0)] }
    fn whereabouts(&self) -> String { format!("at {}", self.0) }
    fn save(&self) -> u8 { self.0 }
    fn load(&self, count: u8) -> Result<Self, Impossible> { Ok(Self(count)) }
    fn mode((): &()) -> String { "plain".into() }
}

#[rustfmt::skip]
impl Text for Count {
    fn help((): &()) -> Vec<Page> { vec![Page::new("Rules", &[("Goal", "Land on ten.")])] }
    fn look(&self) -> Vec<String> { vec![self.to_string()] }
}

#[rustfmt::skip]
impl Bots for Count {
    type Player = Tactics;
    type Options = NoOptions;
    fn bot(_: Tactics, _: Seed) -> impl FnMut(&Self) -> Option<u8> { |_| Some(1) }
}

const ONE: Action = Action::new("ten.one", &["o"], "Add one");
const THREE: Action = Action::new("ten.three", &["t"], "Add three");

#[derive(Debug, Clone, Default, PartialEq)]
struct Slate;

#[rustfmt::skip]
impl Board for Slate {
    type Rules = Count;
    type Msg = u8;

    fn keys(&self, _: &Count) -> Keys<MsgOf<Self>> {
        let own = [(ONE, "one", PlayMsg::Board(1)), (THREE, "three", PlayMsg::Board(3))];
        let usual = [(UNDO, "undo", PlayMsg::Undo), (EXIT, "menu", PlayMsg::Back), (HELP, "help", PlayMsg::Help)];
        Keys::on("the slate", own.into_iter().chain(usual)).in_help_as("Controls")
    }
    fn scopes() -> Vec<Scope> { vec![Self.keys(&Count(0)).scope()] }
    fn update(self, _: &Run<Count>, step: u8, _: &Session) -> (Self, Option<Cmd>) { (self, Some(Self::move_cmd(step))) }
    fn view(_: Option<&Self>, scene: &Scene<Count>, canvas: &mut Canvas<u8>, area: Rect) {
        canvas.text(area, scene.run.game().to_string());
    }
}

impl Game for Count {
    type Board = Slate;
    type Form = NoChoices<Self>;
    const MENU: MenuEntry = MenuEntry { picture: "Ten", note: "a toy", about: "Count to ten." };
}

const GAMES: Games = Games(&[entry::<Dungeon>(), entry::<Count>()]);

#[test]
fn it_is_played_saved_resumed_and_replayed_through_the_real_shell() {
    let home = Home::with_config("name = \"Ada\"\n[keys.ten]\none = \"x\"");
    let open = |seed| Driver::new(GAMES, home.path(), seed);
    let mut game = open(1);
    shows(game.choose("More games").choose("Ten").press("Enter t x x u"), "The count is 4.");
    shows(game.press("?"), "Land on ten.");
    shows(game.press("Right"), "x Add one");
    shows(game.press("Esc Esc"), "Ten, plain, at 4");
    game.press("Enter t");
    // As after `kill -9`.
    drop(game);
    shows(open(2).press("Enter t"), "Your first score in this mode.");

    let mut game = open(3);
    shows(game.press("h"), "[Ten plain]");
    shows(game.press("Enter Right Right"), "The count is 4.");
    shows(game.press("End"), "The count is 10.");
}

proptest! {
    #![proptest_config(seeded(10))]

    #[test]
    fn it_keeps_the_contract(actions in any_actions()) {
        keeps_the_contract::<Count>((), 0, &actions);
    }
}
