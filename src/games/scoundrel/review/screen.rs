//! The review screen's `update`, and its words in plain mode.

use super::grading::Review;
use super::model::{Msg, ReviewScreen, Tab, keys};
use super::view;
use crate::engine::joined;
use crate::engine::place_of;
use crate::play::Replay;
use crate::shell::action::EXIT;
use crate::shell::{Answer, Cmd, Keys, NewRun, Screen, Session, Told};
use crate::widgets::{Canvas, Rect};

impl Screen for ReviewScreen {
    type Msg = Msg;

    fn update(mut self, msg: Msg, session: &Session) -> (Self, Vec<Cmd>) {
        let cursor = self.cursor();
        let cmd = match msg {
            Msg::Back => Some(Cmd::back()),
            Msg::Help => Some(Cmd::help()),
            Msg::Shown => self.review.is_none().then(|| self.ask_coach()),
            Msg::Reviewed(id, review) if id == self.run.header().id && self.review.is_none() => {
                let worst = review.worst();
                self.tab = if worst.is_some() { Tab::Table } else { Tab::Totals };
                self.review = Some(review);
                self.go_to(worst.unwrap_or(0))
            }
            Msg::Reviewed(..) | Msg::Ignore => None,
            _ if self.review.is_none() => Some(Cmd::warn("The coach is still thinking.")),
            Msg::Nav(nav) => self.go_to(nav.in_list(cursor, self.run.line().len())),
            Msg::PreviousMistake => {
                let earlier = self.mistakes().into_iter().rfind(|&at| at < cursor);
                earlier.map_or(Some(Cmd::inform("No mistake before this.")), |at| self.go_to(at))
            }
            Msg::NextMistake => {
                let later = self.mistakes().into_iter().find(|&at| at > cursor);
                later.map_or(Some(Cmd::inform("No mistake after this.")), |at| self.go_to(at))
            }
            Msg::Open(tab) => {
                self.tab = tab;
                None
            }
            Msg::TryAgain => return self.try_again(session),
            Msg::TryAgainAfter(moves) => match self.go_to(moves) {
                None => return self.try_again(session),
                failure => failure,
            },
            Msg::WinningLine => Some(self.show_winning_line()),
        };
        (self, Vec::from_iter(cmd))
    }

    fn view(&self, session: &Session, canvas: &mut Canvas<Msg>, area: Rect) {
        view::draw(self, session, canvas, area);
    }

    fn keys(&self) -> Keys<Msg> {
        keys(self.tab, self.review.as_ref().and_then(Review::winning_line).is_some())
    }

    fn on_show(&self) -> Option<Msg> {
        self.review.is_none().then_some(Msg::Shown)
    }

    fn on_line(&self, line: &str) -> Answer<Msg> {
        let Some(number) = line.strip_prefix("try") else { return Answer::no_game(line) };
        match place_of(number).filter(|&moves| moves < self.run.line().len()) {
            Some(moves) => Answer::Send(Msg::TryAgainAfter(moves)),
            None => {
                Answer::say(format!("Type try and a move from 1 to {}.", self.run.line().len()))
            }
        }
    }

    fn tell(&self, told: &mut Told, _: &Session) -> Option<Vec<String>> {
        told.position = None;
        let review = self.review.as_ref()?;
        let line = review.winning_line().map(|it| format!("From there: {}", joined(&it.line, " ")));
        let offer =
            review.worst().map(|at| format!("Type try {} to play that move again.", at + 1));
        let findings = review.summary().into_iter().chain(line);
        Some(findings.chain(review.mistakes_in_words()).chain(offer).collect())
    }
}

impl ReviewScreen {
    fn ask_coach(&self) -> Cmd {
        let run = self.run.clone();
        Cmd::compute(move || Some(Msg::Reviewed(run.header().id, Review::of(&run).ok()?)))
    }

    fn go_to(&mut self, moves: usize) -> Option<Cmd> {
        self.run.seek(moves).err().map(Cmd::warn)
    }

    fn try_again(self, session: &Session) -> (Self, Vec<Cmd>) {
        let start = Cmd::start(NewRun { is_trial: true, ..NewRun::continuing(&self.run) });
        let mut notice =
            format!("Move {} again, as practice. A hint checks your idea.", self.cursor() + 1);
        if !session.terminal.is_plain {
            notice += &format!(" {} goes back.", session.key(&self.keys(), EXIT));
        }
        (self, vec![start, Cmd::inform(notice)])
    }

    fn show_winning_line(&self) -> Cmd {
        let Some(last) = self.review.as_ref().and_then(Review::winning_line) else {
            return Cmd::inform("There is no other winning line to show.");
        };
        let mut run = self.run.clone();
        run.rename("winning line");
        let played = run
            .seek(last.moves_made)
            .and_then(|()| last.line.iter().try_for_each(|&mv| run.play(mv).map(drop)));
        played.map_or_else(Cmd::warn, |()| Cmd::open(Replay::new(run, last.moves_made)))
    }
}
