//! The computer players that the measures use.

use scoundrel::internal::games::{Bots, Content, Run, play_out};
use scoundrel::internal::{Rng, Seed, Word};
use scoundrel::{Dungeon, Move, Outcome, Setup};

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
