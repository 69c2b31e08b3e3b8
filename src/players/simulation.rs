//! Computer players, and whole games played by them.

use strum::{Display, IntoStaticStr, VariantArray};

use crate::engine::any::{AnyGame, AnyMove};
use crate::engine::rng::{Rng, Seed};
use crate::games::crawl::bot::Crawler;
use crate::games::crawl::rules::Crawling;
use crate::games::duel::bot as duel;
use crate::games::duel::rules::Level;
use crate::games::expedition::bot as expedition;
use crate::games::scoundrel::bot::greedy;
use crate::games::scoundrel::coach::Coach;
use crate::games::scoundrel::rules::View;

/// A game still going after this many moves is counted as unfinished.
const MOST_MOVES: usize = 20_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Player {
    Random,
    Greedy,
    Best,
    Easy,
    Normal,
    Hard,
}

impl Player {
    /// Duel's levels have names of their own, which mean nothing in the other games.
    pub fn is_duel_level(self) -> bool {
        matches!(self, Self::Easy | Self::Normal | Self::Hard)
    }

    fn level(self) -> Level {
        match self {
            Self::Random | Self::Greedy | Self::Easy => Level::Easy,
            Self::Normal => Level::Normal,
            Self::Best | Self::Hard => Level::Hard,
        }
    }
}

pub struct Played {
    pub moves: Vec<AnyMove>,
    pub game: AnyGame,
}

/// A computer player of any game. Each is handed only what a person in its seat would know.
pub struct Mind {
    player: Player,
    coach: Coach,
    crawler: Crawler,
    /// Drives its own choices, and has nothing to do with the game's seed.
    whim: Rng,
    pub style: expedition::Style,
    /// Who has the second seat of a duel.
    pub opponent: Player,
}

impl Mind {
    pub fn new(player: Player, whim: Seed) -> Self {
        Self {
            player,
            coach: Coach::new(),
            crawler: Crawler::default(),
            whim: Rng::new(whim),
            style: expedition::Style::default(),
            opponent: player,
        }
    }

    pub fn choose(&mut self, game: &AnyGame) -> Option<AnyMove> {
        let is_opponent = matches!(game, AnyGame::Duel(duel) if duel.field.turn == 1);
        match (if is_opponent { self.opponent } else { self.player }, game) {
            (Player::Random, _) => self.whim.pick(&game.legal_moves()).copied(),
            (Player::Greedy, AnyGame::Scoundrel(dungeon)) => {
                greedy(&View::from(dungeon)).map(AnyMove::Scoundrel)
            }
            (_, AnyGame::Scoundrel(dungeon)) => self
                .coach
                .advise(&View::from(dungeon))
                .map(|advice| AnyMove::Scoundrel(advice.best())),
            (player, AnyGame::Caverns(Crawling(game)) | AnyGame::Keep(Crawling(game))) => self
                .crawler
                .choose(game.sight(), player == Player::Greedy)
                .map(|mv| AnyMove::crawl(game, mv)),
            (player, AnyGame::Duel(game)) => {
                duel::choose(game, player.level(), &mut self.whim).map(AnyMove::Duel)
            }
            (player, AnyGame::Expedition(game)) => {
                let style = if player == Player::Greedy {
                    expedition::Style { greed: expedition::Greed::All, ..self.style }
                } else {
                    self.style
                };
                expedition::choose(&game.imagine(self.whim.seed()), style).map(AnyMove::Expedition)
            }
        }
    }

    pub fn play(&mut self, mut game: AnyGame) -> Played {
        let mut moves = Vec::new();
        while moves.len() < MOST_MOVES && game.outcome().is_none() {
            let Some((mv, (next, _))) =
                self.choose(&game).and_then(|mv| Some((mv, game.play(mv).ok()?)))
            else {
                break;
            };
            moves.push(mv);
            game = next;
        }
        Played { moves, game }
    }
}

/// The seed of one game of a series, and the whim of its player.
pub fn seeds(series: Seed, number: u64) -> (Seed, Seed) {
    let mut rng = Rng::stream(series, &[number]);
    (Seed(rng.number()), Seed(rng.number()))
}

/// Wilson's 95% interval for a rate.
pub fn interval(wins: usize, games: usize) -> (f64, f64) {
    const Z: f64 = 1.96;
    let (wins, games) = (wins as f64, games.max(1) as f64);
    let spread = Z * (wins * (games - wins) / games + Z * Z / 4.0).sqrt();
    let bound =
        |sign: f64| ((wins + Z * Z / 2.0 + sign * spread) / (games + Z * Z)).clamp(0.0, 1.0);
    (bound(-1.0), bound(1.0))
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_interval_is_wilsons() {
        let (low, high) = super::interval(90, 100);
        assert_eq!(((low * 1000.0).round(), (high * 1000.0).round()), (826.0, 945.0));
    }
}
