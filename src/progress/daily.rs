//! The daily deal, which is one game for everyone on a UTC date, and the result that is pasted to
//! friends. That names no card, move or seed.

use std::collections::BTreeMap;

use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::review::{Grade, Review};
use crate::bot::players::Player;
use crate::engine::{
    Bots, Game, Played, Practice, Record, Rng, Run, Seed, Status, clock, count, joined, play_out,
};
use crate::rules::{Dungeon, Outcome};

/// A date as the player types it.
pub fn read_date(text: &str) -> Result<Date, String> {
    text.parse().map_err(|_| "that is no date; write one as in 2026-03-01".to_owned())
}

/// Refuses a day that is still to come, whose deal would otherwise be known beforehand.
pub fn check_has_come(date: Date, today: Date) -> Result<(), String> {
    if date > today {
        return Err(format!("the deal of {date} is not out yet, since today is {today} in UTC"));
    }
    Ok(())
}

/// The candidates for a date, the same in every version.
pub fn daily_seeds(date: Date) -> impl Iterator<Item = Seed> {
    let name = [date.year() as u64, date.month() as u64, date.day() as u64];
    let mut rng = Rng::stream(Seed(0), &name);
    std::iter::repeat_with(move || rng.seed())
}

/// The day whose try a run is. A past day's deal is chosen, and is no day's try. Nor is a repeat,
/// though in another window it may end before the first try does.
pub fn day_counted(run: &Record) -> Option<Date> {
    let was_practice = matches!(run.practice, Some(Practice::Repeat | Practice::Chosen));
    if was_practice || run.game != Game::Scoundrel { None } else { run.daily }
}

/// The first try of each day, which is the one that counts.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Calendar(BTreeMap<Date, Record>);

impl Calendar {
    pub fn of(history: &[Record]) -> Self {
        let mut days = BTreeMap::new();
        for record in history {
            if let Some(date) = day_counted(record) {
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

/// What the moves add to the line of the record.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Details {
    pub rooms: Vec<Mark>,
    /// The accuracy, and the coach's game.
    pub words: String,
}

/// How a room was played, which tells nothing of what was in it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    Sound,
    Inaccurate,
    Mistaken,
    Death,
}

impl Details {
    pub fn of(run: &Run<Dungeon>) -> Option<Self> {
        let review = Review::of(run).ok()?;
        // A skip has no mark of its own, since it would tell of a bad room. It joins the next.
        let rooms = review.decisions.chunk_by(|a, b| a.room == b.room || a.played.card().is_none());
        let worst = rooms.map(|room| room.iter().map(|decision| decision.grade()).max());
        let mut rooms: Vec<_> = worst.flatten().map(Mark::of).collect();
        rooms.extend((run.game().outcome() == Some(Outcome::Lost)).then_some(Mark::Death));

        let deal = Dungeon::new(run.setup(), run.header().seed.0);
        let coach = Played::of(&play_out(deal, Dungeon::bot(Player::Best, Seed(0))).0);
        let coach = match coach.status {
            Status::Won => format!("The coach won, scoring {}.", coach.score),
            _ => "The coach lost.".to_owned(),
        };
        let accuracy = review.accuracy().map(|percent| format!("Accuracy {percent}%."));
        Some(Self { rooms, words: joined(accuracy.into_iter().chain([coach]), " ") })
    }

    /// The lines to paste under that of the record.
    pub fn lines(&self, is_ascii: bool) -> [String; 2] {
        let mark = |mark: &Mark| if is_ascii { mark.letter() } else { mark.emoji() };
        [self.rooms.iter().map(mark).collect(), self.words.clone()]
    }
}

impl Mark {
    fn of(grade: Grade) -> Self {
        match grade {
            Grade::Best | Grade::Even | Grade::TooLate | Grade::Good => Self::Sound,
            Grade::LostScore | Grade::Inaccuracy => Self::Inaccurate,
            Grade::Mistake | Grade::Blunder => Self::Mistaken,
        }
    }

    /// They differ in shape, for readers and terminals that do not tell colours apart.
    fn emoji(self) -> char {
        ['🟩', '🔶', '❌', '💀'][self as usize]
    }

    fn letter(self) -> char {
        ['*', 'o', 'x', '!'][self as usize]
    }
}

/// The record's line, with any details under it.
pub fn share_text(line: String, details: Option<&Details>, is_ascii: bool) -> String {
    joined([line].into_iter().chain(details.into_iter().flat_map(|it| it.lines(is_ascii))), "\n")
}
