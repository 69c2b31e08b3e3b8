//! The computer players that the measures use.

use std::fmt;

use scoundrel::internal::games::{Bots, Content, Run, play_out};
use scoundrel::internal::{Rng, Seed, Word};
use scoundrel::{Dungeon, Move, Outcome, ROOM_SIZE, Setup};

pub fn player(name: &str) -> impl FnMut(&Dungeon) -> Option<Move> + use<> {
    Dungeon::bot(Word::read(name).unwrap(), Seed(0))
}

/// A player who makes this percentage of its moves at random.
pub fn careless(name: &str, percent: i32, seed: u64) -> impl FnMut(&Dungeon) -> Option<Move> {
    let (mut player, mut rng) = (player(name), Rng::stream(Seed(seed), &[1]));
    move |dungeon| match rng.percent(percent) {
        true => rng.pick(&dungeon.legal_moves()).copied(),
        false => player(dungeon),
    }
}

/// A way to make a player of middling strength from the named ones.
#[derive(Clone, Copy)]
pub enum Style {
    /// This player, with this percentage of its moves at random.
    Careless(&'static str, i32),
    /// The coach, with this percentage of its rooms left to this player.
    Lapsing(&'static str, i32),
    /// The first player until the order is known, and then the second.
    Split(&'static str, &'static str),
}

type AnyPlayer = Box<dyn FnMut(&Dungeon) -> Option<Move>>;

impl Style {
    pub fn player(self, seed: u64) -> AnyPlayer {
        match self {
            Self::Careless(name, percent) => Box::new(careless(name, percent, seed)),
            Self::Lapsing(name, percent) => {
                let (mut coach, mut other) = (player("best"), player(name));
                let (mut rng, mut lapses) = (Rng::stream(Seed(seed), &[1]), false);
                Box::new(move |dungeon| {
                    if dungeon.room().count() == ROOM_SIZE {
                        lapses = rng.percent(percent);
                    }
                    if lapses { other(dungeon) } else { coach(dungeon) }
                })
            }
            Self::Split(first, second) => {
                let (mut first, mut second) = (player(first), player(second));
                Box::new(move |dungeon| {
                    let unseen = dungeon.deck_size() - dungeon.skipped().len();
                    if unseen > 1 { first(dungeon) } else { second(dungeon) }
                })
            }
        }
    }
}

impl fmt::Display for Style {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Careless(name, percent) => write!(f, "{name}, {percent}% of moves at random"),
            Self::Lapsing(name, percent) => write!(f, "best, {percent}% of rooms by {name}"),
            Self::Split(first, second) => write!(f, "{first}, with the ending by {second}"),
        }
    }
}

pub fn coach_wins(dungeon: Dungeon) -> bool {
    play_out(dungeon, player("best")).0.outcome() == Some(Outcome::Won)
}

pub fn run(setup: &Setup, seed: u64, player: impl FnMut(&Dungeon) -> Option<Move>) -> Run<Dungeon> {
    let mut run = Run::<Dungeon>::unstored(setup.clone(), Seed(seed), &Content::default()).unwrap();
    for mv in play_out(run.game().clone(), player).1 {
        run.play(mv).unwrap();
    }
    run
}

pub fn percent(part: usize, whole: usize) -> f64 {
    part as f64 * 100.0 / whole.max(1) as f64
}
