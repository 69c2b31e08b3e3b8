//! What is pasted to friends after a daily deal. It names no card, move or seed.

use crate::engine::{Run, Seed, Status, joined};
use crate::games::scoundrel::players::Player;
use crate::games::scoundrel::review::{Grade, Review};
use crate::play::{Bots, Played, play_out};
use crate::rules::{Dungeon, Outcome};
use crate::widgets::{Span, Tone};

/// What the moves add to the line of the record.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Details {
    rooms: Vec<Mark>,
    /// The accuracy, and the coach's game.
    pub words: String,
}

/// How a room was played, which tells nothing of what was in it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Mark {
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

    /// For the screen, where terminals disagree about the width of an emoji.
    pub fn strip(&self) -> Vec<Span<'static>> {
        let span = |mark: &Mark| match mark {
            Mark::Sound => Tone::Good.span("● "),
            Mark::Inaccurate => Tone::Accent.span("○ "),
            Mark::Mistaken => Tone::Red.bold("× "),
            Mark::Death => Tone::Plain.bold("† "),
        };
        self.rooms.iter().map(span).collect()
    }
}

impl Mark {
    fn of(grade: Grade) -> Self {
        match grade {
            Grade::Best | Grade::Even | Grade::TooLate | Grade::Good => Self::Sound,
            Grade::Inaccuracy => Self::Inaccurate,
            Grade::Mistake | Grade::Blunder => Self::Mistaken,
        }
    }

    fn emoji(self) -> char {
        ['🟩', '🟨', '🟥', '💀'][self as usize]
    }

    fn letter(self) -> char {
        ['*', 'o', 'x', '!'][self as usize]
    }
}

/// The whole text.
pub fn text(line: String, details: Option<&Details>, is_ascii: bool) -> String {
    joined([line].into_iter().chain(details.into_iter().flat_map(|it| it.lines(is_ascii))), "\n")
}
