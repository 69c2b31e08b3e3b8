//! The `update` of the screen after a puzzle, and its words in plain mode.

use super::model::{Kind, Msg, PuzzleEnd, keys};
use super::view;
use crate::coach::Coach;
use crate::games::scoundrel::challenges::{Challenge, Challenges};
use crate::games::scoundrel::dealer::{Dealer, Wanted};
use crate::games::scoundrel::progress::Progress;
use crate::games::scoundrel::puzzles::rating::Standing;
use crate::games::scoundrel::review::Decision;
use crate::play::Text;
use crate::rules::Dungeon;
use crate::shell::{Answer, Cmd, Keys, Manual, NewRun, Reply, Screen, Session, Told};
use crate::widgets::{Canvas, Rect};

impl Screen for PuzzleEnd {
    type Msg = Msg;

    fn update(mut self, msg: Msg, _: &Session) -> (Self, Vec<Cmd>) {
        let cmds = match (msg, &mut self.kind) {
            (Msg::Step(nav), Kind::BuiltIn { .. }) => {
                let to = nav.in_list(self.run.moves().len(), self.run.line().len());
                Vec::from_iter(self.run.seek(to).err().map(Cmd::warn))
            }
            (Msg::Next, Kind::BuiltIn { .. }) => vec![Dealer::deal(Wanted::NextPuzzle)],
            (Msg::Next, Kind::Mistake(_)) => vec![Dealer::deal(Wanted::NextMistake)],
            (Msg::Again, _) => vec![Cmd::start(NewRun::repeating(&self.run))],
            (Msg::Solution, _) => {
                self.show_solution();
                Vec::new()
            }
            (Msg::Back, Kind::BuiltIn { .. }) => {
                vec![Cmd::replace(Challenges::at(Challenge::Puzzles))]
            }
            (Msg::Back, Kind::Mistake(_)) => {
                vec![Cmd::replace(Challenges::at(Challenge::Mistakes))]
            }
            (Msg::Help, _) => vec![Cmd::help()],
            (Msg::Shown, Kind::BuiltIn { .. }) => {
                vec![Cmd::LoadHistory(Reply::new(Msg::Loaded)), Cmd::UpdateProgress]
            }
            (Msg::Shown, Kind::Mistake(_)) => vec![self.ask_coach(), Cmd::UpdateProgress],
            (Msg::Loaded(history), Kind::BuiltIn { standing, .. }) => {
                *standing = Some(Standing::of(&history.records));
                Vec::new()
            }
            (Msg::Explained(id, found), Kind::Mistake(hint)) if id == self.id => {
                *hint = Some(found);
                Vec::new()
            }
            (Msg::Step(_) | Msg::Loaded(_) | Msg::Explained(..) | Msg::Ignore, _) => Vec::new(),
        };
        (self, cmds)
    }

    fn view(&self, session: &Session, canvas: &mut Canvas<Msg>, area: Rect) {
        view::draw(self, session, canvas, area);
    }

    fn keys(&self) -> Keys<Msg> {
        keys(matches!(self.kind, Kind::BuiltIn { .. }), self.is_solved)
    }

    fn on_show(&self) -> Option<Msg> {
        Some(Msg::Shown)
    }

    fn manual(&self) -> Option<Manual> {
        Some(Dungeon::manual(self.run.setup()))
    }

    fn on_line(&self, line: &str) -> Answer<Msg> {
        match line {
            "next" | "n" => Answer::Send(Msg::Next),
            "again" => Answer::Send(Msg::Again),
            "solution" => Answer::Send(Msg::Solution),
            _ => Answer::no_game(line),
        }
    }

    fn tell(&self, told: &mut Told, session: &Session) -> Option<Vec<String>> {
        told.position = None;
        let (word, sentence) = self.verdict();
        let is_solution = matches!(self.kind, Kind::BuiltIn { shows_solution: true, .. });
        let mut lines = Vec::from_iter((!is_solution).then(|| self.last_events.clone()));
        lines.push(format!("{word}. {sentence}").trim_end().to_owned());
        lines.extend(match &self.kind {
            Kind::BuiltIn { words, .. } => Some(words.clone()),
            Kind::Mistake(hint) => hint.as_ref().map(|hint| hint.words.clone()),
        });
        lines.extend(self.rating().map(|rating| rating + "."));
        lines.extend(Progress::of(session).honours(self.id));
        let can_retry = matches!(self.kind, Kind::BuiltIn { .. }) && !self.is_solved;
        lines.push(format!(
            "Type next{} or quit.",
            if can_retry { ", again, solution" } else { "" }
        ));
        Some(if told.more_follows { Vec::new() } else { lines })
    }
}

impl PuzzleEnd {
    /// Asks why the try failed or, after a right one, why the blunder did.
    fn ask_coach(&self) -> Cmd {
        let (id, dungeon) = (self.id, self.run.game().clone());
        let played = self.blunder().filter(|_| self.is_solved).unwrap_or(self.last_move.1);
        Cmd::compute(move || {
            Some(Msg::Explained(id, Decision::of(&mut Coach::new(), &dungeon, played)?.hint))
        })
    }
}
