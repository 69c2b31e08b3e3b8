//! The mode of a run, which is all that its record keeps of its setup.

use std::fmt;

use super::setup::Setup;
use super::task::Goal;

/// Written as `strict+endless`, `classic+life 15+without 10H`, `stake 3` or `puzzle 12`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Mode {
    /// A rule set with any variants and house rules.
    Chosen(Setup),
    Stake(usize),
    Puzzle(usize),
    /// The puzzle made of this move of one of the player's games, counted from 1.
    Mistake(usize),
}

impl Mode {
    pub fn of(setup: &Setup) -> Self {
        match (&setup.task, setup.stake) {
            (Some(task), _) => match task.goal {
                Goal::Win { number } => Self::Puzzle(number),
                Goal::Improve { .. } => Self::Mistake(task.moves.len() + 1),
            },
            (None, Some(stake)) => Self::Stake(stake),
            (None, None) => Self::Chosen(setup.clone()),
        }
    }

    pub fn read(text: &str) -> Option<Self> {
        let number = |prefix| text.strip_prefix(prefix)?.parse().ok();
        let numbered = (number("stake ").map(Self::Stake))
            .or_else(|| number("puzzle ").map(Self::Puzzle))
            .or_else(|| number("mistake at move ").map(Self::Mistake));
        numbered.or_else(|| read_setup(text).map(Self::Chosen))
    }

    pub fn is_endless(&self) -> bool {
        matches!(self, Self::Chosen(setup) if setup.endless)
    }

    /// Whether its runs are whole games that the solver can play.
    pub fn is_solvable_game(&self) -> bool {
        match self {
            Self::Chosen(setup) => setup.is_solvable(),
            Self::Stake(_) => true,
            Self::Puzzle(_) | Self::Mistake(_) => false,
        }
    }
}

fn read_setup(text: &str) -> Option<Setup> {
    let mut parts = text.split('+');
    let plain = Setup::new(parts.next()?.parse().ok()?);
    parts.try_fold(plain, |setup, part| {
        Some(match part.split_once(' ').unwrap_or((part, "")) {
            ("endless", "") => setup.with_endless(true),
            ("merchants", "") => setup.with_merchants(true),
            ("life", life) => setup.with_life(life.parse().ok()?),
            ("without", cards) => Setup { without: Some(cards.parse().ok()?), ..setup },
            _ => return None,
        })
    })
}

impl fmt::Display for Mode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stake(number) => write!(f, "stake {number}"),
            Self::Puzzle(number) => write!(f, "puzzle {number}"),
            Self::Mistake(number) => write!(f, "mistake at move {number}"),
            Self::Chosen(setup) => {
                let endless = if setup.endless { "+endless" } else { "" };
                let merchants = if setup.has_merchants() { "+merchants" } else { "" };
                write!(f, "{}{endless}{merchants}", setup.rules)?;
                setup.life.iter().try_for_each(|life| write!(f, "+life {life}"))?;
                setup.without.iter().try_for_each(|cards| write!(f, "+without {cards}"))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mode_reads_back() {
        let modes = ["classic", "strict+endless+merchants+life 15+without 10D 10H", "stake 3"];
        for text in modes.into_iter().chain(["puzzle 12", "mistake at move 7"]) {
            assert_eq!(Mode::read(text).map(|mode| mode.to_string()), Some(text.to_owned()));
        }
        assert_eq!(Mode::read("classic+luck"), None);
    }
}
