//! The rules of a gauntlet or a match: who has won, the draft, and the next deal.

use super::field::{DISCARDS_TO_LOSE, Field};
use super::moves::{Event, Refusal};
use super::setup::Contest;
use super::state::{Duel, Swap};
use super::tables::{Kind, Opponent};
use crate::engine::{Rng, Status};

const OFFERS: usize = 3;
const WINS_IN_A_MATCH: usize = 2;
const DEAL_STREAM: u64 = 0;
const DRAFT_STREAM: u64 = 1;

/// How a duel that ended with these discards went for seat 0.
pub fn status_of(discards: [usize; 2]) -> Option<Status> {
    match discards.map(|count| count >= DISCARDS_TO_LOSE) {
        [false, false] => None,
        [false, true] => Some(Status::Won),
        [true, false] => Some(Status::Lost),
        [true, true] => Some(Status::Drawn),
    }
}

impl Duel {
    /// The discards of each duel that is over.
    pub fn results(&self) -> impl Iterator<Item = [usize; 2]> {
        let mut results = self.series.earlier.clone();
        if self.field.is_over() {
            results.push(self.field.discards());
        }
        results.into_iter()
    }

    pub fn wins(&self) -> [usize; 2] {
        let count = |status| self.results().filter(|&it| status_of(it) == Some(status)).count();
        [count(Status::Won), count(Status::Lost)]
    }

    /// How the whole run has gone for seat 0, once it is over. In a series a draw is played again.
    pub fn status(&self) -> Option<Status> {
        let needed = match self.setup.contest {
            Contest::Computer(_) | Contest::Friend => return status_of(self.field.discards()),
            Contest::Gauntlet => [self.tables.opponents.len(), 1],
            Contest::Match => [WINS_IN_A_MATCH; 2],
        };
        let [ours, theirs] = self.wins();
        if ours >= needed[0] {
            Some(Status::Won)
        } else if theirs >= needed[1] {
            Some(Status::Lost)
        } else {
            None
        }
    }

    pub fn is_between_duels(&self) -> bool {
        self.series.is_waiting || (self.field.is_over() && self.status().is_none())
    }

    /// Where a series stands, in a few words.
    pub fn standing(&self) -> Option<String> {
        let [ours, theirs] = self.wins();
        let opponents = self.tables.opponents.len();
        match self.setup.contest {
            Contest::Gauntlet => Some(format!("duel {}/{opponents}", opponents.min(ours + 1))),
            Contest::Match => Some(format!("wins {ours}-{theirs}")),
            Contest::Computer(_) | Contest::Friend => None,
        }
    }

    /// The gauntlet's opponent in the current duel, even if that duel has just been won.
    pub fn opponent(&self) -> Option<&Opponent> {
        let is_won = |&&result: &&[usize; 2]| status_of(result) == Some(Status::Won);
        self.tables.opponents.get(self.series.earlier.iter().filter(is_won).count())
    }

    /// The first of the gauntlet's opponents that has not been beaten.
    pub fn next_opponent(&self) -> Option<&Opponent> {
        self.tables.opponents.get(self.wins()[0])
    }

    pub fn deck(&self, seat: usize) -> Vec<Kind> {
        let chosen = self.tables.deck(self.setup.decks[seat]).1.clone();
        match seat {
            0 => self.series.swaps.iter().fold(chosen, |deck, swap| swap.applied_to(&deck)),
            _ => self.opponent().map_or(chosen, |opponent| opponent.deck.clone()),
        }
    }

    /// The creatures of the player's deck, each with its number of copies.
    pub fn deck_list(&self) -> Vec<(Kind, usize)> {
        let mut deck = self.deck(0);
        deck.sort_unstable();
        deck.chunk_by(|a, b| a == b).map(|same| (same[0], same.len())).collect()
    }

    /// What the draft offers just now: creatures that the deck lacks.
    pub fn offers(&self) -> Vec<Kind> {
        if !self.is_between_duels() || status_of(self.field.discards()) != Some(Status::Won) {
            return Vec::new();
        }
        let deck = self.deck(0);
        let mut offers = self.tables.draft.clone();
        Rng::stream(self.seed, &[DRAFT_STREAM, self.wins()[0] as u64]).shuffle(&mut offers);
        offers.into_iter().filter(|kind| !deck.contains(kind)).take(OFFERS).collect()
    }

    pub fn swap(&self, offer: usize, old: usize) -> Option<Swap> {
        Some(Swap { new: *self.offers().get(offer)?, old: self.deck_list().get(old)?.0 })
    }

    /// Deals the current duel. The seed picks who starts the first, and then the seats alternate.
    pub(super) fn deal(&self) -> Field {
        let number = self.series.earlier.len();
        let mut first = Rng::new(self.seed);
        let starter = (first.below(2) + number) % 2;
        let mut rng =
            if number == 0 { first } else { Rng::stream(self.seed, &[DEAL_STREAM, number as u64]) };
        Field::deal([&self.deck(0), &self.deck(1)], starter, &self.tables, &mut rng)
    }

    pub(super) fn next_duel(&self, swap: Option<Swap>) -> Result<(Self, Vec<Event>), Refusal> {
        if !self.is_between_duels() {
            return Err(if self.field.is_over() { Refusal::Over } else { Refusal::UnderWay });
        }
        let mut next = self.clone();
        next.series.earlier = self.results().collect();
        next.series.swaps.extend(swap);
        next.series.is_waiting = false;
        next.field = next.deal();
        let name = |kind| &self.tables.species(kind).name;
        let mut events = Vec::new();
        if let Some(Swap { old, new }) = swap {
            let swapped = format!("{} takes the place of {}.", name(new), name(old));
            events.push(Event::of_series(swapped));
        }
        let begun = format!("The first move goes to {}.", next.seat_as_object(next.field.turn));
        events.push(Event::of_series(begun));
        Ok((next, events))
    }

    /// How the duel on the field ended, if it has.
    pub fn verdict(&self) -> Option<String> {
        let [ours, theirs] = self.field.discards();
        let winner = match status_of([ours, theirs])? {
            Status::Won => 0,
            Status::Lost => 1,
            _ if self.setup.contest.is_series() => {
                return Some("The duel is a draw, and is played again.".to_owned());
            }
            _ => return Some("The duel is a draw.".to_owned()),
        };
        if winner == 0
            && let Some(beaten) = self.opponent()
        {
            let left =
                if self.next_opponent().is_none() { " No one is left to face you." } else { "" };
            return Some(format!(
                "You beat {}, with {ours} discards to {theirs}.{left}",
                beaten.name
            ));
        }
        let winner = self.seat_as_object(winner);
        let fewer = ours.min(theirs);
        let more = ours.max(theirs);
        Some(format!("The duel goes to {winner}, with {fewer} discards to {more}."))
    }
}
