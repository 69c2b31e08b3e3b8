//! The daily deal: one game for everyone on a UTC date.

use std::collections::BTreeMap;

use jiff::civil::Date;
use jiff::tz::TimeZone;

use crate::engine::{Practice, Record, Rng, Seed, Status, clock, count};

/// The candidates for a date, the same in every version.
pub fn seeds(date: Date) -> impl Iterator<Item = Seed> {
    let name = [date.year() as u64, date.month() as u64, date.day() as u64];
    let mut rng = Rng::stream(Seed(0), &name);
    std::iter::repeat_with(move || rng.seed())
}

/// The first try of each day, which is the one that counts.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Calendar(BTreeMap<Date, Record>);

impl Calendar {
    pub fn of(history: &[Record]) -> Self {
        let mut days = BTreeMap::new();
        // A repeat in another window may end before the first try does.
        for record in history.iter().filter(|record| record.practice != Some(Practice::Repeat)) {
            if let Some(date) = record.daily {
                days.entry(date).or_insert_with(|| record.clone());
            }
        }
        Self(days)
    }

    pub fn first_try(&self, date: Date) -> Option<&Record> {
        self.0.get(&date)
    }

    pub fn won(&self, date: Date) -> bool {
        self.first_try(date)
            .is_some_and(|record| record.status == Status::Won && record.is_ranked())
    }

    /// Days won in a row. Today does not break it until it has been tried.
    pub fn streak(&self, today: Date) -> usize {
        let days = std::iter::successors(Some(today), |day| day.yesterday().ok());
        days.skip(usize::from(self.first_try(today).is_none()))
            .take_while(|&day| self.won(day))
            .count()
    }

    pub fn best_streak(&self) -> usize {
        let ends = self.0.keys().filter(|day| !day.tomorrow().is_ok_and(|next| self.won(next)));
        ends.map(|&day| self.streak(day)).max().unwrap_or(0)
    }

    /// The day's first try, or else that of an earlier deal that was finished on the day.
    pub fn latest(&self, day: Date) -> Option<&Record> {
        let is_late =
            |run: &&Record| run.day(&TimeZone::UTC) == day && run.status != Status::Abandoned;
        self.first_try(day).or_else(|| self.0.range(..day).map(|(_, run)| run).rfind(is_late))
    }

    /// The latest result in a line.
    pub fn latest_share(&self, day: Date) -> Option<String> {
        let run = self.latest(day)?;
        let date = run.daily?;
        let note = match (run.practice, self.streak(date)) {
            (Some(_), _) => " With help.".to_owned(),
            (None, 0 | 1) => String::new(),
            (None, days) => format!(" {} in a row.", count(days, "win")),
        };
        Some(format!(
            "Scoundrel daily {date}: {}, score {}, {}.{note}",
            run.status,
            run.score,
            clock(run.millis)
        ))
    }
}
