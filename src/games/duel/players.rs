//! The computer players, the hint, and Duel's options for `scoundrel simulate`.

use std::sync::Arc;

use clap::Args;
use serde_json::json;
use strum::{IntoStaticStr, VariantArray};

use super::bot::{choose, series_duel};
use super::rules::{Duel, Level, Move, Tables};
use crate::engine::{Rng, Seed, Status, joined, same_word};
use crate::play::{
    Adviser, Bots, Explanation, Hint, Played, Report, Series, Simulation, one_of, play_out,
    random_move, seeds, totals,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Player {
    Random,
    Greedy,
    Best,
    Easy,
    Normal,
    Hard,
}

#[derive(Debug, Default, PartialEq, Args)]
#[group(skip)]
pub struct Options {
    /// The other player; random if left out. Seats alternate
    #[arg(long, ignore_case = true, value_parser = one_of::<Player>())]
    opponent: Option<Player>,
    /// The player's deck and the opponent's, as in Fang,Shell; every pairing if left out
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    pairing: Vec<String>,
}

impl Player {
    fn choose(self, duel: &Duel, rng: &mut Rng) -> Option<Move> {
        match self {
            Self::Random => random_move(duel, rng),
            Self::Greedy | Self::Easy => choose(duel, Level::Easy, rng),
            Self::Normal => choose(duel, Level::Normal, rng),
            Self::Best | Self::Hard => choose(duel, Level::Hard, rng),
        }
    }
}

impl Bots for Duel {
    type Player = Player;
    type Options = Options;

    const ADVISER: Option<Adviser<Self>> = Some(hint);

    fn bot(player: Player, seed: Seed) -> impl FnMut(&Self) -> Option<Move> {
        let mut rng = Rng::new(seed);
        move |duel| player.choose(duel, &mut rng)
    }

    fn computer_move(&self, rng: &mut Rng) -> Option<Move> {
        choose(self, self.computer_to_move()?, rng)
    }

    fn simulation(series: Series<Player>, options: Options) -> Result<Simulation, String> {
        let content = Tables::built_in_content().edited(&series.edited);
        let tables = Arc::new(Tables::read(&content).map_err(|faults| faults.to_string())?);
        let pairing = pairing(&options.pairing, &tables)?;
        let seats = [series.player, options.opponent.unwrap_or(Player::Random)];
        let play = move |number| {
            let (game_seed, bot_seed) = seeds(series.seed, number);
            let mut rng = Rng::new(bot_seed);
            let start = series_duel(&tables, pairing, game_seed, number);
            Played::of(&play_out(start, |duel| seats[duel.field.turn].choose(duel, &mut rng)).0)
        };
        Ok(Simulation { play: Box::new(play), report })
    }
}

fn hint(duel: &Duel) -> Option<Hint<Move>> {
    let best = choose(duel, Level::Hard, &mut Rng::new(Seed(0)))?;
    let side = &duel.field.sides[duel.field.turn];
    let name = &duel.tables.species(*side.hand.get(best.card)?).name;
    let verb = if side.lanes.contains(&None) { "place" } else { "equip" };
    let words = format!("The computer would {verb} {name} in the {} lane.", best.lane);
    Some(Hint { best, words, chances: Vec::new(), explanation: Explanation::default() })
}

fn pairing(names: &[String], tables: &Tables) -> Result<Option<[usize; 2]>, String> {
    let find = |name: &String| tables.decks.iter().position(|deck| same_word(&deck.0, name));
    match names.iter().map(find).collect::<Vec<_>>()[..] {
        [] => Ok(None),
        [Some(first), Some(second)] => Ok(Some([first, second])),
        _ => Err(format!(
            "--pairing takes two of: {}",
            joined(tables.decks.iter().map(|deck| &deck.0), ", ")
        )),
    }
}

fn report(player: &str, duels: &[Played]) -> Report {
    // The player starts the even duels, so the starter wins those won and the odd ones lost.
    let starter_results = [Status::Won, Status::Lost].into_iter().cycle();
    let starter_wins =
        duels.iter().zip(starter_results).filter(|(duel, result)| duel.status == *result).count();
    let decided =
        duels.iter().filter(|duel| matches!(duel.status, Status::Won | Status::Lost)).count();
    let mut report = totals(player, duels);
    report.json["starter_wins"] = json!(starter_wins);
    report
        .lines
        .insert(1, format!("Of {decided} decided duels, the starting seat won {starter_wins}."));
    report
}
