//! Whole games played by the computer, and the report on a series of them.

use std::sync::OnceLock;

use rayon::prelude::*;
use serde_json::{Value, json};
use strum::{IntoStaticStr, VariantArray};

use super::chance::interval;
use super::content::{Content, Faults};
use super::rng::{Rng, Seed};
use super::rules::{Data, Rules, Status};
use super::text::Word;

/// The players that most games have. `Careless` is `Best` without its tactics.
#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Tactics {
    Random,
    Greedy,
    Careless,
    Best,
}

/// A game's computer players. Their effort is counted in positions and never in seconds, so the same
/// seed gives the same moves.
pub trait Bots: Rules {
    /// What `--player` can name. One of its words is `best`.
    type Player: Word + Data;

    /// A player who uses only what a person in its seat would know. The seed drives its own
    /// choices, and has nothing to do with the game's.
    fn bot(player: Self::Player, seed: Seed) -> impl FnMut(&Self) -> Option<Self::Move>;
}

/// A game still going after this many moves is counted as unfinished.
pub const MOST_MOVES: usize = 20_000;

/// What `scoundrel simulate` was asked for, in any game.
pub struct Request<Player> {
    pub player: Player,
    pub seed: Seed,
    /// The player's own content tables.
    pub edited: Content,
}

/// A series that is ready to be played. It is a closure, so that each game can collect results of
/// its own type for its report.
pub struct Simulation(Box<PlayAll>);

type PlayAll = dyn FnOnce(&str, usize, &(dyn Fn() + Sync)) -> Result<Report, Faults> + Send;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Played {
    /// An unfinished game counts as abandoned.
    pub status: Status,
    pub score: i64,
}

impl Played {
    pub fn of(game: &impl Rules) -> Self {
        let status = game.outcome().map_or(Status::Abandoned, |ending| ending.status);
        Self { status, score: game.total() }
    }
}

pub struct Report {
    pub lines: Vec<String>,
    pub json: Value,
}

impl Simulation {
    /// `play` plays the game with a given number. `report` gets the player's name and every result.
    pub fn new<Outcome: Send + Sync + 'static>(
        play: impl Fn(usize) -> Result<Outcome, Faults> + Send + Sync + 'static,
        report: fn(&str, &[Outcome]) -> Report,
    ) -> Self {
        Self(Box::new(move |player, games, on_played| {
            let results: Vec<_> = (0..games).map(|_| OnceLock::new()).collect();
            in_parallel(games, &|number| {
                results[number].get_or_init(|| play(number));
                on_played();
            });
            let played: Result<Vec<_>, _> =
                results.into_iter().filter_map(OnceLock::into_inner).collect();
            Ok(report(player, &played?))
        }))
    }

    /// Plays on the threads of the current pool. The report does not depend on their number.
    pub fn run(
        self,
        player: &str,
        games: usize,
        on_played: &(dyn Fn() + Sync),
    ) -> Result<Report, Faults> {
        self.0(player, games, on_played)
    }
}

/// Not generic, because each use of rayon is slow to compile.
fn in_parallel(count: usize, work: &(dyn Fn(usize) + Sync)) {
    (0..count).into_par_iter().with_max_len(1).for_each(work);
}

/// A series in which every game has the same setup, with the usual report.
pub fn simulation_of<G: Bots, Bot: FnMut(&G) -> Option<G::Move>>(
    setup: G::Setup,
    request: &Request<G::Player>,
    bot: impl Fn(Seed) -> Bot + Send + Sync + 'static,
) -> Simulation {
    let play = move |game, seed| Played::of(&play_out(game, bot(seed)).0);
    simulation_with(setup, request, play, totals)
}

/// The same with a report of the game's own. `play` is given a new game and its player's seed.
pub fn simulation_with<G: Bots, Outcome: Send + Sync + 'static>(
    setup: G::Setup,
    request: &Request<G::Player>,
    play: impl Fn(G, Seed) -> Outcome + Send + Sync + 'static,
    report: fn(&str, &[Outcome]) -> Report,
) -> Simulation {
    let content = G::content(&setup).edited(&request.edited);
    let series_seed = request.seed;
    let play_one = move |number| {
        let (game_seed, bot_seed) = seeds(series_seed, number);
        Ok(play(G::start(&setup, game_seed, &content)?, bot_seed))
    };
    Simulation::new(play_one, report)
}

pub fn random_move<R: Rules>(game: &R, rng: &mut Rng) -> Option<R::Move> {
    rng.pick(&game.legal_moves()).copied()
}

/// The seed of one game of a series, and that of its player.
pub fn seeds(series: Seed, number: usize) -> (Seed, Seed) {
    let mut rng = Rng::stream(series, &[number as u64]);
    (Seed(rng.number()), Seed(rng.number()))
}

/// Lets a bot play to the end. Returns the last position and the moves that led to it.
pub fn play_out<R: Rules>(
    mut game: R,
    mut bot: impl FnMut(&R) -> Option<R::Move>,
) -> (R, Vec<R::Move>) {
    let mut moves = Vec::new();
    while moves.len() < MOST_MOVES
        && game.outcome().is_none()
        && let Some(mv) = bot(&game)
        && let Ok((next, _)) = game.play(mv)
    {
        moves.push(mv);
        game = next;
    }
    (game, moves)
}

/// The usual report: the win rate with its interval, the mean score, and the other endings.
pub fn totals(player: &str, played: &[Played]) -> Report {
    let games = played.len();
    let with_status = |status| played.iter().filter(|game| game.status == status).count();
    let wins = with_status(Status::Won);
    let draws = with_status(Status::Drawn);
    let retreats = with_status(Status::Retreated);
    let unfinished = with_status(Status::Abandoned);
    let mean = played.iter().map(|game| game.score).sum::<i64>() as f64 / games as f64;
    let rate = wins as f64 / games as f64;
    let (low, high) = interval(wins, games);
    let json = json!({
        "games": games, "wins": wins, "losses": with_status(Status::Lost), "draws": draws,
        "retreats": retreats, "unfinished": unfinished, "win_rate": rate, "interval": [low, high],
        "mean_score": mean, "starter_wins": null,
    });
    let [rate, low, high] = [rate, low, high].map(|fraction| format!("{:.1}", fraction * 100.0));
    let mut lines = vec![format!(
        "{player} won {wins} of {games}: {rate}% (95% interval {low} to {high}). Mean score {mean:.1}."
    )];
    for (number, what) in [(draws, "drawn"), (retreats, "retreated"), (unfinished, "unfinished")] {
        if number > 0 {
            lines.push(format!("{number} {what}."));
        }
    }
    Report { lines, json }
}
