//! After a run: its score, and what to do next.

mod model;
mod view;

pub use model::{End, keys};

use self::model::{Choice, Msg};
use super::game::{Game, NO_REVIEW};
use super::replay::Replay;
use super::text::news;
use crate::engine::{Record, Run, clock, high_scores, joined};
use crate::overlays::Question;
use crate::play::text::manual_of;
use crate::shell::{
    Answer, AppMsg, Cmd, History, Key, Keys, Manual, NewRun, Reply, Screen, Session, Told,
};
use crate::widgets::{Canvas, Nav, Rect};

/// Nobody has read the result this soon.
const SETTLING_MILLIS: u64 = 700;

impl<G: Game> Screen for End<G> {
    type Msg = Msg;

    fn update(mut self, msg: Msg, session: &Session) -> (Self, Vec<Cmd>) {
        let is_early = session.now.millis.saturating_sub(self.opened_at) < SETTLING_MILLIS;
        let cmd = match msg {
            Msg::Choose(_) if is_early && self.also_moves.contains(&msg) => None,
            Msg::Nav(nav) => self.navigate(nav, session),
            Msg::Choose(choice) => self.choose(choice, session),
            Msg::Help => Some(Cmd::help()),
            // Plain mode tells neither a rank nor findings, and would have to wait for them.
            Msg::Shown if session.terminal.is_plain => Some(Cmd::UpdateProgress),
            Msg::Shown => {
                let cmds = [self.load_rank(), self.assess(), Some(Cmd::UpdateProgress)];
                return (self, cmds.into_iter().flatten().collect());
            }
            Msg::Assessed(id, findings) => {
                let recap = self.recap.as_mut().filter(|it| it.awaits_more && id == self.record.id);
                if let Some(recap) = recap {
                    recap.findings.extend(findings);
                    recap.awaits_more = false;
                }
                None
            }
            Msg::Loaded(history) => {
                self.rank = self.rank_in(&history);
                None
            }
        };
        (self, Vec::from_iter(cmd))
    }

    fn view(&self, session: &Session, canvas: &mut Canvas<Msg>, area: Rect) {
        view::draw(self, session, canvas, area);
    }

    fn keys(&self) -> Keys<Msg> {
        keys()
    }

    fn on_show(&self) -> Option<Msg> {
        Some(Msg::Shown)
    }

    fn manual(&self) -> Option<Manual> {
        Some(manual_of(&self.run))
    }

    fn on_line(&self, line: &str) -> Answer<Msg> {
        match line {
            "new" => Answer::Send(Msg::Choose(Choice::NewGame)),
            "again" => Answer::Send(Msg::Choose(Choice::SameAgain)),
            "review" => Answer::Send(Msg::Choose(Choice::Review)),
            "undo" | "u" => Answer::Send(Msg::Choose(Choice::Undo)),
            _ => Answer::no_game(line),
        }
    }

    fn tell(&self, told: &mut Told, session: &Session) -> Option<Vec<String>> {
        let mut lines = news(&self.run, told);
        if !lines.is_empty() {
            let Record { status, score, millis, .. } = self.record;
            let tally = self.run.game().tally();
            let terms =
                joined(tally.iter().map(|term| format!("{}: {}.", term.label, term.points)), " ");
            lines.push(format!(
                "{}, with a score of {score}, in {}. {terms}",
                self.run.game().result(status),
                clock(millis)
            ));
            lines.extend(self.record.practice.is_none().then(|| format!("{}.", self.text.deal)));
            lines.extend(G::honours(&self.record, session));
            lines.extend(self.command.as_ref().map(|command| format!("For a friend: {command}")));
            let review = if self.review.is_some() { "review, " } else { "" };
            lines.push(format!("Type new, again, undo, {review}scores or quit."));
        }
        Some(lines)
    }
}

impl<G: Game> End<G> {
    pub fn new(run: Run<G>, record: Record, move_keys: &[Key], session: &Session) -> Self {
        let table = keys();
        let also_moves =
            move_keys.iter().filter_map(|&key| session.settings.keys.message(&table, key));
        Self {
            text: G::end_text(&run, &record),
            recap: G::recap(&run),
            review: G::review(&run),
            share: G::share(&record, session),
            command: G::arguments(&run, &record).map(|it| format!("scoundrel play {it}")),
            rank: None,
            cursor: None,
            opened_at: session.now.millis,
            also_moves: also_moves.collect(),
            run,
            record,
        }
    }

    fn navigate(&mut self, nav: Nav, session: &Session) -> Option<Cmd> {
        if self.cursor.is_none() && !matches!(nav, Nav::To(_)) {
            self.cursor = Some(0);
            return None;
        }
        let choices = self.choices();
        let cursor = nav.in_menu(self.cursor.unwrap_or(0), choices.len());
        self.cursor = Some(cursor);
        nav.chooses().then(|| self.choose(choices[cursor], session))?
    }

    fn choose(&self, choice: Choice, session: &Session) -> Option<Cmd> {
        let open = |screen| Cmd::send(AppMsg::Open(screen));
        Some(match choice {
            Choice::Share => open(self.share.clone()?),
            Choice::NewGame => {
                self.text.next.clone().map_or_else(|| G::new_game(self.run.setup(), session), open)
            }
            Choice::SameAgain => Cmd::start(NewRun::repeating(&self.run)),
            Choice::Review => self.review.clone().map_or_else(|| Cmd::warn(NO_REVIEW), open),
            Choice::Replay => Cmd::open(Replay::new(self.run.clone(), 0)),
            Choice::Undo => self.undo(),
            Choice::CopyCommand => Cmd::Copy(self.command.clone()?),
            Choice::Scores => Cmd::scores(Some((G::ID, self.record.mode.clone()))),
            Choice::Menu => Cmd::back(),
        })
    }

    /// The result is already in the history, so play goes on in a run of its own.
    fn undo(&self) -> Cmd {
        let mut run = self.run.clone();
        if let Err(why) = run.undo() {
            return Cmd::warn(why);
        }
        let start = AppMsg::Start(Box::new(NewRun::continuing(&run)));
        if self.record.practice.is_some() {
            return Cmd::send(start);
        }
        let text = "This result stays in your history. You can take back the last move and play on, as practice.";
        Cmd::overlay(Question::new(
            "Play on as practice?",
            text,
            ["Take it back", "Leave it"],
            start,
        ))
    }

    fn load_rank(&self) -> Option<Cmd> {
        let is_wanted = self.record.is_ranked() && self.rank.is_none();
        is_wanted.then(|| Cmd::LoadHistory(Reply::new(Msg::Loaded)))
    }

    fn assess(&self) -> Option<Cmd> {
        let run = self.recap.as_ref()?.awaits_more.then(|| self.run.clone())?;
        Some(Cmd::compute(move || Some(Msg::Assessed(run.header().id, G::assess(&run)))))
    }

    fn rank_in(&self, history: &History) -> Option<(usize, usize)> {
        let tables = high_scores(&history.records);
        let table = tables.get(&(&self.record.game, self.record.mode.as_str()))?;
        let place = table.iter().position(|other| other.id == self.record.id)?;
        Some((place + 1, table.len()))
    }
}
