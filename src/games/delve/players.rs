//! The players that `scoundrel simulate` offers for Delve, and its report on them.

use itertools::Itertools;

use super::bot::{Bot, Shopping};
use super::options::Options;
use super::rules::{Delve, Move, Tables, WARE_SETS};
use crate::bot::players::Player;
use crate::engine::{
    Bots, Played, Report, Request, Seed, Simulation, Status, joined, play_out, simulation_with,
    totals,
};

impl Bots for Delve {
    type Player = Player;

    fn bot(player: Player, seed: Seed) -> impl FnMut(&Self) -> Option<Move> {
        let mut bot = Bot::new(player, Shopping::Best, seed);
        move |delve| bot.choose(delve)
    }
}

pub fn simulation(request: &Request<Player>, options: &Options) -> Result<Simulation, String> {
    let tables = Tables::among(&request.edited).map_err(|faults| faults.to_string())?;
    let setup = options.choice(&request.edited)?.setup(WARE_SETS, &tables);
    let player = request.player;
    let play = move |delve: Delve, seed| {
        let (end, _) = play_out(delve, Delve::bot(player, seed));
        (Played::of(&end), end.floor_number())
    };
    Ok(simulation_with(setup, request, play, report))
}

/// The usual report, and the floors on which the lost runs ended.
fn report(player: &str, runs: &[(Played, usize)]) -> Report {
    let played: Vec<_> = runs.iter().map(|&(played, _)| played).collect();
    let mut report = totals(player, &played);
    let lost = runs.iter().filter(|(played, _)| played.status == Status::Lost);
    let deaths = lost.map(|&(_, floor)| floor).counts();
    let last = deaths.keys().copied().max().unwrap_or(0);
    let by_floor: Vec<_> =
        (1..=last).map(|floor| deaths.get(&floor).copied().unwrap_or(0)).collect();
    if !by_floor.is_empty() {
        report
            .lines
            .push(format!("Deaths on each floor from the first: {}.", joined(&by_floor, ", ")));
    }
    report.json["deaths_by_floor"] = by_floor.into();
    report
}
