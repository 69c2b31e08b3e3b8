//! The computer players, the hint, and Duel's options for `scoundrel simulate`.

use std::sync::Arc;

use clap::Args;
use serde_json::json;
use strum::{IntoStaticStr, VariantArray};

use super::bot::{choose, simulated_duel};
use super::options::deck_named;
use super::rules::{Contest, Duel, Level, Move, Setup, Tables};
use crate::coach::hint::Hint;
use crate::engine::{
    Bots, Played, Report, Request, Rng, Rules, Seed, Simulation, Status, play_out, random_move,
    seeds, simulation_of, totals,
};
use crate::games::one_of;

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

#[derive(Debug, Clone, Default, PartialEq, Args)]
#[group(skip)]
#[command(next_help_heading = "Duel")]
pub struct Options {
    /// The other player; random if left out. Seats alternate
    #[arg(long, ignore_case = true, value_parser = one_of::<Player>())]
    opponent: Option<Player>,
    /// The player's deck and the opponent's, as in Fang,Shell; every pairing if left out
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    pairing: Vec<String>,
    /// Play gauntlets with this deck; one that beats every opponent is a win
    #[arg(long, value_name = "DECK", conflicts_with_all = ["opponent", "pairing"])]
    gauntlet: Option<String>,
    /// In the gauntlet, make each swap at random
    #[arg(long, requires = "gauntlet")]
    random_draft: bool,
}

/// One duel of a series.
struct DuelResult {
    played: Played,
    turns: usize,
    /// The turns that equipped a card from the hand.
    equips: usize,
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

    fn bot(player: Player, seed: Seed) -> impl FnMut(&Self) -> Option<Move> {
        let mut rng = Rng::new(seed);
        move |duel| player.choose(duel, &mut rng)
    }
}

pub fn simulation(request: Request<Player>, options: Options) -> Result<Simulation, String> {
    let content = Tables::built_in_content().edited(&request.edited);
    let tables = Arc::new(Tables::read(&content).map_err(|faults| faults.to_string())?);
    if let Some(deck) = &options.gauntlet {
        let setup = Setup { contest: Contest::Gauntlet, decks: [deck_named(deck, &tables)?, 0] };
        let (player, drafts_at_random) = (request.player, options.random_draft);
        let bot = move |seed| gauntlet_bot(player, drafts_at_random, seed);
        return Ok(simulation_of::<Duel, _>(setup, &request, bot));
    }
    let pairing = match &options.pairing[..] {
        [] => None,
        [ours, theirs] => Some([deck_named(ours, &tables)?, deck_named(theirs, &tables)?]),
        _ => return Err("--pairing takes two decks, as in Fang,Shell".to_owned()),
    };
    let seats = [request.player, options.opponent.unwrap_or(Player::Random)];
    let play = move |number| {
        let (game_seed, bot_seed) = seeds(request.seed, number);
        let mut rng = Rng::new(bot_seed);
        let start = simulated_duel(&tables, pairing, game_seed, number);
        let mut equips = 0;
        let (end, moves) = play_out(start, |duel| {
            equips += usize::from(!duel.field.sides[duel.field.turn].lanes.contains(&None));
            seats[duel.field.turn].choose(duel, &mut rng)
        });
        Ok(DuelResult { played: Played::of(&end), equips, turns: moves.len() })
    };
    Ok(Simulation::new(play, report))
}

pub fn computer_move(duel: &Duel, seed: Seed) -> Option<Move> {
    choose(duel, duel.computer_to_move()?, &mut Rng::new(seed))
}

/// Plays both seats: each opponent keeps its own level.
fn gauntlet_bot(
    player: Player,
    drafts_at_random: bool,
    seed: Seed,
) -> impl FnMut(&Duel) -> Option<Move> {
    let mut rng = Rng::new(seed);
    move |duel| match duel.computer_to_move() {
        Some(level) => choose(duel, level, &mut rng),
        None if drafts_at_random && !duel.offers().is_empty() => {
            let mut swaps = duel.legal_moves();
            swaps.retain(|&mv| mv != Move::Next);
            rng.pick(&swaps).copied()
        }
        None => player.choose(duel, &mut rng),
    }
}

pub fn hint(duel: &Duel) -> Option<Hint<Move>> {
    let best = choose(duel, Level::Hard, &mut Rng::new(Seed(0)))?;
    let name = |kind| &duel.tables.species(kind).name;
    let side = &duel.field.sides[duel.field.turn];
    let advice = match best {
        Move::Place(placement) => {
            let verb = if side.lanes.contains(&None) { "place" } else { "equip" };
            format!(
                "{verb} {} in the {} lane",
                name(*side.hand.get(placement.card)?),
                placement.lane
            )
        }
        Move::Swap { offer, old } => {
            let swap = duel.swap(offer, old)?;
            format!("take {} for {}", name(swap.new), name(swap.old))
        }
        Move::Next => "go on with the deck as it is".to_owned(),
    };
    let words = format!("The computer would {advice}.");
    Some(Hint::in_words(best, words))
}

fn report(player: &str, results: &[DuelResult]) -> Report {
    let duels: Vec<_> = results.iter().map(|duel| duel.played).collect();
    // The player starts every other duel, beginning with the first. In the rest, the starting seat
    // wins when the player loses.
    let starter_results = [Status::Won, Status::Lost].into_iter().cycle();
    let starter_wins =
        duels.iter().zip(starter_results).filter(|(duel, result)| duel.status == *result).count();
    let decided =
        duels.iter().filter(|duel| matches!(duel.status, Status::Won | Status::Lost)).count();
    let mut report = totals(player, &duels);
    report.json["starter_wins"] = json!(starter_wins);
    report
        .lines
        .insert(1, format!("Of {decided} decided duels, the starting seat won {starter_wins}."));
    let equips: usize = results.iter().map(|duel| duel.equips).sum();
    let turns: usize = results.iter().map(|duel| duel.turns).sum();
    let share = equips as f64 / turns.max(1) as f64;
    report.json["equip_rate"] = json!(share);
    report.lines.push(format!("{:.1}% of turns equipped from the hand.", share * 100.0));
    report
}
