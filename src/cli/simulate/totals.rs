//! What a series of games came to.

use std::io::Write;

use serde_json::json;

use crate::cli::args::Simulate;
use crate::cli::output::{self, Done};
use crate::engine::any::GameId;
use crate::engine::rules::Status;
use crate::engine::text::Word;
use crate::players::simulation::interval;

#[derive(Default)]
pub struct Totals {
    /// By status. An unfinished game counts as abandoned.
    statuses: [usize; Status::ALL.len()],
    score: i64,
    starter_wins: usize,
}

impl Totals {
    pub fn add(&mut self, status: Status, score: i64) {
        // In a duel the player starts the even games.
        let starter_won = [Status::Won, Status::Lost][self.games() % 2];
        self.starter_wins += usize::from(status == starter_won);
        self.statuses[status as usize] += 1;
        self.score += score;
    }

    fn games(&self) -> usize {
        self.statuses.iter().sum()
    }

    pub fn print(&self, out: &mut dyn Write, args: &Simulate) -> Done {
        let [wins, losses, draws, retreats, unfinished] = self.statuses;
        let (games, mean) = (self.games(), self.score as f64 / self.games() as f64);
        let (rate, (low, high)) = (wins as f64 / games as f64, interval(wins, games));
        let starter_wins = (args.game == GameId::Duel).then_some(self.starter_wins);
        if args.json {
            let all = json!({
                "games": games, "wins": wins, "losses": losses, "draws": draws, "retreats": retreats,
                "unfinished": unfinished, "win_rate": rate, "interval": [low, high],
                "mean_score": mean, "starter_wins": starter_wins,
            });
            return output::json(out, &all);
        }
        let [rate, low, high] =
            [rate, low, high].map(|fraction| format!("{:.1}", fraction * 100.0));
        writeln!(
            out,
            "{} won {wins} of {games}: {rate}% (95% interval {low} to {high}). Mean score {mean:.1}.",
            args.player
        )?;
        if let Some(won) = starter_wins {
            writeln!(out, "Of {} decided duels, the starting seat won {won}.", wins + losses)?;
        }
        let others = [(draws, "drawn"), (retreats, "retreated"), (unfinished, "unfinished")];
        for (number, what) in others.into_iter().filter(|other| other.0 > 0) {
            writeln!(out, "{number} {what}.")?;
        }
        Ok(())
    }
}
